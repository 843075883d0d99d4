//! The board with its clues, in four sizes and two styles.

mod art;
mod compact;
mod filled;
mod geometry;
mod outlined;
mod view;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::Widget;

use self::view::CardView;
use super::palette::CURSOR;
use crate::ui::theme::{BLACK, HIGHLIGHT};
use crate::ui::{Look, caption, row};
use crate::voltorb::domain::Line;

pub(crate) use self::geometry::Geometry;
pub(crate) use self::view::{BoardView, ClueView, Face, Lack, ProofFaces, Trial};

pub(crate) struct BoardWidget<'a> {
    pub(crate) view: &'a BoardView,
    pub(crate) look: Look,
}

impl Widget for BoardWidget<'_> {
    /// It draws nothing in an area that is too small for the whole board.
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { view, look } = self;
        let geometry = Geometry::new(look.scale, area);
        if geometry.area.right() >= area.right() || geometry.area.bottom() > area.bottom() {
            return;
        }
        for line in Line::all() {
            let style = if view.stands_out(line) { look.accent().underlined() } else { look.dim() };
            caption(line.label(), style).render(geometry.label(line), buffer);
        }
        let board = PlacedBoard { view, look, geometry, area };
        match (look.is_compact(), look.is_filled()) {
            (true, _) => compact::draw(&board, buffer),
            (false, true) => filled::draw(&board, buffer),
            (false, false) => outlined::draw(&board, buffer),
        }
    }
}

/// What the three ways of drawing the board share.
struct PlacedBoard<'a> {
    view: &'a BoardView,
    look: Look,
    geometry: Geometry,
    area: Rect,
}

impl PlacedBoard<'_> {
    /// The cursor's card, or else the clue being typed.
    fn selection(&self) -> Option<Rect> {
        let Self { view, geometry, .. } = self;
        view.cursor.map(|at| geometry.card(at)).or(view.focus.map(|line| geometry.clue(line)))
    }

    fn draw_blast(&self, buffer: &mut Buffer) {
        let Some((at, progress)) = self.view.blast else { return };
        for (x, y, is_core) in self.geometry.blast(at, progress) {
            let spark = match (self.look.is_filled() && !self.look.is_compact(), is_core) {
                (true, _) => {
                    caption(" ", self.look.on(BLACK, if is_core { HIGHLIGHT } else { CURSOR }))
                }
                (false, true) => caption("*", self.look.bad()),
                (false, false) => continue,
            };
            spark.render(Rect::new(x, y / 2, 1, 1), buffer);
        }
    }

    /// Points at the cursor's clues, so that they show without colour.
    fn draw_pointers(&self, buffer: &mut Buffer, style: impl Fn(Line) -> Style) {
        for line in Line::all().filter(|&line| self.view.stands_out(line)) {
            point_at(self.geometry.clue(line), style(line), buffer);
        }
    }
}

fn point_at(area: Rect, style: Style, buffer: &mut Buffer) {
    caption("▶", style).left_aligned().render(row(area, area.height / 2), buffer);
    caption("◀", style).right_aligned().render(row(area, area.height / 2), buffer);
}

/// A clue's sum in the middle row of `area`, and its Voltorbs below that.
struct ClueWidget<'a>(&'a ClueView, [Style; 2]);

impl Widget for ClueWidget<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (Self(clue, [sum, voltorbs]), middle) = (self, area.height.saturating_sub(1) / 2);
        caption(clue.sum_text(), sum).render(row(area, middle), buffer);
        caption(clue.voltorb_text(), voltorbs).render(row(area, middle + 1), buffer);
    }
}
