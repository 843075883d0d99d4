//! Picks one of four layout sizes to suit the window, and divides the window into areas such as the
//! header, body and footer.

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

    /// Returns the maximum size of this layout. In a larger window, the layout is centred.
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
    /// The row for the title.
    pub(super) header: Rect,
    pub(super) body: Rect,
    /// A blank row above `messages`. A long message expands into this row before it covers any of
    /// `body`.
    pub(super) gap: Rect,
    pub(super) messages: Rect,
    pub(super) footer: Rect,
}

impl Regions {
    pub(super) fn of(window: Rect) -> Option<Self> {
        let scale = Scale::of(window.as_size())?;
        let whole = centered(window, scale.most());
        let header_rows = u16::from(whole.height >= 17);
        let gap_rows = u16::from(whole.height >= 20);
        // The footer lists the keys. In a narrow window it needs two rows to fit the important
        // ones.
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

/// Unlike `Rect::centered`, it rounds toward the top left, as centred text does.
pub(crate) fn centered(area: Rect, size: Size) -> Rect {
    let width = size.width.min(area.width);
    let height = size.height.min(area.height);
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

pub(crate) fn row(area: Rect, index: u16) -> Rect {
    Rect { y: area.y + index, height: 1, ..area }.intersection(area)
}

/// Lays items out like words in a paragraph, from the origin.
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
