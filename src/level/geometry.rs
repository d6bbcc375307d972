//! Places and directions on a grid.

use std::fmt;
use std::ops::{Add, Mul, Sub};

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};

use super::MAX_SIDE;

/// A tile's place, from the top left and from 0, or the offset between two places.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "[i32; 2]", into = "[i32; 2]")]
// As one aligned word it is stored in one piece, and a load that follows need not wait for two halves.
#[repr(C, align(8))]
pub struct Pos {
    /// The column.
    pub x: i32,
    /// The row.
    pub y: i32,
}

impl Pos {
    /// Outside every maze.
    pub(crate) const NOWHERE: Self = Self::new(-1, -1);

    /// The place in column `x` and row `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// `x` and `y` as the low and the high half of one word. Words compare without a branch on the first half.
    #[inline(always)]
    pub(crate) const fn word(self) -> u64 {
        self.x as u32 as u64 | (self.y as u32 as u64) << 32
    }

    /// The next place in `direction`, which may lie outside any maze.
    #[inline]
    pub fn step(self, direction: Direction) -> Self {
        self + direction.offset()
    }

    /// As [`step`](Self::step) in one addition, where that leads to no column left of 0.
    #[inline(always)]
    pub(crate) fn step_inside(self, direction: Direction) -> Self {
        const STEPS: [i64; 4] = [-1 << 32, -1, 1 << 32, 1];
        let word = self.word().wrapping_add_signed(STEPS[direction as usize]);
        Self::new(word as i32, (word >> 32) as i32)
    }

    /// The square of the straight-line distance.
    #[inline]
    pub fn distance_squared(self, other: Self) -> i32 {
        (self.x - other.x).pow(2) + (self.y - other.y).pow(2)
    }
}

impl Add for Pos {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Pos {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<i32> for Pos {
    type Output = Self;
    fn mul(self, factor: i32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl From<[i32; 2]> for Pos {
    fn from([x, y]: [i32; 2]) -> Self {
        Self { x, y }
    }
}

impl From<Pos> for [i32; 2] {
    fn from(pos: Pos) -> Self {
        [pos.x, pos.y]
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}, {}]", self.x, self.y)
    }
}

/// A maze's width and height in tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    /// The number of columns.
    pub width: i32,
    /// The number of rows.
    pub height: i32,
}

impl Size {
    /// `width` columns by `height` rows.
    pub const fn new(width: i32, height: i32) -> Self {
        Self { width, height }
    }

    /// Whether a maze may have this size.
    pub fn is_allowed(self) -> bool {
        (1..=MAX_SIDE).contains(&self.width) && (1..=MAX_SIDE).contains(&self.height)
    }

    /// The number of tiles.
    pub fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    /// Whether `pos` is inside.
    #[inline]
    pub fn contains(self, pos: Pos) -> bool {
        (pos.x as u32) < self.width as u32 && (pos.y as u32) < self.height as u32
    }

    /// Whether `pos` is in an outermost row or column.
    pub fn is_edge(self, pos: Pos) -> bool {
        pos.x == 0 || pos.y == 0 || pos.x == self.width - 1 || pos.y == self.height - 1
    }

    /// The number of `pos` in reading order.
    #[inline]
    pub fn index(self, pos: Pos) -> usize {
        (pos.y * self.width + pos.x) as u32 as usize
    }

    /// The place with this number in reading order.
    #[inline]
    pub fn pos(self, index: usize) -> Pos {
        Pos::new(index as i32 % self.width, index as i32 / self.width)
    }

    /// `pos`, brought inside as if opposite edges were joined.
    #[inline(always)]
    pub fn wrap(self, pos: Pos) -> Pos {
        if self.contains(pos) {
            return pos;
        }
        std::hint::cold_path();
        Pos::new(pos.x.rem_euclid(self.width), pos.y.rem_euclid(self.height))
    }

    /// The steps between two places inside, walls aside, as if opposite edges were joined.
    #[inline(always)]
    pub fn steps_round(self, a: Pos, b: Pos) -> i32 {
        let (across, down) = ((a.x - b.x).abs(), (a.y - b.y).abs());
        across.min(self.width - across) + down.min(self.height - down)
    }

    /// The place inside that is nearest to `pos`.
    pub fn clamp(self, pos: Pos) -> Pos {
        Pos::new(pos.x.clamp(0, self.width - 1), pos.y.clamp(0, self.height - 1))
    }

    /// Every place, in reading order.
    pub fn positions(self) -> impl Iterator<Item = Pos> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Pos::new(x, y)))
    }

    /// Every place in an outermost row or column, in reading order.
    pub fn edge(self) -> impl Iterator<Item = Pos> {
        (0..self.height).flat_map(move |y| {
            let stride = if y == 0 || y == self.height - 1 { 1 } else { (self.width - 1).max(1) };
            (0..self.width).step_by(stride as usize).map(move |x| Pos::new(x, y))
        })
    }

    /// The place that passes `test` and is the fewest steps from `from`, walls aside.
    pub fn nearest(self, from: Pos, mut test: impl FnMut(Pos) -> bool) -> Option<Pos> {
        let from = self.clamp(from);
        let ring = move |steps: i32| {
            (-steps.min(from.y)..=steps.min(self.height - 1 - from.y)).flat_map(move |y| {
                let x = steps - y.abs();
                [from + Pos::new(-x, y), from + Pos::new(x, y)]
            })
        };
        (0..self.width + self.height).flat_map(ring).find(|&pos| self.contains(pos) && test(pos))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} x {}", self.width, self.height)
    }
}

/// A way to move. The order is the one in which ghosts break ties.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Direction {
    /// Toward row 0.
    Up,
    /// Toward column 0.
    Left,
    /// Away from row 0.
    Down,
    /// Away from column 0.
    Right,
}

impl Direction {
    /// All four, in the order of ties.
    pub const ALL: [Self; 4] = [Self::Up, Self::Left, Self::Down, Self::Right];

    /// The way back.
    #[inline]
    pub const fn opposite(self) -> Self {
        Self::from_bits(self as u32 ^ 2)
    }

    /// One step this way.
    #[inline]
    pub const fn offset(self) -> Pos {
        const OFFSETS: [Pos; 4] = [Pos::new(0, -1), Pos::new(-1, 0), Pos::new(0, 1), Pos::new(1, 0)];
        OFFSETS[self as usize]
    }

    /// The one whose number is in the low two bits.
    #[inline]
    pub(crate) const fn from_bits(bits: u32) -> Self {
        match bits & 3 {
            0 => Self::Up,
            1 => Self::Left,
            2 => Self::Down,
            _ => Self::Right,
        }
    }
}
