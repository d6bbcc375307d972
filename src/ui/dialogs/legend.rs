//! Saying what a maze's glyphs mean, with a preview, where its dialect is ambiguous or unknown.

use std::sync::Arc;

use egui::{ComboBox, Grid, RichText, ScrollArea, Sense, Ui, vec2};
use strum::VariantArray;

use super::live::Live;
use super::{Dialog, confirm, then};
use crate::format::{Dialect, Meaning, Preview, Target};
use crate::ui::files::Doubtful;
use crate::ui::jobs::Then;
use crate::ui::{App, widgets};

pub struct Legend {
    maze: Doubtful,
    preview: Arc<Preview>,
    candidates: Vec<&'static Dialect>,
    target: Target,
    level: Live<Target>,
}

impl Legend {
    pub fn new(maze: Doubtful, preview: Preview, candidates: Vec<&str>) -> Self {
        let candidates: Vec<_> = candidates.into_iter().filter_map(Dialect::named).collect();
        let target =
            candidates.first().map_or_else(|| Target::new(Dialect::own(), preview.guess()), |&first| first.into());
        Self { level: Live::default(), maze, preview: Arc::new(preview), candidates, target }
    }

    /// The present meanings as a legend of the user's own, with one glyph's changed.
    fn with_meaning(&self, changed: &str, meaning: Meaning) -> Target {
        let entry = |(glyph, _): (&str, usize)| {
            Some((glyph.to_owned(), if glyph == changed { meaning } else { self.target.meaning(glyph)? }))
        };
        Target::new(Dialect::own(), self.preview.glyphs().filter_map(entry).collect())
    }

    fn choices(&self, ui: &mut Ui) -> Option<Target> {
        let mut chosen = None;
        let mut offer = |ui: &mut Ui, dialect: &'static Dialect, text: String| {
            if ui.selectable_label(dialect == self.target.dialect(), text).on_hover_text(dialect.about).clicked() {
                chosen = Some(dialect.into());
            }
        };
        if self.candidates.len() > 1 {
            ui.horizontal_wrapped(|ui| {
                ui.label("These fit:");
                self.candidates.iter().for_each(|&dialect| offer(ui, dialect, dialect.name.into()));
            });
        }
        let list = ComboBox::from_id_salt("read as")
            .width(250.0)
            .height(320.0)
            .truncate()
            .selected_text(widgets::describe(self.target.dialect()));
        let list = list
            .show_ui(ui, |ui| Dialect::all().iter().for_each(|dialect| offer(ui, dialect, widgets::describe(dialect))));
        widgets::named(list.response, "Dialect");
        ScrollArea::vertical().max_height(230.0).show(ui, |ui| {
            Grid::new("glyphs").spacing([12.0, 4.0]).show(ui, |ui| {
                for (glyph, count) in self.preview.glyphs() {
                    let (name, now) = (if glyph == " " { "space" } else { glyph }, self.target.meaning(glyph));
                    // The fonts have few signs, so any other is shown by its number.
                    ui.label(RichText::new(name.escape_default().to_string()).monospace());
                    let list = ComboBox::from_id_salt(glyph)
                        .selected_text(now.map_or("unknown".into(), |meaning| meaning.to_string()))
                        .show_ui(ui, |ui| {
                            for &meaning in Meaning::VARIANTS {
                                if ui.selectable_label(now == Some(meaning), meaning.to_string()).clicked() {
                                    chosen = Some(self.with_meaning(glyph, meaning));
                                }
                            }
                        });
                    widgets::named(list.response, format!("Meaning of {name}"));
                    ui.weak(format!("× {count}"));
                    ui.end_row();
                }
            });
        });
        chosen
    }
}

impl Dialog for Legend {
    fn title(&self) -> &str {
        "What do these glyphs mean?"
    }

    fn width(&self) -> f32 {
        620.0
    }

    fn show(&mut self, ui: &mut Ui, _: &App) -> Option<Then> {
        ui.weak("Choose a dialect, or set each glyph yourself. Saving keeps your choice in the tuning file.");
        ui.horizontal_top(|ui| {
            let (rect, _) = ui.allocate_exact_size(vec2(320.0, 300.0), Sense::hover());
            if let Some(target) = ui.vertical(|ui| self.choices(ui)).inner {
                self.target = target;
            }
            let preview = Arc::clone(&self.preview);
            self.level.show(ui, rect, &self.target, move |target| preview.level(target));
        });
        let (maze, target) = (self.maze.clone(), Some(self.target.clone()));
        confirm(ui, "Open", true, || {
            then(|app| match maze {
                Doubtful::File(path, maze) => app.open(vec![path], maze, target),
                Doubtful::Pasted(text) => app.paste(text, target),
            })
        })
    }
}
