//! Everything that Voltorb Flip says.

mod advice;
mod board;
mod errors;
pub(super) mod explain;
mod game;
pub(super) mod goal;
mod help;
pub(super) mod marks;
mod picture;
pub(super) mod play_reports;
pub(super) mod proof;
pub(super) mod report;
pub(super) mod solution;
pub(super) mod spoken;
pub(super) mod teaching;
mod usage;
pub(super) mod visit;
mod visit_screen;

pub(super) use advice::Advice;
pub(super) use board::BoardText;
pub(super) use game::Text;
pub(super) use goal::Aim;
pub(super) use help::Help;
pub(super) use marks::Note;
pub(super) use teaching::Teaching;
pub(super) use usage::Usage;
pub(super) use visit::Assist;
pub(super) use visit_screen::{Keys, Label, Prompt};

use super::domain::{Card, Level, Line, Outcome, Position};
use super::session::{LevelRecord, Play, PlayKind, Record};
use crate::i18n::{Common, Count, Language, Phrase, Say, capitalised, say_as_displayed};
use crate::storage::Session;

say_as_displayed!(Card, Level, Position);

impl Say for Line {
    fn say(&self, language: Language) -> String {
        language.pick(
            format!("{}{}", self.label(), if self.is_row() { '행' } else { '열' }),
            self.to_string(),
        )
    }
}

/// A face as a word: its number, or "Voltorb".
fn face_name(card: Card, language: Language) -> String {
    if card == Card::Voltorb {
        language.pick("찌리리공", "Voltorb").to_owned()
    } else {
        card.to_string()
    }
}

fn with_capital(text: impl Say) -> Phrase {
    Phrase::from_fn(|language| capitalised(&text.say(language)))
}

pub(super) fn coins(number: u64) -> Count {
    Count { number, unit: ["개", "coin"] }
}

pub(super) fn flips(number: u8) -> Count {
    Count { number: number.into(), unit: ["장", "flip"] }
}

/// Names the kind of game and its seed, as in "Classic · seed 7".
pub(super) fn label(play: &Play) -> Phrase {
    let setup = play.game.setup();
    play.score()
        .map_or_else(
            || Text::kind(setup.rules(), setup.board_kind()),
            |score| Phrase::of(Teaching::PuzzleOf(score.difficulty)),
        )
        .then_some(" · ", Common::of_seed(play.seed))
}

/// The message to show when a game opens.
pub(super) fn greeting(session: &Session<Play>) -> Phrase {
    if let Some(welcome) = session.welcome_back(label(session.game())) {
        return welcome;
    }
    match session.game().seed.date() {
        Some(_) if session.first_play().is_some() => Phrase::of(Common::DailyReplay),
        Some(_) => Phrase::of(Common::FirstPlayOnly),
        None if session.game().kind == PlayKind::Retry => Phrase::of(Advice::Retrying),
        None if session.game().is_practice_puzzle() => Phrase::of(Teaching::Practising),
        None if session.game().is_timed_puzzle() => Phrase::of(Teaching::PuzzleWelcome),
        None => Phrase::of(Text::Welcome)
            .then_some(" ", session.is_first_ever().then_some(Teaching::FirstGame)),
    }
}

/// Describes the result of the player's first attempt at this daily game, if they have made one.
pub(super) fn daily_result(session: &Session<Play>) -> Option<Phrase> {
    let record = match session.first_play()? {
        Record::Game(record) => record,
        Record::Puzzle { puzzle, solved, .. } => {
            return Some(Phrase::of(Common::DailyResult(Phrase::joined(
                teaching::puzzle_result(*puzzle, solved.then_some(Outcome::Won)),
                [" "; 2],
            ))));
        }
        Record::Review { .. } | Record::Lesson { .. } => return None,
    };
    let count = |of: fn(&LevelRecord) -> u32| record.levels.iter().map(|it| of(it) as usize).sum();
    let result = Phrase::of(Text::ShareScore(
        coins(record.coins),
        count(|it| it.won),
        count(|it| it.rounds),
    ));
    Some(Phrase::of(Common::DailyResult(result)))
}
