//! The game: a pure function of level, seed and inputs. `docs/rules.md` states its rules.
//!
//! There is no tick. [`Game::advance`] cuts time into windows in which the player moves in one straight line and no
//! mode changes. Inside a window the ghosts cannot affect one another, so each is taken through it in turn, and contact
//! is solved only for those that could reach the player. Nothing depends on where the windows are cut.

mod aim;
mod board;
mod bonus;
mod cell;
mod contact;
mod event;
mod game;
mod ghost;
mod live_edit;
mod modes;
mod mover;
mod plan;
mod player;
mod routes;
mod sieve;
mod snake;
mod time;

pub use board::Board;
pub use event::{Cause, Death, Event, How, Listener, Outcome};
pub use game::Game;
pub use ghost::{GhostState, Mood};
pub use mover::Mover;
pub use snake::Snake;
pub use time::Micros;
