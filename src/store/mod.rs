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

pub use disk::{extension, read_text, write_bytes};
pub use error::{Error, SaveError};
pub use export::{export, in_the_way};
pub use folder::files_in;
pub use home::Home;
pub use level_file::{Consent, LevelFile, Outside, open, save_as};
pub use recovery::{Orphan, Recovery};
pub use watcher::Watcher;
