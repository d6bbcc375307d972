//! Who is where, in a level and in a game.

use super::figures::{self, RESTING_GAPE};
use super::maze::Area;
use super::palette::{PLAYER, faded};
use super::shape::{Point, Shape, beacon_radius_px, placed, point};
use super::snake;
use crate::level::{Colour, Direction, Level, Pos, Size};
use crate::sim::{Game, Micros, Mood, Mover};

const CHOMP: Micros = Micros(260_000);
const RIPPLE: Micros = Micros(450_000);
/// Under three flashes a second, which is the usual limit for people who are sensitive to flicker.
const FLASH: Micros = Micros(400_000);
/// With more ghosts than this in view, each is drawn plainly.
const CROWD: usize = 48;

/// What can be seen of a maze, so that no time goes into ghosts that are out of view or too small to make out.
pub(crate) struct Lens {
    pub area: Area,
    pub tile_px: f32,
}

impl Lens {
    fn perfect(size: Size) -> Self {
        Self { area: Area::all(size), tile_px: f32::INFINITY }
    }

    /// A ghost that hunts, as it is seen among so many in view.
    fn ghost(&self, in_view: usize, index: usize, colour: Colour, heading: Direction, ripple: f32) -> Vec<Shape> {
        if beacon_radius_px(self.tile_px).is_some() {
            vec![figures::beacon(colour)]
        } else if in_view > CROWD && self.tile_px.is_finite() {
            figures::plain_ghost(colour, heading)
        } else {
            figures::ghost(index, colour, heading, ripple)
        }
    }
}

/// Everyone who has a start, on it.
pub fn starts(level: &Level) -> Vec<Shape> {
    starts_in(level, &Lens::perfect(level.grid.size()))
}

pub(crate) fn starts_in(level: &Level, lens: &Lens) -> Vec<Shape> {
    let mut shapes = Vec::new();
    let ghosts = level.tuning.ghosts.iter().enumerate().filter(|(_, ghost)| lens.area.contains(ghost.start));
    let in_view = ghosts.clone().count();
    for (index, ghost) in ghosts {
        let figure = lens.ghost(in_view, index, ghost.colour, Direction::Left, 0.0);
        shapes.extend(placed(figure, Point::centre_of(ghost.start)));
    }
    if let Some(start) = level.tuning.player.start {
        shapes.extend(placed(figures::player(PLAYER, Direction::Right, RESTING_GAPE), Point::centre_of(start)));
    }
    shapes
}

/// The faded player who stands in where a level has no start.
pub fn stand_in(pos: Pos) -> Vec<Shape> {
    placed(figures::player(faded(PLAYER, 0.4), Direction::Right, RESTING_GAPE), Point::centre_of(pos))
}

/// The bonus target, the player or the snake, and the ghosts, as they are now.
pub fn actors(game: &Game) -> Vec<Shape> {
    actors_in(game, &Lens::perfect(game.board().size()))
}

pub(crate) fn actors_in(game: &Game, lens: &Lens) -> Vec<Shape> {
    let (now, maze) = (game.now(), game.board().size());
    let mut shapes = Vec::new();
    if let Some(pos) = game.bonus() {
        let fruit = if game.snake().is_some() { figures::apple() } else { figures::cherries() };
        shapes.extend(placed(fruit, Point::centre_of(pos)));
    }
    let mover = game.player();
    let player = match game.snake() {
        Some(body) => {
            shapes.push(snake::body(body, mover, now, maze));
            snake::head(mover.heading)
        }
        None => {
            let gape = if mover.is_moving() { (2.0 * phase(now, CHOMP) - 1.0).abs() } else { RESTING_GAPE };
            figures::player(PLAYER, mover.heading, gape)
        }
    };
    shapes.extend(on_its_way(player, mover, now, maze));

    let (flashing, ripple) = (is_flashing(game), phase(now, RIPPLE));
    let is_seen = |mover: &Mover| lens.area.contains(mover.from) || lens.area.contains(mover.to);
    let ghosts = game.ghosts().iter().enumerate().filter(|(_, state)| is_seen(&state.mover));
    let in_view = ghosts.clone().count();
    for (index, state) in ghosts {
        let colour = game.board().level().tuning.ghosts[index].colour;
        let figure = match state.mood {
            Mood::Dangerous => lens.ghost(in_view, index, colour, state.mover.heading, ripple),
            Mood::Frightened => figures::frightened_ghost(flashing, ripple),
            Mood::Eaten => figures::eyes(state.mover.heading),
        };
        shapes.extend(on_its_way(figure, &state.mover, now, maze));
    }
    shapes
}

/// How far `time` is through a cycle, from 0 to 1.
fn phase(time: Micros, cycle: Micros) -> f32 {
    (time.0 % cycle.0) as f32 / cycle.0 as f32
}

fn is_flashing(game: &Game) -> bool {
    let warning = Micros::from_seconds(game.board().rules().flash_seconds);
    game.fright_left().is_some_and(|left| left <= warning && phase(warning - left, FLASH) < 0.5)
}

/// `figure` where `mover` is. In a tunnel's seam, that is partly on each side of the maze.
fn on_its_way(figure: Vec<Shape>, mover: &Mover, now: Micros, maze: Size) -> Vec<Shape> {
    let [x, y] = mover.position(now);
    let centre = point(x as f32 + 0.5, y as f32 + 0.5);
    let ahead = mover.from.step(mover.heading);
    if mover.from == mover.to || ahead == mover.to {
        return placed(figure, centre);
    }
    let far_side = centre + Point::from(mover.to - ahead);
    vec![Shape::Clipped { maze, shapes: [placed(figure.clone(), centre), placed(figure, far_side)].concat() }]
}
