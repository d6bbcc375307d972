//! The second game.

use mazewright::level::Direction::{Down, Left, Right, Up};
use mazewright::level::{GameKind, Level, Speed};
use mazewright::sim::{Cause, Event, Micros, Outcome};

use crate::fixtures::{Watched, at, maze, ms};

fn snake(length: u32, rows: &[&str]) -> Level {
    let mut level = maze(rows);
    let rules = &mut level.tuning.rules;
    (rules.game, rules.wrap, rules.snake_length) = (GameKind::Snake, false, length);
    level
}

fn ending(watched: Watched) -> (Micros, Cause) {
    let game = watched.until(9999).game;
    assert_eq!(game.outcome(), Some(Outcome::Lost));
    game.last_death().map(|death| (death.t, death.cause)).unwrap()
}

/// Room to turn, with the food out of the way.
const FIELD: [&str; 4] = ["     P    ", "          ", "          ", ".         "];

#[test]
fn it_sets_out_by_itself_and_ends_at_a_wall_an_edge_or_a_ghost() {
    assert_eq!(ending(Watched::new(&snake(3, &["P  #", "    "]))), (ms(200), Cause::Wall));
    assert_eq!(ending(Watched::new(&snake(3, &FIELD))), (ms(400), Cause::Edge));
    let mut level = snake(3, &[".P  G "]);
    level.tuning.ghosts[0].speed = Speed(0.0);
    assert!(matches!(ending(Watched::new(&level)), (Micros(250_000), Cause::Ghost { index: 0, .. })));
}

#[test]
fn it_cannot_reverse_but_two_quick_turns_make_a_u_turn() {
    let watched = || Watched::new(&snake(3, &FIELD)).until(50);
    assert_eq!(watched().steer(Left).until(300).player_position(), [8.0, 0.0]);
    assert_eq!(watched().steer(Down).steer(Left).until(400).player_position(), [4.0, 1.0]);
}

#[test]
fn it_ends_half_a_tile_from_its_body_but_may_follow_its_tail() {
    let circle =
        |length| Watched::new(&snake(length, &FIELD)).until(50).steer(Down).until(150).steer(Left).until(250).steer(Up);
    assert_eq!(ending(circle(4)), (ms(350), Cause::Body));
    assert_eq!(ending(circle(3)), (ms(400), Cause::Edge));
}

#[test]
fn food_appears_on_pellet_tiles_and_scores_and_lengthens() {
    let level = snake(3, &["   P .      "]);
    assert_eq!(Watched::new(&level).game.bonus(), Some(at(5, 0)));
    let watched = Watched::new(&level).until(201);
    watched.assert_heard(Event::Pickup { t: ms(150), at: at(5, 0), points: 1 });
    let body = watched.game.snake().unwrap();
    assert_eq!((watched.game.score(), body.length()), (1, 4));
    assert_eq!(*body.centres(), [at(5, 0), at(4, 0), at(3, 0), at(2, 0)]);
    assert!(!body.covers(watched.game.bonus().unwrap()));
}

#[test]
fn its_body_begins_at_a_tunnels_mouth_and_follows_it_through() {
    let mut level = snake(3, &[" P  ", "    ", ".   "]);
    level.tuning.rules.wrap = true;
    assert_eq!(*Watched::new(&level).game.snake().unwrap().centres(), [at(1, 0), at(0, 0)]);
    assert_eq!(*Watched::new(&level).until(301).game.snake().unwrap().centres(), [at(0, 0), at(3, 0), at(2, 0)]);
}

#[test]
fn a_full_board_is_a_win() {
    for seed in 0..20 {
        let mut watched = Watched::seeded(&snake(1, &["P  ", "   "]), seed);
        for (step, direction) in (1..100).zip([Right, Right, Down, Left, Left, Up].into_iter().cycle()) {
            watched = watched.steer(direction).until(step * 100);
        }
        let game = watched.game;
        assert_eq!((game.outcome(), game.snake().unwrap().length()), (Some(Outcome::Cleared), 6), "seed {seed}");
    }
}

#[test]
fn an_invincible_snake_waits_at_walls_and_keeps_its_body_after_crossing_it() {
    let mut watched = Watched::new(&snake(5, &FIELD)).invincible().until(50);
    for (direction, t) in [(Down, 150), (Left, 250), (Up, 900), (Left, 1250)] {
        watched = watched.steer(direction).until(t);
        let body = watched.game.snake().unwrap();
        assert!(body.centres().iter().all(|&pos| body.covers(pos)), "at {t} ms");
    }
    assert_eq!((watched.game.outcome(), watched.player_position()), (None, [1.5, 0.0]));
}
