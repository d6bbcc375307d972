//! The open document, and where it belongs.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use super::Exported;
use crate::edit::Document;
use crate::format::{Bundled, Dialect, Target};
use crate::level::{Ghost, Level};
use crate::playtest::Replay;
use crate::sim::Board;
use crate::store::{self, LevelFile};
use crate::ui::jobs::is_large;

pub struct Session {
    pub document: Document,
    pub target: Target,
    pub file: Option<LevelFile>,
    pub name: String,
    /// A stricter dialect that the file may be for, until the user has said.
    pub stricter: Option<&'static Dialect>,
    pub last_export: Option<Exported>,
    /// The target that the user had the file read as.
    pub read_as: Option<Target>,
    /// The level, prepared for play in the background, until a game takes it.
    pub board: Option<Arc<Board>>,
    pub is_bundled: bool,
    /// What can be had again without saving. `None` if this is the only copy.
    saved: Option<(Level, Target)>,
    id: u64,
    /// Counts changes to anything but the document.
    changes: u64,
    edited: (Option<Version>, bool),
}

/// Differs whenever anything about the open level may.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Version {
    pub session: u64,
    pub revision: u64,
    changes: u64,
}

impl Session {
    /// A level with no file, which is not worth saving until it is changed.
    pub fn untitled(level: Level, target: Target) -> Self {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        Self {
            saved: Some((level.clone(), target.clone())),
            document: Document::new(level),
            target,
            file: None,
            name: "Untitled".into(),
            stricter: None,
            last_export: None,
            read_as: None,
            board: None,
            is_bundled: false,
            id: NEXT_ID.fetch_add(1, Ordering::Relaxed),
            changes: 0,
            edited: (None, false),
        }
    }

    pub fn bundled(bundled: &Bundled) -> Self {
        Self { name: bundled.name.into(), is_bundled: true, ..Self::untitled(bundled.level(), Target::default()) }
    }

    pub fn of_file(level: Level, target: Target, file: LevelFile) -> Self {
        let mut session = Self { stricter: file.source().stricter, ..Self::untitled(level, target) };
        session.set_file(file);
        session
    }

    /// Does the slow part of starting a game now, for a level that is about to be edited.
    pub fn prepare(&mut self) {
        self.board = Some(Board::new(self.document.level()));
    }

    fn set_file(&mut self, file: LevelFile) {
        let (name, source) = (file.path().file_name().unwrap_or_default().to_string_lossy(), file.source());
        self.name = if source.mazes > 1 {
            format!("{name} (maze {} of {})", source.maze + 1, source.mazes)
        } else {
            name.into()
        };
        self.file = Some(file);
        self.changes += 1;
    }

    pub fn set_target(&mut self, target: Target) {
        (self.target, self.stricter) = (target, None);
        self.changes += 1;
    }

    /// Notes that `level`, which may be a few edits old by now, is in `file`.
    pub fn mark_saved(&mut self, level: Level, target: Target, file: LevelFile) {
        (self.saved, self.read_as) = (Some((level, target)), None);
        self.set_file(file);
    }

    /// Notes that no file holds this level.
    pub fn mark_unsaved(&mut self) {
        self.saved = None;
        self.changes += 1;
    }

    pub fn version(&self) -> Version {
        Version { session: self.id, revision: self.document.revision(), changes: self.changes }
    }

    /// Brings [`Self::is_edited`] up to date. Undoing back to what was saved counts as no change.
    pub fn compare_with_saved(&mut self) {
        // On a large maze, a drag that has changed something is looked at again when it ends.
        let can_wait = self.is_edited() && self.document.is_dragging() && is_large(self.document.level().grid.size());
        if self.edited.0 != Some(self.version()) && !can_wait {
            let same = |(level, target): &(Level, Target)| level == self.document.level() && *target == self.target;
            self.edited = (Some(self.version()), !self.saved.as_ref().is_some_and(same));
        }
    }

    pub fn is_edited(&self) -> bool {
        self.edited.1
    }

    /// Whether it is a maze inside a program, whose speeds in that program are not known.
    pub fn has_borrowed_speeds(&self) -> bool {
        let tuning = &self.document.level().tuning;
        let is_stock = |(index, ghost): (usize, &Ghost)| ghost.speed == tuning.preset.ghost(index, ghost.start).speed;
        self.file.as_ref().is_some_and(|file| file.source().is_in_code() && file.tuning_path().is_none())
            && tuning.player.speed == tuning.preset.player_speed
            && tuning.ghosts.iter().enumerate().all(is_stock)
    }

    /// A name for a file made from this level, without an ending.
    pub fn stem(&self) -> String {
        let of_file = self
            .file
            .as_ref()
            .map(LevelFile::path)
            .or(Some(self.name.as_ref()).filter(|name| store::extension(name) == Replay::EXTENSION))
            .and_then(Path::file_stem);
        of_file.map_or_else(|| self.name.to_lowercase().replace(' ', "-"), |stem| stem.to_string_lossy().into())
    }
}
