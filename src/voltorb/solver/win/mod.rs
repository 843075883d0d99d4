//! The search for the best chance of winning the round.

pub(super) mod greedy;
pub(super) mod key;
mod outcomes;
pub(super) mod plan;
mod rows;
pub(super) mod search;
mod stack;
