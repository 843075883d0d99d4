//! Decides what each command does in a game or a puzzle.

mod course;

use std::time::Duration;

use super::refusal::Refusal;
use super::{Activity, AdviceSource, EarlyWin, MarkCommand, PlayCommand, Question, Reply};
use crate::i18n::{Phrase, say};
use crate::storage::{Records, Session};
use crate::voltorb::analysis::{GoalKind, Notes, Query, Supposition};
use crate::voltorb::domain::{Command, Event, GameError, Position, Positions, Puzzle};
use crate::voltorb::session::PuzzleVerdict;
use crate::voltorb::session::{LastRound, Play, Stats};
use crate::voltorb::text::{marks, report, spoken};

type Replies = Result<Vec<Reply>, Refusal>;

pub(crate) struct GameController {
    session: Session<Play>,
    /// What the player wants hints to maximise, such as coins.
    asked_goal: GoalKind,
    /// As last read. Without a store, the ladder is climbed here alone.
    records: Stats,
    verdict: Option<PuzzleVerdict>,
    /// During a puzzle, a game with the set-up of the one that was left.
    left_game: Option<Play>,
    /// The latest round of this game that has ended.
    last_round: Option<LastRound>,
    is_paused: bool,
}

impl Activity for GameController {
    fn game(&self) -> &GameController {
        self
    }

    fn begin(&mut self) -> Vec<Reply> {
        let mut replies = self.opening();
        replies.extend(self.reminder());
        self.with_notices(replies)
    }

    fn handle(&mut self, command: PlayCommand) -> Vec<Reply> {
        self.is_paused = false;
        let replies = self.obey(command).unwrap_or_else(|why| vec![Reply::error(why)]);
        self.with_notices(replies)
    }

    fn pass_time(&mut self, time: Duration) {
        if !self.is_paused && !self.session.is_asking() {
            self.session.change_unsaved(|play| play.add_time(time));
        }
    }

    fn save(&mut self) {
        self.session.save_now();
    }

    fn forget_unsaved_rounds(&mut self) {
        if !self.session.uses_disk() {
            self.session.change_unsaved(Play::forget_history);
        }
    }
}

impl GameController {
    pub(crate) fn new(session: Session<Play>, asked_goal: GoalKind) -> Self {
        let needed = if session.game().is_timed_puzzle() { Records::All } else { Records::Dailies };
        Self {
            records: Stats::read_some(session.store(), needed).0,
            verdict: None,
            left_game: None,
            last_round: session.game().last_round(asked_goal),
            session,
            asked_goal,
            is_paused: false,
        }
    }

    pub(crate) fn session(&self) -> &Session<Play> {
        &self.session
    }

    pub(crate) fn into_session(self) -> Session<Play> {
        self.session
    }

    pub(crate) fn play(&self) -> &Play {
        self.session.game()
    }

    pub(crate) fn puzzle(&self) -> Puzzle {
        self.play().game.round().puzzle()
    }

    pub(crate) fn notes(&self) -> &Notes {
        &self.play().notebook.notes
    }

    pub(crate) fn tried(&self) -> &[Supposition] {
        &self.play().notebook.tried
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.play().notebook.can_undo()
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.play().notebook.can_redo()
    }

    /// The supposition in force, or the one that the last command dropped.
    pub(crate) fn to_rule_out(&self) -> Option<Supposition> {
        self.play().notebook.to_rule_out()
    }

    pub(crate) fn can_review(&self) -> bool {
        self.last_round.is_some()
    }

    pub(crate) fn is_paused(&self) -> bool {
        self.is_paused
    }

    pub(crate) fn is_round_in_play(&self) -> bool {
        self.require_round_in_play().is_ok()
    }

    /// Whether a hint would move this game to the records' assisted games.
    pub(crate) fn would_lose_by_help(&self) -> bool {
        self.session.keeps_records() && self.play().is_recorded_as_unassisted()
    }

    pub(crate) fn asked_goal(&self) -> GoalKind {
        self.asked_goal
    }

    pub(crate) fn goal(&self) -> GoalKind {
        self.play().goal(self.asked_goal)
    }

    pub(crate) fn query(&self) -> Query {
        self.play().query(self.asked_goal)
    }

    /// In a puzzle this counts as a hint, since the assistant could solve it.
    pub(crate) fn note_visit_to_assistant(&mut self) {
        if self.play().is_timed_puzzle() && self.is_round_in_play() {
            self.session.change(Play::note_help);
        }
    }

    fn obey(&mut self, command: PlayCommand) -> Replies {
        let puzzle = self.puzzle();
        let notes = *self.notes();
        match command {
            PlayCommand::Flip(at) => self.flip(at),
            PlayCommand::Sweep(early_win) => self.sweep(early_win),
            PlayCommand::Marks(command) => self.change_marks(command),
            PlayCommand::CashOut => {
                self.apply(Command::CashOut)?;
                Ok(self.after_move())
            }
            PlayCommand::GoOn => {
                self.apply(Command::NextRound)?;

                Ok(vec![Reply::info(report::round_start(&self.play().game)), Reply::RoundStarted])
            }
            PlayCommand::Exit => {
                self.apply(Command::Exit)?;
                Ok(vec![self.end_game()])
            }
            PlayCommand::Ask(question) => self.advise(question),
            PlayCommand::Status => Ok(vec![Reply::Status]),
            PlayCommand::Help => Ok(vec![Reply::Help]),
            PlayCommand::Line(line) => Ok(tell([marks::line(&notes, &puzzle, line)])),
            PlayCommand::Lacks => Ok(tell(marks::lacks(&notes, &puzzle))),
            PlayCommand::BrokenLines => Ok(tell(
                marks::check(&notes, &puzzle).into_iter().chain(marks::tried(self.tried())),
            )),
            PlayCommand::Tally(lines) => {
                Ok(tell([marks::tally(lines, &puzzle, notes.faces(&puzzle))]))
            }
            PlayCommand::Streak => Ok(tell([spoken::streak(self.play())])),
            PlayCommand::Records => Ok(self.read_records()),
            PlayCommand::Review => Ok(vec![match &self.last_round {
                Some(round) => Reply::Review(Box::new(round.clone())),
                None => Reply::info(say!(advice_nothing_to_review)),
            }]),
            PlayCommand::Pause => self.pause(),
            PlayCommand::Resume => Ok(Vec::new()),
            PlayCommand::Start(new_game) => self.start(new_game),
            PlayCommand::Replace(answer) => {
                let before = self.play().clone();
                self.session.answer(answer);
                Ok(self.open_after(&before))
            }
        }
    }

    fn with_notices(&mut self, replies: Vec<Reply>) -> Vec<Reply> {
        self.session.take_notices().map(Reply::Message).chain(replies).collect()
    }

    fn apply(&mut self, command: Command) -> Result<Event, GameError> {
        self.session.change(|play| play.apply(command))
    }

    fn require_round_in_play(&self) -> Result<(), GameError> {
        match self.play().game.round().outcome() {
            _ if self.play().game.was_exited() => Err(GameError::GameOver),
            Some(_) => Err(GameError::RoundOver),
            None => Ok(()),
        }
    }

    fn flip(&mut self, at: Position) -> Replies {
        let dropped = self.dropped_by_flip();
        let Event::Flipped(_, card) = self.apply(Command::Flip(at))? else {
            return Ok(vec![Reply::info(say!(game_already_flipped))]);
        };
        let mut replies = vec![Reply::Flipped(at, card)];
        replies.extend(dropped);
        replies.extend(self.after_move());
        Ok(replies)
    }

    fn sweep(&mut self, early_win: EarlyWin) -> Replies {
        self.require_round_in_play()?;
        let dropped = self.dropped_by_flip();
        let flipped = self.session.change(|play| {
            let mut flipped = Positions::NONE;
            while let Some(card) = play.next_clear_card()
                && (early_win == EarlyWin::Allowed || !card.may_win_early)
                && play.sweep_card(card.at).is_ok()
            {
                flipped = flipped | card.at.into();
            }
            flipped
        });
        let left = self.play().next_clear_card().map(|card| Reply::SweepStopped(card.at));
        if flipped.is_empty() {
            return Ok(vec![left.unwrap_or_else(|| Reply::info(say!(game_no_clear_cards)))]);
        }
        let count = say!(game_flipped_clear_cards, count = flipped.len());
        let mut replies = vec![Reply::Echo(count), Reply::Swept(flipped)];
        replies.extend(left);
        replies.extend(dropped);
        replies.extend(self.after_move());
        Ok(replies)
    }

    /// Call it before a flip.
    fn dropped_by_flip(&self) -> Option<Reply> {
        self.notes().supposition().map(|_| Reply::Echo(say!(marks_dropped_by_flip)))
    }

    fn after_move(&mut self) -> Vec<Reply> {
        if self.is_round_in_play() {
            return vec![Reply::BoardChanged];
        }

        self.last_round = self.play().last_round(self.asked_goal);
        let mut replies = vec![Reply::RoundEnded];
        if self.play().has_ended() {
            replies.push(self.end_game());
        }
        replies
    }

    fn change_marks(&mut self, command: MarkCommand) -> Replies {
        self.require_round_in_play()?;
        let puzzle = self.puzzle();
        let before = *self.notes();
        let mut notebook = self.play().notebook.clone();
        let mut replies = notebook.handle(command, &puzzle)?;
        self.session.change(|play| play.keep(notebook))?;
        let notes = *self.notes();
        // `mark` is answered with the board, even if the card had those marks already.
        if notes == before && !matches!(replies[..], [Reply::Echo(_)]) {
            return Ok(replies);
        }

        // A supposition is made to break a line. Other marks often break one only for a moment.
        let news = if notes.supposition().is_some() { Reply::info } else { Reply::Echo };
        let mut broken = notes.breaches(&puzzle);
        broken.retain(|breach| before.breach(&puzzle, breach.line).is_none());
        replies.extend(broken.iter().map(|breach| news(marks::broken(breach, &puzzle))));
        replies.push(Reply::BoardChanged);
        Ok(replies)
    }

    fn advise(&mut self, question: Question) -> Replies {
        self.require_round_in_play()?;
        self.session.change(Play::note_help);
        Ok(vec![Reply::Advice(question, AdviceSource::ToFind(self.query()))])
    }

    fn read_records(&mut self) -> Vec<Reply> {
        let problem = self.read_records_again();
        problem.map(Reply::error).into_iter().chain([Reply::Records]).collect()
    }

    fn pause(&mut self) -> Replies {
        self.play().score().ok_or(Refusal::NoClock)?;
        self.require_round_in_play()?;
        self.is_paused = true;
        // The player may stay away for a long time, so save the puzzle's elapsed time now.
        self.session.save_now();
        Ok(vec![Reply::info(say!(teach_clock_stopped))])
    }
}

fn tell(texts: impl IntoIterator<Item = Phrase>) -> Vec<Reply> {
    texts.into_iter().map(Reply::info).collect()
}
