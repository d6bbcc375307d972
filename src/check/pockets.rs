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
    let middle = Walk::new(ways, size, first).middle();
    let walk = Walk::new(ways, size, middle);
    let mut next = 1;
    while let Some(visit) = walk.visits.get(next) {
        if !visit.is_cut_off || walk.holds_half(visit) {
            next += 1;
            continue;
        }
        let pocket = &walk.visits[next..][..visit.branch_len as usize];
        if pocket.iter().any(|visit| visit.closes_loop) {
            count += 1;
            pocket.iter().for_each(|visit| _ = tiles.insert(visit.pos));
        }
        next += pocket.len();
    }
    (count, tiles)
}

/// One tile of a walk. Its branch is itself and all that was first reached through it: the visits that follow it.
struct Visit {
    pos: Pos,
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
    visits: Vec<Visit>,
}

impl Walk {
    fn new(ways: Ways, size: Size, start: Pos) -> Self {
        const UNSEEN: u32 = u32::MAX;
        let visit = |pos, number| {
            let untried = ways.exits(pos);
            Visit { pos, branch_len: 1, earliest: number, untried, closes_loop: false, is_cut_off: false }
        };
        let mut numbers = vec![UNSEEN; size.area()];
        numbers[size.index(start)] = 0;
        let (mut visits, mut path) = (vec![visit(start, 0)], vec![0]);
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
                }
                path.pop();
                continue;
            };
            here.untried = here.untried.without(direction);
            let Some(to) = ways.step(here.pos, direction) else { continue };
            match numbers[size.index(to)] {
                UNSEEN => {
                    numbers[size.index(to)] = count;
                    visits.push(visit(to, count));
                    path.push(count);
                }
                seen => {
                    here.earliest = here.earliest.min(seen);
                    here.closes_loop |= seen < number && Some(seen) != parent;
                }
            }
        }
        Self { visits }
    }

    fn holds_half(&self, visit: &Visit) -> bool {
        visit.branch_len as usize * 2 >= self.visits.len()
    }

    /// A tile that no other cuts off from more than half of the maze.
    fn middle(&self) -> Pos {
        self.visits.iter().rfind(|visit| self.holds_half(visit)).unwrap_or(&self.visits[0]).pos
    }
}
