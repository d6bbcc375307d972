//! The simulation and its recordings, through the library's public interface.
#![allow(clippy::unwrap_used, reason = "the helpers of tests may fail as tests do")]

mod behaviours;
mod contact;
mod fixtures;
mod live_edits;
mod oracle;
mod presets;
mod replay;
mod rules;
mod scenarios;
mod slicing;
mod snake;
mod timeline;
