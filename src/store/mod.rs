//! All file access: opening, safe saving, outside changes, recovery copies and best scores.

mod disk;
mod error;
mod export;
mod folder;
mod home;
mod level_file;
mod pair;
mod recovery;
mod snapshot;
mod watcher;

pub use error::{Error, SaveError};
pub use export::export;
pub use folder::files_in;
pub use level_file::{Consent, LevelFile, Outside, open, save_as};
// For the program's own frontends, and their tests.
#[doc(hidden)]
pub use {
    disk::{extension, read_text, write_bytes},
    export::in_the_way,
    folder::make_folder,
    home::Home,
    recovery::{Orphan, Recovery},
    watcher::Watcher,
};
