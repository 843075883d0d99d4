//! Quick bounds on a payoff, for a search that is stopped early. They are sums of weight times
//! payoff, and computing them reorders the boards.

use super::payoffs::{Multipliers, Payoffs};
use crate::voltorb::domain::{Position, Positions};
use crate::voltorb::solver::candidates::Candidate;
use crate::voltorb::solver::outlook::{Outlook, split};
use crate::voltorb::solver::stop::{StopCheck, Stopped};

/// Picks a good card from `cards` without searching.
pub(super) fn greedy_card(
    payoffs: &Payoffs,
    outlook: &Outlook,
    cards: Positions,
) -> Option<Position> {
    let useful = if payoffs.is_survival { Positions::ALL } else { outlook.multipliers() };
    let certain_ones = outlook.safe() - outlook.multipliers();
    let safest_useful = || cards.iter().min_by_key(|&at| (!useful.contains(at), outlook.risk(at)));
    (cards & certain_ones).first().or_else(safest_useful)
}

/// A lower bound: after `card`, play goes on with [`greedy_card`], or cashes out if that pays more.
pub(super) fn greedy_value(
    payoffs: &Payoffs,
    set: &mut [Candidate],
    outlook: &Outlook,
    flipped: Positions,
    card: Position,
    stop: &mut StopCheck,
) -> Result<f64, Stopped> {
    let mut value = outlook.risk(card) as f64 * payoffs.lost(flipped.len().into());
    for part in split(set, card) {
        let Some(board) = part.first().map(|candidate| candidate.board) else { continue };
        let outlook = Outlook::watched(part, stop)?;
        let mut flipped = flipped | card.into();
        if !(outlook.multipliers() - flipped).is_empty() {
            // The round isn't won yet, so the simulated player flips every card whose number is
            // known.
            flipped = flipped | (outlook.safe() - outlook.open());
        }
        let stopping = payoffs.stopped(Multipliers::on(board.only(flipped)), flipped.len().into());
        let mut best = outlook.weight as f64 * stopping;
        let may_gain = !outlook.open().is_empty() && stopping < payoffs.most;
        if may_gain && let Some(next) = greedy_card(payoffs, &outlook, !flipped) {
            best = best.max(greedy_value(payoffs, part, &outlook, flipped, next, stop)?);
        }
        value += best;
    }
    Ok(value)
}

/// An upper bound, from an easier game: safe flips never end the round, and surviving one gamble
/// pays the most.
pub(super) fn optimistic_value(
    payoffs: &Payoffs,
    set: &mut [Candidate],
    stop: &mut StopCheck,
) -> Result<f64, Stopped> {
    let Some(board) = set.first().map(|candidate| candidate.board) else { return Ok(0.0) };
    let outlook = Outlook::watched(set, stop)?;
    let safe = outlook.safe();
    if let Some(card) = (outlook.open() & safe).first() {
        return split(set, card)
            .into_iter()
            .map(|part| optimistic_value(payoffs, part, stop))
            .sum();
    }
    let weight = outlook.weight as f64;
    let stop_or_gamble = |gambles: Positions, flips: u32| {
        let stopping = weight * payoffs.stopped(Multipliers::on(board.only(safe)), flips);
        let least_risk = gambles.iter().map(|at| outlook.risk(at)).min();
        let gambling = least_risk.map(|risk| payoffs.gamble_at_most(weight, risk as f64, flips));
        stopping.max(gambling.unwrap_or(0.0))
    };
    // With true flips, any card may be worth a risk. With enough flips assumed, only a possible 2
    // or 3 is. Both bound the payoff.
    let with_true_flips = stop_or_gamble(!safe, safe.len().into());
    let with_free_flips = stop_or_gamble(outlook.open(), payoffs.horizon());
    Ok(with_true_flips.min(with_free_flips))
}
