//! Seeded random clicks, drags and keys.

use egui::accesskit::Role;
use egui::{Event, Key, Modifiers, PointerButton};
use egui_kittest::kittest::{NodeT, Queryable};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use crate::driver::Window;

const SEEDS: u64 = 2;
const MAZE: &str = "###########\n#P...o....#\n#.###-###.#\n ..#G G#.. \n#.#######.#\n#.........#\n###########\n";
const KEYS: &str =
    "B E L U F I M X Y Z K P R G H T V 1 2 3 4 5 6 7 Up Down Left Right Enter Backspace Delete Escape Comma Period";
/// These would leave the level or the test's folder, or take long.
const AVOIDED: [&str; 7] = ["File", "Help", "Generate a new", "Tune", "Duplicate", "Larger", "Dialect"];

fn act(window: &mut Window, [kind, a, b, c, d]: [usize; 5]) {
    let tile = |x: usize, y: usize| ((x % 13) as i32 - 1, (y % 9) as i32 - 1);
    match kind % 12 {
        0..3 => window.paint(&[tile(a, b), tile(c, d)]),
        3 => window.flick(PointerButton::Secondary, &[tile(a, b), tile(c, d)]),
        4..8 => {
            let keys: Vec<Key> = KEYS.split(' ').map(|name| Key::from_name(name).expect(name)).collect();
            window
                .harness
                .key_press_modifiers(if b % 5 == 0 { Modifiers::SHIFT } else { Modifiers::NONE }, keys[a % keys.len()]);
        }
        8 => window.ctrl([Key::Z, Key::Y, Key::A, Key::G, Key::T][a % 5]),
        9 => window.harness.event([Event::Copy, Event::Cut][a % 2].clone()),
        _ => {
            let is_allowed = |name: String| !AVOIDED.iter().any(|avoided| name.starts_with(avoided));
            let controls =
                [Role::Button, Role::Slider, Role::ComboBox].map(|role| window.harness.query_all_by_role(role));
            let controls: Vec<_> = controls
                .into_iter()
                .flatten()
                .filter(|node| node.accesskit_node().label().is_some_and(is_allowed))
                .collect();
            controls[a % controls.len()].click();
        }
    }
    window.settle();
}

#[test]
fn nothing_panics_and_undoing_everything_restores_the_level() {
    for seed in 0..SEEDS {
        let mut runner = TestRunner::new(Config { rng_seed: RngSeed::Fixed(seed), ..Config::default() });
        let actions =
            prop::collection::vec(prop::array::uniform5(0..1000_usize), 120).new_tree(&mut runner).expect("actions");
        let mut window = Window::with(&[("a.txt", MAZE)]);
        actions.current().into_iter().for_each(|action| act(&mut window, action));
        (0..3).for_each(|_| window.key(Key::Escape));
        (0..120).for_each(|_| window.harness.key_press_modifiers(Modifiers::COMMAND, Key::Z));
        window.settle();
        assert_eq!((window.maze().as_str(), window.is_edited()), (MAZE, false), "seed {seed}");
    }
}
