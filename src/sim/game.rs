//! A game's state, and the loop that moves it through time.

use std::hint::cold_path;
use std::sync::Arc;

use super::aim::Senses;
use super::board::PelletCounts;
use super::bonus::Bonus;
use super::contact::Rule;
use super::modes::Modes;
use super::sieve::Sieve;
use super::time::{Alarm, Alarms};
use super::{Board, Cause, Death, Event, GhostState, How, Listener, Micros, Mood, Mover, Outcome, Snake};
use crate::level::{Actor, Direction, Level, Pos, Random, TileSet};

/// One game on one level. A clone is a snapshot, and shares the [`Board`].
#[derive(Clone, Debug)]
pub struct Game {
    pub(super) board: Arc<Board>,
    pub(super) seed: u64,
    /// Everything before this instant has happened, and nothing at it.
    pub(super) now: Micros,
    pub(super) player: Mover,
    pub(super) wanted: Option<Direction>,
    pub(super) snake: Option<Box<Snake>>,
    pub(super) ghosts: Vec<GhostState>,
    pub(super) senses: Senses,
    pub(super) sieve: Sieve,
    pub(super) pellets: TileSet,
    pub(super) pellets_left: PelletCounts,
    pub(super) modes: Modes,
    pub(super) bonus: Bonus,
    pub(super) alarms: Alarms,
    pub(super) tally: Tally,
    /// Some ghost has a touch to be settled at `now`.
    pub(super) touched: bool,
    pub(super) invincible: bool,
}

/// What a game has come to so far.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Tally {
    pub score: u64,
    pub lives: u32,
    pub deaths: u32,
    pub tile_moves: u64,
    pub last_death: Option<Death>,
    pub outcome: Option<Outcome>,
}

impl Game {
    /// A game of `level` at time 0.
    pub fn new(level: &Level, seed: u64) -> Self {
        Self::on(Board::new(level), seed)
    }

    /// A game at time 0 on a board that other games may share.
    pub fn on(board: Arc<Board>, seed: u64) -> Self {
        let start = board.player_start();
        let mut game = Self {
            seed,
            now: Micros(0),
            player: Mover::standing(start, Direction::Right, 1, Micros(0)),
            wanted: None,
            snake: None,
            ghosts: Vec::with_capacity(board.plans.len()),
            senses: Senses::default(),
            sieve: Sieve::default(),
            pellets: TileSet::new(board.size()),
            pellets_left: PelletCounts::default(),
            modes: Modes::default(),
            bonus: Bonus::new(seed),
            alarms: Alarms::NONE,
            tally: Tally::default(),
            touched: false,
            invincible: false,
            board,
        };
        game.restart(seed);
        game
    }

    /// Begins again at time 0 with another seed, in the memory that it has.
    pub fn restart(&mut self, seed: u64) {
        (self.seed, self.now, self.bonus) = (seed, Micros(0), Bonus::new(seed));
        self.tally = Tally { lives: self.starting_lives(), ..Tally::default() };
        self.ghosts.clear();
        self.fill_pellets();
        self.start_life(&mut ());
    }

    pub(super) fn starting_lives(&self) -> u32 {
        if self.board.is_snake() { 1 } else { self.board.rules().lives }
    }

    pub(super) fn fill_pellets(&mut self) {
        if self.board.is_snake() {
            // To a snake, pellet tiles are only where food appears.
            (self.pellets, self.pellets_left) = (TileSet::new(self.board.size()), PelletCounts::default());
        } else {
            self.pellets.clone_from(&self.board.terrain.pellets);
            self.pellets_left = self.board.terrain.pellet_counts;
        }
    }

    /// The stream of the ghost with this index. Streams 0 and 1 are the bot's and the bonus targets'.
    pub(super) fn ghost_stream(&self, index: usize) -> Random {
        Random::new(self.seed, 2 + index as u64)
    }

    /// Puts everyone on their starts.
    pub(super) fn start_life(&mut self, out: &mut impl Listener) {
        (self.alarms, self.modes, self.touched) = (Alarms::NONE, Modes::default(), false);
        for index in 0..self.board.plans.len() {
            let random = self.ghosts.get(index).map_or_else(|| self.ghost_stream(index), |old| old.random.clone());
            let ghost = GhostState::new(&self.board, index, random, self.now);
            out.hear(ghost.mover.event(Actor::Ghost(index), self.now));
            match self.ghosts.get_mut(index) {
                Some(old) => *old = ghost,
                None => self.ghosts.push(ghost),
            }
        }
        self.place_player(self.board.player_start(), out);
        self.start_modes(out);
        self.replace_bonus(out);
    }

    /// Runs the game up to `until`, or to its end, and tells `out` what happens.
    ///
    /// An input given next comes first in the microsecond `until`. How time is sliced among calls makes no difference.
    #[inline]
    pub fn advance<L: Listener>(&mut self, until: Micros, out: &mut L) {
        while self.now < until && self.tally.outcome.is_none() {
            let leg_end = if self.player.due > self.now {
                self.player.due.min(self.now + self.player.period_us)
            } else if self.player_arrives(out) {
                self.player.due
            } else {
                // Anything may have happened, the end of the game too, so there is no window this time round.
                self.now
            };
            let mut end = leg_end.min(until).min(self.alarms.next());
            if L::IN_ORDER {
                end = self.ghosts.iter().map(|ghost| ghost.mover.due.max(self.now + 1)).fold(end, Micros::min);
            }
            if end > self.now {
                self.run_window(end, out);
            } else if self.alarms.next() <= self.now {
                self.ring_alarms(out);
            }
        }
    }

    /// Moves the ghosts up to `end` or to the first touch, whichever is sooner; or settles the touches that are due.
    #[inline(always)]
    fn run_window(&mut self, mut end: Micros, out: &mut impl Listener) {
        if self.touched || self.sieve.catches_any(&self.ghosts) {
            cold_path();
            end = end.min(self.find_touches(end));
            if end == self.now {
                // Within a microsecond, the ghosts' choices come before contact.
                self.move_ghosts(end + 1, out);
                return self.settle_touches(out);
            }
        }
        self.move_ghosts(end, out);
        self.now = end;
    }

    #[inline(always)]
    fn move_ghosts(&mut self, end: Micros, out: &mut impl Listener) {
        let (board, mut moves) = (&*self.board, 0);
        for ghost in &mut self.ghosts {
            ghost.advance(end, board, &mut self.senses, &mut moves, out);
        }
        self.tally.tile_moves += moves;
    }

    /// The instant of the first touch up to `end`, or never. The ghosts that make it are marked.
    #[inline(never)]
    fn find_touches(&mut self, end: Micros) -> Micros {
        let mut first_touch = if self.touched { self.now } else { Micros::NEVER };
        for index in 0..self.ghosts.len() {
            let ghost = &self.ghosts[index];
            let is_harmless = self.invincible && ghost.mood != Mood::Frightened;
            if !self.sieve.catches(ghost)
                || is_harmless
                || ghost.touch.is_some()
                || self.board.size().steps_round(ghost.mover.to, self.player.to) > ghost.reach() + 1
            {
                continue;
            }
            let Some((at, how)) = ghost.first_touch(&self.board, &mut self.senses, &self.player, self.now, end) else {
                continue;
            };
            if at < first_touch {
                self.ghosts.iter_mut().for_each(|ghost| ghost.touch = None);
                first_touch = at;
            }
            if at == first_touch {
                self.ghosts[index].touch = Some(how);
            }
        }
        self.touched = first_touch <= end;
        first_touch
    }

    /// The player eats the frightened ghosts that it touches, and is then caught by the first of any others.
    #[cold]
    fn settle_touches(&mut self, out: &mut impl Listener) {
        self.touched = false;
        let mut catcher = None;
        for index in 0..self.ghosts.len() {
            match (self.ghosts[index].touch.take(), self.ghosts[index].mood) {
                (Some(_), Mood::Frightened) => self.eat_ghost(index, out),
                (Some(how), Mood::Dangerous) if !self.invincible => catcher = catcher.or(Some((index, how))),
                _ => {}
            }
        }
        if let Some((index, how)) = catcher {
            let ghost = &self.ghosts[index].mover;
            let on_grid = Rule::Grid.first_touch(&self.player, ghost, self.now, self.player.due.min(ghost.due));
            let swapping = how == How::Crossed || matches!(on_grid, Some((_, How::Crossed)));
            self.lose_life(Cause::Ghost { index, how, swapping }, out);
        }
    }

    pub(super) fn lose_life(&mut self, cause: Cause, out: &mut impl Listener) {
        let t = self.now;
        out.hear(match cause {
            Cause::Ghost { index, how, .. } => Event::Caught { t, ghost: index, how },
            _ => Event::Crashed { t, into: cause },
        });
        let death = Death { t, at: self.player.tile(t), cause };
        out.mourn(death);
        self.tally.last_death = Some(death);
        self.tally.deaths += 1;
        self.tally.lives -= 1;
        if self.tally.lives == 0 || self.snake.is_some() {
            (self.tally.lives, self.tally.outcome) = (0, Some(Outcome::Lost));
        } else {
            self.start_life(out);
        }
    }

    #[inline]
    pub(super) fn add_score(&mut self, points: u32, out: &mut impl Listener) {
        let (before, earns) = (self.tally.score, u64::from(self.board.rules().extra_life));
        self.tally.score += u64::from(points);
        if before < earns && earns <= self.tally.score && self.snake.is_none() {
            self.tally.lives += 1;
            out.hear(Event::ExtraLife { t: self.now });
        }
    }

    /// While it is on, nothing takes a life.
    pub fn set_invincible(&mut self, invincible: bool) {
        self.invincible = invincible;
        self.player.wake(self.now);
        self.time_bite();
    }
}

/// What can be seen of a game.
impl Game {
    /// The board that it is played on.
    #[inline]
    pub fn board(&self) -> &Arc<Board> {
        &self.board
    }

    /// How far it has run.
    #[inline]
    pub fn now(&self) -> Micros {
        self.now
    }

    /// How it ended, if it has.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        self.tally.outcome
    }

    /// The player's present leg.
    #[inline]
    pub fn player(&self) -> &Mover {
        &self.player
    }

    /// The snake's body, in a game of snake.
    pub fn snake(&self) -> Option<&Snake> {
        self.snake.as_deref()
    }

    /// The ghosts, by index.
    #[inline]
    pub fn ghosts(&self) -> &[GhostState] {
        &self.ghosts
    }

    /// The tile that a ghost is making for, unless it chooses by chance.
    pub fn ghost_target(&self, index: usize) -> Option<Pos> {
        self.ghosts[index].target(&self.board, &self.senses.sight)
    }

    /// The pellets and power pellets that are not eaten yet.
    #[inline]
    pub fn pellets(&self) -> &TileSet {
        &self.pellets
    }

    /// How many of those there are.
    pub fn pellets_left(&self) -> u32 {
        self.pellets_left.all
    }

    /// Where the bonus target is, if one is out.
    pub fn bonus(&self) -> Option<Pos> {
        self.bonus.at
    }

    /// How long the ghosts stay frightened, if a power pellet is at work.
    pub fn fright_left(&self) -> Option<Micros> {
        Some(self.alarms.due(Alarm::FrightOver)).filter(|&due| due < Micros::NEVER).map(|due| due - self.now)
    }

    /// The points so far.
    pub fn score(&self) -> u64 {
        self.tally.score
    }

    /// The lives left, the present one included.
    pub fn lives(&self) -> u32 {
        self.tally.lives
    }

    /// The lives lost.
    pub fn deaths(&self) -> u32 {
        self.tally.deaths
    }

    /// The life that was lost last.
    pub fn last_death(&self) -> Option<Death> {
        self.tally.last_death
    }

    /// How often any actor has arrived at another tile's centre.
    pub fn tile_moves(&self) -> u64 {
        self.tally.tile_moves
    }

    /// Whether nothing takes a life.
    pub fn is_invincible(&self) -> bool {
        self.invincible
    }
}

/// Games are equal if they are in the same state on equal levels, and so have the same future.
impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        fn state(game: &Game) -> impl PartialEq {
            let actors =
                (game.player, game.wanted, &game.snake, &game.ghosts, game.senses.sight, game.touched, game.invincible);
            (game.board.level(), game.now, actors, &game.pellets, game.modes, &game.bonus, game.alarms, game.tally)
        }
        state(self) == state(other)
    }
}
