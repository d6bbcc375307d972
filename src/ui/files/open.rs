//! Opening files, replays and pasted text, and following changes made outside.

use std::path::PathBuf;
use std::sync::Arc;

use super::Session;
use crate::format::{self, Choice, Target};
use crate::level::Level;
use crate::playtest::Replay;
use crate::store::{self, LevelFile, Watcher};
use crate::ui::App;
use crate::ui::dialogs::{self, Ask};

/// A maze whose dialect the user is to choose.
#[derive(Clone)]
pub enum Doubtful {
    File(PathBuf, usize),
    Pasted(Arc<str>),
}

enum Opened {
    Level(Level, LevelFile),
    Replay(Replay),
    /// With the dialects that fit, if any do.
    InDoubt(Vec<&'static str>),
    Failed(String),
}

fn candidates(fault: &format::Fault) -> Vec<&'static str> {
    if let format::Fault::Ambiguous(names) = fault { names.clone() } else { Vec::new() }
}

fn read(path: &std::path::Path, maze: usize, target: Option<Target>) -> Opened {
    if let Some(text) = store::read_text(path).ok().filter(|text| Replay::is_replay(text)) {
        return Replay::parse(&text)
            .map_or_else(|error| Opened::Failed(format!("{}: {error}", path.display())), Opened::Replay);
    }
    match store::open(path, maze, target) {
        Ok((level, file)) => Opened::Level(level, file),
        Err(error) => error
            .needs_dialect()
            .map_or_else(|| Opened::Failed(error.to_string()), |fault| Opened::InDoubt(candidates(fault))),
    }
}

impl App {
    /// Puts `session` in place of the open one, which the [guard](Self::guard) has let go.
    pub(in crate::ui) fn begin(&mut self, session: Session) {
        self.begin_with(session, None);
    }

    fn begin_with(&mut self, session: Session, replay: Option<&Replay>) {
        self.let_go();
        self.hand.select(None);
        self.play.switch_to(&session, replay);
        self.session = session;
        self.canvas = Default::default();
        self.notice = None;
        self.drop_unfit_ink();
        self.watch();
    }

    /// Opens a maze or a replay, and does `then` unless it is the user's turn. A failure leaves the open level as it is.
    pub(in crate::ui) fn open(&mut self, path: PathBuf, maze: usize, target: Option<Target>, then: fn(&mut Self)) {
        // Resolved now, so that recent files and best scores do not depend on the folder or the link that it came by.
        let path = std::path::absolute(&path).unwrap_or(path);
        let (to_read, read_as, let_go) = (path.clone(), target.clone(), self.session.version());
        self.notify(format!("Opening {}…", path.display()));
        let done = move |app: &mut Self, opened| {
            app.notice = None;
            let (mut session, replay) = match opened {
                Opened::Level(level, file) => (Session::of_file(level, file.source().target.clone(), file), None),
                Opened::Replay(replay) => (Session::untitled(replay.level().clone(), Target::default()), Some(replay)),
                Opened::InDoubt(names) => return app.ask_dialect(Doubtful::File(path, maze), names),
                Opened::Failed(why) => return app.tell("The file cannot be opened", why),
            };
            if read_as.is_some() {
                // The choice is not in the tuning file until the level is saved.
                session.mark_unsaved();
                session.read_as = read_as;
            }
            let enter = move |app: &mut Self| {
                app.prefs.remember(&path);
                app.begin_with(session, replay.as_ref());
                then(app);
            };
            // The user may have painted on while the file was read.
            if app.session.version() == let_go { enter(app) } else { app.guard(enter) }
        };
        self.jobs.spawn(move || read(&to_read, maze, target), done);
    }

    pub(in crate::ui) fn paste(&mut self, text: Arc<str>, target: Option<Target>) {
        let pasted = text.clone();
        let read = move || format::read(pasted, None, &Choice { target, ..Choice::default() });
        self.jobs.spawn(read, |app, reading| match reading {
            Ok(reading) => {
                let mut session = Session::untitled(reading.level, reading.source.target.clone());
                session.mark_unsaved();
                app.guard(|app| app.begin(session));
            }
            Err(error) if error.fault.needs_dialect() => {
                app.ask_dialect(Doubtful::Pasted(text), candidates(&error.fault))
            }
            Err(error) => {
                app.tell("The pasted text cannot be opened", format!("Line {}: {}", error.place.line, error.fault))
            }
        });
    }

    pub(super) fn reread(&mut self) {
        let Some(file) = &self.session.file else { return };
        let (maze, name) =
            (Doubtful::File(file.path().into(), file.source().maze), file.source().target.dialect().name);
        self.guard(move |app| app.ask_dialect(maze, vec![name]));
    }

    fn ask_dialect(&mut self, maze: Doubtful, candidates: Vec<&'static str>) {
        let look = maze.clone();
        let preview = move || -> anyhow::Result<_> {
            Ok(match look {
                Doubtful::Pasted(text) => format::preview(&text, &Choice::default())?,
                Doubtful::File(path, maze) => format::preview(
                    &store::read_text(&path)?,
                    &Choice { maze, target: None, extension: store::extension(&path) },
                )?,
            })
        };
        self.jobs.spawn(preview, move |app, preview| match preview {
            Ok(preview) => app.show(dialogs::Legend::new(maze, preview, candidates)),
            Err(error) => app.tell("The maze cannot be read", error),
        });
    }

    pub(in crate::ui) fn offer_other_mazes(&mut self) {
        let Some(file) = self.session.file.clone().filter(|file| file.source().mazes > 1) else { return };
        let (path, open) = (file.path().to_owned(), file.source().maze);
        let list =
            move || store::read_text(file.path()).map(|text| format::mazes(&text, &store::extension(file.path())));
        self.jobs.spawn(list, move |app, mazes| match mazes {
            Ok(mazes) => app.show(dialogs::Mazes::new(path, mazes, open)),
            Err(error) => app.tell("The file cannot be read", error),
        });
    }

    pub(super) fn watch(&mut self) {
        let mailbox = self.jobs.mailbox();
        let watcher = self
            .session
            .file
            .as_ref()
            .map(|file| Watcher::new(file, move || mailbox.post(Self::look_for_outside_changes)));
        self.files.watcher = watcher.transpose().unwrap_or_else(|error| {
            self.notify(format!("Changes made outside will be noticed only when you save: {error}"));
            None
        });
    }

    /// Reloads a clean document whose files have changed, and asks about an edited one.
    pub(super) fn look_for_outside_changes(&mut self) {
        let Some(file) = self.session.file.clone().filter(|_| !self.files.saving) else { return };
        let (seen, target) = (self.session.version(), self.session.read_as.clone());
        let look = move || file.changed_on_disk().then(|| store::open(file.path(), file.source().maze, target));
        self.jobs.spawn(look, move |app, found| match found {
            None => {}
            Some(_) if app.files.saving || app.session.version() != seen => app.look_for_outside_changes(),
            Some(Err(error)) => app.notify(format!("The file changed outside, and cannot be read now: {error}")),
            // Only the rest of the program has changed, or another maze in it: the edits and the history still hold.
            Some(Ok((level, file))) if app.session.saved() == Some((level.clone(), file.source().target.clone())) => {
                app.session.set_file(file);
            }
            Some(Ok((level, file))) if !app.session.is_edited() => app.reload(level, file),
            Some(Ok((level, file))) => {
                let title = format!("{} has changed outside", app.session.name);
                app.dialogs.retain(|dialog| dialog.title() != title);
                let ask = Ask::new(
                    title,
                    "You have unsaved changes too. If you keep yours, Save will ask before it overwrites the file.",
                );
                app.show(
                    ask.answer("Keep mine", |_| {})
                        .answer("Discard mine and reload", |app| app.reload(level, file))
                        .without_cancel(),
                );
            }
        });
    }

    fn reload(&mut self, level: Level, file: LevelFile) {
        let mut session = Session::of_file(level, file.source().target.clone(), file);
        session.last_export = self.session.last_export.take();
        session.read_as = self.session.read_as.take();
        // The view stays where it is.
        let canvas = std::mem::take(&mut self.canvas);
        self.begin(session);
        self.canvas = canvas;
        self.notify("Reloaded: the file changed outside");
    }
}
