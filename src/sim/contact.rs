//! The first instant at which two legs meet, solved exactly in whole numbers.
//!
//! Actors keep to the lines between tile centres and are less than a tile wide, so two can meet only if their legs have
//! a centre in common. Everything is measured from that centre, which makes corners and tunnel seams no special case.

use super::{How, Micros, Mover};
use crate::level::{Contact, Pos, Rules};

/// Hitboxes are held in millionths of a tile.
const MILLION: i128 = 1_000_000;

/// A level's contact rule, ready for arithmetic.
#[derive(Clone, Copy, Debug)]
pub(super) enum Rule {
    Box { side: i64 },
    Grid,
}

impl Rule {
    pub fn of(rules: &Rules) -> Self {
        if rules.contact == Contact::Grid { Self::Grid } else { Self::boxes(rules) }
    }

    pub fn boxes(rules: &Rules) -> Self {
        Self::Box { side: (rules.hitbox * MILLION as f64).round() as i64 }
    }

    /// When and how `a` and `b` first meet from `start` up to, but not including, `end`, during which each keeps to its
    /// leg. An instant between two microseconds is given as the later one, so the result may be `end`.
    #[inline]
    pub fn first_touch(self, a: &Mover, b: &Mover, start: Micros, end: Micros) -> Option<(Micros, How)> {
        let [a_from, a_to, b_from, b_to] = [a.from, a.to, b.from, b.to].map(Pos::word);
        let shares_a_centre = (a_from == b_from) | (a_from == b_to) | (a_to == b_from) | (a_to == b_to);
        if shares_a_centre && start < end { self.solve(a, b, start, (end - start).0 as i64) } else { None }
    }

    fn solve(self, a: &Mover, b: &Mover, start: Micros, span: i64) -> Option<(Micros, How)> {
        let swapping = a.from == b.to && a.to == b.from;
        let around = |centre: Pos| {
            let (a, b) = (Approach::new(a, centre, start)?, Approach::new(b, centre, start)?);
            match self {
                Self::Box { side } => overlap(a, b, side, span).map(|after| (after, How::Overlap)),
                Self::Grid => meet_on_grid(a, b, swapping, span),
            }
        };
        // Boxes on one stretch of line look the same from either end.
        let in_line = if swapping {
            a.heading == b.heading.opposite()
        } else {
            a.from == b.from && a.to == b.to && a.heading == b.heading
        };
        let other_end = (!in_line || matches!(self, Self::Grid)).then(|| around(a.from)).flatten();
        let (after, how) = around(a.to).into_iter().chain(other_end).min_by_key(|&(after, _)| after)?;
        Some((start + Micros(after as u64), how))
    }
}

/// A leg as seen from one of its ends: after `t` microseconds the actor is `(distance + rate * t) / period` tiles from
/// that centre, along `side`.
#[derive(Clone, Copy)]
struct Approach {
    side: Pos,
    distance: i64,
    rate: i64,
    period: i64,
    inbound: bool,
}

impl Approach {
    #[inline]
    fn new(mover: &Mover, centre: Pos, now: Micros) -> Option<Self> {
        let (left, period) = (i64::from(mover.left_us(now)), i64::from(mover.period_us));
        let (ahead, rate) = (mover.heading.offset(), i64::from(mover.is_moving()));
        if mover.to == centre {
            Some(Self { side: ahead * -1, distance: left, rate: -rate, period, inbound: true })
        } else {
            (mover.from == centre).then_some(Self {
                side: ahead,
                distance: period - left,
                rate,
                period,
                inbound: false,
            })
        }
    }

    /// The half-microseconds from which, and before which, the actor is in the centre's tile.
    fn stay(self) -> (i64, i64) {
        let to_half_way = 2 * self.distance - self.period;
        match self.rate {
            -1 => (to_half_way, i64::MAX),
            1 => (i64::MIN, -to_half_way),
            _ if to_half_way < i64::from(self.inbound) => (i64::MIN, i64::MAX),
            _ => (i64::MAX, i64::MIN),
        }
    }
}

fn meet_on_grid(a: Approach, b: Approach, swapping: bool, span: i64) -> Option<(i64, How)> {
    let ((a_in, a_out), (b_in, b_out)) = (a.stay(), b.stay());
    let (both_in, one_out) = (a_in.max(b_in), a_out.min(b_out));
    let how = if both_in.max(0) < one_out {
        How::SameTile
    } else if swapping && both_in == one_out && both_in >= 0 {
        How::Crossed
    } else {
        return None;
    };
    (both_in < 2 * span).then(|| ((both_in.max(0) + 1) / 2, how))
}

/// A time of `over / (under * MILLION)` microseconds, with `under` above 0.
#[derive(Clone, Copy)]
struct Fraction {
    over: i128,
    under: i64,
}

impl Fraction {
    fn whole(us: i64) -> Self {
        Self { over: i128::from(us) * MILLION, under: 1 }
    }

    fn is_before(self, other: Self) -> bool {
        self.over * i128::from(other.under) < other.over * i128::from(self.under)
    }
}

/// The boxes meet when they do so along both axes at once; along each, that is one interval of time.
fn overlap(a: Approach, b: Approach, side: i64, span: i64) -> Option<i64> {
    // Lengths are in units of 1 / (a.period * b.period) tiles.
    let reach = i128::from(side) * i128::from(a.period * b.period);
    let axes = [(a.side.x, b.side.x), (a.side.y, b.side.y)].map(|(a_side, b_side)| {
        let (a_scale, b_scale) = (i64::from(a_side) * b.period, i64::from(b_side) * a.period);
        (a_scale * a.distance - b_scale * b.distance, a_scale * a.rate - b_scale * b.rate)
    });
    // Mostly they keep apart along one axis from first to last, which narrow numbers can tell.
    let beyond_reach = (a.period * b.period / MILLION as i64 + 1) * side;
    let keeps_apart = |(gap, drift): (i64, i64)| {
        let at_end = gap + drift * span;
        gap.min(at_end).max(-gap.max(at_end)) > beyond_reach
    };
    if keeps_apart(axes[0]) | keeps_apart(axes[1]) {
        return None;
    }
    let (mut first, mut last) = (Fraction::whole(0), Fraction::whole(span));
    for (gap, drift) in axes {
        if drift == 0 {
            if i128::from(gap.abs()) * MILLION > reach {
                return None;
            }
            continue;
        }
        let aligned = i128::from(-gap * drift.signum()) * MILLION;
        let [enter, leave] = [aligned - reach, aligned + reach].map(|over| Fraction { over, under: drift.abs() });
        first = if first.is_before(enter) { enter } else { first };
        last = if leave.is_before(last) { leave } else { last };
    }
    let met = !last.is_before(first) && first.is_before(Fraction::whole(span));
    met.then(|| (first.over as u128).div_ceil(first.under as u128 * MILLION as u128) as i64)
}
