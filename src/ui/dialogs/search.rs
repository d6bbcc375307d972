//! Finding any command by typing part of its name.

use egui::{Button, Key, Modifiers, ScrollArea, TextEdit, Ui, vec2};

use super::{Dialog, then};
use crate::ui::command::{Entry, Request, TABLE};
use crate::ui::jobs::Then;
use crate::ui::{App, widgets};

#[derive(Default)]
pub struct Search {
    text: String,
    chosen: usize,
}

impl Search {
    /// The commands that can run and have every typed word in their name or their menu's, the closest first.
    fn matches(&self, app: &App) -> Vec<&'static Entry> {
        let text = self.text.trim().to_lowercase();
        let has_every_word = |entry: &&Entry| {
            let name = format!("{} {}", entry.command.menu(), entry.label).to_lowercase();
            text.split_whitespace().all(|word| name.contains(word))
        };
        let mut found: Vec<_> = TABLE.iter().filter(has_every_word).filter(|entry| app.can(entry.command)).collect();
        found.sort_by_key(|entry| entry.label.to_lowercase().find(&text).unwrap_or(usize::MAX));
        found
    }
}

impl Dialog for Search {
    fn title(&self) -> &str {
        "Search commands"
    }

    fn show(&mut self, ui: &mut Ui, app: &App) -> Option<Then> {
        let [up, down, enter] = [Key::ArrowUp, Key::ArrowDown, Key::Enter]
            .map(|key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key)));
        let field = widgets::named(
            ui.add(TextEdit::singleline(&mut self.text).desired_width(f32::INFINITY).margin(6.0)),
            "Command",
        );
        field.request_focus();
        let found = self.matches(app);
        let moved = (self.chosen + usize::from(down)).saturating_sub(up.into());
        self.chosen = if field.changed() { 0 } else { moved.min(found.len().saturating_sub(1)) };
        let mut picked = found.get(self.chosen).filter(|_| enter);
        let height = (ui.ctx().content_rect().height() - 150.0).min(280.0);
        ScrollArea::vertical().auto_shrink(false).max_height(height).min_scrolled_height(height).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            for (index, entry) in found.iter().enumerate() {
                let keys = entry.keys.first().map(|keys| ui.ctx().format_shortcut(keys)).unwrap_or_default();
                let button =
                    Button::selectable(index == self.chosen, format!("{}: {}", entry.command.menu(), entry.label));
                let row = ui.add(button.right_text(keys).min_size(vec2(ui.available_width(), 24.0)));
                if index == self.chosen && (up || down) {
                    row.scroll_to_me(None);
                }
                picked = picked.or(row.clicked().then_some(entry));
            }
            if found.is_empty() {
                ui.weak("No command that can run now has those words.");
            }
        });
        let command = picked?.command;
        then(move |app| app.handle(Request::Run(command)))
    }
}
