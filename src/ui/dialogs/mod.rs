//! Dialogs. They are drawn in the window, since a system's message boxes may be missing.

mod ask;
mod export;
mod gallery;
mod keys;
mod legend;
mod live;
mod mazes;
mod new;
mod search;
mod size;
mod type_path;

use std::fmt::Display;

use egui::{Align, Frame, Key, Layout, Modal, Ui};

pub use ask::Ask;
pub use export::Export;
pub use gallery::Gallery;
pub use keys::Keys;
pub use legend::Legend;
pub use mazes::Mazes;
pub use new::New;
pub use search::Search;
pub use size::Resize;
pub use type_path::TypePath;

use super::jobs::Then;
use super::{App, widgets};

/// What only one question at a time can be about. A second, as from clicking the close button twice, replaces the first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    Unsaved,
    Outside,
}

pub trait Dialog {
    fn title(&self) -> &str;

    fn topic(&self) -> Option<Topic> {
        None
    }

    fn width(&self) -> f32 {
        440.0
    }

    /// Draws it. An answer closes it, and says what to do.
    fn show(&mut self, ui: &mut Ui, app: &App) -> Option<Then>;
}

impl App {
    pub(super) fn show(&mut self, dialog: impl Dialog + 'static) {
        self.let_go();
        self.dialogs.retain(|older| older.topic().is_none() || older.topic() != dialog.topic());
        self.dialogs.push(Box::new(dialog));
        self.ctx.request_repaint();
    }

    pub(super) fn tell(&mut self, title: &str, text: impl Display) {
        self.files.call_off();
        self.show(Ask::new(title, text.to_string()).answer("OK", |_| {}).without_cancel());
    }

    pub(super) fn ask_to_replace(&mut self, text: String, replace: impl FnOnce(&mut Self) + Send + 'static) {
        let ask = Ask::new("Replace the file?", text).answer("Keep it", |app| app.files.call_off());
        self.show(ask.answer("Replace", replace).without_cancel());
    }

    pub(super) fn show_dialog(&mut self) {
        let Some(mut dialog) = self.dialogs.pop() else { return };
        let ctx = self.ctx.clone();
        let escaped = !egui::Popup::is_any_open(&ctx) && ctx.input(|input| input.key_pressed(Key::Escape));
        let frame = Frame::popup(&ctx.global_style()).inner_margin(18.0).corner_radius(10.0);
        let modal = Modal::new(egui::Id::unique(("dialog", dialog.title()))).frame(frame).show(&ctx, |ui| {
            ui.set_width(dialog.width().min(ctx.content_rect().width() - 60.0));
            ui.spacing_mut().item_spacing.y = 8.0;
            ui.heading(dialog.title());
            // In a small window, even a short dialog may not fit.
            let height = ctx.content_rect().height() - 84.0;
            egui::ScrollArea::vertical()
                .max_height(height)
                .min_scrolled_height(height)
                .show(ui, |ui| dialog.show(ui, self))
                .inner
        });
        match modal.inner.or(escaped.then(cancel)) {
            Some(then) => {
                self.in_turn(then);
                ctx.request_repaint();
            }
            None => self.dialogs.push(dialog),
        }
    }
}

fn cancel() -> Then {
    Box::new(|app| app.files.call_off())
}

pub fn then(then: impl FnOnce(&mut App) + Send + 'static) -> Option<Then> {
    Some(Box::new(then))
}

/// The row of buttons at the foot, from right to left. Enter presses the first. Gives the index of the one pressed.
fn buttons(ui: &mut Ui, labels: &[&str], first_enabled: bool) -> Option<usize> {
    ui.add_space(4.0);
    // Enter belongs to a button or a number field that has the focus.
    let enter = ui.input(|input| input.key_pressed(Key::Enter)) && ui.memory(|memory| memory.focused().is_none());
    let row = ui.allocate_ui_with_layout(
        egui::vec2(ui.available_width(), 26.0),
        Layout::right_to_left(Align::Center),
        |ui| {
            let mut pressed = None;
            for (index, &label) in labels.iter().enumerate() {
                let button = if index == 0 { widgets::primary(label) } else { egui::Button::new(label) };
                if ui.add_enabled(index > 0 || first_enabled, button.min_size(egui::vec2(76.0, 26.0))).clicked() {
                    pressed = Some(index);
                }
            }
            pressed
        },
    );
    row.inner.or((enter && first_enabled).then_some(0))
}

/// A button that does `answer`, and Cancel.
pub fn confirm(ui: &mut Ui, label: &str, enabled: bool, answer: impl FnOnce() -> Option<Then>) -> Option<Then> {
    if buttons(ui, &[label, "Cancel"], enabled)? == 0 { answer() } else { Some(cancel()) }
}

pub fn bullets(lines: &[impl AsRef<str>]) -> String {
    lines.iter().map(|line| format!("\n•  {}", line.as_ref())).collect()
}
