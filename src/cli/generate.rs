//! `mazewright generate`.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;

use super::convert::{print, with_force};
use super::output::note;
use super::reading::dialect_parser;
use crate::edit::{MIN_GENERATED, generate};
use crate::format::{Dialect, Layout, Target};
use crate::level::{MAX_SIDE, Size};
use crate::store;

/// Make a symmetric maze in the arcade's style
#[derive(Args)]
#[command(
    after_help = "Examples:\n  mazewright generate --seed 7 arena.txt\n  mazewright generate --size 21x21 arena.lay"
)]
pub struct Generate {
    /// A new file, whose ending sets its layout [default: standard output]
    #[arg(value_name = "OUT")]
    output: Option<PathBuf>,
    /// Width and height in tiles [default: the dialect's own, or else 28x31]
    #[arg(long, value_name = "WxH", value_parser = size)]
    size: Option<Size>,
    /// The same seed gives the same maze
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// The game that it is for [default: the one that OUT's ending implies, or else text]
    #[arg(long, alias = "dialect", value_name = "DIALECT", value_parser = dialect_parser(), ignore_case = true)]
    #[arg(hide_possible_values = true)]
    to: Option<&'static Dialect>,
    /// Overwrite OUT
    #[arg(long)]
    force: bool,
}

fn size(text: &str) -> Result<Size> {
    let side = |side: &str| side.trim().parse().ok();
    let size =
        text.split_once(['x', 'X', '×']).and_then(|(width, height)| Some(Size::new(side(width)?, side(height)?)));
    size.context("write it like 28x31")
}

impl Generate {
    pub(super) fn execute(self) -> Result<()> {
        let output = self.output.filter(|path| path != "-");
        let ending = output.as_deref().map(store::extension).unwrap_or_default();
        let dialect = self.to.or(Dialect::for_extension(&ending)).unwrap_or(Dialect::text());
        let (target, size) = (Target::from(dialect), self.size.or(dialect.size).unwrap_or(Size::new(28, 31)));
        let level = generate(size, self.seed, target.holds(), dialect.preset()).with_context(|| {
            format!("cannot generate a {size} maze; each side must be from {MIN_GENERATED} to {MAX_SIDE}")
        })?;
        let layout = Layout::for_extension(&ending);
        let notes = match output {
            Some(path) => {
                store::export(&path, &level, &target, layout, self.force).map_err(|error| with_force(&error))?
            }
            None => print(&level, &target, layout)?,
        };
        notes.iter().for_each(|line| note(format_args!("note: {line}")));
        Ok(())
    }
}
