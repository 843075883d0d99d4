//! What happened at the table, in order. The total, the level and the streak follow from it.

use std::mem::discriminant;

use super::{SeenRound, Standing};
use crate::voltorb::analysis::GoalKind;
use crate::voltorb::domain::{Clues, Levels, Rules};
use crate::voltorb::session::Target;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Row {
    Round(SeenRound),
    Fact(Fact),
}

/// Something that holds from its place in the ledger, whatever came before.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Fact {
    /// It leaves out the round in play.
    Total(u64),
    /// The total may be short.
    CoinsMissed,
    Levels(Levels),
    Streak(u32),
    Target(Option<Target>),
    Goal(GoalKind),
    Odds(OddsFrom),
    LeftTable,
    /// The next board is a new round, even if it has the same clues.
    NextRound,
    StartOver(GoalKind),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum OddsFrom {
    Level,
    /// For fan games, which deal boards that no level does.
    CluesAlone,
}

impl Row {
    pub(super) fn round(&self) -> Option<&SeenRound> {
        match self {
            Self::Round(round) => Some(round),
            Self::Fact(_) => None,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Ledger {
    pub(super) rules: Rules,
    pub(super) rows: Vec<Row>,
}

impl Extend<Row> for Ledger {
    fn extend<I: IntoIterator<Item = Row>>(&mut self, rows: I) {
        for row in rows {
            match row {
                Row::Round(round) => self.write_round(round),
                Row::Fact(fact) => self.write_fact(fact),
            }
        }
    }
}

impl Ledger {
    pub(super) fn new(rules: Rules, rows: impl IntoIterator<Item = Row>) -> Self {
        let mut ledger = Self { rules, rows: Vec::new() };
        ledger.extend(rows);
        ledger
    }

    /// A round that is written again is corrected in its place.
    fn write_round(&mut self, round: SeenRound) {
        // Only a loaded state puts an earlier round in play again, and then the later ones never were.
        if round.is_in_play() {
            self.rows.retain(|row| row.round().is_none_or(|other| other.number <= round.number));
        }
        match self
            .rows
            .iter_mut()
            .find(|row| row.round().is_some_and(|old| old.number == round.number))
        {
            Some(row) => *row = Row::Round(round),
            None => self.rows.push(Row::Round(round)),
        }
    }

    /// A fact goes before the round in play, which has yet to pay.
    fn write_fact(&mut self, fact: Fact) {
        if let Fact::StartOver(_) = fact {
            self.rows.clear();
        }
        let in_play = self.rows.pop_if(|row| row.round().is_some_and(SeenRound::is_in_play));
        let mut since_last_round = self.rows.iter().rev().take_while(|row| row.round().is_none());
        let is_same_kind =
            |row: &Row| matches!(row, Row::Fact(old) if discriminant(old) == discriminant(&fact));
        if let Some(from_end) = since_last_round.position(is_same_kind) {
            self.rows.remove(self.rows.len() - 1 - from_end);
        }
        self.rows.push(Row::Fact(fact));
        self.rows.extend(in_play);
    }

    pub(crate) fn standing(&self) -> Standing {
        Standing::after(self.rules, &self.rows)
    }

    pub(crate) fn rounds(&self) -> impl DoubleEndedIterator<Item = &SeenRound> {
        self.rows.iter().filter_map(Row::round)
    }

    /// The game never deals a board twice, so its clues tell a round.
    pub(crate) fn latest_round_with(
        &self,
        is_wanted: impl Fn(&Clues) -> bool,
    ) -> Option<&SeenRound> {
        let recent = self.rows.iter().rev().take_while(|row| **row != Row::Fact(Fact::NextRound));
        recent.filter_map(Row::round).find(|round| round.clues.as_ref().is_some_and(&is_wanted))
    }

    /// Replaces old rows with the balance that they leave. Round `number` and all after it stay.
    pub(super) fn fold_before(&mut self, number: Option<u32>) {
        // An open question, or a loaded state, may still reach this far back.
        const ROUNDS_KEPT: usize = 10;
        let Some(recent) = self.rounds().nth_back(ROUNDS_KEPT) else { return };
        let first_kept = recent.number.min(number.unwrap_or(u32::MAX));
        let is_old = |row: &&Row| row.round().is_none_or(|round| round.number < first_kept);
        let old = self.rows.iter().take_while(is_old).count();
        let balance = Standing::after(self.rules, &self.rows[..old]).facts();
        self.rows.splice(..old, balance);
    }
}
