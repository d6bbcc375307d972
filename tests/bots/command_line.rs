#![cfg(feature = "app")]

use std::fs;

use assert_cmd::Command;
use serde_json::Value;
use tempfile::TempDir;

use crate::YARD;

struct Folder(TempDir);

impl Folder {
    fn with(maze: &str) -> Self {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("yard.txt"), maze).unwrap();
        Self(folder)
    }

    /// The last line of the results, if it is JSON, and the messages.
    #[track_caller]
    fn run(&self, words: &str, status: i32) -> (Value, String) {
        let mut command = Command::new(env!("CARGO_BIN_EXE_mazewright"));
        let done = command.current_dir(&self.0).args(words.split(' ')).assert().code(status);
        let [out, messages] =
            [&done.get_output().stdout, &done.get_output().stderr].map(|b| String::from_utf8_lossy(b));
        (serde_json::from_str(out.lines().last().unwrap_or_default()).unwrap_or_default(), messages.into())
    }

    fn read(&self, name: &str) -> Option<Vec<u8>> {
        fs::read(self.0.path().join(name)).ok()
    }
}

#[test]
fn a_play_test_is_made_of_the_games_of_run() {
    let folder = Folder::with(YARD);
    let (tested, messages) = folder.run("playtest yard.txt --bot novice --games 2 --seed 5 --json", 0);
    let (first, _) = folder.run("run yard.txt --bot novice --seed 5 --trace", 0);
    let (second, _) = folder.run("run yard.txt --bot novice --seed 6 --json --record game.replay", 0);
    assert_eq!(tested["tile_moves"], first["tile_moves"].as_u64().unwrap() + second["tile_moves"].as_u64().unwrap());
    assert_eq!(folder.run("run game.replay --json", 0).0, second);
    assert_eq!(messages, "", "there is no progress bar without a terminal");
}

#[test]
fn a_heat_map_is_a_picture_and_never_replaces_a_maze() {
    let folder = Folder::with(YARD);
    folder.run("playtest yard.txt --games 20 --heatmap deaths.png", 0);
    folder.run("playtest yard.txt --games 20 --heatmap visits.png --heat visits", 0);
    assert!(folder.read("deaths.png").unwrap().starts_with(b"\x89PNG"));
    assert_ne!(folder.read("deaths.png"), folder.read("visits.png"));
    folder.run("playtest yard.txt --heatmap yard.txt", 2);
    assert_eq!(folder.read("yard.txt").unwrap(), YARD.as_bytes());
}

#[test]
fn tune_saves_only_speeds_that_reach_the_target() {
    let folder = Folder::with(YARD);
    assert_eq!(
        folder.run("tune yard.txt --bot random --clear-rate 1 --lock red --write --json", 1).0["reached"],
        false
    );
    assert_eq!(folder.read("yard.txt.toml"), None);
    let (tuned, _) = folder.run("tune yard.txt --bot novice --clear-rate 0.3 --write --json", 0);
    assert_eq!(folder.run("check yard.txt --json", 0).0["ghosts"][1]["speed"], tuned["ghosts"][1]["speed"]);
    assert_eq!(folder.read("yard.txt").unwrap(), YARD.as_bytes());
}

#[test]
fn hopeless_mazes_and_wrong_flags_are_explained() {
    let folder = Folder::with("######\n#P.#.#\n######\n");
    assert!(folder.run("playtest yard.txt --games 1", 0).1.contains("cannot be cleared"));
    assert!(folder.run("tune yard.txt --clear-rate 0.5", 1).1.contains("cannot be cleared"));
    assert!(folder.run("tune yard.txt --clear-rate 60", 2).1.contains("such as 0.6"));
    assert!(folder.run("tune yard.txt --clear-rate 0.5 --lock Nobody", 2).1.contains("no ghost is called"));
    assert!(folder.run("playtest yard.txt --seed 18446744073709551615", 2).1.contains("lower --seed"));
}
