//! The one type for a change to a level, shared by undo, previews and edits to a running game.

use super::{Grid, Level, Pos, Tile, Tuning};

/// Tiles of one kind, side by side in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    /// The leftmost.
    pub start: Pos,
    /// How many.
    pub len: u16,
    /// What they become.
    pub tile: Tile,
}

/// What turns one level into another. Nobody writes an inverse by hand: it is the change [between](Self::between) the
/// same two levels the other way round.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Change {
    /// A new grid, where the shape changed or that is smaller than the runs would be.
    pub grid: Option<Grid>,
    /// Painted tiles.
    pub runs: Vec<Run>,
    /// New starts and tuning.
    pub tuning: Option<Tuning>,
}

impl Change {
    /// The change that turns `from` into `to`.
    pub fn between(from: &Level, to: &Level) -> Self {
        let tuning = (from.tuning != to.tuning).then(|| to.tuning.clone());
        match runs_between(&from.grid, &to.grid) {
            Some(runs) => Self { grid: None, runs, tuning },
            None => Self { grid: Some(to.grid.clone()), runs: Vec::new(), tuning },
        }
    }

    /// Whether it changes nothing.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Makes the change. Tiles outside the grid are passed over.
    pub fn apply(&self, level: &mut Level) {
        if let Some(grid) = &self.grid {
            level.grid = grid.clone();
        }
        let size = level.grid.size();
        for run in self.runs.iter().filter(|run| size.contains(run.start)) {
            let len = usize::from(run.len).min((size.width - run.start.x) as usize);
            level.grid.tiles_mut()[size.index(run.start)..][..len].fill(run.tile);
        }
        if let Some(tuning) = &self.tuning {
            level.tuning = tuning.clone();
        }
    }
}

fn runs_between(from: &Grid, to: &Grid) -> Option<Vec<Run>> {
    if from.source_rows() != to.source_rows() || from.source_columns() != to.source_columns() {
        return None;
    }
    let most = (to.size().area() / size_of::<Run>()).max(16);
    let mut runs: Vec<Run> = Vec::new();
    for pos in to.places_unlike(from) {
        match runs.last_mut() {
            Some(run) if run.tile == to[pos] && run.start + Pos::new(run.len.into(), 0) == pos => run.len += 1,
            _ => runs.push(Run { start: pos, len: 1, tile: to[pos] }),
        }
        if runs.len() > most {
            return None;
        }
    }
    Some(runs)
}
