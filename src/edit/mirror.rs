//! Symmetry: painting in mirror image, and copying one half over the other.

use crate::level::{Direction, Level, Pos, Size};

/// The axes about which painting is mirrored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mirror {
    /// What is painted on the left appears on the right.
    pub left_right: bool,
    /// What is painted at the top appears at the bottom.
    pub top_bottom: bool,
}

impl Mirror {
    /// Left to right only.
    pub const LEFT_RIGHT: Self = Self { left_right: true, top_bottom: false };
    /// Top to bottom only.
    pub const TOP_BOTTOM: Self = Self { left_right: false, top_bottom: true };

    /// `pos`, reflected about each of the axes.
    pub fn reflect(self, pos: Pos, size: Size) -> Pos {
        Pos::new(
            if self.left_right { size.width - 1 - pos.x } else { pos.x },
            if self.top_bottom { size.height - 1 - pos.y } else { pos.y },
        )
    }

    /// Each reflection that painting is repeated under, the one that changes nothing first.
    pub fn reflections(self) -> impl Iterator<Item = Self> {
        let all = [Self::default(), Self::LEFT_RIGHT, Self::TOP_BOTTOM, Self { left_right: true, top_bottom: true }];
        all.into_iter()
            .filter(move |each| (self.left_right || !each.left_right) && (self.top_bottom || !each.top_bottom))
    }

    /// `pos` and its images. One that lies on an axis comes more than once.
    pub fn images(self, pos: Pos, size: Size) -> impl Iterator<Item = Pos> {
        self.reflections().map(move |each| each.reflect(pos, size))
    }
}

/// Replaces the tiles of one half with the mirror image of the half on the side `from`. Starts are not copied.
pub fn copy_half(level: &mut Level, from: Direction) {
    let (size, toward) = (level.grid.size(), from.offset());
    let mirror = if toward.x == 0 { Mirror::TOP_BOTTOM } else { Mirror::LEFT_RIGHT };
    for pos in size.positions() {
        let image = mirror.reflect(pos, size);
        if (image.x - pos.x) * toward.x + (image.y - pos.y) * toward.y > 0 {
            level.grid.set(pos, level.grid[image].unmarked());
        }
    }
    level.settle_starts();
}
