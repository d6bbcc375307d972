use egui::Key;
use mazewright::level::Size;

use crate::driver::{RING, Window};

const PAINTED: &str = "#########\n#P.#....#\n#.#####.#\n#o.....G#\n#########\n";

fn painted_ring() -> Window {
    let mut window = Window::with(&[("ring.txt", RING)]);
    window.paint(&[(3, 1)]);
    window
}

#[test]
fn open_paint_slow_a_ghost_play_save_and_reopen() {
    let (maze, tuning) = {
        let mut window = Window::empty();
        window.ctrl(Key::S);
        window.type_path("ours.txt");
        (window.read("ours.txt"), window.read("ours.txt.toml"))
    };
    let mut window = Window::with(&[("other.txt", RING), ("ours.txt", &maze), ("ours.txt.toml", &tuning)]);
    window.ctrl(Key::O);
    window.type_path("ours.txt");
    let before = window.app().level().clone();
    window.paint(&[(2, 1), (4, 1)]);
    window.slide("Red speed", 0.1);
    window.key(Key::ArrowLeft);
    window.play(0.6);
    window.key(Key::P);
    assert!(window.app().game().score() > 0 && window.is_edited());
    window.ctrl(Key::S);
    assert_eq!(window.app().title(), "ours.txt - Mazewright");

    let edited = window.app().level().clone();
    assert!(edited.tuning.ghosts[0].speed < before.tuning.ghosts[0].speed);
    assert_eq!(edited.tuning.ghosts[1..], before.tuning.ghosts[1..]);
    let (mut expected, second_row) = (maze.clone(), maze.find('\n').expect("rows") + 1);
    expected.replace_range(second_row + 2..second_row + 5, "###");
    assert_ne!(expected, maze);
    assert_eq!(window.read("ours.txt"), expected);
    assert_eq!(*window.restart(Some("ours.txt")).app().level(), edited);
}

#[test]
fn nothing_discards_changes_unasked() {
    let mut window = painted_ring();
    std::fs::write(window.path("other.txt"), RING).expect("a file");
    let ways_to_leave: [fn(&mut Window); 4] = [
        |window| window.ctrl(Key::Q),
        |window| window.paste(RING),
        |window| {
            window.ctrl(Key::N);
            window.click("Create");
        },
        |window| {
            window.ctrl(Key::O);
            window.type_path("other.txt");
        },
    ];
    for leave in ways_to_leave {
        leave(&mut window);
        assert!(window.shows("Save the changes to ring.txt?"));
        window.click("Cancel");
        assert_eq!((window.maze().as_str(), window.read("ring.txt").as_str()), (PAINTED, RING));
    }
    ways_to_leave[2](&mut window);
    window.click("Save");
    assert_eq!((window.read("ring.txt").as_str(), window.app().level().grid.size()), (PAINTED, Size::new(28, 31)));
}

#[test]
fn a_bad_file_names_its_line_and_leaves_the_open_level() {
    let mut window = Window::with(&[("ring.txt", RING), ("bad.txt", PAINTED), ("bad.txt.toml", "\nlivs = 2\n")]);
    window.ctrl(Key::O);
    window.type_path("bad.txt");
    assert!(window.shows("bad.txt.toml:2:1") && window.shows("did you mean `lives`"));
    assert_eq!((window.maze().as_str(), window.app().title()), (RING, "ring.txt - Mazewright"));
}

#[test]
fn a_failed_save_says_why_and_the_level_stays_unsaved() {
    let mut window = painted_ring();
    let mut permissions = std::fs::metadata(window.path("ring.txt")).expect("the file").permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(window.path("ring.txt"), permissions).expect("read-only");
    window.ctrl(Key::S);
    assert!(window.shows("read-only") && window.is_edited());
    window.click("Save As…");
    window.type_path("copy.txt");
    assert_eq!(
        (window.read("ring.txt").as_str(), window.read("copy.txt").as_str(), window.is_edited()),
        (RING, PAINTED, false)
    );
}

#[test]
fn an_outside_change_reloads_a_clean_level_and_asks_about_an_edited_one() {
    let mut window = Window::with(&[("ring.txt", RING)]);
    std::fs::write(window.path("ring.txt"), PAINTED).expect("a change");
    window.wait_for(|window| window.maze() == PAINTED);
    window.paint(&[(4, 1)]);
    let mine = window.maze();
    std::fs::write(window.path("ring.txt"), RING).expect("a change");
    window.wait_for(|window| window.shows("ring.txt has changed outside"));
    window.settle();
    window.click("Keep mine");
    window.ctrl(Key::S);
    assert_eq!(window.read("ring.txt"), RING);
    window.click("Overwrite");
    assert_eq!(window.read("ring.txt"), mine);
}

#[test]
fn unsaved_work_is_offered_after_a_crash_but_not_to_a_second_window() {
    let window = painted_ring();
    assert!(!window.another(None).shows("Recover unsaved work?"));
    let mut window = window.restart(None);
    window.click("Recover");
    assert_eq!((window.maze().as_str(), window.is_edited()), (PAINTED, true));
    window.ctrl(Key::S);
    assert_eq!(window.read("ring.txt"), PAINTED);
    assert!(!window.restart(None).shows("Recover unsaved work?"));
}

#[test]
fn an_untitled_level_is_recovered_and_a_discarded_one_is_not() {
    let mut window = Window::empty();
    window.paste(PAINTED);
    let mut window = window.restart(None);
    window.click("Recover");
    assert_eq!(window.maze(), PAINTED);
    window.ctrl(Key::Q);
    window.click("Discard changes");
    assert!(!window.restart(None).shows("Recover unsaved work?"));
}

#[test]
fn an_export_can_follow_every_save() {
    let mut window = Window::with(&[("ring.txt", RING)]);
    window.ctrl(Key::E);
    window.click("JavaScript");
    window.click("Export again on every save");
    window.click("Choose a file…");
    window.type_path("maze.js");
    assert!(window.read("maze.js").contains("\"#P......#\""));
    window.paint(&[(3, 1)]);
    window.ctrl(Key::S);
    assert!(window.read("maze.js").contains("\"#P.#....#\""));
}

#[test]
fn a_repeated_export_never_replaces_what_someone_else_wrote() {
    let mut window = Window::with(&[("ring.txt", RING)]);
    window.ctrl(Key::E);
    window.click("Export again on every save");
    window.click("Choose a file…");
    window.type_path("out.txt");
    std::fs::write(window.path("out.txt"), "my own notes").expect("a change");
    window.paint(&[(3, 1)]);
    window.ctrl(Key::S);
    assert!(window.shows("has been changed since"));
    assert_eq!((window.read("ring.txt").as_str(), window.read("out.txt").as_str()), (PAINTED, "my own notes"));
}

#[test]
fn a_number_that_is_still_being_typed_is_saved() {
    let mut window = Window::with(&[("ring.txt", RING)]);
    window.start_typing("Red tiles per second", "3.3");
    window.ctrl(Key::S);
    assert!(window.read("ring.txt.toml").contains("speed = 3.3"));
}

#[test]
fn a_reload_can_be_undone() {
    let mut window = Window::with(&[("ring.txt", RING)]);
    std::fs::write(window.path("ring.txt"), PAINTED).expect("a change");
    window.wait_for(|window| window.maze() == PAINTED);
    window.ctrl(Key::Z);
    window.ctrl(Key::S);
    assert_eq!(window.read("ring.txt"), RING);
}
