//! What a game reports as it runs. `run --trace` prints these as they are.

use serde::Serialize;

use super::Micros;
use crate::level::{Actor, Pos};

/// How a ghost and the player met.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum How {
    /// Their boxes overlapped or touched.
    Overlap,
    /// They were in one tile.
    SameTile,
    /// Each entered the other's tile at the same instant.
    Crossed,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Outcome {
    /// Every pellet was eaten, or the snake filled the board.
    Cleared,
    /// The last life was lost.
    Lost,
    /// Whoever ran the game stopped waiting. A game never ends so by itself.
    Timeout,
}

/// What took a life.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Cause {
    /// A ghost.
    Ghost {
        /// Its index.
        index: usize,
        /// How it met the player.
        how: How,
        /// The two were swapping tiles, so a test of the current tile alone would have let them pass.
        swapping: bool,
    },
    /// The snake ran into a wall.
    Wall,
    /// The snake left the field.
    Edge,
    /// The snake ran into itself.
    Body,
}

/// A lost life.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Death {
    /// When.
    pub t: Micros,
    /// The tile that the player was in.
    pub at: Pos,
    /// Why.
    pub cause: Cause,
}

/// Something that happened at time `t`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "kebab-case")]
#[expect(missing_docs, reason = "each variant's text covers its fields")]
pub enum Event {
    /// An actor set out straight `from` a point, to reach the centre of `to` at `until`, unless a later move replaces
    /// this one. Through a tunnel, `to` lies one tile outside the maze.
    Move {
        t: Micros,
        actor: Actor,
        #[serde(serialize_with = "whole_where_possible")]
        from: [f64; 2],
        to: Pos,
        until: Micros,
    },
    /// An actor was put `at` a point, or stopped there, by anything but its own walking.
    Place {
        t: Micros,
        actor: Actor,
        #[serde(serialize_with = "whole_where_possible")]
        at: [f64; 2],
    },
    /// The player ate the pellet or power pellet `at` a tile.
    Pellet { t: Micros, at: Pos },
    /// The ghosts became frightened, `until` a time.
    Fright { t: Micros, until: Micros },
    /// A `ghost` caught the player.
    Caught { t: Micros, ghost: usize, how: How },
    /// The snake ran `into` something other than a ghost.
    Crashed { t: Micros, into: Cause },
    /// The player ate a frightened `ghost`, for `points`.
    Eaten { t: Micros, ghost: usize, points: u32 },
    /// An eaten `ghost` became dangerous again.
    Revived { t: Micros, ghost: usize },
    /// A bonus target appeared `at` a tile.
    Bonus { t: Micros, at: Pos },
    /// The player picked up the bonus target `at` a tile, for `points`.
    Pickup { t: Micros, at: Pos, points: u32 },
    /// The score earned one more life.
    ExtraLife { t: Micros },
}

fn whole_where_possible<S: serde::Serializer>(point: &[f64; 2], serializer: S) -> Result<S::Ok, S::Error> {
    if point.iter().all(|value| value.fract() == 0.0) {
        point.map(|value| value as i32).serialize(serializer)
    } else {
        point.serialize(serializer)
    }
}

/// Hears a game's events. With `()`, which hears nothing, they are never even built.
pub trait Listener {
    /// Whether different ghosts' events must come in order of time, which is slower. All others always do.
    const IN_ORDER: bool = false;

    /// Takes one event.
    fn hear(&mut self, _event: Event) {}

    /// Takes the facts of a lost life, just after its event.
    fn mourn(&mut self, _death: Death) {}
}

impl Listener for () {}

impl<F: FnMut(Event)> Listener for F {
    const IN_ORDER: bool = true;

    fn hear(&mut self, event: Event) {
        self(event);
    }
}
