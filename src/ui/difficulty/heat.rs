//! A heat map on the maze, as a texture.

use egui::emath::TSTransform;
use egui::{Color32, ColorImage, Painter, TextureHandle, TextureOptions};

use super::Subject;
use crate::level::Size;
use crate::picture;
use crate::playtest::HeatKind;
use crate::ui::{App, paint};

/// A larger maze gets one texel for a square of tiles, which also keeps a single death in sight from afar.
const MAX_SIDE: usize = 512;

#[derive(Default)]
pub(super) struct Picture {
    /// The figures of the texture that was asked for last.
    asked: Option<(Subject, u64, HeatKind)>,
    /// With the size of its maze.
    texture: Option<(Size, TextureHandle)>,
}

impl App {
    pub(in crate::ui) fn draw_heat(&mut self, painter: &Painter, transform: TSTransform) {
        let (size, fresh) = (self.level().grid.size(), self.difficulty_is_fresh());
        let Some(kind) = self.prefs.heat.filter(|_| self.shows_difficulty()) else { return };
        let Some((subject, Ok(stats))) = self.difficulty.figure.clone() else { return };
        let asked = Some((subject, stats.games, kind));
        if std::mem::replace(&mut self.difficulty.heat.asked, asked) != asked {
            let draw = move || {
                let counts = stats.heat.as_ref().map(|heat| heat.of(kind));
                counts.filter(|counts| counts.len() == size.area()).map(|counts| image(counts, size))
            };
            self.work_on(size, draw, move |app, image| {
                if app.difficulty.heat.asked == asked {
                    let load = |image| (size, app.ctx.load_texture("heat", image, TextureOptions::NEAREST));
                    app.difficulty.heat.texture = image.map(load);
                }
            });
        }
        if let Some((_, texture)) = self.difficulty.heat.texture.as_ref().filter(|(of, _)| *of == size) {
            let tint = Color32::WHITE.gamma_multiply(if fresh { 1.0 } else { 0.4 });
            paint::texture(painter, texture.id(), transform * paint::bounds(size), tint);
        }
    }
}

fn image(counts: &[u32], size: Size) -> ColorImage {
    let (width, height) = (size.width as usize, size.height as usize);
    let shrink = width.max(height).div_ceil(MAX_SIDE);
    let [columns, rows] = [width, height].map(|tiles| tiles.div_ceil(shrink));
    let mut peaks = vec![0; columns * rows];
    for (y, row) in counts.chunks(width).enumerate() {
        for (peak, square) in peaks[y / shrink * columns..].iter_mut().zip(row.chunks(shrink)) {
            *peak = square.iter().copied().fold(*peak, u32::max);
        }
    }
    let most = peaks.iter().copied().max().unwrap_or_default() as f32;
    let texel = |count: u32| {
        let [red, green, blue, alpha] = if count == 0 { [0; 4] } else { picture::heat_colour(count as f32 / most) };
        Color32::from_rgba_unmultiplied(red, green, blue, alpha)
    };
    ColorImage::new([columns, rows], peaks.into_iter().map(texel).collect())
}
