//! The window's dealings with files. All slow work here runs in the background.

mod export;
mod open;
mod pick;
mod recovery;
mod save;
mod session;

use egui::ViewportCommand;

pub use export::Exported;
pub use open::Doubtful;
pub use session::{Session, Version};

use super::App;
use super::command::FileCommand;
use super::dialogs::{self, Ask};
use super::jobs::{Mailbox, Then};
use crate::store::{Consent, Home, Watcher};
use recovery::Keeper;

pub struct Files {
    home: Option<Home>,
    system_dialogs: bool,
    keeper: Option<Keeper>,
    watcher: Option<Watcher>,
    saving: bool,
    /// Save was asked for again while a save was under way.
    save_again: Option<(Option<std::path::PathBuf>, Consent)>,
    /// A system file dialog is open.
    picking: bool,
    /// What the user was about to do when asked to save first.
    after_save: Option<Then>,
    pub may_quit: bool,
}

impl Files {
    pub fn new(home: Option<Home>, system_dialogs: bool, mailbox: Mailbox) -> Self {
        let keeper = home.clone().map(|home| Keeper::start(home, mailbox));
        Self {
            home,
            system_dialogs,
            keeper,
            watcher: None,
            saving: false,
            save_again: None,
            picking: false,
            after_save: None,
            may_quit: false,
        }
    }

    /// Drops whatever was waiting for a save, since the user has called it off.
    pub fn call_off(&mut self) {
        self.after_save = None;
    }
}

impl App {
    pub(super) fn run_file_command(&mut self, command: FileCommand) {
        self.let_go();
        self.session.document.commit();
        match command {
            FileCommand::New => self.show(dialogs::New::with_seed(self.seed)),
            FileCommand::Open => self.pick_to_open(),
            FileCommand::OtherMaze => self.offer_other_mazes(),
            FileCommand::Reread => self.reread(),
            FileCommand::Save => self.save_to(None, Consent::default()),
            FileCommand::SaveAs => self.save_as(),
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

    /// The one way to leave a document: does `then` at once if nothing would be lost, and otherwise asks.
    pub(super) fn guard(&mut self, then: impl FnOnce(&mut Self) + Send + 'static) {
        self.session.compare_with_saved();
        if !self.session.is_edited() {
            return then(self);
        }
        // A second question, such as from clicking the close button twice, takes the place of the first.
        self.dialogs.retain(|dialog| !dialog.title().starts_with(UNSAVED));
        self.files.after_save = Some(Box::new(then));
        let ask =
            Ask::new(format!("{UNSAVED} {}?", self.session.name), "Your changes will be lost if you do not save them.")
                .answer("Save", |app| app.save_to(None, Consent::default()))
                .answer("Discard changes", Self::go_on);
        self.show(ask);
    }

    /// Does what was waiting for the question about unsaved changes.
    fn go_on(&mut self) {
        if let Some(then) = self.files.after_save.take() {
            then(self);
        }
    }
}

const UNSAVED: &str = "Save the changes to";
