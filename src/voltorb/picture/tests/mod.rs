#[path = "../../../../tests/support/drawing.rs"]
pub(super) mod drawing;
mod follow;
mod model;
mod play;
mod reader;

pub(crate) use self::model::{frame_of, idle_follower};

/// Its 2s and 3s are A1, B3, B5 and D3. Its Voltorbs are A3, A5, B4, C2, C5 and E4.
pub(super) const GRID: &str = "31010-11203-10110-11211-11101";
