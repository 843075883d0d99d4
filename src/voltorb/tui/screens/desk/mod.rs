//! The `Desk` is the playing area that the game screen and the lesson screen share: the board with
//! its cursor, marks, suppositions, odds and hints.
//!
//! It turns keys and clicks into commands for a controller, which runs the game, and shows the
//! results. It holds only the state that line-by-line play doesn't need, such as the cursor.

mod coach;
mod keymap;
mod prompts;
mod view;

use std::time::Duration;

use self::coach::Coach;
pub(crate) use self::prompts::Prompt;
use super::command_line;
use crate::i18n::{Message, say};
use crate::ui::{Context, Key, Request, Timeline};
use crate::voltorb::analysis::{Analysis, Analyst, Reply};
use crate::voltorb::control::{
    Activity, EarlyWin, GameController, MarkCommand, MarkReport, PlayCommand, PlayReport, Question,
    Topic,
};
use crate::voltorb::domain::{Card, Marks, Position};
use crate::voltorb::session::PuzzleScore;
use crate::voltorb::syntax::{TypedCommand, parse_command};
use crate::voltorb::text::{play_reports, report};

#[derive(Debug, Clone)]
pub(crate) enum DeskAction {
    GoTo(Position),
    /// Sends the command to the controller without asking for confirmation.
    Do(PlayCommand),
    /// Sends a command that can't be undone. If the command looks like an accident, the player is
    /// asked to confirm it first.
    DoCarefully(PlayCommand),
    AskToSuppose(Position),
    EndSupposition,
    ChoosePen(Pen),
    HintForward,
    HintBack,
    /// Sets the text of the `:` command line. `None` closes the command line.
    Edit(Option<String>),
    RunCommand,
    ClosePrompt,
}

/// What a click on a card does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pen {
    Flip,
    Mark(Card),
    Suppose,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Motion {
    Flip(Position),
    /// The animation that ends a round: the last flip, an explosion if it was a Voltorb, the other
    /// cards turning over, and the coins being counted.
    RoundEnd,
}

pub(crate) struct Desk {
    cursor: Position,
    pen: Pen,
    command_line: Option<String>,
    prompt: Option<Prompt>,
    timeline: Timeline<Motion>,
    coach: Coach,
}

impl Desk {
    pub(crate) fn new(analyst: Analyst) -> Self {
        Self {
            cursor: Position::default(),
            pen: Pen::Flip,
            command_line: None,
            prompt: None,
            timeline: Timeline::default(),
            coach: Coach::new(analyst),
        }
    }

    /// Carries out `action` and shows its effects on the board. Returns the controller's reports,
    /// so that the calling screen can react to them too.
    pub(crate) fn act(
        &mut self,
        action: DeskAction,
        activity: &mut impl Activity,
        context: &mut Context,
    ) -> Vec<PlayReport> {
        if matches!(action, DeskAction::HintForward) && self.coach.step_ahead() {
            return Vec::new();
        }
        let typed = self.command_line.take();
        self.prompt = None;
        // Cancel any hint that is still being computed. If it arrived after this action, it would
        // move the cursor unexpectedly.
        context.clears_messages |= self.coach.stop_waiting();
        let command = self.interpret(action, typed, activity.game(), context);
        let reports = command.map(|it| self.obey(it, activity, context)).unwrap_or_default();
        self.refresh(activity, context);
        reports
    }

    /// Applies the part of `action` that only affects the screen, such as moving the cursor.
    /// Returns the command to send to the controller, if any.
    fn interpret(
        &mut self,
        action: DeskAction,
        typed: Option<String>,
        game: &GameController,
        context: &mut Context,
    ) -> Option<PlayCommand> {
        match action {
            DeskAction::GoTo(at) => self.cursor = at,
            DeskAction::Do(command) => return Some(command),
            DeskAction::DoCarefully(command) => {
                self.move_cursor_for(command);
                self.prompt = prompt_before(command, game);
                return self.prompt.is_none().then_some(command);
            }
            DeskAction::AskToSuppose(at) => {
                self.cursor = at;
                self.prompt = game.puzzle().hidden().contains(at).then_some(Prompt::Suppose(at));
                if self.prompt.is_none() {
                    context.info(say!(game_already_flipped));
                }
            }
            DeskAction::EndSupposition => self.prompt = Prompt::rule_out(game),
            DeskAction::ChoosePen(pen) => self.pen = pen,
            DeskAction::HintForward | DeskAction::HintBack => {
                let Some(walk) = self.coach.walk() else {
                    return Some(PlayCommand::Ask(Question::Why));
                };
                match action {
                    DeskAction::HintBack => walk.step_back(),
                    _ => walk.step(),
                }
                context.info(walk.sentence_against(game.notes()));
                self.cursor = walk.reached().unwrap_or(self.cursor);
            }
            DeskAction::Edit(line) => self.command_line = line,
            DeskAction::RunCommand => match parse_command(&typed?) {
                Ok(Some(TypedCommand::Play(command))) => return Some(command),
                // The `again` command repeats the last message. The message bar still shows that
                // message, so do nothing.
                Ok(Some(TypedCommand::Again) | None) => {}
                Err(error) => context.error(error),
            },
            DeskAction::ClosePrompt => {}
        }
        None
    }

    fn obey(
        &mut self,
        command: PlayCommand,
        activity: &mut impl Activity,
        context: &mut Context,
    ) -> Vec<PlayReport> {
        if command == PlayCommand::Ask(Question::Odds) && self.coach.hide_odds(context) {
            return Vec::new();
        }
        self.move_cursor_for(command);
        let reports = activity.handle(command);
        self.show(&reports, activity, context);
        reports
    }

    fn move_cursor_for(&mut self, command: PlayCommand) {
        if let PlayCommand::Flip(at)
        | PlayCommand::Marks(MarkCommand::Set(at, _) | MarkCommand::Toggle(at, _)) = command
        {
            self.cursor = at;
        }
    }

    pub(crate) fn show(
        &mut self,
        reports: &[PlayReport],
        activity: &impl Activity,
        context: &mut Context,
    ) {
        let mut notices = Vec::new();
        for report in reports {
            let messages = play_reports::messages(report, activity);
            match report {
                // Collect notices about saving, and show them after the loop. If they were shown
                // now, a later `RoundEnded` report would erase them, since it replaces all
                // messages.
                PlayReport::Notice(_) => notices.extend(messages),
                PlayReport::RoundEnded => context.messages = messages,
                // A sweep flips every line that has no Voltorb. This sweep stopped before card
                // `at`, because flipping that card could win the round in fewer than eight flips.
                // Ask the player whether to go on, since such a short round doesn't count towards
                // reaching level 8.
                PlayReport::SweepStopped(at) => self.prompt = Some(Prompt::WinEarly(*at)),
                PlayReport::NowAssisted => self.coach.owe_warning(),
                PlayReport::Show(Topic::Status) => {
                    context.info(report::status_line(activity.game().play()));
                }
                _ => context.messages.extend(messages),
            }
            self.react_to(report, context);
        }
        context.messages.extend(notices);
    }

    fn react_to(&mut self, report: &PlayReport, context: &mut Context) {
        match report {
            // Turn the odds off, or `refresh` would fetch odds for the new game. That game would
            // then be recorded as played with help, although the player never asked for any.
            PlayReport::GameChanged => self.clear(),
            PlayReport::Flipped(at, _) => self.timeline.start(Motion::Flip(*at), 170, context),
            PlayReport::RoundEnded => {
                self.timeline.start(Motion::RoundEnd, 1300, context);
                context.ignores_repeat = true;
            }
            PlayReport::RoundStarted => {
                self.cursor = Position::default();
                context.ignores_repeat = true;
            }
            PlayReport::Marks(MarkReport::Supposed(supposition)) => {
                self.cursor = supposition.at;
                // The player has just supposed a face for a card, such as "B3 is a 2". Next they
                // will want to mark what follows from that, so make further clicks mark cards.
                if self.pen == Pen::Suppose {
                    self.pen = Pen::Mark(Card::Voltorb);
                }
            }
            PlayReport::Marks(MarkReport::RuledOut(supposition, _)) => self.cursor = supposition.at,
            PlayReport::Advice(question, advice) => self.coach.take_up(*question, advice),
            PlayReport::Show(Topic::Help) => context.request = Some(Request::OpenHelp),
            _ => {}
        }
    }

    /// Resets the cursor, animations and hints for a new board, and turns the odds off. Seeing the
    /// odds counts as help. If they stayed on, the new game would be recorded as assisted, although
    /// the player hadn't asked for help in it.
    pub(crate) fn clear(&mut self) {
        self.pen = Pen::Flip;
        self.cursor = Position::default();
        self.timeline.finish();
        self.coach.clear();
    }

    /// Updates the displayed odds and any pending hint, after a move or an answer from the solver.
    pub(crate) fn refresh(&mut self, activity: &mut impl Activity, context: &mut Context) {
        if self.coach.lacks_odds_for(activity.game()) {
            let reports = activity.handle(PlayCommand::Ask(Question::Odds));
            self.show(&reports, activity, context);
        }
        if let Some(card) = self.coach.refresh(activity.game(), context) {
            self.cursor = card;
        }
    }

    pub(crate) fn receive(
        &mut self,
        reply: Reply,
        activity: &mut impl Activity,
        context: &mut Context,
    ) {
        context.messages.extend(self.coach.receive(reply).map(Message::error));
        self.refresh(activity, context);
    }

    /// Returns the solver's analysis that the displayed odds come from. `None` if the odds are off.
    pub(crate) fn odds(&self) -> Option<&Analysis> {
        self.coach.odds()
    }

    pub(crate) fn shows_odds(&self) -> bool {
        self.coach.shows_odds()
    }

    pub(crate) fn shows_hint(&self) -> bool {
        self.coach.shown_walk().is_some()
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.coach.is_busy()
    }

    pub(crate) fn prompt(&self) -> Option<Prompt> {
        self.prompt
    }

    pub(crate) fn command_line(&self) -> Option<&str> {
        self.command_line.as_deref()
    }

    pub(crate) fn capture(&self, key: Key) -> Option<DeskAction> {
        command_line::key(self.command_line.as_ref()?, key, DeskAction::Edit)
    }

    pub(crate) fn paste(&self, text: &str) -> Option<DeskAction> {
        Some(DeskAction::Edit(Some(command_line::with_paste(self.command_line.as_ref()?, text))))
    }

    pub(crate) fn tick(&mut self, now: Duration) -> Option<Duration> {
        self.timeline.advance(now)
    }

    /// Skips to the end of the running animation. Returns whether it was the end-of-round
    /// animation.
    pub(crate) fn finish_animation(&mut self) -> bool {
        self.timeline.finish() == Some(Motion::RoundEnd)
    }
}

/// Returns a confirmation prompt if `command` could do harm when pressed or clicked by accident,
/// such as flipping a card marked as a Voltorb. Commands typed on the command line skip this check.
/// So does the key for a step-by-step hint, which is a puzzle's ordinary way to ask for help.
fn prompt_before(command: PlayCommand, game: &GameController) -> Option<Prompt> {
    let notes = game.notes();
    match command {
        PlayCommand::Flip(at) if game.puzzle().card(at).is_some() => None,
        PlayCommand::Flip(_) | PlayCommand::Sweep(EarlyWin::Avoided)
            if notes.supposition().is_some() =>
        {
            Some(Prompt::FlipInSupposition(command))
        }
        PlayCommand::Flip(at) if notes.real_marks(at) == Marks::only(Card::Voltorb) => {
            Some(Prompt::FlipMarked(at))
        }
        PlayCommand::Ask(question @ (Question::Odds | Question::Hint))
            if game.play().score().is_some_and(PuzzleScore::is_clean) =>
        {
            Some(Prompt::HelpInPuzzle(question))
        }
        _ => None,
    }
}
