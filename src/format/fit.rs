//! What a game's own reader needs of a maze: the objections it would have, and the nearest maze that it accepts.

use super::dialect::{Constant, Need};
use super::spell::exit_tile;
use super::{Meaning, Refusal, Target};
use crate::level::{Actor, Direction, Level, Pos, Size, Speed, Tile, TileSet, Walker, Ways, count_of};

/// Why the target's reader would reject or misread `level`, though a file can hold it.
pub fn objections(level: &Level, target: &Target) -> Vec<&'static str> {
    let (dialect, grid, size) = (target.dialect(), &level.grid, level.grid.size());
    let objection = |need: &Need| match need {
        Need::Closed if open_edge(level, false).next().is_some() => {
            Some("it needs a closed border, and the edge is open")
        }
        Need::SolidBottom if open_edge(level, true).next().is_some() => Some("it needs a solid bottom row"),
        Need::Size if dialect.size != Some(size) => Some("it reads mazes of one size only, and this is another"),
        Need::Player if level.tuning.player.start.is_none() => Some("it needs a start for the player"),
        Need::Player if grid.count(Tile::ExtraStart) > 0 => Some("it needs exactly one start for the player"),
        Need::EachGhost if level.tuning.ghosts.len() != target.holds().ghosts => Some("it needs exactly four ghosts"),
        Need::Exit if exit_tile(level).is_none() => {
            Some("it needs a floor tile within the player's reach, for its exit")
        }
        _ => None,
    };
    dialect.needs.iter().filter_map(objection).collect()
}

fn open_edge(level: &Level, bottom_only: bool) -> impl Iterator<Item = Pos> + '_ {
    let size = level.grid.size();
    size.edge().filter(move |&pos| level.grid[pos] != Tile::Wall && (!bottom_only || pos.y == size.height - 1))
}

/// The nearest level that the target's reader accepts, and a line for each thing that had to change.
pub fn fit(level: &Level, target: &Target) -> Result<(Level, Vec<String>), Refusal> {
    let dialect = target.dialect();
    if !dialect.writable {
        return Err(Refusal::ReadOnly(dialect.name));
    }
    let (mut level, mut notes) = (level.clone(), Vec::new());
    replace_tiles(&mut level, target, &mut notes);
    if dialect.needs(Need::Closed) || dialect.needs(Need::SolidBottom) {
        close(&mut level, !dialect.needs(Need::Closed), &mut notes);
    }
    if let Some(size) = dialect.size.filter(|&size| dialect.needs(Need::Size) && size != level.grid.size()) {
        if level.grid.size().width > size.width || level.grid.size().height > size.height {
            return Err(Refusal::TooLarge(dialect.name, size));
        }
        pad(&mut level, size);
        notes.push(format!("padded the maze with wall to {size}"));
    }
    cast(&mut level, target, &mut notes);
    if dialect.needs(Need::Exit) && exit_tile(&level).is_none() {
        let reach = level.ways(Walker::Player).reach(level.player_start());
        if let Some(pos) = reach.iter().filter(|&pos| level.tuning.actor_at(pos).is_none()).last() {
            level.grid.set(pos, Tile::Floor);
            notes.push(format!("put the exit in place of the pellet at {pos}"));
        }
    }
    Ok((level, notes))
}

fn replace_tiles(level: &mut Level, target: &Target, notes: &mut Vec<String>) {
    let holds = target.holds();
    let stand_ins = [
        (Tile::Stray, Tile::Floor),
        (Tile::ExtraStart, Tile::Floor),
        (Tile::Power, Tile::Pellet),
        (Tile::Door, Tile::Floor),
        (Tile::Pellet, Tile::Floor),
    ];
    for (tile, stand_in) in stand_ins.into_iter().filter(|&(tile, _)| !holds.tile(tile)) {
        let count = level.grid.count(tile);
        if count > 0 {
            level.grid.tiles_mut().iter_mut().filter(|old| **old == tile).for_each(|old| *old = stand_in);
            let plural = if stand_in == Tile::Pellet && count > 1 { "s" } else { "" };
            notes.push(format!("turned {} into {stand_in}{plural}", count_of(count, &tile.to_string())));
        }
    }
}

/// Walls up the open edge. Where play runs along the edge, it builds a wall around the maze instead.
fn close(level: &mut Level, bottom_only: bool, notes: &mut Vec<String>) {
    let open: Vec<Pos> = open_edge(level, bottom_only).collect();
    if open.is_empty() {
        return;
    }
    let (size, start) = (level.grid.size(), level.player_start());
    let before = level.ways(Walker::Player).reach(start);
    let on_foot = Ways::new(&level.grid, false, Walker::Player).reach(start);
    let mut walled = level.clone();
    open.iter().for_each(|&pos| walled.grid.set(pos, Tile::Wall));
    walled.tuning.player.start = Some(start);
    walled.settle_starts();
    let after = Ways::new(&walled.grid, false, Walker::Player).reach(walled.player_start());
    let cuts_a_way = on_foot.clone().without(&after).iter().any(|pos| walled.grid[pos] != Tile::Wall);
    let in_play = open.iter().filter(|&&pos| on_foot.contains(pos)).count();
    let larger =
        if bottom_only { Size::new(size.width, size.height + 1) } else { Size::new(size.width + 2, size.height + 2) };
    let shift = if bottom_only { Pos::default() } else { Pos::new(1, 1) };
    let loses_an_actor = walled.tuning.ghosts.len() < level.tuning.ghosts.len() || walled.tuning.player.start.is_none();
    let shift = if (cuts_a_way || loses_an_actor || in_play * 3 > size.edge().count()) && larger.is_allowed() {
        *level = level.resized(larger, shift, Tile::Wall);
        notes.push(format!("closed the open edge with a wall outside it, which makes the maze {larger}"));
        shift
    } else {
        let moved = level.tuning.starts().filter(|(_, start)| open.contains(start)).count();
        walled.tuning.player.start = level.tuning.player.start.and(walled.tuning.player.start);
        *level = walled;
        notes.push(format!("closed the tunnels and the open edge with {}", count_of(open.len(), "wall")));
        notes.extend((moved > 0).then(|| format!("moved {} off the edge", count_of(moved, "start"))));
        Pos::default()
    };
    remove_stranded(level, before.iter().map(|pos| pos + shift), notes);
}

/// Pellets that were within reach only through a tunnel would make the level impossible to clear.
fn remove_stranded(level: &mut Level, were_in_reach: impl Iterator<Item = Pos>, notes: &mut Vec<String>) {
    let reach: TileSet = level.ways(Walker::Player).reach(level.player_start());
    let stranded: Vec<Pos> = were_in_reach.filter(|&pos| level.grid[pos].is_edible() && !reach.contains(pos)).collect();
    stranded.iter().for_each(|&pos| level.grid.set(pos, Tile::Floor));
    notes.extend(
        (!stranded.is_empty())
            .then(|| format!("removed {} that only a tunnel led to", count_of(stranded.len(), "pellet"))),
    );
}

/// Centres the maze in `size`, and draws its tunnels out to the new edge.
fn pad(level: &mut Level, size: Size) {
    let old = level.grid.size();
    let shift = Pos::new((size.width - old.width) / 2, (size.height - old.height) / 2);
    let mouths: Vec<(Pos, Direction)> = level.ways(Walker::Player).tunnel_mouths().collect();
    *level = level.resized(size, shift, Tile::Wall);
    for (mouth, direction) in mouths {
        let outward = std::iter::successors(Some((mouth + shift).step(direction)), |pos| Some(pos.step(direction)));
        outward.take_while(|&pos| size.contains(pos)).for_each(|pos| level.grid.set(pos, Tile::Floor));
    }
}

/// Gives the level the actors that the target needs, each on a tile of its own if it marks them.
fn cast(level: &mut Level, target: &Target, notes: &mut Vec<String>) {
    let dialect = target.dialect();
    if level.tuning.player.start.is_none() && dialect.needs(Need::Player) {
        level.tuning.player.start = Some(level.player_start()).filter(|&pos| level.ways(Walker::Player).is_open(pos));
        notes.extend(level.tuning.player.start.map(|pos| format!("put the player's start at {pos}")));
    }
    let (had, wanted) = (level.tuning.ghosts.len(), target.holds().ghosts);
    if dialect.needs(Need::EachGhost) && had != wanted {
        level.tuning.ghosts.truncate(wanted);
        let near = level.tuning.ghosts.first().map_or(Pos::new(level.grid.size().width / 2, 0), |ghost| ghost.start);
        for _ in had..wanted {
            level.free_tile_near(near, Walker::Ghost).into_iter().for_each(|pos| level.tuning.add_ghost(pos));
        }
        notes.push(format!("made it {} in place of {had}", count_of(level.tuning.ghosts.len(), "ghost")));
    }
    for index in (0..level.tuning.ghosts.len()).filter(|_| target.spells(Meaning::Ghost)) {
        let start = level.tuning.ghosts[index].start;
        let shared = level.tuning.actor_at(start) != Some(Actor::Ghost(index));
        if let Some(free) = shared.then(|| level.free_tile_near(start, Walker::Ghost)).flatten() {
            level.tuning.ghosts[index].start = free;
            notes.push(format!("moved {} to {free}, off another start", level.tuning.ghosts[index].name));
        }
    }
}

/// What the target game's code must be told about `level`, since the maze file does not say it.
pub fn constants(level: &Level, target: &Target) -> Vec<String> {
    let (dialect, grid, size, tuning) = (target.dialect(), &level.grid, level.grid.size(), &level.tuning);
    let (pellets, power) = (grid.count(Tile::Pellet), grid.count(Tile::Power));
    let number =
        |what: &str, now: usize, own: usize| (now != own).then(|| format!("{what}: {now} (the game has {own})"));
    let fact = |constant: &Constant| match *constant {
        Constant::Size => {
            dialect.size.filter(|&own| own != size).map(|own| format!("size: {size} (the game has {own})"))
        }
        Constant::Width(own) => number("width", size.width as usize, own as usize),
        Constant::Pellets(own) => number("pellets", pellets, own),
        Constant::PowerPellets(own) => number("power pellets", power, own),
        Constant::Edibles(own) => number("pellets and power pellets to eat", pellets + power, own),
        Constant::WinningScore(own) => number("winning score", pellets + 10 * power, own),
        Constant::TunnelRow(own) => {
            let mouths = Ways::new(grid, true, Walker::Player).tunnel_mouths();
            let rows: Vec<i32> = mouths.filter(|&(_, way)| way == Direction::Left).map(|(pos, _)| pos.y).collect();
            (rows != [own]).then(|| format!("tunnel rows: {rows:?} (the game has {own})"))
        }
        Constant::Listed(what) => Some(format!("{what} must follow the new walls")),
    };
    let mut facts: Vec<String> = dialect.constants.iter().filter_map(fact).collect();
    let pace = |speed: Speed| speed.step_ms().map_or("parked".to_owned(), |ms| format!("{ms} ms a tile"));
    if !target.spells(Meaning::Player) && tuning.player.start != dialect.player && tuning.player.start.is_some() {
        facts.push(format!("player: starts at {}, {}", level.player_start(), pace(tuning.player.speed)));
    }
    if !target.spells(Meaning::Ghost) && !tuning.ghosts.iter().map(|ghost| &ghost.start).eq(dialect.ghosts) {
        facts.extend(
            tuning
                .ghosts
                .iter()
                .map(|ghost| format!("{}: starts at {}, {}", ghost.name, ghost.start, pace(ghost.speed))),
        );
    }
    facts
}
