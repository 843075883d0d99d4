//! Lays out a board with its side panel, or in small windows with lines above and below it.

use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Style;

use super::board::{BoardView, BoardWidget, Geometry};
use crate::language::Say;
use crate::terminal::{Canvas, Document, Paint, Scale, centered, width};

const STATUS_ROWS: u16 = 2;
const DETAIL_ROWS: u16 = 3;

pub(super) struct Table {
    pub(super) geometry: Geometry,
    /// The top of the panel, or the two rows above a compact board.
    pub(super) status: Document,
    /// The rest of the panel, or the rows below a compact board.
    pub(super) details: Document,
    /// `None` in the compact layout.
    panel: Option<Rect>,
    whole: Rect,
}

impl Table {
    pub(super) fn new<A>(canvas: &Canvas<A>, area: Rect) -> Self {
        let (scale, airy) = (canvas.scale, area.height >= 18);
        let board = Geometry::new(scale, 0, 0, airy).area.as_size();
        let (whole, panel, top) = if scale == Scale::Compact {
            (
                centered(
                    area,
                    Size::new(board.width + 1, STATUS_ROWS + board.height + DETAIL_ROWS),
                ),
                None,
                STATUS_ROWS,
            )
        } else {
            let whole = centered(area, Size::new(area.width, board.height));
            let x = whole.x + board.width + 2;
            (whole, Some(Rect { x, width: whole.right() - x, ..whole }), 0)
        };
        let columns = panel.map_or(whole.width, |panel| panel.width - 4);
        let [status, details] = [(); 2].map(|()| Document::new(canvas.look, columns));
        Self {
            geometry: Geometry::new(scale, whole.x, whole.y + top, airy),
            status,
            details,
            panel,
            whole,
        }
    }

    pub(super) fn is_compact(&self) -> bool {
        self.panel.is_none()
    }

    pub(super) fn draw<A>(&self, canvas: &mut Canvas<A>, view: &BoardView) {
        let (geometry, look) = (self.geometry, canvas.look);
        let (status, details) = match self.panel {
            Some(panel) => {
                canvas.buffer.rounded(panel, look.dim());
                let inside = panel.inner(Margin::new(2, 1));
                let taken = self.status.height().min(inside.height);
                (inside, Rect { y: inside.y + taken, height: inside.height - taken, ..inside })
            }
            None => (
                Rect { height: STATUS_ROWS, ..self.whole },
                Rect { y: geometry.area.bottom(), height: DETAIL_ROWS, ..self.whole },
            ),
        };
        canvas.render(&self.status, status);
        canvas.render(&self.details, details);
        canvas.render(BoardWidget { view, geometry, look }, geometry.area);
    }

    /// A row of buttons for the mouse, along the bottom. Each says whether it is the chosen one.
    pub(super) fn draw_buttons<A>(
        &self,
        canvas: &mut Canvas<A>,
        label: impl Say,
        buttons: Vec<(String, bool, A)>,
    ) {
        let look = canvas.look;
        if !look.mouse {
            return;
        }
        let (label, area) = (look.say(label), self.panel.unwrap_or(self.whole));
        let columns =
            buttons.iter().map(|(text, ..)| width(text) + 2).sum::<u16>() + width(&label) + 2;
        let y = area.bottom() - 1;
        let mut x = canvas.buffer.put(
            area.x + area.width.saturating_sub(columns) / 2,
            y,
            &format!(" {label} "),
            look.dim(),
        );
        for (text, is_chosen, action) in buttons {
            let (text, style) = if is_chosen {
                (format!("[{text}]"), look.accent())
            } else {
                (format!(" {text} "), Style::new().bold())
            };
            canvas.on_click(Rect::new(x, y, width(&text), 1), action);
            x = canvas.buffer.put(x, y, &text, style);
        }
    }
}
