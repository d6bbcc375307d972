//! A typed path, for systems without a file dialog.

use std::path::{Path, PathBuf};

use egui::text::{CCursor, CCursorRange};
use egui::{TextEdit, Ui};

use super::{Dialog, confirm, then};
use crate::store;
use crate::ui::jobs::Then;
use crate::ui::{App, widgets};

type WithPath = Box<dyn FnOnce(&mut App, PathBuf) + Send>;

pub struct TypePath {
    title: &'static str,
    folder: PathBuf,
    text: String,
    writes: bool,
    is_new: bool,
    then: Option<WithPath>,
}

impl TypePath {
    /// With a `new_name`, the path is one to write to.
    pub fn new(
        title: &'static str,
        folder: PathBuf,
        new_name: Option<String>,
        then: impl FnOnce(&mut App, PathBuf) + Send + 'static,
    ) -> Self {
        Self {
            title,
            folder,
            writes: new_name.is_some(),
            text: new_name.unwrap_or_default(),
            is_new: true,
            then: Some(Box::new(then)),
        }
    }

    fn path(&self) -> PathBuf {
        // File managers copy paths with quotes around them.
        let text = self.text.trim().trim_matches('"');
        let in_home =
            Path::new(text).strip_prefix("~").ok().zip(std::env::home_dir()).map(|(rest, home)| home.join(rest));
        in_home.unwrap_or_else(|| self.folder.join(text))
    }
}

impl Dialog for TypePath {
    fn title(&self) -> &str {
        self.title
    }

    fn width(&self) -> f32 {
        520.0
    }

    fn show(&mut self, ui: &mut Ui, _: &App) -> Option<Then> {
        ui.weak(format!("Type a full path, or a name in {}", self.folder.display()));
        let length = self.text.chars().count();
        let mut field = TextEdit::singleline(&mut self.text).desired_width(f32::INFINITY).margin(6.0).show(ui);
        let response = widgets::named(field.response.response.clone(), "Path");
        if self.is_new && !ui.is_sizing_pass() {
            self.is_new = false;
            response.request_focus();
            field.state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(0), CCursor::new(length))));
            field.state.store(ui.ctx(), response.id);
        }
        let new_folder = self.path().parent().filter(|folder| self.writes && !folder.exists()).map(Path::to_owned);
        new_folder.iter().for_each(|folder| drop(ui.weak(format!("The folder {} will be made.", folder.display()))));
        confirm(ui, if self.writes { "Save" } else { "Open" }, !self.text.trim().is_empty(), || {
            let (path, with_path) = (self.path(), self.then.take()?);
            if !self.writes || !path.exists() {
                return then(|app| match new_folder.map(|folder| store::make_folder(&folder)) {
                    Some(Err(error)) => app.tell("Nothing was written", error),
                    _ => with_path(app, path),
                });
            }
            let text = format!("{} exists already.", path.display());
            then(|app| app.ask_to_replace(text, |app| with_path(app, path)))
        })
    }
}
