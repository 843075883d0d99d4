//! Where the cards, the clues and the labels lie.

use ratatui::layout::{Margin, Rect, Size};

use crate::ui::{Scale, row};
use crate::voltorb::domain::{Line, Position};

/// Whether a compact board has a blank row after each row of cards.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Spacing {
    Tight,
    Spaced,
}

/// The sizes of a board's parts, in cells.
#[derive(Debug, Clone, Copy)]
struct Measures {
    margin: u16,
    card: Size,
    /// The distance from one card's top left corner to the next card's: the card's size plus the
    /// gap.
    pitch: Size,
    /// The extra blank columns between a row's last card and that row's clue. They are added to the
    /// usual gap between cards.
    clue_gap: u16,
    row_clue_width: u16,
    column_clue_height: u16,
}

impl Measures {
    fn of(scale: Scale, spacing: Spacing) -> Self {
        match scale {
            Scale::Compact => Self {
                margin: 2,
                card: Size::new(5, 1),
                pitch: Size::new(6, if spacing == Spacing::Spaced { 2 } else { 1 }),
                clue_gap: 0,
                row_clue_width: 7,
                column_clue_height: 1,
            },
            Scale::Standard => Self {
                margin: 4,
                card: Size::new(7, 3),
                pitch: Size::new(8, 3),
                clue_gap: 1,
                row_clue_width: 8,
                column_clue_height: 2,
            },
            Scale::Large => Self {
                margin: 4,
                card: Size::new(11, 5),
                pitch: Size::new(13, 5),
                clue_gap: 0,
                row_clue_width: 11,
                column_clue_height: 4,
            },
            Scale::Huge => Self {
                margin: 5,
                card: Size::new(15, 7),
                pitch: Size::new(17, 7),
                clue_gap: 0,
                row_clue_width: 17,
                column_clue_height: 7,
            },
        }
    }

    fn size(self) -> Size {
        Size::new(
            self.margin + 5 * self.pitch.width + self.clue_gap + self.row_clue_width,
            1 + 5 * self.pitch.height + self.column_clue_height,
        )
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Geometry {
    pub(crate) area: Rect,
    scale: Scale,
    measures: Measures,
}

impl Geometry {
    /// Places the board in the top left of `area`.
    pub(crate) fn new(scale: Scale, area: Rect) -> Self {
        let has_room = area.height >= Self::size(scale, Spacing::Spaced).height;
        let measures = Measures::of(scale, if has_room { Spacing::Spaced } else { Spacing::Tight });
        Self { area: area.resize(measures.size()), scale, measures }
    }

    pub(crate) fn size(scale: Scale, spacing: Spacing) -> Size {
        Measures::of(scale, spacing).size()
    }

    /// Returns the screen rectangle of the card at `row` and `column`. An index of 5, just past the
    /// last card, gives the position where the clues start.
    fn slot(&self, row: usize, column: usize) -> Rect {
        let Measures { margin, card, pitch, .. } = self.measures;
        let x = self.area.x + margin + column as u16 * pitch.width;
        let y = self.area.y + 1 + row as u16 * pitch.height;
        Rect::new(x, y, card.width, card.height)
    }

    pub(crate) fn card(&self, position: Position) -> Rect {
        self.slot(position.row(), position.column())
    }

    pub(crate) fn clue(&self, line: Line) -> Rect {
        let Measures { pitch, clue_gap, row_clue_width, column_clue_height, .. } = self.measures;
        if line.is_row() {
            let slot = self.slot(line.offset(), 5);
            Rect { x: slot.x + clue_gap, width: row_clue_width, ..slot }
        } else {
            Rect { width: pitch.width, height: column_clue_height, ..self.slot(5, line.offset()) }
        }
    }

    pub(super) fn clue_bar(&self, line: Line) -> Rect {
        let clue = self.clue(line);
        match (self.scale, line.is_row()) {
            (Scale::Compact | Scale::Standard, _) => {
                Rect::new(clue.x, self.clue_text(line).y, 1, 1)
            }
            (Scale::Large | Scale::Huge, true) => {
                Rect { y: clue.y + 1, width: 1, height: clue.height - 1, ..clue }
            }
            (Scale::Large | Scale::Huge, false) => {
                row(self.slot(5, line.offset()), 0).inner(Margin::new(1, 0))
            }
        }
    }

    pub(super) fn clue_text(&self, line: Line) -> Rect {
        let clue = self.clue(line);
        let without = |columns: u16, rows: u16| {
            Rect::new(clue.x + columns, clue.y + rows, clue.width - columns, clue.height - rows)
        };
        match (self.scale, line.is_row()) {
            (Scale::Compact, _) | (Scale::Standard, false) => without(1, 0),
            (Scale::Standard, true) | (Scale::Huge, false) => without(1, 1),
            (Scale::Large, true) => without(2, 2),
            (Scale::Large, false) => without(0, 1),
            (Scale::Huge, true) => without(2, 1),
        }
    }

    /// The cell of a row's letter or a column's number.
    pub(super) fn label(&self, line: Line) -> Rect {
        let card = self.slot(line.offset(), line.offset());
        if line.is_row() {
            Rect::new(self.area.x + self.measures.margin / 3, card.y + card.height / 2, 1, 1)
        } else {
            Rect::new(card.x + card.width / 2, self.area.y, 1, 1)
        }
    }
}
