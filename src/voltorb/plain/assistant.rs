//! The assistant in line mode.

use std::io::{self, Write};

use super::pictures::show_odds;
use crate::cli::Console;
use crate::i18n::{Message, Phrase, Say};
use crate::storage::Session;
use crate::voltorb::analysis::{Analysis, Query, Watch};
use crate::voltorb::session::{Adjustment, Happening, Moment, Refusal, Visit};
use crate::voltorb::solver::{Candidates, Solver};
use crate::voltorb::syntax::{
    AssistCommand, PositionError, PositionReader, TypedPosition, parse_assist_command,
};
use crate::voltorb::text::{Assist, Usage, explain, report, solution, spoken, visit};

/// Why a line was refused, which changes nothing, or why its answer couldn't be written.
enum Trouble {
    Refused(Phrase),
    Io(io::Error),
}

impl From<io::Error> for Trouble {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

fn refusal(cause: impl Say) -> Trouble {
    Trouble::Refused(Phrase::of(cause))
}

pub(crate) struct LineAssistant<'a, W> {
    pub(crate) console: Console<W>,
    pub(crate) session: &'a mut Session<Visit>,
    pub(crate) solver: Solver,
    /// A script gets exact answers however long they take. A player waits only so long.
    pub(crate) is_scripted: bool,
}

impl<W: Write> LineAssistant<'_, W> {
    /// Says where a saved visit stands.
    pub(crate) fn greet(&mut self) -> io::Result<()> {
        self.console.lines(self.session.take_notices())?;
        if !self.session.is_resumed() || self.session.game().now().is_blank() {
            return Ok(());
        }
        self.console.tell([Assist::Resumed])?;
        let shown = self.show_status();
        self.report(shown, None)
    }

    /// Answers each line until `exit` or the end of the input, and says whether it took them all.
    pub(crate) fn run(&mut self, input: &mut PositionReader) -> io::Result<bool> {
        let (rules, mut took_all) = (self.now().rules, true);
        loop {
            let (line, outcome) = match input.take_line(|line| parse_assist_command(line, rules))? {
                Some((_, Ok(AssistCommand::Exit))) => return Ok(took_all),
                Some((line, command)) => {
                    (line, command.map_err(refusal).and_then(|it| self.obey(it)))
                }
                None => match input.read()? {
                    Some((line, typed)) => (
                        line,
                        typed
                            .map_err(|error| self.no_position(error))
                            .and_then(|it| self.take_position(&it, line)),
                    ),
                    None => return Ok(took_all),
                },
            };
            took_all &= outcome.is_ok();
            self.report(outcome, Some(line))?;
        }
    }

    fn report(&mut self, outcome: Result<(), Trouble>, line: Option<u64>) -> io::Result<()> {
        self.console.lines(self.session.take_notices())?;
        match (outcome, line) {
            (Ok(()), _) => Ok(()),
            (Err(Trouble::Io(error)), _) => Err(error),
            (Err(Trouble::Refused(cause)), Some(line)) => {
                self.console.line(Message::error(Usage::OnLine(line, cause)))
            }
            (Err(Trouble::Refused(cause)), None) => self.console.line(Message::error(cause)),
        }
    }

    /// In mid-round, a player more likely meant a command.
    fn no_position(&self, error: PositionError) -> Trouble {
        let is_mid_round = !self.is_scripted && self.now().query().is_some();
        refusal(Phrase::of(error).then_some(" ", is_mid_round.then_some(Assist::HowToType)))
    }

    fn now(&self) -> Moment {
        self.session.game().now()
    }

    fn commit(&mut self, moment: Moment) {
        self.session.change(|visit| visit.commit(moment));
    }

    fn answer(&mut self, query: Query) -> Result<Analysis, Trouble> {
        let watch = Watch::patient();
        let watch = Watch { deadline: watch.deadline.filter(|_| !self.is_scripted), ..watch };
        query.answer(&mut self.solver, &watch).map_err(refusal)
    }

    /// The question about the round in play.
    fn query(&self) -> Result<Query, Trouble> {
        self.now()
            .puzzle()
            .and_then(|_| self.now().query().ok_or(Refusal::RoundOver))
            .map_err(refusal)
    }

    fn take_position(&mut self, typed: &TypedPosition, line: u64) -> Result<(), Trouble> {
        let mut moment = self.now().with_position(&typed.puzzle, typed.level);
        // To a script that only sends positions, each stands alone.
        if self.is_scripted && self.now().round.clues.is_some() {
            moment.round.level = typed.level;
        }
        let analysis = self.answer(moment.query_about(typed.puzzle))?;
        self.commit(moment);
        self.console.tell(moment.lacks_level().then_some(Assist::LacksLevel))?;
        if self.console.is_spoken {
            self.console.tell(spoken::board(&typed.puzzle, |at| moment.marks(at)))?;
            return Ok(self.console.tell(solution::verdict(&analysis, false))?);
        }
        Ok(self.console.line(solution::page(&analysis, line, false, self.console.language))?)
    }

    fn obey(&mut self, command: AssistCommand) -> Result<(), Trouble> {
        let now = self.now();
        match command {
            AssistCommand::Enter(happening) => self.enter(&happening),
            AssistCommand::Adjust(adjustment) => {
                self.session.change(|visit| visit.adjust([adjustment]));
                self.console
                    .tell((adjustment == Adjustment::LeftTable).then_some(Assist::LeftTableNote))?;
                self.console.tell([visit::status(self.now())])?;
                self.advise()
            }
            AssistCommand::Travel(way) => {
                let has_moved = self.session.change(|visit| visit.travel(way));
                self.console.tell([Phrase::of(visit::travelled(way, has_moved))
                    .then(" ", visit::status(self.now()))])?;
                self.advise()
            }
            AssistCommand::Status => self.show_status(),
            AssistCommand::Hint => self.query().and_then(|_| self.advise()),
            AssistCommand::Why => {
                let analysis = self.answer(self.query()?.for_hint())?;
                Ok(self.console.tell(explain::why(&analysis))?)
            }
            AssistCommand::Odds => {
                let analysis = self.answer(self.query()?)?;
                Ok(show_odds(&mut self.console, &analysis)?)
            }
            AssistCommand::Line(line) => {
                let puzzle = now.puzzle().map_err(refusal)?;
                Ok(self.console.tell([spoken::line(&puzzle, |at| now.marks(at), line)])?)
            }
            AssistCommand::Help => Ok(self.console.line(Assist::Commands)?),
            AssistCommand::Exit => Ok(()),
        }
    }

    /// Takes what happened if it can be so, and goes on by itself if that ends the round.
    fn enter(&mut self, happening: &Happening) -> Result<(), Trouble> {
        let moment = self.now().after(happening).map_err(refusal)?;
        let Ok(puzzle) = moment.puzzle() else { return self.go_on(self.now()) };
        Candidates::new(&puzzle, moment.query_about(puzzle).prior).map_err(refusal)?;
        if moment.round.outcome().is_some() {
            return self.go_on(moment);
        }
        let worked_out = puzzle.known_voltorbs() - self.now().round.known_voltorbs;
        self.commit(moment);
        self.console.tell(worked_out.iter().map(Assist::WorkedOut))?;
        self.advise()
    }

    fn go_on(&mut self, ended: Moment) -> Result<(), Trouble> {
        self.commit(ended.next_round());
        self.console.tell(visit::ending(ended))?;
        Ok(self.console.tell([visit::standing(self.now())])?)
    }

    /// Says what to do, if a round is in play.
    fn advise(&mut self) -> Result<(), Trouble> {
        let Some(query) = self.now().query() else { return Ok(()) };
        let analysis = self.answer(query.for_hint())?;
        Ok(self.console.tell(explain::hint(&analysis))?)
    }

    fn show_status(&mut self) -> Result<(), Trouble> {
        let now = self.now();
        self.console.tell([visit::status(now)])?;
        match now.round.puzzle() {
            Some(Ok(puzzle)) if self.console.is_spoken => {
                self.console.tell(spoken::board(&puzzle, |at| now.marks(at)))?;
            }
            Some(Ok(puzzle)) => {
                let hidden =
                    |at| if puzzle.known_voltorbs().contains(at) { "X" } else { "?" }.to_owned();
                self.console.line(report::puzzle_grid(&puzzle, 3, hidden) + "\n")?;
            }
            Some(Err(error)) => return Err(refusal(error)),
            None => {}
        }
        self.advise()
    }
}
