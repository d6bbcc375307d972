//! Reading and writing one file.

use std::borrow::Cow;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use super::Error;
use crate::format::MAX_BYTES;

/// As many links as Linux follows before it reports a loop.
const MAX_LINKS: usize = 40;

/// The ending of a file's name, in lower case.
pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// The text of a file, be it UTF-8 or UTF-16 with a byte order mark.
pub fn read_text(path: &Path) -> Result<String, Error> {
    Ok(decode(&read_bytes(path)?).into_owned())
}

/// Replaces or creates a file in one step, so that it is never seen half written.
pub fn write_bytes(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    Staged::new(path, bytes)?.commit()
}

pub(super) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

pub(super) fn read_bytes(path: &Path) -> Result<Vec<u8>, Error> {
    let file = File::open(path).map_err(Error::reading(path))?;
    let length = file.metadata().map_err(Error::reading(path))?.len();
    let mut bytes = Vec::new();
    if length <= MAX_BYTES {
        bytes.reserve(length as usize);
        // A pipe has no length to go by.
        file.take(MAX_BYTES + 1).read_to_end(&mut bytes).map_err(Error::reading(path))?;
    }
    if length.max(bytes.len() as u64) > MAX_BYTES { Err(Error::TooLarge(path.to_owned())) } else { Ok(bytes) }
}

pub(super) fn read_if_there(path: &Path) -> Result<Option<Vec<u8>>, Error> {
    match read_bytes(path) {
        Err(Error::Read(_, cause)) if is_absent(&cause) => Ok(None),
        other => other.map(Some),
    }
}

pub(super) fn remove_if_there(path: &Path) -> Result<(), Error> {
    // A read-only disk refuses even to remove what is not there.
    match fs::symlink_metadata(path) {
        Err(cause) if is_absent(&cause) => Ok(()),
        _ => fs::remove_file(path).map_err(Error::writing(path)),
    }
}

/// A name made by adding to another may be too long to exist.
fn is_absent(cause: &io::Error) -> bool {
    matches!(cause.kind(), io::ErrorKind::NotFound | io::ErrorKind::InvalidFilename)
}

/// Where a chain of symbolic links ends, whether or not a file is there yet.
pub(super) fn follow_links(path: &Path) -> PathBuf {
    let next = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), next).take(MAX_LINKS).last().unwrap_or_default()
}

/// A rename needs no right to the file that it replaces, so that right is checked here.
pub(super) fn check_replaceable(path: &Path) -> Result<(), Error> {
    match fs::metadata(path) {
        Ok(found) if !found.is_file() => Err(Error::NotAFile(path.to_owned())),
        Ok(found) if found.permissions().readonly() => Err(Error::ReadOnly(path.to_owned())),
        Ok(_) => match File::options().append(true).open(path) {
            Err(cause) if cause.kind() == io::ErrorKind::PermissionDenied => Err(Error::ReadOnly(path.to_owned())),
            _ => Ok(()),
        },
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => Ok(()),
        Err(cause) => Err(Error::writing(path)(cause)),
    }
}

/// A file's new bytes, safely on the disk but not yet in its place. Dropping it leaves no trace.
pub(super) struct Staged<'a> {
    path: &'a Path,
    file: AtomicWriteFile,
}

impl<'a> Staged<'a> {
    pub fn new(path: &'a Path, bytes: &[u8]) -> Result<Self, Error> {
        check_replaceable(path)?;
        let stage = || {
            let mut file = AtomicWriteFile::open(follow_links(path))?;
            file.write_all(bytes)?;
            // Some disks report that they are full only now.
            file.sync_all()?;
            Ok(Self { path, file })
        };
        stage().map_err(Error::writing(path))
    }

    pub fn commit(self) -> Result<(), Error> {
        self.file.commit().map_err(Error::writing(self.path))
    }
}
