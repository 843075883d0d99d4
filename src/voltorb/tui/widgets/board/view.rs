//! `BoardView`, which describes what to show on the board's cards and clues.

use super::Blast;
use super::card::{Appearance, CardView, Face, Odds};
use super::clue::ClueView;
use super::clue::lack_text;
use crate::i18n::{Phrase, say};
use crate::ui::Look;
use crate::voltorb::analysis::Analysis;
use crate::voltorb::domain::{Line, Position, Puzzle};

#[derive(Debug, Clone, Default)]
pub(crate) struct BoardView {
    cards: [CardView; 25],
    clues: [ClueView; 10],
    pub(crate) cursor: Option<Position>,
    /// The rows and columns to highlight, because a hint's explanation or a lesson refers to them.
    lit: Vec<Line>,
    /// The row or column that the player is typing into, such as when entering its clue.
    pub(crate) focus: Option<Line>,
    pub(crate) blast: Option<Blast>,
    pub(super) is_paused: bool,
}

impl BoardView {
    pub(crate) fn of(puzzle: &Puzzle, analysis: Option<&Analysis>) -> Self {
        let mut view = Self::default();
        for at in Position::all() {
            match puzzle.card(at) {
                Some(card) => view.card(at).face = Face::Up(card),
                None => view.card(at).odds = analysis.map(|analysis| Odds::of(analysis, at)),
            }
        }
        for line in Line::all() {
            let clue = puzzle.clues().get(line);
            *view.clue(line) = ClueView {
                sum: clue.sum.to_string(),
                voltorbs: clue.voltorbs.to_string(),
                is_spent: !puzzle.left_in(line).has_multiplier(),
                ..ClueView::default()
            };
        }
        view
    }

    pub(crate) fn paused() -> Self {
        Self { is_paused: true, ..Self::default() }
    }

    pub(crate) fn card(&mut self, position: Position) -> &mut CardView {
        &mut self.cards[position.index()]
    }

    pub(crate) fn clue(&mut self, line: Line) -> &mut ClueView {
        &mut self.clues[line.index()]
    }

    pub(crate) fn light(&mut self, line: Line) {
        self.lit.push(line);
    }

    /// For boards too small to show each line's needs.
    pub(crate) fn lack_at_cursor(&self, look: Look) -> Option<String> {
        let describe = |line| {
            let lack = lack_text(self.clue_of(line).lack?);
            Some(say!(board_line_lacks, line, lack).capitalised())
        };
        let parts: Vec<Phrase> = self.cursor?.lines().into_iter().filter_map(describe).collect();
        (!parts.is_empty()).then(|| look.say(Phrase::joined(parts, " · ")))
    }

    pub(super) fn clue_of(&self, line: Line) -> &ClueView {
        &self.clues[line.index()]
    }

    pub(super) fn appearance(&self, position: Position, look: Look) -> Appearance {
        if self.is_paused {
            return Appearance::PAUSED;
        }
        let has_advice = self.cards.iter().any(|card| card.is_best);
        let mut appearance = self.cards[position.index()].appearance(look);
        // Other safe cards step back, so that the advised ones stand out.
        if has_advice && !self.cards[position.index()].is_best {
            appearance.step_back();
        }
        appearance
    }

    pub(super) fn is_lit(&self, line: Line) -> bool {
        self.lit.contains(&line)
    }

    pub(super) fn is_in_lit_line(&self, position: Position) -> bool {
        position.lines().into_iter().any(|line| self.is_lit(line))
    }

    pub(super) fn is_selected(&self, line: Line) -> bool {
        self.focus == Some(line) || self.cursor.is_some_and(|cursor| cursor.lines().contains(&line))
    }
}
