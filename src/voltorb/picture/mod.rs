//! Reads the real game from pictures, follows it, and plays it.

mod follow;
mod follower;
mod play;
mod reader;
mod sources;
#[cfg(test)]
pub(super) mod tests;

pub(super) use follow::enter_picture;
pub(super) use follower::Follower;
pub(super) use play::{Autoplay, Stage as PlayStage};
pub(super) use reader::Scene;
pub(super) use sources::{
    PictureError, Source, WatchEvent, is_picture, path_in, read_clipboard, read_file,
};
