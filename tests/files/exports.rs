//! Exports, as other games read them.

use std::process::Command;

use mazewright::format::{self, Layout, Target};
use mazewright::level::{Level, Pos, Speed, Tile};
use mazewright::store::{self, Consent};
use serde_json::{Value, json};

use crate::common::*;

/// A game that knows only `#` and `.`. It walks wherever it can, and would panic if it left the array.
fn eat_all(maze: &mut [Vec<u8>], x: usize, y: usize) {
    if maze[y][x] != b'#' {
        maze[y][x] = b'#';
        for (x, y) in [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)] {
            eat_all(maze, x, y);
        }
    }
}

#[test]
fn a_naive_game_clears_a_plain_export() {
    let only_by_tunnel = "#########\n..P.#.o..\n#-#######\n#G#######\n#########";
    let no_border = "P...\n.##.\n.o.G";
    for text in [&arena(), only_by_tunnel, no_border] {
        let folder = Folder::new();
        store::export(&folder.path("out.json"), &level(text), &target("plain"), Layout::Json, false).unwrap();
        let game: Value = serde_json::from_str(&folder.text("out.json")).unwrap();
        let rows: Vec<String> = serde_json::from_value(game["maze"].clone()).unwrap();
        assert!(rows.concat().contains('.') && rows.concat().chars().all(|glyph| "#. ".contains(glyph)));
        let mut maze: Vec<_> = rows.into_iter().map(String::into_bytes).collect();
        let [x, y] = ["x", "y"].map(|key| game["player"][key].as_u64().unwrap() as usize);
        eat_all(&mut maze, x, y);
        assert!(!maze.concat().contains(&b'.'), "{game}");
    }
}

#[test]
fn an_export_says_what_it_changed_and_what_the_code_needs() {
    let folder = Folder::new();
    let export =
        |force| store::export(&folder.path("out.txt"), &level(&arena()), &target("plain"), Layout::Lines, force);
    let notes = export(false).unwrap();
    let changes = [
        "turned 2 power pellets into pellets",
        "turned 1 door into floor",
        "closed the tunnels and the open edge with 2 walls",
    ];
    assert_eq!(notes[..3], changes);
    assert_eq!(notes[3], "player: starts at [5, 5], 133.333 ms a tile");
    assert!(matches!(export(false), Err(store::Error::Exists(_))));
    assert_eq!(export(true).unwrap(), notes);
}

#[test]
#[ignore = "needs Node.js"]
fn node_loads_the_javascript_export_and_names_stay_text() {
    let folder = Folder::new();
    let name = "\"}]; process.exit(3); // </script>\n\\";
    let mut level = level("#####\n#P.G#\n#####");
    (level.tuning.ghosts[0].name, level.tuning.ghosts[0].speed) = (name.to_owned(), Speed(4.0));
    let path = folder.put("maze.js", format::render(&level, &Target::default(), Layout::Js));
    let output =
        Command::new("node").args(["-p", "JSON.stringify(require(process.argv[1]))"]).arg(path).output().unwrap();
    let expected = json!({
        "MAZE": ["#####", "#P.G#", "#####"],
        "PLAYER": { "x": 1, "y": 1, "stepMs": 133.333 },
        "GHOSTS": [{ "name": name, "x": 3, "y": 1, "stepMs": 250 }],
    });
    assert_eq!(serde_json::from_slice::<Value>(&output.stdout).unwrap(), expected);
}

#[test]
fn saving_an_export_keeps_its_constants_up_to_date() {
    let folder = Folder::new();
    let path = folder.path("maze.js");
    store::export(&path, &level(&arena()), &target("plain"), Layout::Js, false).unwrap();
    let (mut level, file) = store::open(&path, 0, None).unwrap();
    (level.tuning.player.start, level.tuning.player.speed) = (Some(Pos::new(1, 2)), Speed(10.0));
    file.save(&level, &target("plain"), Consent::default()).unwrap();
    assert!(folder.text("maze.js").contains("const PLAYER = { x: 1, y: 2, stepMs: 100 };"));
}

#[test]
fn an_export_alone_gives_its_names_starts_and_speeds_back_and_saving_keeps_them_in_it() {
    for (name, layout) in
        [("a.js", Layout::Js), ("a.json", Layout::Json), ("a.py", Layout::Python), ("a.rs", Layout::Rust)]
    {
        for target in ["text", "plain", "numbers"].map(target) {
            let (folder, mut level) = (Folder::new(), level("#######\n#P..GG#\n#.....#\n#######"));
            level.tuning.ghosts.reverse();
            (level.tuning.player.speed, level.tuning.ghosts[0].speed) = (Speed(9.48), Speed(0.0));
            (level.tuning.ghosts[1].speed, level.tuning.ghosts[1].name) =
                (Speed::from_step_ms(150.0), "A, \"b\": {c}".into());
            let path = folder.put(name, format::render(&level, &target, layout));
            let (mut read, file) = store::open(&path, 0, Some(target.clone())).unwrap();
            let actors = |level: &Level| {
                let ghosts = level.tuning.ghosts.iter().map(|ghost| (ghost.name.clone(), ghost.start, ghost.speed));
                (level.tuning.player.clone(), ghosts.collect::<Vec<_>>())
            };
            assert_eq!(actors(&read), actors(&level), "{name} for {target}");
            read.tuning.ghosts[1].speed = Speed::from_step_ms(300.0);
            file.save(&read, &target, Consent::default()).unwrap();
            assert!(folder.text(name).contains("300"), "{name} for {target}");
            assert_eq!(store::open(&path, 0, None).unwrap().0, read, "{name} for {target}");
        }
    }
}

#[test]
fn constants_in_a_program_yield_to_a_tuning_file_and_to_the_mazes_own_marks() {
    let folder = Folder::new();
    let export = format::render(&level("#####\n#P.G#\n#####"), &Target::default(), Layout::Js);
    let program = export.replace("166.667", "250") + "start();\n";
    let path = folder.put("game.js", &program);
    let speed = || store::open(&path, 0, None).unwrap().0.tuning.ghosts[0].speed;
    let (mut level, file) = store::open(&path, 0, None).unwrap();
    assert_eq!(speed(), Speed(4.0));
    let file = file.save(&level, &Target::default(), Consent::default()).unwrap();
    assert_eq!(folder.names(), ["game.js"]);
    level.tuning.ghosts[0].speed = Speed(6.0);
    file.save(&level, &Target::default(), Consent::default()).unwrap();
    assert_eq!((speed(), folder.text("game.js")), (Speed(6.0), program.clone()));

    let no_player = folder.put("other.js", program.replace("{ x: 1, y: 1, stepMs: 133.333 }", "1"));
    assert_eq!(store::open(&no_player, 0, None).unwrap().0.tuning.player.speed, Speed(7.5));
    let moved = folder.put("moved.js", program.replace("#P.G#", "#PG.#"));
    assert_eq!(store::open(&moved, 0, None).unwrap().0.tuning.ghosts[0].speed, Speed(6.0));
}

#[test]
fn constants_are_read_after_a_formatter_has_been_over_them() {
    let folder = Folder::new();
    let mut level = level("#####\n#P.G#\n#####");
    (level.tuning.player.speed, level.tuning.ghosts[0].speed) = (Speed(5.0), Speed(4.0));
    let mut json: Value = serde_json::from_str(&format::render(&level, &Target::default(), Layout::Json)).unwrap();
    json.sort_all_objects();
    let js = format::render(&level, &Target::default(), Layout::Js).replace('"', "'").replace(" }", ", // ms\r\n}");
    for (name, text) in
        [("a.json", format!("{json:#}")), ("b.json", json.to_string().replace("\"x\":3", "\"x\":3.0")), ("c.js", js)]
    {
        assert_eq!(store::open(&folder.put(name, text), 0, None).unwrap().0, level, "{name}");
    }
}

#[test]
fn constants_are_read_whole_or_not_at_all() {
    let (folder, mut level) = (Folder::new(), level("######\n#P.GG#\n######"));
    (level.tuning.player.speed, level.tuning.ghosts[1].speed) = (Speed(5.0), Speed(4.0));
    let export = format::render(&level, &target("plain"), Layout::Js);
    let open = |text: String| store::open(&folder.put("a.js", text), 0, None).unwrap().0.tuning;
    assert_eq!(open(export.clone()).ghosts.len(), 2);
    for (old, new) in [("250", "1000 / 4"), ("250", "SLOW"), ("x: 1,", "x: 1 * TILE,"), ("PLAYER", "player")] {
        let tuning = open(export.replace(old, new));
        assert_eq!((tuning.player.start, tuning.ghosts.len()), (None, 0), "{new}");
    }
    let startless = format::render(&crate::common::level("#####\n#...#\n#####"), &target("plain"), Layout::Js);
    assert_eq!(open(startless).player.start, None);
}

#[test]
fn code_that_is_added_to_a_saved_export_survives_the_next_save() {
    let (folder, text) = (Folder::new(), Target::default());
    let path = folder.put("a.js", format::render(&level("######\n#P..G#\n######"), &text, Layout::Js));
    let (mut level, file) = store::open(&path, 0, None).unwrap();
    level.tuning.ghosts[0].speed = Speed(4.0);
    level.tuning.ghosts[0].start = Pos::new(3, 1);
    let file = file.save(&level, &text, Consent::default()).unwrap();
    folder.put("a.js", folder.text("a.js") + "function myGame() {}\n");
    level.grid.set(Pos::new(2, 1), Tile::Power);
    file.save(&level, &text, Consent::default()).unwrap();
    assert!(folder.text("a.js").ends_with("function myGame() {}\n"));
    assert_eq!(store::open(&path, 0, None).unwrap().0, level);
}
