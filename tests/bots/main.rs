//! Bots, batches and tuning.

#![expect(clippy::unwrap_used, reason = "a test fails by panicking")]

mod batches;
mod command_line;
mod strength;
mod tuning;
mod watching;

use std::sync::atomic::AtomicBool;

use mazewright::edit::generate;
use mazewright::format::{self, Choice};
use mazewright::level::{Holds, Level, Preset, Size, Speed};
use mazewright::playtest::{Batch, Skill, Stats};
use mazewright::sim::Board;

/// Small enough for thousands of games without optimisation.
const YARD: &str = "\
#########
#P......#
#.##.##.#
#.......#
#.##.##.#
#G.....G#
#########
";

static GO_ON: AtomicBool = AtomicBool::new(false);

fn maze(text: &str, tuning: &str) -> Level {
    format::read(text.into(), Some(tuning), &Choice::default()).unwrap().source.level.clone()
}

/// A generated maze whose ghosts have 0.9 of the player's speed, and whose fright lasts 45 tiles.
fn generated(seed: u64, speed: f64) -> Level {
    let mut level = generate(Size::new(28, 31), seed, Holds::ALL, Preset::simple()).unwrap();
    level.tuning.player.speed = Speed(speed);
    level.tuning.rules.fright_seconds = 45.0 / speed;
    level.tuning.ghosts.iter_mut().for_each(|ghost| ghost.speed = Speed(0.9 * speed));
    level
}

fn play(level: &Level, skill: Skill, games: u64) -> Stats {
    Batch { skill, seeds: 0..games, limit: None, heat: true }.run(&Board::new(level), &GO_ON).unwrap()
}
