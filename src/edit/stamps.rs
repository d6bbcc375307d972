//! The parts of a maze that take one click.

use super::{Ink, Mirror, Region, place_actor};
use crate::level::{Direction, Holds, House, Level, Pos, Size, Tile, Walker};

/// Where a house goes by default: in the middle, with the corridor around it. It is as wide as keeps a maze symmetric.
pub fn house_site(size: Size) -> Region {
    Region::from(size).centred(if size.width >= 25 {
        Size::new(10 - size.width % 2, 7)
    } else {
        Size::new(8 - size.width % 2, 5)
    })
}

/// Builds a house with a door at the top and a corridor all round, on `site`. Says whether there was room: that takes
/// 5 x 5 tiles inside the maze's edge.
pub fn house(level: &mut Level, site: Region) -> bool {
    let (size, inward) = (level.grid.size(), Pos::new(1, 1));
    let is_inside = |pos| size.contains(pos) && !size.is_edge(pos);
    if site.size().width.min(site.size().height) < 5 || !is_inside(site.min) || !is_inside(site.max) {
        return false;
    }
    let walls = Region { min: site.min + inward, max: site.max - inward };
    site.fill(&mut level.grid, Tile::Floor);
    walls.sides().into_iter().for_each(|side| side.fill(&mut level.grid, Tile::Wall));
    walls.sides()[0].centred(Size::new(2 - walls.size().width % 2, 1)).fill(&mut level.grid, Tile::Door);
    if level.tuning.player.start.is_some_and(|start| walls.contains(start)) {
        level.tuning.player.start =
            level.free_tile_near(Pos::new(walls.centred(Size::new(1, 1)).min.x, site.max.y), Walker::Player);
    }
    level.settle_starts();
    true
}

/// The row for a tunnel: the nearest to the middle of those with the least wall to dig through.
pub fn tunnel_row(level: &Level) -> Option<i32> {
    let (grid, size) = (&level.grid, level.grid.size());
    let digging = |y| {
        let open = |tile: &Tile| *tile != Tile::Wall;
        Some(grid.row(y).iter().position(open)? + grid.row(y).iter().rev().position(open)?).filter(|&walls| walls > 0)
    };
    let has_one_beside = |y: i32| [y - 1, y + 1].into_iter().any(|y| grid.row(y)[0] != Tile::Wall);
    let rows = (1..size.height - 1).filter(|&y| !has_one_beside(y));
    rows.filter_map(|y| Some((digging(y)? as i32 + (2 * y + 1 - size.height).abs(), y))).min().map(|(_, y)| y)
}

/// Opens both ends of row `y`, as far in as the first open tile, and lets the level wrap.
pub fn tunnel(level: &mut Level, y: i32) {
    level.dig(Pos::new(0, y), Direction::Right);
    level.dig(Pos::new(level.grid.size().width - 1, y), Direction::Left);
    level.tuning.rules.wrap = true;
}

/// Adds ghosts until there are four: the first outside the house's door and the others in it, or all near the middle.
pub fn four_ghosts(level: &mut Level, holds: Holds) {
    let size = level.grid.size();
    let house = House::of(level, level.player_start());
    let door = house.as_ref().and_then(|house| house.ways_out().first().copied());
    let outside = level.ways(Walker::Player).reach(level.player_start());
    for index in level.tuning.ghosts.len()..holds.ghosts.min(4) {
        let is_free = |pos| level.tuning.actor_at(pos).is_none();
        let in_house = |pos| house.as_ref().is_some_and(|house| house.contains(pos)) && level.grid[pos] != Tile::Door;
        let inside = door.filter(|_| index > 0).and_then(|(door, out)| {
            let hearth = door + out.opposite().offset() * 2;
            let hearth = if size.contains(hearth) && in_house(hearth) { hearth } else { door.step(out.opposite()) };
            // Side by side where there is room, since that looks right and keeps the doorway clear.
            size.nearest(hearth, |pos| pos.y == hearth.y && in_house(pos) && is_free(pos))
                .or(size.nearest(hearth, |pos| in_house(pos) && is_free(pos)))
        });
        let porch = door.map_or(Pos::new(size.width / 2, size.height * 2 / 5), |(door, out)| door.step(out));
        let Some(pos) = inside.or_else(|| size.nearest(porch, |pos| outside.contains(pos) && is_free(pos))) else {
            return;
        };
        place_actor(level, Ink::Ghost, pos);
    }
}

/// Takes the pellets off the mirror images of the starts, which have none themselves.
pub(super) fn balance_starts(level: &mut Level) {
    for (_, start) in level.tuning.starts().collect::<Vec<_>>() {
        level.grid.set(Mirror::LEFT_RIGHT.reflect(start, level.grid.size()), level.grid[start]);
    }
}
