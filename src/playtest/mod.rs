//! Uses of the game: a [`Timeline`] to travel in, [`Trails`] to draw, and a [`Replay`] to keep.
//!
//! All of them rest on one fact: a game is a pure function of its level, its seed and its inputs.

mod film;
mod input;
mod keyframes;
mod replay;
mod timeline;
mod trails;

pub use film::gif;
pub use replay::{Replay, ReplayError};
pub use timeline::Timeline;
pub use trails::Trails;
