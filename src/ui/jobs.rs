//! Slow work runs on threads of its own, and its results come back to the window as closures.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};
use std::thread::JoinHandle;

use super::App;
use crate::level::Size;

/// Something to do to the app later.
pub type Then = Box<dyn FnOnce(&mut App) + Send>;

/// A pass over more tiles than this takes too much of a frame.
pub const LARGE: usize = 256 * 256;

pub fn is_large(size: Size) -> bool {
    size.area() > LARGE
}

/// Does `work` on a thread of its own, and asks for a frame once its result can be had.
pub fn on_thread<T: Send + 'static>(ctx: &egui::Context, work: impl FnOnce() -> T + Send + 'static) -> Receiver<T> {
    let ((sender, result), ctx) = (channel(), ctx.clone());
    std::thread::spawn(move || {
        _ = sender.send(work());
        ctx.request_repaint();
    });
    result
}

/// The result that is `awaited`, if it has come. Nothing is awaited after that, or after its thread has failed.
pub fn take_ready<T>(awaited: &mut Option<Receiver<T>>) -> Option<T> {
    let result = awaited.as_ref()?.try_recv();
    awaited.take_if(|_| !matches!(result, Err(TryRecvError::Empty)));
    result.ok()
}

/// Starts background work, and lets another thread have something done in the window.
#[derive(Clone)]
pub struct Jobs {
    sender: Sender<Then>,
    running: Arc<AtomicUsize>,
    pub worker: Worker,
    pub ctx: egui::Context,
}

impl Jobs {
    /// Whatever is posted comes out of the receiver.
    pub fn new(ctx: egui::Context, worker: Worker) -> (Self, Receiver<Then>) {
        let (sender, inbox) = channel();
        (Self { sender, running: Arc::default(), worker, ctx }, inbox)
    }

    pub fn post(&self, then: impl FnOnce(&mut App) + Send + 'static) {
        // Once the window has closed, nobody is left to tell.
        if self.sender.send(Box::new(then)).is_ok() {
            self.ctx.request_repaint();
        }
    }

    pub fn is_busy(&self) -> bool {
        self.running.load(Relaxed) > 0
    }

    /// Does `work` in the background, and then `done` in the window.
    pub fn spawn<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
        done: impl FnOnce(&mut App, T) + Send + 'static,
    ) -> JoinHandle<()> {
        std::thread::spawn(self.job(work, done))
    }

    /// As [`spawn`](Self::spawn), on the [`Worker`].
    pub fn queue<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
        done: impl FnOnce(&mut App, T) + Send + 'static,
    ) {
        self.worker.run(self.job(work, done));
    }

    fn job<T: Send + 'static, W: FnOnce() -> T, D: FnOnce(&mut App, T) + Send + 'static>(
        &self,
        work: W,
        done: D,
    ) -> impl FnOnce() + use<T, W, D> {
        self.running.fetch_add(1, Relaxed);
        let jobs = self.clone();
        move || {
            let result = work();
            jobs.post(|app| {
                app.jobs.running.fetch_sub(1, Relaxed);
                done(app, result);
            });
        }
    }
}

/// A thread that does one job after another. Routine work that needs memory for every tile goes there, since an
/// allocator keeps for each thread the most that it has used.
#[derive(Clone)]
pub struct Worker(Sender<Box<dyn FnOnce() + Send>>);

impl Worker {
    pub fn start() -> Self {
        let (sender, jobs) = channel::<Box<dyn FnOnce() + Send>>();
        // One job's panic must not stop the checks, and the opening of files, for good.
        std::thread::spawn(move || jobs.into_iter().for_each(|job| _ = catch_unwind(AssertUnwindSafe(job))));
        Self(sender)
    }

    pub fn run(&self, job: impl FnOnce() + Send + 'static) {
        // The thread ends only with the last of its senders.
        _ = self.0.send(Box::new(job));
    }

    /// Drops `unwanted`. Giving back the memory of a large level, or of what follows it, would take a frame or more.
    pub fn discard(&self, unwanted: impl Send + 'static) {
        self.run(move || drop(unwanted));
    }
}

impl App {
    /// Does `work` that only looks at a maze of `size`, and then `done`: at once, or later if the maze is large.
    pub(super) fn work_on<T: Send + 'static>(
        &mut self,
        size: Size,
        work: impl FnOnce() -> T + Send + 'static,
        done: impl FnOnce(&mut App, T) + Send + 'static,
    ) {
        if is_large(size) {
            self.jobs.spawn(work, done);
        } else {
            done(self, work());
        }
    }
}
