//! What the window remembers between runs, besides its size and the sizes of its panes.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::playtest::{HeatKind, Skill};

const MAX_RECENT: usize = 10;

/// The tabs under the maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tab {
    Problems,
    Difficulty,
    Figures,
    Text,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default)]
pub struct Prefs {
    /// The newest first.
    pub recent: Vec<PathBuf>,
    pub play_pane: bool,
    pub tuning_panel: bool,
    pub tab: Option<Tab>,
    pub hitboxes: bool,
    pub targets: bool,
    pub last_game: bool,
    pub skill: Skill,
    pub heat: Option<HeatKind>,
    pub marks: bool,
    pub light: bool,
    pub welcome: bool,
}

impl Default for Prefs {
    fn default() -> Self {
        Self {
            recent: Vec::new(),
            play_pane: true,
            tuning_panel: true,
            tab: None,
            hitboxes: false,
            targets: false,
            last_game: true,
            skill: Skill::Casual,
            heat: None,
            marks: true,
            light: false,
            welcome: true,
        }
    }
}

impl Prefs {
    pub fn remember(&mut self, path: &Path) {
        let path = std::path::absolute(path).unwrap_or_else(|_| path.into());
        self.recent.retain(|old| *old != path);
        self.recent.insert(0, path);
        self.recent.truncate(MAX_RECENT);
    }
}
