//! The assistant in line mode.

use std::mem;

use super::dialogue::Dialogue;
use super::printer::Printer;
use crate::cli::Connection;
use crate::i18n::{Message, Phrase, Say, say};
use crate::lines::BadLine;
use crate::voltorb::analysis::{Analysis, Query};
use crate::voltorb::control::assistant::{
    AssistantController, AssistantReport, NextMove, Refusal, Request, cost_of, cost_query,
    safer_rival,
};
use crate::voltorb::domain::{Card, Marks, Outcome, Position, Positions, Puzzle};
use crate::voltorb::picture::{
    Follower, PictureError, PlayStage, WatchEvent, enter_picture, read_file,
};
use crate::voltorb::session::{SeenRound, Standing};
use crate::voltorb::solver::NoCandidates;
use crate::voltorb::syntax::{AssistLine, parse_assist_line};
use crate::voltorb::text::solution::{self, Detail};
use crate::voltorb::text::{explain, report, spoken, visit};

pub(crate) struct LineAssistant {
    pub(crate) controller: AssistantController,
    /// What the flags brought about.
    opening: Vec<AssistantReport>,
    follower: Option<Follower>,
    input: Input,
    /// The number of the line that is being answered. `None` for a watched picture.
    line: Option<u64>,
    told: Told,
    pub(crate) has_refused: bool,
    has_left: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Input {
    Open(Connection),
    Ended(Connection),
}

/// What the player has last heard, so that watching doesn't repeat it.
#[derive(Default)]
struct Told {
    advice_for: Option<Query>,
    cards_to_flip: Positions,
    problem: Option<Message>,
    has_game: bool,
    stage: Option<PlayStage>,
}

impl Dialogue for LineAssistant {
    type Event = WatchEvent;

    fn begin(&mut self, out: &mut Printer) {
        self.print_notices(out);
        let is_resumed =
            self.controller.session().is_resumed() && !self.controller.now().is_blank();
        out.tell(is_resumed.then(|| say!(assist_resumed)));
        match &mem::take(&mut self.opening)[..] {
            // The game may have moved on, so any advice waits for its first picture.
            [] if is_resumed && self.follower.is_some() => {
                out.tell([visit::status(self.controller.now())]);
            }
            [] if is_resumed => self.show(Request::Status, out),
            opening => self.present(opening, out),
        }
        let only_watched = self.follower.as_ref().filter(|follower| follower.autoplay().is_none());
        out.tell(only_watched.map(|follower| say!(assist_watching, source = follower.source())));
        self.tell_of_playing(out);
    }

    fn respond(&mut self, line: Result<&str, BadLine>, number: u64, out: &mut Printer) {
        self.line = Some(number);
        if self.input == Input::Open(Connection::Terminal) {
            self.follower.iter_mut().for_each(Follower::pause);
        }
        match line.map(|line| parse_assist_line(line, self.controller.now())) {
            Err(error) => self.refuse(error, out),
            Ok(AssistLine::Blank) => {}
            Ok(AssistLine::Command(command)) => {
                let reports = self.controller.handle(command);
                self.print_notices(out);
                self.present(&reports, out);
            }
            Ok(AssistLine::Picture(path)) => {
                let before = self.controller.now().round.clone();
                match read_file(&path)
                    .and_then(|scene| Ok(enter_picture(&scene, &mut self.controller)?))
                {
                    Ok(reports) if reports.is_empty() => {
                        out.tell([say!(assist_nothing_new)]);
                        self.advise(out);
                    }
                    Ok(reports) => self.present_seen(&before, &reports, out),
                    Err(error) => self.refuse(error, out),
                }
            }
            Ok(AssistLine::BadCommand(error)) => self.refuse(error, out),
            Ok(AssistLine::BadPosition(error)) => {
                // In a round, a card or a command was more likely meant.
                let tip = self.controller.query().map(|_| say!(assist_how_to_type));
                self.refuse(error.phrase().then_some(" ", tip), out);
            }
        }
        self.tell_of_playing(out);
    }

    fn receive(&mut self, event: WatchEvent, out: &mut Printer) {
        let Some(follower) = &mut self.follower else { return };
        let before = self.controller.now().round.clone();
        let reports = follower.see(event, &mut self.controller);
        let problem = follower.problem();
        let reach = follower.reach().filter(|_| !self.told.has_game);
        self.line = None;

        self.told.has_game |= reach.is_some();
        out.tell(reach.map(|reach| reach.then("", ".")));
        if !reports.is_empty() {
            self.present_seen(&before, &reports, out);
        }
        if mem::replace(&mut self.told.problem, problem.clone()) != problem {
            self.told.advice_for.take_if(|_| problem.is_some());
            out.print(problem);
        }
        if self.told.has_game {
            self.advise_if_new(out);
        }
        self.tell_of_playing(out);
    }

    fn end_of_input(&mut self, _: &mut Printer) {
        if let Input::Open(connection) = self.input {
            self.input = Input::Ended(connection);
        }
    }

    fn is_busy(&self) -> bool {
        self.input == Input::Ended(Connection::Piped) && self.stage() == Some(&PlayStage::Playing)
    }

    fn is_over(&self) -> bool {
        let is_stranded = matches!(self.input, Input::Ended(_)) && !self.is_busy();
        self.has_left || is_stranded || self.stage() == Some(&PlayStage::Finished)
    }
}

impl LineAssistant {
    pub(crate) fn new(
        controller: AssistantController,
        opening: Vec<AssistantReport>,
        follower: Option<Follower>,
        input: Connection,
    ) -> Self {
        Self {
            controller,
            opening,
            follower,
            input: Input::Open(input),
            line: None,
            told: Told::default(),
            has_refused: false,
            has_left: false,
        }
    }

    pub(crate) fn stage(&self) -> Option<&PlayStage> {
        Some(&self.follower.as_ref()?.autoplay()?.stage)
    }

    fn tell_of_playing(&mut self, out: &mut Printer) {
        self.follower.iter().for_each(|follower| follower.steer(&self.controller));
        let stage = self.stage().cloned();
        if mem::replace(&mut self.told.stage, stage.clone()) != stage {
            out.print(match stage {
                Some(PlayStage::Playing) => Some(Message::info(say!(play_started))),
                Some(PlayStage::Halted(why)) => Some(why.before(say!(play_type_play))),
                Some(PlayStage::Finished) | None => None,
            });
        }
    }

    fn present_seen(&mut self, before: &SeenRound, reports: &[AssistantReport], out: &mut Printer) {
        self.print_notices(out);
        let now = self.controller.now();
        let round = now.ended.as_ref().map_or(&now.round, |ended| &ended.round);
        if round.clues == before.clues {
            let new_cards = Position::all().filter(|&at| before.card(at).is_none());
            let new_cards: Vec<_> =
                new_cards.filter_map(|at| Some((at, round.card(at)?))).collect();
            out.tell(
                (!new_cards.is_empty())
                    .then(|| say!(assist_saw, cards = visit::card_list(&new_cards))),
            );
        } else if let Some(query) = now.query() {
            print_board(&query.puzzle, out);
            out.tell(now.lacks_level().then(|| say!(assist_lacks_level)));
        }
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
        let mut standing: Option<fn(&Standing) -> Phrase> = None;
        let mut owes_advice = false;
        let mut position = None;
        for report in reports {
            match report {
                AssistantReport::Refused(Refusal::NoBoard(error)) => self.refuse_board(error, out),
                AssistantReport::Refused(refusal) => self.refuse(refusal, out),
                AssistantReport::News(news) => out.tell([news]),
                AssistantReport::PositionTaken(query) => {
                    position = self.answer_position(*query, out);
                }
                AssistantReport::RoundChanged => owes_advice = true,
                AssistantReport::RoundEnded(news) => {
                    out.tell([news]);
                    standing = standing.or(Some(visit::standing));
                }
                AssistantReport::BetweenRounds => standing = standing.or(Some(visit::standing)),
                AssistantReport::EndingAsked => self.ask(out),
                AssistantReport::Adjusted(news) => {
                    out.tell(news);
                    standing = Some(visit::status);
                    owes_advice = true;
                }
                AssistantReport::Show(request) => self.show(*request, out),
                AssistantReport::Play => {
                    let started = self
                        .follower
                        .as_mut()
                        .map_or(Err(PictureError::NotTheScreen), Follower::play);
                    started.unwrap_or_else(|error| self.refuse(error, out));
                }
                AssistantReport::Exit => self.has_left = true,
            }
        }
        out.tell(standing.map(|describe| describe(self.controller.now())));
        match position {
            Some(analysis) => self.give_move(&analysis, out),
            None if owes_advice && self.line.is_none() => self.advise_if_new(out),
            None if owes_advice => self.advise(out),
            None => {}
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
                self.ask(out);
                out.print(self.told.problem.clone());
                self.advise(out);
            }
            // The controller refuses the rest between rounds, so the game is out of view.
            (_, None) => out.print(self.told.problem.clone()),
            (Request::Hint, Some(_)) => self.advise(out),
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
                out.tell([spoken::line(&query.puzzle, |at| now.marks(at), line)]);
            }
        }
    }

    fn answer_position(&mut self, query: Query, out: &mut Printer) -> Option<Analysis> {
        let analysis = self.search(query, out)?;
        let now = self.controller.now();
        out.tell((now.goal_in_use() != now.goal).then(|| say!(assist_lacks_level)));
        if out.is_spoken() {
            print_board(&query.puzzle, out);
            out.tell(solution::verdict(&analysis, Detail::Brief));
        } else {
            let line = self.line.unwrap_or(1);
            out.print([Phrase::from_fn(|language| {
                solution::page(&analysis, line, Detail::Brief, language)
            })]);
        }
        Some(analysis)
    }

    fn advise_if_new(&mut self, out: &mut Printer) {
        if self.controller.query() != self.told.advice_for {
            self.advise(out);
        }
    }

    fn advise(&mut self, out: &mut Printer) {
        self.told.advice_for = self.controller.query();
        let Some(query) = self.controller.query() else { return };
        let Some(analysis) = self.search(query.for_hint(), out) else { return };

        // Certain cards get one reason between them, and a cash-out's reason says to cash out.
        let is_told = self.line.is_none()
            && analysis.hinted_card().is_some_and(|at| self.told.cards_to_flip.contains(at));
        out.tell(explain::hint(&analysis).filter(|_| !is_told));
        if !analysis.advises_cash_out() {
            self.give_move(&analysis, out);
        }
    }

    /// Scripts wait for this line, so it comes last.
    fn give_move(&mut self, analysis: &Analysis, out: &mut Printer) {
        self.told.advice_for = self.controller.query();
        let is_playing = self.stage() == Some(&PlayStage::Playing);
        if let Some(safest) = safer_rival(analysis).filter(|_| !is_playing)
            && let Some(Ok(compared)) = out.think(cost_query(analysis, safest))
            && let Some(cost) = cost_of(&compared, safest)
        {
            out.tell(visit::gain(analysis, safest, cost));
        }
        self.told.cards_to_flip = self.controller.advice().map_or(Positions::NONE, NextMove::cards);
        out.tell(self.controller.advice().map(|advice| match advice {
            NextMove::FlipCertain { first, cards } if cards.len() > 1 => {
                let others = cards.iter().map(|&(at, _)| at).filter(|at| at != first);
                let cards = Phrase::all_of([*first].into_iter().chain(others));
                if self.follower.is_some() {
                    say!(assist_certain_cards_seen, cards)
                } else {
                    say!(assist_certain_cards, cards)
                }
            }
            NextMove::Flip(at) | NextMove::FlipCertain { first: at, .. } => say!(assist_flip, at),
            NextMove::CashOut => say!(assist_cash_out),
        }));
    }

    fn search(&mut self, query: Query, out: &mut Printer) -> Option<Analysis> {
        let analysis = out.think(query)?.inspect_err(|error| self.refuse_board(error, out)).ok()?;
        self.controller.receive(&analysis);
        Some(analysis)
    }

    fn ask(&self, out: &mut Printer) {
        let command = |outcome| {
            Phrase::of(match outcome {
                Some(Outcome::Won) => "ended won",
                Some(Outcome::Lost) => "ended lost",
                Some(Outcome::CashedOut) => "ended cashout",
                None => "ended unknown",
            })
        };
        out.tell(self.controller.now().question().map(|choices| visit::question(choices, command)));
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
