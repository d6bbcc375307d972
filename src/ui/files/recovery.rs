//! The recovery copy: kept after each edit, and offered after a crash.

use std::sync::mpsc::{Sender, channel};
use std::thread::JoinHandle;

use super::{Files, Session, Version};
use crate::format::Target;
use crate::level::Level;
use crate::store::{Home, LevelFile, Orphan};
use crate::ui::App;
use crate::ui::dialogs::Ask;
use crate::ui::jobs::Mailbox;

struct Order {
    /// What to keep, or `None` when nothing is unsaved.
    copy: Option<(Level, Target, Option<LevelFile>)>,
    /// The copy that the level was recovered from, which goes once this one is safe.
    replaces: Option<Orphan>,
}

/// A thread that writes the newest copy it has been given.
pub struct Keeper {
    sender: Sender<Order>,
    thread: JoinHandle<()>,
    kept: Option<Version>,
}

impl Keeper {
    pub fn start(home: Home, mailbox: Mailbox) -> Self {
        let (sender, orders) = channel::<Order>();
        let thread = std::thread::spawn(move || {
            let complain =
                |error| mailbox.post(move |app| app.notify(format!("No recovery copy is being kept: {error}")));
            let recovery = match home.recovery() {
                Ok(recovery) => recovery,
                Err(error) => return complain(error),
            };
            while let Ok(first) = orders.recv() {
                let newest =
                    orders.try_iter().fold(first, |old, new| Order { replaces: new.replaces.or(old.replaces), ..new });
                let Some((level, target, file)) = newest.copy else {
                    recovery.clear();
                    newest.replaces.into_iter().for_each(Orphan::discard);
                    continue;
                };
                match recovery.keep(&level, &target, file.as_ref()) {
                    Ok(()) => newest.replaces.into_iter().for_each(Orphan::discard),
                    Err(error) => complain(error),
                }
            }
        });
        Self { sender, thread, kept: None }
    }

    fn keep(&mut self, session: &Session, wanted: bool, replaces: Option<Orphan>) {
        self.kept = Some(session.version());
        let copy = wanted.then(|| (session.document.level().clone(), session.target.clone(), session.file.clone()));
        // If the thread has given up, it has said why.
        _ = self.sender.send(Order { copy, replaces });
    }
}

impl Files {
    pub fn keep_recovery_copy(&mut self, session: &Session) {
        let is_due = |keeper: &&mut Keeper| keeper.kept != Some(session.version()) && !session.document.is_dragging();
        if let Some(keeper) = self.keeper.as_mut().filter(is_due) {
            keeper.keep(session, session.is_edited(), None);
        }
    }

    /// The copy stays if the system ends the program without the question about unsaved changes.
    pub fn close(&mut self, session: &Session) {
        if let Some(mut keeper) = self.keeper.take() {
            keeper.keep(session, session.is_edited() && !self.may_quit, None);
            drop(keeper.sender);
            _ = keeper.thread.join();
        }
    }
}

impl App {
    /// Offers the newest copy that a window left behind. Those that the user puts off are offered at the next start.
    pub(in crate::ui) fn offer_recovery(&mut self) {
        let Some(home) = self.files.home.clone() else { return };
        self.jobs.spawn(
            move || home.orphans().into_iter().max_by_key(|orphan| orphan.saved_at),
            |app, newest| newest.into_iter().for_each(|orphan| app.offer(orphan)),
        );
    }

    fn offer(&mut self, orphan: Orphan) {
        let name = orphan.path.as_ref().map_or("an untitled level".into(), |path| path.display().to_string());
        let age = orphan.saved_at.elapsed().unwrap_or_default().as_secs() / 60;
        let (count, unit) = [(age / 1440, "day"), (age / 60, "hour")]
            .into_iter()
            .find(|&(count, _)| count > 0)
            .unwrap_or((age, "minute"));
        let when = if count == 0 { "a moment".into() } else { crate::level::count_of(count as usize, unit) };
        let unwanted = orphan.clone();
        let ask = Ask::new(
            "Recover unsaved work?",
            format!("Mazewright stopped with unsaved changes to {name}, last edited {when} ago."),
        )
        .answer("Recover", |app| app.guard(|app| app.recover(orphan)))
        .answer("Later", |_| {})
        .answer("Delete the copy", |app| {
            unwanted.discard();
            app.offer_recovery();
        });
        self.show(ask.without_cancel());
    }

    fn recover(&mut self, orphan: Orphan) {
        match orphan.restore() {
            Ok((level, target, file)) => {
                let mut session = match file {
                    Some(file) => Session::of_file(level, target, file),
                    None => Session::untitled(level, target),
                };
                session.mark_unsaved();
                self.begin(session);
                if let Some(keeper) = &mut self.files.keeper {
                    keeper.keep(&self.session, true, Some(orphan));
                }
            }
            Err(error) => self.tell("The copy cannot be read", error),
        }
    }
}
