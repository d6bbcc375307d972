//! Finding the ghosts' speeds for a clear rate, and showing them before they are applied.

use std::sync::{Arc, OnceLock};

use egui::{Grid, ScrollArea, Ui};

use super::{Cancel, in_background, percent};
use crate::level::Speed;
use crate::playtest::{self, Skill, Stats, Tuned};
use crate::ui::App;
use crate::ui::dialogs::{Dialog, confirm, then};
use crate::ui::files::Version;
use crate::ui::jobs::Then;

pub(super) struct Tune {
    title: String,
    target: f64,
    skill: Skill,
    version: Version,
    result: Arc<OnceLock<Tuned>>,
    /// Closing the dialog stops the search.
    _search: Cancel,
}

impl Tune {
    pub fn start(app: &App) -> Self {
        let (level, skill, target) = (app.level().clone(), app.prefs.skill, app.difficulty.target);
        let locked: Vec<bool> =
            level.tuning.ghosts.iter().map(|ghost| app.difficulty.locked.contains(&ghost.name)).collect();
        let (result, ctx) = (Arc::new(OnceLock::new()), app.ctx.clone());
        let slot = Arc::clone(&result);
        let search = in_background(0, move |cancel| {
            playtest::tune(&level, skill, target, &locked, cancel).into_iter().for_each(|tuned| _ = slot.set(tuned));
            ctx.request_repaint();
        });
        let title = format!("A {} level for the {skill} bot", percent(target));
        Self { title, target, skill, version: app.session.version(), result, _search: search }
    }
}

impl Dialog for Tune {
    fn title(&self) -> &str {
        &self.title
    }

    fn show(&mut self, ui: &mut Ui, app: &App) -> Option<Then> {
        let Some(tuned) = self.result.get() else {
            ui.weak("Trying speeds, and confirming the best on fresh seeds…");
            return confirm(ui, "Apply", false, || None);
        };
        let is_unchanged = tuned.tuning == app.level().tuning;
        if !tuned.reached {
            let text = format!(
                "No speed of the unlocked ghosts reaches {}, and this is the nearest. Where the rate jumps past it, give \
                 the ghosts more randomness, or lock one and tune the others.",
                percent(self.target)
            );
            ui.colored_label(ui.visuals().warn_fg_color, text);
        } else if is_unchanged {
            ui.label("The level is there already.");
        }
        let rate =
            |stats: &Stats| format!("{} ({})", percent(stats.clear_rate()), stats.interval().map(percent).join(" to "));
        let deaths = |stats: &Stats| format!("{:.2}", stats.deaths_per_game());
        let figures = [
            ["Clear rate".into(), rate(&tuned.before), rate(&tuned.after)],
            ["Deaths a game".into(), deaths(&tuned.before), deaths(&tuned.after)],
        ];
        let ghosts = app.level().tuning.ghosts.iter().zip(&tuned.tuning.ghosts);
        let speed =
            |speed: Speed| speed.step_ms().map_or("parked".into(), |ms| format!("{:.2} /s, {ms:.0} ms", speed.0));
        let speeds = ghosts.map(|(old, new)| [old.name.clone(), speed(old.speed), speed(new.speed)]);
        ScrollArea::vertical().max_height(260.0).show(ui, |ui| {
            Grid::new("before and after").spacing([24.0, 2.0]).show(ui, |ui| {
                ["", "Before", "After"].into_iter().for_each(|heading| drop(ui.weak(heading)));
                for row in figures.into_iter().chain(speeds) {
                    ui.end_row();
                    row.into_iter().for_each(|cell| drop(ui.label(cell)));
                }
            });
        });
        ui.weak(format!(
            "These are {} fresh games, so the tab's own figure may differ by a few points.",
            tuned.after.games
        ));
        let (tuning, label) = (tuned.tuning.clone(), format!("Tune to {} for {}", percent(self.target), self.skill));
        // The file may have been reloaded meanwhile.
        confirm(ui, "Apply", !is_unchanged && app.session.version() == self.version, || {
            then(move |app| app.session.document.edit(&label, |level| level.tuning = tuning))
        })
    }
}
