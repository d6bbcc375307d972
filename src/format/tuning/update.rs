//! Writing a tuning file: only what there is to say, and with its comments and order kept.

use toml_edit::{Array, ArrayOfTables, DocumentMut, Item, Table, TableLike};

use super::{TuningFile, VERSION};
use crate::format::sheet::Maze;
use crate::format::{Dialect, Meaning, Target};
use crate::level::{Kind, Level, Pos, Preset, SETTINGS, Size, Tile, Value};

/// What must be spelt out for a maze file to be read as it was written.
#[derive(Clone, Copy, Default, PartialEq)]
pub(in crate::format) struct Pins {
    pub dialect: bool,
    pub frame: Option<(Size, Pos)>,
}

impl TuningFile {
    /// A file that says only how to read the maze.
    pub(in crate::format) fn pinning(target: &Target, pins: Pins) -> Self {
        Self {
            dialect: pins.dialect.then_some(target.dialect()),
            size: pins.frame.map(|(size, _)| size),
            origin: pins.frame.map(|(_, origin)| origin),
            legend: target.own_legend().clone(),
            ..Self::default()
        }
    }

    /// Whether every start that it gives is that of the same actor in `level`.
    pub(in crate::format) fn has_starts_of(&self, level: &Level) -> bool {
        let ghosts = self.ghosts.iter().flatten().zip(level.tuning.ghosts.iter().map(|ghost| Some(ghost.start)));
        let mut actors = ghosts.chain([(&self.player, level.tuning.player.start)]);
        actors.all(|(entry, start)| entry.start.is_none() || entry.start == start)
    }
}

/// The tuning file that makes `level` of `maze`, based on the `old` one. `None` if there was none and none is needed.
pub(in crate::format) fn update(
    old: Option<&str>,
    level: &Level,
    maze: &Maze,
    target: &Target,
    pins: Pins,
) -> Option<String> {
    let mut document: DocumentMut = old.and_then(|old| old.parse().ok()).unwrap_or_default();
    let root = document.as_table_mut();
    if old.is_none() {
        root.insert("version", toml_edit::value(VERSION));
    }
    let (tuning, dialect) = (&level.tuning, target.dialect());
    put(root, "preset", tuning.preset.name.as_str().into(), tuning.preset != dialect.preset());
    put(root, "dialect", dialect.name.into(), pins.dialect && dialect != Dialect::own());
    put_or_remove(root, "size", pins.frame.map(|(size, _)| pair(Pos::new(size.width, size.height))));
    put_or_remove(
        root,
        "origin",
        pins.frame.map(|(_, origin)| origin).filter(|&origin| origin != Pos::default()).map(pair),
    );
    for setting in SETTINGS {
        let value = (setting.get)(&tuning.rules);
        put(root, setting.key, to_toml(&value, setting.kind), value != (setting.get)(&tuning.preset.rules));
    }
    section(root, "legend", |legend| {
        let stale: Vec<String> = legend
            .iter()
            .map(|(glyph, _)| glyph.to_owned())
            .filter(|glyph| target.own_legend().iter().all(|(own, _)| own != glyph))
            .collect();
        stale.iter().for_each(|glyph| drop(legend.remove(glyph)));
        for (glyph, meaning) in target.own_legend() {
            set(legend, glyph, meaning.to_string().into());
        }
    });

    // What the maze file gives by itself, under the same preset.
    let bare = TuningFile { preset: Some(tuning.preset), ..TuningFile::default() }.level(maze.clone(), dialect).ok()?;
    let hidden = |marks: &[Pos], start: Pos| {
        let tile = level.grid[start].unmarked();
        (marks.contains(&start) && tile != Tile::Floor).then(|| Meaning::of(tile).to_string().into())
    };
    section(root, "player", |player| {
        put(player, "speed", tuning.player.speed.0.into(), tuning.player.speed != tuning.preset.player_speed);
        match tuning.player.start {
            Some(start) => put(player, "start", pair(start), Some(start) != bare.tuning.player.start),
            None => put_or_remove(player, "start", None),
        }
        put_or_remove(player, "on", tuning.player.start.and_then(|start| hidden(&maze.players, start)));
    });
    let key = spelling(root, "ghost");
    let hides_a_tile = tuning.ghosts.iter().any(|ghost| hidden(&maze.ghosts, ghost.start).is_some());
    if root.contains_key(&key) || hides_a_tile || tuning.ghosts != bare.tuning.ghosts {
        let mut tables = reuse_tables(root.get(&key), level);
        for (index, (table, ghost)) in tables.iter_mut().zip(&tuning.ghosts).enumerate() {
            let stock = tuning.preset.ghost(index, ghost.start);
            put(table, "name", ghost.name.as_str().into(), true);
            put(table, "start", pair(ghost.start), true);
            put(table, "speed", ghost.speed.0.into(), ghost.speed != stock.speed);
            put(table, "behaviour", ghost.behaviour.to_string().into(), ghost.behaviour != stock.behaviour);
            put(table, "randomness", ghost.randomness.into(), ghost.randomness != stock.randomness);
            put(
                table,
                "colour",
                ghost.colour.to_string().into(),
                ghost.colour != Preset::colour_of(&ghost.name).unwrap_or(stock.colour),
            );
            put_or_remove(table, "on", hidden(&maze.ghosts, ghost.start));
        }
        // An empty list is how to say that the ghosts of the game's own code are gone.
        let none = tables.is_empty() && !bare.tuning.ghosts.is_empty();
        root.insert(
            &key,
            if none { toml_edit::value(Array::new()) } else { Item::ArrayOfTables(ArrayOfTables::from_iter(tables)) },
        );
    }

    let text = (old.is_some() || root.len() > 1).then(|| document.to_string())?;
    Some(if old.is_some_and(|old| old.contains("\r\n")) {
        text.replace("\r\n", "\n").replace('\n', "\r\n")
    } else {
        text
    })
}

/// A table for each ghost: the old one with its name, or else its start, so that comments stay with their ghost.
fn reuse_tables(old: Option<&Item>, level: &Level) -> Vec<Table> {
    let mut old: Vec<Table> =
        old.and_then(|old| old.clone().into_array_of_tables().ok()).into_iter().flatten().collect();
    let mut positions: Vec<_> = old.iter().map(Table::position).collect();
    let ghosts = &level.tuning.ghosts;
    let mut tables: Vec<Option<Table>> = vec![None; ghosts.len()];
    let value = |table: &Table, key| table.get(&spelling(table, key)).and_then(Item::as_value).cloned();
    for key in ["name", "start", "neither"] {
        for (slot, ghost) in tables.iter_mut().zip(ghosts).filter(|(slot, _)| slot.is_none()) {
            let wanted = if key == "name" { ghost.name.as_str().into() } else { pair(ghost.start) };
            let matches = |table: &Table| {
                if key == "neither" {
                    value(table, "name").is_none()
                } else {
                    value(table, key).is_some_and(|old| same(&old, &wanted))
                }
            };
            *slot = old.iter().position(matches).map(|index| old.remove(index));
        }
    }
    // Tables are printed by their positions, which must follow the ghosts' order.
    positions.resize(ghosts.len().max(positions.len()), positions.last().copied().flatten());
    let place = |(table, position): (Option<Table>, _)| {
        let mut table = table.unwrap_or_default();
        table.set_position(position);
        table
    };
    tables.into_iter().zip(positions).map(place).collect()
}

/// Changes the table `key`, which is there afterwards only if it was before or has something in it.
fn section(root: &mut Table, key: &str, change: impl FnOnce(&mut dyn TableLike)) {
    match root.get_mut(&spelling(root, key)).and_then(Item::as_table_like_mut) {
        Some(table) => change(table),
        None => {
            let mut table = Table::new();
            change(&mut table);
            if !table.is_empty() {
                root.insert(key, Item::Table(table));
            }
        }
    }
}

/// `key` in the letter case that the table uses for it.
fn spelling(table: &dyn TableLike, key: &str) -> String {
    table.iter().map(|(known, _)| known).find(|known| known.eq_ignore_ascii_case(key)).unwrap_or(key).to_owned()
}

/// Sets `key` if it is `needed` or is there already.
fn put(table: &mut dyn TableLike, key: &str, value: toml_edit::Value, needed: bool) {
    let key = spelling(table, key);
    if needed || table.contains_key(&key) {
        set(table, &key, value);
    }
}

fn put_or_remove(table: &mut dyn TableLike, key: &str, value: Option<toml_edit::Value>) {
    match value {
        Some(value) => put(table, key, value, true),
        None => drop(table.remove(&spelling(table, key))),
    }
}

/// Leaves an equal value as it is spelt, and keeps the comment beside another.
fn set(table: &mut dyn TableLike, key: &str, mut value: toml_edit::Value) {
    match table.get_mut(key).and_then(Item::as_value_mut) {
        Some(old) if same(old, &value) => {}
        Some(old) => {
            *value.decor_mut() = old.decor().clone();
            *old = value;
        }
        None => drop(table.insert(key, Item::Value(value))),
    }
}

fn same(a: &toml_edit::Value, b: &toml_edit::Value) -> bool {
    let number = |value: &toml_edit::Value| value.as_float().or(value.as_integer().map(|whole| whole as f64));
    match (a.as_array(), b.as_array()) {
        (Some(a), Some(b)) => a.len() == b.len() && a.iter().zip(b).all(|(a, b)| same(a, b)),
        (None, None) => (number(a), a.as_str(), a.as_bool()) == (number(b), b.as_str(), b.as_bool()),
        _ => false,
    }
}

fn pair(pos: Pos) -> toml_edit::Value {
    Array::from_iter([i64::from(pos.x), i64::from(pos.y)]).into()
}

fn to_toml(value: &Value, kind: Kind) -> toml_edit::Value {
    let number =
        |number: f64| if number.fract() == 0.0 { toml_edit::Value::from(number as i64) } else { number.into() };
    match (value, kind) {
        (&Value::Choice(index), Kind::Choice(names)) => names[index].into(),
        (&Value::Choice(index), _) => (index as i64).into(),
        (&Value::Flag(flag), _) => flag.into(),
        (&Value::Number(value), _) => number(value),
        (Value::List(values), _) => Array::from_iter(values.iter().copied().map(number)).into(),
    }
}
