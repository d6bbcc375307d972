//! Saving changes only what the user changed.

use mazewright::format::{self, Form, Refusal, Written};
use mazewright::level::{Level, Line, Pos, Size, Tile};

use crate::common::*;
use crate::reading::samples;

fn try_edit(text: &str, extension: &str, edit: impl FnOnce(&mut Level)) -> Result<Written, Refusal> {
    let mut read = try_read(text, None, extension).unwrap();
    edit(&mut read.level);
    format::write(&read.level, &read.source.target, Form::Like(&read.source), None, extension)
}

fn edited(text: &str, extension: &str, edit: impl FnOnce(&mut Level)) -> String {
    try_edit(text, extension, edit).unwrap_or_else(|refusal| panic!("{refusal}\n{text}")).maze
}

/// Keeps the columns and rows with these digits, and puts in one of wall for each `+`.
fn reshape(columns: &'static str, rows: &'static str) -> impl FnOnce(&mut Level) {
    let lines = |text: &str| text.chars().map(|c| c.to_digit(16).map(|line| line as i32)).collect::<Vec<Line>>();
    move |level| *level = level.reshaped(&lines(columns), &lines(rows), Tile::Wall)
}

#[test]
fn an_unchanged_level_gives_the_same_text_and_no_tuning() {
    for (extension, text) in samples() {
        assert_eq!(try_edit(&text, extension, |_| {}), Ok(Written { maze: text.clone(), tuning: None }));
    }
}

#[test]
fn painting_one_tile_changes_one_character() {
    for (extension, text) in samples() {
        let new = edited(&text, extension, |level| level.grid.set(Pos::new(4, 1), Tile::Wall));
        let changes: Vec<_> = text.chars().zip(new.chars()).filter(|(old, new)| old != new).collect();
        assert_eq!((changes, new.len()), (vec![('.', '#')], text.len()), "{new}");
    }
}

#[test]
fn every_layout_can_be_resized_without_pins() {
    for (extension, text) in samples() {
        for (columns, rows) in [("0123456789a", "+012+3456+"), ("012+3456789+a", "0123456"), ("013456789a", "01456")] {
            let mut read = try_read(&text, None, extension).unwrap();
            reshape(columns, rows)(&mut read.level);
            let new = edited(&text, extension, reshape(columns, rows));
            assert_eq!(drawn(&try_read(&new, None, extension).unwrap().level), drawn(&read.level), "{new}");
        }
    }
}

#[test]
fn comments_stay_with_their_rows_and_outlive_them() {
    let before = "m = [\n  '#####', // top\n  '#P..#', // start\n  '#.#.#', // middle\n  '#####'\n];\n";
    let grown = "m = [\n  '######', // top\n  '######',\n  '#P#..#', // start\n  '#.##.#', // middle\n  '######',\n  '######'\n];\n";
    assert_eq!(edited(before, "js", reshape("01+234", "0+123+")), grown);
    let shrunk = "m = [\n  '#####', // top\n  '#P..#', // start\n  // middle\n  '#####'\n];\n";
    assert_eq!(edited(before, "js", reshape("01234", "013")), shrunk);
}

#[test]
fn untouched_cells_keep_their_very_token() {
    let new = edited("#######\n#*.p.@#\n#.=?.O#\n#######", "txt", |level| level.grid.set(Pos::new(1, 2), Tile::Power));
    assert_eq!(new, "#######\n#*.p.@#\n#o=?.O#\n#######");
}

#[test]
fn a_declared_size_follows_a_resize() {
    let strings = "\"#####\", \"#P..#\", \"#####\"";
    let numbers = "{1,1,1,1,1}, {1,2,3,2,1}, {1,1,1,1,1}";
    let lists = numbers.replace('{', "[").replace('}', "]");
    for (extension, before, after, rest) in [
        ("c", "char m[3][6] = {", "char m[4][8] = {", format!("{strings}}};")),
        ("c", "char m[32][32] = {", "char m[32][32] = {", format!("{strings}}};")),
        ("c", "int m[][5] =\n{", "int m[][7] =\n{", format!("{numbers}}};")),
        ("go", "var m = [3][5]int{", "var m = [4][7]int{", format!("{numbers}}}")),
        ("cs", "int[,] m = new int[3, 5] {", "int[,] m = new int[4, 7] {", format!("{numbers}}};")),
        ("rs", "const M: [&str; 3] = [", "const M: [&str; 4] = [", format!("{strings}];")),
        ("rs", "const M: [[u8; 5]; 3] = [", "const M: [[u8; 7]; 4] = [", format!("{lists}];")),
        ("js", "levels[3] = [", "levels[3] = [", format!("{strings}];")),
        ("js", "levels[3] = { rows: [", "levels[3] = { rows: [", format!("{strings}] }};")),
    ] {
        let new = edited(&format!("{before}{rest}"), extension, reshape("01234++", "012+"));
        assert!(new.starts_with(after), "{new}");
    }
}

#[test]
fn wall_that_the_game_cuts_off_stays_until_it_would_be_read() {
    let text = "%%%%%\n%P..%\n%%%%%%\n";
    assert_eq!(edited(text, "lay", |level| level.grid.set(Pos::new(2, 1), Tile::Floor)), "%%%%%\n%P .%\n%%%%%%\n");
    assert_eq!(edited(text, "lay", reshape("0123", "012")), "%%%%\n%P..\n%%%%\n");
}

#[test]
fn a_border_of_floor_is_pinned_in_the_tuning_file() {
    let grow = |level: &mut Level| *level = level.resized(Size::new(13, 9), Pos::new(1, 1), Tile::Floor);
    let Written { maze, tuning } = try_edit(&arena(), "txt", grow).unwrap();
    assert!(tuning.as_ref().unwrap().contains("size = [13, 9]"));
    assert_eq!(try_read(&maze, tuning.as_deref(), "txt").unwrap().level.tuning.player.start, Some(Pos::new(6, 6)));
}

#[test]
fn a_list_that_was_never_opened_is_no_row() {
    let rows = "['#####'],\n['#P..#'],\n['#####'],\n]";
    let new = edited(&format!("'#####'],\n{rows}"), "js", reshape("01234+", "012"));
    assert_eq!(new, "'#####'],\n['######'],\n['#P..##'],\n['######'],\n]");
}

#[test]
fn a_tile_that_the_dialect_lacks_is_refused() {
    let refusal = try_edit("%%%%%\n%P..%\n%%%%%\n", "lay", |level| level.grid.set(Pos::new(2, 1), Tile::Door));
    assert_eq!(refusal, Err(Refusal::NoGlyph("berkeley", Tile::Door, Pos::new(2, 1))));
}

#[test]
fn an_unchanged_maze_is_not_given_the_exit_that_it_lacks() {
    let text = "111111\n1P0CC1\n111111\n";
    assert_eq!(edited(text, "ber", |level| level.tuning.rules.lives = 1), text);
}
