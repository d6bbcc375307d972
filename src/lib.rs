//! Mazewright's levels, file formats and simulation, as a library.
//!
//! With `default-features = false` it builds without the window and the command line, so that another frontend can run
//! the same game. `examples/terminal.rs` is one.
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
//!
//! # All that a frontend needs
//!
//! | To | Use |
//! |---|---|
//! | Get a [`Level`](level::Level) | [`store::open`] for a file and its tuning, [`format::parse`] for text, or [`format::BUNDLED`] |
//! | Play it | [`Game::new`](sim::Game::new), [`steer`](sim::Game::steer) and [`advance`](sim::Game::advance), in slices of any length |
//! | Draw it | The level's [`Grid`](level::Grid), and the game's [`player`](sim::Game::player), [`ghosts`](sim::Game::ghosts) and [`pellets`](sim::Game::pellets) |
//! | Hear what happens | A closure that takes an [`Event`](sim::Event), or another [`Listener`](sim::Listener), in place of `&mut ()` |
//!
//! The other modules are for tools: [`check`] finds a maze's problems, [`playtest`] has bots measure and tune it,
//! [`edit`] generates mazes, and [`picture`] draws them. What these pages leave out may change in any release.

pub mod check;
pub mod edit;
pub mod format;
pub mod level;
pub mod picture;
pub mod playtest;
pub mod sim;
pub mod store;

// The program's own frontends are public only for its binary, tests and benchmarks.
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod ui;
