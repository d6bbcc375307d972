//! Recovery copies. Each edited level has one, with a lock beside it for as long as its window lives.

use std::cmp::Reverse;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::{Duration, SystemTime};

use super::home::lock;
use super::{Error, LevelFile, snapshot, write_bytes};
use crate::format::Target;
use crate::level::Level;

const COPY: &str = "copy";
const LOCK: &str = "lock";
/// A lock file younger than this may belong to a window that is about to lock it.
const LOCK_GRACE: Duration = Duration::from_secs(60);

/// The place for one level's recovery copy. Clones share it.
#[derive(Clone, Debug)]
pub struct Recovery(Arc<Slot>);

#[derive(Debug)]
struct Slot {
    copy: PathBuf,
    _lock: File,
}

impl Recovery {
    pub(super) fn claim(folder: &Path) -> Result<Self, Error> {
        static CLAIMED: AtomicU32 = AtomicU32::new(0);
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_micros();
        let copy =
            folder.join(format!("{now}-{}-{}.{COPY}", std::process::id(), CLAIMED.fetch_add(1, Ordering::Relaxed)));
        Ok(Self(Arc::new(Slot { _lock: lock(&copy.with_extension(LOCK))?, copy })))
    }

    /// Replaces the copy with one of `level`, and waits until it is on the disk.
    pub fn keep(&self, level: &Level, target: &Target, file: Option<&LevelFile>) -> Result<(), Error> {
        let bytes = snapshot::pack(level, target, file).map_err(Error::writing(&self.0.copy))?;
        write_bytes(&self.0.copy, &bytes)
    }

    /// Removes the copy, once there is nothing left to lose.
    pub fn clear(&self) {
        // At worst, a copy that nobody needs is offered once.
        fs::remove_file(&self.0.copy).ok();
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        fs::remove_file(self.copy.with_extension(LOCK)).ok();
    }
}

/// A recovery copy whose window is gone.
#[derive(Clone, Debug)]
pub struct Orphan {
    /// The level's maze file, unless it was untitled.
    pub path: Option<PathBuf>,
    /// When the copy was made.
    pub saved_at: SystemTime,
    copy: PathBuf,
}

impl Orphan {
    pub(super) fn all_in(folder: &Path) -> Vec<Self> {
        let mut orphans = Vec::new();
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            let (path, Ok(saved_at)) = (entry.path(), entry.metadata().and_then(|found| found.modified())) else {
                continue;
            };
            if is_held(&path.with_extension(LOCK)) {
                continue;
            }
            match super::extension(&path).as_str() {
                COPY => orphans.push(Self { path: snapshot::maze_path(&path), saved_at, copy: path }),
                LOCK if saved_at.elapsed().is_ok_and(|age| age > LOCK_GRACE) => drop(fs::remove_file(path)),
                _ => {}
            }
        }
        orphans.sort_by_key(|orphan| Reverse(orphan.saved_at));
        orphans
    }

    /// The level as it was being edited, and its files as that window last knew them. The copy stays.
    pub fn restore(&self) -> Result<(Level, Target, Option<LevelFile>), Error> {
        let bytes = fs::read(&self.copy).map_err(Error::reading(&self.copy))?;
        snapshot::unpack(&bytes).ok_or_else(|| Error::Unusable(self.copy.clone()))
    }

    /// Removes the copy.
    pub fn discard(self) {
        for path in [self.copy.with_extension(LOCK), self.copy] {
            fs::remove_file(path).ok();
        }
    }
}

fn is_held(lock: &Path) -> bool {
    File::open(lock).is_ok_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)))
}
