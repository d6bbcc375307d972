//! The level being edited, and one history for its tiles, size, starts and tuning.

use crate::level::{Change, Level};

/// A level and its history. It is the only way to change the level.
#[derive(Debug)]
pub struct Document {
    level: Level,
    undo: Vec<Step>,
    redo: Vec<Step>,
    gesture: Option<Gesture>,
    revision: u64,
}

#[derive(Debug)]
struct Step {
    label: String,
    change: Change,
}

/// A drag, or anything else that shows at once and becomes one step when it ends.
#[derive(Debug)]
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

    /// A copy without the history, on which another thread can make the next steps. [`Self::merge`] takes them over.
    pub fn fork(&mut self) -> Self {
        self.commit();
        Self { revision: self.revision, ..Self::new(self.level.clone()) }
    }

    /// Takes over the steps made on a [fork](Self::fork), since which this document must not have changed.
    pub fn merge(&mut self, mut fork: Self) {
        fork.commit();
        if !fork.undo.is_empty() {
            self.redo.clear();
        }
        self.undo.append(&mut fork.undo);
        (self.level, self.revision) = (fork.level, fork.revision);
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
            self.undo.push(Step { label, change });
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
        let inverse = self.undo.pop().map(|step| self.take(step));
        self.redo.extend(inverse);
    }

    /// Does the last undone step again.
    pub fn redo(&mut self) {
        self.commit();
        let inverse = self.redo.pop().map(|step| self.take(step));
        self.undo.extend(inverse);
    }

    /// Takes a step, and gives the one that leads back.
    fn take(&mut self, step: Step) -> Step {
        let before = self.level.clone();
        step.change.apply(&mut self.level);
        self.revision += 1;
        Step { label: step.label, change: Change::between(&self.level, &before) }
    }
}
