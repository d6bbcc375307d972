//! Named sets of tuning values. A preset is a row of data, never a code path; `docs/rules.md` gives the sources.

use std::fmt;
use std::sync::LazyLock;

use super::{Behaviour, Colour, Contact, GameKind, Ghost, Pos, Rules, Speed};

/// A named set of tuning values.
pub struct Preset {
    /// The name in a tuning file.
    pub name: String,
    /// Its rules.
    pub rules: Rules,
    /// The player's speed.
    pub player_speed: Speed,
    /// The speed, behaviour and randomness of the first ghosts. Later ones repeat them.
    ghosts: Vec<(Speed, Behaviour, f64)>,
}

const STOCK_GHOSTS: [(&str, u32); 8] = [
    ("Red", 0xff4d5e),
    ("Pink", 0xff9ad9),
    ("Cyan", 0x3fdcf0),
    ("Orange", 0xffa53f),
    ("Green", 0x62d96b),
    ("Violet", 0xb184ff),
    ("Silver", 0xb8c2d4),
    ("Brown", 0xc08a5f),
];

impl Preset {
    /// Every preset.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Preset>> = LazyLock::new(|| stock().into_iter().chain((1..=21).map(arcade)).collect());
        &ALL
    }

    /// The defaults.
    pub fn simple() -> &'static Self {
        &Self::all()[0]
    }

    /// The preset with this name, in any letter case.
    pub fn named(name: &str) -> Option<&'static Self> {
        Self::all().iter().find(|preset| preset.name.eq_ignore_ascii_case(name))
    }

    /// The ghost with this index, as it is before any tuning.
    pub fn ghost(&self, index: usize, start: Pos) -> Ghost {
        let (speed, behaviour, randomness) = self.ghosts[index % self.ghosts.len()];
        let (name, colour) = STOCK_GHOSTS[index % STOCK_GHOSTS.len()];
        let round = index / STOCK_GHOSTS.len();
        let name = if round == 0 { name.to_owned() } else { format!("{name} {}", round + 1) };
        Ghost { name, colour: Colour::hex(colour), start, speed, behaviour, randomness }
    }

    /// The colour that goes with a stock name, such as `Pink` or `Pink 2`.
    pub fn colour_of(name: &str) -> Option<Colour> {
        let word = name.split(' ').next()?;
        STOCK_GHOSTS.iter().find(|(stock, _)| stock.eq_ignore_ascii_case(word)).map(|&(_, rgb)| Colour::hex(rgb))
    }
}

impl PartialEq for Preset {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl fmt::Debug for Preset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}

fn stock() -> [Preset; 6] {
    let preset = |name: &str, player_speed, ghosts, rules| Preset { name: name.into(), rules, player_speed, ghosts };
    let chasers = || vec![(Speed(6.0), Behaviour::Greedy, 0.2)];
    let timed = |steps: [f64; 4], behaviour| steps.map(|ms| (Speed::from_step_ms(ms), behaviour, 0.0)).to_vec();
    let grid = || Rules { contact: Contact::Grid, ..Rules::default() };
    [
        preset("simple", Speed(7.5), chasers(), Rules::default()),
        preset("plain", Speed(7.5), chasers(), Rules { wrap: false, ..grid() }),
        preset(
            "timers",
            Speed::from_step_ms(200.0),
            timed([225.0, 250.0, 275.0, 300.0], Behaviour::Random),
            Rules { fright_seconds: 9.0, tunnel_speed: 0.5, ..grid() },
        ),
        preset(
            "kubow",
            Speed::from_step_ms(200.0),
            timed([250.0, 400.0, 300.0, 500.0], Behaviour::Straight),
            Rules { fright_seconds: 10.0, fright_speed: 1.0, lives: 1, ..grid() },
        ),
        // At 5 tiles a second, fright's 40 steps are 8 seconds.
        preset(
            "berkeley",
            Speed(5.0),
            vec![(Speed(5.0), Behaviour::Random, 0.0)],
            Rules { lives: 1, wrap: false, fright_seconds: 8.0, eaten_walks: false, power_needed: false, ..grid() },
        ),
        preset(
            "snake",
            Speed(6.0),
            vec![(Speed(3.0), Behaviour::Random, 0.0)],
            Rules { game: GameKind::Snake, wrap: false, lives: 1, ..Rules::default() },
        ),
    ]
}

/// From each level on, in percent of full speed: player, player in fright, ghost, frightened, in a tunnel, Elroy 1 and 2.
const ARCADE_SPEEDS: [(usize, [f64; 7]); 4] = [
    (21, [90.0, 90.0, 95.0, 95.0, 50.0, 100.0, 105.0]),
    (5, [100.0, 100.0, 95.0, 60.0, 50.0, 100.0, 105.0]),
    (2, [90.0, 95.0, 85.0, 55.0, 45.0, 90.0, 95.0]),
    (1, [80.0, 90.0, 75.0, 50.0, 40.0, 80.0, 85.0]),
];
const ARCADE_WAVES: [(usize, [f64; 7]); 3] = [
    (5, [5.0, 20.0, 5.0, 20.0, 5.0, 1037.0, FRAME]),
    (2, [7.0, 20.0, 7.0, 20.0, 5.0, 1033.0, FRAME]),
    (1, [7.0, 20.0, 7.0, 20.0, 5.0, 20.0, 5.0]),
];
const ARCADE_RELEASE: [(usize, &[f64]); 3] = [(3, &[]), (2, &[0.0, 0.0, 0.0, 50.0]), (1, &[0.0, 0.0, 30.0, 90.0])];
// For levels 1 to 19; later ones are as the last.
const ARCADE_FRIGHT_SECONDS: [u32; 19] = [6, 5, 4, 3, 2, 5, 2, 2, 1, 5, 2, 1, 1, 3, 1, 1, 0, 1, 0];
const ARCADE_ELROY_PELLETS: [u32; 19] =
    [20, 30, 40, 40, 40, 50, 50, 50, 60, 60, 60, 80, 80, 80, 100, 100, 100, 100, 120];
const ARCADE_FRUIT_HUNDREDS: [u32; 19] = [1, 3, 5, 5, 7, 7, 10, 10, 20, 20, 30, 30, 50, 50, 50, 50, 50, 50, 50];
const FRAME: f64 = 1.0 / 60.0;

fn arcade(level: usize) -> Preset {
    fn row<T: Copy>(rows: &[(usize, T)], level: usize) -> T {
        rows[rows.partition_point(|&(from, _)| from > level)].1
    }
    let column = level.min(19) - 1;
    let [player, player_fright, ghost, frightened, tunnel, elroy, elroy_2] = row(&ARCADE_SPEEDS, level);
    // 100% is 9.47 tiles a second.
    let speed = |percent: f64| Speed(percent * 947.0 / 10_000.0);
    let behaviours = [Behaviour::Greedy, Behaviour::Ambush, Behaviour::Flank, Behaviour::Shy];
    Preset {
        name: format!("arcade-{level}"),
        player_speed: speed(player),
        ghosts: behaviours.map(|behaviour| (speed(ghost), behaviour, 0.0)).to_vec(),
        rules: Rules {
            contact: Contact::Grid,
            fright_seconds: ARCADE_FRIGHT_SECONDS[column].into(),
            fright_speed: frightened / ghost,
            player_fright_speed: player_fright / player,
            eaten_speed: 160.0 / ghost,
            waves: row(&ARCADE_WAVES, level).to_vec(),
            release_pellets: row(&ARCADE_RELEASE, level).to_vec(),
            rerelease_pellets: vec![0.0, 7.0, 17.0, 32.0],
            release_seconds: if level < 5 { 4.0 } else { 3.0 },
            tunnel_speed: tunnel / ghost,
            elroy_pellets: ARCADE_ELROY_PELLETS[column],
            elroy_speed: elroy / ghost,
            elroy_2_speed: elroy_2 / ghost,
            pellet_pause: FRAME,
            power_pause: 3.0 * FRAME,
            extra_life: 10_000,
            bonus_points: ARCADE_FRUIT_HUNDREDS[column] * 100,
            bonus_at: vec![70.0 / 244.0, 170.0 / 244.0],
            bonus_seconds: 9.5,
            ..Rules::default()
        },
    }
}
