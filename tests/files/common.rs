//! Small mazes, and a folder to keep them in.

use std::fs;
use std::path::PathBuf;

use mazewright::format::{self, Choice, Dialect, Layout, Reading, Target};
use mazewright::level::Level;

/// It has a tunnel, a house and power pellets.
pub const ROWS: [&str; 7] =
    ["###########", "#o.......o#", "#.###-###.#", "#.# G G #.#", "#.#######.#", " ....P.... ", "###########"];

pub fn arena() -> String {
    each_row("@\n")
}

/// `pattern` once for each row, which stands in place of its `@`.
pub fn each_row(pattern: &str) -> String {
    ROWS.map(|row| pattern.replace('@', row)).concat()
}

/// The arena with its cells parted by `separator`.
pub fn separated(separator: &str) -> String {
    ROWS.map(|row| row.chars().map(String::from).collect::<Vec<_>>().join(separator) + "\n").concat()
}

pub fn level(text: &str) -> Level {
    format::parse(text).unwrap()
}

pub fn target(name: &str) -> Target {
    Dialect::named(name).unwrap().into()
}

pub fn try_read(text: &str, tuning: Option<&str>, extension: &str) -> Result<Reading, format::Error> {
    format::read(text.into(), tuning, &Choice { extension: extension.to_owned(), ..Choice::default() })
}

pub fn drawn(level: &Level) -> String {
    format::render(level, &Target::default(), Layout::Lines)
}

pub fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn put(&self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        fs::write(self.path(name), bytes).unwrap();
        self.path(name)
    }

    pub fn text(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(self.0.path()).unwrap();
        let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }
}
