//! What a bot sees of the ghosts: where they were a moment ago.

use std::collections::VecDeque;

use crate::sim::{Game, Micros, Mood, Mover};

/// The share of its delay that a bot allows for. For the rest, it takes the ghosts to be further back than they are.
const ALLOWED_FOR: f64 = 0.5;

/// The ghosts' recent legs.
#[derive(Clone, Debug)]
pub(super) struct Eyes {
    delay: Micros,
    /// How far behind the ghosts it believes them to be.
    misjudged: Micros,
    deaths: u32,
    tracks: Vec<Track>,
}

/// One ghost's legs, from the one that is seen to the newest.
#[derive(Clone, Debug)]
struct Track {
    mood: Mood,
    legs: VecDeque<Mover>,
}

impl Eyes {
    pub fn new(delay: Micros) -> Self {
        let misjudged = Micros::from_seconds(delay.seconds() * (1.0 - ALLOWED_FOR));
        Self { delay, misjudged, deaths: 0, tracks: Vec::new() }
    }

    pub fn delay(&self) -> Micros {
        self.delay
    }

    pub fn forget(&mut self) {
        self.tracks.iter_mut().for_each(|track| track.legs.clear());
    }

    /// Takes in the present, and moves on what is seen.
    pub fn look(&mut self, game: &Game) -> &Self {
        if std::mem::replace(&mut self.deaths, game.deaths()) != game.deaths() {
            self.forget();
        }
        self.tracks.resize_with(game.ghosts().len(), || Track { mood: Mood::Dangerous, legs: VecDeque::new() });
        let then = game.now() - self.delay;
        let had_begun = |leg: &Mover| !leg.is_moving() || leg.due <= then + leg.period_us;
        for (track, ghost) in self.tracks.iter_mut().zip(game.ghosts()) {
            // A change of mood is the player's own doing, or is announced, so it surprises nobody.
            if std::mem::replace(&mut track.mood, ghost.mood) != ghost.mood {
                track.legs.clear();
            }
            if track.legs.back() != Some(&ghost.mover) {
                track.legs.push_back(ghost.mover);
            }
            while track.legs.get(1).is_some_and(had_begun) {
                track.legs.pop_front();
            }
        }
        self
    }

    /// The leg on which each ghost is seen, by index.
    pub fn legs(&self) -> impl Iterator<Item = &Mover> {
        self.tracks.iter().filter_map(|track| track.legs.front())
    }

    /// In how many microseconds the bot expects a ghost at the end of `leg`. It may be past.
    pub fn expects(&self, leg: &Mover, now: Micros) -> i64 {
        if leg.is_moving() { (leg.due + self.misjudged).0 as i64 - now.0 as i64 } else { 0 }
    }
}
