//! The four sizes of layout, and the parts of the window.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};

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

    /// The most room that the layout uses.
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
    /// Empty in the smallest windows.
    pub(super) header: Rect,
    pub(super) body: Rect,
    /// A long message grows into it, before it covers any of the body.
    pub(super) gap: Rect,
    pub(super) messages: Rect,
    pub(super) footer: Rect,
}

impl Regions {
    /// `None` when the window is too small.
    pub(super) fn of(window: Rect) -> Option<Self> {
        let whole = centered(window, Scale::of(window.as_size())?.most());
        let (header, gap) = (u16::from(whole.height > 17), u16::from(whole.height >= 20));
        let [header, body, gap, messages, footer] = whole.layout(&Layout::vertical([
            Length(header),
            Fill(1),
            Length(gap),
            Length(MESSAGE_ROWS),
            Length(1),
        ]));
        Some(Self { whole, header, body, gap, messages, footer })
    }
}

/// A rectangle of `size`, or as much of it as fits, in the middle of `area`. Unlike
/// `Rect::centered` it rounds to the top left, as centred text does, so the two line up.
pub(crate) fn centered(area: Rect, size: Size) -> Rect {
    let (width, height) = (size.width.min(area.width), size.height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// The row of `area` with this index, or nothing if there is none.
pub(crate) fn row(area: Rect, index: u16) -> Rect {
    Rect { y: area.y + index, height: 1, ..area }.intersection(area)
}

/// Sets items of these widths side by side, in as many rows of `columns` as they need.
pub(super) fn flow(widths: impl Iterator<Item = u16>, columns: u16, gap: u16) -> Vec<Rect> {
    let (mut x, mut y) = (0, 0);
    let place = |width: u16| {
        if x > 0 && x + width > columns {
            (x, y) = (0, y + 1);
        }
        x += width + gap;
        Rect::new(x - width - gap, y, width, 1)
    };
    widths.map(place).collect()
}
