//! Changing a level: the document, its history, the tools and the generator. Nothing here knows about a screen.

mod brush;
mod clip;
mod document;
mod generate;
mod hand;
mod mirror;
mod region;
pub mod stamps;

pub use brush::{Ink, blank, join, move_start, place_actor};
pub use clip::Clip;
pub use document::Document;
pub use generate::{MIN_GENERATED, MIN_REDONE, generate, regenerate, regenerate_all};
pub use hand::{Hand, Press, Tool};
pub use mirror::{Mirror, copy_half};
pub use region::{Axis, Region, delete_lines, insert_lines};
