//! The screens: each takes actions and draws itself.

pub(super) mod assistant;
mod command_line;
pub(super) mod game;
mod keys;
pub(super) mod lesson;
pub(super) mod review;
mod walk;
