//! The one type for a change to a level, shared by undo, previews and edits to a running game.

use super::tile_set::{pack, set_bits};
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
        if !self.runs.is_empty() {
            let tiles = level.grid.tiles_mut();
            for run in self.runs.iter().filter(|run| size.contains(run.start)) {
                let len = usize::from(run.len).min((size.width - run.start.x) as usize);
                tiles[size.index(run.start)..][..len].fill(run.tile);
            }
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
    // A run begins at each tile that differs, unless the one before it does too and becomes the same.
    let with_run_starts = |(first, unlike): (Pos, u64)| {
        let tiles = &to.row(first.y)[first.x as usize..];
        let repeats = pack(tiles.iter().zip(&tiles[1..]).map(|(before, tile)| before == tile));
        (first, unlike, unlike & !((unlike & repeats) << 1))
    };
    let strips: Vec<_> = to.strips_unlike(from).map(with_run_starts).collect();
    let count: usize = strips.iter().map(|(_, _, starts)| starts.count_ones() as usize).sum();
    if count > (to.size().area() / size_of::<Run>()).max(16) {
        return None;
    }
    let mut runs: Vec<Run> = Vec::with_capacity(count);
    for (first, unlike, starts) in strips {
        for bit in set_bits(starts) {
            let start = first + Pos::new(bit as i32, 0);
            let (len, tile) = (1 + ((unlike & !starts) >> bit >> 1).trailing_ones() as u16, to[start]);
            match runs.last_mut() {
                Some(run) if run.tile == tile && run.start + Pos::new(run.len.into(), 0) == start => run.len += len,
                _ => runs.push(Run { start, len, tile }),
            }
        }
    }
    runs.shrink_to_fit();
    Some(runs)
}
