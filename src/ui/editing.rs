//! The commands that change the document, other than by painting.

use super::App;
use super::command::EditCommand;
use super::dialogs::{self, Ask};
use crate::edit::{self, Ink};
use crate::format::{self, Target};
use crate::level::{Pos, Walker};

impl App {
    pub(super) fn run_edit_command(&mut self, command: EditCommand) {
        self.canvas.let_go();
        match command {
            EditCommand::Undo => self.session.document.undo(),
            EditCommand::Redo => self.session.document.redo(),
            EditCommand::CopyAs => self.show(dialogs::Export::for_copying(self)),
            EditCommand::Resize => self.show(dialogs::Resize::new(self.level().grid.size())),
            EditCommand::AddGhost => self.add_ghost(),
        }
    }

    /// Adds a ghost beside the last one, or in the upper middle.
    fn add_ghost(&mut self) {
        let (level, size) = (self.level(), self.level().grid.size());
        let near = level.tuning.ghosts.last().map_or(Pos::new(size.width / 2, size.height / 3), |ghost| ghost.start);
        match level.free_tile_near(near, Walker::Player) {
            Some(pos) => {
                self.session.document.edit("Add a ghost", |level| _ = edit::place_actor(level, Ink::Ghost, pos))
            }
            None => self.notify("There is no free tile for another ghost"),
        }
    }

    /// Where the file fits a stricter dialect too, the first ink that this one lacks asks which game the maze is for.
    pub(super) fn choose_ink(&mut self, ink: Ink) {
        if !ink.fits(self.level(), self.session.target.holds()) {
            return self.notify(format!(
                "The {} dialect has no room for a {ink}; change the dialect at the bottom right",
                self.session.target
            ));
        }
        let lacking = self.session.stricter.filter(|&strict| !ink.fits(self.level(), Target::from(strict).holds()));
        let Some(strict) = lacking else {
            self.ink = ink;
            return;
        };
        let text = format!(
            "This file reads the same in {}, which has no {ink} and would reject a maze with one.",
            strict.about
        );
        let ask = Ask::new("Which game is this maze for?", text)
            .answer(format!("Another game: use the {ink}"), move |app| (app.session.stricter, app.ink) = (None, ink))
            .answer(strict.about, move |app| app.retarget(strict.into()));
        self.show(ask);
    }

    /// Makes `target` the level's game, after asking about whatever it cannot hold.
    pub(super) fn retarget(&mut self, target: Target) {
        let (level, changes) = match format::fit(self.level(), &target) {
            Ok(fitted) => fitted,
            Err(refusal) => return self.tell("The dialect cannot be changed", refusal),
        };
        let title = format!("Change the maze for {target}?");
        let switch = move |app: &mut Self| {
            app.session.document.edit(&format!("Fit to {target}"), |old| *old = level);
            app.session.set_target(target);
            app.drop_unfit_ink();
        };
        if changes.is_empty() {
            return switch(self);
        }
        let text = format!(
            "The nearest maze that this game reads has these changes. Undo takes them back.\n{}",
            dialogs::bullets(&changes)
        );
        self.show(Ask::new(title, text).answer("Change", switch));
    }

    pub(super) fn drop_unfit_ink(&mut self) {
        let strictest =
            self.session.stricter.map_or(self.session.target.holds(), |strict| Target::from(strict).holds());
        if !self.ink.fits(self.level(), strictest) {
            self.ink = Ink::ALL[0];
        }
    }
}
