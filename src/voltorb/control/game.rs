//! Decides what each command does in a game or a puzzle.

use std::time::Duration;

use super::notebook::Notebook;
use super::refusal::Refusal;
use super::{Activity, AdviceSource, EarlyWin, MarkCommand, NewGame, PlayCommand, Question, Reply};
use crate::i18n::{Phrase, say};
use crate::seed::{Seed, today};
use crate::storage::{Replacement, Session};
use crate::voltorb::analysis::{GoalKind, Notes, Query, Supposition};
use crate::voltorb::domain::{BoardKind, Command, Event, GameError, Position, Positions, Puzzle};
use crate::voltorb::session::{DAILY_RULES, LastRound, Play, PlayKind, Stats};
use crate::voltorb::text::{marks, report, spoken};

type Replies = Result<Vec<Reply>, Refusal>;

pub(crate) struct GameController {
    session: Session<Play>,
    /// What the player wants hints to maximise, such as coins.
    asked_goal: GoalKind,
    notebook: Notebook,
    /// The latest round of this game that has ended.
    last_round: Option<LastRound>,
    is_paused: bool,
}

impl Activity for GameController {
    fn game(&self) -> &GameController {
        self
    }

    fn begin(&mut self) -> Vec<Reply> {
        self.with_notices(vec![self.opening()])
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
        Self {
            notebook: Notebook::new(Notes::of(session.game().game.round())),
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
        self.notebook.notes()
    }

    pub(crate) fn tried(&self) -> &[Supposition] {
        self.notebook.tried()
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.notebook.can_undo()
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.notebook.can_redo()
    }

    /// The supposition in force, or the one that the last command dropped.
    pub(crate) fn to_rule_out(&self) -> Option<Supposition> {
        self.notebook.to_rule_out()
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
                self.notebook = Notebook::default();
                Ok(vec![Reply::info(report::round_start(&self.play().game)), Reply::RoundStarted])
            }
            PlayCommand::Exit => {
                self.apply(Command::Exit)?;
                Ok(vec![Reply::GameEnded])
            }
            PlayCommand::Ask(question) => self.advise(question),
            PlayCommand::Status => Ok(vec![Reply::Status]),
            PlayCommand::Help => Ok(vec![Reply::Help]),
            PlayCommand::Line(line) => Ok(tell([marks::line(&notes, &puzzle, line)])),
            PlayCommand::Lacks => Ok(tell(marks::lacks(&notes, &puzzle))),
            PlayCommand::BrokenLines => Ok(tell(
                marks::check(&notes, &puzzle).into_iter().chain(marks::tried(self.tried())),
            )),
            PlayCommand::Tally(lines) => Ok(tell([marks::tally(lines, &notes, &puzzle)])),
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
        let Event::Flipped(_, card) = self.apply(Command::Flip(at))? else {
            return Ok(vec![Reply::info(say!(game_already_flipped))]);
        };
        let mut replies = vec![Reply::Flipped(at, card)];
        replies.extend(self.after_flips(at.into()));
        Ok(replies)
    }

    fn sweep(&mut self, early_win: EarlyWin) -> Replies {
        self.require_round_in_play()?;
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
        replies.extend(self.after_flips(flipped));
        Ok(replies)
    }

    fn after_flips(&mut self, flipped: Positions) -> Vec<Reply> {
        let dropped = self.notes().supposition().map(|_| Reply::Echo(say!(marks_dropped_by_flip)));
        self.notebook.forget_flipped(flipped);
        dropped.into_iter().chain(self.after_move()).collect()
    }

    fn after_move(&mut self) -> Vec<Reply> {
        if self.is_round_in_play() {
            return vec![Reply::BoardChanged];
        }
        self.notebook = Notebook::new(Notes::of(self.play().game.round()));
        self.last_round = self.play().last_round(self.asked_goal);
        let mut replies = vec![Reply::RoundEnded];
        replies.extend(self.play().has_ended().then_some(Reply::GameEnded));
        replies
    }

    fn change_marks(&mut self, command: MarkCommand) -> Replies {
        self.require_round_in_play()?;
        let puzzle = self.puzzle();
        let before = *self.notes();
        let mut replies = self.notebook.handle(command, &puzzle)?;
        let notes = *self.notes();
        // `mark` is answered with the board, even if the card had those marks already.
        if notes == before && !matches!(replies[..], [Reply::Echo(_)]) {
            return Ok(replies);
        }
        self.session.change(|play| play.keep_real_marks(&notes))?;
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
        let is_first_help = self.session.keeps_records() && self.play().is_recorded_as_unassisted();
        self.session.change(Play::note_help);
        let mut replies = vec![Reply::Advice(question, AdviceSource::ToFind(self.query()))];
        replies.extend(is_first_help.then_some(Reply::NowAssisted));
        Ok(replies)
    }

    fn read_records(&self) -> Vec<Reply> {
        let (stats, problem) = Stats::read(self.session.store());
        problem.map(Reply::error).into_iter().chain([Reply::Records(Box::new(stats))]).collect()
    }

    fn pause(&mut self) -> Replies {
        self.play().score().ok_or(Refusal::NoClock)?;
        self.require_round_in_play()?;
        self.is_paused = true;
        // The player may stay away for a long time, so save the puzzle's elapsed time now.
        self.session.save_now();
        Ok(vec![Reply::info(say!(teach_clock_stopped))])
    }

    fn start(&mut self, new_game: NewGame) -> Replies {
        // Nothing is saved in a retry, so the new game wouldn't be either.
        if self.play().kind == PlayKind::Retry {
            return Err(Refusal::NotInRetry);
        }
        let fresh = match new_game {
            NewGame::OfSameKind => Some(self.play().again()),
            NewGame::Ordinary(rules) => Some(Play::new(Seed::random(), rules, BoardKind::Ordinary)),
            NewGame::NoGuess(rules) => Some(Play::new(Seed::random(), rules, BoardKind::NoGuess)),
            NewGame::Daily => {
                Some(Play::new(Seed::daily(today()), DAILY_RULES, BoardKind::Ordinary))
            }
            NewGame::Puzzle(difficulty, seed) => Play::puzzle(seed, difficulty),
            NewGame::SamePuzzle => self.play().same_puzzle(),
            NewGame::RestOfPuzzle => self.play().rest_of_failed_puzzle(),
        };
        let fresh = fresh.ok_or(Refusal::NoPuzzle)?;
        if self.play().is_timed_puzzle() {
            // The time since the puzzle's last move would be lost.
            self.session.save_now();
        }
        let before = self.play().clone();
        self.session.offer(fresh);
        // No saved game is lost, so a script needn't be asked.
        if new_game == NewGame::OfSameKind && !self.session.uses_disk() {
            self.session.answer(Replacement::EndAndStart);
        }
        Ok(self.open_after(&before))
    }

    fn open_after(&mut self, before: &Play) -> Vec<Reply> {
        if self.play() == before {
            return vec![self.opening()];
        }
        self.notebook = Notebook::new(Notes::of(self.play().game.round()));
        self.last_round = self.play().last_round(self.asked_goal);
        vec![Reply::GameChanged, self.opening()]
    }

    fn opening(&self) -> Reply {
        if self.session.is_asking() { Reply::AsksToReplace } else { Reply::Opened }
    }
}

fn tell(texts: impl IntoIterator<Item = Phrase>) -> Vec<Reply> {
    texts.into_iter().map(Reply::info).collect()
}
