//! The checks, the bundled levels and the pictures.

#![allow(clippy::unwrap_used, reason = "these are tests")]

mod areas;
mod bundled;
mod checks;
mod pictures;

use mazewright::level::{Grid, Level, Pos, Preset, Size, Tile, Tuning};
use proptest::prelude::*;

/// A level from rows in the `text` dialect, where `?` is an unknown glyph and `p` a second start.
fn level(rows: &[&str]) -> Level {
    let size = Size::new(rows[0].len() as i32, rows.len() as i32);
    let mut tuning = Tuning::new(Preset::simple());
    let grid = Grid::from_fn(size, |pos| match rows[pos.y as usize].as_bytes()[pos.x as usize] {
        b'#' => Tile::Wall,
        b'.' => Tile::Pellet,
        b'o' => Tile::Power,
        b'-' => Tile::Door,
        b'?' => Tile::Stray,
        b'p' => Tile::ExtraStart,
        mark => {
            match mark {
                b'P' => tuning.player.start = Some(pos),
                b'G' => tuning.add_ghost(pos),
                _ => {}
            }
            Tile::Floor
        }
    });
    Level { grid, tuning }
}

/// Any small pattern of tiles, with no starts.
fn any_level() -> impl Strategy<Value = Level> {
    let tile = prop_oneof![4 => Just(Tile::Wall), 6 => Just(Tile::Pellet), 1 => Just(Tile::Door)];
    (1..9, 1..9, prop::collection::vec(tile, 64), any::<bool>()).prop_map(|(width, height, tiles, wrap)| {
        let grid = Grid::from_fn(Size::new(width, height), |Pos { x, y }| tiles[(y * 8 + x) as usize]);
        let mut tuning = Tuning::new(Preset::simple());
        tuning.rules.wrap = wrap;
        Level { grid, tuning }
    })
}

fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = prop::test_runner::RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}
