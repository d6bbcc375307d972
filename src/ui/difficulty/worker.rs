//! The games behind the Difficulty tab: a few first, then more, then those of the plot.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use rayon::ThreadPoolBuilder;

use super::{Subject, Sweep};
use crate::level::{Level, Size};
use crate::playtest::{self, Batch, Skill, Stats};
use crate::sim::Board;
use crate::ui::jobs::Jobs;

/// The games for the first figure. Each later figure has twice as many.
const FIRST_GAMES: u64 = 8;
/// Where the plot's points are, as shares of the speed to beat, the coarse ones first.
const SWEEP: [f64; 13] = [1.0, 0.6, 1.4, 0.2, 0.8, 1.2, 0.4, 1.7, 0.9, 1.1, 0.7, 0.5, 2.0];

/// Stops some work when it is dropped.
#[derive(Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Drop for Cancel {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

/// Runs `work` on all cores but `spared`. It is to stop when its flag is set.
///
/// Each piece of work has threads of its own, so that a first figure never queues behind a long batch.
pub fn in_background(spared: usize, work: impl FnOnce(&AtomicBool) + Send + 'static) -> Cancel {
    let threads = std::thread::available_parallelism().map_or(1, usize::from).saturating_sub(spared).max(1);
    let cancel = Cancel::default();
    let flag = Arc::clone(&cancel.0);
    match ThreadPoolBuilder::new().num_threads(threads).build() {
        Ok(pool) => pool.spawn(move || work(&flag)),
        Err(_) => rayon::spawn(move || work(&flag)),
    }
    cancel
}

/// How many games a figure is worth: 1,000 give 3 points either way, and larger mazes get fewer.
fn games_for(size: Size) -> u64 {
    (2_000_000 / size.area() as u64).clamp(2 * FIRST_GAMES, 1000)
}

/// The one figure that stands for a level beside others. `None` once it is cancelled.
pub fn clear_rate(level: &Level, skill: Skill, cancel: &AtomicBool) -> Option<f64> {
    let batch = Batch { skill, seeds: 0..games_for(level.grid.size()), limit: None, heat: false };
    let play = || batch.run(&Board::new(level), cancel).map(|stats| stats.clear_rate());
    playtest::obstacle(level).map_or_else(play, |_| Some(0.0))
}

pub(super) fn start(subject: Subject, level: Level, jobs: Jobs) -> Cancel {
    // One core is left to the window.
    in_background(1, move |cancel| _ = measure(subject, &level, &jobs, cancel))
}

/// `None` once it is cancelled.
fn measure(subject: Subject, level: &Level, jobs: &Jobs, cancel: &AtomicBool) -> Option<()> {
    let report = |figure| {
        jobs.post(move |app| {
            if app.difficulty.working.as_ref().is_some_and(|&(working, _)| working == subject) {
                app.jobs.worker.discard(app.difficulty.figure.replace((subject, figure)));
            }
        });
    };
    if let Some(obstacle) = (!cancel.load(Ordering::Relaxed)).then(|| playtest::obstacle(level))? {
        report(Err(obstacle));
        return Some(());
    }
    let (board, games) = (Board::new(level), games_for(level.grid.size()));
    let batch = |seeds, heat| Batch { skill: subject.skill, seeds, limit: None, heat };
    let mut stats = Stats::default();
    while stats.games < games {
        let until = (2 * stats.games).clamp(FIRST_GAMES, games);
        stats.merge(batch(stats.games..until, true).run(&board, cancel)?);
        report(Ok(Arc::new(stats.clone())));
    }

    let now = subject.sweep.speed(&level.tuning)?;
    let to_beat = if subject.sweep == Sweep::Player { now } else { level.tuning.player.speed.0 };
    let mut points = vec![[now, stats.clear_rate()]];
    for speed in SWEEP.map(|share| share * to_beat).into_iter().filter(|speed| (speed - now).abs() > 0.03 * to_beat) {
        let mut changed = level.clone();
        subject.sweep.set_speed(&mut changed.tuning, speed);
        points.push([
            speed,
            batch(0..(games / 5).max(FIRST_GAMES), false).run(&board.with(&changed), cancel)?.clear_rate(),
        ]);
        points.sort_by(|a, b| a[0].total_cmp(&b[0]));
        let points = points.clone();
        jobs.post(move |app| {
            if app.subject() == subject {
                app.difficulty.curve = Some((subject, points));
            }
        });
    }
    Some(())
}
