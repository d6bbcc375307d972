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
        let words = grid.tiles().chunks(64).map(|tiles| pack(tiles.iter().map(|&tile| test(tile))));
        Self { size: grid.size(), words: words.collect() }
    }

    /// The places whose tiles differ between two grids of one size.
    pub(crate) fn unlike(a: &Grid, b: &Grid) -> Self {
        let words = a.tiles().chunks(64).zip(b.tiles().chunks(64)).map(|(a, b)| pack_unlike(a, b));
        Self { size: a.size(), words: words.collect() }
    }

    pub(super) fn size(&self) -> Size {
        self.size
    }

    /// A bit for each of up to 64 places, from `first` on to the right and no further than the row goes.
    #[inline]
    pub(super) fn strip(&self, first: Pos) -> u64 {
        let index = self.size.index(first);
        let next = self.words.get(index / 64 + 1).copied().unwrap_or(0);
        let pair = u128::from(next) << 64 | u128::from(self.words[index / 64]);
        (pair >> (index % 64)) as u64 & u64::MAX >> (first.x + 64 - self.size.width).max(0)
    }

    /// Adds the places of a [strip](Self::strip).
    #[inline]
    pub(super) fn add_strip(&mut self, first: Pos, strip: u64) {
        let index = self.size.index(first);
        let pair = u128::from(strip) << (index % 64);
        self.words[index / 64] |= pair as u64;
        self.words.get_mut(index / 64 + 1).into_iter().for_each(|next| *next |= (pair >> 64) as u64);
    }

    /// The place of the set that [`Size::nearest`] would find, but a strip at a time.
    pub(crate) fn nearest(&self, from: Pos) -> Option<Pos> {
        let (from, Size { width, height }) = (self.size.clamp(from), self.size);
        // The steps, the row and the column: the least of these triples wins.
        let mut best = (width + height, 0, 0);
        for rise in 0..height {
            let rows = [from.y - rise, from.y + rise].into_iter().filter(|y| (0..height).contains(y));
            if rise > best.0 {
                break;
            }
            for y in rows {
                let slack = best.0 - rise;
                for x in ((from.x - slack).max(0)..=(from.x + slack).min(width - 1)).step_by(64) {
                    let strip = self.strip(Pos::new(x, y));
                    let before = strip & !u64::MAX.unbounded_shl((from.x - x).max(0) as u32);
                    let (last_before, first_after) = (before.checked_ilog2(), set_bits(strip ^ before).next());
                    for found in last_before.into_iter().chain(first_after).map(|bit| x + bit as i32) {
                        best = best.min((rise + (found - from.x).abs(), y, found));
                    }
                }
            }
        }
        (best.0 < width + height).then_some(Pos::new(best.2, best.1))
    }

    /// Sets the tiles of `grid` at all its places.
    pub(crate) fn paint(&self, grid: &mut Grid, ink: Tile) {
        for (tiles, &word) in grid.tiles_mut().chunks_mut(64).zip(&self.words) {
            match word {
                u64::MAX => tiles.fill(ink),
                _ => set_bits(word).for_each(|bit| tiles[bit as usize] = ink),
            }
        }
    }

    /// Makes it agree with `other` on the places of `region`.
    pub(crate) fn copy_within(&mut self, other: &Self, region: &Self) {
        for ((word, other), region) in self.words.iter_mut().zip(&other.words).zip(&region.words) {
            *word = *word & !region | other & region;
        }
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
        let indices =
            words.enumerate().flat_map(|(number, word)| set_bits(word).map(move |bit| number * 64 + bit as usize));
        indices.map(|index| self.size.pos(index))
    }
}

/// Up to 64 flags as the bits of a word, the first lowest.
#[inline]
pub(super) fn pack(flags: impl Iterator<Item = bool>) -> u64 {
    // As bytes, the compiler works out 16 flags at once; a multiplication then gathers each eight.
    let mut bytes = [0; 64];
    bytes.iter_mut().zip(flags).for_each(|(byte, flag)| *byte = u8::from(flag));
    let gather = |eight: &[u8; 8]| u64::from_le_bytes(*eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    bytes.as_chunks().0.iter().rev().fold(0, |word, eight| word << 8 | gather(eight))
}

/// A bit for each of up to 64 tiles that differs from its counterpart.
#[inline]
pub(super) fn pack_unlike(a: &[Tile], b: &[Tile]) -> u64 {
    if are_alike(a, b) { 0 } else { pack(a.iter().zip(b).map(|(a, b)| a != b)) }
}

/// Without an early exit the comparison is vectorised.
#[inline]
pub(super) fn are_alike(a: &[Tile], b: &[Tile]) -> bool {
    a.iter().zip(b).fold(0, |unlike, (&a, &b)| unlike | (a as u8 ^ b as u8)) == 0
}

/// The numbers of the bits that are set, the lowest first.
#[inline]
pub(super) fn set_bits(mut word: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros())?;
        word &= word - 1;
        Some(bit)
    })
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
