//! Clearing a maze: go for the nearest pellet from which there is still a way out.

use super::danger::{Danger, SAFE, STEP, Ticks};
use super::eyes::Eyes;
use super::route::{Route, Search, Verdict};
use crate::level::{Direction, Pos, Tile};
use crate::sim::{Board, Game};

/// How far it thinks ahead of what it sees.
const HORIZON: Ticks = 12 * STEP;
/// At a junction it keeps to its route without a thought, unless a ghost could meet it this soon.
const NEAR: Ticks = 5 * STEP;
/// In a corridor it keeps going without a thought, unless a ghost could meet it this soon.
const CLOSE: Ticks = 2 * STEP;
/// After each so many plans without a bite it thinks a step less far ahead, so it dares more and never stalls.
const PATIENCE: i32 = 30;
/// By how much it shortens its horizon when no way is safe.
const CONCESSION: Ticks = 3 * STEP;

/// The mind of a bot in a chase.
#[derive(Clone, Debug)]
pub(super) struct Chaser {
    danger: Danger,
    search: Search,
    escape: Escape,
    route: Route,
    /// The pellets left and the lives lost, as it last saw them.
    progress: (u32, u32),
    /// The plans made under threat since either changed.
    hunger: i32,
}

impl Chaser {
    pub fn new(board: &Board) -> Self {
        Self {
            danger: Danger::new(board),
            search: Search::new(board.size()),
            escape: Escape::new(board),
            route: Route::default(),
            progress: (0, 0),
            hunger: 0,
        }
    }

    pub fn forget(&mut self) {
        self.route.clear();
        self.hunger = 0;
    }

    pub fn choose(&mut self, game: &Game, eyes: &Eyes) -> Option<Direction> {
        let progress = (game.pellets_left(), game.deaths());
        if std::mem::replace(&mut self.progress, progress) != progress {
            self.hunger = 0;
        }
        let (board, player) = (&**game.board(), game.player());
        let (here, exits) = (player.to, board.player_exits(player.to));
        let onward = exits.ahead(player.heading);
        let in_corridor = onward.len() == 1 && player.is_moving();
        let grazing = || onward.first().filter(|&way| in_corridor && game.pellets().contains(board.beyond(here, way)));
        let alert = if in_corridor { CLOSE } else { NEAR };
        let habit = self.route.take(here).or_else(grazing);
        habit.filter(|_| !self.danger.looms(game, eyes, alert)).or_else(|| self.plan(game, eyes))
    }

    fn plan(&mut self, game: &Game, eyes: &Eyes) -> Option<Direction> {
        let (board, here) = (&**game.board(), game.player().to);
        let delay = self.danger.ticks(eyes.delay().0 as i64).min(HORIZON / 2);
        let farthest = HORIZON - delay - self.hunger / PATIENCE * STEP;
        self.danger.survey(game, eyes, farthest);
        self.hunger += i32::from(!self.danger.is_clear());
        // Where nothing is safe for long, it settles for less.
        let shorter = |&horizon: &Ticks| Some(horizon - CONCESSION).filter(|&horizon| horizon > 0);
        let sure = std::iter::successors(Some(farthest), shorter).find_map(|horizon| self.safe_way(game, horizon));
        sure.or_else(|| {
            board.player_exits(here).iter().max_by_key(|&way| self.danger.deadline(board, board.beyond(here, way)))
        })
    }

    /// A way on which no ghost can catch the player before `horizon`: to a pellet if there is one, or else away.
    fn safe_way(&mut self, game: &Game, horizon: Ticks) -> Option<Direction> {
        let (board, here) = (&**game.board(), game.player().to);
        let (exits, outlook) = (board.player_exits(here), &mut Outlook { game, danger: &mut self.danger, horizon });
        let is_last = game.pellets_left() - u32::from(game.pellets().contains(here)) == 1;
        self.escape.forget();
        let finds_pellet = self.search.run(board, here, exits, |pos, steps| {
            let time = steps * STEP;
            if time <= horizon && time >= outlook.deadline(pos) {
                Verdict::Barred
            } else if game.pellets().contains(pos)
                && (is_last || time > horizon || self.escape.exists(outlook, pos, time))
            {
                Verdict::Goal
            } else {
                Verdict::Open
            }
        });
        if finds_pellet || outlook.danger.is_clear() {
            self.search.trace(&mut self.route);
            return self.route.take(here);
        }
        self.route.clear();
        let way_out = |way: Direction| {
            let pos = board.beyond(here, way);
            self.escape.forget();
            self.escape.exists(outlook, pos, STEP).then(|| (outlook.deadline(pos), way))
        };
        exits.iter().filter_map(way_out).max_by_key(|&(deadline, _)| deadline).map(|(_, way)| way)
    }
}

/// What one plan rests on.
struct Outlook<'a> {
    game: &'a Game,
    danger: &'a mut Danger,
    horizon: Ticks,
}

impl Outlook<'_> {
    #[inline]
    fn deadline(&mut self, pos: Pos) -> Ticks {
        self.danger.deadline(self.game.board(), pos)
    }
}

/// A depth-first search for a way out of danger.
#[derive(Clone, Debug)]
struct Escape {
    /// For each tile, [`SAFE`] less the earliest time from which it has been tried.
    tried: Vec<u16>,
    touched: Vec<u32>,
}

impl Escape {
    fn new(board: &Board) -> Self {
        Self { tried: vec![0; board.size().area()], touched: Vec::new() }
    }

    fn forget(&mut self) {
        self.touched.drain(..).for_each(|index| self.tried[index as usize] = 0);
    }

    /// Whether one who is on `pos` at `time` can get to a power pellet or out of the ghosts' reach.
    fn exists(&mut self, outlook: &mut Outlook, pos: Pos, time: Ticks) -> bool {
        let (board, deadline) = (&**outlook.game.board(), outlook.deadline(pos));
        let (index, earliness) = (board.size().index(pos), (SAFE - time) as u16);
        if time >= deadline || earliness <= self.tried[index] {
            return false;
        }
        // A corridor that leads only to dead ends is no refuge.
        let is_refuge =
            deadline > outlook.horizon && (!board.blind_alleys().contains(pos) || time > 2 * outlook.horizon);
        let has_power = || board.level().grid[pos] == Tile::Power && outlook.game.pellets().contains(pos);
        if is_refuge || (board.rules().fright_seconds > 0.0 && pos != outlook.game.player().to && has_power()) {
            return true;
        }
        self.tried[index] = earliness;
        self.touched.push(index as u32);
        board.player_exits(pos).iter().any(|way| self.exists(outlook, board.beyond(pos, way), time + STEP))
    }
}
