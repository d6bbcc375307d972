//! The player: steering, arriving and eating.

use std::hint::select_unpredictable;

use super::cell::Cell;
use super::{Event, Game, Listener, Micros, Mover, Outcome, Snake};
use crate::level::{Actor, Direction, Exits, Pos};

impl Game {
    /// Asks the player to go `direction`. The wish is kept until that way opens; a reversal holds at once.
    #[inline]
    pub fn steer(&mut self, direction: Direction, out: &mut impl Listener) {
        if self.tally.outcome.is_some() {
            return;
        }
        match &mut self.snake {
            Some(snake) => snake.steer(&mut self.wanted, self.player.heading, direction),
            None => self.wanted = Some(direction),
        }
        if self.player.due > self.now {
            std::hint::cold_path();
            self.heed_early(direction, out);
        }
    }

    /// What a wish does before the player would look at it anyway: it ends a stand, or turns a walk round.
    #[inline(never)]
    fn heed_early(&mut self, direction: Direction, out: &mut impl Listener) {
        self.player.wake(self.now);
        if self.snake.is_none() && direction == self.player.heading.opposite() && self.player.left_us(self.now) > 0 {
            self.player.reverse(self.now);
            self.player_changed_leg(out);
        }
    }

    /// Stands the player on `at`, with no wish.
    pub(super) fn place_player(&mut self, at: Pos, out: &mut impl Listener) {
        self.snake = self.board.is_snake().then(|| Box::new(Snake::new(&self.board, at)));
        let heading = self.snake.as_deref().map_or(Direction::Right, Snake::first_heading);
        self.player = Mover::standing(at, heading, self.player_period_us(), self.now);
        self.wanted = None;
        self.sight_player();
        self.player_changed_leg(out);
    }

    #[inline]
    pub(super) fn player_period_us(&self) -> u32 {
        self.board.player_period_us[usize::from(self.modes.fright)]
    }

    /// The player is on a centre: it has just arrived, or has been waiting there. Says whether a chase goes on
    /// with a new leg.
    #[inline(always)]
    pub(super) fn player_arrives(&mut self, out: &mut impl Listener) -> bool {
        let pos = self.player.to;
        // After a reversal it may only be back where it was.
        if pos.word() != self.senses.sight.player.word() {
            self.tally.tile_moves += 1;
            self.sight_player();
        }
        if self.snake.is_some() {
            self.snake_arrives(out);
            return false;
        }
        let cell = self.board.player_cell(pos);
        let pause = self.eat(pos, cell.has(Cell::POWER), out);
        // Mostly it just walks on the way that it wants, at the pace that it has.
        if pause.is_none()
            && self.player.is_moving()
            && !cell.has(Cell::ON_EDGE)
            && let Some(wanted) = self.wanted.filter(|&wanted| cell.exits().contains(wanted))
        {
            self.player.go_on(wanted, pos.step_inside(wanted));
            self.player_changed_leg(out);
            return true;
        }
        self.player_decides(cell.exits(), pause, out)
    }

    /// Leaves the centre or stands on it, by all the rules, and says whether it left.
    #[inline(never)]
    fn player_decides(&mut self, exits: Exits, pause: Option<Micros>, out: &mut impl Listener) -> bool {
        let under_way = self.player.is_moving() || self.modes.chewing;
        self.modes.chewing = under_way && pause.is_some_and(|until| until < Micros::NEVER);
        let ways = [self.wanted, under_way.then_some(self.player.heading)];
        let way = ways.into_iter().flatten().find(|&way| pause.is_none() && exits.contains(way));
        match way {
            Some(way) => self.player_departs(way, out),
            None => self.player_stands(pause.unwrap_or(Micros::NEVER)),
        }
        way.is_some()
    }

    #[inline(never)]
    fn player_stands(&mut self, until: Micros) {
        self.player.stand(until);
        self.time_pickup();
    }

    #[inline(always)]
    pub(super) fn player_departs(&mut self, direction: Direction, out: &mut impl Listener) {
        let to = self.board.beyond(self.player.to, direction);
        self.player.depart(direction, to, self.player_period_us(), self.now);
        self.player_changed_leg(out);
    }

    #[inline(always)]
    fn player_changed_leg(&mut self, out: &mut impl Listener) {
        self.senses.sight.heading = self.player.heading;
        self.sieve.follow(&self.player);
        out.hear(self.player.event(Actor::Player, self.now));
        self.time_pickup();
    }

    /// Gives the player the pace that the board and fright call for, at once.
    pub(super) fn refresh_player(&mut self, out: &mut impl Listener) {
        if self.player.set_pace(Some(self.player_period_us()), self.now) {
            self.player_changed_leg(out);
        }
    }

    /// Lets the ghosts see the centre that the player is on.
    #[inline]
    fn sight_player(&mut self) {
        self.senses.sight.player = self.player.to;
        self.senses.sight.leader = self.ghosts.first().map_or(self.player.to, |ghost| ghost.mover.tile(self.now));
    }

    /// Eats any pellet on `pos`, and says until when that holds the player, if it does.
    #[inline(always)]
    fn eat(&mut self, pos: Pos, power: bool, out: &mut impl Listener) -> Option<Micros> {
        let left = self.pellets_left;
        if power || !self.board.has_plain_pellets || left.all <= left.power + 1 {
            std::hint::cold_path();
            return self.eat_by_all_rules(pos, power, out);
        }
        self.score_pellet(pos, self.board.rules().pellet_points, out);
        None
    }

    /// Takes the pellet on `pos` for `points`, and says whether it was there. That is hard to predict, so nothing
    /// branches on it unless someone listens.
    #[inline(always)]
    fn score_pellet(&mut self, pos: Pos, points: u32, out: &mut impl Listener) -> bool {
        let finds = self.pellets.remove(pos);
        if finds {
            out.hear(Event::Pellet { t: self.now, at: pos });
        }
        self.pellets_left.all -= u32::from(finds);
        self.add_score(select_unpredictable(finds, points, 0), out);
        finds
    }

    #[inline(never)]
    fn eat_by_all_rules(&mut self, pos: Pos, power: bool, out: &mut impl Listener) -> Option<Micros> {
        let rules = self.board.rules();
        if !self.score_pellet(pos, if power { rules.power_points } else { rules.pellet_points }, out) {
            return None;
        }
        self.pellets_left.power -= u32::from(power);
        self.check_cleared();
        if self.tally.outcome.is_none() {
            if power {
                self.frighten(out);
            }
            if self.board.counts_pellets {
                self.count_pellet(out);
            }
        }
        match self.board.pauses[usize::from(power)] {
            Micros(0) => self.tally.outcome.map(|_| Micros::NEVER),
            pause => Some(self.now + pause),
        }
    }

    /// A maze without pellets is never cleared.
    #[inline]
    pub(super) fn check_cleared(&mut self) {
        let rules = self.board.rules();
        if self.pellets_left.needed(rules) == 0 && self.board.terrain.pellet_counts.needed(rules) > 0 {
            self.tally.outcome = Some(Outcome::Cleared);
        }
    }
}
