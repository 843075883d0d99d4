//! A game, a puzzle or the lessons in line mode.

use std::time::Duration;

use super::dialogue::Dialogue;
use super::printer::Printer;
use crate::cli::Connection;
use crate::i18n::{Phrase, say};
use crate::lines::BadLine;
use crate::storage::Replacement;
use crate::voltorb::analysis::GoalKind;
use crate::voltorb::control::{
    Activity, AdviceSource, GameController, NewGame, PlayCommand, Question, Reply,
};
use crate::voltorb::domain::{Card, Position};
use crate::voltorb::session::{Ask, HowTo, Lesson, PlayKind, Stats};
use crate::voltorb::syntax::parse_command;
use crate::voltorb::text::teaching;
use crate::voltorb::text::{daily_result, explain, face, label, report, solution, spoken};

/// A question that the next line must answer with yes or no.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum OpenQuestion {
    ReplaceGame,
    PractiseFailedPuzzle,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Finish {
    GameEnded,
    CourseFinished,
    Left,
}

pub(crate) struct LinePlay<'a, A> {
    activity: &'a mut A,
    input: Connection,
    write_records: &'a dyn Fn(&Stats) -> String,
    question: Option<OpenQuestion>,
    pub(crate) finish: Option<Finish>,
}

impl<A: Activity> Dialogue for LinePlay<'_, A> {
    type Event = ();

    fn begin(&mut self, out: &mut Printer) {
        out.tell(self.activity.lesson().map(|_| say!(teach_how_to_type)));
        let replies = self.activity.begin();
        self.show_all(replies, out);
    }

    fn respond(&mut self, line: Result<&str, BadLine>, _: u64, out: &mut Printer) {
        match (line, self.question) {
            (Err(error), _) => out.error(error),
            (Ok(line), Some(question)) => self.answer(question, line, out),
            (Ok(line), None) => match parse_command(line) {
                Ok(command) => self.obey(command.unwrap_or(PlayCommand::Resume), out),
                Err(error) => out.error(error),
            },
        }
    }

    /// The end of a pipe ends the game. Ctrl-D at a terminal keeps it.
    fn end_of_input(&mut self, out: &mut Printer) {
        if let Some(question) = self.question {
            self.answer(question, "no", out);
        }
        if self.input == Connection::Piped && self.finish.is_none() {
            self.obey(PlayCommand::Exit, out);
        }
    }

    fn pass_time(&mut self, time: Duration) {
        self.activity.pass_time(time);
    }

    fn suspend(&mut self) {
        self.activity.save();
    }

    fn is_over(&self) -> bool {
        self.finish.is_some()
    }
}

impl<'a, A: Activity> LinePlay<'a, A> {
    pub(crate) fn new(
        activity: &'a mut A,
        input: Connection,
        write_records: &'a dyn Fn(&Stats) -> String,
    ) -> Self {
        Self { activity, input, write_records, question: None, finish: None }
    }

    fn obey(&mut self, command: PlayCommand, out: &mut Printer) {
        let replies = self.activity.handle(command);
        self.show_all(replies, out);
    }

    fn ask(&mut self, question: OpenQuestion, out: &mut Printer) {
        self.question = Some(question);
        out.print([match question {
            OpenQuestion::ReplaceGame => say!(cli_ask_replace),
            OpenQuestion::PractiseFailedPuzzle => say!(teach_ask_practice),
        }]);
    }

    fn answer(&mut self, question: OpenQuestion, line: &str, out: &mut Printer) {
        self.question = None;
        match (question, line.trim().to_lowercase().as_str()) {
            (OpenQuestion::ReplaceGame, "y" | "yes") => {
                self.obey(PlayCommand::Replace(Replacement::EndAndStart), out);
            }
            (OpenQuestion::ReplaceGame, "n" | "no") => {
                self.obey(PlayCommand::Replace(Replacement::KeepPlaying), out);
            }
            (OpenQuestion::PractiseFailedPuzzle, "y" | "yes") => {
                self.obey(PlayCommand::Start(NewGame::RestOfPuzzle), out);
            }
            (OpenQuestion::PractiseFailedPuzzle, "n" | "no") => {
                self.show_all(vec![Reply::BoardChanged, Reply::GameEnded], out);
            }
            _ => {
                out.error(say!(cli_yes_or_no));
                self.ask(question, out);
            }
        }
    }

    fn show_all(&mut self, replies: Vec<Reply>, out: &mut Printer) {
        for reply in replies {
            // What follows the offer of practice would give the puzzle's cards away.
            if self.question.is_none() {
                self.show(reply, out);
            }
        }
        // What was printed stays in view, so there is no need to wait before going on.
        let is_idle = match self.activity.lesson() {
            Some(lesson) => matches!(lesson.ask(), None | Some(Ask::Read)),
            None => !self.activity.game().is_round_in_play(),
        };
        if is_idle && self.finish.is_none() && self.question.is_none() {
            self.obey(PlayCommand::GoOn, out);
        }
    }

    fn show(&mut self, reply: Reply, out: &mut Printer) {
        let game = self.activity.game();
        match reply {
            Reply::Message(message) => out.print([message]),
            Reply::Echo(text) | Reply::Tip(text) => out.tell([text]),
            Reply::Flipped(at, card) if out.is_spoken() => out.tell([spoken_flip(game, at, card)]),
            Reply::Flipped(at, _) => out.tell([say!(game_flipped, at)]),
            Reply::Swept(cards) if out.is_spoken() => {
                out.tell(spoken::flips(&game.puzzle(), cards));
            }
            Reply::SweepStopped(at) => out.tell([say!(game_win_early, at)]),
            // Hearing the whole board after each change would be slow.
            Reply::BoardChanged if !out.is_spoken() => print_board(game, out),
            Reply::BoardChanged | Reply::Swept(_) | Reply::GameChanged => {}
            Reply::RoundEnded => self.end_round(out),
            Reply::RoundStarted => {
                print_board(game, out);
                self.activity.forget_unsaved_rounds();
            }
            Reply::GameEnded => {
                out.tell(game.puzzle_verdict().map(teaching::verdict).unwrap_or_default());
                out.print([report::result_block(game.play())]);
                self.finish = Some(Finish::GameEnded);
            }
            Reply::Opened => self.introduce(out),
            Reply::AsksToReplace => self.ask(OpenQuestion::ReplaceGame, out),
            Reply::Advice(question, advice) => advise(game, question, advice, out),
            Reply::OffersLesson(lesson) => {
                out.tell([say!(teach_offer_typed, lesson = lesson.title(), name = lesson.name)]);
            }
            Reply::Status => {
                if out.is_spoken() && self.activity.lesson().is_none() {
                    out.tell([spoken::status(game.play())]);
                }
                print_board(game, out);
                self.instruct(out);
            }
            Reply::Help => {
                out.tell([say!(help_commands_intro)]);
                out.print([say!(help_commands).indented()]);
            }
            Reply::Records => out.print([(self.write_records)(game.records())]),
            Reply::Review(mut round) => {
                round.review.complete(&mut out.solver);
                out.tell(explain::whole_review(&round.review));
                if let Some(problem) = round.record(game.session().store()) {
                    out.error(problem);
                }
            }
            Reply::LessonStarted => {
                out.tell(self.activity.lesson().map(|lesson| {
                    let number = lesson.current().number;
                    say!(teach_lesson_number, number, count = Lesson::all().len())
                        .then(": ", lesson.current().title())
                }));
                print_board(game, out);
                self.instruct(out);
            }
            Reply::TaskChanged => self.instruct(out),
            Reply::CourseFinished => self.finish = Some(Finish::CourseFinished),
            Reply::LessonLeft => self.finish = Some(Finish::Left),
        }
    }

    fn introduce(&mut self, out: &mut Printer) {
        let game = self.activity.game();
        let session = game.session();
        let play = game.play();
        out.tell(daily_result(session).map(|it| it.then(". ", say!(daily_replay))));
        out.tell([match session.welcome_back(label(play)) {
            Some(welcome) => welcome,
            None if play.rung().is_some() && !play.is_practice_puzzle() => {
                label(play).then(". ", say!(teach_ladder_welcome))
            }
            None if play.is_timed_puzzle() => label(play).then(". ", say!(teach_puzzle_welcome)),
            None => report::round_start(&play.game),
        }]);
        out.tell([say!(game_type_help)]);
        out.tell((game.goal() != GoalKind::Win).then(|| say!(goal_plays_for, goal = game.goal())));
        out.tell(game.would_lose_by_help().then(|| say!(game_help_is_recorded)));
        out.tell(session.is_first_ever().then(|| say!(teach_first_game)));
        if game.is_round_in_play() {
            print_board(game, out);
        } else {
            self.end_round(out);
        }
    }

    fn end_round(&mut self, out: &mut Printer) {
        let play = self.activity.game().play();
        if play.is_failed_puzzle() {
            out.tell(report::round_end(play));
            return self.ask(OpenQuestion::PractiseFailedPuzzle, out);
        }
        // With no board between them, a solved puzzle's result would be heard twice.
        if !(out.is_spoken() && play.is_timed_puzzle()) {
            out.tell(report::round_end(play));
        }
        self.show(Reply::BoardChanged, out);
    }

    fn instruct(&self, out: &mut Printer) {
        out.tell(self.activity.lesson().map(|lesson| lesson.instruction(HowTo::Typed)));
    }
}

fn print_board(game: &GameController, out: &mut Printer) {
    let notes = game.notes();
    if out.is_spoken() {
        out.tell(spoken::board(&game.puzzle(), |at| notes.real_marks(at)));
        return out.tell(notes.supposition().map(|it| {
            say!(marks_supposing, at = it.at, face = face(it.face))
                .then(". ", spoken::trial_marks(notes))
        }));
    }
    let block = match game.play().kind {
        PlayKind::Lesson { .. } => Phrase::of(report::board_block(game.play(), notes)),
        _ => report::status_block(game.play(), notes),
    };
    out.print([block.then("\n", "")]);
}

fn spoken_flip(game: &GameController, at: Position, card: Card) -> Phrase {
    let has_coins = matches!(game.play().kind, PlayKind::Game | PlayKind::Retry);
    let has_grown = has_coins && card.number() > 1 && game.is_round_in_play();
    spoken::flip(at, card, has_grown.then(|| game.play().game.current_coins()))
}

fn advise(game: &GameController, question: Question, advice: AdviceSource, out: &mut Printer) {
    let mut answer = match advice {
        AdviceSource::Found(analysis) => Some(Ok(*analysis)),
        AdviceSource::ToFind(query) if question == Question::Odds => out.think(query),
        AdviceSource::ToFind(query) => out.think(query.for_hint()),
    };
    if let Some(Ok(analysis)) = &mut answer {
        analysis.skip_marked_steps(game.notes());
    }
    match (answer, question) {
        (None, _) => {}
        (Some(Err(error)), _) => out.error(error),
        (Some(Ok(analysis)), Question::Odds) => {
            out.odds(&analysis);
            out.tell(solution::after_odds(&analysis));
        }
        (Some(Ok(analysis)), Question::Hint) => {
            let contradiction = explain::hint_against_marks(&analysis, game.notes());
            out.tell(explain::hint(&analysis).map(|hint| hint.then_some(" ", contradiction)));
        }
        (Some(Ok(analysis)), Question::Why) => {
            out.tell(explain::why(&analysis));
            out.tell(explain::proof_against_marks(&analysis, game.notes()));
        }
    }
}
