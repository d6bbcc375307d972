//! The ghosts' house: door tiles, and whatever can be reached only through them.

use super::{Direction, Level, Pos, Tile, TileSet, Walker};

/// The houses of a level, and the way out of each of their tiles.
///
/// Doors that enclose nothing and hold no ghost are gates, not houses: ghosts use them as any corridor.
#[derive(Clone, Debug)]
pub struct House {
    tiles: TileSet,
    ways_out: Vec<(Pos, Direction)>,
}

impl House {
    /// The houses of `level` for a player who starts at `player`, if there are any.
    pub fn of(level: &Level, player: Pos) -> Option<Self> {
        let grid = &level.grid;
        if grid.count(Tile::Door) == 0 {
            return None;
        }
        let ways = level.ways(Walker::Ghost);
        let outside = level.ways(Walker::Player).reach(player);
        let (mut seen, mut tiles) = (outside.clone(), TileSet::new(grid.size()));
        let mut ghosts = TileSet::new(grid.size());
        level.tuning.ghosts.iter().for_each(|ghost| _ = ghosts.insert(ghost.start));
        let mut ways_out = Vec::new();
        for door in grid.find(|tile| tile == Tile::Door) {
            if !seen.insert(door) {
                continue;
            }
            let (mut doors, mut holds_more) = (vec![door], false);
            ways.spread([door], |_, _, to| {
                let is_new = seen.insert(to);
                doors.extend((is_new && grid[to] == Tile::Door).then_some(to));
                holds_more |= is_new && grid[to] != Tile::Door;
                is_new
            });
            if holds_more || doors.iter().any(|&pos| ghosts.contains(pos)) {
                let leads_out = |pos, direction| ways.step(pos, direction).is_some_and(|to| outside.contains(to));
                let exit = |&pos| Some((pos, Direction::ALL.into_iter().find(|&way| leads_out(pos, way))?));
                ways_out.extend(doors.iter().filter_map(exit));
            }
        }
        let thresholds: Vec<Pos> = ways_out.iter().map(|&(pos, _)| pos).collect();
        thresholds.iter().for_each(|&pos| _ = tiles.insert(pos));
        ways_out.reserve(seen.len() - outside.len());
        ways.spread(thresholds, |_, direction, to| {
            (!outside.contains(to) && tiles.insert(to)).then(|| ways_out.push((to, direction.opposite()))).is_some()
        });
        (!ways_out.is_empty()).then_some(Self { tiles, ways_out })
    }

    /// Whether `pos` is in a house.
    pub fn contains(&self, pos: Pos) -> bool {
        self.tiles.contains(pos)
    }

    /// Each tile with the first step of its shortest way out, the innermost last.
    pub fn ways_out(&self) -> &[(Pos, Direction)] {
        &self.ways_out
    }
}
