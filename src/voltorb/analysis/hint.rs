//! Which safe card to flip first, and why a card is safe.

use std::ops::ControlFlow;

use super::{Analysis, Objective, Proof, Prover, Query};
use crate::voltorb::domain::deduction::safe_cards;
use crate::voltorb::domain::recipe::MostFree;
use crate::voltorb::domain::{
    Board, Card, Marks, Position, Positions, Puzzle, STREAK_FLIPS, grids,
};
use crate::voltorb::solver::Odds;
use crate::voltorb::solver::Solution;

/// Why a card is safe.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Reason {
    Proof(Proof),
    /// No board that fits the clues has a Voltorb on the card, but no step-by-step proof was found.
    Grids,
    /// If the card were a Voltorb, the board would have a number of 3s that never occurs on this
    /// level.
    Threes(Vec<u8>),
    /// A Voltorb here would put more 2s and 3s in clear lines than the level's recipes allow.
    FreeCards {
        in_all: u8,
        in_a_line: u8,
    },
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Hint {
    /// A safe card that helps to win.
    Safe(Position, Reason),
    /// A certain 1, which counts toward the level and the streak.
    SafeOne(Position, Reason),
    Gamble(Position),
    /// Cashing out is better than any flip. Holds the best card to flip otherwise.
    CashOut(Position),
}

impl Hint {
    pub(crate) fn position(&self) -> Position {
        match *self {
            Self::Safe(at, _) | Self::SafeOne(at, _) | Self::Gamble(at) | Self::CashOut(at) => at,
        }
    }

    pub(crate) fn reason(&self) -> Option<&Reason> {
        match self {
            Self::Safe(_, reason) | Self::SafeOne(_, reason) => Some(reason),
            Self::Gamble(_) | Self::CashOut(_) => None,
        }
    }
}

pub(super) fn safe_by_odds(puzzle: &Puzzle, odds: &Odds) -> Positions {
    puzzle.hidden().iter().filter(|&at| odds.chance(at, Card::Voltorb) <= 0.0).collect()
}

/// Returns a hint to flip a safe card, if the odds alone show that this is the best move.
pub(super) fn safe_hint(query: &Query, odds: &Odds) -> Option<Hint> {
    let puzzle = &query.puzzle;
    let safe = safe_by_odds(puzzle, odds);
    let reaches_target =
        matches!(query.objective, Objective::Payoff(goal) if goal.is_reached_in(puzzle));
    if safe.is_empty() || puzzle.is_won() || reaches_target {
        return None;
    }
    let prover = Prover::new(puzzle);
    let among = |test: &dyn Fn(Marks) -> bool| {
        safe.iter().filter(|&at| test(odds.faces(at))).collect::<Positions>()
    };
    let useful = among(&Marks::has_multiplier);
    let best_of = |cards| most_helpful(query, odds, &prover, cards);
    if !query.rules.rewards_flips() || puzzle.flips() + u8::from(!useful.is_empty()) >= STREAK_FLIPS
    {
        return best_of(safe);
    }
    let harmless = best_of(among(&|faces| !puzzle.may_be_won_by(faces)));
    if query.objective != Objective::Win {
        return harmless.filter(|it| costs_no_flips(puzzle, odds, it.position()));
    }
    // A 1 doesn't change the win chance, but counts toward the level and the streak.
    let one =
        || easiest(query, &prover, safe - useful).map(|(at, reason)| Hint::SafeOne(at, reason));
    harmless.or_else(one).or_else(|| best_of(safe))
}

/// Whether flipping the safe card `at` now can't win the round in too few flips for the streak.
pub(super) fn costs_no_flips(puzzle: &Puzzle, odds: &Odds, at: Position) -> bool {
    let others = |card| {
        (puzzle.hidden() - at.into())
            .iter()
            .filter(|&it| odds.faces(it) == Marks::only(card))
            .count() as u8
    };
    let ones_in_hand = if puzzle.may_be_won_by(odds.faces(at)) { 0 } else { others(Card::One) };
    !odds.faces(at).has_multiplier()
        || others(Card::Two) + others(Card::Three) > 0
        || puzzle.flips() + ones_in_hand + puzzle.surplus().div_ceil(2) >= STREAK_FLIPS
}

/// Chooses which of the safe `cards` to suggest.
fn most_helpful(query: &Query, odds: &Odds, prover: &Prover, cards: Positions) -> Option<Hint> {
    let useful: Positions = cards.iter().filter(|&at| odds.faces(at).has_multiplier()).collect();
    // The solver may know that some of these are 1s, but the player doesn't.
    let promising = cards & prover.after_readings().cards(Marks::has_multiplier);
    // Failing those, a 1 that a supposition proves may open the board up.
    let opening_one = || prover.easiest(cards - promising - prover.after_readings().safe());
    let (at, reason) =
        match prover.easiest(promising).or_else(|| (!useful.is_empty()).then(opening_one)?) {
            Some(proof) => (proof.card, Reason::Proof(proof)),
            None => without_proof(query, useful)?,
        };
    Some(Hint::Safe(at, reason))
}

/// Turns the result of a payoff search into a hint: to cash out, or to flip the best card.
pub(super) fn hint_for_payoff(
    Analysis { query, odds, .. }: &Analysis,
    solution: &Solution,
) -> Option<Hint> {
    let best = solution.best_to_play()?;
    if solution.should_cash_out() {
        return Some(Hint::CashOut(best));
    }
    let safe: Positions =
        safe_by_odds(&query.puzzle, odds).iter().filter(|&at| solution.is_best(at)).collect();
    if safe.is_empty() {
        return Some(Hint::Gamble(best));
    }
    let prover = Prover::new(&query.puzzle);
    most_helpful(query, odds, &prover, safe)
        .or_else(|| easiest(query, &prover, safe).map(|(at, reason)| Hint::SafeOne(at, reason)))
}

pub(super) fn easiest(
    query: &Query,
    prover: &Prover,
    cards: Positions,
) -> Option<(Position, Reason)> {
    prover
        .easiest(cards)
        .map(|proof| (proof.card, Reason::Proof(proof)))
        .or_else(|| without_proof(query, cards))
}

/// Why a card is safe, when there is no proof.
fn without_proof(query: &Query, cards: Positions) -> Option<(Position, Reason)> {
    if let Some(at) = safe_cards(&query.puzzle, cards).first() {
        return Some((at, Reason::Grids));
    }
    let at = cards.first()?;
    let recipes = query.prior.recipes(query.puzzle.clues());
    let mut threes: Vec<u8> = recipes.iter().map(|recipe| recipe.threes).collect();
    threes.sort_unstable();
    threes.dedup();
    let has_dealt_count = |grid: Board| {
        let count = grid.places_of(Card::Three).len();
        if threes.contains(&count) { ControlFlow::Break(count) } else { ControlFlow::Continue(()) }
    };
    let Some(count) = grids::visit(&query.puzzle, at.into(), has_dealt_count).break_value() else {
        return Some((at, Reason::Threes(threes)));
    };
    let MostFree { in_all, in_a_line } =
        recipes.iter().filter(|it| it.threes == count).map(|it| it.most_free()).max()?;
    Some((at, Reason::FreeCards { in_all, in_a_line }))
}
