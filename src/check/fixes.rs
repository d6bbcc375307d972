//! The clear ways out of each problem, as changes that can be shown before they are made.

use super::{Code, Problem};
use crate::level::{Change, Direction, Holds, Level, Pos, Tile, TileSet, Walker};

/// A longer passage than this is a design decision, not a clear fix.
const THICKEST_WALL: usize = 4;

/// One way to mend a problem.
#[derive(Clone, Debug, PartialEq)]
pub struct Fix {
    /// What it does.
    pub label: &'static str,
    /// The change to the level that had the problem.
    pub change: Change,
}

/// The fixes for a `problem` of `level`, the likeliest first.
pub fn fixes(level: &Level, holds: Holds, problem: &Problem) -> Vec<Fix> {
    let tiles = &problem.tiles[..];
    let fix = |label, mend: &dyn Fn(&mut Level)| {
        let mut mended = level.clone();
        mend(&mut mended);
        mended.settle_starts();
        Fix { label, change: Change::between(level, &mended) }
    };
    let set_all = |tile| move |level: &mut Level| tiles.iter().for_each(|&pos| level.grid.set(pos, tile));
    let mut fixes = match problem.code {
        Code::UnreachablePellets => vec![
            fix("Open a wall", &|level| connect(level, Walker::Player, tiles)),
            fix("Remove these pellets", &set_all(Tile::Floor)),
        ],
        Code::TrappedGhost => vec![fix("Open a wall", &|level| connect(level, Walker::Ghost, tiles))],
        Code::NoPlayer => vec![fix("Start here", &|level| level.tuning.player.start = Some(level.player_start()))],
        Code::ExtraPlayer | Code::UnknownGlyph => vec![fix("Make it floor", &set_all(Tile::Floor))],
        Code::NoPellets => vec![fix("Add pellets", &Level::strew_pellets)],
        Code::OpenEdge => {
            let far_ends = holds.tunnels.then(|| fix("Open the far end", &|level| open_far_ends(level, tiles)));
            far_ends.into_iter().chain([fix("Wall it up", &set_all(Tile::Wall))]).collect()
        }
        Code::DeadEnd => vec![
            fix("Open a wall", &|level| open_dead_ends(level, tiles)),
            fix("Wall it up", &|level| fill_dead_ends(level, tiles)),
        ],
        Code::Trap => vec![fix("Open a second way in", &|level| open_pockets(level, tiles))],
    };
    fixes.retain(|fix| !fix.change.is_empty());
    fixes
}

/// A straight way from `pos` through thin wall to an open tile that passes `test`: the wall to open, shortest first.
fn passage(level: &Level, pos: Pos, test: &impl Fn(Pos) -> bool) -> Option<Vec<Pos>> {
    let through = |direction: Direction| {
        let line = (1..).map(|steps| pos + direction.offset() * steps);
        let wall: Vec<Pos> =
            line.take_while(|&pos| level.grid.get(pos) == Some(Tile::Wall)).take(THICKEST_WALL).collect();
        let beyond = wall.last()?.step(direction);
        let is_inner = wall.iter().all(|&pos| !level.grid.size().is_edge(pos));
        (is_inner && level.ways(Walker::Player).is_open(beyond) && test(beyond)).then_some(wall)
    };
    Direction::ALL.into_iter().filter_map(through).min_by_key(|wall| cost(level, wall))
}

/// A passage is the worse the longer it is, and the more of it runs beside open tiles.
fn cost(level: &Level, wall: &[Pos]) -> usize {
    wall.iter().map(|&pos| 1 + 2 * level.ways(Walker::Ghost).exits(pos).len() as usize).sum()
}

/// Opens the best passage from `room` to a tile that passes `test`. It has pellets if the tile that it leaves has one.
fn open_best(level: &mut Level, room: &[Pos], test: impl Fn(Pos) -> bool) -> bool {
    let passages = room.iter().filter_map(|&pos| Some((passage(level, pos, &test)?, level.grid[pos].is_edible())));
    let Some((wall, has_pellets)) = passages.min_by_key(|(wall, _)| cost(level, wall)) else { return false };
    wall.into_iter().for_each(|pos| level.grid.set(pos, if has_pellets { Tile::Pellet } else { Tile::Floor }));
    true
}

/// The tiles joined to `start` through tiles that `enter` accepts, each once.
fn gather(level: &Level, walker: Walker, start: Pos, mut enter: impl FnMut(Pos) -> bool) -> Vec<Pos> {
    let mut room = Vec::from_iter(enter(start).then_some(start));
    level.ways(walker).spread(room.clone(), |_, _, to| enter(to).then(|| room.push(to)).is_some());
    room
}

/// Joins the room of each of `tiles` to the player's part of the maze.
fn connect(level: &mut Level, walker: Walker, tiles: &[Pos]) {
    let mut reach = level.ways(Walker::Player).reach(level.player_start());
    let mut seen = reach.clone();
    for &pos in tiles {
        let room = gather(level, walker, pos, |pos| seen.insert(pos));
        if open_best(level, &room, |beyond| reach.contains(beyond)) {
            room.iter().for_each(|&pos| _ = reach.insert(pos));
        }
    }
}

fn open_far_ends(level: &mut Level, tiles: &[Pos]) {
    let size = level.grid.size();
    for &pos in tiles {
        for direction in Direction::ALL.into_iter().filter(|&direction| !size.contains(pos.step(direction))) {
            level.dig(size.wrap(pos.step(direction)), direction);
        }
    }
    level.tuning.rules.wrap = true;
}

fn is_dead_end(level: &Level, pos: Pos) -> bool {
    level.ways(Walker::Player).is_open(pos) && level.ways(Walker::Player).exits(pos).len() == 1
}

fn open_dead_ends(level: &mut Level, tiles: &[Pos]) {
    let reach = level.ways(Walker::Player).reach(level.player_start());
    for &pos in tiles {
        if is_dead_end(level, pos) {
            open_best(level, &[pos], |beyond| reach.contains(beyond));
        }
    }
}

/// Walls each blind corridor up, back to its junction, to a start or to a door.
fn fill_dead_ends(level: &mut Level, tiles: &[Pos]) {
    for &end in tiles {
        let mut next = Some(end);
        let is_spare = |level: &Level, pos| {
            level.tuning.actor_at(pos).is_none() && level.ways(Walker::Ghost).exits(pos).len() == 1
        };
        while let Some(pos) = next.filter(|&pos| is_dead_end(level, pos) && is_spare(level, pos)) {
            next = level.ways(Walker::Player).neighbours(pos).next();
            level.grid.set(pos, Tile::Wall);
        }
    }
}

fn open_pockets(level: &mut Level, tiles: &[Pos]) {
    let mut pockets = TileSet::new(level.grid.size());
    tiles.iter().for_each(|&pos| _ = pockets.insert(pos));
    let rest = level.ways(Walker::Player).reach(level.player_start()).without(&pockets);
    for &pos in tiles {
        let pocket = gather(level, Walker::Player, pos, |pos| pockets.remove(pos));
        open_best(level, &pocket, |beyond| rest.contains(beyond));
    }
}
