//! The tiles of a maze, and where in its file each came from.

use std::ops::Index;
use std::sync::Arc;

use super::tile_set::{are_alike, pack, pack_unlike, set_bits};
use super::{Pos, Size};

/// What a tile is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Tile {
    /// Open and empty.
    Floor,
    /// Nobody passes.
    Wall,
    /// Open, with a pellet.
    Pellet,
    /// Open, with a power pellet.
    #[strum(to_string = "power pellet")]
    Power,
    /// Only ghosts pass.
    Door,
    /// Floor that its file spells with a glyph of no known meaning.
    #[strum(to_string = "unknown glyph")]
    Stray,
    /// Floor that its file marks as a second start for the player.
    #[strum(to_string = "extra start")]
    ExtraStart,
}

impl Tile {
    /// The tiles that a user paints.
    pub const PAINTABLE: [Self; 5] = [Self::Wall, Self::Pellet, Self::Power, Self::Floor, Self::Door];

    /// Whether it is a pellet of either kind.
    #[inline]
    pub fn is_edible(self) -> bool {
        matches!(self, Self::Pellet | Self::Power)
    }

    /// The tile without any mark that only its own place in its own file can hold.
    pub fn unmarked(self) -> Self {
        if matches!(self, Self::Stray | Self::ExtraStart) { Self::Floor } else { self }
    }
}

/// A row or column of a reshaped grid: the number that it had before, or `None` if it is new.
pub type Line = Option<i32>;

/// A rectangle of tiles. Clones share them until one is changed.
///
/// Each row and column remembers its number in the file that was read, through any reshaping, so that saving can leave
/// the text of untouched tiles alone. Grids with the same tiles are equal, whatever they remember.
#[derive(Clone, Debug)]
pub struct Grid {
    size: Size,
    tiles: Arc<Vec<Tile>>,
    source_columns: Arc<[Line]>,
    source_rows: Arc<[Line]>,
}

impl Grid {
    /// A grid of these tiles, in reading order.
    ///
    /// # Panics
    /// If the size is not [allowed](Size::is_allowed), or is not that of `tiles`.
    pub fn new(size: Size, tiles: Vec<Tile>) -> Self {
        assert!(size.is_allowed() && size.area() == tiles.len(), "{} tiles in a {size} grid", tiles.len());
        let numbered = |count| (0..count).map(Some).collect();
        Self { size, tiles: Arc::new(tiles), source_columns: numbered(size.width), source_rows: numbered(size.height) }
    }

    /// A grid with `tile_at` each place.
    pub fn from_fn(size: Size, mut tile_at: impl FnMut(Pos) -> Tile) -> Self {
        let mut tiles = Vec::with_capacity(size.area());
        for y in 0..size.height {
            tiles.extend((0..size.width).map(|x| tile_at(Pos::new(x, y))));
        }
        Self::new(size, tiles)
    }

    /// The width and height.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// The tile at `pos`, if that is inside.
    #[inline]
    pub fn get(&self, pos: Pos) -> Option<Tile> {
        self.size.contains(pos).then(|| self[pos])
    }

    /// Sets the tile at `pos`, if that is inside.
    pub fn set(&mut self, pos: Pos, tile: Tile) {
        if self.get(pos).is_some_and(|old| old != tile) {
            let index = self.size.index(pos);
            self.tiles_mut()[index] = tile;
        }
    }

    /// Every tile, in reading order.
    #[inline]
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// Every tile, in reading order, to change.
    pub fn tiles_mut(&mut self) -> &mut [Tile] {
        Arc::make_mut(&mut self.tiles).as_mut_slice()
    }

    /// The tiles of row `y`.
    pub fn row(&self, y: i32) -> &[Tile] {
        &self.tiles[self.size.index(Pos::new(0, y))..][..self.size.width as usize]
    }

    /// Puts `piece` down with its top left tile at `at`, as far as it lies inside.
    pub(crate) fn overlay(&mut self, piece: &Self, at: Pos) {
        let (size, tiles) = (self.size, self.tiles_mut());
        let (left, right) = (at.x.max(0), (at.x + piece.size.width).min(size.width));
        for y in (at.y.max(0)..(at.y + piece.size.height).min(size.height)).filter(|_| left < right) {
            let source = &piece.row(y - at.y)[(left - at.x) as usize..(right - at.x) as usize];
            tiles[size.index(Pos::new(left, y))..][..source.len()].copy_from_slice(source);
        }
    }

    /// How many tiles are `tile`.
    pub fn count(&self, tile: Tile) -> usize {
        // Counting in bytes lets the compiler take 16 tiles at a time.
        self.tiles.chunks(240).map(|chunk| usize::from(chunk.iter().map(|&t| u8::from(t == tile)).sum::<u8>())).sum()
    }

    /// The places of the tiles that pass `test`, in reading order.
    pub fn find(&self, test: impl Fn(Tile) -> bool) -> impl Iterator<Item = Pos> {
        let indices = self.tiles.chunks(64).enumerate().flat_map(move |(number, tiles)| {
            set_bits(pack(tiles.iter().map(|&tile| test(tile)))).map(move |bit| number * 64 + bit as usize)
        });
        indices.map(|index| self.size.pos(index))
    }

    /// For each column, its number in the file that was read.
    pub fn source_columns(&self) -> &[Line] {
        &self.source_columns
    }

    /// For each row, its number in the file that was read.
    pub fn source_rows(&self) -> &[Line] {
        &self.source_rows
    }

    /// These tiles, remembering other numbers for their columns and rows, if there is one for each.
    pub fn with_sources(&self, columns: &[Line], rows: &[Line]) -> Option<Self> {
        let fits = columns.len() == self.source_columns.len() && rows.len() == self.source_rows.len();
        fits.then(|| Self { source_columns: columns.into(), source_rows: rows.into(), ..self.clone() })
    }

    /// A grid of the given columns and rows of this one. New ones are `fill`.
    pub fn reshaped(&self, columns: &[Line], rows: &[Line], fill: Tile) -> Self {
        let size = Size::new(columns.len() as i32, rows.len() as i32);
        let tile_at = |pos: Pos| match (columns[pos.x as usize], rows[pos.y as usize]) {
            (Some(x), Some(y)) => self[Pos::new(x, y)],
            _ => fill,
        };
        let trace = |lines: &[Line], sources: &[Line]| lines.iter().map(|&line| sources[line? as usize]).collect();
        Self {
            source_columns: trace(columns, &self.source_columns),
            source_rows: trace(rows, &self.source_rows),
            ..Self::from_fn(size, tile_at)
        }
    }

    /// Whether one is an unchanged clone of the other: a quick way to know that they are equal.
    pub fn is_clone_of(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.tiles, &other.tiles)
    }

    /// The rows that differ from those of `other`, which has the same size.
    pub fn rows_unlike<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = i32> + 'a {
        let rows = if self.is_clone_of(other) { 0 } else { self.size.height };
        (0..rows).filter(|&y| !are_alike(self.row(y), other.row(y)))
    }

    /// The [strips](super::TileSet::strip) that differ from those of `other`, which has the same size, each with a bit
    /// for each tile that does.
    pub(crate) fn strips_unlike<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = (Pos, u64)> + 'a {
        let strips = move |y| {
            let pairs = self.row(y).chunks(64).zip(other.row(y).chunks(64));
            (0..).step_by(64).zip(pairs).map(move |(x, (own, other))| (Pos::new(x, y), pack_unlike(own, other)))
        };
        self.rows_unlike(other).flat_map(strips).filter(|&(_, unlike)| unlike != 0)
    }

    /// The places whose tiles differ from those of `other`, which has the same size.
    pub fn places_unlike<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = Pos> + 'a {
        let places = |(first, unlike): (Pos, u64)| set_bits(unlike).map(move |bit| first + Pos::new(bit as i32, 0));
        self.strips_unlike(other).flat_map(places)
    }
}

impl Index<Pos> for Grid {
    type Output = Tile;

    #[inline]
    fn index(&self, pos: Pos) -> &Tile {
        &self.tiles[self.size.index(pos)]
    }
}

impl PartialEq for Grid {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size && self.rows_unlike(other).next().is_none()
    }
}
