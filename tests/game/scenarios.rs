//! Random levels and things to do to them. They favour round numbers, since coincidences are where games go wrong.

use mazewright::level::{
    Behaviour, Contact, Direction, GameKind, Grid, Level, Pos, Preset, Size, Speed, Tile, Tuning, Walker,
};
use mazewright::sim::{Game, Listener, Micros};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use strum::VariantArray;

/// The same cases on every run, unless the environment asks for others with `PROPTEST_RNG_SEED` or `PROPTEST_CASES`.
pub fn cases(count: u32) -> ProptestConfig {
    let config = ProptestConfig { failure_persistence: None, ..ProptestConfig::with_cases(count) };
    let is_seeded = matches!(config.rng_seed, RngSeed::Fixed(_));
    if is_seeded { config } else { ProptestConfig { rng_seed: RngSeed::Fixed(1), ..config } }
}

/// Something done to a running game.
#[derive(Clone, Debug)]
pub enum Step {
    Steer(Direction),
    PlayerSpeed(Speed),
    GhostSpeed(usize, Speed),
    Invincible(bool),
    Paint(usize, Tile),
    AddGhost(usize),
    RemoveGhost,
    MovePlayer(usize),
    Preset(usize),
    Resize(i32, i32),
}

impl Step {
    /// `level` as this step leaves it.
    pub fn edited(&self, level: &Level) -> Level {
        let (mut level, size) = (level.clone(), level.grid.size());
        let place = |number: usize| size.pos(number % size.area());
        let tuning = &mut level.tuning;
        match *self {
            Self::Steer(_) | Self::Invincible(_) => {}
            Self::PlayerSpeed(speed) => tuning.player.speed = speed,
            Self::GhostSpeed(index, speed) => {
                if let Some(index) = index.checked_rem(tuning.ghosts.len()) {
                    tuning.ghosts[index].speed = speed;
                }
            }
            Self::Paint(number, tile) => level.grid.set(place(number), tile),
            Self::AddGhost(number) => tuning.add_ghost(place(number)),
            Self::RemoveGhost => drop(tuning.ghosts.drain(..tuning.ghosts.len().min(1))),
            Self::MovePlayer(number) => tuning.player.start = Some(place(number)),
            Self::Preset(index) => tuning.set_preset(&Preset::all()[index]),
            Self::Resize(width, height) => {
                return level.resized(Size::new(width, height), Pos::default(), Tile::Pellet);
            }
        }
        level
    }

    pub fn apply(&self, game: &mut Game, out: &mut impl Listener) {
        match *self {
            Self::Steer(direction) => game.steer(direction, out),
            Self::Invincible(on) => game.set_invincible(on),
            _ => game.set_level(&self.edited(game.board().level()), out),
        }
    }
}

/// A whole game.
#[derive(Clone, Debug)]
pub struct Scenario {
    pub level: Level,
    pub seed: u64,
    /// Each step, with the time that passes after it.
    pub steps: Vec<(Step, Micros)>,
}

impl Scenario {
    /// Plays it, with time cut into slices of these lengths, over and over.
    pub fn play_sliced(&self, slices: &[u64], out: &mut impl Listener) -> Game {
        let (mut game, mut slices) = (Game::new(&self.level, self.seed), slices.iter().cycle());
        for (step, wait) in &self.steps {
            step.apply(&mut game, out);
            let until = game.now() + *wait;
            while game.now() < until && game.outcome().is_none() {
                game.advance(slices.next().map_or(until, |&slice| until.min(game.now() + Micros(slice))), out);
            }
        }
        game
    }

    pub fn play(&self, out: &mut impl Listener) -> Game {
        self.play_sliced(&[], out)
    }
}

fn speed() -> impl Strategy<Value = Speed> {
    prop_oneof![4 => select(&[5.0, 10.0, 10.0, 7.5, 20.0][..]), 2 => 2.0..20.0, 1 => 0.5..=100.0].prop_map(Speed)
}

fn ghost_speed() -> impl Strategy<Value = Speed> {
    prop_oneof![9 => speed(), 1 => Just(Speed(0.0))]
}

fn wait() -> impl Strategy<Value = Micros> {
    prop_oneof![3 => (0..6u64).prop_map(|count| count * 50_000), 1 => 0..400_000u64].prop_map(Micros)
}

fn tile() -> impl Strategy<Value = Tile> {
    use Tile::{Door, Floor, Pellet, Power, Wall};
    prop_oneof![10 => Just(Pellet), 6 => Just(Floor), 5 => Just(Wall), 1 => Just(Power), 1 => Just(Door)]
}

/// Small mazes of any shape, with open edges, dead ends, sealed rooms and stray doors.
fn level(preset: impl Strategy<Value = &'static Preset>) -> impl Strategy<Value = Level> {
    let ghost = (any::<usize>(), ghost_speed(), select(Behaviour::VARIANTS), select(&[0.0, 0.3, 1.0][..]));
    let actors = (any::<usize>(), speed(), prop::collection::vec(ghost, 1..5));
    let hitbox = prop_oneof![select(&[0.05, 0.25, 0.5, 0.5, 0.95][..]), (50..=950).prop_map(|n| f64::from(n) / 1e3)];
    let tiles = prop::collection::vec(tile(), 64);
    (preset, (1..=8, 1..=8), tiles, actors, hitbox).prop_map(|(preset, (width, height), tiles, actors, hitbox)| {
        let (size, (player, player_speed, ghosts)) = (Size::new(width, height), actors);
        let grid = Grid::from_fn(size, |pos| tiles[size.index(pos)]);
        let mut level = Level { grid, tuning: Tuning::new(preset) };
        let near = |level: &Level, number: usize, walker| level.free_tile_near(size.pos(number % size.area()), walker);
        level.tuning.player.start = near(&level, player, Walker::Player);
        level.tuning.player.speed = player_speed;
        level.tuning.rules.hitbox = hitbox;
        for (number, speed, behaviour, randomness) in ghosts {
            let Some(start) = near(&level, number, Walker::Ghost) else { break };
            level.tuning.add_ghost(start);
            let ghost = level.tuning.ghosts.last_mut().unwrap();
            (ghost.speed, ghost.behaviour, ghost.randomness) = (speed, behaviour, randomness);
        }
        level
    })
}

fn steering_or_speed() -> impl Strategy<Value = Step> {
    prop_oneof![
        4 => select(&Direction::ALL[..]).prop_map(Step::Steer),
        1 => speed().prop_map(Step::PlayerSpeed),
        1 => (0..12usize, ghost_speed()).prop_map(|(index, speed)| Step::GhostSpeed(index, speed)),
    ]
}

pub fn any_step() -> impl Strategy<Value = Step> {
    prop_oneof![
        24 => steering_or_speed(),
        4 => prop::bool::weighted(0.8).prop_map(Step::Invincible),
        6 => (0..64usize, tile()).prop_map(|(number, tile)| Step::Paint(number, tile)),
        1 => (0..64usize).prop_map(Step::AddGhost),
        1 => Just(Step::RemoveGhost),
        1 => (0..64usize).prop_map(Step::MovePlayer),
        1 => (0..Preset::all().len()).prop_map(Step::Preset),
        1 => (1..9, 1..9).prop_map(|(width, height)| Step::Resize(width, height)),
    ]
}

fn scenario(level: impl Strategy<Value = Level>, step: impl Strategy<Value = Step>) -> impl Strategy<Value = Scenario> {
    (level, any::<u64>(), prop::collection::vec((step, wait()), 1..40)).prop_map(|(level, seed, steps)| Scenario {
        level,
        seed,
        steps,
    })
}

/// A chase under one contact rule, with steering and changes of speed.
pub fn chase(contact: Contact) -> impl Strategy<Value = Scenario> {
    let preset = select(&["simple", "simple", "timers", "arcade-1"][..]).prop_map(|name| Preset::named(name).unwrap());
    let level = (level(preset), prop::bool::weighted(0.8)).prop_map(move |(mut level, wrap)| {
        (level.tuning.rules.contact, level.tuning.rules.wrap) = (contact, wrap);
        level
    });
    scenario(level, steering_or_speed())
}

/// Either game under any preset, with its timers shortened so that they all come into play, and with edits of any kind.
pub fn any_game() -> impl Strategy<Value = Scenario> {
    let preset = prop_oneof![0..6usize, 6..Preset::all().len()].prop_map(|index| &Preset::all()[index]);
    let flags = (prop::bool::weighted(0.15), any::<[bool; 3]>());
    let level = (level(preset), flags).prop_map(|(mut level, (snake, [boxes, hurried, bonus]))| {
        let rules = &mut level.tuning.rules;
        rules.lives = 20;
        if snake {
            (rules.game, rules.wrap) = (GameKind::Snake, true);
        }
        if boxes {
            rules.contact = Contact::Box;
        }
        if hurried {
            (rules.waves, rules.fright_seconds, rules.release_seconds) = (vec![0.2, 0.45, 0.0, 0.3, 0.25], 0.65, 0.3);
        }
        if bonus {
            (rules.bonus_points, rules.bonus_seconds) = (100, 0.5);
        }
        level
    });
    scenario(level, any_step())
}
