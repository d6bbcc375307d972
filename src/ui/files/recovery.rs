//! The recovery copy: kept after each edit, and offered after a crash.

use std::sync::mpsc::{Sender, channel};
use std::thread::JoinHandle;
use std::vec::IntoIter;

use super::{Files, Session, Version};
use crate::format::Target;
use crate::level::Level;
use crate::store::{Home, LevelFile, Orphan};
use crate::ui::App;
use crate::ui::dialogs::Ask;
use crate::ui::jobs::Jobs;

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
    pub fn start(home: Home, jobs: Jobs) -> Self {
        let (sender, orders) = channel::<Order>();
        let thread = std::thread::spawn(move || {
            let complain = |error| jobs.post(move |app| app.notify(format!("No recovery copy is being kept: {error}")));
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
    /// The keeper of a level's copy, if there is anywhere to keep it.
    fn keeper(&mut self, session: &Session, jobs: Jobs) -> Option<&mut Keeper> {
        let home = self.home.clone()?;
        Some(self.keepers.entry(session.version().session).or_insert_with(|| Keeper::start(home, jobs)))
    }
}

impl App {
    pub(in crate::ui) fn keep_recovery_copies(&mut self) {
        let session = &self.session;
        let kept = self.files.keepers.get(&session.version().session).map(|keeper| keeper.kept);
        let is_due = kept.map_or(session.is_edited(), |kept| kept != Some(session.version()));
        if is_due
            && !session.document.is_dragging()
            && let Some(keeper) = self.files.keeper(session, self.jobs.clone())
        {
            keeper.keep(session, session.is_edited(), None);
        }
    }

    /// Removes the copies of levels that the user has saved or given up.
    pub(super) fn drop_recovery_copies(&mut self, is_gone: impl Fn(u64) -> bool) {
        for (_, keeper) in self.files.keepers.extract_if(|&session, _| is_gone(session)) {
            _ = keeper.sender.send(Order { copy: None, replaces: None });
            // It may be in the middle of writing a large copy, and only closing the window needs to wait for that.
            self.files.retired.push(keeper.thread);
        }
        self.files.retired.retain(|thread| !thread.is_finished());
    }

    /// The copies stay if the system ends the program without the question about unsaved changes.
    pub(in crate::ui) fn close_recovery(&mut self) {
        self.let_go();
        self.session.compare_with_saved();
        self.keep_recovery_copies();
        let asked = self.files.may_quit;
        self.drop_recovery_copies(|_| asked);
        let threads: Vec<_> = self.files.keepers.drain().map(|(_, keeper)| keeper.thread).collect();
        // Without their senders, they write or remove the last copy and end.
        threads.into_iter().chain(self.files.retired.drain(..)).for_each(|thread| _ = thread.join());
    }

    /// Offers the copies that windows left behind, the newest first. Those that the user puts off are offered at the next start.
    pub(in crate::ui) fn offer_recovery(&mut self) {
        let Some(home) = self.files.home.clone() else { return };
        self.jobs.spawn(move || home.orphans().into_iter(), Self::offer);
    }

    fn offer(&mut self, mut rest: IntoIter<Orphan>) {
        let Some(orphan) = rest.next() else { return };
        let name = orphan.path.as_ref().map_or("an untitled level".into(), |path| path.display().to_string());
        let age = orphan.saved_at.elapsed().unwrap_or_default().as_secs() / 60;
        let (count, unit) = [(age / 1440, "day"), (age / 60, "hour")]
            .into_iter()
            .find(|&(count, _)| count > 0)
            .unwrap_or((age, "minute"));
        let when = if count == 0 { "a moment".into() } else { crate::level::count_of(count as usize, unit) };
        let (unwanted, others) = (orphan.clone(), rest.clone());
        let ask = Ask::new(
            "Recover unsaved work?",
            format!("Mazewright stopped with unsaved changes to {name}, last edited {when} ago."),
        )
        .answer("Recover", |app| app.recover(orphan, rest))
        .answer("Later", |_| {})
        .answer("Delete the copy", move |app| {
            unwanted.discard();
            app.offer(others);
        });
        self.show(ask.without_cancel());
    }

    fn recover(&mut self, orphan: Orphan, rest: IntoIter<Orphan>) {
        let restore = move || {
            let (level, target, file) = orphan.restore()?;
            let mut session = match file {
                Some(file) => Session::of_file(level, target, file),
                None => Session::untitled(level, target),
            };
            session.mark_unsaved();
            session.prepare();
            Ok((session, orphan))
        };
        self.jobs.spawn(restore, |app, restored| app.take_recovered(restored, rest));
    }

    fn take_recovered(&mut self, restored: anyhow::Result<(Session, Orphan)>, rest: IntoIter<Orphan>) {
        match restored {
            Ok((session, orphan)) => {
                // Nothing that is open is given up: beside other unsaved work, it joins the set.
                if self.session.is_edited() || self.set.is_open() {
                    self.add_level(session)
                } else {
                    self.begin(session)
                }
                if let Some(keeper) = self.files.keeper(&self.session, self.jobs.clone()) {
                    keeper.keep(&self.session, true, Some(orphan));
                }
                self.offer(rest);
            }
            Err(error) => self.tell("The copy cannot be read", error),
        }
    }
}
