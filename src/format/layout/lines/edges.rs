//! Where a maze begins and ends among lines that could all be rows.

use std::collections::HashSet;

use super::{Line, Page};

/// How many of a maze's rows are enough to learn its glyphs from.
const SAMPLE: usize = 32;

impl Page<'_> {
    /// Whether `line` belongs to `run` in spite of blank lines between: it does unless one maze ends and one begins.
    pub(super) fn continues(&self, run: &[Line], line: &Line) -> bool {
        let (Some(first), Some(last)) = (run.first(), run.last()) else { return false };
        let (above, below) = (self.mostly(last), self.mostly(line));
        let spacing = run.get(1).map(|second| second.number - first.number);
        let is_double_spaced = spacing == Some(line.number - last.number);
        let as_wide = line.filled.end.abs_diff(first.filled.end) <= 1 || line.filled.end == last.filled.end;
        if above.is_some_and(|glyph| "-=_~*".contains(glyph)) && below != above {
            // A rule under a title.
            false
        } else if run.len() > 1 && above.is_some() && above == self.mostly(first) {
            // The bottom wall, perhaps.
            as_wide && (below.is_none() || is_double_spaced)
        } else {
            as_wide || run.len() > 1 && line.filled.end < first.filled.end
        }
    }

    /// `lines` without the headings, rules and numbers that touch the maze from above or below.
    pub(super) fn without_headings<'a>(&self, mut lines: &'a [Line]) -> &'a [Line] {
        while let [body @ .., outer] = lines
            && (outer.filled.is_empty() || body.len() >= 3 && self.is_heading(outer, &body[body.len() - 1], body))
        {
            lines = body;
        }
        while let [outer, body @ ..] = lines
            && body.len() >= 3
            && self.is_heading(outer, &body[0], body)
        {
            lines = body;
        }
        lines
    }

    /// Whether `outer`, which touches the line `inner` of `body`, is no row. A row that is dropped is a silent misreading
    /// and one too many is plain to see, so doubt keeps it.
    fn is_heading(&self, outer: &Line, inner: &Line, body: &[Line]) -> bool {
        let glyphs = self.glyphs(outer);
        let is_rule = glyphs.len() > 2 && "=~-".contains(glyphs[0]) && self.is_solid(outer);
        if is_rule && outer.filled.len() != inner.filled.len() && self.glyphs(inner).first() != glyphs.first() {
            return true;
        }
        let Some(wall) = self.mostly(inner).filter(|_| inner.filled.len() > 2 && !glyphs.is_empty()) else {
            return glyphs.is_empty();
        };
        let is_underline = self.mostly(outer).is_some_and(|glyph| "=~".contains(glyph)) && !glyphs.contains(&wall);
        let is_numbering = glyphs.len() > 3 && glyphs.iter().collect::<HashSet<_>>().len() == glyphs.len();
        if is_underline || outer.filled.len() == inner.filled.len() && !is_numbering {
            return is_underline;
        }
        let rows: Vec<_> = body.iter().take(SAMPLE).map(|line| self.glyphs(line)).collect();
        let is_side_wall = rows.iter().filter(|row| row.first() == Some(&wall)).count() * 2 > rows.len();
        let known: HashSet<_> = rows.iter().flatten().collect();
        let is_foreign = glyphs.iter().filter(|glyph| !known.contains(glyph)).count() * 2 >= glyphs.len();
        let is_apart = is_numbering || !glyphs.contains(&wall) || glyphs.len() * 4 <= inner.filled.len();
        is_side_wall && (is_foreign || is_apart && self.is_solid(inner))
    }

    fn glyphs(&self, line: &Line) -> Vec<&str> {
        let cells = self.cells.spans(self.text, line.span.clone());
        cells[line.filled.clone()].iter().map(|cell| self.cells.glyph(&self.text[cell.clone()])).collect()
    }

    /// The glyph that makes up nearly all of `line`, as in a maze's top or bottom wall.
    fn mostly(&self, line: &Line) -> Option<&str> {
        let glyphs = self.glyphs(line);
        let first = *glyphs.first()?;
        (glyphs.iter().filter(|&&glyph| glyph == first).count() * 5 >= glyphs.len() * 4).then_some(first)
    }

    fn is_solid(&self, line: &Line) -> bool {
        self.glyphs(line).windows(2).all(|pair| pair[0] == pair[1])
    }
}
