//! A replay's text. The first level is given whole, and each edit as the lines that differ.

use std::fmt::{self, Write};

use super::{Replay, SIGNATURE, VERSION, checksum};
use crate::level::{Grid, Kind, Level, Pos, SETTINGS, Setting, Tuning, Value};
use crate::playtest::input::Action;

impl fmt::Display for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = format!("{SIGNATURE} {VERSION}\nseed {}\nuntil {}\n", self.seed, self.end.0);
        write_level(&mut text, None, &self.level)?;
        let mut level = self.level.clone();
        for input in &self.inputs {
            write!(text, "at {} ", input.t.0)?;
            match &input.action {
                Action::Steer(direction) => writeln!(text, "{direction}")?,
                Action::Invincible(true) => writeln!(text, "invincible")?,
                Action::Invincible(false) => writeln!(text, "mortal")?,
                Action::Edit(edit) => {
                    writeln!(text, "edit")?;
                    let before = level.clone();
                    // A game has moved its starts out of walls before any edit comes.
                    level.settle_starts();
                    edit.change.apply(&mut level);
                    write_level(&mut text, Some(&before), &level)?;
                }
            }
        }
        writeln!(f, "{text}checksum {}\nend", checksum(text.lines()))
    }
}

fn write_level(text: &mut String, before: Option<&Level>, level: &Level) -> fmt::Result {
    let (grid, size) = (&level.grid, level.grid.size());
    match before.filter(|before| before.grid.size() == size) {
        Some(before) => grid.rows_unlike(&before.grid).try_for_each(|y| write_row(text, grid, y))?,
        None => {
            writeln!(text, "size {} {}", size.width, size.height)?;
            (0..size.height).try_for_each(|y| write_row(text, grid, y))?;
        }
    }
    if before.is_some_and(|before| before.tuning == level.tuning) {
        return Ok(());
    }
    let old_lines = before.map(|before| tuning_lines(&before.tuning)).unwrap_or_default();
    for (index, line) in tuning_lines(&level.tuning).iter().enumerate() {
        if old_lines.get(index) != Some(line) {
            writeln!(text, "{line}")?;
        }
    }
    Ok(())
}

fn write_row(text: &mut String, grid: &Grid, y: i32) -> fmt::Result {
    let glyphs: String = grid.row(y).iter().filter_map(|tile| tile.stored_glyph()).collect();
    writeln!(text, "row {y:>2} |{glyphs}|")
}

/// Every value is written, so that a change to a preset cannot change a recorded game.
fn tuning_lines(tuning: &Tuning) -> Vec<String> {
    let place = |pos: Pos| format!("{},{}", pos.x, pos.y);
    let mut starts = vec![tuning.player.start.map_or_else(|| "none".to_owned(), place)];
    starts.extend(tuning.ghosts.iter().map(|ghost| place(ghost.start)));
    let mut lines = vec![
        format!("starts {}", starts.join(" ")),
        format!("set preset = {}", quoted(&tuning.preset.name)),
        format!("set player.speed = {}", tuning.player.speed.0),
    ];
    lines.extend(SETTINGS.iter().map(|setting| format!("set {} = {}", setting.key, value_text(setting, tuning))));
    lines.extend(tuning.ghosts.iter().enumerate().map(|(index, ghost)| {
        format!(
            "ghost {index} name = {}, colour = \"{}\", speed = {}, behaviour = \"{}\", randomness = {}",
            quoted(&ghost.name),
            ghost.colour,
            ghost.speed.0,
            ghost.behaviour,
            ghost.randomness
        )
    }));
    lines
}

fn value_text(setting: &Setting, tuning: &Tuning) -> String {
    match ((setting.get)(&tuning.rules), setting.kind) {
        (Value::Choice(index), Kind::Choice(names)) => quoted(names[index]),
        (Value::Choice(index), _) => index.to_string(),
        (Value::Flag(flag), _) => flag.to_string(),
        (Value::Number(number), _) => number.to_string(),
        (Value::List(numbers), _) => format!("{numbers:?}"),
    }
}

/// A TOML string on one line. JSON's escapes are TOML's too, but JSON lets the delete character through.
fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string().replace('\u{7f}', "\\u007f")
}
