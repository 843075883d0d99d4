//! What each action does to the game's screen.

use super::hints::Pace;
use super::{Action, Detour, GameScreen, Modal, Motion, Phase, result};
use crate::i18n::Message;
use crate::seed::{Seed, today};
use crate::ui::{Context, Request};
use crate::voltorb::analysis::cards_to_mark;
use crate::voltorb::domain::{Card, Command, Event, GameError, Position};
use crate::voltorb::session::{DAILY_RULES, Mode, Play, Stats};
use crate::voltorb::syntax::{TypedCommand, parse_command};
use crate::voltorb::text::{Advice, Text, Usage, greeting, report, spoken};

impl GameScreen<'_> {
    pub(super) fn act(&mut self, action: Action, context: &mut Context) {
        let command = self.command.take();
        self.modal = None;
        match action {
            Action::GoTo(position) => self.cursor = position,
            Action::Flip(at) if self.game().round().marks(at).cards().eq([Card::Voltorb]) => {
                (self.cursor, self.modal) = (at, Some(Modal::FlipMarked));
            }
            Action::Flip(at) => self.apply(Command::Flip(at), context),
            Action::Do(command) => self.apply(command, context),
            Action::ToggleMark(at, card) => {
                self.apply(Command::Mark(at, self.game().round().marks(at).toggled(card)), context);
            }
            Action::Pen(pen) => self.pen = pen,
            Action::MarkSpent => self.mark_spent_lines(context),
            // A retry's session saves nothing, so no other game may start in it.
            Action::GoOn
            | Action::AskLeave
            | Action::PlayAgain
            | Action::ChooseGame
            | Action::ChoosePuzzle
                if self.session.game().mode == Mode::Retry =>
            {
                self.close_for(None, context);
            }
            Action::GoOn if self.session.game().has_ended() => self.has_seen_last_board = true,
            Action::GoOn => self.apply(Command::NextRound, context),
            Action::AskCashOut if self.game().rules().allows_cash_out() => {
                self.modal = Some(Modal::CashOut);
            }
            Action::AskCashOut => context.error(GameError::NoCashOut),
            Action::ToggleOdds => self.toggle_odds(context),
            Action::Hint(pace) => self.ask_hint(pace, context),
            Action::Sweep(may_win_early) => self.flip_clear_lines(may_win_early, context),
            Action::ToggleClock => self.shows_clock ^= true,
            Action::Lessons => self.close_for(Some(Detour::Lessons), context),
            Action::ChoosePuzzle => self.modal = Some(Modal::ChoosePuzzle),
            Action::StartPuzzle(difficulty, is_daily) => match Play::puzzle(
                if is_daily { Seed::daily(today()) } else { Seed::random() },
                difficulty,
            ) {
                Some(puzzle) => self.start(puzzle, context),
                None => context.error(Usage::NoPuzzle),
            },
            Action::Review => match self.last_round.clone() {
                Some(round) => self.close_for(Some(Detour::Review(round.into())), context),
                None => context.info(Advice::NothingToReview),
            },
            Action::Assistant => {
                // It could solve a puzzle while the clock stands still.
                if self.session.game().score().is_some() && self.phase() == Phase::Playing {
                    self.session.change(Play::note_help);
                }
                self.close_for(Some(Detour::Assistant), context);
            }
            Action::Records => {
                self.records = context.reporting(Stats::read(self.session.store()));
                self.modal = Some(Modal::Records);
            }
            Action::Edit(line) => self.command = line,
            Action::RunCommand => self.run(&command.unwrap_or_default(), context),
            Action::ChooseGame => self.modal = Some(Modal::ChooseGame),
            Action::Start(rules, no_guess) => {
                self.start(Play::new(Seed::random(), rules, no_guess), context);
            }
            Action::Daily => {
                self.start(Play::new(Seed::daily(today()), DAILY_RULES, false), context);
            }
            Action::PlayAgain => self.start(self.session.game().again(), context),
            Action::AnswerReplace(agrees) => {
                self.session.answer(agrees);
                self.show_anew(context);
            }
            Action::AskLeave if !self.session.game().has_ended() => self.modal = Some(Modal::Leave),
            Action::AskLeave | Action::Leave => self.close_for(None, context),
            Action::CloseDialog => {}
        }
    }

    fn apply(&mut self, command: Command, context: &mut Context) {
        let event = match self.session.change(|play| play.apply(command)) {
            Ok(event) => event,
            Err(error) => return context.error(error),
        };
        if let Command::Flip(at) | Command::Mark(at, _) | Command::Unmark(at) = command {
            self.cursor = at;
        }
        context.messages.extend(report::describe(event).map(Message::info));
        match event {
            Event::Exited => context.clears_messages = true,
            Event::RoundStarted => {
                (self.cursor, context.ignores_repeat) = (Position::default(), true);
                context.info(report::round_start(self.game()));
            }
            Event::Flipped(at, _) => self.timeline.start(Motion::Flip(at), 170, context),
            _ => {}
        }
        self.show_any_ending(context);
    }

    fn show_any_ending(&mut self, context: &mut Context) {
        let play = self.session.game();
        context.ignores_repeat |= self.phase() != Phase::Playing;
        if let Some(ending) = report::round_end(play).filter(|_| !play.game.was_exited()) {
            context.messages = vec![Message::info(ending)];
            self.last_round = play.last_round(self.goal);
            self.timeline.start(Motion::Ending, 1300, context);
        }
        if play.has_ended() {
            // The summary of a daily puzzle has the streak of days.
            if play.score().and(play.seed.date()).is_some() {
                self.records = context.reporting(Stats::read(self.session.store()));
            }
            self.last_result = Some(result::final_report(play, &self.records));
        }
    }

    fn flip_clear_lines(&mut self, may_win_early: bool, context: &mut Context) {
        if self.phase() != Phase::Playing {
            return context.error(GameError::RoundOver);
        }
        let flipped = self.session.change(|play| play.flip_clear_lines(may_win_early));
        self.modal = self.session.game().next_clear_card().map(|_| Modal::WinEarly);
        if flipped > 0 || self.modal.is_none() {
            context.info(report::clear_lines(flipped));
        }
        self.show_any_ending(context);
    }

    fn mark_spent_lines(&mut self, context: &mut Context) {
        let cards = cards_to_mark(self.game().round());
        let mark = |play: &mut Play| {
            cards.iter().try_for_each(|&(at, marks)| play.apply(Command::Mark(at, marks)).map(drop))
        };
        match self.session.change(mark) {
            Err(error) => context.error(error),
            Ok(()) if cards.is_empty() => context.info(Text::NothingSpent),
            Ok(()) => context.info(Text::MarkedSpent(cards.len())),
        }
    }

    fn toggle_odds(&mut self, context: &mut Context) {
        self.shows_odds ^= true;
        context.info(match (self.shows_odds, self.game().setup().is_no_guess()) {
            (true, false) => Advice::OddsOn,
            (true, true) => Advice::CertaintiesOn,
            (false, _) => Advice::OddsOff,
        });
    }

    fn run(&mut self, line: &str, context: &mut Context) {
        match parse_command(line) {
            Ok(Some(TypedCommand::Game(command))) => self.apply(command, context),
            Ok(Some(TypedCommand::Status)) => {
                context.info(report::status_line(self.session.game()));
            }
            Ok(Some(TypedCommand::Help)) => context.request = Some(Request::OpenHelp),
            Ok(Some(TypedCommand::Odds)) => self.act(Action::ToggleOdds, context),
            Ok(Some(TypedCommand::Hint)) => self.ask_hint(Pace::AtOnce, context),
            Ok(Some(TypedCommand::Why)) => self.ask_hint(Pace::InStages, context),
            Ok(Some(TypedCommand::Sweep)) => self.flip_clear_lines(false, context),
            Ok(Some(TypedCommand::Review)) => self.act(Action::Review, context),
            Ok(Some(TypedCommand::Line(line))) => {
                let round = self.game().round();
                context.info(spoken::line(&round.puzzle(), |at| round.marks(at), line));
            }
            Ok(Some(TypedCommand::Streak)) => context.info(spoken::streak(self.session.game())),
            Ok(Some(TypedCommand::Records)) => self.act(Action::Records, context),
            Ok(Some(TypedCommand::NewGame)) => self.act(Action::ChooseGame, context),
            Ok(None) => {}
            Err(error) => context.error(error),
        }
    }

    fn close_for(&mut self, detour: Option<Detour>, context: &mut Context) {
        self.detour = detour;
        context.request = Some(Request::Close);
    }

    fn start(&mut self, fresh: Play, context: &mut Context) {
        self.session.offer(fresh);
        self.show_anew(context);
    }

    /// Starts the screen over, on whichever game the session now holds.
    fn show_anew(&mut self, context: &mut Context) {
        (self.last_round, self.clock_read) = (self.session.game().last_round(self.goal), None);
        // Odds left on would mark a game as assisted before its first move.
        (self.cursor, self.has_seen_last_board, self.shows_odds) =
            (Position::default(), false, false);
        self.modal = self.session.is_daily_replay().then_some(Modal::DailyDone);
        context.info(greeting(self.session));
    }
}
