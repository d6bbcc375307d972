//! Playing a set through: each level is a stage, and score and lives carry over.

use super::Play;
use crate::sim::Outcome;
use crate::ui::App;
use crate::ui::files::Session;

impl App {
    pub(in crate::ui) fn play_through(&mut self) {
        self.switch_level(0);
        self.prefs.play_pane = true;
        self.play.begin_stage(&self.session, 0, None);
        self.notify("Steer to begin. Score and lives carry over from level to level");
    }

    /// Goes on to the next level once one of a play-through is cleared.
    pub(in crate::ui) fn follow_play_through(&mut self) {
        if self.turn.is_some() {
            return;
        }
        let Some((score, lives)) = self.play.finished_stage(&self.ctx) else { return };
        let next = self.set.current() + 1;
        if next < self.set.slots.len() {
            let cleared = self.session.name.clone();
            self.switch_level(next);
            self.play.begin_stage(&self.session, score, Some(lives));
            self.notify(format!("{cleared} is cleared. Steer to begin level {} of {}", next + 1, self.set.slots.len()));
        } else {
            self.notify(format!("All {} levels cleared, with {score} points", self.set.slots.len()));
        }
    }
}

impl Play {
    /// Begins a level of a play-through, with the score and lives that the levels before it left.
    fn begin_stage(&mut self, session: &Session, score: u64, lives: Option<u32>) {
        self.restart(session);
        self.stage = Some((score, lives));
        self.begin(session);
    }

    /// The score and lives with which a level of a play-through was cleared, once, after a breather.
    fn finished_stage(&mut self, ctx: &egui::Context) -> Option<(u64, u32)> {
        let game = self.timeline.game();
        let (before, _) = self.stage.filter(|_| game.outcome() == Some(Outcome::Cleared))?;
        if self.clock < self.waits_until {
            ctx.request_repaint_after_secs((self.waits_until - self.clock) as f32);
            return None;
        }
        self.stage = None;
        Some((before + game.score(), game.lives()))
    }
}
