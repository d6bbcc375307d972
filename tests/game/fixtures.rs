//! Small levels from text, and ways to watch a game.

use mazewright::level::{Actor, Behaviour, Direction, Grid, Level, Pos, Preset, Size, Speed, Tile, Tuning};
use mazewright::sim::{Event, Game, Micros};

pub const fn ms(milliseconds: u64) -> Micros {
    Micros(milliseconds * 1000)
}

pub const fn at(x: i32, y: i32) -> Pos {
    Pos::new(x, y)
}

/// A maze with a preset's values.
pub fn with_preset(preset: &str, rows: &[&str]) -> Level {
    let mut tuning = Tuning::new(Preset::named(preset).unwrap());
    let grid = Grid::from_fn(Size::new(rows[0].len() as i32, rows.len() as i32), |pos| {
        let glyph = rows[pos.y as usize].as_bytes()[pos.x as usize];
        match glyph {
            b'#' => return Tile::Wall,
            b'.' => return Tile::Pellet,
            b'o' => return Tile::Power,
            b'-' => return Tile::Door,
            b'P' => tuning.player.start = Some(pos),
            b'G' => tuning.add_ghost(pos),
            _ => assert_eq!(glyph, b' '),
        }
        Tile::Floor
    });
    Level { grid, tuning }
}

/// A maze in which everyone takes 100 ms a tile, and the ghosts are greedy and leave nothing to chance.
pub fn maze(rows: &[&str]) -> Level {
    let mut level = with_preset("simple", rows);
    level.tuning.player.speed = Speed(10.0);
    for ghost in &mut level.tuning.ghosts {
        (ghost.speed, ghost.behaviour, ghost.randomness) = (Speed(10.0), Behaviour::Greedy, 0.0);
    }
    level
}

/// A maze with a tunnel, a house, power pellets and four ghosts.
pub const ARENA: [&str; 11] = [
    "###############",
    "#o.....#.....o#",
    "#.##.#.#.#.##.#",
    "#......G......#",
    "###.###-###.###",
    "   .# GGG #.   ",
    "###.#######.###",
    "#......P......#",
    "#.##.#.#.#.##.#",
    "#o.....#.....o#",
    "###############",
];

/// A game, and all its events so far.
pub struct Watched {
    pub game: Game,
    pub events: Vec<Event>,
}

impl Watched {
    pub fn new(level: &Level) -> Self {
        Self::seeded(level, 1)
    }

    pub fn seeded(level: &Level, seed: u64) -> Self {
        Self { game: Game::new(level, seed), events: Vec::new() }
    }

    pub fn invincible(mut self) -> Self {
        self.game.set_invincible(true);
        self
    }

    pub fn steer(mut self, direction: Direction) -> Self {
        self.game.steer(direction, &mut |event| self.events.push(event));
        self
    }

    pub fn until(mut self, milliseconds: u64) -> Self {
        self.game.advance(ms(milliseconds), &mut |event| self.events.push(event));
        self
    }

    pub fn edit(mut self, change: impl FnOnce(&mut Level)) -> Self {
        let mut level = self.game.board().level().clone();
        change(&mut level);
        self.game.set_level(&level, &mut |event| self.events.push(event));
        self
    }

    /// Each of an actor's moves: when it began, where it led, and when it was to end.
    pub fn moves(&self, who: Actor) -> Vec<(Micros, Pos, Micros)> {
        let as_move = |event: &Event| match *event {
            Event::Move { t, actor, to, until, .. } if actor == who => Some((t, to, until)),
            _ => None,
        };
        self.events.iter().filter_map(as_move).collect()
    }

    /// The tiles for which a ghost set out.
    pub fn path(&self, ghost: usize) -> Vec<Pos> {
        self.moves(Actor::Ghost(ghost)).into_iter().map(|(_, to, _)| to).collect()
    }

    pub fn player_position(&self) -> [f64; 2] {
        self.game.player().position(self.game.now())
    }

    #[track_caller]
    pub fn assert_heard(&self, event: Event) {
        assert!(self.events.contains(&event), "no {event:?} in {:#?}", self.events);
    }
}
