//! The sizes in an array's declaration, such as `int maze[7][9]` or `[[u8; 9]; 7]`, which must follow a resize for the
//! program to compile.

use std::borrow::Cow;
use std::ops::Range;

use crate::level::Size;

/// No declaration is longer than this.
const REACH: usize = 300;

/// `before`, the text in front of a maze's first row, with its declaration changed from the `old` size to the `new`.
pub(super) fn follow_resize(before: &str, old: Size, new: Size) -> Cow<'_, str> {
    let mut text = Cow::Borrowed(before);
    let numbers = if old == new { Vec::new() } else { declared_numbers(before) };
    let changes = match numbers[..] {
        [(_, only)] if only == old.area() => vec![new.area()],
        [(ref span, only)] if only == old.height as usize && !before[..span.start].ends_with("[][") => {
            vec![new.height as usize]
        }
        [(_, only)] => vec![grown(only, old.width, new.width)],
        // Rust names the inner array first.
        [(ref span, width), (_, height)] if before[..span.start].trim_end().ends_with(';') => {
            vec![grown(width, old.width, new.width), grown(height, old.height, new.height)]
        }
        [(_, height), (_, width)] => vec![grown(height, old.height, new.height), grown(width, old.width, new.width)],
        _ => Vec::new(),
    };
    for ((span, _), number) in numbers.into_iter().zip(changes).rev() {
        text.to_mut().replace_range(span, &number.to_string());
    }
    text
}

/// A size that is exact, or has room for a string's end, follows the maze. One with more to spare is a capacity, which
/// only ever grows.
fn grown(declared: usize, old: i32, new: i32) -> usize {
    match declared.checked_sub(old as usize) {
        Some(spare @ 0..=1) => new as usize + spare,
        Some(_) => declared.max(new as usize + 1),
        None => declared,
    }
}

/// Each number in the square brackets of the last assignment of `before`.
fn declared_numbers(before: &str) -> Vec<(Range<usize>, usize)> {
    let near = before.ceil_char_boundary(before.len().saturating_sub(REACH));
    let Some(equals) = before[near..].rfind('=').map(|at| near + at) else { return Vec::new() };
    let start = before[..equals].trim_end().rfind('\n').map_or(0, |end| end + 1).max(near);
    let (left, right) = (&before[start..equals], &before[equals..]);
    // In a script, `levels[7] = {` is an index, and has no type before it. Go and C# give sizes after the sign.
    let is_typed = left.split('[').next().is_some_and(|head| head.split_whitespace().count() > 1);
    let (span, openers): (_, &[char]) = match right.find('{').filter(|_| !right.contains(':')) {
        Some(brace) => (if is_typed { start } else { equals }..equals + brace, &['[', ',']),
        None => (start..equals, &[';']),
    };
    let (start, declaration) = (span.start, &before[span]);
    let number = |(close, _): (usize, &str)| {
        let digits = declaration[..close].trim_end();
        let head = digits.trim_end_matches(|c: char| c.is_ascii_digit());
        let value = digits[head.len()..].parse().ok().filter(|_| head.trim_end().ends_with(openers))?;
        Some((start + head.len()..start + digits.len(), value))
    };
    declaration.match_indices([']', ',']).filter_map(number).collect()
}
