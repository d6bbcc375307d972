//! The flags of every command that reads a maze.

use std::num::NonZeroUsize;
use std::path::Path;

use anyhow::{Result, anyhow};
use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::format::{Dialect, Fault, Target};
use crate::level::Level;
use crate::store::{self, LevelFile};

#[derive(Args)]
pub struct Reading {
    /// Read the maze in this dialect, whatever it looks like
    #[arg(long, value_name = "NAME", value_parser = dialect_parser(), ignore_case = true)]
    dialect: Option<&'static Dialect>,
    /// Which maze of a file that has several, from 1
    #[arg(long, value_name = "N", default_value = "1")]
    maze: NonZeroUsize,
}

impl Reading {
    /// From 0.
    pub fn maze(&self) -> usize {
        self.maze.get() - 1
    }

    pub fn target(&self) -> Option<Target> {
        self.dialect.map(Target::from)
    }

    pub fn open(&self, path: &Path) -> Result<(Level, LevelFile)> {
        store::open(path, self.maze(), self.target()).map_err(|error| with_hint(&error, "--dialect"))
    }
}

pub fn dialect_parser() -> impl TypedValueParser<Value = &'static Dialect> {
    let names = Dialect::all().iter().map(|dialect| PossibleValue::new(dialect.name).help(dialect.about));
    PossibleValuesParser::new(names).try_map(|name| Dialect::named(&name).ok_or("no such dialect"))
}

/// `error` and, if the dialect is in doubt, how to settle it with `flag`.
pub fn with_hint(error: &store::Error, flag: &str) -> anyhow::Error {
    let legend = "list its glyphs under [legend] in the tuning file, such as \"X\" = \"wall\"";
    match error.needs_dialect() {
        Some(Fault::Ambiguous(names)) => anyhow!("{error}; choose one, such as {flag} {}, or {legend}", names[0]),
        Some(_) => anyhow!("{error}; name a dialect with {flag}, or {legend}"),
        None => anyhow!("{error}"),
    }
}
