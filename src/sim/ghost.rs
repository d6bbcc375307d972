//! One ghost: its state, its target and its choice at each tile's centre.

use super::routes::Scent;
use super::{Board, Event, How, Listener, Micros, Mover};
use crate::level::{Actor, Behaviour, Direction, Exits, Level, Pos, Random, Speed};

/// What meeting a ghost would mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    /// It catches the player.
    Dangerous,
    /// The player eats it.
    Frightened,
    /// Nothing: it is on its way home.
    Eaten,
}

/// What a ghost's tuning comes to, worked out once for a board.
#[derive(Debug)]
pub(super) struct Plan {
    behaviour: Behaviour,
    randomness: f64,
    corner: Pos,
    /// At each stage of Elroy; only the first ghost has any but stage 0.
    dangerous: [Option<Pace>; 3],
    frightened: Option<Pace>,
    eaten: Option<Pace>,
}

/// Microseconds a tile, in the open and in a tunnel's slow zone. A parked ghost has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Pace {
    open_us: u32,
    tunnel_us: u32,
}

impl Plan {
    pub fn all(level: &Level) -> Vec<Self> {
        let (rules, size) = (&level.tuning.rules, level.grid.size());
        let (right, bottom) = (size.width - 1, size.height);
        let corners = [Pos::new(right, -1), Pos::new(0, -1), Pos::new(right, bottom), Pos::new(0, bottom)];
        let mut unclaimed = (0..4).cycle();
        let pace = |speed: Speed, share: f64, tunnel_share: f64| {
            Some(Pace { open_us: speed.times(share).period_us()?, tunnel_us: speed.times(tunnel_share).period_us()? })
        };
        let in_tunnel = |share: f64| if rules.tunnel_speed == 1.0 { share } else { rules.tunnel_speed };
        let plans = level.tuning.ghosts.iter().map(|ghost| Self {
            behaviour: ghost.behaviour,
            randomness: ghost.randomness,
            corner: corners[match ghost.behaviour {
                Behaviour::Ambush => 1,
                Behaviour::Flank => 2,
                Behaviour::Shy => 3,
                _ => unclaimed.next().unwrap_or_default(),
            }],
            dangerous: [1.0, rules.elroy_speed, rules.elroy_2_speed]
                .map(|share| pace(ghost.speed, share, in_tunnel(share))),
            frightened: pace(ghost.speed, rules.fright_speed, in_tunnel(rules.fright_speed).min(rules.fright_speed)),
            eaten: pace(ghost.speed, rules.eaten_speed, rules.eaten_speed),
        });
        plans.collect()
    }
}

/// All that ghosts know of the game. It changes only between windows, so the order in which they move cannot matter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Sight {
    /// The centre that the player last reached.
    pub player: Pos,
    pub heading: Direction,
    /// The first ghost's tile at that moment.
    pub leader: Pos,
    pub scatter: bool,
    pub elroy: u8,
}

/// What a ghost needs around it to move.
pub(super) struct Scene<'a> {
    pub board: &'a Board,
    pub sight: &'a Sight,
    pub scent: &'a mut Scent,
}

/// How a ghost chooses just now: its behaviour, as its mood and the wave change it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Aim {
    As(Behaviour),
    Corner,
    Home,
}

/// One ghost in a running game.
#[derive(Clone, Debug, PartialEq)]
pub struct GhostState {
    /// Its present leg.
    pub mover: Mover,
    /// What meeting it would mean.
    pub mood: Mood,
    /// It is in the house, and not yet released.
    pub waiting: bool,
    /// It turns back at the next centre.
    pub turning_back: bool,
    /// It met the player within the last microsecond, and that is not settled yet.
    pub(super) touch: Option<How>,
    pub(super) index: usize,
    pub(super) random: Random,
    aim: Aim,
    pace: Option<Pace>,
    /// No leg in its present mood is shorter than this.
    quickest_us: u32,
}

impl GhostState {
    /// A ghost on its start, which must be [refreshed](Self::refresh) before it moves.
    pub(super) fn new(board: &Board, index: usize, random: Random, now: Micros) -> Self {
        let start = board.level().tuning.ghosts[index].start;
        Self {
            mover: Mover::standing(start, Direction::Left, 1_000_000, now),
            mood: Mood::Dangerous,
            waiting: false,
            turning_back: false,
            touch: None,
            index,
            random,
            aim: Aim::Corner,
            pace: None,
            quickest_us: 0,
        }
    }

    /// Brings its aim and pace into line with its mood, the wave and the board. A new pace holds at once.
    pub(super) fn refresh(&mut self, board: &Board, sight: &Sight, now: Micros, out: &mut impl Listener) {
        let plan = &board.plans[self.index];
        let elroy = if self.index == 0 { usize::from(sight.elroy) } else { 0 };
        let scatters =
            sight.scatter && elroy == 0 && !matches!(plan.behaviour, Behaviour::Random | Behaviour::Straight);
        (self.aim, self.pace) = match self.mood {
            Mood::Dangerous => (if scatters { Aim::Corner } else { Aim::As(plan.behaviour) }, plan.dangerous[elroy]),
            Mood::Frightened => (Aim::As(Behaviour::Random), plan.frightened),
            Mood::Eaten => (Aim::Home, plan.eaten),
        };
        // An eaten ghost may revive to any pace, so nothing bounds how far it gets.
        self.quickest_us = match self.pace {
            None => u32::MAX,
            Some(_) if self.mood == Mood::Eaten => 0,
            Some(pace) => pace.open_us.min(pace.tunnel_us),
        };
        let period_us = self.pace.map(|pace| pace.on(board, self.mover.from, self.mover.to));
        if self.mover.set_pace(period_us, now) {
            out.hear(self.mover.event(Actor::Ghost(self.index), now));
        }
        self.mover.wake(now);
    }

    /// Makes every choice that falls due before `end`, and counts the centres reached.
    #[inline]
    pub(super) fn advance(&mut self, scene: &mut Scene, end: Micros, out: &mut impl Listener) -> u64 {
        let mut moves = 0;
        while self.mover.due < end {
            moves += u64::from(self.mover.is_moving());
            self.arrive(scene, out);
        }
        moves
    }

    /// False if it is too far away to share a centre with `player` before `end`.
    #[inline]
    pub(super) fn could_reach(&self, board: &Board, player: &Mover, end: Micros) -> bool {
        let (size, gap) = (board.size(), self.mover.to - player.to);
        let steps = gap.x.abs().min(size.width - gap.x.abs()) + gap.y.abs().min(size.height - gap.y.abs());
        // Legs that share a centre lead to tiles at most two steps apart.
        i64::from(steps - 2) * i64::from(self.quickest_us) <= (end - self.mover.due).0 as i64
    }

    /// When and how it first meets `player` from `start` to `end`, found by walking a copy of it ahead.
    pub(super) fn first_touch(
        &self,
        scene: &mut Scene,
        player: &Mover,
        start: Micros,
        end: Micros,
    ) -> Option<(Micros, How)> {
        let rule = scene.board.contact;
        let (mut ghost, mut start) = (self.clone(), start);
        loop {
            let touch = rule.first_touch(player, &ghost.mover, start, ghost.mover.due.min(end));
            if touch.is_some() && ghost.mood != Mood::Eaten {
                return touch;
            }
            if ghost.mover.due >= end {
                return None;
            }
            start = ghost.mover.due;
            ghost.arrive(scene, &mut ());
        }
    }

    #[inline]
    fn arrive(&mut self, scene: &mut Scene, out: &mut impl Listener) {
        let (now, board) = (self.mover.due, scene.board);
        let choice = match self.aim {
            _ if self.waiting || self.pace.is_none() => None,
            Aim::Home => self.go_home(scene, out),
            _ => self.choose(scene),
        };
        match choice.zip(self.pace) {
            Some((direction, pace)) => {
                let period_us = pace.on(board, self.mover.to, board.size().wrap(self.mover.to.step(direction)));
                self.mover.depart(direction, period_us, now, board.size());
                out.hear(self.mover.event(Actor::Ghost(self.index), now));
            }
            None => self.mover.stand(Micros::NEVER),
        }
    }

    /// The next step home. At home, or cut off from it, the ghost revives and chooses as usual.
    #[cold]
    fn go_home(&mut self, scene: &mut Scene, out: &mut impl Listener) -> Option<Direction> {
        let now = self.mover.due;
        scene.board.route_home(self.index).step(scene.board.level(), self.mover.to).or_else(|| {
            self.mover.stand(now);
            self.revive(scene.board, scene.sight, now, out);
            self.choose(scene)
        })
    }

    pub(super) fn revive(&mut self, board: &Board, sight: &Sight, now: Micros, out: &mut impl Listener) {
        (self.mood, self.turning_back) = (Mood::Dangerous, false);
        out.hear(Event::Revived { t: now, ghost: self.index });
        self.refresh(board, sight, now, out);
    }

    pub(super) fn is_parked(&self) -> bool {
        self.pace.is_none()
    }

    #[inline]
    fn choose(&mut self, scene: &mut Scene) -> Option<Direction> {
        let (pos, heading, plan) = (self.mover.to, self.mover.heading, &scene.board.plans[self.index]);
        let exits = scene.board.ghost_exits(pos);
        let moving = self.mover.is_moving();
        if std::mem::take(&mut self.turning_back) && moving && exits.contains(heading.opposite()) {
            return Some(heading.opposite());
        }
        let options = if moving { exits.onward(heading) } else { exits };
        let by_chance = plan.randomness > 0.0 && options.len() > 1 && self.random.chance(plan.randomness);
        match self.aim {
            _ if by_chance => self.random.exit(options),
            Aim::As(Behaviour::Straight) if moving && options.contains(heading) => Some(heading),
            Aim::As(Behaviour::Random | Behaviour::Straight) => self.random.exit(options),
            Aim::As(Behaviour::Hunter) if options.len() > 1 => {
                let player = scene.sight.player;
                let shortest = scene.scent.follow(scene.board, player, pos, options);
                shortest.or_else(|| nearest_exit(options, player - pos))
            }
            _ => nearest_exit(options, self.aimed_at(plan, scene.sight) - pos),
        }
    }

    /// The tile that it is making for, unless it chooses by chance.
    pub(super) fn target(&self, board: &Board, sight: &Sight) -> Option<Pos> {
        match self.aim {
            Aim::As(Behaviour::Random | Behaviour::Straight) => None,
            Aim::Home => Some(board.route_home(self.index).goal()),
            _ => Some(self.aimed_at(&board.plans[self.index], sight)),
        }
    }

    #[inline]
    fn aimed_at(&self, plan: &Plan, sight: &Sight) -> Pos {
        let ahead = |tiles| sight.player + sight.heading.offset() * tiles;
        match self.aim {
            Aim::Corner => plan.corner,
            Aim::As(Behaviour::Ambush) => ahead(4),
            Aim::As(Behaviour::Flank) => ahead(2) * 2 - sight.leader,
            Aim::As(Behaviour::Shy) if self.mover.to.distance_squared(sight.player) < 8 * 8 => plan.corner,
            _ => sight.player,
        }
    }
}

impl Pace {
    /// The period of the leg between two tiles.
    #[inline]
    fn on(self, board: &Board, from: Pos, to: Pos) -> u32 {
        let slow =
            self.tunnel_us != self.open_us && (board.slow_zone().contains(from) || board.slow_zone().contains(to));
        if slow { self.tunnel_us } else { self.open_us }
    }
}

/// The exit that ends nearest a target at `offset`, in a straight line.
///
/// That is the step most in line with the offset, so no distance needs squaring, and no branch is taken.
#[inline]
fn nearest_exit(options: Exits, offset: Pos) -> Option<Direction> {
    let rank = |direction: Direction| {
        let step = direction.offset();
        let rank = -(step.x * offset.x + step.y * offset.y) * 4 + direction as i32;
        std::hint::select_unpredictable(options.contains(direction), rank, i32::MAX)
    };
    let best = Direction::ALL.into_iter().map(rank).fold(i32::MAX, i32::min);
    (!options.is_empty()).then_some(Direction::ALL[(best & 3) as usize])
}
