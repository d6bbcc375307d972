//! Movement from one tile's centre to the next, shared by the player, the snake and the ghosts.

use std::cmp::Ordering;
use std::hint::select_unpredictable;

use super::{Event, Micros};
use crate::level::{Actor, Direction, Pos};

/// An actor's present leg: a steady walk between two neighbouring centres, or a stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mover {
    /// The centre behind it; the same as `to` while it stands on one.
    pub from: Pos,
    /// The centre that it is making for, always inside the maze.
    pub to: Pos,
    /// The way that it goes, or last went.
    pub heading: Direction,
    /// Microseconds for a whole leg.
    pub period_us: u32,
    /// When it arrives or, if it stands, when it next looks for a way.
    pub due: Micros,
    /// While it does not move: how much of the leg is left, in microseconds. Otherwise [`MOVING`].
    held_us: u32,
}

/// More than any leg takes.
const MOVING: u32 = u32::MAX;

impl Mover {
    pub(super) fn standing(at: Pos, heading: Direction, period_us: u32, due: Micros) -> Self {
        Self { from: at, to: at, heading, period_us, due, held_us: 0 }
    }

    /// Whether it is on its way.
    #[inline]
    pub fn is_moving(&self) -> bool {
        self.held_us == MOVING
    }

    /// How much of the leg is left at `now`, in microseconds.
    #[inline]
    pub fn left_us(&self, now: Micros) -> u32 {
        if self.is_moving() { (self.due - now).0 as u32 } else { self.held_us }
    }

    /// Where it is at `now`, in tiles. In a tunnel's seam this is up to one tile outside the maze, beside `from`.
    pub fn position(&self, now: Micros) -> [f64; 2] {
        let done = 1.0 - f64::from(self.left_us(now)) / f64::from(self.period_us);
        let step = if self.from == self.to { Pos::default() } else { self.heading.offset() };
        [f64::from(self.from.x) + f64::from(step.x) * done, f64::from(self.from.y) + f64::from(step.y) * done]
    }

    /// The tile whose centre is nearest at `now`; half-way, the one ahead.
    #[inline]
    pub fn tile(&self, now: Micros) -> Pos {
        let half_us = self.period_us / 2;
        select_unpredictable((self.due <= now + half_us) | (self.held_us <= half_us), self.to, self.from)
    }

    /// Leaves the centre that it has reached at `now`, for the next one.
    #[inline]
    pub(super) fn depart(&mut self, heading: Direction, to: Pos, period_us: u32, now: Micros) {
        *self = Self { from: self.to, to, heading, period_us, due: now + period_us, held_us: MOVING };
    }

    /// Goes on from the centre that it has reached to the next one, at the same pace.
    #[inline]
    pub(super) fn go_on(&mut self, heading: Direction, to: Pos) {
        (self.from, self.to, self.heading, self.due) = (self.to, to, heading, self.due + self.period_us);
    }

    /// Stands on the centre `to` until `due`.
    #[inline]
    pub(super) fn stand(&mut self, due: Micros) {
        *self = Self::standing(self.to, self.heading, self.period_us, due);
    }

    /// If it stands on a centre for good, has it look for a way again at `now`.
    #[inline]
    pub(super) fn wake(&mut self, now: Micros) {
        if self.due == Micros::NEVER && self.from == self.to {
            self.due = now;
        }
    }

    /// Turns round in mid-leg.
    pub(super) fn reverse(&mut self, now: Micros) {
        self.due = now + (self.period_us - self.left_us(now));
        self.heading = self.heading.opposite();
        std::mem::swap(&mut self.from, &mut self.to);
    }

    /// Goes on from where it is at a new pace, or stops there with `None`. Says whether that changes a leg under way.
    pub(super) fn set_pace(&mut self, period_us: Option<u32>, now: Micros) -> bool {
        let left = self.left_us(now);
        if left == 0 {
            // On a centre, the pace counts only for the next leg.
            self.period_us = period_us.unwrap_or(self.period_us);
            return false;
        }
        let before = *self;
        match period_us {
            None => {
                // One that is just about to cross the half-way line stops short of it.
                self.held_us = left + u32::from(2 * left == self.period_us);
                self.due = Micros::NEVER;
            }
            Some(new) => {
                self.due = now + self.rescaled(left, new);
                (self.period_us, self.held_us) = (new, MOVING);
            }
        }
        *self != before
    }

    /// What `left_us` of this leg comes to if a whole one takes `new_us`.
    ///
    /// Rounding must not carry it over the half-way line, or two actors could swap tiles unseen.
    fn rescaled(&self, left_us: u32, new_us: u32) -> u32 {
        let old_us = u64::from(self.period_us);
        let scaled = ((u64::from(left_us) * u64::from(new_us) + old_us / 2) / old_us) as u32;
        match (2 * left_us).cmp(&self.period_us) {
            Ordering::Less => scaled.clamp(1, (new_us - 1) / 2),
            Ordering::Equal => new_us.div_ceil(2),
            Ordering::Greater => scaled.max(new_us / 2 + 1),
        }
    }

    /// The event that tells what it does from `now` on.
    #[inline]
    pub fn event(&self, actor: Actor, now: Micros) -> Event {
        if self.is_moving() {
            Event::Move { t: now, actor, from: self.position(now), to: self.from.step(self.heading), until: self.due }
        } else {
            Event::Place { t: now, actor, at: self.position(now) }
        }
    }
}
