//! Writing the level or the game for others: exports, the clipboard, pictures and replays.

use std::path::{Path, PathBuf};

use anyhow::ensure;

use crate::format::{self, Layout, Target};
use crate::ui::{App, dialogs};
use crate::{picture, playtest, store};

/// An export that can be made again.
#[derive(Clone)]
pub struct Exported {
    pub path: PathBuf,
    pub target: Target,
    pub layout: Layout,
    /// It leaves the maze out.
    pub speeds_only: bool,
    pub on_every_save: bool,
    /// The text that it last wrote. Only that may be replaced unasked.
    pub written: Option<String>,
}

pub(super) fn own_file_refusal(path: &Path) -> String {
    format!("{} is a level's own file, and an export may leave things out. Choose another name.", path.display())
}

impl App {
    pub(in crate::ui) fn export(&mut self, export: Exported) {
        self.write_export(export, |app, path, notes| {
            app.notify(format!("Exported {}", path.display()));
            if !notes.is_empty() {
                app.tell("Exported", format!("{}\n{}", path.display(), dialogs::bullets(&notes)));
            }
        });
    }

    /// Makes the last export again, if it is to follow every save, and then goes on.
    pub(super) fn repeat_export(&mut self, then: impl FnOnce(&mut Self) + Send + 'static) {
        let Some(export) = self.session.last_export.take_if(|export| export.on_every_save) else { return then(self) };
        self.write_export(export, |app, path, _| {
            app.notify(format!("Saved, and exported {}", path.display()));
            then(app);
        });
    }

    fn write_export(&mut self, export: Exported, done: impl FnOnce(&mut Self, &Path, Vec<String>) + Send + 'static) {
        let (level, session) = (self.level().clone(), self.session.version().session);
        let own = self.session.file.clone();
        let write = move || {
            let Exported { path, target, layout, speeds_only, written, .. } = &export;
            let name = path.display();
            ensure!(!own.is_some_and(|own| own.is_at(path)), own_file_refusal(path));
            let is_untouched = written.is_none() || !path.exists() || store::read_text(path).ok() == *written;
            ensure!(
                is_untouched,
                "{name} has been changed since it was last exported, and is no longer exported on every save. To keep your own code beside the maze, open that file and edit the maze in it."
            );
            let notes = match speeds_only.then(|| format::render_speeds(&level, *layout)).flatten() {
                Some(speeds) => store::write_bytes(path, speeds.as_bytes()).map(|()| Vec::new())?,
                None => store::export(path, &level, target, *layout, true)?,
            };
            Ok((Exported { written: store::read_text(path).ok(), ..export }, notes))
        };
        self.jobs.spawn(write, move |app, written| match written {
            Ok((export, notes)) => {
                if app.session.version().session == session {
                    app.session.last_export = Some(export.clone());
                }
                done(app, &export.path, notes);
            }
            Err(error) => app.tell("Nothing was exported", error),
        });
    }

    pub(in crate::ui) fn copy(&mut self, target: Target, layout: Layout) {
        let level = self.level().clone();
        let target = if target.dialect().writable { target } else { Target::default() };
        let render = move || {
            format::fit(&level, &target).map(|(level, notes)| (format::render(&level, &target, layout), target, notes))
        };
        self.jobs.spawn(render, |app, rendered| match rendered {
            Ok((text, target, notes)) => {
                app.ctx.copy_text(text);
                let changes: String = notes.iter().map(|note| format!("; {note}")).collect();
                app.notify(format!("Copied the maze in the {target} dialect{changes}"));
            }
            Err(refusal) => app.tell("Nothing was copied", refusal),
        });
    }

    pub(super) fn export_png(&mut self) {
        let level = self.level().clone();
        self.write_file("Export maze as PNG", "png", move || Ok(picture::png(&level)));
    }

    pub(super) fn save_replay(&mut self) {
        let replay = self.play.replay();
        self.write_file("Save replay", playtest::Replay::EXTENSION, move || Ok(replay()?.to_string().into_bytes()));
    }

    pub(super) fn export_gif(&mut self) {
        let replay = self.play.replay();
        self.write_file("Export game as GIF", "gif", move || Ok(playtest::gif(&replay()?)));
    }

    fn write_file(
        &mut self,
        title: &'static str,
        extension: &str,
        bytes: impl FnOnce() -> anyhow::Result<Vec<u8>> + Send + 'static,
    ) {
        self.pick_to_save(title, extension, |app, path| {
            app.notify(format!("Writing {}…", path.display()));
            let write = move || -> anyhow::Result<_> { Ok(store::write_bytes(&path, &bytes()?).map(|()| path)?) };
            app.jobs.spawn(write, |app, written| match written {
                Ok(path) => app.notify(format!("Wrote {}", path.display())),
                Err(error) => app.tell("Nothing was written", error),
            });
        });
    }
}
