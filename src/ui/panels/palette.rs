//! What the brush can put down, and the parts of a maze that take one click.

use egui::{Align2, Button, FontId, Rect, ScrollArea, Ui, Vec2, vec2};

use crate::edit::Ink;
use crate::level::Pos;
use crate::picture;
use crate::ui::command::{Command, EditCommand, LevelCommand, Request};
use crate::ui::{App, widgets};

/// In a narrow window only the inks' pictures are shown; the Level menu has the rest.
pub fn palette(ui: &mut Ui, app: &App, out: &mut Vec<Request>) {
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.add_space(6.0);
        if !app.is_narrow() {
            widgets::caption(ui, "Paint");
        }
        for (number, ink) in (1..).zip(Ink::ALL) {
            ui.add_enabled_ui(ink.fits(app.level(), app.session.target.holds()), |ui| {
                ink_button(ui, app, ink, number, out)
            });
        }
        if app.is_narrow() {
            return;
        }
        let stamps = [LevelCommand::House, LevelCommand::Tunnel, LevelCommand::FourGhosts, LevelCommand::Pellets];
        let groups = [
            ("One click", stamps.map(Command::Level).to_vec()),
            ("Maze", [LevelCommand::Regenerate, LevelCommand::Resize].map(Command::Level).to_vec()),
            ("History", [EditCommand::Undo, EditCommand::Redo].map(Command::Edit).to_vec()),
        ];
        for (caption, commands) in groups {
            ui.add_space(8.0);
            widgets::caption(ui, caption);
            for command in commands {
                let button = Button::new(command.entry().label).min_size(vec2(ui.available_width(), 24.0));
                if ui.add_enabled(app.can(command), button).on_hover_text(command.tooltip(ui.ctx())).clicked() {
                    out.push(Request::Run(command));
                }
            }
        }
    });
}

fn ink_button(ui: &mut Ui, app: &App, ink: Ink, number: u32, out: &mut Vec<Request>) {
    let (name, chosen) = (widgets::capitalised(&ink.to_string()), app.hand.ink == ink);
    let response = ui.add_sized(vec2(ui.available_width(), 30.0), Button::selectable(chosen, ""));
    let shapes = match ink {
        Ink::Tile(tile) => picture::tile_icon(tile),
        Ink::Player => picture::player_icon(),
        Ink::Ghost => picture::ghost_icon(0, app.level().tuning.preset.ghost(0, Pos::default()).colour),
    };
    let (rect, colour) = (response.rect, ui.style().interact_selectable(&response, chosen).text_color());
    widgets::paint_icon(ui, Rect::from_min_size(rect.min + vec2(4.0, 3.0), Vec2::splat(24.0)), &shapes);
    if !app.is_narrow() {
        let (painter, font) = (ui.painter(), FontId::proportional);
        painter.text(rect.left_center() + vec2(34.0, 0.0), Align2::LEFT_CENTER, &name, font(13.0), colour);
        painter.text(
            rect.right_center() - vec2(6.0, 0.0),
            Align2::RIGHT_CENTER,
            number,
            font(11.0),
            colour.gamma_multiply(0.7),
        );
    }
    let why_not = format!("The {} dialect has no room for this. Change it at the bottom right.", app.session.target);
    if widgets::named(response, &name)
        .on_hover_text(format!("{name} ({number})"))
        .on_disabled_hover_text(why_not)
        .clicked()
    {
        out.push(Request::Ink(ink));
    }
}
