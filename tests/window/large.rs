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

#[test]
fn a_stroke_made_while_a_command_is_at_work_is_kept() {
    let mut window = field();
    // Keys are taken before the pointer, so in this one frame the command begins and the click overtakes it.
    let (pos, modifiers) = (window.tile(100, 100), Modifiers::COMMAND | Modifiers::SHIFT);
    let click =
        |pressed| Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE };
    let generate = Event::Key { key: Key::G, physical_key: None, pressed: true, repeat: false, modifiers };
    window.harness.input_mut().events.extend([generate, Event::PointerMoved(pos), click(true), click(false)]);
    window.settle();
    assert!(window.app().level().grid.count(Tile::Pellet) > 10_000);
    window.ctrl(Key::Z);
    let grid = &window.app().level().grid;
    assert_eq!((grid[Pos::new(100, 100)], grid.count(Tile::Pellet)), (Tile::Wall, 1));
}
