//! The same level, seed and inputs give the same game, however time is cut, and no level stops it.

use mazewright::level::{Behaviour, Direction, Level, Preset, Walker};
use mazewright::sim::{Board, Event, Game, Micros};
use proptest::prelude::*;
use strum::VariantArray;

use crate::fixtures::{ARENA, at, ms, with_preset};
use crate::scenarios::{Scenario, Step, any_game, cases};

fn slicing_makes_no_difference(scenario: &Scenario, slices: &[u64]) {
    let (mut events, mut sliced_events) = (Vec::new(), Vec::new());
    let whole = scenario.play(&mut ());
    assert_eq!(scenario.play_sliced(slices, &mut ()), whole);
    assert_eq!(scenario.play(&mut |event| events.push(event)), whole);
    assert_eq!(scenario.play_sliced(slices, &mut |event| sliced_events.push(event)), whole);
    assert_eq!(sliced_events, events);
    let time = |event: &Event| serde_json::to_value(event).unwrap()["t"].as_u64().unwrap();
    assert!(events.iter().map(time).is_sorted(), "events are out of order");
}

/// A minute of steering this way and that.
fn wander(level: Level) -> Scenario {
    let step = |number: usize| (Step::Steer(Direction::ALL[(number * number / 3 + number) % 4]), ms(370));
    Scenario { level, seed: 5, steps: (0..160).map(step).collect() }
}

proptest! {
    #![proptest_config(cases(600))]

    #[test]
    fn one_long_step_equals_many_ragged_ones(
        scenario in any_game(),
        slices in prop::collection::vec(prop_oneof![1..3u64, 1..60_000u64, Just(50_000)], 1..6),
    ) {
        slicing_makes_no_difference(&scenario, &[&slices[..], &[25_000]].concat());
    }

    #[test]
    fn nobody_walks_in_a_wall_and_pellets_are_counted_right(scenario in any_game()) {
        let mut game = Game::new(&scenario.level, scenario.seed);
        for (step, wait) in &scenario.steps {
            step.apply(&mut game, &mut ());
            game.advance(game.now() + *wait, &mut ());
            let level = game.board().level();
            let ghosts = game.ghosts().iter().map(|ghost| (&ghost.mover, Walker::Ghost));
            for (mover, walker) in ghosts.chain([(game.player(), Walker::Player)]).filter(|(mover, _)| mover.is_moving()) {
                prop_assert_eq!(level.ways(walker).step(mover.from, mover.heading), Some(mover.to));
            }
            prop_assert_eq!(game.pellets().len(), game.pellets_left() as usize);
            prop_assert!(game.pellets().iter().all(|pos| level.grid[pos].is_edible()));
        }
    }
}

#[test]
fn every_preset_gives_one_game_at_any_frame_rate() {
    for preset in Preset::all() {
        let mut level = with_preset(&preset.name, &ARENA);
        level.tuning.rules.lives = 30;
        slicing_makes_no_difference(&wander(level), &[16_667, 1, 6_944, 250_000]);
    }
}

#[test]
fn a_restarted_game_equals_a_new_one() {
    let level = with_preset("arcade-1", &ARENA);
    let mut game = wander(level.clone()).play(&mut ());
    game.restart(9);
    assert_eq!(game, Game::on(Board::new(&level), 9));
}

#[test]
fn odd_mazes_run_to_the_end_under_every_preset_and_behaviour() {
    let mazes: [&[&str]; 9] = [
        &["P"],
        &["#"],
        &["G"],
        &["-"],
        &["PoG"],
        &["P", "o", "G", "."],
        &["#######", "#Po#G#.", "#######"],
        &["#######", "#.Po G#", "###.###", "#######"],
        &["G-G-o", "--P--", ".-o-G"],
    ];
    for rows in mazes {
        for (preset, &behaviour) in
            Preset::all()[..7].iter().flat_map(|p| Behaviour::VARIANTS.iter().map(move |b| (p, b)))
        {
            let mut level = with_preset(&preset.name, rows);
            level.tuning.ghosts.iter_mut().for_each(|ghost| ghost.behaviour = behaviour);
            let game = wander(level).play(&mut ());
            assert!(game.outcome().is_some() || game.now() == ms(370 * 160), "{rows:?} under {preset:?}");
        }
    }
}

#[test]
fn a_stand_in_shares_a_ghosts_tile_sooner_than_start_in_a_wall() {
    assert_eq!(Game::new(&with_preset("simple", &["#G"]), 1).player().to, at(1, 0));
}

#[test]
fn the_most_ghosts_all_move() {
    let mut level = with_preset("simple", &ARENA);
    (0..300).for_each(|_| level.tuning.add_ghost(at(7, 5)));
    for (ghost, &behaviour) in level.tuning.ghosts.iter_mut().zip(Behaviour::VARIANTS.iter().cycle()) {
        ghost.behaviour = behaviour;
    }
    let mut game = Game::new(&level, 1);
    game.set_invincible(true);
    game.advance(Micros(166_667 * 60 + 1), &mut ());
    assert_eq!((game.ghosts().len(), game.tile_moves()), (256, 256 * 60));
}
