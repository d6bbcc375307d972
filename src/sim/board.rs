//! A level, prepared for play: everything that no game changes, worked out once and shared by all games on it.

use std::sync::{Arc, OnceLock};

use super::Micros;
use super::cell::Cell;
use super::contact::Rule;
use super::plan::Plan;
use super::routes::Route;
use crate::level::{Direction, Exits, GameKind, House, Level, Pos, Rules, Size, Tile, TileSet, Walker};

const SLOWEST_PERIOD_US: u32 = 200_000_000;

/// A level, prepared for play.
#[derive(Debug)]
pub struct Board {
    level: Level,
    pub(super) terrain: Terrain,
    pub(super) contact: Rule,
    pub(super) plans: Vec<Plan>,
    /// The player's microseconds a tile, outside fright and in it.
    pub(super) player_period_us: [u32; 2],
    /// How long eating holds the player: for a pellet, and for a power pellet.
    pub(super) pauses: [Micros; 2],
    /// When each wave ends, on the wave clock.
    pub(super) wave_ends: Vec<Micros>,
    /// Whether any rule depends on how many pellets are eaten.
    pub(super) counts_pellets: bool,
    /// Whether an ordinary pellet does no more than score, unless it is the last.
    pub(super) has_plain_pellets: bool,
}

/// What follows from the tiles and the starts alone, so that a slider does not have it worked out again.
#[derive(Clone, Debug)]
pub(super) struct Terrain {
    pub player_start: Pos,
    player_cells: Arc<[Cell]>,
    /// Ghosts keep out of the house. Inside it, the only exit is the shortest way out.
    ghost_cells: Arc<[Cell]>,
    /// Whether any tunnel joins the left edge to the right, and the top to the bottom.
    pub has_tunnels: [bool; 2],
    pub house: Option<Arc<House>>,
    pub pellets: Arc<TileSet>,
    pub power: Arc<TileSet>,
    pub pellet_counts: PelletCounts,
    lazy: Arc<Lazy>,
}

/// Worked out when a game first needs it, since many never do.
#[derive(Debug, Default)]
struct Lazy {
    slow_zone: OnceLock<TileSet>,
    reachable: OnceLock<Vec<Pos>>,
    blind_alleys: OnceLock<TileSet>,
    food_tiles: OnceLock<Vec<Pos>>,
    routes_home: Vec<OnceLock<Route>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct PelletCounts {
    pub all: u32,
    pub power: u32,
}

impl PelletCounts {
    /// How many must be eaten to clear the maze.
    #[inline]
    pub fn needed(self, rules: &Rules) -> u32 {
        if rules.power_needed { self.all } else { self.all - self.power }
    }
}

impl Board {
    /// Prepares `level`. Starts in walls are moved out of them first.
    pub fn new(level: &Level) -> Arc<Self> {
        Self::build(level, None)
    }

    /// Prepares `level`, which is this board's with some changes, and reuses what they did not touch.
    pub fn with(&self, level: &Level) -> Arc<Self> {
        Self::build(level, Some(self))
    }

    fn build(level: &Level, like: Option<&Self>) -> Arc<Self> {
        let mut level = level.clone();
        level.settle_starts();
        let same_terrain = |old: &&Self| {
            let (old, rules) = (&old.level, &level.tuning.rules);
            old.grid == level.grid
                && old.tuning.rules.wrap == rules.wrap
                && old.tuning.starts().eq(level.tuning.starts())
        };
        let terrain = like.filter(same_terrain).map_or_else(|| Terrain::new(&level), |old| old.terrain.clone());
        let (rules, speed) = (&level.tuning.rules, level.tuning.player.speed);
        let add_seconds = |sum: &mut Micros, &seconds: &f64| {
            *sum = *sum + Micros::from_seconds(seconds);
            Some(*sum)
        };
        let pellet_lists = [&rules.bonus_at, &rules.release_pellets, &rules.rerelease_pellets];
        let counts_pellets = rules.elroy_pellets > 0 || pellet_lists.iter().any(|list| !list.is_empty());
        // No file parks the player, but a level made in code might.
        let period_us = |share| speed.times(share).period_us().unwrap_or(SLOWEST_PERIOD_US);
        let player_period_us = [1.0, rules.player_fright_speed].map(period_us);
        Arc::new(Self {
            contact: Rule::of(rules),
            plans: Plan::all(&level, player_period_us[0].max(player_period_us[1])),
            player_period_us,
            pauses: [rules.pellet_pause, rules.power_pause].map(Micros::from_seconds),
            wave_ends: rules.waves.iter().scan(Micros(0), add_seconds).collect(),
            counts_pellets,
            has_plain_pellets: !counts_pellets && rules.pellet_pause == 0.0,
            terrain,
            level,
        })
    }

    /// The level.
    #[inline]
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The level's rules.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.level.tuning.rules
    }

    /// The maze's size.
    #[inline]
    pub fn size(&self) -> Size {
        self.level.grid.size()
    }

    /// Where the player starts, be it a stand-in.
    pub fn player_start(&self) -> Pos {
        self.terrain.player_start
    }

    /// The player's ways out of `pos`.
    #[inline]
    pub fn player_exits(&self, pos: Pos) -> Exits {
        self.player_cell(pos).exits()
    }

    #[inline(always)]
    pub(super) fn player_cell(&self, pos: Pos) -> Cell {
        self.terrain.player_cells[self.size().index(pos)]
    }

    /// The ways out of `pos` for a ghost that is not on its way home.
    #[inline]
    pub fn ghost_exits(&self, pos: Pos) -> Exits {
        self.ghost_cell(pos).exits()
    }

    #[inline(always)]
    pub(super) fn ghost_cell(&self, pos: Pos) -> Cell {
        self.terrain.ghost_cells[self.size().index(pos)]
    }

    /// The tile that an exit of `pos` leads to.
    #[inline(always)]
    pub fn beyond(&self, pos: Pos, exit: Direction) -> Pos {
        self.size().wrap(pos.step(exit))
    }

    #[inline]
    pub(super) fn is_snake(&self) -> bool {
        self.rules().game == GameKind::Snake
    }

    pub(super) fn in_house(&self, pos: Pos) -> bool {
        self.terrain.house.as_ref().is_some_and(|house| house.contains(pos))
    }

    /// Whether ghosts take the leg between two tiles at their pace for tunnels.
    #[inline(never)]
    pub(super) fn is_slow(&self, from: Pos, to: Pos) -> bool {
        self.slow_zone().contains(from) || self.slow_zone().contains(to)
    }

    /// The corridors from each tunnel's mouth up to the first junction.
    fn slow_zone(&self) -> &TileSet {
        self.terrain.lazy.slow_zone.get_or_init(|| {
            let ways = self.level.ways(Walker::Ghost);
            let mut zone = TileSet::new(self.size());
            let mut enter = |pos| self.ghost_exits(pos).len() <= 2 && !self.in_house(pos) && zone.insert(pos);
            let mouths: Vec<Pos> = ways.tunnel_mouths().map(|(pos, _)| pos).filter(|&pos| enter(pos)).collect();
            ways.spread(mouths, |_, _, to| enter(to));
            zone
        })
    }

    /// The tiles that the player can reach, in reading order.
    pub fn reachable(&self) -> &[Pos] {
        let find = || self.level.ways(Walker::Player).reach(self.player_start()).iter().collect();
        self.terrain.lazy.reachable.get_or_init(find)
    }

    /// The tiles that lie on no loop and between none. A maze without any loop has none, as it has nowhere better.
    pub(crate) fn blind_alleys(&self) -> &TileSet {
        self.terrain.lazy.blind_alleys.get_or_init(|| {
            let mut alleys = TileSet::new(self.size());
            for &end in self.reachable().iter().filter(|&&pos| self.player_exits(pos).len() == 1) {
                let mut pos = end;
                loop {
                    let neighbours = self.player_exits(pos).iter().map(|way| self.beyond(pos, way));
                    let mut open = neighbours.filter(|&to| !alleys.contains(to));
                    let (Some(onward), None) = (open.next(), open.next()) else { break };
                    drop(open);
                    alleys.insert(pos);
                    pos = onward;
                }
            }
            if alleys.len() + 1 < self.reachable().len() { alleys } else { TileSet::new(self.size()) }
        })
    }

    /// The pellet tiles that the player can reach.
    pub(super) fn food_tiles(&self) -> &[Pos] {
        let find = || self.reachable().iter().copied().filter(|&pos| self.level.grid[pos].is_edible()).collect();
        self.terrain.lazy.food_tiles.get_or_init(find)
    }

    /// The way home for the ghost with this index.
    pub(super) fn route_home(&self, ghost: usize) -> &Route {
        self.terrain.lazy.routes_home[ghost].get_or_init(|| Route::new(&self.level, self.home(ghost)))
    }

    /// A ghost's start if that is in a house, or else the inside of a house that it can get to, or else its start.
    fn home(&self, ghost: usize) -> Pos {
        let start = self.level.tuning.ghosts[ghost].start;
        let Some(house) = self.terrain.house.as_ref().filter(|house| !house.contains(start)) else { return start };
        let reach = self.level.ways(Walker::Ghost).reach(start);
        let rooms = house.ways_out().iter().map(|&(pos, _)| pos).filter(|&pos| reach.contains(pos));
        rooms.min_by_key(|&pos| (self.level.grid[pos] == Tile::Door, pos.distance_squared(start))).unwrap_or(start)
    }
}

impl Terrain {
    fn new(level: &Level) -> Self {
        let (grid, player_start) = (&level.grid, level.player_start());
        let house = House::of(level, player_start);
        let player_cells = cells(level, house.as_ref(), &level.ways(Walker::Player).exit_table());
        let has_doors = grid.count(Tile::Door) > 0;
        let ghost_cells = if has_doors {
            cells(level, house.as_ref(), &ghost_exits(level, house.as_ref()))
        } else {
            player_cells.clone()
        };
        let (pellets, power) = (TileSet::of(grid, Tile::is_edible), TileSet::of(grid, |tile| tile == Tile::Power));
        let routes_home = level.tuning.ghosts.iter().map(|_| OnceLock::new()).collect();
        let has_tunnel = |way| level.ways(Walker::Ghost).tunnel_mouths().any(|(_, through)| through == way);
        Self {
            player_start,
            has_tunnels: [Direction::Left, Direction::Up].map(has_tunnel),
            player_cells,
            ghost_cells,
            house: house.map(Arc::new),
            pellet_counts: PelletCounts { all: pellets.len() as u32, power: power.len() as u32 },
            pellets: Arc::new(pellets),
            power: Arc::new(power),
            lazy: Arc::new(Lazy { routes_home, ..Lazy::default() }),
        }
    }
}

fn cells(level: &Level, house: Option<&House>, exits: &[Exits]) -> Arc<[Cell]> {
    let (size, ways) = (level.grid.size(), level.ways(Walker::Ghost));
    let cell = |(&exits, &tile)| Cell::new(exits, if tile == Tile::Power { Cell::POWER } else { 0 });
    let mut table: Arc<[Cell]> = exits.iter().zip(level.grid.tiles()).map(cell).collect();
    let cells = Arc::make_mut(&mut table);
    size.edge().for_each(|pos| cells[size.index(pos)].add(Cell::ON_EDGE));
    let rooms = house.map_or(&[][..], House::ways_out).iter().map(|&(room, _)| room);
    let porches = rooms.clone().filter(|&room| level.grid[room] == Tile::Door).flat_map(|door| ways.neighbours(door));
    let starts = level.tuning.ghosts.iter().map(|ghost| ghost.start);
    rooms.chain(porches).chain(starts).for_each(|pos| cells[size.index(pos)].add(Cell::BY_HOME));
    table
}

fn ghost_exits(level: &Level, house: Option<&House>) -> Vec<Exits> {
    let (ways, size) = (level.ways(Walker::Ghost), level.grid.size());
    let mut table = ways.exit_table();
    let ways_out = house.map_or(&[][..], House::ways_out);
    for &(pos, _) in ways_out {
        for direction in ways.exits(pos).iter() {
            let neighbour = &mut table[size.index(size.wrap(pos.step(direction)))];
            *neighbour = neighbour.ahead(direction);
        }
    }
    for &(pos, way_out) in ways_out {
        table[size.index(pos)] = Exits::only(way_out);
    }
    table
}
