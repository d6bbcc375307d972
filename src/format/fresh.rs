//! Writing a level as a new text.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray, VariantNames};

use super::dialect::Shape;
use super::layout::Cells;
use super::rewrite::push_cell;
use super::spell::Speller;
use super::{Meaning, Target};
use crate::level::{Level, Pos, Speed};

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
    program(level, layout, shape, rows.map(element).collect())
}

/// A text as a string literal that nothing in it can break out of, even inside a web page.
fn quoted(text: &str, layout: Layout) -> String {
    if layout == Layout::Rust {
        return format!("{text:?}");
    }
    let json = serde_json::Value::from(text).to_string();
    json.replace("</", "\\u003c/")
        .replace("<!", "\\u003c!")
        .replace('\u{2028}', "\\u2028")
        .replace('\u{2029}', "\\u2029")
}

/// An actor as a literal. A parked ghost has no time a tile.
fn actor(layout: Layout, name: Option<&str>, start: Pos, speed: Speed) -> String {
    let (step_key, none) = match layout {
        Layout::Rust => ("step_ms", "None"),
        Layout::Python => ("stepMs", "None"),
        _ => ("stepMs", "null"),
    };
    let step = speed
        .step_ms()
        .map_or(none.to_owned(), |ms| if layout == Layout::Rust { format!("Some({ms:?})") } else { ms.to_string() });
    let name = name.or((layout == Layout::Rust).then_some("Player")).map(|name| ("name", quoted(name, layout)));
    let fields = name.into_iter().chain([("x", start.x.to_string()), ("y", start.y.to_string()), (step_key, step)]);
    let quote = if matches!(layout, Layout::Json | Layout::Python) { "\"" } else { "" };
    let fields = fields.map(|(key, value)| format!("{quote}{key}{quote}: {value}")).collect::<Vec<_>>().join(", ");
    match layout {
        Layout::Rust => format!("Actor {{ {fields} }}"),
        Layout::Js => format!("{{ {fields} }}"),
        _ => format!("{{{fields}}}"),
    }
}

fn program(level: &Level, layout: Layout, shape: Shape, rows: Vec<String>) -> String {
    let (tuning, size) = (&level.tuning, level.grid.size());
    let (indent, comma, outdent) = match layout {
        Layout::Json => ("    ", "", "  "),
        Layout::Js => ("  ", ",", ""),
        _ => ("    ", ",", ""),
    };
    let list = |items: &[String]| match items {
        [] => "[]".to_owned(),
        _ => format!("[\n{indent}{}{comma}\n{outdent}]", items.join(&format!(",\n{indent}"))),
    };
    let maze = if shape == Shape::Joined { format!("(\n  {}\n)", rows.join(" +\n  ")) } else { list(&rows) };
    let player = actor(layout, None, level.player_start(), tuning.player.speed);
    let ghosts: Vec<_> =
        tuning.ghosts.iter().map(|ghost| actor(layout, Some(&ghost.name), ghost.start, ghost.speed)).collect();
    let (count, ghosts) = (ghosts.len(), list(&ghosts));
    let (width, height) = (size.width, size.height);
    match layout {
        Layout::Json => format!(
            "{{\n  \"width\": {width},\n  \"height\": {height},\n  \"maze\": {maze},\n  \"player\": {player},\n  \"ghosts\": {ghosts}\n}}\n"
        ),
        Layout::Python => format!("MAZE = {maze}\n\nPLAYER = {player}\n\nGHOSTS = {ghosts}\n"),
        Layout::Rust => {
            // Slices, so that a maze that is resized in place still compiles.
            let (kind, maze) = match shape {
                Shape::Nested => ("&[u8]", maze.replace("\n    [", "\n    &[")),
                Shape::Flat => ("u8", maze),
                _ => ("&str", maze),
            };
            format!(
                "pub const MAZE: &[{kind}] = &{maze};\n\npub struct Actor {{\n    pub name: &'static str,\n    pub x: usize,\n    \
                 pub y: usize,\n    pub step_ms: Option<f64>,\n}}\n\npub const PLAYER: Actor = {player};\n\n\
                 pub const GHOSTS: [Actor; {count}] = {ghosts};\n"
            )
        }
        _ => format!(
            "const MAZE = {maze};\n\nconst PLAYER = {player};\n\nconst GHOSTS = {ghosts};\n\n\
             if (typeof module === \"object\") module.exports = {{ MAZE, PLAYER, GHOSTS }};\n"
        ),
    }
}
