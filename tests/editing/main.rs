//! The document, its history and the brush.

mod fixes;
mod generator;
mod tools;

use mazewright::edit::{Document, Ink, join, move_start, place_actor};
use mazewright::format::{Layout, Target, parse, render};
use mazewright::level::{Actor, Level, Pos, Size, Speed, Tile};
use proptest::prelude::*;

const ROOM: &str = "#######\n#P...G#\n#.###.#\n#.....#\n#######\n";

fn room() -> Level {
    parse(ROOM).expect("a maze")
}

fn text(level: &Level) -> String {
    render(level, &Target::default(), Layout::Lines)
}

#[test]
fn a_drag_is_one_step_and_escape_takes_it_back() {
    let mut document = Document::new(room());
    for x in 2..5 {
        document.drag("Paint", |level, _| level.grid.set(Pos::new(x, 3), Tile::Wall));
    }
    document.commit();
    let painted = "#######\n#P...G#\n#.###.#\n#.###.#\n#######\n";
    assert_eq!(text(document.level()), painted);
    document.drag("Erase", |level, _| level.grid.set(Pos::new(2, 2), Tile::Floor));
    document.cancel();
    assert_eq!(text(document.level()), painted);
    document.undo();
    assert_eq!((text(document.level()).as_str(), document.undo_label()), (ROOM, None));
}

#[test]
fn a_gesture_that_changes_nothing_keeps_the_redo() {
    let mut document = Document::new(room());
    document.edit("Paint", |level| level.grid.set(Pos::new(2, 1), Tile::Wall));
    document.undo();
    document.edit("Paint", |level| level.grid.set(Pos::new(0, 0), Tile::Wall));
    assert_eq!((document.undo_label(), document.redo_label()), (None, Some("Paint")));
}

#[test]
fn a_moved_ghost_keeps_its_tuning_and_avoids_walls_and_others() {
    let mut level = room();
    level.tuning.ghosts[0].speed = Speed(2.5);
    for pos in [Pos::new(3, 3), Pos::new(3, 2), Pos::new(1, 1), Pos::new(9, 9)] {
        move_start(&mut level, Actor::Ghost(0), pos);
    }
    assert_eq!((level.tuning.ghosts[0].start, level.tuning.ghosts[0].speed), (Pos::new(3, 3), Speed(2.5)));
}

#[test]
fn a_new_ghost_takes_a_free_name_and_clears_its_tile() {
    let mut level = room();
    assert_eq!(place_actor(&mut level, Ink::Ghost, Pos::new(3, 2)), Some(Actor::Ghost(1)));
    assert_eq!(place_actor(&mut level, Ink::Ghost, Pos::new(1, 1)), None);
    level.tuning.set_start(Actor::Ghost(0), None);
    place_actor(&mut level, Ink::Ghost, Pos::new(1, 3));
    assert_eq!(text(&level), "#######\n#P... #\n#.#G#.#\n#G....#\n#######\n");
    assert_eq!(level.tuning.ghosts.iter().map(|ghost| ghost.name.as_str()).collect::<Vec<_>>(), ["Pink", "Red"]);
}

#[test]
fn a_start_that_is_cut_off_moves_inside() {
    let smaller = room().resized(Size::new(5, 5), Pos::default(), Tile::Wall);
    assert_eq!(text(&smaller), "#####\n#P..G\n#.###\n#....\n#####\n");
}

fn pos(range: std::ops::Range<i32>) -> impl Strategy<Value = Pos> {
    (range.clone(), range).prop_map(|(x, y)| Pos::new(x, y))
}

fn config() -> ProptestConfig {
    ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(200)
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn a_stroke_is_a_shortest_walk(from in pos(-20..20), to in pos(-20..20)) {
        let tiles: Vec<Pos> = join(from, to).take(200).collect();
        prop_assert_eq!((tiles[0], tiles[tiles.len() - 1]), (from, to));
        prop_assert_eq!(tiles.len() as i32, (to.x - from.x).abs() + (to.y - from.y).abs() + 1);
        prop_assert!(tiles.windows(2).all(|pair| pair[0].distance_squared(pair[1]) == 1));
    }
}
