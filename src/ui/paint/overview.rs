//! A maze from afar: a texture with about one texel for each pixel, of which only what changes is sent again.

use std::ops::Range;
use std::sync::mpsc::Receiver;

use egui::{Color32, ColorImage, Context, Rect, TextureHandle, TextureId, TextureOptions, pos2};

use crate::level::{Colour, Grid, MAX_SIDE, Pos, Size, TileSet};
use crate::picture::{self, Area};
use crate::ui::jobs::{is_large, on_thread, take_ready};
use crate::ui::theme;

/// Changes are sent as one rectangle for each band of this many texel rows: few calls, and little that did not change.
const BAND_ROWS: i32 = 16;
/// The texture reaches past the view to a multiple of this many texels, so that a small pan needs no new one.
const MARGIN: i32 = 64;
/// The most tiles along a texel's side, which keeps the sums of their colours apart in one word.
const MAX_SHRINK: i32 = 64;

/// Whether the picture of `view` takes too much of a frame, so that the last one has to stay until it is ready.
pub(super) fn is_slow(view: &Area) -> bool {
    view.tiles() > 1024 * 1024
}

pub(super) struct Overview {
    texture: TextureHandle,
    sheet: Sheet,
    /// What the texture shows, once it has what is awaited.
    drawn: Option<Drawn>,
    /// What another thread is working out.
    pub(super) awaited: Option<Receiver<Update>>,
}

pub(super) enum Update {
    Whole(Sheet, ColorImage),
    /// Texels, and where their top left goes.
    Parts(Vec<([usize; 2], ColorImage)>),
}

/// A maze and its pellets, as they were last drawn.
#[derive(Clone)]
struct Drawn {
    grid: Grid,
    pellets: Option<TileSet>,
}

impl Drawn {
    fn new(grid: &Grid, pellets: Option<&TileSet>) -> Self {
        Self { grid: grid.clone(), pellets: pellets.cloned() }
    }

    fn is(&self, grid: &Grid, pellets: Option<&TileSet>) -> bool {
        self.grid.is_clone_of(grid) && self.pellets.as_ref() == pellets
    }
}

/// Which tiles the texels stand for.
#[derive(Clone)]
pub(super) struct Sheet {
    /// It begins on a whole texel.
    area: Area,
    /// The tiles along a texel's side.
    shrink: i32,
}

impl Overview {
    pub fn blank(ctx: &Context) -> Self {
        let sheet = Sheet { area: Area::only(Pos::default()), shrink: 1 };
        let image = ColorImage::filled([1, 1], theme::colour(picture::BACKGROUND));
        Self { texture: ctx.load_texture("maze overview", image, sheet.filter()), sheet, drawn: None, awaited: None }
    }

    /// Sets about showing the tiles of `view` at so many pixels a tile, and gives the texture and its place in tiles.
    pub fn show(
        &mut self,
        ctx: &Context,
        (view, tile_px): (Area, f32),
        grid: &Grid,
        pellets: Option<&TileSet>,
    ) -> (TextureId, Rect) {
        if let Some(update) = take_ready(&mut self.awaited) {
            self.apply(update);
        }
        if self.awaited.is_none() {
            let shrink = ((-tile_px.log2()).round().exp2() as i32).clamp(1, MAX_SHRINK);
            self.follow(ctx, Sheet { area: view, shrink }, grid, pellets);
        }
        let Area { columns, rows } = &self.sheet.area;
        let [min, max] = [(columns.start, rows.start), (columns.end, rows.end)].map(|(x, y)| pos2(x as f32, y as f32));
        (self.texture.id(), Rect { min, max })
    }

    /// Whether the texture reaches over all of `area`.
    pub fn covers(&self, area: &Area) -> bool {
        self.sheet.area.clone().joined(area.clone()) == self.sheet.area
    }

    fn follow(&mut self, ctx: &Context, view: Sheet, grid: &Grid, pellets: Option<&TileSet>) {
        let (size, covers) = (grid.size(), self.sheet.shrink == view.shrink && self.covers(&view.area));
        if covers && self.drawn.as_ref().is_some_and(|drawn| drawn.is(grid, pellets)) {
            return;
        }
        let new = Drawn::new(grid, pellets);
        let is_same_maze = |old: &Drawn| old.grid.size() == size && old.pellets.is_some() == pellets.is_some();
        if let Some(old) = self.drawn.replace(new.clone()).filter(|old| covers && is_same_maze(old)) {
            let sheet = self.sheet.clone();
            return self.update(ctx, is_large(size), move || sheet.parts(&old, &new));
        }
        // A slow picture takes in the whole maze, so that a pan never waits for another.
        let (is_slow, shrink) = (is_slow(&view.area), view.shrink);
        let area = if is_slow { Area::all(size) } else { snapped(&view.area, MARGIN * shrink, size) };
        self.update(ctx, is_slow, move || {
            let image = image(&new.grid, new.pellets.as_ref(), &area, shrink);
            Update::Whole(Sheet { area, shrink }, image)
        });
    }

    fn update(&mut self, ctx: &Context, is_slow: bool, work: impl FnOnce() -> Update + Send + 'static) {
        if is_slow { self.awaited = Some(on_thread(ctx, work)) } else { self.apply(work()) }
    }

    fn apply(&mut self, update: Update) {
        match update {
            Update::Whole(sheet, image) => {
                self.texture.set(image, sheet.filter());
                self.sheet = sheet;
            }
            Update::Parts(parts) => {
                parts.into_iter().for_each(|(at, image)| self.texture.set_partial(at, image, self.sheet.filter()));
            }
        }
    }
}

impl Sheet {
    /// What turns the picture of `old` into that of `new`.
    fn parts(&self, old: &Drawn, new: &Drawn) -> Update {
        let Self { area: whole, shrink } = self;
        let ends = |(first, unlike): (Pos, u64)| {
            [unlike.trailing_zeros(), unlike.ilog2()].map(|bit| first + Pos::new(bit as i32, 0))
        };
        let painted = old.grid.strips_unlike(&new.grid).flat_map(ends);
        let eaten = old.pellets.iter().zip(&new.pellets).flat_map(|(before, now)| before.places_unlike(now));
        let part = |area: Area| {
            let corner = [area.columns.start - whole.columns.start, area.rows.start - whole.rows.start];
            (corner.map(|tiles| (tiles / shrink) as usize), image(&new.grid, new.pellets.as_ref(), &area, *shrink))
        };
        let areas =
            bands(painted.chain(eaten), BAND_ROWS * shrink).map(|band| snapped(&band, *shrink, new.grid.size()));
        Update::Parts(areas.map(|area| area.within(whole)).filter(|area| area.tiles() > 0).map(part).collect())
    }

    fn filter(&self) -> TextureOptions {
        let magnification = if self.shrink == 1 { egui::TextureFilter::Nearest } else { egui::TextureFilter::Linear };
        TextureOptions { magnification, ..TextureOptions::LINEAR }
    }
}

/// `area`, grown to multiples of `step` or to the maze's edge.
fn snapped(area: &Area, step: i32, maze: Size) -> Area {
    let snap =
        |lines: &Range<i32>, count: i32| lines.start / step * step..((lines.end + step - 1) / step * step).min(count);
    Area { columns: snap(&area.columns, maze.width), rows: snap(&area.rows, maze.height) }
}

/// Rectangles that cover `places`, one for each band of so many rows.
fn bands(places: impl Iterator<Item = Pos>, rows: i32) -> impl Iterator<Item = Area> {
    let mut bands: Vec<Option<Area>> = vec![None; (MAX_SIDE / rows + 1) as usize];
    for pos in places {
        let band = &mut bands[(pos.y / rows) as usize];
        *band = Some(band.take().map_or(Area::only(pos), |band| band.joined(Area::only(pos))));
    }
    bands.into_iter().flatten()
}

/// The tiles of `area`, each square of `shrink` by `shrink` as its mean colour.
fn image(grid: &Grid, pellets: Option<&TileSet>, area: &Area, shrink: i32) -> ColorImage {
    const CHANNEL_BITS: u32 = 20;
    let spread = |Colour(channels): Colour| {
        channels.into_iter().fold(0, |word, channel| word << CHANNEL_BITS | u64::from(channel))
    };
    let colours = picture::FlatColours::new(spread);
    let size = [&area.columns, &area.rows].map(|lines| lines.len().div_ceil(shrink as usize));
    let width = area.columns.len();
    let (mut pixels, mut sums) = (Vec::with_capacity(size[0] * size[1]), vec![0; size[0] * shrink as usize]);
    // The last row and column stand in for those past the edge, so that each mean is of a power of two, and a shift.
    let (halvings, half) = ((shrink * shrink).ilog2(), spread(Colour([1; 3])) * (shrink * shrink / 2) as u64);
    for top in area.rows.clone().step_by(shrink as usize) {
        sums.fill(0);
        for y in (top..top + shrink).map(|y| y.min(area.rows.end - 1)) {
            let first = Pos::new(area.columns.start, y);
            colours.along(grid, pellets, first, &mut sums[..width], |sum, colour| *sum += colour);
        }
        let last = sums[width - 1];
        sums[width..].fill(last);
        pixels.extend(sums.chunks_exact(shrink as usize).map(|columns| {
            let mean = columns.iter().fold(half, |sum, column| sum + column) >> halvings;
            let [red, green, blue] = [2, 1, 0].map(|number| (mean >> (number * CHANNEL_BITS)) as u8);
            Color32::from_rgb(red, green, blue)
        }));
    }
    ColorImage::new(size, pixels)
}
