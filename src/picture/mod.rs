//! What a maze and a game look like, as plain shapes. The window and the exported pictures draw the same ones.
//!
//! Lengths are in tiles: tile `[x, y]` covers `x..x + 1` and `y..y + 1`. Whatever moves is a function of game time.

mod canvas;
mod crowd;
mod figures;
mod gif;
mod gif_palette;
mod heat;
mod icon;
mod maze;
mod palette;
mod raster;
mod scene;
mod shape;
mod snake;

pub use self::gif::Gif;
pub use canvas::{png, png_with};
pub use heat::heat_shapes;
pub use maze::{Area, Piece, flat_colour, pieces};
pub use palette::{BACKGROUND, PLAYER};
pub use scene::{actors, starts};
pub use shape::{Point, Shape};
#[cfg(feature = "app")]
pub(crate) use {
    crowd::{Cast, Stamp},
    maze::{FlatColours, tiles_shown},
    scene::{Lens, actors_in, starts_in},
};
// For the program's own frontends, and their tests.
#[doc(hidden)]
pub use {
    heat::heat_colour,
    icon::{app_icon, ghost_icon, player_icon, tile_icon},
    raster::sprite,
    scene::stand_in,
    shape::{MIN_DETAIL_PX, beacon_radius_px},
};
