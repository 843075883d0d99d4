//! The exact search that every goal shares. It works on *sets* of candidates, with any number of
//! threads and a transposition table. It tries the informative flips, and an [`Objective`] scores
//! finishing without them.
//!
//! Cutting moves off by bounds doesn't pay: the sets that one branch skips are needed by another.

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
#[cfg(feature = "tables")]
pub(crate) use stack::Spans;
pub(crate) use stack::{Packed, Part, Stack, as_float};
pub(crate) use table::TranspositionTable;
pub(crate) use threads::{Plan, Resources, Team};
