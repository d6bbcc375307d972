//! What ghosts know of the game, and what they make for.

use super::routes::Scent;
use crate::level::{Behaviour, Direction, Exits, Pos};

/// All that ghosts know of the game. It changes only between windows, so the order in which they move cannot matter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Sight {
    /// The centre that the player last reached.
    pub player: Pos,
    pub heading: Direction,
    /// The first ghost's tile at that moment.
    pub leader: Pos,
    pub scatter: bool,
    pub elroy: u8,
}

/// How ghosts find the player.
#[derive(Clone, Debug)]
pub(super) struct Senses {
    pub sight: Sight,
    pub scent: Scent,
}

impl Default for Senses {
    fn default() -> Self {
        let (player, heading) = (Pos::default(), Direction::Right);
        Self { sight: Sight { player, heading, leader: player, scatter: false, elroy: 0 }, scent: Scent::default() }
    }
}

/// How a ghost chooses just now: its behaviour, as its mood and the wave change it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Aim {
    Player,
    Ambush,
    Flank,
    Shy,
    Hunt,
    Corner,
    Chance,
    Straight,
    Home,
}

impl Aim {
    pub fn of(behaviour: Behaviour, scatters: bool) -> Self {
        match behaviour {
            Behaviour::Random => Self::Chance,
            Behaviour::Straight => Self::Straight,
            _ if scatters => Self::Corner,
            Behaviour::Greedy => Self::Player,
            Behaviour::Ambush => Self::Ambush,
            Behaviour::Flank => Self::Flank,
            Behaviour::Shy => Self::Shy,
            Behaviour::Hunter => Self::Hunt,
        }
    }

    /// The tile that a ghost on `pos`, whose own corner is `corner`, makes for in a straight line.
    #[inline(always)]
    pub fn target(self, pos: Pos, corner: Pos, sight: &Sight) -> Pos {
        let ahead = |tiles| sight.player + sight.heading.offset() * tiles;
        match self {
            Self::Corner => corner,
            Self::Ambush => ahead(4),
            Self::Flank => ahead(2) * 2 - sight.leader,
            Self::Shy if pos.distance_squared(sight.player) < 8 * 8 => corner,
            _ => sight.player,
        }
    }
}

/// The exit that ends nearest a target at `offset`, in a straight line.
///
/// That is the step most in line with the offset, so no distance needs squaring, and no branch is taken.
#[inline(always)]
pub(super) fn nearest_exit(options: Exits, offset: Pos) -> Direction {
    /// For each set of options, what puts the other directions out of the running.
    const HANDICAPS: [[i32; 4]; 16] = {
        let (mut table, mut cell) = ([[0; 4]; 16], 0);
        while cell < 64 {
            let (set, way) = (cell / 4, cell % 4);
            table[set][way] = way as i32 + if set >> way & 1 == 1 { 0 } else { 1 << 24 };
            cell += 1;
        }
        table
    };
    let rank = |way: Direction| {
        let step = way.offset();
        HANDICAPS[options.bits()][way as usize] - (step.x * offset.x + step.y * offset.y) * 4
    };
    Direction::from_bits(Direction::ALL.into_iter().map(rank).fold(i32::MAX, i32::min) as u32)
}
