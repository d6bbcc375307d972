//! Sets of directions.

use super::Direction;

/// A set of directions, such as the ways out of a tile. It iterates in the order of ties.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Exits(u8);

impl Exits {
    /// The set that holds each of [`Direction::ALL`] whose flag is true.
    #[inline]
    pub const fn from_flags([up, left, down, right]: [bool; 4]) -> Self {
        Self(up as u8 | (left as u8) << 1 | (down as u8) << 2 | (right as u8) << 3)
    }

    /// The set that the low four of these [bits](Self::bits) stand for.
    #[inline]
    pub(crate) const fn from_bits(bits: u8) -> Self {
        Self(bits & 15)
    }

    /// The set of the directions that pass `test`.
    #[inline(always)]
    pub fn of(test: impl Fn(Direction) -> bool) -> Self {
        Self(Direction::ALL.into_iter().fold(0, |bits, way| bits | u8::from(test(way)) << way as u8))
    }

    /// The set of one direction.
    #[inline]
    pub const fn only(direction: Direction) -> Self {
        Self(1 << direction as u8)
    }

    /// The set as a number below 16, for use as an index.
    #[inline]
    pub const fn bits(self) -> usize {
        (self.0 & 15) as usize
    }

    /// Whether `direction` is in the set.
    #[inline]
    pub const fn contains(self, direction: Direction) -> bool {
        self.0 & Self::only(direction).0 != 0
    }

    /// The set less `direction`.
    #[inline]
    pub const fn without(self, direction: Direction) -> Self {
        Self(self.0 & !Self::only(direction).0)
    }

    /// The set less the directions among the low four of these [bits](Self::bits).
    #[inline]
    pub(crate) const fn less(self, bits: u8) -> Self {
        Self(self.0 & !bits)
    }

    /// The set less the way back for one who came in `heading`.
    #[inline]
    pub const fn ahead(self, heading: Direction) -> Self {
        // Turning a mask of all but Down, which is behind Up, is quicker than to find the opposite.
        Self(self.0 & 0b1011_1011_u8.rotate_left(heading as u32))
    }

    /// The exits of one who came in `heading` and turns back only at a dead end.
    #[inline]
    pub const fn onward(self, heading: Direction) -> Self {
        const ONWARD: [[Exits; 4]; 16] = {
            let (mut table, mut cell) = ([[Exits(0); 4]; 16], 0);
            while cell < 64 {
                let (set, way) = (Exits(cell as u8 / 4), Direction::from_bits(cell));
                table[set.bits()][way as usize] = if set.ahead(way).is_empty() { set } else { set.ahead(way) };
                cell += 1;
            }
            table
        };
        ONWARD[self.bits()][heading as usize]
    }

    /// Whether there is no way.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The number of ways.
    #[inline]
    pub const fn len(self) -> u32 {
        // Baseline x86-64 has no instruction that counts bits.
        const LENGTHS: [u8; 16] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];
        LENGTHS[self.bits()] as u32
    }

    /// The first way in the order of ties.
    #[inline]
    pub const fn first(self) -> Option<Direction> {
        if self.is_empty() { None } else { Some(Direction::from_bits(self.0.trailing_zeros())) }
    }

    /// The way, if there is just one.
    #[inline]
    pub const fn single(self) -> Option<Direction> {
        const WAYS: [Option<Direction>; 16] = {
            let mut ways = [None; 16];
            [ways[1], ways[2], ways[4], ways[8]] =
                [Some(Direction::Up), Some(Direction::Left), Some(Direction::Down), Some(Direction::Right)];
            ways
        };
        WAYS[self.bits()]
    }

    /// The way with this number in the order of ties, from 0.
    #[inline]
    pub fn nth(self, number: u32) -> Option<Direction> {
        // A table, since a loop of a random length would be mispredicted.
        const WAYS: [[Option<Direction>; 4]; 16] = {
            let (mut table, mut cell) = ([[None; 4]; 16], 0);
            while cell < 64 {
                let (set, way) = (Exits(cell as u8 / 4), Direction::from_bits(cell));
                if set.contains(way) {
                    table[set.bits()][Exits(set.0 & (Exits::only(way).0 - 1)).len() as usize] = Some(way);
                }
                cell += 1;
            }
            table
        };
        *WAYS[self.bits()].get(number as usize)?
    }

    /// Each way, in the order of ties.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Direction> {
        std::iter::from_fn(move || {
            let first = self.first()?;
            self.0 &= self.0 - 1;
            Some(first)
        })
    }
}
