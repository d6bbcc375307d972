//! Many games by one bot, on all threads.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use rayon::prelude::*;

use super::bot::Bot;
use super::{Heat, HeatKind, Replay, Skill, Stats};
use crate::check::{Code, find};
use crate::level::{Actor, GameKind, Level, Pos};
use crate::sim::{Board, Cause, Death, Event, Game, Listener, Micros, Outcome};

/// How many of a cleared game's pellets count as its last.
const LAST_PELLETS: usize = 5;
/// The most games that a thread claims at once.
const LARGEST_SHARE: u64 = 64;

/// One game for each of some seeds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Batch {
    /// Who plays.
    pub skill: Skill,
    /// The games' seeds.
    pub seeds: Range<u64>,
    /// The game time after which a game is a time-out. Without one, it is [`time_limit`].
    pub limit: Option<Micros>,
    /// Whether to count where things happen.
    pub heat: bool,
}

impl Batch {
    /// Plays the games on the current rayon pool, with the same result for any number of threads. `None` once `cancel`
    /// is set.
    pub fn run(&self, board: &Arc<Board>, cancel: &AtomicBool) -> Option<Stats> {
        self.run_telling(board, cancel, &|_| {})
    }

    /// As [`run`](Self::run), and tells `progress` each time that so many more games are done.
    pub fn run_telling(
        &self,
        board: &Arc<Board>,
        cancel: &AtomicBool,
        progress: &(dyn Fn(u64) + Sync),
    ) -> Option<Stats> {
        let games = self.seeds.end.saturating_sub(self.seeds.start);
        let threads = (rayon::current_num_threads() as u64).min(games).max(1);
        let share = (games / threads / 32).clamp(1, LARGEST_SHARE);
        let (limit, claimed) = (self.limit.unwrap_or_else(|| time_limit(board)), AtomicU64::new(0));
        let work = |_| {
            let mut game = Game::on(board.clone(), 0);
            let mut bot = Bot::new(self.skill, &game, 0);
            let mut stats = Stats::new(game.ghosts().len(), self.heat.then(|| Heat::new(board.size())));
            while let Some(first) = Some(claimed.fetch_add(share, Relaxed)).filter(|&first| first < games) {
                let count = share.min(games - first);
                for seed in (first..first + count).map(|number| self.seeds.start + number) {
                    game.restart(seed);
                    bot.restart(seed);
                    let mut killers = Killers(&mut stats.deaths_by_ghost);
                    if let Some(heat) = &mut stats.heat {
                        let mut mapper = Mapper { killers, heat, seed, eaten: [None; LAST_PELLETS] };
                        play(&mut bot, &mut game, limit, cancel, &mut mapper)?;
                        mapper.close(&game);
                    } else {
                        play(&mut bot, &mut game, limit, cancel, &mut killers)?;
                    }
                    stats.count(&game);
                }
                progress(count);
            }
            Some(stats)
        };
        (0..threads).into_par_iter().map(work).try_reduce(Stats::default, |mut sum, more| {
            sum.merge(more);
            Some(sum)
        })
    }
}

/// Plays one game to its end or to `limit`. `None` once `cancel` is set.
#[inline(never)]
fn play(bot: &mut Bot, game: &mut Game, limit: Micros, cancel: &AtomicBool, out: &mut impl Listener) -> Option<()> {
    while !cancel.load(Relaxed) && bot.step(game, limit, out, |_, _| {}) {}
    (!cancel.load(Relaxed)).then_some(())
}

/// How long a bot gets on `board`: ten minutes, or longer if the maze is large or the player slow.
pub fn time_limit(board: &Board) -> Micros {
    let (rules, size) = (board.rules(), board.size());
    // A snake crosses the field for each tile of its length; in a chase, a few passes over each tile are plenty.
    let passes = if rules.game == GameKind::Snake { size.width + size.height } else { 12 };
    let tile_seconds = f64::from(passes) / board.level().tuning.player.speed.0 + rules.pellet_pause;
    Micros::from_seconds((board.reachable().len() as f64 * tile_seconds).max(600.0)).min(Replay::LONGEST)
}

/// The game that a [`Batch`] with the usual time limit plays for `seed`.
pub fn record(level: &Level, skill: Skill, seed: u64) -> Replay {
    record_until(level, skill, seed, None)
}

/// The game that a [`Batch`] with this `limit` plays for `seed`.
pub fn record_until(level: &Level, skill: Skill, seed: u64, limit: Option<Micros>) -> Replay {
    let mut game = Game::new(level, seed);
    let limit = limit.unwrap_or_else(|| time_limit(game.board()));
    let (mut bot, mut steering) = (Bot::new(skill, &game, seed), Vec::new());
    while bot.step(&mut game, limit, &mut (), |t, direction| steering.push((t, direction))) {}
    Replay::new(level, seed, steering, limit.min(game.now() + 1))
}

/// Why nobody can clear `level`, if that is plain without playing.
pub fn obstacle(level: &Level) -> Option<String> {
    find(level, &[Code::UnreachablePellets, Code::NoPellets]).map(|problem| problem.message)
}

/// Counts the lives that each ghost takes.
struct Killers<'a>(&'a mut [u64]);

impl Listener for Killers<'_> {
    fn mourn(&mut self, death: Death) {
        if let Cause::Ghost { index, .. } = death.cause {
            self.0[index] += 1;
        }
    }
}

/// Also writes down where things happen in one game.
struct Mapper<'a> {
    killers: Killers<'a>,
    heat: &'a mut Heat,
    seed: u64,
    /// The latest pellets.
    eaten: [Option<Pos>; LAST_PELLETS],
}

impl Mapper<'_> {
    fn close(self, game: &Game) {
        let add = |pos| self.heat.add(HeatKind::LastPellets, pos);
        if game.outcome() == Some(Outcome::Cleared) {
            self.eaten.into_iter().flatten().for_each(add);
        } else {
            game.pellets().iter().for_each(add);
        }
    }
}

impl Listener for Mapper<'_> {
    #[inline(always)]
    fn hear(&mut self, event: Event) {
        match event {
            Event::Move { actor: Actor::Player, to, .. } => self.heat.add(HeatKind::Visits, to),
            Event::Pellet { at, .. } => {
                self.eaten.rotate_right(1);
                self.eaten[0] = Some(at);
            }
            _ => {}
        }
    }

    fn mourn(&mut self, death: Death) {
        self.killers.mourn(death);
        self.heat.add(HeatKind::Deaths, death.at);
        self.heat.note_death(death.at, (self.seed, death.t));
    }
}
