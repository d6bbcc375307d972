//! The clear rate against one speed, or across the levels of a set.

use egui::{ComboBox, Ui};
use egui_plot::{Line, Plot, Points, VLine};

use super::{Sweep, Wish};
use crate::ui::{App, theme, widgets};

fn name(app: &App, sweep: Sweep) -> String {
    match sweep {
        Sweep::Ghosts => "all ghosts' speed".into(),
        Sweep::Player => "the player's speed".into(),
        Sweep::Ghost(index) => app
            .level()
            .tuning
            .ghosts
            .get(index)
            .map_or("a removed ghost".into(), |ghost| format!("{}'s speed", ghost.name)),
        Sweep::Levels => "the levels of the set".into(),
    }
}

pub(super) fn plot(ui: &mut Ui, app: &App, height: f32, wishes: &mut Vec<Wish>) {
    let (sweep, tuning) = (app.difficulty.sweep, &app.level().tuning);
    ui.horizontal(|ui| {
        widgets::caption(ui, "Against");
        let list = ComboBox::from_id_salt("sweep").width(150.0).selected_text(name(app, sweep)).show_ui(ui, |ui| {
            let speeds = [Sweep::Ghosts, Sweep::Player].into_iter().chain((0..tuning.ghosts.len()).map(Sweep::Ghost));
            let all = app.set.is_open().then_some(Sweep::Levels).into_iter().chain(speeds);
            wishes.extend(
                all.filter(|&each| ui.selectable_label(each == sweep, name(app, each)).clicked()).map(Wish::Sweep),
            );
        });
        widgets::named(list.response, "Plot against");
    });
    let curve = app.difficulty.curve.as_ref().filter(|(about, _)| about.sweep == sweep);
    let (points, present, fresh) = match sweep {
        Sweep::Levels => {
            let points = (1..).zip(app.set.rates()).filter_map(|(number, rate)| Some([f64::from(number), rate?]));
            (points.collect(), Some(app.set.current() as f64 + 1.0), true)
        }
        _ => (
            curve.map(|(_, points)| points.clone()).unwrap_or_default(),
            sweep.speed(tuning),
            curve.is_some_and(|&(about, _)| about == app.subject()),
        ),
    };
    let points: Vec<[f64; 2]> = points.into_iter().map(|[x, rate]| [x, 100.0 * rate]).collect();
    let (colour, mark) = (theme::CURVE.gamma_multiply(if fresh { 1.0 } else { 0.35 }), ui.visuals().warn_fg_color);
    let (unit, at_least) =
        if sweep == Sweep::Levels { ("", [1.0, 2.0]) } else { (" /s", [0.0, tuning.player.speed.0]) };
    let plot = Plot::new("clear rate")
        .height(height.max(70.0))
        .show_grid([false, true])
        .include_x(at_least[0])
        .include_x(at_least[1])
        .include_y(0.0)
        .include_y(100.0)
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false)
        .x_axis_formatter(move |tick, _| {
            if sweep == Sweep::Levels && tick.value.fract() != 0.0 {
                String::new()
            } else {
                format!("{}{unit}", (tick.value * 10.0).round() / 10.0)
            }
        })
        .x_grid_spacer(round_marks)
        .y_grid_spacer(|_| [0.0, 50.0, 100.0].map(|value| egui_plot::GridMark { value, step_size: 50.0 }).into())
        .y_axis_formatter(|tick, _| format!("{:.0}%", tick.value));
    let shown = plot.show(ui, |plot| {
        plot.line(Line::new("", points.clone()).color(colour).width(2.0));
        plot.points(Points::new("", points).color(colour).radius(2.5));
        present.into_iter().for_each(|x| plot.vline(VLine::new("now", x).color(mark)));
    });
    widgets::named(shown.response, format!("Clear rate against {}", name(app, sweep)));
}

/// Half a dozen marks at round numbers, all of them labelled.
fn round_marks(input: egui_plot::GridInput) -> Vec<egui_plot::GridMark> {
    let (least, most) = input.bounds;
    let step = [1.0, 2.0, 5.0, 10.0, 20.0].into_iter().find(|step| (most - least) / step <= 7.0).unwrap_or(50.0);
    let marks = (least / step).ceil() as i32..=(most / step).floor() as i32;
    marks
        .take(20)
        .map(|number| egui_plot::GridMark { value: f64::from(number) * step, step_size: 2.0 * step })
        .collect()
}
