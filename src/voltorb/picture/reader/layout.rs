//! The positions of the cards and clues on the game's screen, and the position of that screen
//! within a picture.
//!
//! Two units are used. A "dot" is one pixel of the game's own 256×192 screen. A "pixel" always
//! means a pixel of the picture, which may show the game at any size. Dots are counted from the top
//! left corner of card A1.

use image::{Rgb, RgbImage};

use crate::voltorb::domain::{Line, Position};

/// The width and height of a card or a clue, in dots (pixels of the game's own screen).
pub(super) const TILE: f32 = 24.0;
/// The distance from the start of one card or clue to the start of the next, in dots (pixels of the
/// game's own screen).
pub(super) const PITCH: f32 = 32.0;
/// The width of the pale border round each card and clue, in dots (pixels of the game's own
/// screen).
pub(super) const FRAME: f32 = 2.0;
/// The width and height of the whole board, which is five cards and a clue each way, in dots
/// (pixels of the game's own screen).
pub(super) const BOARD: f32 = 5.0 * PITCH + TILE;

/// A point on the board, measured from the top left corner of card A1 in dots, which are pixels of
/// the game's own 256×192 screen.
#[derive(Debug, Clone, Copy)]
pub(super) struct Dot {
    pub(super) x: f32,
    pub(super) y: f32,
}

impl Dot {
    /// The top left corner of a card.
    pub(super) fn of_card(position: Position) -> Self {
        Self::of_tile(position.row(), position.column())
    }

    /// The top left corner of a line's clue.
    pub(super) fn of_clue(line: Line) -> Self {
        if line.is_row() {
            Self::of_tile(line.offset(), 5)
        } else {
            Self::of_tile(5, line.offset())
        }
    }

    fn of_tile(row: usize, column: usize) -> Self {
        Self { x: column as f32 * PITCH, y: row as f32 * PITCH }
    }

    pub(super) fn moved(self, right: f32, down: f32) -> Self {
        Self { x: self.x + right, y: self.y + down }
    }
}

/// Converts between dots (pixels of the game's own screen) and pixels of the picture, along one
/// axis: either across or down.
#[derive(Debug, Clone, Copy)]
pub(super) struct Ruler {
    /// The picture coordinate of card A1's left or top edge.
    pub(super) origin: f32,
    /// The number of picture pixels per dot.
    pub(super) scale: f32,
}

impl Ruler {
    pub(super) fn pixel(self, dot: f32) -> f32 {
        self.origin + dot * self.scale
    }

    pub(super) fn dot(self, pixel: f32) -> f32 {
        (pixel - self.origin) / self.scale
    }

    /// Whether the picture coordinate `pixel` is on the board, or at most `margin` dots (pixels of
    /// the game's own screen) outside it.
    pub(super) fn covers(self, pixel: f32, margin: f32) -> bool {
        (-margin..BOARD + margin).contains(&self.dot(pixel))
    }
}

/// The position and scale of the board in a picture. Each axis has its own scale, because the
/// picture may be stretched.
#[derive(Debug, Clone, Copy)]
pub(super) struct Placement {
    pub(super) across: Ruler,
    pub(super) down: Ruler,
}

impl Placement {
    /// Returns the picture's colour at `dot`, a point on the board. `None` if that point is outside
    /// the picture.
    pub(super) fn colour_at(self, picture: &RgbImage, dot: Dot) -> Option<Rgb<u8>> {
        pixel_at(picture, self.across.pixel(dot.x), self.down.pixel(dot.y))
    }

    pub(super) fn smaller_scale(self) -> f32 {
        self.across.scale.min(self.down.scale)
    }

    /// Whether the centre of the board at `other` lies inside the board at `self`.
    pub(super) fn overlaps(self, other: Self) -> bool {
        self.across.covers(other.across.pixel(BOARD / 2.0), 0.0)
            && self.down.covers(other.down.pixel(BOARD / 2.0), 0.0)
    }

    /// Returns the rectangle of `picture` that holds the board, plus a small margin. Later screen
    /// captures cover only this rectangle, and need the margin to find the board again.
    pub(super) fn area(self, picture: &RgbImage) -> Area {
        const MARGIN: f32 = 8.0;
        let start = |ruler: Ruler, size: u32| (ruler.pixel(-MARGIN) as u32).min(size);
        let end = |ruler: Ruler, size: u32| (ruler.pixel(BOARD + MARGIN) as u32).min(size);
        let left = start(self.across, picture.width());
        let top = start(self.down, picture.height());
        Area {
            left,
            top,
            width: end(self.across, picture.width()) - left,
            height: end(self.down, picture.height()) - top,
        }
    }
}

/// A rectangle of a picture, in pixels.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Area {
    pub(crate) left: u32,
    pub(crate) top: u32,
    pub(crate) width: u32,
    pub(crate) height: u32,
}

/// The pixel that contains the point (`x`, `y`), if the picture has it.
pub(super) fn pixel_at(picture: &RgbImage, x: f32, y: f32) -> Option<Rgb<u8>> {
    if x < 0.0 || y < 0.0 {
        return None;
    }
    picture.get_pixel_checked(x as u32, y as u32).copied()
}
