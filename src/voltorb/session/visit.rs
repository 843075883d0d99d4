//! A visit to the real game's table, with the history that undoing needs.

use super::{Adjustment, Moment};
use crate::voltorb::domain::Level;

/// Several rounds' worth. The whole history is written with each entry, so it must stay small.
const UNDO_STEPS: usize = 100;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Travel {
    Undo,
    Redo,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Visit {
    pub(super) now: Moment,
    pub(super) earlier: Vec<Moment>,
    pub(super) undone: Vec<Moment>,
    /// The level and the clues while they are being typed, a number for each field.
    pub(crate) draft: Option<[Option<u8>; 21]>,
}

impl Visit {
    pub(crate) fn new(now: Moment) -> Self {
        Self { now, earlier: Vec::new(), undone: Vec::new(), draft: None }
    }

    pub(crate) fn now(&self) -> Moment {
        self.now
    }

    /// Goes on to `moment`, as one step that can be undone.
    pub(crate) fn commit(&mut self, moment: Moment) {
        if moment.round != self.now.round {
            self.draft = None;
        }
        if moment != self.now {
            self.undone.clear();
            self.earlier.push(std::mem::replace(&mut self.now, moment));
            self.earlier.drain(..self.earlier.len().saturating_sub(UNDO_STEPS));
        }
    }

    /// Corrects the visit. Clues that are half typed stay, unless their round is gone.
    pub(crate) fn adjust(&mut self, adjustments: impl IntoIterator<Item = Adjustment>) {
        let (mut moment, mut draft) = (self.now, self.draft);
        for adjustment in adjustments {
            moment = moment.adjusted(adjustment);
            match (adjustment, &mut draft) {
                (Adjustment::LeftTable, _) => draft = None,
                (Adjustment::Level(level), Some(fields)) => {
                    fields[0] = Some(level.map_or(0, Level::get));
                }
                _ => {}
            }
        }
        self.commit(moment);
        self.draft = draft;
    }

    /// Starts again from `first`, as one step that can be undone.
    pub(crate) fn start_over(&mut self, first: Moment) {
        self.commit(first);
        self.draft = None;
    }

    /// Says whether there was a step to take.
    pub(crate) fn travel(&mut self, way: Travel) -> bool {
        let (from, to) = match way {
            Travel::Undo => (&mut self.earlier, &mut self.undone),
            Travel::Redo => (&mut self.undone, &mut self.earlier),
        };
        let Some(moment) = from.pop() else { return false };
        to.push(std::mem::replace(&mut self.now, moment));
        self.draft = None;
        true
    }
}
