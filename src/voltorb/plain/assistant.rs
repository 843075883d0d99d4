//! The assistant in line mode.

use std::mem;
use std::path::Path;

use super::dialogue::Dialogue;
use super::printer::Printer;
use crate::i18n::{Phrase, Say, say};
use crate::lines::BadLine;
use crate::voltorb::analysis::{Analysis, ObservedRound, Query};
use crate::voltorb::control::assistant::{
    AssistantCommand, AssistantController, AssistantReport, NextMove, Refusal, Request, cost_of,
    cost_query, safer_rival,
};
use crate::voltorb::domain::{Card, Marks, Outcome, Position, Puzzle};
use crate::voltorb::picture::{Follower, WatchEvent, enter_picture, read_file};
use crate::voltorb::session::OpenEnding;
use crate::voltorb::solver::NoCandidates;
use crate::voltorb::syntax::{AssistLine, parse_assist_line};
use crate::voltorb::text::solution::{self, Detail};
use crate::voltorb::text::{explain, report, spoken, visit};

pub(crate) struct LineAssistant {
    pub(crate) controller: AssistantController,
    /// What the flags brought about.
    opening: Vec<AssistantReport>,
    follower: Option<Follower>,
    /// The number of the line that is being answered. `None` for a watched picture.
    line: Option<u64>,
    pub(crate) has_refused: bool,
    has_left: bool,
}

impl Dialogue for LineAssistant {
    type Event = WatchEvent;

    fn begin(&mut self, out: &mut Printer) {
        self.print_notices(out);
        let is_resumed =
            self.controller.session().is_resumed() && !self.controller.now().is_blank();
        out.tell(is_resumed.then(|| say!(assist_resumed)));
        match &mem::take(&mut self.opening)[..] {
            [] if is_resumed => self.show(Request::Status, out),
            opening => self.present(opening, out),
        }
        out.tell(self.follower.as_ref().map(|it| say!(assist_watching, source = it.source())));
    }

    fn respond(&mut self, line: Result<&str, BadLine>, number: u64, out: &mut Printer) {
        self.line = Some(number);
        match line.map(|line| parse_assist_line(line, self.controller.now())) {
            Err(error) => self.refuse(error, out),
            Ok(AssistLine::Blank) => {}
            Ok(AssistLine::Command(AssistantCommand::Exit)) => self.has_left = true,
            Ok(AssistLine::Command(command)) => {
                let reports = self.controller.handle(command);
                self.print_notices(out);
                self.present(&reports, out);
            }
            Ok(AssistLine::Picture(path)) => self.take_picture(&path, out),
            Ok(AssistLine::BadCommand(error)) => self.refuse(error, out),
            Ok(AssistLine::BadPosition(error)) => {
                // In a round, a card or a command was more likely meant.
                let tip = self.controller.query().map(|_| say!(assist_how_to_type));
                self.refuse(error.phrase().then_some(" ", tip), out);
            }
        }
    }

    fn receive(&mut self, event: WatchEvent, out: &mut Printer) {
        let Some(follower) = &mut self.follower else { return };
        let before = self.controller.now().round;
        self.line = None;
        match follower.see(event, &mut self.controller) {
            Ok(reports) if reports.is_empty() => {}
            Ok(reports) => self.present_seen(&before, &reports, out),
            Err(problem) => out.error(problem),
        }
    }

    fn is_over(&self) -> bool {
        self.has_left
    }
}

impl LineAssistant {
    pub(crate) fn new(
        controller: AssistantController,
        opening: Vec<AssistantReport>,
        follower: Option<Follower>,
    ) -> Self {
        Self { controller, opening, follower, line: None, has_refused: false, has_left: false }
    }

    fn take_picture(&mut self, path: &Path, out: &mut Printer) {
        let before = self.controller.now().round;
        match read_file(path).and_then(|reading| enter_picture(&reading, &mut self.controller)) {
            Ok(reports) if reports.is_empty() => {
                out.tell([say!(assist_nothing_new)]);
                self.advise(out);
            }
            Ok(reports) => self.present_seen(&before, &reports, out),
            Err(error) => self.refuse(error, out),
        }
    }

    fn present_seen(
        &mut self,
        before: &ObservedRound,
        reports: &[AssistantReport],
        out: &mut Printer,
    ) {
        let round = self.controller.now().round;
        let is_new = |at: &Position| round.clues == before.clues && before.card(*at).is_none();
        let new_cards: Vec<_> =
            Position::all().filter(is_new).filter_map(|at| Some((at, round.card(at)?))).collect();
        self.print_notices(out);
        out.tell(
            (!new_cards.is_empty()).then(|| say!(assist_saw, cards = visit::card_list(&new_cards))),
        );
        self.present(reports, out);
    }

    /// A failure to save is repeated with each answer, so that it can't scroll out of view.
    fn print_notices(&mut self, out: &mut Printer) {
        let mut notices = self.controller.take_notices();
        let save_problem = self.controller.session().lasting_problem();
        notices.extend(save_problem.filter(|problem| !notices.contains(problem)));
        out.print(notices);
    }

    fn present(&mut self, reports: &[AssistantReport], out: &mut Printer) {
        // The answer to a position has the advice in it.
        let has_position = reports.iter().any(|it| matches!(it, AssistantReport::PositionTaken(_)));
        let mut owes_advice = false;
        for report in reports {
            let news = report.news();
            let status = visit::status(self.controller.now());
            match report {
                AssistantReport::Refused(Refusal::NoBoard(error)) => self.refuse_board(error, out),
                AssistantReport::Refused(refusal) => self.refuse(refusal, out),
                AssistantReport::PositionTaken(query) => self.answer_position(*query, out),
                AssistantReport::RoundChanged | AssistantReport::EarlierRoundEnded(_) => {
                    out.tell(news);
                    owes_advice = true;
                }
                AssistantReport::EndingAsked(question) => ask(question, out),
                AssistantReport::BetweenRounds => {
                    out.tell([visit::standing(self.controller.now())])
                }
                AssistantReport::Adjusted(_) | AssistantReport::StartedOver => {
                    out.tell(news.into_iter().chain([status]));
                    owes_advice = true;
                }
                AssistantReport::Undone
                | AssistantReport::Redone
                | AssistantReport::NothingToUndo
                | AssistantReport::NothingToRedo => {
                    out.tell(news.map(|news| news.then(" ", status)));
                    owes_advice = true;
                }
                AssistantReport::Show(request) => self.show(*request, out),
                _ => out.tell(news),
            }
        }
        if owes_advice && !has_position {
            self.advise(out);
        }
    }

    fn show(&mut self, request: Request, out: &mut Printer) {
        let now = self.controller.now().clone();
        match (request, self.controller.query()) {
            (Request::Help, _) => {
                out.tell([say!(assist_commands_intro)]);
                out.print([say!(assist_commands).indented()]);
            }
            (Request::Status, _) => {
                out.tell([visit::status(&now)]);
                match now.round.puzzle() {
                    Some(Ok(puzzle)) => print_board(&puzzle, out),
                    Some(Err(error)) => self.refuse(error, out),
                    None => {}
                }
                now.open_endings.iter().take(1).for_each(|question| ask(question, out));
                self.advise(out);
            }
            (Request::Hint, _) => self.advise(out),
            (Request::Why, Some(query)) => {
                let Some(analysis) = self.search(query.for_hint(), out) else { return };
                out.tell(explain::why(&analysis));
            }
            (Request::Odds, Some(query)) => {
                let Some(analysis) = self.search(query, out) else { return };
                out.odds(&analysis);
                out.tell(solution::outlook(&analysis));
            }
            (Request::Line(line), Some(query)) => {
                out.tell([spoken::line(&query.puzzle, |at| now.marks(at), line)])
            }
            // The controller refuses these between rounds.
            (Request::Why | Request::Odds | Request::Line(_), None) => {}
        }
    }

    fn answer_position(&mut self, query: Query, out: &mut Printer) {
        let lacks_level = self.controller.now().lacks_level().then(|| say!(assist_lacks_level));
        // A watched board goes without the odds, so that the move comes sooner.
        let Some(line) = self.line else {
            print_board(&query.puzzle, out);
            out.tell(lacks_level);
            return self.advise(out);
        };
        let Some(analysis) = self.search(query, out) else { return };
        out.tell(
            (query.objective.kind() != self.controller.now().goal)
                .then(|| say!(assist_lacks_level)),
        );
        if out.is_spoken() {
            print_board(&query.puzzle, out);
            out.tell(solution::verdict(&analysis, Detail::Brief));
        } else {
            out.print([Phrase::from_fn(|language| {
                solution::page(&analysis, line, Detail::Brief, language)
            })]);
        }
        self.add_to_advice(&analysis, out);
    }

    fn advise(&mut self, out: &mut Printer) {
        let Some(query) = self.controller.query() else { return };
        let Some(analysis) = self.search(query.for_hint(), out) else { return };
        out.tell(explain::hint(&analysis));
        self.add_to_advice(&analysis, out);
    }

    fn add_to_advice(&self, analysis: &Analysis, out: &mut Printer) {
        if let Some(safest) = safer_rival(analysis)
            && let Some(Ok(compared)) = out.think(cost_query(analysis, safest))
            && let Some(cost) = cost_of(&compared, safest)
        {
            out.tell(visit::gain(analysis, safest, cost));
        }
        if let Some(NextMove::FlipCertain { cards, .. }) = self.controller.advice()
            && cards.len() > 1
        {
            let cards = visit::card_list(cards);
            out.tell([match self.follower {
                Some(_) => say!(assist_certain_cards_seen, cards),
                None => say!(assist_certain_cards, cards),
            }]);
        }
    }

    fn search(&mut self, query: Query, out: &mut Printer) -> Option<Analysis> {
        let analysis = out.think(query)?.inspect_err(|error| self.refuse_board(error, out)).ok()?;
        self.controller.receive(&analysis);
        Some(analysis)
    }

    fn refuse_board(&mut self, error: &NoCandidates, out: &mut Printer) {
        let way_on = (*error == NoCandidates::NoLevel).then(|| say!(assist_type_clues_only));
        self.refuse(error.phrase().then_some(" ", way_on), out);
    }

    fn refuse(&mut self, cause: impl Say, out: &mut Printer) {
        self.has_refused = true;
        out.error(
            self.line.map_or_else(|| cause.phrase(), |line| say!(usage_on_line, line, cause)),
        );
    }
}

fn print_board(puzzle: &Puzzle, out: &mut Printer) {
    let is_voltorb = |at| puzzle.known_voltorbs().contains(at);
    if out.is_spoken() {
        out.tell(spoken::board(puzzle, |at| {
            Marks::from_iter(is_voltorb(at).then_some(Card::Voltorb))
        }));
    } else {
        let hidden = |at| if is_voltorb(at) { "X" } else { "?" }.to_owned();
        out.print([report::puzzle_grid(puzzle, 3, hidden) + "\n"]);
    }
}

fn ask(question: &OpenEnding, out: &mut Printer) {
    let command = |outcome| {
        Phrase::of(match outcome {
            Outcome::Won => "ended won",
            Outcome::Lost => "ended lost",
            Outcome::CashedOut => "ended cashout",
        })
    };
    out.tell([visit::question(question, command)]);
}
