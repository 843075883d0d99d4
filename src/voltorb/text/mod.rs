//! Everything that Voltorb Flip says.

mod advice;
mod errors;
pub(super) mod explain;
mod game;
mod help;
pub(super) mod report;
mod usage;

pub(super) use advice::Advice;
pub(super) use game::Text;
pub(super) use help::Help;
pub(super) use usage::Usage;

use super::domain::{Card, Level, Line, Position};
use super::session::{LevelRecord, Play};
use crate::i18n::{Common, Count, Language, Phrase, Say, say_as_displayed};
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

pub(super) fn coins(number: u64) -> Count {
    Count { number, unit: ["개", "coin"] }
}

/// Says which game this is.
pub(super) fn label(play: &Play) -> Phrase {
    let setup = play.game.setup();
    Text::kind(setup.rules(), setup.is_no_guess()).then_some(" · ", Common::of_seed(play.seed))
}

/// The first words about a game.
pub(super) fn greeting(session: &Session<Play>) -> Phrase {
    match (session.is_resumed(), session.game().seed.date()) {
        (true, _) => Phrase::of(Common::Resumed(label(session.game()))),
        (false, Some(_)) if session.first_play().is_some() => Phrase::of(Common::DailyReplay),
        (false, Some(_)) => Phrase::of(Common::FirstPlayOnly),
        (false, None) => Phrase::of(Text::Welcome),
    }
}

/// How the first play of this daily game went, if there was one.
pub(super) fn daily_result(session: &Session<Play>) -> Option<Phrase> {
    let record = session.first_play()?;
    let count = |of: fn(&LevelRecord) -> u32| record.levels.iter().map(|it| of(it) as usize).sum();
    let result = Phrase::of(Text::ShareScore(
        coins(record.coins),
        count(|it| it.won),
        count(|it| it.rounds),
    ));
    Some(Phrase::of(Common::DailyResult(result)))
}
