//! A level as the lines of a replay have described it so far.

use std::collections::BTreeMap;

use super::ReplayError;
use super::read::Line;
use crate::format::{self, Choice, Target};
use crate::level::{Grid, Level, MAX_GHOSTS, MAX_SIDE, Pos, Size, Tile, Tuning};

#[derive(Default)]
pub(super) struct Draft<'a> {
    grid: Option<Grid>,
    /// The rows that have not been given since the last `size`.
    missing_rows: Vec<bool>,
    player: Option<Pos>,
    ghost_starts: Vec<Pos>,
    /// The latest line of TOML for each key, and for each ghost.
    settings: BTreeMap<&'a str, Line<'a>>,
    ghosts: BTreeMap<usize, Line<'a>>,
    /// What those came to, until one changes.
    tuning: Option<Tuning>,
}

impl<'a> Draft<'a> {
    /// Takes the `lines` that follow `heading`, and gives the level as they leave it.
    pub fn revise(&mut self, heading: Line, lines: impl Iterator<Item = Line<'a>>) -> Result<Level, ReplayError> {
        for line in lines {
            self.take(line)?;
        }
        let grid = self.grid.clone().ok_or_else(|| heading.damaged("no `size` follows"))?;
        if let Some(y) = self.missing_rows.iter().position(|&missing| missing) {
            return Err(heading.damaged(format!("the maze that follows has no row {y}")));
        }
        let tuning = self.tuning.take().map_or_else(|| self.read_tuning(heading), Ok)?;
        if let Some((_, start)) = tuning.starts().find(|&(_, start)| !grid.size().contains(start)) {
            return Err(heading.damaged(format!("the start {start} is outside the {} maze that follows", grid.size())));
        }
        self.tuning = Some(tuning.clone());
        Ok(Level { grid, tuning })
    }

    fn take(&mut self, line: Line<'a>) -> Result<(), ReplayError> {
        let (word, rest) = line.split();
        match word {
            "size" => return self.take_size(rest),
            "row" => return self.take_row(rest),
            "starts" => self.take_starts(rest)?,
            "set" => _ = self.settings.insert(rest.split().0, rest),
            "ghost" => {
                let (index, keys) = rest.split_number("a ghost's index")?;
                self.ghosts.insert(index, keys);
            }
            _ => return Err(line.damaged("expected size, row, starts, set, ghost or at")),
        }
        self.tuning = None;
        Ok(())
    }

    fn take_size(&mut self, line: Line) -> Result<(), ReplayError> {
        let (width, rest) = line.split_number("a width")?;
        let size = Size::new(width, rest.split_number("a height")?.0);
        if !size.is_allowed() {
            return Err(line.damaged(format!("a maze has from 1 to {MAX_SIDE} tiles a side")));
        }
        if self.missing_rows.contains(&true) {
            return Err(line.damaged("expected a row"));
        }
        self.grid = Some(Grid::new(size, vec![Tile::Floor; size.area()]));
        self.missing_rows = vec![true; size.height as usize];
        Ok(())
    }

    fn take_row(&mut self, line: Line) -> Result<(), ReplayError> {
        let grid = self.grid.as_mut().ok_or_else(|| line.damaged("expected `size` before the first row"))?;
        let (size, width) = (grid.size(), grid.size().width as usize);
        let (y, rest) = line.split_number::<usize>("a row's number")?;
        let missing =
            self.missing_rows.get_mut(y).ok_or_else(|| line.damaged(format!("a {size} maze has no row {y}")))?;
        *missing = false;
        let glyphs = rest.text.strip_prefix('|').and_then(|text| text.strip_suffix('|')).unwrap_or_default();
        let tiles: Option<Vec<Tile>> = glyphs.chars().map(Tile::from_stored_glyph).collect();
        let tiles = tiles.filter(|tiles| tiles.len() == width);
        let tiles = tiles.ok_or_else(|| line.damaged(format!("expected {width} tiles between two bars")))?;
        grid.tiles_mut()[y * width..][..width].copy_from_slice(&tiles);
        Ok(())
    }

    fn take_starts(&mut self, line: Line) -> Result<(), ReplayError> {
        let place = |word: &str| {
            let pos = word.split_once(',').and_then(|(x, y)| Some(Pos::new(x.parse().ok()?, y.parse().ok()?)));
            pos.ok_or_else(|| line.damaged("expected each start as x,y"))
        };
        let (player, ghosts) = line.split();
        self.player = if player == "none" { None } else { Some(place(player)?) };
        self.ghost_starts = ghosts.text.split_whitespace().map(place).collect::<Result<_, _>>()?;
        if self.ghost_starts.len() > MAX_GHOSTS {
            return Err(line.damaged(format::Fault::TooManyGhosts));
        }
        Ok(())
    }

    /// Has the lines read as the tuning file of a stand-in maze, so that both obey the same limits.
    fn read_tuning(&self, heading: Line) -> Result<Tuning, ReplayError> {
        let mut sources: Vec<Line> = self.settings.values().copied().collect();
        let mut toml: String = sources.iter().flat_map(|line| [line.text, "\n"]).collect();
        toml += "ghost = [";
        for index in 0..self.ghost_starts.len() {
            let missing = || heading.damaged(format!("the level that follows has no line for ghost {index}"));
            let line = *self.ghosts.get(&index).ok_or_else(missing)?;
            toml += &format!("{{ start = [1, 1], {} }},\n", line.text);
            sources.push(line);
        }
        toml += "]";
        let choice = Choice { target: Some(Target::default()), ..Choice::default() };
        let reading = format::read("###\n#.#\n###".into(), Some(&toml), &choice);
        let source = |error: &format::Error| sources.get(error.place.line - 1).copied().unwrap_or(heading);
        let mut tuning = reading.map_err(|error| source(&error).damaged(error.fault))?.level.tuning;
        tuning.player.start = self.player;
        for (ghost, &start) in tuning.ghosts.iter_mut().zip(&self.ghost_starts) {
            ghost.start = start;
        }
        Ok(tuning)
    }
}
