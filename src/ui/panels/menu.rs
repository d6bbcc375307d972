//! The menu bar, drawn from the command table.

use egui::{Button, MenuBar, Ui, vec2};

use crate::ui::App;
use crate::ui::command::{Command, EditCommand, Entry, FileCommand, Request, TABLE, ViewCommand};

pub fn menu(ui: &mut Ui, app: &App, out: &mut Vec<Request>) {
    MenuBar::new().ui(ui, |ui| {
        for entries in TABLE.chunk_by(|a, b| a.command.menu() == b.command.menu()) {
            ui.menu_button(entries[0].command.menu(), |ui| {
                ui.set_min_width(230.0);
                let height = ui.ctx().content_rect().height() - 50.0;
                egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
                    for entry in entries {
                        item(ui, app, entry, out);
                        if entry.command == Command::File(FileCommand::OpenFolder) {
                            recent_files(ui, app, out);
                        }
                    }
                });
            });
        }
        if app.is_narrow() {
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                for (label, command) in [("Speeds", ViewCommand::TuningPanel), ("Game", ViewCommand::PlayPane)] {
                    crate::ui::widgets::switch(ui, app, label, Command::View(command), out);
                }
            });
        }
    });
}

fn item(ui: &mut Ui, app: &App, entry: &Entry, out: &mut Vec<Request>) {
    if entry.starts_group {
        ui.separator();
    }
    let step = match entry.command {
        Command::Edit(EditCommand::Undo) => app.session.document.undo_label(),
        Command::Edit(EditCommand::Redo) => app.session.document.redo_label(),
        _ => None,
    };
    let label = step.map_or(entry.label.into(), |step| format!("{}: {step}", entry.label));
    let keys = entry.keys.first().map(|keys| ui.ctx().format_shortcut(keys)).unwrap_or_default();
    let is_on = app.is_on(entry.command);
    let shown = if is_on.is_some() { format!("      {label}") } else { label.clone() };
    let response = ui.add_enabled(app.can(entry.command), Button::new(shown).shortcut_text(keys));
    if is_on == Some(true) {
        // The default fonts have no tick.
        let tick =
            [vec2(4.0, 0.0), vec2(8.0, 4.0), vec2(15.0, -4.0)].map(|offset| response.rect.left_center() + offset);
        ui.painter().line(tick.to_vec(), (1.6, ui.visuals().text_color()));
    }
    if crate::ui::widgets::named(response, label).on_hover_text(entry.command.tooltip(ui.ctx())).clicked() {
        out.push(Request::Run(entry.command));
    }
}

fn recent_files(ui: &mut Ui, app: &App, out: &mut Vec<Request>) {
    ui.add_enabled_ui(!app.prefs.recent.is_empty(), |ui| {
        ui.menu_button("Open recent", |ui| {
            for path in &app.prefs.recent {
                let folder = path.parent().unwrap_or(path).to_string_lossy();
                let name = path.file_name().unwrap_or_default().to_string_lossy();
                if ui.add(Button::new(name).shortcut_text(folder)).clicked() {
                    out.push(Request::Open(vec![path.clone()]));
                }
            }
        });
    });
}
