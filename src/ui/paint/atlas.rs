//! Small pictures of one tile each, drawn once into a texture and stamped from there.

use egui::emath::TSTransform;
use egui::{Color32, ColorImage, Context, Mesh, Rect, TextureHandle, TextureOptions, Vec2, pos2};

use crate::picture::{self, Piece, Point, Shape};

/// The maze's pieces are the most that go into one texture.
const COLUMNS: usize = Piece::COUNT.isqrt() + 1;
/// Each picture is drawn this many pixels past its square, so that filtering finds its own colours there and no seam.
const GUTTER_PX: usize = 2;
/// The most that keeps the texture within 2048 pixels, which every graphics card can hold.
const MAX_PICTURE_PX: usize = 2048 / COLUMNS - 2 * GUTTER_PX;

pub(super) struct Atlas {
    picture_px: usize,
    pub texture: TextureHandle,
    /// For each picture, its square in the texture.
    places: Vec<Rect>,
}

impl Atlas {
    /// Makes `kept` hold `pictures` at a size that suits `screen_from_tile`.
    pub fn fitting<'a>(
        kept: &'a mut Option<Self>,
        ctx: &Context,
        screen_from_tile: TSTransform,
        pictures: impl FnOnce() -> Vec<Vec<Shape>>,
    ) -> &'a Self {
        // About twice the size on screen, where filtering neither blurs nor flickers, and in steps, so that zooming
        // seldom draws them again.
        let half_octaves = ((screen_from_tile.scaling * ctx.pixels_per_point() * 1.5).log2() * 2.0).ceil();
        let picture_px = ((half_octaves / 2.0).exp2() as usize).min(MAX_PICTURE_PX);
        kept.take_if(|atlas| atlas.picture_px != picture_px);
        kept.get_or_insert_with(|| Self::new(ctx, &pictures(), picture_px))
    }

    fn new(ctx: &Context, pictures: &[Vec<Shape>], picture_px: usize) -> Self {
        let cell_px = picture_px + 2 * GUTTER_PX;
        let [width, height] = [COLUMNS, pictures.len().div_ceil(COLUMNS)].map(|cells| cells * cell_px);
        let mut pixels = vec![Color32::TRANSPARENT; width * height];
        let mut places = Vec::with_capacity(pictures.len());
        for (number, shapes) in pictures.iter().enumerate() {
            let (left, top) = (number % COLUMNS * cell_px, number / COLUMNS * cell_px);
            let sprite = picture::sprite(shapes, cell_px as u32, picture_px as f32);
            for (y, row) in sprite.chunks_exact(cell_px * 4).enumerate() {
                let slots = &mut pixels[(top + y) * width + left..];
                for (slot, rgba) in slots.iter_mut().zip(row.chunks_exact(4)) {
                    *slot = Color32::from_rgba_premultiplied(rgba[0], rgba[1], rgba[2], rgba[3]);
                }
            }
            let cell = Rect::from_min_size(pos2(left as f32, top as f32), Vec2::splat(cell_px as f32));
            let [min, max] = [cell.min + Vec2::splat(GUTTER_PX as f32), cell.max - Vec2::splat(GUTTER_PX as f32)]
                .map(|corner| pos2(corner.x / width as f32, corner.y / height as f32));
            places.push(Rect { min, max });
        }
        let image = ColorImage::new([width, height], pixels);
        Self { picture_px, texture: ctx.load_texture("tile pictures", image, TextureOptions::LINEAR), places }
    }

    /// Adds the picture with this number to `mesh`, which has this texture.
    #[inline]
    pub fn stamp(&self, mesh: &mut Mesh, screen_from_tile: TSTransform, number: usize, centre: Point, tint: Color32) {
        let square = Rect::from_center_size(pos2(centre.x, centre.y), Vec2::splat(1.0));
        mesh.add_rect_with_uv(screen_from_tile * square, self.places[number], tint);
    }
}
