//! Drawing the maze being edited, and all that is marked on it.

use egui::emath::{GuiRounding, TSTransform};
use egui::{Color32, Mesh, Painter, Rect, Shape, Stroke, StrokeKind, vec2};

use crate::check::Severity;
use crate::edit::{Region, Tool};
use crate::level::{Level, Pos, Walker};
use crate::picture;
use crate::ui::play::overlays;
use crate::ui::{App, paint, theme, view};

/// About so many tiles at most are marked one by one, so that a huge maze full of faults still draws at once.
const MOST_MARKS: usize = 3000;
/// With more tiles than this, a fill is shown when the button goes down, not before.
const QUICK_AREA: usize = 128 * 128;

/// A painter that works in tiles.
#[derive(Clone, Copy)]
struct Sheet<'a> {
    painter: &'a Painter,
    transform: TSTransform,
}

impl Sheet<'_> {
    fn rect(self, region: Region) -> Rect {
        view::tile_rect(self.transform, region.min).union(view::tile_rect(self.transform, region.max))
    }

    /// The tiles in view.
    fn visible(self) -> Region {
        let pane = self.painter.clip_rect();
        Region::between(view::tile_at(self.transform, pane.min), view::tile_at(self.transform, pane.max))
    }

    fn outline(self, pos: Pos, colour: Color32, width: f32) {
        self.painter.rect_stroke(self.rect(pos.into()), 2.0, Stroke::new(width, colour), StrokeKind::Outside);
    }

    fn tint(self, tiles: impl Iterator<Item = Pos>, colour: Color32) {
        let visible = self.visible();
        let mut mesh = Mesh::default();
        for pos in tiles.filter(|&pos| visible.contains(pos)).take(2 * MOST_MARKS) {
            let rect = self.rect(pos.into());
            mesh.add_colored_rect(rect.expand((1.5 - rect.width() / 2.0).max(0.0)), colour);
        }
        self.painter.add(mesh);
    }

    fn grid_lines(self, level: &Level) {
        let Some(tiles) = self.visible().within(level.grid.size()) else { return };
        // As whole pixels, the lines need no soft edges, which would be most of their triangles.
        let (area, pixels_per_point, mut mesh) = (self.rect(tiles), self.painter.pixels_per_point(), Mesh::default());
        let width = pixels_per_point.round().max(1.0) / pixels_per_point;
        let across = |middle: f32| {
            let edge = (middle - width / 2.0).round_to_pixels(pixels_per_point);
            edge..=edge + width
        };
        for x in tiles.min.x + 1..=tiles.max.x {
            let left = self.rect(Pos::new(x, 0).into()).left();
            mesh.add_colored_rect(Rect::from_x_y_ranges(across(left), area.y_range()), theme::GRID_LINE);
        }
        for y in tiles.min.y + 1..=tiles.max.y {
            let top = self.rect(Pos::new(0, y).into()).top();
            mesh.add_colored_rect(Rect::from_x_y_ranges(area.x_range(), across(top)), theme::GRID_LINE);
        }
        self.painter.add(mesh);
    }

    fn dashes(self, points: &[egui::Pos2], colour: Color32) {
        let near = self.painter.clip_rect().expand(4.0);
        let points: Vec<_> = points.iter().map(|&point| near.clamp(point)).collect();
        self.painter.extend(Shape::dashed_line(&points, Stroke::new(1.5, colour), 6.0, 4.0));
    }
}

impl App {
    pub(super) fn draw_maze(&mut self, painter: &Painter, transform: TSTransform) {
        let shown = self.canvas.proposal.as_ref().unwrap_or(self.session.document.level());
        self.canvas.painter.paint(painter, transform, &shown.grid, None);
        self.draw_heat(painter, transform);
        let (sheet, own) = (Sheet { painter, transform }, self.level());
        let level = self.canvas.proposal.as_ref().unwrap_or(own);
        if transform.scaling >= 8.0 {
            sheet.grid_lines(level);
        }
        if self.canvas.proposal.is_some() {
            sheet.tint(level.grid.places_unlike(&own.grid), theme::PROPOSED);
        } else if self.prefs.marks {
            self.mark_problems(sheet);
        }
        if let Some(trails) = self.play.last_game.as_ref().filter(|_| self.prefs.last_game) {
            overlays::trails(painter, transform, trails, &level.tuning, 0.35);
        }
        let stand_in = self.game().board().player_start();
        if level.tuning.player.start.or(self.play.shown.start).is_none() && level.ways(Walker::Player).is_open(stand_in)
        {
            paint::shapes(painter, transform, &picture::stand_in(stand_in));
        }
        let cast = picture::starts_in(level, &paint::lens(painter, transform, level.grid.size()));
        self.canvas.painter.paint_cast(painter, transform, &cast);
        self.draw_hand(sheet);
    }

    fn mark_problems(&self, sheet: Sheet) {
        let (size, width) = (self.level().grid.size(), self.level().grid.size().width as usize);
        let Some(visible) = sheet.visible().within(size) else { return };
        for (problem, _) in self.findings.problems.iter().rev() {
            let colour = match problem.severity {
                Severity::Error => theme::DANGER.gamma_multiply(0.38),
                Severity::Warning => theme::WARNING.gamma_multiply(0.35),
                Severity::Note => theme::MUTED.gamma_multiply(0.28),
            };
            let [first, past] =
                [visible.min.y, visible.max.y + 1].map(|y| problem.tiles.partition_point(|pos| pos.y < y));
            // Of too many, an even sample shows where they are.
            let stride = (past - first) * visible.size().width as usize / width / MOST_MARKS + 1;
            sheet.tint(problem.tiles[first..past].iter().copied().step_by(stride), colour);
        }
    }

    /// The mirror's axes, the selection, and where a click would paint.
    fn draw_hand(&self, sheet: Sheet) {
        let (hand, level, size) = (&self.hand, self.level(), self.level().grid.size());
        let maze = sheet.rect(size.into()).expand2(vec2(8.0, 8.0));
        let axes = [
            (hand.mirror.left_right, [maze.center_top(), maze.center_bottom()]),
            (hand.mirror.top_bottom, [maze.left_center(), maze.right_center()]),
        ];
        axes.iter().filter(|(on, _)| *on).for_each(|(_, axis)| sheet.dashes(axis, theme::MUTED));
        if let Some(rect) = hand.selection(level).map(|region| sheet.rect(region)) {
            sheet.painter.rect_filled(rect, 0.0, theme::ACCENT.gamma_multiply(0.22));
            sheet.dashes(
                &[rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom(), rect.left_top()],
                theme::TEXT,
            );
        }
        self.canvas.revealed.into_iter().for_each(|pos| sheet.outline(pos, theme::WARNING, 2.5));
        let Some(pos) = self.canvas.cursor.or(self.canvas.hovered) else { return };
        if !hand.is_down() && !self.would_grab(pos) && size.area() <= QUICK_AREA {
            let painted = hand.preview(level, pos);
            sheet.tint(
                painted.iter().flat_map(|painted| painted.grid.places_unlike(&level.grid)),
                theme::TEXT.gamma_multiply(0.2),
            );
        }
        if !matches!(hand.tool, Tool::Select | Tool::Pick) {
            hand.mirror.images(pos, size).skip(1).for_each(|image| sheet.outline(image, theme::MUTED, 1.0));
        }
        sheet.outline(pos, theme::TEXT, if self.canvas.cursor.is_some() { 3.0 } else { 1.5 });
    }
}
