//! Finds and reads the board in a picture of the real game.

mod change;
mod follow;
mod reader;
mod sources;
#[cfg(test)]
mod tests;
mod tracker;

pub(super) use change::entries_for;
pub(super) use follow::{Follower, enter_picture};
pub(super) use reader::{Reading, Unreadable};
pub(super) use sources::{
    Frame, PictureError, Source, WatchEvent, Watcher, is_picture, path_in, read_clipboard,
    read_file,
};
pub(super) use tracker::Tracker;
