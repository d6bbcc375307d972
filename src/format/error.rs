//! Why a text is no level.

use std::fmt;

use crate::level::{MAX_GHOSTS, MAX_SIDE};

/// Which of a level's two files is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// The maze file.
    Maze,
    /// The tuning file.
    Tuning,
}

/// A place in a text, as editors count: from 1, and in characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Place {
    /// The line.
    pub line: usize,
    /// The column.
    pub column: usize,
}

impl Place {
    /// The place of the byte at `offset`.
    pub fn of(text: &str, offset: usize) -> Self {
        let before = &text[..text.floor_char_boundary(offset)];
        let count = |end: u8| before.bytes().filter(|&byte| byte == end).count();
        let line_start = before.rfind(['\n', '\r']).map_or(0, |end| end + 1);
        Self { line: count(b'\n').max(count(b'\r')) + 1, column: before[line_start..].chars().count() + 1 }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.line, self.column)
    }
}

/// What is wrong, and the way out.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Fault {
    /// Nothing in the text is a grid of tiles.
    #[error("no maze found; a maze is rows of tiles such as #, . and space, as lines, CSV or an array in source code")]
    NoMaze,
    /// The text has fewer mazes than the one asked for.
    #[error("there is no maze {wanted}; choose one from 1 to {count}")]
    NoSuchMaze {
        /// The number asked for, from 1.
        wanted: usize,
        /// How many there are.
        count: usize,
    },
    /// A maze is past the limit.
    #[error("the maze is more than {MAX_SIDE} tiles {0}, which is the limit; split it into smaller mazes")]
    TooLarge(&'static str),
    /// A maze marks too many ghosts.
    #[error("there are more than {MAX_GHOSTS} ghosts, which is the limit; remove some")]
    TooManyGhosts,
    /// The text is too tangled to search.
    #[error("the file has more than {0} {1}, which is the limit; copy the maze into a file of its own")]
    TooTangled(usize, &'static str),
    /// These dialects fit equally well, and give different mazes.
    #[error("this reads as different mazes in the dialects {}", .0.join(", "))]
    Ambiguous(Vec<&'static str>),
    /// No dialect knows enough of the glyphs; this is the commonest of those unknown.
    #[error("no known dialect explains this maze, which has the glyph {0:?}")]
    UnknownGlyphs(String),
    /// A key or value is wrong.
    #[error("{0}")]
    Invalid(String),
}

impl Fault {
    /// Whether naming a dialect or giving a legend would get past it.
    pub fn needs_dialect(&self) -> bool {
        matches!(self, Self::Ambiguous(_) | Self::UnknownGlyphs(_))
    }
}

/// A [`Fault`] and where it is.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{place}: {fault}")]
pub struct Error {
    /// The file.
    pub part: Part,
    /// The place in it.
    pub place: Place,
    /// What is wrong.
    pub fault: Fault,
}

impl Error {
    pub(super) fn in_maze(text: &str, offset: usize, fault: Fault) -> Self {
        Self { part: Part::Maze, place: Place::of(text, offset), fault }
    }
}
