//! What a level is: a grid of tiles, the actors' starts, the tuning, and who can walk where.

mod actors;
mod change;
mod exits;
mod flood;
mod geometry;
mod grid;
mod house;
mod preset;
mod random;
mod rules;
mod stored;
mod tile_set;
mod ways;

pub use actors::{Actor, Behaviour, Colour, Ghost, Player, Speed};
pub use change::{Change, Run};
pub use exits::Exits;
pub(crate) use flood::Flood;
pub use geometry::{Direction, Pos, Size};
pub use grid::{Grid, Line, Tile};
pub use house::House;
pub use preset::Preset;
pub(crate) use random::Random;
pub use rules::{Contact, GameKind, Rules};
pub use tile_set::TileSet;
pub use ways::{Walker, Ways};
// For the program's own frontends, and their tests.
#[doc(hidden)]
pub use rules::{Group, Kind, SETTINGS, Setting, Value};

/// The most tiles along either side of a maze.
pub const MAX_SIDE: i32 = 2048;
/// The most ghosts in a level.
pub const MAX_GHOSTS: usize = 256;

/// A count with its noun, for messages: "1 pellet", "2 pellets".
#[doc(hidden)]
pub fn count_of(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// What a maze for some game may contain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Holds {
    /// For each of [`Tile::PAINTABLE`], whether the game has it.
    pub tiles: [bool; 5],
    /// Whether the edge may be open.
    pub tunnels: bool,
    /// The most ghosts.
    pub ghosts: usize,
}

impl Holds {
    /// Anything that a level can have.
    pub const ALL: Self = Self { tiles: [true; 5], tunnels: true, ghosts: MAX_GHOSTS };

    /// Whether the game has `tile`.
    pub fn tile(self, tile: Tile) -> bool {
        Tile::PAINTABLE.into_iter().zip(self.tiles).any(|(known, held)| held && known == tile)
    }
}

/// Everything about a level but its tiles.
#[derive(Clone, Debug, PartialEq)]
pub struct Tuning {
    /// Where the values began. New ghosts take theirs from it.
    pub preset: &'static Preset,
    /// The numbers and switches of the game.
    pub rules: Rules,
    /// The player's start and speed.
    pub player: Player,
    /// The ghosts; a ghost's place here is its index everywhere.
    pub ghosts: Vec<Ghost>,
}

impl Tuning {
    /// A preset's values, with no start and no ghost.
    pub fn new(preset: &'static Preset) -> Self {
        let player = Player { start: None, speed: preset.player_speed };
        Self { preset, rules: preset.rules.clone(), player, ghosts: Vec::new() }
    }

    /// Takes every value from `preset`, and keeps starts, names and colours.
    pub fn set_preset(&mut self, preset: &'static Preset) {
        self.preset = preset;
        self.rules = preset.rules.clone();
        self.player.speed = preset.player_speed;
        for (index, ghost) in self.ghosts.iter_mut().enumerate() {
            *ghost = Ghost { name: ghost.name.clone(), colour: ghost.colour, ..preset.ghost(index, ghost.start) };
        }
    }

    /// The first of the preset's ghosts whose name is free.
    pub fn spare_ghost(&self, start: Pos) -> Ghost {
        let is_free = |&index: &usize| {
            let name = self.preset.ghost(index, start).name;
            self.ghosts.iter().all(|ghost| ghost.name != name)
        };
        self.preset.ghost((0..self.ghosts.len()).find(is_free).unwrap_or(self.ghosts.len()), start)
    }

    /// Adds a [spare ghost](Self::spare_ghost). Does nothing at [`MAX_GHOSTS`].
    pub fn add_ghost(&mut self, start: Pos) {
        if self.ghosts.len() < MAX_GHOSTS {
            self.ghosts.push(self.spare_ghost(start));
        }
    }

    /// Every actor that has a start, the player first.
    pub fn starts(&self) -> impl Iterator<Item = (Actor, Pos)> + '_ {
        let ghosts = self.ghosts.iter().enumerate().map(|(index, ghost)| (Actor::Ghost(index), ghost.start));
        self.player.start.map(|start| (Actor::Player, start)).into_iter().chain(ghosts)
    }

    /// Who starts on `pos`.
    pub fn actor_at(&self, pos: Pos) -> Option<Actor> {
        self.starts().find(|&(_, start)| start == pos).map(|(actor, _)| actor)
    }

    /// Moves an actor's start. With `None`, the player has no start, and a ghost is removed.
    pub fn set_start(&mut self, actor: Actor, start: Option<Pos>) {
        match (actor, start) {
            (Actor::Player, _) => self.player.start = start,
            (Actor::Ghost(index), Some(start)) => self.ghosts[index].start = start,
            (Actor::Ghost(index), None) => drop(self.ghosts.remove(index)),
        }
    }
}

/// A maze and its tuning. Clones share their tiles until one is changed.
#[derive(Clone, Debug, PartialEq)]
pub struct Level {
    /// The tiles.
    pub grid: Grid,
    /// Starts, speeds and rules.
    pub tuning: Tuning,
}

impl Level {
    /// The moves that are open to `walker` here.
    pub fn ways(&self, walker: Walker) -> Ways<'_> {
        Ways::new(&self.grid, self.tuning.rules.wrap, walker)
    }

    /// Where play begins: the player's start or, without one, a stand-in in the largest open area.
    pub fn player_start(&self) -> Pos {
        self.tuning.player.start.unwrap_or_else(|| {
            let size = self.grid.size();
            let area = self.ways(Walker::Player).largest_area();
            let usual = Pos::new(size.width / 2, size.height * 3 / 4);
            self.less_starts(area.clone()).nearest(usual).or_else(|| area.iter().next()).unwrap_or_default()
        })
    }

    /// The tile nearest to `pos` on which `walker` could start and nobody does.
    pub fn free_tile_near(&self, pos: Pos, walker: Walker) -> Option<Pos> {
        self.free_tile_close_to(pos, walker).or_else(|| self.less_starts(self.ways(walker).open_tiles()).nearest(pos))
    }

    /// Whether `walker` could start on `pos`, and nobody does.
    pub(crate) fn is_free(&self, pos: Pos, walker: Walker) -> bool {
        self.ways(walker).is_open(pos) && self.tuning.actor_at(pos).is_none()
    }

    fn less_starts(&self, mut places: TileSet) -> TileSet {
        let starts = self.tuning.starts().filter(|&(_, start)| self.grid.size().contains(start));
        starts.for_each(|(_, start)| _ = places.remove(start));
        places
    }

    /// Puts a pellet on each bare tile that the player can reach and nobody starts on.
    pub fn strew_pellets(&mut self) {
        let reach = self.less_starts(self.ways(Walker::Player).reach(self.player_start()));
        reach.without(&TileSet::of(&self.grid, |tile| tile != Tile::Floor)).paint(&mut self.grid, Tile::Pellet);
    }

    /// Opens the wall from `pos` on in `direction`, up to the first open tile. Does nothing if it would meet none.
    pub fn dig(&mut self, pos: Pos, direction: Direction) {
        let line = std::iter::successors(Some(pos), |pos| Some(pos.step(direction)));
        let wall: Vec<Pos> = line.take_while(|&pos| self.grid.get(pos) == Some(Tile::Wall)).collect();
        if wall.last().is_some_and(|last| self.grid.size().contains(last.step(direction))) {
            wall.into_iter().for_each(|pos| self.grid.set(pos, Tile::Floor));
        }
    }

    /// A level of the given columns and rows of this one; new ones are `fill`. Starts go with their tiles, and one whose
    /// tile is gone takes the nearest that is free.
    pub fn reshaped(&self, columns: &[Line], rows: &[Line], fill: Tile) -> Self {
        let mut level = Self { grid: self.grid.reshaped(columns, rows, fill), tuning: self.tuning.clone() };
        let follow = |lines: &[Line], old: i32| {
            let kept = (0..).zip(lines).filter_map(|(new, line)| Some((new, (*line)?.abs_diff(old))));
            kept.min_by_key(|&(_, distance)| distance).unwrap_or((0, 1))
        };
        let mut displaced = Vec::new();
        for (actor, start) in self.tuning.starts() {
            let ((x, off_x), (y, off_y)) = (follow(columns, start.x), follow(rows, start.y));
            let kept = off_x + off_y == 0;
            displaced.extend((!kept).then_some((actor, Pos::new(x, y))));
            level.tuning.set_start(actor, Some(if kept { Pos::new(x, y) } else { Pos::NOWHERE }));
        }
        level.rehouse(displaced);
        level
    }

    /// A level of another size, in which this one's top left tile is at `shift`.
    pub fn resized(&self, size: Size, shift: Pos, fill: Tile) -> Self {
        let lines = |count: i32, shift: i32, old: i32| -> Vec<Line> {
            (0..count).map(|new| Some(new - shift).filter(|line| (0..old).contains(line))).collect()
        };
        let old = self.grid.size();
        self.reshaped(&lines(size.width, shift.x, old.width), &lines(size.height, shift.y, old.height), fill)
    }

    /// Moves each start that is in a wall or outside the maze to the nearest free tile, or drops it if there is none.
    pub fn settle_starts(&mut self) {
        let stuck = self.tuning.starts().filter(|&(actor, start)| !self.ways(actor.walker()).is_open(start));
        self.rehouse(stuck.collect());
    }

    /// The nearest free tile if it is close for a maze of this size, as it mostly is. That takes no pass over all of it.
    fn free_tile_close_to(&self, near: Pos, walker: Walker) -> Option<Pos> {
        let close_squared = (self.grid.size().area() as i32 / 1024).max(5 * 5);
        let is_far = |pos: Pos| pos.distance_squared(near) > close_squared;
        self.grid.size().nearest(near, |pos| is_far(pos) || self.is_free(pos, walker)).filter(|&pos| !is_far(pos))
    }

    /// Puts each actor on the free tile nearest to its place. They must come in the order of [`Tuning::starts`].
    pub(crate) fn rehouse(&mut self, actors: Vec<(Actor, Pos)>) {
        let mut free = None;
        // Backwards, so that dropping a ghost does not renumber those still to come.
        for (actor, near) in actors.into_iter().rev() {
            // The player comes last, and may stand on less than the ghosts.
            free.take_if(|_| actor == Actor::Player);
            if free.is_none()
                && let Some(start) = self.free_tile_close_to(near, actor.walker())
            {
                self.tuning.set_start(actor, Some(start));
                continue;
            }
            let free = free.get_or_insert_with(|| self.less_starts(self.ways(actor.walker()).open_tiles()));
            let start = if free.is_empty() { None } else { free.nearest(near) };
            start.into_iter().for_each(|start| _ = free.remove(start));
            self.tuning.set_start(actor, start);
        }
    }
}
