//! Asking for a path: by the system's dialog, or typed where there is none.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use crate::ui::App;
use crate::ui::command::Request;
use crate::ui::dialogs::TypePath;

/// Where the dialog is another program's, a missing one looks exactly like Cancel, except that no person is this fast.
const NO_DIALOG: Duration = Duration::from_millis(if cfg!(any(windows, target_os = "macos")) { 0 } else { 400 });

enum Wanted {
    File,
    Folder,
    /// A file to write, with the name to suggest.
    NewFile(String),
}

impl App {
    pub(super) fn pick_to_open(&mut self) {
        self.pick("Open", Wanted::File, |app, path| app.handle(Request::Open(vec![path])));
    }

    pub(super) fn pick_a_folder(&mut self) {
        self.pick("Open a folder", Wanted::Folder, |app, path| app.handle(Request::Open(vec![path])));
    }

    /// Asks where to write, and whether to replace a file that is there.
    pub(in crate::ui) fn pick_to_save(
        &mut self,
        title: &'static str,
        extension: &str,
        then: impl FnOnce(&mut Self, PathBuf) + Send + 'static,
    ) {
        let name = PathBuf::from(format!("{}.", self.session.stem())).with_extension(extension);
        self.pick_new_file(title, name.to_string_lossy().into(), then);
    }

    pub(in crate::ui) fn pick_new_file(
        &mut self,
        title: &'static str,
        name: String,
        then: impl FnOnce(&mut Self, PathBuf) + Send + 'static,
    ) {
        self.pick(title, Wanted::NewFile(name), then);
    }

    fn pick(&mut self, title: &'static str, wanted: Wanted, then: impl FnOnce(&mut Self, PathBuf) + Send + 'static) {
        let near =
            self.session.file.as_ref().map(|file| file.path()).or(self.prefs.recent.first().map(PathBuf::as_path));
        let folder =
            near.and_then(|path| path.parent()).map(PathBuf::from).or(std::env::current_dir().ok()).unwrap_or_default();
        let dialog = rfd::FileDialog::new().set_title(title).set_directory(&folder);
        let new_name = if let Wanted::NewFile(name) = &wanted { Some(name.clone()) } else { None };
        let system_dialogs = self.files.system_dialogs;
        let ask = move || {
            let began = Instant::now();
            let picked = match wanted {
                _ if !system_dialogs => None,
                Wanted::NewFile(name) => dialog.set_file_name(name).save_file(),
                Wanted::Folder => dialog.pick_folder(),
                Wanted::File => dialog.pick_file(),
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
