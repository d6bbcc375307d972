//! The window's dealings with files. All slow work here runs in the background.

mod export;
mod export_set;
mod open;
mod outside;
mod pick;
mod read;
mod recovery;
mod save;
mod session;

use std::collections::{HashMap, VecDeque};

use egui::ViewportCommand;

pub use export::Exported;
pub use export_set::numbered;
pub use read::{Doubtful, Opening};
pub use session::{Session, Version};

use super::App;
use super::command::FileCommand;
use super::dialogs::{self, Ask, Topic};
use super::jobs::Then;
use crate::store::{Consent, Home, Watcher};
use recovery::Keeper;

pub struct Files {
    home: Option<Home>,
    system_dialogs: bool,
    /// One for each open level that has had changes, by its session.
    keepers: HashMap<u64, Keeper>,
    /// The threads of keepers that are removing their copies.
    retired: Vec<std::thread::JoinHandle<()>>,
    watcher: Option<Watcher>,
    saving: bool,
    /// The saves that were asked for while one was under way, each with its session.
    saves_waiting: VecDeque<(u64, Option<std::path::PathBuf>, Consent)>,
    /// A system file dialog is open.
    picking: bool,
    /// What is to follow the save that is being made or asked about.
    after_save: Option<Then>,
    /// The sessions whose changes the user has given up on the way there.
    given_up: Vec<u64>,
    pub may_quit: bool,
}

impl Files {
    pub fn new(home: Option<Home>, system_dialogs: bool) -> Self {
        Self {
            home,
            system_dialogs,
            keepers: HashMap::new(),
            retired: Vec::new(),
            watcher: None,
            saving: false,
            saves_waiting: VecDeque::new(),
            picking: false,
            after_save: None,
            given_up: Vec::new(),
            may_quit: false,
        }
    }

    /// Drops whatever was waiting for a save, since the user has called it off.
    pub fn call_off(&mut self) {
        self.after_save = None;
        self.given_up.clear();
    }
}

impl App {
    pub(super) fn run_file_command(&mut self, command: FileCommand) {
        self.let_go();
        match command {
            FileCommand::New => self.show(dialogs::New::with_seed(self.seed)),
            FileCommand::Open => self.pick_to_open(),
            FileCommand::OpenFolder => self.pick_a_folder(),
            FileCommand::Gallery => self.show(dialogs::Gallery::new(self)),
            FileCommand::OtherMaze => self.offer_other_mazes(),
            FileCommand::Reread => self.reread(),
            FileCommand::Save => self.save_to(None, Consent::default()),
            FileCommand::SaveAs => self.save_as(),
            FileCommand::SaveAll => self.save_all(self.set.current(), None),
            FileCommand::Export => self.show(dialogs::Export::for_a_file(self)),
            FileCommand::ExportPng => self.export_png(),
            FileCommand::SaveReplay => self.save_replay(),
            FileCommand::ExportGif => self.export_gif(),
            FileCommand::Quit => self.guard(|app| {
                app.files.may_quit = true;
                app.ctx.send_viewport_cmd(ViewportCommand::Close);
            }),
        }
    }

    /// The one way to leave the open levels: asks about each that has changes, and then does `then`.
    pub(super) fn guard(&mut self, then: impl FnOnce(&mut Self) + Send + 'static) {
        self.session.compare_with_saved();
        let is_at_risk =
            |session: &Session| session.is_edited() && !self.files.given_up.contains(&session.version().session);
        if !is_at_risk(&self.session) {
            let other = self.set.others().find(|(_, session)| is_at_risk(session)).map(|(place, _)| place);
            let Some(place) = other else { return then(self) };
            self.switch_level(place);
        }

        self.files.after_save = Some(Box::new(|app| app.guard(then)));
        let ask = Ask::new(
            format!("Save the changes to {}?", self.session.name),
            "Your changes will be lost if you do not save them.",
        )
        .answer("Save", |app| app.save_to(None, Consent::default()))
        .answer("Discard changes", Self::go_on);
        self.show(ask.on(Topic::Unsaved));
    }

    /// Gives up the level's changes, and goes on with what was waiting.
    fn go_on(&mut self) {
        if let Some(then) = self.files.after_save.take() {
            self.files.given_up.push(self.session.version().session);
            then(self);
        }
    }
}
