//! The Difficulty tab: the figures on the left, and the plot on the right.

use egui::{Button, ComboBox, DragValue, Label, RichText, ScrollArea, Ui, vec2};
use strum::VariantArray;

use super::{Baseline, Wish, percent, plot};
use crate::level::GameKind;
use crate::playtest::{HeatKind, Skill, Stats};
use crate::ui::App;
use crate::ui::command::Request;
use crate::ui::widgets::{self, named};

const FIGURES_WIDTH: f32 = 400.0;

pub fn tab(ui: &mut Ui, app: &App, out: &mut Vec<Request>) {
    let mut wishes = Vec::new();
    let (room, side_by_side) = (ui.available_size(), ui.available_width() > FIGURES_WIDTH + 220.0);
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(FIGURES_WIDTH.min(room.x));
                figures(ui, app, &mut wishes);
                controls(ui, app, &mut wishes);
            });
            if side_by_side && !is_snake(app) {
                ui.vertical(|ui| plot::plot(ui, app, room.y - 30.0, &mut wishes));
            }
        });
        if !side_by_side && !is_snake(app) {
            plot::plot(ui, app, 120.0, &mut wishes);
        }
    });
    out.extend(wishes.into_iter().map(Request::Difficulty));
}

fn figures(ui: &mut Ui, app: &App, wishes: &mut Vec<Wish>) {
    let (difficulty, skill) = (&app.difficulty, app.prefs.skill);
    ui.horizontal_wrapped(|ui| {
        widgets::caption(ui, if is_snake(app) { "Mean score for" } else { "Bot clear rate for" });
        let list = ComboBox::from_id_salt("skill").width(76.0).selected_text(skill.to_string()).show_ui(ui, |ui| {
            wishes.extend(
                Skill::VARIANTS
                    .iter()
                    .filter(|&&each| ui.selectable_label(each == skill, each.to_string()).clicked())
                    .map(|&each| Wish::Skill(each)),
            );
        });
        named(list.response, "Bot")
            .on_hover_text("novice, casual and expert see the ghosts about 400, 290 and 200 ms late");
        let pinned = difficulty.baseline.is_some();
        let pin = Button::new(if pinned { "Unpin the baseline" } else { "Pin as baseline" });
        let pin = ui.add_enabled(pinned || difficulty.stats().is_some() && app.difficulty_is_fresh(), pin);
        wishes.extend(
            pin.on_hover_text("Later figures show their change from the pinned ones")
                .clicked()
                .then_some(Wish::Pin(!pinned)),
        );
    });
    // The same room is kept for every state, so that the controls do not jump.
    ui.allocate_ui(vec2(ui.available_width(), 54.0), |ui| {
        ui.set_min_height(54.0);
        ui.multiply_opacity(if app.difficulty_is_fresh() { 1.0 } else { 0.4 });
        match difficulty.figure.as_ref().map(|(_, figure)| figure) {
            Some(Ok(stats)) => headline(ui, app, stats),
            Some(Err(obstacle)) => drop(ui.colored_label(ui.visuals().error_fg_color, widgets::capitalised(obstacle))),
            None => drop(ui.weak("Playing the first games…")),
        }
    });
}

/// A snake bot seldom fills a board, so its clear rate says nothing, and its score stands in.
fn is_snake(app: &App) -> bool {
    app.level().tuning.rules.game == GameKind::Snake
}

fn headline(ui: &mut Ui, app: &App, stats: &Stats) {
    let timeouts = if stats.timeouts > 0 { format!(", {} timed out", stats.timeouts) } else { String::new() };
    let games = format!("{} games{timeouts}", stats.games);
    let (name, figure, basis, more) = if is_snake(app) {
        let more = format!("{:.0} s a game · {} fill the board", stats.mean_seconds(), percent(stats.clear_rate()));
        ("Mean score", format!("{:.0}", stats.mean_score()), games, more)
    } else {
        let [low, high] = stats.interval().map(|end| 100.0 * end);
        let time =
            stats.seconds_to_clear().map_or("never cleared".into(), |seconds| format!("{seconds:.0} s to clear"));
        let basis = format!("likely {}% to {}%, from {games}", low.floor(), high.ceil());
        (
            "Clear rate",
            percent(stats.clear_rate()),
            basis,
            format!("{:.2} deaths a game · {time}", stats.deaths_per_game()),
        )
    };
    ui.horizontal(|ui| {
        let big = ui.label(RichText::new(&figure).size(34.0));
        big.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, format!("{name} {figure}")));
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            ui.weak(basis).on_hover_text("A range is the 95% interval");
            ui.label(more);
            if let Some(baseline) = &app.difficulty.baseline {
                ui.add(
                    Label::new(RichText::new(change(app, stats, baseline)).color(ui.visuals().warn_fg_color))
                        .truncate(),
                );
            }
        });
    });
}

fn change(app: &App, new: &Stats, baseline: &Baseline) -> String {
    let old = &baseline.stats;
    // By way of a whole number, which has no minus zero.
    let signed = |change: f64| format!("{:+}", change.round() as i64);
    let figures = if is_snake(app) {
        format!("{:+.1}", new.mean_score() - old.mean_score())
    } else {
        let time =
            new.seconds_to_clear().zip(old.seconds_to_clear()).map(|(new, old)| format!(", {} s", signed(new - old)));
        let (points, deaths) =
            (100.0 * (new.clear_rate() - old.clear_rate()), new.deaths_per_game() - old.deaths_per_game());
        format!("{} points, {deaths:+.2} deaths{}", signed(points), time.unwrap_or_default())
    };
    let whose = if baseline.skill == app.prefs.skill { String::new() } else { format!(" ({})", baseline.skill) };
    if baseline.session == app.session.version().session {
        format!("{figures} since the baseline{whose}")
    } else {
        format!("{figures} beside {}{whose}", baseline.level_name)
    }
}

fn controls(ui: &mut Ui, app: &App, wishes: &mut Vec<Wish>) {
    ui.horizontal_wrapped(|ui| {
        ui.label("Heat map");
        let maps = [
            (None, "none", "No heat map"),
            (Some(HeatKind::Deaths), "deaths", "Where the bot dies. Click such a tile to replay a death there"),
            (Some(HeatKind::Visits), "visits", "Where the bot walks most"),
            (Some(HeatKind::LastPellets), "last pellets", "The pellets that are left longest"),
        ];
        for (kind, name, help) in maps {
            wishes.extend(
                ui.selectable_label(app.prefs.heat == kind, name)
                    .on_hover_text(help)
                    .clicked()
                    .then_some(Wish::Heat(kind)),
            );
        }
    });
    if is_snake(app) {
        return;
    }
    ui.horizontal_wrapped(|ui| {
        let mut target = 100.0 * app.difficulty.target;
        ui.label("Make this a");
        let field =
            named(ui.add(DragValue::new(&mut target).range(1..=99).max_decimals(0).suffix("%")), "Target clear rate");
        wishes.extend(field.changed().then_some(Wish::Target(target / 100.0)));
        ui.label(format!("level for the {} bot", app.prefs.skill));
        let can_tune = app.difficulty.stats().is_some() && !app.level().tuning.ghosts.is_empty();
        let tune = ui
            .add_enabled(can_tune, widgets::primary("Tune…"))
            .on_hover_text("Finds the ghosts' speeds. Locked ghosts keep theirs");
        wishes.extend(tune.clicked().then_some(Wish::Tune));
    });
}
