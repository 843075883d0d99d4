//! Where the player stands on the ladder of puzzles, as the records tell it.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::PuzzleScore;
use crate::voltorb::analysis::Rung;
use crate::voltorb::domain::Outcome;

#[derive(Debug, Default, Serialize)]
pub(crate) struct Ladder {
    pub(crate) rung: Rung,
    pub(crate) played: u64,
    /// The shortest solve of each rung with no hint and no guess.
    pub(crate) best_seconds: BTreeMap<Rung, u64>,
    /// The rungs whose lesson has been offered.
    #[serde(skip)]
    pub(crate) offered: BTreeSet<Rung>,
}

impl Ladder {
    pub(crate) fn is_unplayed(&self) -> bool {
        self.played == 0
    }

    /// Counts a puzzle, if it was on the ladder. One that was given up has no `outcome`.
    pub(crate) fn add(&mut self, score: PuzzleScore, outcome: Option<Outcome>) {
        let Some(rung) = score.rung else { return };
        self.played += 1;
        self.rung = match outcome {
            Some(Outcome::Won) if score.is_clean() => {
                let best = self.best_seconds.entry(rung).or_insert(u64::MAX);
                *best = score.seconds().min(*best);
                rung.above()
            }
            Some(Outcome::Lost) => rung.below(),
            _ => rung,
        };
    }
}
