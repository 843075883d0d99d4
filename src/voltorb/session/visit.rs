//! A visit to the real game's table, with the history that undo and redo need.

use std::mem;

use super::Snapshot;
use crate::voltorb::analysis::GoalKind;
use crate::voltorb::domain::Rules;

/// Enough for several rounds. The whole history is saved with each entry, so it must stay small.
const UNDO_STEPS: usize = 100;

/// Clues that are partly typed: the sum and then the Voltorbs of rows A to E and columns 1 to 5.
pub(crate) type Draft = [Option<u8>; 20];

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Visit {
    pub(super) now: Snapshot,
    pub(super) earlier: Vec<Snapshot>,
    pub(super) undone: Vec<Snapshot>,
    /// It is saved with the visit, so that closing the program loses no typing.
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

    /// The snapshots that undo can go back to, oldest first.
    pub(crate) fn earlier(&self) -> impl DoubleEndedIterator<Item = &Snapshot> {
        self.earlier.iter()
    }

    /// Goes on to `next`, as one step that can be undone.
    pub(crate) fn commit(&mut self, next: Snapshot) {
        if next == self.now {
            return;
        }
        self.undone.clear();
        self.earlier.push(mem::replace(&mut self.now, next));
        self.earlier.drain(..self.earlier.len().saturating_sub(UNDO_STEPS));
    }

    /// Returns whether there was a step to take back.
    pub(crate) fn undo(&mut self) -> bool {
        let Some(before) = self.earlier.pop() else { return false };
        self.undone.push(mem::replace(&mut self.now, before));
        self.draft = None;
        true
    }

    /// Returns whether there was a step to make again.
    pub(crate) fn redo(&mut self) -> bool {
        let Some(after) = self.undone.pop() else { return false };
        self.earlier.push(mem::replace(&mut self.now, after));
        self.draft = None;
        true
    }
}
