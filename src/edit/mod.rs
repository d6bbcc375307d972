//! Changing a level: the document, its history, the tools and the generator. Nothing here knows about a screen.

mod brush;
mod clip;
mod document;
mod generate;
mod hand;
mod mirror;
mod region;
#[doc(hidden)]
pub mod stamps;

pub use generate::{MIN_GENERATED, generate};
// For the program's own frontends, and their tests.
#[doc(hidden)]
pub use {
    brush::{Ink, blank, join, move_start, place_actor},
    clip::Clip,
    document::Document,
    generate::{MIN_REDONE, regenerate, regenerate_all},
    hand::{Hand, Press, Tool},
    mirror::{Mirror, copy_half},
    region::{Axis, Region, delete_lines, insert_lines},
};
