//! What the assistant knows about the player's real game at one moment.

use super::Target;
use crate::voltorb::analysis::{Depth, GoalKind, ObservedRound, PossibleLevels, Query, prior};
use crate::voltorb::domain::{Card, Marks, Outcome, Position, Puzzle, Rules};
use crate::voltorb::solver::{Prior, rounds_to_win};

/// How a round ended, and what it paid.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct RoundResult {
    pub(crate) outcome: Outcome,
    pub(crate) coins: u64,
    /// Whether the round may have paid more than `coins`. This happens when the player won by
    /// flipping cards that the assistant never saw.
    pub(crate) may_be_more: bool,
}

/// A round that is over, and whose coins are already in the total.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct EndedRound {
    pub(crate) round: ObservedRound,
    pub(crate) result: RoundResult,
    /// How many of the round's coins were not added, because the total reached its maximum.
    pub(crate) coins_over_cap: u64,
}

/// One way in which a round may have ended. The assistant offers these as choices when it didn't
/// see the end. Each includes the level and streak that the next round would then have.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct PossibleEnding {
    pub(crate) result: RoundResult,
    pub(crate) next_levels: PossibleLevels,
    pub(crate) next_streak: u32,
}

/// An unanswered question for the player: how did a round end? The assistant asks when it missed
/// the end, and doesn't count the round's coins until the player answers.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct OpenEnding {
    pub(crate) choices: Vec<PossibleEnding>,
    /// Whether the question is about the round just before the one in play. If so, the answer also
    /// sets the current level and streak.
    pub(crate) is_latest: bool,
}

/// Everything that the assistant knows at one time. Undo goes back to an earlier snapshot.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Snapshot {
    pub(crate) rules: Rules,
    /// The round in play. Between rounds, this is the round about to start, never the finished one.
    pub(crate) round: ObservedRound,
    /// The player's total coins, not counting `round`.
    pub(crate) coins: u64,
    pub(crate) target: Option<Target>,
    pub(crate) goal: GoalKind,
    /// Whether the odds come from the clues alone, ignoring which boards each level deals. This is
    /// for fan-made versions of the game, which deal different boards.
    pub(crate) clues_only: bool,
    /// The round that has just ended. It is kept until the next round's clues are entered.
    pub(crate) ended: Option<EndedRound>,
    /// The questions "how did that round end?" that the player has yet to answer, oldest first. The
    /// assistant asks one whenever it misses the end of a round.
    pub(crate) open_endings: Vec<OpenEnding>,
}

impl Snapshot {
    /// Returns the assistant's state before anything has been entered. `goal` is what the advice
    /// should aim for. If `rules` don't support that goal, the advice aims to win the round.
    pub(crate) fn first(rules: Rules, goal: GoalKind) -> Self {
        Self {
            rules,
            round: ObservedRound::new(PossibleLevels::any(rules), 0),
            coins: 0,
            target: None,
            goal: if goal.applies_under(rules) { goal } else { GoalKind::Win },
            clues_only: false,
            ended: None,
            open_endings: Vec::new(),
        }
    }

    /// Whether there are no clues and no coins yet. Settings, such as the level or the coin target,
    /// make no difference.
    pub(crate) fn is_blank(&self) -> bool {
        self.round.clues.is_none() && self.coins == 0
    }

    /// Ends the round in play: adds its coins to the total, and moves on to the next round.
    pub(crate) fn settle(&mut self, outcome: Outcome) -> RoundResult {
        let round = self.round;
        let coins = if outcome == Outcome::Lost { 0 } else { round.coins(self.rules) };
        let result = RoundResult { outcome, coins, may_be_more: false };
        let uncapped_total = self.coins.saturating_add(coins);
        self.add_coins(coins);
        let coins_over_cap = uncapped_total - self.coins;
        self.begin(round.next(self.rules, outcome, round.flips()));
        self.ended = Some(EndedRound { round, result, coins_over_cap });
        result
    }

    /// Makes `round` the current round, and forgets the round that has just ended.
    pub(crate) fn begin(&mut self, round: ObservedRound) {
        self.round = round;
        self.ended = None;
        for question in &mut self.open_endings {
            question.is_latest = false;
        }
    }

    pub(crate) fn add_coins(&mut self, coins: u64) {
        self.coins = self.rules.capped(self.coins.saturating_add(coins));
    }

    /// Returns the levels at which the current board could have been dealt. Returns every level if
    /// there is no board yet, or if the odds are set to ignore the level.
    pub(crate) fn levels_that_fit(&self) -> PossibleLevels {
        let any = PossibleLevels::any(self.rules);
        match self.round.puzzle() {
            Some(Ok(puzzle)) if !self.uses_clues_alone() => any.dealing(&puzzle, self.rules),
            _ => any,
        }
    }

    /// Returns the marks to show on the card at `at`: the Voltorb mark if the player has said that
    /// the card is a Voltorb, and otherwise none.
    pub(crate) fn marks(&self, at: Position) -> Marks {
        self.round.known_voltorbs.contains(at).then_some(Card::Voltorb).into_iter().collect()
    }

    /// Returns how many more coins the player needs to reach their target. `None` if there is no
    /// target, or it has been reached.
    fn need(&self) -> Option<u64> {
        self.target?.coins.checked_sub(self.coins).filter(|&need| need > 0)
    }

    pub(crate) fn has_reached_target(&self) -> bool {
        self.target.is_some() && self.need().is_none()
    }

    /// Estimates how many rounds the player needs to reach their coin target, counting the round in
    /// play.
    pub(crate) fn rounds_left(&self) -> Option<u32> {
        let rounds = rounds_to_win(self.need()?, self.round.level()?, self.round.streak);
        // The estimate comes from precomputed tables that assume the player can cash out, so other
        // rules get no estimate.
        self.rules.allows_cash_out().then_some(rounds.round() as u32)
    }

    /// Whether the player's goal depends on the level, but the assistant doesn't know the level.
    /// For example, the goal of keeping the level can't be pursued without knowing it.
    pub(crate) fn lacks_level(&self) -> bool {
        self.goal.needs_level() && self.round.level().is_none()
    }

    /// Returns the goal that the advice actually follows. If the chosen goal needs the level and
    /// the level is unknown, the advice maximises this round's coins instead.
    pub(crate) fn goal_in_use(&self) -> GoalKind {
        if self.lacks_level() && self.round.clues.is_some() {
            GoalKind::RoundCoins
        } else {
            self.goal
        }
    }

    /// Whether the odds ignore the level. They do if the player asked for that, or if the current
    /// board can't occur at any level.
    pub(crate) fn uses_clues_alone(&self) -> bool {
        self.clues_only || self.round.fits_no_level
    }

    pub(crate) fn prior(&self) -> Prior {
        if self.uses_clues_alone() {
            Prior::CluesAlone
        } else {
            prior(self.rules, self.round.level())
        }
    }

    /// Builds the solver query for `puzzle`, using the current round's level and the player's goal.
    pub(crate) fn query_about(&self, puzzle: Puzzle) -> Query {
        Query {
            puzzle,
            rules: self.rules,
            prior: self.prior(),
            depth: Depth::BestCard,
            objective: self.goal.objective(self.round.level(), self.round.streak, self.need()),
        }
    }
}
