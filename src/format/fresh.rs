//! Writing a level as a new text.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray, VariantNames};

use super::dialect::Shape;
use super::layout::Cells;
use super::program::{program, quoted};
use super::rewrite::push_cell;
use super::spell::Speller;
use super::{Meaning, Target};
use crate::level::{Level, Pos};

/// The kinds of new text.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray, VariantNames, Serialize, Deserialize,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Layout {
    /// A line for each row. Numbers are parted by spaces.
    Lines,
    /// Comma-separated values.
    Csv,
    /// A JSON object with `maze`, `player` and `ghosts`.
    Json,
    /// JavaScript constants `MAZE`, `PLAYER` and `GHOSTS`.
    Js,
    /// The same in Python.
    Python,
    /// The same in Rust.
    Rust,
}

impl Layout {
    /// The layout that goes with the ending of a file's name.
    pub fn for_extension(extension: &str) -> Self {
        match extension {
            "csv" => Self::Csv,
            "json" => Self::Json,
            "js" | "mjs" | "cjs" | "ts" => Self::Js,
            "py" => Self::Python,
            "rs" => Self::Rust,
            _ => Self::Lines,
        }
    }

    /// The usual ending for a file of this layout in `target`.
    pub fn extension(self, target: &Target) -> &'static str {
        match self {
            Self::Lines => Some(target.dialect().extension).filter(|&own| own != "js").unwrap_or("txt"),
            Self::Csv => "csv",
            Self::Json => "json",
            Self::Js => "js",
            Self::Python => "py",
            Self::Rust => "rs",
        }
    }

    /// The name in a menu.
    pub fn label(self) -> &'static str {
        ["Lines", "CSV", "JSON", "JavaScript", "Python", "Rust"][self as usize]
    }

    /// Whether the text holds the starts and speeds too.
    pub fn carries_constants(self) -> bool {
        !matches!(self, Self::Lines | Self::Csv)
    }
}

/// `level` as a new text. Tiles that `target` has no glyph for come out as spaces: [`fit`](super::fit) it first.
pub fn render(level: &Level, target: &Target, layout: Layout) -> String {
    let speller = Speller::new(level, target, None);
    let size = level.grid.size();
    let glyphs = || <Meaning as VariantArray>::VARIANTS.iter().filter_map(|&meaning| target.glyphs(meaning).next());
    let shape = match target.dialect().shape {
        Shape::Strings if glyphs().all(|glyph| glyph.parse::<i32>().is_ok()) => Shape::Nested,
        Shape::Joined if layout != Layout::Js => Shape::Strings,
        shape => shape,
    };
    let numbers = matches!(shape, Shape::Nested | Shape::Flat);
    let (cells, between) = match layout {
        Layout::Csv => (Cells::Fields(b','), ","),
        Layout::Lines if numbers => (Cells::Words, " "),
        Layout::Lines => (Cells::Chars, ""),
        _ if numbers => (Cells::Items, ", "),
        _ => (Cells::Chars, ""),
    };
    let row = |y| {
        let mut row = String::with_capacity(size.width as usize * (1 + between.len()));
        for x in 0..size.width {
            row.push_str(if x == 0 { "" } else { between });
            push_cell(&mut row, cells, "", speller.glyph(Pos::new(x, y)));
        }
        // An empty line is no row, even of one blank cell.
        if row.is_empty() { " ".to_owned() } else { row }
    };
    let rows = (0..size.height).map(row);
    if !layout.carries_constants() {
        let trailer = if layout == Layout::Lines { target.dialect().trailer } else { "" };
        return rows.map(|row| row + "\n").collect::<String>() + trailer;
    }
    let element = |row: String| match shape {
        Shape::Strings | Shape::Joined => quoted(&row, layout),
        Shape::Nested => format!("[{row}]"),
        Shape::Flat => row,
    };
    program(level, layout, Some((shape, rows.map(element).collect())))
}
