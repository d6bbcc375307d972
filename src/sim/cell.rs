//! All that a step needs to know of a tile, in one byte.

use strum::{EnumCount, VariantArray};

use crate::level::{Direction, Exits};

/// A tile's exits in the low four bits, and some flags.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cell(u8);

/// What a ghost has to do at the centre ahead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8, align(2))]
pub(super) enum Next {
    /// Take the only way on.
    Follow(Direction),
    /// Pick one of several ways on.
    Pick(Exits),
    /// Anything else: all the rules must be gone through.
    Decide,
}

/// Where a ghost has more to do than to follow or to pick. At the maze's edge it always has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, VariantArray)]
pub(super) enum Heed {
    Nowhere,
    /// Its pace may change there.
    Junctions,
    /// It is on its way home, which leads through any corridor but those.
    JunctionsAndHomes,
    Everywhere,
}

impl Cell {
    /// The level has a power pellet here, eaten or not.
    pub const POWER: u8 = 1 << 4;
    /// In an outermost row or column, where a step may lead through a tunnel.
    pub const ON_EDGE: u8 = 1 << 5;
    /// A ghost's start, or in or beside the house.
    pub const BY_HOME: u8 = 1 << 6;

    pub fn new(exits: Exits, flags: u8) -> Self {
        Self(exits.bits() as u8 | flags)
    }

    pub fn add(&mut self, flag: u8) {
        self.0 |= flag;
    }

    #[inline(always)]
    pub const fn has(self, flag: u8) -> bool {
        self.0 & flag != 0
    }

    #[inline(always)]
    pub const fn exits(self) -> Exits {
        Exits::from_bits(self.0)
    }

    /// What there is to do here for a ghost that comes in `heading`.
    #[inline(always)]
    pub fn next(self, heading: Direction, heed: Heed) -> Next {
        const TABLE: &[[[Next; 4]; 256]; Heed::COUNT] = &{
            let (mut table, mut entry) = ([[[Next::Decide; 4]; 256]; Heed::COUNT], 0);
            while entry < Heed::COUNT * 256 * 4 {
                let (heed, cell, heading) = (entry / (256 * 4), entry / 4 % 256, entry % 4);
                table[heed][cell][heading] = Cell(cell as u8).work_out(Direction::ALL[heading], Heed::VARIANTS[heed]);
                entry += 1;
            }
            table
        };
        TABLE[heed as usize][usize::from(self.0)][heading as usize]
    }

    const fn work_out(self, heading: Direction, heed: Heed) -> Next {
        let ways = self.exits().onward(heading);
        match (ways.single(), heed) {
            _ if self.has(Self::ON_EDGE) || ways.is_empty() => Next::Decide,
            (Some(only), Heed::Nowhere | Heed::Junctions) => Next::Follow(only),
            (Some(only), Heed::JunctionsAndHomes) if !self.has(Self::BY_HOME) => Next::Follow(only),
            (None, Heed::Nowhere) => Next::Pick(ways),
            _ => Next::Decide,
        }
    }
}
