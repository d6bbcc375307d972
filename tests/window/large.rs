//! On a large maze, slow work goes by way of the background, and must come to the same.

use egui::{
    Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, OutputCommand, PointerButton, TouchPhase, Vec2, vec2,
};
use egui_kittest::kittest::Queryable;
use mazewright::level::{Pos, Tile};
use mazewright::sim::Outcome;

use crate::driver::{Window, enlarged};

const SIDE: usize = 260;

/// A walled field of floor with the player in a corner and one pellet.
fn field() -> Window {
    let (edge, row) = ("#".repeat(SIDE) + "\n", format!("#{}#\n", " ".repeat(SIDE - 2)));
    let maze = [edge.clone(), row.replacen("   ", "P .", 1), row.repeat(SIDE - 3), edge].concat();
    Window::with(&[("field.txt", &maze)])
}

#[test]
fn the_game_takes_a_stroke_and_its_undoing() {
    let mut window = field();
    let in_game = |window: &Window| window.app().game().board().level().grid.clone();
    window.key(Key::ArrowDown);
    window.paint(&[(100, 100), (140, 100)]);
    assert_eq!(in_game(&window)[Pos::new(120, 100)], Tile::Wall);
    assert!(in_game(&window) == window.app().level().grid);
    window.ctrl(Key::Z);
    assert_eq!(in_game(&window)[Pos::new(120, 100)], Tile::Floor);
}

/// Sends events in one frame, so that they all arrive while the first one's work is still going on.
fn at_once(window: &mut Window, events: impl IntoIterator<Item = Event>) {
    window.harness.input_mut().events.extend(events);
    window.settle();
}

fn key(modifiers: Modifiers, key: Key) -> Event {
    Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers }
}

fn wheel(delta: Vec2) -> Event {
    let (unit, phase, source) = (MouseWheelUnit::Point, TouchPhase::Move, MouseWheelSource::Unknown);
    Event::MouseWheel { unit, delta, phase, modifiers: Modifiers::NONE, source }
}

fn generate() -> Event {
    key(Modifiers::COMMAND | Modifiers::SHIFT, Key::G)
}

fn pellets(window: &Window) -> usize {
    window.app().level().grid.count(Tile::Pellet)
}

#[test]
fn a_stroke_made_while_a_command_is_at_work_comes_after_it() {
    let mut window = field();
    let (pos, button) = (window.tile(0, 100), PointerButton::Secondary);
    let click = |pressed| Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE };
    at_once(&mut window, [generate(), Event::PointerMoved(pos), click(true), click(false)]);
    let clicked = |window: &Window| window.app().level().grid[Pos::new(0, 100)];
    assert!(pellets(&window) > 10_000 && clicked(&window) == Tile::Floor);
    window.ctrl(Key::Z);
    assert!(pellets(&window) > 10_000 && clicked(&window) == Tile::Wall);
}

#[test]
fn undo_save_and_quit_wait_for_a_command_that_is_at_work() {
    let mut window = field();
    let before = window.maze();
    at_once(&mut window, [generate(), key(Modifiers::COMMAND, Key::Z)]);
    assert!(window.maze() == before);
    at_once(&mut window, [generate(), key(Modifiers::COMMAND, Key::S)]);
    assert!(window.maze() != before && window.read("field.txt") == window.maze());
    at_once(&mut window, [generate(), key(Modifiers::COMMAND, Key::Q)]);
    assert!(window.shows("Save the changes to field.txt?"));
}

#[test]
fn a_paste_lands_in_the_level_that_it_was_made_in() {
    let mut window = field();
    window.menu("Level", "Duplicate the level");
    window.key(Key::M);
    let block = (".".repeat(SIDE - 2) + "#\n").repeat(SIDE - 2);
    at_once(&mut window, [Event::Paste(block), key(Modifiers::NONE, Key::PageUp)]);
    assert_eq!(pellets(&window), 1);
    window.key(Key::PageDown);
    assert!(pellets(&window) > 10_000);
}

#[test]
fn edits_of_a_selection_follow_one_another_and_are_each_one_step() {
    let mut window = field();
    let (before, press) = (window.maze(), |name| key(Modifiers::NONE, name));
    at_once(
        &mut window,
        [key(Modifiers::COMMAND, Key::A), press(Key::X), press(Key::Y), Event::Cut, key(Modifiers::COMMAND, Key::Z)],
    );
    window.ctrl(Key::Y);
    assert_eq!(pellets(&window), 0);
    window.ctrl(Key::Z);
    let far = SIDE as i32 - 2;
    assert_eq!(window.app().level().tuning.player.start, Some(Pos::new(far, far)));
    (0..2).for_each(|_| window.ctrl(Key::Z));
    assert!(window.maze() == before && !window.is_edited());
}

fn walls(window: &Window) -> usize {
    window.app().level().grid.count(Tile::Wall) - 4 * (SIDE - 1)
}

fn drag(window: &Window, tiles: &[(i32, i32)]) -> Vec<Event> {
    let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
    let click =
        |&(x, y): &(i32, i32), pressed| Event::PointerButton { pos: window.tile(x, y), button, pressed, modifiers };
    let moves = tiles.iter().map(|&(x, y)| Event::PointerMoved(window.tile(x, y)));
    [click(&tiles[0], true)].into_iter().chain(moves).chain(tiles.last().map(|last| click(last, false))).collect()
}

#[test]
fn shapes_drawn_in_a_hurry_end_where_the_button_came_up_and_are_each_one_step() {
    let mut window = field();
    window.click("Filled rectangle");
    let drags = [drag(&window, &[(10, 10), (200, 200), (19, 14)]), drag(&window, &[(50, 50), (90, 9), (52, 51)])];
    at_once(&mut window, drags.concat());
    assert_eq!(walls(&window), 10 * 5 + 3 * 2);
    window.ctrl(Key::Z);
    assert_eq!(walls(&window), 10 * 5);
}

#[test]
fn a_shape_shows_while_it_is_dragged_and_escape_takes_it_back() {
    let mut window = field();
    window.key(Key::L);
    let mut events = drag(&window, &[(10, 10), (90, 90), (29, 10)]);
    let release = events.pop();
    at_once(&mut window, events);
    assert_eq!(walls(&window), 20);
    at_once(&mut window, [key(Modifiers::NONE, Key::Escape)].into_iter().chain(release));
    assert!(walls(&window) == 0 && !window.is_edited());
}

#[test]
fn a_selection_is_marked_and_carried() {
    let mut window = field();
    window.paint(&[(100, 100), (104, 100)]);
    window.key(Key::M);
    let drags = [drag(&window, &[(95, 95), (110, 110)]), drag(&window, &[(100, 100), (30, 30), (150, 160)])];
    at_once(&mut window, drags.concat());
    assert_eq!((walls(&window), window.app().level().grid[Pos::new(154, 160)]), (5, Tile::Wall));
}

/// A game that is lost with 30 points, unless the ghost is walled off.
fn lost_head_on() -> Window {
    let tuning = "contact = \"grid\"\nlives = 1\n[player]\nspeed = 2\n[[ghost]]\nspeed = 2\n";
    let mut window = Window::with(&[("a.txt", &enlarged("##########\n#P......G#\n", SIDE)), ("a.txt.toml", tuning)]);
    window.key(Key::ArrowRight);
    window.play_until_it_ends();
    window
}

#[test]
fn a_game_keeps_its_best_score_and_saves_its_replay() {
    let mut window = lost_head_on();
    window.menu("File", "Save replay…");
    window.type_path("game.replay");
    let mut viewer = window.another(Some("game.replay"));
    viewer.slide("Timeline", 1.0);
    let end = |window: &Window| (window.app().game().now(), window.app().game().score(), window.app().game().outcome());
    assert_eq!(end(&viewer), end(&window));
    assert_eq!((end(&window).1, end(&window).2), (30, Some(Outcome::Lost)));
    assert!(window.restart(Some("a.txt")).shows("Best 30"));
}

#[test]
fn scrubbing_back_and_painting_changes_the_future() {
    let mut window = lost_head_on();
    window.slide("Timeline", 0.2);
    assert_eq!((window.app().game().outcome(), window.app().game().score()), (None, 0));
    window.paint(&[(5, 1)]);
    window.slide("Timeline", 1.0);
    assert_eq!((window.app().game().deaths(), window.app().game().score()), (0, 30));
}

#[test]
fn the_next_level_of_a_set_gets_a_game_of_its_own() {
    let mut window = lost_head_on();
    window.menu("Level", "Duplicate the level");
    assert!(window.app().game().outcome().is_none() && window.app().game().board().level() == window.app().level());
}

#[test]
fn a_held_key_stops_neither_the_game_nor_its_edits() {
    let mut window = field();
    window.key(Key::ArrowDown);
    let mut stroke = drag(&window, &[(100, 100), (104, 100)]);
    let is_done = |window: &Window| {
        let game = window.app().game();
        game.player().to.y > 10 && game.board().level().grid[Pos::new(102, 100)] == Tile::Wall
    };
    let in_time = (0..2000).any(|_| {
        window.harness.input_mut().events.extend(stroke.drain(..).chain([key(Modifiers::NONE, Key::ArrowDown)]));
        window.play(0.1);
        is_done(&window)
    });
    assert!(in_time);
}

#[test]
fn the_best_score_of_a_level_that_was_just_left_is_stored_on_quitting() {
    let mut window =
        Window::with(&[("a.txt", &enlarged("#####\n#P..#.\n", SIDE)), ("b.txt", "#P.#")]).restart(Some(""));
    window.key(Key::ArrowRight);
    window.play(0.5);
    window.wait_for(|window| window.app().game().score() > 0);
    window.harness.input_mut().events.push(key(Modifiers::NONE, Key::PageDown));
    window.play(0.1);
    assert!(!window.restart(Some("a.txt")).shows("Best 0"));
}

#[test]
fn the_wheel_pans_while_a_shape_is_dragged() {
    let mut window = field();
    window.key(Key::U);
    let mut events = drag(&window, &[(10, 10), (90, 90)]);
    events.pop();
    at_once(&mut window, events);
    let before = window.tile(0, 0);
    for step in 0..4 {
        let moved = Event::PointerMoved(window.tile(91 + step, 90));
        at_once(&mut window, [moved, wheel(vec2(0.0, -5.0))]);
    }
    assert!(window.tile(0, 0).y < before.y - 15.0);
}

#[test]
fn the_text_of_a_wide_maze_scrolls_to_its_last_column() {
    let wall = "#".repeat(900);
    let mut window = Window::with(&[("a.txt", &format!("{wall}\n#Po{}oo.oo#\n{wall}\n", ".".repeat(891)))]);
    window.click("Text");
    assert!(window.shows("#Po...") && !window.shows("oo.oo#"));
    let row = window.harness.get_by_label_contains("#Po...").rect();
    window.harness.hover_at(row.left_center() + vec2(40.0, 0.0));
    window.harness.event(wheel(vec2(-20_000.0, 0.0)));
    window.play(1.0);
    assert!(window.shows("...oo.oo#") && !window.shows("#Po..."));
}

#[test]
fn a_drag_that_ends_where_it_began_leaves_the_level_unedited() {
    let mut window = field();
    window.key(Key::L);
    let mut events = drag(&window, &[(0, 10), (90, 90), (0, 20)]);
    let rest = events.split_off(3);
    at_once(&mut window, events);
    assert!(window.is_edited());
    at_once(&mut window, rest);
    assert!(!window.is_edited());
}

#[test]
fn a_maze_under_a_long_comment_can_be_copied_from_the_text_tab() {
    let code = format!("// {}\nconst maze = [\n  '#####',\n  '#P.o#',\n  '#####',\n];\n", "─".repeat(400));
    let mut window = Window::with(&[("game.js", &code)]);
    window.click("Text");
    let row = window.harness.get_by_label_contains("'#P.o#'").rect().shrink(1.0);
    window.harness.hover_at(row.left_center());
    window.harness.drag_at(row.left_center());
    window.harness.hover_at(row.center());
    window.harness.hover_at(row.right_center());
    window.harness.drop_at(row.right_center());
    window.settle();
    window.harness.input_mut().events.push(Event::Copy);
    window.harness.step();
    assert_eq!(window.harness.output().platform_output.commands, [OutputCommand::CopyText("  '#P.o#',".into())]);

    window.paint(&[(0, 0)]);
    window.harness.input_mut().events.push(Event::Copy);
    window.wait_for(|window| window.shows("Copied the maze"));
}
