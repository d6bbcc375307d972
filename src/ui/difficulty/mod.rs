//! How hard the level is: bots play it in the background after each change, always on the same seeds.

mod heat;
mod plot;
mod tab;
mod tune;
mod worker;

use std::collections::HashSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use tab::tab;
pub use worker::{Cancel, clear_rate, in_background};

use super::App;
use super::files::Version;
use super::prefs::Tab;
use crate::level::{Pos, Speed, Tuning};
use crate::playtest::{self, Skill, Stats, Timeline};
use crate::sim::Micros;

/// How long before a death its replay begins.
const RUN_UP: Micros = Micros(3_000_000);

/// What the plot has along the bottom.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sweep {
    /// The mean of the ghosts' speeds, which keep their proportions.
    #[default]
    Ghosts,
    Player,
    Ghost(usize),
    /// The levels of the open set.
    Levels,
}

impl Sweep {
    /// The speed that it varies, as it is now. `None` if there is no such speed.
    fn speed(self, tuning: &Tuning) -> Option<f64> {
        let ghosts = &tuning.ghosts;
        match self {
            Self::Ghosts => Some(ghosts.iter().map(|ghost| ghost.speed.0).sum::<f64>() / ghosts.len() as f64)
                .filter(|&mean| mean > 0.0),
            Self::Player => Some(tuning.player.speed.0),
            Self::Ghost(index) => ghosts.get(index).map(|ghost| ghost.speed.0),
            Self::Levels => None,
        }
    }

    fn set_speed(self, tuning: &mut Tuning, speed: f64) {
        let allowed = |speed: f64| Speed(speed.clamp(*Speed::RANGE.start(), *Speed::RANGE.end()));
        let factor = speed / self.speed(tuning).unwrap_or(speed);
        match self {
            Self::Ghosts => tuning
                .ghosts
                .iter_mut()
                .filter(|ghost| ghost.speed.0 > 0.0)
                .for_each(|ghost| ghost.speed = allowed(ghost.speed.0 * factor)),
            Self::Player => tuning.player.speed = allowed(speed),
            Self::Ghost(index) => tuning.ghosts[index].speed = allowed(speed),
            Self::Levels => {}
        }
    }
}

/// What a figure is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Subject {
    version: Version,
    skill: Skill,
    sweep: Sweep,
}

/// What the Difficulty tab asks for.
#[derive(Clone, Debug)]
pub enum Wish {
    Skill(Skill),
    Sweep(Sweep),
    Heat(Option<playtest::HeatKind>),
    /// Pins the present figures as the baseline, or lets it go.
    Pin(bool),
    Target(f64),
    Tune,
    Lock(String),
    ReplayDeath(Pos),
}

/// Figures that later ones are compared with.
struct Baseline {
    stats: Arc<Stats>,
    skill: Skill,
    session: u64,
    level_name: String,
}

pub struct Difficulty {
    /// The games so far, or why none can be won.
    figure: Option<(Subject, Result<Arc<Stats>, String>)>,
    /// Speeds, each with its clear rate.
    curve: Option<(Subject, Vec<[f64; 2]>)>,
    working: Option<(Subject, Cancel)>,
    sweep: Sweep,
    baseline: Option<Baseline>,
    /// The clear rate to tune for.
    target: f64,
    /// The names of the ghosts that tuning leaves alone.
    pub locked: HashSet<String>,
    heat: heat::Picture,
}

impl Default for Difficulty {
    fn default() -> Self {
        let (locked, heat) = Default::default();
        Self {
            figure: None,
            curve: None,
            working: None,
            sweep: Sweep::default(),
            baseline: None,
            target: 0.6,
            locked,
            heat,
        }
    }
}

impl Difficulty {
    /// Gives up what belongs to the level that was open. The baseline stays, to compare one level with another.
    pub fn leave_level(&mut self) -> Self {
        self.working = None;
        let kept = Self { baseline: self.baseline.take(), target: self.target, sweep: self.sweep, ..Self::default() };
        std::mem::replace(self, kept)
    }

    fn stats(&self) -> Option<&Arc<Stats>> {
        self.figure.as_ref()?.1.as_ref().ok()
    }

    /// The share of all deaths that a ghost causes.
    pub fn kill_share(&self, ghost: usize) -> Option<f64> {
        let stats = self.stats()?;
        Some(*stats.deaths_by_ghost.get(ghost)? as f64 / stats.deaths.max(1) as f64)
    }
}

impl App {
    pub(super) fn shows_difficulty(&self) -> bool {
        self.prefs.tab == Some(Tab::Difficulty)
    }

    fn subject(&self) -> Subject {
        Subject { version: self.session.version(), skill: self.prefs.skill, sweep: self.difficulty.sweep }
    }

    /// Whether the figures are those of the level as it is now.
    pub(super) fn difficulty_is_fresh(&self) -> bool {
        let now = self.subject();
        self.difficulty
            .figure
            .as_ref()
            .is_some_and(|(about, _)| (about.version, about.skill) == (now.version, now.skill))
    }

    /// Cancels stale games and starts new ones. No games run while the tab is closed, or a large maze is being painted.
    pub(super) fn refresh_difficulty(&mut self) {
        let (subject, dragging, shown) = (self.subject(), self.session.document.is_dragging(), self.shows_difficulty());
        let can_wait = self.is_painting_large_maze() && !self.difficulty_is_fresh();
        let difficulty = &mut self.difficulty;
        let working = difficulty.working.as_ref().map(|&(about, _)| about);
        // During a drag each try may give its first figure, or none would ever show.
        let owes_a_figure = working.is_some() && working != difficulty.figure.as_ref().map(|&(about, _)| about);
        if !shown || can_wait {
            difficulty.working = None;
        } else if working != Some(subject) && !(dragging && owes_a_figure) {
            difficulty.working =
                Some((subject, worker::start(subject, self.session.document.level().clone(), self.jobs.clone())));
        }
    }

    pub(super) fn handle_difficulty(&mut self, wish: Wish) {
        let difficulty = &mut self.difficulty;
        match wish {
            Wish::Skill(skill) => self.prefs.skill = skill,
            Wish::Sweep(sweep) => difficulty.sweep = sweep,
            Wish::Heat(kind) => self.prefs.heat = kind,
            Wish::Pin(pin) => {
                let stats = difficulty.stats().filter(|_| pin);
                difficulty.baseline = stats.map(|stats| Baseline {
                    stats: stats.clone(),
                    skill: self.prefs.skill,
                    session: self.session.version().session,
                    level_name: self.session.name.clone(),
                });
            }
            Wish::Target(target) => difficulty.target = target,
            Wish::Tune => self.show(tune::Tune::start(self)),
            Wish::Lock(name) if difficulty.locked.contains(&name) => drop(difficulty.locked.remove(&name)),
            Wish::Lock(name) => drop(difficulty.locked.insert(name)),
            Wish::ReplayDeath(pos) => {
                let Some((seed, time)) = self.death_at(pos) else { return };
                let (level, skill, version) = (self.level().clone(), self.prefs.skill, self.session.version());
                self.jobs.spawn(
                    move || Timeline::from_replay(&playtest::record(&level, skill, seed)),
                    move |app, replay| {
                        if app.session.version() == version {
                            app.prefs.play_pane = true;
                            app.play.order(move |deck| deck.watch(replay, time - RUN_UP));
                        }
                    },
                );
            }
        }
    }

    /// The seed and the time of a death on `pos`, while deaths are marked on the maze.
    pub(super) fn death_at(&self, pos: Pos) -> Option<(u64, Micros)> {
        let marked = self.shows_difficulty()
            && self.prefs.heat == Some(playtest::HeatKind::Deaths)
            && self.difficulty_is_fresh();
        self.difficulty
            .stats()
            .filter(|_| marked && self.level().grid.size().contains(pos))?
            .heat
            .as_ref()?
            .death_at(pos)
    }
}

/// A share as a whole percentage.
pub fn percent(share: f64) -> String {
    format!("{:.0}%", 100.0 * share)
}
