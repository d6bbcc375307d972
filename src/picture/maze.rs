//! A maze as pieces from a small set, so that each is drawn once and then stamped.
//!
//! A wall's piece sits where four tiles meet and reaches to their centres. Its look depends only on which of the four
//! are walls, so sixteen pieces join up into the outline of any pattern.

use std::ops::Range;

use strum::VariantArray;

use super::palette::{
    BACKGROUND, DOOR, FLAT_PELLET, FLAT_WALL, PELLET, PLAYER, WALL_FILL, WALL_LINE, WARNING, faded, mix,
};
use super::shape::{Point, Shape, arc, point, turned};
use crate::level::{Colour, Direction, Grid, Pos, Size, Tile, TileSet};

/// How far a wall's outline stands back from the edge of its tile.
const INSET: f32 = 0.2;
const OUTER_RADIUS: f32 = 0.5 - INSET;
const INNER_RADIUS: f32 = 0.4;
/// Walls and doors run on to here, well past their squares, so that no edge shows where they are cut.
const FAR: f32 = 1.0;

/// A rectangle of tiles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Area {
    /// Its columns.
    pub columns: Range<i32>,
    /// Its rows.
    pub rows: Range<i32>,
}

impl Area {
    /// The whole of a maze.
    pub fn all(size: Size) -> Self {
        Self { columns: 0..size.width, rows: 0..size.height }
    }

    /// One tile.
    pub fn only(pos: Pos) -> Self {
        Self { columns: pos.x..pos.x + 1, rows: pos.y..pos.y + 1 }
    }

    /// The smallest area that holds both.
    pub fn joined(self, other: Self) -> Self {
        let join = |a: Range<i32>, b: Range<i32>| a.start.min(b.start)..a.end.max(b.end);
        Self { columns: join(self.columns, other.columns), rows: join(self.rows, other.rows) }
    }

    /// The tiles of a maze whose pieces may reach into this area.
    pub fn widened(&self, maze: Size) -> Self {
        let widen = |lines: &Range<i32>, count| (lines.start - 1).max(0)..(lines.end + 1).min(count);
        Self { columns: widen(&self.columns, maze.width), rows: widen(&self.rows, maze.height) }
    }

    /// The part that lies in `other`.
    pub(crate) fn within(&self, other: &Self) -> Self {
        let meet = |a: &Range<i32>, b: &Range<i32>| a.start.max(b.start)..a.end.min(b.end);
        Self { columns: meet(&self.columns, &other.columns), rows: meet(&self.rows, &other.rows) }
    }

    pub(crate) fn contains(&self, pos: Pos) -> bool {
        self.columns.contains(&pos.x) && self.rows.contains(&pos.y)
    }

    /// The number of tiles.
    pub fn tiles(&self) -> usize {
        self.columns.len() * self.rows.len()
    }

    /// Every place, in reading order.
    pub fn positions(&self) -> impl Iterator<Item = Pos> {
        self.rows.clone().flat_map(|y| self.columns.clone().map(move |x| Pos::new(x, y)))
    }
}

/// One of the pictures, each a tile in size, that a maze is put together from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    /// The walls round a point where four tiles meet: one bit a tile, clockwise from the lower right.
    Walls(u8),
    /// The end of a door that points this way. Like the joints, it sits on the side of a tile.
    DoorEnd(Direction),
    /// The joint between two doors side by side.
    JointAcross,
    /// The joint between two doors, one above the other.
    JointUpright,
    /// A pellet.
    Pellet,
    /// A power pellet.
    Power,
    /// The mark on an unknown glyph.
    Stray,
    /// The mark on a second start for the player.
    ExtraStart,
}

impl Piece {
    /// How many there are.
    pub const COUNT: usize = 26;

    /// Every piece, in the order of [`Self::index`].
    pub fn all() -> impl Iterator<Item = Self> {
        let marks = [Self::JointAcross, Self::JointUpright, Self::Pellet, Self::Power, Self::Stray, Self::ExtraStart];
        (0..16).map(Self::Walls).chain(marks).chain(Direction::ALL.map(Self::DoorEnd))
    }

    /// Its number, below [`Self::COUNT`].
    #[inline]
    pub fn index(self) -> usize {
        match self {
            Self::Walls(bits) => usize::from(bits & 15),
            Self::JointAcross => 16,
            Self::JointUpright => 17,
            Self::Pellet => 18,
            Self::Power => 19,
            Self::Stray => 20,
            Self::ExtraStart => 21,
            Self::DoorEnd(way) => 22 + way as usize,
        }
    }

    /// Whether it looks the same all the way across, so that one can be stretched over a row of them.
    #[cfg(feature = "app")]
    pub(crate) fn stretches(self) -> bool {
        matches!(self, Self::Walls(0b0011 | 0b1100 | 0b1111))
    }

    /// The piece that lies in the middle of `tile`, if any does.
    #[inline]
    pub(super) fn on(tile: Tile) -> Option<Self> {
        match tile {
            Tile::Floor | Tile::Wall | Tile::Door => None,
            Tile::Pellet => Some(Self::Pellet),
            Tile::Power => Some(Self::Power),
            Tile::Stray => Some(Self::Stray),
            Tile::ExtraStart => Some(Self::ExtraStart),
        }
    }

    /// Its shapes, about the origin. Whatever lies outside its square is to be cut off.
    pub fn shapes(self) -> Vec<Shape> {
        let disc = |radius, colour| Shape::disc(Point::ZERO, radius, colour);
        match self {
            Self::Walls(bits) => walls(bits),
            Self::DoorEnd(way) => turned(door(-FAR, INSET / 2.0), way),
            Self::JointAcross => door(-FAR, FAR),
            Self::JointUpright => turned(door(-FAR, FAR), Direction::Down),
            Self::Pellet => vec![disc(0.105, PELLET)],
            Self::Power => {
                let halo = glow(WARNING).map(|(reach, colour)| disc(0.27 + 0.21 * reach, colour));
                halo.chain([disc(0.27, PELLET)]).collect()
            }
            Self::Stray => {
                let hook = arc(point(0.0, -0.1), 0.13, 180.0, 420.0).chain([point(0.0, 0.08)]);
                let dot = Shape::disc(point(0.0, 0.23), 0.055, WARNING);
                vec![disc(0.42, faded(WARNING, 0.22)), Shape::line(hook, 0.085, WARNING), dot]
            }
            Self::ExtraStart => {
                let outline = [Point::ZERO].into_iter().chain(arc(Point::ZERO, 0.27, 35.0, 325.0)).chain([Point::ZERO]);
                vec![disc(0.42, faded(WARNING, 0.22)), Shape::line(outline, 0.07, mix(WARNING, PLAYER, 0.5))]
            }
        }
    }
}

/// A glow as bands that brighten inward: how far out each reaches, from 1 down, and its colour.
fn glow(colour: Colour) -> impl Iterator<Item = (f32, Colour)> {
    const BANDS: u8 = 8;
    (1..=BANDS).rev().map(move |band| {
        let reach = f32::from(band) / f32::from(BANDS);
        (reach, faded(colour, 0.25 * (1.15 - reach).powi(2)))
    })
}

/// A bar from `left` to `right`.
pub(super) fn door(left: f32, right: f32) -> Vec<Shape> {
    vec![Shape::line([point(left, 0.0), point(right, 0.0)], 0.13, DOOR)]
}

/// A wall with this outline, which the points `before` and `after` it close into a polygon.
pub(super) fn wall(before: &[Point], outline: &[Point], after: &[Point]) -> Vec<Shape> {
    let line = |width, colour| Shape::line(outline.iter().copied(), width, colour);
    let fill = Shape::polygon([before, outline, after].concat(), WALL_FILL);
    let halo = glow(WALL_LINE).map(|(reach, colour)| line(0.08 + 0.24 * reach, colour));
    halo.chain([fill, line(0.08, WALL_LINE)]).collect()
}

/// A wall's outline from `start`, round `bend` and out to the right.
fn outline(start: Point, bend: impl IntoIterator<Item = Point>) -> Vec<Point> {
    [start].into_iter().chain(bend).chain([point(FAR, INSET)]).collect()
}

fn walls(bits: u8) -> Vec<Shape> {
    let corners = [point(FAR, FAR), point(-FAR, FAR), point(-FAR, -FAR), point(FAR, -FAR)];
    if bits == 0b1111 {
        return vec![Shape::polygon(corners, WALL_FILL)];
    }
    let [lower_right, lower_left, upper_left, _] = corners;
    let mut shapes = Vec::new();
    // Each run of walls is drawn as if it began in the lower right, and then turned into place.
    for (first, heading) in [Direction::Right, Direction::Down, Direction::Left, Direction::Up].into_iter().enumerate()
    {
        let is_wall = |later: usize| bits >> ((first + later) % 4) & 1 == 1;
        if !is_wall(0) || is_wall(3) {
            continue;
        }
        let run = match (is_wall(1), is_wall(2)) {
            (false, _) => {
                let bend = arc(point(0.5, 0.5), OUTER_RADIUS, 180.0, 270.0);
                wall(&[lower_right], &outline(point(INSET, FAR), bend), &[])
            }
            (true, false) => wall(&[lower_left], &outline(point(-FAR, INSET), []), &[lower_right]),
            (true, true) => {
                let bend = arc(point(INNER_RADIUS - INSET, INSET - INNER_RADIUS), INNER_RADIUS, 180.0, 90.0);
                wall(&[lower_left, upper_left], &outline(point(-INSET, -FAR), bend), &[lower_right])
            }
        };
        shapes.extend(turned(run, heading));
    }
    shapes
}

/// The tile at `pos` as it looks when only `pellets` are left.
#[inline]
fn shown(grid: &Grid, pellets: Option<&TileSet>, pos: Pos) -> Tile {
    let tile = grid[pos];
    if tile.is_edible() && pellets.is_some_and(|left| !left.contains(pos)) { Tile::Floor } else { tile }
}

/// The tiles of `area`, in reading order, as they look when only `pellets` are left.
#[cfg(feature = "app")]
pub(crate) fn tiles_shown(grid: &Grid, pellets: Option<&TileSet>, area: &Area) -> Vec<Tile> {
    let mut tiles = Vec::with_capacity(area.tiles());
    for y in area.rows.clone() {
        tiles.extend(area.columns.clone().map(|x| shown(grid, pellets, Pos::new(x, y))));
    }
    tiles
}

/// Gives `stamp` each piece of `area`, which is inside the grid, with its centre, in the order of drawing.
///
/// In a game, `pellets` are those not yet eaten.
pub fn pieces(grid: &Grid, pellets: Option<&TileSet>, area: &Area, mut stamp: impl FnMut(Piece, Point)) {
    let is_wall = |row: &[Tile], x: i32| u8::from(row.get(x as usize) == Some(&Tile::Wall));
    for y in area.rows.start..=area.rows.end {
        let [above, below] = [y - 1, y].map(|y| if (0..grid.size().height).contains(&y) { grid.row(y) } else { &[] });
        let (mut upper_left, mut lower_left) =
            (is_wall(above, area.columns.start - 1), is_wall(below, area.columns.start - 1));
        for x in area.columns.start..area.columns.end + 1 {
            let (upper, lower) = (is_wall(above, x), is_wall(below, x));
            let bits = lower | lower_left << 1 | upper_left << 2 | upper << 3;
            if bits != 0 {
                stamp(Piece::Walls(bits), Pos::new(x, y).into());
            }
            (upper_left, lower_left) = (upper, lower);
        }
    }
    area.positions().for_each(|pos| {
        let tile = shown(grid, pellets, pos);
        if let Some(piece) = Piece::on(tile) {
            stamp(piece, Point::centre_of(pos));
        } else if tile == Tile::Door {
            door_pieces(grid, pos, &mut stamp);
        }
    });
}

fn door_pieces(grid: &Grid, pos: Pos, stamp: &mut impl FnMut(Piece, Point)) {
    let upright = is_upright(grid, pos);
    let (onward, joint) =
        if upright { (Direction::Down, Piece::JointUpright) } else { (Direction::Right, Piece::JointAcross) };
    for way in [onward, onward.opposite()] {
        let (next, side) = (pos.step(way), Point::centre_of(pos) + Point::from(way.offset()) * 0.5);
        if grid.get(next) != Some(Tile::Door) || is_upright(grid, next) != upright {
            stamp(Piece::DoorEnd(way), side);
        } else if way == onward {
            stamp(joint, side);
        }
    }
}

/// Whether the door at `pos` has more to hang on above and below than to its sides.
fn is_upright(grid: &Grid, pos: Pos) -> bool {
    let holds = |way| u8::from(matches!(grid.get(pos.step(way)), Some(Tile::Wall | Tile::Door)));
    holds(Direction::Up) + holds(Direction::Down) > holds(Direction::Left) + holds(Direction::Right)
}

/// The one colour for the tile at `pos`, where tiles are too small for their pieces.
#[inline]
pub fn flat_colour(grid: &Grid, pellets: Option<&TileSet>, pos: Pos) -> Colour {
    flat(shown(grid, pellets, pos))
}

/// Each tile's [flat colour](flat_colour) in some other form, for going along whole rows.
pub(crate) struct FlatColours<T>([T; Tile::VARIANTS.len()]);

impl<T: Copy> FlatColours<T> {
    pub fn new(convert: impl Fn(Colour) -> T) -> Self {
        Self(std::array::from_fn(|number| convert(flat(Tile::VARIANTS[number]))))
    }

    /// Gives `put` each of `slots` with the colour of a tile, from `first` on to the right.
    #[inline]
    pub fn along<S>(
        &self,
        grid: &Grid,
        pellets: Option<&TileSet>,
        first: Pos,
        slots: &mut [S],
        put: impl Fn(&mut S, T),
    ) {
        if pellets.is_none() {
            let tiles = &grid.row(first.y)[first.x as usize..];
            slots.iter_mut().zip(tiles).for_each(|(slot, &tile)| put(slot, self.0[tile as usize]));
        } else {
            let tiles = (first.x..).map(|x| shown(grid, pellets, Pos::new(x, first.y)));
            slots.iter_mut().zip(tiles).for_each(|(slot, tile)| put(slot, self.0[tile as usize]));
        }
    }
}

fn flat(tile: Tile) -> Colour {
    match tile {
        Tile::Floor => BACKGROUND,
        Tile::Wall => FLAT_WALL,
        Tile::Pellet => FLAT_PELLET,
        Tile::Power => PELLET,
        Tile::Door => DOOR,
        Tile::Stray | Tile::ExtraStart => WARNING,
    }
}
