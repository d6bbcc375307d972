//! A level as plain data, for serde. Unlike a maze file, it holds any level exactly.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Colour, Ghost, Grid, Level, Player, Pos, Preset, SETTINGS, Size, Speed, Tile, Tuning, Value};

const GLYPHS: [(Tile, char); 7] = [
    (Tile::Floor, ' '),
    (Tile::Wall, '#'),
    (Tile::Pellet, '.'),
    (Tile::Power, 'o'),
    (Tile::Door, '-'),
    (Tile::Stray, '?'),
    (Tile::ExtraStart, 'P'),
];

impl Tile {
    /// The glyph under which it is stored. No two tiles share one.
    pub(crate) fn stored_glyph(self) -> Option<char> {
        GLYPHS.iter().find(|&&(known, _)| known == self).map(|&(_, glyph)| glyph)
    }

    /// The tile that is stored under `glyph`.
    pub(crate) fn from_stored_glyph(glyph: char) -> Option<Self> {
        GLYPHS.iter().find(|&&(_, known)| known == glyph).map(|&(tile, _)| tile)
    }
}

#[derive(Serialize, Deserialize)]
struct Stored {
    rows: Vec<String>,
    preset: String,
    rules: BTreeMap<String, Value>,
    start: Option<Pos>,
    speed: f64,
    ghosts: Vec<StoredGhost>,
}

#[derive(Serialize, Deserialize)]
struct StoredGhost {
    name: String,
    colour: [u8; 3],
    start: Pos,
    speed: f64,
    behaviour: String,
    randomness: f64,
}

impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (grid, tuning) = (&self.grid, &self.tuning);
        let glyph = |tile: &Tile| tile.stored_glyph();
        let ghost = |ghost: &Ghost| StoredGhost {
            name: ghost.name.clone(),
            colour: ghost.colour.0,
            start: ghost.start,
            speed: ghost.speed.0,
            behaviour: ghost.behaviour.to_string(),
            randomness: ghost.randomness,
        };
        let stored = Stored {
            rows: (0..grid.size().height).map(|y| grid.row(y).iter().filter_map(glyph).collect()).collect(),
            preset: tuning.preset.name.clone(),
            rules: SETTINGS.iter().map(|setting| (setting.key.to_owned(), (setting.get)(&tuning.rules))).collect(),
            start: tuning.player.start,
            speed: tuning.player.speed.0,
            ghosts: tuning.ghosts.iter().map(ghost).collect(),
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Level {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Stored::deserialize(deserializer)?.level().ok_or_else(|| de::Error::custom("this is not a level"))
    }
}

impl Stored {
    fn level(mut self) -> Option<Level> {
        let size = Size::new(self.rows.first()?.len() as i32, self.rows.len() as i32);
        let tiles: Vec<Tile> = self.rows.concat().chars().map(Tile::from_stored_glyph).collect::<Option<_>>()?;
        let mut tuning = Tuning::new(Preset::named(&self.preset)?);
        for setting in SETTINGS {
            self.rules.remove(setting.key).into_iter().for_each(|value| (setting.set)(&mut tuning.rules, value));
        }
        let ghost = |StoredGhost { name, colour, start, speed, behaviour, randomness }| {
            let behaviour = behaviour.parse().ok()?;
            Some(Ghost { name, colour: Colour(colour), start, speed: Speed(speed), behaviour, randomness })
        };
        tuning.player = Player { start: self.start, speed: Speed(self.speed) };
        tuning.ghosts = self.ghosts.into_iter().map(ghost).collect::<Option<_>>()?;
        let fits = size.is_allowed() && size.area() == tiles.len() && tuning.starts().all(|(_, at)| size.contains(at));
        fits.then(|| Level { grid: Grid::new(size, tiles), tuning })
    }
}
