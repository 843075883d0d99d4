//! Everything that Voltorb Flip says.

mod advice;
mod errors;
mod game;
mod help;
mod usage;

pub(super) use advice::Advice;
pub(super) use game::Text;
pub(super) use help::Help;
pub(super) use usage::Usage;

use super::domain::{Card, Level, Line, Position};
use crate::language::{Count, Language, Say, say_as_displayed};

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
