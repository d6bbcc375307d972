//! Passing the document's changes on to the running game.

use std::sync::Arc;

use super::Play;
use super::best::Best;
use crate::level::Level;
use crate::sim::{Board, Micros};
use crate::ui::App;
use crate::ui::jobs::is_large;

impl App {
    /// A large maze's game takes one edit at a time, and a stroke when it ends.
    pub(in crate::ui) fn follow_with_game(&mut self) {
        let (play, session) = (&mut self.play, &self.session);
        let (version, size) = (session.version(), session.document.level().grid.size());
        if play.followed == version || play.awaited.is_some() || self.hand.is_down() && is_large(size) {
            return;
        }
        self.ctx.request_repaint();
        if play.best.key != session.score_key() {
            play.close();
            let untitled_best = play.best.key.is_none().then_some(play.best.score);
            play.best = Best::load(play.best.home.clone(), session.score_key());
            untitled_best.into_iter().for_each(|score| play.best.offer(score, &self.jobs));
            // Points carry over into the other kind of game, but are no record of that kind.
            let (game, kind) = (play.timeline.game(), session.document.level().tuning.rules.game);
            play.fair &= game.score() == 0 || game.board().rules().game == kind;
        }
        if std::mem::replace(&mut play.followed, version).revision == version.revision {
            return;
        }
        play.awaited = Some(version);
        let (level, old) = (play.level(session), play.timeline.game().board().clone());
        let has_bot = play.timeline.bot().is_some();
        let prepare = move || {
            let board = old.with(&level);
            has_bot.then(|| board.blind_alleys());
            (board, level)
        };
        let done = move |app: &mut App, (board, level)| {
            if app.play.awaited.take_if(|awaited| *awaited == version).is_some() {
                app.play.take_edit(&level, board);
            }
        };
        // A slider does not wait its turn behind the checks.
        if is_large(size) && !self.session.document.is_dragging() {
            self.jobs.queue(prepare, done);
        } else {
            self.work_on(size, prepare, done);
        }
    }
}

impl Play {
    fn take_edit(&mut self, level: &Level, board: Arc<Board>) {
        if self.timeline.game().outcome().is_some() {
            // A game that is over cannot take the edit, so its keys are played again on the new level.
            self.seek(Micros(0));
        }
        self.timeline.edit_on(board, level);
        (self.watching, self.future) = (false, None);
    }
}
