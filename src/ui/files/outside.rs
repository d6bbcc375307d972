//! Following changes that other programs make to the open level's files.

use crate::level::Level;
use crate::store::{self, LevelFile, Outside, Watcher};
use crate::ui::App;
use crate::ui::command::Request;
use crate::ui::dialogs::{Ask, Topic};

impl App {
    pub(super) fn watch(&mut self) {
        let jobs = self.jobs.clone();
        let watcher = self
            .session
            .file
            .as_ref()
            .map(|file| Watcher::new(file, move || jobs.post(Self::look_for_outside_changes)));
        self.files.watcher = watcher.transpose().unwrap_or_else(|error| {
            self.notify(format!("Changes made outside will be noticed only when you save: {error}"));
            None
        });
    }

    /// Reloads a clean document whose files have changed, and asks about an edited one.
    pub(in crate::ui) fn look_for_outside_changes(&mut self) {
        let Some(file) = self.session.file.clone().filter(|_| !self.files.saving) else { return };
        let (seen, target) = (self.session.version(), self.session.read_as.clone());
        let look = move || {
            // Saving takes up a change to the text around the maze, so that one needs nothing now.
            let change = file.outside_change().filter(|&change| change != Outside::Around)?;
            Some((change == Outside::Level).then(|| store::open(file.path(), file.source().maze, target)))
        };
        self.jobs.spawn(look, move |app, found| match found {
            None => {}
            Some(_) if app.files.saving || app.session.version() != seen => app.look_for_outside_changes(),
            Some(None) => app.offer_to_reopen(),
            Some(Some(Err(error))) => app.notify(format!("The file changed outside, and cannot be read now: {error}")),
            Some(Some(Ok((level, file)))) if !app.session.is_edited() => app.reload(level, file),
            Some(Some(Ok((level, file)))) => {
                let title = format!("{} has changed outside", app.session.name);
                let ask = Ask::new(
                    title,
                    "You have unsaved changes too. If you keep yours, Save will ask before it overwrites the file. If you reload, Undo brings yours back.",
                );
                app.show(
                    ask.on(Topic::Outside).answer("Keep mine", |_| {})
                        .answer("Reload", |app| app.reload(level, file))
                        .without_cancel(),
                );
            }
        });
    }

    fn offer_to_reopen(&mut self) {
        let Some(path) = self.session.file.as_ref().map(|file| file.path().to_owned()) else { return };
        let title = "The file's mazes have been rearranged";
        let text = "Mazes were added, removed or reordered outside. Tuning files go by a maze's number, so they may need renaming.";
        self.show(
            Ask::new(title, text)
                .on(Topic::Outside)
                .answer("Open it again", |app| app.handle(Request::Open(vec![path]))),
        );
    }

    /// Takes the level from outside as one more step, so that Undo and the game go on.
    fn reload(&mut self, level: Level, file: LevelFile) {
        self.let_go();
        let (target, read_as) = (file.source().target.clone(), self.session.read_as.clone());
        self.session.document.edit("Reload", |old| *old = level.clone());
        self.session.set_target(target.clone());
        self.session.stricter = file.source().stricter;
        self.session.mark_saved(level, target, file);
        self.session.read_as = read_as;
        self.drop_unfit_ink();
        self.notify("Reloaded: the file changed outside");
    }
}
