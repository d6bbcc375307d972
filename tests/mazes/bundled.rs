use std::sync::atomic::AtomicBool;

use mazewright::check::check;
use mazewright::format::{BUNDLED, Bundled};
use mazewright::level::{Direction, Holds, House, Level, Pos, Size, Tile, Walker};
use mazewright::playtest::{Batch, Skill, Stats};
use mazewright::sim::{Board, Cause, Game, How, Micros};

fn named(name: &str) -> Level {
    BUNDLED.iter().find(|bundled| bundled.name == name).unwrap().level()
}

fn play(level: &Level, skill: Skill, games: u64) -> Stats {
    Batch { skill, seeds: 0..games, limit: None, heat: false }.run(&Board::new(level), &AtomicBool::new(false)).unwrap()
}

#[test]
fn every_file_in_levels_is_bundled_and_has_no_problem() {
    let files = mazewright::store::files_in(concat!(env!("CARGO_MANIFEST_DIR"), "/levels").as_ref()).unwrap();
    assert_eq!(files.len(), BUNDLED.len());
    for path in files {
        let (level, _) = mazewright::store::open(&path, 0, None).unwrap();
        assert!(BUNDLED.iter().any(|bundled| bundled.level() == level), "{}", path.display());
        assert_eq!(check(&level, Holds::ALL).problems, [], "{}", path.display());
    }
}

#[test]
fn each_stage_is_harder_than_the_one_before_and_can_be_cleared() {
    let stats: Vec<_> = Bundled::progression().iter().map(|stage| play(&stage.level(), Skill::Casual, 200)).collect();
    assert!(stats.len() >= 5 && stats.iter().all(|stats| stats.clear_rate() > 0.0));
    for (stage, pair) in stats.windows(2).enumerate() {
        assert!(pair[1].clear_rate() < pair[0].clear_rate(), "after stage {}", stage + 1);
    }
}

#[test]
fn a_novice_always_clears_the_tutorial() {
    assert_eq!(play(&named("First steps"), Skill::Novice, 100).clear_rate(), 1.0);
}

#[test]
fn the_snake_finds_food_in_the_orchard() {
    let level = named("Orchard");
    assert!(Game::new(&level, 0).snake().is_some());
    assert!(play(&level, Skill::Casual, 10).mean_score() > 10.0);
}

#[test]
fn walking_at_either_ghost_of_the_crossing_is_a_crossed_catch() {
    for direction in [Direction::Left, Direction::Right] {
        let mut game = Game::new(&named("Crossing"), 0);
        game.steer(direction, &mut ());
        game.advance(Micros::from_seconds(1.0), &mut ());
        assert!(matches!(game.last_death().unwrap().cause, Cause::Ghost { how: How::Crossed, .. }));
    }
}

#[test]
fn every_stage_is_a_maze_like_the_arcades() {
    for bundled in Bundled::progression() {
        let (level, name) = (bundled.level(), bundled.name);
        let (grid, ways) = (&level.grid, level.ways(Walker::Player));
        let reach = ways.reach(level.player_start());
        assert!(House::of(&level, level.player_start()).is_some(), "{name} has no house");
        assert!(ways.tunnel_mouths().next().is_some(), "{name} has no tunnel");
        assert_eq!(grid.count(Tile::Power), 4, "{name}");
        for pos in grid.size().positions() {
            assert_eq!(grid[pos], grid[Pos::new(grid.size().width - 1 - pos.x, pos.y)], "{name} at {pos}");
        }
        for pos in reach.iter() {
            let square = [[1, 0], [0, 1], [1, 1]].map(|offset| pos + offset.into());
            assert!(!square.into_iter().all(|pos| ways.is_open(pos)), "{name} has an open square at {pos}");
        }
    }
}

#[test]
fn the_first_level_has_four_ghosts_unlike_each_other() {
    let ghosts = BUNDLED[0].level().tuning.ghosts;
    assert_eq!(ghosts.len(), 4);
    for (index, ghost) in ghosts.iter().enumerate() {
        assert!(ghosts[..index].iter().all(|other| other.speed != ghost.speed && other.behaviour != ghost.behaviour));
    }
}

#[test]
fn the_arcade_sized_level_has_the_figures_of_the_arcade_mazes() {
    let level = BUNDLED[1].level();
    let ways = level.ways(Walker::Player);
    let exits: Vec<u32> = ways.reach(level.player_start()).iter().map(|pos| ways.exits(pos).len()).collect();
    let junctions: Vec<u32> = exits.iter().copied().filter(|&count| count > 2).collect();
    let (steps, corridors) = (exits.iter().sum::<u32>() / 2, junctions.iter().sum::<u32>() / 2);
    assert_eq!(level.grid.size(), Size::new(28, 31));
    assert!((300..=328).contains(&exits.len()));
    assert!((220..=240).contains(&level.grid.count(Tile::Pellet)));
    assert!((34..=44).contains(&junctions.len()));
    assert!((21..=24).contains(&(steps as usize + 1 - exits.len())), "independent loops");
    assert!((5.2..=6.0).contains(&(f64::from(steps) / f64::from(corridors))));
}
