//! Changing the level under a running game.

use std::sync::Arc;

use super::board::PelletCounts;
use super::bonus::Bonus;
use super::routes::Scent;
use super::time::Alarm;
use super::{Board, Game, GhostState, Listener, Micros, Mover};
use crate::level::{Actor, Level, Pos, TileSet, Walker};

impl Game {
    /// Goes on with the game on `level`. See [`Self::set_board`].
    pub fn set_level(&mut self, level: &Level, out: &mut impl Listener) {
        self.set_board(self.board.with(level), out);
    }

    /// Goes on with the game on another board, at once.
    ///
    /// Eaten pellets stay eaten unless their tiles changed. An actor whose start moved goes there, and one in a new
    /// wall steps aside. Another size or kind of game begins the maze afresh, with the score and lives kept.
    pub fn set_board(&mut self, board: Arc<Board>, out: &mut impl Listener) {
        if self.tally.outcome.is_some() {
            return;
        }
        let old_lives = self.starting_lives();
        let old = std::mem::replace(&mut self.board, board);
        self.tally.lives = (self.tally.lives + self.starting_lives()).saturating_sub(old_lives).max(1);
        self.senses.scent = Scent::default();
        if self.now == Micros(0) || old.size() != self.board.size() || old.is_snake() != self.board.is_snake() {
            let wanted = self.wanted.filter(|_| self.now == Micros(0));
            self.bonus = Bonus::new(self.seed);
            self.ghosts.clear();
            self.fill_pellets();
            self.start_life(out);
            self.wanted = wanted;
            return;
        }
        self.repaint_pellets(&old);
        self.carry_ghosts(&old, out);
        self.carry_player(&old, out);
        self.resume_modes(out);
        self.review_bonus(out);
        self.time_bite();
        if self.snake.is_none() {
            self.check_cleared();
        }
    }

    fn repaint_pellets(&mut self, old: &Board) {
        let (old, new, terrain) = (&old.level().grid, &self.board.level().grid, &self.board.terrain);
        if self.snake.is_none() && !old.is_clone_of(new) {
            self.pellets.copy_within(&terrain.pellets, &TileSet::unlike(old, new));
            let (all, plain) = (self.pellets.len() as u32, self.pellets.clone().without(&terrain.power).len() as u32);
            self.pellets_left = PelletCounts { all, power: all - plain };
        }
    }

    /// A ghost is the one that had its start before, whatever its index is now.
    fn carry_ghosts(&mut self, old: &Board, out: &mut impl Listener) {
        let mut before: Vec<_> =
            old.level().tuning.ghosts.iter().map(|ghost| ghost.start).zip(self.ghosts.drain(..)).collect();
        for (index, ghost) in self.board.level().tuning.ghosts.iter().enumerate() {
            let same = before.iter().position(|&(start, _)| start == ghost.start).map(|found| before.remove(found).1);
            let reported = same.as_ref().map(|same| (same.index, same.mover));
            let mut state =
                same.unwrap_or_else(|| GhostState::new(&self.board, index, self.ghost_stream(index), self.now));
            state.index = index;
            if let Some(aside) = self.refuge(&state.mover, Walker::Ghost) {
                state.mover = Mover::standing(aside, state.mover.heading, state.mover.period_us, self.now);
                state.touch = None;
            }
            state.waiting &= self.board.in_house(state.mover.to);
            if reported != Some((index, state.mover)) {
                out.hear(state.mover.event(Actor::Ghost(index), self.now));
            }
            self.ghosts.push(state);
        }
    }

    fn carry_player(&mut self, old: &Board, out: &mut impl Listener) {
        let start = self.board.level().tuning.player.start;
        let moved_start = start.filter(|_| start != old.level().tuning.player.start);
        if let Some(at) = moved_start.or_else(|| self.refuge(&self.player, Walker::Player)) {
            let (wanted, length) = (self.wanted, self.snake.as_ref().map(|snake| snake.length));
            self.ghosts.iter_mut().for_each(|ghost| ghost.touch = None);
            self.alarms.clear(Alarm::Pickup);
            self.place_player(at, out);
            self.wanted = wanted;
            if let (Some(snake), Some(length)) = (&mut self.snake, length) {
                snake.length = length;
            }
        }
        self.player.wake(self.now);
        self.refresh_player(out);
    }

    /// Where to put one whose leg is no longer open.
    fn refuge(&self, mover: &Mover, walker: Walker) -> Option<Pos> {
        let ways = self.board.level().ways(walker);
        let leads_on = mover.from == mover.to || ways.step(mover.from, mover.heading).is_some();
        if ways.is_open(mover.from) && leads_on {
            return None;
        }
        let here = mover.tile(self.now);
        let on_the_leg = [here, mover.from, mover.to].into_iter().find(|&pos| ways.is_open(pos));
        on_the_leg.or_else(|| ways.open_tiles().nearest(here)).or(Some(here))
    }
}
