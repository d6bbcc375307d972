//! Mazes that are one flat list, whose width must be worked out.

use std::ops::Range;

use super::{Literal, SIDE, Scan};
use crate::format::Error;
use crate::format::layout::lexer::{Kind, Lexer};
use crate::format::layout::{Block, Cells, Row};

/// The shortest side of a maze that is told by its border alone.
const LEAST_SIDE: usize = 5;
/// A list with a border and this many cells is a maze even in a list of others.
const LONGEST_ROW: usize = 150;

impl Scan<'_> {
    /// Adds a list of scalars as a block if it is a whole maze, and says whether it is.
    pub(super) fn flat(&mut self, list: &Literal) -> Result<bool, Error> {
        let pinned = self.hints.size.filter(|size| size.area() == list.count && size.height > 1);
        if list.count > SIDE * SIDE {
            self.found.too_large.get_or_insert((list.span.start, "wide or high"));
            return Ok(true);
        }
        let is_one_line = !self.text[list.span.clone()].contains('\n');
        if pinned.is_none() && list.count < if is_one_line { LEAST_SIDE * LEAST_SIDE } else { 9 } {
            return Ok(false);
        }
        let items = Cells::Items.spans(self.text, list.span.clone());
        let width = pinned.map(|size| size.width as usize).or_else(|| self.flat_width(&items));
        let Some(width) = width.filter(|_| !(is_one_line && list.count < LONGEST_ROW && self.is_one_of_many(list)))
        else {
            return Ok(false);
        };
        let row = |(y, row): (usize, &[Range<usize>])| {
            let cells = row[0].start..row[width - 1].end;
            let gap = items.get((y + 1) * width).map(|next| cells.end..next.start);
            let comma = gap.and_then(|gap| Lexer::new(self.text, gap, false).find(|token| token.kind == Kind::Comma));
            Row { start: cells.start, end: cells.end, cells, separator: comma.map(|comma| comma.span.start) }
        };
        let rows = items.chunks(width).enumerate().map(row).collect();
        self.found.add(self.text, Block { pinned: pinned.is_some(), ..Block::new(Cells::Items, rows, ",\n") })?;
        Ok(true)
    }

    /// Whether a list on one line is more likely a row of a nested list than a flat maze: it is if another list
    /// stands straight before or after it.
    fn is_one_of_many(&self, list: &Literal) -> bool {
        let near = |range: Range<usize>| {
            &self.text[self.text.floor_char_boundary(range.start)..self.text.floor_char_boundary(range.end)]
        };
        let tokens = |text: &str| Lexer::new(text, 0..text.len(), false).map(|token| token.kind).collect::<Vec<_>>();
        let (before, after) = (
            tokens(near(list.span.start.saturating_sub(120)..list.span.start)),
            tokens(near(list.span.end..list.span.end + 120)),
        );
        let followed =
            after.iter().filter(|&kind| *kind != Kind::Other).take(3).eq(&[Kind::Close, Kind::Comma, Kind::Open]);
        let preceded = before.iter().rev().filter(|&kind| *kind != Kind::Other).take(3).eq(&[
            Kind::Open,
            Kind::Comma,
            Kind::Close,
        ]);
        followed || preceded
    }

    /// A flat list is as wide as its lines. Where a formatter has wrapped it anew, it is as wide as gives it a border.
    fn flat_width(&self, items: &[Range<usize>]) -> Option<usize> {
        let count = items.len();
        let glyph = |index: usize| &self.text[items[index].clone()];
        let fits = |&width: &usize| count.is_multiple_of(width) && width <= SIDE && count / width <= SIDE;
        let border = |width: usize| {
            let sides = (0..count / width).flat_map(|y| [y * width, y * width + width - 1]);
            let ends = (0..width).flat_map(|x| [x, count - width + x]);
            let share = |cells: &mut dyn Iterator<Item = usize>, of: usize| {
                cells.filter(|&index| glyph(index) == glyph(0)).count() * 100 / of
            };
            share(&mut { sides }, 2 * count / width) + share(&mut { ends }, 2 * width)
        };
        let starts_line = |index: usize| self.text[items[index - 1].end..items[index].start].contains('\n');
        let line =
            (1..count).find(|&index| starts_line(index)).filter(|&width| width >= 3 && count / width >= 3).filter(fits);
        let line = line.filter(|&width| (1..count).all(|index| starts_line(index) == index.is_multiple_of(width)));
        // A solid wall, such as the top row of a nested list, has a border at any width.
        let has_inside = (0..count).filter(|&index| glyph(index) != glyph(0)).count() * 5 >= count;
        let widths = (LEAST_SIDE..=SIDE.min(count / LEAST_SIDE)).filter(fits).filter(|_| has_inside);
        let guess =
            widths.max_by_key(|&width| (border(width), width.min(count / width))).filter(|&width| border(width) >= 160);
        line.filter(|&width| guess.is_none() || border(width) >= 140).or(guess)
    }
}
