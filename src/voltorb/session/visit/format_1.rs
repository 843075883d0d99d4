//! Opens a visit of format 1, which held the whole standing for each step of undo. Each becomes an
//! entry that starts over and states it.

use serde::Deserialize;

use super::Origin;
use super::save::{SavedBoard, SavedEnding, SavedLedger, SavedResult, SavedRound, SavedRow};
use crate::voltorb::domain::Outcome;

#[derive(Deserialize)]
pub(super) struct Snapshots {
    now: Snapshot,
    earlier: Vec<Snapshot>,
    undone: Vec<Snapshot>,
    /// A level, of which 0 is unknown, and then the clues.
    draft: Option<[Option<u8>; 21]>,
}

#[derive(Deserialize)]
struct Snapshot {
    coins: u64,
    target: Option<u64>,
    prize: Option<String>,
    goal: String,
    #[serde(flatten)]
    round: Round,
    clues_alone: bool,
    ended: Option<EndedRound>,
    #[serde(default)]
    open_endings: Vec<Question>,
}

#[derive(Deserialize)]
struct Round {
    level: Option<u8>,
    /// Only where there were several.
    levels: Option<Vec<u8>>,
    streak: u32,
    #[serde(flatten)]
    board: SavedBoard,
}

#[derive(Deserialize)]
struct EndedRound {
    round: Round,
    result: SavedResult,
    #[serde(default)]
    coins_over_cap: u64,
}

#[derive(Deserialize)]
struct Question {
    choices: Vec<Choice>,
}

#[derive(Deserialize)]
struct Choice {
    result: SavedResult,
}

impl Snapshots {
    pub(super) fn into_ledger(mut self) -> SavedLedger {
        if let Some([Some(level @ 1..), ..]) = self.draft {
            self.now.round.level = Some(level);
        }
        let mut entries = self.earlier.into_iter().chain([self.now]).map(Snapshot::into_rows);
        SavedLedger {
            settled: entries.next().unwrap_or_default(),
            entries: entries.collect(),
            undone: self.undone.into_iter().map(Snapshot::into_rows).collect(),
            draft: self.draft.map(|[_, numbers @ ..]| numbers),
        }
    }
}

impl Snapshot {
    fn into_rows(mut self) -> Vec<SavedRow> {
        let mut rows = vec![
            SavedRow::StartOver(self.goal),
            SavedRow::Target { coins: self.target, prize: self.prize },
            SavedRow::CluesAlone(self.clues_alone),
        ];

        // The old total includes the round that has just ended. A total after that round would
        // hide a correction of it, and close the question.
        let paid =
            self.ended.as_ref().map_or(0, |it| it.result.coins.saturating_sub(it.coins_over_cap));
        rows.push(SavedRow::Total(self.coins.saturating_sub(paid)));
        if let Some(question) = self.open_endings.pop() {
            rows.extend((!self.open_endings.is_empty()).then_some(SavedRow::CoinsMissed));
            rows.push(question.into_row());
        }
        if let Some(EndedRound { round, result, .. }) = self.ended {
            let ending = (result.outcome == Outcome::CashedOut).then_some(SavedEnding::CashedOut);
            rows.extend(round.facts());
            rows.push(round.into_row(1, ending));
            rows.extend((self.coins < paid).then_some(SavedRow::Total(self.coins)));
        } else {
            rows.push(SavedRow::NextRound);
        }

        rows.extend(self.round.facts());
        if self.round.board.clues.is_some() {
            rows.push(self.round.into_row(2, None));
        }
        rows
    }
}

impl Round {
    fn facts(&self) -> Vec<SavedRow> {
        let levels = self.levels.clone().or(self.level.map(|level| vec![level]));
        levels.map(SavedRow::Levels).into_iter().chain([SavedRow::Streak(self.streak)]).collect()
    }

    fn into_row(self, number: u32, ending: Option<SavedEnding>) -> SavedRow {
        let has_cards = self.board.cards.contains(['1', '2', '3']);
        let origin = if has_cards { Origin::Typed } else { Origin::Asked };
        SavedRow::Round(SavedRound { number, origin, levels: None, board: self.board, ending })
    }
}

impl Question {
    fn into_row(self) -> SavedRow {
        SavedRow::Round(SavedRound {
            number: 0,
            origin: Origin::Typed,
            levels: None,
            board: SavedBoard { clues: None, cards: "?".repeat(25), last: None },
            ending: Some(SavedEnding::Unseen(
                self.choices.into_iter().map(|choice| choice.result).collect(),
            )),
        })
    }
}
