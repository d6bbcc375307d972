//! Pockets: parts of a maze that one blocked tile cuts off from the rest.
//!
//! A depth-first walk finds every such tile (Gabow's path-based method, 2000). It needs one word for each tile, and
//! goes along rows where it can, so that it keeps its pace in a maze that is larger than the cache.

use std::ops::Range;

use crate::level::{Direction, Pos, Size, TileSet, Ways};

const CLOSED: u32 = u32::MAX;
const UNSEEN: u32 = u32::MAX - 1;
/// The order in which the walk tries its ways.
const WAYS: [Direction; 4] = [Direction::Left, Direction::Right, Direction::Up, Direction::Down];

/// How many pockets there are in `area`, which is connected, and their tiles. A pocket inside another is part of it.
///
/// A pocket is under half of the area, and holds a loop. Corridors that only lead to dead ends are reported as those.
pub(super) fn pockets(ways: Ways, size: Size, area: &TileSet) -> (usize, TileSet) {
    let mut tiles = TileSet::new(size);
    let Some(start) = area.nearest(Pos::new(size.width / 2, size.height / 2)) else { return (0, tiles) };
    let mut walk = Walk { ways, size, tiles: area.len(), marks: Vec::new() };
    let mut found = walk.from(start);
    // What a walk finds cut off is the side away from its start, which has to be the smaller one.
    if walk.is_half(found.cut_off + 1) {
        found = walk.from(found.middle);
    }
    if !found.pockets.is_empty() {
        let mut in_pocket = vec![false; walk.tiles];
        found.pockets.iter().for_each(|numbers| in_pocket[numbers.clone()].fill(true));
        area.iter().filter(|&pos| in_pocket[number(walk.mark(pos))]).for_each(|pos| _ = tiles.insert(pos));
    }
    (found.pockets.len(), tiles)
}

/// A depth-first walk, which numbers its tiles as it reaches them. A tile's branch is itself and all that was first
/// reached through it, so a branch is a range of numbers.
struct Walk<'a> {
    ways: Ways<'a>,
    size: Size,
    /// How many can be reached.
    tiles: usize,
    /// For each tile: [`CLOSED`], [`UNSEEN`], or its number above two bits for the way back.
    marks: Vec<u32>,
}

struct Found {
    pockets: Vec<Range<usize>>,
    /// The sizes of the branches that any tile but the start cuts off, added up.
    cut_off: u64,
    /// A tile that no other cuts off from more than half of the maze.
    middle: Pos,
}

fn number(mark: u32) -> usize {
    mark as usize >> 2
}

impl Walk<'_> {
    fn from(&mut self, start: Pos) -> Found {
        self.marks.clear();
        self.marks.extend(self.ways.openness().map(|is_open| if is_open { UNSEEN } else { CLOSED }));
        self.marks[self.size.index(start)] = 0;
        let (mut pos, mut reached, mut last_in_loop) = (start, 1, 0);
        let (mut pockets, mut cut_off, mut middle) = (Vec::<Range<usize>>::new(), 0, None);
        // The marks of the tiles on the way back to the start that no loop has yet been found to get round.
        let mut gates = Vec::new();
        let mut around = self.around(pos);
        loop {
            let here = self.mark(pos);
            if let Some(&way) = WAYS.get(first_unseen(around)) {
                pos = self.size.wrap(pos.step(way));
                self.marks[self.size.index(pos)] = (reached as u32) << 2 | way.opposite() as u32;
                around = self.around(pos);
                let earliest = around.into_iter().fold(here, u32::min);
                if earliest == here {
                    gates.push(here);
                } else {
                    while gates.pop_if(|gate| *gate > earliest).is_some() {}
                    last_in_loop = reached;
                }
                reached += 1;
                continue;
            }

            let branch = number(here)..reached;
            let is_small = !self.is_half(branch.len() as u64);
            middle = middle.or((!is_small).then_some(pos));
            if pos == start {
                return Found { pockets, cut_off, middle: middle.unwrap_or(start) };
            }
            pos = self.size.wrap(pos.step(Direction::from_bits(here)));
            around = self.around(pos);
            if gates.pop_if(|gate| *gate == self.mark(pos)).is_some() {
                cut_off += if pos == start { 0 } else { branch.len() as u64 };
                if is_small && last_in_loop >= branch.start {
                    while pockets.pop_if(|inner| inner.start >= branch.start).is_some() {}
                    pockets.push(branch);
                }
            }
        }
    }

    fn is_half(&self, tiles: u64) -> bool {
        2 * tiles >= self.tiles as u64
    }

    #[inline]
    fn mark(&self, pos: Pos) -> u32 {
        self.marks[self.size.index(pos)]
    }

    /// The marks of the tiles to which each of the [`WAYS`] leads from `pos`.
    #[inline(always)]
    fn around(&self, pos: Pos) -> [u32; 4] {
        if self.size.is_edge(pos) {
            std::hint::cold_path();
            return WAYS.map(|way| self.ways.step(pos, way).map_or(CLOSED, |to| self.mark(to)));
        }
        let (marks, index, row) = (&self.marks, self.size.index(pos), self.size.width as usize);
        [marks[index - 1], marks[index + 1], marks[index - row], marks[index + row]]
    }
}

/// Its place among the four, or more if there is none. Which it is cannot be predicted, so this does not branch.
#[inline(always)]
fn first_unseen(marks: [u32; 4]) -> usize {
    marks.into_iter().rev().fold(0, |bits, mark| bits << 1 | u32::from(mark == UNSEEN)).trailing_zeros() as usize
}
