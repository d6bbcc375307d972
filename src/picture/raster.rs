//! Shapes to pixels.

use tiny_skia::{FillRule, LineCap, LineJoin, Mask, Paint, Path, PathBuilder, Pixmap, Rect, Stroke, Transform};

use super::shape::{Point, Shape, beacon_radius_px, point};
use crate::level::Colour;

/// The shapes round the origin as `side` by `side` pixels of red, green, blue and alpha, premultiplied.
pub fn sprite(shapes: &[Shape], side: u32, tile_px: f32) -> Vec<u8> {
    let Some(mut pixmap) = Pixmap::new(side, side) else { return Vec::new() };
    let middle = side as f32 / 2.0;
    draw(&mut pixmap, shapes, Transform::from_row(tile_px, 0.0, 0.0, tile_px, middle, middle), None);
    pixmap.take()
}

pub(super) fn draw(pixmap: &mut Pixmap, shapes: &[Shape], pixel_from_tile: Transform, clip: Option<&Mask>) {
    for shape in shapes {
        // A shape without a path is empty, and there is nothing to draw.
        draw_one(pixmap, shape, pixel_from_tile, clip);
    }
}

fn draw_one(pixmap: &mut Pixmap, shape: &Shape, pixel_from_tile: Transform, clip: Option<&Mask>) -> Option<()> {
    // Shapes go to pixels before they become paths, whose tolerances suit pixels.
    let scale = pixel_from_tile.sx;
    let place = |at: &Point| *at * scale + point(pixel_from_tile.tx, pixel_from_tile.ty);
    let circle = |centre: Point, radius_px| PathBuilder::from_circle(centre.x, centre.y, radius_px);
    let mut fill =
        |path: Path, colour| pixmap.fill_path(&path, &paint(colour), FillRule::Winding, Transform::identity(), clip);
    match shape {
        Shape::Disc { centre, radius, colour } => fill(circle(place(centre), radius * scale)?, *colour),
        Shape::Beacon { centre, colour } => fill(circle(place(centre), beacon_radius_px(scale)?)?, *colour),
        Shape::Polygon { points, colour } => fill(path(points.iter().map(place))?, *colour),
        Shape::Line { points, width, colour } => {
            let round = Stroke { line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
            let (path, stroke) = (path(points.iter().map(place))?, Stroke { width: width * scale, ..round });
            pixmap.stroke_path(&path, &paint(*colour), &stroke, Transform::identity(), clip);
        }
        Shape::Clipped { maze, shapes } => {
            let mut mask = Mask::new(pixmap.width(), pixmap.height())?;
            let bounds = PathBuilder::from_rect(Rect::from_xywh(0.0, 0.0, maze.width as f32, maze.height as f32)?);
            mask.fill_path(&bounds, FillRule::Winding, false, pixel_from_tile);
            draw(pixmap, shapes, pixel_from_tile, Some(&mask));
        }
    }
    Some(())
}

fn path(mut points: impl Iterator<Item = Point>) -> Option<Path> {
    let first = points.next()?;
    let mut builder = PathBuilder::new();
    builder.move_to(first.x, first.y);
    points.for_each(|point| builder.line_to(point.x, point.y));
    builder.finish()
}

fn paint(Colour([red, green, blue]): Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    paint
}
