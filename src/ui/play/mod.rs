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

use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, RecvError, TryRecvError, channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use self::deck::{Deck, Shown};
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
    /// What the deck will show after each order that it has not yet carried out.
    pending: VecDeque<Receiver<Shown>>,
    /// The first of those only moves the game on.
    is_ticking: bool,
    /// Where to go once the deck is free. Of the places that a drag passes meanwhile, only the last counts.
    sought: Option<Micros>,
    /// The document as the deck last heard of it, and whether its level is [heavy](is_heavy).
    followed: (Version, bool),
    /// Why the best score could not be stored.
    failure: Option<String>,
    home: Option<Home>,
    painter: MazePainter,
    ctx: egui::Context,
}

/// Whether a step, a rewind or an edit of a game on `level` can take much of a frame.
fn is_heavy(level: &Level) -> bool {
    level.grid.size().area() > 128 * 128 || level.tuning.ghosts.len() > 32
}

impl Play {
    /// A game on the session's level, which may be a replay of it.
    pub fn new(session: &mut Session, replay: Option<Timeline>, home: Option<Home>, jobs: &Jobs) -> Self {
        let (level, prepared, watching) = (session.document.level(), session.board.take(), replay.is_some());
        // Until a large level is ready, the pane shows a bare wall.
        let waits = !watching && prepared.is_none() && is_large(level.grid.size());
        let timeline = replay.unwrap_or_else(|| match prepared {
            Some(board) => Timeline::on(board.with(level), level, 0),
            None if waits => Timeline::new(&blank(Size::new(1, 1), Tile::Wall, level.tuning.preset), 0),
            None => Timeline::new(level, 0),
        });
        let mut deck = Deck::new(session, timeline, watching, home.clone(), jobs.clone());
        let mut play = Self {
            shown: deck.show(),
            last_game: None,
            deck: Arc::new(Mutex::new(deck)),
            worker: Worker::start(),
            pending: VecDeque::new(),
            is_ticking: false,
            sought: None,
            followed: (session.version(), is_heavy(session.document.level())),
            failure: None,
            home,
            painter: MazePainter::default(),
            ctx: jobs.ctx.clone(),
        };
        if waits {
            play.order(Deck::begin);
        }
        play
    }

    /// Leaves this game for a [new](Self::new) one.
    pub fn switch_to(&mut self, session: &mut Session, replay: Option<Timeline>, jobs: &Jobs) {
        self.order(Deck::close);
        *self = Self::new(session, replay, self.home.clone(), jobs);
    }

    /// Has the deck do something, after all that it was told before.
    pub fn order(&mut self, order: impl FnOnce(&mut Deck) + Send + 'static) {
        self.send_seek();
        self.send(order, false);
    }

    fn send_seek(&mut self) {
        if let Some(time) = self.sought.take() {
            self.send(move |deck| deck.seek(time), false);
        }
    }

    fn send(&mut self, order: impl FnOnce(&mut Deck) + Send + 'static, is_tick: bool) {
        let (deck, clock) = (self.deck.clone(), self.ctx.input(|input| input.time));
        let work = move || {
            let mut deck = deck.lock().unwrap_or_else(PoisonError::into_inner);
            deck.clock = clock;
            order(&mut deck);
            deck.show()
        };
        if self.pending.is_empty() && !self.followed.1 && !is_heavy(self.shown.game.board().level()) {
            self.shown = work();
            return;
        }
        let ((sender, shown), ctx) = (channel(), self.ctx.clone());
        self.pending.push_back(shown);
        self.is_ticking |= is_tick;
        self.worker.run(move || {
            // A running game has asked for its next frame already.
            if sender.send(work()).is_ok() && !is_tick {
                ctx.request_repaint();
            }
        });
    }

    /// Moves the playhead.
    pub fn seek(&mut self, time: Micros) {
        self.sought = Some(time);
        self.catch_up();
    }

    /// Takes in what the deck has done since the last frame.
    pub fn catch_up(&mut self) {
        while let Some(outcome) = self.pending.front().map(Receiver::try_recv) {
            match outcome {
                Ok(shown) => self.shown = shown,
                Err(TryRecvError::Empty) => return,
                Err(TryRecvError::Disconnected) => {}
            }
            self.pending.pop_front();
            self.is_ticking = false;
        }
        self.send_seek();
    }

    /// Whether the deck has more to do than to move the game on.
    pub fn is_busy(&self) -> bool {
        self.pending.len() > usize::from(self.is_ticking) || self.sought.is_some()
    }

    /// Moves the game on by the time since it last moved, if it is running and `allowed` to.
    pub fn tick(&mut self, allowed: bool, with_paths: bool) {
        if self.shown.paths.is_some() != with_paths && !self.is_busy() {
            self.order(move |deck| deck.shows_paths = with_paths);
        }
        if !self.shown.running {
            return;
        }
        // The wait is for displays without vsync; egui takes a frame's length off it.
        self.ctx.request_repaint_after(Duration::from_secs_f32(self.ctx.input(|input| input.predicted_dt) + 0.004));
        if !allowed {
            self.order(Deck::pause);
        } else if self.pending.is_empty() {
            self.send(Deck::tick, true);
        }
    }

    /// The recording as it is now, for another thread to wait for.
    pub fn replay(&mut self) -> impl FnOnce() -> Result<Replay, RecvError> + use<> {
        let (sender, replay) = channel();
        self.order(move |deck| _ = sender.send(deck.replay()));
        move || replay.recv()
    }

    /// Stores the score of a game that is being left, and waits until that is done.
    pub fn close(&mut self) {
        self.order(Deck::close);
        self.pending.drain(..).for_each(|shown| _ = shown.recv());
    }
}
