//! The player: steering, arriving and eating.

use super::{Event, Game, Listener, Micros, Mover, Outcome, Snake};
use crate::level::{Actor, Direction, Pos, Tile};

impl Game {
    /// Asks the player to go `direction`. The wish is kept until that way opens; a reversal holds at once.
    #[inline]
    pub fn steer(&mut self, direction: Direction, out: &mut impl Listener) {
        if self.tally.outcome.is_some() {
            return;
        }
        self.player.wake(self.now);
        if let Some(snake) = &mut self.snake {
            return snake.steer(&mut self.wanted, self.player.heading, direction);
        }
        self.wanted = Some(direction);
        if direction == self.player.heading.opposite() && self.player.left_us(self.now) > 0 {
            std::hint::cold_path();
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

    /// The player is on a centre: it has just arrived, or has been waiting there.
    #[inline]
    pub(super) fn player_arrives(&mut self, out: &mut impl Listener) {
        let pos = self.player.to;
        // After a reversal it may only be back where it was.
        if pos != self.sight.player {
            self.tally.tile_moves += 1;
            self.sight_player();
        }
        if self.snake.is_some() {
            return self.snake_arrives(out);
        }
        let under_way = self.player.is_moving() || self.modes.chewing;
        let pause = if self.pellets.remove(pos) { self.eat(pos, out) } else { Micros(0) };
        self.modes.chewing = pause > Micros(0) && under_way;
        if pause > Micros(0) {
            return self.player_stands(self.now + pause);
        }
        let (exits, heading) = (self.board.player_exits(pos), self.player.heading);
        match self.wanted {
            _ if self.tally.outcome.is_some() => self.player_stands(Micros::NEVER),
            Some(wanted) if exits.contains(wanted) => self.player_departs(wanted, out),
            _ if under_way && exits.contains(heading) => self.player_departs(heading, out),
            _ => self.player_stands(Micros::NEVER),
        }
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
        self.sight.heading = self.player.heading;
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
        self.sight.player = self.player.to;
        self.sight.leader = self.ghosts.first().map_or(self.player.to, |ghost| ghost.mover.tile(self.now));
    }

    /// Eats the pellet on `pos`, and says how long that holds the player.
    #[inline]
    fn eat(&mut self, pos: Pos, out: &mut impl Listener) -> Micros {
        let (rules, power) = (self.board.rules(), self.board.level().grid[pos] == Tile::Power);
        let points = if power { rules.power_points } else { rules.pellet_points };
        out.hear(Event::Pellet { t: self.now, at: pos });
        self.pellets_left.all -= 1;
        self.pellets_left.power -= u32::from(power);
        self.add_score(points, out);
        self.check_cleared();
        if self.tally.outcome.is_none() {
            if power {
                self.frighten(out);
            }
            if self.board.counts_pellets {
                self.count_pellet(out);
            }
        }
        self.board.pauses[usize::from(power)]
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
