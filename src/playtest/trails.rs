//! The lines that actors leave behind them.

use crate::level::Actor;
use crate::sim::{Death, Event, Game, Listener, Micros};

/// Where actors went during a stretch of a game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Trails {
    /// Polylines in tiles, as [`Mover::position`](crate::sim::Mover::position) counts them. An actor's line is split
    /// wherever it jumps: at a tunnel, and after a lost life.
    pub paths: Vec<(Actor, Vec<[f32; 2]>)>,
    /// The lives that were lost.
    pub deaths: Vec<Death>,
}

/// Draws [`Trails`] from a game's events.
pub(super) struct Tracer {
    trails: Trails,
    /// The player's, then each ghost's.
    pens: Vec<Pen>,
    follows_ghosts: bool,
}

struct Pen {
    actor: Actor,
    line: Vec<[f32; 2]>,
    leg: Option<Leg>,
}

/// A walk that is under way. How far it gets is known only when the next begins.
struct Leg {
    from: [f64; 2],
    to: [f64; 2],
    start: Micros,
    until: Micros,
}

impl Tracer {
    pub fn of_player(game: &Game) -> Self {
        let mut tracer = Self { trails: Trails::default(), pens: Vec::new(), follows_ghosts: false };
        tracer.hear(game.player().event(Actor::Player, game.now()));
        tracer
    }

    pub fn of_everyone(game: &Game) -> Self {
        let mut tracer = Self { follows_ghosts: true, ..Self::of_player(game) };
        for (index, ghost) in game.ghosts().iter().enumerate() {
            tracer.hear(ghost.mover.event(Actor::Ghost(index), game.now()));
        }
        tracer
    }

    /// The trails up to `t`.
    pub fn finish(mut self, t: Micros) -> Trails {
        for pen in &mut self.pens {
            pen.end_leg(t);
            pen.lift(&mut self.trails);
        }
        self.trails
    }

    fn go_on_from(&mut self, actor: Actor, point: [f64; 2], t: Micros, leg: Option<Leg>) {
        let slot = match actor {
            Actor::Player => 0,
            Actor::Ghost(index) if self.follows_ghosts => index + 1,
            Actor::Ghost(_) => return,
        };
        while self.pens.len() <= slot {
            let actor = self.pens.len().checked_sub(1).map_or(Actor::Player, Actor::Ghost);
            self.pens.push(Pen { actor, line: Vec::new(), leg: None });
        }
        let (pen, point) = (&mut self.pens[slot], point.map(|value| value as f32));
        pen.end_leg(t);
        if !pen.line.last().is_some_and(|&last| is_near(last, point)) {
            pen.lift(&mut self.trails);
            pen.line.push(point);
        }
        pen.leg = leg;
    }
}

impl Listener for Tracer {
    fn hear(&mut self, event: Event) {
        match event {
            Event::Move { t, actor, from, to, until } => {
                let leg = Leg { from, to: [to.x.into(), to.y.into()], start: t, until };
                self.go_on_from(actor, from, t, Some(leg));
            }
            Event::Place { t, actor, at } => self.go_on_from(actor, at, t, None),
            _ => {}
        }
    }

    fn mourn(&mut self, death: Death) {
        self.trails.deaths.push(death);
    }
}

impl Pen {
    /// Draws the present leg as far as it got by `t`.
    fn end_leg(&mut self, t: Micros) {
        let Some(Leg { from, to, start, until }) = self.leg.take().filter(|leg| leg.start < t.min(leg.until)) else {
            return;
        };
        let done = ((t - start).seconds() / (until - start).seconds()).min(1.0);
        let point = [0, 1].map(|axis| (from[axis] + (to[axis] - from[axis]) * done) as f32);
        match &mut self.line[..] {
            [.., before, last] if goes_straight_on(*before, *last, point) => *last = point,
            _ => self.line.push(point),
        }
    }

    fn lift(&mut self, trails: &mut Trails) {
        let line = std::mem::take(&mut self.line);
        if line.len() > 1 {
            trails.paths.push((self.actor, line));
        }
    }
}

/// A change of speed moves an actor by up to a microsecond's walk, which is no jump.
fn is_near(a: [f32; 2], b: [f32; 2]) -> bool {
    (a[0] - b[0]).abs() + (a[1] - b[1]).abs() < 0.01
}

fn goes_straight_on(a: [f32; 2], b: [f32; 2], c: [f32; 2]) -> bool {
    (0..2).all(|axis| a[axis].total_cmp(&b[axis]) == b[axis].total_cmp(&c[axis]))
}
