//! Small pictures for buttons and lists, each inside tile `[0, 0]`.

use super::figures::{self, RESTING_GAPE};
use super::maze::{self, Piece};
use super::palette::{BACKGROUND, PELLET, PLAYER, WALL_LINE, faded};
use super::raster::sprite;
use super::shape::{Point, Shape, arc, placed, point};
use crate::level::{Colour, Direction, Tile};

const MIDDLE: Point = point(0.5, 0.5);

/// The ghost with this index.
pub fn ghost_icon(index: usize, colour: Colour) -> Vec<Shape> {
    placed(figures::ghost(index, colour, Direction::Right, 0.0), MIDDLE)
}

/// The player.
pub fn player_icon() -> Vec<Shape> {
    placed(figures::player(PLAYER, Direction::Right, RESTING_GAPE), MIDDLE)
}

/// A tile.
pub fn tile_icon(tile: Tile) -> Vec<Shape> {
    let shapes = match tile {
        Tile::Wall => maze::wall(&[], &rounded_square(0.37, 0.18), &[]),
        Tile::Door => maze::door(-0.38, 0.38),
        _ => Piece::on(tile).map_or_else(|| plate(0.37, 0.18, 0.05, faded(PELLET, 0.4)), Piece::shapes),
    };
    placed(shapes, MIDDLE)
}

/// The program's icon: `side` by `side` pixels of red, green, blue and alpha, not premultiplied.
pub fn app_icon(side: u32) -> Vec<u8> {
    let mut shapes = plate(0.64, 0.3, 0.08, WALL_LINE);
    shapes.extend(figures::player(PLAYER, Direction::Right, RESTING_GAPE));
    shapes.push(Shape::disc(point(0.39, 0.0), 0.09, PELLET));
    let mut pixels = sprite(&shapes, side, side as f32 / 1.4);
    for pixel in pixels.chunks_exact_mut(4) {
        let alpha = u16::from(pixel[3]).max(1);
        pixel[..3].iter_mut().for_each(|channel| *channel = (u16::from(*channel) * 255 / alpha) as u8);
    }
    pixels
}

/// A rounded square of floor with a rim.
fn plate(reach: f32, radius: f32, rim_width: f32, rim: Colour) -> Vec<Shape> {
    let outline = rounded_square(reach, radius);
    vec![Shape::polygon(outline.clone(), BACKGROUND), Shape::line(outline, rim_width, rim)]
}

/// A closed outline that reaches this far from the origin.
fn rounded_square(reach: f32, radius: f32) -> Vec<Point> {
    let corner = |heading| arc(point(1.0, 1.0) * (reach - radius), radius, 0.0, 90.0).map(move |p| p.facing(heading));
    let corners = [Direction::Right, Direction::Down, Direction::Left, Direction::Up].into_iter().flat_map(corner);
    corners.chain([point(reach, reach - radius)]).collect()
}
