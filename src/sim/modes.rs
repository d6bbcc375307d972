//! What changes the ghosts' mode: power pellets, waves, release from the house, and Elroy.

use strum::VariantArray;

use super::sieve::Sieve;
use super::time::Alarm;
use super::{Cause, Event, Game, GhostState, Listener, Micros, Mood};
use crate::level::Actor;

/// The state of those rules during one life.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Modes {
    pub fright: bool,
    /// A pellet stopped the player, who goes on afterwards.
    pub chewing: bool,
    ghosts_eaten: u32,
    pellets_eaten: u32,
    /// The time on the wave clock at `wave_read`. That clock stops during fright.
    wave_clock: Micros,
    wave_read: Micros,
}

impl Game {
    pub(super) fn start_modes(&mut self, out: &mut impl Listener) {
        self.modes.wave_read = self.now;
        self.senses.sight.scatter = self.time_wave();
        self.senses.sight.elroy = self.elroy_stage();
        if self.board.counts_pellets && self.snake.is_none() {
            for ghost in &mut self.ghosts {
                ghost.waiting = self.board.in_house(ghost.mover.to);
            }
            self.release_by_pellets();
        }
        self.refresh_ghosts(out);
    }

    /// Applies changed rules to a game under way.
    pub(super) fn resume_modes(&mut self, out: &mut impl Listener) {
        self.change_wave(out);
        self.senses.sight.elroy = self.elroy_stage();
        // An edit is no pellet: it may bring the next release forward, but must not put it off.
        let release = self.alarms.due(Alarm::Release);
        self.release_by_pellets();
        if self.alarms.due(Alarm::Release) < Micros::NEVER {
            self.alarms.set(Alarm::Release, release.min(self.alarms.due(Alarm::Release)));
        }
        self.refresh_ghosts(out);
        if !self.modes.fright {
            self.revive_parked(out);
        }
    }

    #[cold]
    pub(super) fn ring_alarms(&mut self, out: &mut impl Listener) {
        for &alarm in Alarm::VARIANTS {
            if self.alarms.due(alarm) > self.now || self.tally.outcome.is_some() {
                continue;
            }
            self.alarms.clear(alarm);
            match alarm {
                Alarm::Bite if self.invincible => {}
                Alarm::Bite => self.lose_life(Cause::Body, out),
                Alarm::Pickup => self.pick_up(out),
                Alarm::BonusGone => self.replace_bonus(out),
                Alarm::FrightOver => self.calm(out),
                Alarm::Wave => self.change_wave(out),
                Alarm::Release => self.release_next(),
            }
        }
    }

    fn refresh_ghosts(&mut self, out: &mut impl Listener) {
        for ghost in &mut self.ghosts {
            ghost.refresh(&self.board, &self.senses.sight, self.now, out);
        }
        self.sieve = Sieve::new(&self.board, &self.player, &self.ghosts);
    }

    /// A power pellet turns the ghosts round, even where fright lasts no time.
    #[cold]
    pub(super) fn frighten(&mut self, out: &mut impl Listener) {
        let length = Micros::from_seconds(self.board.rules().fright_seconds);
        for ghost in self.ghosts.iter_mut().filter(|ghost| ghost.mood != Mood::Eaten) {
            ghost.turn_back();
            ghost.mood = if length > Micros(0) { Mood::Frightened } else { ghost.mood };
        }
        if length > Micros(0) {
            out.hear(Event::Fright { t: self.now, until: self.now + length });
            self.modes.ghosts_eaten = 0;
            self.alarms.set(Alarm::FrightOver, self.now + length);
            self.set_fright(true, out);
        }
    }

    fn calm(&mut self, out: &mut impl Listener) {
        for ghost in self.ghosts.iter_mut().filter(|ghost| ghost.mood == Mood::Frightened) {
            ghost.mood = Mood::Dangerous;
        }
        self.revive_parked(out);
        self.set_fright(false, out);
    }

    /// An eaten ghost that cannot walk home sits out the fright instead.
    fn revive_parked(&mut self, out: &mut impl Listener) {
        for ghost in self.ghosts.iter_mut().filter(|ghost| ghost.mood == Mood::Eaten && ghost.is_parked()) {
            ghost.revive(&self.board, &self.senses.sight, self.now, out);
        }
    }

    fn set_fright(&mut self, fright: bool, out: &mut impl Listener) {
        self.change_wave(out);
        self.modes.fright = fright;
        self.time_wave();
        self.refresh_player(out);
        self.refresh_ghosts(out);
    }

    pub(super) fn eat_ghost(&mut self, index: usize, out: &mut impl Listener) {
        let points = self.board.rules().ghost_points << self.modes.ghosts_eaten.min(3);
        self.modes.ghosts_eaten += 1;
        out.hear(Event::Eaten { t: self.now, ghost: index, points });
        self.add_score(points, out);
        let ghost = &mut self.ghosts[index];
        if self.board.rules().eaten_walks || ghost.is_parked() {
            ghost.mood = Mood::Eaten;
            ghost.refresh(&self.board, &self.senses.sight, self.now, out);
        } else {
            *ghost = GhostState::new(&self.board, index, ghost.random.clone(), self.now);
            out.hear(ghost.mover.event(Actor::Ghost(index), self.now));
            ghost.revive(&self.board, &self.senses.sight, self.now, out);
        }
        self.sieve = Sieve::new(&self.board, &self.player, &self.ghosts);
    }

    /// Reads the wave clock, sets the alarm for the next wave, and says whether this one is scatter.
    fn time_wave(&mut self) -> bool {
        let modes = &mut self.modes;
        if !modes.fright {
            modes.wave_clock = modes.wave_clock + (self.now - modes.wave_read);
        }
        modes.wave_read = self.now;
        let mut ends = self.board.wave_ends.iter().enumerate();
        let wave = ends.find(|&(_, &end)| end > modes.wave_clock);
        let left = wave.filter(|_| !modes.fright).map_or(Micros::NEVER, |(_, &end)| end - modes.wave_clock);
        self.alarms.set(Alarm::Wave, self.now + left);
        wave.is_some_and(|(number, _)| number % 2 == 0)
    }

    fn change_wave(&mut self, out: &mut impl Listener) {
        let scatter = self.time_wave();
        if std::mem::replace(&mut self.senses.sight.scatter, scatter) != scatter {
            self.ghosts.iter_mut().for_each(GhostState::turn_back);
            self.refresh_ghosts(out);
        }
    }

    /// The rules that count pellets, after one more is eaten.
    #[inline(never)]
    pub(super) fn count_pellet(&mut self, out: &mut impl Listener) {
        self.modes.pellets_eaten += 1;
        self.release_by_pellets();
        self.offer_bonus(out);
        let stage = self.elroy_stage();
        if std::mem::replace(&mut self.senses.sight.elroy, stage) != stage {
            self.refresh_ghosts(out);
        }
    }

    fn elroy_stage(&self) -> u8 {
        let (at, left) = (self.board.rules().elroy_pellets, self.pellets_left.all);
        match left {
            0 => 0,
            _ if left <= at / 2 => 2,
            _ if left <= at => 1,
            _ => 0,
        }
    }

    fn release_by_pellets(&mut self) {
        let rules = self.board.rules();
        let counts = if self.tally.deaths == 0 { &rules.release_pellets } else { &rules.rerelease_pellets };
        for ghost in self.ghosts.iter_mut().filter(|ghost| ghost.waiting) {
            ghost.waiting = counts.get(ghost.index).is_some_and(|&count| f64::from(self.modes.pellets_eaten) < count);
            ghost.mover.wake(self.now);
        }
        self.time_release();
    }

    fn release_next(&mut self) {
        if let Some(ghost) = self.ghosts.iter_mut().find(|ghost| ghost.waiting) {
            ghost.waiting = false;
            ghost.mover.wake(self.now);
        }
        self.time_release();
    }

    fn time_release(&mut self) {
        let waiting = self.ghosts.iter().any(|ghost| ghost.waiting);
        let seconds = if waiting { self.board.rules().release_seconds } else { 0.0 };
        self.alarms.set_unless_zero(Alarm::Release, self.now, seconds);
    }
}
