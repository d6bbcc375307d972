//! A picture of the level that a dialog's choices would give. A large one takes longer than a frame to make.

use std::sync::mpsc::Receiver;

use egui::{Rect, Ui};

use crate::level::Level;
use crate::ui::jobs::{on_thread, take_ready};
use crate::ui::paint::MazePainter;
use crate::ui::widgets;

pub(super) struct Live<Choices> {
    /// Those of the level that is awaited, or else of the one that is shown.
    asked: Option<Choices>,
    awaited: Option<Receiver<Option<Level>>>,
    shown: Option<Level>,
    painter: MazePainter,
}

impl<Choices> Default for Live<Choices> {
    fn default() -> Self {
        Self { asked: None, awaited: None, shown: None, painter: MazePainter::default() }
    }
}

impl<Choices: Clone + PartialEq + Send + 'static> Live<Choices> {
    /// Draws the latest level, and keeps one at a time on its way until that is what `make` gives for `choices`.
    pub fn show(
        &mut self,
        ui: &Ui,
        rect: Rect,
        choices: &Choices,
        make: impl FnOnce(&Choices) -> Option<Level> + Send + 'static,
    ) {
        if let Some(level) = take_ready(&mut self.awaited) {
            self.shown = level;
        }
        if self.awaited.is_none() && self.asked.as_ref() != Some(choices) {
            let choices = self.asked.insert(choices.clone()).clone();
            self.awaited = Some(on_thread(ui.ctx(), move || make(&choices)));
        }
        self.shown.iter().for_each(|level| widgets::thumbnail(ui, rect, &mut self.painter, level));
    }
}
