//! Writing a level into the text that it came from, changing only what the user changed.

use std::ops::Range;

use super::Source;
use super::Target;
use super::dialect::Need;
use super::dimensions::follow_resize;
use super::layout::{Block, Cells};
use super::spell::{Speller, Spelling};
use crate::level::{Level, Pos};

pub(super) fn rewrite(level: &Level, target: &Target, source: &Source, speller: &Speller) -> String {
    let (text, block) = (source.text(), &source.block);
    let rows = &block.rows;
    let writer = Writer::new(text, block, target.dialect().needs(Need::Rectangle));
    let mut out = String::with_capacity(text.len() + 64);
    let before = &text[..rows[0].start];
    match block.cells {
        Cells::Escaped | Cells::Items => out.push_str(&follow_resize(before, source.sheet.size, level.grid.size())),
        _ => out.push_str(before),
    }
    let height = level.grid.size().height;
    let mut next_old = 0;
    for y in 0..height {
        let old = level.grid.source_rows()[y as usize]
            .map(|old| old as usize)
            .filter(|old| (next_old..rows.len()).contains(old));
        if let Some(old) = old {
            (next_old..old).for_each(|gone| out.push_str(writer.comments_after(gone).trim_start()));
            next_old = old + 1;
        }
        let is_last = y == height - 1;
        writer.row(&mut out, level, speller, y, old, is_last);
        match old.filter(|&old| old + 1 < rows.len()) {
            Some(old) if is_last => out.push_str(&writer.comments_after(old)),
            Some(old) => out.push_str(&text[writer.gap_after(old)]),
            None if is_last => {}
            None => out.push_str(&writer.plain_gap),
        }
    }
    (next_old..rows.len()).for_each(|gone| out.push_str(&writer.comments_after(gone)));
    out.push_str(&text[rows[rows.len() - 1].end..]);
    out
}

struct Writer<'a> {
    text: &'a str,
    block: &'a Block,
    /// The row that new ones are modelled on.
    model: usize,
    /// What goes between two rows, and between two cells, without any comment.
    plain_gap: String,
    cell_gap: &'a str,
    /// What the model's cells are quoted with.
    quote: &'a str,
    /// A changed row is written at full width.
    pads: bool,
}

impl<'a> Writer<'a> {
    fn new(text: &'a str, block: &'a Block, pads: bool) -> Self {
        let y = block.rows.iter().position(|row| !row.cells.is_empty()).unwrap_or(0);
        let cell = |x| block.cell(text, Pos::new(x, y as i32));
        let between = cell(0)
            .zip(cell(1))
            .map(|(first, second)| &text[first.end..second.start])
            .filter(|gap| gap.trim().len() <= 1);
        let cell_gap = between.unwrap_or(match block.cells {
            Cells::Chars | Cells::Escaped => "",
            Cells::Fields(b';') => ";",
            Cells::Fields(b'\t') => "\t",
            Cells::Fields(_) | Cells::Items => ",",
            Cells::Words => " ",
        });
        let first = cell(0).map_or("", |cell| &text[cell]);
        let quote = ["\"", "'"].into_iter().find(|quote| first.len() > 1 && first.starts_with(quote)).unwrap_or("");
        let mut writer = Self { text, block, model: y, plain_gap: String::new(), cell_gap, quote, pads };
        writer.plain_gap = writer.learn_gap();
        writer
    }

    fn gap_after(&self, y: usize) -> Range<usize> {
        let rows = &self.block.rows;
        rows[y].end..rows.get(y + 1).map_or(rows[y].end, |next| next.start)
    }

    /// The gap after a row without its separator, if it has a comment that must not go when the row or the next does.
    fn comments_after(&self, y: usize) -> String {
        let gap = self.gap_after(y);
        let mut rest = self.text[gap.clone()].to_owned();
        if let Some(at) = self.block.rows[y].separator.filter(|at| gap.contains(at)) {
            rest.remove(at - gap.start);
        }
        if rest.contains(['/', '#']) { rest } else { String::new() }
    }

    fn learn_gap(&self) -> String {
        let newline = if self.text.contains("\r\n") { "\r\n" } else { "\n" };
        let gaps = 0..self.block.rows.len() - 1;
        if gaps.is_empty() {
            return self.block.gap.replace('\n', newline);
        }
        let clean = gaps.filter(|&y| self.comments_after(y).is_empty()).map(|y| &self.text[self.gap_after(y)]);
        clean.min_by_key(|gap| gap.len()).map(str::to_owned).unwrap_or_else(|| {
            let gap = &self.text[self.gap_after(0)];
            let separator = self.block.rows[0].separator.map_or("", |at| &self.text[at..=at]);
            let last_line = gap.rsplit('\n').next().unwrap_or_default();
            format!("{separator}{newline}{}", &last_line[..last_line.len() - last_line.trim_start().len()])
        })
    }

    fn row(&self, out: &mut String, level: &Level, speller: &Speller, y: i32, old: Option<usize>, is_last: bool) {
        let (text, width, columns) = (self.text, level.grid.size().width, level.grid.source_columns());
        let mut spans = Vec::with_capacity(width as usize);
        old.into_iter().for_each(|old| self.block.each_cell(text, old, |span| spans.push(span)));
        let span = |x: i32| spans.get(speller.origin(Pos::new(x, y))?.x as usize);
        let spell = |x| match speller.spell(Pos::new(x, y)) {
            Spelling::Keep if span(x).is_none() => Spelling::Glyph(speller.glyph(Pos::new(x, y))),
            spelling => spelling,
        };
        let mut cells: Vec<Spelling> = (0..width).map(spell).collect();
        let changed = cells.iter().any(|cell| matches!(cell, Spelling::Glyph(_)));
        while !(changed && self.pads) && matches!(cells.last(), Some(Spelling::Absent(_))) {
            cells.pop();
        }

        // A row that was empty may lack even its indent.
        let own = old.filter(|&old| !changed || !self.block.rows[old].cells.is_empty());
        let frame = &self.block.rows[own.unwrap_or(self.model)];
        out.push_str(&text[frame.start..frame.cells.start]);
        for (x, cell) in (0..).zip(cells) {
            if x > 0 {
                // Cells that were neighbours keep what stood between them.
                let were_neighbours =
                    matches!(columns[x as usize - 1..], [Some(left), Some(here), ..] if here == left + 1);
                let spans = span(x - 1).zip(span(x)).filter(|_| were_neighbours);
                out.push_str(spans.map_or(self.cell_gap, |(left, here)| &text[left.end..here.start]));
            }
            match (cell, span(x)) {
                (Spelling::Glyph(glyph) | Spelling::Absent(glyph), _) => {
                    push_cell(out, self.block.cells, self.quote, glyph);
                }
                (Spelling::Keep, span) => out.push_str(span.map_or("", |span| &text[span.clone()])),
            }
        }
        let usual = self.closing(self.model, false);
        let closing = own.map_or(usual, |own| self.closing(own, !speller.is_respelling()));
        // The last of some joined strings may lack the `\n` that the others end with.
        let was_last = old == Some(self.block.rows.len() - 1);
        let lacks_line_end = was_last && !is_last && usual.starts_with('\\') && usual.ends_with(closing);
        out.push_str(if lacks_line_end { usual } else { closing });
    }

    /// What follows the cells of row `y`.
    fn closing(&self, y: usize, with_surplus: bool) -> &'a str {
        let (row, surplus) = (&self.block.rows[y], self.block.surplus.get(y).filter(|_| !with_surplus));
        &self.text[row.cells.end + surplus.unwrap_or(&0)..row.end]
    }
}

/// Writes `glyph` as a cell, so that it stays a glyph and cannot end the string or the field.
#[inline]
pub(super) fn push_cell(out: &mut String, cells: Cells, quote: &str, glyph: &str) {
    let escape = if matches!(glyph, "\\" | "\"" | "'" | "`") { "\\" } else { "" };
    match cells {
        Cells::Chars | Cells::Words => out.push_str(glyph),
        Cells::Escaped => out.extend([escape, glyph]),
        Cells::Fields(_) if glyph == " " => {}
        Cells::Fields(separator)
            if !quote.is_empty() || glyph.bytes().any(|byte| byte == separator || byte == b'"') =>
        {
            out.extend(["\"", &glyph.replace('"', "\"\""), "\""]);
        }
        Cells::Fields(_) => out.push_str(glyph),
        Cells::Items => {
            let quote = if quote.is_empty() && glyph.parse::<i32>().is_err() { "'" } else { quote };
            out.extend([quote, if glyph == quote || glyph == "\\" { escape } else { "" }, glyph, quote]);
        }
    }
}
