//! Why a file could not be read or written.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::format::{self, Fault, MAX_BYTES, Refusal};

/// What went wrong, with which file, and the way out.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    /// The system would not give the file's bytes.
    #[error("{0}: cannot read it: {1}")]
    Read(PathBuf, Arc<io::Error>),
    /// The system would not take them.
    #[error("{0}: cannot write it: {1}; nothing was overwritten, so try again or choose another place")]
    Write(PathBuf, Arc<io::Error>),
    /// The system would not report changes to the file.
    #[error("{0}: cannot watch it for outside changes: {1}")]
    Watch(PathBuf, Arc<notify::Error>),
    /// The file is past [`MAX_BYTES`].
    #[error("{0}: the file is larger than {limit} MiB, which is the limit; copy the maze into a file of its own", limit = MAX_BYTES >> 20)]
    TooLarge(PathBuf),
    /// Nobody may write to the file.
    #[error("{0}: the file is read-only; make it writable, or choose another name")]
    ReadOnly(PathBuf),
    /// The path is that of a folder, a device or a pipe.
    #[error("{0}: this is not an ordinary file; choose another name")]
    NotAFile(PathBuf),
    /// An export would overwrite the file.
    #[error("{0}: the file exists already")]
    Exists(PathBuf),
    /// The text is no level.
    #[error("{0}:{1}")]
    Format(PathBuf, format::Error),
    /// The level cannot be exported for its target.
    #[error("{0}: {1}; choose another dialect")]
    Refused(PathBuf, Refusal),
    /// One of the app's own files is damaged, or from a newer version.
    #[error("{0}: the file is damaged or from a newer Mazewright; update the program, or remove the file")]
    Unusable(PathBuf),
}

impl Error {
    /// The fault, if naming a dialect or giving a legend would get past it.
    pub fn needs_dialect(&self) -> Option<&Fault> {
        match self {
            Self::Format(_, error) if error.fault.needs_dialect() => Some(&error.fault),
            _ => None,
        }
    }

    pub(super) fn reading(path: &Path) -> impl Fn(io::Error) -> Self {
        move |cause| Self::Read(path.to_owned(), Arc::new(cause))
    }

    pub(super) fn writing(path: &Path) -> impl Fn(io::Error) -> Self {
        move |cause| Self::Write(path.to_owned(), Arc::new(cause))
    }
}

/// Why a level was not saved. Where it is a question, a [`Consent`](super::Consent) answers it.
#[derive(Clone, Debug, thiserror::Error)]
pub enum SaveError {
    /// The files are no longer what was last read or written.
    #[error("another program has changed the file")]
    ChangedOutside,
    /// Another program has added, removed or reordered the file's mazes, so saving might replace the wrong one.
    #[error("the file's mazes have been added to, removed or reordered since it was opened")]
    Rearranged,
    /// Saving would change the file's encoding.
    #[error("the file is not UTF-8, and saving would convert it, replacing any bytes that could not be read")]
    NotUtf8,
    /// The target's own reader would reject or misread the file, for reasons that it did not have before.
    #[error("the game would not read this maze: {}", .0.join("; "))]
    Objections(Vec<&'static str>),
    /// The target cannot hold the level.
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// The files could not be written.
    #[error(transparent)]
    Failed(#[from] Error),
}
