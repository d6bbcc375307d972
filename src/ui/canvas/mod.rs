//! The maze being edited: the pointer and the keyboard's cursor, turned into presses, drags and releases of the hand.

mod draw;

use egui::emath::TSTransform;
use egui::{CursorIcon, Event, Key, PointerButton, Pos2, Rect, Sense, Ui, Vec2};

use super::command::Pen;
use super::difficulty::Wish;
use super::paint::MazePainter;
use super::view::{self, View};
use super::{App, widgets};
use crate::edit::{Document, Hand, Ink, Press, Tool};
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
    /// How many moves of the pointer wait their turn.
    moves_waiting: usize,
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
            moves_waiting: 0,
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
        let events = ui.input(|input| input.events.iter().filter(is_small).cloned().collect::<Vec<_>>());
        self.canvas.moves_waiting += events.iter().filter(|event| matches!(event, Event::PointerMoved(_))).count();
        for event in events {
            self.in_turn(move |app| app.pointer_event(&event, listening && app.dialogs.is_empty(), panning));
        }
        if self.canvas.shift_drag && !ui.input(|input| input.modifiers.shift) {
            self.canvas.shift_drag = false;
            self.in_turn(Self::let_go);
        }
        let size = self.level().grid.size();
        let (zoom, scroll) = ui.input(|input| (input.zoom_delta(), input.smooth_scroll_delta()));
        // Clicks that wait for a command are places on the screen, so the view must not move under them.
        let may_move = (zoom != 1.0 || scroll != Vec2::ZERO) && (self.turn.is_none() || self.hand.is_down());
        if let Some(pointer) = response.hover_pos().filter(|_| may_move) {
            if zoom != 1.0 {
                self.canvas.view.zoom(zoom, pointer, pane, size);
            } else {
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

    /// Does a part of a gesture. A brush changes little, so even on a large maze it need not take a turn.
    fn gesture(&mut self, part: impl FnOnce(&mut Hand, &mut Document) + Send + 'static) {
        let is_quick = if self.hand.is_down() { !self.hand.redraws() } else { self.hand.tool.adds_up() };
        if is_quick { part(&mut self.hand, &mut self.session.document) } else { self.edit_in_turn(part) }
    }

    /// Presses on `pos`, and does `then`.
    fn press(&mut self, pos: Pos, press: Press, then: impl FnOnce(&mut Hand, &mut Document) + Send + 'static) {
        self.canvas.revealed = None;
        let holds = self.session.target.holds();
        self.gesture(move |hand, document| {
            hand.press(document, pos, press, holds);
            then(hand, document);
        });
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
                    self.press(pos, press, |_, _| {});
                }
            }
            Event::PointerMoved(point) => {
                self.canvas.moves_waiting = self.canvas.moves_waiting.saturating_sub(1);
                if self.canvas.moves_waiting == 0 || !self.hand.redraws() {
                    self.pointer_moved(point, false);
                }
            }
            Event::PointerButton { pos, button, pressed: false, .. }
                if self.canvas.held.is_some_and(|(held, _)| held == button) =>
            {
                self.pointer_moved(pos, true);
                self.canvas.on_death.take().into_iter().for_each(|pos| self.handle_difficulty(Wish::ReplayDeath(pos)));
                self.canvas.held = None;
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

    /// Carries a pan or a gesture on to `point`, where the gesture perhaps `ends`.
    fn pointer_moved(&mut self, point: Pos2, ends: bool) {
        let (pos, size) = (view::tile_at(self.canvas.screen_from_tile(self.level()), point), self.level().grid.size());
        let drag = move |hand: &mut Hand, document: &mut Document| {
            hand.drag_to(document, pos);
            if ends {
                hand.release(document);
            }
        };
        if let Some(from) = self.canvas.on_death.take_if(|from| *from != pos) {
            return self.press(from, Press::default(), drag);
        }
        match &mut self.canvas.held {
            Some((_, Some(last))) => {
                self.canvas.view.pan(point - std::mem::replace(last, point), self.canvas.pane, size)
            }
            // Making a step of it goes over the whole maze. On this thread, the steps would also lie scattered among the
            // passing copies of a large maze, and keep the allocator from using that memory again.
            Some(_) if self.hand.is_down() && ends => self.edit_in_turn(drag),
            Some(_) if self.hand.is_down() => self.gesture(drag),
            _ => {}
        }
    }

    /// Paints by keyboard. Enter clicks; where a drag has more to it than a click, Enter begins it and Enter ends it.
    pub(super) fn use_pen(&mut self, pen: Pen) {
        let Some(pos) = self.canvas.cursor else { return };
        match pen {
            Pen::Click if self.hand.is_down() => self.gesture(Hand::release),
            Pen::Click | Pen::Erase => {
                let (erase, grabs) = (matches!(pen, Pen::Erase), self.would_grab(pos));
                self.press(pos, Press { erase, ..Press::default() }, move |hand, document| {
                    if erase || !grabs && hand.span().is_none() && hand.tool != Tool::Select {
                        hand.release(document);
                    }
                });
            }
            Pen::Move(direction) | Pen::Draw(direction) => {
                let size = self.level().grid.size();
                let next = size.clamp(pos.step(direction));
                let drag = move |hand: &mut Hand, document: &mut Document| hand.drag_to(document, next);
                if self.hand.is_down() {
                    self.gesture(drag);
                } else if matches!(pen, Pen::Draw(_)) {
                    self.press(pos, Press::default(), drag);
                    self.canvas.shift_drag = true;
                }
                self.canvas.cursor = Some(next);
                self.canvas.view.reveal(next, self.canvas.pane, size);
            }
        }
    }
}
