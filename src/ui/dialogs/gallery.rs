//! The gallery of bundled levels.

use std::sync::{Arc, OnceLock};

use egui::Ui;

use super::{Dialog, buttons, cancel, then};
use crate::format::{BUNDLED, Bundled, Role};
use crate::level::Level;
use crate::ui::App;
use crate::ui::difficulty::{self, Cancel, percent};
use crate::ui::files::Session;
use crate::ui::jobs::Then;
use crate::ui::paint::MazePainter;
use crate::ui::set::LevelSet;
use crate::ui::widgets::{self, CARD, Card};

const GAP: f32 = 8.0;

pub struct Gallery {
    stages: Vec<Exhibit>,
    others: Vec<Exhibit>,
    /// Closing the dialog stops the games that measure the stages.
    _games: Cancel,
}

struct Exhibit {
    bundled: &'static Bundled,
    level: Level,
    painter: MazePainter,
    rate: Arc<OnceLock<f64>>,
}

impl Gallery {
    pub fn new(app: &App) -> Self {
        let stages: Vec<_> = Bundled::progression().into_iter().map(Exhibit::of).collect();
        let others =
            BUNDLED.iter().filter(|bundled| !matches!(bundled.role, Role::Stage(_))).map(Exhibit::of).collect();
        let to_measure: Vec<_> = stages.iter().map(|stage| (stage.level.clone(), Arc::clone(&stage.rate))).collect();
        let (skill, ctx) = (app.prefs.skill, app.ctx.clone());
        let games = difficulty::in_background(1, move |cancel| {
            for (level, slot) in to_measure {
                let Some(rate) = difficulty::clear_rate(&level, skill, cancel) else { return };
                _ = slot.set(rate);
                ctx.request_repaint();
            }
        });
        Self { stages, others, _games: games }
    }
}

impl Exhibit {
    fn of(bundled: &'static Bundled) -> Self {
        Self { bundled, level: bundled.level(), painter: MazePainter::default(), rate: Arc::default() }
    }

    fn note(&self) -> String {
        match self.bundled.role {
            Role::Stage(_) => self.rate.get().map_or("…".into(), |&rate| format!("{} clear", percent(rate))),
            Role::Tutorial => "tutorial".into(),
            Role::Example(of) => of.into(),
        }
    }
}

/// Gives the level that was clicked.
fn shelf(ui: &mut Ui, caption: &str, exhibits: &mut [Exhibit]) -> Option<&'static Bundled> {
    widgets::caption(ui, caption);
    let per_row = ((ui.available_width() + GAP) / (CARD.x + GAP)).max(1.0) as usize;
    let mut chosen = None;
    for row in exhibits.chunks_mut(per_row) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = GAP;
            for exhibit in row {
                let (note, Exhibit { bundled, level, painter, .. }) = (&exhibit.note(), exhibit);
                let card = Card { level: Some(level), painter, name: bundled.name, note, selected: false };
                chosen = ui.add(card).on_hover_text(bundled.about).clicked().then_some(*bundled).or(chosen);
            }
        });
    }
    chosen
}

impl Dialog for Gallery {
    fn title(&self) -> &str {
        "Level gallery"
    }

    fn width(&self) -> f32 {
        self.stages.len() as f32 * (CARD.x + GAP) - GAP + 1.0
    }

    fn show(&mut self, ui: &mut Ui, app: &App) -> Option<Then> {
        ui.weak("Click a level to edit or play it. It opens as a copy, and saving asks where.");
        let caption = format!("From easy to hard, with the share of games that the {} bot clears", app.prefs.skill);
        let stage = shelf(ui, &caption, &mut self.stages);
        if let Some(bundled) = shelf(ui, "Also", &mut self.others).or(stage) {
            return then(|app| app.guard(|app| open(app, bundled)));
        }
        let play = format!("Play the {} in order", self.stages.len());
        if buttons(ui, &[&play, "Close"], true)? == 0 { then(|app| app.guard(play_in_order)) } else { Some(cancel()) }
    }
}

fn open(app: &mut App, bundled: &Bundled) {
    app.begin(Session::bundled(bundled));
    app.prefs.welcome |= bundled.role == Role::Tutorial;
    app.notify(bundled.about);
}

fn play_in_order(app: &mut App) {
    let mut sessions: Vec<_> = Bundled::progression().into_iter().map(Session::bundled).collect();
    app.begin_with(sessions.remove(0), LevelSet::around(sessions, 0), None);
    app.play_through();
}
