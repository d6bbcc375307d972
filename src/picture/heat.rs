//! Heat maps: a count for each tile, as a colour.

use super::palette::{faded, mix_channel};
use super::shape::{Point, Shape, point};
use crate::level::{Colour, Pos, Size};

/// From cold to hot. It grows lighter all the way, so it reads without colour vision too.
const RAMP: [[u8; 4]; 4] = [[110, 40, 170, 90], [215, 50, 110, 170], [250, 140, 40, 210], [255, 240, 130, 235]];

/// Red, green, blue and alpha, not premultiplied, for a tile with this share of the highest count. Clear at 0.
pub fn heat_colour(share: f32) -> [u8; 4] {
    if share <= 0.0 {
        return [0; 4];
    }
    let place = share.min(1.0) * (RAMP.len() - 1) as f32;
    let below = (place as usize).min(RAMP.len() - 2);
    std::array::from_fn(|channel| mix_channel(RAMP[below][channel], RAMP[below + 1][channel], place - below as f32))
}

/// A square on each tile that has a count. `counts` is in reading order.
pub fn heat_shapes(size: Size, counts: &[u32]) -> Vec<Shape> {
    let highest = counts.iter().copied().max().unwrap_or(0) as f32;
    let square = |(pos, &count): (Pos, &u32)| {
        let [rgb @ .., alpha] = heat_colour(count as f32 / highest);
        let colour = faded(Colour(rgb), f32::from(alpha) / 255.0);
        let corners = [point(0.0, 0.0), point(1.0, 0.0), point(1.0, 1.0), point(0.0, 1.0)];
        Shape::Polygon { points: corners.map(|corner| Point::from(pos) + corner).to_vec(), colour }
    };
    size.positions().zip(counts).filter(|&(_, &count)| count > 0).map(square).collect()
}
