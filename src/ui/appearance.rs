//! The View and Help menus: commands that change only what the window shows.

use egui::Theme;

use super::command::{HelpCommand, ViewCommand};
use super::prefs::Tab;
use super::{App, dialogs};

/// The sizes of the interface.
const SCALES: [f32; 7] = [0.75, 0.9, 1.0, 1.25, 1.5, 1.75, 2.0];

impl App {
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
