//! Maze files and tuning files: reading, writing, saving, and the command line.

#![expect(clippy::unwrap_used, reason = "a helper that fails should fail its test")]

mod command_line;
mod common;
mod exports;
mod home;
mod in_place;
mod limits;
mod properties;
mod reading;
mod saving;
mod tuning;
