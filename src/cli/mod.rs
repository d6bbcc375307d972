//! The command line. `docs/command-line.md` describes it.

mod bots;
mod check;
mod completions;
mod convert;
mod generate;
mod output;
mod playtest;
mod reading;
mod run;
mod tune;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, bail};
use clap::{CommandFactory, Parser, Subcommand};

use reading::Reading;

/// A level editor and play-tester for Pac-Man style text mazes. With no command, it opens the editor.
#[derive(Parser)]
#[command(name = "mazewright", version, args_conflicts_with_subcommands = true)]
#[command(after_help = "Examples:
  mazewright                             open the editor on a bundled level
  mazewright game.js                     edit the maze inside a program
  mazewright generate --seed 7 maze.txt  make a maze
  mazewright playtest maze.txt           see how hard it is
  mazewright help convert                read about a command, with more examples

Exit status: 0 done, 1 `check` found an error or `tune` missed, 2 bad usage or unreadable input.")]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// Maze files, folders of them or a replay, to open in the editor
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    reading: Reading,
}

#[derive(Subcommand)]
enum Command {
    Check(check::Check),
    Convert(convert::Convert),
    Run(run::Run),
    Playtest(playtest::Playtest),
    Tune(tune::Tune),
    Generate(generate::Generate),
    Completions(completions::Completions),
}

/// How the program ends, from best to worst. The number is its exit status.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Done = 0,
    FoundError = 1,
    Failed = 2,
}

/// Does what the program's arguments ask.
pub fn main() -> ExitCode {
    let Cli { command, files, reading } = Cli::parse();
    let result = match command {
        None => open_editor(files, &reading).map(|()| Status::Done),
        Some(Command::Check(check)) => check.execute(),
        Some(Command::Convert(convert)) => convert.execute().map(|()| Status::Done),
        Some(Command::Generate(generate)) => generate.execute().map(|()| Status::Done),
        Some(Command::Completions(completions)) => completions.execute().map(|()| Status::Done),
        Some(Command::Playtest(playtest)) => playtest.execute(),
        Some(Command::Tune(tune)) => tune.execute(),
        Some(Command::Run(run)) => run.execute().map(|()| Status::Done),
    };
    ExitCode::from(result.unwrap_or_else(|error| output::fail(&error)) as u8)
}

/// A mistyped command would otherwise be taken for a file, and leave a script waiting on a window.
fn open_editor(files: Vec<PathBuf>, reading: &Reading) -> Result<()> {
    if let Some(word) = files.first().filter(|path| !path.exists()).and_then(|path| path.to_str()) {
        let program = Cli::command();
        let mut names = program.get_subcommands().map(clap::Command::get_name);
        if let Some(name) = names.find(|name| strsim::damerau_levenshtein(name, word) <= 2) {
            bail!("there is no command or file {word:?}; did you mean `mazewright {name}`?");
        }
    }
    crate::ui::run(files, reading.maze(), reading.target())
}
