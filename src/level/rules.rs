//! The numbers and switches of the game, each declared once for the simulation, the tuning file and the rules panel.

use strum::{Display, VariantArray, VariantNames};

/// Which game is played on the maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum GameKind {
    /// Eat every pellet and avoid the ghosts.
    Chase,
    /// Eat, grow, and avoid walls, ghosts and your own body.
    Snake,
}

/// When a ghost catches the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Contact {
    /// When their squares overlap or touch.
    Box,
    /// When they share a tile or cross paths.
    Grid,
}

/// The heading under which a setting is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
pub enum Group {
    /// Always in view.
    Basics,
    /// What power pellets do.
    #[strum(to_string = "Power pellets")]
    Fright,
    /// How the ghosts' pressure changes during a game.
    #[strum(to_string = "Waves, house and tunnels")]
    Pressure,
    /// Points and lives earned.
    #[strum(to_string = "Score and bonus")]
    Score,
    /// Only for [`GameKind::Snake`].
    Snake,
}

/// The values that a setting may take.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// On or off.
    Flag,
    /// One of these names.
    Choice(&'static [&'static str]),
    /// A number from the first to the second.
    Number(f64, f64),
    /// A whole number from the first to the second.
    Whole(f64, f64),
    /// Any count of numbers, each from the first to the second.
    List(f64, f64),
}

/// The value of a setting.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Value {
    /// For [`Kind::Flag`].
    Flag(bool),
    /// For [`Kind::Choice`]: an index into its names.
    Choice(usize),
    /// For [`Kind::Number`] and [`Kind::Whole`].
    Number(f64),
    /// For [`Kind::List`].
    List(Vec<f64>),
}

/// One field of [`Rules`], for code that treats them all alike.
pub struct Setting {
    /// The key in a tuning file.
    pub key: &'static str,
    /// The name in the window.
    pub label: &'static str,
    /// What it does.
    pub help: &'static str,
    /// Where it is shown.
    pub group: Group,
    /// The values that it may take.
    pub kind: Kind,
    /// Reads it.
    pub get: fn(&Rules) -> Value,
    /// Writes it. A value of another kind changes nothing.
    pub set: fn(&mut Rules, Value),
}

/// The type of a field of [`Rules`].
trait Field: Sized {
    fn to_value(&self) -> Value;
    fn from_value(value: Value) -> Option<Self>;
}

macro_rules! fields {
    ($($type:ty: $variant:ident, $to:expr, $from:expr;)*) => {$(
        impl Field for $type {
            fn to_value(&self) -> Value {
                Value::$variant($to(self.clone()))
            }
            fn from_value(value: Value) -> Option<Self> {
                if let Value::$variant(inner) = value { $from(inner) } else { None }
            }
        }
    )*};
}

fields! {
    bool: Flag, bool::from, Some;
    f64: Number, f64::from, Some;
    u32: Number, f64::from, |number| Some(number as u32);
    Vec<f64>: List, Vec::from, Some;
    GameKind: Choice, |game| game as usize, |index| <GameKind as VariantArray>::VARIANTS.get(index).copied();
    Contact: Choice, |contact| contact as usize, |index| <Contact as VariantArray>::VARIANTS.get(index).copied();
}

macro_rules! rules {
    ($($group:ident { $(#[doc = $help:literal] $key:ident: $type:ty = $default:expr, $label:literal, $kind:expr;)* })*) => {
        /// The numbers and switches of the game. A speed here is a share of the actor's own speed.
        #[derive(Clone, Debug, PartialEq)]
        pub struct Rules {
            $($(#[doc = $help] pub $key: $type,)*)*
        }

        impl Default for Rules {
            fn default() -> Self {
                Self { $($($key: $default,)*)* }
            }
        }

        /// Every field of [`Rules`].
        pub const SETTINGS: &[Setting] = &[$($(Setting {
            key: stringify!($key),
            label: $label,
            help: $help.trim_ascii(),
            group: Group::$group,
            kind: $kind,
            get: |rules| rules.$key.to_value(),
            set: |rules, value| {
                if let Some(value) = Field::from_value(value) {
                    rules.$key = value;
                }
            },
        },)*)*];
    };
}

const POINTS: Kind = Kind::Whole(0.0, 1e6);
const SECONDS: Kind = Kind::Number(0.0, 3600.0);
const SHARE: Kind = Kind::Number(0.05, 4.0);

rules! {
    Basics {
        /// Chase: eat every pellet. Snake: eat, grow and fill the board.
        game: GameKind = GameKind::Chase, "Game", Kind::Choice(<GameKind as VariantNames>::VARIANTS);
        /// Box: squares that overlap or touch. Grid: a shared tile, or crossed paths.
        contact: Contact = Contact::Box, "Contact", Kind::Choice(<Contact as VariantNames>::VARIANTS);
        /// The side of each actor's box, in tiles.
        hitbox: f64 = 0.5, "Hitbox", Kind::Number(0.05, 0.95);
        /// An open tile on the edge leads to the open tile opposite.
        wrap: bool = true, "Tunnels wrap", Kind::Flag;
        /// Lives at the start. A snake has one.
        lives: u32 = 3, "Lives", Kind::Whole(1.0, 999.0);
    }
    Fright {
        /// Seconds for which a power pellet frightens the ghosts.
        fright_seconds: f64 = 6.0, "Fright, s", SECONDS;
        /// Seconds before the end of fright at which the ghosts begin to flash.
        flash_seconds: f64 = 2.0, "Warning flash, s", SECONDS;
        /// A frightened ghost's speed, as a share of its own.
        fright_speed: f64 = 0.5, "Frightened speed", SHARE;
        /// The player's speed during fright, as a share of its own.
        player_fright_speed: f64 = 1.0, "Player's speed", SHARE;
        /// An eaten ghost's speed on its way home, as a share of its own.
        eaten_speed: f64 = 2.0, "Eaten speed", SHARE;
        /// An eaten ghost walks home. Otherwise it is back at its start at once.
        eaten_walks: bool = true, "Eaten ghosts walk home", Kind::Flag;
        /// The maze is cleared only when the power pellets are eaten too.
        power_needed: bool = true, "Needed to clear", Kind::Flag;
    }
    Pressure {
        /// Seconds of scatter, chase, scatter and so on. Ghosts chase for good after the last.
        waves: Vec<f64> = Vec::new(), "Waves, s", Kind::List(0.0, 3600.0);
        /// For each ghost in turn, the pellets to be eaten before it leaves the house.
        release_pellets: Vec<f64> = Vec::new(), "Release at pellets", Kind::List(0.0, 1e7);
        /// The same after a lost life, counting the pellets eaten since.
        rerelease_pellets: Vec<f64> = Vec::new(), "After a lost life", Kind::List(0.0, 1e7);
        /// Seconds without eating after which the next ghost leaves anyway. 0: never.
        release_seconds: f64 = 4.0, "Release when idle, s", SECONDS;
        /// A ghost's speed between a tunnel's mouth and the first junction, as a share of its own.
        tunnel_speed: f64 = 1.0, "Tunnel speed", SHARE;
        /// Pellets left at which the first ghost speeds up and stops scattering. 0: never.
        elroy_pellets: u32 = 0, "Elroy at pellets left", Kind::Whole(0.0, 1e7);
        /// The first ghost's speed from then on, as a share of its own.
        elroy_speed: f64 = 1.05, "Elroy speed", SHARE;
        /// Its speed once half as many pellets are left.
        elroy_2_speed: f64 = 1.1, "Elroy 2 speed", SHARE;
        /// Seconds for which eating a pellet holds the player.
        pellet_pause: f64 = 0.0, "Pellet pause, s", Kind::Number(0.0, 10.0);
        /// Seconds for which eating a power pellet holds the player.
        power_pause: f64 = 0.0, "Power pause, s", Kind::Number(0.0, 10.0);
    }
    Score {
        /// Points for a pellet.
        pellet_points: u32 = 10, "Pellet", POINTS;
        /// Points for a power pellet.
        power_points: u32 = 50, "Power pellet", POINTS;
        /// Points for the first ghost eaten on one power pellet. They double, up to the fourth.
        ghost_points: u32 = 200, "First ghost", POINTS;
        /// The score that earns one more life. 0: none.
        extra_life: u32 = 0, "Extra life at", Kind::Whole(0.0, 1e9);
        /// Points for a bonus target. 0: there are none.
        bonus_points: u32 = 0, "Bonus target", POINTS;
        /// The shares of pellets eaten at which a bonus appears. With none, one is always out.
        bonus_at: Vec<f64> = Vec::new(), "Bonus at share eaten", Kind::List(0.0, 1.0);
        /// Seconds for which a bonus stays. 0: until it is taken.
        bonus_seconds: f64 = 0.0, "Bonus stays, s", SECONDS;
    }
    Snake {
        /// The snake's length at the start, in tiles.
        snake_length: u32 = 3, "Length at start", Kind::Whole(1.0, 1e4);
        /// Tiles of length for each food.
        food_growth: u32 = 1, "Growth per food", Kind::Whole(0.0, 1e3);
        /// Points for each food.
        food_points: u32 = 1, "Points per food", POINTS;
    }
}
