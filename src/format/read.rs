//! From the texts of a maze file and its tuning file to a level.

use std::sync::Arc;

use super::layout::{Block, Cells};
use super::pick::{self, Candidate, pick};
use super::recognise::{self, Clues};
use super::sheet::{Maze, Sheet};
use super::tuning::TuningFile;
use super::{Dialect, Error, Fault, Legend, Meaning, Place, Target};
use crate::level::{Level, MAX_GHOSTS, Pos, Tile};

/// Which maze of a text to read, and how.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Choice {
    /// Which maze, from 0.
    pub maze: usize,
    /// How to read it, whatever the content and the tuning file say.
    pub target: Option<Target>,
    /// The ending of the file's name, in lower case. It is only a clue.
    pub extension: String,
}

/// A level, and what is needed to write it back.
#[derive(Clone, Debug)]
pub struct Reading {
    /// The level.
    pub level: Level,
    /// The text that it came from.
    pub source: Arc<Source>,
}

/// A text, and where one maze stands in it.
#[derive(Debug)]
pub struct Source {
    pub(super) text: Arc<str>,
    pub(super) block: Block,
    pub(super) sheet: Sheet,
    /// The level as it was read.
    pub level: Level,
    /// How it was read.
    pub target: Target,
    /// Which maze of the text it is, from 0.
    pub maze: usize,
    /// How many mazes the text has.
    pub mazes: usize,
    /// A dialect that holds less and reads the text just as well, where nothing says which is meant.
    pub stricter: Option<&'static Dialect>,
}

impl Source {
    /// The whole text.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Whether the maze is made of a program's strings or numbers, and not of lines or fields.
    pub fn is_in_code(&self) -> bool {
        matches!(self.block.cells, Cells::Escaped | Cells::Items)
    }

    /// Where each tile of the level as it was read stands in the text. Tiles in reading order take linear time.
    pub fn places(&self, tiles: &[Pos]) -> Vec<Place> {
        let (mut offset, mut place) = (0, Place { line: 1, column: 1 });
        let locate = |&pos: &Pos| {
            let row = &self.block.rows[pos.y as usize];
            let next = self.block.cell(&self.text, pos).map_or(row.cells.end, |cell| cell.start);
            if next < offset {
                (offset, place) = (0, Place { line: 1, column: 1 });
            }
            let step = Place::of(&self.text[offset..], next - offset);
            let column = if step.line == 1 { place.column + step.column - 1 } else { step.column };
            (offset, place) = (next, Place { line: place.line + step.line - 1, column });
            place
        };
        tiles.iter().map(locate).collect()
    }

    /// The text of `other`, with this source's maze in place of its own.
    pub fn maze_within(&self, other: &Self) -> String {
        let (own, theirs) = (self.block.span(), other.block.span());
        [&other.text[..theirs.start], &self.text[own], &other.text[theirs.end..]].concat()
    }

    /// The glyph of a tile of the level as it was read.
    pub fn glyph(&self, pos: Pos) -> Option<&str> {
        self.sheet.size.contains(pos).then(|| self.sheet.glyph(pos)).flatten()
    }
}

/// Reads the first maze in `text`, with default tuning.
pub fn parse(text: &str) -> Result<Level, Error> {
    read(text.into(), None, &Choice::default()).map(|reading| reading.level)
}

/// Every maze of `text`, with default tuning, or `None` for one whose dialect is in doubt. `extension` is that of its file.
pub fn mazes(text: &str, extension: &str) -> Vec<Option<Level>> {
    let (tuning, clues) = (TuningFile::default(), Clues::stock(text, extension));
    let candidates = pick::all(&tuning, clues).unwrap_or_default();
    let count = candidates.len();
    let level = |candidate| {
        let found = Located::read(candidate, count, clues).ok()?;
        tuning.level(found.maze, found.target.dialect()).ok()
    };
    candidates.into_iter().map(level).collect()
}

/// Reads one maze of `text`, with the text of its tuning file if it has one.
pub fn read(text: Arc<str>, tuning: Option<&str>, choice: &Choice) -> Result<Reading, Error> {
    let given = tuning.map(TuningFile::parse).transpose()?;
    let found = Located::find(&text, given.as_ref().unwrap_or(&TuningFile::default()), choice)?;
    let tuning = given.or_else(|| TuningFile::in_code(&text, &choice.extension, &found)).unwrap_or_default();
    let (target, maze) = (found.target.clone(), found.maze.clone());
    let level = tuning.level(maze, target.dialect())?;
    let is_open = choice.target.is_none() && tuning.dialect.is_none() && target == Target::default();
    let is_exact = |strict: &&'static Dialect| {
        let strict = Target::from(*strict);
        found.sheet.absent == 0 && found.sheet.tallies.iter().all(|tally| strict.exact_meaning(&tally.glyph).is_some())
    };
    let stricter = Dialect::named("jpacman").filter(|_| is_open).filter(is_exact);
    let Located { block, sheet, mazes, .. } = found;
    let source = Source { text, block, sheet, level: level.clone(), target, maze: choice.maze, mazes, stricter };
    Ok(Reading { level, source: Arc::new(source) })
}

/// One maze of a text, found and read, before its tuning is applied.
pub(super) struct Located {
    pub block: Block,
    pub sheet: Sheet,
    pub target: Target,
    pub maze: Maze,
    pub mazes: usize,
}

impl Located {
    pub fn find(text: &str, tuning: &TuningFile, choice: &Choice) -> Result<Self, Error> {
        let targets = targets(tuning, choice);
        let stock = Clues::stock(text, &choice.extension);
        let clues = Clues { targets: targets.as_deref().unwrap_or(stock.targets), ..stock };
        let (candidate, mazes) = pick(tuning, choice.maze, clues)?;
        Self::read(candidate, mazes, clues).map_err(|(offset, fault)| Error::in_maze(text, offset, fault))
    }

    /// A fault comes with its offset, since finding its line takes as long as the text is.
    fn read(candidate: Candidate, mazes: usize, clues: Clues) -> Result<Self, (usize, Fault)> {
        let (text, Candidate { mut block, mut sheet, .. }) = (clues.text, candidate);
        let offset = |block: &Block, pos: Option<Pos>| {
            pos.and_then(|pos| block.cell(text, pos)).map_or(block.start(), |cell| cell.start)
        };
        let mut target = recognise::choose(&sheet, clues).map_err(|fault| {
            let pos = if let Fault::UnknownGlyphs(glyph) = &fault { sheet.first(glyph) } else { None };
            (offset(&block, pos), fault)
        })?;
        if target.dialect() == Dialect::own() {
            target = with_usual_glyphs(&target, &sheet);
        }
        let mut maze = sheet.maze(&target);
        if let Some(width) = surplus_wall(&maze).filter(|_| target.dialect().cuts_rows && !block.pinned) {
            block.cut(text, width);
            block.min_width = 0;
            sheet = Sheet::of(text, &block).map_err(|fault| (block.start(), fault))?;
            maze = sheet.maze(&target);
        }
        if let Some(&pos) = maze.ghosts.get(MAX_GHOSTS) {
            return Err((offset(&block, Some(pos)), Fault::TooManyGhosts));
        }
        Ok(Self { block, sheet, target, maze, mazes })
    }
}

/// The targets to choose among, unless that is all the stock ones.
fn targets(tuning: &TuningFile, choice: &Choice) -> Option<Vec<Target>> {
    let with_legend = |dialect| Target::new(dialect, tuning.legend.clone());
    let has_wall = tuning.legend.iter().any(|&(_, meaning)| meaning == Meaning::Wall);
    match (&choice.target, tuning.dialect) {
        (Some(target), _) => Some(vec![target.clone()]),
        (None, Some(dialect)) => Some(vec![with_legend(dialect)]),
        (None, None) if has_wall => Some(vec![with_legend(Dialect::own())]),
        (None, None) => (!tuning.legend.is_empty()).then(|| Dialect::all().iter().map(with_legend).collect()),
    }
}

/// A legend of the user's own need not list the usual glyphs that the maze also uses.
fn with_usual_glyphs(target: &Target, sheet: &Sheet) -> Target {
    let text = Target::default();
    let unlisted = sheet.tallies.iter().filter(|tally| target.exact_meaning(&tally.glyph).is_none());
    let usual = unlisted.filter_map(|tally| Some((tally.glyph.clone(), text.exact_meaning(&tally.glyph)?)));
    Target::new(Dialect::own(), target.own_legend().iter().cloned().chain(usual).collect())
}

/// The width of the first row, if other rows go on beyond it with nothing but wall.
fn surplus_wall(maze: &Maze) -> Option<i32> {
    let size = maze.grid.size();
    let width = maze.grid.row(0).iter().rposition(|&tile| tile == Tile::Wall)? + 1;
    let is_spare = |y| {
        maze.grid.row(y)[width - 1] == Tile::Wall
            && maze.grid.row(y)[width..].iter().all(|&tile| matches!(tile, Tile::Wall | Tile::Floor))
    };
    let marks_inside = maze.players.iter().chain(&maze.ghosts).all(|pos| pos.x < width as i32);
    (width < size.width as usize && marks_inside && (0..size.height).all(is_spare)).then_some(width as i32)
}

/// A maze whose dialect is in doubt, to be shown under one legend after another.
#[derive(Debug)]
pub struct Preview {
    sheet: Sheet,
}

/// The glyphs of the chosen maze, whether or not any dialect explains them.
pub fn preview(text: &str, choice: &Choice) -> Result<Preview, Error> {
    let (candidate, _) = pick(&TuningFile::default(), choice.maze, Clues::stock(text, &choice.extension))?;
    Ok(Preview { sheet: candidate.sheet })
}

impl Preview {
    /// Each glyph that occurs, and how often.
    pub fn glyphs(&self) -> impl Iterator<Item = (&str, usize)> {
        self.sheet.tallies.iter().map(|tally| (tally.glyph.as_str(), tally.count))
    }

    /// A first guess at what they mean.
    pub fn guess(&self) -> Legend {
        recognise::guess_legend(&self.sheet)
    }

    /// The level that `target` would read.
    pub fn level(&self, target: &Target) -> Option<Level> {
        let mut maze = self.sheet.maze(target);
        maze.ghosts.truncate(MAX_GHOSTS);
        TuningFile::default().level(maze, target.dialect()).ok()
    }
}
