//! A new level: generated from a seed, or blank, with a live preview.

use egui::{DragValue, Grid, Sense, Ui, vec2};

use super::live::Live;
use super::size::{fill_row, size_row};
use super::{Dialog, confirm, then};
use crate::edit::{self, Ink, MIN_GENERATED};
use crate::format::Target;
use crate::level::{Level, Size, Tile};
use crate::ui::files::Session;
use crate::ui::jobs::Then;
use crate::ui::{App, widgets};

#[derive(Clone, PartialEq)]
struct Recipe {
    size: Size,
    target: Target,
    generated: bool,
    seed: u64,
    fill: Tile,
}

impl Recipe {
    fn level(&self) -> Option<Level> {
        let preset = self.target.dialect().preset();
        if self.generated {
            edit::generate(self.size, self.seed, self.target.holds(), preset)
        } else {
            Some(edit::blank(self.size, self.fill, preset))
        }
    }
}

pub struct New {
    recipe: Recipe,
    level: Live<Recipe>,
}

impl New {
    pub fn with_seed(seed: u64) -> Self {
        let recipe =
            Recipe { size: Size::new(28, 31), target: Target::default(), generated: true, seed, fill: Tile::Wall };
        Self { recipe, level: Live::default() }
    }

    fn settings(&mut self, ui: &mut Ui) {
        let recipe = &mut self.recipe;
        ui.label("For");
        if widgets::dialect_box(ui, &mut recipe.target) {
            recipe.size = recipe.target.dialect().size.unwrap_or(recipe.size);
        }
        ui.end_row();
        size_row(ui, &mut recipe.size);
        ui.label("Begin with");
        ui.horizontal(|ui| {
            ui.radio_value(&mut recipe.generated, true, "a generated maze");
            ui.radio_value(&mut recipe.generated, false, "a blank");
        });
        ui.end_row();
        if !recipe.generated {
            return fill_row(ui, "Filled with", &mut recipe.fill);
        }
        ui.label("Seed");
        ui.horizontal(|ui| {
            widgets::named(ui.add(DragValue::new(&mut recipe.seed).speed(0.1).range(0..=u32::MAX)), "Seed");
            recipe.seed += u64::from(ui.button("Another").clicked());
        });
    }
}

impl Dialog for New {
    fn title(&self) -> &str {
        "New level"
    }

    fn width(&self) -> f32 {
        680.0
    }

    fn show(&mut self, ui: &mut Ui, app: &App) -> Option<Then> {
        let side = if app.is_short() || app.is_narrow() { 180.0 } else { 290.0 };
        let too_small = self.recipe.generated && self.recipe.size.width.min(self.recipe.size.height) < MIN_GENERATED;
        ui.horizontal_top(|ui| {
            let (rect, _) = ui.allocate_exact_size(vec2(side, side * 1.1), Sense::hover());
            ui.add_space(10.0);
            ui.vertical(|ui| {
                Grid::new("new").spacing([12.0, 12.0]).show(ui, |ui| self.settings(ui));
                if too_small {
                    ui.colored_label(
                        ui.visuals().warn_fg_color,
                        format!("The generator needs at least {MIN_GENERATED} x {MIN_GENERATED} tiles."),
                    );
                }
            });
            self.level.show(ui, rect, &self.recipe, Recipe::level);
        });
        let recipe = self.recipe.clone();
        let create = move |app: &mut App| {
            let is_solid = !recipe.generated && recipe.fill == Tile::Wall;
            app.seed = recipe.seed + 1;
            let make = move || {
                let mut session = Session::untitled(recipe.level()?, recipe.target);
                session.prepare();
                Some(session)
            };
            app.jobs.spawn(make, move |app, session| {
                let Some(session) = session else { return };
                app.guard(move |app| {
                    app.begin(session);
                    // Solid wall is carved, and anything else is walled.
                    app.hand.ink = Ink::Tile(if is_solid { Tile::Pellet } else { Tile::Wall });
                });
            });
        };
        confirm(ui, "Create", !too_small, || then(create))
    }
}
