//! Finding the ghosts' speeds that give a clear rate.
//!
//! The rate need not fall as the ghosts speed up, so the whole range is scanned first. Each stretch in which it crosses
//! the target is then halved: first those in which faster is harder, and of those the one nearest the present speeds.
//! Where the rate only jumps over the target, as it does in small mazes, a finer scan looks for other crossings.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::{Batch, Skill, Stats};
use crate::level::{Level, Speed, Tuning};
use crate::sim::Board;

/// How far from the target a confirmed rate may be.
const TOLERANCE: f64 = 0.03;
/// How near the search tries to get, which leaves room for chance.
const AIM: f64 = 0.01;
/// The fastest free ghost's speeds that are scanned, as shares of the player's. The ends of the range are added.
const SCAN: [f64; 13] = [0.15, 0.3, 0.45, 0.6, 0.7, 0.8, 0.9, 1.0, 1.1, 1.25, 1.5, 2.0, 4.0];
/// How many scans it makes at most, each twice as fine as the last.
const SCANS: u32 = 3;
/// After this many games it halves no more stretches.
const BUDGET: u64 = 40_000;
/// A trial doubles its games from the first number to the second, unless it is clearly off the target before.
const GAMES: Range<u64> = 50..3200;
/// Seeds that neither the search nor a usual play-test plays.
const FRESH_SEEDS: Range<u64> = 1 << 32..(1 << 32) + GAMES.end;

/// What [`tune`] found.
#[derive(Clone, Debug, PartialEq)]
pub struct Tuned {
    /// The level's tuning with the new speeds.
    pub tuning: Tuning,
    /// How the bot did with the old speeds.
    pub before: Stats,
    /// How it does with the new, on seeds that the search did not use.
    pub after: Stats,
    /// Whether that is within 3 points of the target. If not, these speeds came nearest.
    pub reached: bool,
}

/// Scales the ghosts' speeds together so that `skill` clears the share `target` of its games. Ghosts that are `locked`,
/// by index, or parked keep theirs. `None` once `cancel` is set.
pub fn tune(level: &Level, skill: Skill, target: f64, locked: &[bool], cancel: &AtomicBool) -> Option<Tuned> {
    let ghosts = &level.tuning.ghosts;
    let free = (0..ghosts.len()).filter(|&index| locked.get(index) != Some(&true) && ghosts[index].speed.0 > 0.0);
    let tuner = Tuner { level, board: Board::new(level), skill, target, free: free.collect(), cancel };
    let before = tuner.play(&tuner.board, FRESH_SEEDS)?;
    let (mut tuning, mut after) = (level.tuning.clone(), before.clone());
    if tuner.miss(&before) > AIM && !tuner.free.is_empty() {
        let found = tuner.scaled(tuner.search()?.factor);
        let confirmed = tuner.play(&tuner.board.with(&found), FRESH_SEEDS)?;
        if tuner.miss(&confirmed) < tuner.miss(&before) {
            (tuning, after) = (found.tuning, confirmed);
        }
    }
    Some(Tuned { reached: tuner.miss(&after) <= TOLERANCE, tuning, before, after })
}

struct Tuner<'a> {
    level: &'a Level,
    board: Arc<Board>,
    skill: Skill,
    target: f64,
    /// The ghosts whose speeds may change.
    free: Vec<usize>,
    cancel: &'a AtomicBool,
}

/// The games played with the free ghosts' speeds times `factor`.
struct Trial {
    factor: f64,
    stats: Stats,
}

impl Tuner<'_> {
    /// The trial that came nearest to the target.
    fn search(&self) -> Option<Trial> {
        let (mut trials, mut scan) = (Vec::new(), self.scan());
        for _ in 0..SCANS {
            for &factor in &scan {
                if trials.iter().all(|trial: &Trial| trial.factor != factor) {
                    trials.push(self.trial(factor, GAMES.end / 8)?);
                }
            }
            while let Some(factor) = self.next_guess(&mut trials) {
                let trial = self.trial(factor, GAMES.end)?;
                if trial.stats.games == GAMES.end && self.miss(&trial.stats) <= AIM {
                    return Some(trial);
                }
                trials.push(trial);
            }
            scan = scan.windows(2).flat_map(|pair| [pair[0], between(pair[0], pair[1]), pair[1]]).collect();
        }
        // A short trial may be near by luck, so the best few are played in full.
        let rank = |trial: &Trial| (self.miss(&trial.stats), change(trial.factor));
        let nearer = |a: &Trial, b: &Trial| rank(a).partial_cmp(&rank(b)).unwrap_or(std::cmp::Ordering::Equal);
        trials.sort_by(nearer);
        let finalists: Option<Vec<_>> =
            trials.iter().take(3).map(|trial| self.trial(trial.factor, GAMES.end)).collect();
        finalists?.into_iter().min_by(nearer)
    }

    /// The middle of the next stretch in which the rate crosses the target, if any can be halved.
    fn next_guess(&self, trials: &mut [Trial]) -> Option<f64> {
        if trials.iter().map(|trial| trial.stats.games).sum::<u64>() > BUDGET {
            return None;
        }
        trials.sort_by(|a, b| a.factor.total_cmp(&b.factor));
        let crossings = trials.windows(2).filter(|pair| self.is_easy(&pair[0]) != self.is_easy(&pair[1]));
        let middles = crossings.filter_map(|pair| {
            let middle = between(pair[0].factor, pair[1].factor);
            let slower_is_harder = !self.is_easy(&pair[0]);
            pair.iter().all(|end| self.scaled(end.factor) != self.scaled(middle)).then_some((slower_is_harder, middle))
        });
        let first = middles.min_by(|a, b| a.0.cmp(&b.0).then(change(a.1).total_cmp(&change(b.1))));
        first.map(|(_, middle)| middle)
    }

    /// The factors to try first, in rising order. All keep every speed in range.
    fn scan(&self) -> Vec<f64> {
        let speeds = || self.free.iter().map(|&index| self.level.tuning.ghosts[index].speed.0);
        let (slowest, fastest) = (speeds().fold(f64::MAX, f64::min), speeds().fold(0.0, f64::max));
        let (least, most) = (Speed::RANGE.start() / slowest, Speed::RANGE.end() / fastest);
        let usual = SCAN.map(|share| share * self.level.tuning.player.speed.0 / fastest);
        [least]
            .into_iter()
            .chain(usual.into_iter().filter(|&factor| least < factor && factor < most))
            .chain([most])
            .collect()
    }

    fn trial(&self, factor: f64, most_games: u64) -> Option<Trial> {
        let board = self.board.with(&self.scaled(factor));
        let mut stats = self.play(&board, 0..GAMES.start)?;
        // Half as wide again as the 95% interval: one wrong turn would mislead the rest of the search.
        let is_in_doubt = |stats: &Stats| self.miss(stats) <= 0.75 * (stats.interval()[1] - stats.interval()[0]);
        while stats.games < most_games && is_in_doubt(&stats) {
            stats.merge(self.play(&board, stats.games..2 * stats.games)?);
        }
        Some(Trial { factor, stats })
    }

    fn scaled(&self, factor: f64) -> Level {
        let mut level = self.level.clone();
        for &index in &self.free {
            let speed = &mut level.tuning.ghosts[index].speed;
            *speed = tidy(speed.times(factor));
        }
        level
    }

    fn play(&self, board: &Arc<Board>, seeds: Range<u64>) -> Option<Stats> {
        Batch { skill: self.skill, seeds, limit: None, heat: false }.run(board, self.cancel)
    }

    fn miss(&self, stats: &Stats) -> f64 {
        (stats.clear_rate() - self.target).abs()
    }

    fn is_easy(&self, trial: &Trial) -> bool {
        trial.stats.clear_rate() > self.target
    }
}

fn between(low: f64, high: f64) -> f64 {
    (low * high).sqrt()
}

/// How far `factor` is from leaving things alone.
fn change(factor: f64) -> f64 {
    factor.ln().abs()
}

/// To hundredths, and in range.
fn tidy(speed: Speed) -> Speed {
    Speed(((speed.0 * 100.0).round() / 100.0).clamp(*Speed::RANGE.start(), *Speed::RANGE.end()))
}
