//! Lays out a board with its side panel, or in small windows with lines above and below it.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect, Size};
use ratatui::style::Style;
use ratatui::widgets::Padding;

use super::board::Geometry;
use super::{BoardView, BoardWidget};
use crate::i18n::{Say, width};
use crate::ui::{HitMap, Look, Page, caption, centered, outline, row};

/// The rows above and below a compact board.
const STATUS_ROWS: u16 = 2;
const DETAIL_ROWS: u16 = 3;

pub(crate) struct BoardLayout {
    pub(crate) look: Look,
    pub(crate) geometry: Geometry,
    /// The top of the panel, or the rows above a compact board.
    pub(crate) status: Page,
    /// The rest of the panel, or the rows below a compact board.
    pub(crate) details: Page,
    board: Rect,
    /// The panel, or all of a compact layout.
    panel: Rect,
}

impl BoardLayout {
    pub(crate) fn new(look: Look, area: Rect) -> Self {
        // A compact board gets a blank row between its rows if there is room.
        let size = Geometry::size(look.scale, area.height >= 18);
        let (board, panel, columns) = if look.is_compact() {
            let whole =
                centered(area, Size::new(size.width, STATUS_ROWS + size.height + DETAIL_ROWS));
            (Rect { y: whole.y + STATUS_ROWS, height: size.height, ..whole }, whole, whole.width)
        } else {
            let whole = centered(area, Size::new(area.width, size.height));
            let [board, panel] =
                whole.layout(&Layout::horizontal([Length(size.width), Fill(1)]).spacing(1));
            // The frame around a column's clue may use a row below the board.
            (Rect { height: area.bottom() - board.y, ..board }, panel, panel.width - 4)
        };
        let [status, details] = [(); 2].map(|()| Page::new(look, columns));
        Self { look, geometry: Geometry::new(look.scale, board), status, details, board, panel }
    }

    /// How many more rows of `details` would be in view.
    pub(crate) fn rows_left(&self) -> u16 {
        let room = if self.look.is_compact() {
            DETAIL_ROWS - u16::from(self.look.settings.mouse)
        } else {
            self.panel.height.saturating_sub(2 + self.status.height())
        };
        room.saturating_sub(self.details.height())
    }

    pub(crate) fn draw(&self, frame: &mut Frame, view: &BoardView) {
        let [status, details] = if self.look.is_compact() {
            self.panel
                .layout(&Layout::vertical([STATUS_ROWS, DETAIL_ROWS]).flex(Flex::SpaceBetween))
        } else {
            let block = outline(self.look.dim()).padding(Padding::horizontal(1));
            frame.render_widget(&block, self.panel);
            block
                .inner(self.panel)
                .layout(&Layout::vertical([Length(self.status.height()), Fill(1)]))
        };
        frame.render_widget(&self.status, status);
        frame.render_widget(&self.details, details);
        frame.render_widget(BoardWidget { view, look: self.look }, self.board);
    }

    /// A row of buttons for the mouse, along the bottom. Each says whether it is the chosen one.
    pub(crate) fn draw_buttons<A: Clone>(
        &self,
        frame: &mut Frame,
        hits: &mut HitMap<A>,
        label: impl Say,
        buttons: Vec<(String, bool, A)>,
    ) {
        let look = self.look;
        if !look.settings.mouse {
            return;
        }
        let label = format!(" {} ", look.say(label));
        let widths =
            std::iter::once(width(&label)).chain(buttons.iter().map(|(text, ..)| width(text) + 2));
        let strip =
            centered(row(self.panel, self.panel.height - 1), Size::new(widths.clone().sum(), 1));
        let places = strip.layout_vec(&Layout::horizontal(widths));
        frame.render_widget(caption(label, look.dim()), places[0]);
        for ((text, is_chosen, action), &place) in buttons.into_iter().zip(&places[1..]) {
            let button = if is_chosen {
                caption(format!("[{text}]"), look.accent())
            } else {
                caption(format!(" {text} "), Style::new().bold())
            };
            frame.render_widget(button, place);
            hits.on_click(place, action);
        }
    }
}
