//! Opening files, replays and pasted text, and following changes made outside.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Session;
use crate::format::{self, Choice, Target};
use crate::level::{Level, count_of};
use crate::playtest::Replay;
use crate::store::{self, LevelFile, Outside, Watcher};
use crate::ui::App;
use crate::ui::command::Request;
use crate::ui::dialogs::{self, Ask};
use crate::ui::set::LevelSet;

/// A maze whose dialect the user is to choose.
#[derive(Clone)]
pub enum Doubtful {
    File(PathBuf, usize),
    Pasted(Arc<str>),
}

/// The most levels that open together. A file's further mazes are under "Other mazes in this file".
const LARGEST_SET: usize = 200;

enum Opened {
    /// The level to edit, the others of its set, its place among them, and the number passed over.
    Levels(Session, Vec<Session>, usize, usize),
    Replay(Replay),
    /// With the dialects that fit, if any do.
    InDoubt(Doubtful, Vec<&'static str>),
    Failed(String),
}

fn candidates(fault: &format::Fault) -> Vec<&'static str> {
    if let format::Fault::Ambiguous(names) = fault { names.clone() } else { Vec::new() }
}

fn session(path: &Path, maze: usize, target: Option<Target>) -> Result<Session, store::Error> {
    store::open(path, maze, target).map(|(level, file)| Session::of_file(level, file.source().target.clone(), file))
}

/// Reads every maze of `paths`. With one file, `maze` is the one to edit and must open; of many, any that opens will do.
fn read(paths: &[PathBuf], maze: usize, target: Option<Target>) -> Opened {
    let mut files = Vec::new();
    for path in paths {
        match path.is_dir().then(|| store::files_in(path)).unwrap_or_else(|| Ok(vec![path.clone()])) {
            Ok(found) => files.extend(found),
            Err(error) => return Opened::Failed(format!("{}: {error}", path.display())),
        }
    }
    if let [path] = &files[..]
        && let Some(text) = store::read_text(path).ok().filter(|text| Replay::is_replay(text))
    {
        return Replay::parse(&text)
            .map_or_else(|error| Opened::Failed(format!("{}: {error}", path.display())), Opened::Replay);
    }
    let (mut sessions, mut place, mut passed_over, mut first_failure) = (Vec::new(), None, 0, None);
    for (number, path) in files.iter().enumerate() {
        let wanted = if number == 0 { maze } else { 0 };
        let mut first = match (sessions.len() < LARGEST_SET).then(|| session(path, wanted, target.clone())) {
            Some(Ok(first)) => Some(first),
            failure => {
                first_failure = first_failure
                    .or(failure.and_then(Result::err).map(|error| (Doubtful::File(path.clone(), wanted), error)));
                passed_over += 1;
                continue;
            }
        };
        let (mazes, like_first) = first
            .iter()
            .flat_map(|first| &first.file)
            .map(|file| (file.source().mazes, file.source().target.clone()))
            .next()
            .unwrap_or_default();
        for index in 0..mazes {
            if index == wanted {
                place = place.or(Some(sessions.len()));
                sessions.extend(first.take());
                continue;
            }
            // A maze whose own dialect is in doubt is surely in that of its neighbour.
            let open = || {
                session(path, index, target.clone()).or_else(|_| session(path, index, Some(like_first.clone()))).ok()
            };
            let next = (sessions.len() < LARGEST_SET).then(open).flatten();
            passed_over += usize::from(next.is_none());
            sessions.extend(next);
        }
    }
    match (place, first_failure) {
        (Some(place), _) => Opened::Levels(sessions.remove(place), sessions, place, passed_over),
        (None, Some((maze, error))) => error
            .needs_dialect()
            .map_or_else(|| Opened::Failed(error.to_string()), |fault| Opened::InDoubt(maze, candidates(fault))),
        (None, None) => Opened::Failed("The folder has no maze files.".into()),
    }
}

impl App {
    /// Puts `session` in place of all the open levels, which the [guard](Self::guard) has let go.
    pub(in crate::ui) fn begin(&mut self, session: Session) {
        self.begin_with(session, LevelSet::default(), None);
    }

    fn begin_with(&mut self, session: Session, set: LevelSet, replay: Option<&Replay>) {
        self.enter(session, replay);
        self.set = set;
        self.files.given_up.clear();
        self.drop_recovery_copies(|_| true);
    }

    /// Makes `session` the one that is edited and played, and gives back the one that was.
    pub(in crate::ui) fn enter(&mut self, mut session: Session, replay: Option<&Replay>) -> Session {
        self.let_go();
        self.session.compare_with_saved();
        self.keep_recovery_copies();
        session.compare_with_saved();
        self.hand.select(None);
        self.play.switch_to(&session, replay);
        self.difficulty.leave_level();
        let left = std::mem::replace(&mut self.session, session);
        (self.canvas, self.notice) = Default::default();
        self.drop_unfit_ink();
        self.watch();
        left
    }

    /// Opens mazes, folders of them, or a replay. A failure leaves the open levels as they are.
    pub(in crate::ui) fn open(&mut self, paths: Vec<PathBuf>, maze: usize, target: Option<Target>) {
        // Resolved now, so that recent files and best scores do not depend on the working folder.
        let paths: Vec<PathBuf> = paths.into_iter().map(|path| std::path::absolute(&path).unwrap_or(path)).collect();
        let (to_read, read_as, let_go) = (paths.clone(), target.clone(), self.session.version());
        self.notify("Opening…");
        let done = move |app: &mut Self, opened| {
            app.notice = None;
            let (mut session, set, passed_over, replay) = match opened {
                Opened::Levels(session, others, place, passed_over) => {
                    (session, LevelSet::around(others, place), passed_over, None)
                }
                Opened::Replay(replay) => {
                    (Session::untitled(replay.level().clone(), Target::default()), LevelSet::default(), 0, Some(replay))
                }
                Opened::InDoubt(maze, names) => return app.ask_dialect(maze, names),
                Opened::Failed(why) => return app.tell("The file cannot be opened", why),
            };
            if replay.is_some() {
                session.name = paths[0].file_name().unwrap_or_default().to_string_lossy().into();
            }
            if read_as.is_some() {
                // The choice is not in the tuning file until the level is saved.
                session.mark_unsaved();
                session.read_as = read_as;
            }
            // The user may have painted on while the files were read.
            if app.session.version() != let_go {
                app.files.given_up.clear();
            }
            app.guard(move |app| {
                paths.iter().rev().for_each(|path| app.prefs.remember(path));
                app.begin_with(session, set, replay.as_ref());
                if passed_over > 0 {
                    app.notify(format!(
                        "Passed over {} that did not open; open one by itself to see why",
                        count_of(passed_over, "file")
                    ));
                }
            });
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
                app.dialogs.retain(|dialog| dialog.title() != title);
                let ask = Ask::new(
                    title,
                    "You have unsaved changes too. If you keep yours, Save will ask before it overwrites the file. If you reload, Undo brings yours back.",
                );
                app.show(
                    ask.answer("Keep mine", |_| {})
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
        self.dialogs.retain(|dialog| dialog.title() != title);
        self.show(Ask::new(title, text).answer("Open it again", |app| app.handle(Request::Open(vec![path]))));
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
