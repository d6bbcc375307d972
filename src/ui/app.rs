//! The window's state, and the order in which a frame draws and acts.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::Receiver;
use std::time::Duration;

use egui::{CentralPanel, Frame, Panel, Ui, ViewportCommand};

use super::canvas::Canvas;
use super::command::{Command, FileCommand, PlayCommand, Request};
use super::dialogs::Dialog;
use super::difficulty::Difficulty;
use super::files::{Files, Opening, Session};
use super::findings::Findings;
use super::jobs::{Jobs, Then, Worker};
use super::paint::{self, MAX_TEXTURE_SIDE};
use super::panels;
use super::play::{Order, Play};
use super::prefs::Prefs;
use super::set::LevelSet;
use super::{keys, theme};
use crate::edit::{Clip, Hand};
use crate::format::{BUNDLED, Target};
use crate::level::{Level, Pos};
use crate::sim::Game;
use crate::store::Home;

/// What the window starts with.
#[derive(Default)]
pub struct Setup {
    /// Files or folders, which open together as a set.
    pub files: Vec<PathBuf>,
    /// Which maze of the first, from 0.
    pub maze: usize,
    /// How to read it, if not by its content.
    pub target: Option<Target>,
    /// Where best scores and recovery copies are kept.
    pub home: Option<Home>,
    /// Whether to try the system's file dialogs before asking for a typed path.
    pub system_dialogs: bool,
}

impl Setup {
    /// What can begin before there is a window: the worker, reading any files, and drawing the maze's pieces.
    pub(super) fn head_start(&self) -> (Worker, Option<Opening>) {
        let worker = Worker::start();
        let read = || Opening::start(self.files.clone(), self.maze, self.target.clone(), &worker);
        let opening = (!self.files.is_empty()).then(read);
        worker.run(paint::draw_ahead);
        (worker, opening)
    }
}

/// The editor.
pub struct App {
    pub(super) ctx: egui::Context,
    pub(super) session: Session,
    pub(super) files: Files,
    pub(super) canvas: Canvas,
    pub(super) hand: Hand,
    /// The selection that was last copied, and the text that it was copied as.
    pub(super) copied: Option<Arc<(String, Clip)>>,
    /// The seed of the next maze to be generated.
    pub(super) seed: u64,
    pub(super) play: Play,
    pub(super) findings: Findings,
    pub(super) difficulty: Difficulty,
    pub(super) set: LevelSet,
    pub(super) prefs: Prefs,
    pub(super) jobs: Jobs,
    pub(super) inbox: Receiver<Then>,
    /// The end of the command that is at work in the background, for which all else waits.
    pub(super) turn: Option<Receiver<Then>>,
    /// The last one is showing.
    pub(super) dialogs: Vec<Box<dyn Dialog>>,
    /// The outcome of the last thing done, for the status bar, and the revision at which it goes stale.
    pub(super) notice: Option<(String, u64)>,
    title: String,
}

impl App {
    /// The editor, on a bundled level until any file in `setup` has been read.
    pub fn new(context: &eframe::CreationContext, setup: Setup) -> Self {
        Self::start(context, setup.head_start(), setup)
    }

    pub(super) fn start(
        context: &eframe::CreationContext,
        (worker, opening): (Worker, Option<Opening>),
        setup: Setup,
    ) -> Self {
        let ctx = context.egui_ctx.clone();
        theme::install(&ctx);
        let (mut session, (jobs, inbox)) = (Session::bundled(&BUNDLED[0]), Jobs::new(ctx.clone(), worker));
        let mut app = Self {
            play: Play::new(&mut session, None, setup.home.clone(), &jobs, Worker::start()),
            files: Files::new(setup.home, setup.system_dialogs),
            prefs: context.storage.and_then(|storage| eframe::get_value(storage, eframe::APP_KEY)).unwrap_or_default(),
            canvas: Canvas::default(),
            hand: Hand::default(),
            copied: None,
            seed: 1,
            findings: Findings::default(),
            difficulty: Difficulty::default(),
            set: LevelSet::default(),
            dialogs: Vec::new(),
            turn: None,
            notice: None,
            title: String::new(),
            ctx,
            session,
            jobs,
            inbox,
        };
        app.apply_theme();
        // A short wait is quicker, and calmer, than a first frame of another level.
        opening.into_iter().for_each(|opening| app.await_opening(opening, Duration::from_millis(50)));
        app.offer_recovery();
        app
    }

    /// The level being edited.
    pub fn level(&self) -> &Level {
        self.session.document.level()
    }

    /// The game in the play pane.
    pub fn game(&self) -> &Game {
        &self.play.shown.game
    }

    /// The window's title, which has a `*` while there are unsaved changes.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// Whether background work is still to report.
    pub fn is_busy(&self) -> bool {
        self.jobs.is_busy() || self.turn.is_some() || self.play.is_busy()
    }

    /// Where the middle of a tile of the edited maze is on screen.
    pub fn tile_on_screen(&self, pos: Pos) -> egui::Pos2 {
        super::view::tile_rect(self.canvas.screen_from_tile(self.level()), pos).center()
    }

    pub(super) fn notify(&mut self, text: impl Into<String>) {
        self.notice = Some((text.into(), self.session.document.revision()));
    }

    pub(super) fn handle(&mut self, request: Request) {
        match request {
            // The game runs on under a shape that is being dragged, and a late turn would miss its junction.
            _ if self.turn.is_some() && !(self.hand.is_down() && matches!(request, Request::Steer(_))) => {
                self.put_off(request)
            }
            Request::Run(command) if !self.can(command) => {}
            Request::Run(Command::File(command)) if self.ctx.text_edit_focused() && self.dialogs.is_empty() => {
                // A number that is being typed counts once its field is left, which takes the rest of this frame.
                self.ctx.memory_mut(|memory| memory.stop_text_input());
                self.jobs.post(move |app| app.run_file_command(command));
            }
            Request::Run(Command::File(command)) => self.run_file_command(command),
            Request::Run(Command::Edit(command)) => self.run_edit_command(command),
            Request::Run(Command::Tool(tool)) => self.choose_tool(tool),
            Request::Run(Command::Paint(command)) => self.run_paint_command(command),
            Request::Run(Command::Level(command)) => self.run_level_command(command),
            Request::Run(Command::Help(command)) => self.run_help_command(command),
            Request::Run(Command::View(command)) => self.run_view_command(command),
            Request::Run(Command::Play(PlayCommand::Through)) => self.play_through(),
            Request::Run(Command::Play(PlayCommand::Watch)) => {
                let skill = self.prefs.skill;
                self.play.order(move |deck| deck.toggle_bot(skill));
            }
            Request::Run(Command::Play(command)) => self.play.give(Order::Run(command)),
            Request::Ink(ink) => self.choose_ink(ink),
            Request::Tune(label, tuning) => {
                // The keyboard may be holding a ghost that the new tuning does not have.
                if self.hand.is_down() {
                    self.let_go();
                }
                self.session.document.drag(&label, |level, _| level.tuning = *tuning);
            }
            Request::Reveal(pos) => self.canvas.reveal(pos, self.session.document.level()),
            Request::Steer(direction) if self.prefs.play_pane => self.play.order(move |deck| deck.steer(direction)),
            Request::Steer(_) => {}
            Request::Seek(time) => self.play.give(Order::Seek(time)),
            Request::Rate(rate) => self.play.order(move |deck| deck.rate = rate),
            Request::StartFrom(pos) => self.play.order(move |deck| deck.start_from(pos)),
            Request::Open(paths) => self.guard(|app| app.open(paths, 0, None)),
            Request::SwitchLevel(index) => self.switch_level(index),
            Request::Difficulty(wish) => self.handle_difficulty(wish),
            Request::Retarget(dialect) => self.retarget(dialect.into()),
            Request::Paste(text) => self.paste_text(text),
            Request::Fix(problem, fix) => self.apply_fix(problem, fix),
            Request::PreviewFix(..) => {}
            Request::Pen(pen) => self.use_pen(pen),
        }
    }

    fn panels(&mut self, ui: &mut Ui, listening: bool) -> Vec<Request> {
        let mut requests = Vec::new();
        let out = &mut requests;
        let (stage, narrow) = (Frame::NONE, self.is_narrow());
        Panel::top("menu").show(ui, |ui| panels::menu(ui, self, out));
        Panel::bottom("status").show(ui, |ui| panels::status(ui, self, out));
        if self.shows_tuning() {
            let panel = Panel::right("tuning").default_size(284.0).size_range(272.0..=420.0);
            panel.show(ui, |ui| panels::tuning(ui, self, out));
        }
        if self.set.is_open() {
            Panel::top("levels").show(ui, |ui| panels::strip(ui, self, out));
        }
        Panel::left("palette")
            .resizable(false)
            .exact_size(if narrow { 48.0 } else { 148.0 })
            .show(ui, |ui| panels::palette(ui, self, out));
        if let Some(tab) = self.prefs.tab {
            let most = (ui.available_height() * if self.is_short() { 0.35 } else { 0.5 }).max(90.0);
            let panel = Panel::bottom("tabs").resizable(true).default_size(150.0).size_range(90.0..=most);
            panel.show(ui, |ui| panels::tabs(ui, self, tab, out));
        }
        if self.prefs.play_pane {
            let room = ui.available_width();
            let widest = if narrow { room * 0.42 } else { room - 140.0 };
            let panel = Panel::right(("play", narrow)).frame(stage).default_size(room * 0.45);
            panel.size_range(230.0..=widest.max(230.0)).show(ui, |ui| self.play_pane(ui, out));
        }
        Panel::top("tools").show(ui, |ui| panels::toolbar(ui, self, out));
        if self.prefs.welcome && !narrow && self.prefs.tab.is_none() {
            Panel::bottom("welcome").show(ui, |ui| panels::welcome(ui, out));
        }
        self.canvas.proposal = out.iter().find_map(|request| self.proposal(request));
        CentralPanel::default().frame(stage).show(ui, |ui| self.maze_pane(ui, listening));
        requests.retain(|request| !matches!(request, Request::PreviewFix(..)));
        requests
    }

    /// Whether there is room for only one of the game and the sliders beside the maze.
    pub(super) fn is_narrow(&self) -> bool {
        self.ctx.content_rect().width() < 940.0
    }

    /// Whether the play pane must leave out what the menus also have.
    pub(super) fn is_short(&self) -> bool {
        self.ctx.content_rect().height() < 480.0
    }

    pub(super) fn shows_tuning(&self) -> bool {
        self.prefs.tuning_panel && !(self.is_narrow() && self.prefs.play_pane)
    }

    /// Lets everything that follows the document catch up with it.
    fn follow_document(&mut self) {
        let holding = self.ctx.input(|input| input.pointer.any_down()) || self.ctx.text_edit_focused();
        if !holding && !self.hand.is_down() {
            self.session.document.commit();
        }
        self.session.compare_with_saved();
        self.follow_with_game();
        self.follow_play_through();
        self.refresh_findings();
        self.refresh_difficulty();
        self.measure_set();
        self.keep_recovery_copies();
        self.notice.take_if(|(_, revision)| *revision != self.session.document.revision());
        let title = format!("{}{} - Mazewright", self.session.name, if self.session.is_edited() { " *" } else { "" });
        if title != self.title {
            self.ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }
}

impl eframe::App for App {
    /// This runs while the window is covered too, which the guard against closing needs.
    fn logic(&mut self, ctx: &egui::Context, _: &mut eframe::Frame) {
        self.play.catch_up();
        self.catch_up();
        if ctx.input(|input| input.viewport().close_requested()) && !self.files.may_quit {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            self.handle(Request::Run(Command::File(FileCommand::Quit)));
        }
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let ctx = ui.ctx().clone();
        let listening = self.dialogs.is_empty() && !egui::Popup::is_any_open(&ctx);
        if listening {
            let mut requests = keys::take_keys(&ctx, ctx.text_edit_focused(), self.canvas.cursor.is_some());
            let dropped: Vec<PathBuf> =
                ctx.input(|input| input.raw.dropped_files.iter().map(|file| file.path().into()).collect());
            requests.extend((!dropped.is_empty()).then_some(Request::Open(dropped)));
            requests.into_iter().for_each(|request| self.handle(request));
        }
        self.play.tick(self.dialogs.is_empty() && self.prefs.play_pane, self.prefs.targets);
        let requests = self.panels(ui, listening);
        if !requests.is_empty() {
            ctx.request_repaint();
        }
        requests.into_iter().for_each(|request| self.handle(request));
        self.show_dialog();
        self.follow_document();
        self.play.send_orders();
    }

    /// The panes of the maze and the game have no background of their own, which spares a software renderer a layer.
    fn clear_color(&self, _: &egui::Visuals) -> [f32; 4] {
        theme::STAGE.to_normalized_gamma_f32()
    }

    /// egui makes its texture of glyphs as wide as it may be, and clears and sends all of that before the first frame.
    fn raw_input_hook(&mut self, _: &egui::Context, input: &mut egui::RawInput) {
        input.max_texture_side = input.max_texture_side.map(|side| side.min(MAX_TEXTURE_SIDE));
    }

    fn save(&mut self, storage: &mut dyn eframe::Storage) {
        eframe::set_value(storage, eframe::APP_KEY, &self.prefs);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.play.close();
        self.close_recovery();
    }
}
