//! A heat map on the maze, as a texture with a pixel for each tile.

use egui::emath::TSTransform;
use egui::{Color32, ColorImage, Painter, Pos2, Rect, TextureHandle, TextureOptions, pos2};

use super::Subject;
use crate::picture;
use crate::playtest::HeatKind;
use crate::ui::App;

/// The texture, and the figures that it was made from.
#[derive(Default)]
pub(super) struct Picture(Option<((Subject, u64, HeatKind), TextureHandle)>);

impl App {
    pub(in crate::ui) fn draw_heat(&mut self, painter: &Painter, transform: TSTransform) {
        let (size, fresh) = (self.level().grid.size(), self.difficulty_is_fresh());
        let Some(kind) = self.prefs.heat.filter(|_| self.shows_difficulty()) else { return };
        let Some((subject, Ok(stats))) = &self.difficulty.figure else { return };
        let Some(counts) = stats.heat.as_ref().map(|heat| heat.of(kind)).filter(|counts| counts.len() == size.area())
        else {
            return;
        };
        let key = (*subject, stats.games, kind);
        self.difficulty.heat.0.take_if(|(made_from, _)| *made_from != key);
        let (_, texture) = self.difficulty.heat.0.get_or_insert_with(|| {
            let most = counts.iter().copied().max().unwrap_or_default() as f32;
            let pixel = |&count: &u32| {
                let [red, green, blue, alpha] =
                    if count == 0 { [0; 4] } else { picture::heat_colour(count as f32 / most) };
                Color32::from_rgba_unmultiplied(red, green, blue, alpha)
            };
            let image =
                ColorImage::new([size.width as usize, size.height as usize], counts.iter().map(pixel).collect());
            (key, painter.ctx().load_texture("heat", image, TextureOptions::NEAREST))
        });
        let (maze, whole) = (
            Rect::from_min_max(Pos2::ZERO, pos2(size.width as f32, size.height as f32)),
            Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)),
        );
        painter.image(
            texture.id(),
            transform * maze,
            whole,
            Color32::WHITE.gamma_multiply(if fresh { 1.0 } else { 0.4 }),
        );
    }
}
