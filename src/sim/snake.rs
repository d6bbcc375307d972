//! Snake: the body, and the rules that differ from a chase.

use std::collections::VecDeque;

use super::time::Alarm;
use super::{Board, Cause, Game, Listener, Micros};
use crate::level::{Direction, Pos, TileSet};

/// The snake's body: a polyline through the centres behind the head.
#[derive(Clone, Debug, PartialEq)]
pub struct Snake {
    /// The centres that the body covers throughout the head's present leg, newest first.
    centres: VecDeque<Pos>,
    covered: TileSet,
    /// How many of `centres` repeat another, which only an invincible snake's do.
    crossings: u32,
    /// The centre that the tail is drawing away from, unless the snake is growing.
    leaving: Option<Pos>,
    /// The length in tiles that it has, or is growing to.
    pub(super) length: u32,
    first_heading: Direction,
    /// A second turn, asked for before the first was made.
    queued: Option<Direction>,
}

impl Snake {
    /// A snake that heads right if it can. As much of it as fits lies straight behind; the rest grows from there.
    pub(super) fn new(board: &Board, head: Pos) -> Self {
        let exits = board.player_exits(head);
        let first_heading = exits.first().filter(|_| !exits.contains(Direction::Right)).unwrap_or(Direction::Right);
        let (back, length) = (first_heading.opposite(), board.rules().snake_length);
        let behind = |&pos: &Pos| {
            Some(pos.step(back)).filter(|&next| board.size().contains(next) && board.player_exits(pos).contains(back))
        };
        let line = std::iter::successors(Some(head), behind);
        let centres: VecDeque<Pos> = line.take(length as usize + 1).collect();
        let mut covered = TileSet::new(board.size());
        centres.iter().for_each(|&pos| _ = covered.insert(pos));
        Self { centres, covered, crossings: 0, leaving: None, length, first_heading, queued: None }
    }

    pub(super) fn first_heading(&self) -> Direction {
        self.first_heading
    }

    /// The centres that the body covers, from the head back.
    pub fn centres(&self) -> &VecDeque<Pos> {
        &self.centres
    }

    /// The centre that the tail is drawing away from, toward the last of [`Self::centres`].
    pub fn leaving(&self) -> Option<Pos> {
        self.leaving
    }

    /// The length in tiles that it has, or is growing to.
    pub fn length(&self) -> u32 {
        self.length
    }

    /// Whether the body covers the centre of `pos`.
    #[inline]
    pub fn covers(&self, pos: Pos) -> bool {
        self.covered.contains(pos)
    }

    /// A snake cannot reverse, but two quick turns make a U-turn.
    pub(super) fn steer(&mut self, wanted: &mut Option<Direction>, heading: Direction, direction: Direction) {
        if direction != heading.opposite() {
            (*wanted, self.queued) = (Some(direction), None);
        } else if wanted.is_some_and(|turn| turn != heading) {
            self.queued = Some(direction);
        }
    }

    /// The head leaves `centre`, and the tail lets go of its own unless the snake is growing.
    fn slide(&mut self, centre: Pos) {
        if self.centres.front() != Some(&centre) {
            self.centres.push_front(centre);
            self.crossings += u32::from(!self.covered.insert(centre));
        }
        self.leaving = None;
        while self.centres.len() > self.length as usize
            && let Some(tail) = self.centres.pop_back()
        {
            self.leaving = Some(tail);
            if self.crossings > 0 && self.centres.contains(&tail) {
                self.crossings -= 1;
            } else {
                self.covered.remove(tail);
            }
        }
    }
}

impl Game {
    #[inline(never)]
    pub(super) fn snake_arrives(&mut self, out: &mut impl Listener) {
        let Some(snake) = &mut self.snake else { return };
        let (pos, heading, size) = (self.player.to, self.player.heading, self.board.size());
        let exits = self.board.player_exits(pos);
        let turn = self.wanted.filter(|&wanted| exits.ahead(heading).contains(wanted));
        let direction = turn.unwrap_or(heading);
        if !exits.contains(direction) {
            let cause = if size.contains(pos.step(direction)) { Cause::Wall } else { Cause::Edge };
            if self.invincible {
                snake.leaving = None;
                self.player.stand(Micros::NEVER);
                return;
            }
            return self.lose_life(cause, out);
        }
        if turn.is_some() {
            self.wanted = snake.queued.take();
        }
        snake.slide(pos);
        self.player_departs(direction, out);
        self.time_bite();
    }

    /// The head comes within half a tile of the body exactly when it is half-way to a centre that the body covers: all
    /// other parts of the body, the moving tail included, keep at least 0.7 tiles away.
    pub(super) fn time_bite(&mut self) {
        let Some(snake) = &self.snake else { return };
        let bites = self.player.is_moving() && snake.covers(self.player.to) && !self.invincible;
        let half_way = (self.player.due - Micros(u64::from(self.player.period_us / 2))).max(self.now);
        self.alarms.set(Alarm::Bite, if bites { half_way } else { Micros::NEVER });
    }
}
