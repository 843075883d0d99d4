//! What all screens share. It draws into ratatui buffers, and never touches the terminal.

mod command_line;
mod dialog;
#[cfg(test)]
pub(crate) mod harness;
mod hit_map;
mod input;
mod intent;
mod keymap;
mod layout;
#[cfg(test)]
pub(crate) mod legibility;
mod menu;
mod repeat_guard;
mod screen;
mod shell;
pub(crate) mod theme;
mod timeline;
mod widgets;

pub(crate) use dialog::{Choice, Dialog};
pub(crate) use hit_map::HitMap;
pub(crate) use input::{Input, Key};
pub(crate) use intent::{Effect, Intent};
pub(crate) use keymap::{Binding, HelpSection};
pub(crate) use layout::{Scale, centered, flow, row};
pub(crate) use screen::{Context, Outline, Request, Screen, Screens, Surroundings, Unbound};
pub(crate) use shell::Shell;
pub(crate) use theme::{ColorDepth, Hue, Look};
pub(crate) use timeline::Timeline;
pub(crate) use widgets::{Bar, BigNumber, Page, Pixels, caption, lettering, outline};
