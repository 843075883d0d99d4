//! The Korean and English texts for lessons and puzzles.

use super::clock;
use super::{explain, face};
use crate::i18n::{Phrase, Say, say};
use crate::voltorb::analysis::Difficulty;
use crate::voltorb::analysis::Rung;
use crate::voltorb::domain::{Marks, Outcome, Positions};
use crate::voltorb::session::PuzzleVerdict;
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

impl Say for Rung {
    fn phrase(&self) -> Phrase {
        say!(teach_rung, rung = self.get(), top = Self::TOP.get())
    }
}

pub(crate) fn puzzle_name(score: PuzzleScore) -> Phrase {
    say!(teach_puzzle_of, difficulty = score.rung.map_or(score.difficulty.phrase(), Phrase::of))
}

pub(crate) fn verdict(verdict: &PuzzleVerdict) -> Vec<Phrase> {
    let rung = match verdict.next_rung {
        None => say!(teach_like_rung, rung = verdict.rung),
        Some(next) if next > verdict.rung => {
            say!(teach_rung_up, rung = verdict.rung, next = next.get())
        }
        Some(next) if next < verdict.rung => {
            say!(teach_rung_down, rung = verdict.rung, next = next.get())
        }
        Some(Rung::TOP) => say!(teach_rung_top),
        Some(_) => say!(teach_rung_stays, rung = verdict.rung),
    };
    let best = match verdict.best_seconds {
        _ if verdict.is_new_best => Some(say!(teach_new_best)),
        best => best.map(|seconds| say!(teach_best_time, time = clock(seconds))),
    };
    let techniques = Phrase::joined(&verdict.needs.techniques, " · ");
    best.into_iter().chain([rung, say!(teach_needed, techniques)]).collect()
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
    say!(teach_score, time = clock(score.seconds()), hints = score.hints, guesses = score.guesses)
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
