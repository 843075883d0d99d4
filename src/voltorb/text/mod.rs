//! Everything that Voltorb Flip says.

mod errors;
pub(super) mod explain;
pub(super) mod goal;
pub(super) mod marks;

pub(super) mod proof;
pub(super) mod report;
pub(super) mod solution;
pub(super) mod spoken;
pub(super) mod teaching;
pub(super) mod visit;

use super::domain::{Card, Level, Line, Outcome, Position};
use super::session::{LevelRecord, Play, PlayKind, Record};
use crate::i18n::{Phrase, Say, say, say_as_displayed};
use crate::storage::Session;
use crate::voltorb::domain::{BoardKind, Clue, Positions, Rules};

say_as_displayed!(Card, Clue, Level, Position);

impl Say for Positions {
    fn phrase(&self) -> Phrase {
        Phrase::joined(self.iter(), ", ")
    }
}

impl Say for Line {
    fn phrase(&self) -> Phrase {
        let label = self.label();
        if self.is_row() { say!(name_row, label) } else { say!(name_column, label) }
    }
}

pub(super) fn face(card: Card) -> Phrase {
    if card == Card::Voltorb { say!(name_voltorb) } else { card.phrase() }
}

pub(super) fn clock(seconds: u64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

pub(super) fn coins(count: u64) -> Phrase {
    say!(unit_coins, count)
}

pub(super) fn game_kind(rules: Rules, board_kind: BoardKind) -> Phrase {
    let name = match rules {
        Rules::Classic => say!(game_classic),
        Rules::Original => say!(game_original),
    };
    name.then_some(" · ", (board_kind == BoardKind::NoGuess).then(|| say!(game_no_guess)))
}

impl Say for Outcome {
    fn phrase(&self) -> Phrase {
        match self {
            Self::Won => say!(game_won),
            Self::Lost => say!(game_lost),
            Self::CashedOut => say!(game_cashed_out),
        }
    }
}

/// Names the kind of game and its seed, as in "Classic · seed 7".
pub(super) fn label(play: &Play) -> Phrase {
    let setup = play.game.setup();
    play.score()
        .map_or_else(|| game_kind(setup.rules(), setup.board_kind()), teaching::puzzle_name)
        .then_some(" · ", play.seed.label())
}

/// The message to show when a game opens.
pub(super) fn greeting(session: &Session<Play>) -> Phrase {
    let play = session.game();
    match session.greeting(label(play), play.seed) {
        Some(greeting) => greeting,
        None if play.kind == PlayKind::Retry => say!(advice_retrying),
        None if play.is_practice_puzzle() => say!(practising),
        None if play.rung().is_some() => say!(teach_ladder_welcome),
        None if play.is_timed_puzzle() => say!(teach_puzzle_welcome),
        None => say!(game_welcome)
            .then_some(" ", session.is_first_ever().then_some(say!(teach_first_game))),
    }
}

pub(super) fn daily_result(session: &Session<Play>) -> Option<Phrase> {
    let record = match session.first_play()? {
        Record::Game(record) => record,
        Record::Puzzle { puzzle, solved, .. } => {
            return Some(say!(
                daily_result,
                result = Phrase::joined(
                    teaching::puzzle_result(*puzzle, solved.then_some(Outcome::Won)),
                    " ",
                )
            ));
        }
        Record::Review { .. } | Record::Lesson { .. } | Record::Offer { .. } => return None,
    };
    let count =
        |of: fn(&LevelRecord) -> u32| record.levels.iter().map(|it| of(it) as usize).sum::<usize>();
    let result = say!(
        game_share_score,
        coins = coins(record.coins),
        won = count(|it| it.won),
        rounds = count(|it| it.rounds)
    );
    Some(say!(daily_result, result))
}
