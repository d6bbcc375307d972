//! A game as an animated GIF.

use std::borrow::Cow;

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use rayon::prelude::*;
use tiny_skia::{Pixmap, PixmapPaint, Transform};

use super::canvas::{Canvas, blank, tile_px};
use super::gif_palette::{GifPalette, UNCHANGED};
use super::maze::Area;
use super::scene::actors_in;
use crate::level::{Grid, Pos, Size, TileSet};
use crate::sim::{Game, Micros};

const TILE_PX: u32 = 20;
const MAX_SIDE_PX: u32 = 1024;
/// GIF counts time in hundredths of a second.
const TICK_US: u64 = 10_000;
/// Compressing takes most of the time, so this many frames are shared out among the cores.
const FRAMES_AT_ONCE: usize = 32;
const IN_MEMORY: &str = "writing a well-formed frame to memory cannot fail";

/// An animated GIF in the making. Each frame holds only the pixels that changed.
///
/// The picture keeps the size of the first maze. If the maze is resized later, it is scaled to fit.
pub struct Gif {
    encoder: Encoder<Vec<u8>>,
    palette: GifPalette,
    stage: Stage,
    /// What a viewer sees after the frames so far, in full colour.
    screen: Pixmap,
    /// The frames that are still to be written. The last one's delay grows for as long as nothing changes.
    pending: Vec<Frame<'static>>,
    /// The sum of the delays so far.
    length: Micros,
}

impl Gif {
    /// A GIF with no frames yet, with the size and the ghosts' colours of `game`.
    pub fn new(game: &Game) -> Self {
        let stage = Stage::new(game);
        let mut screen = stage.canvas.with(&[]);
        // No frame is transparent, so all of the first will differ from this.
        screen.data_mut().fill(0);
        let palette = GifPalette::new(game.board().level().tuning.ghosts.iter().map(|ghost| ghost.colour));
        let (width, height) = (screen.width() as u16, screen.height() as u16);
        let mut encoder = Encoder::new(Vec::new(), width, height, &palette.bytes()).expect(IN_MEMORY);
        encoder.set_repeat(Repeat::Infinite).expect(IN_MEMORY);
        Self { encoder, palette, stage, screen, pending: Vec::new(), length: Micros(0) }
    }

    /// Adds `game` as it is now, to be shown for `delay`. Viewers slow down frames of under 20 ms.
    pub fn add(&mut self, game: &Game, delay: Micros) {
        self.stage.follow(game);
        let Stage { canvas, grid, .. } = &self.stage;
        let picture = fitted(canvas.with(&actors_in(game, &canvas.lens(grid.size())).into_shapes()), &self.screen);
        if let Some(frame) = self.changes(&picture) {
            if self.pending.len() == FRAMES_AT_ONCE {
                self.flush();
            }
            self.pending.push(frame);
        }
        self.screen = picture;
        // Rounding the sum, not each delay, keeps a long game in time.
        let ticks = (self.length + delay).0 / TICK_US - self.length.0 / TICK_US;
        self.length = self.length + delay;
        if let Some(frame) = self.pending.last_mut() {
            frame.delay = frame.delay.saturating_add(ticks.try_into().unwrap_or(u16::MAX));
        }
    }

    /// The bytes of the file.
    pub fn finish(mut self) -> Vec<u8> {
        self.flush();
        self.encoder.into_inner().expect(IN_MEMORY)
    }

    fn flush(&mut self) {
        self.pending.par_iter_mut().for_each(Frame::make_lzw_pre_encoded);
        for frame in self.pending.drain(..) {
            self.encoder.write_lzw_pre_encoded_frame(&frame).expect(IN_MEMORY);
        }
    }

    /// The frame that turns the screen into `picture`, unless they are the same.
    fn changes(&mut self, picture: &Pixmap) -> Option<Frame<'static>> {
        let row_bytes = picture.width() as usize * 4;
        let rows = self.screen.data().chunks_exact(row_bytes).zip(picture.data().chunks_exact(row_bytes));
        let mut changed = Vec::new();
        for (y, (old, new)) in (0..).zip(rows).filter(|(_, (old, new))| old != new) {
            let pixels = (0..).zip(old.chunks_exact(4).zip(new.chunks_exact(4)));
            for (x, (_, new)) in pixels.filter(|(_, (old, new))| old != new) {
                changed.push((Pos::new(x, y), self.palette.nearest([new[0], new[1], new[2]])));
            }
        }
        let area = changed.iter().map(|&(pos, _)| Area::only(pos)).reduce(Area::joined)?;
        let corner = Pos::new(area.columns.start, area.rows.start);
        let size = Size::new(area.columns.len() as i32, area.rows.len() as i32);
        let mut buffer = vec![UNCHANGED; size.area()];
        changed.into_iter().for_each(|(pos, index)| buffer[size.index(pos - corner)] = index);
        Some(Frame {
            left: corner.x as u16,
            top: corner.y as u16,
            width: size.width as u16,
            height: size.height as u16,
            buffer: Cow::Owned(buffer),
            transparent: Some(UNCHANGED),
            dispose: DisposalMethod::Keep,
            ..Frame::default()
        })
    }
}

/// A game's maze on a canvas, kept up to date tile by tile.
struct Stage {
    canvas: Canvas,
    grid: Grid,
    pellets: TileSet,
}

impl Stage {
    fn new(game: &Game) -> Self {
        let (grid, pellets) = (game.board().level().grid.clone(), game.pellets().clone());
        let mut canvas = Canvas::new(grid.size(), tile_px(grid.size(), TILE_PX, MAX_SIDE_PX));
        canvas.draw_maze(&grid, Some(&pellets), &Area::all(grid.size()));
        Self { canvas, grid, pellets }
    }

    fn follow(&mut self, game: &Game) {
        if self.grid != game.board().level().grid {
            *self = Self::new(game);
        }
        for pos in self.pellets.places_unlike(game.pellets()) {
            self.canvas.draw_maze(&self.grid, Some(game.pellets()), &Area::only(pos));
        }
        self.pellets.clone_from(game.pellets());
    }
}

/// `picture`, centred on a background the size of `screen`, and shrunk if it is too large.
fn fitted(picture: Pixmap, screen: &Pixmap) -> Pixmap {
    if (picture.width(), picture.height()) == (screen.width(), screen.height()) {
        return picture;
    }
    let [width, height, own_width, own_height] =
        [screen.width(), screen.height(), picture.width(), picture.height()].map(|side| side as f32);
    let scale = (width / own_width).min(height / own_height).min(1.0);
    let (left, top) = ((width - own_width * scale) / 2.0, (height - own_height * scale) / 2.0);
    let placing = Transform::from_row(scale, 0.0, 0.0, scale, left.floor(), top.floor());
    let paint = PixmapPaint { quality: tiny_skia::FilterQuality::Bilinear, ..PixmapPaint::default() };
    let mut fitted = blank(screen.width(), screen.height());
    fitted.draw_pixmap(0, 0, picture.as_ref(), &paint, placing, None);
    fitted
}
