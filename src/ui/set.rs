//! A set of levels that are open together: a folder, several files, or a file with several mazes.

use std::path::Path;

use super::App;
use super::difficulty::{self, Cancel};
use super::files::{Session, Version};
use super::paint::MazePainter;
use crate::playtest::Skill;

/// A level counts as easier than the one before if its clear rate is higher by this much, which chance hardly gives.
const CLEARLY_EASIER: f64 = 0.04;

/// The levels beside the open one. With none, there is no set.
#[derive(Default)]
pub struct LevelSet {
    pub slots: Vec<Slot>,
    /// The place that the strip last scrolled to.
    pub shown: Option<usize>,
    measuring: Option<((Version, Skill), Cancel)>,
}

#[derive(Default)]
pub struct Slot {
    /// `None` for the level that is being edited, whose session the app holds.
    pub session: Option<Session>,
    pub painter: MazePainter,
    /// The clear rate, and what it is about.
    rate: Option<((Version, Skill), f64)>,
}

impl LevelSet {
    /// The set of an open level and `others`, among which it has this place.
    pub fn around(others: Vec<Session>, place: usize) -> Self {
        let mut slots: Vec<Slot> =
            others.into_iter().map(|session| Slot { session: Some(session), ..Slot::default() }).collect();
        slots.insert(place.min(slots.len()), Slot::default());
        Self { slots, ..Self::default() }
    }

    pub fn is_open(&self) -> bool {
        self.slots.len() > 1
    }

    /// The place of the level that is being edited.
    pub fn current(&self) -> usize {
        self.slots.iter().position(|slot| slot.session.is_none()).unwrap_or_default()
    }

    /// The levels that are not being edited, each with its place.
    pub fn others(&self) -> impl Iterator<Item = (usize, &Session)> {
        self.slots.iter().enumerate().filter_map(|(index, slot)| Some((index, slot.session.as_ref()?)))
    }

    /// The place of a maze of a file, unless it is being edited or is not in the set.
    pub fn find(&self, path: &Path, maze: usize) -> Option<usize> {
        let is_it = |session: &Session| {
            session.file.as_ref().is_some_and(|file| file.path() == path && file.source().maze == maze)
        };
        self.others().find(|(_, session)| is_it(session)).map(|(index, _)| index)
    }

    pub fn rates(&self) -> impl Iterator<Item = Option<f64>> {
        self.slots.iter().map(|slot| slot.rate.map(|(_, rate)| rate))
    }

    pub fn is_easier_than_the_one_before(&self, index: usize) -> bool {
        let rate = |index: usize| self.slots[index].rate.map(|(_, rate)| rate);
        index > 0 && rate(index).zip(rate(index - 1)).is_some_and(|(own, before)| own > before + CLEARLY_EASIER)
    }
}

impl Slot {
    /// Whether its rate is about `session` as it is now.
    pub fn is_measured(&self, session: &Session, skill: Skill) -> bool {
        self.rate.is_some_and(|(about, _)| about == (session.version(), skill))
    }
}

impl App {
    /// Every level of the set in its order, with the open one among them.
    pub(super) fn levels(&self) -> impl Iterator<Item = &Session> {
        self.set.slots.iter().map(|slot| slot.session.as_ref().unwrap_or(&self.session))
    }

    /// Goes to another level of the set. The one that is left keeps its edits and its history.
    pub(super) fn switch_level(&mut self, index: usize) {
        let current = self.set.current();
        let Some(next) = self.set.slots.get_mut(index).and_then(|slot| slot.session.take()) else { return };
        self.set.slots[current].session = Some(self.enter(next, None));
        self.look_for_outside_changes();
    }

    /// Goes to the level with this session, and says whether it is still open.
    pub(super) fn go_to(&mut self, session: u64) -> bool {
        let place = self.levels().position(|level| level.version().session == session);
        place.into_iter().for_each(|place| self.switch_level(place));
        self.session.version().session == session
    }

    /// Puts an unsaved copy of the level after it, and goes there.
    pub(super) fn duplicate_level(&mut self) {
        let mut copy = Session::untitled(self.level().clone(), self.session.target.clone());
        copy.name = self.next_name(&self.session.stem());
        copy.mark_unsaved();
        self.add_level(copy);
    }

    /// `stem`, numbered on past the open levels: `maze` gives `maze-2`, and `level09` gives `level10`.
    pub(super) fn next_name(&self, stem: &str) -> String {
        let (base, digits) = stem.split_at(stem.trim_end_matches(|c: char| c.is_ascii_digit()).len());
        let (base, number) = digits.parse::<u32>().map_or((format!("{stem}-"), 1), |number| (base.into(), number));
        let own = self.session.version();
        let mut names = (u64::from(number) + 1..).map(|number| format!("{base}{number:0width$}", width = digits.len()));
        names
            .find(|name| self.levels().all(|other| other.version() == own || other.stem() != *name))
            .unwrap_or(stem.into())
    }

    /// Puts a level into the set after the open one, and goes there.
    pub(super) fn add_level(&mut self, session: Session) {
        if self.set.slots.is_empty() {
            self.set = LevelSet::around(Vec::new(), 0);
        }
        let place = self.set.current() + 1;
        self.set.slots.insert(place, Slot { session: Some(session), ..Slot::default() });
        self.switch_level(place);
    }

    /// Measures the first level whose rate is stale, one at a time.
    pub(super) fn measure_set(&mut self) {
        let (set, skill) = (&mut self.set, self.prefs.skill);
        let sessions = set.slots.iter().map(|slot| (slot, slot.session.as_ref().unwrap_or(&self.session)));
        let stale =
            sessions.filter(|(slot, session)| !slot.is_measured(session, skill) && !session.document.is_dragging());
        let Some(session) = stale.map(|(_, session)| session).next().filter(|_| set.is_open()) else {
            set.measuring = None;
            return;
        };
        let (about, level, jobs) = ((session.version(), skill), session.document.level().clone(), self.jobs.clone());
        if set.measuring.as_ref().is_some_and(|(measuring, _)| *measuring == about) {
            return;
        }
        let work = difficulty::in_background(1, move |cancel| {
            let Some(rate) = difficulty::clear_rate(&level, skill, cancel) else { return };
            jobs.post(move |app| {
                let is_it = |slot: &&mut Slot| slot.session.as_ref().unwrap_or(&app.session).version() == about.0;
                app.set.slots.iter_mut().filter(is_it).for_each(|slot| slot.rate = Some((about, rate)));
            });
        });
        set.measuring = Some((about, work));
    }
}
