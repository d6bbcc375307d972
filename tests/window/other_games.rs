use egui::Key;
use egui_kittest::kittest::{NodeT, Queryable};
use mazewright::level::{Pos, Tile};

use crate::driver::{RING, Window};

const PAGE: &str = "<script>\nconst LEVELS = [\n  ['#####',\n   '#P.o#', // first\n   '#####'],\n  \
                    ['#######',\n   '#P..oG#', // second\n   '#######'],\n];\n</script>\n";

#[test]
fn a_maze_is_chosen_by_its_thumbnail_and_saved_inside_its_program() {
    let mut window = Window::with(&[("game.html", PAGE)]);
    window.click("Maze 2");
    window.paint(&[(3, 1)]);
    window.ctrl(Key::T);
    assert!(window.shows("'#P.#oG#', // second"));
    window.ctrl(Key::S);
    assert_eq!(window.read("game.html"), PAGE.replace("#P..oG#", "#P.#oG#"));
}

#[test]
fn an_ambiguous_maze_asks_and_the_answer_is_kept() {
    let mut window = Window::with(&[("bits.csv", "1,1,1,1,1\n1,0,0,0,1\n1,1,1,1,1\n")]);
    assert!(window.shows("What do these glyphs mean?"));
    window.click("Meaning of 0");
    window.click("power");
    window.click("Open");
    window.ctrl(Key::S);
    let window = window.restart(Some("bits.csv"));
    assert_eq!(window.maze(), "#####\n#ooo#\n#####\n");
}

#[test]
fn the_palette_greys_out_what_the_dialect_lacks() {
    let mut window = Window::with(&[("a.lay", "%%%%%\n%P.o%\n%%%%%\n")]);
    let is_grey = |label| window.harness.get_by_label(label).accesskit_node().is_disabled();
    assert!(window.shows("Dialect: berkeley") && is_grey("Door") && !is_grey("Power pellet"));
    window.key(Key::Num4);
    window.paint(&[(0, 1)]);
    window.ctrl(Key::S);
    assert!(window.shows("closed border") && window.is_edited());
    window.click("Save anyway");
    assert_eq!(window.read("a.lay"), "%%%%%\n P.o%\n%%%%%\n");
}

#[test]
fn a_file_that_may_be_for_a_stricter_game_asks_once() {
    let mut window = Window::with(&[("a.txt", "######\n#P..G#\n######\n")]);
    window.key(Key::Num3);
    window.click("JPacman");
    window.key(Key::Num3);
    assert!(window.shows("Dialect: jpacman") && !window.shows("Which game"));
    window.paint(&[(2, 1)]);
    assert_eq!(window.app().level().grid[Pos::new(2, 1)], Tile::Wall);
}

#[test]
fn a_stray_glyph_is_listed_and_survives_saving() {
    let stray = RING.replace("#P......#", "#P....?.#");
    let mut window = Window::with(&[("a.txt", &stray)]);
    window.click("1 problem");
    assert!(window.shows("glyph"));
    window.paint(&[(3, 1)]);
    window.ctrl(Key::S);
    assert_eq!(window.read("a.txt"), stray.replace("#P....?", "#P.#..?"));
}

#[test]
fn changing_the_dialect_says_what_it_changes() {
    let mut window = Window::with(&[("a.txt", RING)]);
    window.click("Dialect: text");
    window.click("jpacman · JPacman");
    assert!(window.shows("turned 1 power pellet into pellet"));
    window.click("Change");
    window.ctrl(Key::S);
    assert_eq!(window.read("a.txt"), RING.replace('o', "."));
    assert!(window.restart(Some("a.txt")).shows("Dialect: jpacman"));
}

#[test]
fn a_pasted_array_opens_and_is_copied_as_text() {
    let mut window = Window::empty();
    window.paste("let maze = [\"#####\", \"#P.o#\", \"#####\"];");
    window.harness.event(egui::Event::Copy);
    let copied = egui::OutputCommand::CopyText("#####\n#P.o#\n#####\n".into());
    window.wait_for(|window| window.harness.output().platform_output.commands.contains(&copied));
    assert!(window.is_edited());
}

#[test]
fn an_edited_file_in_another_encoding_asks_first() {
    let mut window = Window::empty();
    let latin = [b"Caf\xe9 level\n\n".as_slice(), RING.as_bytes()].concat();
    std::fs::write(window.path("a.txt"), &latin).expect("a file");
    window.ctrl(Key::O);
    window.type_path("a.txt");
    window.paint(&[(3, 1)]);
    window.ctrl(Key::S);
    assert_eq!(std::fs::read(window.path("a.txt")).expect("the file"), latin);
    window.click("Save as UTF-8");
    assert!(window.read("a.txt").contains("#P.#....#"));
}

#[test]
fn changes_to_the_rest_of_a_program_are_kept_without_a_question() {
    let program = "let lives = 3;\nconst MAZE = [\"#####\", \"#P.o#\", \"#####\"];\n";
    let mut window = Window::with(&[("game.js", program)]);
    window.paint(&[(2, 1)]);
    let changed = program.replace("lives = 3", "lives = 30");
    std::fs::write(window.path("game.js"), &changed).expect("a change");
    window.ctrl(Key::S);
    assert_eq!(window.read("game.js"), changed.replace("P.o", "P#o"));
}

#[test]
fn a_home_made_legend_is_asked_about() {
    let window = Window::with(&[("odd.txt", "XXXXXXX\nX--@--X\nX-XXX-X\nX--&--X\nXXXXXXX\n")]);
    assert!(window.shows("What do these glyphs mean?"));
}

#[test]
fn a_games_speeds_are_exported_beside_it_and_an_ending_chooses_the_layout() {
    let game = "const MAZE = [\n  \"######\",\n  \"#P.oG#\",\n  \"######\",\n];\n";
    let mut window = Window::with(&[("game.js", game)]);
    assert!(window.shows("The speeds and rules are a preset's"));
    window.ctrl(Key::E);
    window.click("only its speeds");
    window.click("Choose a file…");
    window.key(Key::Enter);
    let speeds = window.read("game-speeds.js");
    assert!(speeds.starts_with("const PLAYER = { x: 1, y: 1, stepMs: 133.333 };") && !speeds.contains("MAZE"));
    window.ctrl(Key::E);
    window.click("this level");
    window.click("Choose a file…");
    window.type_path("new/folder/maze.py");
    assert!(window.read("new/folder/maze.py").starts_with("MAZE = ["));
}
