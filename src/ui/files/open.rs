//! Opening files, replays and pasted text in place of the open levels.

use std::mem::{replace, take};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::read::{Opened, Opening, candidates};
use super::{Doubtful, Session};
use crate::format::{self, Choice, Target};
use crate::level::count_of;
use crate::playtest::Timeline;
use crate::store;
use crate::ui::set::LevelSet;
use crate::ui::{App, dialogs};

impl App {
    /// Puts `session` in place of all the open levels, which the [guard](Self::guard) has let go.
    pub(in crate::ui) fn begin(&mut self, session: Session) {
        self.begin_with(session, LevelSet::default(), None);
    }

    pub(in crate::ui) fn begin_with(&mut self, session: Session, set: LevelSet, replay: Option<Timeline>) {
        let left = (self.enter(session, replay), replace(&mut self.set, set));
        self.jobs.worker.discard(left);
        self.files.given_up.clear();
        self.drop_recovery_copies(|_| true);
    }

    /// Makes `session` the one that is edited and played, and gives back the one that was.
    pub(in crate::ui) fn enter(&mut self, mut session: Session, replay: Option<Timeline>) -> Session {
        self.let_go();
        self.session.compare_with_saved();
        self.keep_recovery_copies();
        session.compare_with_saved();
        self.hand.select(None);
        self.play.switch_to(&mut session, replay, &self.jobs);
        self.jobs.worker.discard((self.difficulty.leave_level(), take(&mut self.canvas), take(&mut self.findings)));
        let left = replace(&mut self.session, session);
        self.notice = None;
        self.drop_unfit_ink();
        self.watch();
        left
    }

    /// Opens mazes, folders of them, or a replay. A failure leaves the open levels as they are.
    pub(in crate::ui) fn open(&mut self, paths: Vec<PathBuf>, maze: usize, target: Option<Target>) {
        self.await_opening(Opening::start(paths, maze, target, &self.jobs.worker), Duration::ZERO);
    }

    /// Opens what is being read, as soon as it has been. It holds up the window for `patience` at most.
    pub(in crate::ui) fn await_opening(&mut self, Opening { paths, read_as, opened }: Opening, patience: Duration) {
        let let_go = self.session.version();
        self.notify("Opening…");
        let done = move |app: &mut Self, opened| {
            app.notice = None;
            let (mut session, set, passed_over, replay) = match opened {
                Opened::Levels { mut sessions, first, passed_over } => {
                    (sessions.remove(first), LevelSet::around(sessions, first), passed_over, None)
                }
                Opened::Replay(replay) => (
                    Session::untitled(replay.replay().level().clone(), Target::default()),
                    LevelSet::default(),
                    0,
                    Some(*replay),
                ),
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
                app.begin_with(session, set, replay);
                if app.session.has_borrowed_speeds() {
                    app.notify("The speeds and rules are a preset's. Set your game's own before you measure");
                }
                if passed_over > 0 {
                    app.notify(format!(
                        "Passed over {} that did not open; open one by itself to see why",
                        count_of(passed_over, "file")
                    ));
                }
            });
        };
        match opened.recv_timeout(patience) {
            Ok(opened) => done(self, opened),
            Err(_) => {
                _ = self
                    .jobs
                    .spawn(move || opened.recv().unwrap_or_else(|error| Opened::Failed(error.to_string())), done)
            }
        }
    }

    pub(in crate::ui) fn paste(&mut self, text: Arc<str>, target: Option<Target>) {
        let pasted = text.clone();
        let read = move || {
            let reading = format::read(pasted, None, &Choice { target, ..Choice::default() })?;
            let mut session = Session::untitled(reading.level, reading.source.target.clone());
            session.mark_unsaved();
            session.prepare();
            Ok::<_, format::Error>(session)
        };
        self.jobs.spawn(read, |app, reading| match reading {
            Ok(session) => app.guard(|app| app.begin(session)),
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
}
