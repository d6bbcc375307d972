//! `mazewright convert`.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use strum::VariantNames;

use super::output::{note, print_all};
use super::reading::{Reading, dialect_parser, with_hint};
use crate::format::{self, Dialect, Layout, Target};
use crate::level::Level;
use crate::picture;
use crate::store::{self, Consent, SaveError};

const EXAMPLES: &str = "Examples:
  mazewright convert arena.txt arena.lay             for the Berkeley game
  mazewright convert arena.txt maze.js --to plain    as JavaScript, with starts and speeds
  mazewright convert game.js speeds.js --speeds-only the starts and speeds without the maze
  mazewright convert arena.txt --into game.js        in place of the maze that game.js has";

/// Write a maze for another game, as a picture, or into an existing file
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Convert {
    /// The maze file to read
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// A new file, a .png, or - for standard output
    #[arg(value_name = "OUT", required_unless_present = "into")]
    output: Option<PathBuf>,
    /// The dialect to write [default: the one that OUT's ending implies, or else that of IN]
    #[arg(long, value_name = "DIALECT", value_parser = dialect_parser(), ignore_case = true, hide_possible_values = true)]
    to: Option<&'static Dialect>,
    /// The layout to write [default: the one that OUT's ending implies]
    #[arg(long = "as", value_name = "LAYOUT", ignore_case = true, conflicts_with = "into")]
    #[arg(value_parser = PossibleValuesParser::new(Layout::VARIANTS).try_map(|name| name.parse::<Layout>()))]
    layout: Option<Layout>,
    /// Write only each actor's start and speed, as code or JSON, for a game that has its own maze
    #[arg(long, conflicts_with_all = ["into", "to"])]
    speeds_only: bool,
    /// Replace the maze inside FILE, in its own dialect; the rest of FILE and its tuning are kept
    #[arg(long, value_name = "FILE", conflicts_with = "output")]
    into: Option<PathBuf>,
    /// Which maze of FILE to replace, from 1 [default: the same as --maze]
    #[arg(long, value_name = "N", requires = "into", conflicts_with = "output")]
    into_maze: Option<NonZeroUsize>,
    /// Overwrite OUT; with --into, convert FILE to UTF-8 if need be
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    reading: Reading,
}

impl Convert {
    pub(super) fn execute(self) -> Result<()> {
        let (level, file) = self.reading.open(&self.input)?;
        let notes = match &self.into {
            Some(path) => self.replace_in(path, &level)?,
            None => self.write_new(self.output.as_deref().unwrap_or("-".as_ref()), &level, &file.source().target)?,
        };
        notes.iter().for_each(|line| note(format_args!("note: {line}")));
        Ok(())
    }

    fn write_new(&self, path: &Path, level: &Level, own: &Target) -> Result<Vec<String>> {
        let ending = store::extension(path);
        let target = match self.to.or(Dialect::for_extension(&ending)) {
            Some(dialect) => dialect.into(),
            None if own.dialect().writable => own.clone(),
            None => Target::default(),
        };
        let layout = self.layout.unwrap_or(Layout::for_extension(&ending));
        if self.speeds_only {
            let text = format::render_speeds(level, layout).with_context(|| {
                format!(
                    "{}: speeds are written as code or JSON; end the name in .js, .json, .py or .rs, or add --as",
                    path.display()
                )
            })?;
            return self.write_bytes(path, text.as_bytes()).map(|()| Vec::new());
        }
        if path == "-" {
            return print(level, &target, layout);
        }
        if ending == "png" {
            ensure!(self.layout.is_none(), "{}: a picture has no layout; leave out --as", path.display());
            let (level, notes) =
                if self.to.is_some() { format::fit(level, &target)? } else { (level.clone(), Vec::new()) };
            return self.write_bytes(path, &picture::png(&level)).map(|()| notes);
        }
        store::export(path, level, &target, layout, self.force).map_err(|error| with_force(&error))
    }

    /// Writes a file that has no tuning file beside it.
    fn write_bytes(&self, path: &Path, bytes: &[u8]) -> Result<()> {
        if path == "-" {
            return print_all(str::from_utf8(bytes)?);
        }
        ensure!(self.force || !path.exists(), with_force(&store::Error::Exists(path.to_owned())));
        Ok(store::write_bytes(path, bytes)?)
    }

    fn replace_in(&self, path: &Path, level: &Level) -> Result<Vec<String>> {
        let maze = self.into_maze.map_or(self.reading.maze(), |number| number.get() - 1);
        let opened = match store::open(path, maze, self.to.map(Target::from)) {
            Err(error) if error.needs_dialect().is_some() => store::open(path, maze, self.reading.target()),
            opened => opened,
        };
        let (old, file) = opened.map_err(|error| with_hint(&error, "--to"))?;
        let (source, name) = (file.source(), path.display());
        let (new, mut notes) = format::transplant(level, source).map_err(|refusal| anyhow!("{name}: {refusal}"))?;
        if new == old {
            return Ok(notes);
        }
        if new.grid.size() != old.grid.size() {
            notes.push(format!("the maze was {} and is now {}", old.grid.size(), new.grid.size()));
        }
        match file.save(&new, &source.target, Consent { utf8: self.force, objections: self.force, overwrite: false }) {
            Ok(_) => notes.extend(format::constants(&new, &source.target)),
            Err(SaveError::Failed(error)) => bail!(error),
            Err(question @ (SaveError::NotUtf8 | SaveError::Objections(_))) => {
                bail!("{name}: {question}; add --force to write it anyway")
            }
            Err(error) => bail!("{name}: {error}; nothing was written"),
        }
        Ok(notes)
    }
}

pub(super) fn print(level: &Level, target: &Target, layout: Layout) -> Result<Vec<String>> {
    let (level, mut notes) = format::fit(level, target)?;
    notes.extend(format::constants(&level, target));
    print_all(format::render(&level, target, layout)).map(|()| notes)
}

pub(super) fn with_force(error: &store::Error) -> anyhow::Error {
    let hint = if matches!(error, store::Error::Exists(_)) { "; add --force to overwrite it" } else { "" };
    anyhow!("{error}{hint}")
}
