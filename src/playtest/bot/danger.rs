//! How soon a ghost could be on each tile near the player, whatever it chooses on the way.

use super::eyes::Eyes;
use super::route::next;
use crate::level::{Contact, Direction, Exits, Pos, Size, Tile};
use crate::sim::{Board, Game, Micros, Mood};

/// Time from now, in parts of the player's [`STEP`].
pub(super) type Ticks = i32;
/// The time that the player takes for one tile.
pub(super) const STEP: Ticks = 64;
/// The deadline of a tile that no ghost can reach within the horizon.
pub(super) const SAFE: Ticks = i16::MAX as Ticks;
/// The deadline of a tile that a ghost is on.
const TAKEN: Ticks = -100 * STEP;
/// Just under half a tile: on a grid, a ghost may follow in the very next tile and never catch up.
const GRID_REACH: f32 = 0.49;
/// The most tiles for which a ghost is followed, however fast it is.
const LONGEST_WALK: Ticks = 48;

/// For each tile, the time from which the player must not be on its centre.
#[derive(Clone, Debug)]
pub(super) struct Danger {
    size: Size,
    /// [`SAFE`] less the deadline, so that untouched memory means safe.
    urgency: Vec<u16>,
    marked: Vec<u32>,
    /// For each tile, the ways by which the ghost in hand has left it.
    left_by: Vec<u8>,
    walk: Vec<Visit>,
    ticks_per_us: f32,
    /// How far from a centre, in tiles, an actor is still in the way.
    reach: f32,
    /// Each ghost's time for a tile, unless it is parked.
    paces: Vec<Option<Ticks>>,
}

#[derive(Clone, Copy, Debug)]
struct Visit {
    pos: Pos,
    exits: Exits,
    deadline: Ticks,
}

impl Danger {
    pub fn new(board: &Board) -> Self {
        let (size, tuning, rules) = (board.size(), &board.level().tuning, board.rules());
        let step_us = (1.0 / tuning.player.speed.0 + rules.pellet_pause) * 1e6;
        let ticks_per_us = STEP as f32 / step_us as f32;
        let pace = |period_us: u32| ((period_us as f32 * ticks_per_us) as Ticks).clamp(1, SAFE);
        Self {
            size,
            urgency: vec![0; size.area()],
            marked: Vec::new(),
            left_by: vec![0; size.area()],
            walk: Vec::new(),
            ticks_per_us,
            reach: if rules.contact == Contact::Grid { GRID_REACH } else { rules.hitbox as f32 },
            paces: tuning.ghosts.iter().map(|ghost| ghost.speed.period_us().map(pace)).collect(),
        }
    }

    #[inline]
    pub fn deadline(&self, pos: Pos) -> Ticks {
        SAFE - Ticks::from(self.urgency[self.size.index(pos)])
    }

    /// Whether no tile has a deadline.
    pub fn is_clear(&self) -> bool {
        self.marked.is_empty()
    }

    /// Whether a ghost that is or will soon be dangerous could meet the player within `time`, walls aside.
    pub fn looms(&self, game: &Game, eyes: &Eyes, time: Ticks) -> bool {
        let is_calm = game.fright_left().is_none_or(|left| self.ticks(left.0 as i64) < time + STEP);
        let mut ghosts = game.ghosts().iter().zip(eyes.legs()).zip(&self.paces);
        ghosts.any(|((ghost, leg), &pace)| {
            (is_calm || ghost.mood == Mood::Dangerous) && self.could_meet(game.player().to, leg.to, pace, time)
        })
    }

    /// Works out the deadlines up to `horizon` afresh.
    pub fn survey(&mut self, game: &Game, eyes: &Eyes, horizon: Ticks) {
        self.marked.drain(..).for_each(|index| self.urgency[index as usize] = 0);
        let (board, here) = (&**game.board(), game.player().to);
        let takes_power = game.pellets().contains(here) && board.level().grid[here] == Tile::Power;
        let fright =
            if takes_power { Some(Micros::from_seconds(board.rules().fright_seconds)) } else { game.fright_left() };
        let fright_end = fright.map_or(TAKEN, |left| self.ticks(left.0 as i64) - STEP);
        for (index, (ghost, leg)) in game.ghosts().iter().zip(eyes.legs()).enumerate() {
            let pace = self.paces[index];
            if horizon <= 0
                || ghost.waiting
                || ghost.mood == Mood::Eaten
                || !self.could_meet(here, leg.to, pace, horizon)
            {
                continue;
            }
            let is_frightened = ghost.mood == Mood::Frightened || takes_power;
            let harmless_until = if is_frightened { fright_end } else { TAKEN };
            if is_frightened && !board.rules().eaten_walks && self.could_meet(here, leg.to, pace, STEP) {
                // If it is eaten, it is back on its start at once.
                let pos = board.level().tuning.ghosts[index].start;
                self.follow(
                    board,
                    Visit { pos, exits: board.ghost_exits(pos), deadline: -STEP },
                    pace,
                    TAKEN,
                    2 * STEP,
                );
            }
            if harmless_until >= horizon {
                continue;
            }
            let exits = board.ghost_exits(leg.to);
            let may_turn = !leg.is_moving() || ghost.turning_back || takes_power;
            let margin = (self.reach * (STEP + pace.unwrap_or(0)) as f32) as Ticks;
            let start = Visit {
                pos: leg.to,
                exits: if may_turn { exits } else { exits.onward(leg.heading) },
                deadline: (self.ticks(eyes.expects(leg, game.now())) - margin).clamp(TAKEN, horizon),
            };
            self.mark(leg.from, harmless_until);
            self.follow(board, start, pace, harmless_until, horizon);
        }
    }

    /// Marks every tile that a ghost could get to from `start` without turning back.
    fn follow(&mut self, board: &Board, start: Visit, pace: Option<Ticks>, harmless_until: Ticks, horizon: Ticks) {
        let Some(pace) = pace else { return self.mark(start.pos, harmless_until) };
        let last = horizon.min(start.deadline + LONGEST_WALK * pace);
        self.walk.push(start);
        let mut done = 0;
        while let Some(&Visit { pos, exits, deadline }) = self.walk.get(done) {
            done += 1;
            self.mark(pos, deadline.max(harmless_until));
            if deadline + pace > last {
                continue;
            }
            let left_by = &mut self.left_by[self.size.index(pos)];
            let is_new = |way: &Direction| *left_by & Exits::only(*way).bits() as u8 == 0;
            for way in exits.iter().filter(is_new) {
                let pos = next(board, pos, way);
                self.walk.push(Visit { pos, exits: board.ghost_exits(pos).onward(way), deadline: deadline + pace });
            }
            *left_by |= exits.bits() as u8;
        }
        self.walk.drain(..).for_each(|visit| self.left_by[self.size.index(visit.pos)] = 0);
    }

    #[inline]
    fn mark(&mut self, pos: Pos, deadline: Ticks) {
        let index = self.size.index(pos);
        self.urgency[index] = self.urgency[index].max((SAFE - deadline) as u16);
        self.marked.push(index as u32);
    }

    #[inline]
    fn could_meet(&self, player: Pos, ghost: Pos, pace: Option<Ticks>, time: Ticks) -> bool {
        let (across, down) = ((ghost.x - player.x).abs(), (ghost.y - player.y).abs());
        let tiles = across.min(self.size.width - across) + down.min(self.size.height - down);
        // The player covers some of the gap, and two tiles are allowed for the legs under way.
        let ghosts_part = tiles - time / STEP - 2;
        ghosts_part * pace.unwrap_or(SAFE) <= time
    }

    /// So many microseconds, which may be past.
    pub fn ticks(&self, us: i64) -> Ticks {
        ((us as f32 * self.ticks_per_us) as Ticks).clamp(TAKEN, SAFE)
    }
}
