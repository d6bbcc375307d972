//! Which commands can run and which are on, and the commands that change only the view.

use egui::Theme;

use super::command::{
    Command, EditCommand, FileCommand, HelpCommand, LevelCommand, PaintCommand, PlayCommand, ViewCommand,
};
use super::prefs::Tab;
use super::{App, dialogs};
use crate::edit::Ink;
use crate::level::Tile;

/// The sizes of the interface.
const SCALES: [f32; 7] = [0.75, 0.9, 1.0, 1.25, 1.5, 1.75, 2.0];

impl App {
    pub(super) fn can(&self, command: Command) -> bool {
        use {EditCommand as E, LevelCommand as L};
        let (session, level) = (&self.session, self.level());
        match command {
            Command::File(FileCommand::OtherMaze) => session.file.as_ref().is_some_and(|file| file.source().mazes > 1),
            Command::File(FileCommand::Reread) => session.file.is_some(),
            Command::File(FileCommand::SaveReplay | FileCommand::ExportGif) => self.play.timeline.end().0 > 0,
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
            Command::Play(PlayCommand::Through) => self.set.is_open(),
            Command::Play(PlayCommand::StepBack) => self.game().now().0 > 0,
            Command::Play(PlayCommand::UsualStart) => self.play.start.is_some(),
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
            Command::Play(PlayCommand::Watch) => self.play.timeline.bot().is_some(),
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

    pub(super) fn run_view_command(&mut self, command: ViewCommand) {
        let (narrow, shows_tuning, scale) = (self.is_narrow(), self.shows_tuning(), self.ctx.zoom_factor());
        let (prefs, level) = (&mut self.prefs, self.session.document.level());
        let toggled = |tab| Some(tab).filter(|&tab| prefs.tab != Some(tab));
        match command {
            ViewCommand::ZoomIn => self.canvas.zoom(1.25, level),
            ViewCommand::ZoomOut => self.canvas.zoom(0.8, level),
            ViewCommand::Fit => self.canvas.fit(),
            ViewCommand::PlayPane => prefs.play_pane ^= true,
            // In a narrow window the sliders and the game take turns.
            ViewCommand::TuningPanel => {
                (prefs.tuning_panel, prefs.play_pane) = (!shows_tuning, prefs.play_pane && !narrow)
            }
            ViewCommand::Problems => prefs.tab = toggled(Tab::Problems),
            ViewCommand::Difficulty => prefs.tab = toggled(Tab::Difficulty),
            ViewCommand::Figures => prefs.tab = toggled(Tab::Figures),
            ViewCommand::Text => prefs.tab = toggled(Tab::Text),
            ViewCommand::Marks => prefs.marks ^= true,
            ViewCommand::Hitboxes => prefs.hitboxes ^= true,
            ViewCommand::Targets => prefs.targets ^= true,
            ViewCommand::LastGame => prefs.last_game ^= true,
            ViewCommand::Light => prefs.light ^= true,
            ViewCommand::Larger => {
                self.ctx.set_zoom_factor(SCALES.into_iter().find(|&next| next > scale).unwrap_or(scale))
            }
            ViewCommand::Smaller => {
                self.ctx.set_zoom_factor(SCALES.into_iter().rfind(|&next| next < scale).unwrap_or(scale))
            }
        }
        self.apply_theme();
    }

    pub(super) fn apply_theme(&self) {
        self.ctx.set_theme(if self.prefs.light { Theme::Light } else { Theme::Dark });
    }

    pub(super) fn run_help_command(&mut self, command: HelpCommand) {
        match command {
            HelpCommand::Search => self.show(dialogs::Search::default()),
            HelpCommand::Keys => self.show(dialogs::Keys),
            HelpCommand::Welcome => self.prefs.welcome ^= true,
        }
    }
}
