//! All that a step needs to know of a tile, in one byte.

use crate::level::{Direction, Exits};

/// A tile's exits in the low four bits, and two flags.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cell(u8);

const ON_EDGE: u8 = 1 << 4;
const POWER: u8 = 1 << 5;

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

impl Cell {
    pub fn new(exits: Exits, has_power: bool) -> Self {
        Self(exits.bits() as u8 | if has_power { POWER } else { 0 })
    }

    /// The same cell in an outermost row or column, where a step may lead through a tunnel.
    pub fn on_edge(self) -> Self {
        Self(self.0 | ON_EDGE)
    }

    #[inline(always)]
    pub const fn exits(self) -> Exits {
        Exits::from_bits(self.0)
    }

    /// Whether the level has a power pellet here, eaten or not.
    #[inline(always)]
    pub fn has_power(self) -> bool {
        self.0 & POWER != 0
    }

    /// What there is to do here for a ghost that comes in `heading`, if nothing but the maze has a say.
    #[inline(always)]
    pub fn next(self, heading: Direction) -> Next {
        const TABLE: [[Next; 4]; 256] = {
            let (mut table, mut entry) = ([[Next::Decide; 4]; 256], 0);
            while entry < 4 * 256 {
                let (cell, heading) = (Cell((entry / 4) as u8), Direction::from_bits(entry));
                let ways = cell.exits().onward(heading);
                table[cell.0 as usize][heading as usize] = match ways.single() {
                    _ if cell.0 & ON_EDGE != 0 || ways.is_empty() => Next::Decide,
                    Some(only) => Next::Follow(only),
                    None => Next::Pick(ways),
                };
                entry += 1;
            }
            table
        };
        TABLE[usize::from(self.0)][heading as usize]
    }
}
