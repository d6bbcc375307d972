//! The panels around the two panes. Each reads the app and adds to a list of requests.

mod menu;
mod palette;
mod rules;
mod status;
mod strip;
mod tabs;
mod toolbar;
mod tuning;

pub use menu::menu;
pub use palette::palette;
pub use status::status;
pub use strip::strip;
pub use tabs::tabs;
pub use toolbar::{toolbar, welcome};
pub use tuning::tuning;
