//! Rectangles of tiles, and the rows and columns that they span.

use crate::level::{Grid, Level, Line, MAX_SIDE, Pos, Size, Tile};

/// A rectangle of at least one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Region {
    /// The top left tile.
    pub min: Pos,
    /// The bottom right tile.
    pub max: Pos,
}

impl Region {
    /// The rectangle with these two opposite corners.
    pub fn between(a: Pos, b: Pos) -> Self {
        Self { min: Pos::new(a.x.min(b.x), a.y.min(b.y)), max: Pos::new(a.x.max(b.x), a.y.max(b.y)) }
    }

    /// The rectangle of `size` whose top left tile is `min`.
    pub fn at(min: Pos, size: Size) -> Self {
        Self { min, max: min + Pos::new(size.width - 1, size.height - 1) }
    }

    /// The rectangle of `size` with the same middle as this one.
    pub fn centred(self, size: Size) -> Self {
        let own = self.size();
        Self::at(self.min + Pos::new((own.width - size.width) / 2, (own.height - size.height) / 2), size)
    }

    /// Its width and height.
    pub fn size(self) -> Size {
        Size::new(self.max.x - self.min.x + 1, self.max.y - self.min.y + 1)
    }

    /// Whether `pos` is inside.
    pub fn contains(self, pos: Pos) -> bool {
        self.size().contains(pos - self.min)
    }

    /// The part that lies in a maze of `size`, if any does.
    pub fn within(self, size: Size) -> Option<Self> {
        let overlaps = self.max.x >= 0 && self.max.y >= 0 && self.min.x < size.width && self.min.y < size.height;
        overlaps.then(|| Self { min: size.clamp(self.min), max: size.clamp(self.max) })
    }

    /// Each place, in reading order.
    pub fn positions(self) -> impl Iterator<Item = Pos> {
        self.size().positions().map(move |pos| pos + self.min)
    }

    /// Its four sides, each one tile thick.
    pub fn sides(self) -> [Self; 4] {
        let (top_right, bottom_left) = (Pos::new(self.max.x, self.min.y), Pos::new(self.min.x, self.max.y));
        [(self.min, top_right), (self.min, bottom_left), (bottom_left, self.max), (top_right, self.max)]
            .map(|(min, max)| Self { min, max })
    }

    /// Sets those of its tiles that are in `grid`.
    pub fn fill(self, grid: &mut Grid, tile: Tile) {
        let size = grid.size();
        let Some(Self { min, max }) = self.within(size) else { return };
        let tiles = grid.tiles_mut();
        (min.y..=max.y).for_each(|y| tiles[size.index(Pos::new(min.x, y))..=size.index(Pos::new(max.x, y))].fill(tile));
    }
}

impl From<Pos> for Region {
    fn from(pos: Pos) -> Self {
        Self { min: pos, max: pos }
    }
}

impl From<Size> for Region {
    fn from(size: Size) -> Self {
        Self::at(Pos::default(), size)
    }
}

/// Rows or columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    /// Rows.
    Rows,
    /// Columns.
    Columns,
}

/// Changes the list of the level's rows or columns, given the range of them that `region` spans.
fn reshape(
    level: &mut Level,
    axis: Axis,
    region: Region,
    change: impl FnOnce(&mut Vec<Line>, std::ops::Range<usize>),
) -> bool {
    let size = level.grid.size();
    let Some(Region { min, max }) = region.within(size) else { return false };
    let [mut columns, mut rows] = [size.width, size.height].map(|count| (0..count).map(Some).collect::<Vec<_>>());
    let (lines, first, last) =
        if axis == Axis::Rows { (&mut rows, min.y, max.y) } else { (&mut columns, min.x, max.x) };
    change(lines, first as usize..last as usize + 1);
    let is_allowed = (1..=MAX_SIDE as usize).contains(&lines.len());
    if is_allowed {
        *level = level.reshaped(&columns, &rows, Tile::Wall);
    }
    is_allowed
}

/// Inserts as many rows or columns as `region` spans, before it, unless the maze would pass the limit. They carry on the
/// corridors that cross there, so nothing is cut off.
pub fn insert_lines(level: &mut Level, axis: Axis, region: Region) -> bool {
    let old = level.grid.clone();
    if !reshape(level, axis, region, |lines, span| drop(lines.splice(span.start..span.start, span.map(|_| None)))) {
        return false;
    }
    let (whole, region) = (Region::from(level.grid.size()), region.within(old.size()).unwrap_or(region));
    let span =
        |pos: Pos, other: Pos| if axis == Axis::Rows { Pos::new(other.x, pos.y) } else { Pos::new(pos.x, other.y) };
    let back = span(Pos::new(-1, -1), Pos::default());
    for pos in Region::between(span(region.min, whole.min), span(region.max, whole.max)).positions() {
        let after = span(region.min, pos);
        let tiles = [old.get(after + back).unwrap_or(old[after]), old[after]];
        let tile = match tiles {
            _ if tiles.contains(&Tile::Wall) => Tile::Wall,
            [Tile::Door, Tile::Door] => Tile::Door,
            _ if tiles.iter().any(|tile| tile.is_edible()) => Tile::Pellet,
            _ => Tile::Floor,
        };
        level.grid.set(pos, tile);
    }
    true
}

/// Deletes the rows or columns that `region` spans, unless none would be left.
pub fn delete_lines(level: &mut Level, axis: Axis, region: Region) -> bool {
    reshape(level, axis, region, |lines, span| drop(lines.drain(span)))
}
