//! A piece of a maze on the clipboard. Unlike a whole maze it has no border to be found by, so every character counts.

use super::sheet::Maze;
use super::tuning::TuningFile;
use super::{Dialect, Meaning, Target, parse};
use crate::level::{Grid, Level, MAX_GHOSTS, MAX_SIDE, Size, Tile};

/// The lines of `text` as tiles of the `text` dialect, blanks and all; or else the first maze in it, in any dialect.
pub fn piece(text: &str) -> Option<Level> {
    exact(text).or_else(|| parse(text).ok())
}

fn exact(text: &str) -> Option<Level> {
    let target = Target::default();
    let meanings: Vec<Option<Meaning>> =
        (0..128_u8).map(|byte| target.meaning(&char::from(byte).to_string())).collect();
    let lines: Vec<&str> = text.lines().take(MAX_SIDE as usize + 1).collect();
    let size = Size::new(lines.iter().map(|line| line.len()).max()?.try_into().ok()?, lines.len() as i32);
    if !size.is_allowed() {
        return None;
    }
    let mut maze = Maze { grid: Grid::from_fn(size, |_| Tile::Floor), players: Vec::new(), ghosts: Vec::new() };
    for pos in size.positions() {
        let Some(&byte) = lines[pos.y as usize].as_bytes().get(pos.x as usize) else { continue };
        match (*meanings.get(usize::from(byte))?)? {
            Meaning::Player => maze.players = vec![pos],
            Meaning::Ghost => maze.ghosts.push(pos),
            meaning => maze.grid.set(pos, meaning.tile()),
        }
    }
    maze.ghosts.truncate(MAX_GHOSTS);
    TuningFile::default().level(maze, Dialect::text()).ok()
}
