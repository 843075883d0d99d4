//! The screens: each takes actions and draws itself.

pub(super) mod assistant;
pub(super) mod game;
mod keys;
pub(super) mod lesson;
pub(super) mod review;
mod walk;
