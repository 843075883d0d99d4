//! The Korean and English texts for lessons and puzzles.

use std::cmp::Ordering;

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

pub(crate) fn rung_change(verdict: &PuzzleVerdict) -> Phrase {
    let rung = verdict.rung.get();
    let Some(next) = verdict.next_rung.map(Rung::get) else { return say!(teach_like_rung, rung) };
    match next.cmp(&rung) {
        _ if verdict.is_practice => say!(teach_rung_practised, rung, next),
        Ordering::Greater => say!(teach_rung_up, rung, next),
        Ordering::Less => say!(teach_rung_down, rung, next),
        Ordering::Equal if verdict.rung == Rung::TOP => say!(teach_rung_top),
        Ordering::Equal => say!(teach_rung_stays, rung),
    }
}

pub(crate) fn verdict(verdict: &PuzzleVerdict) -> Vec<Phrase> {
    let best = match verdict.best_seconds {
        _ if verdict.is_new_best => Some(say!(teach_new_best)),
        best => best.map(|seconds| say!(teach_best_time, time = clock(seconds))),
    };
    let quoted = |technique| say!(teach_quoted, name = technique);
    let techniques = Phrase::joined(verdict.needs.techniques.iter().map(quoted), ", ");
    best.into_iter().chain([rung_change(verdict), say!(teach_needed, techniques)]).collect()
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
