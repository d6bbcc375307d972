//! Finding connected areas, 64 tiles at a time.

use std::collections::VecDeque;

use super::{Pos, Size, TileSet};

/// Some places, from which one connected area after another can be taken.
///
/// Each row is cut into strips of 64 tiles, a bit for each.
pub(crate) struct Flood {
    size: Size,
    wrap: bool,
    strips_per_row: usize,
    untaken: Vec<u64>,
    /// For each strip in the queue, the tiles at which the flood has entered it.
    inlets: Vec<u64>,
    queue: VecDeque<(usize, i32)>,
}

impl Flood {
    /// With `wrap`, opposite edges are joined.
    pub fn new(places: &TileSet, wrap: bool) -> Self {
        let size = places.size();
        let row = |y| (0..size.width).step_by(64).map(move |x| places.strip(Pos::new(x, y)));
        let untaken: Vec<u64> = (0..size.height).flat_map(row).collect();
        let (strips_per_row, inlets) = ((size.width as usize).div_ceil(64), vec![0; untaken.len()]);
        Self { size, wrap, strips_per_row, untaken, inlets, queue: VecDeque::new() }
    }

    /// Takes the area that holds `start`, if one is left there, adds it to `taken`, and counts its tiles.
    pub fn take(&mut self, start: Pos, taken: &mut TileSet) -> usize {
        let mut count = 0;
        if self.size.contains(start) {
            self.enter_at(start);
        }
        while let Some((column, y)) = self.queue.pop_front() {
            let strip = y as usize * self.strips_per_row + column;
            let flooded = runs_through(std::mem::take(&mut self.inlets[strip]), self.untaken[strip]);
            let left = column as i32 * 64;
            let right = (left + 63).min(self.size.width - 1);
            self.untaken[strip] &= !flooded;
            taken.add_strip(Pos::new(left, y), flooded);
            count += flooded.count_ones() as usize;
            for beside in [y - 1, y + 1] {
                self.across(Pos::new(left, beside)).into_iter().for_each(|pos| self.enter(column, pos.y, flooded));
            }
            for (end, beyond) in [(left, left - 1), (right, right + 1)] {
                if flooded >> (end - left) & 1 == 1 {
                    self.across(Pos::new(beyond, y)).into_iter().for_each(|pos| self.enter_at(pos));
                }
            }
        }
        count
    }

    /// The place inside that `pos` stands for, if any.
    fn across(&self, pos: Pos) -> Option<Pos> {
        (self.wrap || self.size.contains(pos)).then(|| self.size.wrap(pos))
    }

    fn enter_at(&mut self, pos: Pos) {
        self.enter(pos.x as usize / 64, pos.y, 1 << (pos.x % 64));
    }

    #[inline]
    fn enter(&mut self, column: usize, y: i32, tiles: u64) {
        let strip = y as usize * self.strips_per_row + column;
        let new = tiles & self.untaken[strip];
        if new != 0 && self.inlets[strip] == 0 {
            self.queue.push_back((column, y));
        }
        self.inlets[strip] |= new;
    }
}

/// The runs of bits in `open` that hold any of `inlets`, found in strides that double.
fn runs_through(inlets: u64, open: u64) -> u64 {
    let (mut flooded, mut leftward, mut rightward) = (inlets, open, open);
    for stride in [1, 2, 4, 8, 16, 32] {
        flooded |= (flooded >> stride & leftward) | (flooded << stride & rightward);
        leftward &= leftward >> stride;
        rightward &= rightward << stride;
    }
    flooded
}
