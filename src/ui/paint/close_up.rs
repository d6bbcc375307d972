//! A maze in full detail: one textured square for each piece in view.

use std::sync::Arc;

use egui::emath::TSTransform;
use egui::{Color32, Context, Mesh};

use super::Drawn;
use super::atlas::{Atlas, Pictures};
use crate::level::{Grid, TileSet};
use crate::picture::{self, Area};

#[derive(Default)]
pub(super) struct CloseUp {
    atlas: Option<Atlas>,
    last: Option<(View, Drawn, Arc<Mesh>)>,
}

#[derive(PartialEq)]
struct View {
    screen_from_tile: TSTransform,
    area: Area,
    pixels_per_point: f32,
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
        let view = View { screen_from_tile, area, pixels_per_point: ctx.pixels_per_point() };
        if let Some((last_view, drawn, mesh)) = &self.last
            && *last_view == view
            && drawn.is(grid, pellets)
        {
            return Arc::clone(mesh);
        }
        let atlas = Atlas::fitting(&mut self.atlas, ctx, screen_from_tile, Pictures::Pieces);

        // The last mesh is as large as this one will be, so its memory is worth keeping.
        let mut mesh = self.last.take().and_then(|(_, _, mesh)| Arc::into_inner(mesh)).unwrap_or_default();
        mesh.indices.clear();
        mesh.vertices.clear();
        mesh.texture_id = atlas.texture.id();
        picture::pieces(grid, pellets, &view.area, |piece, centre| {
            atlas.stamp(&mut mesh, screen_from_tile, piece.index(), centre, Color32::WHITE);
        });
        let mesh = Arc::new(mesh);
        self.last = Some((view, Drawn::new(grid, pellets), Arc::clone(&mesh)));
        mesh
    }
}
