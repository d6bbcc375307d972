//! A piece cut out of a level, with whoever starts on it.

use strum::VariantArray;

use super::{Mirror, Region};
use crate::level::{Actor, Grid, Holds, Level, Pos, Size, Tile, TileSet};

/// A piece of a level. It is a small level itself, so it goes to and from text like any other.
#[derive(Clone, Debug, PartialEq)]
pub struct Clip(pub Level);

impl Clip {
    /// A copy of `region`, which lies in the maze.
    pub fn copy(level: &Level, region: Region) -> Self {
        let mut tuning = level.tuning.clone();
        for (actor, start) in level.tuning.starts().collect::<Vec<_>>().into_iter().rev() {
            tuning.set_start(actor, region.contains(start).then_some(start - region.min));
        }
        let mut tiles = Vec::with_capacity(region.size().area());
        for y in region.min.y..=region.max.y {
            tiles.extend(
                level.grid.row(y)[region.min.x as usize..=region.max.x as usize].iter().map(|tile| tile.unmarked()),
            );
        }
        Self(Level { grid: Grid::new(region.size(), tiles), tuning })
    }

    /// Turns `region` into floor, and removes the starts on it.
    pub fn clear(level: &mut Level, region: Region) {
        region.fill(&mut level.grid, Tile::Floor);
        level.tuning.ghosts.retain(|ghost| !region.contains(ghost.start));
        level.tuning.player.start.take_if(|start| region.contains(*start));
    }

    /// Its width and height.
    pub fn size(&self) -> Size {
        self.0.grid.size()
    }

    /// Its mirror image.
    pub fn flipped(&self, mirror: Mirror) -> Self {
        self.mapped(self.size(), |pos| mirror.reflect(pos, self.size()))
    }

    /// The piece, turned a quarter clockwise.
    pub fn rotated(&self) -> Self {
        let Size { width, height } = self.size();
        self.mapped(Size::new(height, width), |pos| Pos::new(height - 1 - pos.y, pos.x))
    }

    fn mapped(&self, size: Size, new_place: impl Fn(Pos) -> Pos) -> Self {
        // Narrow bands keep what a turn reads and writes in the cache.
        const BAND: usize = 16;
        let (mut tiles, old) = (vec![Tile::Floor; size.area()], self.size());
        for left in (0..old.width).step_by(BAND) {
            for y in 0..old.height {
                for (x, &tile) in (left..).zip(self.0.grid.row(y)[left as usize..].iter().take(BAND)) {
                    tiles[size.index(new_place(Pos::new(x, y)))] = tile;
                }
            }
        }
        let mut level = Level { grid: Grid::new(size, tiles), tuning: self.0.tuning.clone() };
        self.0.tuning.starts().for_each(|(actor, start)| level.tuning.set_start(actor, Some(new_place(start))));
        Self(level)
    }

    /// The piece as an addition to `level`: with only the tiles that its game `holds`, as many ghosts as it has room
    /// for, each under a free name, and the player only if the level has none.
    pub fn for_pasting(&self, level: &Level, holds: Holds) -> Self {
        let mut piece = self.0.clone();
        for &lacking in Tile::VARIANTS.iter().filter(|&&tile| !holds.tile(tile) && self.0.grid.count(tile) > 0) {
            let instead = if lacking == Tile::Power { Tile::Pellet } else { Tile::Floor };
            TileSet::of(&self.0.grid, |tile| tile == lacking).paint(&mut piece.grid, instead);
        }
        let mut cast = level.tuning.clone();
        piece.tuning.ghosts.truncate(holds.ghosts.saturating_sub(cast.ghosts.len()));
        for ghost in &mut piece.tuning.ghosts {
            if cast.ghosts.iter().any(|other| other.name == ghost.name) {
                let stock = cast.spare_ghost(ghost.start);
                (ghost.name, ghost.colour) = (stock.name, stock.colour);
            }
            cast.ghosts.push(ghost.clone());
        }
        piece.tuning.player.start.take_if(|_| level.tuning.player.start.is_some());
        Self(piece)
    }

    /// Puts the piece down with its top left tile at `at`. Starts that it covers with wall or with its own step aside.
    pub fn stamp(&self, level: &mut Level, at: Pos) {
        level.grid.overlay(&self.0.grid, at);
        let mut homeless = Vec::new();
        for (actor, start) in self.0.tuning.starts().map(|(actor, start)| (actor, start + at)) {
            let place = Some(start).filter(|&start| level.is_free(start, actor.walker()));
            let actor = match actor {
                Actor::Player => actor,
                Actor::Ghost(index) => {
                    level.tuning.ghosts.push(self.0.tuning.ghosts[index].clone());
                    Actor::Ghost(level.tuning.ghosts.len() - 1)
                }
            };
            level.tuning.set_start(actor, place.or(Some(Pos::NOWHERE)));
            homeless.extend(place.is_none().then_some((actor, start)));
        }
        level.rehouse(homeless);
        level.settle_starts();
    }
}
