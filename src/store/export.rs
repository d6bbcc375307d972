//! Writing the nearest thing to a level that another game accepts.

use std::path::{Path, PathBuf};

use super::pair::Pair;
use super::{Error, extension};
use crate::format::{self, Form, Layout, Target};
use crate::level::Level;

/// Writes `level` for `target` as a new file, with a tuning file if there is something to say. Without `force`, neither
/// may exist yet.
///
/// It gives a line for each thing that had to change, and for each constant that the game's code needs.
pub fn export(path: &Path, level: &Level, target: &Target, layout: Layout, force: bool) -> Result<Vec<String>, Error> {
    if let Some(taken) = in_the_way(path).filter(|_| !force) {
        return Err(Error::Exists(taken));
    }
    let refused = |refusal| Error::Refused(path.to_owned(), refusal);
    let (level, mut notes) = format::fit(level, target).map_err(refused)?;
    let written = format::write(&level, target, Form::Fresh(layout), None, &extension(path)).map_err(refused)?;
    Pair::new(path, 0).write(&written.into())?;
    notes.extend(format::constants(&level, target));
    Ok(notes)
}

/// The file that an [`export`] to `path` would replace, if there is one: that path, or its tuning file.
pub fn in_the_way(path: &Path) -> Option<PathBuf> {
    let Pair { maze, tuning, .. } = Pair::new(path, 0);
    [maze, tuning].into_iter().find(|path| path.exists())
}
