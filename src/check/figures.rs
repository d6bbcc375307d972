//! The numbers that describe a maze, beside those of the five arcade layouts.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::pockets::pockets;
use crate::level::{Direction, Level, Pos, Tile, Walker};

/// The figures of the part of a maze that the player can reach.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Figures {
    /// Tiles.
    pub walkable: usize,
    /// Plain pellets.
    pub pellets: usize,
    /// Power pellets.
    pub power_pellets: usize,
    /// Tiles with three or four ways out.
    pub junctions: usize,
    /// Independent loops: how many corridors could be blocked with everything still in reach.
    pub loops: usize,
    /// The mean number of steps from a junction to the next, or to a dead end.
    pub corridor_length: f64,
    /// Rows and columns that wrap.
    pub tunnels: usize,
    /// Tiles with one way out.
    pub dead_ends: usize,
    /// Pockets with one entrance.
    pub traps: usize,
    /// Squares of 2 x 2 open tiles.
    pub open_squares: usize,
    /// Whether the walls on the left mirror those on the right.
    pub symmetric: bool,
}

/// One figure, ready to show.
pub struct Row {
    /// What it counts.
    pub label: &'static str,
    /// This maze's.
    pub value: String,
    /// The arcade's, at 28 x 31.
    pub arcade: String,
    /// Whether the first is within the second.
    pub is_arcade_like: bool,
}

impl Figures {
    /// Counts them, in time proportional to the number of tiles.
    pub fn of(level: &Level) -> Self {
        let (grid, size, ways) = (&level.grid, level.grid.size(), level.ways(Walker::Player));
        let (reach, exit_table) = (ways.reach(level.player_start()), ways.exit_table());
        let (mut figures, mut half_steps, mut corridor_ends) = (Self::default(), 0, 0);
        for pos in reach.iter() {
            let exits = exit_table[size.index(pos)].len() as usize;
            let is_open = |x, y| ways.is_open(pos + Pos::new(x, y));
            figures.walkable += 1;
            figures.pellets += usize::from(grid[pos] == Tile::Pellet);
            figures.power_pellets += usize::from(grid[pos] == Tile::Power);
            figures.junctions += usize::from(exits > 2);
            figures.dead_ends += usize::from(exits == 1);
            figures.open_squares += usize::from(is_open(1, 0) && is_open(0, 1) && is_open(1, 1));
            half_steps += exits;
            corridor_ends += if exits == 2 { 0 } else { exits };
        }
        let is_wall = |tile: &Tile| *tile == Tile::Wall;
        let mouths = ways
            .tunnel_mouths()
            .filter(|&(pos, way)| reach.contains(pos) && matches!(way, Direction::Up | Direction::Left));
        Self {
            loops: if figures.walkable == 0 { 0 } else { half_steps / 2 + 1 - figures.walkable },
            corridor_length: half_steps as f64 / corridor_ends.max(2) as f64,
            tunnels: mouths.count(),
            traps: pockets(ways, size, &reach).0,
            symmetric: (0..size.height)
                .all(|y| grid.row(y).iter().map(is_wall).eq(grid.row(y).iter().rev().map(is_wall))),
            ..figures
        }
    }

    /// Each figure beside its range in Pac-Man and the four mazes of Ms. Pac-Man. They are guidance, not rules.
    pub fn rows(&self) -> Vec<Row> {
        let count = |label, value: usize, arcade: RangeInclusive<usize>| {
            let (least, most) = (arcade.start(), arcade.end());
            let range = if least == most { least.to_string() } else { format!("{least} to {most}") };
            Row { label, value: value.to_string(), arcade: range, is_arcade_like: arcade.contains(&value) }
        };
        let (length, symmetric) = (self.corridor_length, if self.symmetric { "yes" } else { "no" });
        vec![
            count("Walkable tiles", self.walkable, 300..=328),
            count("Pellets", self.pellets, 220..=240),
            count("Power pellets", self.power_pellets, 4..=4),
            count("Junctions", self.junctions, 34..=44),
            count("Loops", self.loops, 21..=24),
            Row {
                label: "Corridor length",
                value: format!("{length:.1}"),
                arcade: "5.2 to 6.0".into(),
                is_arcade_like: (5.15..6.05).contains(&length),
            },
            count("Tunnels", self.tunnels, 1..=2),
            count("Dead ends", self.dead_ends, 0..=0),
            count("Traps", self.traps, 0..=0),
            count("Open 2 x 2", self.open_squares, 0..=0),
            Row { label: "Symmetric", value: symmetric.into(), arcade: "yes".into(), is_arcade_like: self.symmetric },
        ]
    }
}
