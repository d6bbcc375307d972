//! Where in the maze things happened, over many games.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray, VariantNames};

use crate::level::{Pos, Size};
use crate::sim::Micros;

/// What a heat map counts.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString, VariantArray, VariantNames, Serialize, Deserialize,
)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum HeatKind {
    /// Lives lost.
    Deaths,
    /// The player's moves to a tile.
    Visits,
    /// The pellets left at the end of a game or, if it was cleared, the last few eaten.
    LastPellets,
}

/// Counts for each tile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Heat {
    size: Size,
    counts: [Vec<u32>; <HeatKind as VariantArray>::VARIANTS.len()],
    first_deaths: HashMap<Pos, (u64, Micros)>,
}

impl Heat {
    pub(super) fn new(size: Size) -> Self {
        Self { size, counts: std::array::from_fn(|_| vec![0; size.area()]), first_deaths: HashMap::new() }
    }

    /// The count for each tile, in reading order.
    pub fn of(&self, kind: HeatKind) -> &[u32] {
        &self.counts[kind as usize]
    }

    /// The lowest seed whose game lost a life on `pos`, and when it first did.
    pub fn death_at(&self, pos: Pos) -> Option<(u64, Micros)> {
        self.first_deaths.get(&pos).copied()
    }

    pub(super) fn add(&mut self, kind: HeatKind, pos: Pos) {
        let count = &mut self.counts[kind as usize][self.size.index(self.size.wrap(pos))];
        *count = count.saturating_add(1);
    }

    pub(super) fn note_death(&mut self, pos: Pos, when: (u64, Micros)) {
        self.first_deaths.entry(pos).and_modify(|first| *first = when.min(*first)).or_insert(when);
    }

    pub(super) fn merge(&mut self, other: Self) {
        for (sums, counts) in self.counts.iter_mut().zip(other.counts) {
            sums.iter_mut().zip(counts).for_each(|(sum, more)| *sum = sum.saturating_add(more));
        }
        other.first_deaths.into_iter().for_each(|(pos, when)| self.note_death(pos, when));
    }
}
