//! Seeded chance, the same on every machine.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use super::{Direction, Exits};

/// A stream of random numbers. Replays depend on its output, which must never change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Random(Pcg32);

impl Random {
    /// Stream number `stream` of `seed`. Streams do not affect one another.
    pub fn new(seed: u64, stream: u64) -> Self {
        // PCG's first outputs are alike for alike seeds, and batches count seeds up. SplitMix64's finish spreads them.
        let mut state = seed.wrapping_add(stream.wrapping_add(1).wrapping_mul(0x9E37_79B9_7F4A_7C15));
        state = (state ^ state >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        state = (state ^ state >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        Self(Pcg32::new(state ^ state >> 31, stream))
    }

    /// A number from 0 up to, but not including, `bound`.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(bound)) >> 32) as u32
    }

    /// True with this probability.
    #[inline]
    pub fn chance(&mut self, probability: f64) -> bool {
        f64::from(self.0.next_u32()) < probability * 4_294_967_296.0
    }

    /// Any of `exits`.
    #[inline]
    pub fn exit(&mut self, exits: Exits) -> Option<Direction> {
        // The remainder changes nothing, but spares a bounds check.
        exits.nth(self.below(exits.len()) % 4)
    }
}
