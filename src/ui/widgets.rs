//! Small pieces that several panels use.

use egui::emath::TSTransform;
use egui::{Align2, Button, ComboBox, FontId, Rect, Response, RichText, Sense, Ui, Vec2, vec2};

use super::command::{Command, Request};
use super::paint::{self, MazePainter};
use super::view::View;
use super::{App, theme};
use crate::format::{Dialect, Target};
use crate::level::Level;
use crate::picture::{self, Shape};

/// The size of a [`Card`].
pub const CARD: Vec2 = vec2(150.0, 176.0);

/// Gives a control that shows no text of its own a name for screen readers.
pub fn named(response: Response, name: impl Into<String>) -> Response {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_label(name.into()));
    response
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub fn caption(ui: &mut Ui, text: &str) {
    ui.label(RichText::new(text.to_uppercase()).small().weak());
}

/// The button that a dialog suggests.
pub fn primary(text: &str) -> Button<'static> {
    Button::new(RichText::new(text).color(egui::Color32::WHITE)).fill(theme::ACCENT)
}

/// A button for a command that is on or off, which shows only while it is on or pointed at.
pub fn switch(ui: &mut Ui, app: &App, text: impl Into<egui::WidgetText>, command: Command, out: &mut Vec<Request>) {
    if ui
        .selectable_label(app.is_on(command) == Some(true), text.into())
        .on_hover_text(command.tooltip(ui.ctx()))
        .clicked()
    {
        out.push(Request::Run(command));
    }
}

/// Draws shapes of one tile on a dark square.
pub fn paint_icon(ui: &Ui, rect: Rect, shapes: &[Shape]) {
    ui.painter().rect_filled(rect, 4.0, theme::colour(picture::BACKGROUND));
    let inner = rect.shrink(1.0);
    paint::shapes(ui.painter(), TSTransform::new(inner.min.to_vec2(), inner.width()), shapes);
}

pub fn icon(ui: &mut Ui, side: f32, shapes: &[Shape]) -> Response {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
    paint_icon(ui, rect, shapes);
    response
}

/// A list of the dialects that can be written. Says whether another was chosen.
pub fn dialect_box(ui: &mut Ui, target: &mut Target) -> bool {
    let mut changed = false;
    let list = ComboBox::from_id_salt("dialect")
        .width(250.0)
        .truncate()
        .height(400.0)
        .selected_text(describe(target.dialect()))
        .show_ui(ui, |ui| {
            for dialect in Dialect::all().iter().filter(|dialect| dialect.writable) {
                if ui.selectable_label(dialect == target.dialect(), describe(dialect)).clicked() {
                    (*target, changed) = (dialect.into(), true);
                }
            }
        });
    named(list.response, "Dialect");
    changed
}

pub fn describe(dialect: &Dialect) -> String {
    format!("{} · {}", dialect.name, dialect.about)
}

/// A whole level, drawn small.
pub fn thumbnail(ui: &Ui, rect: Rect, maze: &mut MazePainter, level: &Level) {
    let painter = ui.painter_at(rect);
    painter.rect_filled(rect, 6.0, theme::STAGE);
    let transform = View::default().screen_from_tile(rect.expand(9.0), level.grid.size());
    maze.is_thumbnail = true;
    maze.paint(&painter, transform, &level.grid, None);
    maze.paint_cast(
        &painter,
        transform,
        &picture::starts_in(level, &paint::lens(&painter, transform, level.grid.size())),
    );
}

/// A button that shows a level over its name and a line about it.
pub struct Card<'a> {
    pub level: Option<&'a Level>,
    pub painter: &'a mut MazePainter,
    pub name: &'a str,
    pub note: &'a str,
    pub selected: bool,
}

impl egui::Widget for Card<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        let response = ui.add_sized(CARD, Button::new("").selected(self.selected));
        let (rect, colour) =
            (response.rect.shrink(4.0), ui.style().interact_selectable(&response, self.selected).text_color());
        if let Some(level) = self.level {
            thumbnail(ui, rect.with_max_y(rect.bottom() - 37.0), self.painter, level);
        }
        for (text, rise, size, opacity) in [(self.name, 17.0, 13.5, 1.0), (self.note, 2.0, 11.5, 0.75)] {
            let (at, font) = (rect.center_bottom() - vec2(0.0, rise), FontId::proportional(size));
            ui.painter_at(rect).text(at, Align2::CENTER_BOTTOM, text, font, colour.gamma_multiply(opacity));
        }
        response.ctx.accesskit_node_builder(response.id, |node| node.set_description(self.note));
        named(response, self.name)
    }
}
