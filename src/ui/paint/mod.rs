//! Puts the shapes of [`crate::picture`] on the screen.

mod atlas;
mod close_up;
mod overview;

use egui::emath::TSTransform;
use egui::{Color32, Mesh, Painter, Pos2, Rect, Stroke, TextureId, pos2};

pub use self::atlas::draw_ahead;
use self::atlas::{AtlasSlot, Pictures, STAMPS};
use self::close_up::CloseUp;
use self::overview::Overview;
use super::theme;
use crate::level::{Grid, Size, TileSet};
use crate::picture::{self, Area, Cast, Lens, Point, Shape};

/// What every graphics card can hold, and no texture here exceeds.
pub const MAX_TEXTURE_SIDE: usize = 2048;
/// More tiles in view than this would take much of a frame's two milliseconds to draw as pieces.
const MAX_DETAIL_TILES: usize = 128 * 128;
const THUMBNAIL_DETAIL_PX: f32 = 3.5;

/// What a painter can show of a maze of `size`.
pub fn lens(painter: &Painter, screen_from_tile: TSTransform, size: Size) -> Lens {
    let area = area_in_view(screen_from_tile.inverse() * painter.clip_rect(), size);
    Lens { area, tile_px: screen_from_tile.scaling }
}

/// Draws `shapes`.
pub fn shapes(painter: &Painter, screen_from_tile: TSTransform, shapes: &[Shape]) {
    let place = |point: &Point| screen_from_tile * pos2(point.x, point.y);
    let (scale, pixel) = (screen_from_tile.scaling, 1.2 / painter.pixels_per_point());
    // Each call to the painter takes a lock, so shapes go to it together.
    let mut batch = Vec::with_capacity(shapes.len());
    for shape in shapes {
        match shape {
            Shape::Disc { centre, radius, colour } => {
                batch.push(egui::Shape::circle_filled(place(centre), radius * scale, theme::colour(*colour)));
            }
            Shape::Beacon { centre, colour } => {
                // Points stand for pixels here, so that it is as easy to find on a dense screen.
                let dot = |radius| egui::Shape::circle_filled(place(centre), radius, theme::colour(*colour));
                batch.extend(picture::beacon_radius_px(scale).map(dot));
            }
            Shape::Polygon { points, colour } => {
                let mut corners: Vec<Pos2> = points.iter().map(place).collect();
                // A curve has points enough for any zoom, and here those within a pixel of the last would not show.
                if corners.len() > 8 {
                    corners.dedup_by(|next, last| next.distance_sq(*last) < pixel * pixel);
                }
                // egui fills a clockwise polygon as a fan from its first point, so it need not be convex.
                batch.push(egui::Shape::convex_polygon(corners, theme::colour(*colour), Stroke::NONE));
            }
            Shape::Line { points, width, colour } => {
                let points: Vec<Pos2> = points.iter().map(place).collect();
                round_line(&points, Stroke::new(width * scale, theme::colour(*colour)), &mut batch);
            }
            Shape::Clipped { maze, shapes } => {
                painter.extend(batch.drain(..));
                self::shapes(&painter.with_clip_rect(screen_from_tile * bounds(*maze)), screen_from_tile, shapes);
            }
        }
    }
    painter.extend(batch);
}

/// egui's lines have no round ends or joints, so this one is cut at each sharp bend and a disc is put there.
fn round_line(points: &[Pos2], stroke: Stroke, batch: &mut Vec<egui::Shape>) {
    let heading = |from: usize| (points[from + 1] - points[from]).normalized();
    let is_cut = |&at: &usize| at == 0 || at + 1 == points.len() || heading(at - 1).dot(heading(at)) < 0.9;
    let mut start = 0;
    for end in (0..points.len()).filter(is_cut) {
        batch.push(egui::Shape::line(points[start..=end].to_vec(), stroke));
        batch.push(egui::Shape::circle_filled(points[end], stroke.width / 2.0, stroke.color));
        start = end;
    }
}

/// Draws one view of a maze, and keeps what it can from frame to frame.
#[derive(Default)]
pub struct MazePainter {
    /// It is to look like the maze, and need not be read tile by tile.
    pub is_thumbnail: bool,
    close_up: CloseUp,
    overview: Option<Overview>,
    /// The [slow](overview::is_slow) one is kept apart, so that zooming out again has something to show at once.
    wide_overview: Option<Overview>,
    stamps: AtlasSlot,
}

impl MazePainter {
    /// Draws the background, walls, doors and pellets that are inside the painter's clip rectangle.
    ///
    /// In a game, `pellets` are those not yet eaten.
    pub fn paint(&mut self, painter: &Painter, screen_from_tile: TSTransform, grid: &Grid, pellets: Option<&TileSet>) {
        let maze = screen_from_tile * bounds(grid.size());
        if !screen_from_tile.is_valid() || !maze.intersects(painter.clip_rect()) {
            return;
        }
        let area = area_in_view(screen_from_tile.inverse() * painter.clip_rect(), grid.size());
        let tile_px = screen_from_tile.scaling * painter.pixels_per_point();
        let min_detail_px = if self.is_thumbnail { THUMBNAIL_DETAIL_PX } else { picture::MIN_DETAIL_PX as f32 };
        let background =
            || painter.rect_filled(maze.intersect(painter.clip_rect()), 0.0, theme::colour(picture::BACKGROUND));
        if tile_px >= min_detail_px && area.tiles() <= MAX_DETAIL_TILES {
            background();
            painter.add(self.close_up.mesh(painter.ctx(), screen_from_tile, area, grid, pellets));
        } else {
            let kept = if overview::is_slow(&area) { &mut self.wide_overview } else { &mut self.overview };
            let overview = kept.get_or_insert_with(|| Overview::blank(painter.ctx()));
            if !overview.covers(&area) {
                background();
            }
            let (id, place) = overview.show(painter.ctx(), (area, tile_px), grid, pellets);
            texture(&painter.with_clip_rect(maze), id, screen_from_tile * place, Color32::WHITE);
        }
    }

    /// Draws those who are on the maze.
    pub fn paint_cast(&mut self, painter: &Painter, screen_from_tile: TSTransform, cast: &Cast) {
        shapes(painter, screen_from_tile, &cast.shapes);
        if cast.crowd.is_empty() {
            return;
        }

        let atlas = self.stamps.fitting(painter.ctx(), screen_from_tile, Pictures::Crowd);
        let mut mesh = Mesh::with_texture(atlas.texture.id());
        for &(stamp, colour, centre) in &cast.crowd {
            let number = STAMPS.iter().position(|&known| known == stamp).unwrap_or_default();
            atlas.stamp(&mut mesh, screen_from_tile, number, centre, theme::colour(colour));
        }
        painter.add(mesh);
    }
}

/// The tiles that show in `view`, and one more all round, whose pieces may reach into it.
fn area_in_view(view: Rect, size: Size) -> Area {
    let maze = bounds(size);
    let (first, last) = (maze.clamp(view.min).floor(), maze.clamp(view.max).ceil());
    Area { columns: first.x as i32..last.x as i32, rows: first.y as i32..last.y as i32 }.widened(size)
}

/// Draws the whole of a texture.
pub fn texture(painter: &Painter, id: TextureId, place: Rect, tint: Color32) {
    painter.image(id, place, bounds(Size::new(1, 1)), tint);
}

/// A maze's rectangle, in tiles.
pub fn bounds(size: Size) -> Rect {
    Rect::from_min_max(Pos2::ZERO, pos2(size.width as f32, size.height as f32))
}

#[cfg(test)]
mod tests {
    use egui::epaint::ImageDelta;
    use egui::{Context, LayerId, RawInput, vec2};

    use super::*;
    use crate::level::{Pos, Tile};

    /// Paints one frame of 800 x 600 points, and gives its vertex count and what it sent to the maze's textures.
    fn frame(
        ctx: &Context,
        maze: &mut MazePainter,
        scale: f32,
        grid: &Grid,
        pellets: Option<&TileSet>,
    ) -> (usize, Vec<ImageDelta>) {
        let screen = Rect::from_min_size(Pos2::ZERO, vec2(800.0, 600.0));
        let mut output = ctx.run_ui(RawInput::default(), |ui| {
            let painter = Painter::new(ui.ctx().clone(), LayerId::background(), screen);
            maze.paint(&painter, TSTransform::from_scaling(scale), grid, pellets);
        });
        let vertices = output.shapes.iter().map(|clipped| match &clipped.shape {
            egui::Shape::Mesh(mesh) => mesh.vertices.len(),
            _ => 0,
        });
        let sent = output.textures_delta.set.drain().filter(|(id, _)| *id != egui::TextureId::default());
        let result = (vertices.sum(), sent.flat_map(|(_, deltas)| deltas).collect());
        output.textures_delta.clear();
        result
    }

    /// Paints frames until the overview is up to date, and gives the place and size of each thing sent to its texture.
    fn sent(
        ctx: &Context,
        maze: &mut MazePainter,
        scale: f32,
        grid: &Grid,
        pellets: Option<&TileSet>,
    ) -> Vec<(Option<[usize; 2]>, [usize; 2])> {
        let mut deltas = frame(ctx, maze, scale, grid, pellets).1;
        while maze.overview.iter().chain(&maze.wide_overview).any(|overview| overview.awaited.is_some()) {
            deltas.extend(frame(ctx, maze, scale, grid, pellets).1);
        }
        deltas.iter().map(|delta| (delta.pos, delta.image.resolution())).collect()
    }

    fn pellet_field() -> Grid {
        Grid::from_fn(Size::new(300, 300), |_| Tile::Pellet)
    }

    #[test]
    fn close_up_only_what_is_in_view_and_not_eaten_is_drawn() {
        let (ctx, mut maze, grid) = (Context::default(), MazePainter::default(), pellet_field());
        let mut pellets = TileSet::of(&grid, Tile::is_edible);
        assert_eq!(frame(&ctx, &mut maze, 14.0, &grid, Some(&pellets)).0, 59 * 44 * 4);
        pellets.remove(Pos::new(1, 1));
        let (vertices, sent) = frame(&ctx, &mut maze, 14.0, &grid, Some(&pellets));
        assert_eq!((vertices, sent.len()), ((59 * 44 - 1) * 4, 0));
    }

    #[test]
    fn close_up_an_edit_shows_at_once_and_copies_no_tiles() {
        let (ctx, mut maze, mut grid) = (Context::default(), MazePainter::default(), pellet_field());
        let (before, tiles) = (frame(&ctx, &mut maze, 100.0, &grid, None).0, grid.tiles().as_ptr());
        grid.set(Pos::new(3, 3), Tile::Floor);
        assert_eq!((frame(&ctx, &mut maze, 100.0, &grid, None).0, grid.tiles().as_ptr()), (before - 4, tiles));
    }

    #[test]
    fn close_up_a_straight_wall_is_one_rectangle_above_and_one_below_between_its_corners() {
        let (ctx, mut maze) = (Context::default(), MazePainter::default());
        let grid = Grid::new(Size::new(30, 1), vec![Tile::Wall; 30]);
        let mesh = maze.close_up.mesh(&ctx, TSTransform::from_scaling(14.0), Area::all(grid.size()), &grid, None);
        let sides = |corners: &[egui::epaint::Vertex]| [0, 3].map(|corner| corners[corner].pos.x.round());
        let rectangles: Vec<_> = mesh.vertices.chunks(4).map(sides).collect();
        assert_eq!((rectangles.len(), rectangles[1], rectangles[4]), (6, [7.0, 413.0], [7.0, 413.0]));
    }

    #[test]
    fn from_afar_only_changed_tiles_are_sent_again() {
        let (ctx, mut maze, mut grid) = (Context::default(), MazePainter::default(), pellet_field());
        let mut pellets = TileSet::of(&grid, Tile::is_edible);
        let mut sent = |grid: &Grid, pellets: &TileSet| sent(&ctx, &mut maze, 2.0, grid, Some(pellets));
        assert_eq!(sent(&grid, &pellets), [(None, [300, 300])]);
        assert_eq!(sent(&grid, &pellets), []);
        grid.set(Pos::new(5, 6), Tile::Wall);
        pellets.remove(Pos::new(7, 290));
        assert_eq!(sent(&grid, &pellets), [(Some([5, 6]), [1, 1]), (Some([7, 290]), [1, 1])]);
    }

    #[test]
    fn a_huge_maze_is_sent_whole_by_another_thread_and_an_edit_meanwhile_follows() {
        let (ctx, mut maze) = (Context::default(), MazePainter::default());
        let mut grid = Grid::new(Size::new(2048, 2048), vec![Tile::Floor; 2048 * 2048]);
        let blank = frame(&ctx, &mut maze, 0.5, &grid, None).1;
        assert_eq!(blank.iter().map(|delta| delta.image.resolution()).collect::<Vec<_>>(), [[1, 1]]);
        grid.set(Pos::new(100, 2000), Tile::Wall);
        assert_eq!(sent(&ctx, &mut maze, 0.5, &grid, None), [(None, [1024, 1024]), (Some([50, 1000]), [1, 1])]);
        assert_eq!(sent(&ctx, &mut maze, 2.0, &grid, None).last(), Some(&(None, [448, 320])));
        assert_eq!(sent(&ctx, &mut maze, 0.5, &grid, None), [], "it is kept for zooming out again");
    }

    #[test]
    fn after_a_zoom_the_old_pieces_do_until_sharper_ones_are_drawn() {
        let (ctx, mut maze, grid) = (Context::default(), MazePainter::default(), pellet_field());
        let small = frame(&ctx, &mut maze, 14.0, &grid, None).1[0].image.width();
        let sharper = loop {
            let (vertices, sent) = frame(&ctx, &mut maze, 100.0, &grid, None);
            assert_eq!(vertices, 9 * 7 * 4);
            if let Some(delta) = sent.first() {
                break delta.image.width();
            }
            assert!(ctx.cumulative_frame_nr() < 20_000, "they never came");
            std::thread::sleep(std::time::Duration::from_millis(1));
        };
        assert!(sharper > 3 * small);
    }
}
