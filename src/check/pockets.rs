//! Pockets: parts of a maze that one blocked tile cuts off from the rest.
//!
//! One depth-first walk finds every such tile (Hopcroft and Tarjan, 1973). It begins in the middle of the maze, so that
//! what it finds cut off is the smaller side wherever the player starts.

use crate::level::{Exits, Pos, Size, TileSet, Ways};

/// How many pockets there are in `area`, which is connected, and their tiles. A pocket inside another is part of it.
///
/// A pocket is under half of the area, and holds a loop. Corridors that only lead to dead ends are reported as those.
pub(super) fn pockets(ways: Ways, size: Size, area: &TileSet) -> (usize, TileSet) {
    let (mut count, mut tiles) = (0, TileSet::new(size));
    let Some(first) = area.iter().next() else { return (count, tiles) };
    let mut walk = Walk::new(ways, size, area.len());
    walk.walk_from(first);
    walk.walk_from(walk.middle());
    let mut next = 1;
    while let Some(visit) = walk.visits.get(next) {
        if !visit.is_cut_off || walk.holds_half(visit) {
            next += 1;
            continue;
        }
        let pocket = &walk.visits[next..][..visit.branch_len as usize];
        if pocket.iter().any(|visit| visit.closes_loop) {
            count += 1;
            pocket.iter().for_each(|visit| _ = tiles.insert(size.pos(visit.tile as usize)));
        }
        next += pocket.len();
    }
    (count, tiles)
}

/// One tile of a walk. Its branch is itself and all that was first reached through it: the visits that follow it.
struct Visit {
    /// Its number in reading order.
    tile: u32,
    branch_len: u32,
    /// The earliest visit that is one step from its branch.
    earliest: u32,
    untried: Exits,
    /// It is next to an earlier tile other than the one that it was reached from.
    closes_loop: bool,
    /// The tile that it was reached from is the only way into its branch.
    is_cut_off: bool,
}

/// A depth-first walk, with its tiles in the order in which they were reached.
struct Walk {
    size: Size,
    exits: Vec<Exits>,
    visits: Vec<Visit>,
    /// For each tile, the number of its visit.
    numbers: Vec<u32>,
}

impl Walk {
    /// Room for walks over so many tiles.
    fn new(ways: Ways, size: Size, tiles: usize) -> Self {
        Self { size, exits: ways.exit_table(), visits: Vec::with_capacity(tiles), numbers: vec![0; size.area()] }
    }

    /// Walks afresh from `start`.
    fn walk_from(&mut self, start: Pos) {
        const UNSEEN: u32 = u32::MAX;
        let Self { size, exits, visits, numbers } = self;
        let visit = |tile: usize, number| Visit {
            tile: tile as u32,
            branch_len: 1,
            earliest: number,
            untried: exits[tile],
            closes_loop: false,
            is_cut_off: false,
        };
        numbers.fill(UNSEEN);
        numbers[size.index(start)] = 0;
        visits.clear();
        visits.push(visit(size.index(start), 0));
        let (mut path, mut pos) = (vec![0], start);
        while let Some((&number, behind)) = path.split_last() {
            let (parent, count) = (behind.last().copied(), visits.len() as u32);
            let here = &mut visits[number as usize];
            let Some(direction) = here.untried.first() else {
                here.branch_len = count - number;
                if let Some(parent) = parent {
                    let earliest = here.earliest;
                    here.is_cut_off = earliest >= parent;
                    let parent = &mut visits[parent as usize];
                    parent.earliest = parent.earliest.min(earliest);
                    pos = size.pos(parent.tile as usize);
                }
                path.pop();
                continue;
            };
            here.untried = here.untried.without(direction);
            let to = size.wrap(pos.step(direction));
            match numbers[size.index(to)] {
                UNSEEN => {
                    numbers[size.index(to)] = count;
                    visits.push(visit(size.index(to), count));
                    pos = to;
                    path.push(count);
                }
                seen => {
                    here.earliest = here.earliest.min(seen);
                    here.closes_loop |= seen < number && Some(seen) != parent;
                }
            }
        }
    }

    fn holds_half(&self, visit: &Visit) -> bool {
        visit.branch_len as usize * 2 >= self.visits.len()
    }

    /// A tile that no other cuts off from more than half of the maze.
    fn middle(&self) -> Pos {
        let middle = self.visits.iter().rfind(|visit| self.holds_half(visit)).unwrap_or(&self.visits[0]);
        self.size.pos(middle.tile as usize)
    }
}
