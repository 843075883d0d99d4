//! The search code that every goal shares.
//!
//! It works on a *set*, meaning the candidate boards that still fit the flipped cards, and finds
//! the exact score of best play on that set. It can use any number of threads, and caches its
//! results in a transposition table.
//!
//! The search itself tries flipping the cards whose numbers are uncertain. An [`Objective`] scores
//! the alternative, which is to end the round without any more such flips.

mod budget;
pub(crate) mod cpu;
mod expand;
mod key;
mod objective;
mod outcomes;
mod rows;
mod scales;
mod stack;
mod table;
mod threads;

pub(crate) use budget::Budget;
pub(crate) use expand::{Search, Searchable, scratch_bytes};
pub(crate) use key::Key;
pub(crate) use objective::Objective;
pub(crate) use rows::{COLUMNS, Set, Survey, columns};
#[cfg(feature = "worth")]
pub(crate) use stack::Spans;
pub(crate) use stack::{Packed, Part, Stack, as_float};
pub(crate) use table::TranspositionTable;
pub(crate) use threads::{Plan, Resources, Team};
