//! The one transform between tiles and the screen.

use egui::emath::TSTransform;
use egui::{Pos2, Rect, Vec2, vec2};

use crate::level::{Pos, Size};

const MARGIN: f32 = 12.0;
const LARGEST_TILE: f32 = 96.0;

/// Which part of the maze a pane shows. Until the user pans or zooms, that is all of it.
#[derive(Clone, Copy, Debug, Default)]
pub struct View {
    /// The point of the maze in the middle of the pane, and the side of a tile on screen.
    chosen: Option<(Vec2, f32)>,
}

impl View {
    fn middle_and_scale(self, pane: Rect, size: Size) -> (Vec2, f32) {
        self.chosen.unwrap_or((extent(size) / 2.0, fitting_scale(pane, size)))
    }

    pub fn screen_from_tile(self, pane: Rect, size: Size) -> TSTransform {
        let (middle, scale) = self.middle_and_scale(pane, size);
        TSTransform::new(pane.center().to_vec2() - middle * scale, scale)
    }

    /// The whole maze if its tiles are then at least `scale` wide, or else as much as fits around `point`.
    pub fn following(point: Vec2, scale: f32, pane: Rect, size: Size) -> Self {
        let half = (pane.size() / (2.0 * scale)).min(extent(size) / 2.0);
        let middle = point.max(half).min(extent(size) - half);
        Self { chosen: (fitting_scale(pane, size) < scale).then_some((middle, scale)) }
    }

    pub fn pan(&mut self, by: Vec2, pane: Rect, size: Size) {
        let (middle, scale) = self.middle_and_scale(pane, size);
        // The middle stays over the maze, so the maze cannot be lost off screen.
        self.chosen = Some(((middle - by / scale).clamp(Vec2::ZERO, extent(size)), scale));
    }

    /// Zooms by `factor`, keeping the point under `pointer` where it is.
    pub fn zoom(&mut self, factor: f32, pointer: Pos2, pane: Rect, size: Size) {
        let (middle, old) = self.middle_and_scale(pane, size);
        let scale = (old * factor).clamp(fitting_scale(pane, size) / 2.0, LARGEST_TILE);
        self.chosen = Some((middle + (pointer - pane.center()) * (1.0 / old - 1.0 / scale), scale));
        self.pan(Vec2::ZERO, pane, size);
    }

    /// Brings `pos` to the middle, large enough to see, unless it is in plain view already.
    pub fn reveal(&mut self, pos: Pos, pane: Rect, size: Size) {
        let transform = self.screen_from_tile(pane, size);
        if transform.scaling < 6.0 || !pane.contains_rect(tile_rect(transform, pos)) {
            self.chosen = Some((vec2(pos.x as f32 + 0.5, pos.y as f32 + 0.5), transform.scaling.max(16.0)));
        }
    }
}

fn extent(size: Size) -> Vec2 {
    vec2(size.width as f32, size.height as f32)
}

fn fitting_scale(pane: Rect, size: Size) -> f32 {
    ((pane.size() - Vec2::splat(2.0 * MARGIN)) / extent(size)).min_elem().clamp(0.01, 48.0)
}

pub fn tile_at(screen_from_tile: TSTransform, point: Pos2) -> Pos {
    let tile = (screen_from_tile.inverse() * point).floor();
    Pos::new(tile.x as i32, tile.y as i32)
}

pub fn tile_rect(screen_from_tile: TSTransform, pos: Pos) -> Rect {
    screen_from_tile * Rect::from_min_size(Pos2::new(pos.x as f32, pos.y as f32), Vec2::splat(1.0))
}

/// The screen point of an actor's position, which counts from tile centres.
pub fn actor_point(screen_from_tile: TSTransform, [x, y]: [f32; 2]) -> Pos2 {
    screen_from_tile * Pos2::new(x + 0.5, y + 0.5)
}
