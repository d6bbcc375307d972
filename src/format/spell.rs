//! Which glyph each cell of a level is written with.

use std::collections::HashMap;

use super::dialect::Need;
use super::sheet::ABSENT;
use super::{Meaning, Source, Target};
use crate::level::{Actor, Level, Pos, Tile, TileSet, Walker};

/// How to write one cell.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Spelling<'a> {
    /// Copy the text of the cell that it came from.
    Keep,
    /// It came from beyond the end of a short row, and is still floor.
    Absent(&'a str),
    Glyph(&'a str),
}

pub(super) struct Speller<'a> {
    level: &'a Level,
    source: Option<(&'a Source, Vec<Option<Meaning>>)>,
    /// The glyph for each [`Meaning`].
    glyphs: Vec<&'a str>,
    marked: TileSet,
    marks: HashMap<Pos, (Meaning, &'a str)>,
    /// Cells whose old text would now be read as something else.
    respell: Option<TileSet>,
}

impl<'a> Speller<'a> {
    pub fn new(level: &'a Level, target: &'a Target, source: Option<&'a Source>) -> Self {
        let first = |&meaning| target.glyphs(meaning).next().unwrap_or(" ");
        let mut speller = Self {
            level,
            source: source.map(|source| (source, source.sheet.meanings(target))),
            glyphs: <Meaning as strum::VariantArray>::VARIANTS.iter().map(first).collect(),
            marked: TileSet::new(level.grid.size()),
            marks: HashMap::new(),
            respell: None,
        };
        speller.mark_actors(target);
        if target.dialect().needs(Need::Exit) {
            speller.mark_exit();
        }
        speller
    }

    pub fn respell(&mut self, cells: TileSet) {
        self.respell = Some(cells);
    }

    /// Whether keeping all that could be kept has been tried, and was misread.
    pub fn is_respelling(&self) -> bool {
        self.respell.is_some()
    }

    fn mark(&mut self, pos: Pos, meaning: Meaning, glyph: &'a str) {
        self.marked.insert(pos);
        self.marks.insert(pos, (meaning, glyph));
    }

    fn mark_actors(&mut self, target: &'a Target) {
        let tuning = &self.level.tuning;
        let glyphs: Vec<&str> = target.glyphs(Meaning::Ghost).collect();
        // A ghost keeps its own glyph when it is moved: to some games, that is its kind.
        let own_glyph = |name: &str| {
            let (source, _) = self.source.as_ref()?;
            let before = source.level.tuning.ghosts.iter().find(|ghost| ghost.name == name)?;
            source.sheet.glyph(before.start).filter(|glyph| target.meaning(glyph) == Some(Meaning::Ghost))
        };
        let own: Vec<Option<&str>> = tuning.ghosts.iter().map(|ghost| own_glyph(&ghost.name)).collect();
        let distinct = target.dialect().distinct_ghosts;
        let mut unused = glyphs.iter().copied().filter(|&glyph| distinct && !own.contains(&Some(glyph)));
        for (actor, start) in tuning.starts() {
            let mark = match actor {
                Actor::Player => target.glyphs(Meaning::Player).next().map(|glyph| (Meaning::Player, glyph)),
                Actor::Ghost(index) => own[index]
                    .or_else(|| unused.next())
                    .or(glyphs.first().copied())
                    .map(|glyph| (Meaning::Ghost, glyph)),
            };
            mark.into_iter().for_each(|(meaning, glyph)| self.mark(start, meaning, glyph));
        }
    }

    /// Puts the game's exit on a floor tile, unless one is kept from the source.
    fn mark_exit(&mut self) {
        let mut places = self.level.grid.size().positions();
        if !places.any(|pos| self.spell(pos) == Spelling::Keep && self.old_meaning(pos) == Some(Some(Meaning::Exit)))
            && let Some(pos) = exit_tile(self.level)
        {
            self.mark(pos, Meaning::Exit, self.glyphs[Meaning::Exit as usize]);
        }
    }

    /// Where the cell at `pos` stood in the source.
    #[inline]
    pub fn origin(&self, pos: Pos) -> Option<Pos> {
        let grid = &self.level.grid;
        let origin = Pos::new(grid.source_columns()[pos.x as usize]?, grid.source_rows()[pos.y as usize]?);
        self.source.as_ref()?.0.sheet.size.contains(origin).then_some(origin)
    }

    #[inline]
    fn old_meaning(&self, pos: Pos) -> Option<Option<Meaning>> {
        let (source, meanings) = self.source.as_ref()?;
        Some(meanings[usize::from(source.sheet.symbol(self.origin(pos)?))])
    }

    /// The glyph for the cell at `pos`, whatever its source has.
    #[inline]
    pub fn glyph(&self, pos: Pos) -> &'a str {
        if self.marked.contains(pos) {
            self.marks[&pos].1
        } else {
            self.glyphs[Meaning::of(self.level.grid[pos]) as usize]
        }
    }

    /// A cell keeps its very text as long as that still means what the cell is.
    #[inline]
    pub fn spell(&self, pos: Pos) -> Spelling<'a> {
        let (tile, glyph) = (self.level.grid[pos], self.glyph(pos));
        let (Some((source, meanings)), Some(origin)) = (&self.source, self.origin(pos)) else {
            return Spelling::Glyph(glyph);
        };
        let symbol = source.sheet.symbol(origin);
        let keeps = match meanings[usize::from(symbol)] {
            _ if self.respell.as_ref().is_some_and(|cells| cells.contains(pos)) => false,
            Some(Meaning::Ghost) if self.marked.contains(pos) => source.sheet.glyph(origin) == Some(glyph),
            meaning if self.marked.contains(pos) => meaning == Some(self.marks[&pos].0),
            None => tile == Tile::Stray,
            Some(Meaning::Player) => tile == Tile::ExtraStart,
            Some(Meaning::Ghost) => false,
            Some(Meaning::Void) => tile == source.level.grid[origin],
            Some(meaning) => meaning.tile() == tile.unmarked(),
        };
        match keeps {
            true if symbol == ABSENT => Spelling::Absent(glyph),
            true => Spelling::Keep,
            false => Spelling::Glyph(glyph),
        }
    }
}

/// A floor tile for a game that needs an exit: the last that the player can reach and nobody starts on.
pub(super) fn exit_tile(level: &Level) -> Option<Pos> {
    let reach = level.ways(Walker::Player).reach(level.player_start());
    reach.iter().filter(|&pos| level.grid[pos] == Tile::Floor && level.tuning.actor_at(pos).is_none()).last()
}
