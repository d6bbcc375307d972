//! `mazewright run`.

use std::path::PathBuf;

use anyhow::{Result, anyhow, ensure};
use clap::Args;
use serde::Serialize;

use super::output::Output;
use super::{Reading, bots};
use crate::level::{Direction, count_of};
use crate::playtest::{self, Replay, Skill};
use crate::sim::{Event, Game, Micros, Outcome};
use crate::store;

const DEFAULT_SECONDS: f64 = 600.0;
const EXAMPLES: &str = "Examples:
  mazewright run arena.txt --inputs \"0:right,1500:up\" --record game.replay
  mazewright run game.replay --gif game.gif";

/// Play one game without a window, or play a replay back
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Run {
    /// A maze file or a replay
    file: PathBuf,
    /// When to steer where, in milliseconds: "0:right,1500:up"
    #[arg(long, value_parser = parse_inputs)]
    inputs: Option<Inputs>,
    /// Have a bot steer
    #[arg(long, value_name = "NAME", value_parser = bots::skill_parser(), ignore_case = true, conflicts_with = "inputs")]
    bot: Option<Skill>,
    /// The seed of all chance in the game [default: 0]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Stop after this much game time [default: 600, more for a bot in a large maze, or the end of the replay]
    #[arg(long, value_name = "S", value_parser = parse_seconds, allow_negative_numbers = true)]
    max_seconds: Option<Micros>,
    /// Print the result as a JSON object
    #[arg(long)]
    json: bool,
    /// Print every event first, one JSON object a line; implies --json
    #[arg(long)]
    trace: bool,
    /// Write the game as a replay
    #[arg(long, value_name = "REPLAY")]
    record: Option<PathBuf>,
    /// Write the game as an animated GIF
    #[arg(long, value_name = "OUT")]
    gif: Option<PathBuf>,
    #[command(flatten)]
    reading: Reading,
}

#[derive(Clone, Default)]
struct Inputs(Vec<(Micros, Direction)>);

/// The last line of the output.
#[derive(Serialize)]
#[serde(tag = "event", rename = "end")]
struct End {
    t: Micros,
    outcome: Outcome,
    score: u64,
    pellets_left: u32,
    deaths: u32,
    tile_moves: u64,
}

impl Run {
    pub(super) fn execute(self) -> Result<()> {
        let replay = self.replay()?;
        self.check_outputs()?;
        let mut out = Output::new();
        let game = if self.trace { replay.play(&mut |event: Event| out.json(&event)) } else { replay.play(&mut ()) };
        if let Some(path) = &self.record {
            store::write_bytes(path, replay.to_string().as_bytes())?;
        }
        if let Some(path) = &self.gif {
            store::write_bytes(path, &playtest::gif(&replay))?;
        }
        let end = End::of(&game);
        if self.json || self.trace {
            out.json(&end);
        } else {
            out.line(end.summary());
        }
        out.finish()
    }

    fn replay(&self) -> Result<Replay> {
        let name = self.file.display();
        // A pipe can be read only once, so it is taken for a maze.
        let text = self.file.is_file().then(|| store::read_text(&self.file)).transpose()?;
        if let Some(text) = text.filter(|text| Replay::is_replay(text)) {
            let is_plain = self.inputs.is_none() && self.bot.is_none() && self.seed.is_none();
            ensure!(is_plain, "{name}: a replay has its own inputs and seed; leave out --inputs, --bot and --seed");
            let replay = Replay::parse(&text).map_err(|error| anyhow!("{name}:{error}"))?;
            return Ok(replay.cut_at(self.max_seconds.unwrap_or(Replay::LONGEST)));
        }
        let (level, _) = self.reading.open(&self.file)?;
        if let Some(skill) = self.bot {
            return Ok(playtest::record_until(&level, skill, self.seed.unwrap_or(0), self.max_seconds));
        }
        let end = self.max_seconds.unwrap_or(Micros::from_seconds(DEFAULT_SECONDS));
        Ok(Replay::new(&level, self.seed.unwrap_or(0), self.inputs.clone().unwrap_or_default().0, end))
    }

    /// An earlier replay or GIF may be replaced, but a slip of the hand must not cost a maze.
    fn check_outputs(&self) -> Result<()> {
        let check = |path: &Option<PathBuf>, kind: &str, is_kind: fn(&str) -> bool| {
            let Some(path) = path.as_ref().filter(|path| path.is_file()) else { return Ok(()) };
            let is_other = store::read_text(path).is_ok_and(|text| !text.is_empty() && !is_kind(&text));
            ensure!(!is_other, "{}: the file exists and is not a {kind}; choose another name", path.display());
            Ok(())
        };
        check(&self.record, "replay", Replay::is_replay)?;
        check(&self.gif, "GIF", |text| text.starts_with("GIF8"))
    }
}

impl End {
    fn of(game: &Game) -> Self {
        Self {
            t: game.now(),
            outcome: game.outcome().unwrap_or(Outcome::Timeout),
            score: game.score(),
            pellets_left: game.pellets_left(),
            deaths: game.deaths(),
            tile_moves: game.tile_moves(),
        }
    }

    fn summary(&self) -> String {
        let (pellets, deaths) =
            (count_of(self.pellets_left as usize, "pellet"), count_of(self.deaths as usize, "death"));
        format!("{} after {:.3} s: score {}, {pellets} left, {deaths}", self.outcome, self.t.seconds(), self.score)
    }
}

/// A time of this many `unit`s, each so many seconds long.
fn parse_time(text: &str, unit: f64) -> Option<Micros> {
    let seconds = text.trim().parse::<f64>().ok()? * unit;
    (0.0..=Replay::LONGEST.seconds()).contains(&seconds).then(|| Micros::from_seconds(seconds))
}

pub(super) fn parse_seconds(text: &str) -> Result<Micros, String> {
    parse_time(text, 1.0).ok_or_else(|| format!("give a number of seconds from 0 to {}", Replay::LONGEST.seconds()))
}

fn parse_inputs(text: &str) -> Result<Inputs, String> {
    let input = |item: &str| {
        let (time, direction) = item.split_once(':')?;
        Some((parse_time(time, 1e-3)?, direction.trim().parse().ok()?))
    };
    let wrong = |item| format!("{item:?} is no input; give milliseconds and up, down, left or right, as in 1500:up");
    let items = text.split(',').map(str::trim).filter(|item| !item.is_empty());
    items.map(|item| input(item).ok_or_else(|| wrong(item))).collect::<Result<_, _>>().map(Inputs)
}
