//! How long the window's frames take while someone works in it. `docs/performance.md` has the figures.
//!
//! The real app runs without a screen, at 60 frames a second, its background threads included. A frame covers input,
//! layout and tessellation, but not the graphics driver. Arguments choose the levels whose names contain them all, and
//! the variable `TASK` chooses tasks.

mod mazes;

use std::time::{Duration, Instant};

use cpu_time::ThreadTime;
use eframe::App as _;
use egui::{Context, Event, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, Vec2, vec2};
use mazewright::format::Target;
use mazewright::level::{Behaviour, Level, Pos};
use mazewright::store::{self, Consent, Home};
use mazewright::ui::{App, Setup};
use tempfile::TempDir;

/// A window's size in points, and the pixels in a point.
type Screen = (Vec2, f32);

const FRAME: Duration = Duration::from_micros(16_667);
const SHORT_REST: Duration = Duration::from_millis(2);
const USUAL_SCREEN: Screen = (vec2(1280.0, 720.0), 1.0);
const PLAYER_SLIDER: Pos2 = Pos2::new(1165.0, 90.0);
const ZOOM_TASKS: [(&str, Screen); 3] = [
    ("any zoom", USUAL_SCREEN),
    ("any zoom HD", (vec2(1920.0, 1080.0), 1.0)),
    ("any zoom 4K", (vec2(1920.0, 1080.0), 2.0)),
];

/// A name, and what the user does. Each begins with the game running, and the level as it was opened.
type Task = (&'static str, fn(&mut Window));

const TASKS: &[Task] = &[
    ("play", |window| window.wait(60)),
    ("brush", |window| window.drag("Brush", 60)),
    ("line", |window| window.drag("Line", 30)),
    ("rectangle", |window| window.drag("Rectangle", 30)),
    ("block", |window| window.drag("Filled rectangle", 30)),
    ("fill", |window| window.drag("Fill", 3)),
    ("carry", |window| {
        window.run("Select all");
        window.drag("Tools Select", 30);
    }),
    ("rotate", |window| ["Select all", "Rotate"].into_iter().for_each(|command| window.run(command))),
    ("paste", |window| {
        ["Select all", "Edit Cut"].into_iter().for_each(|command| window.run(command));
        let text = std::mem::take(&mut window.clipboard);
        window.frame([Event::Paste(text)]);
    }),
    ("undo", |window| ["Copy the top half", "Undo", "Redo"].into_iter().for_each(|command| window.run(command))),
    ("stamps", |window| ["Add a house", "Add a tunnel", "Add pellets"].into_iter().for_each(|name| window.run(name))),
    ("rows", |window| {
        window.drag("Pick", 1);
        ["Delete rows", "Insert rows"].into_iter().for_each(|command| window.run(command));
    }),
    ("generate", |window| window.run("Generate anew")),
    ("zoom", |window| {
        (0..60).for_each(|_| window.frame([Event::PointerMoved(window.at(0.5)), Event::Zoom(1.15)]));
        window.run("View Fit");
    }),
    ("rewind", |window| {
        window.drag("Brush", 60);
        window.settle();
        window.keep_playing();
        window.wait(10);
        window.frames.clear();
        (0..10).for_each(|_| window.key(Key::Comma, Modifiers::NONE));
    }),
    ("slider", |window| {
        let speed = window.app.level().tuning.player.speed;
        window.stroke(&(0..=60).map(|step| PLAYER_SLIDER - vec2(step as f32, 0.0)).collect::<Vec<_>>());
        assert!(window.app.level().tuning.player.speed != speed, "the drag found the slider");
        window.run("Undo");
    }),
    ("restart", |window| window.run("Restart")),
    ("save", |window| ["Add a tunnel", "File Save"].into_iter().for_each(|command| window.run(command))),
    ("problems", |window| window.paint_beside("View Problems")),
    ("text", |window| window.paint_beside("View Text")),
    ("difficulty", |window| window.paint_beside("View Difficulty")),
    ("watch", |window| {
        window.run("Watch the bot");
        window.wait(60);
        window.run("Watch the bot");
    }),
    ("targets", |window| {
        window.run("targets and paths");
        window.wait(60);
        window.run("targets and paths");
    }),
    ("legend", |window| {
        ["File Save", "another dialect"].into_iter().for_each(|command| window.run(command));
        window.wait(30);
        window.key(Key::Escape, Modifiers::NONE);
    }),
    ("duplicate", |window| ["Duplicate the level", "Previous level"].into_iter().for_each(|name| window.run(name))),
];

fn main() {
    let task_wanted = std::env::var("TASK").unwrap_or_default();
    let wanted: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with("--")).collect();
    println!("{:<26}{:<14}{:>11}{:>11}{:>15}  (ms)", "level", "task", "median CPU", "most CPU", "longest pause");
    for case in mazes::cases().filter(|case| wanted.iter().all(|word| case.to_string().contains(word))) {
        let level = case.level();
        let mut window = Window::open(&level, USUAL_SCREEN);
        window.report(&case.to_string(), "open");
        for (name, task) in TASKS.iter().filter(|(name, _)| name.contains(&task_wanted)) {
            window.begin(&level);
            task(&mut window);
            window.settle();
            window.report(&case.to_string(), name);
        }
        for (name, screen) in ZOOM_TASKS.into_iter().filter(|(name, _)| name.contains(&task_wanted)) {
            window = Window::open(&level, screen);
            window.begin(&level);
            window.paint_at_worst_zoom();
            window.report(&case.to_string(), name);
        }
        if "hunters".contains(&task_wanted) {
            // They search the maze at each junction, which makes the slowest game.
            let mut hunted = level.clone();
            hunted.tuning.ghosts.iter_mut().for_each(|ghost| ghost.behaviour = Behaviour::Hunter);
            window = Window::open(&hunted, USUAL_SCREEN);
            window.begin(&hunted);
            window.drag("Brush", 120);
            window.settle();
            window.report(&case.to_string(), "hunters");
        }
    }
}

struct Window {
    ctx: Context,
    app: App,
    screen: Screen,
    clock: f64,
    /// Frames follow one another sooner than on a screen, while their times matter little.
    hurries: bool,
    clipboard: String,
    /// How long each frame of the task took, but for those of finding a command.
    frames: Vec<Cost>,
    _folder: TempDir,
}

#[derive(Clone, Copy, Default)]
struct Cost {
    /// What the window's own thread used.
    cpu: Duration,
    /// By the clock, so with any wait for a lock or a core.
    pause: Duration,
}

fn worst(frames: &[Cost]) -> Cost {
    frames.iter().fold(Cost::default(), |a, b| Cost { cpu: a.cpu.max(b.cpu), pause: a.pause.max(b.pause) })
}

fn median_cpu(frames: &[Cost]) -> Duration {
    let mut times: Vec<Duration> = frames.iter().map(|cost| cost.cpu).collect();
    times.sort();
    times[times.len() / 2]
}

fn button(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE }
}

impl Window {
    fn open(level: &Level, screen: Screen) -> Self {
        let (folder, ctx) = (TempDir::new().expect("a folder"), Context::default());
        let path = folder.path().join("maze.txt");
        store::save_as(&path, level, &Target::default(), None, Consent::default()).expect("a file");
        let setup = Setup { files: vec![path], home: Some(Home::at(folder.path().join("home"))), ..Setup::default() };
        let app = App::new(&eframe::CreationContext::_new_kittest(ctx.clone()), setup);
        let mut window = Self {
            ctx,
            app,
            screen,
            clock: 0.0,
            hurries: false,
            clipboard: String::new(),
            frames: Vec::new(),
            _folder: folder,
        };
        // The first frame loads the fonts, before there is a window to pause.
        window.frame([]);
        window.frames.clear();
        window.settle();
        window
    }

    fn frame(&mut self, events: impl IntoIterator<Item = Event>) {
        self.clock += FRAME.as_secs_f64();
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, self.screen.0));
        let (time, events) = (Some(self.clock), events.into_iter().collect());
        let mut input = RawInput { screen_rect, time, events, max_texture_side: Some(4096), ..RawInput::default() };
        input.viewports.entry(input.viewport_id).or_default().native_pixels_per_point = Some(self.screen.1);
        self.app.raw_input_hook(&self.ctx, &mut input);
        let (started, cpu, frame) = (Instant::now(), ThreadTime::now(), &mut eframe::Frame::_new_kittest());
        let mut output = self.ctx.run_ui(input, |ui| {
            self.app.logic(ui.ctx(), frame);
            self.app.ui(ui, frame);
        });
        std::hint::black_box(self.ctx.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point));
        self.frames.push(Cost { cpu: cpu.elapsed(), pause: started.elapsed() });
        output.textures_delta.clear();
        for command in std::mem::take(&mut output.platform_output.commands) {
            if let egui::OutputCommand::CopyText(text) = command {
                self.clipboard = text;
            }
        }
        // A frame that follows a screen's usual rest finds the caches cold, and takes up to twice as long.
        std::thread::sleep(if self.hurries { SHORT_REST } else { FRAME.saturating_sub(started.elapsed()) });
    }

    fn wait(&mut self, frames: usize) {
        (0..frames).for_each(|_| self.frame([]));
    }

    /// Waits for background work. Of the frames meanwhile, only the longest counts.
    fn settle(&mut self) {
        let before = self.frames.len();
        self.wait(2);
        while self.app.is_busy() {
            self.wait(2);
        }
        let meanwhile = self.frames.split_off(before);
        self.frames.push(worst(&meanwhile));
    }

    fn key(&mut self, key: Key, modifiers: Modifiers) {
        self.frame([true, false].map(|pressed| Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers,
        }));
    }

    /// Runs a command through the command search, and waits for it.
    fn run(&mut self, command: &str) {
        let before = self.frames.len();
        self.key(Key::P, Modifiers::COMMAND | Modifiers::SHIFT);
        self.wait(2);
        self.frame([Event::Text(command.into())]);
        self.frames.truncate(before);
        self.key(Key::Enter, Modifiers::NONE);
        self.settle();
        assert!(!self.ctx.text_edit_focused(), "no command like {command} can run");
    }

    /// Undoes the last task, and starts a game that cannot be lost.
    fn begin(&mut self, level: &Level) {
        self.hurries = true;
        self.key(Key::D, Modifiers::COMMAND);
        for _ in 0..10 {
            if self.app.level().grid != level.grid {
                self.run("Undo");
            }
        }
        assert!(self.app.level().grid == level.grid, "the last task was undone");
        self.run("Restart");
        if !self.app.game().is_invincible() {
            self.run("Invincible");
        }
        self.keep_playing();
        self.settle();
        (self.frames, self.hurries) = (Vec::new(), false);
    }

    fn keep_playing(&mut self) {
        self.key(Key::ArrowLeft, Modifiers::NONE);
    }

    /// A point on the diagonal of the maze, or of as much of it as is sure to be in view.
    fn at(&self, share: f32) -> Pos2 {
        let size = self.app.level().grid.size();
        let [first, last] =
            [Pos::new(1, 1), Pos::new(size.width - 2, size.height - 2)].map(|pos| self.app.tile_on_screen(pos));
        let maze = Rect::from_min_max(first, last);
        maze.intersect(Rect::from_center_size(maze.center(), vec2(400.0, 400.0))).lerp_inside([share; 2])
    }

    fn drag(&mut self, tool: &str, frames: usize) {
        let before = self.frames.len();
        self.run(tool);
        self.keep_playing();
        self.frames.truncate(before);
        let points: Vec<Pos2> = (0..=frames).map(|step| self.at(0.1 + 0.8 * step as f32 / frames as f32)).collect();
        self.stroke(&points);
    }

    /// One point a frame.
    fn stroke(&mut self, points: &[Pos2]) {
        self.frame([Event::PointerMoved(points[0]), button(points[0], true)]);
        points.iter().for_each(|&point| self.frame([Event::PointerMoved(point)]));
        self.frame(points.last().map(|&last| button(last, false)));
    }

    /// Paints one long stroke: in a hurry at every zoom, to find the one that costs most, and then at that one.
    fn paint_at_worst_zoom(&mut self) {
        const STEP: f32 = 1.08;
        let side = (self.app.tile_on_screen(Pos::new(1, 0)) - self.app.tile_on_screen(Pos::new(0, 0))).x;
        let (steps, middle, mut turn) = ((20.0 / side).log(STEP).max(1.0) as i32, self.at(0.5), 0.0);
        self.frame([Event::PointerMoved(self.at(0.37)), button(self.at(0.37), true)]);
        let mut paint = |window: &mut Self, zoom, frames| {
            window.frame([Event::PointerMoved(middle), Event::Zoom(zoom)]);
            for _ in 0..frames {
                turn += 0.1;
                window.frame([Event::PointerMoved(middle + Vec2::angled(turn) * (40.0 + turn))]);
            }
            median_cpu(&window.frames[window.frames.len() - frames..])
        };
        // Each zoom has two turns and the quicker counts, or this would only find a moment when the host was busy.
        self.hurries = true;
        let inward: Vec<_> = (0..steps).map(|_| paint(self, STEP, 9)).collect();
        self.frame([Event::PointerMoved(middle), Event::Zoom(STEP.powi(-steps))]);
        let costs = inward.into_iter().map(|first| first.min(paint(self, STEP, 9)));
        let (_, costliest) = costs.zip(1..).max().expect("a zoom");
        (self.frames, self.hurries) = (vec![worst(&self.frames)], false);
        paint(self, STEP.powi(costliest - steps), 60);
        assert!(self.app.title().contains('*'), "the stroke painted something");
    }

    /// Paints with a tab open.
    fn paint_beside(&mut self, tab: &str) {
        self.run(tab);
        self.drag("Brush", 30);
        self.wait(30);
        self.run(tab);
    }

    fn report(&mut self, level: &str, task: &str) {
        let (median, Cost { cpu: most, pause }) = (median_cpu(&self.frames), worst(&self.frames));
        let [median, most, pause] = [median, most, pause].map(|time| time.as_secs_f64() * 1e3);
        println!("{level:<26}{task:<14}{median:>11.2}{most:>11.1}{pause:>15.1}");
    }
}
