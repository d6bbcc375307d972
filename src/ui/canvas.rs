//! The maze being edited: drawing it, and turning the pointer's events into gestures.

use egui::emath::TSTransform;
use egui::{
    CursorIcon, Event, Key, Modifiers, Painter, PointerButton, Pos2, Rect, Sense, Stroke, StrokeKind, Ui, Vec2,
};

use super::paint::{self, MazePainter};
use super::play::overlays;
use super::view::{self, View};
use super::{App, theme, widgets};
use crate::edit::{self, Document, Ink};
use crate::level::{Actor, Level, Pos, Tile};
use crate::picture;

pub struct Canvas {
    view: View,
    pane: Rect,
    painter: MazePainter,
    drag: Option<(PointerButton, Drag)>,
    /// Where the last stroke ended, for Shift+click.
    last_point: Option<Pos>,
    /// A tile that was asked for, outlined until the next click.
    revealed: Option<Pos>,
    pub hovered: Option<Pos>,
}

#[derive(Clone, Copy)]
enum Drag {
    Pan(Pos2),
    Paint { tile: Tile, last: Pos, label: &'static str },
    Move { actor: Actor, label: &'static str },
}

impl Default for Canvas {
    fn default() -> Self {
        let pane = Rect::from_min_size(Pos2::ZERO, Vec2::splat(400.0));
        Self {
            view: View::default(),
            pane,
            painter: MazePainter::default(),
            drag: None,
            last_point: None,
            revealed: None,
            hovered: None,
        }
    }
}

impl Canvas {
    pub fn screen_from_tile(&self, level: &Level) -> TSTransform {
        self.view.screen_from_tile(self.pane, level.grid.size())
    }

    pub fn is_dragging(&self) -> bool {
        self.drag.is_some()
    }

    /// Ends any drag, as something else is about to change the document.
    pub fn let_go(&mut self) {
        self.drag = None;
    }

    pub fn fit(&mut self) {
        self.view = View::default();
    }

    pub fn zoom(&mut self, factor: f32, level: &Level) {
        self.view.zoom(factor, self.pane.center(), self.pane, level.grid.size());
    }

    pub fn reveal(&mut self, pos: Pos, level: &Level) {
        self.view.reveal(pos, self.pane, level.grid.size());
        self.revealed = Some(pos);
    }

    fn press(
        &mut self,
        document: &mut Document,
        ink: Ink,
        button: PointerButton,
        pos: Pos,
        modifiers: Modifiers,
    ) -> Option<Drag> {
        let actor = document.level().tuning.actor_at(pos);
        let last = self.last_point.filter(|_| modifiers.shift).unwrap_or(pos);
        document.commit();
        match (button, actor.filter(|_| !modifiers.shift), ink) {
            (PointerButton::Secondary, Some(actor), _) => {
                document.edit("Remove a start", |level| level.tuning.set_start(actor, None));
                None
            }
            (PointerButton::Secondary, None, _) => Some(Drag::Paint { tile: Tile::Floor, last, label: "Erase" }),
            (PointerButton::Primary, Some(actor), _) => Some(Drag::Move { actor, label: "Move a start" }),
            (PointerButton::Primary, None, Ink::Tile(tile)) => Some(Drag::Paint { tile, last, label: "Paint" }),
            (PointerButton::Primary, None, _) => {
                let (label, mut placed) = ("Place a start", None);
                document.drag(label, |level, _| placed = edit::place_actor(level, ink, pos));
                placed.map(|actor| Drag::Move { actor, label })
            }
            _ => None,
        }
    }

    fn drag_to(&mut self, document: &mut Document, point: Pos2) {
        let pos = view::tile_at(self.screen_from_tile(document.level()), point);
        match &mut self.drag {
            Some((_, Drag::Pan(last))) => {
                self.view.pan(point - std::mem::replace(last, point), self.pane, document.level().grid.size());
            }
            Some((_, Drag::Paint { tile, last, label })) => {
                let (from, tile) = (std::mem::replace(last, pos), *tile);
                self.last_point = Some(pos);
                if edit::join(from, pos).any(|pos| document.level().grid.get(pos).is_some_and(|old| old != tile)) {
                    document.drag(label, |level, before| {
                        edit::join(from, pos).for_each(|pos| level.grid.set(pos, tile));
                        // Starts step aside from where they were, rather than being pushed along by the brush.
                        level.tuning.clone_from(&before.tuning);
                        level.settle_starts();
                    });
                }
            }
            &mut Some((_, Drag::Move { actor, label })) if document.level().tuning.actor_at(pos).is_none() => {
                document.drag(label, |level, _| edit::move_start(level, actor, pos));
            }
            _ => {}
        }
    }

    fn grid_lines(&self, painter: &Painter, transform: TSTransform, level: &Level) {
        let area = view::maze_rect(transform, level.grid.size()).intersect(self.pane);
        let (first, last) = (view::tile_at(transform, area.min), view::tile_at(transform, area.max));
        let stroke = Stroke::new(1.0, theme::GRID_LINE);
        for x in first.x + 1..=last.x {
            painter.vline(view::tile_rect(transform, Pos::new(x, 0)).left(), area.y_range(), stroke);
        }
        for y in first.y + 1..=last.y {
            painter.hline(area.x_range(), view::tile_rect(transform, Pos::new(0, y)).top(), stroke);
        }
    }
}

impl App {
    pub(super) fn maze_pane(&mut self, ui: &mut Ui, listening: bool) {
        let (pane, response) = ui.allocate_exact_size(ui.available_size(), Sense::click_and_drag());
        let response = widgets::named(response, "Maze");
        self.canvas.pane = pane;
        let panning = ui.input(|input| input.key_down(Key::Space)) && !ui.ctx().text_edit_focused();
        // Hundreds of moves can arrive in one frame, and each of them counts.
        for event in ui.input(|input| input.events.clone()) {
            self.pointer_event(&event, listening, panning);
        }
        let size = self.level().grid.size();
        if let Some(pointer) = response.hover_pos() {
            let (zoom, scroll) = ui.input(|input| (input.zoom_delta(), input.smooth_scroll_delta()));
            if zoom != 1.0 {
                self.canvas.view.zoom(zoom, pointer, pane, size);
            } else if scroll != Vec2::ZERO {
                self.canvas.view.pan(scroll, pane, size);
            }
        }
        let transform = self.canvas.screen_from_tile(self.level());
        let hovered =
            response.hover_pos().map(|point| view::tile_at(transform, point)).filter(|&pos| size.contains(pos));
        if std::mem::replace(&mut self.canvas.hovered, hovered) != hovered {
            ui.ctx().request_repaint();
        }
        let on_start = hovered.is_some_and(|pos| self.level().tuning.actor_at(pos).is_some());
        match self.canvas.drag {
            Some((_, Drag::Pan(_) | Drag::Move { .. })) => ui.ctx().set_cursor_icon(CursorIcon::Grabbing),
            None if on_start || panning && response.hovered() => ui.ctx().set_cursor_icon(CursorIcon::Grab),
            _ => {}
        }
        self.draw_maze(&ui.painter_at(pane), transform);
    }

    fn pointer_event(&mut self, event: &Event, listening: bool, panning: bool) {
        let holds = self.session.target.holds();
        let (canvas, document) = (&mut self.canvas, &mut self.session.document);
        match *event {
            // The rim belongs to the handles that resize the panes.
            Event::PointerButton { pos: point, button, pressed: true, modifiers }
                if listening && canvas.drag.is_none() && canvas.pane.shrink(5.0).contains(point) =>
            {
                canvas.revealed = None;
                let pos = view::tile_at(canvas.screen_from_tile(document.level()), point);
                let free_hand = document.level().tuning.actor_at(pos).is_some() || button == PointerButton::Secondary;
                let drag = if panning || button == PointerButton::Middle {
                    Some(Drag::Pan(point))
                } else if modifiers.alt {
                    let picked = document.level().grid.get(pos).map(|tile| Ink::Tile(tile.unmarked()));
                    self.ink = picked.unwrap_or(self.ink);
                    None
                } else if free_hand || self.ink.fits(document.level(), holds) {
                    canvas.press(document, self.ink, button, pos, modifiers)
                } else {
                    None
                };
                canvas.drag = drag.map(|drag| (button, drag));
                canvas.drag_to(document, point);
            }
            Event::PointerMoved(point) => canvas.drag_to(document, point),
            Event::PointerButton { pos, button, pressed: false, .. }
                if canvas.drag.is_some_and(|(held, _)| held == button) =>
            {
                canvas.drag_to(document, pos);
                canvas.drag = None;
                document.commit();
            }
            Event::Key { key: Key::Escape, pressed: true, .. } if canvas.drag.is_some() => {
                canvas.drag = None;
                document.cancel();
            }
            Event::WindowFocused(false) => canvas.drag = None,
            _ => {}
        }
    }

    fn draw_maze(&mut self, painter: &Painter, transform: TSTransform) {
        let (canvas, level) = (&mut self.canvas, self.session.document.level());
        canvas.painter.paint(painter, transform, &level.grid, None);
        if transform.scaling >= 8.0 {
            canvas.grid_lines(painter, transform, level);
        }
        if let Some(trails) = self.play.last_game.as_ref().filter(|_| self.prefs.last_game) {
            overlays::trails(painter, transform, trails, &level.tuning, 0.35);
        }
        if level.tuning.player.start.is_none() && self.play.start.is_none() {
            paint::shapes(painter, transform, &picture::stand_in(self.play.timeline.game().board().player_start()));
        }
        paint::shapes(painter, transform, &picture::starts(level));
        for (pos, colour) in [(canvas.revealed, theme::WARNING), (canvas.hovered, theme::TEXT)] {
            if let Some(pos) = pos {
                painter.rect_stroke(
                    view::tile_rect(transform, pos),
                    2.0,
                    Stroke::new(1.5, colour),
                    StrokeKind::Outside,
                );
            }
        }
    }
}
