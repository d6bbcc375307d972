//! Small pictures of one tile each, drawn once into a texture and stamped from there.

use std::ops::RangeInclusive;
use std::sync::mpsc::Receiver;
use std::sync::{Arc, OnceLock};

use egui::emath::TSTransform;
use egui::{Color32, ColorImage, Context, Mesh, Pos2, Rect, TextureHandle, TextureOptions, Vec2, pos2, vec2};

use super::MAX_TEXTURE_SIDE;
use crate::level::Direction;
use crate::picture::{self, Piece, Point, Shape, Stamp};
use crate::ui::jobs::{on_thread, take_ready};

/// The maze's pieces are the most that go into one texture.
const COLUMNS: usize = Piece::COUNT.isqrt() + 1;
/// Each picture is drawn this many pixels past its square, so that filtering finds its own colours there and no seam.
const GUTTER_PX: usize = 2;
const MAX_PICTURE_PX: usize = MAX_TEXTURE_SIDE / COLUMNS - 2 * GUTTER_PX;

/// Sizes go up in half octaves. Pieces are kept at these, 8 to 64 pixels.
const KEPT_STEPS: [i32; 7] = [6, 7, 8, 9, 10, 11, 12];
/// The likeliest in a new window. A view begins with the nearest of them, since drawing another takes a long frame.
const USUAL_STEPS: RangeInclusive<i32> = 7..=9;
pub(super) const STAMPS: [Stamp; 7] = [
    Stamp::Body,
    Stamp::Eyes(Direction::Up),
    Stamp::Eyes(Direction::Left),
    Stamp::Eyes(Direction::Down),
    Stamp::Eyes(Direction::Right),
    Stamp::Frightened { flashing: false },
    Stamp::Frightened { flashing: true },
];

#[derive(Clone, Copy)]
pub(super) enum Pictures {
    /// By [`Piece::index`].
    Pieces,
    /// As in [`STAMPS`].
    Crowd,
}

/// The atlas that a view draws with, and the next one while another thread draws that.
#[derive(Default)]
pub(super) struct AtlasSlot {
    atlas: Option<Atlas>,
    awaited: Option<Receiver<Atlas>>,
}

pub(super) struct Atlas {
    step: i32,
    pub texture: TextureHandle,
    places: Vec<Place>,
}

#[derive(Clone)]
struct Sheet {
    image: Arc<ColorImage>,
    places: Vec<Place>,
}

/// The part of a picture that is not blank. Most of a pellet's tile is, and a software renderer pays for each pixel.
#[derive(Clone, Copy)]
struct Place {
    /// About the picture's centre.
    tiles: Rect,
    texture: Rect,
}

/// Draws the maze's pieces at the usual sizes, so that no frame has to.
pub fn draw_ahead() {
    USUAL_STEPS.rev().for_each(|step| _ = Pictures::Pieces.sheet(step));
}

impl Pictures {
    fn sheet(self, step: i32) -> Sheet {
        static KEPT: [OnceLock<Sheet>; KEPT_STEPS.len()] = [const { OnceLock::new() }; _];
        let picture_px = ((step as f32 / 2.0).exp2() as usize).min(MAX_PICTURE_PX);
        let pieces = || Sheet::new(&Piece::all().map(Piece::shapes).collect::<Vec<_>>(), picture_px);
        match (self, KEPT_STEPS.iter().position(|&kept| kept == step)) {
            (Self::Crowd, _) => Sheet::new(&STAMPS.map(|stamp| stamp.shapes(Stamp::UNTINTED)), picture_px),
            (Self::Pieces, Some(slot)) => KEPT[slot].get_or_init(pieces).clone(),
            (Self::Pieces, None) => pieces(),
        }
    }
}

impl AtlasSlot {
    /// An atlas of `pictures`. Its size suits `screen_from_tile` or soon will.
    pub fn fitting(&mut self, ctx: &Context, screen_from_tile: TSTransform, pictures: Pictures) -> &Atlas {
        // Small ones at about twice their size on screen, where filtering neither blurs nor flickers. In steps, so that
        // zooming seldom draws them again.
        let tile_px = screen_from_tile.scaling * ctx.pixels_per_point();
        let step = ((tile_px + tile_px.min(32.0) / 2.0).log2() * 2.0).ceil() as i32;
        self.atlas = take_ready(&mut self.awaited).or(self.atlas.take());
        let first = || Atlas::new(ctx, pictures, step.clamp(*USUAL_STEPS.start(), *USUAL_STEPS.end()));
        let atlas = self.atlas.get_or_insert_with(first);
        if atlas.step != step && self.awaited.is_none() {
            let own_ctx = ctx.clone();
            self.awaited = Some(on_thread(ctx, move || Atlas::new(&own_ctx, pictures, step)));
        }
        atlas
    }
}

impl Atlas {
    fn new(ctx: &Context, pictures: Pictures, step: i32) -> Self {
        let Sheet { image, places } = pictures.sheet(step);
        Self { step, texture: ctx.load_texture("tile pictures", image, TextureOptions::LINEAR), places }
    }

    /// Adds the picture with this number to `mesh`, which has this texture.
    #[inline]
    pub fn stamp(&self, mesh: &mut Mesh, screen_from_tile: TSTransform, number: usize, centre: Point, tint: Color32) {
        let Place { tiles, texture } = self.places[number];
        mesh.add_rect_with_uv(screen_from_tile * tiles.translate(vec2(centre.x, centre.y)), texture, tint);
    }

    /// Stretches the last picture in `mesh` to the right, over the tile with this `centre`.
    #[inline]
    pub fn stretch_last(mesh: &mut Mesh, screen_from_tile: TSTransform, centre: Point) {
        if let [.., top_right, _, bottom_right] = &mut mesh.vertices[..] {
            top_right.pos.x = (screen_from_tile * pos2(centre.x + 0.5, centre.y)).x;
            bottom_right.pos.x = top_right.pos.x;
        }
    }
}

impl Sheet {
    fn new(pictures: &[Vec<Shape>], picture_px: usize) -> Self {
        let cell_px = picture_px + 2 * GUTTER_PX;
        let [width, height] = [COLUMNS, pictures.len().div_ceil(COLUMNS)].map(|cells| cells * cell_px);
        let mut pixels = vec![Color32::TRANSPARENT; width * height];
        let mut places = Vec::with_capacity(pictures.len());
        for (number, shapes) in pictures.iter().enumerate() {
            let (left, top) = (number % COLUMNS * cell_px, number / COLUMNS * cell_px);
            let sprite = picture::sprite(shapes, cell_px as u32, picture_px as f32);
            let mut inked = Rect::NOTHING;
            for (y, row) in sprite.chunks_exact(cell_px * 4).enumerate() {
                let slots = &mut pixels[(top + y) * width + left..];
                for (slot, rgba) in slots.iter_mut().zip(row.chunks_exact(4)) {
                    *slot = Color32::from_rgba_premultiplied(rgba[0], rgba[1], rgba[2], rgba[3]);
                }
                let mut ink = (0..cell_px).filter(|&x| slots[x].a() > 0);
                ink.next()
                    .into_iter()
                    .chain(ink.next_back())
                    .for_each(|x| inked.extend_with(pos2(x as f32, y as f32) + Vec2::splat(0.5)));
            }
            let cell = Rect::from_min_size(Pos2::ZERO, Vec2::splat(cell_px as f32));
            // Filtering spreads a texel's colour as far as the next one's centre.
            let shown =
                if inked.is_finite() { inked.expand(1.0).intersect(cell.shrink(GUTTER_PX as f32)) } else { Rect::ZERO };
            let in_texture =
                |corner: Pos2| pos2((corner.x + left as f32) / width as f32, (corner.y + top as f32) / height as f32);
            places.push(Place {
                tiles: shown.translate(-cell.center().to_vec2()) / picture_px as f32,
                texture: Rect { min: in_texture(shown.min), max: in_texture(shown.max) },
            });
        }
        Self { image: ColorImage::new([width, height], pixels).into(), places }
    }
}
