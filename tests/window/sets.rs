use egui::{Event, Key, Modifiers};
use egui_kittest::kittest::{NodeT, Queryable};

use crate::driver::Window;

const FIRST: &str = "######\n#P.o.#\n######\n";
const SECOND: &str = "#######\n#P.o..#\n#######\n";
const DEADLY: &str = "########\n#P.G..o#\n########\n";
const BOTH: &str =
    "const LEVELS = [\n  [\"######\", \"#P.o.#\", \"######\"],\n  [\"#######\", \"#P.o..#\", \"#######\"],\n];\n";

fn folder(files: &[(&str, &str)]) -> Window {
    Window::with(files).restart(Some(""))
}

#[test]
fn each_level_keeps_its_edits_and_leaving_asks_about_each() {
    let mut window =
        folder(&[("10.txt", SECOND), ("2.txt", FIRST), ("2-2.txt", DEADLY), ("notes.txt", "Remember the milk")]);
    assert_eq!(window.maze(), FIRST);
    window.paint(&[(2, 1)]);
    window.click("10.txt");
    window.paint(&[(4, 1)]);
    (0..2).for_each(|_| window.key(Key::PageUp));
    assert_eq!(window.maze(), FIRST.replace("P.", "P#"));
    window.ctrl(Key::N);
    window.click("Create");
    window.click("Discard changes");
    assert!(window.shows("Save the changes to 10.txt?"));
    window.click("Save");
    assert_eq!((window.read("2.txt"), window.read("10.txt")), (FIRST.into(), SECOND.replace("o.", "o#")));
    assert_eq!(window.app().title(), "Untitled - Mazewright");
}

#[test]
fn every_edited_level_of_a_set_is_recovered() {
    let mut window = folder(&[("a.txt", FIRST), ("b.txt", SECOND)]);
    window.paint(&[(2, 1)]);
    window.key(Key::PageDown);
    window.paint(&[(2, 1)]);
    let mut window = window.restart(None);
    for _ in 0..2 {
        window.click("Recover");
    }
    for name in ["a.txt", "b.txt"] {
        window.click(name);
        assert!(window.maze().contains("P#o") && window.is_edited());
    }
}

#[test]
fn two_mazes_of_one_file_are_both_saved_and_a_copy_has_the_tuning_of_both() {
    let mut window = Window::with(&[("game.js", BOTH), ("game.js.toml", "lives = 7\n")]);
    window.paint(&[(2, 1)]);
    window.click("Maze 2");
    window.paint(&[(5, 1)]);
    window.ctrl(Key::S);
    window.click("Maze 1");
    window.ctrl(Key::S);
    assert_eq!(window.read("game.js"), BOTH.replace("#P.o.#", "#P#o.#").replace("#P.o..#", "#P.o.##"));
    window.click("Maze 2");
    window.menu("File", "Save As…");
    window.type_path("copy.js");
    assert_eq!((window.read("copy.js"), window.read("copy.js.toml")), (window.read("game.js"), "lives = 7\n".into()));
}

#[test]
fn a_maze_is_not_saved_over_one_that_has_taken_its_number() {
    let mut window = Window::with(&[("game.js", BOTH)]);
    window.click("Maze 2");
    window.paint(&[(2, 1)]);
    let rearranged = BOTH.replace("= [\n", "= [\n  [\"#####\", \"#P.o#\", \"#####\"],\n");
    std::fs::write(window.path("game.js"), &rearranged).expect("a change");
    window.wait_for(|window| window.shows("have been rearranged"));
    window.settle();
    window.click("Cancel");
    window.ctrl(Key::S);
    assert!(window.shows("might replace the wrong maze"));
    assert_eq!(window.read("game.js"), rearranged);
}

#[test]
fn a_duplicate_is_a_level_of_its_own() {
    let mut window = Window::with(&[("a.txt", FIRST)]);
    window.menu("Level", "Duplicate the level");
    window.paint(&[(2, 1)]);
    assert_eq!(window.app().title(), "a-2 * - Mazewright");
    window.click("a.txt");
    assert_eq!((window.maze().as_str(), window.is_edited()), (FIRST, false));
}

#[test]
fn playing_through_carries_score_and_lives() {
    let mut window = folder(&[("a.txt", FIRST), ("a.txt.toml", "lives = 5"), ("b.txt", SECOND)]);
    window.click("Play the set through");
    for _ in 0..2 {
        window.key(Key::ArrowRight);
        window.play_until_it_ends();
        assert_eq!(window.app().game().lives(), 5);
        window.play(1.5);
    }
    assert!(window.shows("All 2 levels cleared, with 150 points"));
}

#[test]
fn a_level_that_is_easier_than_the_one_before_is_flagged() {
    let mut window = folder(&[("a.txt", DEADLY), ("b.txt", FIRST), ("c.txt", SECOND)]);
    let about =
        |window: &Window, name| window.harness.get_by_label(name).accesskit_node().description().unwrap_or_default();
    window.wait_for(|window| about(window, "c.txt").contains("100% clear"));
    assert_eq!(["a.txt", "b.txt", "c.txt"].map(|name| about(&window, name).contains("easier")), [false, true, false]);
}

#[test]
fn saving_all_asks_once_and_numbers_the_other_new_levels_on() {
    let mut window = Window::with(&[("a.txt", FIRST)]);
    for _ in 0..2 {
        window.menu("Level", "Duplicate the level");
    }
    window.click("a.txt");
    window.paint(&[(2, 1)]);
    window.menu("File", "Save all levels");
    window.type_path("a9.txt");
    assert!(window.shows("All 3 levels are saved"));
    assert_eq!(
        ["a.txt", "a9.txt", "a10.txt"].map(|name| window.read(name)),
        [&FIRST.replace("P.", "P#"), FIRST, FIRST]
    );
}

#[test]
fn a_set_is_exported_to_numbered_files_and_replaces_nothing_unasked() {
    let mut window = folder(&[("a-1.txt", FIRST), ("b.txt", SECOND), ("b.txt.toml", "[player]\nspeed = 3")]);
    let export = |window: &mut Window, name| {
        window.ctrl(Key::E);
        window.click("all 2 levels");
        window.click("Choose a name…");
        window.type_path(name);
    };
    export(&mut window, "a.txt");
    assert!(window.shows("a-1.txt is a level's own file"));
    window.click("OK");
    std::fs::write(window.path("out-2.txt"), "mine").expect("a file");
    export(&mut window, "out.txt");
    window.key(Key::Enter);
    assert!(window.read("out-2.txt") == "mine" && !window.path("out-1.txt").exists());
    export(&mut window, "out.txt");
    window.click("Replace");
    assert_eq!([window.read("out-1.txt"), window.read("out-2.txt")], [FIRST, SECOND]);
    assert!(window.read("out-2.txt.toml").contains("speed = 3"));
}

/// Presses the keys within one frame, so that the later ones come while a save is under way.
fn press_at_once(window: &mut Window, keys: &[(Modifiers, Key)]) {
    let event = |&(modifiers, key)| Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers };
    window.harness.input_mut().events.extend(keys.iter().map(event));
    window.settle();
}

fn three_edited() -> Window {
    let mut window = folder(&[("a.txt", FIRST), ("b.txt", FIRST), ("c.txt", FIRST)]);
    for name in ["c.txt", "b.txt", "a.txt"] {
        window.click(name);
        window.paint(&[(2, 1)]);
    }
    window
}

fn which_are_saved(window: &Window) -> [bool; 3] {
    ["a.txt", "b.txt", "c.txt"].map(|name| window.read(name) != FIRST)
}

#[test]
fn a_save_that_is_asked_for_during_another_levels_save_is_made() {
    let (mut window, save) = (three_edited(), (Modifiers::COMMAND, Key::S));
    press_at_once(&mut window, &[save, (Modifiers::NONE, Key::PageDown), save]);
    assert_eq!(which_are_saved(&window), [true, true, false]);
}

#[test]
fn saving_all_goes_on_when_the_level_is_left_meanwhile() {
    let mut window = three_edited();
    window.click("File");
    window.harness.get_by_label("Save all levels").click();
    window.harness.step();
    press_at_once(&mut window, &[(Modifiers::NONE, Key::PageDown)]);
    window.settle();
    assert_eq!(which_are_saved(&window), [true; 3]);
}
