//! Playing a set through: each level is a stage, and score and lives carry over.

use super::deck::{Deck, Stage};
use crate::sim::Outcome;
use crate::ui::App;

impl App {
    pub(in crate::ui) fn play_through(&mut self) {
        self.switch_level(0);
        self.prefs.play_pane = true;
        self.play.order(|deck| deck.begin_stage(Stage { score: 0, lives: None }));
        self.notify("Steer to begin. Score and lives carry over from level to level");
    }

    /// Goes on to the next level once one of a play-through is cleared.
    pub(in crate::ui) fn follow_play_through(&mut self) {
        if self.turn.is_some() || !self.play.is_free() {
            return;
        }
        let Some((score, lives)) = self.finished_stage() else { return };
        let next = self.set.current() + 1;
        if next < self.set.slots.len() {
            let cleared = self.session.name.clone();
            self.switch_level(next);
            self.play.order(move |deck| deck.begin_stage(Stage { score, lives: Some(lives) }));
            self.notify(format!("{cleared} is cleared. Steer to begin level {} of {}", next + 1, self.set.slots.len()));
        } else {
            self.notify(format!("All {} levels cleared, with {score} points", self.set.slots.len()));
        }
    }

    /// The score and lives with which a level of a play-through was cleared, once, after a breather.
    fn finished_stage(&mut self) -> Option<(u64, u32)> {
        let shown = &self.play.shown;
        let before = shown.stage.filter(|_| shown.game.outcome() == Some(Outcome::Cleared))?;
        let (wait, result) = (
            shown.waits_until - self.ctx.input(|input| input.time),
            (before.score + shown.game.score(), shown.game.lives()),
        );
        if wait > 0.0 {
            self.ctx.request_repaint_after_secs(wait as f32);
            return None;
        }
        self.play.order(Deck::end_stage);
        Some(result)
    }
}
