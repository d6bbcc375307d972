//! The tools, and what a press, a drag and a release do with each.
//!
//! A gesture changes the document as it goes, starting afresh from the level before it where it must. So what is shown
//! during a drag is the very level that the release commits.

use super::{Clip, Document, Ink, Mirror, Region, join, move_start, place_actor};
use crate::level::{Actor, Flood, Grid, Holds, Level, Pos, Tile, TileSet};

/// What a drag does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
pub enum Tool {
    /// Paints along the way.
    Brush,
    /// Paints floor, and removes a start that is clicked.
    Eraser,
    /// Paints a line that can be walked.
    Line,
    /// Paints the outline of a rectangle.
    Rectangle,
    /// Paints a whole rectangle.
    #[strum(to_string = "Filled rectangle")]
    Block,
    /// Paints the connected tiles of one kind.
    Fill,
    /// Takes the ink from the maze.
    Pick,
    /// Marks a rectangle, or moves the one that is marked.
    Select,
}

impl Tool {
    /// Whether it paints wherever it passes.
    pub fn adds_up(self) -> bool {
        matches!(self, Self::Brush | Self::Eraser)
    }
}

/// How a press differs from a plain one.
#[derive(Clone, Copy, Debug, Default)]
pub struct Press {
    /// It erases, as the right button does.
    pub erase: bool,
    /// The stroke begins where the last one ended.
    pub from_last: bool,
    /// It picks, whatever the tool.
    pub pick: bool,
}

/// The tool in hand, its settings and the selection.
#[derive(Clone, Debug)]
pub struct Hand {
    /// What a drag does.
    pub tool: Tool,
    /// What it puts down.
    pub ink: Ink,
    /// Where else it does so.
    pub mirror: Mirror,
    selection: Option<Region>,
    floating: Option<Floating>,
    drag: Option<Drag>,
    last_point: Option<Pos>,
}

/// A selection that has been lifted. It can be moved again and again without harm to what it has covered.
#[derive(Clone, Debug)]
struct Floating {
    clip: Clip,
    under: Level,
    /// It holds only while the document is as it left it.
    revision: u64,
}

#[derive(Clone, Copy, Debug)]
enum Drag {
    Paint { tool: Tool, tile: Tile, from: Pos, to: Pos },
    Start { actor: Actor, label: &'static str },
    Mark { from: Pos },
    Carry { grip: Pos, home: Region },
}

impl Default for Hand {
    fn default() -> Self {
        Self {
            tool: Tool::Brush,
            ink: Ink::ALL[0],
            mirror: Mirror::default(),
            selection: None,
            floating: None,
            drag: None,
            last_point: None,
        }
    }
}

impl Hand {
    /// Whether a gesture is under way.
    pub fn is_down(&self) -> bool {
        self.drag.is_some()
    }

    /// Whether it is moving a start or a selection.
    pub fn is_carrying(&self) -> bool {
        matches!(self.drag, Some(Drag::Start { .. } | Drag::Carry { .. }))
    }

    /// Whether each move of the gesture under way redoes it from its start, so that only the last one counts.
    pub fn redraws(&self) -> bool {
        match self.drag {
            Some(Drag::Paint { tool, .. }) => !tool.adds_up(),
            drag => matches!(drag, Some(Drag::Carry { .. })),
        }
    }

    /// The rectangle that a line or a shape spans so far.
    pub fn span(&self) -> Option<Region> {
        match self.drag? {
            Drag::Paint { tool: Tool::Line | Tool::Rectangle | Tool::Block, from, to, .. } => {
                Some(Region::between(from, to))
            }
            _ => None,
        }
    }

    /// Where the last gesture ended.
    pub fn last_point(&self) -> Option<Pos> {
        self.last_point
    }

    /// Begins a gesture on `pos`, in a level whose game `holds` so much.
    pub fn press(&mut self, document: &mut Document, pos: Pos, press: Press, holds: Holds) {
        document.commit();
        let level = document.level();
        let actor = level.tuning.actor_at(pos).filter(|_| !press.from_last);
        let from = self.last_point.filter(|_| press.from_last).unwrap_or(pos);
        let erase = press.erase || self.tool == Tool::Eraser;
        let stroke = |tool, tile| Some(Drag::Paint { tool, tile, from, to: from });
        self.drag = match (if press.pick { Tool::Pick } else { self.tool }, actor, self.ink) {
            (Tool::Pick, _, _) if !press.erase => {
                let of_actor = actor.map(|actor| if actor == Actor::Player { Ink::Player } else { Ink::Ghost });
                self.ink = of_actor.or(level.grid.get(pos).map(|tile| Ink::Tile(tile.unmarked()))).unwrap_or(self.ink);
                None
            }
            (Tool::Select, _, _) if press.erase => return self.select(None),
            (Tool::Select, _, _) => match self.selection.filter(|region| region.contains(pos)) {
                Some(home) => Some(Drag::Carry { grip: pos - home.min, home }),
                None => Some(Drag::Mark { from: level.grid.size().clamp(pos) }),
            },
            (_, Some(actor), _) if erase => {
                return document.edit("Remove a start", |level| level.tuning.set_start(actor, None));
            }
            (Tool::Pick | Tool::Eraser, _, _) => stroke(Tool::Eraser, Tile::Floor),
            (tool, _, _) if erase => stroke(if tool == Tool::Brush { Tool::Eraser } else { tool }, Tile::Floor),
            (Tool::Brush, Some(actor), _) | (_, Some(actor), Ink::Player | Ink::Ghost) => {
                Some(Drag::Start { actor, label: "Move a start" })
            }
            (_, _, ink) if !ink.fits(level, holds) => None,
            (tool, _, Ink::Tile(tile)) => stroke(tool, tile),
            (_, None, _) => self.place(document, pos, holds),
        };
        self.reach(document, pos);
    }

    /// The player's start is not mirrored, but ghosts are.
    fn place(&self, document: &mut Document, pos: Pos, holds: Holds) -> Option<Drag> {
        let (label, ink, mut placed) = ("Place a start", self.ink, None);
        let mirror = if ink == Ink::Ghost { self.mirror } else { Mirror::default() };
        document.drag(label, |level, _| {
            for image in mirror.images(pos, level.grid.size()) {
                placed = placed.or(ink.fits(level, holds).then(|| place_actor(level, ink, image)).flatten());
            }
        });
        placed.map(|actor| Drag::Start { actor, label })
    }

    /// Carries the gesture on to `pos`.
    pub fn drag_to(&mut self, document: &mut Document, pos: Pos) {
        if self.drag.is_some() && self.last_point != Some(pos) {
            self.reach(document, pos);
        }
    }

    fn reach(&mut self, document: &mut Document, pos: Pos) {
        self.last_point = Some(pos);
        match &mut self.drag {
            Some(Drag::Paint { tool, tile, from, to }) => {
                let (tool, tile, mirror) = (*tool, *tile, self.mirror);
                let adds_up = tool.adds_up();
                let last = std::mem::replace(to, pos);
                let from = if adds_up { last } else { *from };
                document.drag(&tool.to_string(), |level, before| {
                    if !adds_up {
                        level.grid = before.grid.clone();
                    }
                    paint(&mut level.grid, tool, tile, mirror, from, pos);
                    // Starts step aside from where they were, rather than being pushed along by the brush.
                    level.tuning.clone_from(&before.tuning);
                    level.settle_starts();
                });
            }
            &mut Some(Drag::Start { actor, label }) => document.drag(label, |level, _| move_start(level, actor, pos)),
            &mut Some(Drag::Mark { from }) => {
                self.select(Some(Region::between(from, document.level().grid.size().clamp(pos))))
            }
            &mut Some(Drag::Carry { grip, .. }) if self.selection.is_some_and(|region| region.min != pos - grip) => {
                // The tile that is held stays on the maze, so the selection cannot be lost.
                let at = document.level().grid.size().clamp(pos) - grip;
                self.float(document, "Move the selection", |clip, _| (clip.clone(), at));
            }
            _ => {}
        }
    }

    /// Ends the gesture as one step.
    pub fn release(&mut self, document: &mut Document) {
        self.drag = None;
        document.commit();
    }

    /// Takes back the gesture or, without one, drops the selection.
    pub fn cancel(&mut self, document: &mut Document) {
        match self.drag.take() {
            None | Some(Drag::Mark { .. }) => self.select(None),
            Some(Drag::Carry { home, .. }) => {
                document.cancel();
                self.select(Some(home));
            }
            Some(_) => document.cancel(),
        }
    }

    /// What a click on `pos` would make of `level`, for a tool that paints on a click.
    pub fn preview(&self, level: &Level, pos: Pos) -> Option<Level> {
        let tile = match (self.tool, self.ink) {
            (Tool::Eraser, _) => Tile::Floor,
            (Tool::Pick | Tool::Select, _) | (_, Ink::Player | Ink::Ghost) => return None,
            (_, Ink::Tile(tile)) => tile,
        };
        let mut level = level.clone();
        paint(&mut level.grid, self.tool, tile, self.mirror, pos, pos);
        level.settle_starts();
        Some(level)
    }
}

/// The selection.
impl Hand {
    /// The selected tiles of `level`.
    pub fn selection(&self, level: &Level) -> Option<Region> {
        self.selection?.within(level.grid.size())
    }

    /// Selects `region`, or nothing.
    pub fn select(&mut self, region: Option<Region>) {
        (self.selection, self.floating) = (region, None);
    }

    /// Mirrors the selection in place.
    pub fn flip(&mut self, document: &mut Document, mirror: Mirror) {
        self.float(document, "Flip the selection", |clip, region| (clip.flipped(mirror), region.min));
        document.commit();
    }

    /// Turns the selection a quarter clockwise about its middle.
    pub fn rotate(&mut self, document: &mut Document) {
        self.float(document, "Rotate the selection", |clip, region| {
            let rotated = clip.rotated();
            let at = region.centred(rotated.size()).min;
            (rotated, at)
        });
        document.commit();
    }

    /// Turns the selection into bare floor.
    pub fn delete(&mut self, document: &mut Document, label: &str) {
        if let Some(region) = self.selection(document.level()) {
            document.edit(label, |level| Clip::clear(level, region));
        }
    }

    /// Puts `clip` down at `at`, or as near as it fits, and selects it.
    pub fn paste(&mut self, document: &mut Document, clip: &Clip, at: Pos, holds: Holds) {
        document.commit();
        let (level, size) = (document.level(), clip.size());
        let room = level.grid.size();
        let at = Pos::new(at.x.min(room.width - size.width).max(0), at.y.min(room.height - size.height).max(0));
        self.floating = Some(Floating {
            clip: clip.for_pasting(level, holds),
            under: level.clone(),
            revision: document.revision(),
        });
        (self.tool, self.selection) = (Tool::Select, Some(Region::at(at, size)));
        self.float(document, "Paste", |clip, region| (clip.clone(), region.min));
        document.commit();
    }

    /// Lifts the selection if need be, and puts it down as `change` says.
    fn float(&mut self, document: &mut Document, label: &str, change: impl FnOnce(&Clip, Region) -> (Clip, Pos)) {
        let level = document.level();
        let (mut floating, region) =
            match (self.floating.take().filter(|old| old.revision == document.revision()), self.selection) {
                (Some(floating), Some(region)) => (floating, region),
                _ => {
                    let Some(region) = self.selection(level) else { return };
                    let mut under = level.clone();
                    Clip::clear(&mut under, region);
                    (Floating { clip: Clip::copy(level, region), under, revision: 0 }, region)
                }
            };
        let at;
        (floating.clip, at) = change(&floating.clip, region);
        document.drag(label, |level, before| {
            *level = floating.under.clone();
            floating.clip.stamp(level, at);
            // Ghosts that were carried keep their place in the list.
            let rank =
                |name: &str| before.tuning.ghosts.iter().position(|ghost| ghost.name == name).unwrap_or(usize::MAX);
            level.tuning.ghosts.sort_by_cached_key(|ghost| rank(&ghost.name));
        });
        self.selection = Some(Region::at(at, floating.clip.size()));
        self.floating = Some(Floating { revision: document.revision(), ..floating });
    }
}

fn paint(grid: &mut Grid, tool: Tool, tile: Tile, mirror: Mirror, from: Pos, to: Pos) {
    let size = grid.size();
    for reflection in mirror.reflections() {
        let (from, to) = (reflection.reflect(from, size), reflection.reflect(to, size));
        match tool {
            Tool::Rectangle => Region::between(from, to).sides().into_iter().for_each(|side| side.fill(grid, tile)),
            Tool::Block => Region::between(from, to).fill(grid, tile),
            Tool::Fill => patch(grid, to).paint(grid, tile),
            _ => join(from, to).for_each(|pos| grid.set(pos, tile)),
        }
    }
}

/// The tiles of one kind that are joined to `pos`.
fn patch(grid: &Grid, pos: Pos) -> TileSet {
    let mut patch = TileSet::new(grid.size());
    if let Some(kind) = grid.get(pos).map(Tile::unmarked) {
        Flood::new(&TileSet::of(grid, |tile| tile.unmarked() == kind), false).take(pos, &mut patch);
    }
    patch
}
