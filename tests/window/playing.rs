use egui::Key;
use egui::accesskit::Role;
use egui_kittest::kittest::Queryable;
use mazewright::level::{Pos, Tile};
use mazewright::sim::Outcome;

use crate::driver::{RING, Window};

const CORRIDOR: &str = "##########\n#P......G#\n##########\n";
const HEAD_ON: &str = "contact = \"grid\"\nlives = 1\n[player]\nspeed = 2\n[[ghost]]\nspeed = 2\n";

fn head_on() -> Window {
    Window::with(&[("a.txt", CORRIDOR), ("a.txt.toml", HEAD_ON)])
}

fn play_to_the_end(window: &mut Window) {
    window.key(Key::ArrowRight);
    window.play_until_it_ends();
    window.play(1.0);
}

#[test]
fn steering_starts_the_game_and_never_changes_the_document() {
    let mut window = Window::with(&[("ring.txt", RING)]);
    window.key(Key::D);
    window.play(0.3);
    window.key(Key::P);
    let (score, now) = (window.app().game().score(), window.app().game().now());
    window.play(0.5);
    assert!(score >= 20 && window.shows(&format!("Score {score}")));
    assert_eq!((window.app().game().now(), window.maze().as_str(), window.is_edited()), (now, RING, false));
    window.key(Key::R);
    assert_eq!((window.app().game().score(), window.app().game().pellets_left()), (0, 14));
}

#[test]
fn a_slider_and_a_stroke_take_effect_in_the_running_game() {
    let mut window = head_on();
    window.key(Key::ArrowRight);
    window.play(0.2);
    window.slide("Red speed", 0.0);
    assert_eq!(window.app().game().ghosts()[0].mover.period_us, 1_000_000);
    window.paint(&[(5, 1)]);
    window.play(3.0);
    let game = window.app().game();
    assert_eq!((game.player().to, game.score(), game.deaths()), (Pos::new(4, 1), 30, 0));
    window.paint(&[(4, 1)]);
    assert_eq!(window.app().game().player().to, Pos::new(3, 1));
}

#[test]
fn the_pane_explains_a_crossed_catch_and_is_ready_again() {
    let mut window = head_on();
    play_to_the_end(&mut window);
    assert_eq!(window.app().game().outcome(), Some(Outcome::Lost));
    assert!(window.shows("Caught by Red: crossed paths") && window.shows("same-tile test would have missed"));
    window.key(Key::ArrowRight);
    assert_eq!((window.app().game().outcome(), window.app().game().lives()), (None, 1));
}

#[test]
fn the_best_score_survives_a_restart_unless_it_was_invincible() {
    let mut window = head_on();
    play_to_the_end(&mut window);
    window.key(Key::G);
    play_to_the_end(&mut window);
    assert_eq!((window.app().game().outcome(), window.app().game().score()), (Some(Outcome::Cleared), 60));
    assert!(window.restart(Some("a.txt")).shows("Best 30"));
}

#[test]
fn scrubbing_back_and_painting_changes_the_future() {
    let mut window = head_on();
    play_to_the_end(&mut window);
    window.slide("Timeline", 0.2);
    assert_eq!((window.app().game().outcome(), window.app().game().score()), (None, 0));
    window.paint(&[(5, 1)]);
    window.key(Key::P);
    window.play(4.0);
    assert_eq!((window.app().game().deaths(), window.app().game().score()), (0, 30));
}

#[test]
fn a_saved_replay_plays_the_same_game_with_its_edit() {
    let mut window = head_on();
    window.key(Key::ArrowRight);
    window.key(Key::Num3);
    window.click("Another game: use the power pellet");
    window.paint(&[(3, 1)]);
    window.key(Key::P);
    window.play_until_it_ends();
    window.menu("File", "Save replay…");
    window.type_path("game.replay");

    window.menu("File", "Export game as GIF…");
    window.type_path("game.gif");
    assert!(std::fs::read(window.path("game.gif")).expect("a GIF").starts_with(b"GIF89a"));

    let mut viewer = window.another(Some("game.replay"));
    assert_eq!(viewer.app().level().grid[Pos::new(3, 1)], Tile::Pellet);
    viewer.key(Key::P);
    viewer.play_until_it_ends();
    let end = |window: &Window| (window.app().game().now(), window.app().game().score(), window.app().game().outcome());
    assert_eq!(end(&viewer), end(&window));
    assert_eq!(end(&viewer).2, Some(Outcome::Cleared), "without the painted power pellet, this game is lost");
}

#[test]
fn a_snake_plays_in_the_same_pane() {
    let mut window = Window::with(&[("a.txt", "########\n#   P. #\n########\n"), ("a.txt.toml", "preset = \"snake\"")]);
    play_to_the_end(&mut window);
    assert!(window.shows("The snake hit a wall") && window.shows("Length 4") && window.shows("Best 1"));
}

#[test]
fn points_from_a_chase_are_not_the_best_score_of_snake() {
    let mut window = Window::with(&[("a.txt", crate::driver::RING)]);
    window.key(Key::ArrowRight);
    window.play(0.3);
    window.key(Key::P);
    assert!(window.app().game().score() > 0);
    std::fs::write(window.path("a.txt.toml"), "game = \"snake\"").expect("a file");
    window.wait_for(|window| window.app().game().snake().is_some());
    assert!(window.restart(Some("a.txt")).shows("Best 0"));
}

#[test]
fn an_untitled_levels_best_score_goes_with_it_only_for_the_same_kind_of_game() {
    for (game, best) in [("chase", "Best 30"), ("snake", "Best 0")] {
        let mut window = Window::empty();
        window.paste("######\n#P...#\n######\n");
        play_to_the_end(&mut window);
        window.key(Key::R);
        window.harness.get_by_role_and_label(Role::ComboBox, "Game").click();
        window.settle();
        window.click(game);
        window.ctrl(Key::S);
        window.type_path("a.txt");
        assert!(window.restart(Some("a.txt")).shows(best), "{game}");
    }
}

#[test]
fn every_one_of_many_ghosts_has_a_slider_to_scroll_to() {
    let maze = format!("{0}\n#P.{1}#\n{0}\n", "#".repeat(44), "G".repeat(40));
    let mut window = Window::with(&[("a.txt", &maze)]);
    for number in 1..=40 {
        window.harness.get_by_label(&format!("Name of ghost {number}")).scroll_to_me();
        window.play(0.5);
    }
    let name = window.app().level().tuning.ghosts[39].name.clone();
    window.type_into(&format!("{name} tiles per second"), "3");
    assert_eq!(window.app().level().tuning.ghosts[39].speed.0, 3.0);
}
