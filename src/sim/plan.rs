//! What a ghost's tuning comes to, worked out once for a board.

use super::Board;
use crate::level::{Behaviour, Level, MAX_SIDE, Pos, Speed};

/// One ghost's ways and paces.
#[derive(Debug)]
pub(super) struct Plan {
    pub behaviour: Behaviour,
    pub randomness: f64,
    pub corner: Pos,
    /// At each stage of Elroy; only the first ghost has any but stage 0.
    pub dangerous: [Option<Pace>; 3],
    pub frightened: Option<Pace>,
    pub eaten: Option<Pace>,
}

/// Microseconds a tile, in the open and in a tunnel's slow zone. A parked ghost has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Pace {
    open_us: u32,
    tunnel_us: u32,
    /// The most legs that it can begin within one window.
    pub reach: i32,
}

impl Plan {
    /// The plan of each ghost, for windows that last up to `window_us`.
    pub fn all(level: &Level, window_us: u32) -> Vec<Self> {
        let (rules, size) = (&level.tuning.rules, level.grid.size());
        let (right, bottom) = (size.width - 1, size.height);
        let corners = [Pos::new(right, -1), Pos::new(0, -1), Pos::new(right, bottom), Pos::new(0, bottom)];
        let mut unclaimed = (0..4).cycle();
        let pace = |speed: Speed, share: f64, tunnel_share: f64| {
            let (open_us, tunnel_us) = (speed.times(share).period_us()?, speed.times(tunnel_share).period_us()?);
            Some(Pace {
                open_us,
                tunnel_us,
                reach: window_us.div_ceil(open_us.min(tunnel_us)).min(MAX_SIDE as u32 * 2) as i32,
            })
        };
        let in_tunnel = |share: f64| if rules.tunnel_speed == 1.0 { share } else { rules.tunnel_speed };
        let plans = level.tuning.ghosts.iter().map(|ghost| Self {
            behaviour: ghost.behaviour,
            randomness: ghost.randomness,
            corner: corners[match ghost.behaviour {
                Behaviour::Ambush => 1,
                Behaviour::Flank => 2,
                Behaviour::Shy => 3,
                _ => unclaimed.next().unwrap_or_default(),
            }],
            dangerous: [1.0, rules.elroy_speed, rules.elroy_2_speed]
                .map(|share| pace(ghost.speed, share, in_tunnel(share))),
            frightened: pace(ghost.speed, rules.fright_speed, in_tunnel(rules.fright_speed).min(rules.fright_speed)),
            eaten: pace(ghost.speed, rules.eaten_speed, rules.eaten_speed),
        });
        plans.collect()
    }
}

impl Pace {
    #[inline(always)]
    pub fn is_even(self) -> bool {
        self.open_us == self.tunnel_us
    }
    /// The period of the leg between two tiles.
    #[inline(always)]
    pub fn on(self, board: &Board, from: Pos, to: Pos) -> u32 {
        if !self.is_even() && board.is_slow(from, to) { self.tunnel_us } else { self.open_us }
    }
}
