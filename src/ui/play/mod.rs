//! The live game, driven by the clock and the keys. It never changes the document.
//!
//! The window gives orders to a [`Deck`], and draws what that last [showed](Shown). One step of a heavy game can take
//! longer than a frame (a hunter may search four million tiles), so its deck works on a thread of its own.

mod best;
mod deck;
mod follow;
pub mod overlays;
mod pane;
mod stage;
mod transport;

use std::sync::mpsc::{Receiver, RecvError, TryRecvError, channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use self::deck::{Deck, Shown};
use super::command::PlayCommand;
use super::files::{Session, Version};
use super::jobs::{Jobs, Worker, is_large};
use super::paint::MazePainter;
use crate::edit::blank;
use crate::level::{Level, Size, Tile};
use crate::playtest::{Replay, Timeline, Trails};
use crate::sim::Micros;
use crate::store::Home;

pub struct Play {
    pub shown: Shown,
    pub last_game: Option<Trails>,
    deck: Arc<Mutex<Deck>>,
    worker: Worker,
    /// The orders that go to a heavy game's deck together, at the end of the first frame in which it is free.
    waiting: Vec<Order>,
    away: Option<Away>,
    /// The document as the deck last heard of it.
    followed: Version,
    /// Whether its level then was [heavy](is_heavy).
    follows_heavy: bool,
    home: Option<Home>,
    painter: MazePainter,
    ctx: egui::Context,
}

pub enum Order {
    /// Moves a running game on by the time since it last moved.
    Tick,
    Seek(Micros),
    Run(PlayCommand),
    Other(Box<dyn FnOnce(&mut Deck) + Send>),
}

/// Orders that the worker is carrying out.
struct Away {
    shown: Receiver<Shown>,
    only_ticks: bool,
}

/// Whether a step, a rewind or an edit of a game on `level` can take much of a frame.
fn is_heavy(level: &Level) -> bool {
    level.grid.size().area() > 128 * 128 || level.tuning.ghosts.len() > 32
}

impl Order {
    fn is_tick(&self) -> bool {
        matches!(self, Self::Tick)
    }

    /// Whether it makes `earlier` pointless, or is a held key that must not pile up slow work.
    fn replaces(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Seek(_), Self::Seek(_)) => true,
            (Self::Run(new @ (PlayCommand::Step | PlayCommand::StepBack)), Self::Run(old)) => new == old,
            _ => false,
        }
    }
}

impl Play {
    /// A game on the session's level, which may be a replay of it. A heavy one will be played on `worker`.
    pub fn new(
        session: &mut Session,
        replay: Option<Timeline>,
        home: Option<Home>,
        jobs: &Jobs,
        worker: Worker,
    ) -> Self {
        let (level, prepared, watching) = (session.document.level(), session.board.take(), replay.is_some());
        // Until a large level is ready, the pane shows a bare wall.
        let waits = !watching && prepared.is_none() && is_large(level.grid.size());
        let timeline = replay.unwrap_or_else(|| match prepared {
            Some(board) => Timeline::on(board.with(level), level, 0),
            None if waits => Timeline::new(&blank(Size::new(1, 1), Tile::Wall, level.tuning.preset), 0),
            None => Timeline::new(level, 0),
        });
        let mut deck = Deck::new(session, timeline, watching, home.clone(), jobs.clone());
        Self {
            shown: deck.show(),
            last_game: None,
            deck: Arc::new(Mutex::new(deck)),
            worker,
            waiting: waits.then(|| Order::Other(Box::new(Deck::begin))).into_iter().collect(),
            away: None,
            followed: session.version(),
            follows_heavy: is_heavy(level),
            home,
            painter: MazePainter::default(),
            ctx: jobs.ctx.clone(),
        }
    }

    /// Leaves this game for a [new](Self::new) one.
    pub fn switch_to(&mut self, session: &mut Session, replay: Option<Timeline>, jobs: &Jobs) {
        self.leave();
        let left = std::mem::replace(self, Self::new(session, replay, self.home.clone(), jobs, self.worker.clone()));
        self.worker.discard(left);
    }

    /// Has the deck do something, after all that it was told before.
    pub fn order(&mut self, order: impl FnOnce(&mut Deck) + Send + 'static) {
        self.give(Order::Other(Box::new(order)));
    }

    pub fn give(&mut self, order: Order) {
        self.waiting.pop_if(|earlier| order.replaces(earlier));
        self.waiting.push(order);
        if self.is_free() && !self.follows_heavy && !is_heavy(self.shown.game.board().level()) {
            self.shown = self.work()();
        }
    }

    /// Takes the orders that wait, as work for any thread.
    fn work(&mut self) -> impl FnOnce() -> Shown + use<> {
        let (deck, orders) = (self.deck.clone(), std::mem::take(&mut self.waiting));
        let clock = self.ctx.input(|input| input.time);
        move || {
            let mut deck = deck.lock().unwrap_or_else(PoisonError::into_inner);
            deck.clock = clock;
            orders.into_iter().for_each(|order| match order {
                Order::Tick => deck.tick(),
                Order::Seek(time) => deck.seek(time),
                Order::Run(command) => deck.run(command),
                Order::Other(order) => order(&mut deck),
            });
            deck.show()
        }
    }

    /// Begins a frame: takes in what the deck has done since the last.
    pub fn catch_up(&mut self) {
        match self.away.as_ref().map(|away| away.shown.try_recv()) {
            Some(Err(TryRecvError::Empty)) => return,
            Some(Ok(shown)) => self.shown = shown,
            _ => {}
        }
        self.away = None;
    }

    /// Ends a frame: hands the orders that wait to the worker, if it is free.
    pub fn send_orders(&mut self) {
        if self.waiting.is_empty() || !self.is_free() {
            return;
        }
        let (ticks, only_ticks) = (self.waiting.iter().any(Order::is_tick), self.waiting.iter().all(Order::is_tick));
        let ((sender, shown), work, ctx) = (channel(), self.work(), self.ctx.clone());
        self.away = Some(Away { shown, only_ticks });
        self.worker.run(move || {
            // A running game asks for its own frames.
            if sender.send(work()).is_ok() && !ticks {
                ctx.request_repaint();
            }
        });
    }

    fn is_free(&self) -> bool {
        self.away.is_none()
    }

    /// Whether the deck has more to do than to move the game on.
    pub fn is_busy(&self) -> bool {
        !self.waiting.is_empty() || self.away.as_ref().is_some_and(|away| !away.only_ticks)
    }

    /// Moves the game on, if it is running and `allowed` to.
    pub fn tick(&mut self, allowed: bool, with_paths: bool) {
        if self.shown.running {
            // The wait is for displays without vsync; egui takes a frame's length off it.
            self.ctx.request_repaint_after(Duration::from_secs_f32(self.ctx.input(|input| input.predicted_dt) + 0.004));
        }
        if !self.is_free() {
            return;
        }
        if self.shown.paths.is_some() != with_paths {
            self.order(move |deck| deck.shows_paths = with_paths);
        }
        if self.shown.running {
            self.give(if allowed { Order::Tick } else { Order::Other(Box::new(Deck::pause)) });
        }
    }

    /// The recording as it is now, for another thread to wait for.
    pub fn replay(&mut self) -> impl FnOnce() -> Result<Replay, RecvError> + use<> {
        let (sender, replay) = channel();
        self.order(move |deck| _ = sender.send(deck.replay()));
        move || replay.recv()
    }

    /// Has the deck carry out its last orders, and store the score.
    fn leave(&mut self) {
        self.order(Deck::close);
        self.away = None;
        self.send_orders();
    }

    /// Leaves the game, and waits until its score is stored, and that of every game before it.
    pub fn close(&mut self) {
        self.leave();
        let (sender, done) = channel();
        self.worker.run(move || _ = sender.send(()));
        _ = done.recv();
    }
}
