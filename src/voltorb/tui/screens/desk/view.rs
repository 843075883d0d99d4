//! Draws the board with the player's marks on it, and the playing aids in the side panel, such as
//! odds and hints.

use ratatui::Frame;
use ratatui::style::Style;

use super::Aim;
use super::{Desk, DeskAction, Motion, Pen};
use crate::i18n::{Say, say};
use crate::ui::{HitMap, Page};
use crate::voltorb::analysis::Lack;
use crate::voltorb::analysis::Notes;
use crate::voltorb::control::{GameController, MarkCommand, PlayCommand};
use crate::voltorb::domain::{Card, Line, Marks, Outcome, Position, Puzzle, Round};
use crate::voltorb::text::{face, marks};
use crate::voltorb::tui::screens::Action;
use crate::voltorb::tui::widgets::{Blast, BoardLayout, BoardView, Button, Face, Trial, panel};

fn during(progress: f32, start: f32, end: f32) -> f32 {
    ((progress - start) / (end - start)).clamp(0.0, 1.0)
}

fn while_moving(share: f32) -> Option<f32> {
    (share > 0.0 && share < 1.0).then_some(share)
}

impl Desk {
    fn round_end_progress(&self) -> f32 {
        match self.timeline.current() {
            Some((Motion::RoundEnd, progress)) => progress,
            _ => 1.0,
        }
    }

    /// The share of the round's coins that the total shows so far.
    pub(crate) fn coins_counted(&self) -> f32 {
        during(self.round_end_progress(), 0.5, 0.95)
    }

    pub(crate) fn board(&self, game: &GameController) -> BoardView {
        let puzzle = game.puzzle();
        let round = game.play().game.round();
        let mut view = BoardView::of(&puzzle, self.odds());
        for at in Position::all() {
            view.card(at).marks = game.notes().real_marks(at);
        }
        if let Some((Motion::Flip(at), progress)) = self.timeline.current() {
            view.card(at).turn = Some(progress);
        }
        if round.outcome().is_some() {
            self.show_last_flip(round, &mut view);
        } else {
            view.cursor = Some(self.cursor).filter(|_| self.aim != Aim::Nowhere);
            if let Aim::Row(row) = self.aim {
                view.focus = Some(row);
            }
            if let Some(at) = self.coach.advised_card() {
                view.card(at).is_best = true;
            }
            show_notes(game.notes(), &puzzle, &mut view);
        }
        view
    }

    fn show_last_flip(&self, round: &Round, view: &mut BoardView) {
        let ended_by_flip = round.outcome() != Some(Outcome::CashedOut);
        let Some(&last) = round.moves().last().filter(|_| ended_by_flip) else { return };
        let progress = self.round_end_progress();
        let card = view.card(last);
        card.face = Face::Up(round.board().card(last));
        card.turn = Some(during(progress, 0.0, 0.12)).filter(|&turn| turn < 1.0);
        view.blast = while_moving(during(progress, 0.14, 0.45))
            .filter(|_| round.outcome() == Some(Outcome::Lost))
            .map(|progress| Blast { at: last, progress });
    }

    /// Shows the faces of the unflipped cards after a round ends.
    pub(crate) fn reveal(&self, round: &Round, view: &mut BoardView) {
        for at in Position::all().filter(|&at| round.card(at).is_none()) {
            let start = 0.35 + 0.05 * (at.row() + at.column()) as f32;
            let turn = during(self.round_end_progress(), start, start + 0.15);
            if turn > 0.0 {
                let card = view.card(at);
                card.face = Face::Exposed(round.board().card(at));
                card.turn = while_moving(turn);
            }
        }
    }

    pub(crate) fn write_details(
        &self,
        game: &GameController,
        view: &mut BoardView,
        layout: &mut BoardLayout,
    ) {
        write_supposition(game, layout);
        if self.shows_odds() {
            panel::write_odds(layout, self.odds(), self.cursor);
        }
        if let Some(walk) = self.coach.shown_walk() {
            walk.show(view, layout);
        } else if !self.shows_odds() && !layout.look.is_compact() {
            write_reminders(game, self.cursor, &mut layout.details);
        }
    }

    pub(crate) fn offer_clicks(
        &self,
        game: &GameController,
        layout: &BoardLayout,
        frame: &mut Frame,
    ) -> HitMap<Action> {
        let mut hits = HitMap::new();
        let toggle = |at, face| DeskAction::Do(MarkCommand::Toggle(at, face).into());
        for at in Position::all() {
            let click = match self.pen {
                Pen::Flip => DeskAction::DoCarefully(PlayCommand::Flip(at)),
                Pen::Mark(face) => toggle(at, face),
                Pen::Suppose => DeskAction::AskToSuppose(at),
            };
            hits.on_click(layout.geometry.card(at), click);
            hits.on_right_click(layout.geometry.card(at), toggle(at, Card::Voltorb));
        }
        let look = layout.look;
        let button = |name: String, pen| Button {
            is_chosen: pen == self.pen,
            ..Button::new(name, DeskAction::ChoosePen(pen))
        };
        let mut buttons = vec![button(look.say(say!(game_pen_flip)), Pen::Flip)];
        let faces = [Card::One, Card::Two, Card::Three, Card::Voltorb];
        buttons.extend(faces.map(|face| button(face.to_string(), Pen::Mark(face))));
        if game.notes().supposition().is_none() {
            buttons.push(button(look.say(say!(key_suppose)), Pen::Suppose));
        }
        if game.can_redo() {
            buttons.push(Button::new(
                look.say(say!(key_redo)),
                DeskAction::Do(MarkCommand::Redo.into()),
            ));
        }
        if look.has_clicked {
            layout.draw_buttons(frame, &mut hits, say!(game_click), buttons);
        }
        hits
    }
}

fn show_notes(notes: &Notes, puzzle: &Puzzle, view: &mut BoardView) {
    for at in Position::all().filter(|&at| !notes.trial_marks(at).is_empty()) {
        view.card(at).trial = Some(Trial::Marks(notes.trial_marks(at)));
    }
    if let Some(supposition) = notes.supposition() {
        view.card(supposition.at).trial = Some(Trial::Supposed(supposition.face));
    }
    for line in Line::all() {
        let whole = puzzle.clues().get(line);
        let is_news = |lack: &Lack| (1..5 - whole.voltorbs).contains(&lack.cards);
        let clue = view.clue(line);
        clue.lack = notes.lack(puzzle, line).filter(is_news);
        clue.is_on_trial = notes.has_trial_marks_in(line);
        clue.is_faulty = notes.breach(puzzle, line).is_some();
    }
}

fn write_supposition(game: &GameController, layout: &mut BoardLayout) {
    let Some(supposition) = game.notes().supposition() else { return };
    let look = layout.look;
    let page = &mut layout.details;
    if !look.is_compact() {
        page.gap();
    }
    page.styled(
        say!(marks_supposing, at = supposition.at, face = face(supposition.face)),
        look.accent(),
    );
    match game.notes().line_broken_by_trial(&game.puzzle()) {
        _ if look.is_compact() => {}
        Some(line) => page.styled(say!(marks_line_broken, line), look.bad()),
        None => page.note(say!(marks_no_line_broken)),
    }
}

fn write_reminders(game: &GameController, cursor: Position, page: &mut Page) {
    let notes = game.notes();
    let puzzle = game.puzzle();
    // Until a Voltorb is marked, these counts would only repeat the clues.
    if Position::all().any(|at| notes.marks(at) == Marks::only(Card::Voltorb)) {
        page.gap();
        page.note(say!(marks_voltorbs_to_find));
        for line in cursor.lines() {
            page.pair(
                line.phrase().capitalised(),
                notes.voltorbs_to_find(&puzzle, line),
                Style::new(),
            );
        }
    }
    if let Some(tried) = marks::tried(game.tried()) {
        page.gap();
        page.note(tried);
    }
}
