//! The panels around the two panes. Each reads the app and adds to a list of requests.

mod menu;
mod palette;
mod rules;
mod status;
mod tabs;
mod tuning;

pub use menu::menu;
pub use palette::palette;
pub use status::status;
pub use tabs::{Findings, tabs};
pub use tuning::tuning;
