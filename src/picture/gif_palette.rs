//! The 256 colours of a GIF: those of the shapes, and the blends at their edges.

use std::collections::HashMap;

use super::figures::ink;
use super::palette::{self, BACKGROUND, PUPIL, WALL_FILL, WALL_LINE, WHITE, mix};
use crate::level::Colour;

/// The index that leaves a pixel as it was.
pub(super) const UNCHANGED: u8 = u8::MAX;

pub(super) struct GifPalette {
    colours: Vec<Colour>,
    /// A game has few colours, so each is looked for once.
    found: HashMap<[u8; 3], u8>,
}

impl GifPalette {
    pub fn new(ghosts: impl Iterator<Item = Colour> + Clone) -> Self {
        let blends =
            |from, to, steps: u8| (1..steps).map(move |step| mix(from, to, f32::from(step) / f32::from(steps)));
        let solids = palette::ALL.into_iter().chain(ghosts.clone());
        // The most needed first, since many ghosts leave no room for the last.
        let wanted = (solids.clone())
            .chain(blends(BACKGROUND, WALL_LINE, 16))
            .chain(blends(WALL_FILL, WALL_LINE, 6))
            .chain(blends(PUPIL, WHITE, 4))
            .chain(solids.flat_map(|solid| blends(BACKGROUND, solid, 6)))
            .chain(ghosts.flat_map(|ghost| [ink(ghost), mix(ghost, ink(ghost), 0.5), mix(ghost, WHITE, 0.5)]));
        let mut colours = Vec::new();
        for colour in wanted {
            if colours.len() < usize::from(UNCHANGED) && !colours.contains(&colour) {
                colours.push(colour);
            }
        }
        Self { colours, found: HashMap::new() }
    }

    /// Red, green and blue for each index.
    pub fn bytes(&self) -> Vec<u8> {
        self.colours.iter().chain(std::iter::repeat(&BACKGROUND)).take(256).flat_map(|colour| colour.0).collect()
    }

    pub fn nearest(&mut self, rgb: [u8; 3]) -> u8 {
        let distance = |colour: &Colour| -> u32 {
            colour.0.into_iter().zip(rgb).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
        };
        let search = || (0..UNCHANGED).zip(&self.colours).min_by_key(|(_, colour)| distance(colour));
        *self.found.entry(rgb).or_insert_with(|| search().map_or(0, |(index, _)| index))
    }
}
