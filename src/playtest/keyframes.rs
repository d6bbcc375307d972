//! Snapshots of a recorded game at even intervals, so that no rewind has far to play.

use super::input::Playback;
use crate::level::Level;
use crate::sim::{GhostState, Micros};

/// Roughly the most memory that snapshots take. A longer game or a larger maze gets them further apart.
const BUDGET_BYTES: usize = 24 << 20;
const FIRST_INTERVAL: Micros = Micros(1_000_000);

/// Each snapshot is from before the inputs of its own instant, so adding one there leaves it valid.
#[derive(Clone, Debug)]
pub(super) struct Keyframes {
    /// Never empty. Number `i` is at `i * interval`.
    frames: Vec<Playback>,
    interval: Micros,
}

impl Keyframes {
    pub fn new(start: Playback) -> Self {
        Self { frames: vec![start], interval: FIRST_INTERVAL }
    }

    /// The latest one that is not after `t`.
    pub fn before(&self, t: Micros) -> &Playback {
        &self.frames[self.number(t).min(self.frames.len() - 1)]
    }

    /// Forgets those after `t`.
    pub fn cut(&mut self, t: Micros) {
        self.frames.truncate(self.number(t) + 1);
    }

    /// When the next is to be taken.
    pub fn next_due(&self) -> Micros {
        Micros(self.interval.0 * self.frames.len() as u64)
    }

    /// Keeps a copy of `playback`, which is at [`Self::next_due`].
    pub fn push(&mut self, playback: &Playback) {
        self.frames.push(playback.clone());
        if self.frames.len() > most_frames(playback.game.board().level()) {
            self.frames = std::mem::take(&mut self.frames).into_iter().step_by(2).collect();
            self.interval = self.interval + self.interval;
        }
    }

    fn number(&self, t: Micros) -> usize {
        (t.0 / self.interval.0) as usize
    }
}

fn most_frames(level: &Level) -> usize {
    // A snapshot has a bit for each pellet but, after an edit, it also keeps a board of its own alive.
    let tile_bytes = 3 * level.grid.size().area();
    let ghost_bytes = level.tuning.ghosts.len() * size_of::<GhostState>();
    (BUDGET_BYTES / (size_of::<Playback>() + tile_bytes + ghost_bytes)).max(8)
}
