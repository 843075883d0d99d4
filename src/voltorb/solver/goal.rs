//! What a player can play for, besides winning the round.

use super::worth::{self, Standing};
use crate::voltorb::domain::{Level, Outcome, Puzzle, Rules};

/// A payoff for the way that a round ends under the original rules, where cashing out is a move.
///
/// `Coins` and `Target` rest on estimated tables, which a later release may improve.
///
/// ```
/// use voltorb_bridge::voltorb::domain::{Level, Rules};
/// use voltorb_bridge::voltorb::read_position;
/// use voltorb_bridge::voltorb::solver::{Candidates, Goal, Prior, Scope, Solver};
///
/// let text = "00201-20023-02002-20021-20002 7 A5 B5 C5 D5 E5 B1 D1 B4";
/// let (puzzle, level) = read_position(text, Rules::Original)?;
/// let level = level.unwrap_or(Level::FIRST);
/// let candidates = Candidates::new(&puzzle, Prior::Level(Rules::Original, level))?;
///
/// let goal = Goal::Coins { level, streak: 0 };
/// let valuation = Solver::new().solve_for(&candidates, goal, Scope::BestCard, &());
/// assert!(valuation.is_exact() && valuation.should_cash_out());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// 1 if the next level is no lower than this one. From level 8, level 7 will do.
    Level(Level),
    /// 1 if the round counts towards the streak: won or cashed out, with at least 8 flips.
    Streak,
    /// The coins that the round adds.
    RoundCoins,
    /// The coins that the round adds, plus what the next round's level and streak are worth in the long run.
    Coins {
        /// The level of this round.
        level: Level,
        /// The rounds in a row that have counted towards the streak.
        streak: u32,
    },
    /// Minus the mean number of rounds that are needed after this one to win `need` coins. Ties go to
    /// the move that is best for [`Goal::Coins`].
    Target {
        /// The level of this round.
        level: Level,
        /// The rounds in a row that have counted towards the streak.
        streak: u32,
        /// The coins that were missing when this round began.
        need: u64,
    },
}

/// All that a payoff needs to know about a finished round.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct RoundResult {
    pub(super) outcome: Outcome,
    pub(super) flips: u8,
    /// The product of the numbers flipped, even if the round is lost.
    pub(super) product: u64,
}

impl RoundResult {
    pub(super) fn coins(self) -> u64 {
        match self.outcome {
            Outcome::Lost => 0,
            Outcome::Won | Outcome::CashedOut => Rules::Original.coins(self.product, self.flips),
        }
    }
}

impl Goal {
    /// What this goal pays for `result`.
    ///
    /// The search's bounds need every goal to keep three rules. More flips or more coins never pay
    /// less. Winning pays at least as much as cashing out. Cashing out pays at least as much as losing.
    pub(super) fn payoff(self, result: RoundResult) -> f64 {
        let rules = Rules::Original;
        let RoundResult { outcome, flips, .. } = result;
        match self {
            Self::Level(level) => {
                f64::from(rules.next_level(level, outcome, flips, 0).get() >= level.get().min(7))
            }
            Self::Streak => f64::from(rules.next_streak(0, outcome, flips)),
            Self::RoundCoins => result.coins() as f64,
            Self::Coins { level, streak } => {
                result.coins() as f64 + worth::in_coins(Standing::new(level, streak).after(result))
            }
            Self::Target { level, streak, need } => {
                let next = Standing::new(level, streak).after(result);
                // Subtract from 0 in place of negating, so that a reached target prints as 0, not -0.
                0.0 - worth::rounds_to_win(
                    need.saturating_sub(result.coins()),
                    next.level,
                    next.streak,
                )
            }
        }
    }

    /// If this goal is a target, the goal that breaks its ties: coins in the long run.
    pub(super) fn in_the_long_run(self) -> Option<Self> {
        match self {
            Self::Target { level, streak, .. } => Some(Self::Coins { level, streak }),
            Self::Level(_) | Self::Streak | Self::RoundCoins | Self::Coins { .. } => None,
        }
    }

    /// Whether this goal is a target, and cashing out with the cards in `puzzle` would reach it.
    pub(crate) fn is_reached_in(self, puzzle: &Puzzle) -> bool {
        matches!(self, Self::Target { need, .. } if Rules::Original.round_coins(puzzle, None) >= need)
    }

    /// The payoff of a round that ended as `puzzle` shows.
    pub(crate) fn paid(self, puzzle: &Puzzle, outcome: Outcome) -> f64 {
        self.payoff(RoundResult { outcome, flips: puzzle.flips(), product: puzzle.product() })
    }
}
