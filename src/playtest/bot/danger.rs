//! How soon a ghost could be on each tile near the player, whatever it chooses on the way.

use super::eyes::Eyes;
use crate::level::{Contact, Exits, Pos, Size, Tile};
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
    /// For each tile, the number of the last walk to leave it, times 16, plus the ways by which that did so.
    left_by: Vec<u16>,
    /// The walks of this survey so far.
    walks: u16,
    /// Each step of those walks, which is also the list of what to wipe before the next survey.
    visits: Vec<Visit>,
    /// The player's tile.
    here: Pos,
    /// The walks that no question has needed yet, the one that could come nearest to the player last.
    put_off: Vec<Walk>,
    ticks_per_us: f32,
    /// How far from a centre, in tiles, an actor is still in the way.
    reach: f32,
    /// Each ghost's time for a tile, unless it is parked.
    paces: Vec<Option<Ticks>>,
}

/// Everywhere that one ghost could get to without turning back.
#[derive(Clone, Copy, Debug)]
struct Walk {
    start: Visit,
    pace: Ticks,
    harmless_until: Ticks,
    /// It ends at this time.
    last: Ticks,
    /// It comes no nearer to the player than so many steps, walls aside.
    nearest: i32,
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
            left_by: vec![0; size.area()],
            walks: 0,
            here: Pos::default(),
            put_off: Vec::new(),
            visits: Vec::new(),
            ticks_per_us,
            reach: if rules.contact == Contact::Grid { GRID_REACH } else { rules.hitbox as f32 },
            paces: tuning.ghosts.iter().map(|ghost| ghost.speed.period_us().map(pace)).collect(),
        }
    }

    /// Most plans look only a few tiles ahead, so a ghost is followed only once it could matter to the answer.
    #[inline]
    pub fn deadline(&mut self, board: &Board, pos: Pos) -> Ticks {
        while let Some(walk) = self.put_off.pop_if(|walk| walk.nearest <= self.size.steps_round(self.here, pos)) {
            self.follow(board, walk);
        }
        self.marked(pos)
    }

    /// The deadline of any tile, for one who will ask about many.
    pub fn deadlines(&mut self, board: &Board) -> impl Fn(Pos) -> Ticks {
        while let Some(walk) = self.put_off.pop() {
            self.follow(board, walk);
        }
        |pos| self.marked(pos)
    }

    #[inline]
    fn marked(&self, pos: Pos) -> Ticks {
        SAFE - Ticks::from(self.urgency[self.size.index(pos)])
    }

    /// Whether no tile has a deadline.
    pub fn is_clear(&self) -> bool {
        self.visits.is_empty() && self.put_off.is_empty()
    }

    /// Whether a ghost that is or will soon be dangerous could meet the player within `time`, walls aside.
    pub fn looms(&self, game: &Game, eyes: &Eyes, time: Ticks) -> bool {
        let is_calm = game.fright_left().is_none_or(|left| self.ticks(left.0 as i64) < time + STEP);
        let mut ghosts = game.ghosts().iter().zip(eyes.legs()).zip(&self.paces);
        ghosts.any(|((ghost, leg), &pace)| {
            (is_calm || ghost.mood == Mood::Dangerous) && self.could_meet(game.player().to, leg.to, pace, time)
        })
    }

    /// Begins afresh, with deadlines up to `horizon`.
    pub fn survey(&mut self, game: &Game, eyes: &Eyes, horizon: Ticks) {
        for index in self.visits.drain(..).map(|visit| self.size.index(visit.pos)) {
            (self.urgency[index], self.left_by[index]) = (0, 0);
        }
        let (board, here) = (&**game.board(), game.player().to);
        (self.walks, self.here) = (0, here);
        self.put_off.clear();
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
                self.foresee(Visit { pos, exits: board.ghost_exits(pos), deadline: -STEP }, pace, TAKEN, 2 * STEP);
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
            self.foresee(start, pace, harmless_until, horizon);
        }
        self.put_off.sort_unstable_by_key(|walk| -walk.nearest);
    }

    /// Takes note of a ghost that sets out from `start`.
    fn foresee(&mut self, start: Visit, pace: Option<Ticks>, harmless_until: Ticks, horizon: Ticks) {
        let Some(pace) = pace else { return self.mark(start.pos, harmless_until) };
        let last = horizon.min(start.deadline + LONGEST_WALK * pace);
        let nearest = self.size.steps_round(self.here, start.pos) - (last - start.deadline) / pace;
        self.put_off.push(Walk { start, pace, harmless_until, last, nearest });
    }

    /// Marks every tile of a walk.
    fn follow(&mut self, board: &Board, Walk { start, pace, harmless_until, last, .. }: Walk) {
        self.walks += 1;
        let (size, walk) = (self.size, self.walks << 4);
        let (urgency, left_by, visits) = (&mut self.urgency[..], &mut self.left_by[..], &mut self.visits);
        let mut done = visits.len();
        visits.push(start);
        while let Some(&Visit { pos, exits, deadline }) = visits.get(done) {
            done += 1;
            let index = size.index(pos);
            urgency[index] = urgency[index].max((SAFE - deadline.max(harmless_until)) as u16);
            if deadline + pace > last {
                continue;
            }
            // What an earlier walk left is less than this walk's number.
            let taken = left_by[index].max(walk);
            left_by[index] = taken | exits.bits() as u16;
            for way in exits.less(taken as u8).iter() {
                let pos = board.beyond(pos, way);
                visits.push(Visit { pos, exits: board.ghost_exits(pos).onward(way), deadline: deadline + pace });
            }
        }
    }

    /// Marks one tile.
    #[inline]
    fn mark(&mut self, pos: Pos, deadline: Ticks) {
        let urgency = &mut self.urgency[self.size.index(pos)];
        *urgency = (*urgency).max((SAFE - deadline) as u16);
        self.visits.push(Visit { pos, exits: Exits::default(), deadline });
    }

    #[inline]
    fn could_meet(&self, player: Pos, ghost: Pos, pace: Option<Ticks>, time: Ticks) -> bool {
        let tiles = self.size.steps_round(ghost, player);
        // The player covers some of the gap, and two tiles are allowed for the legs under way.
        let ghosts_part = tiles - time / STEP - 2;
        ghosts_part * pace.unwrap_or(SAFE) <= time
    }

    /// So many microseconds, which may be past.
    pub fn ticks(&self, us: i64) -> Ticks {
        ((us as f32 * self.ticks_per_us) as Ticks).clamp(TAKEN, SAFE)
    }
}
