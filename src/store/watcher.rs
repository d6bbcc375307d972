//! Noticing that another program has written a level's files.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher as _};

use super::disk::follow_links;
use super::{Error, LevelFile};

/// Watches a level's two files until it is dropped.
#[derive(Debug)]
pub struct Watcher {
    _watcher: RecommendedWatcher,
}

impl Watcher {
    /// Calls `on_change`, from another thread, whenever either file is written, replaced or removed. That includes this
    /// program's own saves, which [`LevelFile::outside_change`] tells apart.
    pub fn new(file: &LevelFile, on_change: impl Fn() + Send + 'static) -> Result<Self, Error> {
        let both_ends = |path: &PathBuf| [path.clone(), follow_links(path)];
        let paths = [&file.pair.maze, &file.pair.tuning].into_iter().flat_map(both_ends);
        // Where names ignore case, the system reports a file by its own spelling, which may not be the user's.
        let paths: Vec<PathBuf> =
            paths.flat_map(|path| [in_real_folder(&path), path.canonicalize().ok()]).flatten().collect();
        let watched = paths.clone();
        let matters = move |event: Event| {
            event.need_rescan() || !event.kind.is_access() && event.paths.iter().any(|path| watched.contains(path))
        };
        let failed = |cause| Error::Watch(file.path().to_owned(), Arc::new(cause));
        let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
            if event.map_or(true, &matters) {
                on_change();
            }
        })
        .map_err(failed)?;
        // Folders, because many editors save by putting a new file in the old one's place.
        for folder in paths.iter().filter_map(|path| path.parent()) {
            watcher.watch(folder, RecursiveMode::NonRecursive).map_err(failed)?;
        }
        Ok(Self { _watcher: watcher })
    }
}

/// `path` as the system will report a link there, or a file that is yet to be made.
fn in_real_folder(path: &Path) -> Option<PathBuf> {
    Some(std::path::absolute(path).ok()?.parent()?.canonicalize().ok()?.join(path.file_name()?))
}
