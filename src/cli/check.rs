//! `mazewright check`.

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;
use serde_json::json;

use super::output::{self, Output};
use super::{Reading, Status};
use crate::check::{Figures, Problem, check};
use crate::format::Source;
use crate::level::{Ghost, Tile, count_of};

/// Describe mazes and list their problems
#[derive(Args)]
#[command(after_help = "Examples:
  mazewright check maze.txt --figures
  mazewright check game.js --maze 2
  mazewright check levels/*.txt --json

Exit status: 0 no errors (warnings and notes are allowed), 1 an error, 2 an unreadable file.")]
pub struct Check {
    /// Maze files: text, CSV or source code
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Print one JSON object for each file
    #[arg(long)]
    json: bool,
    /// Also list the maze's figures beside the arcade's. JSON always has them
    #[arg(long)]
    figures: bool,
    #[command(flatten)]
    reading: Reading,
}

impl Check {
    pub(super) fn execute(self) -> Result<Status> {
        let mut out = Output::new();
        let statuses =
            self.files.iter().map(|path| self.one(path, &mut out).unwrap_or_else(|error| output::fail(&error)));
        let worst = statuses.fold(Status::Done, Status::max);
        out.finish().map(|()| worst)
    }

    fn one(&self, path: &Path, out: &mut Output) -> Result<Status> {
        let (level, file) = self.reading.open(path)?;
        let source = file.source();
        let report = check(&level, source.target.holds());
        if self.json {
            out.json(&Checked { facts: facts(path, source), problems: &report.problems });
        } else {
            describe(path, source, &report.problems, out);
            for row in self.figures.then(|| Figures::of(&level).rows()).into_iter().flatten() {
                out.line(format_args!("  {:<16}{:>8}   arcade: {}", row.label, row.value, row.arcade));
            }
        }
        Ok(if report.has_errors() { Status::FoundError } else { Status::Done })
    }
}

/// The problems stay out of the JSON value, since they may list millions of tiles.
#[derive(serde::Serialize)]
struct Checked<'a> {
    #[serde(flatten)]
    facts: serde_json::Value,
    problems: &'a [Problem],
}

fn facts(path: &Path, source: &Source) -> serde_json::Value {
    let (grid, tuning) = (&source.level.grid, &source.level.tuning);
    let ghost = |Ghost { name, start, speed, behaviour, .. }: &Ghost| json!({ "name": name, "start": start, "speed": speed, "behaviour": behaviour.to_string() });
    json!({
        "file": path.to_string_lossy(),
        "dialect": source.target.dialect().name,
        "mazes": source.mazes,
        "width": grid.size().width,
        "height": grid.size().height,
        "walls": grid.count(Tile::Wall),
        "pellets": grid.count(Tile::Pellet),
        "power_pellets": grid.count(Tile::Power),
        "player": tuning.player.start,
        "figures": Figures::of(&source.level),
        "ghosts": tuning.ghosts.iter().map(ghost).collect::<Vec<_>>(),
    })
}

fn describe(path: &Path, source: &Source, problems: &[Problem], out: &mut Output) {
    let (path, level) = (path.display(), &source.level);
    let which =
        if source.mazes > 1 { format!("maze {} of {}, ", source.maze + 1, source.mazes) } else { String::new() };
    let counts = [
        count_of(level.grid.count(Tile::Pellet), "pellet"),
        count_of(level.grid.count(Tile::Power), "power pellet"),
        count_of(level.tuning.ghosts.len(), "ghost"),
        count_of(problems.len(), "problem"),
    ];
    out.line(format_args!("{path}: {which}{} dialect, {}, {}", source.target, level.grid.size(), counts.join(", ")));
    let firsts: Vec<_> = problems.iter().map(|problem| problem.tiles.first().copied().unwrap_or_default()).collect();
    for (Problem { severity, message, code, .. }, place) in problems.iter().zip(source.places(&firsts)) {
        out.line(format_args!("{path}:{place}: {severity}: {message} [{code}]"));
    }
}
