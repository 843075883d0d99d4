//! Turns the results of analysis, such as odds, hints and reviews of a round, into text for the
//! player.

use super::{goal, marks, proof};
use crate::i18n::{Percent, Phrase, say};
use crate::voltorb::analysis::{
    Analysis, Argument, Hint, Notes, Objective, Proof, Prospect, Quality, Query, Reason, Review,
    ReviewStep, ReviewedMove, Stage, Technique, Verdict,
};
use crate::voltorb::domain::{Position, Puzzle};
use crate::voltorb::solver::{Goal, Prior};

/// Returns the label that shows a hidden card's odds.
pub(crate) fn card_label(analysis: &Analysis, position: Position) -> Phrase {
    let risk = Percent::Whole(analysis.risk(position)).to_string();
    Phrase::of(match (analysis.prospect(position), analysis.has_chances()) {
        (Prospect::Safe, _) => return say!(advice_safe_label),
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

/// Bounds are rounded outward, so that the range still holds the true chance.
pub(crate) fn win_chance(analysis: &Analysis) -> Option<String> {
    let solution =
        analysis.solution.as_ref().filter(|_| analysis.query.objective == Objective::Win)?;
    if solution.is_exact() {
        return Some(Percent::Tenths(solution.value()).to_string());
    }
    Some(format!(
        "{}-{}%",
        (solution.value() * 100.0).floor(),
        (solution.value_at_most() * 100.0).ceil()
    ))
}

/// Returns a few words that say why a card is safe.
pub(crate) fn in_brief(reason: &Reason, query: &Query) -> Phrase {
    let dealer = match query.prior {
        Prior::Level(_, level) => say!(advice_this_level, level),
        _ => say!(advice_any_level),
    };
    match reason {
        Reason::Proof(proof) => proof_in_brief(proof, &query.puzzle),
        Reason::Grids => say!(advice_every_grid),
        Reason::Threes(counts) => {
            say!(advice_threes, dealer, counts = Phrase::either(counts))
        }
        Reason::FreeCards { in_all, in_a_line } => {
            say!(advice_free_cards, dealer, in_all, in_a_line)
        }
    }
}

pub(super) fn proof_in_brief(proof: &Proof, puzzle: &Puzzle) -> Phrase {
    let stages = proof.stages(puzzle);
    let hardest = stages.iter().rev().max_by_key(|stage| stage.technique);
    match hardest.map(|stage| (stage.technique, &stage.argument, stage.scope)) {
        Some((_, Argument::Suppose(at, face), _)) => say!(advice_by_supposing, at, face),
        Some((Technique::Counting, _, lines)) => say!(advice_by_counting, lines),
        Some((Technique::NoVoltorb, _, line)) if stages.len() == 1 => say!(advice_clear_line, line),
        _ => {
            let then = |first, second| say!(advice_then, first, second);
            say!(advice_by_lines, lines = Phrase::chained(stages.iter().map(|it| it.scope), then))
        }
    }
}

pub(crate) fn in_full(at: Position, reason: &Reason, query: &Query) -> Vec<Phrase> {
    match reason {
        Reason::Proof(it) => it
            .stages(&query.puzzle)
            .iter()
            .map(|stage| proof::sentence(stage, &query.puzzle))
            .collect(),
        _ => vec![say!(advice_safe, at, reason = in_brief(reason, query))],
    }
}

pub(crate) fn hint(analysis: &Analysis) -> Option<Phrase> {
    let brief = |reason| in_brief(reason, &analysis.query);
    Some(match analysis.hint.as_ref()? {
        Hint::Safe(at, reason) => say!(advice_safe, at, reason = brief(reason)),
        Hint::SafeOne(at, reason) => {
            say!(advice_safe_one, at, reason = brief(reason)).then(" ", say!(advice_flips_protect))
        }
        Hint::Gamble(at) | Hint::CashOut(at) => Phrase::joined(gamble(analysis, *at), " "),
    })
}

pub(crate) fn hint_against_marks(analysis: &Analysis, notes: &Notes) -> Option<Phrase> {
    let at = analysis.hinted_card()?;
    marks::contradiction(notes, [(at, analysis.odds.faces(at))])
}

/// Returns a warning if the hint's proof contradicts the player's marks, such as a card marked 3
/// that is proven to be a 1 or a Voltorb.
pub(crate) fn proof_against_marks(analysis: &Analysis, notes: &Notes) -> Option<Phrase> {
    let Some(Reason::Proof(proof)) = analysis.hint.as_ref()?.reason() else {
        return hint_against_marks(analysis, notes);
    };
    let stages = proof.stages(&analysis.query.puzzle);
    marks::contradiction(notes, stages.iter().flat_map(Stage::findings))
}

pub(crate) fn why(analysis: &Analysis) -> Vec<Phrase> {
    match &analysis.hint {
        Some(Hint::Safe(at, reason)) => in_full(*at, reason, &analysis.query),
        Some(Hint::SafeOne(at, reason)) => {
            [in_full(*at, reason, &analysis.query), vec![say!(advice_flips_protect)]].concat()
        }
        Some(Hint::Gamble(at) | Hint::CashOut(at)) => gamble(analysis, *at),
        None => Vec::new(),
    }
}

fn gamble(analysis: &Analysis, at: Position) -> Vec<Phrase> {
    goal::decision(analysis, at)
        .unwrap_or_else(|| gamble_to_win(analysis, at).iter().map(Phrase::of).collect())
}

fn gamble_to_win(analysis: &Analysis, at: Position) -> Vec<Phrase> {
    let risk = |at| Percent::Tenths(analysis.risk(at));
    let Some(win) = win_chance(analysis).filter(|_| analysis.is_final) else {
        return vec![say!(advice_provisional, at, risk = risk(at))];
    };
    let bet = if analysis.was_cut_short() {
        |at, risk, win| say!(advice_gamble_so_far, at, risk, win)
    } else {
        |at, risk, win| say!(advice_gamble, at, risk, win)
    };
    let safety = if analysis.has_safe_card() {
        say!(advice_only_ones_safe)
    } else {
        say!(advice_nothing_safe)
    };
    let gain = analysis.safer_card().map(|safer| {
        say!(advice_gains, safest = safer.at, risk = risk(safer.at), gain = points(safer.cost))
    });
    [bet(at, risk(at), win), safety].into_iter().chain(gain).collect()
}

pub(crate) fn points(chance: f64) -> Phrase {
    let figure = Percent::Tenths(chance).to_string().replace('%', "");
    say!(unit_points, count = figure)
}

pub(crate) fn reviewed_step(step: ReviewStep) -> Option<Phrase> {
    if step.is_sound_sweep() {
        return Some(say!(advice_move_sweep, count = step.moves.len()));
    }
    reviewed_move(step.main_move())
}

fn reviewed_move(reviewed: &ReviewedMove) -> Option<Phrase> {
    let at = reviewed.played;
    let query = &reviewed.query;
    let risk = reviewed.risk().map(Percent::Tenths);
    let Some(quality) = reviewed.quality() else {
        return Some(say!(
            advice_move_provisional,
            at = at?,
            risk = risk?,
            best = reviewed.best()?
        ));
    };
    let cost = reviewed.cost().map(|cost| goal::loss(query.objective, cost));
    let cost = cost.map(|it| match query.objective {
        Objective::Win => say!(advice_of_win_chance, points = it),
        Objective::Payoff(Goal::Coins { .. }) => say!(goal_of_worth, coins = it),
        Objective::Payoff(_) => it,
    });
    Some(match quality {
        Quality::Safe => say!(
            advice_move_safe,
            at = at?,
            reason = in_brief(&reviewed.analysis()?.reason(at?)?, query)
        ),
        Quality::BestGamble => say!(advice_move_best, at = at?, risk = risk?),
        Quality::WorseGamble => {
            say!(advice_move_cost, at = at?, cost = cost?, best = reviewed.best()?)
        }
        Quality::NeedlessGamble => {
            let hint = reviewed.analysis()?.hint.as_ref()?;
            say!(
                advice_move_guess,
                at = at?,
                best = hint.position(),
                reason = in_brief(hint.reason()?, query)
            )
        }
        Quality::TooSoon => {
            say!(advice_move_too_soon, at = at?, cost = cost?, best = reviewed.best()?)
        }
        Quality::GoodCashOut => say!(advice_good_cash_out),
        Quality::EarlyCashOut => say!(advice_early_cash_out, cost = cost?, best = reviewed.best()?),
        Quality::MissedCashOut => say!(advice_missed_cash_out, at = at?, cost = cost?),
        Quality::Unknown => say!(advice_move_unknown),
    })
}

pub(crate) fn verdict(review: &Review) -> Option<Phrase> {
    let comment = |index| reviewed_step(review.steps().nth(index)?).map(Phrase::of);
    Some(match review.verdict()? {
        Verdict::Perfect => say!(advice_verdict_perfect),
        Verdict::BadLuck(risk) => say!(advice_verdict_bad_luck, risk = Percent::Tenths(risk)),
        Verdict::Costliest(index) => {
            say!(advice_verdict_costliest, number = index + 1, comment = comment(index)?)
        }
        Verdict::NeedlessGamble(index) => {
            say!(advice_verdict_needless_gamble, number = index + 1, comment = comment(index)?)
        }
        Verdict::Unknown => say!(advice_verdict_unknown),
    })
}

pub(crate) fn whole_review(review: &Review) -> Vec<Phrase> {
    let mut lines = Vec::new();
    for (step, number) in review.steps().zip(1..) {
        let reviewed = step.main_move();
        lines
            .extend(reviewed_step(step).map(|it| say!(advice_numbered_move, number, comment = it)));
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
            .chain(review.accuracy().map(|it| say!(advice_accuracy_is, share = Percent::Whole(it))))
            .map(Phrase::of),
    );
    lines
}
