//! The search for the best mean payoff, with cashing out as a move.

#[cfg(feature = "worth")]
mod endings;
mod late;
mod root;
mod search;
mod table;
#[cfg(test)]
mod tests;
mod valuation;

#[cfg(feature = "worth")]
pub(super) use table::PayoffTable;
pub use valuation::Valuation;
