//! Contact by brute force. It knows only what `run --trace` prints and the words of the rules, and shares no code with
//! the solver: it looks at where everyone is, microsecond after microsecond, in floating point.

use mazewright::level::{Actor, Contact, Level};
use mazewright::sim::{Event, How, Micros};

/// More than the rounding of these sums, and far less than anyone moves in a microsecond.
const EPSILON: f64 = 1e-13;

#[derive(Clone, Copy)]
struct Leg {
    start: u64,
    until: u64,
    from: [f64; 2],
    to: [f64; 2],
}

impl Leg {
    fn standing(start: u64, at: [f64; 2]) -> Self {
        Self { start, until: start, from: at, to: at }
    }

    /// Where it is a `fraction` of a microsecond after `t`.
    fn position(self, t: u64, fraction: f64) -> [f64; 2] {
        if t >= self.until {
            return self.to;
        }
        let done = ((t - self.start) as f64 + fraction) / (self.until - self.start) as f64;
        [0, 1].map(|axis| self.from[axis] + (self.to[axis] - self.from[axis]) * done)
    }

    /// In tiles a microsecond.
    fn speed(self, t: u64) -> f64 {
        let length = (self.to[0] - self.from[0]).abs() + (self.to[1] - self.from[1]).abs();
        if t < self.until { length / (self.until - self.start) as f64 } else { 0.0 }
    }

    /// The microseconds for which it surely stays in its tile.
    fn settled_for(self, t: u64) -> f64 {
        let [x, y] = self.position(t, 0.0).map(|value| (value.rem_euclid(1.0) - 0.5).abs());
        if t < self.until { x.min(y) / self.speed(t) } else { f64::INFINITY }
    }
}

/// One actor's legs, in order of time.
struct Track(Vec<Leg>);

impl Track {
    fn of(who: Actor, level: &Level, events: &[Event]) -> Self {
        let start = match who {
            Actor::Player => level.player_start(),
            Actor::Ghost(index) => level.tuning.ghosts[index].start,
        };
        let mut legs = vec![Leg::standing(0, [start.x.into(), start.y.into()])];
        legs.extend(events.iter().filter_map(|event| match *event {
            Event::Move { t, actor, from, to, until } if actor == who => {
                Some(Leg { start: t.0, until: until.0, from, to: [to.x.into(), to.y.into()] })
            }
            Event::Place { t, actor, at } if actor == who => Some(Leg::standing(t.0, at)),
            _ => None,
        }));
        Self(legs)
    }

    /// The leg at `t`, and when the next begins.
    fn at(&self, t: u64) -> (Leg, u64) {
        let next = self.0.partition_point(|leg| leg.start <= t);
        (self.0[next - 1], self.0.get(next).map_or(u64::MAX, |leg| leg.start))
    }
}

/// When, rounded up, and how the player first meets a ghost, if that is no later than `last`.
pub fn first_contact(level: &Level, events: &[Event], ghost: usize, last: Micros) -> Option<(Micros, How)> {
    let tracks = [Actor::Player, Actor::Ghost(ghost)].map(|actor| Track::of(actor, level, events));
    let (mut t, mut tiles) = (0, None);
    while t <= last.0 {
        let [(a, a_next), (b, b_next)] = tracks.each_ref().map(|track| track.at(t));
        let look = match level.tuning.rules.contact {
            Contact::Box => look_at_boxes(level, [a, b], t),
            Contact::Grid => look_at_tiles(level, [a, b], t, &mut tiles),
        };
        match look {
            Look::Met(t, how) => return (t <= last.0).then_some((Micros(t), how)),
            Look::SafeFor(us) => t = t.saturating_add(((us - 2.0) as u64).max(1)).min(a_next).min(b_next),
        }
    }
    None
}

enum Look {
    Met(u64, How),
    /// Nothing can happen in so many microseconds, even at full speed.
    SafeFor(f64),
}

fn sides(level: &Level) -> [f64; 2] {
    [level.grid.size().width, level.grid.size().height].map(f64::from)
}

fn look_at_boxes(level: &Level, [a, b]: [Leg; 2], t: u64) -> Look {
    let rules = &level.tuning.rules;
    let clearance = |fraction: f64| {
        let (a, b) = (a.position(t, fraction), b.position(t, fraction));
        let [x, y] = [0, 1].map(|axis| {
            let (apart, side) = ((a[axis] - b[axis]).abs(), sides(level)[axis]);
            if rules.wrap { (apart % side).min(side - apart % side) } else { apart }
        });
        x.max(y) - rules.hitbox
    };
    if clearance(0.0) <= EPSILON {
        return Look::Met(t, How::Overlap);
    }
    let safe_for = clearance(0.0) / (a.speed(t) + b.speed(t));
    if safe_for < 2.0 {
        // Two corners can graze between one microsecond and the next. The clearance is convex there.
        let (mut low, mut high) = (0.0, 0.9999);
        for _ in 0..60 {
            let third = (high - low) / 3.0;
            if clearance(low + third) < clearance(high - third) { high -= third } else { low += third }
        }
        if clearance(low) <= EPSILON {
            return Look::Met(t + 1, How::Overlap);
        }
    }
    Look::SafeFor(safe_for)
}

/// Legs last whole microseconds, so tiles change only on whole and half ones.
fn look_at_tiles(level: &Level, legs: [Leg; 2], t: u64, before: &mut Option<[[f64; 2]; 2]>) -> Look {
    for (fraction, reported) in [(0.0, t), (0.5, t + 1)] {
        // Looking a little later settles a tie in favour of the tile ahead.
        let tile = |leg: Leg| {
            let position = leg.position(t, fraction + 0.01);
            [0, 1].map(|axis| position[axis].round().rem_euclid(sides(level)[axis]))
        };
        let [a, b] = legs.map(tile);
        if a == b {
            return Look::Met(reported, How::SameTile);
        }
        if before.replace([a, b]) == Some([b, a]) {
            return Look::Met(reported, How::Crossed);
        }
    }
    Look::SafeFor(legs[0].settled_for(t).min(legs[1].settled_for(t)))
}
