//! Line mode's two output styles: boards drawn as text, and sentences for a screen reader.

use crate::i18n::{Message, Phrase, say};
use crate::voltorb::analysis::Analysis;
use crate::voltorb::control::GameController;
use crate::voltorb::domain::{Card, Position, Positions};
use crate::voltorb::session::PlayKind;
use crate::voltorb::text::{face, report, spoken};

/// How the game is described when it is played line by line: as a board drawn in text, or as
/// sentences for a screen reader. Each method returns the lines to print.
pub(super) trait Style {
    /// Returns the lines that show or describe the whole board, for example at the start of a
    /// round.
    fn board(&self, game: &GameController) -> Vec<Phrase>;
    fn board_after_change(&self, game: &GameController) -> Vec<Phrase>;
    fn status(&self, game: &GameController) -> Vec<Phrase>;
    fn flip(&self, game: &GameController, at: Position, card: Card) -> Vec<Phrase>;
    /// Describes the faces of `cards`, which a sweep has just turned up. A sweep is the command
    /// that flips every row and column that has no Voltorb.
    fn swept_cards(&self, game: &GameController, cards: Positions) -> Vec<Phrase>;
    fn odds(&self, analysis: &Analysis) -> Vec<Phrase>;
}

/// An `[INFO]` line for each text.
pub(super) fn infos(texts: impl IntoIterator<Item = impl crate::i18n::Say>) -> Vec<Phrase> {
    texts.into_iter().map(Message::info).map(Phrase::of).collect()
}

pub(super) struct Blocks;

impl Style for Blocks {
    fn board(&self, game: &GameController) -> Vec<Phrase> {
        let block = match game.play().kind {
            PlayKind::Lesson { .. } => Phrase::of(report::board_block(game.play(), game.notes())),
            _ => report::status_block(game.play(), game.notes()),
        };
        vec![block.then("\n", "")]
    }

    fn board_after_change(&self, game: &GameController) -> Vec<Phrase> {
        self.board(game)
    }

    fn status(&self, game: &GameController) -> Vec<Phrase> {
        self.board(game)
    }

    fn flip(&self, _: &GameController, at: Position, _: Card) -> Vec<Phrase> {
        infos([say!(game_flipped, at)])
    }

    /// Returns no text about the flipped cards, because the board that is printed next shows them.
    fn swept_cards(&self, _: &GameController, _: Positions) -> Vec<Phrase> {
        Vec::new()
    }

    fn odds(&self, analysis: &Analysis) -> Vec<Phrase> {
        vec![Phrase::from_fn(|language| report::odds_block(analysis, language))]
    }
}

pub(super) struct Spoken;

impl Style for Spoken {
    fn board(&self, game: &GameController) -> Vec<Phrase> {
        let notes = game.notes();
        let mut sentences = spoken::board(&game.puzzle(), |at| notes.real_marks(at));
        if let Some(supposition) = notes.supposition() {
            let heading = say!(marks_supposing, at = supposition.at, face = face(supposition.face));
            sentences.push(heading.then(". ", spoken::trial_marks(notes)));
        }
        infos(sentences)
    }

    /// Prints nothing. The change has already been announced, and hearing the whole board again
    /// from a screen reader would be slow.
    fn board_after_change(&self, _: &GameController) -> Vec<Phrase> {
        Vec::new()
    }

    fn status(&self, game: &GameController) -> Vec<Phrase> {
        let is_lesson = matches!(game.play().kind, PlayKind::Lesson { .. });
        [infos((!is_lesson).then(|| spoken::status(game.play()))), self.board(game)].concat()
    }

    fn flip(&self, game: &GameController, at: Position, card: Card) -> Vec<Phrase> {
        let has_coins = matches!(game.play().kind, PlayKind::Game | PlayKind::Retry);
        let has_grown = has_coins && card.number() > 1 && game.is_round_in_play();
        infos([spoken::flip(at, card, has_grown.then(|| game.play().game.current_coins()))])
    }

    fn swept_cards(&self, game: &GameController, cards: Positions) -> Vec<Phrase> {
        infos(spoken::flips(&game.puzzle(), cards))
    }

    fn odds(&self, analysis: &Analysis) -> Vec<Phrase> {
        infos(spoken::odds(analysis))
    }
}
