//! The assistant in line mode. It turns typed lines into commands, and prints the reports.

mod presenter;

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{mem, panic, thread};

use self::presenter::Presenter;
use crate::cli::{Console, LineEvent, LineInput};
use crate::i18n::{Message, Phrase, Say, say};
use crate::voltorb::analysis::{Analysis, ObservedRound, Query, Watch};
use crate::voltorb::control::assistant::{
    AssistantCommand, AssistantController, AssistantReport, NextMove, Refusal, Request, cost_of,
    cost_query, safer_rival,
};
use crate::voltorb::domain::{Outcome, Position};
use crate::voltorb::picture::{Follower, WatchEvent, enter_picture, read_file};
use crate::voltorb::session::OpenEnding;
use crate::voltorb::solver::{NoCandidates, Solver};
use crate::voltorb::syntax::{AssistLine, PositionError, parse_assist_line};
use crate::voltorb::text::{explain, solution, spoken, visit};

/// If a search takes longer than this, the player is told that it is still running.
const SILENT_WAIT: Duration = Duration::from_secs(1);

/// Who is typing the lines.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Typist {
    /// A person at a terminal. The solver gets a time limit, and the output includes tips on what
    /// to type.
    Player,
    /// Piped input. Searches run to the end however long they take, so the output never depends on
    /// timing.
    Script,
}

pub(crate) struct LineAssistant<W> {
    console: Console<W>,
    presenter: &'static dyn Presenter,
    controller: AssistantController,
    solver: Solver,
    typist: Typist,
    follower: Option<Follower>,
    /// Returns whether the player has pressed Ctrl-C. A search checks this, so that it can stop
    /// early.
    is_told_to_stop: Box<dyn Fn() -> bool + Sync>,
    /// The number of the input line that is being answered. `None` when the input wasn't typed,
    /// such as a picture of the game.
    line: Option<u64>,
    /// What has been printed so far in the current answer.
    answer: Vec<Phrase>,
    /// The previous answer, which the `again` command repeats.
    last_answer: Vec<Phrase>,
    has_refused: bool,
}

impl<W: Write> LineAssistant<W> {
    pub(crate) fn new(
        console: Console<W>,
        controller: AssistantController,
        typist: Typist,
    ) -> Self {
        let threads = thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
        Self {
            presenter: presenter::for_style(console.style()),
            console,
            controller,
            solver: Solver::new().with_threads(threads),
            typist,
            follower: None,
            is_told_to_stop: Box::new(|| false),
            line: None,
            answer: Vec::new(),
            last_answer: Vec::new(),
            has_refused: false,
        }
    }

    pub(crate) fn into_controller(self) -> AssistantController {
        self.controller
    }

    /// Whether any line has been answered with an error.
    pub(crate) fn has_refused(&self) -> bool {
        self.has_refused
    }

    /// Prints the start-up messages, beginning with a note if a saved session was resumed.
    /// `opening` holds the results of applying the command-line arguments, such as a level or a
    /// screenshot, and is printed next. If `opening` is empty and a session was resumed, prints
    /// that session's status.
    pub(crate) fn greet(&mut self, opening: &[AssistantReport]) -> io::Result<()> {
        self.print_notices()?;
        let is_resumed =
            self.controller.session().is_resumed() && !self.controller.now().is_blank();
        self.tell(is_resumed.then_some(say!(assist_resumed)))?;
        match opening {
            [] if is_resumed => self.show(Request::Status),
            _ => self.present(opening),
        }
    }

    /// Starts following the real game through the screenshots that `follower` reads. The player can
    /// still type commands. `follower` must send its events to the `LineInput` that is passed to
    /// [`Self::run`], or they will never be handled.
    pub(crate) fn follow(&mut self, follower: Follower) -> io::Result<()> {
        let source = visit::source_name(follower.source());
        self.follower = Some(follower);
        self.tell([say!(assist_watching, source)])
    }

    /// Responds to each typed line and each new screenshot of the game, until `exit` or the end of
    /// the input.
    pub(crate) fn run(&mut self, input: &mut LineInput<WatchEvent>) -> io::Result<()> {
        self.is_told_to_stop = Box::new(input.stop_check());
        loop {
            let line = match input.next()? {
                LineEvent::Line(Ok(line)) => parse_assist_line(&line, self.controller.now()),
                LineEvent::Line(Err(error)) => AssistLine::BadPosition(error.into()),
                LineEvent::Event(event) => {
                    self.see(event)?;
                    continue;
                }
                // Every change is saved as it is made, so there is nothing to do before the process
                // is suspended.
                LineEvent::Suspend => continue,
                LineEvent::End | LineEvent::Stop => return Ok(()),
            };
            if line != AssistLine::Blank {
                self.begin_answer(Some(input.line_number()));
            }
            match line {
                AssistLine::Blank => {}
                AssistLine::Command(AssistantCommand::Exit) => return Ok(()),
                AssistLine::Command(command) => self.obey(command)?,
                AssistLine::Picture(path) => self.take_picture(&path)?,
                AssistLine::BadCommand(error) => self.refuse(error)?,
                AssistLine::BadPosition(error) => self.refuse(self.no_position(error))?,
            }
        }
    }

    fn begin_answer(&mut self, line: Option<u64>) {
        self.line = line;
        self.last_answer = mem::take(&mut self.answer);
    }

    fn take_picture(&mut self, path: &Path) -> io::Result<()> {
        let before = self.controller.now().round;
        match read_file(path).and_then(|reading| enter_picture(&reading, &mut self.controller)) {
            Ok(reports) if reports.is_empty() => {
                self.tell([say!(assist_nothing_new)])?;
                self.advise()
            }
            Ok(reports) => self.present_seen(&before, &reports),
            Err(error) => self.refuse(error),
        }
    }

    fn see(&mut self, event: WatchEvent) -> io::Result<()> {
        let Some(follower) = &mut self.follower else { return Ok(()) };
        let before = self.controller.now().round;
        match follower.see(event, &mut self.controller) {
            Ok(reports) if reports.is_empty() => Ok(()),
            Ok(reports) => {
                self.begin_answer(None);
                self.present_seen(&before, &reports)
            }
            Err(problem) => self.console.line(Message::error(problem)),
        }
    }

    /// Prints the `reports` that came from reading a screenshot of the game. First lists the cards
    /// that have been flipped since `before`, so that the player can see what was read from the
    /// screenshot.
    fn present_seen(
        &mut self,
        before: &ObservedRound,
        reports: &[AssistantReport],
    ) -> io::Result<()> {
        let round = self.controller.now().round;
        let is_new = |at: &Position| round.clues == before.clues && before.card(*at).is_none();
        let new_cards: Vec<_> =
            Position::all().filter(is_new).filter_map(|at| Some((at, round.card(at)?))).collect();
        self.print_notices()?;
        if !new_cards.is_empty() {
            self.tell([say!(assist_saw, cards = visit::card_list(&new_cards))])?;
        }
        self.present(reports)
    }

    /// Prints any pending notices about the save file. A failure to save is repeated with each
    /// answer, so that it can't scroll out of view.
    fn print_notices(&mut self) -> io::Result<()> {
        let mut notices = self.controller.take_notices();
        let save_problem = self.controller.session().lasting_problem();
        notices.extend(save_problem.filter(|problem| !notices.contains(problem)));
        self.console.lines(notices)
    }

    /// Returns the error message for a line that is neither a command nor a position.
    fn no_position(&self, error: PositionError) -> Phrase {
        // During a round, the player probably meant to type a card or a command, so add a tip on
        // how to type those.
        let needs_tip = self.typist == Typist::Player && self.controller.query().is_some();
        Phrase::of(error).then_some(" ", needs_tip.then_some(say!(assist_how_to_type)))
    }

    fn obey(&mut self, command: AssistantCommand) -> io::Result<()> {
        let reports = self.controller.handle(command);
        self.print_notices()?;
        self.present(&reports)
    }

    fn present(&mut self, reports: &[AssistantReport]) -> io::Result<()> {
        // The output for a newly entered position already includes the advice, so don't repeat the
        // advice at the end.
        let has_position = reports.iter().any(|it| matches!(it, AssistantReport::PositionTaken(_)));
        let mut owes_advice = false;
        for report in reports {
            let news = visit::news(report);
            let status = visit::status(self.controller.now());
            match report {
                AssistantReport::Refused(Refusal::NoBoard(error)) => self.refuse_board(error)?,
                AssistantReport::Refused(refusal) => self.refuse(refusal)?,
                AssistantReport::PositionTaken(query) => self.answer_position(*query)?,
                AssistantReport::RoundChanged => owes_advice = true,
                AssistantReport::EarlierRoundEnded(_) => {
                    self.tell(news)?;
                    // The player's coin total has changed, which may change the best move.
                    owes_advice = true;
                }
                AssistantReport::EndingAsked(question) => self.ask(question)?,
                AssistantReport::BetweenRounds => {
                    self.tell([visit::standing(self.controller.now())])?;
                }
                AssistantReport::Adjusted(_) | AssistantReport::StartedOver => {
                    self.tell(news)?;
                    self.tell([status])?;
                    owes_advice = true;
                }
                AssistantReport::Undone
                | AssistantReport::Redone
                | AssistantReport::NothingToUndo
                | AssistantReport::NothingToRedo => {
                    self.tell(news.map(|news| news.then(" ", status)))?;
                    owes_advice = true;
                }
                AssistantReport::Show(request) => self.show(*request)?,
                _ => self.tell(news)?,
            }
        }
        if owes_advice && !has_position { self.advise() } else { Ok(()) }
    }

    fn show(&mut self, request: Request) -> io::Result<()> {
        let now = self.controller.now().clone();
        let query = self.controller.query();
        match (request, query) {
            (Request::Help, _) => {
                self.tell([say!(assist_commands_intro)])?;
                self.print([say!(assist_commands).indented()])
            }
            (Request::Again, _) if self.last_answer.is_empty() => {
                self.tell([say!(assist_nothing_to_repeat)])
            }
            (Request::Again, _) => self.print(self.last_answer.clone()),
            (Request::Status, _) => {
                self.tell([visit::status(&now)])?;
                match now.round.puzzle() {
                    Some(Ok(puzzle)) => self.print(self.presenter.board(&puzzle))?,
                    Some(Err(error)) => self.refuse(error)?,
                    None => {}
                }
                now.open_endings.iter().take(1).try_for_each(|question| self.ask(question))?;
                self.advise()
            }
            (Request::Hint, _) => self.advise(),
            (Request::Why, Some(query)) => {
                let Some(analysis) = self.search(query.for_hint())? else { return Ok(()) };
                self.tell(explain::why(&analysis))
            }
            (Request::Odds, Some(query)) => {
                let Some(analysis) = self.search(query)? else { return Ok(()) };
                self.print(self.presenter.odds(&analysis))?;
                self.tell(solution::outlook(&analysis))
            }
            (Request::Line(line), Some(query)) => {
                self.tell([spoken::line(&query.puzzle, |at| now.marks(at), line)])
            }
            // This can't happen: the controller refuses these requests when no round is in play.
            (Request::Why | Request::Odds | Request::Line(_), None) => Ok(()),
        }
    }

    fn answer_position(&mut self, query: Query) -> io::Result<()> {
        let Some(line) = self.line else { return self.answer_seen_position(query) };
        let Some(analysis) = self.search(query)? else { return Ok(()) };
        let follows_goal = query.objective.kind() == self.controller.now().goal;
        self.tell((!follows_goal).then_some(say!(assist_lacks_level)))?;
        self.print(self.presenter.position(&analysis, line))?;
        self.add_to_advice(&analysis)
    }

    /// Prints the board and the advised move, for a position that was read from a picture of the
    /// game. Each card's odds are left out, so that the player gets the move sooner.
    fn answer_seen_position(&mut self, query: Query) -> io::Result<()> {
        self.print(self.presenter.board(&query.puzzle))?;
        let now = self.controller.now();
        self.tell(now.lacks_level().then_some(say!(assist_lacks_level)))?;
        self.advise()
    }

    /// Prints the advised move, if a round is in play.
    fn advise(&mut self) -> io::Result<()> {
        let Some(query) = self.controller.query() else { return Ok(()) };
        let Some(analysis) = self.search(query.for_hint())? else { return Ok(()) };
        self.tell(explain::hint(&analysis))?;
        self.add_to_advice(&analysis)
    }

    /// Prints up to two notes after the advised move. If another card is safer, a note says how
    /// much better the advised card is despite its risk. If the advice covers several cards whose
    /// numbers are already known, a note says to flip them all.
    fn add_to_advice(&mut self, analysis: &Analysis) -> io::Result<()> {
        if let Some(safest) = safer_rival(analysis)
            && let Ok(compared) = self.think(cost_query(analysis, safest))?
            && let Some(cost) = cost_of(&compared, safest)
        {
            self.tell(visit::gain(analysis, safest, cost))?;
        }
        if let Some(NextMove::FlipCertain { cards, .. }) = self.controller.advice()
            && cards.len() > 1
            && self.typist == Typist::Player
        {
            let is_watching = self.follower.is_some();
            let tip = if is_watching {
                |cards| say!(assist_certain_cards_seen, cards)
            } else {
                |cards| say!(assist_certain_cards, cards)
            };
            self.tell([tip(visit::card_list(cards))])?;
        }
        Ok(())
    }

    fn ask(&mut self, question: &OpenEnding) -> io::Result<()> {
        let command = |outcome| match outcome {
            Outcome::Won => Phrase::of("ended won"),
            Outcome::Lost => Phrase::of("ended lost"),
            Outcome::CashedOut => Phrase::of("ended cashout"),
        };
        self.tell([visit::question(question, command)])
    }

    /// Runs the solver on `query` and passes the result to the controller. If there is no result,
    /// prints the reason.
    fn search(&mut self, query: Query) -> io::Result<Option<Analysis>> {
        match self.think(query)? {
            _ if (self.is_told_to_stop)() => Ok(None),
            Ok(analysis) => {
                self.controller.receive(&analysis);
                Ok(Some(analysis))
            }
            Err(error) => self.refuse_board(&error).map(|()| None),
        }
    }

    /// Runs the solver. If a player at a terminal has to wait longer than `SILENT_WAIT`, prints a
    /// message that the search is still running.
    fn think(&mut self, query: Query) -> io::Result<Result<Analysis, NoCandidates>> {
        if self.typist == Typist::Script {
            let unhurried = Watch { deadline: None, ..Watch::patient() };
            return Ok(query.answer(&mut self.solver, &unhurried));
        }
        thread::scope(|scope| {
            let solver = &mut self.solver;
            let watch = Watch { is_cancelled: &*self.is_told_to_stop, ..Watch::patient() };
            // Nothing is ever sent on this channel. The search thread drops the sender when it
            // ends, which wakes this thread from `recv_timeout`.
            let (searching, search_ended) = mpsc::channel::<()>();
            let search = scope.spawn(move || {
                let _searching = searching;
                query.answer(solver, &watch)
            });
            if search_ended.recv_timeout(SILENT_WAIT) == Err(RecvTimeoutError::Timeout) {
                self.console.tell([say!(assist_thinking)])?;
            }
            Ok(search.join().unwrap_or_else(|cause| panic::resume_unwind(cause)))
        })
    }

    fn refuse_board(&mut self, error: &NoCandidates) -> io::Result<()> {
        let way_on = (*error == NoCandidates::NoLevel).then_some(say!(assist_type_clues_only));
        self.refuse(Phrase::of(error).then_some(" ", way_on))
    }

    fn refuse(&mut self, cause: impl Say) -> io::Result<()> {
        self.has_refused = true;
        let error = match self.line {
            Some(line) => Message::error(say!(usage_on_line, line, cause)),
            None => Message::error(cause),
        };
        self.print([Phrase::of(error)])
    }

    /// Prints an `[INFO]` line for each text.
    fn tell(&mut self, texts: impl IntoIterator<Item = impl Say>) -> io::Result<()> {
        self.print(texts.into_iter().map(|text| Phrase::of(Message::info(text))))
    }

    fn print(&mut self, lines: impl IntoIterator<Item = Phrase>) -> io::Result<()> {
        for line in lines {
            self.console.line(&line)?;
            self.answer.push(line);
        }
        Ok(())
    }
}
