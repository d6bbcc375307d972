//! Choosing among the mazes of one file.

use std::path::PathBuf;

use egui::{Align2, Button, FontId, ScrollArea, Ui, vec2};

use super::{Dialog, buttons, cancel, then};
use crate::level::Level;
use crate::ui::jobs::Then;
use crate::ui::paint::MazePainter;
use crate::ui::{App, widgets};

const COLUMNS: usize = 4;
const CARD: egui::Vec2 = vec2(150.0, 160.0);

pub struct Mazes {
    path: PathBuf,
    /// A maze whose dialect is in doubt has no picture.
    mazes: Vec<(Option<Level>, MazePainter)>,
    open: usize,
}

impl Mazes {
    pub fn new(path: PathBuf, mazes: Vec<Option<Level>>, open: usize) -> Self {
        Self { path, mazes: mazes.into_iter().map(|level| (level, MazePainter::default())).collect(), open }
    }

    fn card(&mut self, ui: &mut Ui, index: usize) -> bool {
        let response = ui.add_sized(CARD, Button::new("").selected(index == self.open));
        let (rect, name) = (response.rect.shrink(4.0), format!("Maze {}", index + 1));
        let (level, painter) = &mut self.mazes[index];
        level.iter().for_each(|level| widgets::thumbnail(ui, rect.with_max_y(rect.bottom() - 20.0), painter, level));
        let about = level.as_ref().map_or("dialect in doubt".into(), |level| level.grid.size().to_string());
        ui.painter().text(
            rect.center_bottom(),
            Align2::CENTER_BOTTOM,
            format!("{name} · {about}"),
            FontId::proportional(12.0),
            ui.style().interact_selectable(&response, index == self.open).text_color(),
        );
        widgets::named(response, name).clicked()
    }
}

impl Dialog for Mazes {
    fn title(&self) -> &str {
        "This file has several mazes"
    }

    fn width(&self) -> f32 {
        self.mazes.len().clamp(2, COLUMNS) as f32 * (CARD.x + 6.0)
    }

    fn show(&mut self, ui: &mut Ui, _: &App) -> Option<Then> {
        let (count, mut chosen) = (self.mazes.len(), None);
        ScrollArea::vertical().max_height(350.0).show_rows(ui, CARD.y, count.div_ceil(COLUMNS), |ui, rows| {
            for row in rows {
                ui.horizontal(|ui| {
                    chosen = (row * COLUMNS..count.min((row + 1) * COLUMNS))
                        .filter(|&index| self.card(ui, index))
                        .last()
                        .or(chosen)
                });
            }
        });
        let path = self.path.clone();
        match chosen {
            Some(index) if index != self.open => then(move |app| match app.set.find(&path, index) {
                Some(place) => app.switch_level(place),
                None => app.guard(move |app| app.open(vec![path], index, None)),
            }),
            Some(_) => Some(cancel()),
            None => buttons(ui, &[&format!("Keep maze {}", self.open + 1)], true).map(|_| cancel()),
        }
    }
}
