//! The bots, as a table.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray, VariantNames};

use crate::sim::Micros;

/// How well a bot plays, from worst to best.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString, VariantArray, VariantNames, Serialize, Deserialize,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[serde(rename_all = "lowercase")]
pub enum Skill {
    /// Takes any way, and never turns back unless it must.
    Random,
    /// Sees the ghosts 400 ms late, and often misses a turn.
    Novice,
    /// Sees the ghosts 290 ms late, and sometimes misses a turn.
    Casual,
    /// Sees the ghosts 200 ms late, and seldom misses a turn.
    Expert,
    /// Has no delay and makes no slips.
    Perfect,
}

impl Skill {
    /// How late it sees the ghosts.
    pub fn delay(self) -> Micros {
        Micros(match self {
            Self::Novice => 400_000,
            Self::Casual => 290_000,
            Self::Expert => 200_000,
            Self::Random | Self::Perfect => 0,
        })
    }

    /// The share of turns that it misses, for each tile a second of the player's speed.
    pub(super) fn slips(self) -> f64 {
        match self {
            Self::Novice => 0.008,
            Self::Casual => 0.004,
            Self::Expert => 0.002,
            Self::Random | Self::Perfect => 0.0,
        }
    }
}
