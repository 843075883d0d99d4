//! The `Desk` is the playing area that the game screen and the lesson screen share: the board with
//! its cursor, marks, suppositions, odds and hints.

mod coach;
mod keymap;
mod prompts;
mod view;

use std::time::Duration;

use self::coach::Coach;
pub(crate) use self::prompts::Prompt;
use crate::i18n::Phrase;
use crate::i18n::{Message, say};
use crate::ui::{Context, Request, Timeline};
use crate::voltorb::analysis::Notes;
use crate::voltorb::analysis::{Analysis, Analyst};
use crate::voltorb::control::{
    Activity, EarlyWin, GameController, MarkCommand, PlayCommand, Question, Reply,
};
use crate::voltorb::domain::Line;
use crate::voltorb::domain::{Card, Marks, Position};
use crate::voltorb::session::PuzzleScore;
use crate::voltorb::syntax::parse_command;
use crate::voltorb::text::report;
use crate::voltorb::tui::Event;

#[derive(Debug, Clone)]
pub(crate) enum DeskAction {
    GoTo(Position),
    /// The first key of a card's name, such as the `d` of `d3`.
    NameRow(Line),
    /// A key that does something of its own, and may also start a card's name.
    DoOrNameRow(Box<Self>, Line),
    GoToNamed(Position),
    Refuse(Phrase),
    Do(PlayCommand),
    /// Asks first if it looks like an accident.
    DoCarefully(PlayCommand),
    AskToCashOut,
    AskToSuppose(Position),
    EndSupposition,
    ChoosePen(Pen),
    HintForward,
    HintBack,
    /// Opens the `:` prompt with this text in it.
    Type(&'static str),
    Run(String),
    ClosePrompt,
}

impl DeskAction {
    pub(crate) fn or_name_row(letter: char, action: Self) -> Self {
        match Line::from_label(letter) {
            Some(row) => Self::DoOrNameRow(action.into(), row),
            None => action,
        }
    }
}

/// Two keys this close together were typed as one name.
const ONE_NAME: Duration = Duration::from_millis(1200);

/// The card that the next key is about.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Aim {
    Cursor,
    /// The cursor is put away, so that an Enter too many flips nothing.
    Nowhere,
    /// Half of a card's name has been typed.
    Row(Line),
    /// The last key may have been half of a name.
    CursorOrRow {
        row: Line,
        marks_before: Notes,
        time: Duration,
    },
}

impl Aim {
    fn row(self) -> Option<Line> {
        match self {
            Self::Row(row) | Self::CursorOrRow { row, .. } => Some(row),
            Self::Cursor | Self::Nowhere => None,
        }
    }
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
    RoundEnd,
}

pub(crate) struct Desk {
    cursor: Position,
    aim: Aim,
    pen: Pen,

    prompt: Option<Prompt>,
    timeline: Timeline<Motion>,
    coach: Coach,
}

impl Desk {
    pub(crate) fn new(analyst: Analyst) -> Self {
        Self {
            cursor: Position::default(),
            aim: Aim::Cursor,
            pen: Pen::Flip,

            prompt: None,
            timeline: Timeline::default(),
            coach: Coach::new(analyst),
        }
    }

    pub(crate) fn act(
        &mut self,
        action: DeskAction,
        activity: &mut impl Activity,
        context: &mut Context,
    ) -> Vec<Reply> {
        if matches!(action, DeskAction::HintForward) && self.coach.step_ahead() {
            return Vec::new();
        }

        self.prompt = None;
        // A hint that came after this action would move the cursor unexpectedly.
        context.clears_messages |= self.coach.stop_waiting();
        let command = self.interpret(action, activity.game(), context);
        let replies = command.map(|it| self.obey(it, activity, context)).unwrap_or_default();
        self.refresh(activity, context);
        replies
    }

    /// Applies the part of `action` that only affects the screen, such as moving the cursor.
    fn interpret(
        &mut self,
        action: DeskAction,

        game: &GameController,
        context: &mut Context,
    ) -> Option<PlayCommand> {
        let aim = std::mem::replace(&mut self.aim, Aim::Cursor);
        match action {
            DeskAction::GoTo(at) => self.cursor = at,
            DeskAction::NameRow(row) => self.aim = Aim::Row(row),
            DeskAction::DoOrNameRow(action, row) => {
                let command = self.interpret(*action, game, context);
                self.aim = Aim::CursorOrRow { row, marks_before: *game.notes(), time: context.now };
                return command;
            }
            DeskAction::GoToNamed(at) => {
                self.cursor = at;
                context.info(say!(game_went_to, at));
                // The `a` of a quick `a3` wasn't meant to mark anything.
                let has_marked = matches!(aim, Aim::CursorOrRow { marks_before, time, .. }
                    if marks_before != *game.notes() && context.now < time + ONE_NAME);
                return has_marked.then_some(MarkCommand::Retract.into());
            }
            DeskAction::Refuse(why) => {
                self.aim = aim;
                context.info(why);
            }
            DeskAction::Do(command) => return Some(command),
            DeskAction::DoCarefully(command) => {
                self.move_cursor_for(command, game);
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
            // The controller refuses, and says why.
            DeskAction::AskToCashOut if !game.play().game.rules().allows_cash_out() => {
                return Some(PlayCommand::CashOut);
            }
            DeskAction::AskToCashOut => self.prompt = Some(Prompt::CashOut),
            DeskAction::EndSupposition => self.prompt = Prompt::rule_out(game),
            DeskAction::ChoosePen(pen) => self.pen = pen,
            DeskAction::HintForward | DeskAction::HintBack => {
                let Some(walk) = self.coach.walk() else {
                    let ask = DeskAction::DoCarefully(PlayCommand::Ask(Question::Why));
                    return self.interpret(ask, game, context);
                };
                match action {
                    DeskAction::HintBack => walk.step_back(),
                    _ => walk.step(),
                }
                context.info(walk.sentence_against(game.notes()));
                self.cursor = walk.reached().unwrap_or(self.cursor);
            }
            DeskAction::Type(start) => context.request = Some(Request::TypeCommand(start)),
            DeskAction::Run(line) => match parse_command(&line) {
                Ok(command) => return command,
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
    ) -> Vec<Reply> {
        if command == PlayCommand::Ask(Question::Odds) && self.coach.hide_odds(context) {
            return Vec::new();
        }
        self.move_cursor_for(command, activity.game());
        let replies = activity.handle(command);
        self.show(&replies, activity, context);
        replies
    }

    fn move_cursor_for(&mut self, command: PlayCommand, game: &GameController) {
        match command {
            PlayCommand::Flip(at)
            | PlayCommand::Marks(MarkCommand::Set(at, _) | MarkCommand::Toggle(at, _)) => {
                self.cursor = at;
            }
            PlayCommand::Marks(MarkCommand::Suppose(supposition)) => {
                self.cursor = supposition.at;
                // What follows from a supposition is marked next.
                if self.pen == Pen::Suppose {
                    self.pen = Pen::Mark(Card::Voltorb);
                }
            }
            PlayCommand::Marks(MarkCommand::RuleOut) => {
                self.cursor = game.to_rule_out().map_or(self.cursor, |it| it.at);
            }
            _ => {}
        }
    }

    pub(crate) fn show(
        &mut self,
        replies: &[Reply],
        activity: &impl Activity,
        context: &mut Context,
    ) {
        let play = activity.game().play();
        let ends_round = replies.iter().any(|reply| matches!(reply, Reply::RoundEnded));
        for reply in replies {
            match reply {
                Reply::Message(message) => context.messages.push(message.clone()),
                Reply::Echo(text) if !ends_round => context.info(text),
                Reply::Flipped(at, _) if !ends_round => {
                    context.info(say!(game_flipped, at));
                    self.timeline.start(Motion::Flip(*at), 170, context);
                }
                Reply::SweepStopped(at) => self.prompt = Some(Prompt::WinEarly(*at)),
                Reply::RoundEnded => {
                    context.messages.splice(..0, report::round_end(play).iter().map(Message::info));
                    self.timeline.start(Motion::RoundEnd, 1300, context);
                    context.ignores_repeat = true;
                }
                Reply::RoundStarted => {
                    self.cursor = Position::default();
                    context.ignores_repeat = true;
                }
                Reply::GameChanged => self.clear(),
                Reply::Advice(question, advice) => self.coach.take_up(*question, advice),

                Reply::Status => context.info(report::status_line(play)),
                Reply::Help => context.request = Some(Request::OpenHelp),
                _ => {}
            }
        }
    }

    /// The odds go off too, or the new game would count as assisted.
    pub(crate) fn clear(&mut self) {
        self.pen = Pen::Flip;
        self.aim = Aim::Cursor;
        self.cursor = Position::default();
        self.timeline.finish();
        self.coach.clear();
    }

    pub(crate) fn put_cursor_away(&mut self) {
        self.aim = Aim::Nowhere;
    }

    pub(crate) fn refresh(&mut self, activity: &mut impl Activity, context: &mut Context) {
        if self.coach.lacks_odds_for(activity.game()) {
            let replies = activity.handle(PlayCommand::Ask(Question::Odds));
            self.show(&replies, activity, context);
        }
        if let Some(card) = self.coach.refresh(activity.game(), context) {
            self.cursor = card;
        }
    }

    pub(crate) fn receive(
        &mut self,
        event: Event,
        activity: &mut impl Activity,
        context: &mut Context,
    ) {
        let Event::Answer(reply) = event else { return };
        context.messages.extend(self.coach.receive(*reply).map(Message::error));
        self.refresh(activity, context);
    }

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

    pub(crate) fn tick(&mut self, now: Duration) -> Option<Duration> {
        self.timeline.advance(now)
    }

    /// Skips to the end of the running animation.
    pub(crate) fn finish_animation(&mut self) -> bool {
        self.timeline.finish() == Some(Motion::RoundEnd)
    }
}

fn is_marked_worthless(marks: Marks) -> bool {
    marks.contains(Card::Voltorb) && !marks.has_multiplier()
}

/// Typed commands skip this. So does a puzzle's step-by-step hint, which is its ordinary help.
fn prompt_before(command: PlayCommand, game: &GameController) -> Option<Prompt> {
    let notes = game.notes();
    match command {
        PlayCommand::Flip(at) if game.puzzle().card(at).is_some() => None,
        PlayCommand::Flip(_) | PlayCommand::Sweep(EarlyWin::Avoided)
            if notes.supposition().is_some() =>
        {
            Some(Prompt::FlipInSupposition(command))
        }
        PlayCommand::Flip(at) if is_marked_worthless(notes.real_marks(at)) => {
            Some(Prompt::FlipMarked(at))
        }
        PlayCommand::Ask(question @ (Question::Odds | Question::Hint))
            if game.play().score().is_some_and(PuzzleScore::is_clean) =>
        {
            Some(Prompt::HelpInPuzzle(question))
        }
        PlayCommand::Ask(question) if game.would_lose_by_help() => {
            Some(Prompt::FirstHelp(question))
        }
        _ => None,
    }
}
