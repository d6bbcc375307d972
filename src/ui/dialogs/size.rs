//! Resizing the maze.

use egui::{Button, DragValue, Grid, Ui, vec2};

use super::{Dialog, confirm, then};
use crate::level::{MAX_SIDE, Pos, Size, Tile};
use crate::ui::jobs::Then;
use crate::ui::{App, widgets};

pub(super) fn size_row(ui: &mut Ui, size: &mut Size) {
    ui.label("Size");
    ui.horizontal(|ui| {
        widgets::named(ui.add(DragValue::new(&mut size.width).range(1..=MAX_SIDE)), "Width");
        ui.label("wide by");
        widgets::named(ui.add(DragValue::new(&mut size.height).range(1..=MAX_SIDE)), "Height");
        ui.label("high");
    });
    ui.end_row();
}

pub(super) fn fill_row(ui: &mut Ui, label: &str, fill: &mut Tile) {
    ui.label(label);
    ui.horizontal(|ui| {
        for (tile, name) in [(Tile::Pellet, "pellets"), (Tile::Floor, "floor"), (Tile::Wall, "wall")] {
            ui.radio_value(fill, tile, name);
        }
    });
    ui.end_row();
}

pub struct Resize {
    size: Size,
    /// Which part of the maze stays put: 0, 1 or 2 along each axis.
    anchor: Pos,
    fill: Tile,
}

impl Resize {
    pub fn new(size: Size) -> Self {
        Self { size, anchor: Pos::default(), fill: Tile::Wall }
    }
}

impl Dialog for Resize {
    fn title(&self) -> &str {
        "Resize the maze"
    }

    fn show(&mut self, ui: &mut Ui, app: &App) -> Option<Then> {
        Grid::new("resize").spacing([14.0, 10.0]).show(ui, |ui| {
            size_row(ui, &mut self.size);
            ui.label("Keep in place");
            Grid::new("anchor").spacing([3.0, 3.0]).min_col_width(0.0).show(ui, |ui| {
                for pos in Size::new(3, 3).positions() {
                    let name = format!(
                        "{} {}",
                        ["Top", "Middle", "Bottom"][pos.y as usize],
                        ["left", "centre", "right"][pos.x as usize]
                    );
                    let button = ui.add(Button::new("").selected(pos == self.anchor).min_size(vec2(22.0, 22.0)));
                    if widgets::named(button, &name).on_hover_text(name).clicked() {
                        self.anchor = pos;
                    }
                    if pos.x == 2 {
                        ui.end_row();
                    }
                }
            });
            ui.end_row();
            fill_row(ui, "New tiles", &mut self.fill);
        });
        let (Self { size, anchor, fill }, old) = (&*self, app.level().grid.size());
        let shift = Pos::new((size.width - old.width) * anchor.x / 2, (size.height - old.height) * anchor.y / 2);
        let (size, fill) = (*size, *fill);
        confirm(ui, "Resize", true, || {
            then(move |app| {
                let larger = std::cmp::max_by_key(old, size, |size| size.area());
                app.change("Resize", larger, move |level| {
                    *level = level.resized(size, shift, fill);
                    Ok(())
                });
                app.canvas.fit();
            })
        })
    }
}
