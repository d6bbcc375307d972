//! Changing a level: the document, its history and the brush. Nothing here knows about a screen.

mod brush;
mod document;

pub use brush::{Ink, blank, join, move_start, place_actor};
pub use document::Document;
