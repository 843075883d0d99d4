//! Where things are on the game's screens, and where a screen is in a picture.
//!
//! A dot is one pixel of the game's own 256×192 screen. A pixel is always one of the picture's.

use image::Rgb;

use super::colour::brightness;
use super::view::View;
use crate::voltorb::domain::{Line, Position};

/// The dots between the screen's corner and card A1.
pub(super) const MARGIN: f32 = 8.0;
/// The side of a card or a clue.
pub(super) const TILE: f32 = 24.0;
/// From one tile to the next.
pub(super) const PITCH: f32 = 32.0;
/// The width of the pale border round a tile.
pub(super) const FRAME: f32 = 2.0;
/// Where the clues end, across and down.
pub(super) const BOARD: f32 = MARGIN + 5.0 * PITCH + TILE;

/// A point on one of the game's screens.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Dot {
    pub(crate) x: f32,
    pub(crate) y: f32,
}

impl Dot {
    pub(crate) const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub(crate) fn middle_of_card(at: Position) -> Self {
        Self::corner_of_card(at).moved(TILE / 2.0, TILE / 2.0)
    }

    pub(super) fn corner_of_card(at: Position) -> Self {
        Self::corner_of_tile(at.row(), at.column())
    }

    pub(super) fn corner_of_clue(line: Line) -> Self {
        if line.is_row() {
            Self::corner_of_tile(line.offset(), 5)
        } else {
            Self::corner_of_tile(5, line.offset())
        }
    }

    fn corner_of_tile(row: usize, column: usize) -> Self {
        Self::new(MARGIN, MARGIN).moved(column as f32 * PITCH, row as f32 * PITCH)
    }

    pub(super) fn moved(self, right: f32, down: f32) -> Self {
        Self::new(self.x + right, self.y + down)
    }
}

/// Converts between dots and pixels along one axis.
#[derive(Debug, Clone, Copy)]
pub(super) struct Ruler {
    pub(super) origin: f32,
    /// Pixels to a dot.
    pub(super) scale: f32,
}

impl Ruler {
    pub(super) fn pixel(self, dot: f32) -> f32 {
        self.origin + dot * self.scale
    }

    pub(super) fn dot(self, pixel: f32) -> f32 {
        (pixel - self.origin) / self.scale
    }

    /// Whether `pixel` is on the board, or within `margin` dots of it.
    pub(super) fn covers(self, pixel: f32, margin: f32) -> bool {
        (MARGIN - margin..BOARD + margin).contains(&self.dot(pixel))
    }
}

/// One of the game's screens in a picture. It may be stretched, so each axis has its own ruler.
#[derive(Clone, Copy)]
pub(super) struct Screen<'a> {
    pub(super) view: View<'a>,
    pub(super) across: Ruler,
    pub(super) down: Ruler,
}

impl Screen<'_> {
    pub(super) fn colour_at(self, dot: Dot) -> Option<Rgb<u8>> {
        self.view.pixel(self.across.pixel(dot.x), self.down.pixel(dot.y))
    }

    /// The colours where `columns` cross `rows`, counted from `corner`. Outside the picture is black.
    pub(super) fn swatch(self, corner: Dot, columns: &[f32], rows: &[f32]) -> Swatch {
        let dots = rows.iter().flat_map(|&y| columns.iter().map(move |&x| corner.moved(x, y)));
        Swatch(dots.map(|dot| self.colour_at(dot).unwrap_or(Rgb([0; 3]))).collect())
    }

    pub(super) fn smaller_scale(self) -> f32 {
        self.across.scale.min(self.down.scale)
    }

    /// Whether the middle of `other`'s board lies on this one.
    pub(super) fn overlaps(self, other: Self) -> bool {
        self.view.turn == other.view.turn
            && self.across.covers(other.across.pixel(BOARD / 2.0), 0.0)
            && self.down.covers(other.down.pixel(BOARD / 2.0), 0.0)
    }

    pub(super) fn place(self) -> Place {
        let corner = |x, y| self.view.unturned(self.across.pixel(x), self.down.pixel(y));
        Place {
            top_left: corner(0.0, 0.0),
            top_right: corner(256.0, 0.0),
            bottom_left: corner(0.0, 192.0),
        }
    }
}

/// Some colours from one part of a screen.
pub(super) struct Swatch(pub(super) Vec<Rgb<u8>>);

impl Swatch {
    pub(super) fn share(&self, is_wanted: impl Fn(Rgb<u8>) -> bool) -> f32 {
        self.0.iter().filter(|&&colour| is_wanted(colour)).count() as f32 / self.0.len() as f32
    }

    pub(super) fn brightness(&self) -> f32 {
        self.0.iter().copied().map(brightness).sum::<f32>() / self.0.len() as f32
    }
}

/// The pixels at a screen's own corners, however it is turned.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Place {
    top_left: [f32; 2],
    top_right: [f32; 2],
    bottom_left: [f32; 2],
}

impl Place {
    pub(crate) fn pixel(self, dot: Dot) -> [i32; 2] {
        [0, 1].map(|axis| {
            let across = (self.top_right[axis] - self.top_left[axis]) * dot.x / 256.0;
            let down = (self.bottom_left[axis] - self.top_left[axis]) * dot.y / 192.0;
            (self.top_left[axis] + across + down) as i32
        })
    }

    /// The screen's rectangle, with room round it to find it again.
    pub(crate) fn area(self) -> Area {
        let [one, other] =
            [Dot::new(-8.0, -8.0), Dot::new(264.0, 200.0)].map(|dot| self.pixel(dot));
        Area {
            left: one[0].min(other[0]),
            top: one[1].min(other[1]),
            right: one[0].max(other[0]),
            bottom: one[1].max(other[1]),
        }
    }
}

/// A rectangle of pixels, which ends just before `right` and `bottom`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Area {
    pub(crate) left: i32,
    pub(crate) top: i32,
    pub(crate) right: i32,
    pub(crate) bottom: i32,
}

impl Area {
    pub(crate) fn new(left: i32, top: i32, width: u32, height: u32) -> Self {
        let right = left.saturating_add_unsigned(width);
        Self { left, top, right, bottom: top.saturating_add_unsigned(height) }
    }

    pub(crate) fn width(self) -> u32 {
        self.right.abs_diff(self.left)
    }

    pub(crate) fn height(self) -> u32 {
        self.bottom.abs_diff(self.top)
    }

    pub(crate) fn moved(self, right: i32, down: i32) -> Self {
        Self::new(self.left + right, self.top + down, self.width(), self.height())
    }

    pub(crate) fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    pub(crate) fn within(self, other: Self) -> Option<Self> {
        let shared = Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        };
        (shared.left < shared.right && shared.top < shared.bottom).then_some(shared)
    }
}
