//! A replay as an animated GIF.

use super::Replay;
use super::input::Playback;
use crate::picture::Gif;
use crate::sim::{Game, Micros};

/// 25 frames a second.
const FRAME: Micros = Micros(40_000);
/// A minute's worth.
const MOST_FRAMES: u64 = 1500;
/// How long the last picture stays before the film loops.
const LAST_FRAME: Micros = Micros(1_500_000);

/// The bytes of a GIF of `replay`. A game of more than a minute is sped up to fit into one.
pub fn gif(replay: &Replay) -> Vec<u8> {
    let last = replay.play(&mut ());
    let step_us = last.now().0.div_ceil(MOST_FRAMES).max(FRAME.0);
    let mut playback = Playback::new(Game::new(&replay.level, replay.seed));
    let mut gif = Gif::new(&playback.game);
    for frame in 0..last.now().0.div_ceil(step_us) {
        playback.play_through(Micros(frame * step_us), &replay.inputs, &mut ());
        gif.add(&playback.game, FRAME);
    }
    gif.add(&last, LAST_FRAME);
    gif.finish()
}
