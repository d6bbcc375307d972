//! The tuning file: all that a maze file cannot hold.

mod apply;
mod in_code;
mod parse;
mod update;

pub(super) use apply::match_up;
pub(super) use update::{Pins, update};

use super::{Dialect, Error, Fault, Legend, Part, Place};
use crate::level::{Behaviour, Colour, Pos, Preset, Setting, Size, Speed, Tile, Value};

/// The newest version of the file that this program reads, and the one that it writes.
const VERSION: i64 = 1;

/// What a tuning file says. Every key is optional.
#[derive(Clone, Default)]
pub(super) struct TuningFile {
    pub dialect: Option<&'static Dialect>,
    pub size: Option<Size>,
    pub origin: Option<Pos>,
    pub legend: Legend,
    preset: Option<&'static Preset>,
    settings: Vec<(&'static Setting, Value)>,
    player: Entry,
    ghosts: Option<Vec<Entry>>,
}

/// The `[player]` table, or one `[[ghost]]`.
#[derive(Clone, Default)]
struct Entry {
    /// Where its start is given or, without one, where it begins.
    place: Option<Place>,
    name: Option<String>,
    colour: Option<Colour>,
    start: Option<Pos>,
    /// The tile that its mark hides in the maze file.
    on: Option<Tile>,
    speed: Option<Speed>,
    behaviour: Option<Behaviour>,
    randomness: Option<f64>,
}

/// A file that says nothing.
pub(super) fn empty() -> String {
    format!("version = {VERSION}\n")
}

fn invalid(place: Place, message: String) -> Error {
    Error { part: Part::Tuning, place, fault: Fault::Invalid(message) }
}
