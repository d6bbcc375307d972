//! Saving never loses work.

use std::fs;
use std::sync::mpsc;
use std::time::Duration;

use mazewright::format::Target;
use mazewright::level::{Level, Pos, Size, Speed, Tile};
use mazewright::store::{self, Consent, LevelFile, SaveError, Watcher};

use crate::common::*;

/// Opens `name`, and walls up the pellet at [2, 1].
fn painted(folder: &Folder, name: &str) -> (Level, LevelFile) {
    let (mut level, file) = store::open(&folder.path(name), 0, None).unwrap();
    level.grid.set(Pos::new(2, 1), Tile::Wall);
    (level, file)
}

fn with_paint(text: &str) -> String {
    text.replacen("o.", "o#", 1)
}

fn save(level: &Level, file: &LevelFile) -> Result<LevelFile, SaveError> {
    file.save(level, &file.source().target, Consent::default())
}

fn reopened(file: &LevelFile) -> Level {
    store::open(file.path(), file.source().maze, None).unwrap().0
}

#[test]
fn a_save_keeps_the_byte_order_mark_and_adds_a_tuning_file_only_when_needed() {
    let folder = Folder::new();
    let text = format!("\u{feff}{}", each_row("@\r\n"));
    folder.put("été.txt", &text);
    let (mut level, file) = painted(&folder, "été.txt");
    let file = save(&level, &file).unwrap();
    assert_eq!((folder.text("été.txt"), folder.names()), (with_paint(&text), vec!["été.txt".to_owned()]));

    level.tuning.ghosts[1].speed = Speed(2.0);
    level.grid.set(Pos::new(3, 1), Tile::Floor);
    let file = save(&level, &file).unwrap();
    assert_eq!(folder.names(), ["été.txt", "été.txt.toml"]);
    assert_eq!((reopened(&file), file.changed_on_disk()), (level, false));
}

#[test]
fn other_encodings_are_kept_until_the_user_agrees() {
    for bytes in [utf16(&arena()), [b"Caf\xe9 maze\n", arena().as_bytes()].concat()] {
        let folder = Folder::new();
        let path = folder.put("maze.txt", &bytes);
        let (level, file) = painted(&folder, "maze.txt");
        save(&file.source().level, &file).unwrap();
        assert!(matches!(save(&level, &file), Err(SaveError::NotUtf8)));
        assert_eq!(fs::read(&path).unwrap(), bytes);

        file.save(&level, &Target::default(), Consent { utf8: true, ..Consent::default() }).unwrap();
        assert!(folder.text("maze.txt").ends_with(&with_paint(&arena())));
    }
}

#[test]
fn an_outside_change_to_either_file_is_asked_about() {
    for (name, text) in [("maze.txt", arena().replace('o', ".")), ("maze.txt.toml", "lives = 9".to_owned())] {
        let folder = Folder::new();
        folder.put("maze.txt", arena());
        let (level, file) = painted(&folder, "maze.txt");
        folder.put(name, &text);
        assert!(file.changed_on_disk() && matches!(save(&level, &file), Err(SaveError::ChangedOutside)));
        assert_eq!(folder.text(name), text);

        let file = file.save(&level, &Target::default(), Consent { overwrite: true, ..Consent::default() }).unwrap();
        assert_eq!(reopened(&file), level);
    }
}

#[test]
fn overwriting_keeps_code_that_was_written_around_the_maze_meanwhile() {
    let folder = Folder::new();
    let program = |code: &str| format!("const maze = [\n{}];\n{code}", each_row("  '@',\n"));
    folder.put("game.js", program("play();\n"));
    let (mut level, file) = painted(&folder, "game.js");
    folder.put("game.js", program("anHourOfWork();\n"));
    let file = file.save(&level, &Target::default(), Consent { overwrite: true, ..Consent::default() }).unwrap();
    assert_eq!(folder.text("game.js"), with_paint(&program("anHourOfWork();\n")));

    level.grid.set(Pos::new(2, 1), Tile::Pellet);
    save(&level, &file).unwrap();
    assert_eq!(folder.text("game.js"), program("anHourOfWork();\n"));
}

#[test]
fn only_new_objections_are_asked_about() {
    let folder = Folder::new();
    folder.put("closed.lay", "%%%%%\n%P..%\n%%%%%\n");
    let (mut level, file) = painted(&folder, "closed.lay");
    level.grid.set(Pos::new(4, 1), Tile::Floor);
    assert!(matches!(save(&level, &file), Err(SaveError::Objections(list)) if list.len() == 1));

    folder.put("open.lay", "%%%%%\n P.. \n%%%%%\n");
    let (level, file) = painted(&folder, "open.lay");
    assert_eq!(reopened(&save(&level, &file).unwrap()), level);
}

#[test]
fn a_second_maze_has_a_tuning_file_of_its_own() {
    let folder = Folder::new();
    let path = folder.put("app.js", format!("a = {ROWS:?};\nb = {ROWS:?};\n"));
    let (mut level, file) = store::open(&path, 1, None).unwrap();
    level.tuning.rules.lives = 1;
    assert_eq!(reopened(&save(&level, &file).unwrap()), level);
    assert_eq!(folder.names(), ["app.js", "app.js.2.toml"]);
}

#[test]
fn save_as_keeps_the_text_under_the_same_ending() {
    let folder = Folder::new();
    let text = format!("My first maze\n\n{}", arena());
    folder.put("old.txt", &text);
    folder.put("old.txt.toml", "lives = 5 # kind\n");
    let (level, file) = painted(&folder, "old.txt");
    store::save_as(&folder.path("new.txt"), &level, &Target::default(), Some(&file), Consent::default()).unwrap();
    assert_eq!(
        ["old.txt", "new.txt", "new.txt.toml"].map(|name| folder.text(name)),
        [&*text, &with_paint(&text), "lives = 5 # kind\n"]
    );
}

#[test]
fn save_as_replaces_a_stale_tuning_file_and_later_saves_are_right() {
    let folder = Folder::new();
    folder.put("new.csv.toml", "dialect = \"kubow\"\n");
    let mut level = level(&arena()).resized(Size::new(13, 8), Pos::new(1, 1), Tile::Wall);
    let file = store::save_as(&folder.path("new.csv"), &level, &Target::default(), None, Consent::default()).unwrap();
    assert_eq!((reopened(&file), folder.names()), (level.clone(), vec!["new.csv".to_owned()]));

    level = level.resized(Size::new(12, 9), Pos::new(-1, 0), Tile::Wall);
    assert_eq!(reopened(&save(&level, &file).unwrap()), level);
}

#[test]
fn a_read_only_file_stops_the_whole_save() {
    for locked in ["maze.txt", "maze.txt.toml"] {
        let folder = Folder::new();
        folder.put("maze.txt", arena());
        folder.put("maze.txt.toml", "lives = 5\n");
        let mut permissions = fs::metadata(folder.path(locked)).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(folder.path(locked), permissions).unwrap();
        let (mut level, file) = painted(&folder, "maze.txt");
        level.tuning.rules.lives = 1;
        assert!(matches!(save(&level, &file), Err(SaveError::Failed(store::Error::ReadOnly(_)))));
        assert!(!file.changed_on_disk() && folder.names().len() == 2);
    }
}

#[test]
#[cfg(unix)]
fn a_save_follows_links_and_keeps_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = Folder::new();
    let real = folder.put("real.txt", arena());
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    symlink("real.txt", folder.path("link.txt")).unwrap();
    let (level, file) = painted(&folder, "link.txt");
    save(&level, &file).unwrap();
    assert!(folder.path("link.txt").is_symlink());
    assert_eq!(folder.text("real.txt"), with_paint(&arena()));
    assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn the_watcher_hears_of_each_save_by_rename_and_of_a_new_tuning_file() {
    let folder = Folder::new();
    let path = folder.put("maze.txt", arena());
    let (_, file) = painted(&folder, "maze.txt");
    let (sender, changes) = mpsc::channel();
    let _watcher = Watcher::new(&file, move || sender.send(()).unwrap_or_default()).unwrap();
    for name in ["maze.txt", "maze.txt", "maze.txt.toml"] {
        changes.try_iter().for_each(drop);
        fs::rename(folder.put("draft", "# changed"), path.with_file_name(name)).unwrap();
        assert_eq!(changes.recv_timeout(Duration::from_secs(60)), Ok(()));
    }
}
