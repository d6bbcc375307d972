//! The sheet of keys and mouse actions.

use egui::{Grid, ScrollArea, Ui};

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
    ("Cancel a drag", "Esc"),
    ("Pan", "wheel, Space+drag or middle button"),
    ("Zoom at the pointer", "Ctrl+wheel or pinch"),
    ("Copy the maze as text", "Ctrl+C"),
    ("Open pasted text", "Ctrl+V"),
    ("Steer", "arrows or WASD"),
    ("Start from a tile", "double-click it in the game"),
];

pub struct Keys;

impl Dialog for Keys {
    fn title(&self) -> &str {
        "Keys and mouse"
    }

    fn width(&self) -> f32 {
        720.0
    }

    fn show(&mut self, ui: &mut Ui, _: &App) -> Option<Then> {
        let commands =
            TABLE.iter().filter_map(|entry| Some((entry.label, ui.ctx().format_shortcut(entry.keys.first()?))));
        let lists: [Vec<_>; 2] = [GESTURES.map(|(what, how)| (what, how.to_owned())).into(), commands.collect()];
        let height = ui.ctx().content_rect().height() - 180.0;
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
            ui.horizontal_top(|ui| {
                for (index, list) in lists.into_iter().enumerate() {
                    Grid::new(index).spacing([18.0, 0.0]).show(ui, |ui| {
                        for (what, how) in list {
                            ui.label(what);
                            ui.weak(how);
                            ui.end_row();
                        }
                    });
                    ui.add_space(20.0);
                }
            });
        });
        buttons(ui, &["Close"], true).map(|_| cancel())
    }
}
