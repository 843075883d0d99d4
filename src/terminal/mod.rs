//! The full screen, as both games share it.

mod canvas;
mod chrome;
mod dialog;
mod dialog_view;
mod document;
mod event_loop;
mod guard;
#[cfg(test)]
pub(crate) mod harness;
mod input;
mod keymap;
mod menu;
mod output;
mod paint;
mod pixels;
mod screen;
mod shell;
mod signals;
#[cfg(all(test, unix))]
mod tests;
mod text;
mod theme;
mod timeline;

pub(crate) use canvas::{Canvas, Scale};
pub(crate) use dialog::{Choice, Dialog};
pub(crate) use document::{Document, padded};
pub(crate) use event_loop::{Exit, Terminal, Waker};
pub(crate) use input::Key;
pub(crate) use keymap::Binding;
pub(crate) use paint::{HEAVY, Paint, ROUNDED, centered, width};
pub(crate) use pixels::Pixels;
pub(crate) use screen::{Context, Screen};
pub(crate) use text::Common;
pub(crate) use theme::Look;
pub(crate) use timeline::Timeline;
