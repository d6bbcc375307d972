//! Past a limit comes a clear refusal.

use mazewright::format::{self, Fault, MAX_BYTES};
use mazewright::level::{MAX_GHOSTS, MAX_SIDE, Size};
use mazewright::store;

use crate::common::*;

const SIDE: usize = MAX_SIDE as usize;

fn room(width: usize, height: usize, fill: &str, pattern: &str) -> String {
    let wall = pattern.replace('@', &"#".repeat(width));
    let inside = pattern.replace('@', &format!("#{}#", fill.repeat(width - 2)));
    [wall.clone(), inside.repeat(height - 2), wall].concat()
}

fn fault(text: &str) -> Fault {
    format::parse(text).map(|level| level.grid.size()).unwrap_err().fault
}

#[test]
fn the_longest_side_opens_and_one_tile_more_does_not() {
    for (open, pattern, close) in [("", "@\n", ""), ("m = [", "'@',\n", "]"), ("m = `\n", "@\n", "`")] {
        let text = |width, height| [open, &room(width, height, ".", pattern), close].concat();
        assert_eq!(level(&text(SIDE, 3)).grid.size(), Size::new(MAX_SIDE, 3));
        assert_eq!(level(&text(3, SIDE)).grid.size(), Size::new(3, MAX_SIDE));
        assert_eq!(fault(&text(SIDE + 1, 3)), Fault::TooLarge("wide"));
        assert_eq!(fault(&text(3, SIDE + 1)), Fault::TooLarge("high"));
    }
}

#[test]
fn one_ghost_too_many_is_refused() {
    assert_eq!(level(&room(MAX_GHOSTS + 2, 3, "G", "@\n")).tuning.ghosts.len(), MAX_GHOSTS);
    assert_eq!(fault(&room(MAX_GHOSTS + 3, 3, "G", "@\n")), Fault::TooManyGhosts);
}

#[test]
fn deep_nesting_is_refused() {
    assert!(matches!(fault(&"[".repeat(100_000)), Fault::TooTangled(..)));
    assert!(try_read(&arena(), Some(&format!("waves = {}", "[".repeat(100_000))), "txt").is_err());
}

#[test]
fn quotes_that_never_close_are_not_searched_again_and_again() {
    assert_eq!(fault(&"\"\\".repeat(1_000_000)), Fault::TooLarge("wide"));
}

#[test]
fn a_file_past_the_limit_is_refused() {
    let folder = Folder::new();
    std::fs::File::create(folder.path("huge.txt")).unwrap().set_len(MAX_BYTES + 1).unwrap();
    assert!(matches!(store::open(&folder.path("huge.txt"), 0, None), Err(store::Error::TooLarge(_))));
}
