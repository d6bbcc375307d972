//! How each kind of ghost chooses.

use std::collections::HashSet;

use mazewright::level::Direction::{Down, Right};
use mazewright::level::{Behaviour, Level, Pos, Speed};

use crate::fixtures::{Watched, at, maze};

/// A maze whose last ghost has this behaviour, and whose others are parked.
fn with_ghost(behaviour: Behaviour, rows: &[&str]) -> Level {
    let mut level = maze(rows);
    level.tuning.rules.wrap = false;
    let (last, others) = level.tuning.ghosts.split_last_mut().unwrap();
    last.behaviour = behaviour;
    others.iter_mut().for_each(|ghost| ghost.speed = Speed(0.0));
    level
}

/// The different first steps of the first ghost over many seeds.
fn first_steps(level: &Level) -> HashSet<Pos> {
    (0..60).map(|seed| Watched::seeded(level, seed).until(1).path(0)[0]).collect()
}

#[test]
fn greedy_takes_the_exit_nearest_in_a_straight_line_and_hunter_the_shortest_path() {
    let rows = ["#######", "#  G  #", "# ### #", "#   P##", "#######"];
    assert_eq!(Watched::new(&with_ghost(Behaviour::Greedy, &rows)).until(1).path(0), [at(4, 1)]);
    let hunted = Watched::new(&with_ghost(Behaviour::Hunter, &rows)).until(650);
    assert_eq!(hunted.path(0), [at(2, 1), at(1, 1), at(1, 2), at(1, 3), at(2, 3), at(3, 3), at(4, 3)]);
}

#[test]
fn a_hunter_takes_a_tunnel_that_is_shorter() {
    let mut level = with_ghost(Behaviour::Hunter, &[" G       P "]);
    level.tuning.rules.wrap = true;
    assert_eq!(Watched::new(&level).until(101).path(0), [at(0, 0), at(-1, 0)]);
}

#[test]
fn ties_go_up_left_down_right() {
    let first = |rows: &[&str]| Watched::new(&with_ghost(Behaviour::Greedy, rows)).until(1).path(0)[0];
    assert_eq!(first(&["P  ", " G ", "   "]), at(1, 0));
    assert_eq!(first(&["   ", " G ", "P  "]), at(0, 1));
    assert_eq!(first(&["   ", " G ", "  P"]), at(1, 2));
}

#[test]
fn a_ghost_turns_back_only_at_a_dead_end() {
    let path = Watched::new(&with_ghost(Behaviour::Greedy, &["P#G  "])).until(401).path(0);
    assert_eq!(path, [at(3, 0), at(4, 0), at(3, 0), at(2, 0), at(3, 0)]);
}

#[test]
fn ambush_aims_four_tiles_ahead_of_the_centre_last_reached() {
    let level = with_ghost(Behaviour::Ambush, &["P     ", "      ", "      ", "   G  "]);
    let watched = Watched::new(&level).steer(Right).until(150);
    assert_eq!(watched.game.ghost_target(0), Some(at(5, 0)));
    assert_eq!(watched.path(0), [at(3, 2), at(3, 1)]);
    let watched = Watched::new(&level).steer(Down).until(1);
    assert_eq!((watched.game.ghost_target(0), watched.path(0)), (Some(at(0, 4)), vec![at(2, 3)]));
}

#[test]
fn flank_aims_at_the_far_side_from_the_first_ghost() {
    let level = with_ghost(Behaviour::Flank, &["G        ", " P       ", "     G   "]);
    let watched = Watched::new(&level).steer(Right).until(1);
    assert_eq!((watched.game.ghost_target(1), watched.path(1)), (Some(at(6, 2)), vec![at(6, 2)]));
}

#[test]
fn shy_chases_from_eight_tiles_and_makes_for_its_corner_when_nearer() {
    let first = |top| Watched::new(&with_ghost(Behaviour::Shy, &[top, "          "])).until(1).path(0)[0];
    assert_eq!(first(" G       P"), at(2, 0));
    assert_eq!(first(" G      P "), at(1, 1));
}

#[test]
fn random_takes_any_exit_by_its_seed() {
    let level = with_ghost(Behaviour::Random, &["P    ", "   G ", "     "]);
    assert_eq!(first_steps(&level), HashSet::from([at(3, 0), at(2, 1), at(3, 2), at(4, 1)]));
    let path = |seed| Watched::seeded(&level, seed).invincible().until(5000).path(0);
    assert_eq!(path(1), path(1));
    assert_ne!(path(1), path(2));
}

#[test]
fn straight_goes_on_until_blocked_and_then_takes_any_exit() {
    let level = with_ghost(Behaviour::Straight, &["P#   ", "G    ", "##   "]);
    let paths = (0..40).map(|seed| Watched::seeded(&level, seed).invincible().until(401).path(0));
    let paths: HashSet<_> = paths.filter(|path| path[0] == at(1, 1)).collect();
    let ending = |last| vec![at(1, 1), at(2, 1), at(3, 1), at(4, 1), last];
    assert_eq!(paths, HashSet::from([ending(at(4, 0)), ending(at(4, 2))]));
}

#[test]
fn randomness_is_the_share_of_choices_made_by_chance() {
    let mut level = with_ghost(Behaviour::Greedy, &["#######", "#  G P#", "#######"]);
    level.tuning.ghosts[0].randomness = 0.4;
    let strays = (0..2000).filter(|&seed| Watched::seeded(&level, seed).until(1).path(0) == [at(2, 1)]).count();
    // Half of the chance choices go the wrong way: 400, give or take 18.
    assert!((340..460).contains(&strays), "{strays}");
}

#[test]
fn one_ghosts_chance_does_not_depend_on_the_others() {
    let mut level = with_ghost(Behaviour::Random, &["P    ", "   G ", "     "]);
    let alone = Watched::new(&level).invincible().until(5000).path(0);
    level.tuning.add_ghost(at(4, 2));
    assert_eq!(Watched::new(&level).invincible().until(5000).path(0), alone);
}
