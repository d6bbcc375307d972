//! The source code of an export: the maze, and each actor's start and speed, as constants.

use super::Layout;
use super::dialect::Shape;
use crate::level::{Level, Pos, Size, Speed};

/// Each actor's start and speed without the maze, for a game that has its own. `None` if `layout` is not code.
pub fn render_speeds(level: &Level, layout: Layout) -> Option<String> {
    layout.carries_constants().then(|| program(level, layout, None))
}

/// A text as a string literal that nothing in it can break out of, even inside a web page.
pub(super) fn quoted(text: &str, layout: Layout) -> String {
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

/// `maze` is the shape of its array, and a literal for each row.
pub(super) fn program(level: &Level, layout: Layout, maze: Option<(Shape, Vec<String>)>) -> String {
    let tuning = &level.tuning;
    let (indent, comma, outdent) = match layout {
        Layout::Json => ("    ", "", "  "),
        Layout::Js => ("  ", ",", ""),
        _ => ("    ", ",", ""),
    };
    let list = |items: &[String]| match items {
        [] => "[]".to_owned(),
        _ => format!("[\n{indent}{}{comma}\n{outdent}]", items.join(&format!(",\n{indent}"))),
    };
    let Size { width, height } = level.grid.size();
    let maze = maze.map(|(shape, rows)| {
        let maze = if shape == Shape::Joined { format!("(\n  {}\n)", rows.join(" +\n  ")) } else { list(&rows) };
        // Rust has slices, so that a maze that is resized in place still compiles.
        match (layout, shape) {
            (Layout::Json, _) => format!("  \"width\": {width},\n  \"height\": {height},\n  \"maze\": {maze},\n"),
            (Layout::Python, _) => format!("MAZE = {maze}\n\n"),
            (Layout::Rust, Shape::Nested) => {
                format!("pub const MAZE: &[&[u8]] = &{};\n\n", maze.replace("\n    [", "\n    &["))
            }
            (Layout::Rust, Shape::Flat) => format!("pub const MAZE: &[u8] = &{maze};\n\n"),
            (Layout::Rust, _) => format!("pub const MAZE: &[&str] = &{maze};\n\n"),
            _ => format!("const MAZE = {maze};\n\n"),
        }
    });
    let (names, maze) =
        (if maze.is_some() { "MAZE, PLAYER, GHOSTS" } else { "PLAYER, GHOSTS" }, maze.unwrap_or_default());
    let player = actor(layout, None, level.player_start(), tuning.player.speed);
    let ghosts: Vec<_> =
        tuning.ghosts.iter().map(|ghost| actor(layout, Some(&ghost.name), ghost.start, ghost.speed)).collect();
    let (count, ghosts) = (ghosts.len(), list(&ghosts));
    match layout {
        Layout::Json => format!("{{\n{maze}  \"player\": {player},\n  \"ghosts\": {ghosts}\n}}\n"),
        Layout::Python => format!("{maze}PLAYER = {player}\n\nGHOSTS = {ghosts}\n"),
        Layout::Rust => format!(
            "{maze}pub struct Actor {{\n    pub name: &'static str,\n    pub x: usize,\n    pub y: usize,\n    \
             pub step_ms: Option<f64>,\n}}\n\npub const PLAYER: Actor = {player};\n\n\
             pub const GHOSTS: [Actor; {count}] = {ghosts};\n"
        ),
        _ => format!(
            "{maze}const PLAYER = {player};\n\nconst GHOSTS = {ghosts};\n\n\
             if (typeof module === \"object\") module.exports = {{ {names} }};\n"
        ),
    }
}
