use std::sync::atomic::{AtomicBool, Ordering};

use mazewright::level::{Grid, Level, Pos, Preset, Size, Speed, Tile, Tuning};
use mazewright::playtest::{Batch, HeatKind, Skill, Stats, obstacle, record, record_until};
use mazewright::sim::{Board, Micros, Outcome};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use strum::VariantArray;

use crate::{GO_ON, YARD, generated, maze, play};

#[test]
fn the_number_of_threads_changes_nothing() {
    let level = maze(YARD, "");
    let on = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| play(&level, Skill::Novice, 101))
    };
    assert_eq!(on(1).games, 101);
    assert_eq!(on(1), on(5));
}

#[test]
fn a_recording_is_the_game_that_the_batch_played() {
    let levels = [generated(1, 7.5), maze(YARD, "preset = \"arcade-1\""), maze(YARD, "preset = \"snake\"")];
    for level in &levels {
        for &skill in Skill::VARIANTS {
            let games = [0, 1, 2, 3, 4].map(|seed| record(level, skill, seed).play(&mut ()));
            let stats = play(level, skill, 5);
            let cleared = games.iter().filter(|game| game.outcome() == Some(Outcome::Cleared)).count() as u64;
            let tile_moves = games.iter().map(|game| game.tile_moves()).sum();
            assert_eq!((stats.cleared, stats.tile_moves), (cleared, tile_moves), "{skill}");
        }
    }
}

#[test]
fn heat_accounts_for_every_death_and_leads_to_its_replay() {
    let level = maze(YARD, "");
    let stats = play(&level, Skill::Random, 30);
    let heat = stats.heat.unwrap();
    assert_eq!(u64::from(heat.of(HeatKind::Deaths).iter().sum::<u32>()), stats.deaths);
    assert_eq!(stats.deaths_by_ghost.iter().sum::<u64>(), stats.deaths);
    for (pos, &deaths) in level.grid.size().positions().zip(heat.of(HeatKind::Deaths)) {
        let replayed = |(seed, t)| record(&level, Skill::Random, seed).cut_at(t + 1).play(&mut ()).last_death();
        assert_eq!(heat.death_at(pos).and_then(replayed).map(|death| death.at), (deaths > 0).then_some(pos));
    }
}

#[test]
fn heat_counts_visits_and_the_last_pellets() {
    let heat = play(&maze("#########\n#P......#\n#########\n", ""), Skill::Perfect, 2).heat.unwrap();
    assert_eq!(heat.of(HeatKind::Visits)[9..18], [0, 0, 2, 2, 2, 2, 2, 2, 0]);
    assert_eq!(heat.of(HeatKind::LastPellets)[9..18], [0, 0, 0, 2, 2, 2, 2, 2, 0]);
    assert_eq!(heat.death_at(Pos::new(1, 1)), None);
}

#[test]
fn a_time_out_is_no_loss() {
    let batch = Batch { skill: Skill::Perfect, seeds: 0..4, limit: Some(Micros(200_000)), heat: false };
    let stats = batch.run(&Board::new(&maze(YARD, "")), &GO_ON).unwrap();
    assert_eq!((stats.timeouts, stats.deaths, stats.mean_seconds(), stats.seconds_to_clear()), (4, 0, 0.2, None));
}

#[test]
fn an_endless_game_can_be_cancelled() {
    let (board, cancel) = (Board::new(&maze("#####\n#P  #\n#####\n", "")), AtomicBool::new(false));
    let batch = Batch { skill: Skill::Random, seeds: 0..1, limit: Some(Micros::NEVER), heat: false };
    std::thread::scope(|scope| {
        let running = scope.spawn(|| batch.run(&board, &cancel));
        cancel.store(true, Ordering::Relaxed);
        assert_eq!(running.join().unwrap(), None);
    });
}

#[test]
fn the_interval_is_wilsons() {
    let mut stats = Stats::default();
    assert_eq!(stats.interval(), [0.0, 1.0]);
    (stats.games, stats.cleared) = (100, 60);
    assert_eq!(stats.interval().map(|end| (end * 1e4).round()), [5020.0, 6906.0]);
}

#[test]
fn a_maze_that_cannot_be_cleared_says_why() {
    assert!(obstacle(&maze("######\n#P.#.#\n######\n", "")).unwrap().contains("out of the player's reach"));
    assert!(obstacle(&maze("#####\n#P  #\n#####\n", "")).unwrap().contains("no pellets"));
    assert_eq!(obstacle(&maze(YARD, "")), None);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn any_maze_at_any_speeds_replays_as_it_was_played(
        (width, height) in (1..8, 1..8),
        tiles in vec(select(&Tile::PAINTABLE[..]), 49),
        preset in select(&["simple", "berkeley", "arcade-1", "snake"][..]),
        (player, ghost) in (select(&[0.1, 7.5, 100.0][..]), select(&[0.0, 0.1, 7.5, 100.0][..])),
        skill in select(Skill::VARIANTS),
    ) {
        let size = Size::new(width, height);
        let grid = Grid::from_fn(size, |pos| tiles[size.index(pos)]);
        let mut level = Level { grid, tuning: Tuning::new(Preset::named(preset).unwrap()) };
        level.tuning.add_ghost(Pos::new(0, 0));
        (level.tuning.player.speed, level.tuning.ghosts[0].speed) = (Speed(player), Speed(ghost));
        let limit = Some(Micros::from_seconds(30.0));
        let stats = Batch { skill, seeds: 0..3, limit, heat: true }.run(&Board::new(&level), &GO_ON).unwrap();
        let moves = (0..3).map(|seed| record_until(&level, skill, seed, limit).play(&mut ()).tile_moves());
        prop_assert_eq!(stats.tile_moves, moves.sum::<u64>());
    }
}
