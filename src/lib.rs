//! Mazewright's levels, file formats and simulation, as a library.
//!
//! With `default-features = false` it builds without the window and the command line, so that another frontend can run
//! the same game.
//!
//! ```
//! use mazewright::level::Direction;
//! use mazewright::sim::{Game, Micros, Outcome};
//!
//! let level = mazewright::format::parse("#####\n#P..#\n#####")?;
//! let mut game = Game::new(&level, 1);
//! game.steer(Direction::Right, &mut ());
//! game.advance(Micros::from_seconds(1.0), &mut ());
//! assert_eq!((game.outcome(), game.score()), (Some(Outcome::Cleared), 20));
//! # Ok::<(), mazewright::format::Error>(())
//! ```

pub mod check;
#[cfg(feature = "app")]
pub mod cli;
pub mod edit;
pub mod format;
pub mod level;
pub mod picture;
pub mod playtest;
pub mod sim;
pub mod store;
#[cfg(feature = "app")]
pub mod ui;
