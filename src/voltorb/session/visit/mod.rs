//! A visit to the real game's table, as the assistant knows it.

mod format_1;
mod ledger;
mod round;
mod save;
mod standing;

pub(crate) use self::ledger::{Fact, Ledger, OddsFrom, Row};
pub(crate) use self::round::{Ending, Origin, RoundResult, SeenRound};
pub(crate) use self::standing::{EndedRound, Standing};
use crate::voltorb::analysis::GoalKind;
use crate::voltorb::domain::Rules;

const UNDO_STEPS: usize = 100;

/// The ten clues while they are being typed: the sum and then the Voltorbs of each line.
pub(crate) type Draft = [Option<u8>; 20];

/// The rows that one command or picture wrote.
type Entry = Vec<Row>;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Visit {
    /// What is too old to undo.
    settled: Ledger,
    entries: Vec<Entry>,
    undone: Vec<Entry>,
    pub(crate) draft: Option<Draft>,
}

impl Visit {
    pub(crate) fn new(rules: Rules, goal: GoalKind) -> Self {
        let settled = Ledger::new(rules, [Row::Fact(Fact::StartOver(goal))]);
        Self { settled, entries: Vec::new(), undone: Vec::new(), draft: None }
    }

    pub(crate) fn ledger(&self) -> Ledger {
        let mut ledger = self.settled.clone();
        ledger.extend(self.entries.iter().flatten().cloned());
        ledger
    }

    pub(crate) fn commit(&mut self, entry: Entry) {
        self.undone.clear();
        self.entries.push(entry);
        let too_old = self.entries.len().saturating_sub(UNDO_STEPS);
        self.settled.extend(self.entries.drain(..too_old).flatten());
        let still_written_to = self.entries.iter().flatten().filter_map(Row::round);
        self.settled.fold_before(still_written_to.map(|round| round.number).min());
    }

    /// `None` if there is nothing to undo.
    pub(crate) fn undo(&mut self) -> Option<()> {
        self.undone.push(self.entries.pop()?);
        self.draft = None;
        Some(())
    }

    pub(crate) fn redo(&mut self) -> Option<()> {
        self.entries.push(self.undone.pop()?);
        self.draft = None;
        Some(())
    }
}
