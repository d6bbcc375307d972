//! Mazes that are literals in source code. The code is only scanned, never run.

mod flat;

use std::ops::Range;

use super::lexer::{Kind, Lexer, Text, Token};
use super::{Block, Cells, Found, Hints, Row, has_word, lines};
use crate::format::{Error, Fault};
use crate::level::MAX_SIDE;

const MAX_DEPTH: usize = 10_000;
/// More than twice what the largest maze takes as nested lists.
const MAX_TOKENS: usize = 20_000_000;
const SIDE: usize = MAX_SIDE as usize;

/// A literal that could be one row: a string, or a list of numbers or characters.
#[derive(Clone)]
struct Literal {
    cells: Cells,
    span: Range<usize>,
    count: usize,
}

/// What stands between two commas. It may wrap its literal, as `list("#.#")` or `new int[]{1, 0, 1}` do.
#[derive(Default)]
struct Element {
    span: Option<Range<usize>>,
    literal: Option<Literal>,
    literals: usize,
    tokens: usize,
    is_scalar: bool,
}

/// Rows of one kind that follow one another.
#[derive(Default)]
struct Run {
    rows: Vec<(Row, usize)>,
    cells: Option<Cells>,
    overflowed: bool,
}

/// What is known so far about the inside of one pair of brackets.
#[derive(Default)]
struct List {
    element: Element,
    run: Run,
    elements: usize,
    scalars: usize,
    scalar_span: Range<usize>,
}

struct Scan<'a> {
    text: &'a str,
    hints: Hints<'a>,
    found: Found,
    /// Strings side by side, or joined by `+`.
    joined: Run,
}

/// The grids among the literals of `text`, in the order in which they stand.
pub fn in_literals(text: &str, hints: Hints) -> Result<Found, Error> {
    let mut scan = Scan { text, hints, found: Found::default(), joined: Run::default() };
    if !['"', '\'', '`', '[', '{', '('].into_iter().any(|opener| text.contains(opener)) {
        return Ok(scan.found);
    }
    let (mut list, mut outer) = (List::default(), Vec::new());
    for (count, token) in Lexer::new(text, 0..text.len(), hints.extension == "py").enumerate() {
        if count == MAX_TOKENS {
            return Err(Error::in_maze(text, token.span.start, Fault::TooTangled(MAX_TOKENS, "words and signs")));
        }
        if !matches!(token.kind, Kind::Text(_) | Kind::Join) && !scan.joined.rows.is_empty() {
            let joined = std::mem::take(&mut scan.joined);
            scan.finish_joined(joined)?;
        }
        match &token.kind {
            Kind::Open if outer.len() == MAX_DEPTH => {
                return Err(Error::in_maze(text, token.span.start, Fault::TooTangled(MAX_DEPTH, "levels of brackets")));
            }
            Kind::Open => {
                list.element.take_in(&token.span);
                outer.push(std::mem::take(&mut list));
            }
            Kind::Close if outer.is_empty() => _ = scan.close(std::mem::take(&mut list))?,
            Kind::Close => {
                let inner = std::mem::replace(&mut list, outer.pop().unwrap_or_default());
                list.element.take_in(&token.span);
                list.element.add(scan.close(inner)?);
            }
            Kind::Comma => scan.end_element(&mut list, Some(token.span.start))?,
            Kind::Stop => {
                scan.end_element(&mut list, None)?;
                scan.finish(std::mem::take(&mut list.run))?;
                list.elements += 1;
            }
            Kind::Text(string) => scan.string(&token, string, &mut list.element)?,
            Kind::Join | Kind::Number | Kind::Other => {
                if let (Kind::Join, Some((row, _))) = (&token.kind, scan.joined.rows.last_mut()) {
                    row.separator = Some(token.span.start);
                }
                list.element.take_in(&token.span);
                list.element.is_scalar = token.kind == Kind::Number;
            }
        }
    }
    let joined = std::mem::take(&mut scan.joined);
    scan.finish_joined(joined)?;
    for mut list in [list].into_iter().chain(outer) {
        scan.end_element(&mut list, None)?;
        scan.finish(list.run)?;
    }
    scan.found.blocks.sort_by_key(Block::start);
    Ok(scan.found)
}

impl Element {
    fn take_in(&mut self, span: &Range<usize>) {
        self.span.get_or_insert(span.clone()).end = span.end;
        self.tokens += 1;
    }

    fn add(&mut self, literal: Option<Literal>) {
        self.literals += usize::from(literal.is_some());
        self.literal = literal.or(self.literal.take());
    }
}

impl Run {
    fn push(&mut self, row: Row, literal: &Literal) {
        self.cells = Some(literal.cells);
        self.overflowed |= self.rows.len() > SIDE;
        if !self.overflowed {
            self.rows.push((row, literal.count));
        }
    }
}

impl Scan<'_> {
    fn string(&mut self, token: &Token, string: &Text, element: &mut Element) -> Result<(), Error> {
        element.take_in(&token.span);
        let inside = &self.text[string.inside.clone()];
        let row = ["\\r\\n", "\\n"]
            .iter()
            .find_map(|end| inside.strip_suffix(end).filter(|_| string.escapes))
            .unwrap_or(inside);
        element.is_scalar =
            inside.len() <= 4 && Cells::Items.glyph(&self.text[token.span.clone()]).chars().nth(1).is_none();
        if row.contains('\n') || string.escapes && row.contains("\\n") {
            element.literals += 2;
            let could_hold_a_maze = inside.len() >= 11 || self.hints.size.is_some();
            return if could_hold_a_maze {
                lines::find(self.text, string.inside.clone(), string.escapes, self.hints, &mut self.found)
            } else {
                Ok(())
            };
        }
        let cells = if string.escapes { Cells::Escaped } else { Cells::Chars };
        let literal = Literal { cells, span: string.inside.start..string.inside.start + row.len(), count: row.len() };
        // Stray letters may spell a word, but then the string is still framed like a row.
        let framed = row.starts_with(|c: char| !c.is_alphabetic()) && row.chars().next() == row.chars().next_back();
        if row.is_empty() || !framed && has_word(row, self.hints) {
            element.literals += 2;
            let joined = std::mem::take(&mut self.joined);
            return self.finish_joined(joined);
        }
        self.joined.push(
            Row { start: token.span.start, cells: literal.span.clone(), end: token.span.end, separator: None },
            &literal,
        );
        element.add(Some(literal));
        Ok(())
    }

    fn end_element(&mut self, list: &mut List, comma: Option<usize>) -> Result<(), Error> {
        let element = std::mem::take(&mut list.element);
        let Some(span) = element.span else { return Ok(()) };
        list.elements += 1;
        if element.is_scalar && element.tokens == 1 {
            list.scalar_span = if list.scalars == 0 { span.start } else { list.scalar_span.start }..span.end;
            list.scalars += 1;
            return Ok(());
        }
        let literal = element.literal.filter(|_| element.literals == 1);
        if list.run.cells.is_some() && list.run.cells != literal.as_ref().map(|literal| literal.cells) {
            self.finish(std::mem::take(&mut list.run))?;
        }
        if let Some(literal) = literal {
            list.run.push(
                Row { start: span.start, cells: literal.span.clone(), end: span.end, separator: comma },
                &literal,
            );
        }
        Ok(())
    }

    /// Ends a list, and gives the literal that it is to the list around it.
    fn close(&mut self, mut list: List) -> Result<Option<Literal>, Error> {
        self.end_element(&mut list, None)?;
        if list.scalars > 0 && list.scalars == list.elements {
            let literal = Literal { cells: Cells::Items, span: list.scalar_span, count: list.scalars };
            // Trying it here finds a flat maze wherever it stands; anything else may yet be a row.
            return Ok((!self.flat(&literal)?).then_some(literal));
        }
        if let (1, [(row, count)], Some(cells), None) =
            (list.elements, &list.run.rows[..], list.run.cells, self.hints.size.filter(|size| size.height == 1))
        {
            return Ok(Some(Literal { cells, span: row.cells.clone(), count: *count }));
        }
        self.finish(list.run).map(|()| None)
    }

    fn finish_joined(&mut self, run: Run) -> Result<(), Error> {
        if run.rows.len() > 1 { self.finish(run) } else { Ok(()) }
    }

    fn finish(&mut self, run: Run) -> Result<(), Error> {
        let (Some(cells), Some((first, width))) = (run.cells, run.rows.first()) else { return Ok(()) };
        let pinned =
            self.hints.size.is_some_and(|size| (size.width as usize, size.height as usize) == (*width, run.rows.len()));
        if !pinned && (run.rows.len() < 3 || *width < 3) {
            return Ok(());
        }
        if run.rows.len() > SIDE {
            self.found.too_large.get_or_insert((first.start, "high"));
            return Ok(());
        }
        let rows = run.rows.into_iter().map(|(row, _)| row).collect();
        self.found.add(self.text, Block { pinned, ..Block::new(cells, rows, ",\n") })
    }
}
