//! The bridge game's full-screen interface.

mod keymap;
mod length_field;
mod pages;
mod records;
mod rows;
mod scene;
mod screen;
mod trophy;
mod view;

pub(super) use records::write_records;
pub(super) use screen::BridgeScreen;

#[cfg(test)]
mod tests;
