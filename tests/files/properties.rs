//! What holds for any level and any text. `PROPTEST_CASES` sets how many are tried.

use mazewright::format::{self, Choice, Dialect, Form, Layout, Refusal, Target, Written};
use mazewright::level::{Ghost, Grid, Level, Pos, Size, Speed, Tile, Tuning, Walker};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use strum::VariantArray;

use crate::common::*;
use crate::reading::samples;

fn config() -> ProptestConfig {
    let cases = if std::env::var_os("PROPTEST_CASES").is_some() { ProptestConfig::default().cases } else { 24 };
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

fn any_level() -> impl Strategy<Value = Level> {
    let size = (1..14, 1..10).prop_map(|(width, height)| Size::new(width, height));
    let tiles = prop::collection::vec(select(&Tile::PAINTABLE[..]), 14 * 10);
    let ghosts = prop::collection::vec((any::<Index>(), 0.1..100.0, "[ -~é\n]{0,12}"), 0..5);
    (size, tiles, any::<bool>(), any::<Option<Index>>(), ghosts).prop_map(|(size, tiles, framed, player, ghosts)| {
        let tile_at = |pos| if framed && size.is_edge(pos) { Tile::Wall } else { tiles[size.index(pos)] };
        let mut level = Level { grid: Grid::from_fn(size, tile_at), tuning: Tuning::new(Dialect::text().preset()) };
        let near = |index: Index| size.pos(index.index(size.area()));
        level.tuning.player.start = player.and_then(|index| level.free_tile_near(near(index), Walker::Player));
        for (number, (index, speed, name)) in ghosts.into_iter().enumerate() {
            if let Some(start) = level.free_tile_near(near(index), Walker::Ghost) {
                let stock = level.tuning.preset.ghost(number, start);
                level.tuning.ghosts.push(Ghost { name, speed: Speed(speed), ..stock });
            }
        }
        level
    })
}

/// Cuts, copies and insertions of what matters to the readers.
fn any_damage() -> impl Strategy<Value = Vec<(Index, usize, &'static str)>> {
    const PIECES: [&str; 24] = [
        "", "", "\"", "'", "`", "\\", "\\u", "\\n", "\n", "\r", ",", "[", "]", "{", "//", "/*", "\"\"\"", "é", "😀",
        "\0", "P", "-1", " ", "\t",
    ];
    prop::collection::vec((any::<Index>(), 0..20_usize, select(&PIECES[..])), 1..5)
}

fn damaged(text: &str, damage: &[(Index, usize, &str)]) -> String {
    let mut text = text.to_owned();
    for &(index, length, piece) in damage {
        let start = text.floor_char_boundary(index.index(text.len() + 1));
        let end = if piece.is_empty() { text.floor_char_boundary(start + length) } else { start };
        text.replace_range(start..end, piece);
    }
    text
}

fn assert_reads_as(written: &Written, extension: &str, level: &Level, target: &Target) {
    let mut read = try_read(&written.maze, written.tuning.as_deref(), extension).unwrap();
    // A game's code may supply the start that a level lacks.
    read.level.tuning.player.start = level.tuning.player.start.and(read.level.tuning.player.start);
    assert_eq!((&read.level, &read.source.target), (level, target), "{written:?}");
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn writing_and_reading_gives_the_same_level_in_every_dialect_and_layout(level in any_level()) {
        for target in Dialect::all().iter().filter(|dialect| dialect.writable).map(Target::from) {
            let (level, _) = format::fit(&level, &target).unwrap();
            for &layout in Layout::VARIANTS {
                let extension = layout.extension(&target);
                let written = format::write(&level, &target, Form::Fresh(layout), None, extension);
                let shown = || format::render(&level, &target, layout);
                assert_reads_as(&written.unwrap_or_else(|why| panic!("{target}: {why}\n{}", shown())), extension, &level, &target);
            }
        }
    }

    #[test]
    fn any_level_can_take_the_place_of_a_maze_in_any_text(level in any_level()) {
        for (extension, text) in samples() {
            let source = try_read(&text, None, extension).unwrap().source;
            match format::write(&level, &source.target, Form::Like(&source), None, extension) {
                Ok(written) => assert_reads_as(&written, extension, &level, &source.target),
                // Nothing tells a maze with no inside from the rest of a program.
                Err(refusal) => prop_assert!(
                    refusal == Refusal::Unfaithful && level.grid.size().width.min(level.grid.size().height) < 3,
                    "{}\n{}\n{}", refusal, text, drawn(&level)
                ),
            }
        }
    }

    #[test]
    fn a_damaged_maze_is_refused_or_is_written_back_unchanged(damage in any_damage()) {
        for (extension, text) in samples() {
            let text = damaged(&text, &damage);
            match try_read(&text, None, extension) {
                Ok(read) => {
                    let written = format::write(&read.level, &read.source.target, Form::Like(&read.source), None, extension);
                    prop_assert_eq!(written, Ok(Written { maze: text.clone(), tuning: None }));
                    prop_assert_eq!(read.source.places(&[Pos::default()]).len(), 1);
                }
                Err(error) => {
                    let can_be_shown = format::preview(&text, &Choice { extension: extension.into(), ..Choice::default() }).is_ok();
                    prop_assert!(can_be_shown || !error.fault.needs_dialect());
                }
            }
        }
    }

    #[test]
    fn a_damaged_tuning_file_is_refused_or_can_be_updated(damage in any_damage()) {
        let whole = "lives = 2\nwaves = [7, 20]\nsize = [11, 7]\n[player]\nspeed = 8\n[[ghost]]\nname = \"Zoë\"\nstart = [4, 3]\n";
        let tuning = damaged(whole, &damage);
        if let Ok(mut read) = try_read(&arena(), Some(&tuning), "txt") {
            read.level.tuning.ghosts[1].speed = Speed(3.0);
            let written = format::write(&read.level, &read.source.target, Form::Like(&read.source), Some(&tuning), "txt");
            assert_reads_as(&written.unwrap(), "txt", &read.level, &read.source.target);
        }
    }
}
