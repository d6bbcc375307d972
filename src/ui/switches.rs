//! Which commands can run, and which are on.

use super::App;
use super::command::{
    Command, EditCommand, FileCommand, HelpCommand, LevelCommand, PaintCommand, PlayCommand, ViewCommand,
};
use super::prefs::Tab;
use crate::edit::Ink;
use crate::level::Tile;

impl App {
    pub(super) fn can(&self, command: Command) -> bool {
        use {EditCommand as E, LevelCommand as L};
        let (session, level) = (&self.session, self.level());
        match command {
            Command::File(FileCommand::OtherMaze) => session.file.as_ref().is_some_and(|file| file.source().mazes > 1),
            Command::File(FileCommand::Reread) => session.file.is_some(),
            Command::File(FileCommand::SaveReplay | FileCommand::ExportGif) => self.play.shown.end.0 > 0,
            Command::Edit(E::Undo) => session.document.undo_label().is_some(),
            Command::Edit(E::Redo) => session.document.redo_label().is_some(),
            Command::Edit(E::Cut | E::Delete | E::Deselect | E::FlipAcross | E::FlipOver | E::Rotate) => {
                self.hand.selection(level).is_some()
            }
            Command::Level(L::AddGhost) => Ink::Ghost.fits(level, session.target.holds()),
            Command::Level(L::FourGhosts) => level.tuning.ghosts.len() < 4,
            Command::Level(L::House) => session.target.holds().tile(Tile::Door),
            Command::Level(L::Pellets) => session.target.holds().tile(Tile::Pellet),
            Command::Level(L::Tunnel) => session.target.holds().tunnels,
            Command::Level(L::InsertRows | L::InsertColumns | L::DeleteRows | L::DeleteColumns) => {
                self.focus().is_some()
            }
            Command::Level(L::Previous) => self.set.current() > 0,
            Command::Level(L::Next) => self.set.current() + 1 < self.set.slots.len(),
            Command::File(FileCommand::SaveAll) | Command::Play(PlayCommand::Through) => self.set.is_open(),
            Command::Play(PlayCommand::StepBack) => self.game().now().0 > 0,
            Command::Play(PlayCommand::UsualStart) => self.play.shown.start.is_some(),
            _ => true,
        }
    }

    /// The state of a command that switches something on and off.
    pub(super) fn is_on(&self, command: Command) -> Option<bool> {
        let prefs = &self.prefs;
        Some(match command {
            Command::Tool(tool) => self.hand.tool == tool,
            Command::Paint(PaintCommand::MirrorAcross) => self.hand.mirror.left_right,
            Command::Paint(PaintCommand::MirrorOver) => self.hand.mirror.top_bottom,
            Command::Paint(PaintCommand::Keyboard) => self.canvas.cursor.is_some(),
            Command::View(ViewCommand::PlayPane) => prefs.play_pane,
            Command::View(ViewCommand::TuningPanel) => self.shows_tuning(),
            Command::View(ViewCommand::Problems) => prefs.tab == Some(Tab::Problems),
            Command::Play(PlayCommand::Watch) => self.play.shown.has_bot,
            Command::View(ViewCommand::Difficulty) => self.shows_difficulty(),
            Command::View(ViewCommand::Figures) => prefs.tab == Some(Tab::Figures),
            Command::View(ViewCommand::Text) => prefs.tab == Some(Tab::Text),
            Command::View(ViewCommand::Marks) => prefs.marks,
            Command::View(ViewCommand::Hitboxes) => prefs.hitboxes,
            Command::View(ViewCommand::Targets) => prefs.targets,
            Command::View(ViewCommand::LastGame) => prefs.last_game,
            Command::View(ViewCommand::Light) => prefs.light,
            Command::Play(PlayCommand::Invincible) => self.game().is_invincible(),
            Command::Help(HelpCommand::Welcome) => prefs.welcome,
            _ => return None,
        })
    }
}
