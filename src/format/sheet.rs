//! The glyphs of one block, counted and numbered, and the maze that they make in a given dialect.

use std::collections::HashMap;

use super::layout::Block;
use super::{Fault, Meaning, Target};
use crate::level::{Grid, MAX_GHOSTS, MAX_SIDE, Pos, Size, Tile, Walker, Ways};

/// A glyph's number in its sheet. An ASCII character is its own number.
pub(super) type Symbol = u16;
/// Beyond the end of a short row.
pub(super) const ABSENT: Symbol = 128;
/// With more different glyphs than this, a grid is no maze.
const MAX_SYMBOLS: usize = 512;

/// A rectangle of glyphs.
#[derive(Clone, Debug)]
pub(super) struct Sheet {
    pub size: Size,
    pub symbols: Vec<Symbol>,
    /// Each glyph that occurs.
    pub tallies: Vec<Tally>,
    /// How many cells short rows lack.
    pub absent: usize,
}

#[derive(Clone, Debug)]
pub(super) struct Tally {
    pub symbol: Symbol,
    pub glyph: String,
    pub count: usize,
    pub on_edge: usize,
}

/// Tiles and start marks, before any tuning.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Maze {
    pub grid: Grid,
    pub players: Vec<Pos>,
    pub ghosts: Vec<Pos>,
}

impl Sheet {
    pub fn of(text: &str, block: &Block) -> Result<Self, Fault> {
        let mut names: Vec<String> = Vec::new();
        let mut numbers: HashMap<&str, Symbol> = HashMap::new();
        let mut rows: Vec<Vec<Symbol>> = Vec::with_capacity(block.rows.len());
        for y in 0..block.rows.len() {
            if let Some(glyphs) = block.plain_glyphs(text, y) {
                rows.push(glyphs.take(MAX_SIDE as usize + 1).map(Symbol::from).collect());
                continue;
            }
            let mut row = Vec::with_capacity(block.min_width);
            block.each_cell(text, y, |cell| {
                let symbol = match block.cells.glyph(&text[cell]) {
                    _ if row.len() > MAX_SIDE as usize || numbers.len() > MAX_SYMBOLS => return,
                    glyph if glyph.len() == 1 => glyph.as_bytes()[0].into(),
                    glyph => *numbers.entry(glyph).or_insert_with(|| number(glyph, &mut names)),
                };
                row.push(symbol);
            });
            rows.push(row);
        }
        let width = rows.iter().map(Vec::len).fold(block.min_width, usize::max);
        let size = Size::new(width as i32, rows.len() as i32);
        if numbers.len() > MAX_SYMBOLS || width == 0 {
            return Err(Fault::NoMaze);
        } else if !size.is_allowed() {
            return Err(Fault::TooLarge("wide"));
        }
        rows.iter_mut().for_each(|row| row.resize(width, ABSENT));
        let symbols = rows.concat();
        let mut counts = vec![(0, 0); usize::from(ABSENT) + 1 + names.len()];
        symbols.iter().for_each(|&symbol| counts[usize::from(symbol)].0 += 1);
        size.edge().for_each(|pos| counts[usize::from(symbols[size.index(pos)])].1 += 1);
        let tally = |(symbol, &(count, on_edge)): (Symbol, &(usize, usize))| {
            let glyph = if symbol < ABSENT {
                char::from(symbol as u8).into()
            } else {
                names[usize::from(symbol - ABSENT) - 1].clone()
            };
            Tally { symbol, glyph, count, on_edge }
        };
        let tallies =
            (0..).zip(&counts).filter(|&(symbol, &(count, _))| count > 0 && symbol != ABSENT).map(tally).collect();
        Ok(Self { size, symbols, tallies, absent: counts[usize::from(ABSENT)].0 })
    }

    pub fn symbol(&self, pos: Pos) -> Symbol {
        self.symbols[self.size.index(pos)]
    }

    /// The glyph at `pos`, unless its row is too short to have one.
    pub fn glyph(&self, pos: Pos) -> Option<&str> {
        self.tallies.iter().find(|tally| tally.symbol == self.symbol(pos)).map(|tally| tally.glyph.as_str())
    }

    /// Where `glyph` first occurs.
    pub fn first(&self, glyph: &str) -> Option<Pos> {
        let tally = self.tallies.iter().find(|tally| tally.glyph == glyph)?;
        self.symbols.iter().position(|&symbol| symbol == tally.symbol).map(|index| self.size.pos(index))
    }

    /// What each symbol means to `target`, by its number.
    pub fn meanings(&self, target: &Target) -> Vec<Option<Meaning>> {
        let mut meanings = vec![Some(Meaning::Floor); usize::from(ABSENT) + 2 + MAX_SYMBOLS];
        for tally in &self.tallies {
            meanings[usize::from(tally.symbol)] = target.meaning(&tally.glyph);
        }
        meanings
    }

    /// The maze that `target` reads here. Of the ghosts, it lists no more than one past the limit.
    pub fn maze(&self, target: &Target) -> Maze {
        let meanings = self.meanings(target);
        let tiles: Vec<Tile> = meanings.iter().map(|meaning| meaning.map_or(Tile::Stray, Meaning::tile)).collect();
        let mut grid = Grid::new(self.size, self.symbols.iter().map(|&symbol| tiles[usize::from(symbol)]).collect());
        let means = |symbol: Symbol, meaning| meanings[usize::from(symbol)] == Some(meaning);
        let occurs = |meaning| self.tallies.iter().any(|tally| means(tally.symbol, meaning));
        let places = |meaning| {
            let symbols = if occurs(meaning) { &self.symbols[..] } else { &[] };
            symbols
                .iter()
                .enumerate()
                .filter(move |&(_, &symbol)| means(symbol, meaning))
                .map(|(index, _)| self.size.pos(index))
        };
        if occurs(Meaning::Void) {
            let open =
                Grid::from_fn(
                    self.size,
                    |pos| if means(self.symbol(pos), Meaning::Void) { Tile::Floor } else { Tile::Wall },
                );
            Ways::new(&open, false, Walker::Ghost).spread(places(Meaning::Door), |_, _, to| {
                let shut = grid[to] == Tile::Wall;
                grid.set(to, Tile::Floor);
                shut
            });
        }
        Maze {
            grid,
            players: places(Meaning::Player).collect(),
            ghosts: places(Meaning::Ghost).take(MAX_GHOSTS + 1).collect(),
        }
    }
}

/// The symbol of a glyph longer than one byte. A number is the same glyph however it is written: `1`, `01` or `1.0`.
fn number(glyph: &str, names: &mut Vec<String>) -> Symbol {
    let whole = glyph.parse::<f64>().ok().filter(|number| number.fract() == 0.0 && number.abs() < 1e6);
    let name = whole.map_or_else(|| glyph.to_owned(), |number| (number as i32).to_string());
    if let &[byte] = name.as_bytes() {
        return byte.into();
    }
    let known = names.iter().position(|known| *known == name).unwrap_or_else(|| {
        names.push(name);
        names.len() - 1
    });
    ABSENT + 1 + known as Symbol
}
