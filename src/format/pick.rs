//! Which of a text's grids are its mazes.

use std::collections::HashSet;

use super::layout::{self, Block, Hints};
use super::recognise::{self, Clues, Likeness};
use super::sheet::Sheet;
use super::tuning::TuningFile;
use super::{Error, Fault, Target};

/// A grid that may be a maze.
pub(super) struct Candidate {
    pub block: Block,
    pub sheet: Sheet,
    likeness: Likeness,
}

/// Maze number `maze` (from 0) of the text, and the number of its mazes.
pub(super) fn pick(tuning: &TuningFile, maze: usize, clues: Clues) -> Result<(Candidate, usize), Error> {
    let mazes = all(tuning, clues)?;
    let count = mazes.len();
    let missing = || Error::in_maze(clues.text, 0, Fault::NoSuchMaze { wanted: maze.saturating_add(1), count });
    Ok((mazes.into_iter().nth(maze).ok_or_else(missing)?, count))
}

/// The mazes of the text: those in its literals or, failing that, in its lines.
pub(super) fn all(tuning: &TuningFile, clues: Clues) -> Result<Vec<Candidate>, Error> {
    let text = clues.text;
    let only = if let [only] = clues.targets { Some(only) } else { None };
    let legend = only.map_or(&tuning.legend, Target::own_legend);
    let letters: String = legend.iter().map(|(glyph, _)| glyph.as_str()).collect();
    let hints = Hints {
        size: tuning.size,
        origin: tuning.origin.unwrap_or_default(),
        spaces_are_tiles: only.is_some_and(|target| target.exact_meaning(" ").is_some()),
        letters: &letters,
        extension: clues.extension,
    };
    let mut too_large = None;
    for in_source in [true, false] {
        let found = if in_source { layout::in_literals(text, hints) } else { layout::in_lines(text, hints) }?;
        too_large = too_large.or(found.too_large);
        let mut grids = Vec::new();
        for block in found.blocks {
            match Sheet::of(text, &block) {
                Ok(sheet) => {
                    grids.push(Candidate { likeness: likeness(&block, &sheet, clues, in_source), block, sheet });
                }
                Err(Fault::TooLarge(how)) => too_large = too_large.or(Some((block.start(), how))),
                Err(_) => {}
            }
        }
        let best = grids.iter().map(|grid| grid.likeness).max().unwrap_or(Likeness::None);
        // A program may hold large tables that are no mazes, but in a maze file nothing may be passed over.
        if too_large.is_some() && (!in_source || best < Likeness::Framed) {
            break;
        }
        if best > Likeness::Faint || best == Likeness::Faint && (in_source || fill_the_text(&grids, text)) {
            return Ok(keep_best(grids, best));
        }
    }
    let (offset, fault) = too_large.map_or((0, Fault::NoMaze), |(offset, how)| (offset, Fault::TooLarge(how)));
    Err(Error::in_maze(text, offset, fault))
}

/// Any program has a line of dashes or dots somewhere, so rows with no border count only if there is little else.
fn fill_the_text(grids: &[Candidate], text: &str) -> bool {
    let faint = grids.iter().filter(|grid| grid.likeness == Likeness::Faint);
    let rows: usize = faint.map(|grid| grid.block.rows.len()).sum();
    text.lines().filter(|line| !line.trim().is_empty()).nth(2 * rows).is_none()
}

/// Beside real mazes, an empty frame counts only if it is written with their glyphs.
fn keep_best(mut grids: Vec<Candidate>, best: Likeness) -> Vec<Candidate> {
    let sure = grids.iter().filter(|grid| grid.likeness == Likeness::Sure);
    let glyphs: HashSet<String> = sure.flat_map(|grid| &grid.sheet.tallies).map(|tally| tally.glyph.clone()).collect();
    let belongs =
        |sheet: &Sheet| sheet.size.area() >= 25 && sheet.tallies.iter().all(|tally| glyphs.contains(&tally.glyph));
    grids.retain(|grid| grid.likeness == best || grid.likeness == Likeness::Framed && belongs(&grid.sheet));
    grids
}

fn likeness(block: &Block, sheet: &Sheet, clues: Clues, in_source: bool) -> Likeness {
    if block.pinned {
        return Likeness::Sure;
    }
    // Which grids are mazes must not depend on the dialect asked for, or their numbers would.
    let stock = recognise::likeness(sheet, Clues::stock(clues.text, clues.extension), in_source);
    if stock < Likeness::Framed && clues.targets.len() == 1 {
        stock.max(recognise::likeness(sheet, clues, in_source))
    } else {
        stock
    }
}
