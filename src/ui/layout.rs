//! The four sizes of layout, and the parts of the window.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Position, Rect, Size};

pub(super) const MESSAGE_ROWS: u16 = 2;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Scale {
    Compact,
    Standard,
    Large,
    Huge,
}

impl Scale {
    /// The largest layout that fits.
    pub(super) fn of(size: Size) -> Option<Self> {
        let fits =
            |scale: &Self| size.width >= scale.least().width && size.height >= scale.least().height;
        [Self::Huge, Self::Large, Self::Standard, Self::Compact].into_iter().find(fits)
    }

    pub(super) fn least(self) -> Size {
        match self {
            Self::Compact => Size::new(40, 16),
            Self::Standard => Size::new(80, 24),
            Self::Large => Size::new(110, 36),
            Self::Huge => Size::new(150, 48),
        }
    }

    /// The most room that the layout uses. In a larger window it is centred.
    pub(super) fn most(self) -> Size {
        match self {
            Self::Compact => Size::new(56, 24),
            Self::Standard => Size::new(80, 26),
            Self::Large => Size::new(118, 38),
            Self::Huge => Size::new(152, 50),
        }
    }
}

/// The parts of the window, from top to bottom.
#[derive(Debug, Clone, Copy)]
pub(super) struct Regions {
    pub(super) whole: Rect,
    /// The row for the title. It has no height in the lowest windows.
    pub(super) header: Rect,
    pub(super) body: Rect,
    /// A blank row. A long message grows into it before it covers any of the body.
    pub(super) gap: Rect,
    pub(super) messages: Rect,
    pub(super) footer: Rect,
}

impl Regions {
    /// `None` when the window is too small.
    pub(super) fn of(window: Rect) -> Option<Self> {
        let scale = Scale::of(window.as_size())?;
        let whole = centered(window, scale.most());
        let header_rows = u16::from(whole.height >= 17);
        let gap_rows = u16::from(whole.height >= 20);
        // One narrow row has no room for the keys that a player needs most.
        let footer_rows = if scale == Scale::Compact { 2 } else { 1 };
        let [header, body, gap, messages, footer] = whole.layout(&Layout::vertical([
            Length(header_rows),
            Fill(1),
            Length(gap_rows),
            Length(MESSAGE_ROWS),
            Length(footer_rows),
        ]));
        Some(Self { whole, header, body, gap, messages, footer })
    }
}

/// A rectangle of `size`, or as much of it as fits, in the middle of `area`. Unlike
/// `Rect::centered` it rounds to the top left, as centred text does, so the two line up.
pub(crate) fn centered(area: Rect, size: Size) -> Rect {
    let width = size.width.min(area.width);
    let height = size.height.min(area.height);
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// The row of `area` with this index, or nothing if there is none.
pub(crate) fn row(area: Rect, index: u16) -> Rect {
    Rect { y: area.y + index, height: 1, ..area }.intersection(area)
}

/// Sets items of these widths side by side, in as many rows of `columns` as they need.
/// The places are counted from the top left of the first item.
pub(crate) fn flow(widths: impl Iterator<Item = u16>, columns: u16, gap: u16) -> Vec<Rect> {
    let mut places = Vec::new();
    let mut next = Position::ORIGIN;
    for width in widths {
        if next.x > 0 && next.x + width > columns {
            next = Position::new(0, next.y + 1);
        }
        places.push(Rect::new(next.x, next.y, width, 1));
        next.x += width + gap;
    }
    places
}
