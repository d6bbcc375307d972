//! Reading a tuning file, with an error that names the line and the key for anything wrong.

use std::ops::RangeInclusive;
use std::str::FromStr;

use strum::VariantNames;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{Entry, TuningFile, VERSION, invalid};
use crate::format::{Dialect, Error, Meaning, Place};
use crate::level::{Behaviour, Colour, Kind, MAX_GHOSTS, MAX_SIDE, Pos, Preset, SETTINGS, Size, Speed, Tile, Value};

/// No real tuning file comes near this, and the TOML parser would take seconds over the largest maze file's size.
const MAX_BYTES: usize = 4 << 20;
const OWN_KEYS: [&str; 8] = ["version", "preset", "dialect", "size", "origin", "legend", "player", "ghost"];
const PLAYER_KEYS: [&str; 3] = ["start", "speed", "on"];
const GHOST_KEYS: [&str; 7] = ["start", "speed", "on", "name", "colour", "behaviour", "randomness"];

/// A key and its value.
#[derive(Clone, Copy)]
struct Item<'a> {
    text: &'a str,
    key: &'a str,
    offset: usize,
    value: &'a DeValue<'a>,
}

impl TuningFile {
    pub fn parse(text: &str) -> Result<Self, Error> {
        if text.len() > MAX_BYTES {
            return Err(invalid(Place::of(text, 0), format!("a tuning file may have at most {} MiB", MAX_BYTES >> 20)));
        }
        let root = DeTable::parse(text).map_err(|error| {
            let place = Place::of(text, error.span().map_or(0, |span| span.start));
            invalid(place, format!("this is not valid TOML: {}", error.message().trim_end()))
        })?;
        let mut items = items(text, root.get_ref());
        // A newer file may have keys that this program does not know, so its version is the error to give.
        items.sort_by_key(|item| !item.key.eq_ignore_ascii_case("version"));
        let mut file = Self::default();
        items.into_iter().try_for_each(|item| file.take(item))?;
        Ok(file)
    }

    fn take(&mut self, item: Item) -> Result<(), Error> {
        match item.key.to_lowercase().as_str() {
            "version" if item.whole(1.0..=f64::MAX).map_err(|_| item.must_be("1"))? > VERSION as f64 => {
                return Err(item.error(format!(
                    "`version` is newer than {VERSION}, the last that this program reads; update Mazewright"
                )));
            }
            "version" => {}
            "preset" => {
                let unknown = || {
                    let names: Vec<_> = Preset::all().iter().map(|preset| preset.name.as_str()).collect();
                    item.must_be(&format!("one of {}", names.join(", ")))
                };
                self.preset = Some(item.value.as_str().and_then(Preset::named).ok_or_else(unknown)?);
            }
            "dialect" => {
                let names: Vec<_> = Dialect::all().iter().map(|dialect| dialect.name).collect();
                self.dialect =
                    Some(item.value.as_str().and_then(Dialect::named).ok_or_else(|| item.must_be_one_of(&names))?);
            }
            "size" => self.size = Some(item.pair(1, MAX_SIDE).map(|pair| Size::new(pair.x, pair.y))?),
            "origin" => self.origin = Some(item.pair(0, 1 << 26)?),
            "legend" => {
                for glyph in item.table()? {
                    self.legend.push((glyph.key.to_owned(), glyph.named(Meaning::VARIANTS)?));
                }
            }
            "player" => self.player = item.entry(&PLAYER_KEYS)?,
            "ghost" => {
                let entries = item.list().ok_or_else(|| item.must_be("a list of tables, each headed [[ghost]]"))?;
                if let Some(extra) = entries.get(MAX_GHOSTS) {
                    return Err(extra.error(crate::format::Fault::TooManyGhosts.to_string()));
                }
                self.ghosts =
                    Some(entries.into_iter().map(|entry| entry.entry(&GHOST_KEYS)).collect::<Result<_, _>>()?);
            }
            key => {
                let known = || SETTINGS.iter().map(|setting| setting.key).chain(OWN_KEYS);
                let setting =
                    SETTINGS.iter().find(|setting| setting.key == key).ok_or_else(|| item.unknown(known()))?;
                self.settings.push((setting, item.setting(setting.kind)?));
            }
        }
        Ok(())
    }
}

/// A table's items, in the order of the file.
fn items<'a>(text: &'a str, table: &'a DeTable<'a>) -> Vec<Item<'a>> {
    let mut items: Vec<_> = table
        .iter()
        .map(|(key, value)| Item { text, key: key.get_ref(), offset: key.span().start, value: value.get_ref() })
        .collect();
    items.sort_by_key(|item| item.offset);
    items
}

impl<'a> Item<'a> {
    fn error(self, message: String) -> Error {
        invalid(Place::of(self.text, self.offset), message)
    }

    fn must_be(self, what: &str) -> Error {
        self.error(format!("`{}` must be {what}", self.key))
    }

    fn must_be_one_of(self, names: &[&str]) -> Error {
        self.must_be(&format!("one of \"{}\"", names.join("\", \"")))
    }

    fn unknown(self, known: impl Iterator<Item = &'static str>) -> Error {
        let key = self.key.to_lowercase();
        let nearest = known.map(|known| (strsim::jaro_winkler(known, &key), known)).max_by(|a, b| a.0.total_cmp(&b.0));
        let way_out = match nearest {
            _ if SETTINGS.iter().any(|setting| setting.key == key) => "move it above the first [table]".to_owned(),
            Some((likeness, known)) if likeness > 0.8 => format!("did you mean `{known}`?"),
            _ => "remove it".to_owned(),
        };
        self.error(format!("unknown key `{}`; {way_out}", self.key))
    }

    fn table(self) -> Result<Vec<Self>, Error> {
        self.value
            .as_table()
            .map(|table| items(self.text, table))
            .ok_or_else(|| self.must_be(&format!("a table, headed [{}]", self.key)))
    }

    fn list(self) -> Option<Vec<Self>> {
        let element =
            |value: &'a Spanned<DeValue<'a>>| Self { offset: value.span().start, value: value.get_ref(), ..self };
        Some(self.value.as_array()?.iter().map(element).collect())
    }

    fn number(self, range: RangeInclusive<f64>) -> Result<f64, Error> {
        let number = match self.value {
            DeValue::Integer(whole) => {
                i64::from_str_radix(whole.as_str(), whole.radix()).ok().map(|whole| whole as f64)
            }
            DeValue::Float(float) => float.as_str().parse().ok(),
            _ => None,
        };
        number
            .filter(|number| range.contains(number))
            .ok_or_else(|| self.must_be(&format!("a number from {} to {}", range.start(), range.end())))
    }

    fn whole(self, range: RangeInclusive<f64>) -> Result<f64, Error> {
        let whole = self.number(range.clone()).ok().filter(|number| number.fract() == 0.0);
        whole.ok_or_else(|| self.must_be(&format!("a whole number from {} to {}", range.start(), range.end())))
    }

    fn pair(self, least: i32, most: i32) -> Result<Pos, Error> {
        let whole = |item: Self| item.whole(least.into()..=most.into()).ok().map(|whole| whole as i32);
        let pair = self
            .list()
            .and_then(|list| if let [x, y] = list[..] { Some(Pos::new(whole(x)?, whole(y)?)) } else { None });
        pair.ok_or_else(|| self.must_be(&format!("[x, y], two whole numbers from {least} to {most}")))
    }

    fn text(self) -> Result<&'a str, Error> {
        self.value.as_str().ok_or_else(|| self.must_be("text in quotes"))
    }

    fn colour(self) -> Result<Colour, Error> {
        self.value.as_str().and_then(Colour::parse).ok_or_else(|| self.must_be("like \"#ff4d5e\""))
    }

    fn named<T: FromStr>(self, names: &[&str]) -> Result<T, Error> {
        self.value.as_str().and_then(|name| name.trim().parse().ok()).ok_or_else(|| self.must_be_one_of(names))
    }

    fn setting(self, kind: Kind) -> Result<Value, Error> {
        match kind {
            Kind::Flag => self.value.as_bool().map(Value::Flag).ok_or_else(|| self.must_be("true or false")),
            Kind::Choice(names) => {
                let index = self
                    .value
                    .as_str()
                    .and_then(|given| names.iter().position(|name| name.eq_ignore_ascii_case(given.trim())));
                index.map(Value::Choice).ok_or_else(|| self.must_be_one_of(names))
            }
            Kind::Number(least, most) => self.number(least..=most).map(Value::Number),
            Kind::Whole(least, most) => self.whole(least..=most).map(Value::Number),
            Kind::List(least, most) => {
                let list = self.list().ok_or_else(|| self.must_be("a list of numbers, such as [7, 20]"))?;
                list.into_iter().map(|item| item.number(least..=most)).collect::<Result<_, _>>().map(Value::List)
            }
        }
    }

    fn entry(self, keys: &'static [&'static str]) -> Result<Entry, Error> {
        let (mut entry, mut offset) = (Entry::default(), self.offset);
        let may_park = keys.len() == GHOST_KEYS.len();
        for item in self.table()? {
            match item.key.to_lowercase().as_str() {
                key if !keys.contains(&key) => return Err(item.unknown(keys.iter().copied())),
                "start" => (entry.start, offset) = (Some(item.pair(0, MAX_SIDE - 1)?), item.offset),
                "speed" if may_park && item.number(0.0..=0.0).is_ok() => entry.speed = Some(Speed(0.0)),
                "speed" => entry.speed = Some(Speed(item.number(Speed::RANGE)?)),
                "on" => {
                    let names = ["pellet", "power", "door", "floor"];
                    let tile = Some(item.named::<Meaning>(&names)?.tile()).filter(|&tile| tile != Tile::Wall);
                    entry.on = Some(tile.ok_or_else(|| item.must_be_one_of(&names))?);
                }
                "name" => entry.name = Some(item.text()?.to_owned()),
                "colour" => entry.colour = Some(item.colour()?),
                "behaviour" => entry.behaviour = Some(item.named(Behaviour::VARIANTS)?),
                _ => entry.randomness = Some(item.number(0.0..=1.0)?),
            }
        }
        Ok(Entry { place: Some(Place::of(self.text, offset)), ..entry })
    }
}
