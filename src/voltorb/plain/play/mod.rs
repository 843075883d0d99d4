//! A game, a puzzle or the lessons in line mode: typed lines in, lines of text out.

mod present;
mod style;

use std::io::{self, Write};

use self::style::{Blocks, Spoken, Style};
use crate::cli::{Connection, Console, LineEvent, LineInput, LineStyle};
use crate::i18n::{Message, Phrase, say};
use crate::storage::Replacement;
use crate::voltorb::control::{Activity, NewGame, PlayCommand, PlayReport};
use crate::voltorb::session::Stats;
use crate::voltorb::solver::Solver;
use crate::voltorb::syntax::{TypedCommand, parse_command};

/// A question that the next line must answer with yes or no.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum OpenQuestion {
    ReplaceGame,
    PractiseFailedPuzzle,
}

/// Why line mode stopped.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Finish {
    GameEnded,
    CourseFinished,
    /// The player left, or the input ended.
    Left,
}

pub(crate) struct LinePlay<'a, A> {
    activity: &'a mut A,
    style: &'static dyn Style,
    /// Whether input comes from a terminal or a pipe. Piped input is assumed to come from a script,
    /// so some questions and warnings are left out.
    input: Connection,
    write_records: &'a dyn Fn(&Stats) -> String,
    solver: Solver,
    question: Option<OpenQuestion>,
    /// The output for the latest input. It is kept so that the player can ask to have it repeated.
    answer: Vec<Phrase>,
    finish: Option<Finish>,
}

impl<'a, A: Activity> LinePlay<'a, A> {
    pub(crate) fn new(
        activity: &'a mut A,
        style: LineStyle,
        input: Connection,
        write_records: &'a dyn Fn(&Stats) -> String,
    ) -> Self {
        let style: &dyn Style = match style {
            LineStyle::Blocks => &Blocks,
            LineStyle::Spoken => &Spoken,
        };
        Self {
            activity,
            style,
            input,
            write_records,
            solver: Solver::new(),
            question: None,
            answer: Vec::new(),
            finish: None,
        }
    }

    /// Plays until the activity or the input ends.
    pub(crate) fn run(
        &mut self,
        lines: &mut LineInput<()>,
        console: &mut Console<impl Write>,
    ) -> io::Result<Finish> {
        console.lines(self.begin())?;
        // `lap` returns the time since its previous call. Call it here and ignore the result, so
        // that time spent before this game began isn't added to a puzzle's clock.
        lines.lap();
        loop {
            if let Some(finish) = self.finish {
                return Ok(finish);
            }
            let event = lines.next()?;
            self.activity.pass_time(lines.lap());
            match event {
                LineEvent::Line(Ok(line)) => console.lines(self.respond(&line))?,
                LineEvent::Line(Err(bad_line)) => console.line(Message::error(bad_line))?,
                LineEvent::Event(()) => {}
                LineEvent::Suspend => self.activity.save(),
                LineEvent::End => console.lines(self.end_of_input())?,
                LineEvent::Stop => return Ok(Finish::Left),
            }
        }
    }

    /// The lines to print before the first input.
    pub(crate) fn begin(&mut self) -> &[Phrase] {
        if self.activity.lesson().is_some() {
            self.tell([say!(teach_how_to_type)]);
        }
        let reports = self.activity.begin();
        self.present_all(reports);
        &self.answer
    }

    /// Handles one typed line, and returns the lines to print in response.
    pub(crate) fn respond(&mut self, line: &str) -> &[Phrase] {
        let typed = parse_command(line);
        if typed == Ok(Some(TypedCommand::Again)) {
            return &self.answer;
        }
        if typed == Ok(None) && self.question.is_none() {
            self.activity.handle(PlayCommand::Resume);
            return &[];
        }
        self.answer.clear();
        match (self.question.take(), typed) {
            (Some(question), _) => self.answer_question(question, line),
            (None, Ok(Some(TypedCommand::Play(command)))) => self.obey(command),
            (None, Ok(_)) => {}
            (None, Err(error)) => self.show([Message::error(error)]),
        }
        &self.answer
    }

    /// Handles the end of input, answering "no" to any pending question. If the input was piped,
    /// the game is then ended. If it came from a terminal, the game is left unfinished so that it
    /// can be resumed.
    fn end_of_input(&mut self) -> &[Phrase] {
        self.answer.clear();
        if let Some(question) = self.question.take() {
            self.answer_question(question, "no");
        }
        if self.input == Connection::Piped && self.finish.is_none() {
            self.obey(PlayCommand::Exit);
        }
        self.finish.get_or_insert(Finish::Left);
        &self.answer
    }

    fn answer_question(&mut self, question: OpenQuestion, line: &str) {
        match (question, line.trim().to_lowercase().as_str()) {
            (OpenQuestion::ReplaceGame, "y" | "yes") => {
                self.obey(PlayCommand::Replace(Replacement::EndAndStart));
            }
            (OpenQuestion::ReplaceGame, "n" | "no") => {
                self.obey(PlayCommand::Replace(Replacement::KeepPlaying));
            }
            (OpenQuestion::PractiseFailedPuzzle, "y" | "yes") => {
                self.obey(PlayCommand::Start(NewGame::RestOfPuzzle));
            }
            (OpenQuestion::PractiseFailedPuzzle, "n" | "no") => {
                self.present_all(vec![PlayReport::BoardChanged, PlayReport::GameEnded]);
            }
            _ => {
                self.show([Message::error(say!(cli_yes_or_no))]);
                self.ask(question);
            }
        }
    }

    fn ask(&mut self, question: OpenQuestion) {
        self.question = Some(question);
        self.answer.push(match question {
            OpenQuestion::ReplaceGame => say!(cli_ask_replace),
            OpenQuestion::PractiseFailedPuzzle => say!(teach_ask_practice),
        });
    }

    fn obey(&mut self, command: PlayCommand) {
        let reports = self.activity.handle(command);
        self.present_all(reports);
    }
}
