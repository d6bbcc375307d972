//! A set of places in a maze, at one bit a tile.

use super::{Grid, Pos, Size, Tile};

/// A set of places in a maze of a given size.
#[derive(Debug, PartialEq, Eq)]
pub struct TileSet {
    size: Size,
    words: Vec<u64>,
}

impl TileSet {
    /// An empty set.
    pub fn new(size: Size) -> Self {
        Self { size, words: vec![0; size.area().div_ceil(64)] }
    }

    /// The places whose tiles pass `test`.
    pub fn of(grid: &Grid, test: impl Fn(Tile) -> bool) -> Self {
        let word = |tiles: &[Tile]| tiles.iter().rev().fold(0, |word, &tile| word << 1 | u64::from(test(tile)));
        Self { size: grid.size(), words: grid.tiles().chunks(64).map(word).collect() }
    }

    /// Whether `pos`, which is inside the maze, is in the set.
    #[inline]
    pub fn contains(&self, pos: Pos) -> bool {
        let index = self.size.index(pos);
        self.words[index / 64] >> (index % 64) & 1 == 1
    }

    /// Adds `pos`, and says whether it is new.
    #[inline]
    pub fn insert(&mut self, pos: Pos) -> bool {
        !self.set(pos, true)
    }

    /// Takes `pos` out, and says whether it was there.
    #[inline]
    pub fn remove(&mut self, pos: Pos) -> bool {
        self.set(pos, false)
    }

    /// Puts `pos` in or out, and says whether it was in.
    #[inline]
    pub fn set(&mut self, pos: Pos, inside: bool) -> bool {
        let index = self.size.index(pos);
        let (word, bit) = (&mut self.words[index / 64], index % 64);
        let was = *word >> bit & 1 == 1;
        *word = *word & !(1 << bit) | u64::from(inside) << bit;
        was
    }

    /// The number of places.
    pub fn len(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether there is no place.
    pub fn is_empty(&self) -> bool {
        self.words.iter().all(|&word| word == 0)
    }

    /// The set less the places of `other`.
    pub fn without(mut self, other: &Self) -> Self {
        self.words.iter_mut().zip(&other.words).for_each(|(word, other)| *word &= !other);
        self
    }

    /// Each place, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = Pos> + '_ {
        self.places(self.words.iter().copied())
    }

    /// The places that are in only one of this set and `other`, which has the same size, in reading order.
    pub fn places_unlike<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = Pos> + 'a {
        self.places(self.words.iter().zip(&other.words).map(|(word, other)| word ^ other))
    }

    fn places(&self, words: impl Iterator<Item = u64>) -> impl Iterator<Item = Pos> {
        words.enumerate().flat_map(move |(number, word)| {
            let rests = std::iter::successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)));
            rests
                .take_while(|&rest| rest != 0)
                .map(move |rest| self.size.pos(number * 64 + rest.trailing_zeros() as usize))
        })
    }
}

impl Clone for TileSet {
    fn clone(&self) -> Self {
        Self { size: self.size, words: self.words.clone() }
    }

    /// Keeps the memory, so that a game restarts without allocating.
    fn clone_from(&mut self, source: &Self) {
        self.size = source.size;
        self.words.clone_from(&source.words);
    }
}
