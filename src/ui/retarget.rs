//! Which game a level is for: asking where its file does not say, and changing it.

use super::App;
use super::dialogs::{self, Ask};
use super::jobs::is_large;
use crate::edit::Ink;
use crate::format::{self, Target};
use crate::level::{Holds, Level};

impl App {
    /// Where the file fits a stricter dialect too, the first ink that this one lacks asks which game the maze is for.
    pub(super) fn asks_which_game(&mut self, ink: Ink, go_on: impl FnOnce(&mut Self) + Send + 'static) -> bool {
        let Some(strict) = self.session.stricter.filter(|_| !ink.fits(self.level(), self.strictest_holds())) else {
            return false;
        };
        let text = format!(
            "This file reads the same in {}, which has no {ink} and would reject a maze with one.",
            strict.about
        );
        let ask = Ask::new("Which game is this maze for?", text)
            .answer(format!("Another game: use the {ink}"), |app| {
                app.session.stricter = None;
                go_on(app);
            })
            .answer(strict.about, move |app| app.retarget(strict.into()));
        self.show(ask);
        true
    }

    /// What can be added without asking which game the maze is for.
    pub(super) fn strictest_holds(&self) -> Holds {
        self.session.stricter.map_or(self.session.target.holds(), |strict| Target::from(strict).holds())
    }

    /// Makes `target` the level's game, after asking about whatever it cannot hold.
    pub(super) fn retarget(&mut self, target: Target) {
        self.let_go();
        let (level, wanted) = (self.level().clone(), target.clone());
        let is_slow = is_large(level.grid.size());
        self.take_turn(
            is_slow,
            move || format::fit(&level, &wanted),
            |app, fitted| match fitted {
                Ok((level, changes)) => app.offer_fitted(target, level, &changes),
                Err(refusal) => app.tell("The dialect cannot be changed", refusal),
            },
        );
    }

    fn offer_fitted(&mut self, target: Target, level: Level, changes: &[String]) {
        let title = format!("Change the maze for {target}?");
        let asked = self.session.version();
        let switch = move |app: &mut Self| {
            if app.session.version() != asked {
                // The file was reloaded while the question was showing.
                return app.retarget(target);
            }
            app.session.document.edit(&format!("Fit to {target}"), |old| *old = level);
            app.session.set_target(target);
            app.drop_unfit_ink();
        };
        if changes.is_empty() {
            return switch(self);
        }
        let text = format!(
            "The nearest maze that this game reads has these changes. Undo takes them back.\n{}",
            dialogs::bullets(changes)
        );
        self.show(Ask::new(title, text).answer("Change", switch));
    }

    pub(super) fn drop_unfit_ink(&mut self) {
        if !self.hand.ink.fits(self.level(), self.strictest_holds()) {
            self.hand.ink = Ink::ALL[0];
        }
    }
}
