//! Seeded random clicks, drags, keys and commands.

use egui::accesskit::Role;
use egui::{Event, Key, Modifiers, PointerButton};
use egui_kittest::kittest::{NodeT, Queryable};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use crate::driver::{Window, enlarged};

const ACTIONS: usize = 120;
const MAZE: &str = "###########\n#P...o....#\n#.###-###.#\n ..#G G#.. \n#.#######.#\n#.........#\n###########\n";
const KEYS: &str =
    "B E L U F I M X Y Z K P R G H T V 1 2 3 4 5 6 7 Up Down Left Right Enter Backspace Delete Escape Comma Period";
const MENUS: [&str; 7] = ["File", "Edit", "Tools", "Level", "View", "Play", "Help"];
/// These end the test, take long, or shrink the window's room.
const ALWAYS_AVOIDED: [&str; 5] = ["Quit", "Tune", "Larger", "Export game", "Play the 6"];
/// These leave the level, or change what Undo cannot.
const LEAVING: [&str; 7] = ["File", "Search", "New maze", "Gallery", "Duplicate", "Dialect", "Save"];

/// The names of the controls that can be clicked.
fn controls(window: &Window, avoided: &[&str]) -> Vec<String> {
    let roles = [Role::Button, Role::Slider, Role::ComboBox, Role::RadioButton, Role::CheckBox];
    let nodes = roles.into_iter().flat_map(|role| window.harness.query_all_by_role(role));
    let is_allowed = |name: &String| !avoided.iter().chain(&ALWAYS_AVOIDED).any(|avoided| name.starts_with(avoided));
    nodes.filter_map(|node| node.accesskit_node().label()).filter(is_allowed).collect()
}

fn click_one(window: &mut Window, names: &[String], choice: usize) {
    if !names.is_empty() {
        window.click(&names[choice % names.len()]);
    }
}

fn act(window: &mut Window, avoided: &[&str], [kind, a, b, c, d]: [usize; 5]) {
    let tile = |x: usize, y: usize| ((x % 13) as i32 - 1, (y % 9) as i32 - 1);
    match kind % 16 {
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
        10 => window.harness.event(Event::Paste(["#.#\n.G.\n#.#", "no maze"][a % 2].into())),
        11..14 => {
            let (closed, menu) = (controls(window, avoided), MENUS[b % MENUS.len()]);
            if !avoided.contains(&menu) {
                window.click(menu);
                let items: Vec<_> =
                    controls(window, avoided).into_iter().filter(|name| !closed.contains(name)).collect();
                click_one(window, &items, a);
            }
        }
        _ => click_one(window, &controls(window, avoided), a),
    }
    window.settle();
}

fn actions(seed: u64) -> Vec<[usize; 5]> {
    let mut runner = TestRunner::new(Config { rng_seed: RngSeed::Fixed(seed), ..Config::default() });
    let actions = prop::collection::vec(prop::array::uniform5(0..1000_usize), ACTIONS);
    actions.new_tree(&mut runner).expect("actions").current()
}

/// `MONKEY_SEEDS=100` makes a longer run.
fn seeds() -> std::ops::Range<u64> {
    0..std::env::var("MONKEY_SEEDS").map_or(2, |count| count.parse().expect("a number"))
}

#[test]
fn nothing_panics_and_undoing_everything_restores_the_level() {
    for seed in seeds() {
        // On a large maze, most of the work goes by way of other threads.
        let maze = if seed % 2 == 0 { MAZE.into() } else { enlarged(MAZE, 260) };
        let mut window = Window::with(&[("a.txt", &maze)]);
        let before = window.app().level().clone();
        // Without the Select tool in hand, a pasted maze would open in place of this one.
        let stays = |action: &[usize; 5]| action[0] % 16 != 10;
        actions(seed).into_iter().filter(stays).for_each(|action| act(&mut window, &LEAVING, action));
        (0..3).for_each(|_| window.key(Key::Escape));
        (0..ACTIONS).for_each(|_| window.harness.key_press_modifiers(Modifiers::COMMAND, Key::Z));
        window.settle();
        assert_eq!((window.app().level(), window.is_edited()), (&before, false), "seed {seed}");
    }
}

#[test]
fn nothing_panics_among_files_and_dialogs_and_the_file_still_opens() {
    for seed in seeds() {
        let mut window = Window::with(&[("a.txt", MAZE)]);
        actions(seed).into_iter().for_each(|action| act(&mut window, &[], action));
        assert!(mazewright::store::open(&window.path("a.txt"), 0, None).is_ok(), "seed {seed}");
    }
}
