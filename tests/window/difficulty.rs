use egui::Key;
use mazewright::level::Speed;
use mazewright::sim::Outcome;

use crate::driver::{RING, Window};

/// The ghost stands between the player and the pellets, and there is no way round.
const BLOCKED: &str = "########\n#P G..o#\n########\n";

fn measuring(files: &[(&str, &str)]) -> Window {
    let mut window = Window::with(files);
    window.click("Difficulty");
    window.wait_for(|window| window.shows("1000 games"));
    window
}

#[test]
fn the_figure_follows_each_edit_and_is_compared_with_the_baseline() {
    let mut window = measuring(&[("a.txt", BLOCKED)]);
    assert!(window.shows("Clear rate 0%") && window.shows("100% of kills"));
    window.click("Pin as baseline");
    window.click("Remove Red");
    window.wait_for(|window| window.shows("Clear rate 100%"));
    assert!(window.shows("+100 points, -3.00 deaths"));
    window.paint(&[(3, 1)]);
    window.wait_for(|window| !window.shows("Clear rate 100%"));
    assert!(window.shows("reach"));
}

#[test]
fn a_click_on_a_death_replays_it_and_a_drag_paints() {
    let mut window = measuring(&[("a.txt", BLOCKED)]);
    window.click("deaths");
    let death = (1..3).find(|&x| {
        window.harness.hover_at(window.tile(x, 1));
        window.settle();
        window.shows("replay a death here")
    });
    let death = death.expect("a marked tile");
    window.paint(&[(death, 1)]);
    window.play_until_it_ends();
    assert_eq!((window.app().game().outcome(), window.maze().as_str()), (Some(Outcome::Lost), BLOCKED));
    window.paint(&[(death, 1), (3 - death, 1)]);
    assert!(window.is_edited());
}

#[test]
fn tuning_leaves_a_locked_ghost_alone_and_is_one_step() {
    let maze = "###########\n#P........#\n#.###.###.#\n#.........#\n#.###.###.#\n#G...o...G#\n###########\n";
    let mut window =
        Window::with(&[("a.txt", maze), ("a.txt.toml", "lives = 1\n[[ghost]]\nspeed = 1\n[[ghost]]\nspeed = 1\n")]);
    window.click("Difficulty");
    window.wait_for(|window| window.shows("Clear rate 1") || window.shows("Clear rate 9"));
    window.click("Lock Red");
    window.click("Tune…");
    window.wait_for(|window| window.shows("Before"));
    window.settle();
    window.click("Apply");
    let speeds =
        |window: &Window| window.app().level().tuning.ghosts.iter().map(|ghost| ghost.speed).collect::<Vec<_>>();
    assert!(speeds(&window)[0] == Speed(1.0) && speeds(&window)[1] > Speed(1.0), "{:?}", speeds(&window));
    window.ctrl(Key::Z);
    assert_eq!((speeds(&window), window.is_edited()), (vec![Speed(1.0); 2], false));
}

#[test]
fn a_bot_can_be_watched_and_sets_no_best_score() {
    let mut window = Window::with(&[("a.txt", &RING.replace('G', "."))]);
    window.key(Key::V);
    window.play_until_it_ends();
    assert_eq!(window.app().game().outcome(), Some(Outcome::Cleared));
    assert!(window.shows("Best 0"));
}

#[test]
fn a_snake_level_is_judged_by_its_score_and_a_baseline_names_its_level() {
    let mut window = Window::with(&[("a.txt", crate::driver::RING)]);
    window.ctrl(Key::B);
    window.wait_for(|window| window.shows("1000 games"));
    window.click("Pin as baseline");
    window.paste("######\n#P.o.#\n######\n");
    window.wait_for(|window| window.shows("beside a.txt"));
    let mut window = Window::with(&[("a.txt", crate::driver::RING), ("a.txt.toml", "game = \"snake\"")]);
    window.ctrl(Key::B);
    window.wait_for(|window| window.shows("Mean score "));
    assert!(!window.shows("Clear rate") && !window.shows("Tune"));
}
