//! A maze from afar: a texture with about one texel for each pixel, of which only what changes is sent again.

use std::ops::Range;
use std::sync::mpsc::{Receiver, TryRecvError};

use egui::{Color32, ColorImage, Context, Rect, TextureHandle, TextureId, TextureOptions, pos2};

use super::Drawn;
use crate::level::{Colour, Grid, MAX_SIDE, Pos, Size, TileSet};
use crate::picture::{self, Area};
use crate::ui::jobs::{is_large, on_thread};
use crate::ui::theme;

/// Changes are sent as one rectangle for each band of this many texel rows: few calls, and little that did not change.
const BAND_ROWS: i32 = 16;
/// The texture reaches past the view to a multiple of this many texels, so that a small pan needs no new one.
const MARGIN: i32 = 64;
/// The most tiles along a texel's side, which keeps the sums of their colours apart in one word.
const MAX_SHRINK: i32 = 64;
/// The picture of more tiles than this takes too much of a frame, so a new view of them begins blank.
const MOST_AT_ONCE: usize = 1024 * 1024;

pub(super) struct Overview {
    texture: TextureHandle,
    sheet: Sheet,
    drawn: Drawn,
    /// What a large maze's texture lacks of that, while another thread works it out.
    pub(super) awaited: Option<Receiver<Vec<Patch>>>,
}

/// Texels, and where their top left goes.
type Patch = ([usize; 2], ColorImage);

/// Which tiles the texels stand for.
#[derive(Clone)]
struct Sheet {
    /// It begins on a whole texel.
    area: Area,
    /// The tiles along a texel's side.
    shrink: i32,
}

impl Overview {
    /// Makes `kept` show the tiles of `view` at so many pixels a tile, and gives its texture and that's place in tiles.
    pub fn show(
        kept: &mut Option<Self>,
        ctx: &Context,
        (view, tile_px): (Area, f32),
        grid: &Grid,
        pellets: Option<&TileSet>,
    ) -> (TextureId, Rect) {
        let shrink = ((-tile_px.log2()).round().exp2() as i32).clamp(1, MAX_SHRINK);
        // In a view that is being zoomed, a blank frame would flicker.
        let may_be_blank = kept.is_none() && view.tiles() > MOST_AT_ONCE;
        kept.take_if(|old| {
            let is_same_maze = old.drawn.grid.size() == grid.size() && old.drawn.pellets.is_some() == pellets.is_some();
            !is_same_maze || old.sheet.shrink != shrink || old.sheet.area.clone().joined(view.clone()) != old.sheet.area
        });
        let overview = kept.get_or_insert_with(|| {
            let sheet = Sheet { area: snapped(&view, MARGIN * shrink, grid.size()), shrink };
            Self::new(ctx, sheet, Drawn::new(grid, pellets), may_be_blank)
        });
        overview.update(ctx, grid, pellets);
        let Area { columns, rows } = &overview.sheet.area;
        let [min, max] = [(columns.start, rows.start), (columns.end, rows.end)].map(|(x, y)| pos2(x as f32, y as f32));
        (overview.texture.id(), Rect { min, max })
    }

    fn new(ctx: &Context, sheet: Sheet, drawn: Drawn, begins_blank: bool) -> Self {
        let (Sheet { area, shrink }, Drawn { grid, pellets }) = (sheet.clone(), drawn.clone());
        let blank = texels(&area, shrink);
        let whole = move || image(&grid, pellets.as_ref(), &area, shrink);
        let (first, awaited) = if begins_blank {
            (
                ColorImage::filled(blank, theme::colour(picture::BACKGROUND)),
                Some(on_thread(ctx, move || vec![([0, 0], whole())])),
            )
        } else {
            (whole(), None)
        };
        Self { texture: ctx.load_texture("maze overview", first, sheet.filter()), sheet, drawn, awaited }
    }

    fn update(&mut self, ctx: &Context, grid: &Grid, pellets: Option<&TileSet>) {
        match self.awaited.as_ref().map(Receiver::try_recv) {
            Some(Err(TryRecvError::Empty)) => return,
            finished => self.apply(finished.and_then(Result::ok).unwrap_or_default()),
        }
        self.awaited = None;
        if self.drawn.is(grid, pellets) {
            return;
        }
        let (sheet, new) = (self.sheet.clone(), Drawn::new(grid, pellets));
        let old = std::mem::replace(&mut self.drawn, new.clone());
        let work = move || sheet.patches(&old, &new);
        if is_large(grid.size()) { self.awaited = Some(on_thread(ctx, work)) } else { self.apply(work()) }
    }

    fn apply(&mut self, patches: Vec<Patch>) {
        patches.into_iter().for_each(|(corner, image)| self.texture.set_partial(corner, image, self.sheet.filter()));
    }
}

impl Sheet {
    /// What turns the picture of `old` into that of `new`.
    fn patches(&self, old: &Drawn, new: &Drawn) -> Vec<Patch> {
        let Self { area: whole, shrink } = self;
        let ends = |(first, unlike): (Pos, u64)| {
            [unlike.trailing_zeros(), unlike.ilog2()].map(|bit| first + Pos::new(bit as i32, 0))
        };
        let painted = old.grid.strips_unlike(&new.grid).flat_map(ends);
        let eaten = old.pellets.iter().zip(&new.pellets).flat_map(|(before, now)| before.places_unlike(now));
        let patch = |area: Area| {
            let corner = [area.columns.start - whole.columns.start, area.rows.start - whole.rows.start];
            (corner.map(|tiles| (tiles / shrink) as usize), image(&new.grid, new.pellets.as_ref(), &area, *shrink))
        };
        let areas =
            bands(painted.chain(eaten), BAND_ROWS * shrink).map(|band| snapped(&band, *shrink, new.grid.size()));
        areas.map(|area| area.within(whole)).filter(|area| area.tiles() > 0).map(patch).collect()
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

fn texels(area: &Area, shrink: i32) -> [usize; 2] {
    [&area.columns, &area.rows].map(|lines| lines.len().div_ceil(shrink as usize))
}

/// The tiles of `area`, each square of `shrink` by `shrink` as its mean colour.
fn image(grid: &Grid, pellets: Option<&TileSet>, area: &Area, shrink: i32) -> ColorImage {
    const CHANNEL_BITS: u32 = 20;
    let spread = |Colour(channels): Colour| {
        channels.into_iter().fold(0, |word, channel| word << CHANNEL_BITS | u64::from(channel))
    };
    let colours = picture::FlatColours::new(spread);
    let size = texels(area, shrink);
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
