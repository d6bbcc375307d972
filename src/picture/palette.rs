//! Every colour of the pictures but the ghosts' own.

use crate::level::Colour;

/// The floor, and whatever lies behind a maze.
pub const BACKGROUND: Colour = Colour::hex(0x080b1c);
/// The player.
pub const PLAYER: Colour = Colour::hex(0xffd83d);

pub(super) const WALL_LINE: Colour = Colour::hex(0x5b83ff);
pub(super) const WALL_FILL: Colour = Colour::hex(0x141d52);
pub(super) const DOOR: Colour = Colour::hex(0xdde4ff);
pub(super) const PELLET: Colour = Colour::hex(0xffe3bd);
pub(super) const WARNING: Colour = Colour::hex(0xff9142);
pub(super) const WHITE: Colour = Colour::hex(0xf6f8ff);
pub(super) const PUPIL: Colour = Colour::hex(0x16205e);
pub(super) const FRIGHTENED: Colour = Colour::hex(0x3c48e8);
pub(super) const FRUIT: Colour = Colour::hex(0xff4f64);
pub(super) const LEAF: Colour = Colour::hex(0x5fd97a);
pub(super) const SNAKE: Colour = Colour::hex(0x4fd98b);
pub(super) const FLAT_WALL: Colour = Colour::hex(0x2f49b5);
pub(super) const FLAT_PELLET: Colour = Colour::hex(0x25222e);

/// Each of the colours above.
pub(super) const ALL: [Colour; 15] = [
    BACKGROUND,
    PLAYER,
    WALL_LINE,
    WALL_FILL,
    DOOR,
    PELLET,
    WARNING,
    WHITE,
    PUPIL,
    FRIGHTENED,
    FRUIT,
    LEAF,
    SNAKE,
    FLAT_WALL,
    FLAT_PELLET,
];

/// The colour that is `share` of the way from `from` to `to`.
pub(super) fn mix(from: Colour, to: Colour, share: f32) -> Colour {
    Colour(std::array::from_fn(|channel| mix_channel(from.0[channel], to.0[channel], share)))
}

pub(super) fn mix_channel(from: u8, to: u8, share: f32) -> u8 {
    (f32::from(from) + (f32::from(to) - f32::from(from)) * share).round() as u8
}

/// `colour`, as it looks at this opacity on the background.
pub(super) fn faded(colour: Colour, opacity: f32) -> Colour {
    mix(BACKGROUND, colour, opacity)
}
