//! The widgets that the Voltorb screens share.

mod board;
mod board_layout;
pub(super) mod palette;
pub(super) mod panel;
mod records;
mod review_chart;

pub(super) use board::{Blast, BoardView, BoardWidget, ClueView, Face, ProofFaces, Trial};
pub(super) use board_layout::{BoardLayout, Button};
pub(crate) use records::write_records;
pub(super) use review_chart::ReviewChart;
