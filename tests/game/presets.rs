//! The presets' numbers, as `docs/rules.md` gives them.

use mazewright::level::{Behaviour, Contact, GameKind, Preset, Speed};

use crate::fixtures::at;

fn preset(name: &str) -> &'static Preset {
    Preset::named(name).unwrap()
}

fn steps_ms(preset: &Preset) -> [Option<f64>; 4] {
    [0, 1, 2, 3].map(|index| preset.ghost(index, at(0, 0)).speed.step_ms())
}

#[test]
fn arcade_speeds_are_shares_of_full_speed() {
    let rows = [
        (1..=1, [80, 90, 75, 50, 40, 80, 85]),
        (2..=4, [90, 95, 85, 55, 45, 90, 95]),
        (5..=20, [100, 100, 95, 60, 50, 100, 105]),
        (21..=21, [90, 90, 95, 95, 50, 100, 105]),
    ];
    for (levels, expected) in rows {
        for level in levels {
            let preset = preset(&format!("arcade-{level}"));
            let (rules, player, ghost) = (&preset.rules, preset.player_speed, preset.ghost(0, at(0, 0)).speed);
            let ghosts = [1.0, rules.fright_speed, rules.tunnel_speed, rules.elroy_speed, rules.elroy_2_speed];
            let speeds = [player, player.times(rules.player_fright_speed)]
                .into_iter()
                .chain(ghosts.map(|share| ghost.times(share)));
            assert!(speeds.map(|speed| (speed.0 / 0.0947).round() as i32).eq(expected), "level {level}");
        }
    }
}

#[test]
fn arcade_levels_have_their_fright_elroy_fruit_waves_and_release() {
    let row = |level: u32| {
        let rules = &preset(&format!("arcade-{level}")).rules;
        (rules.fright_seconds, rules.elroy_pellets, rules.bonus_points, rules.waves[5], rules.release_seconds)
    };
    assert_eq!(row(1), (6.0, 20, 100, 20.0, 4.0));
    assert_eq!(row(4), (3.0, 40, 500, 1033.0, 4.0));
    assert_eq!(row(5), (2.0, 40, 700, 1037.0, 3.0));
    assert_eq!(row(10), (5.0, 60, 2000, 1037.0, 3.0));
    assert_eq!(row(17), (0.0, 100, 5000, 1037.0, 3.0));
    assert_eq!(row(21), (0.0, 120, 5000, 1037.0, 3.0));
    assert_eq!(preset("arcade-1").rules.release_pellets, [0.0, 0.0, 30.0, 90.0]);
    assert_eq!(preset("arcade-2").rules.release_pellets, [0.0, 0.0, 0.0, 50.0]);
    let behaviours = [0, 1, 2, 3].map(|index| preset("arcade-1").ghost(index, at(0, 0)).behaviour);
    assert_eq!(behaviours, [Behaviour::Greedy, Behaviour::Ambush, Behaviour::Flank, Behaviour::Shy]);
}

#[test]
fn the_other_games_have_their_own_numbers() {
    let basics = |name| {
        let Preset { rules, player_speed, .. } = preset(name);
        (*player_speed, rules.contact, rules.wrap, rules.lives, rules.fright_seconds, rules.fright_speed)
    };
    assert_eq!(basics("simple"), (Speed(7.5), Contact::Box, true, 3, 6.0, 0.5));
    assert_eq!(basics("plain"), (Speed(7.5), Contact::Grid, false, 3, 6.0, 0.5));
    assert_eq!(basics("timers"), (Speed(5.0), Contact::Grid, true, 3, 9.0, 0.5));
    assert_eq!(basics("kubow"), (Speed(5.0), Contact::Grid, true, 1, 10.0, 1.0));
    assert_eq!(basics("berkeley"), (Speed(5.0), Contact::Grid, false, 1, 40.0 / 5.0, 0.5));
    assert_eq!(steps_ms(preset("timers")), [225.0, 250.0, 275.0, 300.0].map(Some));
    assert_eq!(steps_ms(preset("kubow")), [250.0, 400.0, 300.0, 500.0].map(Some));
    assert_eq!(steps_ms(preset("berkeley")), [Some(200.0); 4]);
    let Preset { rules, player_speed, .. } = preset("snake");
    assert_eq!((rules.game, rules.wrap, *player_speed), (GameKind::Snake, false, Speed(6.0)));
    assert_eq!((rules.snake_length, rules.food_growth, rules.food_points), (3, 1, 1));
}
