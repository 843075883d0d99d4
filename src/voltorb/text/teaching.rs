//! The Korean and English texts for lessons and puzzles.

use super::{explain, face};
use crate::i18n::{Phrase, Say, say};
use crate::voltorb::analysis::Difficulty;
use crate::voltorb::domain::{Marks, Outcome, Positions};
use crate::voltorb::session::{Play, PuzzleScore};

impl Say for Difficulty {
    fn phrase(&self) -> Phrase {
        match self {
            Self::Easy => say!(difficulty_easy),
            Self::Medium => say!(difficulty_medium),
            Self::Hard => say!(difficulty_hard),
        }
    }
}

pub(crate) fn clock(seconds: u64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

pub(crate) fn still_to_mark(cards: Positions, wanted: Marks) -> Phrase {
    let faces = Phrase::either(wanted.cards().map(face));
    say!(teach_to_mark, cards = cards, marks = faces)
}

/// Says whether a puzzle was solved, and whether that took hints or guesses.
pub(crate) fn puzzle_outcome(score: PuzzleScore, outcome: Option<Outcome>) -> Phrase {
    match (outcome == Some(Outcome::Won), score.is_clean()) {
        (true, true) => say!(teach_solved_cleanly),
        (true, false) => say!(teach_solved),
        (false, _) => say!(teach_not_solved),
    }
}

pub(crate) fn puzzle_score(score: PuzzleScore) -> Phrase {
    say!(
        teach_score,
        time = clock(score.millis / 1000),
        hints = score.hints,
        guesses = score.guesses
    )
}

pub(crate) fn puzzle_result(score: PuzzleScore, outcome: Option<Outcome>) -> [Phrase; 2] {
    [puzzle_outcome(score, outcome), puzzle_score(score)]
}

pub(crate) fn missed_proof(play: &Play) -> Option<Phrase> {
    let proof = play.missed_proof()?;
    let round = play.game.round();
    let reason = explain::proof_in_brief(&proof, &round.puzzle());
    Some(say!(teach_missed_proof, flipped = *round.moves().last()?, safe = proof.card, reason))
}
