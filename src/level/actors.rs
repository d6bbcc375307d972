//! The player and the ghosts, as a level describes them.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Serialize, Serializer};
use strum::{Display, EnumString, VariantArray, VariantNames};

use super::{Pos, Walker};

/// The player or one of the ghosts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Actor {
    /// The player.
    Player,
    /// The ghost with this index.
    Ghost(usize),
}

impl Actor {
    /// How this actor walks.
    pub fn walker(self) -> Walker {
        if self == Self::Player { Walker::Player } else { Walker::Ghost }
    }
}

impl Serialize for Actor {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Player => serializer.serialize_str("player"),
            Self::Ghost(index) => index.serialize(serializer),
        }
    }
}

/// Tiles per second.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize)]
pub struct Speed(pub f64);

impl Speed {
    /// The speeds of an actor that moves. A ghost's may also be 0, which parks it.
    pub const RANGE: RangeInclusive<f64> = 0.1..=100.0;

    /// The speed of one who takes `ms` milliseconds a tile.
    pub fn from_step_ms(ms: f64) -> Self {
        Self(1000.0 / ms)
    }

    /// This share of the speed.
    pub fn times(self, share: f64) -> Self {
        Self(self.0 * share)
    }

    /// Whole microseconds a tile, or `None` for an actor that is parked.
    pub fn period_us(self) -> Option<u32> {
        // Wider than `RANGE`, since rules scale speeds; it keeps the arithmetic of contact from overflowing.
        (self.0 > 0.0).then(|| (1e6 / self.0.clamp(0.005, 1000.0)).round() as u32)
    }

    /// Milliseconds a tile, or `None` for an actor that is parked.
    pub fn step_ms(self) -> Option<f64> {
        self.period_us().map(|period| f64::from(period) / 1000.0)
    }
}

/// Red, green and blue in sRGB.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour(pub [u8; 3]);

impl Colour {
    /// The colour that is written `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue])
    }

    /// The colour that is written `#rrggbb`.
    pub fn parse(text: &str) -> Option<Self> {
        let digits = text.strip_prefix('#').filter(|digits| digits.len() == 6 && !digits.starts_with('+'))?;
        u32::from_str_radix(digits, 16).ok().map(Self::hex)
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

/// The player's start and speed.
#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    /// Without one, play uses a [stand-in](super::Level::player_start).
    pub start: Option<Pos>,
    /// Within [`Speed::RANGE`].
    pub speed: Speed,
}

/// One ghost's start and tuning.
#[derive(Clone, Debug, PartialEq)]
pub struct Ghost {
    /// What users call it.
    pub name: String,
    /// How it is drawn.
    pub colour: Colour,
    /// Where it begins each life.
    pub start: Pos,
    /// Within [`Speed::RANGE`], or 0.
    pub speed: Speed,
    /// How it chooses its way.
    pub behaviour: Behaviour,
    /// The share of its choices that are made by chance.
    pub randomness: f64,
}

/// How a ghost chooses among a tile's exits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Behaviour {
    /// The exit nearest the player in a straight line.
    Greedy,
    /// Aims four tiles ahead of the player.
    Ambush,
    /// Aims at the far side of the player from the first ghost.
    Flank,
    /// Chases from eight tiles or more, and makes for its corner when nearer.
    Shy,
    /// Takes the shortest path to the player.
    Hunter,
    /// Takes any exit.
    Random,
    /// Goes straight on until blocked, then takes any exit.
    Straight,
}

impl Behaviour {
    /// One line for a tooltip.
    pub fn help(self) -> &'static str {
        match self {
            Self::Greedy => "Takes the exit nearest the player in a straight line",
            Self::Ambush => "Aims four tiles ahead of the player",
            Self::Flank => "Aims at the far side of the player from the first ghost",
            Self::Shy => "Chases from eight tiles or more, and retreats to its corner when nearer",
            Self::Hunter => "Takes the shortest path to the player",
            Self::Random => "Takes any exit",
            Self::Straight => "Goes straight on until blocked, then takes any exit",
        }
    }
}
