//! A visit is the assistant's record of someone playing the real game: the current state, and the
//! history that undo and redo need.

use std::mem;

use super::Snapshot;
use crate::voltorb::analysis::GoalKind;
use crate::voltorb::domain::Rules;

/// How many steps can be undone: enough for several rounds. The whole history is written to disk
/// after every input, so it must stay small.
const UNDO_STEPS: usize = 100;

/// The ten clues while they are being typed, for rows A to E and then columns 1 to 5. Each clue
/// takes two elements: the sum, then the Voltorb count. An element is `None` until it is typed.
pub(crate) type Draft = [Option<u8>; 20];

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Visit {
    pub(super) now: Snapshot,
    pub(super) earlier: Vec<Snapshot>,
    pub(super) undone: Vec<Snapshot>,
    /// The partly typed clues. They are saved too, so that closing the program loses no typing.
    pub(crate) draft: Option<Draft>,
}

impl Visit {
    pub(crate) fn new(rules: Rules, goal: GoalKind) -> Self {
        let now = Snapshot::first(rules, goal);
        Self { now, earlier: Vec::new(), undone: Vec::new(), draft: None }
    }

    pub(crate) fn now(&self) -> &Snapshot {
        &self.now
    }

    /// Returns the earlier states that undo can go back to, oldest first.
    pub(crate) fn earlier(&self) -> impl DoubleEndedIterator<Item = &Snapshot> {
        self.earlier.iter()
    }

    /// Makes `next` the current state, as one step that can be undone.
    pub(crate) fn commit(&mut self, next: Snapshot) {
        if next == self.now {
            return;
        }
        self.undone.clear();
        self.earlier.push(mem::replace(&mut self.now, next));
        self.earlier.drain(..self.earlier.len().saturating_sub(UNDO_STEPS));
    }

    /// Undoes the last step. Returns `false` if there was none.
    pub(crate) fn undo(&mut self) -> bool {
        let Some(before) = self.earlier.pop() else { return false };
        self.undone.push(mem::replace(&mut self.now, before));
        self.draft = None;
        true
    }

    /// Redoes the last undone step. Returns `false` if there was none.
    pub(crate) fn redo(&mut self) -> bool {
        let Some(after) = self.undone.pop() else { return false };
        self.earlier.push(mem::replace(&mut self.now, after));
        self.draft = None;
        true
    }
}
