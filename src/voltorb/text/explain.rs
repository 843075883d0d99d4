//! Turns the results of analysis, such as odds, hints and reviews of a round, into text for the
//! player.

use super::{Advice, Aim, Note, goal, marks, proof};
use crate::i18n::{Amount, Percent, Phrase};
use crate::voltorb::analysis::{
    Analysis, Argument, Hint, Notes, Objective, Proof, Prospect, Quality, Query, Reason, Review,
    ReviewStep, ReviewedMove, Stage, Technique, Verdict,
};
use crate::voltorb::domain::{Position, Puzzle};
use crate::voltorb::solver::{Goal, Prior};

/// Returns the label that shows a hidden card's odds. It is at most five columns wide.
pub(crate) fn card_label(analysis: &Analysis, position: Position) -> Phrase {
    let risk = Percent::Whole(analysis.risk(position)).to_string();
    Phrase::of(match (analysis.prospect(position), analysis.has_chances()) {
        (Prospect::Safe, _) => return Phrase::of(Advice::SafeLabel),
        (Prospect::One, _) => "=1".to_owned(),
        (Prospect::Voltorb, _) => "=X".to_owned(),
        (Prospect::Worthless, true) if risk.len() > 3 => {
            format!("({})", risk.trim_end_matches('%'))
        }
        (Prospect::Worthless, true) => format!("({risk})"),
        (Prospect::Worthless, false) => "1/X".to_owned(),
        (Prospect::Risky, true) => risk,
        (Prospect::Risky, false) => "?".to_owned(),
    })
}

/// Formats the chance of winning. If the solver has only bounds so far, formats them as a range.
/// The lower bound is rounded down and the upper bound up, so that the range still contains the
/// true chance.
pub(crate) fn win_chance(analysis: &Analysis) -> Option<String> {
    let evaluation =
        analysis.evaluation.as_ref().filter(|_| analysis.query.objective == Objective::Win)?;
    if evaluation.is_exact() {
        return Some(Percent::Tenths(evaluation.value()).to_string());
    }
    Some(format!(
        "{}-{}%",
        (evaluation.value() * 100.0).floor(),
        (evaluation.value_at_most() * 100.0).ceil()
    ))
}

/// Returns a few words that say why a card is safe. They are written to follow "it is safe:".
pub(crate) fn in_brief(reason: &Reason, query: &Query) -> Phrase {
    let dealer = Phrase::of(match query.prior {
        Prior::Level(_, level) => Advice::ThisLevel(level),
        _ => Advice::AnyLevel,
    });
    Phrase::of(match reason {
        Reason::Proof(proof) => return proof_in_brief(proof, &query.puzzle),
        Reason::Grids => Advice::EveryGrid,
        Reason::Threes(counts) => {
            Advice::Threes(dealer, Phrase::joined(counts, [" 또는 ", " or "]))
        }
        Reason::FreeCards { in_all, in_a_line } => Advice::FreeCards(dealer, *in_all, *in_a_line),
    })
}

pub(super) fn proof_in_brief(proof: &Proof, puzzle: &Puzzle) -> Phrase {
    let stages = proof.stages(puzzle);
    let supposed = stages.iter().find_map(|it| {
        if let Argument::Suppose(at, face) = it.argument { Some((at, face)) } else { None }
    });
    Phrase::of(match (&stages[..], supposed) {
        ([only], _) if only.technique == Technique::NoVoltorb => Advice::ClearLine(only.line),
        (_, Some((at, face))) => Advice::BySupposing(at, face),
        (_, None) => {
            Advice::ByLines(Phrase::joined(stages.iter().map(|it| it.line), [", ", ", then "]))
        }
    })
}

/// Explains in full why the card `at` is safe, with one sentence for each step of the proof.
pub(crate) fn in_full(at: Position, reason: &Reason, query: &Query) -> Vec<Phrase> {
    match reason {
        Reason::Proof(it) => it
            .stages(&query.puzzle)
            .iter()
            .map(|stage| proof::sentence(stage, &query.puzzle))
            .collect(),
        _ => vec![Phrase::of(Advice::Safe(at, in_brief(reason, query)))],
    }
}

/// Returns the hint as one line of text, or `None` if there is no hint.
pub(crate) fn hint(analysis: &Analysis) -> Option<Phrase> {
    let brief = |reason| in_brief(reason, &analysis.query);
    Some(match analysis.hint.as_ref()? {
        Hint::Safe(at, reason) => Phrase::of(Advice::Safe(*at, brief(reason))),
        Hint::SafeOne(at, reason) => {
            Phrase::of(Advice::SafeOne(*at, brief(reason))).then(" ", Advice::FlipsProtect)
        }
        Hint::Gamble(at) | Hint::CashOut(at) => Phrase::joined(gamble(analysis, *at), [" "; 2]),
    })
}

/// Returns a warning if the player has marked the hinted card, and the card can't have any of the
/// marked faces.
pub(crate) fn hint_against_marks(analysis: &Analysis, notes: &Notes) -> Option<Note> {
    let at = analysis.hinted_card()?;
    marks::contradiction(notes, [(at, analysis.odds.faces(at))])
}

/// Returns a warning if the hint's proof contradicts the player's marks, such as a card marked 3
/// that is proven to be a 1 or a Voltorb. If the hint has no proof, only the hinted card is
/// checked.
pub(crate) fn proof_against_marks(analysis: &Analysis, notes: &Notes) -> Option<Note> {
    let Some(Reason::Proof(proof)) = analysis.hint.as_ref()?.reason() else {
        return hint_against_marks(analysis, notes);
    };
    let stages = proof.stages(&analysis.query.puzzle);
    marks::contradiction(notes, stages.iter().flat_map(Stage::findings))
}

/// Explains the hint in full, as a list of sentences.
pub(crate) fn why(analysis: &Analysis) -> Vec<Phrase> {
    match &analysis.hint {
        Some(Hint::Safe(at, reason)) => in_full(*at, reason, &analysis.query),
        Some(Hint::SafeOne(at, reason)) => {
            [in_full(*at, reason, &analysis.query), vec![Phrase::of(Advice::FlipsProtect)]].concat()
        }
        Some(Hint::Gamble(at) | Hint::CashOut(at)) => gamble(analysis, *at),
        None => Vec::new(),
    }
}

fn gamble(analysis: &Analysis, at: Position) -> Vec<Phrase> {
    goal::decision(analysis, at)
        .unwrap_or_else(|| gamble_to_win(analysis, at).iter().map(Phrase::of).collect())
}

fn gamble_to_win(analysis: &Analysis, at: Position) -> Vec<Advice> {
    let risk = |at| Percent::Tenths(analysis.risk(at));
    let Some(win) = win_chance(analysis).filter(|_| analysis.is_final) else {
        return vec![Advice::Provisional(at, risk(at))];
    };
    let bet = if analysis.was_cut_short() { Advice::GambleSoFar } else { Advice::Gamble };
    let safety = if analysis.has_safe_card() { Advice::OnlyOnesSafe } else { Advice::NothingSafe };
    let gain = analysis
        .safer_card()
        .map(|safer| Advice::Gains(safer.at, risk(safer.at), points(safer.cost)));
    [bet(at, risk(at), win), safety].into_iter().chain(gain).collect()
}

/// Formats a difference between two probabilities as percentage points.
pub(crate) fn points(chance: f64) -> Phrase {
    let figure = Percent::Tenths(chance).to_string().replace('%', "");
    Phrase::of(Amount { figure, unit: ["%p", "percentage point"] })
}

/// Returns the comment on `step` that is shown in the review of a finished round. A step is one
/// move, or several flips made by one command. Returns `None` until the solver has judged the step.
pub(crate) fn reviewed_step(step: ReviewStep) -> Option<Advice> {
    if step.is_sound_sweep() {
        return Some(Advice::MoveSweep(step.moves.len()));
    }
    reviewed_move(step.main_move())
}

fn reviewed_move(reviewed: &ReviewedMove) -> Option<Advice> {
    let at = reviewed.played;
    let query = &reviewed.query;
    let risk = reviewed.risk().map(Percent::Tenths);
    let Some(quality) = reviewed.quality() else {
        return Some(Advice::MoveProvisional(at?, risk?, reviewed.best()?));
    };
    let cost = reviewed.cost().map(|cost| goal::loss(query.objective, cost));
    let cost = cost.map(|it| match query.objective {
        Objective::Win => Phrase::of(Advice::OfWinChance(it)),
        Objective::Payoff(Goal::Coins { .. }) => Phrase::of(Aim::OfWorth(it)),
        Objective::Payoff(_) => it,
    });
    Some(match quality {
        Quality::Safe => Advice::MoveSafe(at?, in_brief(&reviewed.analysis()?.reason(at?)?, query)),
        Quality::BestGamble => Advice::MoveBest(at?, risk?),
        Quality::WorseGamble => Advice::MoveCost(at?, cost?, reviewed.best()?),
        Quality::NeedlessGamble => {
            let hint = reviewed.analysis()?.hint.as_ref()?;
            Advice::MoveGuess(at?, hint.position(), in_brief(hint.reason()?, query))
        }
        Quality::TooSoon => Advice::MoveTooSoon(at?, cost?, reviewed.best()?),
        Quality::GoodCashOut => Advice::GoodCashOut,
        Quality::EarlyCashOut => Advice::EarlyCashOut(cost?, reviewed.best()?),
        Quality::MissedCashOut => Advice::MissedCashOut(at?, cost?),
        Quality::Unknown => Advice::MoveUnknown,
    })
}

pub(crate) fn verdict(review: &Review) -> Option<Advice> {
    let comment = |index| reviewed_step(review.steps().nth(index)?).map(Phrase::of);
    Some(match review.verdict()? {
        Verdict::Perfect => Advice::VerdictPerfect,
        Verdict::BadLuck(risk) => Advice::VerdictBadLuck(Percent::Tenths(risk)),
        Verdict::Costliest(index) => Advice::VerdictCostliest(index + 1, comment(index)?),
        Verdict::NeedlessGamble(index) => Advice::VerdictNeedlessGamble(index + 1, comment(index)?),
        Verdict::Unknown => Advice::VerdictUnknown,
    })
}

/// Writes the review of a round as lines of text: a comment on each move, then the overall verdict.
/// If the player took a risk while a safe card was available, the comment is followed by the proof
/// that the card was safe.
pub(crate) fn whole_review(review: &Review) -> Vec<Phrase> {
    let mut lines = Vec::new();
    for (step, number) in review.steps().zip(1..) {
        let reviewed = step.main_move();
        lines.extend(
            reviewed_step(step).map(|it| Phrase::of(Advice::NumberedMove(number, Phrase::of(it)))),
        );
        lines.extend(
            reviewed
                .analysis()
                .filter(|_| reviewed.quality() == Some(Quality::NeedlessGamble))
                .map(why)
                .unwrap_or_default(),
        );
    }
    lines.extend(
        verdict(review)
            .into_iter()
            .chain(review.accuracy().map(|it| Advice::AccuracyIs(Percent::Whole(it))))
            .map(Phrase::of),
    );
    lines
}
