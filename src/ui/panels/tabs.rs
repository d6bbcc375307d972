//! The tabs under the maze: its problems, its figures, and the text that Save would write.

use egui::{Align, Button, Label, Layout, RichText, ScrollArea, TextStyle, Ui, vec2};

use crate::check::{Figures, Severity};
use crate::ui::command::{Command, Request, ViewCommand};
use crate::ui::prefs::Tab;
use crate::ui::{App, widgets};

/// Of a line with so many characters, only the columns in view are laid out.
const LONG_LINE: usize = 300;

pub fn tabs(ui: &mut Ui, app: &App, tab: Tab, out: &mut Vec<Request>) {
    ui.add_space(4.0);
    match (tab, &app.findings.text) {
        (Tab::Problems, _) => problems(ui, app, out),
        (Tab::Difficulty, _) => crate::ui::difficulty::tab(ui, app, out),
        (Tab::Figures, _) => app.findings.figures.iter().for_each(|of| figures(ui, of)),
        (Tab::Text, Some(Ok([maze, tuning]))) => ui.columns_const(|[left, right]| {
            file_text(left, "Maze file, as it will be saved", maze);
            file_text(right, if tuning.is_empty() { "No tuning file is needed" } else { "Tuning file" }, tuning);
        }),
        (Tab::Text, Some(Err(refusal))) => {
            drop(ui.colored_label(ui.visuals().warn_fg_color, format!("This cannot be saved: {refusal}.")))
        }
        (Tab::Text, None) => {}
    }
    ui.take_available_space();
    let corner = egui::Rect::from_min_size(ui.max_rect().right_top() + vec2(-50.0, 2.0), vec2(48.0, 16.0));
    if ui.place(corner, Button::new(RichText::new("Hide").small()).frame_when_inactive(false)).clicked() {
        out.push(Request::Run(Command::View(match tab {
            Tab::Problems => ViewCommand::Problems,
            Tab::Difficulty => ViewCommand::Difficulty,
            Tab::Figures => ViewCommand::Figures,
            Tab::Text => ViewCommand::Text,
        })));
    }
}

fn problems(ui: &mut Ui, app: &App, out: &mut Vec<Request>) {
    let problems = &app.findings.problems;
    widgets::caption(
        ui,
        if problems.is_empty() { "No problems found" } else { "Click a problem to find it; point at a fix to see it" },
    );
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        for (index, (problem, fixes)) in problems.iter().enumerate() {
            let colour = match problem.severity {
                Severity::Error => ui.visuals().error_fg_color,
                Severity::Warning => ui.visuals().warn_fg_color,
                Severity::Note => ui.visuals().weak_text_color(),
            };
            ui.horizontal_wrapped(|ui| {
                ui.colored_label(colour, problem.severity.to_string());
                if ui.add(Button::selectable(false, &problem.message).wrap()).clicked() {
                    // Each click goes on to the next place.
                    let next = problem.tiles.iter().skip_while(|&&pos| Some(pos) != app.canvas.revealed).nth(1);
                    out.extend(next.or(problem.tiles.first()).map(|&pos| Request::Reveal(pos)));
                }
                for (number, fix) in fixes.iter().enumerate() {
                    let button = ui.add(Button::new(fix.label).wrap_mode(egui::TextWrapMode::Extend));
                    out.extend((button.hovered() || button.has_focus()).then_some(Request::PreviewFix(index, number)));
                    out.extend(button.clicked().then_some(Request::Fix(index, number)));
                }
            });
        }
    });
}

fn figures(ui: &mut Ui, figures: &Figures) {
    widgets::caption(ui, "This maze, and the five arcade mazes at 28 x 31");
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        let columns = (ui.available_width() / 250.0).max(1.0) as usize;
        egui::Grid::new("figures").spacing([10.0, 1.0]).min_col_width(28.0).show(ui, |ui| {
            for rows in figures.rows().chunks(columns) {
                for row in rows {
                    ui.label(row.label);
                    let colour =
                        if row.is_arcade_like { ui.visuals().text_color() } else { ui.visuals().warn_fg_color };
                    ui.colored_label(colour, &row.value);
                    ui.weak(format!("{}      ", row.arcade));
                }
                ui.end_row();
            }
        });
    });
}

fn file_text(ui: &mut Ui, title: &str, lines: &[String]) {
    widgets::caption(ui, title);
    ui.spacing_mut().item_spacing.y = 0.0;
    let height = ui.text_style_height(&TextStyle::Monospace);
    ScrollArea::both().id_salt(title).auto_shrink(false).show_rows(ui, height, lines.len(), |ui, rows| {
        for line in &lines[rows] {
            match line.chars().count() {
                length @ LONG_LINE.. => columns_in_view(ui, line, length),
                _ => drop(ui.add(Label::new(RichText::new(line).monospace()).extend().selectable(true))),
            }
        }
    });
}

/// It cannot be selected, since a copy would lack the rest of the line.
fn columns_in_view(ui: &mut Ui, line: &str, length: usize) {
    let font = TextStyle::Monospace.resolve(ui.style());
    let width = ui.fonts_mut(|fonts| fonts.glyph_width(&font, '#'));
    let first = (((ui.clip_rect().left() - ui.max_rect().left()) / width) as usize).min(length);
    let part: String = line.chars().skip(first).take((ui.clip_rect().width() / width) as usize + 2).collect();
    ui.with_layout(Layout::left_to_right(Align::Min), |ui| {
        ui.set_min_width(length as f32 * width);
        ui.add_space(first as f32 * width);
        ui.add(Label::new(RichText::new(part).monospace()).extend());
    });
}
