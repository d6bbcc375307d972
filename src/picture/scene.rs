//! Who is where, in a level and in a game.

use super::crowd::{Cast, Stamp};
use super::figures::{self, RESTING_GAPE};
use super::maze::Area;
use super::palette::{PLAYER, faded};
use super::shape::{Point, Shape, beacon_radius_px, placed, point};
use super::snake;
use crate::level::{Colour, Direction, Level, Pos, Size};
use crate::sim::{Game, GhostState, Micros, Mood, Mover};

const CHOMP: Micros = Micros(260_000);
const RIPPLE: Micros = Micros(450_000);
/// Under three flashes a second, which is the usual limit for people who are sensitive to flicker.
const FLASH: Micros = Micros(400_000);
/// More ghosts than this in view are a crowd.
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

    fn is_far(&self) -> bool {
        beacon_radius_px(self.tile_px).is_some()
    }

    fn sees_crowd(&self, in_view: usize) -> bool {
        in_view > CROWD && self.tile_px.is_finite() && !self.is_far()
    }
}

/// How one ghost looks just now.
struct Look {
    index: usize,
    colour: Colour,
    mood: Mood,
    heading: Direction,
    flashing: bool,
    ripple: f32,
}

impl Look {
    fn figure(&self, lens: &Lens) -> Vec<Shape> {
        match self.mood {
            Mood::Dangerous if lens.is_far() => vec![figures::beacon(self.colour)],
            Mood::Dangerous => figures::ghost(self.index, self.colour, self.heading, self.ripple),
            Mood::Frightened => figures::frightened_ghost(self.flashing, self.ripple),
            Mood::Eaten => figures::eyes(self.heading),
        }
    }

    fn stamp(&self, at: Point, cast: &mut Cast) {
        let face = if self.mood == Mood::Frightened {
            Stamp::Frightened { flashing: self.flashing }
        } else {
            Stamp::Eyes(self.heading)
        };
        cast.crowd.extend((self.mood == Mood::Dangerous).then_some((Stamp::Body, self.colour, at)));
        cast.crowd.push((face, Stamp::UNTINTED, at));
    }
}

/// Everyone who has a start, on it.
pub fn starts(level: &Level) -> Vec<Shape> {
    starts_in(level, &Lens::perfect(level.grid.size())).into_shapes()
}

pub(crate) fn starts_in(level: &Level, lens: &Lens) -> Cast {
    let mut cast = Cast::default();
    let ghosts = level.tuning.ghosts.iter().enumerate().filter(|(_, ghost)| lens.area.contains(ghost.start));
    let is_crowd = lens.sees_crowd(ghosts.clone().count());
    for (index, ghost) in ghosts {
        let (mood, heading, at) = (Mood::Dangerous, Direction::Left, Point::centre_of(ghost.start));
        let look = Look { index, colour: ghost.colour, mood, heading, flashing: false, ripple: 0.0 };
        if is_crowd { look.stamp(at, &mut cast) } else { cast.shapes.extend(placed(look.figure(lens), at)) }
    }
    if let Some(start) = level.tuning.player.start {
        cast.shapes.extend(placed(figures::player(PLAYER, Direction::Right, RESTING_GAPE), Point::centre_of(start)));
    }
    cast
}

/// The faded player who stands in where a level has no start.
pub fn stand_in(pos: Pos) -> Vec<Shape> {
    placed(figures::player(faded(PLAYER, 0.4), Direction::Right, RESTING_GAPE), Point::centre_of(pos))
}

/// The bonus target, the player or the snake, and the ghosts, as they are now.
pub fn actors(game: &Game) -> Vec<Shape> {
    actors_in(game, &Lens::perfect(game.board().size())).into_shapes()
}

pub(crate) fn actors_in(game: &Game, lens: &Lens) -> Cast {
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
    let (is_crowd, mut cast) = (lens.sees_crowd(ghosts.clone().count()), Cast { shapes, crowd: Vec::new() });
    for (index, GhostState { mover, mood, .. }) in ghosts {
        let colour = game.board().level().tuning.ghosts[index].colour;
        let look = Look { index, colour, mood: *mood, heading: mover.heading, flashing, ripple };
        if is_crowd && !is_in_seam(mover) {
            look.stamp(centre(mover, now), &mut cast);
        } else {
            cast.shapes.extend(on_its_way(look.figure(lens), mover, now, maze));
        }
    }
    cast
}

/// How far `time` is through a cycle, from 0 to 1.
fn phase(time: Micros, cycle: Micros) -> f32 {
    (time.0 % cycle.0) as f32 / cycle.0 as f32
}

fn is_flashing(game: &Game) -> bool {
    let warning = Micros::from_seconds(game.board().rules().flash_seconds);
    game.fright_left().is_some_and(|left| left <= warning && phase(warning - left, FLASH) < 0.5)
}

fn centre(mover: &Mover, now: Micros) -> Point {
    let [x, y] = mover.position(now);
    point(x as f32 + 0.5, y as f32 + 0.5)
}

fn is_in_seam(mover: &Mover) -> bool {
    mover.from != mover.to && mover.from.step(mover.heading) != mover.to
}

/// `figure` where `mover` is. In a tunnel's seam, that is partly on each side of the maze.
fn on_its_way(figure: Vec<Shape>, mover: &Mover, now: Micros, maze: Size) -> Vec<Shape> {
    let centre = centre(mover, now);
    if !is_in_seam(mover) {
        return placed(figure, centre);
    }
    let far_side = centre + Point::from(mover.to - mover.from.step(mover.heading));
    vec![Shape::Clipped { maze, shapes: [placed(figure.clone(), centre), placed(figure, far_side)].concat() }]
}
