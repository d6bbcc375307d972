//! Choosing among the mazes of one file.

use std::path::PathBuf;

use egui::{ScrollArea, Ui};

use super::{Dialog, buttons, cancel, then};
use crate::level::Level;
use crate::ui::App;
use crate::ui::jobs::Then;
use crate::ui::paint::MazePainter;
use crate::ui::widgets::{CARD, Card};

const COLUMNS: usize = 4;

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
        let (level, painter) = &mut self.mazes[index];
        let note = &level.as_ref().map_or("dialect in doubt".into(), |level| level.grid.size().to_string());
        let name = &format!("Maze {}", index + 1);
        ui.add(Card { level: level.as_ref(), painter, name, note, selected: index == self.open }).clicked()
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
