//! What the background has worked out about the level: problems, fixes, figures, and the text that Save would write.

use super::App;
use super::files::Version;
use super::prefs::Tab;
use crate::check::{self, Figures, Fix, Problem};
use crate::format::{self, Form, Layout, Refusal, Written};
use crate::level::Tile;

/// No screen shows more of a line than this, and laying out a whole minified file would stall the window.
const LONGEST_LINE: usize = 2100;

/// What is known about the level as of some version. All but the problems are there only while their tab is open.
#[derive(Default)]
pub struct Findings {
    pub problems: Vec<(Problem, Vec<Fix>)>,
    pub pellets: usize,
    pub figures: Option<Figures>,
    /// The lines of the maze file and of the tuning file.
    pub text: Option<Result<[Vec<String>; 2], Refusal>>,
    about: Option<(Version, Option<Tab>)>,
    waiting: bool,
}

impl Findings {
    pub fn is_about(&self, version: Version) -> bool {
        self.about.is_some_and(|(about, _)| about == version)
    }
}

impl App {
    /// Starts a new look at the level if it has changed and the last look is over.
    pub(super) fn refresh_findings(&mut self) {
        let tab = self.prefs.tab;
        let about = Some((self.session.version(), tab));

        if self.findings.waiting || self.findings.about == about || self.is_painting_large_maze() {
            return;
        }
        if self.ctx.cumulative_frame_nr() == 0 {
            // The first frame has all cores to itself, for where there is no graphics card to draw it.
            return self.ctx.request_repaint();
        }
        self.findings.waiting = true;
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
            let with_fixes = |problem| {
                let fixes = if tab == Some(Tab::Problems) {
                    check::fixes(&level, target.holds(), &problem)
                } else {
                    Vec::new()
                };
                (problem, fixes)
            };
            Findings {
                problems: check::check(&level, target.holds()).problems.into_iter().map(with_fixes).collect(),
                pellets: level.grid.count(Tile::Pellet) + level.grid.count(Tile::Power),
                figures: (tab == Some(Tab::Figures)).then(|| Figures::of(&level)),
                text: (tab == Some(Tab::Text)).then(|| written().map(both)),
                about,
                waiting: false,
            }
        };
        let session = self.session.version().session;
        self.jobs.queue(look, move |app, findings| {
            if app.session.version().session == session {
                app.jobs.worker.discard(std::mem::replace(&mut app.findings, findings));
            }
        });
    }
}
