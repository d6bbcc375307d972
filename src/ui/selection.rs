//! The Edit menu: the history, the selection and the clipboard.

use std::sync::Arc;

use super::command::EditCommand;
use super::jobs::{LARGE, is_large};
use super::{App, dialogs};
use crate::edit::{Clip, Hand, Mirror, Tool};
use crate::format::{self, Layout, Target};

impl App {
    pub(super) fn run_edit_command(&mut self, command: EditCommand) {
        self.let_go();
        let (hand, document) = (&mut self.hand, &mut self.session.document);
        match command {
            EditCommand::Undo => self.edit_in_turn(|_, document| document.undo()),
            EditCommand::Redo => self.edit_in_turn(|_, document| document.redo()),
            EditCommand::Cut => {
                self.copy_selection(|app| app.edit_in_turn(|hand, document| hand.delete(document, "Cut")))
            }
            EditCommand::Copy => self.copy_selection(|_| {}),
            EditCommand::CopyAs => self.show(dialogs::Export::for_copying(self)),
            EditCommand::Paste => self.ctx.send_viewport_cmd(egui::ViewportCommand::RequestPaste),
            EditCommand::Delete => self.edit_in_turn(|hand, document| hand.delete(document, "Delete")),
            EditCommand::SelectAll => {
                hand.tool = Tool::Select;
                hand.select(Some(document.level().grid.size().into()));
            }
            EditCommand::Deselect => hand.select(None),
            EditCommand::FlipAcross => self.edit_in_turn(|hand, document| hand.flip(document, Mirror::LEFT_RIGHT)),
            EditCommand::FlipOver => self.edit_in_turn(|hand, document| hand.flip(document, Mirror::TOP_BOTTOM)),
            EditCommand::Rotate => self.edit_in_turn(Hand::rotate),
        }
    }

    /// Copies the selection as maze text and does `then`. Without one, it copies the whole maze in its own dialect.
    fn copy_selection(&mut self, then: fn(&mut Self)) {
        let Some(region) = self.hand.selection(self.level()) else {
            return self.copy(self.session.target.clone(), Layout::Lines);
        };
        let clip = Clip::copy(self.level(), region);
        let render = move || {
            let text = format::render(&clip.0, &Target::default(), Layout::Lines);
            (text.clone(), Arc::new((text, clip)))
        };
        self.take_turn(is_large(region.size()), render, move |app, (text, copied)| {
            app.ctx.copy_text(text);
            app.notify(format!("Copied {} tiles", region.size()));
            app.copied = Some(copied);
            then(app);
        });
    }

    /// Text goes into the maze if it was copied from a selection, or if the Select tool is in hand. Otherwise it opens.
    pub(super) fn paste_text(&mut self, text: String) {
        let is_slow = text.len() > LARGE;
        let (copied, is_selecting) = (self.copied.clone(), self.hand.tool == Tool::Select);
        let read = move || {
            // Our own copy also has the ghosts' tuning, and the tiles under the starts.
            let own = copied.filter(|copied| copied.0.lines().eq(text.lines())).map(|copied| copied.1.clone());
            own.or_else(|| is_selecting.then(|| format::piece(&text).map(Clip)).flatten()).ok_or(text)
        };
        self.take_turn(is_slow, read, |app, clip| match clip {
            Ok(clip) => app.paste_clip(clip),
            Err(text) => app.paste(text.into(), None),
        });
    }

    fn paste_clip(&mut self, clip: Clip) {
        let at =
            self.canvas.cursor.or(self.canvas.hovered).or(self.focus().map(|region| region.min)).unwrap_or_default();
        let holds = self.strictest_holds();
        self.edit_in_turn(move |hand, document| hand.paste(document, &clip, at, holds));
    }
}
