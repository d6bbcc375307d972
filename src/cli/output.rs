//! Results go to standard output, and messages to standard error.

use std::fmt::Display;
use std::io::{self, BufWriter, StdoutLock, Write};

use anyhow::{Context, Result};
use serde::Serialize;

use super::Status;

/// Standard output. Its reader may leave early, as `head` does; that is no error, and changes no exit status.
pub struct Output {
    out: BufWriter<StdoutLock<'static>>,
    error: Option<io::Error>,
}

impl Output {
    pub fn new() -> Self {
        Self { out: BufWriter::new(io::stdout().lock()), error: None }
    }

    pub fn text(&mut self, text: impl Display) {
        self.attempt(|out| write!(out, "{text}"));
    }

    pub fn line(&mut self, line: impl Display) {
        self.attempt(|out| writeln!(out, "{line}"));
    }

    pub fn json(&mut self, object: &impl Serialize) {
        self.attempt(|out| Ok(serde_json::to_writer(out, object)?));
        self.line("");
    }

    /// Whether anything more will be read.
    pub fn is_open(&self) -> bool {
        self.error.is_none()
    }

    pub fn flush(&mut self) {
        self.attempt(Write::flush);
    }

    pub fn finish(mut self) -> Result<()> {
        self.flush();
        let error = self.error.filter(|error| error.kind() != io::ErrorKind::BrokenPipe);
        error.map_or(Ok(()), Err).context("cannot write to standard output")
    }

    fn attempt(&mut self, write: impl FnOnce(&mut BufWriter<StdoutLock<'static>>) -> io::Result<()>) {
        if self.is_open() {
            self.error = write(&mut self.out).err();
        }
    }
}

/// Prints a result that is all in one piece.
pub fn print_all(text: impl Display) -> Result<()> {
    let mut out = Output::new();
    out.text(text);
    out.finish()
}

/// Tells the user something that is no result.
pub fn note(message: impl Display) {
    // If standard error is closed, there is nobody to tell.
    writeln!(io::stderr(), "{message}").ok();
}

pub fn fail(error: &anyhow::Error) -> Status {
    note(format_args!("error: {error:#}"));
    Status::Failed
}
