//! The program, as a script would call it.

#![cfg(feature = "app")]

use std::process::{Command, Stdio};
use std::time::Duration;

use mazewright::store;
use serde_json::{Value, json};

use crate::common::*;

fn command(folder: &Folder, line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mazewright"));
    command.args(line.split(' ')).current_dir(folder.path(""));
    command
}

/// The exit status, standard output and standard error.
fn call(folder: &Folder, line: &str) -> (i32, String, String) {
    let output = command(folder, line).output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

fn objects(lines: &str) -> Vec<Value> {
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn with_arena() -> Folder {
    let folder = Folder::new();
    folder.put("arena.txt", arena());
    folder
}

#[test]
fn check_gives_the_facts_as_json_and_goes_on_after_a_bad_file() {
    let (status, out, err) = call(&with_arena(), "check missing.txt arena.txt --json");
    assert!(status == 2 && err.starts_with("error: missing.txt: cannot read it"), "{err}");
    let facts = &objects(&out)[0];
    let values =
        ["dialect", "mazes", "width", "height", "walls", "pellets", "power_pellets", "player"].map(|key| &facts[key]);
    assert_eq!(json!(values), json!(["text", 1, 11, 7, 45, 21, 2, [5, 5]]));
    assert_eq!(facts["ghosts"][0], json!({ "name": "Red", "start": [4, 3], "speed": 6.0, "behaviour": "greedy" }));
}

#[test]
fn check_points_at_the_line_and_column_of_an_error() {
    let folder = Folder::new();
    folder.put("game.js", "m = [\n  '######',\n  '#P.#.#',\n  '######',\n];");
    let (status, out, _) = call(&folder, "check game.js");
    assert!(status == 1 && out.contains("\ngame.js:3:8: error: "), "{out}");
}

#[test]
fn a_dialect_in_doubt_names_the_candidates_and_the_flag() {
    let folder = Folder::new();
    folder.put("bits.txt", "11111\n10001\n11111\n");
    let (status, _, err) = call(&folder, "check bits.txt");
    assert!(
        status == 2 && ["bits.txt:1:1", "numbers", "--dialect", "[legend]"].iter().all(|word| err.contains(word)),
        "{err}"
    );
    assert_eq!(call(&folder, "convert bits.txt - --dialect kubow --to plain").1, "#####\n#...#\n#####\n");
}

#[test]
fn convert_overwrites_nothing_without_force() {
    let folder = with_arena();
    for (name, start) in [("out.lay", &b"%%%"[..]), ("out.png", b"\x89PNG")] {
        let path = folder.put(name, "precious");
        let (status, _, err) = call(&folder, &format!("convert arena.txt {name}"));
        assert!(status == 2 && err.contains("--force") && folder.text(name) == "precious", "{err}");
        assert_eq!(call(&folder, &format!("convert arena.txt {name} --force")).0, 0);
        assert!(std::fs::read(path).unwrap().starts_with(start));
    }
}

#[test]
fn convert_into_replaces_one_maze_and_keeps_the_tuning() {
    let folder = Folder::new();
    let program = |second: &str| format!("a = ['%%%%%', '%P.G%', '%%%%%'];\nb = [{second}]; // hard\n");
    let tuning = "lives = 1 # cruel\n\n[[ghost]]\nname = \"Red\"\nstart = [3, 1]\nspeed = 9\n";
    folder.put("game.js", program("'%%%%%', '%P.G%', '%%%%%'"));
    folder.put("game.js.2.toml", tuning);
    folder.put("new.txt", "######\n#P.oG#\n######\n");
    folder.put("new.txt.toml", "lives = 7\n");
    assert_eq!(call(&folder, "convert new.txt --into game.js --into-maze 2").0, 0);
    assert_eq!(folder.text("game.js"), program("'%%%%%%', '%P.oG%', '%%%%%%'"));
    assert_eq!(folder.text("game.js.2.toml"), tuning.replace("[3, 1]", "[4, 1]"));
}

#[test]
fn run_traces_a_game_and_its_replay_gives_the_same() {
    let folder = Folder::new();
    folder.put("line.txt", "#####\n#P..#\n#####\n");
    let (status, out, _) = call(&folder, "run line.txt --inputs 100:right --trace --record game.replay");
    let events = objects(&out);
    let first =
        json!({ "event": "move", "t": 100_000, "actor": "player", "from": [1, 1], "to": [2, 1], "until": 233_333 });
    let end = json!({
        "event": "end", "t": 366_666, "outcome": "cleared", "score": 20, "pellets_left": 0, "deaths": 0, "tile_moves": 2,
    });
    assert_eq!((status, &events[0], events.last()), (0, &first, Some(&end)));
    assert_eq!(call(&folder, "run game.replay --trace --gif game.gif").1, out);
    assert!(std::fs::read(folder.path("game.gif")).unwrap().starts_with(b"GIF89a"));
    assert_eq!(
        call(&folder, "run line.txt --max-seconds 2").1,
        "timeout after 2.000 s: score 0, 2 pellets left, 0 deaths\n"
    );
}

#[test]
fn run_refuses_bad_flags_and_will_not_record_over_a_maze() {
    let folder = with_arena();
    for flags in
        ["--inputs 5:north", "--inputs nan:up", "--max-seconds -1", "--maze 0", "--maze 2", "--record arena.txt"]
    {
        let (status, out, err) = call(&folder, &format!("run arena.txt {flags}"));
        assert!(status == 2 && out.is_empty() && err.starts_with("error: "), "{flags}: {err}");
    }
    assert_eq!(folder.text("arena.txt"), arena());
}

#[test]
fn a_mistyped_command_opens_no_window() {
    let (status, _, err) = call(&with_arena(), "chek arena.txt");
    assert!(status == 2 && err.contains("did you mean `mazewright check`?"), "{err}");
}

#[test]
fn a_reader_that_leaves_early_is_no_error() {
    let folder = Folder::new();
    folder.put("apart.txt", "########\n#P.#G  #\n########\n");
    let mut child =
        command(&folder, "run apart.txt --trace").stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

/// Two levels, each of which needs its own tuning file: with the other's, it is misread.
fn with_two_levels() -> Folder {
    let folder = with_arena();
    folder.put("arena.txt.toml", "lives = 5\n");
    assert_eq!(call(&folder, "convert arena.txt a.txt --to plain").0, 0);
    assert_eq!(call(&folder, "convert arena.txt b.txt --to numbers").0, 0);
    assert_eq!(call(&folder, "convert a.txt level.txt").0, 0);
    folder
}

#[test]
fn a_kill_during_a_save_leaves_the_old_level_or_the_new() {
    let folder = with_two_levels();
    let open = |name| store::open(&folder.path(name), 0, None).unwrap().0;
    let levels = [open("a.txt"), open("b.txt")];
    // The wait homes in on the moment of the save: it grows after a kill that came too soon, and shrinks otherwise.
    let mut wait = Duration::from_millis(2);
    for _ in 0..120 {
        let old = open("level.txt");
        let other = if old == levels[0] { "b.txt" } else { "a.txt" };
        let mut child =
            command(&folder, &format!("convert {other} level.txt --force")).stderr(Stdio::null()).spawn().unwrap();
        std::thread::sleep(wait);
        child.kill().unwrap();
        child.wait().unwrap();
        let new = open("level.txt");
        assert!(levels.contains(&new));
        wait = wait.mul_f64(if new == old { 1.15 } else { 0.9 }).min(Duration::from_millis(200));
    }
}

#[test]
#[cfg(unix)]
fn a_full_disk_leaves_the_old_level() {
    let folder = with_two_levels();
    let (names, old) = (folder.names(), folder.text("level.txt"));
    // A limit on the size of files fails a write as a full disk does.
    let script = "trap '' XFSZ; ulimit -f 0; exec \"$0\" convert b.txt level.txt --force";
    let mut shell = Command::new("sh");
    let output =
        shell.args(["-c", script, env!("CARGO_BIN_EXE_mazewright")]).current_dir(folder.path("")).output().unwrap();
    assert!(String::from_utf8(output.stderr).unwrap().starts_with("error: level.txt: cannot write it"));
    assert_eq!((folder.names(), folder.text("level.txt")), (names, old));
}

#[test]
fn generate_makes_a_sound_maze_for_the_game_that_the_ending_names() {
    let folder = Folder::new();
    assert_eq!(call(&folder, "generate --size 21x17 --seed 4 a.lay").0, 0);
    let facts = &objects(&call(&folder, "check a.lay --json").1)[0];
    let found = [&facts["dialect"], &facts["width"], &facts["problems"], &facts["figures"]["symmetric"]];
    assert_eq!(found, [&json!("berkeley"), &json!(21), &json!([]), &json!(true)]);
    assert!(call(&folder, "check a.lay --figures").1.contains("arcade: 34 to 44"));
    let (again, too_small) = (call(&folder, "generate a.lay"), call(&folder, "generate --size 9x40"));
    assert!(again.0 == 2 && again.2.contains("--force") && too_small.0 == 2 && too_small.2.contains("from 15"));
}

#[test]
fn every_command_has_examples_and_is_completed_in_every_shell() {
    let folder = Folder::new();
    let commands = ["check", "convert", "run", "playtest", "tune", "generate", "completions"];
    for name in commands {
        assert!(call(&folder, &format!("{name} --help")).1.contains(&format!("\n  mazewright {name} ")), "{name}");
    }
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let (status, script, _) = call(&folder, &format!("completions {shell}"));
        assert!(status == 0 && commands.iter().chain(&["clear-rate"]).all(|word| script.contains(word)), "{shell}");
    }
    assert_eq!(call(&folder, "--version").1, format!("mazewright {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
#[cfg(target_os = "linux")]
fn without_a_display_it_says_so_and_points_to_the_commands() {
    let folder = with_arena();
    let mut editor = command(&folder, "arena.txt");
    for name in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"] {
        editor.env_remove(name);
    }
    let output = editor.output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.code() == Some(2) && said.starts_with("error: cannot open a window"), "{said}");
    assert!(said.contains("`mazewright --help`") && !said.contains(".rs:"), "{said}");
}

#[test]
fn speeds_are_written_without_the_maze() {
    let folder = with_arena();
    assert_eq!(call(&folder, "convert arena.txt speeds.json --speeds-only").0, 0);
    let [speeds, whole] = [folder.text("speeds.json"), call(&folder, "convert arena.txt - --as json").1]
        .map(|text| serde_json::from_str::<Value>(&text).unwrap());
    assert_eq!(speeds, json!({ "player": whole["player"], "ghosts": whole["ghosts"] }));
    assert!(call(&folder, "convert arena.txt speeds.json --speeds-only").2.contains("--force"));
    assert!(call(&folder, "convert arena.txt speeds.txt --speeds-only").2.contains("end the name in .js"));
}
