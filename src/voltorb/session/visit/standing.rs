//! Where the player stands, worked out from the ledger.

use super::{Ending, Fact, OddsFrom, RoundResult, Row, SeenRound};
use crate::voltorb::analysis::{Depth, GoalKind, Query};
use crate::voltorb::domain::{
    Card, Level, Levels, Marks, Outcome, Position, Puzzle, Rules, STREAK_FLIPS,
};
use crate::voltorb::session::Target;
use crate::voltorb::solver::{Prior, rounds_to_win};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Standing {
    pub(crate) rules: Rules,
    /// The total, without the round in play.
    pub(crate) coins: u64,
    pub(crate) may_be_short: bool,
    /// Those of the round in play, or else of the next.
    pub(crate) levels: Levels,
    /// The levels before the board in play narrowed them.
    pub(crate) expected_levels: Levels,
    /// The one that the goal plays for.
    likeliest_level: Option<Level>,
    pub(crate) streak: u32,
    pub(crate) target: Option<Target>,
    pub(crate) goal: GoalKind,
    pub(crate) odds: OddsFrom,
    /// The round in play. It has no clues between rounds.
    pub(crate) round: SeenRound,
    pub(crate) fits_no_level: bool,
    /// The round that has just ended, until the next begins.
    pub(crate) ended: Option<EndedRound>,
    /// The latest round whose ending is in question.
    pub(crate) in_question: Option<SeenRound>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct EndedRound {
    pub(crate) round: SeenRound,
    pub(crate) result: Option<RoundResult>,
    pub(crate) levels: Levels,
    pub(crate) streak: u32,
    pub(crate) prior: Prior,
}

impl Standing {
    pub(super) fn after(rules: Rules, rows: &[Row]) -> Self {
        let mut standing = Self::first(rules, GoalKind::Coins);
        let mut in_play = None;
        for row in rows {
            match row {
                Row::Fact(fact) => standing.learn(*fact),
                Row::Round(round) if round.is_in_play() => in_play = Some(round),
                Row::Round(round) => standing.pay(round),
            }
        }
        standing.expected_levels = standing.levels;
        standing.likeliest_level = standing.levels.known();
        if let Some(round) = in_play {
            standing.deal(round);
            standing.round = round.clone();
            standing.likeliest_level = match round.puzzle() {
                Some(Ok(puzzle)) if !standing.uses_clues_alone() => {
                    standing.levels.likeliest(&puzzle, rules)
                }
                _ => standing.levels.known(),
            };
        }
        standing
    }

    fn first(rules: Rules, goal: GoalKind) -> Self {
        Self {
            rules,
            coins: 0,
            may_be_short: false,
            levels: Levels::any(rules),
            expected_levels: Levels::any(rules),
            likeliest_level: None,
            streak: 0,
            target: None,
            goal: if goal.applies_under(rules) { goal } else { GoalKind::Win },
            odds: OddsFrom::Level,
            round: SeenRound::default(),
            fits_no_level: false,
            ended: None,
            in_question: None,
        }
    }

    fn learn(&mut self, fact: Fact) {
        match fact {
            Fact::Total(coins) => {
                self.coins = coins;
                self.may_be_short = false;
                self.in_question = None;
            }
            Fact::CoinsMissed => self.may_be_short = true,
            Fact::Levels(levels) => self.levels = levels,
            Fact::Streak(streak) => self.streak = streak,
            Fact::Target(target) => self.target = target,
            Fact::Goal(goal) => self.goal = goal,
            Fact::Odds(odds) => self.odds = odds,
            Fact::LeftTable => {
                self.levels = Level::FIRST.into();
                self.streak = 0;
                self.ended = None;
            }
            Fact::NextRound => self.ended = None,
            Fact::StartOver(goal) => *self = Self::first(self.rules, goal),
        }
    }

    /// The facts that lead to this standing, between rounds.
    pub(super) fn facts(&self) -> Vec<Row> {
        let facts = [
            Fact::StartOver(self.goal),
            Fact::Total(self.coins),
            Fact::Levels(self.levels),
            Fact::Streak(self.streak),
            Fact::Target(self.target),
            Fact::Odds(self.odds),
        ];
        facts
            .into_iter()
            .chain(self.may_be_short.then_some(Fact::CoinsMissed))
            .map(Row::Fact)
            .collect()
    }

    /// Narrows the levels to those that deal `round`'s board. If none does, they were wrong.
    fn deal(&mut self, round: &SeenRound) {
        let followed = self.levels;
        self.ended = None;
        self.expected_levels = round.levels.unwrap_or(followed);
        self.levels = self.expected_levels;
        if let Some(Ok(puzzle)) = round.puzzle().filter(|_| self.odds == OddsFrom::Level) {
            let tried = [self.expected_levels, Levels::any(self.rules)].into_iter();
            let found = tried
                .map(|levels| levels.dealing(&puzzle, self.rules))
                .find(|found| !found.is_empty());
            self.fits_no_level = found.is_none();
            self.levels = found.unwrap_or(self.expected_levels);
        }
        let has_left_table = self.levels == Level::FIRST.into() && !followed.contains(Level::FIRST);
        if has_left_table {
            self.streak = 0;
        }
    }

    fn pay(&mut self, round: &SeenRound) {
        self.deal(round);
        let result = round.result(self.rules);
        let ended = EndedRound {
            round: round.clone(),
            result,
            levels: self.levels,
            streak: self.streak,
            prior: self.prior(),
        };
        self.fits_no_level = false;

        let outcomes = match (&round.ending, result) {
            (_, Some(result)) => vec![result.outcome],
            (Ending::Unseen(results), None) => {
                results.iter().map(|result| result.outcome).collect()
            }
            (_, None) => vec![Outcome::Won, Outcome::CashedOut, Outcome::Lost],
        };
        self.levels = outcomes
            .into_iter()
            .flat_map(|outcome| ended.next_levels(self.rules, outcome).iter())
            .collect();
        self.streak =
            result.map_or(0, |it| self.rules.next_streak(self.streak, it.outcome, round.flips()));
        self.coins = self.rules.capped(self.coins.saturating_add(result.map_or(0, |it| it.coins)));
        self.may_be_short |= result.is_none_or(|it| it.may_be_more);
        if result.is_none() {
            self.in_question = Some(round.clone());
        }
        self.ended = Some(ended);
    }

    /// The endings to ask the player about. The question waits for the next board, which often
    /// settles it.
    pub(crate) fn question(&self) -> Option<&[RoundResult]> {
        let round = self.in_question.as_ref()?;
        let is_latest = self.ended.as_ref().is_some_and(|ended| ended.round.number == round.number);
        match &round.ending {
            Ending::Unseen(results) if !is_latest => Some(results),
            _ => None,
        }
    }

    /// Whether there are no clues and no coins yet.
    pub(crate) fn is_blank(&self) -> bool {
        self.round.clues.is_none() && self.coins == 0
    }

    pub(crate) fn levels_that_fit(&self) -> Levels {
        let any = Levels::any(self.rules);
        match self.round.puzzle() {
            Some(Ok(puzzle)) if !self.uses_clues_alone() => any.dealing(&puzzle, self.rules),
            _ => any,
        }
    }

    pub(crate) fn marks(&self, at: Position) -> Marks {
        self.round.known_voltorbs.contains(at).then_some(Card::Voltorb).into_iter().collect()
    }

    fn need(&self) -> Option<u64> {
        self.target?.coins.checked_sub(self.coins).filter(|&need| need > 0)
    }

    pub(crate) fn has_reached_target(&self) -> bool {
        self.target.is_some() && self.need().is_none()
    }

    /// An estimate, which counts the round in play. Its tables assume that cashing out is allowed.
    pub(crate) fn rounds_left(&self) -> Option<u32> {
        let rounds = rounds_to_win(self.need()?, self.likeliest_level?, self.streak);
        self.rules.allows_cash_out().then_some(rounds.round() as u32)
    }

    pub(crate) fn lacks_level(&self) -> bool {
        self.goal.needs_level() && self.likeliest_level.is_none()
    }

    pub(crate) fn goal_in_use(&self) -> GoalKind {
        if self.lacks_level() && self.round.clues.is_some() {
            GoalKind::RoundCoins
        } else {
            self.goal
        }
    }

    pub(crate) fn uses_clues_alone(&self) -> bool {
        self.odds == OddsFrom::CluesAlone || self.fits_no_level
    }

    fn prior(&self) -> Prior {
        match self.levels.known() {
            _ if self.uses_clues_alone() => Prior::CluesAlone,
            Some(level) => Prior::Level(self.rules, level),
            None => Prior::Among(self.rules, self.levels),
        }
    }

    /// The question for the solver about the round in play.
    pub(crate) fn query(&self) -> Option<Query> {
        Some(self.query_about(self.round.puzzle()?.ok()?, self.prior()))
    }

    /// The same about the round that has just ended.
    pub(crate) fn last_query(&self) -> Option<Query> {
        let ended = self.ended.as_ref()?;
        Some(self.query_about(ended.round.puzzle()?.ok()?, ended.prior))
    }

    fn query_about(&self, puzzle: Puzzle, prior: Prior) -> Query {
        let objective = self.goal.objective(self.likeliest_level, self.streak, self.need());
        Query { puzzle, rules: self.rules, prior, depth: Depth::BestCard, objective }
    }
}

impl EndedRound {
    pub(crate) fn next_levels(&self, rules: Rules, outcome: Outcome) -> Levels {
        let fewest = self.round.flips();
        let most = match self.round.ending {
            Ending::ByTheCards | Ending::CashedOut => fewest,
            Ending::Unseen(_) | Ending::Untold => fewest.max(STREAK_FLIPS),
        };
        let after = |level| {
            (fewest..=most).map(move |flips| rules.next_level(level, outcome, flips, self.streak))
        };
        self.levels.iter().flat_map(after).collect()
    }
}
