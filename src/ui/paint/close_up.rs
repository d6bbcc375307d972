//! A maze in full detail: one textured rectangle for each piece in view, or row of straight wall.

use std::sync::Arc;

use egui::emath::TSTransform;
use egui::{Color32, Context, Mesh, TextureId};

use super::atlas::{Atlas, AtlasSlot, Pictures};
use crate::level::{Grid, Tile, TileSet};
use crate::picture::{self, Area, Point};

#[derive(Default)]
pub(super) struct CloseUp {
    atlas: AtlasSlot,
    last: Option<(View, Arc<Mesh>)>,
}

/// All that a mesh depends on.
#[derive(PartialEq)]
struct View {
    screen_from_tile: TSTransform,
    area: Area,
    texture: TextureId,
    /// Only those in and around the area: while a clone of the grid was kept, each dab of a brush would copy all of it.
    tiles: Vec<Tile>,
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
        let atlas = self.atlas.fitting(ctx, screen_from_tile, Pictures::Pieces);
        let tiles = picture::tiles_shown(grid, pellets, &area.widened(grid.size()));
        let view = View { screen_from_tile, area, texture: atlas.texture.id(), tiles };
        if let Some((_, mesh)) = self.last.as_ref().filter(|(last, _)| *last == view) {
            return Arc::clone(mesh);
        }

        // The last mesh is as large as this one will be, so its memory is worth keeping.
        let mut mesh = self.last.take().and_then(|(_, mesh)| Arc::into_inner(mesh)).unwrap_or_default();
        mesh.indices.clear();
        mesh.vertices.clear();
        mesh.texture_id = view.texture;
        let mut run = None;
        picture::pieces(grid, pellets, &view.area, |piece, centre| {
            let goes_on = run == Some((piece, centre));
            run = piece.stretches().then_some((piece, Point { x: centre.x + 1.0, ..centre }));
            if goes_on {
                Atlas::stretch_last(&mut mesh, screen_from_tile, centre);
            } else {
                atlas.stamp(&mut mesh, screen_from_tile, piece.index(), centre, Color32::WHITE);
            }
        });
        let mesh = Arc::new(mesh);
        self.last = Some((view, Arc::clone(&mesh)));
        mesh
    }
}
