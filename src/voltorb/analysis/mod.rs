//! What to tell a player: the odds, a hint, the cards to mark, and the review of a round.
//!
//! The full screen, line mode, `solve` and the assistant all ask here, so they agree. It knows no
//! terminal and no translated text.

mod hint;
mod marks;
mod observed;
mod query;
mod review;
#[cfg(test)]
mod tests;
mod worker;

pub(super) use hint::{Hint, Reason};
pub(super) use marks::cards_to_mark;
pub(super) use observed::ObservedRound;
pub(super) use query::{Analysis, Depth, Prospect, Query, Watch, prior};
pub(super) use review::{Quality, Review, ReviewedMove, Verdict};
pub(super) use worker::{Analyst, Answer, NoAnswer, Reply};
