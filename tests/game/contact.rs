//! Contact is never missed and never invented.

use mazewright::level::Direction::{Down, Left, Right};
use mazewright::level::{Contact, Level, Speed};
use mazewright::sim::{Cause, Event, Game, How, Micros};
use proptest::prelude::*;

use crate::fixtures::{Watched, maze, ms};
use crate::oracle::first_contact;
use crate::scenarios::{Scenario, cases, chase};

/// The game's first contact must be the one that brute force finds in the moves that led up to it.
fn agrees_with_brute_force(scenario: &Scenario) {
    let mut events = Vec::new();
    let game = scenario.play(&mut |event| events.push(event));
    assert_eq!(scenario.play(&mut ()), game, "the quicker search of a game that nobody listens to differs");
    let contact = events.iter().position(|event| matches!(event, Event::Caught { .. } | Event::Eaten { .. }));
    let look = |ghost, last| first_contact(&scenario.level, &events[..contact.unwrap_or(events.len())], ghost, last);
    let quiet_until = match contact.map(|index| events[index]) {
        Some(Event::Caught { t, ghost, how }) => {
            assert_eq!(look(ghost, t), Some((t, how)), "invented, or at the wrong time");
            t
        }
        Some(Event::Eaten { t, ghost, .. }) => {
            assert_eq!(look(ghost, t).map(|(t, _)| t), Some(t), "invented, or at the wrong time");
            t
        }
        _ => game.now(),
    };
    for ghost in (0..scenario.level.tuning.ghosts.len()).filter(|_| quiet_until > Micros(0)) {
        assert_eq!(look(ghost, quiet_until - Micros(1)), None, "missed ghost {ghost}");
    }
}

proptest! {
    #![proptest_config(cases(1500))]

    #[test]
    fn box_contact_agrees_with_brute_force(scenario in chase(Contact::Box)) {
        agrees_with_brute_force(&scenario);
    }

    #[test]
    fn grid_contact_agrees_with_brute_force(scenario in chase(Contact::Grid)) {
        agrees_with_brute_force(&scenario);
    }
}

fn on_grid(rows: &[&str]) -> Level {
    let mut level = maze(rows);
    level.tuning.rules.contact = Contact::Grid;
    level
}

fn first_catch(watched: &Watched) -> Option<(Micros, How)> {
    watched
        .events
        .iter()
        .find_map(|event| if let Event::Caught { t, how, .. } = *event { Some((t, how)) } else { None })
}

#[test]
fn a_head_on_meeting_is_caught_at_the_computed_microsecond() {
    let speeds = [0.5, 0.7, 1.0, 3.0, 6.0, 7.5, 9.47, 10.0, 33.3, 64.0, 99.9, 100.0];
    let mut level = maze(&["##########", "#P      G#", "##########"]);
    level.tuning.rules.lives = 1;
    for (player, ghost) in speeds.into_iter().flat_map(|player| speeds.map(|ghost| (player, ghost))) {
        for hundredths in [5, 50, 95] {
            (level.tuning.player.speed, level.tuning.ghosts[0].speed) = (Speed(player), Speed(ghost));
            level.tuning.rules.hitbox = hundredths as f64 / 100.0;
            let mut game = Game::new(&level, 1);
            game.steer(Right, &mut ());
            game.advance(ms(60_000), &mut ());
            // t / p + t / g = 7 - hitbox, with p and g in microseconds a tile.
            let [p, g] = [player, ghost].map(|speed| (1e6 / speed).round() as u64);
            let expected = ((700 - hundredths) * p * g).div_ceil(100 * (p + g));
            assert_eq!(game.last_death().map(|death| death.t), Some(Micros(expected)), "{player} against {ghost}");
        }
    }
}

#[test]
fn a_swap_at_one_instant_is_crossed_and_at_two_is_same_tile() {
    let mut level = on_grid(&["######", "#P  G#", "######"]);
    let watched = Watched::new(&level).steer(Right).until(151);
    assert_eq!(first_catch(&watched), Some((ms(150), How::Crossed)));
    assert_eq!(watched.game.last_death().unwrap().cause, Cause::Ghost { index: 0, how: How::Crossed, swapping: true });

    level.tuning.ghosts[0].speed = Speed(9.9999);
    assert_eq!(first_catch(&Watched::new(&level).steer(Right).until(151)), Some((ms(150), How::SameTile)));
}

#[test]
fn a_change_of_speed_at_the_very_instant_of_a_swap_lets_nobody_through() {
    for speed in [0.0, 7.5, 3.0, 20.0] {
        let watched = Watched::new(&on_grid(&["######", "#P  G#", "######"])).steer(Right).until(150);
        let watched = watched.edit(|level| level.tuning.ghosts[0].speed = Speed(speed)).until(151);
        assert_eq!(first_catch(&watched).map(|(t, _)| t), Some(ms(150)), "at {speed} tiles a second");
    }
}

#[test]
fn boxes_meet_across_a_tunnels_seam() {
    let mut level = maze(&["#####", "P # G", "#####"]);
    level.tuning.ghosts[0].speed = Speed(0.0);
    assert_eq!(first_catch(&Watched::new(&level).steer(Left).until(99)), Some((ms(50), How::Overlap)));
    level.tuning.rules.wrap = false;
    assert_eq!(first_catch(&Watched::new(&level).steer(Left).until(999)), None);
}

#[test]
fn one_who_follows_a_tile_behind_touches_at_a_corner_only_with_half_a_tile_of_box() {
    let mut level = maze(&["####", "#GP#", "## #", "## #", "####"]);
    let flee = |level: &Level| first_catch(&Watched::new(level).steer(Down).until(200));
    assert_eq!(flee(&level), Some((ms(50), How::Overlap)));
    level.tuning.rules.hitbox = 0.499;
    assert_eq!(flee(&level), None);
}
