//! Where the cells of a maze stand in a text.

pub mod lexer;
mod lines;
mod literals;

use std::ops::Range;

pub(super) use lines::in_lines;
pub(super) use literals::in_literals;

use super::{Error, Fault};
use crate::level::{Pos, Size};
use lexer::{Kind, Lexer};

/// The most grids in one text that are looked at as possible mazes.
const MAX_BLOCKS: usize = 10_000;

/// What is known beforehand about the maze that is sought.
#[derive(Clone, Copy, Default)]
pub(super) struct Hints<'a> {
    pub size: Option<Size>,
    /// The cell and the line at which a maze of `size` begins, in a text or in a string of many lines.
    pub origin: Pos,
    /// A space is a tile, so it cannot be what parts the cells.
    pub spaces_are_tiles: bool,
    /// The glyphs of a user's legend, which are not to be taken for words.
    pub letters: &'a str,
    /// The ending of the file's name.
    pub extension: &'a str,
}

/// How the cells of a row are told apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cells {
    /// One character each.
    Chars,
    /// The same, in a string where a backslash begins an escape.
    Escaped,
    /// Parted by this byte, and perhaps quoted.
    Fields(u8),
    /// Parted by spaces.
    Words,
    /// The numbers or characters of a list in source code.
    Items,
}

/// One row's text: an opening such as an indent or a quote, the cells, and a closing.
#[derive(Clone, Debug)]
pub(super) struct Row {
    pub start: usize,
    pub cells: Range<usize>,
    pub end: usize,
    /// Where the comma or plus is that parts it from the next row.
    pub separator: Option<usize>,
}

/// A grid of cells somewhere in a text. It may or may not be a maze.
#[derive(Clone, Debug)]
pub(super) struct Block {
    pub cells: Cells,
    pub rows: Vec<Row>,
    /// The width, where every row may be shorter.
    pub min_width: usize,
    /// What [`Hints::origin`] would have to be to find it.
    pub origin: Pos,
    /// What goes between two rows, where the block has no two to learn it from.
    pub gap: &'static str,
    /// It is what the hints describe.
    pub pinned: bool,
    /// For each row, how many bytes of cells were [cut](Self::cut) off and now begin its closing.
    pub surplus: Vec<usize>,
}

impl Block {
    fn new(cells: Cells, rows: Vec<Row>, gap: &'static str) -> Self {
        Self { cells, rows, min_width: 0, origin: Pos::default(), gap, pinned: false, surplus: Vec::new() }
    }

    pub fn start(&self) -> usize {
        self.rows[0].cells.start
    }

    /// From the opening of the first row to the closing of the last.
    pub fn span(&self) -> Range<usize> {
        self.rows[0].start..self.rows[self.rows.len() - 1].end
    }

    /// Calls `visit` with the span of each cell of row `y`.
    #[inline]
    pub fn each_cell(&self, text: &str, y: usize, visit: impl FnMut(Range<usize>)) {
        self.cells.each(text, self.rows[y].cells.clone(), visit);
    }

    /// The glyphs of row `y` if each is one plain byte, as in most large files, which are then read much sooner.
    pub fn plain_glyphs<'a>(&self, text: &'a str, y: usize) -> Option<impl Iterator<Item = u8> + 'a> {
        let bytes = &text.as_bytes()[self.rows[y].cells.clone()];
        // Without an early exit the tests are vectorised.
        let is_plain = |byte: u8| (b' '..=b'~').contains(&byte);
        let (stride, are_plain) = match self.cells {
            Cells::Chars => (1, bytes.iter().fold(true, |all, &byte| all & is_plain(byte))),
            Cells::Fields(separator) => {
                let is_field = |byte: u8| is_plain(byte) & (byte != separator) & (byte != b'"');
                let (pairs, &[last]) = bytes.as_chunks() else { return None };
                (
                    2,
                    pairs
                        .iter()
                        .fold(is_field(last), |all, &[byte, after]| all & is_field(byte) & (after == separator)),
                )
            }
            _ => return None,
        };
        are_plain.then(|| bytes.iter().copied().step_by(stride))
    }

    /// The span of one cell, unless its row is too short to have it.
    pub fn cell(&self, text: &str, pos: Pos) -> Option<Range<usize>> {
        self.cells.spans(text, self.rows.get(pos.y as usize)?.cells.clone()).into_iter().nth(pos.x as usize)
    }

    /// Leaves what lies beyond `width` cells to the rows' closings.
    pub fn cut(&mut self, text: &str, width: i32) {
        for y in 0..self.rows.len() {
            let end = self.cell(text, Pos::new(width - 1, y as i32)).map_or(self.rows[y].cells.end, |last| last.end);
            self.surplus.push(std::mem::replace(&mut self.rows[y].cells.end, end) - end);
        }
    }
}

impl Cells {
    /// Calls `visit` with the span of each cell in `range`.
    #[inline]
    fn each(self, text: &str, range: Range<usize>, mut visit: impl FnMut(Range<usize>)) {
        let (bytes, mut at) = (text.as_bytes(), range.start);
        match self {
            Self::Chars | Self::Escaped => {
                while at < range.end {
                    let escape = self == Self::Escaped && bytes[at] == b'\\';
                    let length = if escape { 2 + 4 * usize::from(bytes.get(at + 1) == Some(&b'u')) } else { 1 };
                    let end = text.ceil_char_boundary(at + length).min(range.end);
                    visit(at..end);
                    at = end;
                }
            }
            Self::Fields(separator) => {
                let mut quoted = false;
                for (index, &byte) in bytes[range.clone()].iter().enumerate() {
                    quoted ^= byte == b'"';
                    if byte == separator && !quoted {
                        visit(at..range.start + index);
                        at = range.start + index + 1;
                    }
                }
                visit(at..range.end);
            }
            Self::Words => {
                for word in text[range].split([' ', '\t']) {
                    if !word.is_empty() {
                        visit(at..at + word.len());
                    }
                    at += word.len() + 1;
                }
            }
            Self::Items => {
                let items =
                    Lexer::new(text, range, false).filter(|token| matches!(token.kind, Kind::Number | Kind::Text(_)));
                items.for_each(|token| visit(token.span));
            }
        }
    }

    fn spans(self, text: &str, range: Range<usize>) -> Vec<Range<usize>> {
        let mut spans = Vec::new();
        self.each(text, range, |span| spans.push(span));
        spans
    }

    /// The glyph that a cell's text stands for, without quotes or padding. An empty cell is a space.
    #[inline]
    pub fn glyph(self, cell: &str) -> &str {
        fn unquote(cell: &str, quote: char) -> Option<&str> {
            cell.strip_prefix(quote)?.strip_suffix(quote)
        }
        fn unescape(cell: &str) -> &str {
            cell.strip_prefix('\\').filter(|rest| rest.len() == 1).unwrap_or(cell)
        }
        let glyph = match self {
            _ if cell.len() == 1 => cell,
            Self::Chars | Self::Words => cell,
            Self::Escaped => unescape(cell),
            Self::Fields(_) => {
                unquote(cell.trim(), '"').map_or(cell, |inner| if inner == "\"\"" { "\"" } else { inner }).trim()
            }
            Self::Items => unescape(unquote(cell, '"').or_else(|| unquote(cell, '\'')).unwrap_or(cell)),
        };
        if matches!(glyph, "" | "\t" | "\u{a0}") { " " } else { glyph }
    }
}

/// The blocks found so far, and the first that was too large to keep.
#[derive(Default)]
pub(super) struct Found {
    pub blocks: Vec<Block>,
    pub too_large: Option<(usize, &'static str)>,
}

impl Found {
    fn add(&mut self, text: &str, block: Block) -> Result<(), Error> {
        if self.blocks.len() == MAX_BLOCKS {
            return Err(Error::in_maze(text, block.start(), Fault::TooTangled(MAX_BLOCKS, "grids")));
        }
        self.blocks.push(block);
        Ok(())
    }
}

/// Whether `line` has a word in it, as a title or a line of code has and a row of tiles has not.
fn has_word(line: &str, hints: Hints) -> bool {
    // The letters that some dialect uses as glyphs.
    let is_foreign = |letter: &char| !"CEGMNOPSTWXbgnoprx".contains(*letter) && !hints.letters.contains(*letter);
    let head = &line[..line.floor_char_boundary(512)];
    head.split(|c: char| !c.is_alphabetic()).filter(|word| (2..40).contains(&word.len())).any(|word| {
        let mut letters: Vec<char> = word.chars().collect();
        let length = letters.len();
        letters.sort_unstable();
        letters.dedup();
        letters.len() * 2 >= length && letters.into_iter().filter(is_foreign).count() >= 2
    })
}
