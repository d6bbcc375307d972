use egui::{Event, Key, PointerButton, vec2};
use egui_kittest::kittest::Queryable;
use mazewright::level::{Pos, Size, Speed};

use crate::driver::{RING, Window};

fn ring() -> Window {
    Window::with(&[("ring.txt", RING)])
}

#[test]
fn it_opens_paused_on_a_bundled_level_and_then_rests() {
    let mut window = Window::empty();
    assert!(window.app().game().pellets_left() > 50 && !window.is_edited());
    // This panics if the window keeps asking to be redrawn.
    window.play(2.0);
    window.harness.run();
    assert_eq!(window.app().game().now().0, 0);
}

#[test]
fn a_drag_within_one_frame_leaves_no_gaps_and_right_click_erases() {
    let mut window = ring();
    window.paint(&[(2, 1), (7, 1)]);
    window.flick(PointerButton::Secondary, &[(2, 2), (4, 2)]);
    assert_eq!(window.maze(), "#########\n#P#######\n#.   ##.#\n#o.....G#\n#########\n");
}

#[test]
fn one_history_covers_tiles_starts_sliders_and_size() {
    let mut window = ring();
    let mut states = vec![window.app().level().clone()];
    let steps: [fn(&mut Window); 5] = [
        |window| window.paint(&[(3, 1), (4, 1)]),
        |window| window.slide("Red speed", 0.1),
        |window| window.paint(&[(7, 3), (7, 2), (7, 1)]),
        |window| window.click("+ Add a ghost"),
        |window| {
            window.ctrl(Key::R);
            window.type_into("Width", "12");
            window.settle();
            if window.shows("Resize the maze") {
                window.click("Resize");
            }
        },
    ];
    for step in steps {
        step(&mut window);
        assert_ne!(Some(window.app().level()), states.last());
        states.push(window.app().level().clone());
    }
    let (red, slowed) = (&states[5].tuning.ghosts[0], states[2].tuning.ghosts[0].speed);
    assert_eq!((red.start, red.speed, states[5].grid.size()), (Pos::new(7, 1), slowed, Size::new(12, 5)));
    for state in states.iter().rev().skip(1) {
        window.ctrl(Key::Z);
        assert_eq!(window.app().level(), state);
    }
    assert!(!window.is_edited());
    for state in &states[1..] {
        window.ctrl(Key::Y);
        assert_eq!(window.app().level(), state);
    }
}

#[test]
fn a_wall_moves_a_start_aside_and_right_click_removes_it() {
    let mut window = ring();
    window.paint(&[(5, 3), (7, 3)]);
    assert_eq!(window.maze(), "#########\n#P......#\n#.#####G#\n#o...####\n#########\n");
    window.flick(PointerButton::Secondary, &[(7, 2)]);
    assert!(window.app().level().tuning.ghosts.is_empty());
}

#[test]
fn digits_choose_what_to_place() {
    let mut window = ring();
    for (key, x) in [(Key::Num3, 2), (Key::Num5, 3), (Key::Num7, 4), (Key::Num6, 5)] {
        window.key(key);
        window.paint(&[(x, 1)]);
    }
    assert_eq!(window.maze(), "#########\n# o-GP..#\n#.#####.#\n#o.....G#\n#########\n");
}

#[test]
fn a_speed_can_be_typed_in_either_unit_without_steering() {
    let mut window = ring();
    window.type_into("Red milliseconds per tile", "250");
    assert_eq!(window.app().level().tuning.ghosts[0].speed, Speed(4.0));
    window.type_into("Red tiles per second", "0");
    window.type_into("Name of ghost 1", "Wasd");
    let ghost = &window.app().level().tuning.ghosts[0];
    assert_eq!((ghost.speed, ghost.name.as_str(), window.app().game().now().0), (Speed(0.0), "Wasd", 0));
    window.click("Remove Wasd");
    assert!(window.app().level().tuning.ghosts.is_empty());
}

#[test]
fn zoom_holds_the_tile_under_the_pointer_and_fit_goes_back() {
    let mut window = ring();
    let (pointer, other) = (window.tile(3, 2), window.tile(4, 2));
    window.harness.hover_at(pointer);
    window.harness.event(Event::Zoom(2.0));
    window.settle();
    assert!(window.tile(3, 2).distance(pointer) < 0.1);
    assert!(window.tile(4, 2).distance(other + (other - pointer)) < 0.1);
    window.flick(PointerButton::Middle, &[(3, 2), (4, 2)]);
    assert!(window.tile(3, 2).distance(pointer + vec2(2.0 * (other.x - pointer.x), 0.0)) < 0.1);
    window.ctrl(Key::Num0);
    assert_eq!((window.tile(3, 2), window.is_edited()), (pointer, false));
}

#[test]
fn every_rule_can_be_unfolded_and_edited() {
    let mut window = ring();
    for heading in ["Score and bonus", "Waves, house and tunnels", "Power pellets"] {
        window.harness.get_by_label(heading).click_accesskit();
        window.play(0.5);
    }
    assert!(!window.is_edited());
    let field =
        window.harness.get_all_by_label("Waves, s").find(|node| node.value().as_deref() == Some("")).expect("a field");
    field.focus();
    window.settle();
    window.harness.event(Event::Text("7, 20.5".into()));
    window.key(Key::Enter);
    assert_eq!(window.app().game().board().rules().waves, [7.0, 20.5]);
}
