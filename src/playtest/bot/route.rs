//! Shortest ways for the player, searched in memory that is used again.

use crate::level::{Direction, Exits, Pos, Size};
use crate::sim::Board;

/// A breadth-first search.
#[derive(Clone, Debug)]
pub(super) struct Search {
    size: Size,
    seen: Vec<bool>,
    found: Vec<Found>,
}

#[derive(Clone, Copy, Debug)]
struct Found {
    pos: Pos,
    steps: i32,
    /// Where in the list the tile before it is, and the way from there.
    parent: u32,
    way: Direction,
}

/// What a search makes of a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    Barred,
    Open,
    Goal,
}

/// A way to go: each tile with the exit to take there, the last first.
#[derive(Clone, Debug, Default)]
pub(super) struct Route(Vec<(Pos, Direction)>);

impl Search {
    pub fn new(size: Size) -> Self {
        Self { size, seen: vec![false; size.area()], found: Vec::new() }
    }

    /// Looks outward from `start`, which it leaves by `exits`, and says whether it met a goal. `judge` gets each tile
    /// with the number of steps to it.
    #[inline]
    pub fn run(&mut self, board: &Board, start: Pos, exits: Exits, mut judge: impl FnMut(Pos, i32) -> Verdict) -> bool {
        self.found.drain(..).for_each(|found| self.seen[self.size.index(found.pos)] = false);
        self.found.push(Found { pos: start, steps: 0, parent: 0, way: Direction::Up });
        self.seen[self.size.index(start)] = true;
        let mut parent = 0;
        while let Some(&from) = self.found.get(parent as usize) {
            let exits = if parent == 0 { exits } else { board.player_exits(from.pos).ahead(from.way) };
            for way in exits.iter() {
                let (pos, steps) = (board.beyond(from.pos, way), from.steps + 1);
                let seen = &mut self.seen[self.size.index(pos)];
                let verdict = if *seen { Verdict::Barred } else { judge(pos, steps) };
                if verdict != Verdict::Barred {
                    *seen = true;
                    self.found.push(Found { pos, steps, parent, way });
                }
                if verdict == Verdict::Goal {
                    return true;
                }
            }
            parent += 1;
        }
        false
    }

    /// How many tiles the last search entered.
    pub fn room(&self) -> usize {
        self.found.len() - 1
    }

    /// Sets `route` to the way to the last tile entered: the goal, or else the farthest.
    pub fn trace(&self, route: &mut Route) {
        route.clear();
        let mut at = self.found[self.room()];
        while at.steps > 0 {
            let before = self.found[at.parent as usize];
            route.0.push((before.pos, at.way));
            at = before;
        }
    }
}

impl Route {
    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Takes the next step, if it is from `here`.
    #[inline]
    pub fn take(&mut self, here: Pos) -> Option<Direction> {
        self.0.pop_if(|(pos, _)| *pos == here).map(|(_, way)| way)
    }
}
