//! Ghosts in a crowd. They are made of a few fixed pictures, so that a screen can stamp hundreds from one texture.

use super::figures;
use super::shape::{Point, Shape, placed};
use crate::level::{Colour, Direction};

/// One of those pictures, about the origin and within one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stamp {
    Body,
    Eyes(Direction),
    Frightened { flashing: bool },
}

impl Stamp {
    /// The colour that leaves a stamp as it is.
    pub const UNTINTED: Colour = Colour([255; 3]);

    /// Only a body takes the `colour`, all over.
    pub fn shapes(self, colour: Colour) -> Vec<Shape> {
        match self {
            Self::Body => figures::plain_body(colour),
            Self::Eyes(heading) => figures::eyes(heading),
            Self::Frightened { flashing } => figures::frightened_ghost(flashing, 0.0),
        }
    }
}

/// Who is in view: those who are drawn in full, and over them any crowd.
#[derive(Default)]
pub(crate) struct Cast {
    pub shapes: Vec<Shape>,
    pub crowd: Vec<(Stamp, Colour, Point)>,
}

impl Cast {
    pub fn into_shapes(mut self) -> Vec<Shape> {
        self.shapes.extend(self.crowd.into_iter().flat_map(|(stamp, colour, at)| placed(stamp.shapes(colour), at)));
        self.shapes
    }
}
