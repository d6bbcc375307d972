//! A whole maze in pixels, for the exported pictures.

use std::ops::Range;

use tiny_skia::{Color, Pixmap, Transform};

use super::maze::{Area, FlatColours, Piece, pieces};
use super::palette::BACKGROUND;
use super::raster::{draw, sprite};
use super::scene::{Lens, starts};
use super::shape::{MIN_DETAIL_PX, Point, Shape};
use crate::level::{Colour, Grid, Level, Pos, Size, TileSet};

/// A PNG file of the maze with everyone on their starts: 32 pixels a tile, or fewer to stay within 4096 a side.
pub fn png(level: &Level) -> Vec<u8> {
    png_with(level, &starts(level))
}

/// As [`png`], but with `shapes` on the maze in place of the starts.
pub fn png_with(level: &Level, shapes: &[Shape]) -> Vec<u8> {
    let size = level.grid.size();
    let mut canvas = Canvas::new(size, tile_px(size, 32, 4096));
    canvas.draw_maze(&level.grid, None, &Area::all(size));
    canvas.with(shapes).encode_png().expect("a picture that fits in memory can be encoded into memory")
}

/// The most pixels a tile, up to `wanted`, that keep a maze within `max_side_px`; but at least one.
pub(super) fn tile_px(size: Size, wanted: u32, max_side_px: u32) -> u32 {
    let fits = (max_side_px / size.width.max(size.height) as u32).clamp(1, wanted);
    // Pieces are centred on both the corners and the centres of tiles, and must land on whole pixels.
    if fits >= MIN_DETAIL_PX { fits & !1 } else { fits }
}

/// A maze at a whole number of pixels a tile, with a margin round it.
pub(super) struct Canvas {
    maze: Pixmap,
    tile_px: i32,
    margin_px: i32,
    /// The pixels of each piece.
    sprites: Vec<Vec<u8>>,
}

impl Canvas {
    pub fn new(size: Size, tile_px: u32) -> Self {
        let margin_px = if tile_px >= MIN_DETAIL_PX { tile_px / 4 } else { 0 };
        let side_px = |tiles: i32| tiles as u32 * tile_px + 2 * margin_px;
        let maze = blank(side_px(size.width), side_px(size.height));
        let sprite = |piece: Piece| sprite(&piece.shapes(), tile_px, tile_px as f32);
        Self { maze, tile_px: tile_px as i32, margin_px: margin_px as i32, sprites: Piece::all().map(sprite).collect() }
    }

    /// Draws the tiles of `area` afresh.
    pub fn draw_maze(&mut self, grid: &Grid, pellets: Option<&TileSet>, area: &Area) {
        if self.tile_px < MIN_DETAIL_PX as i32 {
            let (colours, side) = (FlatColours::new(opaque), self.tile_px as usize);
            let pixels = self.pixels_of(area);
            let mut row = vec![[0; 4]; area.columns.len()];
            for y in pixels.rows {
                colours.along(
                    grid,
                    pellets,
                    Pos::new(area.columns.start, y / side as i32),
                    &mut row,
                    |slot, colour| *slot = colour,
                );
                self.row(y, &pixels.columns).chunks_mut(side).zip(&row).for_each(|(tile, &colour)| tile.fill(colour));
            }
            return;
        }
        self.fill(area, BACKGROUND);
        let clip = self.pixels_of(area);
        pieces(grid, pellets, &area.widened(grid.size()), |piece, centre| self.stamp(piece, centre, &clip));
    }

    /// All that it shows.
    pub fn lens(&self, size: Size) -> Lens {
        Lens { area: Area::all(size), tile_px: self.tile_px as f32 }
    }

    /// The maze with `shapes` on it.
    pub fn with(&self, shapes: &[Shape]) -> Pixmap {
        let (scale, margin) = (self.tile_px as f32, self.margin_px as f32);
        let mut picture = self.maze.clone();
        draw(&mut picture, shapes, Transform::from_row(scale, 0.0, 0.0, scale, margin, margin), None);
        picture
    }

    fn pixels_of(&self, area: &Area) -> Area {
        let pixel = |line| line * self.tile_px + self.margin_px;
        Area {
            columns: pixel(area.columns.start)..pixel(area.columns.end),
            rows: pixel(area.rows.start)..pixel(area.rows.end),
        }
    }

    fn row(&mut self, y: i32, columns: &Range<i32>) -> &mut [Pixel] {
        let first = y as usize * self.maze.width() as usize + columns.start as usize;
        &mut self.maze.data_mut().as_chunks_mut().0[first..][..columns.len()]
    }

    fn fill(&mut self, area: &Area, colour: Colour) {
        let pixels = self.pixels_of(area);
        pixels.rows.for_each(|y| self.row(y, &pixels.columns).fill(opaque(colour)));
    }

    /// Lays a piece over what is there, inside the pixels of `clip`.
    fn stamp(&mut self, piece: Piece, centre: Point, clip: &Area) {
        let (side_px, sprite) = (self.tile_px, &self.sprites[piece.index()]);
        let corner = |centre: f32| (centre * self.tile_px as f32) as i32 + self.margin_px - side_px / 2;
        let (left, top, width) = (corner(centre.x), corner(centre.y), self.maze.width() as i32);
        let Area { columns, rows } = Area { columns: left..left + side_px, rows: top..top + side_px }.within(clip);
        for y in rows.filter(|_| !columns.is_empty()) {
            let over = &sprite.as_chunks::<4>().0[((y - top) * side_px + columns.start - left) as usize..];
            let under = &mut self.maze.data_mut().as_chunks_mut::<4>().0[(y * width + columns.start) as usize..];
            for (under, over) in under[..columns.len()].iter_mut().zip(over) {
                match over[3] {
                    0 => {}
                    u8::MAX => *under = *over,
                    alpha => {
                        *under = [0, 1, 2, 3]
                            .map(|at| over[at] + (u16::from(under[at]) * u16::from(255 - alpha) / 255) as u8)
                    }
                }
            }
        }
    }
}

/// Red, green, blue and alpha.
type Pixel = [u8; 4];

fn opaque(Colour([red, green, blue]): Colour) -> Pixel {
    [red, green, blue, u8::MAX]
}

/// Nothing but background.
pub(super) fn blank(width_px: u32, height_px: u32) -> Pixmap {
    let mut pixmap = Pixmap::new(width_px, height_px).expect("a maze has at least one tile, and its scale is bounded");
    let [red, green, blue] = BACKGROUND.0;
    pixmap.fill(Color::from_rgba8(red, green, blue, u8::MAX));
    pixmap
}
