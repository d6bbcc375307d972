//! Uses of the game: a [`Timeline`] to travel in, [`Trails`] to draw, a [`Replay`] to keep, and a
//! [`Batch`] of games by a bot to measure or [`tune`](tune()) a level.
//!
//! All of them rest on one fact: a game is a pure function of its level, its seed and its inputs.

mod batch;
mod bot;
mod film;
mod heat;
mod input;
mod keyframes;
mod replay;
mod stats;
mod timeline;
mod trails;
mod tune;

pub use batch::{Batch, obstacle, record, record_until, time_limit};
pub use bot::Skill;
pub use film::gif;
pub use heat::{Heat, HeatKind};
pub use replay::{Replay, ReplayError};
pub use stats::Stats;
pub use timeline::Timeline;
pub use trails::Trails;
pub use tune::{Tuned, tune};
