use egui::accesskit::Role;
use egui::{Event, Key, Modifiers, OutputCommand};
use egui_kittest::kittest::{NodeT, Queryable};
use mazewright::check::{Figures, check};
use mazewright::level::{Holds, Size};

use crate::driver::{RING, Window};

fn ring() -> Window {
    Window::with(&[("ring.txt", RING)])
}

fn search(window: &mut Window, words: &str) {
    window.harness.key_press_modifiers(Modifiers::COMMAND | Modifiers::SHIFT, Key::P);
    window.settle();
    window.harness.event(Event::Text(words.into()));
    window.key(Key::Enter);
}

#[test]
fn a_sound_maze_is_built_from_nothing() {
    let mut window = Window::empty();
    window.ctrl(Key::N);
    window.click("a blank");
    window.click("Create");
    window.click("Mirror left-right");
    window.click("Mirror top-bottom");
    window.click("Rectangle");
    window.key(Key::Num4);
    window.paint(&[(1, 1), (9, 12)]);
    window.paint(&[(1, 1), (26, 29)]);
    window.key(Key::Num6);
    window.paint(&[(13, 29)]);
    for stamp in ["Add a house", "Add a tunnel", "Four ghosts", "Add pellets"] {
        window.click(stamp);
    }
    let (level, figures) = (window.app().level(), Figures::of(window.app().level()));
    assert_eq!(check(level, Holds::ALL).problems, [], "{}", window.maze());
    assert_eq!((figures.symmetric, figures.tunnels, level.tuning.ghosts.len()), (true, 1, 4));
}

#[test]
fn new_generates_and_only_the_selection_is_redone() {
    let mut window = Window::empty();
    window.ctrl(Key::N);
    window.click("Create");
    let before = window.app().level().clone();
    assert_eq!((before.grid.size(), check(&before, Holds::ALL).problems), (Size::new(28, 31), Vec::new()));
    window.key(Key::M);
    window.paint(&[(0, 0), (27, 10)]);
    window.click("Generate anew");
    let changed: Vec<_> = window.app().level().grid.places_unlike(&before.grid).collect();
    assert!(!changed.is_empty() && changed.iter().all(|pos| pos.y <= 10));
}

#[test]
fn a_selection_goes_through_the_clipboard_as_maze_text() {
    let mut window = ring();
    window.key(Key::M);
    window.paint(&[(1, 2), (2, 3)]);
    window.harness.event(Event::Cut);
    window.harness.step();
    assert_eq!(window.harness.output().platform_output.commands, [OutputCommand::CopyText(".#\no.\n".into())]);
    window.harness.hover_at(window.tile(4, 1));
    window.settle();
    window.paste("o-\r\n #\r\n");
    window.key(Key::X);
    assert_eq!(window.maze(), "#########\n#P..-o..#\n#  ## #.#\n#  ....G#\n#########\n");
}

#[test]
fn a_fix_is_only_shown_until_it_is_clicked_and_is_one_step() {
    let sealed = "########\n#P.G#.o#\n########\n";
    let mut window = Window::with(&[("a.txt", sealed)]);
    window.click("1 problem");
    window.harness.get_by_label("Remove these pellets").hover();
    window.settle();
    assert!(!window.is_edited());
    window.click("Remove these pellets");
    assert_eq!(window.maze(), "########\n#P.G#  #\n########\n");
    assert!(!window.shows("Remove these pellets"));
    window.ctrl(Key::Z);
    assert_eq!(window.maze(), sealed);
    window.click("Figures");
    assert!(window.shows("Junctions") && window.shows("34 to 44"));
}

#[test]
fn the_keyboard_alone_paints_draws_shapes_and_moves_starts() {
    let mut window = ring();
    let keys = |window: &mut Window, keys: &[Key]| keys.iter().for_each(|&key| window.key(key));
    keys(&mut window, &[Key::K, Key::Enter, Key::ArrowDown, Key::Enter, Key::ArrowUp, Key::ArrowRight, Key::Enter]);
    keys(
        &mut window,
        &[
            Key::ArrowRight,
            Key::ArrowRight,
            Key::Num3,
            Key::L,
            Key::Enter,
            Key::ArrowRight,
            Key::ArrowRight,
            Key::Enter,
        ],
    );
    keys(&mut window, &[Key::ArrowDown, Key::Backspace]);
    assert_eq!(window.maze(), "#########\n# #.ooo.#\n#P#### .#\n#o.....G#\n#########\n");
    assert_eq!(window.app().game().now().0, 0);
}

#[test]
fn any_command_is_found_by_its_words() {
    let mut window = ring();
    search(&mut window, "half left");
    assert_eq!(window.maze(), "#########\n#P..... #\n#.#####.#\n#o.....G#\n#########\n");
    search(&mut window, "light");
    assert_eq!(window.harness.ctx.theme(), egui::Theme::Light);
    search(&mut window, "larger");
    assert_eq!(window.harness.ctx.zoom_factor(), 1.25);
}

#[test]
fn every_control_has_a_name_in_every_dialog_and_in_a_small_window() {
    let mut window = Window::empty();
    let check = |window: &Window| {
        for role in [Role::Button, Role::Slider, Role::SpinButton, Role::ComboBox, Role::CheckBox, Role::TextInput] {
            for node in window.harness.query_all_by_role(role) {
                assert!(
                    node.accesskit_node().label().is_some_and(|name| !name.is_empty()),
                    "{role:?} at {:?}",
                    node.rect()
                );
            }
        }
    };
    for size in [[1280.0, 720.0], [640.0, 360.0]] {
        window.harness.set_size(size.into());
        window.settle();
        let maze = window.harness.get_by_label("Maze").rect();
        assert!(maze.width() > 300.0 && maze.height() > 250.0, "{maze:?}");
        for dialog in ["new", "resize", "export", "keys and", "open"] {
            search(&mut window, dialog);
            check(&window);
            window.key(Key::Escape);
        }
    }
}

#[test]
fn a_ghost_that_the_keyboard_holds_can_be_removed() {
    let mut window = ring();
    window.paint(&[(7, 3)]);
    window.key(Key::K);
    window.key(Key::Enter);
    window.click("Remove Red");
    window.key(Key::ArrowUp);
    assert_eq!(window.maze(), RING.replace('G', " "));
}
