//! The search for the best chance of winning the round.

pub(super) mod greedy;
pub(super) mod plan;
pub(super) mod search;
