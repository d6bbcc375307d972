//! The real program, from outside: how soon it shows a maze, what it uses, and how quickly it converts.
//!
//! The window's part needs Linux, an X display with no window manager, such as Xvfb, and `xdotool`. `docs/performance.md` has the figures.

use std::path::Path;
use std::process::{Child, Command};
use std::time::{Duration, Instant};

use tempfile::TempDir;
use x11rb::connection::Connection;
use x11rb::errors::ReplyError;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{AtomEnum, ChangeWindowAttributesAux, ConnectionExt, EventMask, MapState};

const PROGRAM: &str = env!("CARGO_BIN_EXE_mazewright");
const RUNS: usize = 41;
/// With this argument, the benchmark is itself the empty window to compare with.
const EMPTY: &str = "--empty-window";

fn main() {
    if std::env::args().any(|word| word == EMPTY) {
        let viewport = egui::ViewportBuilder::default().with_inner_size([1280.0, 720.0]);
        let options = eframe::NativeOptions { viewport, ..Default::default() };
        // Like the editor, it takes its title in its first frame, and so only once that is on screen.
        let frame = |ui: &mut egui::Ui, _: &mut eframe::Frame| {
            if ui.ctx().cumulative_frame_nr() == 0 {
                ui.ctx().send_viewport_cmd(egui::ViewportCommand::Title("Empty window".into()));
            }
            egui::CentralPanel::default().show(ui, |_| {});
        };
        return eframe::run_ui_native("Opening", options, frame).expect("a window");
    }
    let folder = TempDir::new().expect("a folder");
    let folder = folder.path();
    let mazes = ["28x31", "256x256", "1024x1024", "2048x2048"].map(|size| format!("{size}.txt"));
    for maze in &mazes {
        run(folder, PROGRAM, &["generate", "--size", maze.trim_end_matches(".txt"), maze]);
        let convert = || time(|| run(folder, PROGRAM, &["convert", maze, "out.csv", "--force"]));
        println!("convert {maze} to CSV: {:.1} ms", median((0..RUNS).map(|_| convert()).collect()));
    }
    if std::env::var_os("DISPLAY").is_none() {
        return println!("No display, so the window is not timed.");
    }
    let own = std::env::current_exe().expect("a path");
    let empty = || Window::open(folder, &own, EMPTY, "Empty window");
    let editor = |maze: &str| Window::open(folder, Path::new(PROGRAM), maze, maze);
    for maze in &mazes[..3] {
        // In turns, so that whatever else the machine does slows both alike.
        let (bare, ours) = (0..RUNS).map(|_| (time(empty), time(|| editor(maze)))).unzip();
        println!("launch with {maze}: {:.0} ms; an empty window: {:.0} ms", median(ours), median(bare));
    }
    let bare = empty().settled().resident_mib();
    let window = editor(&mazes[2]).settled();
    window.paint(1000);
    let window = window.settled();
    println!(
        "memory after 1,000 strokes on {}: {:.0} MiB; an empty window: {bare:.0} MiB",
        mazes[2],
        window.resident_mib()
    );
    let before = window.cpu_ticks();
    std::thread::sleep(Duration::from_secs(10));
    println!("CPU in 10 idle seconds: {} ticks of 10 ms", window.cpu_ticks() - before);
}

fn run(folder: &Path, program: &str, words: &[&str]) -> String {
    let output = Command::new(program).args(words).current_dir(folder).output().expect(program);
    assert!(output.status.success(), "{program} failed: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).into()
}

/// In milliseconds. The result is dropped afterwards, so a window closes before anything else is timed.
fn time<T>(work: impl FnOnce() -> T) -> f64 {
    let (started, _result) = (Instant::now(), work());
    started.elapsed().as_secs_f64() * 1e3
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

/// Whether the display has told, by now, that a window which is on screen took this title. Asking it over and over
/// would take a core from the launch that is being timed.
fn is_shown(display: &impl Connection, title: &str) -> Result<bool, ReplyError> {
    while let Some(event) = display.poll_for_event()? {
        match event {
            Event::CreateNotify(new) => listen(display, new.window, EventMask::PROPERTY_CHANGE)?,
            Event::PropertyNotify(change) if change.atom == u32::from(AtomEnum::WM_NAME) => {
                let name =
                    display.get_property(false, change.window, change.atom, AtomEnum::ANY, 0, 64)?.reply()?.value;
                let state = display.get_window_attributes(change.window)?.reply()?.map_state;
                if name.starts_with(title.as_bytes()) && state == MapState::VIEWABLE {
                    return Ok(true);
                }
            }
            _ => {}
        }
    }
    Ok(false)
}

fn listen(display: &impl Connection, window: u32, events: EventMask) -> Result<(), ReplyError> {
    display.change_window_attributes(window, &ChangeWindowAttributesAux::new().event_mask(events))?;
    Ok(display.flush()?)
}

struct Window {
    process: Child,
    _home: TempDir,
}

impl Window {
    /// Waits until it is on screen with this title, which the editor sets once it has drawn the maze.
    fn open(folder: &Path, program: &Path, argument: &str, title: &str) -> Self {
        let home = TempDir::new().expect("a folder");
        let mut command = Command::new(program);
        command
            .arg(argument)
            .current_dir(folder)
            .envs(["MAZEWRIGHT_HOME", "XDG_DATA_HOME"].map(|name| (name, home.path())));
        let (display, screen) = x11rb::connect(None).expect("a display");
        listen(&display, display.setup().roots[screen].root, EventMask::SUBSTRUCTURE_NOTIFY).expect("events");
        let mut window = Self { process: command.spawn().expect("a window"), _home: home };
        while !is_shown(&display, title).expect("a display") {
            assert!(matches!(window.process.try_wait(), Ok(None)), "the window has closed");
            std::thread::sleep(Duration::from_millis(1));
        }
        window
    }

    /// Waits until it has used no CPU for a second.
    fn settled(self) -> Self {
        let mut before = u64::MAX;
        while std::mem::replace(&mut before, self.cpu_ticks()) != before {
            std::thread::sleep(Duration::from_secs(1));
        }
        self
    }

    /// Strokes of about 60 pixels all over the maze, painting and erasing in turn.
    fn paint(&self, strokes: u32) {
        for number in 0..strokes {
            let (x, y, button) = (190 + number * 37 % 360, 150 + number * 53 % 340, 1 + number % 2 * 2);
            let script =
                format!("mousemove {x} {y} mousedown {button} mousemove_relative 50 30 sleep 0.02 mouseup {button}");
            run(Path::new("."), "xdotool", &script.split(' ').collect::<Vec<_>>());
        }
        run(Path::new("."), "xdotool", &["search", "--name", r" \* - Mazewright"]);
    }

    fn number_from(&self, file: &str, field: usize) -> u64 {
        let text = std::fs::read_to_string(format!("/proc/{}/{file}", self.process.id())).expect(file);
        text.split(' ').nth(field).and_then(|word| word.parse().ok()).expect("a number")
    }

    fn resident_mib(&self) -> f64 {
        self.number_from("statm", 1) as f64 / 256.0
    }

    fn cpu_ticks(&self) -> u64 {
        self.number_from("stat", 13) + self.number_from("stat", 14)
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}
