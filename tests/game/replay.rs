//! Replays as text.

use mazewright::level::Direction::Right;
use mazewright::level::Tile;
use mazewright::playtest::Replay;
use mazewright::sim::Event;
use proptest::prelude::*;

use crate::fixtures::{at, maze, ms};
use crate::scenarios::{any_game, cases};
use crate::timeline::record;

fn sample() -> String {
    Replay::new(&maze(&["#P..G#"]), 7, [(ms(100), Right)], ms(900)).to_string()
}

fn without_checksum(text: &str) -> String {
    text.lines().filter(|line| !line.starts_with("checksum")).flat_map(|line| [line, "\n"]).collect()
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn the_text_plays_the_game_that_was_recorded(scenario in any_game()) {
        let mut timeline = record(&scenario);
        timeline.seek(timeline.end());
        let replay = Replay::parse(&timeline.replay().to_string()).unwrap();
        prop_assert_eq!(&replay.play(&mut ()), timeline.game());
        prop_assert_eq!(replay.to_string(), timeline.replay().to_string());
    }

    #[test]
    fn it_holds_any_level_exactly(name in any::<String>(), odd in "[\"\\\\\n\r\t\u{0}\u{7f}\u{85}\u{2028}'#}]{0,6}", share in 0.0..1.0) {
        let mut level = maze(&["    ", "G G-", "    "]);
        level.grid.set(at(0, 1), Tile::Power);
        level.grid.set(at(1, 0), Tile::Stray);
        level.grid.set(at(2, 0), Tile::ExtraStart);
        (level.tuning.ghosts[0].name, level.tuning.ghosts[1].name) = (name, odd);
        (level.tuning.ghosts[1].start, level.tuning.ghosts[1].randomness) = (at(0, 1), share);
        level.tuning.rules.waves = vec![share, 1e-9, 3600.0];
        let replay = Replay::new(&level, u64::MAX, [], ms(1));
        prop_assert_eq!(Replay::parse(&replay.to_string()), Ok(replay));
    }

    #[test]
    fn a_changed_character_is_refused_or_harmless(place in any::<prop::sample::Index>(), new in "[ -~\né]") {
        let (mut text, original) = (sample(), Replay::parse(&sample()).unwrap());
        let place = place.index(text.len());
        text.replace_range(place..=place, &new);
        prop_assert!(Replay::parse(&text).ok().is_none_or(|replay| replay == original));
        // Without its checksum it may be another game, which must still play.
        if let Ok(replay) = Replay::parse(&without_checksum(&text)) {
            prop_assert!(replay.play(&mut ()).now() <= replay.end());
        }
    }
}

#[test]
fn one_that_is_cut_anywhere_says_so() {
    let text = sample();
    for length in "mazewright replay".len()..text.trim_end().len() {
        let error = Replay::parse(&text[..length]).unwrap_err();
        assert!(error.message.contains("cut short"), "{length}: {error}");
    }
}

#[test]
fn an_error_names_the_line_and_what_is_wrong() {
    let faults = [
        ("replay 1", "replay 2", "update Mazewright"),
        ("seed 7", "seed x", "`seed` and a whole number"),
        ("until 900000", "until 900000000000000", "more than a week"),
        ("size 6 1", "size 6 9999", "1 to 2048"),
        ("|# .. #|", "|# .. |", "6 tiles"),
        ("hitbox = 0.5", "hitbox = 7", "`hitbox` must be a number from 0.05 to 0.95"),
        ("set lives", "set livs", "did you mean `lives`"),
        ("\"greedy\"", "\"grumpy\"", "`behaviour` must be one of"),
        ("at 100000 right", "at 100000 east", "expected up, left"),
        ("at 100000 right", "at 999999 right", "none later than `until`"),
    ];
    let text = sample();
    for (good, bad, words) in faults {
        let error = Replay::parse(&text.replace(good, bad)).unwrap_err();
        assert_eq!(error.line, text.lines().position(|line| line.contains(good)).unwrap() + 1, "{error}");
        assert!(error.message.contains(words), "{error}");
    }
    let reseeded = text.replace("seed 7", "seed 8");
    assert!(Replay::parse(&reseeded).unwrap_err().message.contains("checksum"));
    assert_eq!(Replay::parse(&without_checksum(&reseeded)).unwrap().seed(), 8);
    assert!(Replay::parse("#P.#").unwrap_err().message.contains("not a replay"));
}

#[test]
fn a_byte_order_mark_and_other_line_ends_do_no_harm() {
    let text = format!("\u{feff}{}\r\n", sample().replace('\n', " \r\n"));
    assert!(Replay::is_replay(&text) && !Replay::is_replay("#P.#"));
    assert_eq!(Replay::parse(&text), Replay::parse(&sample()));
}

/// The number of frames, and their length in all in hundredths of a second.
fn film(replay: &Replay) -> (usize, u32) {
    let bytes = mazewright::playtest::gif(replay);
    let frames = gif::DecodeOptions::new().read_info(&bytes[..]).unwrap().into_iter();
    let delays: Vec<u32> = frames.map(|frame| frame.unwrap().delay.into()).collect();
    (delays.len(), delays.iter().sum())
}

#[test]
fn a_gif_runs_in_real_time_or_fits_a_long_game_into_a_minute() {
    assert_eq!(film(&Replay::new(&maze(&["#P..#"]), 1, [(ms(0), Right)], ms(9000))), (6, 20 + 150));
    assert_eq!(film(&Replay::new(&maze(&["P"]), 1, [], ms(3_600_000))).1, 6000 + 150);
}

/// It has every behaviour, both contact rules, fright, bonus targets and edits. If this fails, users' replays no longer
/// show their games: undo the change, or give the format a new version.
#[test]
fn a_replay_of_version_1_plays_as_it_always_did() {
    let text = include_str!("version-1.replay");
    let (replay, mut trace) = (Replay::parse(text).unwrap(), String::new());
    let game = replay.play(&mut |event: Event| trace += &format!("{}\n", serde_json::to_string(&event).unwrap()));
    assert_eq!((game.score(), game.deaths(), game.tile_moves()), (2110, 2, 632));
    assert_eq!(xxhash_rust::xxh3::xxh3_64(trace.as_bytes()), 0x6a8b_7e9e_ebe8_ab7c);
    assert!(replay.to_string().lines().eq(text.lines()));
}
