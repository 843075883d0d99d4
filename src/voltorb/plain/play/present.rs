//! Turns a controller's reports into lines of text.

use super::style::infos;
use super::{Finish, LinePlay, OpenQuestion};
use crate::cli::Connection;
use crate::i18n::{Message, Phrase, Say, say};
use crate::voltorb::analysis::{Analysis, GoalKind, Watch};
use crate::voltorb::control::{
    Activity, AdviceSource, LessonReport, MarkReport, PlayCommand, PlayReport, Question, Topic,
};
use crate::voltorb::session::{Ask, HowTo, LastRound, Lesson};
use crate::voltorb::text::{daily_result, explain, face, label, play_reports, report, solution};

impl<A: Activity> LinePlay<'_, A> {
    pub(super) fn show(&mut self, lines: impl IntoIterator<Item = impl Say>) {
        self.answer.extend(lines.into_iter().map(Phrase::of));
    }

    pub(super) fn tell(&mut self, texts: impl IntoIterator<Item = impl Say>) {
        self.answer.extend(infos(texts));
    }

    pub(super) fn present_all(&mut self, reports: Vec<PlayReport>) {
        for report in reports {
            // If a report has asked the player a question, skip the reports after it. For example,
            // after a failed puzzle the player is asked whether to carry on with it as practice.
            // The later reports would reveal the puzzle's cards.
            if self.question.is_some() {
                return;
            }
            self.present(report);
        }
        if self.waits_only_to_go_on() {
            self.obey(PlayCommand::GoOn);
        }
    }

    /// Whether the player's only choice is to continue to the next round or lesson task. If so, the
    /// caller continues without waiting for input, since the player can still read the text printed
    /// earlier.
    fn waits_only_to_go_on(&self) -> bool {
        let is_idle = match self.activity.lesson() {
            Some(lesson) => matches!(lesson.ask(), None | Some(Ask::Read)),
            None => !self.activity.game().is_round_in_play(),
        };
        is_idle && self.finish.is_none() && self.question.is_none()
    }

    fn present(&mut self, report: PlayReport) {
        let game = self.activity.game();
        let messages = play_reports::messages(&report, self.activity);
        match report {
            PlayReport::Opened => self.introduce(),
            PlayReport::AsksToReplace => self.ask(OpenQuestion::ReplaceGame),
            PlayReport::Flipped(at, card) => self.show(self.style.flip(game, at, card)),
            PlayReport::Swept(cards) => {
                let faces = self.style.swept_cards(game, cards);
                self.show(messages);
                self.show(faces);
            }
            PlayReport::Marks(MarkReport::Dropped(supposition)) => {
                self.show(messages);
                self.tell([say!(
                    marks_may_rule_out,
                    at = supposition.at,
                    face = face(supposition.face)
                )]);
            }
            // `Broke` warns that the player's marks contradict a clue. Leave it out for piped
            // input, because scripts rely on a mark command printing exactly one message and the
            // board. The warning is still printed while the player is supposing a face for a card.
            PlayReport::Broke(_)
                if self.input == Connection::Piped && game.notes().supposition().is_none() => {}
            PlayReport::BoardChanged => self.show(self.style.board_after_change(game)),
            PlayReport::RoundEnded => self.end_round(messages),
            PlayReport::RoundStarted => {
                self.show(messages);
                self.show(self.style.board(self.activity.game()));
                self.activity.forget_unsaved_rounds();
            }
            PlayReport::GameEnded => {
                self.show([report::result_block(game.play())]);
                self.finish = Some(Finish::GameEnded);
            }
            PlayReport::Advice(question, advice) => self.advise(question, advice),
            PlayReport::Show(Topic::Status) => {
                self.show(self.style.status(game));
                self.instruct();
            }
            PlayReport::Show(Topic::Help) => {
                self.tell([say!(help_commands_intro)]);
                self.show([say!(help_commands).indented()]);
            }
            PlayReport::Records(stats) => self.show([(self.write_records)(&stats)]),
            PlayReport::Review(round) => self.review(*round),
            PlayReport::Lesson(LessonReport::Started) => self.introduce_lesson(),
            PlayReport::Lesson(LessonReport::TaskChanged) => self.instruct(),
            PlayReport::Lesson(LessonReport::CourseFinished) => {
                self.finish = Some(Finish::CourseFinished);
            }
            PlayReport::Lesson(LessonReport::Left) => self.finish = Some(Finish::Left),
            _ => self.show(messages),
        }
    }

    fn introduce(&mut self) {
        let game = self.activity.game();
        let session = game.session();
        let play = game.play();
        let mut lines = infos(daily_result(session).map(|it| it.then(". ", say!(daily_replay))));
        lines.extend(infos([if let Some(welcome) = session.welcome_back(label(play)) {
            welcome
        } else if play.is_timed_puzzle() {
            label(play).then(". ", say!(teach_puzzle_welcome))
        } else {
            report::round_start(&play.game)
        }]));
        lines.extend(infos([say!(game_type_help)]));
        lines.extend(infos(
            Some(game.goal())
                .filter(|&it| it != GoalKind::Win)
                .map(|goal| say!(goal_plays_for, goal)),
        ));
        lines.extend(infos(session.is_first_ever().then_some(say!(teach_first_game))));
        self.answer.extend(lines);
        if game.is_round_in_play() {
            self.show(self.style.board(game));
        } else {
            self.present(PlayReport::RoundEnded);
        }
    }

    fn end_round(&mut self, ending: Vec<Message>) {
        let game = self.activity.game();
        let is_failed_puzzle = game.play().is_failed_puzzle();
        let board = self.style.board_after_change(game);
        // Print `ending`, which says how the round ended. Skip it for a solved puzzle in
        // screen-reader mode (an empty `board` indicates that mode). The puzzle's final result is
        // printed next, so the player would otherwise hear the same thing twice.
        if !game.play().is_timed_puzzle() || is_failed_puzzle || !board.is_empty() {
            self.show(ending);
        }
        if is_failed_puzzle && self.input == Connection::Terminal {
            return self.ask(OpenQuestion::PractiseFailedPuzzle);
        }
        self.show(board);
    }

    fn advise(&mut self, question: Question, advice: AdviceSource) {
        let answer = match advice {
            AdviceSource::Found(analysis) => Ok(*analysis),
            AdviceSource::ToFind(query) => {
                let query = if question == Question::Odds { query } else { query.for_hint() };
                query.answer(&mut self.solver, &Watch::patient())
            }
        };
        match answer {
            Ok(analysis) => self.show_advice(question, &analysis),
            Err(error) => self.show([Message::error(error)]),
        }
    }

    fn show_advice(&mut self, question: Question, analysis: &Analysis) {
        let notes = *self.activity.game().notes();
        match question {
            Question::Odds => {
                self.show(self.style.odds(analysis));
                self.tell(solution::after_odds(analysis));
            }
            Question::Hint => {
                let contradiction = explain::hint_against_marks(analysis, &notes);
                self.tell(explain::hint(analysis).map(|hint| hint.then_some(" ", contradiction)));
            }
            Question::Why => {
                self.tell(explain::why(analysis));
                self.tell(explain::proof_against_marks(analysis, &notes));
            }
        }
    }

    fn review(&mut self, mut round: LastRound) {
        round.review.complete(&mut self.solver);
        self.tell(explain::whole_review(&round.review));
        self.show(round.record(self.activity.game().session().store()).map(Message::error));
    }

    fn introduce_lesson(&mut self) {
        let Some(lesson) = self.activity.lesson() else { return };
        let number =
            say!(teach_lesson_number, number = lesson.index() + 1, count = Lesson::all().len());
        self.tell([number.then(": ", lesson.current().title())]);
        self.show(self.style.board(self.activity.game()));
        self.instruct();
    }

    /// Prints the instruction for the lesson's current task. Does nothing outside a lesson.
    fn instruct(&mut self) {
        let Some(lesson) = self.activity.lesson() else { return };
        self.tell([lesson.instruction(HowTo::Typed)]);
    }
}
