//! The two ways in which line mode shows a board: as text grids, or as sentences for a screen
//! reader.

use crate::cli::LineStyle;
use crate::i18n::{Message, Phrase, Say};
use crate::voltorb::analysis::Analysis;
use crate::voltorb::domain::{Card, Marks, Puzzle};
use crate::voltorb::text::solution::Detail;
use crate::voltorb::text::{report, solution, spoken};

/// Formats the assistant's answers in one of line mode's styles. Each method returns the lines to
/// print.
pub(super) trait Presenter {
    /// Returns the text to print for `analysis`, the solver's answer about a position. `line` is
    /// the number of the input line on which that position was typed.
    fn position(&self, analysis: &Analysis, line: u64) -> Vec<Phrase>;
    fn board(&self, puzzle: &Puzzle) -> Vec<Phrase>;
    fn odds(&self, analysis: &Analysis) -> Vec<Phrase>;
}

pub(super) fn for_style(style: LineStyle) -> &'static dyn Presenter {
    match style {
        LineStyle::Blocks => &Blocks,
        LineStyle::Spoken => &Spoken,
    }
}

struct Blocks;

impl Presenter for Blocks {
    fn position(&self, analysis: &Analysis, line: u64) -> Vec<Phrase> {
        vec![Phrase::from_fn(|language| solution::page(analysis, line, Detail::Brief, language))]
    }

    fn board(&self, puzzle: &Puzzle) -> Vec<Phrase> {
        let hidden = |at| if puzzle.known_voltorbs().contains(at) { "X" } else { "?" }.to_owned();
        vec![Phrase::of(report::puzzle_grid(puzzle, 3, hidden) + "\n")]
    }

    fn odds(&self, analysis: &Analysis) -> Vec<Phrase> {
        vec![Phrase::from_fn(|language| report::odds_block(analysis, language))]
    }
}

struct Spoken;

impl Presenter for Spoken {
    fn position(&self, analysis: &Analysis, _line: u64) -> Vec<Phrase> {
        let mut lines = self.board(&analysis.query.puzzle);
        lines.extend(as_info(solution::verdict(analysis, Detail::Brief)));
        lines
    }

    fn board(&self, puzzle: &Puzzle) -> Vec<Phrase> {
        let marks = |at| -> Marks {
            puzzle.known_voltorbs().contains(at).then_some(Card::Voltorb).into_iter().collect()
        };
        as_info(spoken::board(puzzle, marks))
    }

    fn odds(&self, analysis: &Analysis) -> Vec<Phrase> {
        as_info(spoken::odds(analysis))
    }
}

fn as_info(sentences: impl IntoIterator<Item = impl Say>) -> Vec<Phrase> {
    sentences.into_iter().map(|sentence| Phrase::of(Message::info(sentence))).collect()
}
