//! The few kinds of shape that every picture is made of.

use std::ops::{Add, Mul, Sub};

use crate::level::{Colour, Direction, Pos, Size};

/// With fewer pixels a tile than this, outlines blur together and flat colours are clearer.
pub const MIN_DETAIL_PX: u32 = 6;

/// The radius of a [`Shape::Beacon`], if one is drawn at this many pixels a tile.
pub fn beacon_radius_px(tile_px: f32) -> Option<f32> {
    (tile_px < MIN_DETAIL_PX as f32).then_some(MIN_DETAIL_PX as f32 / 2.0)
}

/// A place or an offset, in tiles.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// To the right.
    pub x: f32,
    /// Downward.
    pub y: f32,
}

pub(super) const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    pub(super) const ZERO: Self = point(0.0, 0.0);

    /// The centre of a tile.
    pub fn centre_of(pos: Pos) -> Self {
        Self::from(pos) + point(0.5, 0.5)
    }

    /// This offset, turned as far as `heading` is from right.
    pub(super) fn facing(self, heading: Direction) -> Self {
        let ahead = Self::from(heading.offset());
        ahead * self.x + point(-ahead.y, ahead.x) * self.y
    }
}

impl From<Pos> for Point {
    fn from(pos: Pos) -> Self {
        point(pos.x as f32, pos.y as f32)
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

/// Something to draw. Shapes are opaque, and later ones cover earlier ones.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// A filled circle.
    Disc {
        /// Its centre.
        centre: Point,
        /// Its radius.
        radius: f32,
        /// Its colour.
        colour: Colour,
    },
    /// A filled polygon.
    Polygon {
        /// Its corners, clockwise. All are in sight of the first, so a fan of triangles fills it.
        points: Vec<Point>,
        /// Its colour.
        colour: Colour,
    },
    /// A line with round ends and round joints.
    Line {
        /// The points that it joins.
        points: Vec<Point>,
        /// Its width.
        width: f32,
        /// Its colour.
        colour: Colour,
    },
    /// A dot that stands for an actor where tiles are too small to show one. See [`beacon_radius_px`].
    Beacon {
        /// Its centre.
        centre: Point,
        /// Its colour.
        colour: Colour,
    },
    /// Shapes that are cut off at the maze's edge.
    Clipped {
        /// The maze's size.
        maze: Size,
        /// The shapes.
        shapes: Vec<Shape>,
    },
}

impl Shape {
    pub(super) fn disc(centre: Point, radius: f32, colour: Colour) -> Self {
        Self::Disc { centre, radius, colour }
    }

    pub(super) fn polygon(points: impl IntoIterator<Item = Point>, colour: Colour) -> Self {
        Self::Polygon { points: points.into_iter().collect(), colour }
    }

    pub(super) fn line(points: impl IntoIterator<Item = Point>, width: f32, colour: Colour) -> Self {
        Self::Line { points: points.into_iter().collect(), width, colour }
    }

    /// Moves each point to where `place` says. Radii and widths stay.
    fn shift(&mut self, place: &impl Fn(Point) -> Point) {
        match self {
            Self::Disc { centre, .. } | Self::Beacon { centre, .. } => *centre = place(*centre),
            Self::Polygon { points, .. } | Self::Line { points, .. } => {
                points.iter_mut().for_each(|point| *point = place(*point));
            }
            Self::Clipped { shapes, .. } => shapes.iter_mut().for_each(|shape| shape.shift(place)),
        }
    }
}

/// Shapes that were drawn about the origin, moved to `centre`.
pub(super) fn placed(mut shapes: Vec<Shape>, centre: Point) -> Vec<Shape> {
    shapes.iter_mut().for_each(|shape| shape.shift(&|point| point + centre));
    shapes
}

/// Shapes that were drawn about the origin and facing right, turned to face `heading`.
pub(super) fn turned(mut shapes: Vec<Shape>, heading: Direction) -> Vec<Shape> {
    shapes.iter_mut().for_each(|shape| shape.shift(&|point| point.facing(heading)));
    shapes
}

/// Points along a circle, both ends included. Angles are in degrees, clockwise from right.
pub(super) fn arc(centre: Point, radius: f32, from: f32, to: f32) -> impl Iterator<Item = Point> {
    const STEP_DEGREES: f32 = 7.5;
    let steps = ((to - from).abs() / STEP_DEGREES).ceil().max(1.0);
    (0..=steps as u32).map(move |step| {
        let (sin, cos) = (from + (to - from) * step as f32 / steps).to_radians().sin_cos();
        centre + point(cos, sin) * radius
    })
}
