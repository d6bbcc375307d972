//! Choosing a dialect and a layout, for a file or for the clipboard.

use std::path::{Path, PathBuf};

use egui::{Grid, RadioButton, Ui};
use strum::VariantArray;

use super::{Dialog, bullets, confirm, then};
use crate::format::{self, Layout, Refusal, Target};
use crate::store;
use crate::ui::files::{Exported, numbered};
use crate::ui::jobs::{Then, is_large};
use crate::ui::{App, widgets};

pub struct Export {
    what: What,
    target: Target,
    layout: Layout,
    on_every_save: bool,
    changes: Option<Result<Vec<String>, Refusal>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum What {
    Clipboard,
    Level,
    Speeds,
    Set,
}

impl Export {
    pub fn for_copying(app: &App) -> Self {
        Self { what: What::Clipboard, ..Self::for_a_file(app) }
    }

    /// It begins as the level's last export was, or else as its own file is.
    pub fn for_a_file(app: &App) -> Self {
        let (session, last) = (&app.session, app.session.last_export.as_ref());
        let own = Some(session.target.clone()).filter(|target| target.dialect().writable).unwrap_or_default();
        let own_layout = session.file.as_ref().map_or(Layout::Lines, |file| layout_for(file.path(), Layout::Lines));
        Self {
            what: if last.is_some_and(|last| last.speeds_only) { What::Speeds } else { What::Level },
            target: last.map_or(own, |last| last.target.clone()),
            layout: last.map_or(own_layout, |last| last.layout),
            on_every_save: last.is_some_and(|last| last.on_every_save),
            changes: None,
        }
    }

    fn choices(&mut self, ui: &mut Ui, app: &App) {
        if self.what != What::Clipboard {
            ui.label("What");
            ui.horizontal(|ui| {
                ui.radio_value(&mut self.what, What::Level, "this level");
                ui.radio_value(&mut self.what, What::Speeds, "only its speeds");
                if app.set.is_open() {
                    ui.radio_value(&mut self.what, What::Set, format!("all {} levels", app.set.slots.len()));
                }
            });
            ui.end_row();
        }
        let has_maze = self.what != What::Speeds;
        if !has_maze && !self.layout.carries_constants() {
            self.layout = Layout::Js;
        }
        ui.label("For");
        if ui.add_enabled_ui(has_maze, |ui| widgets::dialect_box(ui, &mut self.target)).inner {
            self.changes = None;
        }
        ui.end_row();
        ui.label("As");
        ui.horizontal(|ui| {
            for &layout in Layout::VARIANTS {
                let button = RadioButton::new(self.layout == layout, layout.label());
                if ui.add_enabled(has_maze || layout.carries_constants(), button).clicked() {
                    self.layout = layout;
                }
            }
        });
    }

    /// Says what the dialect makes of the maze, and whether it can take it at all.
    fn preview(&mut self, ui: &mut Ui, app: &App) -> bool {
        // A large maze's changes are listed after the export, so that the dialog does not wait for them.
        if is_large(app.level().grid.size()) {
            return true;
        }
        let fit = || format::fit(app.level(), &self.target).map(|(_, changes)| changes);
        let (changes, colours) = (self.changes.get_or_insert_with(fit), ui.visuals().clone());
        match changes {
            Ok(changes) if changes.is_empty() => ui.label("This dialect holds the maze as it is."),
            Ok(changes) => ui.colored_label(
                colours.warn_fg_color,
                format!("To suit this dialect, the copy differs:{}", bullets(changes)),
            ),
            Err(refusal) => ui.colored_label(colours.error_fg_color, format!("This cannot be done: {refusal}.")),
        };
        changes.is_ok()
    }

    fn export_set(&self, ui: &mut Ui, app: &App) -> Option<Then> {
        let (target, layout) = (self.target.clone(), self.layout);
        let name = format!("level.{}", layout.extension(&target));
        let names = numbered(name.as_ref(), app.set.slots.len());
        let [first, last] = [0, names.len() - 1].map(|index| names[index].display());
        ui.label(format!("Each level gets a numbered file: {name} gives {first} to {last}."));
        let export = move |app: &mut App, path: PathBuf| app.export_set(&path, target, layout_for(&path, layout));
        confirm(ui, "Choose a name…", true, || then(|app| app.pick_new_file("Export all levels", name, export)))
    }

    fn export_one(&mut self, ui: &mut Ui, app: &App) -> Option<Then> {
        let speeds_only = self.what == What::Speeds;
        let possible = speeds_only || self.preview(ui, app);
        if ui.checkbox(&mut self.on_every_save, "Export again on every save").changed() {
            let repeats = self.on_every_save;
            app.jobs.post(move |app| app.session.last_export.iter_mut().for_each(|last| last.on_every_save = repeats));
        }
        let (target, layout, on_every_save) = (self.target.clone(), self.layout, self.on_every_save);
        let extension = layout.extension(&target);
        let suffix = match &app.session.file {
            _ if speeds_only => "-speeds",
            Some(own) if store::extension(own.path()) == extension => "-export",
            _ => "",
        };
        let name = format!("{}{suffix}.{extension}", app.session.stem());
        let export = move |app: &mut App, path: PathBuf| {
            let layout =
                Some(layout_for(&path, layout)).filter(|new| !speeds_only || new.carries_constants()).unwrap_or(layout);
            app.export(Exported { path, target, layout, speeds_only, on_every_save, written: None })
        };
        confirm(ui, "Choose a file…", possible, || then(|app| app.pick_new_file("Export to", name, export)))
    }
}

/// A file's ending overrules the `chosen` layout, since a `.js` that holds anything but JavaScript is of no use.
fn layout_for(path: &Path, chosen: Layout) -> Layout {
    Some(Layout::for_extension(&store::extension(path))).filter(|&layout| layout != Layout::Lines).unwrap_or(chosen)
}

impl Dialog for Export {
    fn title(&self) -> &str {
        if self.what == What::Clipboard { "Copy as" } else { "Export" }
    }

    fn width(&self) -> f32 {
        500.0
    }

    fn show(&mut self, ui: &mut Ui, app: &App) -> Option<Then> {
        Grid::new("export").spacing([14.0, 10.0]).show(ui, |ui| self.choices(ui, app));
        ui.weak(match (self.what, self.layout.carries_constants()) {
            (What::Speeds, _) => "Each actor's start and milliseconds a tile, for a game that has the maze already.",
            (What::Clipboard, true) => "The maze, with each actor's start and milliseconds a tile.",
            (What::Clipboard, false) => "The maze alone.",
            (_, true) => "The maze, with each actor's start and milliseconds a tile. Any rules and behaviours of your own go in a .toml beside it.",
            (_, false) => "The maze. Any speeds and rules of your own go in a .toml beside it.",
        });
        match self.what {
            What::Clipboard => {
                let (possible, target, layout) = (self.preview(ui, app), self.target.clone(), self.layout);
                confirm(ui, "Copy", possible, || then(move |app| app.copy(target, layout)))
            }
            What::Level | What::Speeds => self.export_one(ui, app),
            What::Set => self.export_set(ui, app),
        }
    }
}
