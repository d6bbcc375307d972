//! Reading what the user asked to open, away from the window.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};

use super::Session;
use crate::format::{Fault, Target};
use crate::playtest::{Replay, Timeline};
use crate::store;
use crate::ui::jobs::Worker;

/// The most levels that open together. A file's further mazes are under "Other mazes in this file".
const LARGEST_SET: usize = 200;

/// A maze whose dialect the user is to choose.
#[derive(Clone)]
pub enum Doubtful {
    File(PathBuf, usize),
    Pasted(Arc<str>),
}

pub enum Opened {
    Levels {
        sessions: Vec<Session>,
        /// The one to edit.
        first: usize,
        /// How many files did not open.
        passed_over: usize,
    },
    Replay(Box<Timeline>),
    /// With the dialects that fit, if any do.
    InDoubt(Doubtful, Vec<&'static str>),
    Failed(String),
}

/// Files that are being read on another thread.
pub struct Opening {
    pub paths: Vec<PathBuf>,
    pub read_as: Option<Target>,
    pub opened: Receiver<Opened>,
}

impl Opening {
    pub fn start(paths: Vec<PathBuf>, maze: usize, target: Option<Target>, worker: &Worker) -> Self {
        // Resolved now, so that recent files and best scores do not depend on the working folder.
        let paths: Vec<PathBuf> = paths.into_iter().map(|path| std::path::absolute(&path).unwrap_or(path)).collect();
        let (sender, opened) = channel();
        let opening = Self { paths: paths.clone(), read_as: target.clone(), opened };
        worker.run(move || _ = sender.send(read(&paths, maze, target)));
        opening
    }
}

pub fn candidates(fault: &Fault) -> Vec<&'static str> {
    if let Fault::Ambiguous(names) = fault { names.clone() } else { Vec::new() }
}

/// Reads every maze of `paths`, which may be folders; `maze` of the first is the one to edit. It fails only if none opens.
fn read(paths: &[PathBuf], maze: usize, target: Option<Target>) -> Opened {
    let mut files = Vec::new();
    for path in paths {
        match if path.is_dir() { store::files_in(path) } else { Ok(vec![path.clone()]) } {
            Ok(found) => files.extend(found),
            Err(error) => return Opened::Failed(format!("{}: {error}", path.display())),
        }
    }
    if let [path] = &files[..]
        && let Some(text) = store::read_text(path).ok().filter(|text| Replay::is_replay(text))
    {
        let failed = |error| Opened::Failed(format!("{}: {error}", path.display()));
        return Replay::parse(&text)
            .map_or_else(failed, |replay| Opened::Replay(Box::new(Timeline::from_replay(&replay))));
    }
    let (mut sessions, mut opened, mut failure) = (Vec::new(), 0, None);
    for (number, path) in files.iter().enumerate() {
        let (wanted, room) = (if number == 0 { maze } else { 0 }, LARGEST_SET.saturating_sub(sessions.len()));
        match (room > 0).then(|| mazes_of(path, wanted, target.as_ref(), room)) {
            Some(Ok(mazes)) => {
                sessions.extend(mazes);
                opened += 1;
            }
            Some(Err(error)) => failure = failure.or(Some((Doubtful::File(path.clone(), wanted), error))),
            None => break,
        }
    }
    let is_wanted = |session: &Session| {
        session.file.as_ref().is_some_and(|file| file.path() == files[0] && file.source().maze == maze)
    };
    match failure {
        _ if opened > 0 => {
            let first = sessions.iter().position(is_wanted).unwrap_or(0);
            sessions[first].prepare();
            Opened::Levels { sessions, first, passed_over: files.len() - opened }
        }
        Some((maze, error)) => match error.needs_dialect() {
            Some(fault) => Opened::InDoubt(maze, candidates(fault)),
            None => Opened::Failed(error.to_string()),
        },
        None => Opened::Failed("The folder has no maze files.".into()),
    }
}

/// The maze that is `wanted`, which must open, among those of the file's first `room` that do.
fn mazes_of(path: &Path, wanted: usize, target: Option<&Target>, room: usize) -> Result<Vec<Session>, store::Error> {
    let open = |maze, target: Option<&Target>| store::open(path, maze, target.cloned());
    let first = open(wanted, target)?;
    let source = Arc::clone(first.1.source());
    // A maze whose own dialect is in doubt is surely in that of its neighbour.
    let other = |maze| open(maze, target).or_else(|_| open(maze, Some(&source.target))).ok();
    let mut mazes: Vec<_> =
        (0..source.mazes.min(room)).filter(|&maze| maze != wanted).filter_map(other).chain([first]).collect();
    mazes.sort_by_key(|(_, file)| file.source().maze);
    Ok(mazes.into_iter().map(|(level, file)| Session::of_file(level, file.source().target.clone(), file)).collect())
}
