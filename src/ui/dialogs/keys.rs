//! The sheet of keys and mouse actions.

use egui::{Grid, Modifiers, Ui};

use super::{Dialog, buttons, cancel};
use crate::ui::App;
use crate::ui::command::TABLE;
use crate::ui::jobs::Then;

/// What is not in the command table.
const GESTURES: [(&str, &str); 13] = [
    ("Paint", "left button"),
    ("Erase, or remove a start", "right button"),
    ("Move a start", "drag it"),
    ("Line from the last point", "Shift+click"),
    ("Pick a tile", "Alt+click"),
    ("Choose what to paint", "1 to 7"),
    ("Cancel a drag or selection", "Esc"),
    ("Pan", "wheel, Space+drag or middle button"),
    ("Zoom at the pointer", "Ctrl+wheel or pinch"),
    ("By keyboard: move; drag", "arrows; Shift+arrows"),
    ("By keyboard: click; erase", "Enter; Backspace"),
    ("Steer", "arrows or WASD"),
    ("Start from a tile", "double-click it in the game"),
];

pub struct Keys;

impl Dialog for Keys {
    fn title(&self) -> &str {
        "Keys and mouse"
    }

    fn width(&self) -> f32 {
        960.0
    }

    fn show(&mut self, ui: &mut Ui, _: &App) -> Option<Then> {
        let commands =
            TABLE.iter().filter_map(|entry| Some((entry.label, ui.ctx().format_shortcut(entry.keys.first()?))));
        let in_system_words = |how: &str| {
            let name = |modifiers| ui.ctx().format_modifiers(modifiers);
            how.replace("Ctrl", &name(Modifiers::COMMAND)).replace("Alt", &name(Modifiers::ALT))
        };
        let all: Vec<_> =
            GESTURES.map(|(what, how)| (what, in_system_words(how))).into_iter().chain(commands).collect();
        let columns = (ui.available_width() / 310.0).max(1.0) as usize;
        ui.horizontal_top(|ui| {
            for (index, column) in all.chunks(all.len().div_ceil(columns)).enumerate() {
                Grid::new(index).spacing([14.0, 0.0]).show(ui, |ui| {
                    for (what, how) in column {
                        ui.label(*what);
                        ui.weak(how);
                        ui.end_row();
                    }
                });
                ui.add_space(24.0);
            }
        });
        buttons(ui, &["Close"], true).map(|_| cancel())
    }
}
