//! The strip of a set's levels: a thumbnail and a clear rate for each.

use egui::{Align2, Button, FontId, Rect, ScrollArea, Ui, Vec2, vec2};

use crate::ui::command::{Command, LevelCommand, PlayCommand, Request};
use crate::ui::difficulty::percent;
use crate::ui::{App, widgets};

pub fn strip(ui: &mut Ui, app: &mut App, out: &mut Vec<Request>) {
    let height = if app.is_short() { 38.0 } else { 60.0 };
    ui.add_space(3.0);
    ui.horizontal_top(|ui| {
        if !app.is_short() {
            ui.vertical(|ui| {
                for command in [Command::Play(PlayCommand::Through), Command::Level(LevelCommand::Duplicate)] {
                    let button = ui.add(Button::new(command.entry().label).min_size(vec2(132.0, 27.0)));
                    out.extend(
                        button.on_hover_text(command.tooltip(ui.ctx())).clicked().then_some(Request::Run(command)),
                    );
                }
            });
        }
        ScrollArea::horizontal().show(ui, |ui| {
            for index in 0..app.set.slots.len() {
                out.extend(card(ui, app, index, height).then_some(Request::SwitchLevel(index)));
            }
        });
    });
    ui.add_space(1.0);
}

fn card(ui: &mut Ui, app: &mut App, index: usize, height: f32) -> bool {
    let (easier, rate) = (app.set.is_easier_than_the_one_before(index), app.set.rates().nth(index).flatten());
    let slot = &mut app.set.slots[index];
    let (chosen, session) = (slot.session.is_none(), slot.session.as_ref().unwrap_or(&app.session));
    let response = ui.add_sized(vec2(height + 110.0, height), Button::new("").selected(chosen));
    if chosen && app.set.shown.replace(index) != Some(index) {
        response.scroll_to_me(None);
    }
    let file = session.file.as_ref().filter(|file| file.source().mazes > 1);
    let name = file.map_or(session.name.clone(), |file| format!("Maze {}", file.source().maze + 1));
    let rate = rate.map_or("…".into(), |rate| format!("{} clear", percent(rate)));
    if ui.is_rect_visible(response.rect) {
        let (rect, colour) =
            (response.rect.shrink(3.0), ui.style().interact_selectable(&response, chosen).text_color());
        let rate_colour = colour.gamma_multiply(if slot.is_measured(session, app.prefs.skill) { 1.0 } else { 0.4 });
        let flag_colour = if chosen { crate::ui::theme::WARNING } else { ui.visuals().warn_fg_color };
        let title = format!("{}{name}", if session.is_edited() { "* " } else { "" });
        let lines = if height < 50.0 && easier {
            vec![(title, colour), (format!("{rate}, easier"), flag_colour)]
        } else {
            [(title, colour), (rate.clone(), rate_colour)]
                .into_iter()
                .chain(easier.then(|| ("easier than before".into(), flag_colour)))
                .collect()
        };
        for (row, (text, colour)) in lines.into_iter().enumerate() {
            let at = rect.min + vec2(height, 1.0 + 17.0 * row as f32);
            ui.painter_at(rect).text(at, Align2::LEFT_TOP, text, FontId::proportional(12.0), colour);
        }
        widgets::thumbnail(
            ui,
            Rect::from_min_size(rect.min, Vec2::splat(rect.height())),
            &mut slot.painter,
            session.document.level(),
        );
    }
    let about = format!(
        "{}\n{rate} for the {} bot{}",
        session.name,
        app.prefs.skill,
        if easier { ", easier than the level before" } else { "" }
    );
    response.ctx.accesskit_node_builder(response.id, |node| node.set_description(about.clone()));
    widgets::named(response, name).on_hover_text(about).clicked()
}
