//! What is worked out 64 tiles at a time must be what a tile at a time gives.

use mazewright::level::{Change, Grid, Level, Pos, Preset, Size, Tile, TileSet, Tuning, Walker};
use proptest::prelude::*;

use crate::seeded;

/// Mazes whose rows end before, on and after the end of a word, from nearly open to nearly solid.
fn wide_levels() -> impl Strategy<Value = [Level; 2]> {
    let width = prop_oneof![1..4, 62..67, 126..131, 1..200];
    (width, 1..9, 0.02..0.999, any::<bool>()).prop_flat_map(|(width, height, walls, wrap)| {
        let size = Size::new(width, height);
        let open = prop::sample::select(&[Tile::Pellet, Tile::Pellet, Tile::Pellet, Tile::Floor, Tile::Door][..]);
        let tile = (prop::bool::weighted(walls), open).prop_map(|(wall, open)| if wall { Tile::Wall } else { open });
        let level = prop::collection::vec(tile, size.area()).prop_map(move |tiles| {
            let mut tuning = Tuning::new(Preset::simple());
            tuning.rules.wrap = wrap;
            Level { grid: Grid::new(size, tiles), tuning }
        });
        [level.clone(), level]
    })
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_flood_reaches_what_steps_reach([level, _] in wide_levels(), x in 0..200, y in 0..9) {
        let (size, ways) = (level.grid.size(), level.ways(Walker::Player));
        let start = Pos::new(x % size.width, y % size.height);
        let mut stepped = TileSet::new(size);
        if ways.is_open(start) {
            stepped.insert(start);
            ways.spread([start], |_, _, to| stepped.insert(to));
        }
        prop_assert_eq!(ways.flood(start, &mut TileSet::new(size)), stepped.len());
        prop_assert_eq!(ways.reach(start), stepped);
    }

    #[test]
    fn the_nearest_free_tile_is_the_first_in_widening_rings([level, _] in wide_levels(), x in -2..200, y in -2..9) {
        let from = Pos::new(x, y);
        let in_rings = level.grid.size().nearest(from, |pos| Walker::Player.enters(level.grid[pos]));
        prop_assert_eq!(level.free_tile_near(from, Walker::Player), in_rings);
    }

    #[test]
    fn a_change_holds_just_the_tiles_that_differ([from, other] in wide_levels(), row in 0..9, sparse in 1..90) {
        let mut to = from.clone();
        let size = from.grid.size();
        for pos in size.positions().filter(|pos| pos.y == row || pos.x % sparse == 0) {
            to.grid.set(pos, if pos.y == row { Tile::Power } else { other.grid[pos] });
        }
        let differing: Vec<Pos> = size.positions().filter(|&pos| from.grid[pos] != to.grid[pos]).collect();
        prop_assert_eq!(&from.grid.places_unlike(&to.grid).collect::<Vec<_>>(), &differing);
        let (change, mut changed) = (Change::between(&from, &to), from.clone());
        change.apply(&mut changed);
        prop_assert_eq!(changed, to);
        if change.grid.is_none() {
            prop_assert_eq!(change.runs.iter().map(|run| usize::from(run.len)).sum::<usize>(), differing.len());
            prop_assert_eq!(change.runs.iter().filter(|run| run.start.y == row).count(), usize::from(row < size.height));
        }
    }
}
