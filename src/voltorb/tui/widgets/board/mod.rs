//! The board with its clues, in four sizes.
//!
//! A screen says what is on the board in a [`BoardView`]. The `card` module decides each card's
//! text and colours. `painted`, `outlined` and `compact` are three ways of drawing the cards.

mod art;
mod blast;
mod card;
mod clue;
mod compact;
mod geometry;
mod legend;
mod outlined;
mod painted;
mod view;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::Widget;

use crate::ui::{Look, caption};
use crate::voltorb::domain::Line;

pub(crate) use self::blast::Blast;
pub(crate) use self::card::{Face, ProofFaces, Trial};
pub(crate) use self::clue::ClueView;
pub(crate) use self::geometry::{Geometry, Spacing};
pub(crate) use self::legend::legend;
pub(crate) use self::view::BoardView;

pub(crate) struct BoardWidget<'a> {
    pub(crate) view: &'a BoardView,
    pub(crate) look: Look,
}

impl Widget for BoardWidget<'_> {
    /// Draws nothing in an area that is too small for the whole board.
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { view, look } = self;
        let geometry = Geometry::new(look.scale, area);
        if area.union(geometry.area) != area {
            return;
        }
        let board = PlacedBoard { view, look, geometry };
        for line in Line::all() {
            board.draw_label(line, buffer);
            clue::draw(&board, line, buffer);
        }
        if look.is_compact() {
            compact::draw(&board, buffer);
        } else if look.has_pixels() {
            painted::draw(&board, buffer);
        } else {
            outlined::draw(&board, buffer);
        }
        blast::draw(&board, buffer);
    }
}

#[derive(Clone, Copy)]
struct PlacedBoard<'a> {
    view: &'a BoardView,
    look: Look,
    geometry: Geometry,
}

impl PlacedBoard<'_> {
    /// Draws a row's letter or a column's number.
    fn draw_label(&self, line: Line, buffer: &mut Buffer) {
        let style = if self.view.is_lit(line) {
            self.look.accent().underlined()
        } else if self.view.is_selected(line) {
            Style::new().bold().underlined()
        } else {
            self.look.dim()
        };
        caption(line.label(), style).render(self.geometry.label(line), buffer);
    }
}
