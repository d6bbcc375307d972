//! Playing snake: take the shortest way to the food that leaves room for the body.

use super::danger::{Danger, STEP, Ticks};
use super::eyes::Eyes;
use super::route::{Route, Search, Verdict};
use crate::level::{Direction, Pos};
use crate::sim::{Board, Game, Snake};

/// How far ahead it minds the ghosts.
const HORIZON: Ticks = 6 * STEP;
/// After going this many times over the whole field without food, it stops asking for room, so it never stalls.
const PATIENCE: usize = 2;

/// The mind of a bot in a game of snake.
#[derive(Clone, Debug)]
pub(super) struct SnakeBot {
    danger: Danger,
    search: Search,
    route: Route,
    /// For each tile under the body, the number of the move on which the head left it.
    left_on: Vec<i32>,
    /// The number of the present move, unless the game is new to it.
    clock: Option<i32>,
    food: Option<Pos>,
    /// Moves since the food appeared.
    hunger: usize,
}

impl SnakeBot {
    pub fn new(board: &Board) -> Self {
        Self {
            danger: Danger::new(board),
            search: Search::new(board.size()),
            route: Route::default(),
            left_on: vec![0; board.size().area()],
            clock: None,
            food: None,
            hunger: 0,
        }
    }

    pub fn forget(&mut self) {
        (self.clock, self.food) = (None, None);
    }

    pub fn choose(&mut self, game: &Game, eyes: &Eyes) -> Option<Direction> {
        let (board, snake, here) = (&**game.board(), game.snake()?, game.player().to);
        let clock = self.note_move(game, snake);
        let is_desperate = self.hunger > PATIENCE * board.reachable().len();
        self.danger.survey(game, eyes, if is_desperate { 0 } else { HORIZON });
        let Self { danger, search, route, left_on, food, .. } = self;
        let (is_clear, deadline) = (danger.is_clear(), danger.deadlines(board));
        // The head leaves for a tile one move before it is there, and the tail must have let go by then.
        let is_vacated = |pos, steps| clock + steps - left_on[board.size().index(pos)] > snake.length() as i32;
        let is_free = |pos: Pos, steps: i32| {
            let is_haunted = steps * STEP <= HORIZON && steps * STEP >= deadline(pos);
            !is_haunted && (!(snake.covers(pos) || pos == here) || is_vacated(pos, steps))
        };
        let verdict = |is_free, is_goal| match (is_free, is_goal) {
            (false, _) => Verdict::Barred,
            (true, false) => Verdict::Open,
            (true, true) => Verdict::Goal,
        };
        let exits = board.player_exits(here).ahead(game.player().heading);
        let planned = route.take(here).filter(|&way| is_clear && is_free(board.beyond(here, way), 1));
        let to_food = planned.or_else(|| {
            let found = search.run(board, here, exits, |pos, steps| verdict(is_free(pos, steps), Some(pos) == *food));
            found.then(|| search.trace(route)).and_then(|()| route.take(here))
        });
        // How many tiles a way opens up. Reaching the tail, or twice the snake's length, is all that it needs.
        let mut room = |way: Direction| {
            let (start, mut wanted) = (board.beyond(here, way), 2 * snake.length());
            if !is_free(start, 1) {
                return usize::from(!snake.covers(start));
            }
            let is_ample = search.run(board, start, board.player_exits(start).ahead(way), |pos, steps| {
                let is_free = is_free(pos, steps + 1);
                wanted -= u32::from(is_free);
                verdict(is_free, wanted == 0 || snake.covers(pos))
            });
            if is_ample { usize::MAX } else { 2 + search.room() }
        };
        let to_food = to_food.filter(|&way| is_desperate || room(way) == usize::MAX);
        // Otherwise it keeps to walls and to itself, which wastes the least space.
        let openings = |pos| board.player_exits(pos).iter().filter(|&way| is_free(board.beyond(pos, way), 1)).count();
        to_food.or_else(|| exits.iter().max_by_key(|&way| (room(way), 4 - openings(board.beyond(here, way)))))
    }

    /// Brings its picture of the body and the food up to date, and gives the number of this move.
    fn note_move(&mut self, game: &Game, snake: &Snake) -> i32 {
        let (size, here) = (game.board().size(), game.player().to);
        let clock = self.clock.map_or(0, |clock| clock + 1);
        if self.clock.replace(clock).is_none() {
            let behind = snake.centres().iter().filter(|&&pos| pos != here);
            behind.zip(1..).for_each(|(&pos, age)| self.left_on[size.index(pos)] = -age);
        }
        self.left_on[size.index(here)] = clock;
        self.hunger += 1;
        if std::mem::replace(&mut self.food, game.bonus()) != game.bonus() {
            self.hunger = 0;
            self.route.clear();
        }
        clock
    }
}
