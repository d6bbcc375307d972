//! A game as a small text file. `docs/rules.md` describes the format.

mod draft;
mod read;
mod write;

use xxhash_rust::xxh3::Xxh3;

use super::input::{Action, Input, Playback};
use crate::level::{Direction, Level};
use crate::sim::{Game, Listener, Micros};

/// How every replay begins, before its version.
const SIGNATURE: &str = "mazewright replay";
/// Covers the rules and the random streams too: whatever would change a recorded game needs a new version.
const VERSION: u64 = 1;

/// All that is needed to play one game again: its level, its seed, and what was done to it when.
#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub(super) level: Level,
    pub(super) seed: u64,
    /// In order of time, and none after `end`.
    pub(super) inputs: Vec<Input>,
    pub(super) end: Micros,
}

/// Why a text is no replay.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{line}: {message}")]
pub struct ReplayError {
    /// The line, from 1.
    pub line: usize,
    /// What is wrong, and the way out.
    pub message: String,
}

impl Replay {
    /// The ending of a replay's file name.
    pub const EXTENSION: &str = "replay";
    /// The most time that a replay covers: a week.
    pub const LONGEST: Micros = Micros(7 * 24 * 3600 * 1_000_000);

    /// A game of `level` with this steering, in any order. It is played up to `end` but not including it, as by
    /// [`Game::advance`], so a game that is to finish at `t` needs an `end` later than `t`.
    pub fn new(level: &Level, seed: u64, steering: impl IntoIterator<Item = (Micros, Direction)>, end: Micros) -> Self {
        let end = end.min(Self::LONGEST);
        let in_time = steering.into_iter().filter(|&(t, _)| t <= end);
        let mut inputs: Vec<_> = in_time.map(|(t, direction)| Input { t, action: Action::Steer(direction) }).collect();
        inputs.sort_by_key(|input| input.t);
        Self { level: level.clone(), seed, inputs, end }
    }

    /// Whether `text` begins as a replay does, be it damaged or of another version.
    pub fn is_replay(text: &str) -> bool {
        text.trim_start_matches('\u{feff}').trim_start().starts_with(SIGNATURE)
    }

    /// The level at the start.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The game's seed.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The time up to which it is played, unless the game is over sooner.
    pub fn end(&self) -> Micros {
        self.end
    }

    /// The same game, played no further than `end`.
    pub fn cut_at(mut self, end: Micros) -> Self {
        self.end = self.end.min(end);
        self.inputs.retain(|input| input.t <= end);
        self
    }

    /// Plays it from start to end, tells `out` what happens, and gives the game as it is then.
    pub fn play(&self, out: &mut impl Listener) -> Game {
        let mut playback = Playback::new(Game::new(&self.level, self.seed));
        playback.play_through(self.end, &self.inputs, out);
        playback.game
    }
}

/// A digest of lines, whatever ends them.
fn checksum<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    let mut hasher = Xxh3::new();
    for line in lines {
        hasher.update(line.as_bytes());
        hasher.update(b"\n");
    }
    format!("{:016x}", hasher.digest())
}
