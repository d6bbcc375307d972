//! What the commands that run bots share.

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde_json::json;
use strum::VariantNames;

use crate::level::count_of;
use crate::playtest::{Skill, Stats};

pub fn skill_parser() -> impl TypedValueParser<Value = Skill> {
    PossibleValuesParser::new(Skill::VARIANTS).try_map(|name| name.parse::<Skill>())
}

/// Draws on standard error if that is a terminal, and clears itself when dropped.
pub fn progress(bar: ProgressBar, template: &str) -> Result<ProgressBar> {
    Ok(bar.with_style(ProgressStyle::with_template(template)?).with_finish(ProgressFinish::AndClear))
}

/// The JSON fields of a play-test.
pub fn figures(stats: &Stats) -> serde_json::Value {
    json!({
        "games": stats.games,
        "cleared": stats.cleared,
        "timeouts": stats.timeouts,
        "clear_rate": stats.clear_rate(),
        "interval": stats.interval(),
        "deaths_per_game": stats.deaths_per_game(),
        "deaths_by_ghost": stats.deaths_by_ghost,
        "mean_score": stats.mean_score(),
        "mean_seconds": stats.mean_seconds(),
        "seconds_to_clear": stats.seconds_to_clear(),
        "tile_moves": stats.tile_moves,
    })
}

/// "61.2% of 1000 games (95% interval 58.1% to 64.2%)".
pub fn clear_rate(stats: &Stats) -> String {
    let ([low, high], games) = (stats.interval().map(percent), count_of(stats.games as usize, "game"));
    format!("{} of {games} (95% interval {low} to {high})", percent(stats.clear_rate()))
}

pub fn percent(share: f64) -> String {
    format!("{:.1}%", share * 100.0)
}
