//! What the cells of a maze file mean, and what the game that reads it expects.

use std::fmt;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray, VariantNames};

use super::table::{DIALECTS, OWN};
use crate::level::{Holds, MAX_GHOSTS, Pos, Preset, Size, Tile};

/// What a glyph stands for.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray, VariantNames, Serialize, Deserialize,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Meaning {
    /// A wall.
    Wall,
    /// A pellet.
    Pellet,
    /// A power pellet.
    Power,
    /// Empty floor.
    Floor,
    /// A door, or a tile of the house.
    Door,
    /// The player's start.
    Player,
    /// A ghost's start.
    Ghost,
    /// Wall, unless a door opens onto it.
    Void,
    /// Floor on which the game's way out stands.
    Exit,
}

impl Meaning {
    /// The meaning that spells `tile`.
    pub fn of(tile: Tile) -> Self {
        match tile {
            Tile::Wall => Self::Wall,
            Tile::Pellet => Self::Pellet,
            Tile::Power => Self::Power,
            Tile::Door => Self::Door,
            Tile::Floor | Tile::Stray | Tile::ExtraStart => Self::Floor,
        }
    }

    /// The tile under the glyph.
    pub fn tile(self) -> Tile {
        match self {
            Self::Wall | Self::Void => Tile::Wall,
            Self::Pellet => Tile::Pellet,
            Self::Power => Tile::Power,
            Self::Door => Tile::Door,
            Self::Floor | Self::Player | Self::Ghost | Self::Exit => Tile::Floor,
        }
    }
}

/// How a game's source code holds its maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    Strings,
    Joined,
    Nested,
    Flat,
}

/// Something without which a game's reader rejects or misreads a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Need {
    /// Wall all round.
    Closed,
    SolidBottom,
    /// No short rows.
    Rectangle,
    /// Exactly [`Dialect::size`].
    Size,
    Player,
    /// One ghost for each ghost glyph.
    EachGhost,
    Exit,
}

/// A fact about its own maze that a game's code holds, and that must follow the maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Constant {
    Size,
    Width(i32),
    TunnelRow(i32),
    Pellets(usize),
    PowerPellets(usize),
    /// Pellets and power pellets together.
    Edibles(usize),
    /// The score that wins, at 1 for a pellet and 10 for a power pellet.
    WinningScore(usize),
    /// Something that the code lists by hand.
    Listed(&'static str),
}

/// One game's way of spelling a maze: a row of the dialect table.
#[derive(Debug)]
pub struct Dialect {
    /// The name on the command line and in a tuning file.
    pub name: &'static str,
    /// Whose it is, in a few words.
    pub about: &'static str,
    /// For each [`Meaning`] in turn, its glyphs, parted by spaces. The first is the one written. `SP` is a space, and
    /// `1..4` each number in that range.
    pub(super) glyphs: [&'static str; 9],
    /// False where walls are many picture pieces, which an editor of tiles cannot choose.
    pub writable: bool,
    /// The ending of its files' names.
    pub extension: &'static str,
    pub(super) preset: &'static str,
    pub(super) shape: Shape,
    /// The size of the game's own maze, where its code knows it.
    pub size: Option<Size>,
    pub(super) needs: &'static [Need],
    pub(super) constants: &'static [Constant],
    /// Starts that the game's code fixes.
    pub(super) player: Option<Pos>,
    pub(super) ghosts: &'static [Pos],
    /// Each ghost glyph is another ghost, so new ghosts take one that is unused.
    pub(super) distinct_ghosts: bool,
    /// Its reader cuts rows that are longer than the first.
    pub(super) cuts_rows: bool,
    /// How its files begin.
    pub(super) signature: &'static str,
    /// What its reader expects after the last row.
    pub(super) trailer: &'static str,
}

impl Dialect {
    /// Every dialect. Where two give the same maze, the earlier wins.
    pub fn all() -> &'static [Self] {
        DIALECTS
    }

    /// The dialect with this name, in any letter case.
    pub fn named(name: &str) -> Option<&'static Self> {
        DIALECTS.iter().chain([&OWN]).find(|dialect| dialect.name.eq_ignore_ascii_case(name))
    }

    /// The dialect that alone uses this ending for its files.
    pub fn for_extension(extension: &str) -> Option<&'static Self> {
        DIALECTS.iter().find(|dialect| !matches!(extension, "txt" | "js") && dialect.extension == extension)
    }

    /// Mazewright's own dialect, which holds every level.
    pub fn text() -> &'static Self {
        &DIALECTS[1]
    }

    /// The dialect whose glyphs all come from a user's legend.
    pub fn own() -> &'static Self {
        &OWN
    }

    /// The preset that its levels start from.
    pub fn preset(&self) -> &'static Preset {
        Preset::named(self.preset).unwrap_or_else(Preset::simple)
    }

    pub(super) fn needs(&self, need: Need) -> bool {
        self.needs.contains(&need)
    }

    pub(super) fn legend(&self) -> impl Iterator<Item = (String, Meaning)> {
        let expand = |word: &str| match word.split_once("..").map(|(from, to)| (from.parse::<u32>(), to.parse())) {
            Some((Ok(from), Ok(to))) => (from..=to).map(|number| number.to_string()).collect(),
            _ => vec![word.replace("SP", " ")],
        };
        let meanings = self.glyphs.iter().zip(<Meaning as VariantArray>::VARIANTS);
        meanings.flat_map(move |(words, &meaning)| {
            words.split_whitespace().flat_map(expand).map(move |glyph| (glyph, meaning))
        })
    }
}

impl PartialEq for Dialect {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

/// Glyphs and their meanings. Of several with one meaning, the first is the one written.
pub type Legend = Vec<(String, Meaning)>;

/// The game that a level is for: a dialect, and any glyphs of the user's own on top of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "(String, Legend)", try_from = "(String, Legend)")]
pub struct Target {
    dialect: &'static Dialect,
    own: Legend,
    legend: Legend,
}

impl Target {
    /// `dialect`, with the meanings of `own` in place of its own.
    pub fn new(dialect: &'static Dialect, own: Legend) -> Self {
        let stock = dialect.legend().filter(|(glyph, _)| own.iter().all(|(taken, _)| taken != glyph));
        Self { dialect, legend: stock.chain(own.clone()).collect(), own }
    }

    /// The dialect.
    pub fn dialect(&self) -> &'static Dialect {
        self.dialect
    }

    /// The user's own glyphs.
    pub fn own_legend(&self) -> &Legend {
        &self.own
    }

    /// What `glyph` means, exactly as it is spelt.
    pub(super) fn exact_meaning(&self, glyph: &str) -> Option<Meaning> {
        self.legend.iter().find(|(known, _)| known == glyph).map(|&(_, meaning)| meaning)
    }

    /// What `glyph` means, be it in the other letter case. A blank is floor unless the legend says otherwise.
    pub fn meaning(&self, glyph: &str) -> Option<Meaning> {
        let folded =
            || self.legend.iter().find(|(known, _)| known.eq_ignore_ascii_case(glyph)).map(|&(_, meaning)| meaning);
        self.exact_meaning(glyph).or_else(folded).or((glyph == " ").then_some(Meaning::Floor))
    }

    /// The glyphs for `meaning`, the one that is written first.
    pub fn glyphs(&self, meaning: Meaning) -> impl Iterator<Item = &str> {
        self.legend.iter().filter(move |&&(_, known)| known == meaning).map(|(glyph, _)| glyph.as_str())
    }

    pub(super) fn spells(&self, meaning: Meaning) -> bool {
        self.glyphs(meaning).next().is_some()
    }

    /// What a maze for this game may contain.
    pub fn holds(&self) -> Holds {
        let counted = self.dialect.needs(Need::EachGhost);
        Holds {
            tiles: Tile::PAINTABLE.map(|tile| self.spells(Meaning::of(tile))),
            tunnels: !self.dialect.needs(Need::Closed),
            ghosts: if counted { self.glyphs(Meaning::Ghost).count() } else { MAX_GHOSTS },
        }
    }
}

impl From<&'static Dialect> for Target {
    fn from(dialect: &'static Dialect) -> Self {
        Self::new(dialect, Legend::new())
    }
}

impl From<Target> for (String, Legend) {
    fn from(target: Target) -> Self {
        (target.dialect.name.to_owned(), target.own)
    }
}

impl TryFrom<(String, Legend)> for Target {
    type Error = String;

    fn try_from((name, own): (String, Legend)) -> Result<Self, String> {
        Dialect::named(&name).map(|dialect| Self::new(dialect, own)).ok_or(format!("there is no dialect {name:?}"))
    }
}

impl Default for Target {
    fn default() -> Self {
        Dialect::text().into()
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.dialect.name)
    }
}
