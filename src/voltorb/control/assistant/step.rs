//! How each input from the player or from a picture changes what the assistant knows.

use super::{Adjustment, AssistantReport, Entry, OddsFrom, Refusal, unseen};
use crate::voltorb::analysis::{GoalKind, ObservedRound, PossibleLevels, prior};
use crate::voltorb::domain::{
    Board, Card, Clues, GameError, Level, Line, Outcome, Position, Positions, Puzzle, grids,
};
use crate::voltorb::session::{EndedRound, OpenEnding, PossibleEnding, Snapshot};
use crate::voltorb::solver::{Candidates, NoCandidates};

/// Clues entered in mid-round either correct the current board or start a new one. They count as a
/// correction if at least this many of the ten match the current clues. Different boards hardly
/// ever share so many.
const CLUES_SHARED_BY_A_CORRECTION: usize = 7;

/// One undoable change to the assistant's state, while it is being built. It works on a copy of the
/// state, so an input that is refused halfway changes nothing.
#[derive(Clone)]
pub(super) struct Step {
    pub(super) state: Snapshot,
    pub(super) reports: Vec<AssistantReport>,
    origin: Origin,
    /// When a win is taken back, its coins are subtracted from the total. These are the coins that
    /// couldn't be, because the player has since given a total that is smaller than the win.
    spent_winnings: u64,
}

/// Whether the input was typed by the player or read from a picture of the game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Origin {
    Typing,
    Picture,
}

impl Step {
    pub(super) fn new(state: Snapshot, origin: Origin) -> Self {
        Self { state, reports: Vec::new(), origin, spent_winnings: 0 }
    }

    pub(super) fn enter(mut self, entry: &Entry) -> Result<Self, Refusal> {
        match *entry {
            Entry::Position { puzzle, level } => self.take_position(&puzzle, level)?,
            Entry::NextBoard { puzzle, revealed } => {
                // If the picture's clues nearly match the clues already entered, assume that the
                // round is the same and that the player mistyped a clue. Otherwise a new round has
                // begun, so first work out how the previous one ended.
                let clues = self.state.round.clues;
                if !clues.is_some_and(|clues| is_same_board(&clues, puzzle.clues())) {
                    self.leave_unseen(&puzzle, revealed);
                }
                self.show(&puzzle)?;
            }
            Entry::CorrectClues(clues) => {
                self.round_in_play()?.set_clues(clues);
                self.check_round()?;
            }
            Entry::Cards(ref cards) => self.take_cards(cards)?,
            Entry::Clear(at) => {
                self.round_in_play()?.clear(at);
                self.check_round()?;
            }
            Entry::Lost(at) => {
                self.round_in_play()?.flip(at, Card::Voltorb);
                self.check_round()?;
            }
            // If the round was just won, its coins are already in the total, so cashing out only
            // moves on to the next round.
            Entry::CashOut if self.won_round().is_some() => self.go_on()?,
            Entry::CashOut => self.cash_out()?,
            Entry::NextRound => self.go_on()?,
            Entry::Ended(outcome) => self.answer_question(outcome)?,
            Entry::Adjust(adjustment) => self.adjust(adjustment)?,
            Entry::StartOver(goal) => {
                self.state = Snapshot::first(self.state.rules, goal);
                self.reports.push(AssistantReport::StartedOver);
            }
        }
        Ok(self)
    }

    fn round_in_play(&mut self) -> Result<&mut ObservedRound, Refusal> {
        self.state.round.clues.ok_or(Refusal::NoClues)?;
        Ok(&mut self.state.round)
    }

    fn puzzle(&self) -> Result<Puzzle, Refusal> {
        Ok(self.state.round.puzzle().ok_or(Refusal::NoClues)??)
    }

    /// The round that has just ended, if it was won.
    fn won_round(&self) -> Option<EndedRound> {
        self.state.ended.filter(|ended| ended.result.outcome == Outcome::Won)
    }

    /// Gets ready for the next round's clues. Clears the result of the last finished round, and
    /// ends the round in play if there is one.
    fn go_on(&mut self) -> Result<(), Refusal> {
        self.state.ended = None;
        self.quit_round()?;
        self.reports.push(AssistantReport::BetweenRounds);
        Ok(())
    }

    /// Puts the round that was just won back into play, if `puzzle` is the same board entered
    /// again. The round's coins are subtracted from the total, so that entering a winning position
    /// twice doesn't count them twice.
    fn reopen_for(&mut self, puzzle: &Puzzle) {
        let Some(EndedRound { round, result, coins_over_cap }) = self.won_round() else { return };
        // If the player entered the winning board all at once (`round.last` is `None`), `puzzle`
        // may be a correction of a typo in its cards. So reopen the round even if `puzzle` isn't a
        // win. If they won flip by flip, reopen it only if `puzzle` is a win too.
        let was_won_by_position = round.last.is_none();
        if round.clues == Some(*puzzle.clues()) && (was_won_by_position || puzzle.is_won()) {
            let coins_added = result.coins.saturating_sub(coins_over_cap);
            self.spent_winnings = coins_added.saturating_sub(self.state.coins);
            self.state.coins = self.state.coins.saturating_sub(coins_added);
            self.state.round = round;
        }
    }

    fn take_position(&mut self, puzzle: &Puzzle, level: Option<Level>) -> Result<(), Refusal> {
        let rules = self.state.rules;
        if level.is_some() && !self.state.clues_only {
            Candidates::new(puzzle, prior(rules, level))?;
        }
        self.reopen_for(puzzle);
        let round = self.state.round;
        if round.clues.is_some_and(|clues| !is_same_board(&clues, puzzle.clues())) {
            if round.last.is_some() {
                self.leave_unseen(puzzle, None);
            } else {
                // The player entered no flips on the previous board, so they were probably only
                // asking for its odds and not playing it. That board then says nothing about the
                // new board's level, so allow any level.
                self.state.round.expect_levels(PossibleLevels::any(rules));
            }
        }
        if let Some(level) = level {
            self.state.round.expect_levels(level.into());
        }
        // If the player retypes just the clues in mid-round, keep the cards entered so far.
        let names_no_card = *puzzle == Puzzle::new(*puzzle.clues());
        if names_no_card && self.state.round.last.is_some() {
            self.state.round.set_clues(*puzzle.clues());
            return self.announce(&self.puzzle()?);
        }
        self.show(puzzle)
    }

    /// Replaces the clues and the cards of the round in play with those of `puzzle`.
    fn show(&mut self, puzzle: &Puzzle) -> Result<(), Refusal> {
        self.state.round.show(puzzle);
        self.announce(puzzle)
    }

    /// Handles `puzzle`, the clues and cards that were just entered. Works out which levels could
    /// have dealt them, and adds a `PositionTaken` report so that the player is shown the new
    /// position. Ends the round if it is now over. Fails if no board fits `puzzle`.
    fn announce(&mut self, puzzle: &Puzzle) -> Result<(), Refusal> {
        self.state.ended = None;
        self.work_out_level(puzzle)?;
        self.reports.push(AssistantReport::PositionTaken(self.state.query_about(*puzzle)));
        self.settle_if_over();
        Ok(())
    }

    fn take_cards(&mut self, cards: &[(Position, Card)]) -> Result<(), Refusal> {
        for &(at, card) in cards {
            let round = self.round_in_play()?;
            let was = round.card(at);
            let was_noted = round.known_voltorbs.contains(at);
            if card == Card::Voltorb {
                round.note_voltorb(at);
            } else {
                round.flip(at, card);
            }
            if let Some(was) = was.filter(|&was| was != card) {
                self.reports.push(AssistantReport::CardCorrected { at, was, now: card });
            }
            if card == Card::Voltorb && !was_noted {
                self.reports.push(AssistantReport::VoltorbNoted(at));
            }
        }
        self.check_round()
    }

    /// Checks that the round's clues and known cards still have a solution. If the round is now won
    /// or lost, ends it and adds any winnings to the coin total.
    fn check_round(&mut self) -> Result<(), Refusal> {
        self.work_out_level(&self.puzzle()?)?;
        if !self.settle_if_over() {
            self.reports.push(AssistantReport::RoundChanged);
        }
        Ok(())
    }

    /// Works out which levels the player may be on, from the board in `puzzle`. It starts from the
    /// levels predicted before the board was seen, and keeps those at which the board can occur. If
    /// none is left, the prediction was wrong, so it uses every level at which the board can occur.
    fn work_out_level(&mut self, puzzle: &Puzzle) -> Result<(), NoCandidates> {
        let rules = self.state.rules;
        let round = &mut self.state.round;
        grids::find(puzzle, Positions::NONE).ok_or(NoCandidates::NoGrid)?;
        if self.state.clues_only {
            round.levels = round.expected_levels;
            return Ok(());
        }
        let expected = round.expected_levels;
        let mut found = expected.dealing(puzzle, rules);
        let is_unexpected = found.is_empty();
        if is_unexpected {
            found = PossibleLevels::any(rules).dealing(puzzle, rules);
        }
        if found.is_empty() && (round.fits_no_level || self.origin == Origin::Picture) {
            // This board can't occur at any level. Its clues were read from a picture, so they
            // weren't mistyped. Assume that the player is using a fan-made game.
            if !round.fits_no_level {
                self.reports.push(AssistantReport::UndealtBoard);
            }
            round.fits_no_level = true;
            round.levels = expected;
            return Ok(());
        }
        if found.is_empty() {
            return Err(NoCandidates::NoLevel);
        }
        if found != round.levels && (is_unexpected || found.known().is_some()) {
            self.reports.push(AssistantReport::LevelWorkedOut { expected, found });
        }
        round.fits_no_level = false;
        round.levels = found;
        Ok(())
    }

    /// Ends the round if its cards show a win or a loss, and returns whether they did.
    fn settle_if_over(&mut self) -> bool {
        let Some(outcome) = self.state.round.outcome() else { return false };
        self.settle(outcome);
        self.reports.push(AssistantReport::BetweenRounds);
        true
    }

    fn settle(&mut self, outcome: Outcome) {
        let had_reached_target = self.state.has_reached_target();
        let result = self.state.settle(outcome);
        let spent_winnings = std::mem::take(&mut self.spent_winnings);
        self.state.coins = self.state.coins.saturating_sub(spent_winnings);
        self.reports.push(AssistantReport::RoundEnded(result));
        self.celebrate_unless(had_reached_target);
    }

    fn celebrate_unless(&mut self, had_reached_target: bool) {
        if self.state.has_reached_target() && !had_reached_target {
            self.reports.extend(self.state.target.map(AssistantReport::TargetReached));
        }
    }

    fn cash_out(&mut self) -> Result<(), Refusal> {
        self.puzzle()?;
        if !self.state.rules.allows_cash_out() {
            return Err(GameError::NoCashOut.into());
        }
        self.settle(Outcome::CashedOut);
        self.reports.push(AssistantReport::BetweenRounds);
        Ok(())
    }

    /// Ends the round in play, if there is one. If the rules allow cashing out, the round's coins
    /// are added to the total.
    fn quit_round(&mut self) -> Result<(), Refusal> {
        if self.state.round.clues.is_none() {
            return Ok(());
        }
        self.puzzle()?;
        if self.state.rules.allows_cash_out() {
            self.settle(Outcome::CashedOut);
        } else {
            self.state.begin(ObservedRound::new(self.state.round.levels, 0));
        }
        Ok(())
    }

    /// Starts a round on the board `next`, when the assistant didn't see how the current round
    /// ended. If only one ending (win, loss or cash-out) is possible, records it. Otherwise asks
    /// the player which one happened. They can keep playing before they answer.
    fn leave_unseen(&mut self, next: &Puzzle, revealed: Option<Board>) {
        let Ok(left) = self.puzzle() else { return };
        let choices = unseen::possible_endings(&self.state, &left, next, revealed);
        let levels = choices.iter().flat_map(|choice| choice.next_levels.iter()).collect();
        self.state.begin(ObservedRound::new(levels, 0));
        if let [only] = choices[..] {
            self.state.round.streak = only.next_streak;
            self.pay_earlier_round(only);
        } else {
            let question = OpenEnding { choices, is_latest: true };
            self.reports.push(AssistantReport::EndingAsked(question.clone()));
            self.state.open_endings.push(question);
        }
    }

    fn answer_question(&mut self, outcome: Outcome) -> Result<(), Refusal> {
        let question = self.state.open_endings.first().ok_or(Refusal::NotAsked)?;
        let is_latest = question.is_latest;
        let chosen = question.choices.iter().find(|choice| choice.result.outcome == outcome);
        let chosen = *chosen.ok_or(Refusal::NotAsked)?;
        self.state.open_endings.remove(0);
        self.pay_earlier_round(chosen);
        if is_latest {
            self.state.round.streak = chosen.next_streak;
            self.state.round.expected_levels = chosen.next_levels;
            self.check_round()?;
        }
        let next_question = self.state.open_endings.first().cloned();
        self.reports.extend(next_question.map(AssistantReport::EndingAsked));
        Ok(())
    }

    fn pay_earlier_round(&mut self, ending: PossibleEnding) {
        let had_reached_target = self.state.has_reached_target();
        self.state.add_coins(ending.result.coins);
        self.reports.push(AssistantReport::EarlierRoundEnded(ending.result));
        self.celebrate_unless(had_reached_target);
    }

    fn adjust(&mut self, adjustment: Adjustment) -> Result<(), Refusal> {
        let rules = self.state.rules;
        match adjustment {
            Adjustment::Level(level) => {
                let levels = PossibleLevels::given(level, rules);
                self.state.round.expect_levels(levels);
                self.latest_choices().for_each(|choice| choice.next_levels = levels);
                self.work_out_level_again();
            }
            Adjustment::Streak(streak) => {
                self.state.round.streak = streak;
                self.latest_choices().for_each(|choice| choice.next_streak = streak);
            }
            Adjustment::Coins(coins) => {
                // The last round may have won more coins than fit under the game's cap. That was
                // measured against the old total, so it doesn't apply to a different one.
                if coins != self.state.coins
                    && let Some(ended) = &mut self.state.ended
                {
                    ended.coins_over_cap = 0;
                }
                self.state.coins = coins;
                // `open_endings` holds questions about how earlier rounds ended, which are asked in
                // order to add those rounds' coins. The total that the player has just given
                // includes those coins, so drop the questions.
                self.state.open_endings.clear();
            }
            Adjustment::Target(target) => {
                self.state.target = target;
                if target.is_some() && rules.allows_cash_out() {
                    self.state.goal = GoalKind::Coins;
                }
            }
            Adjustment::Goal(goal) => self.state.goal = goal,
            Adjustment::Odds(source) => {
                self.state.clues_only = source == OddsFrom::CluesAlone;
                if let Ok(puzzle) = self.puzzle() {
                    self.work_out_level(&puzzle)?;
                }
            }
            Adjustment::LeftTable => {
                self.quit_round()?;
                self.state.begin(ObservedRound::new(Level::FIRST.into(), 0));
            }
        }
        self.reports.push(AssistantReport::Adjusted(adjustment));
        Ok(())
    }

    /// Returns the answers that the player can give to "how did the previous round end?". The
    /// assistant asks this when it misses the end of that round. Returns nothing if it isn't
    /// asking.
    ///
    /// Each answer stores the level and the streak that it would lead to. If the player corrects
    /// the level or the streak, the caller must update these answers too. Otherwise choosing an
    /// answer would undo the correction.
    fn latest_choices(&mut self) -> impl Iterator<Item = &mut PossibleEnding> {
        let latest = self.state.open_endings.iter_mut().filter(|question| question.is_latest);
        latest.flat_map(|question| &mut question.choices)
    }

    fn work_out_level_again(&mut self) {
        // `work_out_level` fails if the current board can't occur at any level. A file saved by
        // release 1.1.0 can hold such a board. Ignore the error, and keep the level that the player
        // gave.
        if let Ok(puzzle) = self.puzzle() {
            _ = self.work_out_level(&puzzle);
        }
    }
}

fn is_same_board(first: &Clues, second: &Clues) -> bool {
    let shared = Line::all().filter(|&line| first.get(line) == second.get(line)).count();
    shared >= CLUES_SHARED_BY_A_CORRECTION
}
