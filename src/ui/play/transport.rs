//! The timeline, and the buttons that move through it.

use egui::{Align, Button, ComboBox, Layout, Pos2, Rect, Sense, Shape, Ui, Vec2, vec2};

use super::deck::RATES;
use super::{overlays, pane};
use crate::sim::Micros;
use crate::ui::command::{Command, PlayCommand, Request, ViewCommand};
use crate::ui::{App, theme, widgets};

/// How near a death's mark a click jumps to just before it, in points, and how long before.
const SNAP: f32 = 5.0;
const RUN_UP: Micros = Micros(1_500_000);

pub fn transport(ui: &mut Ui, app: &App, out: &mut Vec<Request>) {
    scrubber(ui, app, out);
    ui.spacing_mut().item_spacing.x = 4.0;
    ui.horizontal(|ui| {
        for command in [PlayCommand::Restart, PlayCommand::StepBack, PlayCommand::Pause, PlayCommand::Step] {
            button(ui, app, command, out);
        }
        let list = ComboBox::from_id_salt("rate")
            .width(56.0)
            .selected_text(format!("{}x", app.play.shown.rate))
            .show_ui(ui, |ui| {
                let chosen = RATES
                    .into_iter()
                    .filter(|&rate| ui.selectable_label(rate == app.play.shown.rate, format!("{rate}x")).clicked());
                out.extend(chosen.map(Request::Rate));
            });
        widgets::named(list.response, "Playback rate");
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let [now, end] = [app.game().now(), app.play.shown.end].map(clock);
            let time = if ui.available_width() < 90.0 { now } else { format!("{now} / {end}") };
            ui.add(egui::Label::new(egui::RichText::new(time).weak()).truncate());
        });
    });
    if app.is_short() {
        return;
    }
    ui.horizontal_wrapped(|ui| {
        let switches = [
            ("Watch the bot", Command::Play(PlayCommand::Watch)),
            ("Invincible", Command::Play(PlayCommand::Invincible)),
            ("Hitboxes", Command::View(ViewCommand::Hitboxes)),
            ("Targets", Command::View(ViewCommand::Targets)),
        ];
        let own_start = app.play.shown.start.map(|_| ("Own start", Command::Play(PlayCommand::UsualStart)));
        for (label, command) in switches.into_iter().chain(own_start) {
            if ui
                .add(Button::new(label).selected(app.is_on(command) == Some(true)))
                .on_hover_text(command.tooltip(ui.ctx()))
                .clicked()
            {
                out.push(Request::Run(command));
            }
        }
    });
}

fn clock(time: Micros) -> String {
    let tenths = time.0 / 100_000;
    format!("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10)
}

fn button(ui: &mut Ui, app: &App, command: PlayCommand, out: &mut Vec<Request>) {
    ui.add_enabled_ui(app.can(Command::Play(command)), |ui| {
        let button = if command == PlayCommand::Pause { widgets::primary("") } else { Button::new("") };
        let response = ui.add_sized(vec2(if app.is_narrow() { 25.0 } else { 30.0 }, 24.0), button);
        let (at, painter) = (response.rect.center(), ui.painter());
        let ink = if command == PlayCommand::Pause { theme::TEXT } else { ui.visuals().text_color() };
        let bar = |x: f32| painter.rect_filled(Rect::from_center_size(at + vec2(x, 0.0), vec2(2.5, 10.0)), 0.5, ink);
        let arrow = |base: f32, tip: f32| {
            let corners = [vec2(base, -5.5), vec2(tip, 0.0), vec2(base, 5.5)].map(|corner| at + corner);
            painter.add(Shape::convex_polygon(corners.to_vec(), ink, egui::Stroke::NONE))
        };
        match command {
            PlayCommand::Pause if app.play.shown.running => _ = (bar(-2.5), bar(2.5)),
            PlayCommand::Pause => _ = arrow(-3.5, 5.5),
            PlayCommand::Step => _ = (bar(-4.0), arrow(-1.0, 6.0)),
            PlayCommand::StepBack => _ = (bar(4.0), arrow(1.0, -6.0)),
            _ => {
                let ring = (0..=14).map(|part| at + 5.0 * Vec2::angled(-1.7 + part as f32 * 0.36));
                painter.line(ring.collect(), (1.8, ink));
                let head = [vec2(-4.5, -5.0), vec2(0.0, -8.5), vec2(0.0, -1.5)].map(|corner| at + corner);
                painter.add(Shape::convex_polygon(head.to_vec(), ink, egui::Stroke::NONE));
            }
        }
        let command = Command::Play(command);
        if widgets::named(response, command.entry().label).on_hover_text(command.tooltip(ui.ctx())).clicked() {
            out.push(Request::Run(command));
        }
    });
}

fn scrubber(ui: &mut Ui, app: &App, out: &mut Vec<Request>) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 20.0), Sense::click_and_drag());
    let (shown, tuning) = (&app.play.shown, &app.game().board().level().tuning);
    response.widget_info(|| egui::WidgetInfo::slider(true, shown.game.now().seconds(), "Timeline"));
    let rail = Rect::from_center_size(rect.center(), vec2(rect.width() - 12.0, 5.0));
    let length = shown.end.seconds().max(1e-6);
    let x_of = |time: Micros| rail.left() + rail.width() * (time.seconds() / length) as f32;
    let (painter, head) = (ui.painter(), Pos2::new(x_of(shown.game.now()), rail.center().y));
    painter.rect_filled(rail, 2.5, ui.visuals().widgets.inactive.bg_fill);
    painter.rect_filled(rail.with_max_x(head.x), 2.5, theme::ACCENT);
    for death in &shown.deaths {
        let mark = Rect::from_center_size(Pos2::new(x_of(death.t), head.y), vec2(3.0, 17.0));
        painter.rect_filled(mark, 1.0, overlays::killer_colour(tuning, death));
    }
    painter.circle_filled(head, if response.hovered() { 6.5 } else { 5.5 }, ui.visuals().text_color());

    let death_at = |x: f32| shown.deaths.iter().find(|death| (x_of(death.t) - x).abs() <= SNAP);
    if let Some(Pos2 { x, .. }) = response.interact_pointer_pos() {
        let share = f64::from(((x - rail.left()) / rail.width()).clamp(0.0, 1.0));
        let before_death = death_at(x).filter(|_| response.clicked()).map(|death| death.t - RUN_UP);
        out.push(Request::Seek(before_death.unwrap_or(Micros::from_seconds(share * length).min(shown.end))));
    } else if let Some(death) = response.hover_pos().and_then(|point| death_at(point.x)) {
        response.on_hover_text_at_pointer(format!("{}\nClick to go to just before.", pane::epitaph(tuning, death)));
    }
}
