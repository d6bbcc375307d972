//! Slow work runs on threads of its own, and its results come back to the window as closures.

use std::sync::mpsc::{Receiver, Sender, channel};

use super::App;

/// Something to do to the app later.
pub type Then = Box<dyn FnOnce(&mut App) + Send>;

pub struct Jobs {
    mailbox: Mailbox,
    inbox: Receiver<Then>,
    running: usize,
}

/// Lets another thread have something done in the window.
#[derive(Clone)]
pub struct Mailbox {
    sender: Sender<Then>,
    ctx: egui::Context,
}

impl Mailbox {
    pub fn post(&self, then: impl FnOnce(&mut App) + Send + 'static) {
        // Once the window has closed, nobody is left to tell.
        if self.sender.send(Box::new(then)).is_ok() {
            self.ctx.request_repaint();
        }
    }
}

impl Jobs {
    pub fn new(ctx: egui::Context) -> Self {
        let (sender, inbox) = channel();
        Self { mailbox: Mailbox { sender, ctx }, inbox, running: 0 }
    }

    pub fn mailbox(&self) -> Mailbox {
        self.mailbox.clone()
    }

    pub fn is_busy(&self) -> bool {
        self.running > 0
    }

    /// Does `work` in the background, and then `done` in the window.
    pub fn spawn<T: Send + 'static>(
        &mut self,
        work: impl FnOnce() -> T + Send + 'static,
        done: impl FnOnce(&mut App, T) + Send + 'static,
    ) {
        self.running += 1;
        let mailbox = self.mailbox();
        std::thread::spawn(move || {
            let result = work();
            mailbox.post(|app| {
                app.jobs.running -= 1;
                done(app, result);
            });
        });
    }
}

impl App {
    pub(super) fn finish_jobs(&mut self) {
        while let Ok(then) = self.jobs.inbox.try_recv() {
            then(self);
        }
    }
}
