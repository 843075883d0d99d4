//! The goals that the solver can aim for other than winning the round, such as earning coins or
//! keeping a level.

use super::worth::{self, Standing};
use crate::voltorb::domain::{Level, Outcome, Puzzle, Rules};

/// What the player wants from a round under the original rules, where cashing out is a move. A goal
/// gives each way of ending the round a score, called its payoff.
///
/// The payoffs of `Coins` and `Target` use estimates of what a level and a streak are worth in
/// later rounds. A later release may improve those estimates.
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
/// let solution = Solver::new().solve_for(&candidates, goal, Scope::BestCard, &());
/// assert!(solution.is_exact() && solution.should_cash_out());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// Aims to keep the given level, which is the level of this round. Scores 1 if the next round
    /// is at that level or higher, and 0 otherwise. Level 8 is an exception: dropping from there to
    /// level 7 still scores 1.
    Level(Level),
    /// Aims to extend the streak. Scores 1 if the round is won or cashed out with at least 8 flips,
    /// and 0 otherwise. Five such rounds in a row take a player on level 5 or above to level 8.
    Streak,
    /// Pays the coins that the round adds to the player's total.
    RoundCoins,
    /// Pays this round's coins, plus a bonus for the level and streak that the player ends up with.
    /// The bonus is the extra coins that this level and streak are expected to earn in later
    /// rounds.
    Coins {
        /// The level of this round.
        level: Level,
        /// The number of rounds in a row that were won or cashed out with at least 8 flips.
        streak: u32,
    },
    /// Aims to win `need` coins in the fewest rounds. The score is minus the expected number of
    /// rounds still needed after this one, so higher is better. Ties go to the move that is best
    /// for [`Goal::Coins`].
    Target {
        /// The level of this round.
        level: Level,
        /// The number of rounds in a row that were won or cashed out with at least 8 flips.
        streak: u32,
        /// How many coins short of the target the player was when this round began.
        need: u64,
    },
}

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
    /// The search's cuts rely on this order: more flips or coins never pay less, a win pays at
    /// least a cash-out, and that at least a loss.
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
                // Negating would print a reached target as -0.
                0.0 - worth::rounds_to_win(
                    need.saturating_sub(result.coins()),
                    next.level,
                    next.streak,
                )
            }
        }
    }

    pub(super) fn in_the_long_run(self) -> Option<Self> {
        match self {
            Self::Target { level, streak, .. } => Some(Self::Coins { level, streak }),
            Self::Level(_) | Self::Streak | Self::RoundCoins | Self::Coins { .. } => None,
        }
    }

    /// Whether this goal is a target number of coins, and cashing out with the cards that are face
    /// up in `puzzle` would reach that number.
    pub(crate) fn is_reached_in(self, puzzle: &Puzzle) -> bool {
        matches!(self, Self::Target { need, .. } if Rules::Original.round_coins(puzzle, None) >= need)
    }

    pub(crate) fn paid(self, puzzle: &Puzzle, outcome: Outcome) -> f64 {
        self.payoff(RoundResult { outcome, flips: puzzle.flips(), product: puzzle.product() })
    }
}
