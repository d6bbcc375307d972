//! A maze in full detail: one textured square for each piece in view.

use std::sync::Arc;

use egui::emath::TSTransform;
use egui::{Color32, ColorImage, Context, Mesh, Rect, TextureHandle, TextureOptions, Vec2, pos2};

use super::Drawn;
use crate::level::{Grid, TileSet};
use crate::picture::{self, Area, Piece};

const ATLAS_COLUMNS: usize = Piece::COUNT.isqrt() + 1;
/// Each piece is drawn this many pixels past its square, so that filtering finds its own picture there and no seam.
const GUTTER_PX: usize = 2;
/// The most that keeps the atlas within 2048 pixels, which every graphics card can hold.
const MAX_PIECE_PX: usize = 2048 / ATLAS_COLUMNS - 2 * GUTTER_PX;

#[derive(Default)]
pub(super) struct CloseUp {
    atlas: Option<Atlas>,
    last: Option<(View, Drawn, Arc<Mesh>)>,
}

#[derive(PartialEq)]
struct View {
    screen_from_tile: TSTransform,
    area: Area,
    piece_px: usize,
}

impl CloseUp {
    pub fn mesh(
        &mut self,
        ctx: &Context,
        screen_from_tile: TSTransform,
        area: Area,
        grid: &Grid,
        pellets: Option<&TileSet>,
    ) -> Arc<Mesh> {
        let view =
            View { screen_from_tile, area, piece_px: piece_px(screen_from_tile.scaling * ctx.pixels_per_point()) };
        if let Some((last_view, drawn, mesh)) = &self.last
            && *last_view == view
            && drawn.is(grid, pellets)
        {
            return Arc::clone(mesh);
        }
        self.atlas.take_if(|atlas| atlas.piece_px != view.piece_px);
        let atlas = self.atlas.get_or_insert_with(|| Atlas::new(ctx, view.piece_px));

        // The last mesh is as large as this one will be, so its memory is worth keeping.
        let mut mesh = self.last.take().and_then(|(_, _, mesh)| Arc::into_inner(mesh)).unwrap_or_default();
        mesh.indices.clear();
        mesh.vertices.clear();
        mesh.texture_id = atlas.texture.id();
        picture::pieces(grid, pellets, &view.area, |piece, centre| {
            let square = Rect::from_center_size(pos2(centre.x, centre.y), Vec2::splat(1.0));
            mesh.add_rect_with_uv(screen_from_tile * square, atlas.places[piece.index()], Color32::WHITE);
        });
        let mesh = Arc::new(mesh);
        self.last = Some((view, Drawn::new(grid, pellets), Arc::clone(&mesh)));
        mesh
    }
}

/// The size at which to draw the pieces: about twice that on screen, where filtering neither blurs nor flickers, and in
/// steps, so that zooming seldom draws them again.
fn piece_px(tile_px: f32) -> usize {
    let half_octaves = ((tile_px * 1.5).log2() * 2.0).ceil();
    ((half_octaves / 2.0).exp2() as usize).min(MAX_PIECE_PX)
}

/// Every piece in one texture.
struct Atlas {
    piece_px: usize,
    texture: TextureHandle,
    /// For each piece, its square in the texture.
    places: Vec<Rect>,
}

impl Atlas {
    fn new(ctx: &Context, piece_px: usize) -> Self {
        let cell_px = piece_px + 2 * GUTTER_PX;
        let side_px = cell_px * ATLAS_COLUMNS;
        let mut pixels = vec![Color32::TRANSPARENT; side_px * side_px];
        let mut places = Vec::with_capacity(Piece::COUNT);
        for piece in Piece::all() {
            let (left, top) = (piece.index() % ATLAS_COLUMNS * cell_px, piece.index() / ATLAS_COLUMNS * cell_px);
            let sprite = picture::sprite(&piece.shapes(), cell_px as u32, piece_px as f32);
            for (y, row) in sprite.chunks_exact(cell_px * 4).enumerate() {
                let slots = &mut pixels[(top + y) * side_px + left..];
                for (slot, rgba) in slots.iter_mut().zip(row.chunks_exact(4)) {
                    *slot = Color32::from_rgba_premultiplied(rgba[0], rgba[1], rgba[2], rgba[3]);
                }
            }
            let cell = Rect::from_min_size(pos2(left as f32, top as f32), Vec2::splat(cell_px as f32));
            places.push(cell.shrink(GUTTER_PX as f32) / side_px as f32);
        }
        let image = ColorImage::new([side_px; 2], pixels);
        Self { piece_px, texture: ctx.load_texture("maze pieces", image, TextureOptions::LINEAR), places }
    }
}
