//! Where the cards, the clues and the labels lie.

use ratatui::layout::{Rect, Size};

use crate::ui::{Pixels, Scale};
use crate::voltorb::domain::{Line, Position};

#[derive(Debug, Clone, Copy)]
pub(crate) struct Geometry {
    pub(crate) area: Rect,
    /// The columns before the first card.
    margin: u16,
    card: Size,
    pitch: Size,
    /// The width of a row's clue, and the height of a column's.
    clue: Size,
}

impl Geometry {
    /// The board in the top left of `area`.
    pub(crate) fn new(scale: Scale, area: Rect) -> Self {
        let (margin, card, pitch, clue) = match scale {
            Scale::Compact => (
                2,
                Size::new(5, 1),
                Size::new(6, if area.height < 13 { 1 } else { 2 }),
                Size::new(7, 2),
            ),
            Scale::Standard => (3, Size::new(7, 3), Size::new(8, 3), Size::new(7, 3)),
            Scale::Large => (4, Size::new(11, 5), Size::new(13, 5), Size::new(11, 5)),
            Scale::Huge => (5, Size::new(15, 7), Size::new(17, 7), Size::new(15, 7)),
        };
        let area = area.resize(Size::new(
            margin + 5 * pitch.width + clue.width,
            1 + 5 * pitch.height + clue.height,
        ));
        Self { area, margin, card, pitch, clue }
    }

    /// The room that it needs, with a column for the frame around a row's clue.
    pub(crate) fn size(scale: Scale, is_spaced: bool) -> Size {
        let Rect { width, height, .. } =
            Self::new(scale, Rect::new(0, 0, 0, if is_spaced { 13 } else { 0 })).area;
        Size::new(width + 1, height)
    }

    fn place(&self, row: usize, column: usize) -> Rect {
        let x = self.area.x + self.margin + column as u16 * self.pitch.width;
        Rect::new(
            x,
            self.area.y + 1 + row as u16 * self.pitch.height,
            self.card.width,
            self.card.height,
        )
    }

    pub(crate) fn card(&self, position: Position) -> Rect {
        self.place(position.row(), position.column())
    }

    pub(crate) fn clue(&self, line: Line) -> Rect {
        if line.is_row() {
            Rect { width: self.clue.width, ..self.place(line.offset(), 5) }
        } else {
            Rect { height: self.clue.height, ..self.place(5, line.offset()) }
        }
    }

    /// The cell of a line's letter or number.
    pub(super) fn label(&self, line: Line) -> Rect {
        let clue = self.clue(line);
        if line.is_row() {
            Rect::new(self.area.x + self.margin / 3, clue.y + clue.height / 2, 1, 1)
        } else {
            Rect::new(clue.x + clue.width / 2, self.area.y, 1, 1)
        }
    }

    /// The points of a ring that spreads from a card, in columns and half rows.
    pub(super) fn blast(
        &self,
        position: Position,
        progress: f32,
    ) -> impl Iterator<Item = (u16, u16, bool)> {
        let card = self.card(position);
        let centre = (f32::from(card.x + card.width / 2), f32::from(card.y * 2 + card.height));
        let radius = f32::from(card.width) * (0.4 + 1.8 * progress);
        Pixels::within(self.area).positions().filter_map(move |at| {
            let depth = radius - (f32::from(at.x) - centre.0).hypot(f32::from(at.y) - centre.1);
            let is_spark = progress < 0.5 || (at.x * 7 + at.y * 3) % 10 >= (progress * 10.0) as u16;
            ((0.0..3.0).contains(&depth) && is_spark).then_some((at.x, at.y, depth > 1.5))
        })
    }
}
