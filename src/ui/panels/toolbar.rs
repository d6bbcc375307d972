//! The tools above the maze, and the strip under it that tells a newcomer how to begin.

use egui::{Button, Pos2, Shape, Stroke, Ui, vec2};
use strum::VariantArray;

use crate::edit::Tool;
use crate::ui::command::{Command, FileCommand, HelpCommand, PaintCommand, Request, ViewCommand};
use crate::ui::{App, widgets};

pub fn toolbar(ui: &mut Ui, app: &App, out: &mut Vec<Request>) {
    ui.add_space(2.0);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 1.0;
        let others = [
            Command::Paint(PaintCommand::MirrorAcross),
            Command::Paint(PaintCommand::MirrorOver),
            Command::View(ViewCommand::Fit),
        ];
        for command in Tool::VARIANTS.iter().map(|&tool| Command::Tool(tool)).chain(others) {
            if command == others[0] || command == others[2] {
                ui.add_space(7.0);
            }
            let on = app.is_on(command) == Some(true);
            let response =
                ui.add(Button::selectable(on, "").min_size(vec2(if app.is_narrow() { 24.0 } else { 30.0 }, 26.0)));
            let stroke = Stroke::new(1.5, ui.style().interact_selectable(&response, on).text_color());
            ui.painter().extend(icon(command, response.rect.center(), stroke));
            if widgets::named(response, command.entry().label).on_hover_text(command.tooltip(ui.ctx())).clicked() {
                out.push(Request::Run(command));
            }
        }
    });
}

/// A picture about 16 points across. The fonts have no such signs.
fn icon(command: Command, middle: Pos2, stroke: Stroke) -> Vec<Shape> {
    let turned = command == Command::Paint(PaintCommand::MirrorOver);
    let place = |points: &[[f32; 2]]| {
        points.iter().map(|&[x, y]| middle + if turned { vec2(y, x) } else { vec2(x, y) }).collect::<Vec<_>>()
    };
    let line = |points: &[[f32; 2]]| Shape::line(place(points), stroke);
    let outline = |points: &[[f32; 2]]| Shape::closed_line(place(points), stroke);
    let solid = |points: &[[f32; 2]]| Shape::convex_polygon(place(points), stroke.color, Stroke::NONE);
    let dot = |x, y, radius| Shape::circle_filled(middle + vec2(x, y), radius, stroke.color);
    let frame = [[-7.0, -6.0], [7.0, -6.0], [7.0, 6.0], [-7.0, 6.0]];
    match command {
        Command::Tool(Tool::Brush) => vec![
            outline(&[[-7.0, 7.0], [-6.0, 2.5], [3.5, -7.0], [7.0, -3.5], [-2.5, 6.0]]),
            line(&[[1.0, -4.5], [4.5, -1.0]]),
        ],
        Command::Tool(Tool::Eraser) => vec![
            outline(&[[-7.5, 2.5], [2.0, -7.0], [7.5, -1.5], [-0.5, 6.5], [-3.5, 6.5]]),
            solid(&[[-3.0, -2.0], [2.0, -7.0], [7.5, -1.5], [2.5, 3.5]]),
            line(&[[-1.0, 6.5], [7.0, 6.5]]),
        ],
        Command::Tool(Tool::Line) => vec![line(&[[-6.0, 6.0], [6.0, -6.0]]), dot(-6.0, 6.0, 2.0), dot(6.0, -6.0, 2.0)],
        Command::Tool(Tool::Rectangle) => vec![outline(&frame)],
        Command::Tool(Tool::Block) => vec![solid(&frame)],
        Command::Tool(Tool::Fill) => vec![
            outline(&[[-8.0, 0.5], [-2.0, -5.5], [4.0, 0.5], [-2.0, 6.5]]),
            solid(&[[-8.0, 0.5], [4.0, 0.5], [-2.0, 6.5]]),
            line(&[[-2.0, -5.5], [-4.5, -8.0]]),
            dot(6.5, 5.0, 2.0),
        ],
        Command::Tool(Tool::Pick) => vec![
            outline(&[[-7.0, 7.0], [-6.0, 3.5], [0.5, -3.0], [3.0, -0.5], [-3.5, 6.0]]),
            line(&[[-1.5, -5.0], [5.0, 1.5]]),
            dot(4.2, -4.2, 3.0),
        ],
        Command::Tool(Tool::Select) => {
            Shape::dashed_line(&place(&[frame[0], frame[1], frame[2], frame[3], frame[0]]), stroke, 3.0, 2.2)
        }
        Command::Paint(_) => vec![
            line(&[[0.0, -8.0], [0.0, 8.0]]),
            solid(&[[-3.0, -5.0], [-3.0, 5.0], [-8.5, 0.0]]),
            solid(&[[3.0, -5.0], [8.5, 0.0], [3.0, 5.0]]),
        ],
        _ => [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]]
            .map(|[x, y]| line(&[[2.5 * x, 6.5 * y], [6.5 * x, 6.5 * y], [6.5 * x, 2.5 * y]]))
            .into(),
    }
}

pub fn welcome(ui: &mut Ui, out: &mut Vec<Request>) {
    ui.add_space(6.0);
    ui.label("Drag on the maze to paint; the right button erases.");
    ui.label("Press an arrow key to play, and keep painting while you do.");
    ui.horizontal_wrapped(|ui| {
        for (button, command) in [
            (widgets::primary("Got it"), Command::Help(HelpCommand::Welcome)),
            (Button::new("New maze…"), Command::File(FileCommand::New)),
            (Button::new("Gallery…"), Command::File(FileCommand::Gallery)),
            (Button::new("How hard is it?"), Command::View(ViewCommand::Difficulty)),
        ] {
            out.extend(ui.add(button).clicked().then_some(Request::Run(command)));
        }
    });
    ui.add_space(4.0);
}
