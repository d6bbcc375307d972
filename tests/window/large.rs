//! On a large maze, slow work goes by way of the background, and must come to the same.

use egui::{Event, Key, Modifiers, PointerButton};
use mazewright::level::{Pos, Tile};

use crate::driver::Window;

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
