//! Asking for a path: by the system's dialog, or typed where there is none.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use crate::ui::App;
use crate::ui::command::Request;
use crate::ui::dialogs::TypePath;

/// A missing system dialog looks exactly like Cancel, except that no person cancels this fast.
const NO_DIALOG: Duration = Duration::from_millis(400);

const OPEN_A_FOLDER: &str = "Open a folder";

impl App {
    pub(super) fn pick_to_open(&mut self) {
        self.pick("Open", None, |app, path| app.handle(Request::Open(vec![path])));
    }

    pub(super) fn pick_a_folder(&mut self) {
        self.pick(OPEN_A_FOLDER, None, |app, path| app.handle(Request::Open(vec![path])));
    }

    /// Asks where to write, and whether to replace a file that is there.
    pub(in crate::ui) fn pick_to_save(
        &mut self,
        title: &'static str,
        extension: &str,
        then: impl FnOnce(&mut Self, PathBuf) + Send + 'static,
    ) {
        let name = PathBuf::from(format!("{}.", self.session.stem())).with_extension(extension);
        self.pick(title, Some(name.to_string_lossy().into()), then);
    }

    fn pick(
        &mut self,
        title: &'static str,
        new_name: Option<String>,
        then: impl FnOnce(&mut Self, PathBuf) + Send + 'static,
    ) {
        let near =
            self.session.file.as_ref().map(|file| file.path()).or(self.prefs.recent.first().map(PathBuf::as_path));
        let folder =
            near.and_then(|path| path.parent()).map(PathBuf::from).or(std::env::current_dir().ok()).unwrap_or_default();
        let dialog = rfd::FileDialog::new().set_title(title).set_directory(&folder);
        let (name, system_dialogs) = (new_name.clone(), self.files.system_dialogs);
        let ask = move || {
            let began = Instant::now();
            let picked = match name {
                _ if !system_dialogs => None,
                Some(name) => dialog.set_file_name(name).save_file(),
                None if title == OPEN_A_FOLDER => dialog.pick_folder(),
                None => dialog.pick_file(),
            };
            (picked, !system_dialogs || began.elapsed() < NO_DIALOG)
        };
        if std::mem::replace(&mut self.files.picking, true) {
            return self.files.call_off();
        }
        self.jobs.spawn(ask, move |app, (picked, no_dialog)| {
            app.files.picking = false;
            match picked {
                Some(path) => then(app, path),
                None if no_dialog => app.show(TypePath::new(title, folder, new_name, then)),
                None => app.files.call_off(),
            }
        });
    }
}
