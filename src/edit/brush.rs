//! What a brush paints, and where.

use std::fmt;

use crate::level::{Actor, Grid, Holds, Level, Pos, Preset, Size, Tile, Tuning, Walker};

/// What the brush puts down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    /// A tile.
    Tile(Tile),
    /// The player's start.
    Player,
    /// A new ghost.
    Ghost,
}

impl Ink {
    /// Every ink, in the order of the palette.
    pub const ALL: [Self; 7] = {
        let [wall, pellet, power, floor, door] = Tile::PAINTABLE;
        [
            Self::Tile(wall),
            Self::Tile(pellet),
            Self::Tile(power),
            Self::Tile(floor),
            Self::Tile(door),
            Self::Player,
            Self::Ghost,
        ]
    };

    /// Whether a game that `holds` so much has room for this in `level`.
    pub fn fits(self, level: &Level, holds: Holds) -> bool {
        match self {
            Self::Tile(tile) => holds.tile(tile),
            Self::Player => true,
            Self::Ghost => level.tuning.ghosts.len() < holds.ghosts,
        }
    }
}

impl fmt::Display for Ink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Tile(tile) => tile.fmt(f),
            Self::Player => f.write_str("player"),
            Self::Ghost => f.write_str("ghost"),
        }
    }
}

/// A walled field of `fill`, with the player in it if there is room.
pub fn blank(size: Size, fill: Tile, preset: &'static Preset) -> Level {
    let grid = Grid::from_fn(size, |pos| if size.is_edge(pos) { Tile::Wall } else { fill });
    let mut level = Level { grid, tuning: Tuning::new(preset) };
    if let Some(start) = level.free_tile_near(Pos::new(size.width / 2, size.height * 3 / 4), Walker::Player) {
        place_actor(&mut level, Ink::Player, start);
    }
    level
}

/// The tiles on the line from `from` to `to`, both included. Each shares a side with the one before, since a diagonal
/// step could not be walked.
pub fn join(from: Pos, to: Pos) -> impl Iterator<Item = Pos> {
    let (span, step) = (to - from, Pos::new((to.x - from.x).signum(), (to.y - from.y).signum()));
    std::iter::successors(Some(from), move |&pos| {
        // Step along the axis whose next tile boundary the line crosses first.
        let lag = |done: i32, other_span: i32| i64::from(2 * done.abs() + 1) * i64::from(other_span.abs());
        let sideways = lag(pos.x - from.x, span.y) < lag(pos.y - from.y, span.x);
        (pos != to).then(|| pos + if sideways { Pos::new(step.x, 0) } else { Pos::new(0, step.y) })
    })
}

/// Puts the player's start or a new ghost on `pos`, on bare floor, unless that is outside or taken.
pub fn place_actor(level: &mut Level, ink: Ink, pos: Pos) -> Option<Actor> {
    if !level.grid.size().contains(pos) || level.tuning.actor_at(pos).is_some() {
        return None;
    }
    match ink {
        Ink::Tile(_) => return None,
        Ink::Player => level.tuning.player.start = Some(pos),
        Ink::Ghost => level.tuning.add_ghost(pos),
    }
    let actor = level.tuning.actor_at(pos)?;
    // The mark takes the tile's place in the maze file, so the file alone still tells the whole maze.
    if ink == Ink::Player || level.grid[pos] != Tile::Door {
        level.grid.set(pos, Tile::Floor);
    }
    Some(actor)
}

/// Moves a start to `pos`, if the actor can stand there and nobody else does. The tiles stay as they are.
pub fn move_start(level: &mut Level, actor: Actor, pos: Pos) {
    if level.is_free(pos, actor.walker()) {
        level.tuning.set_start(actor, Some(pos));
    }
}
