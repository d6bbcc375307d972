//! Time travel.

use mazewright::level::Direction::{Down, Left, Right};
use mazewright::level::{Actor, Size, Speed, Tile};
use mazewright::playtest::{Replay, Timeline};
use mazewright::sim::{Death, Game, Listener, Micros, Outcome};
use proptest::prelude::*;

use crate::fixtures::{ARENA, at, maze, ms, with_preset};
use crate::scenarios::{Scenario, Step, any_game, any_step, cases};

fn take(timeline: &mut Timeline, step: &Step) {
    match *step {
        Step::Steer(direction) => timeline.steer(direction),
        Step::Invincible(on) => timeline.set_invincible(on),
        _ => timeline.edit(&step.edited(timeline.game().board().level())),
    }
}

pub fn record(scenario: &Scenario) -> Timeline {
    let mut timeline = Timeline::new(&scenario.level, scenario.seed);
    for (step, wait) in &scenario.steps {
        take(&mut timeline, step);
        timeline.advance(*wait);
    }
    timeline
}

#[derive(Default)]
struct Deaths(Vec<Death>);

impl Listener for Deaths {
    fn mourn(&mut self, death: Death) {
        self.0.push(death);
    }
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn after_any_travel_it_shows_what_playing_from_the_start_gives(
        scenario in any_game(),
        travels in prop::collection::vec((0..100u64, any_step(), 0..30u64), 1..8),
    ) {
        let mut timeline = record(&scenario);
        for (target, step, wait) in travels {
            timeline.seek(ms(target * 50));
            take(&mut timeline, &step);
            timeline.advance(ms(wait * 50));

            let (replay, mut deaths) = (timeline.replay(), Deaths::default());
            let last = replay.play(&mut deaths);
            prop_assert_eq!((timeline.end(), timeline.deaths()), (last.now(), &deaths.0[..]));
            if timeline.game().outcome().is_some() {
                prop_assert_eq!(timeline.game(), &last);
            } else {
                prop_assert_eq!(timeline.game(), &replay.cut_at(timeline.now()).play(&mut ()));
            }
            prop_assert_eq!([timeline.past().deaths, timeline.future(timeline.replay().end() - timeline.now()).deaths].concat(), deaths.0);
        }
    }
}

/// The player walks right into a ghost, which takes its only life at 325 ms.
fn doomed() -> Timeline {
    let mut level = maze(&["#P      G#"]);
    level.tuning.rules.lives = 1;
    let mut timeline = Timeline::new(&level, 1);
    timeline.steer(Right);
    timeline.advance(ms(5000));
    timeline
}

#[test]
fn a_finished_game_can_be_rewound_and_ends_the_same_again() {
    let mut timeline = doomed();
    let last = timeline.game().clone();
    assert_eq!((last.outcome(), timeline.now(), timeline.end()), (Some(Outcome::Lost), ms(325), ms(325)));
    timeline.seek(ms(100));
    assert_eq!((timeline.game().outcome(), timeline.end(), timeline.deaths().len()), (None, ms(325), 1));
    timeline.advance(ms(225));
    assert_eq!(*timeline.game(), last);
}

#[test]
fn steering_takes_over_and_drops_the_future() {
    let mut timeline = doomed();
    timeline.seek(ms(100));
    timeline.steer(Left);
    assert_eq!((timeline.end(), timeline.deaths()), (ms(100), &[][..]));
    timeline.advance(ms(5000));
    assert_eq!(timeline.deaths()[0].t, ms(650));
}

#[test]
fn an_edit_in_the_past_keeps_later_steering_and_moves_the_deaths() {
    let mut timeline = Timeline::new(&maze(&["#P       G#"]), 1);
    timeline.advance(ms(200));
    timeline.steer(Right);
    timeline.advance(ms(800));
    assert_eq!(timeline.deaths()[0].t, ms(475));
    timeline.seek(ms(100));
    take(&mut timeline, &Step::GhostSpeed(0, Speed(0.0)));
    assert_eq!((timeline.now(), timeline.end(), timeline.deaths()[0].t), (ms(100), ms(1000), ms(850)));
    let future = timeline.future(ms(700));
    assert_eq!(future.paths, [(Actor::Player, vec![[1.0, 0.0], [7.0, 0.0]])]);
}

#[test]
fn edits_at_one_instant_count_as_one_and_at_time_zero_replace_the_level() {
    let mut timeline = doomed();
    timeline.seek(ms(150));
    let (before, game) = (timeline.replay(), timeline.game().clone());
    take(&mut timeline, &Step::Paint(3, Tile::Wall));
    take(&mut timeline, &Step::GhostSpeed(0, Speed(3.0)));
    assert_eq!(timeline.replay().to_string().matches(" edit").count(), 1);
    timeline.edit(before.level());
    assert_eq!((timeline.replay(), timeline.game()), (before, &game));

    timeline.seek(Micros(0));
    take(&mut timeline, &Step::Paint(3, Tile::Wall));
    assert_eq!(timeline.replay().level().grid[at(3, 0)], Tile::Wall);
    assert!(!timeline.replay().to_string().contains(" edit"));
}

#[test]
fn trails_bend_at_corners_and_break_at_tunnels_and_deaths() {
    let level = maze(&["##P##", "   # ", "#####"]);
    let mut timeline = Timeline::new(&level, 1);
    timeline.steer(Down);
    timeline.advance(ms(50));
    timeline.steer(Left);
    timeline.advance(ms(450));
    timeline.steer(Right);
    timeline.advance(ms(50));
    let lines: Vec<_> = timeline.past().paths.into_iter().map(|(_, line)| line).collect();
    assert_eq!(lines, [vec![[2.0, 0.0], [2.0, 1.0], [-1.0, 1.0]], vec![[4.0, 1.0], [4.5, 1.0]]]);

    let mut timeline = Timeline::new(&maze(&["#P      G#"]), 1);
    let ghost = |to| (Actor::Ghost(0), vec![[8.0, 0.0], [to, 0.0]]);
    let future = timeline.future(ms(750));
    assert_eq!((future.paths, future.deaths.len()), (vec![ghost(1.5), ghost(7.0)], 1));
    timeline.advance(ms(750));
    assert_eq!(timeline.past().deaths, future.deaths);
}

#[test]
fn a_game_too_long_to_keep_every_keyframe_still_rewinds_right() {
    let mut level = with_preset("simple", &ARENA);
    level = level.resized(Size::new(1200, 1200), at(0, 0), Tile::Wall);
    let mut timeline = Timeline::new(&level, 3);
    timeline.set_invincible(true);
    timeline.advance(ms(100_000));
    for t in [99_999, 64_000, 31_500, 1, 77_777].map(ms) {
        timeline.seek(t);
        let mut game = Game::on(timeline.game().board().clone(), 3);
        game.set_invincible(true);
        game.advance(t, &mut ());
        assert!(*timeline.game() == game, "at {t:?}");
    }
}

#[test]
fn a_replay_opens_at_its_start_on_any_thread() {
    let replay = Replay::new(&maze(&["#P   #"]), 1, [(ms(100), Right)], ms(900));
    let timeline = std::thread::spawn(move || Timeline::from_replay(&replay)).join().unwrap();
    assert_eq!((timeline.now(), timeline.end()), (Micros(0), ms(900)));
}
