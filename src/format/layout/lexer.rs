//! Just enough of a lexer to find strings and lists in any of the usual languages. It never fails: what it does not
//! know, such as the prose of a web page, is [`Kind::Other`].

use std::ops::Range;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    Open,
    Close,
    Comma,
    /// What joins two strings.
    Join,
    /// What ends an expression or names one: no list element has it.
    Stop,
    Number,
    Text(Text),
    Other,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Text {
    pub inside: Range<usize>,
    pub escapes: bool,
}

#[derive(Clone, Debug)]
pub struct Token {
    pub kind: Kind,
    pub span: Range<usize>,
}

pub struct Lexer<'a> {
    text: &'a str,
    at: usize,
    python: bool,
    /// Closers that occur nowhere further on; looking for them again would take quadratic time.
    missing: Vec<String>,
    /// For the same reason: how far a single quote, and a double one, is known to have no partner.
    unclosed: [usize; 2],
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str, range: Range<usize>, python: bool) -> Self {
        Self { text: &text[..range.end], at: range.start, python, missing: Vec::new(), unclosed: [0; 2] }
    }

    fn rest(&self) -> &'a [u8] {
        &self.text.as_bytes()[self.at..]
    }

    fn length_of(&self, test: impl Fn(u8) -> bool) -> usize {
        self.rest().iter().position(|&byte| !test(byte)).unwrap_or(self.rest().len())
    }

    fn find(&mut self, from: usize, closer: &str) -> Option<usize> {
        if self.missing.iter().any(|missing| missing == closer) || self.missing.len() > 64 {
            return None;
        }
        let found = self.text[from..].find(closer).map(|offset| from + offset);
        self.missing.extend(found.is_none().then(|| closer.to_owned()));
        found
    }

    /// Passes over one run of space or one comment, if that is next.
    fn skip(&mut self) -> bool {
        let line = |lexer: &Self| lexer.length_of(|byte| byte != b'\n' && byte != b'\r');
        let length = match self.rest() {
            [b' ' | b'\t' | b'\n' | b'\r' | b'\\', ..] => {
                self.length_of(|byte| byte.is_ascii_whitespace() || byte == b'\\')
            }
            [b'/', b'/', ..] => line(self),
            // Elsewhere than in Python, a name straight after # is a private field or a directive.
            [b'#', next, ..] if self.python || !next.is_ascii_alphabetic() => line(self),
            [b'/', b'*', ..] => self.find(self.at + 2, "*/").map_or(0, |end| end + 2 - self.at),
            _ => 0,
        };
        self.at += length;
        length > 0
    }

    /// The string that begins here, where the quote comes after `prefix`, and its end.
    fn string(&mut self, prefix: &str) -> Option<(Text, usize)> {
        let quote_at = self.at + prefix.len();
        let rest = &self.text[quote_at..];
        let raw = prefix.contains(['r', 'R', '@']);
        let hashes = rest.bytes().take(8).take_while(|&byte| byte == b'#').count();
        let (opener, closer) = match rest.as_bytes() {
            _ if prefix == "r" && hashes > 0 && rest[hashes..].starts_with('"') => {
                (hashes + 1, format!("\"{}", &rest[..hashes]))
            }
            [b'"', b'(', ..] if prefix == "R" => (2, ")\"".to_owned()),
            [b'"', b'"', b'"', ..] | [b'\'', b'\'', b'\'', ..] => (3, rest[..3].to_owned()),
            [b'`', ..] => (1, "`".to_owned()),
            [b'"', ..] if prefix == "@" => (1, "\"".to_owned()),
            &[quote @ (b'"' | b'\''), ..] => return self.quoted(quote_at + 1, quote, raw),
            _ => return None,
        };
        let end = self.find(quote_at + opener, &closer)?;
        Some((Text { inside: quote_at + opener..end, escapes: !raw }, end + closer.len()))
    }

    /// An ordinary string. It ends on its own line, or the quote was only an apostrophe; but one that opens with a line
    /// break or a run of wall goes on, as Rust allows.
    fn quoted(&mut self, start: usize, quote: u8, raw: bool) -> Option<(Text, usize)> {
        let (bytes, unclosed) = (self.text.as_bytes(), &mut self.unclosed[usize::from(quote == b'"')]);
        if start <= *unclosed {
            return None;
        }
        let long =
            quote == b'"' && matches!(bytes[start..], [b'\n' | b'\r' | b'\\', ..] | [b'#' | b'%', b'#' | b'%', ..]);
        let mut at = start;
        while let Some(&byte) = bytes.get(at).filter(|&&byte| long || byte != b'\n') {
            match byte {
                b'\\' => at += if bytes[at..].starts_with(b"\\\r\n") { 3 } else { 2 },
                _ if byte == quote => return Some((Text { inside: start..at, escapes: !raw }, at + 1)),
                _ => at += 1,
            }
        }
        *unclosed = at;
        None
    }

    /// The length of the JavaScript pattern that begins at this slash, if one does. Its quotes open no strings.
    fn pattern(&self) -> Option<usize> {
        let before = self.text.as_bytes()[..self.at].trim_ascii_end().last()?;
        let rest = Some(self.rest()).filter(|_| b"(,=:[!&|?".contains(before))?;
        let mut line = rest.iter().enumerate().skip(1).take(200).take_while(|&(_, &byte)| byte != b'\n');
        line.find(|&(at, &byte)| byte == b'/' && rest[at - 1] != b'\\').map(|(at, _)| at + 1)
    }
}

impl Iterator for Lexer<'_> {
    type Item = Token;

    #[inline]
    fn next(&mut self) -> Option<Token> {
        while self.skip() {}
        let is_name = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'_' || byte >= 0x80;
        let (kind, length) = match self.rest() {
            [] => return None,
            [b'[' | b'{' | b'(', ..] => (Kind::Open, 1),
            [b']' | b'}' | b')', ..] => (Kind::Close, 1),
            [b',', ..] => (Kind::Comma, 1),
            [b'/', ..] => (Kind::Other, self.pattern().unwrap_or(1)),
            [b'+', ..] => (Kind::Join, 1),
            [b':', b':', ..] => (Kind::Other, 2),
            [b':' | b';' | b'=', ..] => (Kind::Stop, 1),
            [b'0'..=b'9', ..] | [b'-', b'0'..=b'9', ..] => {
                let digits = self.rest()[1..].iter().take_while(|&&byte| is_name(byte) || byte == b'.');
                (Kind::Number, 1 + digits.count())
            }
            &[first, ..] => {
                let name = if first == b'@' { 1 } else { self.length_of(is_name) };
                let prefix = &self.text[self.at..self.at + name];
                let may_quote = matches!(prefix, "" | "r" | "R" | "b" | "f" | "L" | "u" | "u8" | "@");
                match may_quote.then(|| self.string(prefix)).flatten() {
                    Some((text, end)) => (Kind::Text(text), end - self.at),
                    None => (Kind::Other, name.max(1)),
                }
            }
        };
        self.at += length;
        Some(Token { kind, span: self.at - length..self.at })
    }
}
