//! A maze from afar: a texture with one pixel a tile, of which only what changes is sent again.

use std::collections::BTreeMap;

use egui::{ColorImage, Context, TextureFilter, TextureHandle, TextureId, TextureOptions};

use super::{Drawn, color32};
use crate::level::{Grid, Pos, TileSet};
use crate::picture::{self, Area};

/// Changes are sent as one rectangle for each band of this many rows: few calls, and little that did not change.
const BAND_ROWS: i32 = 128;

const FILTER: TextureOptions = TextureOptions {
    magnification: TextureFilter::Nearest,
    ..TextureOptions::LINEAR.with_mipmap_mode(Some(TextureFilter::Linear))
};

pub(super) struct Overview {
    texture: TextureHandle,
    drawn: Drawn,
}

impl Overview {
    pub fn new(ctx: &Context, grid: &Grid, pellets: Option<&TileSet>) -> Self {
        let texture = ctx.load_texture("maze overview", image(grid, pellets, &Area::all(grid.size())), FILTER);
        Self { texture, drawn: Drawn::new(grid, pellets) }
    }

    pub fn texture(&self) -> TextureId {
        self.texture.id()
    }

    pub fn update(&mut self, ctx: &Context, grid: &Grid, pellets: Option<&TileSet>) {
        if self.drawn.is(grid, pellets) {
            return;
        }
        if self.drawn.grid.size() != grid.size() || self.drawn.pellets.is_some() != pellets.is_some() {
            *self = Self::new(ctx, grid, pellets);
            return;
        }
        let eaten = self.drawn.pellets.iter().zip(pellets).flat_map(|(before, now)| before.places_unlike(now));
        for area in bands(self.drawn.grid.places_unlike(grid).chain(eaten)) {
            let corner = [area.columns.start as usize, area.rows.start as usize];
            self.texture.set_partial(corner, image(grid, pellets, &area), FILTER);
        }
        self.drawn = Drawn::new(grid, pellets);
    }
}

/// Rectangles that cover `places`.
fn bands(places: impl Iterator<Item = Pos>) -> impl Iterator<Item = Area> {
    let mut bands = BTreeMap::new();
    for pos in places {
        let band = bands.entry(pos.y / BAND_ROWS).or_insert(Area::only(pos));
        *band = band.clone().joined(Area::only(pos));
    }
    bands.into_values()
}

fn image(grid: &Grid, pellets: Option<&TileSet>, area: &Area) -> ColorImage {
    let mut pixels = Vec::with_capacity(area.tiles());
    area.positions().for_each(|pos| pixels.push(color32(picture::flat_colour(grid, pellets, pos))));
    ColorImage::new([area.columns.len(), area.rows.len()], pixels)
}
