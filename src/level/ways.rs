//! Who can walk where. The game, the checks and the exports all ask here, so they cannot disagree.

use std::collections::VecDeque;

use super::{Direction, Exits, Flood, Grid, Pos, Tile, TileSet};

/// One who walks a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Walker {
    /// Stopped by walls and doors.
    Player,
    /// Stopped by walls only.
    Ghost,
}

impl Walker {
    /// Whether this walker may stand on `tile`.
    #[inline]
    pub fn enters(self, tile: Tile) -> bool {
        (tile != Tile::Wall) & ((tile != Tile::Door) | (self == Self::Ghost))
    }
}

/// The moves that are open to one walker in one maze.
#[derive(Clone, Copy)]
pub struct Ways<'a> {
    grid: &'a Grid,
    wrap: bool,
    walker: Walker,
}

impl<'a> Ways<'a> {
    /// With `wrap`, an open tile on the edge with an open tile opposite is a tunnel.
    pub fn new(grid: &'a Grid, wrap: bool, walker: Walker) -> Self {
        Self { grid, wrap, walker }
    }

    /// Whether the walker may stand on `pos`.
    #[inline]
    pub fn is_open(self, pos: Pos) -> bool {
        self.grid.get(pos).is_some_and(|tile| self.walker.enters(tile))
    }

    /// For each tile in reading order, whether the walker may stand on it.
    pub(crate) fn openness(self) -> impl Iterator<Item = bool> + 'a {
        self.grid.tiles().iter().map(move |&tile| self.walker.enters(tile))
    }

    /// Every place on which the walker may stand.
    pub(crate) fn open_tiles(self) -> TileSet {
        TileSet::of(self.grid, |tile| self.walker.enters(tile))
    }

    /// Where a step from `pos` leads, if that way is open.
    #[inline(always)]
    pub fn step(self, pos: Pos, direction: Direction) -> Option<Pos> {
        let next = pos.step(direction);
        let next = if self.wrap { self.grid.size().wrap(next) } else { next };
        // In a maze one tile across, a tile is opposite itself, which makes no tunnel.
        (next != pos && self.is_open(next)).then_some(next)
    }

    /// The tiles one step from `pos`.
    #[inline]
    pub fn neighbours(self, pos: Pos) -> impl Iterator<Item = Pos> + 'a {
        Direction::ALL.into_iter().filter_map(move |direction| self.step(pos, direction))
    }

    /// The ways out of `pos`.
    #[inline]
    pub fn exits(self, pos: Pos) -> Exits {
        Exits::of(|direction| self.step(pos, direction).is_some())
    }

    /// The [exits](Self::exits) of every tile, in reading order.
    pub fn exit_table(self) -> Vec<Exits> {
        let (size, open) = (self.grid.size(), |tile| self.walker.enters(tile));
        let mut table = vec![Exits::default(); size.area()];
        // Inner tiles cannot wrap, so whole rows of them are worked out at once.
        for y in 1..size.height - 1 {
            let sideways = self.grid.row(y).iter().zip(self.grid.row(y).iter().skip(2));
            let upright = self.grid.row(y - 1)[1..].iter().zip(&self.grid.row(y + 1)[1..]);
            let slots = table[size.index(Pos::new(1, y))..].iter_mut();
            for ((slot, (&left, &right)), (&up, &down)) in slots.zip(sideways).zip(upright) {
                *slot = Exits::from_flags([open(up), open(left), open(down), open(right)]);
            }
        }
        for pos in size.edge() {
            table[size.index(pos)] = self.exits(pos);
        }
        table
    }

    /// The open tiles from which a step leads through a tunnel, each with that step.
    pub fn tunnel_mouths(self) -> impl Iterator<Item = (Pos, Direction)> + 'a {
        let size = self.grid.size();
        let open = size.edge().filter(move |&pos| self.is_open(pos));
        let steps = open.flat_map(move |pos| self.exits(pos).iter().map(move |direction| (pos, direction)));
        steps.filter(move |&(pos, direction)| !size.contains(pos.step(direction)))
    }

    /// Walks outward from `starts`, nearest tiles first. `enter` gets each open step as (from, direction, to), and says
    /// whether to go on from there; it must refuse a tile that it has had before.
    pub fn spread(self, starts: impl IntoIterator<Item = Pos>, mut enter: impl FnMut(Pos, Direction, Pos) -> bool) {
        let mut queue: VecDeque<Pos> = starts.into_iter().collect();
        while let Some(from) = queue.pop_front() {
            for direction in Direction::ALL {
                if let Some(to) = self.step(from, direction)
                    && enter(from, direction, to)
                {
                    queue.push_back(to);
                }
            }
        }
    }

    /// The tiles that can be reached from `start`.
    pub fn reach(self, start: Pos) -> TileSet {
        let mut reached = TileSet::new(self.grid.size());
        self.flood(start, &mut reached);
        reached
    }

    /// Adds to `seen` the tiles that can be reached from `start` without crossing it, and counts them.
    pub fn flood(self, start: Pos, seen: &mut TileSet) -> usize {
        if !self.is_open(start) || seen.contains(start) {
            return 0;
        }
        Flood::new(&self.open_tiles().without(seen), self.wrap).take(start, seen)
    }

    /// The largest connected area that has pellets or, if none has, the largest of all.
    pub fn largest_area(self) -> TileSet {
        let open = self.open_tiles();
        let (mut flood, mut seen) = (Flood::new(&open, self.wrap), TileSet::new(self.grid.size()));
        let mut largest = |starts: TileSet| {
            let area = |pos| (!seen.contains(pos)).then(|| (flood.take(pos, &mut seen), pos));
            starts.iter().filter_map(area).max_by_key(|&(count, _)| count)
        };
        let best = largest(TileSet::of(self.grid, Tile::is_edible)).or_else(|| largest(open));
        best.map_or_else(|| TileSet::new(self.grid.size()), |(_, pos)| self.reach(pos))
    }
}
