//! What the brush can put down.

use egui::{Align2, Button, FontId, Rect, Ui, Vec2, vec2};

use crate::edit::Ink;
use crate::level::Pos;
use crate::picture;
use crate::ui::command::{Command, EditCommand, Request, ViewCommand};
use crate::ui::{App, theme, widgets};

pub fn palette(ui: &mut Ui, app: &App, out: &mut Vec<Request>) {
    ui.add_space(6.0);
    widgets::caption(ui, "Paint");
    for (number, ink) in (1..).zip(Ink::ALL) {
        let fits = ink.fits(app.level(), app.session.target.holds());
        ui.add_enabled_ui(fits, |ui| {
            let name = widgets::capitalised(&ink.to_string());
            let response = ui.add_sized(vec2(ui.available_width(), 30.0), Button::selectable(app.ink == ink, ""));
            let (rect, tuning) = (response.rect, &app.level().tuning);
            let shapes = match ink {
                Ink::Tile(tile) => picture::tile_icon(tile),
                Ink::Player => picture::player_icon(),
                Ink::Ghost => picture::ghost_icon(0, tuning.preset.ghost(0, Pos::default()).colour),
            };
            widgets::paint_icon(ui, Rect::from_min_size(rect.min + Vec2::splat(3.0), Vec2::splat(24.0)), &shapes);
            let painter = ui.painter();
            painter.text(
                rect.left_center() + vec2(33.0, 0.0),
                Align2::LEFT_CENTER,
                &name,
                FontId::proportional(13.0),
                theme::TEXT,
            );
            let key_colour = if app.ink == ink { theme::TEXT } else { theme::MUTED };
            painter.text(
                rect.right_center() - vec2(6.0, 0.0),
                Align2::RIGHT_CENTER,
                number,
                FontId::proportional(11.0),
                key_colour,
            );
            let why_not =
                format!("The {} dialect has no room for this. Change it at the bottom right.", app.session.target);
            if widgets::named(response, name).on_disabled_hover_text(why_not).clicked() {
                out.push(Request::Ink(ink));
            }
        });
    }
    ui.add_space(10.0);
    widgets::caption(ui, "Maze");
    for command in [
        Command::Edit(EditCommand::Undo),
        Command::Edit(EditCommand::Redo),
        Command::Edit(EditCommand::Resize),
        Command::View(ViewCommand::Fit),
    ] {
        let button = Button::new(command.entry().label).min_size(vec2(ui.available_width(), 24.0));
        if ui.add_enabled(app.can(command), button).on_hover_text(command.tooltip(ui.ctx())).clicked() {
            out.push(Request::Run(command));
        }
    }
}
