//! Changes to the level under a running game.

use mazewright::level::Direction::Right;
use mazewright::level::{Actor, Size, Speed, Tile};
use mazewright::sim::{Event, Mood, Outcome};

use crate::fixtures::{Watched, at, maze, ms};

fn walking(row: &str, milliseconds: u64) -> Watched {
    Watched::new(&maze(&[row])).steer(Right).until(milliseconds)
}

#[test]
fn a_new_speed_holds_at_once_from_where_the_actor_is() {
    let watched = walking("#P  #", 25).edit(|level| level.tuning.player.speed = Speed(5.0));
    watched.assert_heard(Event::Move {
        t: ms(25),
        actor: Actor::Player,
        from: [1.25, 0.0],
        to: at(2, 0),
        until: ms(175),
    });
}

#[test]
fn a_ghost_parks_between_tiles_and_goes_on_from_there() {
    let watched = walking("P#G   #", 25).edit(|level| level.tuning.ghosts[0].speed = Speed(0.0)).until(1000);
    watched.assert_heard(Event::Place { t: ms(25), actor: Actor::Ghost(0), at: [2.25, 0.0] });
    let watched = watched.edit(|level| level.tuning.ghosts[0].speed = Speed(10.0));
    assert_eq!(watched.moves(Actor::Ghost(0)).last(), Some(&(ms(1000), at(3, 0), ms(1075))));
}

#[test]
fn one_in_a_new_wall_steps_aside_and_one_at_an_erased_wall_goes_on() {
    let watched = walking("#P    #", 180).edit(|level| level.grid.set(at(3, 0), Tile::Wall)).until(500);
    assert_eq!(watched.player_position(), [2.0, 0.0]);
    assert_eq!(watched.edit(|level| level.grid.set(at(3, 0), Tile::Floor)).until(600).player_position(), [3.0, 0.0]);
}

#[test]
fn eaten_pellets_stay_eaten_and_erasing_the_last_clears_the_maze() {
    let watched = walking("#P.. #.", 999).edit(|level| level.grid.set(at(1, 0), Tile::Power));
    assert_eq!(watched.game.pellets().iter().collect::<Vec<_>>(), [at(1, 0), at(6, 0)]);
    let watched = watched.edit(|level| [1, 6].into_iter().for_each(|x| level.grid.set(at(x, 0), Tile::Floor)));
    assert_eq!((watched.game.outcome(), watched.game.score()), (Some(Outcome::Cleared), 20));
}

#[test]
fn removing_a_ghost_leaves_the_others_where_they_are_under_their_new_indices() {
    let watched = walking("P#G#G   #", 150).edit(|level| drop(level.tuning.ghosts.remove(0)));
    watched.assert_heard(Event::Move {
        t: ms(150),
        actor: Actor::Ghost(0),
        from: [5.5, 0.0],
        to: at(6, 0),
        until: ms(200),
    });
}

#[test]
fn a_moved_start_moves_its_actor() {
    let watched = walking("#P     #", 150).edit(|level| level.tuning.player.start = Some(at(5, 0)));
    assert_eq!(watched.player_position(), [5.0, 0.0]);
}

#[test]
fn another_size_begins_the_maze_afresh_and_keeps_the_score() {
    let watched = walking("#P..#.", 999).edit(|level| *level = level.resized(Size::new(7, 1), at(0, 0), Tile::Wall));
    assert_eq!((watched.player_position(), watched.game.pellets_left(), watched.game.score()), ([1.0, 0.0], 3, 20));
}

#[test]
fn an_eaten_ghost_that_is_parked_after_the_fright_revives() {
    let mut level = maze(&["#Po    G#."]);
    (level.tuning.rules.fright_seconds, level.tuning.rules.eaten_speed) = (0.7, 0.05);
    level.tuning.rules.fright_speed = 0.05;
    level.tuning.ghosts[0].speed = Speed(15.0);
    let watched = Watched::new(&level).invincible().steer(Right).until(900);
    assert_eq!(watched.game.ghosts()[0].mood, Mood::Eaten);
    let watched = watched.edit(|level| level.tuning.ghosts[0].speed = Speed(0.0));
    assert_eq!(watched.game.ghosts()[0].mood, Mood::Dangerous);
}
