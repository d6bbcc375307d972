//! The rules of a chase, one at a time.

use mazewright::level::Direction::{Down, Left, Right, Up};
use mazewright::level::{Actor, Behaviour, Contact, Level, Pos, Speed, Tile};
use mazewright::sim::{Event, Game, Micros, Mood, Outcome};
use proptest::prelude::*;

use crate::fixtures::{Watched, at, maze, ms};
use crate::scenarios::{cases, chase};

fn closed(rows: &[&str]) -> Level {
    let mut level = maze(rows);
    level.tuning.rules.wrap = false;
    level
}

fn parked(rows: &[&str]) -> Level {
    let mut level = closed(rows);
    level.tuning.ghosts.iter_mut().for_each(|ghost| ghost.speed = Speed(0.0));
    level
}

/// When each ghost first moved.
fn departures(watched: &Watched) -> Vec<Option<Micros>> {
    let first = |index| watched.moves(Actor::Ghost(index)).first().map(|&(t, ..)| t);
    (0..watched.game.ghosts().len()).map(first).collect()
}

#[test]
fn a_turn_is_kept_until_its_way_opens_and_walls_and_doors_stop_the_player() {
    let watched = Watched::new(&closed(&["P   ", "## #", "##-#"])).steer(Right).until(10).steer(Down).until(999);
    let legs = [(ms(0), at(1, 0), ms(100)), (ms(100), at(2, 0), ms(200)), (ms(200), at(2, 1), ms(300))];
    assert_eq!(watched.moves(Actor::Player), legs);
    assert_eq!((watched.game.tile_moves(), watched.game.outcome()), (3, None));
}

#[test]
fn a_reversal_holds_at_once_and_coming_back_is_no_tile_move() {
    let watched = Watched::new(&closed(&["P.."])).steer(Right).until(25).steer(Left).until(999);
    watched.assert_heard(Event::Move {
        t: ms(25),
        actor: Actor::Player,
        from: [0.25, 0.0],
        to: at(0, 0),
        until: ms(50),
    });
    assert_eq!((watched.game.tile_moves(), watched.game.score()), (0, 0));
}

#[test]
fn a_tunnel_leads_to_the_opposite_edge() {
    let watched = Watched::new(&maze(&["#P#", "###", "#.#"])).steer(Up).until(999);
    assert_eq!(watched.moves(Actor::Player), [(ms(0), at(1, -1), ms(100))]);
    watched.assert_heard(Event::Pellet { t: ms(100), at: at(1, 2) });
}

#[test]
fn the_last_pellet_clears_the_maze_and_power_pellets_count_unless_the_rules_say_not() {
    let mut level = closed(&["P..o"]);
    let game = Watched::new(&level).steer(Right).until(999).game;
    assert_eq!((game.outcome(), game.now(), game.score()), (Some(Outcome::Cleared), ms(300), 70));
    level.tuning.rules.power_needed = false;
    let game = Watched::new(&level).steer(Right).until(999).game;
    assert_eq!((game.outcome(), game.now(), game.score()), (Some(Outcome::Cleared), ms(200), 20));
}

#[test]
fn eating_comes_before_contact_in_one_microsecond() {
    let mut level = closed(&["Po G#."]);
    (level.tuning.ghosts[0].speed, level.tuning.rules.hitbox) = (Speed(12.5), 0.75);
    Watched::new(&level).steer(Right).until(101).assert_heard(Event::Eaten { t: ms(100), ghost: 0, points: 200 });
}

#[test]
fn a_lost_life_puts_everyone_back_and_keeps_pellets_eaten() {
    let watched = Watched::new(&closed(&["P.   G#."])).steer(Right).until(226);
    let game = &watched.game;
    assert_eq!((game.lives(), game.pellets_left(), game.score()), (2, 1, 10));
    assert_eq!((watched.player_position(), game.ghosts()[0].mover.from), ([0.0, 0.0], at(5, 0)));
    let game = watched.until(9999).game;
    assert_eq!((game.outcome(), game.deaths(), game.now()), (Some(Outcome::Lost), 3, ms(225 + 450 + 450)));
}

#[test]
fn nothing_catches_an_invincible_player_until_that_ends() {
    let mut watched = Watched::new(&parked(&["P G"])).invincible().steer(Right).until(999);
    assert_eq!(watched.game.deaths(), 0);
    watched.game.set_invincible(false);
    assert_eq!(watched.until(1000).game.last_death().unwrap().t, ms(999));
}

#[test]
fn fright_slows_ghosts_at_once_turns_them_at_the_next_centre_and_ends_without_a_turn() {
    let mut level = closed(&["Po#.#G         "]);
    (level.tuning.player.speed, level.tuning.rules.fright_seconds) = (Speed(2.5 / 1.125), 0.5);
    let watched = Watched::new(&level).steer(Right).until(700);
    watched.assert_heard(Event::Fright { t: ms(450), until: ms(950) });
    assert_eq!((watched.game.fright_left(), watched.game.ghosts()[0].mood), (Some(ms(250)), Mood::Frightened));
    let watched = watched.until(1000);
    let legs = [(450, 10, 550), (550, 9, 750), (750, 8, 950), (950, 7, 1050)];
    assert_eq!(watched.moves(Actor::Ghost(0))[5..], legs.map(|(t, x, until)| (ms(t), at(x, 0), ms(until))));
    assert_eq!((watched.game.fright_left(), watched.game.ghosts()[0].mood), (None, Mood::Dangerous));
}

#[test]
fn a_power_pellet_without_fright_still_turns_ghosts_round() {
    let mut level = closed(&["Po#.#G    "]);
    level.tuning.rules.fright_seconds = 0.0;
    let watched = Watched::new(&level).steer(Right).until(101);
    assert_eq!((watched.path(0), watched.game.ghosts()[0].mood), (vec![at(6, 0), at(5, 0)], Mood::Dangerous));
}

#[test]
fn the_player_has_its_own_speed_in_fright() {
    let mut level = closed(&["Po  #."]);
    level.tuning.rules.player_fright_speed = 2.0;
    assert_eq!(Watched::new(&level).steer(Right).until(101).moves(Actor::Player)[1], (ms(100), at(2, 0), ms(150)));
}

#[test]
fn ghosts_on_one_pellet_double_in_worth_up_to_the_fourth() {
    let watched = Watched::new(&parked(&["PoGGGGGoG#."])).steer(Right).until(999);
    let worth = |event: &Event| if let Event::Eaten { points, .. } = *event { Some(points) } else { None };
    assert_eq!(watched.events.iter().filter_map(worth).collect::<Vec<_>>(), [200, 400, 800, 1600, 1600, 200]);
}

#[test]
fn an_eaten_ghost_walks_into_the_house_and_comes_out_dangerous() {
    let mut level = closed(&["PoG   #.", "####-###", "#### ###"]);
    level.tuning.rules.fright_speed = 0.05;
    level.tuning.ghosts[0].speed = Speed(2.0);
    let watched = Watched::new(&level).steer(Right).until(200).steer(Left).invincible().until(3000);
    let path = watched.path(0);
    let home = path.iter().position(|&pos| pos == at(4, 2)).unwrap();
    assert_eq!(path[home - 4..home + 3], [at(2, 0), at(3, 0), at(4, 0), at(4, 1), at(4, 2), at(4, 1), at(4, 0)]);
    assert_eq!(watched.game.ghosts()[0].mood, Mood::Dangerous);
    assert!(watched.game.fright_left().is_some());
}

#[test]
fn an_eaten_ghost_does_not_run_past_a_home_in_a_corridor() {
    // The ghost has come as far as column 9 when the pellet is eaten, and then hardly moves.
    let way_home = |rows: &[&str]| {
        let mut level = closed(rows);
        level.tuning.rules.fright_speed = 0.05;
        let watched = Watched::new(&level).steer(Right).invincible().until(2000);
        let eaten = watched.events.iter().skip_while(|event| !matches!(event, Event::Eaten { .. }));
        let steps =
            eaten.take_while(|event| !matches!(event, Event::Revived { .. })).filter_map(|event| match *event {
                Event::Move { actor: Actor::Ghost(0), to, .. } => Some(to),
                _ => None,
            });
        steps.skip_while(|to| to.x < 12).collect::<Vec<_>>()
    };
    let (wall, corridor) = ("####################", "#P    o       G   #.");
    assert_eq!(way_home(&[wall, corridor, wall]), [at(12, 1), at(13, 1), at(14, 1)]);
    let house = [wall, corridor, "#############-######", "############# ######", wall];
    assert_eq!(way_home(&house), [at(12, 1), at(13, 1), at(13, 2), at(13, 3)]);
}

#[test]
fn an_eaten_ghost_that_does_not_walk_is_back_at_its_start_at_once() {
    let mut level = closed(&["Po   G#."]);
    (level.tuning.rules.eaten_walks, level.tuning.rules.fright_speed) = (false, 0.05);
    level.tuning.ghosts[0].speed = Speed(12.5);
    let watched = Watched::new(&level).steer(Right).until(320);
    let t = watched.events.iter().find_map(|event| if let Event::Eaten { t, .. } = *event { Some(t) } else { None });
    watched.assert_heard(Event::Place { t: t.unwrap(), actor: Actor::Ghost(0), at: [5.0, 0.0] });
    watched.assert_heard(Event::Revived { t: t.unwrap(), ghost: 0 });
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn eaten_ghosts_get_home_in_any_maze(mut scenario in chase(Contact::Box)) {
        let level = &mut scenario.level;
        level.grid.set(level.player_start(), Tile::Power);
        level.tuning.rules.fright_seconds = 20.0;
        let mut game = scenario.play(&mut ());
        game.set_invincible(true);
        let is_eaten = |game: &Game, index: usize| game.ghosts()[index].mood == Mood::Eaten;
        let mut eaten: Vec<usize> = (0..game.ghosts().len()).filter(|&index| is_eaten(&game, index)).collect();
        let mut strike_off = |event| eaten.retain(|&index| !matches!(event, Event::Revived { ghost, .. } if ghost == index));
        game.advance(game.now() + ms(120_000), &mut strike_off);
        prop_assert!(eaten.is_empty() || game.outcome().is_some(), "{eaten:?} are still on their way");
    }
}

#[test]
fn waves_switch_between_corner_and_player_and_turn_ghosts_round() {
    let mut level = closed(&["P#    G      "]);
    level.tuning.rules.waves = vec![0.25, 0.2, 0.1];
    let mut watched = Watched::new(&level);
    for (t, target) in [(249, at(12, -1)), (251, at(0, 0)), (451, at(12, -1)), (551, at(0, 0))] {
        watched = watched.until(t);
        assert_eq!(watched.game.ghost_target(0), Some(target), "at {t} ms");
    }
    assert_eq!(watched.until(601).path(0), [7, 8, 9, 8, 7, 8, 7].map(|x| at(x, 0)));
}

#[test]
fn each_arcade_ghost_scatters_to_its_own_corner() {
    let mut level = closed(&["P#GGGG"]);
    level.tuning.rules.waves = vec![1.0];
    let behaviours = [Behaviour::Greedy, Behaviour::Ambush, Behaviour::Flank, Behaviour::Shy];
    level.tuning.ghosts.iter_mut().zip(behaviours).for_each(|(ghost, behaviour)| ghost.behaviour = behaviour);
    let game = Watched::new(&level).game;
    assert_eq!([0, 1, 2, 3].map(|index| game.ghost_target(index).unwrap()), [at(5, -1), at(0, -1), at(5, 1), at(0, 1)]);
}

#[test]
fn the_wave_clock_stops_in_fright_and_restarts_after_a_lost_life() {
    let scatters = |watched: &Watched| watched.game.ghost_target(0).is_some_and(|target| target.y < 0);
    let mut level = parked(&["Po#G."]);
    (level.tuning.rules.waves, level.tuning.rules.fright_seconds) = (vec![0.5], 1.0);
    let watched = Watched::new(&level).steer(Right).until(1499);
    assert!(scatters(&watched));
    assert!(!scatters(&watched.until(1501)));

    level.grid.set(at(1, 0), Tile::Floor);
    level.grid.set(at(2, 0), Tile::Floor);
    let watched = Watched::new(&level).until(1000).steer(Right).until(1749);
    assert!(watched.game.deaths() == 1 && scatters(&watched));
    assert!(!scatters(&watched.until(1751)));
}

const HOUSE: [&str; 3] = ["P.....  #.", "#######-##", "#####GGG##"];

#[test]
fn ghosts_leave_the_house_by_pellets_eaten_or_when_nothing_is() {
    let mut level = closed(&HOUSE);
    (level.tuning.rules.release_pellets, level.tuning.rules.release_seconds) = (vec![0.0, 2.0, 99.0], 1.0);
    let watched = Watched::new(&level).invincible().steer(Right).until(9999);
    assert_eq!(departures(&watched), [Some(ms(0)), Some(ms(200)), Some(ms(1500))]);
    let returned = watched.path(0).into_iter().skip_while(|pos| pos.y > 0).find(|pos| pos.y > 0);
    assert_eq!(returned, None);
}

#[test]
fn after_a_lost_life_ghosts_leave_by_the_pellets_eaten_since() {
    let mut level = closed(&HOUSE);
    (level.tuning.rules.rerelease_pellets, level.tuning.rules.release_seconds) = (vec![9.0, 1.0, 2.0], 0.0);
    let mut watched = Watched::new(&level).until(1000);
    assert_eq!(watched.game.deaths(), 1);
    watched.events.clear();
    let watched = watched.invincible().steer(Right).until(9999);
    assert_eq!(departures(&watched), [None, Some(ms(1100)), Some(ms(1200))]);
}

#[test]
fn an_edit_does_not_hold_back_a_ghost_that_waits_for_the_idle_timer() {
    let mut level = closed(&HOUSE);
    (level.tuning.rules.release_pellets, level.tuning.rules.release_seconds) = (vec![9.0; 3], 1.0);
    let watched = Watched::new(&level).invincible().until(900).edit(|level| level.tuning.rules.hitbox = 0.4);
    assert_eq!(departures(&watched.until(2500)), [Some(ms(1000)), Some(ms(2000)), None]);
}

#[test]
fn ghosts_are_slow_from_a_tunnels_mouth_to_the_first_junction() {
    let mut level = maze(&["#######P#", "#########", "   G     ", "## # # ##", "#########"]);
    (level.tuning.rules.tunnel_speed, level.tuning.ghosts[0].behaviour) = (0.5, Behaviour::Straight);
    let legs: Vec<_> =
        (0..8).flat_map(|seed| Watched::seeded(&level, seed).until(3000).moves(Actor::Ghost(0))).collect();
    let period = |x| legs.iter().find(|leg| leg.1 == at(x, 2)).map(|&(t, _, until)| until - t);
    assert_eq!([0, 3, 4, 5, 8].map(period), [200, 100, 100, 100, 200].map(|length| Some(ms(length))));
}

#[test]
fn elroy_speeds_the_first_ghost_up_in_two_stages_and_keeps_it_chasing() {
    let mut level = closed(&["P.....#G G "]);
    let rules = &mut level.tuning.rules;
    (rules.elroy_pellets, rules.elroy_speed, rules.elroy_2_speed, rules.waves) = (4, 2.0, 4.0, vec![9.0]);
    let mut watched = Watched::new(&level).steer(Right);
    for (t, period_us, chases) in [(99, 100_000, false), (101, 50_000, true), (299, 50_000, true), (301, 25_000, true)]
    {
        watched = watched.until(t);
        let periods = [0, 1].map(|index| watched.game.ghosts()[index].mover.period_us);
        let on_player = [0, 1].map(|index| watched.game.ghost_target(index).unwrap().y == 0);
        assert_eq!((periods, on_player), ([period_us, 100_000], [chases, false]), "at {t} ms");
    }
}

#[test]
fn the_extra_life_is_earned_once() {
    let mut level = closed(&["P......"]);
    level.tuning.rules.extra_life = 25;
    let watched = Watched::new(&level).steer(Right).until(999);
    watched.assert_heard(Event::ExtraLife { t: ms(300) });
    assert_eq!(watched.game.lives(), 4);
}

#[test]
fn eating_holds_the_player_who_then_goes_on() {
    let mut level = closed(&["P.o  #."]);
    (level.tuning.rules.pellet_pause, level.tuning.rules.power_pause) = (0.01, 0.03);
    let legs = Watched::new(&level).steer(Right).until(1).steer(Up).until(999).moves(Actor::Player);
    assert_eq!(legs.iter().map(|&(t, ..)| t).collect::<Vec<_>>(), [0, 110, 240, 340].map(ms));
}

fn bonuses(watched: &Watched) -> Vec<(Micros, Pos)> {
    let bonus = |event: &Event| if let Event::Bonus { t, at } = *event { Some((t, at)) } else { None };
    watched.events.iter().filter_map(bonus).collect()
}

#[test]
fn a_bonus_is_picked_up_by_its_box_and_the_next_appears_on_another_reachable_tile() {
    let mut level = closed(&["P     #  "]);
    level.tuning.rules.bonus_points = 100;
    for seed in 0..20 {
        let watched = Watched::seeded(&level, seed);
        let first = watched.game.bonus().unwrap();
        let t = 100 * first.x as u64 - 50;
        let watched = watched.steer(Right).until(t + 1);
        watched.assert_heard(Event::Pickup { t: ms(t), at: first, points: 100 });
        let next = watched.game.bonus().unwrap();
        assert!(next != first && next.x < 6 && watched.game.score() == 100, "{first} then {next}");
    }
}

#[test]
fn fruit_appears_at_its_share_of_the_pellets_and_goes_in_time() {
    let mut level = closed(&["P..#.", " ###.", "  ###"]);
    let rules = &mut level.tuning.rules;
    (rules.bonus_points, rules.bonus_at, rules.bonus_seconds) = (100, vec![0.5], 1.0);
    let watched = Watched::new(&level).steer(Right).until(1200);
    assert_eq!(bonuses(&watched), [(ms(200), watched.game.bonus().unwrap())]);
    assert_eq!(watched.until(1201).game.bonus(), None);
}

#[test]
fn a_bonus_stays_a_millisecond_at_least() {
    let mut level = closed(&["P   "]);
    (level.tuning.rules.bonus_points, level.tuning.rules.bonus_seconds) = (100, 1e-9);
    assert_eq!(bonuses(&Watched::new(&level).until(10)).len(), 9);
}
