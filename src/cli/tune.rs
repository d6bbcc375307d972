//! `mazewright tune`.

use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use clap::Args;
use indicatif::ProgressBar;
use serde_json::json;

use super::output::{self, Output};
use super::{Reading, Status, bots};
use crate::level::{Ghost, Level};
use crate::playtest::{Skill, Tuned, obstacle, tune};
use crate::store::Consent;

/// Find the ghosts' speeds at which a bot clears a given share of its games
#[derive(Args)]
#[command(after_help = "Examples:
  mazewright tune maze.txt --clear-rate 0.6
  mazewright tune maze.txt --clear-rate 0.3 --bot expert --lock Red --write

Exit status: 0 reached, 1 no speed reaches the target, 2 bad usage or an unreadable file.")]
pub struct Tune {
    /// A maze file
    file: PathBuf,
    /// The share of games to be cleared, from 0 to 1
    #[arg(long, value_name = "SHARE", value_parser = parse_share, allow_negative_numbers = true)]
    clear_rate: f64,
    /// Who plays
    #[arg(long, value_name = "NAME", default_value = "casual", value_parser = bots::skill_parser(), ignore_case = true)]
    bot: Skill,
    /// Leave the speed of the ghost with this name alone; may be repeated
    #[arg(long, value_name = "GHOST")]
    lock: Vec<String>,
    /// Save the speeds in the tuning file, if they reach the target
    #[arg(long)]
    write: bool,
    /// Print the result as a JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    reading: Reading,
}

impl Tune {
    pub(super) fn execute(self) -> Result<Status> {
        let ((level, file), name) = (self.reading.open(&self.file)?, self.file.display());
        let locked = self.locked(&level.tuning.ghosts)?;
        if let Some(reason) = obstacle(&level) {
            output::note(format_args!("{name}: {reason}"));
            return Ok(Status::FoundError);
        }
        let spinner = bots::progress(ProgressBar::new_spinner(), "{spinner} trying speeds, {elapsed}")?;
        spinner.enable_steady_tick(Duration::from_millis(100));
        let tuned = tune(&level, self.bot, self.clear_rate, &locked, &AtomicBool::new(false));
        spinner.finish_and_clear();
        let tuned = tuned.context("the games were cancelled")?;
        let mut out = Output::new();
        if self.json {
            out.json(&self.facts(&level, &tuned))
        } else {
            self.describe(&level, &tuned, &mut out)
        }
        out.finish()?;
        if !tuned.reached {
            let target = bots::percent(self.clear_rate);
            output::note(format_args!("{name}: no speed gives {target}, so nothing is saved; these come nearest"));
            return Ok(Status::FoundError);
        }
        if self.write && tuned.tuning != level.tuning {
            let level = Level { tuning: tuned.tuning, ..level };
            file.save(&level, &file.source().target, Consent::default())?;
        }
        Ok(Status::Done)
    }

    fn locked(&self, ghosts: &[Ghost]) -> Result<Vec<bool>> {
        let is_named = |ghost: &Ghost, name: &String| ghost.name.eq_ignore_ascii_case(name);
        if let Some(unknown) = self.lock.iter().find(|name| !ghosts.iter().any(|ghost| is_named(ghost, name))) {
            let names: Vec<_> = ghosts.iter().map(|ghost| &ghost.name).collect();
            bail!("{}: no ghost is called {unknown:?}; choose among {names:?}", self.file.display());
        }
        Ok(ghosts.iter().map(|ghost| self.lock.iter().any(|name| is_named(ghost, name))).collect())
    }

    fn facts(&self, level: &Level, tuned: &Tuned) -> serde_json::Value {
        let ghost = |(old, new): (&Ghost, &Ghost)| json!({ "name": new.name, "was": old.speed, "speed": new.speed });
        json!({
            "file": self.file.to_string_lossy(),
            "bot": self.bot,
            "target": self.clear_rate,
            "reached": tuned.reached,
            "clear_rate": tuned.after.clear_rate(),
            "ghosts": level.tuning.ghosts.iter().zip(&tuned.tuning.ghosts).map(ghost).collect::<Vec<_>>(),
            "before": bots::figures(&tuned.before),
            "after": bots::figures(&tuned.after),
        })
    }

    fn describe(&self, level: &Level, tuned: &Tuned, out: &mut Output) {
        let (name, target) = (self.file.display(), bots::percent(self.clear_rate));
        out.line(format_args!("{name}: aiming at {target} for the {} bot", self.bot));
        out.line(format_args!("  before: {}", bots::clear_rate(&tuned.before)));
        out.line(format_args!("  after:  {}", bots::clear_rate(&tuned.after)));
        for (old, new) in level.tuning.ghosts.iter().zip(&tuned.tuning.ghosts) {
            out.line(format_args!("  {}: {:.2} -> {:.2} tiles a second", new.name, old.speed.0, new.speed.0));
        }
    }
}

fn parse_share(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|share| (0.0..=1.0).contains(share)).ok_or("give a share from 0 to 1, such as 0.6")
}
