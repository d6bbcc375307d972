//! The corridors of a generated maze.
//!
//! Lines about three tiles apart cut the maze into cells, and the cells are grouped into small pieces. Each piece becomes
//! a block of wall, and the lines between different pieces become corridors. The borders of such a map always join up,
//! never end blindly and never run side by side, so the maze is sound by construction and nothing is retried.

use crate::edit::Region;
use crate::level::{Direction, Grid, Pos, Random, Size, Tile};

/// The piece that surrounds the maze. A cell that joins it makes a notch in the outer corridor.
const OUTSIDE: u32 = 0;
/// The most cells in a piece. With seven, one could enclose another, and cut its corridor off.
const LARGEST: usize = 5;
/// The same for a piece on the axis, where the mirror image doubles it.
const LARGEST_ON_AXIS: usize = 3;

/// The left half of a maze's cells. The last column lies on the axis.
pub struct Lattice {
    size: Size,
    pub cells: Size,
    xs: Vec<i32>,
    ys: Vec<i32>,
    /// Column by column, which is how pieces grow.
    piece_of: Vec<Option<u32>>,
    /// For each piece, how many more cells it may take.
    room: Vec<usize>,
}

/// Lines from 1 to `1 + span`, as near to three apart as they can be, and never side by side.
fn lines(span: i32, random: &mut Random) -> Vec<i32> {
    let (mut lines, mut left) = (vec![1], span);
    for remaining in (1..=(span + 1) / 3).rev() {
        let gap = left / remaining + i32::from((random.below(remaining as u32) as i32) < left % remaining);
        left -= gap;
        lines.push(1 + span - left);
    }
    lines
}

impl Lattice {
    /// A lattice for a maze of at least 5 x 5 tiles, with no cell in a piece yet.
    pub fn new(size: Size, random: &mut Random) -> Self {
        let span = size.width - 3;
        let middle = if span % 2 == 1 {
            3
        } else if span >= 16 {
            4
        } else {
            2
        };
        let half = Some((span - middle) / 2).filter(|&half| half > 1).unwrap_or(0);
        let (mut xs, ys) = (lines(half, random), lines(size.height - 3, random));
        xs.push(size.width - 2 - half);
        let cells = Size::new(xs.len() as i32 - 1, ys.len() as i32 - 1);
        Self { size, cells, xs, ys, piece_of: vec![None; cells.area()], room: vec![0] }
    }

    /// The tile at the top left corner of a cell, or of where one would be past the last.
    pub fn corner(&self, cell: Pos) -> Pos {
        Pos::new(self.xs[cell.x as usize], self.ys[cell.y as usize])
    }

    fn index(&self, cell: Pos) -> usize {
        (cell.x * self.cells.height + cell.y) as usize
    }

    fn piece(&self, cell: Pos) -> Option<u32> {
        if self.cells.contains(cell) { self.piece_of[self.index(cell)] } else { Some(OUTSIDE) }
    }

    fn is_on_axis(&self, cell: Pos) -> bool {
        cell.x == self.cells.width - 1
    }

    fn assign(&mut self, cell: Pos, piece: u32) {
        let index = self.index(cell);
        self.piece_of[index] = Some(piece);
        self.room[piece as usize] = self.room[piece as usize].saturating_sub(1);
    }

    fn new_piece(&mut self, room: usize) -> u32 {
        self.room.push(room);
        self.room.len() as u32 - 1
    }

    /// Makes these cells one piece, which nothing else joins.
    pub fn reserve(&mut self, cells: Region) {
        let piece = self.new_piece(0);
        cells.positions().for_each(|cell| self.assign(cell, piece));
    }

    /// Has the outer corridor go round these cells.
    pub fn notch(&mut self, cells: Region) {
        cells.positions().for_each(|cell| self.assign(cell, OUTSIDE));
    }

    /// Groups every other cell into a piece, from the axis outward.
    pub fn group(&mut self, random: &mut Random) {
        for x in (0..self.cells.width).rev() {
            let first = random.below(self.cells.height as u32) as i32;
            for cell in (first..self.cells.height).chain(0..first).map(|y| Pos::new(x, y)) {
                if self.piece(cell).is_none() {
                    self.grow(cell, random);
                }
            }
        }
    }

    fn grow(&mut self, seed: Pos, random: &mut Random) {
        let on_axis = self.is_on_axis(seed);
        let wanted =
            if on_axis { 2 + usize::from(random.chance(0.7)) } else { [2, 3, 3, 4, 4, 4][random.below(6) as usize] };
        let piece = self.new_piece(if on_axis { LARGEST_ON_AXIS } else { LARGEST });
        let mut cells = vec![seed];
        self.assign(seed, piece);
        while cells.len() < wanted {
            // Bars, Ls and Ts look like an arcade maze; a square of four would be a lump.
            let is_tip = |cell: Pos| {
                Direction::ALL.into_iter().filter(|&way| self.piece(cell.step(way)) == Some(piece)).count() == 1
            };
            let around = cells.iter().flat_map(|cell| Direction::ALL.map(|way| cell.step(way)));
            let free: Vec<Pos> = around
                .filter(|&cell| self.piece(cell).is_none() && is_tip(cell) && !self.doubles(cell, piece))
                .collect();
            let Some(&next) = free.get(random.below(free.len() as u32) as usize) else { break };
            self.assign(next, piece);
            cells.push(next);
        }
        // A cell that was left alone joins a neighbour with room, except where it can stand as a block on the edge.
        if cells.len() == 1 && !on_axis && (!self.cells.is_edge(seed) || random.chance(0.5)) {
            let neighbours = Direction::ALL.into_iter().filter_map(|way| self.piece(seed.step(way)));
            if let Some(host) =
                neighbours.filter(|&other| self.room[other as usize] > 0).max_by_key(|&other| self.room[other as usize])
            {
                self.assign(seed, host);
            }
        }
    }

    /// Whether `cell` would complete a square of four in `piece`.
    fn doubles(&self, cell: Pos, piece: u32) -> bool {
        let is_own = |x, y| self.piece(cell + Pos::new(x, y)) == Some(piece);
        [(-1, -1), (-1, 1), (1, -1), (1, 1)].into_iter().any(|(x, y)| is_own(x, 0) && is_own(0, y) && is_own(x, y))
    }

    /// The whole maze: wall, with a corridor of pellets between every two pieces.
    pub fn corridors(&self) -> Grid {
        let mut tiles = vec![Tile::Wall; self.size.area()];
        for cell in Size::new(self.cells.width, self.cells.height + 1).positions() {
            for (beyond, along) in [(Direction::Up, Direction::Right), (Direction::Left, Direction::Down)] {
                if self.piece(cell) != self.piece(cell.step(beyond)) {
                    let [from, to] = [cell, cell.step(along)].map(|corner| self.size.index(self.corner(corner)));
                    let stride = self.size.index(along.offset());
                    tiles[from..=to].iter_mut().step_by(stride).for_each(|tile| *tile = Tile::Pellet);
                }
            }
        }
        for row in tiles.chunks_mut(self.size.width as usize) {
            let (left, right) = row.split_at_mut(row.len() / 2);
            right.iter_mut().rev().zip(left).for_each(|(image, tile)| *image = *tile);
        }
        Grid::new(self.size, tiles)
    }
}
