//! A question or a message, with a button for each answer.

use egui::{ScrollArea, Ui};

use super::{Dialog, Topic, buttons, cancel};
use crate::ui::App;
use crate::ui::jobs::Then;

pub struct Ask {
    title: String,
    text: String,
    answers: Vec<(String, Then)>,
    has_cancel: bool,
    topic: Option<Topic>,
}

impl Ask {
    pub fn new(title: impl Into<String>, text: impl Into<String>) -> Self {
        Self { title: title.into(), text: text.into(), answers: Vec::new(), has_cancel: true, topic: None }
    }

    /// Adds an answer. Enter gives the first, so that one must lose nothing.
    pub fn answer(mut self, label: impl Into<String>, then: impl FnOnce(&mut App) + Send + 'static) -> Self {
        self.answers.push((label.into(), Box::new(then)));
        self
    }

    pub fn on(self, topic: Topic) -> Self {
        Self { topic: Some(topic), ..self }
    }

    pub fn without_cancel(self) -> Self {
        Self { has_cancel: false, ..self }
    }
}

impl Dialog for Ask {
    fn title(&self) -> &str {
        &self.title
    }

    fn topic(&self) -> Option<Topic> {
        self.topic
    }

    fn show(&mut self, ui: &mut Ui, _: &App) -> Option<Then> {
        ScrollArea::vertical().max_height(320.0).show(ui, |ui| ui.add(egui::Label::new(&self.text).selectable(true)));
        let labels: Vec<&str> =
            self.answers.iter().map(|(label, _)| label.as_str()).chain(self.has_cancel.then_some("Cancel")).collect();
        let pressed = buttons(ui, &labels, true)?;
        Some(if pressed < self.answers.len() { self.answers.swap_remove(pressed).1 } else { cancel() })
    }
}
