//! Recovery copies and best scores.

use mazewright::format::{Dialect, Meaning, Target};
use mazewright::level::{Pos, Speed, Tile};
use mazewright::store::{self, Consent, Home, SaveError};

use crate::common::*;

#[test]
fn the_best_score_wins_among_several_windows() {
    let folder = Folder::new();
    let home = &Home::at(folder.path("home"));
    std::thread::scope(|scope| {
        for score in [30, 90, 10, 50] {
            scope.spawn(move || ["shared", &score.to_string()].map(|key| home.record_score(key, score).unwrap()));
        }
    });
    assert_eq!(["shared", "10", "30", "50", "other"].map(|key| home.best_score(key)), [90, 10, 30, 50, 0]);
}

#[test]
fn the_scores_of_a_newer_version_are_left_alone() {
    let folder = Folder::new();
    folder.put("scores.json", "{\"version\": 2, \"best\": {}}");
    assert!(Home::at(folder.path("")).record_score("level", 10).is_err());
    assert_eq!(folder.text("scores.json"), "{\"version\": 2, \"best\": {}}");
}

#[test]
fn a_copy_is_offered_only_once_its_window_is_gone_and_holds_any_level() {
    let folder = Folder::new();
    let home = Home::at(folder.path("home"));
    let mut level = level(&arena());
    level.grid.set(Pos::new(2, 1), Tile::Stray);
    level.tuning.ghosts[0].start = level.tuning.ghosts[1].start;
    level.tuning.ghosts[0].speed = Speed(0.1 + 0.2);
    level.tuning.rules.waves = vec![7.0, 20.5];
    let target = Target::new(Dialect::named("plain").unwrap(), vec![("é".into(), Meaning::Power)]);
    let [crashed, alive, closed] = [(); 3].map(|()| home.recovery().unwrap());
    for window in [&crashed, &alive, &closed] {
        window.keep(&level, &target, None).unwrap();
    }
    assert!(home.orphans().is_empty());

    closed.clear();
    drop((crashed, closed));
    let [orphan] = home.orphans().try_into().unwrap();
    let (restored, restored_target, file) = orphan.restore().unwrap();
    assert_eq!((restored, restored_target, file.is_none(), &orphan.path), (level, target, true, &None));
    orphan.discard();
    assert!(home.orphans().is_empty());
}

#[test]
fn a_restored_level_saves_only_what_changed_and_notices_outside_changes() {
    let folder = Folder::new();
    let home = Home::at(folder.path("home"));
    let text = "m = [\n  '#####', // top\n  '#p.*#', // start\n  '#####',\n];\n";
    let path = folder.put("game.js", text);
    let (level, file) = store::open(&path, 0, None).unwrap();
    let level = level.reshaped(&[0, 1, 2, 3, 4].map(Some), &[None, Some(0), Some(1), Some(2)], Tile::Wall);
    home.recovery().unwrap().keep(&level, &Target::default(), Some(&file)).unwrap();

    let orphan = home.orphans().remove(0);
    assert_eq!(orphan.path, Some(path));
    folder.put("game.js", "changed");
    let (level, target, file) = orphan.restore().unwrap();
    let save = || file.as_ref().unwrap().save(&level, &target, Consent::default());
    assert!(matches!(save(), Err(SaveError::ChangedOutside)));
    folder.put("game.js", text);
    save().unwrap();
    assert_eq!(folder.text("game.js"), text.replace("[\n", "[\n  '#####',\n"));
}
