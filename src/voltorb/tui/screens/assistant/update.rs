//! Turns the player's actions on the assistant's screen into commands for the controller, and shows
//! what the controller reports back.

use std::mem;

use super::form::{Direction, Form};
use super::{Assistant, AssistantAction, Focus, Modal, Stage};
use crate::i18n::{Message, Phrase, say};
use crate::ui::{self, Context};
use crate::voltorb::control::assistant::{
    AssistantCommand, AssistantReport, Entry, Refusal, Request,
};
use crate::voltorb::domain::{Card, Position, Puzzle};
use crate::voltorb::picture::{Follower, path_in, read_clipboard, read_file};
use crate::voltorb::session::OddsFrom;
use crate::voltorb::solver::NoCandidates;
use crate::voltorb::syntax::{
    AssistLine, PositionParser, PositionReader, Source, parse_assist_line,
};
use crate::voltorb::text::{explain, solution, spoken, visit};

impl Assistant {
    pub(super) fn act(&mut self, action: AssistantAction, context: &mut Context) {
        self.focus = Focus::Stage;
        let is_in_round = matches!(self.stage, Stage::Round);
        match action {
            AssistantAction::Do(command) => self.obey(command, context),
            AssistantAction::Digit(digit) if is_in_round => {
                match Card::ALL.into_iter().find(|card| card.number() == digit) {
                    Some(face) => self.enter_face(face, context),
                    None => self.news.replies.push(Message::error(say!(prompt_not_a_face))),
                }
            }
            AssistantAction::Digit(digit) => self.type_digit(digit, context),
            AssistantAction::Face(face) if is_in_round => self.enter_face(face, context),
            AssistantAction::EndSum => self.edit_form(Form::end_sum),
            AssistantAction::Erase if is_in_round => self.take_card_back(context),
            AssistantAction::Erase => self.edit_form(Form::erase),
            AssistantAction::Move(direction) if is_in_round => self.move_cursor(direction),
            AssistantAction::Move(direction) => self.edit_form(|form| form.move_by(direction)),
            AssistantAction::EditClue(line) => self.edit_form(|form| form.go_to_clue(line)),
            AssistantAction::FinishClues => self.finish_clues(context),
            AssistantAction::DiscardClues => self.stage = Stage::Round,
            AssistantAction::NameRow(row) => self.focus = Focus::CardName(row),
            AssistantAction::Choose(card) => self.chosen = card,
            AssistantAction::Face(_) | AssistantAction::Cancel | AssistantAction::Pause => {}
            AssistantAction::StopPlaying => {
                self.follower.iter_mut().for_each(Follower::stop_playing);
            }
            AssistantAction::Paste(text) => match path_in(&text) {
                Some(path) => self.take_picture(read_file(&path), context),
                None => self.take_position(&text, context),
            },
            AssistantAction::ReadClipboard => self.take_picture(read_clipboard(), context),
            AssistantAction::ToggleWatching => self.toggle_watching(),
            AssistantAction::Step(fact) => {
                self.obey(fact.into(), context);
                self.focus = Focus::Dialog(Modal::Visit);
            }
            AssistantAction::Open(modal) => self.focus = Focus::Dialog(modal),
            AssistantAction::Type(start) => context.request = Some(ui::Request::TypeCommand(start)),
            AssistantAction::Run(line) => self.run(&line, context),
        }
    }

    /// Applies `edit` to the form in which the clues are typed, first opening the form if it is
    /// closed.
    fn edit_form<R>(&mut self, edit: impl FnOnce(&mut Form) -> R) -> R {
        let mut form = match mem::replace(&mut self.stage, Stage::Round) {
            Stage::Clues(form) => form,
            Stage::Round | Stage::Result(_) => {
                self.clues().map_or_else(Form::blank, |clues| Form::filled(&clues))
            }
        };
        let result = edit(&mut form);
        self.stage = Stage::Clues(form);
        result
    }

    fn type_digit(&mut self, digit: u8, context: &mut Context) {
        let rules = self.now().rules;
        if self.edit_form(|form| form.type_digit(digit, rules) && form.is_full()) {
            self.finish_clues(context);
        }
    }

    fn finish_clues(&mut self, context: &mut Context) {
        // While a finished round is shown, Enter only clears the board for the next clues.
        if matches!(self.stage, Stage::Result(_)) {
            self.stage = Stage::Clues(Form::blank());
            return;
        }
        let entry = match self.edit_form(Form::finish) {
            Ok(clues) if self.clues().is_some() => Entry::CorrectClues(clues),
            Ok(clues) => Entry::Position { puzzle: Puzzle::new(clues), level: None },
            Err(error) => return self.news.replies.push(Message::error(error)),
        };
        self.obey(entry.into(), context);
        // `obey` may have set `ignores_repeat`, which discards a quick second press of the same
        // key. Turn it off, because a repeated key is normal here. For example, the player may type
        // 1 to end the clues, and then 1 for the first flipped card.
        context.ignores_repeat = false;
    }

    fn enter_face(&mut self, face: Card, context: &mut Context) {
        match self.cursor() {
            Some(at) => self.obey(Entry::flip(at, face).into(), context),
            None => self.news.replies.push(Message::error(say!(prompt_no_card_chosen))),
        }
    }

    /// Erases the value that the player entered for one card, and puts the cursor on that card. It
    /// uses the card that the player selected (`self.chosen`), or the most recently entered card if
    /// none is selected.
    fn take_card_back(&mut self, context: &mut Context) {
        if let Some(at) = self.chosen.or(self.now().round.last) {
            self.obey(Entry::Clear(at).into(), context);
            self.chosen = Some(at);
        }
    }

    /// Moves the cursor, wrapping at the edges. If there was no cursor yet, puts it on A1.
    fn move_cursor(&mut self, direction: Direction) {
        let step = |from: Position| match direction {
            Direction::Left => Position::wrapping(from.row(), from.column() + 4),
            Direction::Down => Position::wrapping(from.row() + 1, from.column()),
            Direction::Up => Position::wrapping(from.row() + 4, from.column()),
            Direction::Right => Position::wrapping(from.row(), from.column() + 1),
        };
        self.chosen = Some(self.cursor().map(step).unwrap_or_default());
    }

    fn run(&mut self, line: &str, context: &mut Context) {
        match parse_assist_line(line, self.now()) {
            AssistLine::Blank => {}
            AssistLine::Command(command) => self.obey(command, context),
            AssistLine::Picture(path) => self.take_picture(read_file(&path), context),
            AssistLine::BadCommand(error) => self.news.replies.push(Message::error(error)),
            AssistLine::BadPosition(error) => self.news.replies.push(Message::error(error)),
        }
    }

    /// Reads the first position (clues and flipped cards) from the pasted `text`, and enters it.
    /// The text may start with a header, and the position may span several lines.
    fn take_position(&mut self, text: &str, context: &mut Context) {
        let parser = PositionParser {
            rules: self.now().rules,
            clues_only: self.now().odds == OddsFrom::CluesAlone,
        };
        let reader = PositionReader::new(text.as_bytes(), parser, Source::Document);
        match reader.and_then(|mut reader| reader.read()) {
            Ok(Some((_, Ok(typed)))) => {
                let entry = Entry::Position { puzzle: typed.puzzle, level: typed.level };
                self.obey(entry.into(), context);
            }
            Ok(Some((_, Err(error)))) => self.news.replies.push(Message::error(error)),
            Ok(None) | Err(_) => {}
        }
    }

    fn obey(&mut self, command: AssistantCommand, context: &mut Context) {
        let clues_before = self.clues();
        let is_undo = command == AssistantCommand::Undo;
        // `TakeCertain` is sent by Enter, and means "I have flipped the cards whose values you
        // deduced". Ignore a quick second Enter after it. That Enter would accept the next advice,
        // perhaps to cash out, before the player had read it.
        context.ignores_repeat = command == AssistantCommand::TakeCertain;
        let reports = self.controller.handle(command);
        self.show_reports(&reports, context);
        // If undo has just removed the round's clues, reopen them for editing, so that the player
        // needn't type all ten again.
        if let Some(clues) = clues_before.filter(|_| is_undo && self.clues().is_none()) {
            self.stage = Stage::Clues(Form::filled(&clues));
            self.news.events.clear();
            self.news.replies.push(Message::info(say!(prompt_undid_clues)));
        }
    }

    pub(super) fn show_reports(&mut self, reports: &[AssistantReport], context: &mut Context) {
        for report in reports {
            match report {
                AssistantReport::Refused(refusal) => self.show_refusal(refusal),
                AssistantReport::Show(request) => self.show(*request, context),
                AssistantReport::Play => {
                    let failure = self.play().err();
                    self.news.replies.extend(failure.map(Message::error));
                }
                AssistantReport::Exit => context.request = Some(ui::Request::Close),
                AssistantReport::News(news) => self.news.events.push(news.clone()),
                AssistantReport::RoundEnded(news) => {
                    // A quick repeat of the round's last key would be typed as the next clue.
                    context.ignores_repeat = true;
                    self.show_change(Some(news));
                }
                AssistantReport::Adjusted(news) => self.show_change(news.as_ref()),
                AssistantReport::PositionTaken(_)
                | AssistantReport::RoundChanged
                | AssistantReport::BetweenRounds
                | AssistantReport::EndingAsked => self.show_change(None),
            }
        }
    }

    fn show_change(&mut self, news: Option<&Phrase>) {
        self.news.events.extend(news.cloned());
        self.stage = Stage::of(&self.controller);
        self.chosen = None;
    }

    fn show_refusal(&mut self, refusal: &Refusal) {
        let way_on = match refusal {
            Refusal::NoBoard(NoCandidates::NoLevel) => Some(say!(prompt_offer_clues_alone)),
            Refusal::Card(_) | Refusal::NoBoard(NoCandidates::NoGrid)
                if matches!(self.stage, Stage::Round) =>
            {
                Some(say!(prompt_offer_correction))
            }
            _ => None,
        };
        self.news.replies.push(Message::error(Phrase::of(refusal).then_some(" ", way_on)));
    }

    fn show(&mut self, request: Request, context: &mut Context) {
        let now = self.now();
        let answer = match (request, self.analysis()) {
            (Request::Status, _) => Some(visit::status(now)),
            (Request::Line(line), _) => self
                .controller
                .query()
                .map(|query| spoken::line(&query.puzzle, |at| now.marks(at), line)),
            (Request::Why, Some(analysis)) if analysis.has_final_hint() => {
                Some(Phrase::joined(explain::why(analysis), " "))
            }
            (Request::Odds, Some(analysis)) => solution::outlook(analysis),
            (Request::Help, _) => {
                context.request = Some(ui::Request::OpenHelp);
                None
            }
            // The message bar shows the current advice by default, and a reply would hide that
            // advice. So don't reply. Just move the cursor back to the advised card.
            (Request::Hint | Request::Why | Request::Odds, _) => {
                self.chosen = None;
                None
            }
        };
        self.news.replies.extend(answer.map(Message::info));
    }
}
