//! A level's two files, read and replaced as one.
//!
//! No system renames two files at once. So before a save changes both, it leaves a *journal* beside them: the new tuning,
//! under a fingerprint of the half-way state, which is the new maze with the old tuning. Whoever finds the files in that
//! state reads the tuning from the journal. A kill at any moment thus leaves the old level or the new one.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use xxhash_rust::xxh3::xxh3_64;

use super::Error;
use super::disk::{Staged, check_replaceable, decode, read_bytes, read_if_there, remove_if_there, write_bytes};

/// The bytes of a maze file and of its tuning file.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Contents {
    pub maze: Arc<[u8]>,
    pub tuning: Option<Arc<[u8]>>,
}

impl Contents {
    pub fn tuning_text(&self) -> Option<String> {
        self.tuning.as_deref().map(|bytes| decode(bytes).into_owned())
    }
}

/// The paths of a maze file and of the tuning file for one of its mazes.
#[derive(Clone, Debug)]
pub(super) struct Pair {
    pub maze: PathBuf,
    pub tuning: PathBuf,
    journal: PathBuf,
}

impl Pair {
    /// `maze` counts from 0.
    pub fn new(path: &Path, maze: usize) -> Self {
        let number = if maze == 0 { String::new() } else { format!(".{}", maze + 1) };
        let beside = |before: &str, after: &str| {
            let parts = [before.as_ref(), path.file_name().unwrap_or_default(), number.as_ref(), after.as_ref()];
            path.with_file_name(OsString::from_iter(parts))
        };
        Self { maze: path.to_owned(), tuning: beside("", ".toml"), journal: beside(".", ".saving") }
    }

    pub fn read(&self) -> Result<Contents, Error> {
        let maze = read_bytes(&self.maze)?;
        let tuning = read_if_there(&self.tuning)?;
        let tuning = match self.unfinished(&maze, tuning.as_deref())? {
            Some(new) => Some(new).filter(|new| !new.is_empty()),
            None => tuning,
        };
        Ok(Contents { maze: maze.into(), tuning: tuning.map(Into::into) })
    }

    /// Makes the files hold `new`, and leaves alone one that does already.
    pub fn write(&self, new: &Contents) -> Result<(), Error> {
        self.finish_earlier_save()?;
        let maze = self.stage_maze(&new.maze)?;
        let old_tuning = read_if_there(&self.tuning)?;
        if old_tuning.as_deref() == new.tuning.as_deref() {
            return maze.map_or(Ok(()), Staged::commit);
        }
        check_replaceable(&self.tuning)?;
        let tuning = new.tuning.as_deref().map(|bytes| Staged::new(&self.tuning, bytes)).transpose()?;
        if let Some(maze) = maze {
            let heading = fingerprint(&new.maze, old_tuning.as_deref());
            write_bytes(&self.journal, &[heading.as_bytes(), new.tuning.as_deref().unwrap_or_default()].concat())?;
            maze.commit().inspect_err(|_| drop(remove_if_there(&self.journal)))?;
        }
        tuning.map_or_else(|| remove_if_there(&self.tuning), Staged::commit)?;
        remove_if_there(&self.journal)
    }

    fn stage_maze(&self, bytes: &[u8]) -> Result<Option<Staged<'_>>, Error> {
        let is_there = self.maze.is_file() && read_bytes(&self.maze).is_ok_and(|old| old == bytes);
        (!is_there).then(|| Staged::new(&self.maze, bytes)).transpose()
    }

    /// The new tuning of a save that stopped half-way at these contents. It is empty if there is to be no tuning file.
    fn unfinished(&self, maze: &[u8], tuning: Option<&[u8]>) -> Result<Option<Vec<u8>>, Error> {
        let Some(journal) = read_if_there(&self.journal)? else { return Ok(None) };
        Ok(journal.strip_prefix(fingerprint(maze, tuning).as_bytes()).map(<[u8]>::to_vec))
    }

    fn finish_earlier_save(&self) -> Result<(), Error> {
        if self.journal.exists() && self.maze.is_file() {
            match self.unfinished(&read_bytes(&self.maze)?, read_if_there(&self.tuning)?.as_deref())? {
                Some(new) if new.is_empty() => remove_if_there(&self.tuning)?,
                Some(new) => write_bytes(&self.tuning, &new)?,
                None => {}
            }
        }
        remove_if_there(&self.journal)
    }
}

fn fingerprint(maze: &[u8], tuning: Option<&[u8]>) -> String {
    format!("# Mazewright was saving: {:016x} {:016x}\n", xxh3_64(maze), xxh3_64(tuning.unwrap_or_default()))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_save_that_stops_after_any_step_leaves_the_old_level_or_the_new() {
        let folder = tempfile::tempdir().unwrap();
        let pair = Pair::new(&folder.path().join("maze.txt"), 0);
        let contents = |maze: &str, tuning: &str| Contents {
            maze: maze.as_bytes().into(),
            tuning: Some(tuning.as_bytes().into()),
        };
        let (old, new) = (contents("old", "lives = 1"), contents("new", "lives = 2"));
        pair.write(&old).unwrap();

        fs::write(&pair.journal, fingerprint(b"new", Some(b"lives = 1")) + "lives = 2").unwrap();
        assert_eq!(pair.read().unwrap(), old);
        fs::write(&pair.maze, "new").unwrap();
        assert_eq!(pair.read().unwrap(), new);

        pair.write(&new).unwrap();
        assert_eq!(fs::read_to_string(&pair.tuning).unwrap(), "lives = 2");
        assert!(!pair.journal.exists());
    }
}
