//! `mazewright playtest`.

use std::num::NonZeroU64;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use anyhow::{Context, Result, ensure};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use indicatif::ProgressBar;
use rayon::{ThreadPool, ThreadPoolBuilder};
use serde::Serialize;
use strum::VariantNames;

use super::output::{self, Output};
use super::run::parse_seconds;
use super::{Reading, Status, bots};
use crate::level::{Level, count_of};
use crate::playtest::{Batch, HeatKind, Skill, Stats, obstacle};
use crate::sim::{Board, Micros};
use crate::{picture, store};

/// Have a bot play many games, and report how hard each maze is
#[derive(Args)]
#[command(after_help = "Example:\n  mazewright playtest arena.txt --bot expert --games 5000 --heatmap deaths.png")]
pub struct Playtest {
    /// Maze files
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Who plays
    #[arg(long, value_name = "NAME", default_value = "casual", value_parser = bots::skill_parser(), ignore_case = true)]
    bot: Skill,
    /// How many games to play on each maze
    #[arg(long, value_name = "N", default_value = "1000")]
    games: NonZeroU64,
    /// The first game's seed; the others count up from it
    #[arg(long, value_name = "N", default_value = "0")]
    seed: u64,
    /// How many threads play, which changes no result [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// The game time after which a game is a time-out [default: 600, or more for a large maze]
    #[arg(long, value_name = "S", value_parser = parse_seconds, allow_negative_numbers = true)]
    max_seconds: Option<Micros>,
    /// Print one JSON object for each file
    #[arg(long)]
    json: bool,
    /// Write a heat map of the maze
    #[arg(long, value_name = "PNG")]
    heatmap: Option<PathBuf>,
    /// What the heat map counts
    #[arg(long, value_name = "KIND", default_value = "deaths", requires = "heatmap")]
    #[arg(value_parser = PossibleValuesParser::new(HeatKind::VARIANTS).try_map(|name| name.parse::<HeatKind>()))]
    heat: HeatKind,
    #[command(flatten)]
    reading: Reading,
}

#[derive(Serialize)]
struct Tested<'a> {
    file: &'a str,
    bot: Skill,
    #[serde(flatten)]
    figures: serde_json::Value,
}

impl Playtest {
    pub(super) fn execute(self) -> Result<Status> {
        if let Some(path) = &self.heatmap {
            ensure!(self.files.len() == 1, "--heatmap draws one maze; name one file");
            // A slip of the hand must not cost a maze.
            let is_png = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("png"));
            ensure!(is_png, "{}: a heat map is a PNG picture; choose a name that ends in .png", path.display());
        }
        let end = self.seed.checked_add(self.games.get()).context("the seeds would run out; choose a lower --seed")?;
        let heat = self.heatmap.is_some();
        let batch = Batch { skill: self.bot, seeds: self.seed..end, limit: self.max_seconds, heat };
        let pool = ThreadPoolBuilder::new().num_threads(self.threads.map_or(0, usize::from)).build()?;
        let (mut out, mut worst) = (Output::new(), Status::Done);
        for path in &self.files {
            if let Err(error) = self.one(path, &batch, &pool, &mut out) {
                worst = output::fail(&error);
            }
        }
        out.finish().map(|()| worst)
    }

    fn one(&self, path: &Path, batch: &Batch, pool: &ThreadPool, out: &mut Output) -> Result<()> {
        let (level, _) = self.reading.open(path)?;
        if let Some(reason) = obstacle(&level) {
            output::note(format_args!("{}: warning: {reason}", path.display()));
        }
        let bar = bots::progress(ProgressBar::new(self.games.get()), "{wide_bar} {pos}/{len} games, {eta} left")?;
        let play = || batch.run_telling(&Board::new(&level), &AtomicBool::new(false), &|games| bar.inc(games));
        let stats = pool.install(play).context("the games were cancelled")?;
        drop(bar);
        if self.json {
            out.json(&Tested { file: &path.to_string_lossy(), bot: self.bot, figures: bots::figures(&stats) });
        } else {
            out.line(format_args!("{}: the {} bot cleared {}", path.display(), self.bot, bots::clear_rate(&stats)));
            describe(&level, &stats, out);
        }
        out.flush();
        if let Some((path, heat)) = self.heatmap.as_ref().zip(stats.heat) {
            let shapes = [picture::heat_shapes(level.grid.size(), heat.of(self.heat)), picture::starts(&level)];
            store::write_bytes(path, &picture::png_with(&level, &shapes.concat()))?;
        }
        Ok(())
    }
}

fn describe(level: &Level, stats: &Stats, out: &mut Output) {
    let (deaths, timeouts) = (stats.deaths_per_game(), count_of(stats.timeouts as usize, "time-out"));
    out.line(format_args!("  {deaths:.2} deaths a game, mean score {:.0}, {timeouts}", stats.mean_score()));
    if let Some(seconds) = stats.seconds_to_clear() {
        out.line(format_args!("  {seconds:.1} s to clear"));
    }
    let killers = level.tuning.ghosts.iter().zip(&stats.deaths_by_ghost).filter(|&(_, &deaths)| deaths > 0);
    let killers: Vec<_> = killers.map(|(ghost, deaths)| format!("{} {deaths}", ghost.name)).collect();
    if !killers.is_empty() {
        out.line(format_args!("  caught by: {}", killers.join(", ")));
    }
}
