//! Choosing a dialect and a layout, for a file or for the clipboard.

use egui::{Grid, Ui};
use strum::VariantArray;

use super::{Dialog, bullets, confirm, then};
use crate::format::{self, Layout, Refusal, Target};
use crate::ui::files::{Exported, numbered};
use crate::ui::jobs::{Then, is_large};
use crate::ui::{App, widgets};

pub struct Export {
    target: Target,
    layout: Layout,
    /// `None` for the clipboard.
    on_every_save: Option<bool>,
    whole_set: bool,
    changes: Option<Result<Vec<String>, Refusal>>,
}

impl Export {
    pub fn for_copying(app: &App) -> Self {
        let own = Some(app.session.target.clone()).filter(|target| target.dialect().writable).unwrap_or_default();
        let (target, layout) =
            app.session.last_export.clone().map_or((own, Layout::Lines), |last| (last.target, last.layout));
        Self { target, layout, on_every_save: None, whole_set: false, changes: None }
    }

    pub fn for_a_file(app: &App) -> Self {
        let on_every_save = Some(app.session.last_export.as_ref().is_some_and(|last| last.on_every_save));
        Self { on_every_save, ..Self::for_copying(app) }
    }

    fn export_set(&self, ui: &mut Ui, app: &App) -> Option<Then> {
        let (target, layout) = (self.target.clone(), self.layout);
        let name = format!("level.{}", layout.extension(&target));
        let names = numbered(name.as_ref(), app.set.slots.len());
        let [first, last] = [0, names.len() - 1].map(|index| names[index].display());
        ui.label(format!("Each level gets a numbered file: {name} gives {first} to {last}."));
        confirm(ui, "Choose a name…", true, || {
            then(move |app| {
                app.pick_new_file("Export all levels", name, move |app, path| app.export_set(&path, target, layout))
            })
        })
    }
}

impl Dialog for Export {
    fn title(&self) -> &str {
        if self.on_every_save.is_some() { "Export" } else { "Copy as" }
    }

    fn width(&self) -> f32 {
        500.0
    }

    fn show(&mut self, ui: &mut Ui, app: &App) -> Option<Then> {
        Grid::new("export").spacing([14.0, 10.0]).show(ui, |ui| {
            if self.on_every_save.is_some() && app.set.is_open() {
                ui.label("What");
                ui.horizontal(|ui| {
                    ui.radio_value(&mut self.whole_set, false, "this level");
                    ui.radio_value(&mut self.whole_set, true, format!("all {} levels", app.set.slots.len()));
                });
                ui.end_row();
            }
            ui.label("For");
            if widgets::dialect_box(ui, &mut self.target) {
                self.changes = None;
            }
            ui.end_row();
            ui.label("As");
            ui.horizontal(|ui| {
                Layout::VARIANTS
                    .iter()
                    .for_each(|&layout| drop(ui.radio_value(&mut self.layout, layout, layout.label())))
            });
            ui.end_row();
        });
        ui.weak(if self.layout.carries_constants() {
            "The maze, with each actor's start and milliseconds per tile."
        } else {
            if self.on_every_save.is_some() {
                "The maze, with a tuning file beside it for whatever it cannot hold."
            } else {
                "The maze alone."
            }
        });
        if self.whole_set {
            return self.export_set(ui, app);
        }
        // A large maze's changes are listed after the export, so that the dialog does not wait for them.
        if !is_large(app.level().grid.size()) {
            match self.changes.get_or_insert_with(|| format::fit(app.level(), &self.target).map(|(_, changes)| changes))
            {
                Ok(changes) if changes.is_empty() => ui.label("This dialect holds the maze as it is."),
                Ok(changes) => ui.colored_label(
                    ui.visuals().warn_fg_color,
                    format!("To suit this dialect, the copy differs:{}", bullets(changes)),
                ),
                Err(refusal) => {
                    ui.colored_label(ui.visuals().error_fg_color, format!("This cannot be done: {refusal}."))
                }
            };
        }
        if let Some(on_every_save) = &mut self.on_every_save {
            let mut repeats = *on_every_save;
            if ui.checkbox(&mut repeats, "Export again on every save").changed() {
                *on_every_save = repeats;
                app.jobs
                    .post(move |app| app.session.last_export.iter_mut().for_each(|last| last.on_every_save = repeats));
            }
        }
        let (target, layout, possible) = (self.target.clone(), self.layout, !matches!(self.changes, Some(Err(_))));
        let Some(on_every_save) = self.on_every_save else {
            return confirm(ui, "Copy", possible, || then(move |app| app.copy(target, layout)));
        };
        confirm(ui, "Choose a file…", possible, || {
            then(move |app| {
                let extension = layout.extension(&target);
                app.pick_to_save("Export to", extension, move |app, path| {
                    app.export(Exported { path, target, layout, on_every_save, written: None })
                });
            })
        })
    }
}
