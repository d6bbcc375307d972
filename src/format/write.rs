//! From a level to the texts of its two files, proven by reading them back.

use super::read::Located;
use super::rewrite::rewrite;
use super::spell::Speller;
use super::tuning::{self, Pins, TuningFile};
use super::{Choice, Layout, Meaning, Source, Target, render};
use crate::level::{Level, Pos, Size, Tile, TileSet};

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
    TooLarge(&'static str, Size),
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
    let form = match form {
        Form::Like(source) => own_export(source, extension).map_or(form, Form::Fresh),
        fresh => fresh,
    };
    let source = if let Form::Like(source) = form { Some(source) } else { None };
    let unchanged = source.filter(|source| {
        source.target == *target
            && source.level.grid == level.grid
            && marks(&source.level, target).eq(marks(level, target))
    });
    if unchanged.is_none() {
        check_holds(level, target)?;
    }
    let proof = Proof {
        level,
        target,
        old: old_tuning.and_then(|text| Some((text, TuningFile::parse(text).ok()?))),
        choice: Choice { maze: source.map_or(0, |source| source.maze), target: None, extension: extension.to_owned() },
        origin: source.map_or(Pos::default(), |source| source.block.origin),
        keeps_maze: unchanged.is_some(),
    };
    if let Some(source) = unchanged {
        return proof.of(source.text().to_owned()).map_err(|_| Refusal::Unfaithful);
    }
    let source = match form {
        Form::Like(source) => source,
        Form::Fresh(layout) => return proof.of(render(level, target, layout)).map_err(|_| Refusal::Unfaithful),
    };
    let mut speller = Speller::new(level, target, Some(source));
    // Some text means what it does only by its surroundings, such as void beside a door.
    proof.of(rewrite(level, target, source, &speller)).or_else(|misread| {
        speller.respell(misread);
        proof.of(rewrite(level, target, source, &speller)).map_err(|_| Refusal::Unfaithful)
    })
}

/// The layout of a text that is an untouched export. Its starts and speeds are ours to keep up to date.
fn own_export(source: &Source, extension: &str) -> Option<Layout> {
    let layout = Some(Layout::for_extension(extension)).filter(|layout| layout.carries_constants())?;
    (render(&source.level, &source.target, layout) == source.text()).then_some(layout)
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

/// What a maze text must be read as.
struct Proof<'a> {
    level: &'a Level,
    target: &'a Target,
    /// The tuning file as it stands.
    old: Option<(&'a str, TuningFile)>,
    choice: Choice,
    origin: Pos,
    /// The maze is as it was read, so a start that the tuning file had wrong is not this save's to correct.
    keeps_maze: bool,
}

impl Proof<'_> {
    /// `maze` with the least that the tuning file must say for it to be read as the level. Failing that, the cells that
    /// are known to be misread.
    fn of(&self, maze: String) -> Result<Written, TileSet> {
        let (old_text, old_file) = self.old.as_ref().map(|(text, file)| (*text, file)).unzip();
        if old_file
            .is_some_and(|old| (self.keeps_maze || old.has_starts_of(self.level)) && self.is_read_right(&maze, old))
        {
            return Ok(Written { maze, tuning: old_text.map(str::to_owned) });
        }
        let (size, dialect) = (self.level.grid.size(), self.target.dialect());
        let in_code = old_file.is_none().then(|| self.level_in_code(&maze)).flatten();
        if in_code.as_ref().is_some_and(|read| same(read, self.level)) {
            return Ok(Written { maze, tuning: None });
        }
        // Constants that say too little, or something else, are overruled by any tuning file, be it empty.
        let empty = in_code.map(|_| tuning::empty());
        let old_text = old_text.or(empty.as_deref());
        let mut misread = TileSet::new(size);
        // A dialect that the user has pinned stays pinned.
        let was_pinned = old_file.is_some_and(|old| old.dialect.is_some());
        let frames = [None, Some((size, self.origin))];
        for pins in frames.into_iter().flat_map(|frame| [was_pinned, true].map(|dialect| Pins { dialect, frame })) {
            let Some(found) = self.find(&maze, &TuningFile::pinning(self.target, pins)) else { continue };
            let tuning = tuning::update(old_text, self.level, &found.maze, self.target, pins);
            let file = TuningFile::parse(tuning.as_deref().unwrap_or_default());
            let Ok(read) = file.and_then(|file| file.level(found.maze, dialect)) else { continue };
            if same(&read, self.level) {
                return Ok(Written { maze, tuning });
            }
            read.grid.places_unlike(&self.level.grid).for_each(|pos| _ = misread.insert(pos));
        }
        Err(misread)
    }

    /// The maze that `tuning` finds in the text, if it has the right dialect and size.
    fn find(&self, maze: &str, tuning: &TuningFile) -> Option<Located> {
        let found = Located::find(maze, tuning, &self.choice).ok()?;
        let is_right = found.target.dialect() == self.target.dialect() && found.sheet.size == self.level.grid.size();
        is_right.then_some(found)
    }

    /// The level that the text gives without a tuning file, if it has an export's constants.
    fn level_in_code(&self, maze: &str) -> Option<Level> {
        let extension = Some(&self.choice.extension).filter(|ending| TuningFile::may_be_in_code(maze, ending))?;
        let found = self.find(maze, &TuningFile::default()).filter(|found| found.target == *self.target)?;
        TuningFile::in_code(maze, extension, &found)?.level(found.maze, self.target.dialect()).ok()
    }

    fn is_read_right(&self, maze: &str, tuning: &TuningFile) -> bool {
        let found = self.find(maze, tuning).filter(|found| found.target == *self.target);
        let read = found.and_then(|found| tuning.level(found.maze, self.target.dialect()).ok());
        read.is_some_and(|read| same(&read, self.level))
    }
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
