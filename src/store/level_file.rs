//! Opening a level, and saving it into the text that it came from.

use std::path::Path;
use std::sync::Arc;

use super::disk::{decode, extension, read_if_there, remove_if_there, write_bytes};
use super::pair::{Contents, Pair};
use super::{Error, SaveError};
use crate::format::{self, Choice, Form, Layout, Part, Refusal, Source, Target, Written};
use crate::level::Level;

const BOM: &str = "\u{feff}";

/// What the user has agreed to, each in answer to a [`SaveError`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Consent {
    /// Replace what another program wrote.
    pub overwrite: bool,
    /// Convert a file to UTF-8.
    pub utf8: bool,
    /// Write a maze that the target's own reader would reject or misread.
    pub objections: bool,
}

/// What another program has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outside {
    /// Only the text around the maze.
    Around,
    /// The maze or its tuning file.
    Level,
    /// The number or the order of the file's mazes, so that this one's number may now be another's.
    Rearranged,
}

/// The files of an open level: where they are, and what they held.
#[derive(Clone, Debug)]
pub struct LevelFile {
    pub(super) pair: Pair,
    /// What `source` was read from.
    pub(super) first: Contents,
    /// What was last read or written.
    pub(super) last: Contents,
    source: Arc<Source>,
    /// The layout of a file that was begun by [`save_as`]. The level's rows are not numbered by its text, which holds
    /// nothing of the user's own, so each save writes it anew.
    pub(super) fresh: Option<Layout>,
}

/// Opens maze number `maze` (from 0) of a file, with its tuning. A `target` overrules what the files suggest.
pub fn open(path: &Path, maze: usize, target: Option<Target>) -> Result<(Level, LevelFile), Error> {
    let pair = Pair::new(path, maze);
    let contents = pair.read()?;
    let file = LevelFile::of(pair, contents, maze, target)?;
    Ok((file.source.level.clone(), file))
}

/// Saves `level` under another name, replacing whatever is there.
///
/// If the name ends as that of `like` does, the new file keeps its text. Otherwise the ending chooses a [`Layout`].
pub fn save_as(
    path: &Path,
    level: &Level,
    target: &Target,
    like: Option<&LevelFile>,
    consent: Consent,
) -> Result<LevelFile, SaveError> {
    let ending = extension(path);
    if let Some(like) = like.filter(|like| extension(like.path()) == ending) {
        let up_to_date = (like.outside_change() == Some(Outside::Around)).then(|| like.in_new_surroundings()).flatten();
        let copy = LevelFile { pair: Pair::new(path, like.source.maze), ..up_to_date.unwrap_or_else(|| like.clone()) };
        match copy.write(level, target, Consent { overwrite: true, ..consent }) {
            // A text that cannot take the level is left behind, as long as it stays where it is.
            Err(SaveError::Refused(Refusal::Unfaithful)) if !like.is_at(path) => {}
            Ok(saved) => return like.copy_other_tuning(path).map(|()| saved).map_err(SaveError::Failed),
            failed => return failed,
        }
    }
    let layout = Layout::for_extension(&ending);
    let written = format::write(level, target, Form::Fresh(layout), None, &ending)?;
    check_objections(level, target, like, consent)?;
    let file = LevelFile::of(Pair::new(path, 0), written.into(), 0, None)?;
    file.pair.write(&file.last)?;
    Ok(LevelFile { fresh: Some(layout), ..file })
}

impl LevelFile {
    pub(super) fn of(pair: Pair, contents: Contents, maze: usize, target: Option<Target>) -> Result<Self, Error> {
        let choice = Choice { maze, target, extension: extension(&pair.maze) };
        let reading = format::read(decode(&contents.maze).into(), contents.tuning_text().as_deref(), &choice);
        let in_file = |error: format::Error| {
            Error::Format(if error.part == Part::Maze { &pair.maze } else { &pair.tuning }.clone(), error)
        };
        let source = reading.map_err(in_file)?.source;
        Ok(Self { pair, first: contents.clone(), last: contents, source, fresh: None })
    }

    /// The path of the maze file.
    pub fn path(&self) -> &Path {
        &self.pair.maze
    }

    /// The path of the tuning file, if there is one.
    pub fn tuning_path(&self) -> Option<&Path> {
        self.last.tuning.as_ref().map(|_| self.pair.tuning.as_path())
    }

    /// The text as it was first read. Saving does not change it, since the rows in the undo history refer to it.
    pub fn source(&self) -> &Arc<Source> {
        &self.source
    }

    /// Whether either file differs from what was last read or written, or is gone.
    pub fn changed_on_disk(&self) -> bool {
        !self.pair.read().is_ok_and(|now| now == self.last)
    }

    /// What [`save`](Self::save) would write.
    pub fn preview(&self, level: &Level, target: &Target) -> Result<Written, Refusal> {
        let form = self.fresh.map_or(Form::Like(&self.source), Form::Fresh);
        format::write(level, target, form, self.last.tuning_text().as_deref(), &extension(self.path()))
    }

    /// Saves `level`, and gives the file as it is afterwards. On any error the files are as they were.
    ///
    /// It keeps what another program wrote around the maze, such as a game's code. Only a change to the maze itself or to
    /// its tuning needs consent to overwrite.
    pub fn save(&self, level: &Level, target: &Target, consent: Consent) -> Result<Self, SaveError> {
        let outside = self.outside_change();
        if outside == Some(Outside::Rearranged) {
            return Err(SaveError::Rearranged);
        }
        let merged =
            (consent.overwrite || outside == Some(Outside::Around)).then(|| self.in_new_surroundings()).flatten();
        merged.as_ref().unwrap_or(self).write(level, target, consent)
    }

    /// What another program has changed since the files were last read or written, if anything.
    pub fn outside_change(&self) -> Option<Outside> {
        let Ok(now) = self.pair.read() else { return Some(Outside::Level) };
        if now == self.last {
            return None;
        }
        let (own, ending) = (&self.source, extension(self.path()));
        let [before, after] = [&self.last, &now].map(|contents| format::mazes(&decode(&contents.maze), &ending));
        let is_own = |maze: &Option<Level>| maze.is_some() && before.get(own.maze) == Some(maze);
        let moved =
            !after.get(own.maze).is_some_and(is_own) && (after.iter().any(is_own) || after.len() != before.len());
        if moved && before.len().max(after.len()) > 1 {
            return Some(Outside::Rearranged);
        }
        let read =
            |contents: &Contents| Self::of(self.pair.clone(), contents.clone(), own.maze, Some(own.target.clone()));
        let same_level =
            read(&self.last).ok().zip(read(&now).ok()).is_some_and(|(a, b)| a.source.level == b.source.level);
        Some(if same_level && now.tuning == self.last.tuning && self.fresh.is_none() {
            Outside::Around
        } else {
            Outside::Level
        })
    }

    /// This file as if it had been read from the text that is on the disk now, but with the maze that it had at first.
    fn in_new_surroundings(&self) -> Option<Self> {
        let now = self.pair.read().ok().filter(|now| now.maze != self.last.maze && self.fresh.is_none())?;
        let read = |maze: Arc<[u8]>| {
            let (contents, own) = (Contents { maze, ..self.first.clone() }, &self.source);
            Self::of(self.pair.clone(), contents, own.maze, Some(own.target.clone())).ok()
        };
        let text = self.source.maze_within(&read(now.maze.clone())?.source);
        // Only the tiles must be the same: the starts and speeds of an export are in the text around them.
        let merged =
            read(text.as_bytes().into()).filter(|merged| merged.source.level.grid == self.source.level.grid)?;
        Some(Self { last: Contents { maze: now.maze, ..self.last.clone() }, ..merged })
    }

    fn write(&self, level: &Level, target: &Target, consent: Consent) -> Result<Self, SaveError> {
        let written = self.preview(level, target)?;
        check_objections(level, target, Some(self), consent)?;
        let encode_tuning =
            |text: &str| encode(text, self.first.tuning.as_ref(), self.last.tuning.as_ref(), consent.utf8);
        let new = Contents {
            maze: encode(&written.maze, Some(&self.first.maze), Some(&self.last.maze), consent.utf8)?,
            tuning: written.tuning.as_deref().map(encode_tuning).transpose()?,
        };
        // Last of all, to leave another program the least time. A file that is gone has nothing to lose.
        if !consent.overwrite && self.path().exists() && self.changed_on_disk() {
            return Err(SaveError::ChangedOutside);
        }
        self.pair.write(&new)?;
        Ok(Self { last: new, ..self.clone() })
    }

    /// A copy of a file with several mazes has them all, so it needs their tuning files too.
    fn copy_other_tuning(&self, copy: &Path) -> Result<(), Error> {
        for maze in (0..self.source.mazes).filter(|&maze| maze != self.source.maze) {
            let (from, to) = (Pair::new(self.path(), maze), Pair::new(copy, maze));
            match read_if_there(&from.tuning)? {
                Some(bytes) => write_bytes(&to.tuning, &bytes)?,
                None => remove_if_there(&to.tuning)?,
            }
        }
        Ok(())
    }

    /// Whether `path` leads to the maze file, however it is spelled.
    pub fn is_at(&self, path: &Path) -> bool {
        self.path() == path
            || path.canonicalize().is_ok_and(|path| self.path().canonicalize().is_ok_and(|own| own == path))
    }
}

impl From<Written> for Contents {
    fn from(written: Written) -> Self {
        Self { maze: written.maze.as_bytes().into(), tuning: written.tuning.map(|text| text.as_bytes().into()) }
    }
}

fn check_objections(
    level: &Level,
    target: &Target,
    file: Option<&LevelFile>,
    consent: Consent,
) -> Result<(), SaveError> {
    let mut objections = format::objections(level, target);
    if let Some(source) = file.map(LevelFile::source).filter(|source| source.target == *target) {
        let known = format::objections(&source.level, target);
        objections.retain(|objection| !known.contains(objection));
    }
    if objections.is_empty() || consent.objections { Ok(()) } else { Err(SaveError::Objections(objections)) }
}

/// The bytes for `text`, in a file that held `first` when it was opened and holds `last` now.
fn encode(
    text: &str,
    first: Option<&Arc<[u8]>>,
    last: Option<&Arc<[u8]>>,
    may_convert: bool,
) -> Result<Arc<[u8]>, SaveError> {
    if let Some(same) = last.into_iter().chain(first).find(|bytes| decode(bytes) == text) {
        return Ok(same.clone());
    }
    match str::from_utf8(last.map_or(&[], |bytes| bytes)) {
        Err(_) if !may_convert => Err(SaveError::NotUtf8),
        Ok(old) if old.starts_with(BOM) => Ok([BOM, text].concat().as_bytes().into()),
        _ => Ok(text.as_bytes().into()),
    }
}
