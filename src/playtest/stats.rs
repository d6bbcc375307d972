//! What a number of games came to. All sums are whole numbers, so the order of adding them makes no difference.

use super::Heat;
use crate::sim::{Game, Outcome};

/// The normal distribution's two-sided 95% point.
const Z: f64 = 1.959_964;

/// The results of some games on one level.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    /// How many were played.
    pub games: u64,
    /// How many of them were cleared.
    pub cleared: u64,
    /// How many were neither cleared nor lost within the time limit.
    pub timeouts: u64,
    /// The lives lost in all.
    pub deaths: u64,
    /// How often any actor arrived at another tile's centre.
    pub tile_moves: u64,
    /// The lives that each ghost took, by index.
    pub deaths_by_ghost: Vec<u64>,
    /// Where things happened, if that was asked for.
    pub heat: Option<Heat>,
    score: u128,
    played_us: u128,
    clearing_us: u128,
}

impl Stats {
    /// No games yet.
    pub(super) fn new(ghosts: usize, heat: Option<Heat>) -> Self {
        Self { deaths_by_ghost: vec![0; ghosts], heat, ..Self::default() }
    }

    /// Adds a game that is over, or has run out of time.
    pub(super) fn count(&mut self, game: &Game) {
        let us = u128::from(game.now().0);
        self.games += 1;
        self.deaths += u64::from(game.deaths());
        self.tile_moves += game.tile_moves();
        self.score += u128::from(game.score());
        self.played_us += us;
        self.timeouts += u64::from(game.outcome().is_none());
        if game.outcome() == Some(Outcome::Cleared) {
            self.cleared += 1;
            self.clearing_us += us;
        }
    }

    /// Adds other games on the same level.
    pub fn merge(&mut self, other: Self) {
        self.games += other.games;
        self.cleared += other.cleared;
        self.timeouts += other.timeouts;
        self.deaths += other.deaths;
        self.tile_moves += other.tile_moves;
        self.score += other.score;
        self.played_us += other.played_us;
        self.clearing_us += other.clearing_us;
        self.deaths_by_ghost.resize(self.deaths_by_ghost.len().max(other.deaths_by_ghost.len()), 0);
        self.deaths_by_ghost.iter_mut().zip(other.deaths_by_ghost).for_each(|(sum, more)| *sum += more);
        match (&mut self.heat, other.heat) {
            (Some(heat), Some(more)) => heat.merge(more),
            (None, more) => self.heat = more,
            (Some(_), None) => {}
        }
    }

    /// The share of games that were cleared. Like every mean here, it is 0 without games.
    pub fn clear_rate(&self) -> f64 {
        self.per_game(self.cleared as f64)
    }

    /// Wilson's 95% interval for the clear rate.
    pub fn interval(&self) -> [f64; 2] {
        let (games, cleared, rate) = (self.games as f64, self.cleared as f64, self.clear_rate());
        let middle = cleared + Z * Z / 2.0;
        let spread = Z * (cleared * (1.0 - rate) + Z * Z / 4.0).sqrt();
        let [low, high] = [middle - spread, middle + spread].map(|end| end / (games + Z * Z));
        // Rounding must not leave a rate of 0 or 1 outside.
        [low.clamp(0.0, rate), high.clamp(rate, 1.0)]
    }

    /// The lives lost in a game.
    pub fn deaths_per_game(&self) -> f64 {
        self.per_game(self.deaths as f64)
    }

    /// The score of a game.
    pub fn mean_score(&self) -> f64 {
        self.per_game(self.score as f64)
    }

    /// The length of a game, however it ended.
    pub fn mean_seconds(&self) -> f64 {
        self.per_game(self.played_us as f64) / 1e6
    }

    /// The mean length of the games that were cleared, if any was.
    pub fn seconds_to_clear(&self) -> Option<f64> {
        (self.cleared > 0).then(|| self.clearing_us as f64 / self.cleared as f64 / 1e6)
    }

    fn per_game(&self, sum: f64) -> f64 {
        sum / self.games.max(1) as f64
    }
}
