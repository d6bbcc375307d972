//! One ghost: its state, and its choice at each tile's centre.

use std::hint::cold_path;

use super::aim::{Aim, Senses, Sight, nearest_exit};
use super::cell::{Heed, Next};
use super::plan::Pace;
use super::{Board, Event, How, Listener, Micros, Mover};
use crate::level::{Actor, Direction, Exits, Pos, Random};

/// What meeting a ghost would mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    /// It catches the player.
    Dangerous,
    /// The player eats it.
    Frightened,
    /// Nothing: it is on its way home.
    Eaten,
}

/// One ghost in a running game.
#[derive(Clone, Debug, PartialEq)]
pub struct GhostState {
    /// Its present leg.
    pub mover: Mover,
    /// What meeting it would mean.
    pub mood: Mood,
    /// It is in the house, and not yet released.
    pub waiting: bool,
    /// It turns back at the next centre.
    pub turning_back: bool,
    /// It met the player within the last microsecond, and that is not settled yet.
    pub(super) touch: Option<How>,
    pub(super) index: usize,
    pub(super) random: Random,
    aim: Aim,
    pace: Option<Pace>,
    /// Looked up as it sets out, so that it is at hand on arriving.
    next: Next,
    heed: Heed,
    // From its plan, likewise.
    randomness: f64,
    corner: Pos,
    reach: i32,
}

impl GhostState {
    /// A ghost on its start, which must be [refreshed](Self::refresh) before it moves.
    pub(super) fn new(board: &Board, index: usize, random: Random, now: Micros) -> Self {
        let start = board.level().tuning.ghosts[index].start;
        Self {
            mover: Mover::standing(start, Direction::Left, 1_000_000, now),
            mood: Mood::Dangerous,
            waiting: false,
            turning_back: false,
            touch: None,
            index,
            random,
            aim: Aim::Corner,
            pace: None,
            next: Next::Decide,
            heed: Heed::Everywhere,
            randomness: 0.0,
            corner: start,
            reach: 1,
        }
    }

    /// Brings its aim and pace into line with its mood, the wave and the board. A new pace holds at once.
    pub(super) fn refresh(&mut self, board: &Board, sight: &Sight, now: Micros, out: &mut impl Listener) {
        let plan = &board.plans[self.index];
        let elroy = if self.index == 0 { usize::from(sight.elroy) } else { 0 };
        (self.aim, self.pace) = match self.mood {
            Mood::Dangerous => (Aim::of(plan.behaviour, sight.scatter && elroy == 0), plan.dangerous[elroy]),
            Mood::Frightened => (Aim::Chance, plan.frightened),
            Mood::Eaten => (Aim::Home, plan.eaten),
        };
        (self.next, self.randomness, self.corner) = (Next::Decide, plan.randomness, plan.corner);
        // An eaten ghost may revive on the way.
        let revived = plan.dangerous[elroy].filter(|_| self.mood == Mood::Eaten);
        let reach = |pace: Option<Pace>| pace.map_or(1, |pace| pace.reach);
        self.reach = reach(self.pace).max(reach(revived));
        let period_us = self.pace.map(|pace| pace.on(board, self.mover.from, self.mover.to));
        if self.mover.set_pace(period_us, now) {
            out.hear(self.mover.event(Actor::Ghost(self.index), now));
        }
        self.mover.wake(now);
    }

    /// Makes every choice that falls due before `end`, and adds the centres reached to `moves`.
    #[inline(always)]
    pub(super) fn advance(
        &mut self,
        end: Micros,
        board: &Board,
        senses: &mut Senses,
        moves: &mut u64,
        out: &mut impl Listener,
    ) {
        while self.mover.due < end {
            *moves += u64::from(self.arrive(board, senses, out));
        }
    }

    /// Within one window, the centres of its legs are at most so many steps from the one that it is making for.
    pub(super) fn reach(&self) -> i32 {
        self.reach
    }

    /// Has it turn back at the next centre.
    pub(super) fn turn_back(&mut self) {
        (self.turning_back, self.next) = (true, Next::Decide);
    }

    /// When and how it first meets `player` from `start` to `end`, found by walking a copy of it ahead.
    #[inline]
    pub(super) fn first_touch(
        &self,
        board: &Board,
        senses: &mut Senses,
        player: &Mover,
        start: Micros,
        end: Micros,
    ) -> Option<(Micros, How)> {
        let rule = board.contact;
        let (mut ghost, mut start) = (self.clone(), start);
        loop {
            if ghost.mood != Mood::Eaten
                && let Some(touch) = rule.first_touch(player, &ghost.mover, start, ghost.mover.due.min(end))
            {
                return Some(touch);
            }
            if ghost.mover.due >= end {
                return None;
            }
            start = ghost.mover.due;
            ghost.arrive(board, senses, &mut ());
        }
    }

    /// Leaves the centre that it is on, and says whether it walked there.
    ///
    /// Most tiles lie in corridors, where there is nothing to choose, so the code is laid out for that case.
    #[inline(always)]
    fn arrive(&mut self, board: &Board, senses: &mut Senses, out: &mut impl Listener) -> bool {
        let (now, pos) = (self.mover.due, self.mover.to);
        let direction = match self.next {
            Next::Follow(only) => {
                if self.aim == Aim::Chance {
                    cold_path();
                    // It draws a number even with one way to go, and replays depend on that.
                    self.random.below(1);
                }
                only
            }
            Next::Pick(options) => {
                cold_path();
                self.pick(options, board, senses)
            }
            Next::Decide => {
                cold_path();
                return self.decide(board, senses, out);
            }
        };
        let to = pos.step_inside(direction);
        self.mover.go_on(direction, to);
        self.next = board.ghost_cell(to).next(direction, self.heed);
        out.hear(self.mover.event(Actor::Ghost(self.index), now));
        true
    }

    /// As [`arrive`](Self::arrive), by all the rules.
    #[inline(never)]
    fn decide(&mut self, board: &Board, senses: &mut Senses, out: &mut impl Listener) -> bool {
        let (now, pos, walked) = (self.mover.due, self.mover.to, self.mover.is_moving());
        let choice = match self.aim {
            _ if self.waiting || self.pace.is_none() => None,
            Aim::Home => self.go_home(board, senses, out),
            _ => self.choose(board, senses),
        };
        let Some((direction, pace)) = choice.zip(self.pace) else {
            self.next = Next::Decide;
            self.mover.stand(Micros::NEVER);
            return walked;
        };
        let to = board.beyond(pos, direction);
        self.mover.depart(direction, to, pace.on(board, pos, to), now);
        self.heed = match self.aim {
            Aim::Straight => Heed::Everywhere,
            Aim::Home => Heed::JunctionsAndHomes,
            _ if pace.is_even() => Heed::Nowhere,
            // A slow zone ends only at a junction, or at a house.
            _ if board.in_house(to) => Heed::Everywhere,
            _ => Heed::Junctions,
        };
        self.next = board.ghost_cell(to).next(direction, self.heed);
        out.hear(self.mover.event(Actor::Ghost(self.index), now));
        walked
    }

    /// The next step home. At home, or cut off from it, the ghost revives and chooses as usual.
    #[cold]
    fn go_home(&mut self, board: &Board, senses: &mut Senses, out: &mut impl Listener) -> Option<Direction> {
        let now = self.mover.due;
        board.route_home(self.index).step(board.level(), self.mover.to).or_else(|| {
            self.mover.stand(now);
            self.revive(board, &senses.sight, now, out);
            self.choose(board, senses)
        })
    }

    pub(super) fn revive(&mut self, board: &Board, sight: &Sight, now: Micros, out: &mut impl Listener) {
        (self.mood, self.turning_back) = (Mood::Dangerous, false);
        out.hear(Event::Revived { t: now, ghost: self.index });
        self.refresh(board, sight, now, out);
    }

    pub(super) fn is_parked(&self) -> bool {
        self.pace.is_none()
    }

    #[inline(always)]
    fn choose(&mut self, board: &Board, senses: &mut Senses) -> Option<Direction> {
        let (exits, heading, moving) = (board.ghost_exits(self.mover.to), self.mover.heading, self.mover.is_moving());
        if std::mem::take(&mut self.turning_back) && moving && exits.contains(heading.opposite()) {
            return Some(heading.opposite());
        }
        let options = if moving { exits.onward(heading) } else { exits };
        match self.aim {
            _ if options.len() > 1 => Some(self.pick(options, board, senses)),
            Aim::Straight if moving && options.contains(heading) => Some(heading),
            Aim::Straight | Aim::Chance => self.random.exit(options),
            _ => options.first(),
        }
    }

    /// One of two or more `options`.
    #[inline(always)]
    fn pick(&mut self, options: Exits, board: &Board, senses: &mut Senses) -> Direction {
        let (pos, heading) = (self.mover.to, self.mover.heading);
        let aim = if self.randomness > 0.0 && self.random.chance(self.randomness) { Aim::Chance } else { self.aim };
        match aim {
            Aim::Straight if self.mover.is_moving() && options.contains(heading) => heading,
            Aim::Straight | Aim::Chance => self.random.exit(options).unwrap_or(heading),
            Aim::Hunt if let Some(shortest) = senses.scent.follow(board, senses.sight.player, pos, options) => shortest,
            _ => nearest_exit(options, aim.target(pos, self.corner, &senses.sight) - pos),
        }
    }

    /// The tile that it is making for, unless it chooses by chance.
    pub(super) fn target(&self, board: &Board, sight: &Sight) -> Option<Pos> {
        match self.aim {
            Aim::Chance | Aim::Straight => None,
            Aim::Home => Some(board.route_home(self.index).goal()),
            aim => Some(aim.target(self.mover.to, self.corner, sight)),
        }
    }
}
