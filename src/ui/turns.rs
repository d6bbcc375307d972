//! Keeping the order of what the user does. A command on a large maze runs in the background while the window goes on
//! drawing, and whatever comes after it waits its turn: Save then saves its result, and Undo undoes it.

use std::sync::mpsc::TryRecvError;

use super::App;
use super::command::Request;
use super::jobs::{Then, is_large, on_thread};
use crate::edit::{Document, Hand};

impl App {
    /// Does `work` and then `done`, before anything that is asked for later. Work that `is_slow` leaves this thread.
    pub(super) fn take_turn<T: Send + 'static>(
        &mut self,
        is_slow: bool,
        work: impl FnOnce() -> T + Send + 'static,
        done: impl FnOnce(&mut App, T) + Send + 'static,
    ) {
        self.let_go();
        if is_slow { self.leave_to_thread(work, done) } else { done(self, work()) }
    }

    /// As [`take_turn`](Self::take_turn), for an edit that may go over the whole maze. A gesture under way goes on.
    pub(super) fn edit_in_turn(&mut self, edit: impl FnOnce(&mut Hand, &mut Document) + Send + 'static) {
        if !is_large(self.level().grid.size()) {
            return edit(&mut self.hand, &mut self.session.document);
        }
        let (mut hand, mut document) = (self.hand.clone(), self.session.document.clone());
        let work = move || {
            edit(&mut hand, &mut document);
            (hand, document)
        };
        self.leave_to_thread(work, |app, edited| (app.hand, app.session.document) = edited);
    }

    fn leave_to_thread<T: Send + 'static>(
        &mut self,
        work: impl FnOnce() -> T + Send + 'static,
        done: impl FnOnce(&mut App, T) + Send + 'static,
    ) {
        self.turn = Some(on_thread(&self.ctx, move || -> Then {
            let result = work();
            Box::new(|app| done(app, result))
        }));
    }

    /// Does `act` now, or after the command that is at work.
    pub(super) fn in_turn(&mut self, act: impl FnOnce(&mut App) + Send + 'static) {
        if self.turn.is_some() { self.jobs.post(act) } else { act(self) }
    }

    /// Has `request` handled after the command that is at work, if it still means the same then.
    pub(super) fn put_off(&mut self, request: Request) {
        let starts: Vec<_> = self.level().tuning.starts().collect();
        self.jobs.post(move |app| match request {
            // What was typed ahead was meant for the dialog, and not as shortcuts.
            _ if !app.dialogs.is_empty() => {}
            Request::Tune(..) if !app.level().tuning.starts().eq(starts) => {
                app.notify("The level was being changed just then; set that again")
            }
            _ => app.handle(request),
        });
    }

    /// Does whatever has come back from the background, or has waited and need not any longer.
    pub(super) fn catch_up(&mut self) {
        while let Some(then) = self.next_in_turn() {
            then(self);
        }
    }

    fn next_in_turn(&mut self) -> Option<Then> {
        let Some(turn) = &self.turn else { return self.inbox.try_recv().ok() };
        let then: Then = match turn.try_recv() {
            Ok(done) => done,
            Err(TryRecvError::Empty) => return None,
            Err(TryRecvError::Disconnected) => Box::new(|app| app.notify("That failed, and nothing was changed")),
        };
        self.turn = None;
        Some(then)
    }
}
