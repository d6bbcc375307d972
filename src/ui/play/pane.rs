//! The play pane: the score, the game, and what just happened.

use egui::{Align2, FontId, Frame, Painter, Panel, Rect, RichText, Sense, Ui, vec2};

use super::deck::Shown;
use super::{Play, overlays};
use crate::level::{GameKind, Tile, Tuning};
use crate::picture;
use crate::sim::{Cause, Death, How, Micros, Outcome};
use crate::ui::command::Request;
use crate::ui::view::{self, View};
use crate::ui::{App, paint, theme, widgets};

/// Below this side of a tile, the pane follows the player instead of showing the whole maze.
const SMALLEST_TILE_PX: f32 = 7.0;
/// It does so too with more tiles than this, which on a dense screen are too small to play on and slow to draw.
const MOST_TILES: f32 = 6000.0;
/// How long the pane goes on saying who caught the player.
const MOURNING: Micros = Micros(4_000_000);

impl App {
    pub(in crate::ui) fn play_pane(&mut self, ui: &mut Ui, out: &mut Vec<Request>) {
        let bar = Frame::new().fill(ui.visuals().panel_fill).inner_margin(egui::Margin::symmetric(10, 6));
        Panel::top("score").frame(bar).show(ui, |ui| self.play.scores(ui));
        Panel::bottom("transport").frame(bar).show(ui, |ui| super::transport::transport(ui, self, out));
        Panel::bottom("message")
            .frame(Frame::new().inner_margin(4))
            .show_separator_line(false)
            .exact_size(if self.is_short() { 38.0 } else { 58.0 })
            .show(ui, |ui| self.play.message(ui));

        let (pane, response) = ui.allocate_exact_size(ui.available_size(), Sense::click());
        let response = widgets::named(response, "Game");
        let (play, painter) = (&mut self.play, ui.painter_at(pane));
        let game = &play.shown.game;
        let (level, [x, y]) = (game.board().level(), game.player().position(game.now()));
        let size = level.grid.size();
        let smallest = (SMALLEST_TILE_PX / ui.pixels_per_point()).max((pane.area() / MOST_TILES).sqrt());
        let transform = View::following(vec2(x as f32, y as f32), smallest, pane, size).screen_from_tile(pane, size);
        play.painter.paint(&painter, transform, &level.grid, Some(game.pellets()));
        let board = game.board();
        if let Some(future) = &play.shown.future {
            overlays::trails(&painter, transform, future, &level.tuning, 0.9);
        }
        if let Some(paths) = &play.shown.paths {
            overlays::targets(&painter, transform, game, paths);
        }
        if let Some(death) = play.fresh_death() {
            overlays::cross(&painter, transform, &death, &board.level().tuning);
        }
        // In solid wall, there is nowhere to stand yet.
        if board.level().grid[board.player_start()] != Tile::Wall {
            play.painter.paint_cast(
                &painter,
                transform,
                &picture::actors_in(game, &paint::lens(&painter, transform, size)),
            );
        }
        if self.prefs.hitboxes {
            overlays::hitboxes(&painter, transform, game);
        }
        if let Some(outcome) = game.outcome() {
            banner(&painter, pane, if outcome == Outcome::Cleared { "Cleared!" } else { "Game over" });
        }
        if let Some(point) = response.interact_pointer_pos().filter(|_| response.double_clicked()) {
            out.push(Request::StartFrom(view::tile_at(transform, point)));
        }
    }
}

impl Play {
    fn scores(&self, ui: &mut Ui) {
        let Shown { game, stage, best, .. } = &self.shown;
        let last = game.snake().map_or(
            (if ui.available_width() < 300.0 { "Pellets" } else { "Pellets left" }, game.pellets_left()),
            |snake| ("Length", snake.length()),
        );
        let figures = [
            ("Score", game.score() + stage.map_or(0, |before| before.score)),
            ("Best", *best),
            ("Lives", game.lives().into()),
            (last.0, last.1.into()),
        ];
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.columns(figures.len(), |columns| {
            for (ui, (name, value)) in columns.iter_mut().zip(figures) {
                ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
                widgets::caption(ui, name);
                let figure = ui.label(RichText::new(value.to_string()).size(17.0));
                figure.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, format!("{name} {value}")));
            }
        });
    }

    fn fresh_death(&self) -> Option<Death> {
        self.shown.game.last_death().filter(|death| self.shown.game.now() - death.t < MOURNING)
    }

    fn message(&self, ui: &mut Ui) {
        let (game, shown) = (&self.shown.game, &self.shown);
        let tuning = &game.board().level().tuning;
        let advice = match game.outcome() {
            _ if let Some(failure) = shown.failure.get() => failure,
            Some(_) => "Steer to play again, or drag the timeline back.",
            None if shown.running && shown.watching => "Replay. Steer to take over.",
            None if shown.running && shown.has_bot => "The bot is playing. Steer to take over.",
            None if shown.running => "",
            None if game.now() < shown.end => {
                "The lines show what comes next. Paint or move a slider to change it, or steer to take over."
            }
            None if game.now() > Micros(0) => "Paused. Steer or press P to go on.",
            None if tuning.rules.game == GameKind::Chase && game.pellets_left() == 0 => {
                "Paint some pellets, then steer with the arrow keys."
            }
            None => "Steer with the arrow keys or WASD to play.\nDouble-click a tile to start from there.",
        };
        ui.spacing_mut().item_spacing.y = 1.0;
        if ui.available_height() < 40.0 {
            ui.style_mut().override_text_style = Some(egui::TextStyle::Small);
        }
        ui.vertical_centered(|ui| {
            if let Some(death) = self.fresh_death() {
                ui.colored_label(overlays::killer_colour(tuning, &death), epitaph(tuning, &death));
            }
            ui.colored_label(theme::MUTED, advice);
        });
    }
}

/// Who or what took a life, and how.
pub fn epitaph(tuning: &Tuning, death: &Death) -> String {
    let (index, how, swapping) = match death.cause {
        Cause::Ghost { index, how, swapping } => (index, how, swapping),
        Cause::Wall => return "The snake hit a wall.".into(),
        Cause::Edge => return "The snake left the field.".into(),
        Cause::Body => return "The snake ran into itself.".into(),
    };
    let name = tuning.ghosts.get(index).map_or("a ghost", |ghost| &ghost.name);
    let how = match how {
        How::Overlap => "boxes overlapped",
        How::SameTile => "same tile",
        How::Crossed => "crossed paths",
    };
    format!(
        "Caught by {name}: {how}.{}",
        if swapping { "\nA plain same-tile test would have missed this." } else { "" }
    )
}

fn banner(painter: &Painter, pane: Rect, text: &str) {
    let plate = Rect::from_center_size(pane.center(), vec2(170.0, 46.0));
    painter.rect(plate, 10.0, theme::VEIL, (1.0, theme::ACCENT), egui::StrokeKind::Outside);
    painter.text(plate.center(), Align2::CENTER_CENTER, text, FontId::proportional(22.0), theme::TEXT);
}
