//! The best score of the level that is being played.

use std::thread::JoinHandle;

use crate::store::Home;
use crate::ui::jobs::Jobs;

pub(super) struct Best {
    pub home: Option<Home>,
    pub key: Option<String>,
    pub score: u64,
    /// Why it could not be stored.
    pub failure: Option<String>,
    writing: Option<JoinHandle<()>>,
}

impl Best {
    pub fn load(home: Option<Home>, key: Option<String>) -> Self {
        let score = home.as_ref().zip(key.as_ref()).map_or(0, |(home, key)| home.best_score(key));
        Self { home, key, score, failure: None, writing: None }
    }

    /// Stores `score` in the background, if it is better.
    pub fn offer(&mut self, score: u64, jobs: &Jobs) {
        if score <= self.score {
            return;
        }
        self.score = score;
        let Some((home, key)) = self.home.clone().zip(self.key.clone()) else { return };
        let earlier = self.writing.take();
        let write = move || {
            earlier.map(JoinHandle::join);
            home.record_score(&key, score).err().map(|error| error.to_string())
        };
        self.writing = Some(jobs.spawn(write, |app, failure| app.play.best.failure = failure));
    }

    /// Waits until the score is stored.
    pub fn finish(&mut self) {
        self.writing.take().map(JoinHandle::join);
    }
}
