//! Arranges a board and its accompanying text in the window.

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

const STATUS_ROWS: u16 = 2;
const DETAIL_ROWS: u16 = 3;
const PANEL_GAP: u16 = 2;
const BUTTON_ROWS: u16 = 2;

/// A word in the panel that can be clicked.
pub(crate) struct Button<A> {
    pub(crate) text: String,
    pub(crate) action: A,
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
    /// The text at the top of the side panel.
    pub(crate) status: Page,
    /// The text under `status` in the side panel.
    pub(crate) details: Page,
    /// The area of the side panel. In small windows, it is the area of the board and its text
    /// together.
    panel: Rect,
    /// The row under a small board for the cursor's lines, if `draw` showed one.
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

    /// Like `new`, but leaves more room for long messages at the bottom of a small window.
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

    fn button_strip(&self, rows: u16) -> Rect {
        if !self.look.is_compact() {
            return Rect {
                y: self.panel.bottom().saturating_sub(rows),
                height: rows,
                ..self.panel
            };
        }
        // As high as they can be, since a long message covers the last row.
        let text_rows = (self.lack_rows + self.details.height().max(1)).min(DETAIL_ROWS - 1);
        row(self.panel, self.panel.height.saturating_sub(DETAIL_ROWS) + text_rows)
    }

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
        // The last button in a row needs no blank after it.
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
