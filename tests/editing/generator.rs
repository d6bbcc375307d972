use mazewright::check::{Figures, check};
use mazewright::edit::{Region, generate, regenerate};
use mazewright::format::{Dialect, Target, objections};
use mazewright::level::{Holds, House, Level, Pos, Preset, Size, Tile};
use proptest::prelude::*;

use crate::{config, text};

fn arcade_sized(seed: u64) -> Level {
    generate(Size::new(28, 31), seed, Holds::ALL, Preset::simple()).expect("a maze")
}

fn assert_sound(level: &Level, holds: Holds) {
    let figures = Figures::of(level);
    assert_eq!((check(level, holds).problems, figures.open_squares), (Vec::new(), 0), "\n{}", text(level));
}

#[test]
fn nine_in_ten_arcade_sized_mazes_have_arcade_figures() {
    let figures = (0..200).map(|seed| Figures::of(&arcade_sized(seed)));
    let good = figures.filter(|of| (280..=350).contains(&of.walkable) && (30..=50).contains(&of.junctions)).count();
    assert!(good >= 180, "{good} of 200");
}

#[test]
fn a_seed_gives_one_maze_and_another_seed_another() {
    assert_eq!(arcade_sized(7), arcade_sized(7));
    assert_ne!(arcade_sized(7), arcade_sized(8));
    assert_eq!(generate(Size::new(14, 31), 0, Holds::ALL, Preset::simple()), None);
}

#[test]
fn a_maze_has_only_what_its_game_holds() {
    for dialect in Dialect::all().iter().filter(|dialect| dialect.writable) {
        let target = Target::from(dialect);
        let level =
            generate(dialect.size.unwrap_or(Size::new(21, 21)), 3, target.holds(), dialect.preset()).expect("a maze");
        assert_sound(&level, target.holds());
        assert_eq!(objections(&level, &target), [""; 0], "{target}");
        assert!(
            Tile::PAINTABLE.into_iter().all(|tile| target.holds().tile(tile) == (level.grid.count(tile) > 0)),
            "{target}"
        );
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn every_maze_is_symmetric_sound_and_complete(width in 15..70, height in 15..70, seed: u64) {
        let level = generate(Size::new(width, height), seed, Holds::ALL, Preset::simple()).expect("a maze");
        assert_sound(&level, Holds::ALL);
        prop_assert!((0..height).all(|y| level.grid.row(y).iter().eq(level.grid.row(y).iter().rev())), "\n{}", text(&level));
        let (figures, house) = (Figures::of(&level), House::of(&level, level.player_start()).expect("a house"));
        prop_assert!(figures.tunnels >= 1 && figures.power_pellets >= 4, "\n{}", text(&level));
        let housed: Vec<bool> = level.tuning.ghosts.iter().map(|ghost| house.contains(ghost.start)).collect();
        prop_assert_eq!(housed, [false, true, true, true]);
    }

    #[test]
    fn redoing_a_selection_keeps_the_rest_and_its_entrances(x in 0..20, y in 19..26, width in 5..20, seed: u64) {
        let (before, region) = (arcade_sized(seed), Region::at(Pos::new(x, y), Size::new(width, 31 - y)));
        let mut level = before.clone();
        prop_assert!(regenerate(&mut level, region, seed));
        prop_assert!(level.grid.places_unlike(&before.grid).all(|pos| region.contains(pos)));
        let (old, new) = (Figures::of(&before), Figures::of(&level));
        prop_assert_eq!((new.dead_ends, new.power_pellets), (0, old.power_pellets), "\n{}", text(&level));
        prop_assert!(!check(&level, Holds::ALL).has_errors(), "\n{}", text(&level));
    }
}
