//! A user's hands, on a headless window in a folder of its own.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use egui::{Event, Key, Modifiers, PointerButton, Pos2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use mazewright::format::{Layout, Target, render};
use mazewright::level::Pos;
use mazewright::store::Home;
use mazewright::ui::{App, Setup};
use tempfile::TempDir;

pub const RING: &str = "#########\n#P......#\n#.#####.#\n#o.....G#\n#########\n";

/// `maze` in the top left of a square of wall.
pub fn enlarged(maze: &str, side: usize) -> String {
    maze.lines().chain(std::iter::repeat("")).take(side).map(|row| format!("{row:#<side$}\n")).collect()
}

pub struct Window {
    pub harness: Harness<'static, App>,
    folder: Arc<TempDir>,
    clock: f64,
}

impl Window {
    pub fn empty() -> Self {
        Self::with(&[])
    }

    /// Writes the files, and starts with the first on the command line.
    pub fn with(files: &[(&str, &str)]) -> Self {
        let folder = Arc::new(TempDir::new().expect("a folder"));
        files.iter().for_each(|(name, text)| std::fs::write(folder.path().join(name), text).expect("a file"));
        Self::start(folder, files.first().map(|&(name, _)| name))
    }

    /// Another window on the same folder, as after a restart.
    pub fn another(&self, file: Option<&str>) -> Self {
        Self::start(self.folder.clone(), file)
    }

    /// Ends this window as the system would, without a question, and starts another.
    pub fn restart(mut self, file: Option<&str>) -> Self {
        eframe::App::on_exit(self.harness.state_mut(), None);
        self.another(file)
    }

    fn start(folder: Arc<TempDir>, file: Option<&str>) -> Self {
        let files = file.map(|name| folder.path().join(name)).into_iter().collect();
        let setup = Setup { files, home: Some(Home::at(folder.path().join("home"))), ..Setup::default() };
        let builder = Harness::builder().with_size([1280.0, 900.0]);
        let mut window =
            Self { harness: builder.build_eframe(|context| App::new(context, setup)), folder, clock: 10.0 };
        window.settle();
        window
    }

    pub fn app(&self) -> &App {
        self.harness.state()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).expect(name)
    }

    pub fn maze(&self) -> String {
        render(self.app().level(), &Target::default(), Layout::Lines)
    }

    pub fn is_edited(&self) -> bool {
        self.app().title().contains('*')
    }

    pub fn shows(&self, text: &str) -> bool {
        self.harness.query_all_by_label_contains(text).next().is_some()
    }

    /// Runs one frame, `seconds` after the last.
    fn frame(&mut self, seconds: f64) {
        self.clock += seconds;
        self.harness.input_mut().time = Some(self.clock);
        self.harness.step();
    }

    /// Runs frames until `done`, with the window's clock stopped, so that a slow machine plays the same game.
    /// The limit only keeps a failing test from hanging.
    pub fn wait_for(&mut self, done: impl Fn(&Self) -> bool) {
        for _ in 0..6000 {
            self.frame(0.0);
            if done(self) {
                return;
            }
            std::thread::sleep(Duration::from_millis(3));
        }
        panic!("it never happened; the window shows {:#?}", self.harness.root());
    }

    /// Lets the window finish what it was asked, which takes a tenth of a second on its clock.
    pub fn settle(&mut self) {
        for _ in 0..4 {
            self.frame(0.025);
            if self.app().is_busy() {
                self.wait_for(|window| !window.app().is_busy());
            }
        }
    }

    pub fn play(&mut self, seconds: f64) {
        (0..(seconds * 10.0).round() as usize).for_each(|_| self.frame(0.1));
    }

    pub fn play_until_it_ends(&mut self) {
        for _ in 0..200 {
            if self.app().game().outcome().is_some() {
                return;
            }
            self.frame(0.2);
        }
        panic!("the game goes on");
    }

    pub fn key(&mut self, key: Key) {
        self.harness.key_press(key);
        self.settle();
    }

    pub fn ctrl(&mut self, key: Key) {
        self.harness.key_press_modifiers(Modifiers::COMMAND, key);
        self.settle();
    }

    /// Clicks the topmost control with this name.
    pub fn click(&mut self, label: &str) {
        self.harness.get_all_by_label(label).last().expect(label).click();
        self.settle();
    }

    pub fn menu(&mut self, menu: &str, item: &str) {
        self.click(menu);
        self.click(item);
    }

    pub fn paste(&mut self, text: &str) {
        self.harness.event(Event::Paste(text.into()));
        self.settle();
    }

    /// Answers the dialog that asks for a path.
    pub fn type_path(&mut self, name: &str) {
        self.harness.event(Event::Text(self.path(name).display().to_string()));
        self.settle();
        self.key(Key::Enter);
    }

    pub fn type_into(&mut self, label: &str, text: &str) {
        self.start_typing(label, text);
        self.key(Key::Enter);
    }

    pub fn start_typing(&mut self, label: &str, text: &str) {
        self.harness.get_by_label(label).focus();
        self.settle();
        self.ctrl(Key::A);
        self.harness.event(Event::Text(text.into()));
        self.settle();
    }

    pub fn tile(&self, x: i32, y: i32) -> Pos2 {
        self.app().tile_on_screen(Pos::new(x, y))
    }

    /// Presses, moves and lets go, all within one frame.
    pub fn flick(&mut self, button: PointerButton, tiles: &[(i32, i32)]) {
        let points: Vec<Pos2> = tiles.iter().map(|&(x, y)| self.tile(x, y)).collect();
        let press = |pos, pressed| Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE };
        let events = &mut self.harness.input_mut().events;
        events.extend([Event::PointerMoved(points[0]), press(points[0], true)]);
        events.extend(points.iter().map(|&point| Event::PointerMoved(point)));
        events.push(press(points[points.len() - 1], false));
        self.settle();
    }

    pub fn paint(&mut self, tiles: &[(i32, i32)]) {
        self.flick(PointerButton::Primary, tiles);
    }

    /// Drags along a control, from its middle to this share of its width.
    pub fn slide(&mut self, label: &str, share: f32) {
        let rect = self.harness.get_by_label(label).rect();
        let to = rect.lerp_inside([share, 0.5]);
        self.harness.hover_at(rect.center());
        self.harness.drag_at(rect.center());
        self.harness.hover_at(rect.center().lerp(to, 0.5));
        self.harness.hover_at(to);
        self.harness.drop_at(to);
        self.settle();
    }
}
