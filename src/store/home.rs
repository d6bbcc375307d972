//! The app's own data folder, and the best scores in it.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::disk::read_if_there;
use super::{Error, Orphan, Recovery, write_bytes};

const SCORES_VERSION: u32 = 1;

/// The folder in which the app keeps what belongs to no level's own files.
#[derive(Clone, Debug)]
pub struct Home {
    folder: PathBuf,
}

#[derive(Serialize, Deserialize)]
struct Scores {
    version: u32,
    best: BTreeMap<String, u64>,
}

impl Home {
    /// The folder named by `MAZEWRIGHT_HOME`, or else the system's usual one, if the user has any.
    pub fn system() -> Option<Self> {
        let chosen = std::env::var_os("MAZEWRIGHT_HOME").filter(|folder| !folder.is_empty()).map(PathBuf::from);
        let usual = || Some(directories::ProjectDirs::from("", "", "Mazewright")?.data_dir().to_owned());
        chosen.or_else(usual).map(Self::at)
    }

    /// A home in `folder`, which is made when it is first written to.
    pub fn at(folder: PathBuf) -> Self {
        Self { folder }
    }

    /// The best score recorded under `key`, or 0.
    pub fn best_score(&self, key: &str) -> u64 {
        self.scores().ok().and_then(|scores| scores.best.get(key).copied()).unwrap_or(0)
    }

    /// Records `score` under `key`, unless a better one is there.
    pub fn record_score(&self, key: &str, score: u64) -> Result<(), Error> {
        // Another window must not write between this one's reading and writing.
        let _turn = lock(&self.folder.join("scores.lock"))?;
        let mut scores = self.scores()?;
        let best = scores.best.entry(key.to_owned()).or_default();
        if score <= *best {
            return Ok(());
        }
        *best = score;
        let path = self.scores_path();
        let json = serde_json::to_vec_pretty(&scores).map_err(|cause| Error::writing(&path)(cause.into()))?;
        write_bytes(&path, &json)
    }

    /// A new place for one level's recovery copy.
    pub fn recovery(&self) -> Result<Recovery, Error> {
        Recovery::claim(&self.recovery_folder())
    }

    /// The recovery copies whose windows are gone, the newest first.
    pub fn orphans(&self) -> Vec<Orphan> {
        Orphan::all_in(&self.recovery_folder())
    }

    fn recovery_folder(&self) -> PathBuf {
        self.folder.join("recovery")
    }

    fn scores_path(&self) -> PathBuf {
        self.folder.join("scores.json")
    }

    fn scores(&self) -> Result<Scores, Error> {
        let path = self.scores_path();
        let Some(bytes) = read_if_there(&path)? else {
            return Ok(Scores { version: SCORES_VERSION, best: BTreeMap::new() });
        };
        let scores = serde_json::from_slice::<Scores>(&bytes).ok();
        scores.filter(|scores| scores.version == SCORES_VERSION).ok_or(Error::Unusable(path))
    }
}

/// Waits for the lock on `path`. The system frees it when the file is dropped or the program dies.
pub(super) fn lock(path: &Path) -> Result<File, Error> {
    let take = || {
        path.parent().map(fs::create_dir_all).transpose()?;
        let file = File::options().write(true).create(true).truncate(false).open(path)?;
        file.lock()?;
        Ok(file)
    };
    take().map_err(Error::writing(path))
}
