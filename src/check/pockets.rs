//! Pockets: parts of a maze that one blocked tile cuts off from the rest.
//!
//! One depth-first walk finds every such tile (Hopcroft and Tarjan, 1973). It begins in the middle of the maze, so that
//! what it finds cut off is the smaller side wherever the player starts.

use crate::level::{Direction, Exits, Pos, Size, TileSet, Ways};

/// How many pockets there are in `area`, which is connected, and their tiles. A pocket inside another is part of it.
///
/// A pocket is under half of the area, and holds a loop. Corridors that only lead to dead ends are reported as those.
pub(super) fn pockets(ways: Ways, size: Size, area: &TileSet) -> (usize, TileSet) {
    let (mut count, mut tiles) = (0, TileSet::new(size));
    let Some(first) = area.iter().next() else { return (count, tiles) };
    let mut walk = Walk::new(ways, size, area.len());
    walk.walk_from(first);
    walk.walk_from(walk.middle());
    let (mut next, mut in_pocket) = (1, vec![false; walk.visits.len()]);
    while let Some(visit) = walk.visits.get(next) {
        if !visit.is_cut_off || walk.holds_half(visit) {
            next += 1;
            continue;
        }
        let pocket = next..next + visit.span as usize;
        next = pocket.end;
        if walk.visits[pocket.clone()].iter().any(|visit| visit.closes_loop) {
            count += 1;
            in_pocket[pocket].fill(true);
        }
    }
    if count > 0 {
        area.iter()
            .filter(|&pos| in_pocket[walk.numbers[size.index(pos)] as usize])
            .for_each(|pos| _ = tiles.insert(pos));
    }
    (count, tiles)
}

/// One tile of a walk. Its branch is itself and all that was first reached through it: the visits that follow it.
///
/// There may be millions, and they are most of the checks' memory, so one field does for two.
struct Visit {
    /// While its branch is walked: the earliest visit that is one step from it. Afterwards: the branch's length.
    span: u32,
    came_by: Direction,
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
        let visit = |tile: usize, number, came_by| Visit {
            span: number,
            came_by,
            untried: exits[tile],
            closes_loop: false,
            is_cut_off: false,
        };
        numbers.fill(UNSEEN);
        numbers[size.index(start)] = 0;
        visits.clear();
        visits.push(visit(size.index(start), 0, Direction::Up));
        let (mut path, mut pos) = (vec![0], start);
        while let Some((&number, behind)) = path.split_last() {
            let (parent, count) = (behind.last().copied(), visits.len() as u32);
            let here = &mut visits[number as usize];
            let Some(direction) = here.untried.first() else {
                let earliest = std::mem::replace(&mut here.span, count - number);
                if let Some(parent) = parent {
                    here.is_cut_off = earliest >= parent;
                    pos = size.wrap(pos.step(here.came_by.opposite()));
                    let parent = &mut visits[parent as usize];
                    parent.span = parent.span.min(earliest);
                }
                path.pop();
                continue;
            };
            here.untried = here.untried.without(direction);
            let to = size.wrap(pos.step(direction));
            match numbers[size.index(to)] {
                UNSEEN => {
                    numbers[size.index(to)] = count;
                    visits.push(visit(size.index(to), count, direction));
                    pos = to;
                    path.push(count);
                }
                seen => {
                    here.span = here.span.min(seen);
                    here.closes_loop |= seen < number && Some(seen) != parent;
                }
            }
        }
    }

    fn holds_half(&self, visit: &Visit) -> bool {
        visit.span as usize * 2 >= self.visits.len()
    }

    /// A tile that no other cuts off from more than half of the maze.
    fn middle(&self) -> Pos {
        let middle = self.visits.iter().rposition(|visit| self.holds_half(visit)).unwrap_or(0) as u32;
        self.size.pos(self.numbers.iter().position(|&number| number == middle).unwrap_or(0))
    }
}
