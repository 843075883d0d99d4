//! The bridge on the full screen.

mod app;
mod keymap;
mod pages;
mod rows;
mod scene;
mod view;

pub(super) use app::App;

#[cfg(test)]
mod tests;
