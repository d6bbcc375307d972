use std::sync::atomic::AtomicBool;

use mazewright::level::Level;
use mazewright::playtest::{Skill, tune};

use crate::{GO_ON, YARD, maze, play};

#[test]
fn it_reaches_the_target_and_keeps_the_proportions() {
    let level = maze(YARD, "lives = 1\n[[ghost]]\nspeed = 8\nrandomness = 1\n[[ghost]]\nspeed = 4\nrandomness = 1");
    let tuned = tune(&level, Skill::Novice, 0.6, &[], &GO_ON).unwrap();
    assert!(tuned.reached && tuned.tuning != level.tuning, "{tuned:?}");
    assert!((tuned.tuning.ghosts[0].speed.0 - 2.0 * tuned.tuning.ghosts[1].speed.0).abs() < 0.02);
    let rate = play(&Level { tuning: tuned.tuning, ..level }, Skill::Novice, 2000).clear_rate();
    assert!((rate - 0.6).abs() < 0.04, "{rate}");
}

#[test]
fn a_target_out_of_reach_gives_the_nearest_and_spares_locked_ghosts() {
    let level = maze(YARD, "lives = 1");
    let tuned = tune(&level, Skill::Random, 0.99, &[true, false], &GO_ON).unwrap();
    assert!(!tuned.reached && tuned.after.cleared >= tuned.before.cleared);
    assert_eq!(tuned.tuning.ghosts[0], level.tuning.ghosts[0]);
}

#[test]
fn it_can_be_cancelled() {
    assert_eq!(tune(&maze(YARD, ""), Skill::Casual, 0.5, &[], &AtomicBool::new(true)), None);
}
