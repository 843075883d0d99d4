//! Puts the answers of the analysis into words.

use super::Advice;
use crate::i18n::{Percent, Phrase};
use crate::voltorb::analysis::{Analysis, Hint, Prospect, Quality, Review, ReviewedMove, Verdict};
use crate::voltorb::domain::Position;

/// What to write on a hidden card, in at most five columns.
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
        (Prospect::Open, true) => risk,
        (Prospect::Open, false) => "?".to_owned(),
    })
}

/// The win chance, or its bounds while they differ. Bounds are rounded outwards, to stay true.
pub(crate) fn win_chance(analysis: &Analysis) -> Option<String> {
    let solution = analysis.solution.as_ref()?;
    if solution.is_exact() {
        return Some(Percent::Tenths(solution.win()).to_string());
    }
    Some(format!(
        "{}-{}%",
        (solution.win() * 100.0).floor(),
        (solution.win_at_most() * 100.0).ceil()
    ))
}

pub(crate) fn hint(analysis: &Analysis) -> Option<Advice> {
    Some(match analysis.hint? {
        Hint::Safe(at, reason) => Advice::Safe(at, reason),
        Hint::SafeOne(at, reason) => Advice::SafeOne(at, reason),
        Hint::Gamble(at) if !analysis.is_final => {
            Advice::Provisional(at, Percent::Tenths(analysis.risk(at)))
        }
        Hint::Gamble(at) => {
            let text = if analysis.solution.as_ref()?.is_exact() {
                Advice::Gamble
            } else {
                Advice::GambleSoFar
            };
            text(at, Percent::Tenths(analysis.risk(at)), win_chance(analysis)?)
        }
    })
}

/// A chance in percentage points.
pub(crate) fn points(chance: f64) -> Phrase {
    Phrase::of(Advice::Points(Percent::Tenths(chance).to_string().replace('%', "")))
}

pub(crate) fn reviewed_move(reviewed: &ReviewedMove) -> Option<Advice> {
    let at = reviewed.played;
    let Some(quality) = reviewed.quality() else {
        return Some(Advice::MoveProvisional(
            at,
            Percent::Tenths(reviewed.risk()?),
            reviewed.best()?,
        ));
    };
    Some(match quality {
        Quality::Safe => Advice::MoveSafe(at, reviewed.analysis()?.reason(at)?),
        Quality::BestGamble => Advice::MoveBest(at, Percent::Tenths(reviewed.risk()?)),
        Quality::Costly(cost) => Advice::MoveCost(at, points(cost), reviewed.best()?),
        Quality::Guess(_) => Advice::MoveGuess(at, reviewed.best()?),
        Quality::Unknown => Advice::MoveUnknown,
    })
}

pub(crate) fn verdict(review: &Review) -> Option<Advice> {
    Some(match review.verdict()? {
        Verdict::Perfect => Advice::VerdictPerfect,
        Verdict::BadLuck(risk) => Advice::VerdictBadLuck(Percent::Tenths(risk)),
        Verdict::Costliest(index) => {
            Advice::VerdictCostliest(index + 1, Phrase::of(reviewed_move(&review.moves[index])?))
        }
        Verdict::Unknown => Advice::VerdictUnknown,
    })
}
