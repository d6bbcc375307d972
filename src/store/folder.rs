//! Folders of levels.

use std::io;
use std::path::{Path, PathBuf};

use super::{Error, extension};

/// Endings that are never mazes, so those files need not be read.
const NOT_MAZES: [&str; 9] = ["toml", "replay", "png", "gif", "jpg", "jpeg", "md", "zip", "lock"];

/// The visible files directly in `folder`, in the order that people expect: `2.txt` before `10.txt`.
pub fn files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let mut paths = folder.read_dir()?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| {
        path.is_file() && !name(path).starts_with('.') && !NOT_MAZES.contains(&extension(path).as_str())
    });
    // By stem first, or `maze-2.txt` would come before `maze.txt`.
    let stem = |path: &Path| name(&path.with_extension(""));
    paths.sort_by(|a, b| natord::compare_ignore_case(&stem(a), &stem(b)).then_with(|| a.cmp(b)));
    Ok(paths)
}

/// Makes `folder`, and any that it lies in.
pub fn make_folder(folder: &Path) -> Result<(), Error> {
    std::fs::create_dir_all(folder).map_err(Error::writing(folder))
}
