use egui::Key;
use egui_kittest::kittest::{NodeT, Queryable};
use mazewright::format::{BUNDLED, Bundled};

use crate::driver::{RING, Window};

#[test]
fn every_level_opens_from_the_gallery() {
    let mut window = Window::empty();
    for bundled in BUNDLED {
        window.ctrl(Key::L);
        window.click(bundled.name);
        assert!(*window.app().level() == bundled.level(), "{}", bundled.name);
    }
}

#[test]
fn unsaved_work_is_asked_about_and_saving_a_bundled_level_asks_where() {
    let mut window = Window::with(&[("a.txt", RING)]);
    window.paint(&[(3, 1)]);
    window.menu("File", "Level gallery…");
    window.click("Orchard");
    window.click("Discard changes");
    window.ctrl(Key::S);
    assert!(window.shows("Type a full path"));
    window.key(Key::Enter);
    let (saved, _) = mazewright::store::open(&window.path("orchard.txt"), 0, None).expect("the copy");
    assert!(saved == *window.app().level() && window.read("a.txt") == RING);
}

#[test]
fn the_progression_is_measured_and_opens_as_a_set() {
    let (mut window, stages) = (Window::empty(), Bundled::progression());
    window.ctrl(Key::L);
    let note = |window: &Window| window.harness.get_by_label(stages[0].name).accesskit_node().description();
    window.wait_for(|window| note(window).is_some_and(|note| note.ends_with("% clear")));
    window.key(Key::Enter);
    for stage in stages {
        assert_eq!(window.app().title(), format!("{} - Mazewright", stage.name));
        window.key(Key::PageDown);
    }
}
