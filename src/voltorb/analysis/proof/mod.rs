//! Proofs that a card is safe. A person can check each step by looking at one line or two.
//!
//! A proof starts from the clues and the known cards. It never relies on the player's marks.

mod faces;
mod search;
mod steps;
mod syllabus;
mod technique;
#[cfg(test)]
mod tests;

pub(crate) use faces::Faces;
pub(crate) use search::Prover;
pub(crate) use steps::{Proof, Reading, Scope, Step};
pub(crate) use syllabus::Syllabus;
pub(crate) use technique::{Argument, Breach, Conflict, Stage, Technique};
