//! Reading a replay, with an error that names the line for anything wrong.

use std::iter::Peekable;
use std::str::FromStr;
use std::sync::{Arc, Weak};

use super::draft::Draft;
use super::{Replay, ReplayError, SIGNATURE, VERSION, checksum};
use crate::level::Change;
use crate::playtest::input::{Action, Edit, Input};
use crate::sim::Micros;

/// A line that is not blank, or what is left of it.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    number: usize,
    pub text: &'a str,
}

impl<'a> Line<'a> {
    pub fn error(self, message: impl Into<String>) -> ReplayError {
        ReplayError { line: self.number, message: message.into() }
    }

    pub fn damaged(self, why: impl std::fmt::Display) -> ReplayError {
        self.error(format!("this replay is damaged: {why}; use another copy, or record it again"))
    }

    /// The first word, and the rest.
    pub fn split(self) -> (&'a str, Self) {
        let (word, rest) = self.text.split_once(' ').unwrap_or((self.text, ""));
        (word, Self { text: rest.trim_start(), ..self })
    }

    /// The first word as a number, which is `what`, and the rest.
    pub fn split_number<T: FromStr>(self, what: &str) -> Result<(T, Self), ReplayError> {
        let (word, rest) = self.split();
        Ok((word.parse().map_err(|_| self.damaged(format!("expected {what}, a whole number")))?, rest))
    }

    /// The number on a line that is `key` and nothing else but that.
    fn field(self, key: &str) -> Result<u64, ReplayError> {
        let number = self.text.strip_prefix(key).and_then(|rest| rest.trim_start().parse().ok());
        number.ok_or_else(|| self.damaged(format!("expected `{key}` and a whole number")))
    }
}

impl Replay {
    /// Reads the text that [`Display`](std::fmt::Display) writes.
    pub fn parse(text: &str) -> Result<Self, ReplayError> {
        let numbered = text.trim_start_matches('\u{feff}').lines().zip(1..);
        let lines = numbered.map(|(text, number)| Line { number, text: text.trim() });
        let lines: Vec<Line> = lines.filter(|line| !line.text.is_empty()).collect();
        let Some(&first) = lines.first().filter(|_| Self::is_replay(text)) else {
            let message = format!("this is not a replay, which begins with `{SIGNATURE} {VERSION}`");
            return Err(ReplayError { line: 1, message });
        };
        if first.text != SIGNATURE && first.field(SIGNATURE)? != VERSION {
            return Err(first.error(format!("this program reads only replays of version {VERSION}; update Mazewright")));
        }
        let (body, sum) = match &lines[..] {
            [body @ .., sum, Line { text: "end", .. }] if sum.split().0 == "checksum" => (body, Some(sum)),
            [body @ .., Line { text: "end", .. }] => (body, None),
            _ => {
                let why = "this replay is cut short: its last line is not `end`; use another copy, or record it again";
                return Err(lines.last().unwrap_or(&first).error(why));
            }
        };
        let [_, seed, until, rest @ ..] = body else { return Err(first.damaged("it has no game")) };
        let replay = Self::from_lines(*seed, *until, rest)?;
        match sum {
            Some(sum) if sum.split().1.text != checksum(body.iter().map(|line| line.text)) => Err(sum.error(
                "this replay is damaged: its lines do not match its checksum; use another copy or, if you changed it \
                 on purpose, delete this line",
            )),
            _ => Ok(replay),
        }
    }

    fn from_lines(seed: Line, until: Line, lines: &[Line]) -> Result<Self, ReplayError> {
        let (seed, end) = (seed.field("seed")?, Micros(until.field("until")?));
        if end > Self::LONGEST {
            return Err(until.damaged("it lasts more than a week, which is the limit"));
        }
        let mut lines = lines.iter().copied().peekable();
        let mut draft = Draft::default();
        let level = draft.revise(until, level_lines(&mut lines))?;
        let (mut latest, mut inputs) = (level.clone(), Vec::<Input>::new());
        while let Some(line) = lines.next() {
            let (word, rest) = line.split();
            if word != "at" {
                return Err(line.damaged("expected `at`, a time and an input"));
            }
            let (t, what) = rest.split_number("a time in microseconds")?;
            let t = Micros(t);
            if t > end || inputs.last().is_some_and(|last| last.t > t) {
                return Err(line.damaged("times must be in order, and none later than `until`"));
            }
            let action = match what.text {
                "invincible" => Action::Invincible(true),
                "mortal" => Action::Invincible(false),
                "edit" => {
                    let mut before = std::mem::replace(&mut latest, draft.revise(line, level_lines(&mut lines))?);
                    before.settle_starts();
                    Action::Edit(Arc::new(Edit { change: Change::between(&before, &latest), board: Weak::new() }))
                }
                word => Action::Steer(
                    word.parse()
                        .map_err(|_| line.damaged("expected up, left, down, right, invincible, mortal or edit"))?,
                ),
            };
            inputs.push(Input { t, action });
        }
        Ok(Self { level, seed, inputs, end })
    }
}

/// The lines up to the next input.
fn level_lines<'a>(lines: &mut Peekable<impl Iterator<Item = Line<'a>>>) -> impl Iterator<Item = Line<'a>> {
    std::iter::from_fn(|| lines.next_if(|line| line.split().0 != "at"))
}
