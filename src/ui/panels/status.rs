//! The status bar.

use egui::{Align, Label, Layout, RichText, ScrollArea, Ui};

use crate::check::Severity;
use crate::edit::{Ink, Tool};
use crate::format::Dialect;
use crate::level::{Actor, count_of};
use crate::ui::command::{Command, FileCommand, Request, ViewCommand};
use crate::ui::prefs::Tab;
use crate::ui::{App, widgets};

pub fn status(ui: &mut Ui, app: &App, out: &mut Vec<Request>) {
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            dialect_menu(ui, app, out);
            let severities = || app.findings.problems.iter().map(|(problem, _)| problem.severity);
            let problems =
                match (severities().filter(|&severity| severity != Severity::Note).count(), severities().count()) {
                    (0, 0) => RichText::new("No problems"),
                    (0, notes) => RichText::new(count_of(notes, "note")),
                    (serious, _) if app.prefs.tab == Some(Tab::Problems) => RichText::new(count_of(serious, "problem")),
                    (serious, _) => RichText::new(count_of(serious, "problem")).color(ui.visuals().warn_fg_color),
                };
            let tabs = [
                (ViewCommand::Text, "Text".into()),
                (ViewCommand::Figures, "Figures".into()),
                (ViewCommand::Difficulty, "Difficulty".into()),
                (ViewCommand::Problems, problems),
            ];
            for (command, text) in tabs {
                widgets::switch(ui, app, text, Command::View(command), out);
            }
            if !app.is_narrow() {
                ui.weak(format!("{} · {}", app.level().grid.size(), count_of(app.findings.pellets, "pellet")));
            }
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
    let (level, hand) = (app.level(), &app.hand);
    let Some((pos, tile)) = app.canvas.cursor.or(app.canvas.hovered).and_then(|pos| Some((pos, level.grid.get(pos)?)))
    else {
        return "Drag on the maze to paint · arrow keys to play · F1 for all keys".into();
    };
    let (actor, selection, ink) = (level.tuning.actor_at(pos), hand.selection(level), hand.ink);
    let here = match actor {
        Some(Actor::Player) => "player".into(),
        Some(Actor::Ghost(index)) => level.tuning.ghosts[index].name.clone(),
        None => tile.to_string(),
    };
    let is_tile = matches!(ink, Ink::Tile(_));
    let buttons = match (hand.tool, hand.span().or(selection)) {
        (_, Some(span)) if hand.is_down() => format!("{} · Esc: cancel", span.size()),
        _ if app.canvas.cursor.is_none() && app.death_at(pos).is_some() => {
            "click: replay a death here · drag: paint · right: erase".into()
        }
        _ if app.canvas.cursor.is_some() => {
            "arrows: move · Enter: click · Shift+arrows: drag · Backspace: erase · K: leave".into()
        }
        (Tool::Select, Some(region)) if region.contains(pos) => {
            "drag: move · X, Y: flip · Z: rotate · right: select nothing".into()
        }
        (Tool::Select, _) => "drag: select · right: select nothing".into(),
        (Tool::Pick, _) => "left: pick · right: erase".into(),
        (Tool::Eraser, _) => "either button: erase".into(),
        (tool, _) if actor.is_some() && (tool == Tool::Brush || !is_tile) => "drag: move · right: remove".into(),
        _ if !is_tile => format!("left: place {ink} · right: erase"),
        (tool, _) => format!("left: {} with {ink} · right: erase · Space+drag: pan", tool.to_string().to_lowercase()),
    };
    format!("{pos} {here} · {buttons}")
}

fn dialect_menu(ui: &mut Ui, app: &App, out: &mut Vec<Request>) {
    let menu = ui.menu_button(format!("Dialect: {}", app.session.target), |ui| {
        widgets::caption(ui, "Save this maze for");
        let height = ui.ctx().content_rect().height() - 120.0;
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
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
