//! The snake.

use super::figures::beacon;
use super::palette::{PUPIL, SNAKE, WHITE, faded};
use super::shape::{Point, Shape, point, turned};
use crate::level::{Direction, Pos, Size};
use crate::sim::{Micros, Mover, Snake};

/// The head, about the origin.
pub(super) fn head(heading: Direction) -> Vec<Shape> {
    let eye = |y| [Shape::disc(point(0.1, y), 0.135, WHITE), Shape::disc(point(0.145, y), 0.075, PUPIL)];
    turned([&[Shape::disc(Point::ZERO, 0.44, SNAKE)][..], &eye(-0.19), &eye(0.19), &[beacon(SNAKE)]].concat(), heading)
}

/// The body, from the head to the tip of the tail.
pub(super) fn body(snake: &Snake, head: &Mover, now: Micros, maze: Size) -> Shape {
    let left = head.left_us(now) as f32 / head.period_us as f32;
    let centres = snake.centres();
    let mut runs = Runs::default();
    if head.from != head.to {
        runs.add(head.to, head.from, left, 1.0);
    }
    for (&from, &to) in centres.iter().zip(centres.iter().skip(1)) {
        runs.add(from, to, 0.0, 1.0);
    }
    if let (Some(&last), Some(leaving)) = (centres.back(), snake.leaving()) {
        runs.add(last, leaving, 0.0, left);
    }
    let layer = |width, colour| runs.0.iter().map(move |run| Shape::line(run.iter().copied(), width, colour));
    Shape::Clipped { maze, shapes: layer(0.7, faded(SNAKE, 0.68)).chain(layer(0.3, faded(SNAKE, 0.9))).collect() }
}

/// The body's stretches between one tunnel and the next, each with a point only where it bends.
#[derive(Default)]
struct Runs(Vec<Vec<Point>>);

impl Runs {
    /// Adds the part from `begin` to `end` of the step between two neighbouring tiles.
    fn add(&mut self, from: Pos, to: Pos, begin: f32, end: f32) {
        let apart = to - from;
        let in_seam = from.distance_squared(to) > 1;
        let step = Point::from(if in_seam { Pos::new(-apart.x.signum(), -apart.y.signum()) } else { apart });
        let origin = Point::centre_of(from);
        self.join(origin + step * begin, origin + step * end);
        if in_seam {
            let origin = Point::centre_of(to) - step;
            self.join(origin + step * begin, origin + step * end);
        }
    }

    fn join(&mut self, from: Point, to: Point) {
        match self.0.last_mut().filter(|run| run.last() == Some(&from)) {
            Some(run) => {
                let before = run[run.len() - 2];
                if before.x == to.x || before.y == to.y {
                    run.pop();
                }
                run.push(to);
            }
            None => self.0.push(vec![from, to]),
        }
    }
}
