//! The player, the ghosts and the bonus targets, each about the origin and within one tile.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use super::palette::{FRIGHTENED, FRUIT, LEAF, PELLET, PUPIL, WHITE, mix};
use super::shape::{Point, Shape, arc, placed, point, turned};
use crate::level::{Colour, Direction};

/// How far the player's mouth is open while it stands.
pub(super) const RESTING_GAPE: f32 = 0.7;

/// The player, with its mouth `gape` of the way open.
pub(super) fn player(colour: Colour, heading: Direction, gape: f32) -> Vec<Shape> {
    let half_angle = 6.0 + 40.0 * gape;
    let hinge = point(-0.1, 0.0);
    let rim = arc(Point::ZERO, 0.5, half_angle, 360.0 - half_angle);
    turned(vec![Shape::polygon([hinge].into_iter().chain(rim), colour), beacon(colour)], heading)
}

/// A ghost that hunts. Its skirt makes one wave for each whole `ripple`.
pub(super) fn ghost(index: usize, colour: Colour, heading: Direction, ripple: f32) -> Vec<Shape> {
    let mut shapes = vec![body(colour, ripple)];
    shapes.extend(placed(emblem(index, ink(colour)), point(0.0, 0.23)));
    shapes.extend(eyes(heading));
    shapes.push(beacon(colour));
    shapes
}

/// The body of a ghost in a crowd, with few points and no emblem.
pub(super) fn plain_body(colour: Colour) -> Vec<Shape> {
    let skirt = [
        (0.0, -0.06),
        (0.44, -0.06),
        (0.44, 0.5),
        (0.22, 0.38),
        (0.0, 0.5),
        (-0.22, 0.38),
        (-0.44, 0.5),
        (-0.44, -0.06),
    ];
    vec![Shape::disc(point(0.0, -0.06), 0.44, colour), Shape::polygon(skirt.map(|(x, y)| point(x, y)), colour)]
}

/// The colour of the emblem on a ghost of this colour.
pub(super) fn ink(ghost: Colour) -> Colour {
    let is_dark = ghost.0.iter().all(|&channel| channel < 110);
    if is_dark { WHITE } else { mix(ghost, PUPIL, 0.8) }
}

/// A ghost that can be eaten; `flashing` is the bright half of its warning.
pub(super) fn frightened_ghost(flashing: bool, ripple: f32) -> Vec<Shape> {
    let (colour, face) = if flashing { (WHITE, FRUIT) } else { (FRIGHTENED, PELLET) };
    let mouth = (-3..=3i8).map(|tooth| point(f32::from(tooth) * 0.09, if tooth % 2 == 0 { 0.12 } else { 0.2 }));
    let eye = |x| Shape::disc(point(x, -0.13), 0.075, face);
    vec![body(colour, ripple), eye(-0.16), eye(0.16), Shape::line(mouth, 0.055, face), beacon(colour)]
}

/// A ghost's eyes, which are all that is left of it once it is eaten.
pub(super) fn eyes(heading: Direction) -> Vec<Shape> {
    let look = Point::from(heading.offset());
    let eye = |x| {
        let centre = point(x, -0.13) + look * 0.045;
        [Shape::disc(centre, 0.145, WHITE), Shape::disc(centre + look * 0.06, 0.08, PUPIL)]
    };
    [-0.18, 0.18].into_iter().flat_map(eye).collect()
}

fn body(colour: Colour, ripple: f32) -> Shape {
    const HALF_WIDTH: f32 = 0.47;
    const WAVES: f32 = 3.0;
    const STEPS: u8 = 30;
    // From the crown, since all of the skirt is in sight of it. Hundreds may be drawn in a frame, so sines are kept.
    static DOME: LazyLock<[Vec<Point>; 2]> = LazyLock::new(|| {
        [(270.0, 360.0), (180.0, 262.5)]
            .map(|(from, to)| arc(point(0.0, HALF_WIDTH - 0.5), HALF_WIDTH, from, to).collect())
    });
    static WAVE: LazyLock<Vec<(f32, f32)>> = LazyLock::new(|| {
        (0..=STEPS).map(|step| (f32::from(step) / f32::from(STEPS) * WAVES * TAU).sin_cos()).collect()
    });
    let (lag_sin, lag_cos) = (ripple * TAU).sin_cos();
    let skirt = (0..=STEPS).zip(&*WAVE).map(|(step, (sin, cos))| {
        let across = f32::from(step) / f32::from(STEPS);
        point(HALF_WIDTH * (1.0 - 2.0 * across), 0.445 + 0.055 * (cos * lag_cos - sin * lag_sin))
    });
    Shape::polygon(DOME[0].iter().copied().chain(skirt).chain(DOME[1].iter().copied()), colour)
}

/// The mark on a ghost's chest, which tells it from others without the help of colour.
fn emblem(index: usize, ink: Colour) -> Vec<Shape> {
    let points = |corners: &[(f32, f32)]| corners.iter().map(|&(x, y)| point(x, y) * 0.1).collect::<Vec<_>>();
    let fill = |corners: &[(f32, f32)]| Shape::polygon(points(corners), ink);
    let line = |corners: &[(f32, f32)]| Shape::line(points(corners), 0.065, ink);
    match index % 8 {
        0 => vec![Shape::disc(Point::ZERO, 0.09, ink)],
        1 => vec![fill(&[(0.0, -1.1), (1.25, 0.9), (-1.25, 0.9)])],
        2 => vec![line(&[(-1.5, 0.0), (1.5, 0.0)])],
        3 => vec![line(&[(-0.9, 0.0), (0.9, 0.0)]), line(&[(0.0, -0.9), (0.0, 0.9)])],
        4 => vec![fill(&[(0.0, -1.2), (1.2, 0.0), (0.0, 1.2), (-1.2, 0.0)])],
        5 => vec![line(&[(-1.2, -0.6), (0.0, 0.6), (1.2, -0.6)])],
        6 => vec![line(&[(-0.7, -0.7), (-0.7, 0.7)]), line(&[(0.7, -0.7), (0.7, 0.7)])],
        _ => vec![line(&[(-0.7, -0.7), (0.7, 0.7)]), line(&[(0.7, -0.7), (-0.7, 0.7)])],
    }
}

/// The bonus target of a chase.
pub(super) fn cherries() -> Vec<Shape> {
    let top = point(0.12, -0.38);
    let cherry = |centre: Point| {
        let stalk = Shape::line([centre, centre + point(0.04, -0.3), top], 0.055, LEAF);
        [stalk, Shape::disc(centre, 0.2, FRUIT), shine(centre + point(-0.07, -0.07))]
    };
    let leaf = Shape::line([top, point(0.3, -0.35)], 0.12, LEAF);
    [&cherry(point(-0.22, 0.17))[..], &cherry(point(0.21, 0.25)), &[leaf, beacon(FRUIT)]].concat()
}

/// A snake's food.
pub(super) fn apple() -> Vec<Shape> {
    let half = |x| Shape::disc(point(x, 0.08), 0.29, FRUIT);
    let leaf = Shape::line([point(0.03, -0.26), point(0.16, -0.35)], 0.12, LEAF);
    vec![half(-0.07), half(0.07), leaf, shine(point(-0.17, -0.02)), beacon(FRUIT)]
}

pub(super) fn beacon(colour: Colour) -> Shape {
    Shape::Beacon { centre: Point::ZERO, colour }
}

fn shine(centre: Point) -> Shape {
    Shape::disc(centre, 0.05, mix(FRUIT, WHITE, 0.7))
}
