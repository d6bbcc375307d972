//! Telling in a few instructions that no ghost can meet the player within a window, as is so in most windows.

use super::{Board, GhostState, Mover};
use crate::level::Pos;

/// A square round the player's leg, which holds every ghost that could come to share a centre with it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Sieve {
    /// From the square's top left to that of the leg.
    margin: Lanes,
    /// The bits that no offset within the square has. Its side is a power of two.
    outside: u64,
    /// The corners between which a leg is out of any ghost's reach through a tunnel.
    inland: [Lanes; 2],
    /// The square's top left.
    corner: Lanes,
    /// As `outside`, but no bit at all by a tunnel, where the square is no guide.
    mesh: u64,
}

/// A place with `x` and `y` in the halves of one word, so that one subtraction serves both. Where either half of a
/// difference is negative, one of [`SIGNS`] is set.
type Lanes = u64;

const SIGNS: u64 = 1 << 63 | 1 << 31;

impl Sieve {
    /// A sieve for these ghosts, which holds until one of them gets a longer reach.
    pub fn new(board: &Board, player: &Mover, ghosts: &[GhostState]) -> Self {
        let reach = ghosts.iter().map(GhostState::reach).max().unwrap_or(0);
        let (side, size) = ((2 * reach as u32 + 2).next_power_of_two() as i32, board.size());
        let [across, down] = board.terrain.has_tunnels.map(|has| if has { reach } else { 0 });
        let last = Pos::new((size.width - 1 - across).max(0), (size.height - 1 - down).max(0));
        let mut sieve = Self {
            margin: Pos::new(reach, reach).word(),
            outside: !Pos::new(side - 1, side - 1).word(),
            inland: [Pos::new(across, down), last].map(Pos::word),
            ..Self::default()
        };
        sieve.follow(player);
        sieve
    }

    /// Moves the square to the player's new leg.
    #[inline(always)]
    pub fn follow(&mut self, player: &Mover) {
        // A leg's ends differ along one axis only, so they compare as words.
        let (from, to) = (player.from.word(), player.to.word());
        let (first, last) = (from.min(to), from.max(to));
        let is_inland = (first.wrapping_sub(self.inland[0]) | self.inland[1].wrapping_sub(last)) & SIGNS == 0;
        (self.corner, self.mesh) = (first.wrapping_sub(self.margin), self.outside * u64::from(is_inland));
    }

    /// Whether it [catches](Self::catches) any of `ghosts`.
    #[inline(always)]
    pub fn catches_any(&self, ghosts: &[GhostState]) -> bool {
        let catches = |ghost| self.catches(ghost);
        // The loop would cost as much as the test, so it is unrolled for the usual four.
        match ghosts.first_chunk::<4>() {
            Some(four) => four.iter().any(catches) || ghosts[4..].iter().any(catches),
            None => ghosts.iter().any(catches),
        }
    }

    /// Whether `ghost` might meet the player within one window.
    #[inline(always)]
    pub fn catches(&self, ghost: &GhostState) -> bool {
        ghost.mover.to.word().wrapping_sub(self.corner) & self.mesh == 0
    }
}
