//! The bytes of a recovery copy: a line of JSON about the files, a line with the level, and then the files' own bytes.
//!
//! It is no maze file, because it must hold any level exactly, even one that its dialect cannot.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::LevelFile;
use super::pair::{Contents, Pair};
use crate::format::{Layout, Target};
use crate::level::{Level, Line};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Heading {
    version: u32,
    target: Target,
    source_columns: Vec<Line>,
    source_rows: Vec<Line>,
    file: Option<FileHeading>,
}

#[derive(Serialize, Deserialize)]
struct FileHeading {
    /// Not a `PathBuf`, which JSON holds only if it is UTF-8.
    path: OsString,
    maze: usize,
    read_as: Target,
    fresh: Option<Layout>,
    /// The lengths of the maze and tuning files, as first read and as last known.
    lengths: [(usize, Option<usize>); 2],
}

pub(super) fn pack(level: &Level, target: &Target, file: Option<&LevelFile>) -> io::Result<Vec<u8>> {
    let describe = |file: &LevelFile| {
        let lengths = |contents: &Contents| (contents.maze.len(), contents.tuning.as_deref().map(<[u8]>::len));
        std::path::absolute(file.path()).map(|path| FileHeading {
            path: path.into(),
            maze: file.source().maze,
            read_as: file.source().target.clone(),
            fresh: file.fresh,
            lengths: [&file.first, &file.last].map(lengths),
        })
    };
    let heading = Heading {
        version: VERSION,
        target: target.clone(),
        source_columns: level.grid.source_columns().to_vec(),
        source_rows: level.grid.source_rows().to_vec(),
        file: file.map(describe).transpose()?,
    };
    let mut bytes = serde_json::to_vec(&heading)?;
    // Room for it all at once: growing step by step would leave as much again with the allocator.
    let file_bytes = file.map_or(0, |file| file.first.maze.len() + file.last.maze.len());
    bytes.reserve(level.grid.size().area() * 9 / 8 + file_bytes);
    bytes.push(b'\n');
    serde_json::to_writer(&mut bytes, level)?;
    bytes.push(b'\n');
    for contents in file.into_iter().flat_map(|file| [&file.first, &file.last]) {
        bytes.extend_from_slice(&contents.maze);
        bytes.extend_from_slice(contents.tuning.as_deref().unwrap_or_default());
    }
    Ok(bytes)
}

pub(super) fn unpack(bytes: &[u8]) -> Option<(Level, Target, Option<LevelFile>)> {
    let mut parts = bytes.splitn(3, |&byte| byte == b'\n');
    let heading = serde_json::from_slice(parts.next()?).ok().filter(|heading: &Heading| heading.version == VERSION)?;
    let mut level: Level = serde_json::from_slice(parts.next()?).ok()?;
    level.grid = level.grid.with_sources(&heading.source_columns, &heading.source_rows)?;
    // The level is worth having even if its files can no longer be made out.
    let file = heading.file.zip(parts.next()).and_then(|(file, rest)| unpack_file(file, rest));
    Some((level, heading.target, file))
}

fn unpack_file(heading: FileHeading, mut rest: &[u8]) -> Option<LevelFile> {
    let mut take = |length: usize| rest.split_off(..length).map(Arc::from);
    let [first, last] =
        heading.lengths.map(|(maze, tuning)| Some(Contents { maze: take(maze)?, tuning: tuning.and_then(&mut take) }));
    let pair = Pair::new(heading.path.as_ref(), heading.maze);
    let mut file = LevelFile::of(pair, first?, heading.maze, Some(heading.read_as)).ok()?;
    (file.last, file.fresh) = (last?, heading.fresh);
    Some(file)
}

/// The maze file that the copy at `path` belongs to.
pub(super) fn maze_path(path: &Path) -> Option<PathBuf> {
    let line = BufReader::new(File::open(path).ok()?).split(b'\n').next()?.ok()?;
    Some(serde_json::from_slice::<Heading>(&line).ok()?.file?.path.into())
}
