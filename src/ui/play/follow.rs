//! Passing the document's changes on to the running game.

use super::best::Chart;
use super::is_heavy;
use crate::ui::App;

impl App {
    /// The game takes one edit at a time and, on a large maze, a stroke when it ends.
    pub(in crate::ui) fn follow_with_game(&mut self) {
        let can_wait = self.is_painting_large_maze();
        let (play, version, level) = (&mut self.play, self.session.version(), self.session.document.level());
        if play.followed == version || !play.is_free() || can_wait {
            return;
        }
        self.ctx.request_repaint();
        let before = std::mem::replace(&mut play.followed, version);
        play.follows_heavy = is_heavy(level);
        let (chart, edited) = (Chart::of(&self.session), (before.revision != version.revision).then(|| level.clone()));
        play.order(move |deck| {
            deck.use_chart(chart);
            edited.into_iter().for_each(|level| deck.take_edit(level));
        });
    }
}
