//! The tuning file.

use mazewright::format::{self, Form, Part};
use mazewright::level::{Level, Pos, Speed, Tile};

use crate::common::*;

const TUNING: &str = "# Easy on purpose\nlives = 5 # generous\n\n[player]\nspeed = 8\n\n\
    # The slow one\n[[ghost]]\nname = \"Snail\"\nstart = [6, 3]\nspeed = 2.50 # crawls\n\n\
    # The quick one\n[[ghost]]\nname = \"Hare\"\nstart = [4, 3]\nspeed = 9\n";

fn tuned(maze: &str, tuning: &str) -> Level {
    try_read(maze, Some(tuning), "txt").unwrap().level
}

fn edited(maze: &str, tuning: &str, edit: impl FnOnce(&mut Level)) -> String {
    let mut read = try_read(maze, Some(tuning), "txt").unwrap();
    edit(&mut read.level);
    format::write(&read.level, &read.source.target, Form::Like(&read.source), Some(tuning), "txt")
        .unwrap()
        .tuning
        .unwrap()
}

#[test]
fn saving_keeps_comments_order_and_spelling() {
    assert_eq!(edited(&arena(), TUNING, |_| {}), TUNING);
    let slower = edited(&arena(), TUNING, |level| level.tuning.ghosts[0].speed = Speed(1.5));
    assert_eq!(slower, TUNING.replace("2.50", "1.5"));
    let windows = TUNING.replace('\n', "\r\n");
    assert_eq!(edited(&arena(), &windows, |level| level.tuning.rules.lives = 4), windows.replace("= 5", "= 4"));
}

#[test]
fn pins_and_a_short_legend_stay_as_the_user_wrote_them() {
    let tuning = "size = [5, 3]\n[legend]\nW = \"wall\"\n";
    assert_eq!(edited("WWWWW\nWP..W\nWWWWW\n", tuning, |_| {}), tuning);
}

#[test]
fn a_ghost_keeps_its_tuning_when_another_editor_moves_it() {
    let level = tuned(&arena().replace("G G", "G  ").replacen("..", "G.", 1), TUNING);
    let ghosts: Vec<_> = level.tuning.ghosts.iter().map(|ghost| (ghost.name.as_str(), ghost.start)).collect();
    assert_eq!(ghosts, [("Snail", Pos::new(2, 1)), ("Hare", Pos::new(4, 3))]);
}

#[test]
fn the_pellet_under_a_start_is_remembered() {
    let tuning = edited(&arena(), "", |level| level.grid.set(Pos::new(5, 5), Tile::Pellet));
    assert_eq!(tuned(&arena(), &tuning).grid[Pos::new(5, 5)], Tile::Pellet);
}

#[test]
fn letter_case_and_line_ends_do_not_matter() {
    let typed = TUNING.replace("lives", "  Lives").replace("[[ghost]]", "[[GHOST]]").replace('\n', "  \r\n\r\n");
    assert_eq!(tuned(&arena(), &typed), tuned(&arena(), TUNING));
}

#[test]
fn an_error_names_the_line_and_the_key() {
    for (tuning, line, words) in [
        ("\nlivs = 3", 2, "unknown key `livs`; did you mean `lives`?"),
        ("hitbox = 2", 1, "`hitbox` must be a number from 0.05 to 0.95"),
        ("[player]\nspeed = nan", 2, "`speed` must be a number from 0.1 to 100"),
        ("[player]\nlives = 3", 2, "move it above the first [table]"),
        ("novelty = 1\nversion = 2", 2, "`version` is newer"),
        ("lives = ", 1, "not valid TOML"),
    ] {
        let error = try_read(&arena(), Some(tuning), "txt").unwrap_err();
        assert_eq!((error.part, error.place.line), (Part::Tuning, line));
        assert!(error.to_string().contains(words), "{error}");
    }
}
