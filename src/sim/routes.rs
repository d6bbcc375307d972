//! Shortest paths: an eaten ghost's way home, and a hunter's way to the player.

use super::Board;
use crate::level::{Direction, Exits, Level, Pos, Walker};

/// The shortest way to one tile from every other.
///
/// Neighbours' distances differ by one at most, so the distance modulo 3 tells which is nearer. That takes two bits a
/// tile, which matters with a route for each of 256 ghosts.
#[derive(Debug)]
pub(super) struct Route {
    goal: Pos,
    marks: Vec<u8>,
}

const UNREACHED: u8 = 3;

impl Route {
    pub fn new(level: &Level, goal: Pos) -> Self {
        let size = level.grid.size();
        let mut route = Self { goal, marks: vec![u8::MAX; size.area().div_ceil(4)] };
        route.set_mark(size.index(goal), 0);
        level.ways(Walker::Ghost).spread([goal], |from, _, to| {
            let new = route.mark(size.index(to)) == UNREACHED;
            if new {
                route.set_mark(size.index(to), (route.mark(size.index(from)) + 1) % 3);
            }
            new
        });
        route
    }

    pub fn goal(&self) -> Pos {
        self.goal
    }

    /// The first step from `pos`; none at the goal, or where no way leads to it.
    pub fn step(&self, level: &Level, pos: Pos) -> Option<Direction> {
        let (ways, size) = (level.ways(Walker::Ghost), level.grid.size());
        let here = Some(self.mark(size.index(pos))).filter(|&mark| mark != UNREACHED)?;
        let nearer = |to| self.mark(size.index(to)) == (here + 2) % 3;
        Exits::of(|direction| ways.step(pos, direction).is_some_and(nearer)).first()
    }

    fn mark(&self, index: usize) -> u8 {
        self.marks[index / 4] >> (index % 4 * 2) & 3
    }

    fn set_mark(&mut self, index: usize, mark: u8) {
        self.marks[index / 4] ^= (UNREACHED ^ mark) << (index % 4 * 2);
    }
}

/// Distances from the player's tile, searched only as far as the hunters have needed so far.
///
/// It is a cache and no part of a game's state: clones start empty.
#[derive(Debug, Default)]
pub(super) struct Scent {
    distances: Vec<u32>,
    found: Vec<Pos>,
    searched: usize,
}

impl Scent {
    /// Which of `options` at `pos` is the fewest steps from `player`, if any leads there.
    pub fn follow(&mut self, board: &Board, player: Pos, pos: Pos, options: Exits) -> Option<Direction> {
        let size = board.size();
        if self.found.first() != Some(&player) {
            self.distances.resize(size.area(), u32::MAX);
            self.found.drain(..).for_each(|pos| self.distances[size.index(pos)] = u32::MAX);
            self.found.push(player);
            self.distances[size.index(player)] = 0;
            self.searched = 0;
        }
        let tile_of = |direction| size.index(board.beyond(pos, direction));
        loop {
            let (nearest, direction) =
                options.iter().map(|way| (self.distances[tile_of(way)], way)).min_by_key(|pair| pair.0)?;
            // Every tile at the frontier's distance is found already, so ties are settled too.
            let frontier = self.found.get(self.searched).map(|&next| self.distances[size.index(next)]);
            match frontier {
                Some(distance) if distance < nearest => self.search_past(board, distance),
                _ => return (nearest != u32::MAX).then_some(direction),
            }
        }
    }

    /// Finds the tiles one step beyond all those at `distance`.
    fn search_past(&mut self, board: &Board, distance: u32) {
        let size = board.size();
        let ring = self.searched..self.found.len();
        self.searched = ring.end;
        for index in ring {
            let from = self.found[index];
            for to in board.ghost_exits(from).iter().map(|direction| board.beyond(from, direction)) {
                if self.distances[size.index(to)] == u32::MAX {
                    self.distances[size.index(to)] = distance + 1;
                    self.found.push(to);
                }
            }
        }
    }
}

impl Clone for Scent {
    fn clone(&self) -> Self {
        Self::default()
    }
}
