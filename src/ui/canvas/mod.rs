//! The maze being edited: the pointer and the keyboard's cursor, turned into presses, drags and releases of the hand.

mod draw;

use egui::emath::TSTransform;
use egui::{CursorIcon, Event, Key, PointerButton, Pos2, Rect, Sense, Ui, Vec2};

use super::command::Pen;
use super::difficulty::Wish;
use super::paint::MazePainter;
use super::view::{self, View};
use super::{App, widgets};
use crate::edit::{Ink, Press, Tool};
use crate::level::{Level, Pos};

pub struct Canvas {
    view: View,
    pane: Rect,
    painter: MazePainter,
    /// The button that is down, and where a pan has got to.
    held: Option<(PointerButton, Option<Pos2>)>,
    /// The button went down on a tile of the deaths map: a click replays a death, and a drag paints.
    on_death: Option<Pos>,
    /// The keyboard drags for as long as Shift is down.
    shift_drag: bool,
    /// A tile that was asked for, outlined until the next click.
    pub revealed: Option<Pos>,
    pub hovered: Option<Pos>,
    /// Where the keyboard paints, while it does.
    pub cursor: Option<Pos>,
    /// A level to show in place of the document's, such as a fix that is pointed at.
    pub proposal: Option<Level>,
}

impl Default for Canvas {
    fn default() -> Self {
        let pane = Rect::from_min_size(Pos2::ZERO, Vec2::splat(400.0));
        Self {
            view: View::default(),
            pane,
            painter: MazePainter::default(),
            held: None,
            on_death: None,
            shift_drag: false,
            revealed: None,
            hovered: None,
            cursor: None,
            proposal: None,
        }
    }
}

impl Canvas {
    pub fn screen_from_tile(&self, level: &Level) -> TSTransform {
        self.view.screen_from_tile(self.pane, level.grid.size())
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
}

impl App {
    pub(super) fn maze_pane(&mut self, ui: &mut Ui, listening: bool) {
        let (pane, response) = ui.allocate_exact_size(ui.available_size(), Sense::click_and_drag());
        let response = widgets::named(response, "Maze");
        self.canvas.pane = pane;
        let panning = ui.input(|input| input.key_down(Key::Space)) && !ui.ctx().text_edit_focused();
        // Hundreds of moves can arrive in one frame, and each of them counts.
        let is_small = |event: &&Event| !matches!(event, Event::Paste(_));
        for event in ui.input(|input| input.events.iter().filter(is_small).cloned().collect::<Vec<_>>()) {
            self.in_turn(move |app| app.pointer_event(&event, listening && app.dialogs.is_empty(), panning));
        }
        if self.canvas.shift_drag && !ui.input(|input| input.modifiers.shift) {
            self.canvas.shift_drag = false;
            self.let_go();
        }
        let size = self.level().grid.size();
        // Clicks that wait their turn are places on the screen, so the view must not move under them.
        if let Some(pointer) = response.hover_pos().filter(|_| self.turn.is_none()) {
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
        self.canvas.cursor = self.canvas.cursor.map(|pos| size.clamp(pos));
        if !self.hand.is_down() && hovered.is_some_and(|pos| self.death_at(pos).is_some()) {
            ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        } else if self.hand.is_carrying() || matches!(self.canvas.held, Some((_, Some(_)))) {
            ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
        } else if !self.hand.is_down()
            && (hovered.is_some_and(|pos| self.would_grab(pos)) || panning && response.hovered())
        {
            ui.ctx().set_cursor_icon(CursorIcon::Grab);
        }
        self.draw_maze(&ui.painter_at(pane), transform);
    }

    /// Whether a press on `pos` would take hold of a start or the selection.
    fn would_grab(&self, pos: Pos) -> bool {
        match (self.hand.tool, self.hand.ink) {
            (Tool::Select, _) => self.hand.selection(self.level()).is_some_and(|region| region.contains(pos)),
            (Tool::Eraser | Tool::Pick, _) => false,
            (Tool::Brush, _) | (_, Ink::Player | Ink::Ghost) => self.level().tuning.actor_at(pos).is_some(),
            _ => false,
        }
    }

    fn press(&mut self, pos: Pos, press: Press) {
        self.canvas.revealed = None;
        self.hand.press(&mut self.session.document, pos, press, self.session.target.holds());
    }

    fn pointer_event(&mut self, event: &Event, listening: bool, panning: bool) {
        match *event {
            // The rim belongs to the handles that resize the panes.
            Event::PointerButton { pos: point, button, pressed: true, modifiers }
                if listening && self.canvas.held.is_none() && self.canvas.pane.shrink(5.0).contains(point) =>
            {
                self.let_go();
                let pans = panning || !matches!(button, PointerButton::Primary | PointerButton::Secondary);
                self.canvas.held = Some((button, pans.then_some(point)));
                if !pans {
                    let press = Press {
                        erase: button == PointerButton::Secondary,
                        from_last: modifiers.shift,
                        pick: modifiers.alt,
                    };
                    let pos = view::tile_at(self.canvas.screen_from_tile(self.level()), point);
                    if button == PointerButton::Primary && modifiers.is_none() && self.death_at(pos).is_some() {
                        self.canvas.on_death = Some(pos);
                        return;
                    }
                    self.press(pos, press);
                }
            }
            Event::PointerMoved(point) => self.pointer_moved(point),
            Event::PointerButton { pos, button, pressed: false, .. }
                if self.canvas.held.is_some_and(|(held, _)| held == button) =>
            {
                self.pointer_moved(pos);
                self.canvas.on_death.take().into_iter().for_each(|pos| self.handle_difficulty(Wish::ReplayDeath(pos)));
                self.canvas.held = None;
                self.let_go();
            }
            Event::Key { key: Key::Escape, pressed: true, .. } if listening => {
                self.hand.cancel(&mut self.session.document)
            }
            Event::WindowFocused(false) => {
                (self.canvas.held, self.canvas.on_death) = (None, None);
                self.let_go();
            }
            _ => {}
        }
    }

    fn pointer_moved(&mut self, point: Pos2) {
        let pos = view::tile_at(self.canvas.screen_from_tile(self.level()), point);
        if let Some(from) = self.canvas.on_death.take_if(|from| *from != pos) {
            self.press(from, Press::default());
        }
        let (canvas, document) = (&mut self.canvas, &mut self.session.document);
        match &mut canvas.held {
            Some((_, Some(last))) => {
                canvas.view.pan(point - std::mem::replace(last, point), canvas.pane, document.level().grid.size())
            }
            Some(_) => self.hand.drag_to(document, pos),
            None => {}
        }
    }

    /// Paints by keyboard. Enter clicks; where a drag has more to it than a click, Enter begins it and Enter ends it.
    pub(super) fn use_pen(&mut self, pen: Pen) {
        let Some(pos) = self.canvas.cursor else { return };
        match pen {
            Pen::Click if self.hand.is_down() => self.let_go(),
            Pen::Click | Pen::Erase => {
                let (erase, grabs) = (matches!(pen, Pen::Erase), self.would_grab(pos));
                self.press(pos, Press { erase, ..Press::default() });
                if erase || !grabs && self.hand.span().is_none() && self.hand.tool != Tool::Select {
                    self.let_go();
                }
            }
            Pen::Move(direction) | Pen::Draw(direction) => {
                if matches!(pen, Pen::Draw(_)) && !self.hand.is_down() {
                    self.press(pos, Press::default());
                    self.canvas.shift_drag = true;
                }
                let size = self.level().grid.size();
                let next = size.clamp(pos.step(direction));
                self.hand.drag_to(&mut self.session.document, next);
                self.canvas.cursor = Some(next);
                self.canvas.view.reveal(next, self.canvas.pane, size);
            }
        }
    }
}
