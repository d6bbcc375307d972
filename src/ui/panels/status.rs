//! The status bar.

use egui::{Align, Label, Layout, RichText, ScrollArea, Ui};

use crate::check::Severity;
use crate::edit::Ink;
use crate::format::Dialect;
use crate::level::{Actor, count_of};
use crate::ui::command::{Command, FileCommand, Request, ViewCommand};
use crate::ui::{App, theme, widgets};

pub fn status(ui: &mut Ui, app: &App, out: &mut Vec<Request>) {
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            dialect_menu(ui, app, out);
            let serious = app.findings.problems.iter().filter(|problem| problem.severity != Severity::Note).count();
            let problems = if serious == 0 {
                RichText::new("No problems")
            } else {
                RichText::new(count_of(serious, "problem")).color(theme::WARNING)
            };
            for (command, text) in [(ViewCommand::Text, RichText::new("Text")), (ViewCommand::Problems, problems)] {
                if ui.selectable_label(app.is_on(Command::View(command)) == Some(true), text).clicked() {
                    out.push(Request::Run(Command::View(command)));
                }
            }
            ui.weak(format!("{} · {}", app.level().grid.size(), count_of(app.findings.pellets, "pellet")));
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                let text = app
                    .notice
                    .as_ref()
                    .map_or_else(|| RichText::new(hint(app)).weak(), |(notice, _)| RichText::new(notice));
                ui.add(Label::new(text).truncate());
            });
        });
    });
}

/// What is under the pointer, and what the buttons do there.
fn hint(app: &App) -> String {
    let level = app.level();
    let Some((pos, tile)) = app.canvas.hovered.and_then(|pos| Some((pos, level.grid.get(pos)?))) else {
        return "Drag on the maze to paint · arrow keys to play · F1 for all keys".into();
    };
    let dragging = |name: &str| format!("{pos} {name} · drag: move · right-click: remove");
    match (level.tuning.actor_at(pos), app.ink) {
        (Some(Actor::Player), _) => dragging("player"),
        (Some(Actor::Ghost(index)), _) => dragging(&level.tuning.ghosts[index].name),
        (None, ink) => {
            let verb = if matches!(ink, Ink::Tile(_)) { "paint" } else { "place" };
            format!("{pos} {tile} · left: {verb} {ink} · right: erase · Space+drag: pan · Ctrl+wheel: zoom")
        }
    }
}

fn dialect_menu(ui: &mut Ui, app: &App, out: &mut Vec<Request>) {
    let menu = ui.menu_button(format!("Dialect: {}", app.session.target), |ui| {
        widgets::caption(ui, "Save this maze for");
        ScrollArea::vertical().max_height(420.0).show(ui, |ui| {
            for dialect in Dialect::all().iter().filter(|dialect| dialect.writable) {
                if ui.selectable_label(dialect == app.session.target.dialect(), widgets::describe(dialect)).clicked() {
                    out.push(Request::Retarget(dialect));
                }
            }
        });
        let reread = Command::File(FileCommand::Reread);
        ui.separator();
        if ui.add_enabled(app.can(reread), egui::Button::new(reread.entry().label)).clicked() {
            out.push(Request::Run(reread));
        }
    });
    menu.response.on_hover_text(app.session.target.dialect().about);
}
