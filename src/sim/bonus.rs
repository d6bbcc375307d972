//! Bonus targets: fruit in a chase, and food for the snake.

use super::contact::Rule;
use super::time::Alarm;
use super::{Event, Game, Listener, Micros, Mover, Outcome};
use crate::level::{Direction, Pos, Random};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Bonus {
    pub at: Option<Pos>,
    last: Option<Pos>,
    random: Random,
}

impl Bonus {
    pub fn new(seed: u64) -> Self {
        Self { at: None, last: None, random: Random::new(seed, 1) }
    }
}

impl Game {
    /// Whether one target follows another without a gap.
    fn bonus_is_endless(&self) -> bool {
        let rules = self.board.rules();
        self.snake.is_some() || (rules.bonus_points > 0 && rules.bonus_at.is_empty())
    }

    /// Takes the target away and, where one is always out, puts the next on another tile.
    pub(super) fn replace_bonus(&mut self, out: &mut impl Listener) {
        if let Some(at) = self.bonus.at.take() {
            self.bonus.last = Some(at);
            self.alarms.clear(Alarm::Pickup);
            self.alarms.clear(Alarm::BonusGone);
        }
        if self.bonus_is_endless() {
            self.place_bonus(out);
        }
    }

    /// After an edit, moves a target that the rules or the walls no longer allow, and adds one that they call for.
    pub(super) fn review_bonus(&mut self, out: &mut impl Listener) {
        let wanted = self.snake.is_some() || self.board.rules().bonus_points > 0;
        let in_reach =
            |at: Pos| self.board.reachable().binary_search_by_key(&(at.y, at.x), |pos| (pos.y, pos.x)).is_ok();
        if !self.bonus.at.is_some_and(|at| wanted && in_reach(at)) {
            self.replace_bonus(out);
        }
        self.time_pickup();
    }

    /// Puts a target out if the pellet just eaten reaches one of the rules' shares.
    pub(super) fn offer_bonus(&mut self, out: &mut impl Listener) {
        let (rules, all) = (self.board.rules(), self.board.terrain.pellet_counts.all);
        let eaten = f64::from(all - self.pellets_left.all);
        let is_reached = |share: &f64| (share * f64::from(all)).round().max(1.0) == eaten;
        if rules.bonus_points > 0 && rules.bonus_at.iter().any(is_reached) {
            self.replace_bonus(out);
            self.place_bonus(out);
        }
    }

    fn place_bonus(&mut self, out: &mut impl Listener) {
        let (board, player, last) = (&*self.board, &self.player, self.bonus.last);
        let free = |pos: Pos| match &self.snake {
            Some(snake) => pos != player.to && !snake.covers(pos),
            None => pos != player.to && pos != player.from,
        };
        let elsewhere = |pos| free(pos) && Some(pos) != last;
        let random = &mut self.bonus.random;
        let best = match self.snake {
            Some(_) => pick(random, board.food_tiles(), elsewhere),
            None => pick(random, board.reachable(), |pos| elsewhere(pos) && !self.pellets.contains(pos)),
        };
        // A snake must have food while any tile is free, be it the one where the last was.
        let same_again = || last.filter(|&pos| self.snake.is_some() && free(pos) && board.reachable().contains(&pos));
        self.bonus.at = best.or_else(|| pick(random, board.reachable(), elsewhere)).or_else(same_again);
        if let Some(at) = self.bonus.at {
            out.hear(Event::Bonus { t: self.now, at });
            let seconds = if self.snake.is_some() { 0.0 } else { board.rules().bonus_seconds };
            self.alarms.set_unless_zero(Alarm::BonusGone, self.now, seconds);
            self.time_pickup();
        } else if self.snake.is_some() && self.bonus.last.is_some() {
            // There is no room for more food: the board is full.
            self.tally.outcome = Some(Outcome::Cleared);
        }
    }

    /// Works out when the player's present leg reaches the target. Its box does so under either contact rule.
    #[inline(always)]
    pub(super) fn time_pickup(&mut self) {
        if let Some(at) = self.bonus.at {
            self.time_pickup_at(at);
        }
    }

    #[inline(never)]
    fn time_pickup_at(&mut self, at: Pos) {
        if self.alarms.due(Alarm::Pickup) > self.now {
            let target = Mover::standing(at, Direction::Up, 1, Micros::NEVER);
            let end = self.player.due.min(self.now + self.player.period_us);
            let touch = Rule::boxes(self.board.rules()).first_touch(&self.player, &target, self.now, end);
            self.alarms.set(Alarm::Pickup, touch.map_or(Micros::NEVER, |(t, _)| t));
        }
    }

    pub(super) fn pick_up(&mut self, out: &mut impl Listener) {
        let (Some(at), rules) = (self.bonus.at, self.board.rules()) else { return };
        let points = if self.snake.is_some() { rules.food_points } else { rules.bonus_points };
        if let Some(snake) = &mut self.snake {
            snake.length += rules.food_growth;
        }
        out.hear(Event::Pickup { t: self.now, at, points });
        self.add_score(points, out);
        self.replace_bonus(out);
    }
}

/// Any of `tiles` that passes `test`.
fn pick(random: &mut Random, tiles: &[Pos], test: impl Fn(Pos) -> bool) -> Option<Pos> {
    // Guessing is quick while most tiles pass; counting them is sure when few do.
    let guess = (0..16).filter_map(|_| tiles.get(random.below(tiles.len() as u32) as usize)).find(|&&pos| test(pos));
    guess.copied().or_else(|| {
        let mut passing = tiles.iter().copied().filter(|&pos| test(pos));
        passing.nth(random.below(passing.clone().count() as u32) as usize)
    })
}
