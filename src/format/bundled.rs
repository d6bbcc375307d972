//! The levels that are built into the program, from `levels/`.

use super::{Choice, read};
use crate::level::Level;

/// A level that is built into the program.
#[derive(Debug)]
pub struct Bundled {
    /// What users call it.
    pub name: &'static str,
    /// The text of its maze file.
    pub maze: &'static str,
    /// The text of its tuning file.
    pub tuning: &'static str,
}

macro_rules! bundled {
    ($name:literal, $file:literal) => {
        Bundled {
            name: $name,
            maze: include_str!(concat!("../../levels/", $file)),
            tuning: include_str!(concat!("../../levels/", $file, ".toml")),
        }
    };
}

/// Every built-in level. The editor opens on the first.
pub const BUNDLED: &[Bundled] =
    &[bundled!("Lantern", "lantern.txt"), bundled!("Citadel", "citadel.txt"), bundled!("Garden", "garden.txt")];

impl Bundled {
    /// The level.
    pub fn level(&self) -> Level {
        let reading = read(self.maze.into(), Some(self.tuning), &Choice::default());
        reading.expect("the tests read every bundled level").level
    }
}
