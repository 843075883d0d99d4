//! Decides what each command does in a game or a puzzle.

use std::time::Duration;

use super::notebook::Notebook;
use super::{
    Activity, AdviceSource, EarlyWin, MarkCommand, MarkReport, NewGame, PlayCommand, PlayReport,
    Question, Refusal,
};
use crate::i18n::Message;
use crate::seed::{Seed, today};
use crate::storage::{Replacement, Session};
use crate::voltorb::analysis::{GoalKind, Notes, Query, Supposition};
use crate::voltorb::domain::{BoardKind, Command, Event, GameError, Position, Positions, Puzzle};
use crate::voltorb::session::{DAILY_RULES, LastRound, Play, PlayKind, Stats};

type Reports = Result<Vec<PlayReport>, Refusal>;

pub(crate) struct GameController {
    session: Session<Play>,
    /// What the player wants hints to maximise, such as coins. This is ignored in games where only
    /// winning matters.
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

    fn begin(&mut self) -> Vec<PlayReport> {
        self.with_notices(vec![self.opening_report()])
    }

    fn handle(&mut self, command: PlayCommand) -> Vec<PlayReport> {
        self.is_paused = false;
        let reports = self.obey(command).unwrap_or_else(|why| vec![PlayReport::Refused(why)]);
        self.with_notices(reports)
    }

    fn pass_time(&mut self, time: Duration) {
        if !self.is_paused && !self.session.is_asking() {
            self.session.change_unsaved(|play| play.add_time(time));
        }
    }

    fn save(&mut self) {
        self.session.leave();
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

    /// Returns the suppositions, such as "A1 is a 2", that the player has tried and dropped since
    /// the last flip. Those that the player ruled out aren't included.
    pub(crate) fn tried(&self) -> &[Supposition] {
        self.notebook.tried()
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.notebook.can_undo()
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.notebook.can_redo()
    }

    pub(super) fn can_rule_out(&self) -> bool {
        self.notebook.can_rule_out()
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

    /// Returns the goal that hints maximise in this game.
    pub(crate) fn goal(&self) -> GoalKind {
        self.play().goal(self.asked_goal)
    }

    /// Returns the solver query for the odds and the hint in the current position.
    pub(crate) fn query(&self) -> Query {
        self.play().query(self.asked_goal)
    }

    /// Called when the player opens the assistant. During a puzzle, this counts as taking a hint,
    /// because the player could type the puzzle's board into the assistant and get the answer.
    pub(crate) fn note_visit_to_assistant(&mut self) {
        if self.play().is_timed_puzzle() && self.is_round_in_play() {
            self.session.change(Play::note_help);
        }
    }

    fn obey(&mut self, command: PlayCommand) -> Reports {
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
                Ok(vec![PlayReport::RoundStarted])
            }
            PlayCommand::Exit => {
                self.apply(Command::Exit)?;
                Ok(vec![PlayReport::GameEnded])
            }
            PlayCommand::Ask(question) => self.advise(question),
            PlayCommand::Show(topic) => Ok(vec![PlayReport::Show(topic)]),
            PlayCommand::Records => Ok(self.read_records()),
            PlayCommand::Review => Ok(vec![match &self.last_round {
                Some(round) => PlayReport::Review(Box::new(round.clone())),
                None => PlayReport::NothingToReview,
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

    /// Prepends any pending storage messages, such as a failure to save, to `reports`.
    fn with_notices(&mut self, reports: Vec<PlayReport>) -> Vec<PlayReport> {
        self.session.take_notices().map(PlayReport::Notice).chain(reports).collect()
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

    fn flip(&mut self, at: Position) -> Reports {
        let Event::Flipped(_, card) = self.apply(Command::Flip(at))? else {
            return Ok(vec![PlayReport::AlreadyFlipped]);
        };
        let mut reports = vec![PlayReport::Flipped(at, card)];
        reports.extend(self.after_flips(at.into()));
        Ok(reports)
    }

    fn sweep(&mut self, early_win: EarlyWin) -> Reports {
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
        let left = self.play().next_clear_card().map(|card| PlayReport::SweepStopped(card.at));
        if flipped.is_empty() {
            return Ok(vec![left.unwrap_or(PlayReport::Swept(flipped))]);
        }
        let mut reports = vec![PlayReport::Swept(flipped)];
        reports.extend(left);
        reports.extend(self.after_flips(flipped));
        Ok(reports)
    }

    fn after_flips(&mut self, flipped: Positions) -> Vec<PlayReport> {
        let dropped = self.notes().supposition().map(|_| MarkReport::DroppedByFlip);
        self.notebook.forget_flipped(flipped);
        dropped.map(PlayReport::Marks).into_iter().chain(self.after_move()).collect()
    }

    fn after_move(&mut self) -> Vec<PlayReport> {
        if self.is_round_in_play() {
            return vec![PlayReport::BoardChanged];
        }
        self.notebook = Notebook::new(Notes::of(self.play().game.round()));
        self.last_round = self.play().last_round(self.asked_goal);
        let mut reports = vec![PlayReport::RoundEnded];
        reports.extend(self.play().has_ended().then_some(PlayReport::GameEnded));
        reports
    }

    fn change_marks(&mut self, command: MarkCommand) -> Reports {
        self.require_round_in_play()?;
        let puzzle = self.puzzle();
        let before = *self.notes();
        let report = self.notebook.handle(command, &puzzle)?;
        let notes = *self.notes();
        // If the marks didn't change, there is nothing to save or redraw. The exception is a
        // command that marks a card (`is_marking`): its reply always shows the board, even if the
        // card already had those marks.
        let is_marking = matches!(report, PlayReport::Marks(MarkReport::Marked(..)));
        if notes == before && !is_marking {
            return Ok(vec![report]);
        }
        self.session.change(|play| play.keep_real_marks(&notes))?;
        let mut broken = notes.breaches(&puzzle);
        broken.retain(|breach| before.breach(&puzzle, breach.line).is_none());
        let mut reports = vec![report];
        reports.extend((!broken.is_empty()).then_some(PlayReport::Broke(broken)));
        reports.push(PlayReport::BoardChanged);
        Ok(reports)
    }

    fn advise(&mut self, question: Question) -> Reports {
        self.require_round_in_play()?;
        let is_first_help = self.session.has_records() && self.play().is_recorded_as_unassisted();
        self.session.change(Play::note_help);
        let mut reports = vec![PlayReport::Advice(question, AdviceSource::ToFind(self.query()))];
        reports.extend(is_first_help.then_some(PlayReport::NowAssisted));
        Ok(reports)
    }

    fn read_records(&self) -> Vec<PlayReport> {
        let (stats, problem) = Stats::read(self.session.store());
        let notice = problem.map(|problem| PlayReport::Notice(Message::error(problem)));
        notice.into_iter().chain([PlayReport::Records(Box::new(stats))]).collect()
    }

    fn pause(&mut self) -> Reports {
        self.play().score().ok_or(Refusal::NoClock)?;
        self.require_round_in_play()?;
        self.is_paused = true;
        // The player may stay away for a long time, so save the puzzle's elapsed time now.
        self.session.leave();
        Ok(vec![PlayReport::Paused])
    }

    fn start(&mut self, new_game: NewGame) -> Reports {
        // If the player is replaying an old round for practice, refuse to start a new game. A
        // practice session is never saved, so the new game wouldn't be saved either.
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
            // The game being left is a timed puzzle. Save it now, or the time spent since its last
            // move would be lost.
            self.session.leave();
        }
        let before = self.play().clone();
        self.session.offer(fresh);
        // Starting a new game normally asks the player to confirm ending the current one, but a
        // piped script can't answer. So confirm automatically if the game isn't saved to disk,
        // since no saved game is then lost.
        if new_game == NewGame::OfSameKind && !self.session.uses_disk() {
            self.session.answer(Replacement::EndAndStart);
        }
        Ok(self.open_after(&before))
    }

    /// Finishes handling a request for a new game. `before` is the game that was being played
    /// before the request.
    ///
    /// If the game has changed, resets the marks, the undo history and `last_round`. The last
    /// report either announces the game, or asks the player to confirm ending the old one.
    fn open_after(&mut self, before: &Play) -> Vec<PlayReport> {
        if self.play() == before {
            return vec![self.opening_report()];
        }
        self.notebook = Notebook::new(Notes::of(self.play().game.round()));
        self.last_round = self.play().last_round(self.asked_goal);
        vec![PlayReport::GameChanged, self.opening_report()]
    }

    /// Returns the report to show when a game is opened. It is `AsksToReplace` if the player must
    /// first decide whether to end their current game for a new one, and `Opened` otherwise.
    fn opening_report(&self) -> PlayReport {
        if self.session.is_asking() { PlayReport::AsksToReplace } else { PlayReport::Opened }
    }
}
