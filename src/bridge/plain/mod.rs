//! Line mode: prompts and answers, for pipes and screen readers.

mod controller;
mod input_view;
mod output_view;

pub(super) use controller::Controller;
pub(super) use input_view::InputView;
pub(super) use output_view::OutputView;

#[cfg(test)]
mod tests;
