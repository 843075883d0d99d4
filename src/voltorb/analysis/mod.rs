//! Works out what to tell a player: the odds, a hint, the cards to mark, and the review of a round.

mod certain;
mod chores;
mod difficulty;

mod goal;
mod hint;
mod ladder;
mod levels;
mod notes;

mod proof;
mod query;
mod review;
mod tally;
#[cfg(test)]
mod tests;
mod worker;

pub(super) use chores::{ClearCard, cards_to_mark, next_clear_card};
pub(super) use difficulty::Difficulty;
#[cfg(feature = "tables")]
pub use ladder::make_puzzle_table;
pub(super) use ladder::{Needs, Pool, Rung};

pub(super) use goal::{GoalKind, Objective};
pub(super) use hint::{Hint, Reason};

pub(super) use notes::{Lack, Notes, Supposition};

pub(super) use proof::{
    Argument, Breach, Conflict, Faces, Proof, Prover, Reading, Scope, Stage, Step, Syllabus,
    Technique,
};
pub(super) use query::{Analysis, Depth, Prospect, Query, SaferCard, Watch, prior};
pub(super) use review::{Quality, Review, ReviewStep, ReviewedMove, Verdict};
pub(super) use tally::ParallelLines;
pub(super) use worker::{Analyst, Answer, NoAnswer, SolverReply};
