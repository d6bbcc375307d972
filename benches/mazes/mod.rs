//! The levels that everything is timed on: three kinds of maze, at three sizes, with few ghosts or the most.

use std::fmt;

use mazewright::edit::{blank, generate};
use mazewright::level::{Holds, Level, MAX_GHOSTS, Pos, Preset, Size, Tile};

const SIZES: [Size; 3] = [Size::new(28, 31), Size::new(256, 256), Size::new(2048, 2048)];

#[derive(Clone, Copy, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    /// Arcade-like, with a house and tunnels.
    Generated,
    /// Nothing but pellets inside a wall.
    Field,
    /// One corridor that winds through every other row.
    Corridor,
}

#[derive(Clone, Copy)]
pub struct Case {
    pub kind: Kind,
    pub size: Size,
    pub ghosts: usize,
}

pub fn cases() -> impl Iterator<Item = Case> {
    let of_size = |size| [Kind::Generated, Kind::Field, Kind::Corridor].map(|kind| (kind, size));
    SIZES
        .into_iter()
        .flat_map(of_size)
        .flat_map(|(kind, size)| [4, MAX_GHOSTS].map(|ghosts| Case { kind, size, ghosts }))
}

impl Case {
    pub fn level(self) -> Level {
        self.level_from(1)
    }

    /// Only a generated maze depends on the `seed`.
    pub fn level_from(self, seed: u64) -> Level {
        let (size, preset) = (self.size, Preset::simple());
        let mut level = match self.kind {
            Kind::Generated => generate(size, seed, Holds::ALL, preset).expect("room for a maze"),
            Kind::Field | Kind::Corridor => blank(size, Tile::Pellet, preset),
        };
        if let Kind::Corridor = self.kind {
            let is_bend = |pos: Pos| pos.x == if pos.y % 4 == 0 { 1 } else { size.width - 2 };
            size.positions()
                .filter(|&pos| pos.y % 2 == 0 && !is_bend(pos))
                .for_each(|pos| level.grid.set(pos, Tile::Wall));
            level.settle_starts();
        }
        // Spread evenly over the maze, the first ones furthest from the player.
        let free: Vec<Pos> =
            level.grid.find(|tile| tile == Tile::Pellet).filter(|&pos| level.tuning.actor_at(pos).is_none()).collect();
        let missing = self.ghosts - level.tuning.ghosts.len();
        (0..missing).for_each(|number| level.tuning.add_ghost(free[number * free.len() / (missing + 2)]));
        level
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{} {} {}g", self.size.width, self.size.height, self.kind, self.ghosts)
    }
}
