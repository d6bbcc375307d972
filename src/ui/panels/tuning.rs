//! A speed slider for the player and for each ghost, above the rules.

use egui::{Align, Button, ComboBox, DragValue, Frame, Layout, ScrollArea, Slider, SliderClamping, TextEdit, Ui, vec2};
use strum::VariantArray;

use crate::level::{Behaviour, Colour, Ghost, Speed};
use crate::picture;
use crate::ui::command::{Command, LevelCommand, Request};
use crate::ui::difficulty::{Wish, percent};
use crate::ui::widgets::{self, named};
use crate::ui::{App, theme};

/// The speeds that a slider spans. Others can be typed.
const SLIDER_RANGE: std::ops::RangeInclusive<f64> = 1.0..=25.0;

/// Of more ghosts than this, only the cards in view are laid out.
const FEW_GHOSTS: usize = 9;

pub fn tuning(ui: &mut Ui, app: &App, out: &mut Vec<Request>) {
    // The controls work on a copy; the document gets it as a request.
    let mut tuning = app.level().tuning.clone();
    let mut change = None;
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        // The scroll bar floats over the right edge.
        ui.set_width(ui.available_width() - 6.0);
        ui.add_space(6.0);
        widgets::caption(ui, "Speeds");
        let player_speed = tuning.player.speed;
        card(ui, picture::PLAYER, |ui| {
            let changed = ui.horizontal(|ui| {
                widgets::icon(ui, 20.0, &picture::player_icon());
                ui.strong("Player");
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    speed_fields(ui, "Player", &mut tuning.player.speed, false)
                })
                .inner
            });
            if changed.inner | speed_slider(ui, "Player", &mut tuning.player.speed, 0.0) {
                change = Some("Change the player's speed".to_owned());
            }
        });
        let (mut removed, count) = (None, tuning.ghosts.len());
        let mut ghosts = tuning.ghosts.iter_mut().enumerate();
        while let Some((index, ghost)) = ghosts.next() {
            let row = ui.scope_builder(egui::UiBuilder::new().id_salt(("ghost", index)), |ui| {
                card(ui, ghost.colour, |ui| {
                    match ghost_card(ui, index, ghost, player_speed) {
                        Some(Did::Remove) => removed = Some(index),
                        Some(Did::Change(what)) => change = Some(format!("Change ghost {}'s {what}", index + 1)),
                        None => {}
                    }
                    if app.shows_difficulty() {
                        ui.horizontal(|ui| kills(ui, app, index, &ghost.name, out));
                    }
                });
            });
            if count > FEW_GHOSTS {
                let unseen = pass_over_unseen(ui, row.response.rect.height(), count - 1 - index);
                ghosts.by_ref().take(unseen).for_each(drop);
            }
        }
        change = removed.map(|index| format!("Remove {}", tuning.ghosts.remove(index).name)).or(change.take());
        let add = Command::Level(LevelCommand::AddGhost);
        let button = Button::new("+ Add a ghost").min_size(vec2(ui.available_width(), 22.0));
        if ui.add_enabled(app.can(add), button).on_hover_text(add.tooltip(ui.ctx())).clicked() {
            out.push(Request::Run(add));
        }
        ui.add_space(8.0);
        change = super::rules::rules(ui, &mut tuning).or(change.take());
    });
    out.extend(change.map(|label| Request::Tune(label, Box::new(tuning))));
}

/// Leaves room for those of the next `rows` that are out of view, and counts them. One more is left in on either side,
/// for the keyboard to move on to.
fn pass_over_unseen(ui: &mut Ui, height: f32, rows: usize) -> usize {
    let (top, view, gap) = (ui.cursor().top(), ui.clip_rect().expand(height), ui.spacing().item_spacing.y);
    let unseen = if top > view.bottom() { rows } else { (((view.top() - top) / (height + gap)) as usize).min(rows) };
    if unseen > 0 {
        ui.allocate_space(vec2(0.0, unseen as f32 * (height + gap) - gap));
    }
    unseen
}

fn card(ui: &mut Ui, colour: Colour, contents: impl FnOnce(&mut Ui)) {
    Frame::new().fill(ui.visuals().window_fill).corner_radius(6.0).inner_margin(6.0).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing = vec2(5.0, 3.0);
        ui.spacing_mut().button_padding = vec2(5.0, 1.0);
        ui.visuals_mut().selection.bg_fill = theme::colour(colour).gamma_multiply(0.75);
        contents(ui);
    });
}

/// A ghost's share of the bot's deaths, and the lock that keeps its speed from being tuned.
fn kills(ui: &mut Ui, app: &App, index: usize, name: &str, out: &mut Vec<Request>) {
    let mut locked = app.difficulty.locked.contains(name);
    let lock = named(ui.checkbox(&mut locked, egui::RichText::new("lock").small()), format!("Lock {name}"));
    out.extend(
        lock.on_hover_text("Tune leaves its speed alone")
            .changed()
            .then(|| Request::Difficulty(Wish::Lock(name.into()))),
    );
    if let Some(share) = app.difficulty.kill_share(index) {
        ui.multiply_opacity(if app.difficulty_is_fresh() { 1.0 } else { 0.4 });
        let bar = egui::ProgressBar::new(share as f32).desired_width(ui.available_width() - 78.0).desired_height(7.0);
        named(ui.add(bar), format!("{name} kills"));
        ui.label(egui::RichText::new(format!("{} of kills", percent(share))).small());
    }
}

enum Did {
    Change(&'static str),
    Remove,
}

fn ghost_card(ui: &mut Ui, index: usize, ghost: &mut Ghost, player_speed: Speed) -> Option<Did> {
    let (name, mut did) = (ghost.name.clone(), None);
    let mut note = |changed: bool, what| did = if changed { Some(what) } else { did.take() };
    ui.horizontal(|ui| {
        widgets::icon(ui, 20.0, &picture::ghost_icon(index, ghost.colour));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let remove = named(
                ui.add(Button::new(egui::RichText::new("×").size(17.0)).frame_when_inactive(false)),
                format!("Remove {name}"),
            );
            note(remove.on_hover_text("Remove this ghost").clicked(), Did::Remove);
            note(speed_fields(ui, &name, &mut ghost.speed, true), Did::Change("speed"));
            let field =
                TextEdit::singleline(&mut ghost.name).frame(Frame::new().inner_margin(egui::Margin::symmetric(0, 2)));
            let field = ui.add(field.char_limit(40).desired_width(ui.available_width()));
            note(named(field, format!("Name of ghost {}", index + 1)).changed(), Did::Change("name"));
        });
    });
    ui.horizontal(|ui| {
        note(speed_slider(ui, &name, &mut ghost.speed, 44.0), Did::Change("speed"));
        ui.weak(format!("{:.0}%", 100.0 * ghost.speed.0 / player_speed.0))
            .on_hover_text("Its share of the player's speed");
    });
    ui.horizontal(|ui| {
        let list = ComboBox::from_id_salt("behaviour").width(76.0).selected_text(ghost.behaviour.to_string()).show_ui(
            ui,
            |ui| {
                for &behaviour in Behaviour::VARIANTS {
                    let choice = ui.selectable_value(&mut ghost.behaviour, behaviour, behaviour.to_string());
                    note(choice.on_hover_text(behaviour.help()).changed(), Did::Change("behaviour"));
                }
            },
        );
        named(list.response, format!("{name} behaviour")).on_hover_text(ghost.behaviour.help());
        ui.spacing_mut().slider_width = ui.available_width() - 78.0;
        let slider = Slider::new(&mut ghost.randomness, 0.0..=1.0)
            .show_value(false)
            .clamping(SliderClamping::Edits)
            .max_decimals(2);
        let slider = named(ui.add(slider), format!("{name} randomness"));
        note(
            slider.on_hover_text("The share of its choices that are made by chance").changed(),
            Did::Change("randomness"),
        );
        ui.label(egui::RichText::new(format!("{:.0}% random", 100.0 * ghost.randomness)).small().weak());
    });
    did
}

/// A slider across the row, less `spare` points. Right is faster.
fn speed_slider(ui: &mut Ui, name: &str, speed: &mut Speed, spare: f32) -> bool {
    ui.spacing_mut().slider_width = ui.available_width() - spare;
    let slider =
        Slider::new(&mut speed.0, SLIDER_RANGE).logarithmic(true).show_value(false).clamping(SliderClamping::Edits);
    named(ui.add(slider.smart_aim(false).max_decimals(1)), format!("{name} speed")).changed()
}

/// The speed in both units, from right to left. Either can be typed.
fn speed_fields(ui: &mut Ui, name: &str, speed: &mut Speed, may_park: bool) -> bool {
    let (slowest, fastest) = Speed::RANGE.into_inner();
    let mut typed = None;
    match speed.step_ms() {
        Some(mut ms) => {
            // Dragging to the right shortens the step, so that right is faster here too.
            let field = DragValue::new(&mut ms).speed(-1.0).max_decimals(0).suffix(" ms").update_while_editing(false);
            let field =
                named(ui.add(field), format!("{name} milliseconds per tile")).on_hover_text("Milliseconds per tile");
            typed = field.changed().then(|| Speed::from_step_ms(ms.max(1.0)).0);
        }
        None => drop(ui.weak("parked")),
    }
    let mut tiles = speed.0;
    let field = DragValue::new(&mut tiles)
        .speed(0.05)
        .min_decimals(1)
        .max_decimals(2)
        .suffix(" /s")
        .update_while_editing(false);
    let help = if may_park { "Tiles per second; 0 parks it" } else { "Tiles per second" };
    typed = named(ui.add(field), format!("{name} tiles per second"))
        .on_hover_text(help)
        .changed()
        .then_some(tiles)
        .or(typed);
    let Some(value) = typed.filter(|value| value.is_finite()) else { return false };
    *speed = Speed(if may_park && value <= 0.0 { 0.0 } else { value.clamp(slowest, fastest) });
    true
}
