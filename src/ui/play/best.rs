//! The best score of the level that is being played.

use std::sync::{Arc, OnceLock};
use std::thread::JoinHandle;

use crate::level::GameKind;
use crate::store::Home;
use crate::ui::files::Session;
use crate::ui::jobs::Jobs;

/// What a best score is of.
#[derive(PartialEq)]
pub struct Chart {
    pub game: GameKind,
    /// What it is kept under. An untitled level's is not kept.
    key: Option<String>,
}

impl Chart {
    pub fn of(session: &Session) -> Self {
        let game = session.document.level().tuning.rules.game;
        let kind = if game == GameKind::Snake { "snake" } else { "chase" };
        let key = match &session.file {
            Some(file) => Some(format!("{kind} {} {}", file.source().maze + 1, file.path().display())),
            None => session.is_bundled.then(|| format!("{kind} bundled {}", session.name)),
        };
        Self { game, key }
    }
}

/// Why the latest score could not be stored, once that is known.
pub type Failure = Arc<OnceLock<String>>;

pub(super) struct Best {
    pub failure: Failure,
    pub chart: Chart,
    pub score: u64,
    home: Option<Home>,
    writing: Option<JoinHandle<()>>,
}

impl Best {
    pub fn load(home: Option<Home>, chart: Chart) -> Self {
        let score = home.as_ref().zip(chart.key.as_ref()).map_or(0, |(home, key)| home.best_score(key));
        Self { home, chart, score, failure: Failure::default(), writing: None }
    }

    /// Goes on with another chart. An untitled level's score comes along when the level gets a name.
    pub fn move_to(&mut self, chart: Chart, jobs: &Jobs) {
        let carried = if self.chart.key.is_none() && self.chart.game == chart.game { self.score } else { 0 };
        *self = Self::load(self.home.take(), chart);
        self.offer(carried, jobs);
    }

    /// Stores `score` in the background, if it is better.
    pub fn offer(&mut self, score: u64, jobs: &Jobs) {
        if score <= self.score {
            return;
        }
        self.score = score;
        let Some((home, key)) = self.home.clone().zip(self.chart.key.clone()) else { return };
        self.failure = Failure::default();
        let (earlier, failure) = (self.writing.take(), self.failure.clone());
        let write = move || {
            earlier.map(JoinHandle::join);
            home.record_score(&key, score).err().into_iter().for_each(|error| _ = failure.set(error.to_string()));
        };
        self.writing = Some(jobs.spawn(write, |_, ()| {}));
    }

    /// Waits until the score is stored.
    pub fn finish(&mut self) {
        self.writing.take().map(JoinHandle::join);
    }
}
