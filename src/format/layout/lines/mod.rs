//! Mazes that stand one row to a line: as characters, or parted by spaces, commas, semicolons or tabs.

mod edges;

use std::ops::Range;

use super::{Block, Cells, Found, Hints, Row, has_word};
use crate::format::Error;
use crate::level::{MAX_SIDE, Pos, Size};

/// A line is not cut into cells beyond this many bytes, which is more than the widest maze takes with generous padding.
const LONGEST_LINE: usize = 1 << 17;

/// A line that is a row of some grid.
#[derive(Clone)]
struct Line {
    number: usize,
    span: Range<usize>,
    /// The cells from the first to the last that is not blank.
    filled: Range<usize>,
    count: usize,
}

enum Class {
    Blank { count: usize },
    Prose,
    Row(Line),
}

/// The grids in the whole of `text`.
pub fn in_lines(text: &str, hints: Hints) -> Result<Found, Error> {
    let mut found = Found::default();
    find(text, 0..text.len(), false, hints, &mut found)?;
    Ok(found)
}

/// Adds the grids in `range`, which may be the inside of a string with `escapes`.
pub(super) fn find(
    text: &str,
    range: Range<usize>,
    escapes: bool,
    hints: Hints,
    found: &mut Found,
) -> Result<(), Error> {
    let lines = || split_lines(text, range.clone(), escapes);
    let chars = if escapes { Cells::Escaped } else { Cells::Chars };
    let (cells, word_count) = vote(text, lines(), hints).unwrap_or((chars, 0));
    let page = Page {
        text,
        cells,
        word_count,
        hints,
        gap: if escapes && !text[range.clone()].contains('\n') { "\\n" } else { "\n" },
    };
    let first = found.blocks.len();
    let mut run: Vec<Line> = Vec::new();
    let mut after_blank = false;
    for (number, span) in lines().enumerate() {
        if span.is_empty() {
            after_blank = true;
            continue;
        }
        match page.classify(number, span.clone(), run.last().filter(|_| !after_blank)) {
            // Spaces from end to end are a row of floor, if more rows follow.
            Class::Blank { count }
                if cells == chars && !after_blank && run.last().is_some_and(|last| last.count == count) =>
            {
                run.push(Line { number, span, filled: 0..0, count });
            }
            Class::Blank { .. } => after_blank = true,
            Class::Prose => page.finish(&mut run, found)?,
            Class::Row(line) => {
                if std::mem::take(&mut after_blank) && !page.continues(&run, &line) {
                    page.finish(&mut run, found)?;
                }
                let too = if line.filled.len() > MAX_SIDE as usize { "wide" } else { "high" };
                // A few lines to spare, since headings that touch the maze are dropped only at the end.
                if too == "wide" || run.len() > MAX_SIDE as usize + 8 {
                    found.too_large.get_or_insert((run.get(MAX_SIDE as usize).unwrap_or(&line).span.start, too));
                    return Ok(());
                }
                run.push(line);
            }
        }
    }
    page.finish(&mut run, found)?;
    if let Some(size) = hints.size {
        page.pin(size, lines(), found, first);
    }
    Ok(())
}

/// The lines of `range`. With `escapes`, a written `\n` or a backslash at a line's end also ends a line.
fn split_lines(text: &str, range: Range<usize>, escapes: bool) -> impl Iterator<Item = Range<usize>> {
    const ENDS: [&str; 10] = ["\\r\\n", "\\n\\\r\n", "\\n\\\n", "\\n", "\\\r\n", "\\\n", "\r\r\n", "\r\n", "\n", "\r"];
    let bytes = &text.as_bytes()[..range.end];
    let mut next = Some(range.start);
    std::iter::from_fn(move || {
        let start = next.take()?;
        let mut at = start;
        while let Some(skip) =
            bytes.get(at..)?.iter().position(|&byte| byte == b'\n' || byte == b'\r' || escapes && byte == b'\\')
        {
            at += skip;
            let length = if bytes[at] == b'\n' {
                Some(1)
            } else {
                ENDS.iter().find(|end| bytes[at..].starts_with(end.as_bytes())).map(|end| end.len())
            };
            if let Some(length) = length {
                next = Some(at + length);
                return Some(start..at);
            }
            at = (at + 2).min(bytes.len());
        }
        Some(start..range.end)
    })
}

/// Whether a cell between separators could be a tile: one character, or a number.
fn is_short(glyph: &str) -> bool {
    glyph.chars().nth(1).is_none()
        || glyph.starts_with(|c: char| c.is_ascii_digit() || c == '-') && glyph.parse::<f64>().is_ok()
}

/// What parts the cells on most of the first lines, if anything does; for spaces, also how many cells a row has.
fn vote(text: &str, lines: impl Iterator<Item = Range<usize>>, hints: Hints) -> Option<(Cells, usize)> {
    let worth_a_look = |span: &Range<usize>| span.len() <= LONGEST_LINE && !text[span.clone()].trim().is_empty();
    let sample: Vec<_> =
        lines.take(4096).filter(worth_a_look).filter(|span| !has_word(&text[span.clone()], hints)).take(40).collect();
    let kinds = [Cells::Fields(b','), Cells::Fields(b';'), Cells::Fields(b'\t'), Cells::Words];
    kinds.into_iter().filter(|&cells| cells != Cells::Words || !hints.spaces_are_tiles).find_map(|cells| {
        let count = |span: &Range<usize>| {
            let spans = cells.spans(text, span.clone());
            // A tab before a row of digits is an indent, not a separator.
            let lone_number =
                spans.iter().filter(|cell| !cell.is_empty()).count() == 1 && spans.iter().any(|cell| cell.len() > 3);
            let short = spans.iter().all(|cell| is_short(cells.glyph(&text[cell.clone()])));
            (spans.len() > 1 && short && !lone_number).then_some(spans.len())
        };
        let mut counts: Vec<usize> = sample.iter().filter_map(count).collect();
        counts.sort_unstable();
        let usual = *counts.get(counts.len() / 2)?;
        // Rows of characters can look parted by spaces, but then their counts differ.
        let agreeing = counts.iter().filter(|&&count| cells != Cells::Words || count == usual).count();
        let is_room = || {
            let (rows, others): (Vec<_>, Vec<_>) = sample.iter().partition(|span| count(span).is_some());
            others.iter().any(|&wall| rows.iter().any(|&row| is_wall_of(&text[wall.clone()], &text[row.clone()])))
        };
        let is_agreed = agreeing * 5 >= sample.len() * 3 && agreeing + 2 >= counts.len();
        (is_agreed && !(cells == Cells::Words && is_room())).then_some((cells, usual))
    })
}

/// Whether `line` is the top or bottom wall of a room, and so the spaces in `row` are its floor.
fn is_wall_of(line: &str, row: &str) -> bool {
    let (line, row) = (line.trim(), row.trim());
    let side = row.chars().next();
    line.chars().take(2).all(|glyph| Some(glyph) == side) && line.chars().count() == row.chars().count()
}

/// A text whose way of parting cells is settled.
struct Page<'a> {
    text: &'a str,
    cells: Cells,
    word_count: usize,
    hints: Hints<'a>,
    gap: &'static str,
}

impl Page<'_> {
    fn classify(&self, number: usize, span: Range<usize>, above: Option<&Line>) -> Class {
        let line = &self.text[span.clone()];
        let parted = !matches!(self.cells, Cells::Chars | Cells::Escaped);
        let (mut count, mut filled, mut glyphs, mut words) = (0, 0..0, 0, 0);
        if self.cells == Cells::Chars && line.is_ascii() {
            count = line.len();
            filled =
                (count - line.trim_ascii_start().len()).min(line.trim_ascii_end().len())..line.trim_ascii_end().len();
        } else {
            let end = self.text.floor_char_boundary(span.end.min(span.start + LONGEST_LINE));
            self.cells.each(self.text, span.start..end, |cell| {
                let glyph = self.cells.glyph(&self.text[cell]);
                if glyph != " " {
                    filled = if filled.is_empty() { count } else { filled.start }..count + 1;
                    glyphs += 1;
                    words += usize::from(parted && !is_short(glyph));
                }
                count += 1;
            });
        }
        if filled.is_empty() {
            return Class::Blank { count };
        }
        // Stray letters may spell a word, but then the line is still shaped like the row above.
        let like_above = above.is_some_and(|above| {
            above.filled == filled
                && self.text[above.span.clone()].trim_start().chars().next() == line.trim_start().chars().next()
        });
        // A cell or two such as "n/a" are stray glyphs, and no reason to lose the row.
        let short = words * 5 <= glyphs;
        let prose = match self.cells {
            Cells::Words => !short || count * 2 <= self.word_count,
            Cells::Fields(_) => !short || count == 1,
            _ => !like_above && has_word(line, self.hints),
        };
        if prose { Class::Prose } else { Class::Row(Line { number, span, filled, count }) }
    }

    /// Makes a block of the lines gathered so far.
    fn finish(&self, run: &mut Vec<Line>, found: &mut Found) -> Result<(), Error> {
        let lines = self.without_headings(run);
        let filled = || lines.iter().map(|line| &line.filled).filter(|filled| !filled.is_empty());
        if let (Some(left), Some(right)) =
            (filled().map(|cells| cells.start).min(), filled().map(|cells| cells.end).max())
        {
            if let Some(line) = lines.get(MAX_SIDE as usize) {
                found.too_large.get_or_insert((line.span.start, "high"));
            } else {
                let spans = lines.iter().map(|line| line.span.clone());
                found.add(self.text, self.block(spans, Pos::new(left as i32, lines[0].number as i32), right - left))?;
            }
        }
        run.clear();
        Ok(())
    }

    fn block(&self, lines: impl Iterator<Item = Range<usize>>, origin: Pos, width: usize) -> Block {
        let left = origin.x as usize;
        let row = |line: Range<usize>| {
            let cells = if self.cells == Cells::Chars && self.text[line.clone()].is_ascii() {
                (line.start + left).min(line.end)..(line.start + left + width).min(line.end)
            } else {
                let (mut cells, mut index) = (line.end..line.end, 0);
                self.cells.each(self.text, line.clone(), |cell| {
                    if (left..left + width).contains(&index) {
                        cells = if index == left { cell.start } else { cells.start }..cell.end;
                    }
                    index += 1;
                });
                cells
            };
            Row { start: line.start, cells, end: line.end, separator: None }
        };
        Block { min_width: width, origin, ..Block::new(self.cells, lines.map(row).collect(), self.gap) }
    }

    /// Puts the block that the hints describe in place of those inside it, from `first` on. If one sticks out of it, the
    /// text has changed since the hints were written, and they are passed over.
    fn pin(&self, size: Size, lines: impl Iterator<Item = Range<usize>>, found: &mut Found, first: usize) {
        let origin = self.hints.origin;
        let height = size.height as usize;
        let mut lines: Vec<_> = lines.skip(origin.y as usize).take(2 * height - 1).collect();
        let is_double_spaced = lines.len() == 2 * height - 1 && lines.iter().skip(1).step_by(2).all(Range::is_empty);
        lines = lines.into_iter().step_by(if is_double_spaced { 2 } else { 1 }).take(height).collect();
        let is_prose = |span: &Range<usize>| has_word(&self.text[span.clone()], self.hints);
        if lines.len() != height || is_prose(&lines[0]) || lines.last().is_some_and(is_prose) {
            return;
        }
        let (start, end) = (lines[0].start, lines[lines.len() - 1].end);
        let blocks = &found.blocks[first..];
        let from = first + blocks.partition_point(|block| block.rows[block.rows.len() - 1].end < start);
        let to = first + blocks.partition_point(|block| block.rows[0].start <= end);
        let inside = |block: &Block| {
            let (span, left) = (block.span(), block.origin.x);
            let columns = left >= origin.x && left + block.min_width as i32 <= origin.x + size.width;
            // Above the maze may stand a heading that only the hints tell from a row.
            if span.start < start { span.end == end } else { span.end <= end && columns }
        };
        if found.blocks[from..to].iter().all(inside) {
            let block = Block { pinned: true, ..self.block(lines.into_iter(), origin, size.width as usize) };
            found.blocks.splice(from..to, [block]);
        }
    }
}
