//! Arranges a board and its accompanying text in the window. The text normally goes in a side
//! panel. In a small window, it goes above and below the board.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Offset, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::Clear;

use super::board::{Geometry, Spacing, legend};
use super::{BoardView, BoardWidget};
use crate::i18n::{Say, width};
use crate::ui::Intent;
use crate::ui::{HitMap, Look, Page, caption, centered, flow, row};

/// The number of text rows above the board in small windows. `DETAIL_ROWS` is the number below it.
const STATUS_ROWS: u16 = 2;
const DETAIL_ROWS: u16 = 3;
/// The width in columns of the gap between the board and the side panel.
const PANEL_GAP: u16 = 2;
/// The number of rows at the bottom of the side panel that are reserved for clickable buttons.
const BUTTON_ROWS: u16 = 2;

/// A word in the panel that can be clicked.
pub(crate) struct Button<A> {
    pub(crate) text: String,
    pub(crate) action: A,
    /// Whether this button is the selected one of its group. If so, it is drawn in brackets.
    pub(crate) is_chosen: bool,
}

impl<A> Button<A> {
    pub(crate) fn new(text: String, action: A) -> Self {
        Self { text, action, is_chosen: false }
    }
}

pub(crate) struct BoardLayout {
    pub(crate) look: Look,
    pub(crate) geometry: Geometry,
    /// The text at the top of the side panel. Small windows have no panel, and show it above the
    /// board.
    pub(crate) status: Page,
    /// The text under `status` in the side panel. Small windows show it below the board.
    pub(crate) details: Page,
    /// The area of the side panel. In small windows, it is the area of the board and its text
    /// together.
    panel: Rect,
    /// The height, 0 or 1, of an optional line of text below the board in small windows. That line
    /// gives the sums still to be found in the cursor's row and column. `draw` sets this field.
    lack_rows: u16,
}

impl BoardLayout {
    pub(crate) fn new(look: Look, area: Rect) -> Self {
        let board;
        let panel;
        if look.is_compact() {
            let rows_for_board = area.height.saturating_sub(STATUS_ROWS + DETAIL_ROWS);
            let has_room = rows_for_board >= Geometry::size(look.scale, Spacing::Spaced).height;
            let size =
                Geometry::size(look.scale, if has_room { Spacing::Spaced } else { Spacing::Tight });
            // Leave the first column blank, to line up with the message bar at the bottom of the
            // window.
            let indented = area.offset(Offset::new(1, 0)).intersection(area);
            panel =
                centered(indented, Size::new(size.width, STATUS_ROWS + size.height + DETAIL_ROWS));
            board = Rect { y: panel.y + STATUS_ROWS, height: size.height, ..panel };
        } else {
            let size = Geometry::size(look.scale, Spacing::Spaced);
            let whole = centered(area, Size::new(area.width.saturating_sub(1), size.height));
            let parts = Layout::horizontal([Length(size.width), Fill(1)]).spacing(PANEL_GAP);
            let [left, right] = whole.layout(&parts);
            board = left;
            // The panel starts level with the cards, below the row of column numbers.
            panel = right.offset(Offset::new(0, 1)).intersection(area);
        }
        Self {
            look,
            geometry: Geometry::new(look.scale, board),
            status: Page::new(look, panel.width),
            details: Page::new(look, panel.width),
            panel,
            lack_rows: 0,
        }
    }

    /// Like `new`, but leaves more room for long messages at the bottom of a small window. It does
    /// this by moving the board to the very top, so the `status` text that normally goes above the
    /// board isn't shown.
    pub(crate) fn above_long_messages(look: Look, area: Rect) -> Self {
        let mut layout = Self::new(look, area);
        if look.is_compact() {
            let size = Geometry::size(look.scale, Spacing::Tight);
            let board = Rect::new(layout.panel.x, area.y, size.width, size.height);
            layout.geometry = Geometry::new(look.scale, board);
            layout.panel = Rect { height: size.height + DETAIL_ROWS, ..board };
        }
        layout
    }

    /// Returns how many more rows of text can be added to `details` and still be visible, leaving
    /// room for the clickable buttons.
    pub(crate) fn rows_left(&self) -> u16 {
        let has_buttons = u16::from(self.look.settings.mouse);
        let room = if self.look.is_compact() {
            DETAIL_ROWS - has_buttons
        } else {
            let taken = self.status.height() + self.gap_after_status() + BUTTON_ROWS * has_buttons;
            self.panel.height.saturating_sub(taken)
        };
        room.saturating_sub(self.details.height())
    }

    fn gap_after_status(&self) -> u16 {
        u16::from(self.status.height() > 0)
    }

    pub(crate) fn draw(&mut self, frame: &mut Frame, view: &BoardView) {
        if self.look.is_compact() {
            self.draw_compact_lines(frame, view);
        } else {
            let parts = Layout::vertical([Length(self.status.height()), Fill(1)]);
            let [status, details] = self.panel.layout(&parts.spacing(self.gap_after_status()));
            frame.render_widget(&self.status, status);
            frame.render_widget(&self.details, details);
            self.draw_legend(frame, view, details);
        }
        frame.render_widget(BoardWidget { view, look: self.look }, self.geometry.area);
    }

    fn draw_compact_lines(&mut self, frame: &mut Frame, view: &BoardView) {
        let parts =
            Layout::vertical([Fill(1), Length(self.geometry.area.height), Length(DETAIL_ROWS)]);
        let [status, _, below] = self.panel.layout(&parts);
        let lack = view.lack_at_cursor(self.look);
        self.lack_rows = lack.is_some().into();
        let [lack_row, details] =
            below.layout(&Layout::vertical([Length(self.lack_rows), Fill(1)]));
        frame.render_widget(&self.status, status);
        frame.render_widget(lack.unwrap_or_default(), lack_row);
        frame.render_widget(&self.details, details);
    }

    /// Draws a legend of the board's symbols at the bottom of the side panel. It includes only as
    /// many entries as fit below the `details` text.
    fn draw_legend(&self, frame: &mut Frame, view: &BoardView, details: Rect) {
        let look = self.look;
        let blank_rows = 1 + u16::from(look.settings.mouse);
        let room = self.rows_left().saturating_sub(blank_rows);
        let entries = legend(view, look);
        let page_of_first = |count: usize| {
            let mut page = Page::new(look, details.width);
            for entry in &entries[..count] {
                if width(&entry.sign) > 3 {
                    page.note(format!("{}: {}", entry.sign, look.say(&entry.meaning)));
                } else {
                    let sign = Span::styled(format!("{} ", entry.sign), look.dim());
                    page.item(sign, &entry.meaning, look.dim());
                }
            }
            page
        };
        let mut longest_first = (1..=entries.len()).rev().map(page_of_first);
        if let Some(page) = longest_first.find(|page| page.height() <= room) {
            let y = details.y + self.details.height() + 1 + room - page.height();
            frame.render_widget(&page, Rect { y, height: page.height(), ..details });
        }
    }

    /// Returns the area for the clickable buttons: the last `rows` rows of the side panel, or in a
    /// small window a single row below the board.
    fn button_strip(&self, rows: u16) -> Rect {
        if !self.look.is_compact() {
            return Rect {
                y: self.panel.bottom().saturating_sub(rows),
                height: rows,
                ..self.panel
            };
        }
        // In a small window, a long message at the bottom can cover the panel's last row. So put
        // the buttons as high as possible: directly under the text that is below the board.
        let text_rows = (self.lack_rows + self.details.height().max(1)).min(DETAIL_ROWS - 1);
        row(self.panel, self.panel.height.saturating_sub(DETAIL_ROWS) + text_rows)
    }

    /// Draws clickable buttons along the bottom of the side panel, in as many rows as they need. A
    /// small window has only one row for buttons, so any that don't fit are left out.
    pub(crate) fn draw_buttons<A: Clone, B: Into<Intent<A>>>(
        &self,
        frame: &mut Frame,
        hits: &mut HitMap<A>,
        label: impl Say,
        buttons: Vec<Button<B>>,
    ) {
        let look = self.look;
        if !look.settings.mouse {
            return;
        }
        let label = look.say(label) + " ";
        let button_widths = buttons.iter().map(|button| width(&button.text) + 2);
        let fits_in_a_row = width(&label) + button_widths.clone().sum::<u16>() <= self.panel.width;
        let label_width = if look.is_compact() && !fits_in_a_row { 0 } else { width(&label) };
        // `columns` is the width available for the buttons. Every button's width includes one blank
        // column on its right. The last button in a row doesn't need that blank, hence the `+ 1`.
        let columns = (self.panel.width + 1).saturating_sub(label_width);
        let places = flow(button_widths, columns, 0);
        let strip = self.button_strip(places.last().map_or(1, |place| place.bottom()));
        frame.render_widget(Clear, strip);
        frame.render_widget(
            Span::styled(label, look.dim()),
            Rect { width: label_width, ..row(strip, 0) },
        );
        for (Button { text, action, is_chosen }, place) in buttons.into_iter().zip(places) {
            let place = Rect { x: strip.x + label_width + place.x, y: strip.y + place.y, ..place };
            if place.y >= strip.bottom() {
                break;
            }
            let button = if is_chosen {
                caption(format!("[{text}]"), Style::new().bold())
            } else {
                caption(text, Style::new())
            };
            frame.render_widget(button, place);
            hits.on_click(place, action);
        }
    }
}
