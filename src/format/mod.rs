//! Text to [`Level`](crate::level::Level) and back. `docs/formats.md` describes the files.
//!
//! A maze format is a *layout*, which says where the cells stand in the text, and a [`Dialect`], which says what each
//! cell means. Any dialect can occur in any layout. Nothing here touches a file.

mod bundled;
mod dialect;
mod dimensions;
mod error;
mod fit;
mod fresh;
mod layout;
mod pick;
mod piece;
mod program;
mod read;
mod recognise;
mod rewrite;
mod sheet;
mod spell;
mod table;
mod transplant;
mod tuning;
mod write;

pub use bundled::{BUNDLED, Bundled, Role};
pub use dialect::{Dialect, Legend, Meaning, Target};
pub use error::{Error, Fault, Part, Place};
pub use fit::fit;
pub use fresh::{Layout, render};
pub use program::render_speeds;
pub use read::{Choice, Reading, Source, mazes, parse, read};
pub use write::{Form, Refusal, Written, write};
// For the program's own frontends, and their tests.
#[doc(hidden)]
pub use {
    fit::{constants, objections},
    piece::piece,
    read::{Preview, preview},
    transplant::transplant,
};

/// The most bytes in a file.
pub const MAX_BYTES: u64 = 64 << 20;
