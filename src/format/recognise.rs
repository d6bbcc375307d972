//! Which grids are mazes, and in which dialect.
//!
//! Glyphs collide between dialects, so each reading is charged for what would be odd in a real maze, and the cheapest
//! wins. If another comes close and gives a different maze, nobody guesses.

use std::sync::LazyLock;

use super::dialect::Need;
use super::sheet::{Sheet, Tally};
use super::{Dialect, Fault, Legend, Meaning, Target};
use crate::level::{Tile, TileSet, Walker, Ways};

/// What is known about a text besides its grid.
#[derive(Clone, Copy)]
pub(super) struct Clues<'a> {
    pub text: &'a str,
    pub extension: &'a str,
    /// The only targets to consider.
    pub targets: &'a [Target],
}

impl<'a> Clues<'a> {
    /// Clues that leave every dialect open, with no glyphs of the user's own.
    pub fn stock(text: &'a str, extension: &'a str) -> Self {
        static ALL: LazyLock<Vec<Target>> = LazyLock::new(|| Dialect::all().iter().map(Target::from).collect());
        Self { text, extension, targets: &ALL }
    }
}

/// How well one target reads one sheet.
#[derive(Clone, Copy)]
pub(super) struct Fit<'a> {
    pub target: &'a Target,
    cost: f64,
    /// The part of the cost that is about the inside of the maze.
    oddness: f64,
    /// The share of the edge that is wall.
    border: f64,
    strays: usize,
    has_content: bool,
    has_walls: bool,
}

impl<'a> Fit<'a> {
    fn new(sheet: &Sheet, target: &'a Target, clues: Clues) -> Self {
        let dialect = target.dialect();
        let (mut counts, mut strays, mut edge_walls, mut oddness) = ([0.0; 9], 0, 0, 0.0);
        for tally in &sheet.tallies {
            let meaning = target.meaning(&tally.glyph);
            match meaning {
                Some(meaning) => counts[meaning as usize] += tally.count as f64,
                None => strays += tally.count,
            }
            edge_walls += if meaning.map(Meaning::tile) == Some(Tile::Wall) { tally.on_edge } else { 0 };
            oddness += match (meaning, target.exact_meaning(&tally.glyph)) {
                (None, _) => 3.0,
                (_, None) => 1.5,
                _ => 0.0,
            };
        }
        let [walls, pellets, power, _, doors, players, ghosts, void, _] = counts;
        let open = (sheet.size.area() as f64 - walls - void).max(1.0);
        // Where walls are many pieces, any table of digits would pass for a solid block.
        let is_open =
            |tally: &Tally| target.exact_meaning(&tally.glyph).is_some_and(|known| known.tile() != Tile::Wall);
        let pieces = sheet.tallies.iter().filter(|tally| target.meaning(&tally.glyph) == Some(Meaning::Wall)).count();
        let charges = [
            (pieces > 1 && !sheet.tallies.iter().any(is_open), 100.0),
            (true, 60.0 * strays as f64 / sheet.size.area() as f64),
            (players > 1.0, 2.0 + 10.0 * players / open),
            (ghosts > 8.0 && ghosts * 4.0 > open, 8.0),
            (power > pellets, 2.0 + 10.0 * power / open),
            (doors * 3.0 > open, 8.0),
            (pellets > 0.0 && pellets * 5.0 < open, 2.0),
        ];
        let charge =
            |charges: &[(bool, f64)]| charges.iter().filter(|(due, _)| *due).map(|(_, cost)| cost).sum::<f64>();
        oddness += charge(&charges);
        let border = edge_walls as f64 / sheet.size.edge().count() as f64;
        let signed = clues.text.trim_start().starts_with(dialect.signature);
        let clues = [
            (!dialect.signature.is_empty(), if signed { -12.0 } else { 3.0 }),
            (Dialect::for_extension(clues.extension) == Some(dialect), -2.5),
            // The size of a maze that keeps its starts in code is good evidence; many others share 28 x 31 by chance.
            (dialect.size == Some(sheet.size) && !dialect.ghosts.is_empty(), -1.5),
            (dialect.size.is_some_and(|size| size != sheet.size), 0.25),
            (dialect.needs(Need::Size) && dialect.size != Some(sheet.size), 1.0),
            (dialect.needs(Need::Player) && players == 0.0, 1.0),
        ];
        let cost = oddness + 12.0 * (1.0 - border) + charge(&clues);
        let has_content = pellets + players + ghosts > 0.0 || signed && !dialect.signature.is_empty();
        Self { target, cost, oddness, border, strays, has_content, has_walls: walls > 0.0 }
    }

    /// Whether the target knows enough of the glyphs for the others to be strays.
    fn explains(&self, sheet: &Sheet) -> bool {
        let filled: usize = sheet.tallies.iter().filter(|tally| tally.glyph != " ").map(|tally| tally.count).sum();
        let is_common_stray =
            |tally: &Tally| tally.count > 8 && tally.count * 10 > filled && self.target.meaning(&tally.glyph).is_none();
        // With nothing to eat and nobody in it, a maze with strays more likely has a legend of its own.
        (self.strays == 0 || self.has_content)
            && self.strays * 5 <= filled
            && !sheet.tallies.iter().any(is_common_stray)
    }
}

/// The fit of each target, the best first.
pub(super) fn fits<'a>(sheet: &Sheet, clues: Clues<'a>) -> Vec<Fit<'a>> {
    let mut fits: Vec<Fit> = clues.targets.iter().map(|target| Fit::new(sheet, target, clues)).collect();
    fits.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    fits
}

/// How much a grid looks like a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Likeness {
    None,
    /// Every glyph is known, but it has no border.
    Faint,
    /// It has a border, of a known glyph or not.
    Framed,
    /// It has a border of wall, and pellets or actors inside.
    Sure,
}

pub(super) fn likeness(sheet: &Sheet, clues: Clues, in_source: bool) -> Likeness {
    let fits = fits(sheet, clues);
    let fit = fits[0];
    let (edge, size) = (sheet.size.edge().count(), sheet.size);
    let frame = sheet.tallies.iter().filter(|tally| tally.glyph != " ").map(|tally| tally.on_edge).max().unwrap_or(0);
    let has_inside = size.width.min(size.height) >= 3 && sheet.tallies.len() > 1;
    let only_bits = sheet.tallies.iter().all(|tally| matches!(tally.glyph.as_str(), "0" | "1"));
    if !fit.explains(sheet) {
        let framed = has_inside && frame * 10 >= edge * 6 && sheet.absent * 4 <= size.area();
        if framed { Likeness::Framed } else { Likeness::None }
    } else if in_source && !fit.target.dialect().writable && !has_corridors(sheet, fit.target) {
        Likeness::None
    } else if has_inside && (fit.border >= 0.5 || fit.cost < 0.0 || fit.border >= 0.25 && size.area() >= 200) {
        if fit.has_content && fit.oddness < 12.0 && !only_bits { Likeness::Sure } else { Likeness::Framed }
    } else if !in_source || fit.strays == 0 && has_inside && (fit.has_walls || fit.has_content) && size.area() >= 25 {
        Likeness::Faint
    } else {
        Likeness::None
    }
}

/// Where most digits are wall pieces, a table of figures has a border too, but no room to walk in.
fn has_corridors(sheet: &Sheet, target: &Target) -> bool {
    let walkable = Ways::new(&sheet.maze(target).grid, false, Walker::Ghost).largest_area().len();
    walkable >= 10 && walkable * 5 >= sheet.size.area()
}

/// The one target that reads `sheet`, or why there is none.
pub(super) fn choose(sheet: &Sheet, clues: Clues) -> Result<Target, Fault> {
    let mut fits = fits(sheet, clues);
    if fits.len() == 1 {
        return Ok(fits[0].target.clone());
    }
    if !fits[0].explains(sheet) {
        let strays = sheet.tallies.iter().filter(|tally| fits[0].target.meaning(&tally.glyph).is_none());
        let commonest = strays.max_by_key(|tally| tally.count).map(|tally| tally.glyph.clone());
        return Err(Fault::UnknownGlyphs(commonest.unwrap_or_default()));
    }
    // Targets that give every glyph the same meaning give the same maze; the best of them speaks for all.
    let (cheapest, mut readings) = (fits[0].cost, Vec::new());
    fits.retain(|fit| {
        let reading: Vec<_> = sheet.tallies.iter().map(|tally| fit.target.meaning(&tally.glyph)).collect();
        let is_rival = fit.cost < cheapest + 6.0 && fit.explains(sheet) && !readings.contains(&reading);
        readings.push(reading);
        is_rival
    });
    if fits.len() > 1 && sheet.size.area() <= 1 << 16 {
        for fit in &mut fits {
            let charge = 8.0 * share_behind_doors(sheet, fit.target);
            (fit.cost, fit.oddness) = (fit.cost + charge, fit.oddness + charge);
        }
        fits.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    }
    let best = fits[0];
    fits.retain(|fit| fit.cost < best.cost + 1.0 && fit.strays <= best.strays);
    if fits.len() > 1 {
        Err(Fault::Ambiguous(fits.iter().map(|fit| fit.target.dialect().name).collect()))
    } else {
        Ok(best.target.clone())
    }
}

/// The share of pellets that doors cut off from the main part of the maze.
fn share_behind_doors(sheet: &Sheet, target: &Target) -> f64 {
    let grid = sheet.maze(target).grid;
    let pellets = TileSet::of(&grid, Tile::is_edible);
    let lost = |walker| pellets.clone().without(&Ways::new(&grid, true, walker).largest_area()).len() as f64;
    (lost(Walker::Player) - lost(Walker::Ghost)).max(0.0) / pellets.len().max(1) as f64
}

/// A first guess at a legend for glyphs that no dialect explains.
pub(super) fn guess_legend(sheet: &Sheet) -> Legend {
    let text = Target::default();
    let wall = sheet.tallies.iter().max_by_key(|tally| tally.on_edge).map(|tally| tally.symbol);
    let inside = sheet.tallies.iter().filter(|tally| Some(tally.symbol) != wall);
    let pellet = inside.max_by_key(|tally| tally.count).map(|tally| tally.symbol);
    let guess = |tally: &Tally| match text.meaning(&tally.glyph) {
        _ if Some(tally.symbol) == wall => Meaning::Wall,
        Some(known) => known,
        None if Some(tally.symbol) == pellet => Meaning::Pellet,
        None => Meaning::Floor,
    };
    sheet.tallies.iter().map(|tally| (tally.glyph.clone(), guess(tally))).collect()
}
