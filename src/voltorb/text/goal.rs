//! The texts that name the player's goal, such as winning or collecting coins, and say how good a
//! move is for that goal.

use super::explain;
use crate::i18n::{Percent, Phrase, Say, say};
use crate::voltorb::analysis::{Analysis, GoalKind, Objective};
use crate::voltorb::domain::Position;
use crate::voltorb::solver::Goal;
use crate::voltorb::solver::Solution;

/// A hint to gamble also gives the cash-out's value, if that falls short by less than this share.
const CLOSE_SHARE: f64 = 1.0 / 3.0;
/// The same for a target, in rounds.
const CLOSE_ROUNDS: f64 = 1.0;

impl Say for GoalKind {
    fn phrase(&self) -> Phrase {
        match self {
            Self::Win => say!(goal_name_win),
            Self::Level => say!(goal_name_level),
            Self::Streak => say!(goal_name_streak),
            Self::RoundCoins => say!(goal_name_round_coins),
            Self::Coins => say!(goal_name_coins),
        }
    }
}

/// Formats the expected result of a move as a bare number.
pub(crate) fn figure(goal: Goal, value: f64) -> String {
    match goal {
        Goal::Level(_) | Goal::Streak => Percent::Tenths(value).to_string(),
        Goal::RoundCoins | Goal::Coins { .. } if value >= 100.0 || value.fract() == 0.0 => {
            format!("{value:.0}")
        }
        Goal::RoundCoins | Goal::Coins { .. } | Goal::Target { .. } => {
            format!("{:.1}", value.abs())
        }
    }
}

pub(crate) fn measure(goal: Goal) -> Phrase {
    match goal {
        Goal::Level(_) => say!(goal_of_level),
        Goal::Streak => say!(goal_of_streak),
        Goal::RoundCoins => say!(goal_of_round_coins),
        Goal::Coins { .. } => say!(goal_of_coins),
        Goal::Target { .. } => say!(goal_of_target),
    }
}

fn in_coins(figure: impl Say) -> Phrase {
    say!(unit_coins_named, count = figure)
}

pub(crate) fn in_rounds(figure: impl Say) -> Phrase {
    say!(unit_rounds, count = figure)
}

/// Appends the unit of `goal`, "coins" or "rounds", to `figure`.
pub(crate) fn with_unit(goal: Goal, figure: String) -> Phrase {
    match goal {
        _ if !figure.contains(|it: char| it.is_ascii_digit()) => Phrase::of(figure),
        Goal::Level(_) | Goal::Streak => Phrase::of(figure),
        Goal::RoundCoins | Goal::Coins { .. } => in_coins(figure),
        Goal::Target { .. } => in_rounds(figure),
    }
}

fn playing_figure(goal: Goal, solution: &Solution) -> Option<String> {
    let mut bounds = [solution.playing_on()?, solution.value_at_most()];
    if solution.is_exact() {
        return Some(figure(goal, bounds[0]));
    }
    bounds.sort_by(|a, b| a.abs().total_cmp(&b.abs()));
    Some(bounds.map(|it| figure(goal, it)).join("-"))
}

/// Formats two bare numbers for comparison: the expected result of playing on, and then that of
/// cashing out.
pub(crate) fn figures(analysis: &Analysis) -> Option<[String; 2]> {
    let Objective::Payoff(goal) = analysis.query.objective else { return None };
    let solution = analysis.solution.as_ref()?;
    Some([playing_figure(goal, solution)?, figure(goal, solution.cash_out_value())])
}

fn worths(analysis: &Analysis) -> Option<[Phrase; 2]> {
    let Objective::Payoff(goal) = analysis.query.objective else { return None };
    let words = |figure| match goal {
        Goal::Level(_) => say!(goal_level_chance, chance = figure),
        Goal::Streak => say!(goal_streak_chance, chance = figure),
        Goal::RoundCoins => say!(goal_round_coins, coins = in_coins(figure)),
        Goal::Coins { .. } => say!(goal_worth, coins = in_coins(figure)),
        Goal::Target { .. } => say!(goal_rounds_after, rounds = in_rounds(figure)),
    };
    Some(figures(analysis)?.map(words).map(Phrase::of))
}

pub(crate) fn values(analysis: &Analysis) -> Option<Phrase> {
    worths(analysis).map(|[playing, now]| say!(goal_values, playing, now))
}

pub(crate) fn loss(objective: Objective, cost: f64) -> Phrase {
    let Objective::Payoff(goal) = objective else { return explain::points(cost) };
    match goal {
        Goal::Level(_) | Goal::Streak => explain::points(cost),
        Goal::Target { .. } => in_rounds(format!("{cost:.1}")),
        _ if cost < 0.1 => in_coins("<0.1"),
        _ => in_coins(figure(goal, cost)),
    }
}

/// Formats `cost`, the amount by which a move was worse than the best one, for the narrow side
/// panel.
pub(crate) fn short_loss(objective: Objective, cost: f64) -> Phrase {
    match objective.kind() {
        GoalKind::Win | GoalKind::Level | GoalKind::Streak => Phrase::of(Percent::Tenths(cost)),
        GoalKind::RoundCoins | GoalKind::Coins => loss(objective, cost),
    }
}

pub(super) fn decision(analysis: &Analysis, at: Position) -> Option<Vec<Phrase>> {
    let [playing, now] = worths(analysis)?;
    let solution = analysis.solution.as_ref()?;

    let value = solution.value();
    let is_close = value - solution.cash_out_value()
        < if value < 0.0 { CLOSE_ROUNDS } else { value * CLOSE_SHARE };
    if solution.reaches_target() {
        return Some(vec![say!(goal_cash_out_for_target)]);
    }
    let risk = Percent::Tenths(analysis.risk(at));
    let mut lines = vec![match (analysis.advises_cash_out(), analysis.is_final) {
        (true, _) => say!(goal_cash_out, now, at, playing),
        (false, false) => say!(advice_provisional, at, risk),
        (false, true) if solution.is_exact() => say!(goal_gamble, at, risk, playing),
        (false, true) => say!(goal_gamble_so_far, at, risk, playing),
    }];
    if solution.is_cash_out_open() {
        lines.push(say!(goal_if_cashed_out, now).then(" ", say!(advice_cash_out_open)));
    } else if is_close && analysis.is_final && !analysis.advises_cash_out() {
        lines.push(say!(goal_if_cashed_out, now));
    }
    lines.extend(analysis.was_cut_short().then(|| say!(advice_not_exact)));
    Some(lines)
}
