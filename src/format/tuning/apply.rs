//! Putting a maze and its tuning file together as a level.

use super::{Entry, TuningFile, invalid};
use crate::format::sheet::Maze;
use crate::format::{Dialect, Error, Place};
use crate::level::{Ghost, Grid, Level, Pos, Preset, Tile, Tuning, Walker, Ways};

impl TuningFile {
    pub(in crate::format) fn level(&self, maze: Maze, dialect: &Dialect) -> Result<Level, Error> {
        let Maze { mut grid, players, ghosts: marks } = maze;
        let mut tuning = Tuning::new(self.preset.unwrap_or(dialect.preset()));
        for (setting, value) in &self.settings {
            (setting.set)(&mut tuning.rules, value.clone());
        }
        let fits = |grid: &Grid, walker, pos| Ways::new(grid, false, walker).is_open(pos);

        // Of several marks the tuning file may pick one; the others stay in the maze as extra starts.
        let marked = self.player.start.filter(|start| players.contains(start)).or(players.first().copied());
        players.iter().filter(|&&pos| Some(pos) != marked).for_each(|&pos| grid.set(pos, Tile::ExtraStart));
        marked.zip(self.player.on).into_iter().for_each(|(pos, tile)| grid.set(pos, tile));
        tuning.player.start = match marked {
            None if self.player.start.is_some() => Some(self.player.own_start(&grid)?),
            None => dialect.player.filter(|&pos| fits(&grid, Walker::Player, pos)),
            marked => marked,
        };
        tuning.player.speed = self.player.speed.unwrap_or(tuning.player.speed);

        let entries = self.ghosts.as_deref().unwrap_or_default();
        let in_code = dialect.ghosts.iter().all(|&pos| fits(&grid, Walker::Ghost, pos)) && !dialect.ghosts.is_empty();
        let entries_decide = self.ghosts.is_some() && entries.iter().all(|entry| entry.start.is_some());
        let cast = match &marks[..] {
            [] if in_code && !entries_decide => match_up(entries, |entry| entry.start, dialect.ghosts),
            [] => {
                entries.iter().map(|entry| Ok((Some(entry), entry.own_start(&grid)?))).collect::<Result<_, Error>>()?
            }
            marks => match_up(entries, |entry| entry.start, marks),
        };
        for (index, (entry, start)) in cast.into_iter().enumerate() {
            let entry = entry.cloned().unwrap_or_default();
            if let Some(tile) = entry.on.filter(|_| !marks.is_empty() && entry.start.is_none_or(|given| given == start))
            {
                grid.set(start, tile);
            }
            let taken = |name: &str| {
                entries.iter().any(|entry| entry.name.as_deref() == Some(name))
                    || tuning.ghosts.iter().any(|ghost| ghost.name == name)
            };
            let stock = tuning.preset.ghost(index, start);
            let free = || (index..).map(|index| tuning.preset.ghost(index, start).name).find(|name| !taken(name));
            let name = entry.name.or_else(free).unwrap_or(stock.name);
            tuning.ghosts.push(Ghost {
                colour: entry.colour.or_else(|| Preset::colour_of(&name)).unwrap_or(stock.colour),
                name,
                start,
                speed: entry.speed.unwrap_or(stock.speed),
                behaviour: entry.behaviour.unwrap_or(stock.behaviour),
                randomness: entry.randomness.unwrap_or(stock.randomness),
            });
        }
        let mut level = Level { grid, tuning };
        level.settle_starts();
        Ok(level)
    }
}

impl Entry {
    /// The start of an actor that the maze file does not mark.
    fn own_start(&self, grid: &Grid) -> Result<Pos, Error> {
        let fail = |message| invalid(self.place.unwrap_or(Place { line: 1, column: 1 }), message);
        match self.start {
            Some(start) if grid.size().contains(start) => Ok(start),
            Some(start) => {
                Err(fail(format!("`start` is {start}, outside the {} maze; count from [0, 0]", grid.size())))
            }
            None => Err(fail("this ghost needs a `start`, since the maze file marks no ghosts".to_owned())),
        }
    }
}

/// Gives each mark an entry: first the one with its start, then those left over in order, and then none.
pub(in crate::format) fn match_up<'a, T>(
    entries: &'a [T],
    start: impl Fn(&T) -> Option<Pos>,
    marks: &[Pos],
) -> Vec<(Option<&'a T>, Pos)> {
    let mut free = marks.to_vec();
    let claim = |entry| free.iter().position(|&mark| Some(mark) == start(entry)).map(|index| free.remove(index));
    let exact: Vec<Option<Pos>> = entries.iter().map(claim).collect();
    let mut free = free.into_iter();
    let matched =
        entries.iter().zip(exact).filter_map(|(entry, mark)| Some((Some(entry), mark.or_else(|| free.next())?)));
    let mut cast: Vec<_> = matched.collect();
    cast.extend(free.map(|mark| (None, mark)));
    cast
}
