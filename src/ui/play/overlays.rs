//! What is drawn over a maze to explain a game: trails, deaths, hitboxes, targets and paths.

use egui::emath::{GuiRounding, TSTransform};
use egui::{Color32, Mesh, Painter, Pos2, Rect, Stroke, StrokeKind, Vec2, vec2};

use crate::level::{Actor, Contact, Pos, Tuning};
use crate::picture;
use crate::playtest::Trails;
use crate::sim::{Cause, Death, Event, Game, Micros, Mover};
use crate::ui::{theme, view};

/// How far ahead a ghost's path is drawn.
const PATH_SPAN: Micros = Micros(1_500_000);

fn colour(tuning: &Tuning, actor: Actor) -> Color32 {
    match actor {
        Actor::Player => theme::colour(picture::PLAYER),
        Actor::Ghost(index) => tuning.ghosts.get(index).map_or(theme::MUTED, |ghost| theme::colour(ghost.colour)),
    }
}

/// The colour of whatever took a life.
pub fn killer_colour(tuning: &Tuning, death: &Death) -> Color32 {
    if let Cause::Ghost { index, .. } = death.cause { colour(tuning, Actor::Ghost(index)) } else { theme::DANGER }
}

/// Each actor has a lane of its own, so that trails through one corridor can be told apart.
fn lane(actor: Actor, scale: f32) -> Vec2 {
    let Actor::Ghost(index) = actor else { return Vec2::ZERO };
    Vec2::splat([-0.13, 0.13, -0.26, 0.26][index % 4] * scale)
}

fn centre(transform: TSTransform, pos: Pos) -> Pos2 {
    view::tile_rect(transform, pos).center()
}

fn point(transform: TSTransform, position: [f64; 2]) -> Pos2 {
    view::actor_point(transform, position.map(|value| value as f32))
}

/// Lines along rows and columns, as plain rectangles, of which thousands cost little.
struct Bars<'a> {
    painter: &'a Painter,
    mesh: Mesh,
}

impl<'a> Bars<'a> {
    fn new(painter: &'a Painter) -> Self {
        Self { painter, mesh: Mesh::default() }
    }

    fn add(&mut self, from: Pos2, to: Pos2, Stroke { width, color }: Stroke) {
        let line = Rect::from_two_pos(from, to);
        let bar = line.expand2(if line.width() < line.height() { Vec2::X } else { Vec2::Y } * width / 2.0);
        if self.painter.clip_rect().intersects(bar) {
            self.mesh.add_colored_rect(bar, color);
        }
    }

    fn paint(self) {
        self.painter.add(self.mesh);
    }
}

pub fn trails(painter: &Painter, transform: TSTransform, trails: &Trails, tuning: &Tuning, opacity: f32) {
    // In whole pixels, so that all are alike wherever they lie.
    let width = (transform.scaling * 0.1).clamp(1.0, 3.0).round_to_pixels(painter.pixels_per_point());
    let mut bars = Bars::new(painter);
    for (actor, path) in &trails.paths {
        let stroke = Stroke::new(width, colour(tuning, *actor).gamma_multiply(opacity));
        let on_screen = |at| view::actor_point(transform, at) + lane(*actor, transform.scaling);
        path.windows(2).for_each(|pair| bars.add(on_screen(pair[0]), on_screen(pair[1]), stroke));
    }
    bars.paint();
    trails.deaths.iter().for_each(|death| cross(painter, transform, death, tuning));
}

pub fn cross(painter: &Painter, transform: TSTransform, death: &Death, tuning: &Tuning) {
    let (at, arm) = (centre(transform, death.at), (transform.scaling * 0.26).max(3.0));
    for stroke in [Stroke::new(5.0, theme::STAGE), Stroke::new(2.5, killer_colour(tuning, death))] {
        for slant in [vec2(arm, arm), vec2(arm, -arm)] {
            painter.line_segment([at - slant, at + slant], stroke);
        }
    }
}

/// What counts as each actor for contact: its box, or the tile that it is in.
pub fn hitboxes(painter: &Painter, transform: TSTransform, game: &Game) {
    let rules = game.board().rules();
    let outline = |mover: &Mover| match rules.contact {
        Contact::Box => Rect::from_center_size(
            point(transform, mover.position(game.now())),
            Vec2::splat(rules.hitbox as f32 * transform.scaling),
        ),
        Contact::Grid => view::tile_rect(transform, mover.tile(game.now())),
    };
    let outlines = game.ghosts().iter().map(|ghost| &ghost.mover).chain([game.player()]).map(outline);
    for rect in outlines.filter(|&rect| painter.clip_rect().intersects(rect)) {
        painter.rect(rect, 0.0, Color32::from_black_alpha(90), Stroke::new(1.5, Color32::WHITE), StrokeKind::Inside);
    }
}

/// A leg that a ghost will walk: from a point to a tile's centre.
pub type Path = (Actor, [f64; 2], Pos);

/// Where the ghosts will go if the player is not steered.
pub fn paths(game: &Game) -> Vec<Path> {
    let mut paths = Vec::new();
    let mut note = |event| {
        if let Event::Move { actor: actor @ Actor::Ghost(_), from, to, .. } = event {
            paths.push((actor, from, to));
        }
    };
    for (index, ghost) in game.ghosts().iter().enumerate() {
        note(ghost.mover.event(Actor::Ghost(index), game.now()));
    }
    let mut ahead = game.clone();
    ahead.set_invincible(true);
    ahead.advance(game.now() + PATH_SPAN, &mut note);
    paths
}

/// Where each ghost aims, and the [`paths`] by which they go.
pub fn targets(painter: &Painter, transform: TSTransform, game: &Game, paths: &[Path]) {
    let tuning = &game.board().level().tuning;
    let stroke = |actor| Stroke::new(2.0, colour(tuning, actor).gamma_multiply(0.8));
    let mut bars = Bars::new(painter);
    for &(actor, from, to) in paths {
        let lane = lane(actor, transform.scaling);
        bars.add(point(transform, from) + lane, centre(transform, to) + lane, stroke(actor));
    }
    bars.paint();
    for index in 0..game.ghosts().len() {
        let actor = Actor::Ghost(index);
        if let Some(target) = game.ghost_target(index) {
            let ring = centre(transform, target) + lane(actor, transform.scaling);
            let ring = painter.clip_rect().shrink(6.0).clamp(ring);
            painter.circle_stroke(ring, (transform.scaling * 0.36).max(4.0), stroke(actor));
            painter.circle_filled(ring, 2.0, stroke(actor).color);
        }
    }
}
