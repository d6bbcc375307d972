//! Putting one level's maze in place of another's.

use super::tuning::match_up;
use super::{Meaning, Refusal, Source, fit};
use crate::level::{Ghost, Level, Pos, Tile};

/// The level of `into` with the tiles and starts of `maze`, [fitted](fit) to its game, and a line for each thing that had
/// to change. Speeds, names and rules stay; so do starts that neither maze gives.
pub fn transplant(maze: &Level, into: &Source) -> Result<(Level, Vec<String>), Refusal> {
    let (old, target) = (&into.level, &into.target);
    let mut level = Level { grid: maze.grid.clone(), tuning: old.tuning.clone() };
    if maze.tuning.player.start.is_some() || target.spells(Meaning::Player) {
        level.tuning.player.start = maze.tuning.player.start;
    }
    if !maze.tuning.ghosts.is_empty() || target.spells(Meaning::Ghost) {
        let starts: Vec<Pos> = maze.tuning.ghosts.iter().map(|ghost| ghost.start).collect();
        level.tuning.ghosts.clear();
        for (ghost, start) in match_up(&old.tuning.ghosts, |ghost| Some(ghost.start), &starts) {
            match ghost {
                Some(ghost) => level.tuning.ghosts.push(Ghost { start, ..ghost.clone() }),
                None => level.tuning.add_ghost(start),
            }
        }
    }
    level.settle_starts();
    // A start's mark hides its tile, which only the tuning knows.
    for (actor, start) in old.tuning.starts() {
        if level.tuning.actor_at(start) == Some(actor) && level.grid.get(start) == Some(Tile::Floor) {
            level.grid.set(start, old.grid[start]);
        }
    }
    // The same maze stays as it is, even if its game would object to it.
    if level == *old { Ok((old.clone(), Vec::new())) } else { fit(&level, target) }
}
