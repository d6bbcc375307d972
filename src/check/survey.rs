//! The checks themselves, on one shared survey of who can get where.

use super::Code;
use super::pockets::pockets;
use crate::level::{Direction, GameKind, Holds, Level, Pos, Tile, TileSet, Walker, count_of};

/// A problem's message and tiles.
type Finding = (String, Vec<Pos>);

pub(super) struct Survey<'a> {
    level: &'a Level,
    holds: Holds,
    start: Pos,
    /// Where the player can get to.
    reach: TileSet,
}

impl<'a> Survey<'a> {
    pub fn new(level: &'a Level, holds: Holds) -> Self {
        let start = level.player_start();
        Self { level, holds, start, reach: level.ways(Walker::Player).reach(start) }
    }

    pub fn find(&self, code: Code) -> Option<Finding> {
        let marked = |mark| self.level.grid.find(move |tile| tile == mark).collect();
        match code {
            Code::UnreachablePellets => {
                let needed = TileSet::of(&self.level.grid, |tile| self.is_needed(tile));
                let tiles = needed.without(&self.reach).iter().collect();
                counted(
                    tiles,
                    "pellet",
                    "out of the player's reach, so the maze cannot be cleared; open a way or erase",
                )
            }
            Code::NoPlayer => {
                let message = format!("the player has no start, so play begins at {}; place the player", self.start);
                self.level.tuning.player.start.is_none().then_some((message, Vec::new()))
            }
            Code::ExtraPlayer => {
                counted(marked(Tile::ExtraStart), "extra start", "for the player, played as floor; erase")
            }
            Code::NoPellets => {
                let is_empty = self.is_chase() && !self.level.grid.tiles().iter().any(|&tile| self.is_needed(tile));
                is_empty.then(|| ("there are no pellets, so the maze is never cleared; paint some".into(), Vec::new()))
            }
            Code::TrappedGhost => {
                counted(self.trapped_ghosts(), "ghost", "walled off from the player; open a way or move")
            }
            Code::OpenEdge if self.holds.tunnels => counted(
                self.edges_to_nowhere(),
                "open tile",
                "on the edge with no tunnel; make a tunnel or put a wall on",
            ),
            Code::OpenEdge => {
                let open = self.level.grid.size().edge().filter(|&pos| self.level.ways(Walker::Ghost).is_open(pos));
                counted(open.collect(), "open tile", "on the edge, and this game needs a wall all round; put a wall on")
            }
            Code::UnknownGlyph => {
                counted(marked(Tile::Stray), "unknown glyph", "played as floor; edit the legend or paint over")
            }
            Code::DeadEnd => {
                let (size, exits) = (self.level.grid.size(), self.level.ways(Walker::Player).exit_table());
                let tiles: Vec<Pos> = self.reach.iter().filter(|&pos| exits[size.index(pos)].len() == 1).collect();
                let message = format!("{} where the player can be cornered", count_of(tiles.len(), "dead end"));
                (!tiles.is_empty()).then_some((message, tiles))
            }
            Code::Trap => {
                let (count, tiles) = pockets(self.level.ways(Walker::Player), self.level.grid.size(), &self.reach);
                let message = format!("{} with one entrance, which one ghost can block", count_of(count, "pocket"));
                (count > 0).then(|| (message, tiles.iter().collect()))
            }
        }
    }

    fn is_chase(&self) -> bool {
        self.level.tuning.rules.game == GameKind::Chase
    }

    /// Whether `tile` must be eaten to clear the maze. A snake's food appears only where it can get to.
    fn is_needed(&self, tile: Tile) -> bool {
        (tile == Tile::Pellet || tile == Tile::Power && self.level.tuning.rules.power_needed) && self.is_chase()
    }

    fn trapped_ghosts(&self) -> Vec<Pos> {
        let ghosts = &self.level.tuning.ghosts;
        let mut starts: Vec<Pos> = ghosts.iter().map(|ghost| ghost.start).collect();
        let (size, ways) = (self.level.grid.size(), self.level.ways(Walker::Ghost));
        starts.retain(|&start| size.contains(start) && !self.reach.contains(start));
        if !starts.is_empty() {
            let through_doors = ways.reach(self.start);
            starts.retain(|&start| !through_doors.contains(start));
        }
        starts.sort_by_key(|&start| size.index(start));
        starts
    }

    /// The edge tiles that someone can get to, and from which a step off the maze is no tunnel for them.
    fn edges_to_nowhere(&self) -> Vec<Pos> {
        let size = self.level.grid.size();
        let leads_nowhere = |walker, pos: Pos| {
            let ways = self.level.ways(walker);
            let is_void = |way| !size.contains(pos.step(way)) && ways.step(pos, way).is_none();
            ways.is_open(pos) && Direction::ALL.into_iter().any(is_void)
        };
        let mut ghosts_reach = TileSet::new(size);
        if size.edge().any(|pos| leads_nowhere(Walker::Ghost, pos)) {
            for ghost in &self.level.tuning.ghosts {
                self.level.ways(Walker::Ghost).flood(ghost.start, &mut ghosts_reach);
            }
        }
        let walkers = [(Walker::Player, &self.reach), (Walker::Ghost, &ghosts_reach)];
        let is_risk =
            |&pos: &Pos| walkers.iter().any(|&(walker, reach)| reach.contains(pos) && leads_nowhere(walker, pos));
        size.edge().filter(is_risk).collect()
    }
}

/// A finding for `tiles`, if there are any: "2 pellets out of reach; erase them".
fn counted(tiles: Vec<Pos>, noun: &str, rest: &str) -> Option<Finding> {
    let message = format!("{} {rest} {}", count_of(tiles.len(), noun), if tiles.len() == 1 { "it" } else { "them" });
    (!tiles.is_empty()).then_some((message, tiles))
}
