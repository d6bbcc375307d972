//! From a level to the texts of its two files, proven by reading them back.

use super::read::Located;
use super::rewrite::rewrite;
use super::spell::Speller;
use super::tuning::{self, Pins, TuningFile};
use super::{Choice, Layout, Meaning, Source, Target, render};
use crate::level::{Level, Pos, Tile, TileSet};

/// What kind of text to write.
#[derive(Clone, Copy, Debug)]
pub enum Form<'a> {
    /// The text that the level was read from, with only the changes made.
    Like(&'a Source),
    /// A new text.
    Fresh(Layout),
}

/// The texts of a level's files.
#[derive(Clone, Debug, PartialEq)]
pub struct Written {
    /// The maze file.
    pub maze: String,
    /// The tuning file, if there is something to say or there was one before.
    pub tuning: Option<String>,
}

/// Why a level cannot be written for a target without losing something.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    /// The dialect is only read.
    #[error("the {0} dialect draws its walls with picture pieces, so Mazewright can read it but not write it")]
    ReadOnly(&'static str),
    /// The dialect has no glyph for a tile.
    #[error("the {0} dialect has no glyph for a {1}, and there is one at {2}")]
    NoGlyph(&'static str, Tile, Pos),
    /// The maze is larger than the one size that the game reads.
    #[error("the {0} dialect holds only {1} mazes, and this one is larger")]
    TooLarge(&'static str, crate::level::Size),
    /// Two actors share a tile that can hold one mark.
    #[error("two actors start at {0}, and the maze file can mark only one there")]
    Crowded(Pos),
    /// The text would be read as another level.
    #[error("written this way, the file would not open as the same level")]
    Unfaithful,
}

/// Writes `level` for `target`, keeping what it can of the `old_tuning` file. `extension` is that of the maze file.
pub fn write(
    level: &Level,
    target: &Target,
    form: Form,
    old_tuning: Option<&str>,
    extension: &str,
) -> Result<Written, Refusal> {
    let source = if let Form::Like(source) = form { Some(source) } else { None };
    let same_maze = source.filter(|source| {
        source.target == *target
            && source.level.grid == level.grid
            && marks(&source.level, target).eq(marks(level, target))
    });
    if same_maze.is_none() {
        check_holds(level, target)?;
    }
    let choice = Choice { maze: source.map_or(0, |source| source.maze), target: None, extension: extension.to_owned() };
    let mut speller = Speller::new(level, target, source);
    let text = |speller: &Speller| match form {
        Form::Like(source) if !target.dialect().writable => source.text().to_owned(),
        Form::Like(source) => rewrite(level, target, source, speller),
        Form::Fresh(layout) => render(level, target, layout),
    };
    let frame = (level.grid.size(), source.map_or(Pos::default(), |source| source.block.origin));
    let maze = text(&speller);
    match prove(level, target, maze, old_tuning, &choice, frame) {
        Ok(written) => Ok(written),
        // Some text means what it does only by its surroundings, such as void beside a door.
        Err(Some(misread)) => {
            speller.respell(misread);
            prove(level, target, text(&speller), old_tuning, &choice, frame).map_err(|_| Refusal::Unfaithful)
        }
        Err(None) => Err(Refusal::Unfaithful),
    }
}

/// The starts that the maze file itself holds.
fn marks<'a>(level: &'a Level, target: &'a Target) -> impl Iterator<Item = Pos> + 'a {
    let player = level.tuning.player.start.filter(|_| target.spells(Meaning::Player));
    let ghosts = level.tuning.ghosts.iter().map(|ghost| ghost.start).filter(|_| target.spells(Meaning::Ghost));
    player.into_iter().chain(ghosts)
}

fn check_holds(level: &Level, target: &Target) -> Result<(), Refusal> {
    let (dialect, holds) = (target.dialect(), target.holds());
    if !dialect.writable {
        return Err(Refusal::ReadOnly(dialect.name));
    }
    let marks: Vec<Pos> = marks(level, target).collect();
    if let Some((_, &pos)) = marks.iter().enumerate().find(|&(index, pos)| marks[..index].contains(pos)) {
        return Err(Refusal::Crowded(pos));
    }
    // What lies under a mark is in the tuning file, so it needs no glyph.
    let lacking = Tile::PAINTABLE.into_iter().filter(|&tile| !holds.tile(tile) && level.grid.count(tile) > 0);
    let first =
        lacking.filter_map(|tile| level.grid.find(|other| other == tile).find(|pos| !marks.contains(pos))).next();
    first.map_or(Ok(()), |pos| Err(Refusal::NoGlyph(dialect.name, level.grid[pos], pos)))
}

/// Finds the least that the tuning file must pin for `maze` to be read as `level`. Failing that, it gives the cells that
/// are misread, if the size at least is right.
fn prove(
    level: &Level,
    target: &Target,
    maze: String,
    old: Option<&str>,
    choice: &Choice,
    frame: (crate::level::Size, Pos),
) -> Result<Written, Option<TileSet>> {
    let mut misread = None;
    let attempts = [(false, false), (true, false), (false, true), (true, true)];
    // A dialect that the user has pinned stays pinned.
    let old_file = old.and_then(|old| TuningFile::parse(old).ok());
    let was_pinned = old_file.as_ref().is_some_and(|old| old.dialect.is_some());
    for (dialect, framed) in attempts.into_iter().filter(|&(dialect, _)| dialect || !was_pinned) {
        let pins = Pins { dialect, frame: framed.then_some(frame) };
        let Ok(found) = Located::find(&maze, &TuningFile::pinning(target, pins), choice) else { continue };
        if found.target.dialect() != target.dialect() || found.maze.grid.size() != frame.0 {
            continue;
        }
        let reads_as = |file: &TuningFile| file.level(found.maze.clone(), target.dialect()).ok();
        let says_the_same = |file: &&TuningFile| {
            file.pins_the_same(&TuningFile::pinning(target, pins))
                && reads_as(file).is_some_and(|read| same(&read, level))
        };
        if old_file.as_ref().filter(says_the_same).is_some() {
            return Ok(Written { maze, tuning: old.map(str::to_owned) });
        }
        let tuning = tuning::update(old, level, &found.maze, target, pins);
        let Some(read) = TuningFile::parse(tuning.as_deref().unwrap_or_default()).ok().as_ref().and_then(reads_as)
        else {
            continue;
        };
        if same(&read, level) {
            return Ok(Written { maze, tuning });
        }
        let mut cells = TileSet::new(frame.0);
        read.grid.places_unlike(&level.grid).for_each(|pos| _ = cells.insert(pos));
        misread = Some(cells);
    }
    Err(misread)
}

/// Whether `read` is `level`, but for marks on floor, and for a start that the game's code supplies where it has none.
fn same(read: &Level, level: &Level) -> bool {
    let mut tuning = read.tuning.clone();
    if level.tuning.player.start.is_none()
        && read.tuning.player.start.is_none_or(|start| level.grid[start] != Tile::ExtraStart)
    {
        tuning.player.start = None;
    }
    tuning == level.tuning
        && read.grid.places_unlike(&level.grid).all(|pos| read.grid[pos].unmarked() == level.grid[pos].unmarked())
}
