//! The level being edited, and one history for its tiles, size, starts and tuning.

use std::sync::Arc;

use crate::level::{Change, Level};

/// A level and its history. It is the only way to change the level. A clone shares the tiles and the steps.
#[derive(Clone, Debug)]
pub struct Document {
    level: Level,
    undo: Vec<Arc<Step>>,
    redo: Vec<Arc<Step>>,
    gesture: Option<Gesture>,
    revision: u64,
}

#[derive(Debug)]
struct Step {
    label: String,
    change: Change,
}

/// A drag, or anything else that shows at once and becomes one step when it ends.
#[derive(Clone, Debug)]
struct Gesture {
    label: String,
    before: Level,
}

impl Document {
    /// A document with no history.
    pub fn new(level: Level) -> Self {
        Self { level, undo: Vec::new(), redo: Vec::new(), gesture: None, revision: 0 }
    }

    /// The level, with what a gesture under way has done so far.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// A number that goes up whenever the level may have changed.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Makes a change as one step.
    pub fn edit(&mut self, label: &str, change: impl FnOnce(&mut Level)) {
        self.commit();
        self.drag(label, |level, _| change(level));
        self.commit();
    }

    /// Makes a change as part of the gesture with this label, which begins if need be. `change` also gets the level as
    /// it was before the gesture.
    pub fn drag(&mut self, label: &str, change: impl FnOnce(&mut Level, &Level)) {
        if self.gesture.as_ref().is_some_and(|gesture| gesture.label != label) {
            self.commit();
        }
        let gesture = self.gesture.get_or_insert_with(|| Gesture { label: label.into(), before: self.level.clone() });
        change(&mut self.level, &gesture.before);
        self.revision += 1;
    }

    /// Whether a gesture is under way.
    pub fn is_dragging(&self) -> bool {
        self.gesture.is_some()
    }

    /// Ends the gesture. It becomes a step if it changed anything.
    pub fn commit(&mut self) {
        let Some(Gesture { label, before }) = self.gesture.take() else { return };
        let change = Change::between(&self.level, &before);
        if !change.is_empty() {
            self.undo.push(Arc::new(Step { label, change }));
            self.redo.clear();
        }
    }

    /// Ends the gesture and takes back what it did.
    pub fn cancel(&mut self) {
        if let Some(gesture) = self.gesture.take() {
            self.level = gesture.before;
            self.revision += 1;
        }
    }

    /// What [`Self::undo`] would take back.
    pub fn undo_label(&self) -> Option<&str> {
        let gesture = self.gesture.as_ref().map(|gesture| gesture.label.as_str());
        gesture.or(self.undo.last().map(|step| step.label.as_str()))
    }

    /// What [`Self::redo`] would do again.
    pub fn redo_label(&self) -> Option<&str> {
        self.redo.last().map(|step| step.label.as_str())
    }

    /// Takes back the last step.
    pub fn undo(&mut self) {
        self.commit();
        let inverse = self.undo.pop().map(|step| self.take(&step));
        self.redo.extend(inverse);
    }

    /// Does the last undone step again.
    pub fn redo(&mut self) {
        self.commit();
        let inverse = self.redo.pop().map(|step| self.take(&step));
        self.undo.extend(inverse);
    }

    /// Takes a step, and gives the one that leads back.
    fn take(&mut self, step: &Step) -> Arc<Step> {
        let before = self.level.clone();
        step.change.apply(&mut self.level);
        self.revision += 1;
        Arc::new(Step { label: step.label.clone(), change: Change::between(&self.level, &before) })
    }
}
