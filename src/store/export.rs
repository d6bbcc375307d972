//! Writing the nearest thing to a level that another game accepts.

use std::path::Path;

use super::pair::Pair;
use super::{Error, extension};
use crate::format::{self, Form, Layout, Target};
use crate::level::Level;

/// Writes `level` for `target` as a new file, with a tuning file if there is something to say. Without `force`, neither
/// may exist yet.
///
/// It gives a line for each thing that had to change, and for each constant that the game's code needs.
pub fn export(path: &Path, level: &Level, target: &Target, layout: Layout, force: bool) -> Result<Vec<String>, Error> {
    let pair = Pair::new(path, 0);
    if let Some(taken) = [&pair.maze, &pair.tuning].into_iter().find(|path| !force && path.exists()) {
        return Err(Error::Exists(taken.clone()));
    }
    let refused = |refusal| Error::Refused(path.to_owned(), refusal);
    let (level, mut notes) = format::fit(level, target).map_err(refused)?;
    let written = format::write(&level, target, Form::Fresh(layout), None, &extension(path)).map_err(refused)?;
    pair.write(&written.into())?;
    notes.extend(format::constants(&level, target));
    Ok(notes)
}
