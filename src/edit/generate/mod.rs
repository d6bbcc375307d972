//! Seeded mazes in the arcade's style, in time proportional to their area.

mod lattice;

use super::{Ink, Mirror, Region, place_actor, stamps};
use crate::level::{Actor, Direction, Holds, Level, Pos, Preset, Random, Size, Tile, Tuning, Walker};
use lattice::Lattice;

/// The fewest tiles along either side of a generated maze.
pub const MIN_GENERATED: i32 = 15;
/// The fewest along either side of a region that is generated anew.
pub const MIN_REDONE: i32 = 5;
/// Rows of cells for each tunnel, and rows and columns between power pellets, in a large maze.
const BAND: i32 = 9;

/// A symmetric, connected maze with no dead end and no open 2 x 2, and with a house, tunnels, power pellets and starts as
/// far as its game `holds` them. `None` for a size below [`MIN_GENERATED`] or past the limit.
pub fn generate(size: Size, seed: u64, holds: Holds, preset: &'static Preset) -> Option<Level> {
    if size.width.min(size.height) < MIN_GENERATED || !size.is_allowed() {
        return None;
    }
    let random = &mut Random::new(seed, 0);
    let mut lattice = Lattice::new(size, random);
    let (axis, rows) = (lattice.cells.width - 1, lattice.cells.height);
    let house = Region::at(Pos::new(axis - 1, (rows - 2) / 2), Size::new(2, 2));
    if holds.tile(Tile::Door) {
        lattice.reserve(house);
    }
    let tunnels = plan_edges(&mut lattice, random);
    lattice.group(random);

    let mut level = Level { grid: lattice.corridors(), tuning: Tuning::new(preset) };
    if holds.tile(Tile::Door) {
        let bottom_left = lattice.corner(house.min + Pos::new(0, 2));
        stamps::house(
            &mut level,
            Region::between(lattice.corner(house.min), Mirror::LEFT_RIGHT.reflect(bottom_left, size)),
        );
    }
    for row in tunnels.into_iter().filter(|_| holds.tunnels) {
        let y = lattice.corner(Pos::new(0, row)).y;
        stamps::tunnel(&mut level, y);
    }
    if holds.tile(Tile::Power) {
        add_power_pellets(&mut level, &lattice);
    }
    let below_house = lattice.corner(Pos::new(axis, (house.max.y + 3).min(rows - 1)));
    let is_on_axis =
        |pos: Pos| pos.x == (size.width - 1) / 2 && pos.y > size.height / 2 && level.grid[pos] == Tile::Pellet;
    let start = size.nearest(Pos::new((size.width - 1) / 2, below_house.y), is_on_axis)?;
    place_actor(&mut level, Ink::Player, start);
    stamps::four_ghosts(&mut level, holds);
    stamps::balance_starts(&mut level);
    Some(level)
}

/// Cuts notches into the outer corridor, and gives the lines on which tunnels run.
fn plan_edges(lattice: &mut Lattice, random: &mut Random) -> Vec<i32> {
    let Size { width: columns, height: rows } = lattice.cells;
    if columns >= 4 && rows >= 6 && random.chance(0.7) {
        lattice.notch(Pos::new(columns - 1, 0).into());
    }
    let bands = (rows / BAND).max(1);
    let mut tunnels = Vec::new();
    for band in 0..bands {
        let (top, height) = (band * rows / bands, rows / bands);
        if height >= BAND && random.chance(0.25) {
            tunnels.extend([top + 2 + random.below(2) as i32, top + height - 3 - random.below(2) as i32]);
            continue;
        }
        let row = top + height / 2 - i32::from(height >= 7 && random.chance(0.3));
        if columns >= 4 && height >= 6 && random.chance(0.75) {
            lattice.notch(Region::between(Pos::new(0, row - 1), Pos::new(0, row)));
        }
        tunnels.push(row);
    }
    tunnels
}

/// One near each corner and, in a large maze, more in proportion.
fn add_power_pellets(level: &mut Level, lattice: &Lattice) {
    let (size, cells) = (level.grid.size(), lattice.cells);
    let bands = (cells.height / BAND).max(1);
    for y in (0..=bands).map(|band| 3 + band * (size.height - 7) / bands) {
        for x in (0..cells.width - 1).step_by(BAND as usize).map(|column| lattice.corner(Pos::new(column, 0)).x) {
            let spot = size.nearest(Pos::new(x, y), |pos| level.grid[pos] == Tile::Pellet);
            spot.into_iter()
                .flat_map(|spot| Mirror::LEFT_RIGHT.images(spot, size))
                .for_each(|pos| level.grid.set(pos, Tile::Power));
        }
    }
}

/// Gives `level` a whole new maze of its size, and keeps its tuning. Says whether it is large enough.
pub fn regenerate_all(level: &mut Level, seed: u64, holds: Holds) -> bool {
    let Some(new) = generate(level.grid.size(), seed, holds, level.tuning.preset) else { return false };
    level.grid.tiles_mut().copy_from_slice(new.grid.tiles());
    for (actor, start) in new.tuning.starts() {
        match actor {
            Actor::Ghost(index) if index >= level.tuning.ghosts.len() => level.tuning.add_ghost(start),
            _ => level.tuning.set_start(actor, Some(start)),
        }
    }
    // Any further ghosts join the last that has a place.
    let placed = new.tuning.ghosts.len();
    let near = new.tuning.ghosts.last().map_or(Pos::default(), |ghost| ghost.start);
    for mut ghost in level.tuning.ghosts.split_off(placed) {
        let Some(start) = level.free_tile_near(near, Walker::Ghost) else { break };
        ghost.start = start;
        level.tuning.ghosts.push(ghost);
    }
    true
}

/// Gives `region` new corridors, joined to every way that leads into it. Its power pellets and starts move to the nearest
/// of them. Says whether it is large enough: [`MIN_REDONE`] tiles each way.
pub fn regenerate(level: &mut Level, region: Region, seed: u64) -> bool {
    let Some(region) =
        region.within(level.grid.size()).filter(|region| region.size().width.min(region.size().height) >= MIN_REDONE)
    else {
        return false;
    };
    let (size, ways) = (region.size(), level.ways(Walker::Ghost));
    let random = &mut Random::new(seed, 0);
    let mut lattice = Lattice::new(size, random);
    lattice.group(random);
    let mut grid = lattice.corridors();
    // The outer corridor runs just inside the rim, so each entrance needs only its own tile; at a corner, one more.
    for pos in size.edge().filter(|&pos| ways.is_open(pos + region.min)) {
        let leads_out = |&way: &Direction| !size.contains(pos.step(way)) && ways.step(pos + region.min, way).is_some();
        if let Some(out) = Direction::ALL.into_iter().find(leads_out) {
            grid.set(pos, level.grid[pos + region.min].unmarked());
            let inner = pos.step(out.opposite());
            if size.is_edge(inner) {
                grid.set(inner, Tile::Pellet);
            }
        }
    }
    let is_lost = |&pos: &Pos| level.grid[pos] == Tile::Power && grid[pos - region.min] != Tile::Power;
    for old in region.positions().filter(is_lost).collect::<Vec<_>>() {
        size.nearest(old - region.min, |pos| grid[pos] == Tile::Pellet)
            .into_iter()
            .for_each(|pos| grid.set(pos, Tile::Power));
    }
    size.positions().for_each(|pos| level.grid.set(pos + region.min, grid[pos]));
    level.settle_starts();
    true
}
