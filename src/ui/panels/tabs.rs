//! The tabs under the maze: its problems, and the text that Save would write. Both are worked out in the background.

use egui::{Label, RichText, ScrollArea, TextStyle, Ui};

use crate::check::{self, Problem, Severity};
use crate::format::{self, Form, Layout, Refusal, Written};
use crate::level::Tile;
use crate::ui::command::{Command, Request, ViewCommand};
use crate::ui::files::Version;
use crate::ui::prefs::Tab;
use crate::ui::{App, theme, widgets};

/// No screen shows more of a line than this, and laying out a whole minified file would stall the window.
const LONGEST_LINE: usize = 2100;

/// What is known about the level as of some version.
#[derive(Default)]
pub struct Findings {
    pub problems: Vec<Problem>,
    pub pellets: usize,
    /// The lines of the maze file and of the tuning file.
    text: Option<Result<[Vec<String>; 2], Refusal>>,
    asked: Option<(Version, bool)>,
    waiting: bool,
}

impl App {
    /// Starts a new look at the level if it has changed and the last look is over.
    pub(in crate::ui) fn refresh_findings(&mut self) {
        let wants_text = self.prefs.tab == Some(Tab::Text);
        let wanted = Some((self.session.version(), wants_text));
        if self.findings.waiting || self.findings.asked == wanted {
            return;
        }
        (self.findings.asked, self.findings.waiting) = (wanted, true);
        let (level, target, file) = (self.level().clone(), self.session.target.clone(), self.session.file.clone());
        let look = move || {
            let written = || match &file {
                Some(file) => file.preview(&level, &target),
                None => {
                    format::write(&level, &target, Form::Fresh(Layout::Lines), None, Layout::Lines.extension(&target))
                }
            };
            let lines = |text: &str| {
                text.lines().map(|line| line[..line.floor_char_boundary(LONGEST_LINE)].to_owned()).collect()
            };
            let both = |written: Written| [lines(&written.maze), lines(written.tuning.as_deref().unwrap_or_default())];
            Findings {
                problems: check::check(&level, target.holds()).problems,
                pellets: level.grid.count(Tile::Pellet) + level.grid.count(Tile::Power),
                text: wants_text.then(|| written().map(both)),
                asked: wanted,
                waiting: false,
            }
        };
        self.jobs.spawn(look, |app, findings| app.findings = findings);
    }
}

pub fn tabs(ui: &mut Ui, app: &App, tab: Tab, out: &mut Vec<Request>) {
    ui.add_space(4.0);
    match (tab, &app.findings.text) {
        (Tab::Problems, _) => problems(ui, &app.findings.problems, out),
        (Tab::Text, Some(Ok([maze, tuning]))) => ui.columns_const(|[left, right]| {
            file_text(left, "Maze file, as it will be saved", maze);
            file_text(right, if tuning.is_empty() { "No tuning file is needed" } else { "Tuning file" }, tuning);
        }),
        (Tab::Text, Some(Err(refusal))) => {
            drop(ui.colored_label(theme::WARNING, format!("This cannot be saved: {refusal}.")))
        }
        (Tab::Text, None) => {}
    }
    ui.take_available_space();
    let corner = egui::Rect::from_min_size(ui.max_rect().right_top() + egui::vec2(-50.0, 3.0), egui::vec2(48.0, 18.0));
    if ui.place(corner, egui::Button::new("Hide").small()).clicked() {
        out.push(Request::Run(Command::View(if tab == Tab::Text { ViewCommand::Text } else { ViewCommand::Problems })));
    }
}

fn problems(ui: &mut Ui, problems: &[Problem], out: &mut Vec<Request>) {
    widgets::caption(
        ui,
        if problems.is_empty() { "No problems found" } else { "Problems: click one to see where it is" },
    );
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        for problem in problems {
            let colour = match problem.severity {
                Severity::Error => theme::DANGER,
                Severity::Warning => theme::WARNING,
                Severity::Note => theme::MUTED,
            };
            let text = (RichText::new(problem.severity.to_string()).color(colour), problem.message.as_str());
            if ui.add(egui::Button::selectable(false, text).truncate()).clicked() {
                out.extend(problem.tiles.first().map(|&pos| Request::Reveal(pos)));
            }
        }
    });
}

fn file_text(ui: &mut Ui, title: &str, lines: &[String]) {
    widgets::caption(ui, title);
    ui.spacing_mut().item_spacing.y = 0.0;
    let height = ui.text_style_height(&TextStyle::Monospace);
    ScrollArea::both().id_salt(title).auto_shrink(false).show_rows(ui, height, lines.len(), |ui, rows| {
        for line in &lines[rows] {
            ui.add(Label::new(RichText::new(line).monospace()).extend().selectable(true));
        }
    });
}
