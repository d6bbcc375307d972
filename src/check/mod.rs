//! What is wrong with a maze, or worth a second look. Every check takes time in proportion to the number of tiles.

mod figures;
mod fixes;
mod pockets;
mod survey;

use serde::Serialize;
use strum::{Display, VariantArray};

pub use self::figures::{Figures, Row};
pub use self::fixes::{Fix, fixes};
use self::survey::Survey;
use crate::level::{Holds, Level, Pos};

/// How much a problem matters, the worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, Serialize)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// The maze cannot be cleared.
    Error,
    /// It plays, but probably not as meant.
    Warning,
    /// A matter of taste.
    Note,
}

/// A kind of problem, the worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, Serialize, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Code {
    /// Pellets that the player needs and cannot get to.
    UnreachablePellets,
    /// The player has no start.
    NoPlayer,
    /// The file marks more than one start for the player.
    ExtraPlayer,
    /// There is nothing to eat.
    NoPellets,
    /// Ghosts that can never get to the player.
    TrappedGhost,
    /// Places where an actor could walk off the maze.
    OpenEdge,
    /// Glyphs of no known meaning.
    UnknownGlyph,
    /// Tiles with one way out.
    DeadEnd,
    /// Pockets with one entrance, other than plain corridors to a dead end.
    Trap,
}

impl Code {
    /// How much a problem of this kind matters.
    pub fn severity(self) -> Severity {
        match self {
            Self::UnreachablePellets => Severity::Error,
            Self::DeadEnd | Self::Trap => Severity::Note,
            _ => Severity::Warning,
        }
    }
}

/// Every occurrence of one kind of problem.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Problem {
    /// Its kind.
    pub code: Code,
    /// How much it matters.
    pub severity: Severity,
    /// What is wrong, and the way out.
    pub message: String,
    /// Where it is, in reading order. A problem of the whole maze has no tiles.
    pub tiles: Vec<Pos>,
}

/// What [`check`] found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// At most one problem for each [`Code`], the worst first.
    pub problems: Vec<Problem>,
}

impl Report {
    /// Whether any problem is an error.
    pub fn has_errors(&self) -> bool {
        self.problems.iter().any(|problem| problem.severity == Severity::Error)
    }
}

/// The problems of `level`, as a maze for a game that `holds` these things.
pub fn check(level: &Level, holds: Holds) -> Report {
    let survey = Survey::new(level, holds);
    Report { problems: Code::VARIANTS.iter().filter_map(|&code| problem(&survey, code)).collect() }
}

/// The first of these problems that `level` has, without looking for any other.
pub fn find(level: &Level, codes: &[Code]) -> Option<Problem> {
    let survey = Survey::new(level, Holds::ALL);
    codes.iter().find_map(|&code| problem(&survey, code))
}

fn problem(survey: &Survey, code: Code) -> Option<Problem> {
    let (message, tiles) = survey.find(code)?;
    Some(Problem { code, severity: code.severity(), message, tiles })
}
