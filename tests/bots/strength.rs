use mazewright::level::{Grid, Level, Pos, Preset, Size, Tile, Tuning};
use mazewright::playtest::{Skill, Stats};

use crate::{generated, maze, play};

fn on_generated_mazes(skill: Skill, speed: f64) -> f64 {
    let mut stats = Stats::default();
    (0..6).for_each(|seed| stats.merge(play(&generated(seed, speed), skill, 15)));
    assert_eq!(stats.timeouts, 0, "{skill} ran out of time");
    stats.clear_rate()
}

#[test]
fn the_skills_rank_in_order() {
    let skills = [Skill::Random, Skill::Novice, Skill::Casual, Skill::Expert, Skill::Perfect];
    let rates @ [_, novice, _, expert, perfect] = skills.map(|skill| on_generated_mazes(skill, 7.5));
    assert!(rates.is_sorted_by(|worse, better| worse < better), "{rates:?}");
    assert!(expert >= novice + 0.15 && perfect > 0.95, "{rates:?}");
}

#[test]
fn a_faster_game_is_harder_only_for_a_bot_that_is_late() {
    assert!(on_generated_mazes(Skill::Casual, 5.0) > on_generated_mazes(Skill::Casual, 11.0) + 0.2);
    assert!(on_generated_mazes(Skill::Perfect, 11.0) > 0.95);
}

#[test]
fn every_thinking_bot_clears_dead_ends_and_tunnels_without_ghosts() {
    let level = maze("#######\n#.#.###\n .P..#.\n#.#####\n#######\n", "");
    for skill in [Skill::Novice, Skill::Casual, Skill::Expert, Skill::Perfect] {
        assert_eq!(play(&level, skill, 20).cleared, 20, "{skill}");
    }
}

#[test]
fn it_takes_a_power_pellet_to_get_past_a_ghost() {
    let stats = play(
        &maze("###############\n#o  P.......G.#\n###############\n", "lives = 1\neaten_speed = 0.05"),
        Skill::Perfect,
        10,
    );
    assert_eq!(stats.cleared, 10);
}

#[test]
fn a_pellet_behind_a_parked_ghost_is_a_loss_and_no_time_out() {
    let level = maze("#########\n#P....G.#\n#.##.####\n#....####\n#########\n", "[[ghost]]\nspeed = 0");
    let stats = play(&level, Skill::Perfect, 3);
    assert_eq!((stats.cleared, stats.timeouts, stats.deaths), (0, 0, 9));
}

#[test]
fn a_snake_grows_long_and_never_stalls() {
    let mut tuning = Tuning::new(Preset::named("snake").unwrap());
    tuning.player.start = Some(Pos::new(4, 4));
    let level = Level { grid: Grid::from_fn(Size::new(10, 10), |_| Tile::Floor), tuning };
    let [random, casual, perfect] = [Skill::Random, Skill::Casual, Skill::Perfect].map(|skill| play(&level, skill, 10));
    assert!(random.mean_score() < 10.0 && casual.mean_score() > 25.0 && perfect.mean_score() > 35.0);
    assert_eq!(casual.timeouts + perfect.timeouts, 0);
}
