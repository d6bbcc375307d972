//! Game time, and the alarms that the rules set in it.

use std::ops::{Add, Sub};

use serde::Serialize;

/// Whole microseconds: an instant since the game began, or a length of time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Micros(pub u64);

impl Micros {
    /// Later than any game lasts, with room left to add to it.
    pub const NEVER: Self = Self(u64::MAX / 4);

    /// The nearest whole microsecond.
    pub fn from_seconds(seconds: f64) -> Self {
        Self((seconds * 1e6).round() as u64).min(Self::NEVER)
    }

    /// In seconds.
    pub fn seconds(self) -> f64 {
        self.0 as f64 / 1e6
    }
}

impl Add for Micros {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Add<u32> for Micros {
    type Output = Self;
    #[inline]
    fn add(self, us: u32) -> Self {
        Self(self.0 + u64::from(us))
    }
}

/// Stops at zero.
impl Sub for Micros {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

/// Something that happens at a set time. Those that fall due together happen in this order.
#[derive(Clone, Copy, Debug, strum::VariantArray, strum::EnumCount)]
pub(super) enum Alarm {
    Bite,
    Pickup,
    BonusGone,
    FrightOver,
    Wave,
    Release,
}

/// When each [`Alarm`] falls due.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Alarms {
    due: [Micros; <Alarm as strum::EnumCount>::COUNT],
    next: Micros,
}

impl Alarms {
    pub const NONE: Self = Self { due: [Micros::NEVER; _], next: Micros::NEVER };

    #[inline]
    pub fn next(&self) -> Micros {
        self.next
    }

    pub fn due(&self, alarm: Alarm) -> Micros {
        self.due[alarm as usize]
    }

    pub fn set(&mut self, alarm: Alarm, due: Micros) {
        self.due[alarm as usize] = due.min(Micros::NEVER);
        self.next = self.due.into_iter().fold(Micros::NEVER, Micros::min);
    }

    /// Sets an alarm that a rule gives in seconds from `now`, where 0 means never. It waits a millisecond at least, so
    /// that one which sets itself again cannot stall the game.
    pub fn set_unless_zero(&mut self, alarm: Alarm, now: Micros, seconds: f64) {
        let wait = if seconds > 0.0 { Micros::from_seconds(seconds).max(Micros(1000)) } else { Micros::NEVER };
        self.set(alarm, now + wait);
    }

    pub fn clear(&mut self, alarm: Alarm) {
        self.set(alarm, Micros::NEVER);
    }
}
