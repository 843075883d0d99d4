//! Proofs that a card is safe, in steps that a person can check by looking at one line.
//!
//! They start from what the player sees, and never from the player's marks.

mod faces;
mod search;
mod steps;
mod syllabus;
mod technique;
#[cfg(test)]
mod tests;

pub(crate) use faces::Faces;
pub(crate) use search::Prover;
pub(crate) use steps::{Proof, Reading, Step};
pub(crate) use syllabus::Syllabus;
pub(crate) use technique::{Argument, Breach, Conflict, Stage, Technique};
