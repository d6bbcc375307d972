//! The levels that are built into the program, from `levels/`.

use super::{Choice, read};
use crate::level::Level;

/// A level that is built into the program.
#[derive(Debug)]
pub struct Bundled {
    /// What users call it.
    pub name: &'static str,
    /// What it is like or for, in a few words.
    pub about: &'static str,
    /// What it is there for.
    pub role: Role,
    /// The text of its maze file.
    pub maze: &'static str,
    /// The text of its tuning file.
    pub tuning: &'static str,
}

/// What a bundled level is there for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// It has this place in the [progression](Bundled::progression), from 1.
    Stage(u8),
    /// To learn on.
    Tutorial,
    /// It shows this.
    Example(&'static str),
}

macro_rules! bundled {
    ($name:literal, $file:literal, $role:expr, $about:literal) => {
        Bundled {
            name: $name,
            about: $about,
            role: $role,
            maze: include_str!(concat!("../../levels/", $file)),
            tuning: include_str!(concat!("../../levels/", $file, ".toml")),
        }
    };
}

/// Every built-in level. The editor opens on the first.
pub const BUNDLED: &[Bundled] = &[
    bundled!("Lantern", "lantern.txt", Role::Stage(2), "Four ghosts, each with its own mind"),
    bundled!("Citadel", "citadel.txt", Role::Stage(3), "As large and as tangled as the arcade's mazes"),
    bundled!("Garden", "garden.txt", Role::Stage(1), "Small, with slow ghosts"),
    bundled!("Harbour", "harbour.txt", Role::Stage(4), "Short piers, and ghosts that work together"),
    bundled!("Switchyard", "switchyard.txt", Role::Stage(5), "A large yard, and a ghost that knows the shortest way"),
    bundled!("Furnace", "furnace.txt", Role::Stage(6), "Two hunters, and hardly any fright"),
    bundled!(
        "First steps",
        "first-steps.txt",
        Role::Tutorial,
        "One slow ghost: room to learn the keys, and to paint while you play"
    ),
    bundled!("Orchard", "orchard.txt", Role::Example("snake"), "Snake, with gates that lead to the other side"),
    bundled!(
        "Crossing",
        "crossing.txt",
        Role::Example("crossed paths"),
        "Walk at a ghost to see a catch that a same-tile test would miss"
    ),
];

impl Bundled {
    /// The levels that are meant to be played in turn, from the easiest to the hardest.
    pub fn progression() -> Vec<&'static Self> {
        let mut stages: Vec<_> = BUNDLED.iter().filter(|bundled| matches!(bundled.role, Role::Stage(_))).collect();
        stages.sort_by_key(|bundled| bundled.role);
        stages
    }

    /// The level.
    pub fn level(&self) -> Level {
        let reading = read(self.maze.into(), Some(self.tuning), &Choice::default());
        reading.expect("the tests read every bundled level").level
    }
}
