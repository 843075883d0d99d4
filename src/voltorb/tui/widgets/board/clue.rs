//! Draws one clue: its sum, its Voltorb count and the sum still to be found, beside a coloured bar.

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line as TextLine, Span};
use ratatui::widgets::{Fill, Widget};

use super::PlacedBoard;
use crate::i18n::{Phrase, say, width};
use crate::ui::theme::{ACCENT, BAD, DIM, INK};
use crate::ui::{Hue, Pixels, Scale, lettering, row};
use crate::voltorb::domain::Line;
use crate::voltorb::tui::widgets::palette::{CLUE_FIGURES, LINES, QUIET_VOLTORB, TRIAL_TEXT};

/// What a line still needs, as in "5 in 2".
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Lack {
    pub(crate) sum: i32,
    pub(crate) cards: i32,
    pub(crate) is_trial: bool,
}

impl Lack {
    pub(super) fn text(self) -> Phrase {
        say!(board_lack, sum = self.sum, cards = self.cards)
    }
}

/// One clue as it is displayed.
#[derive(Debug, Clone, Default)]
pub(crate) struct ClueView {
    pub(crate) sum: String,
    pub(crate) voltorbs: String,
    /// Whether the line has no hidden 2s or 3s left.
    pub(crate) is_spent: bool,
    /// Whether the clue is shown as an error: it is impossible as typed, or the line's cards or
    /// marks contradict it.
    pub(crate) is_faulty: bool,
    pub(crate) lack: Option<Lack>,
}

impl ClueView {
    /// Returns `lack`: how much of this line's sum is still to be found, and in how many cards.
    pub(super) fn shown_lack(&self) -> Option<Lack> {
        self.lack.filter(|lack| lack.sum != 0 || lack.cards != 0)
    }

    /// Grey for no Voltorb, so that red always means danger.
    fn ball_hue(&self) -> Hue {
        match (self.voltorbs == "0", self.is_spent) {
            (true, _) => DIM,
            (false, false) => BAD,
            (false, true) => QUIET_VOLTORB,
        }
    }

    fn sign(&self) -> &'static str {
        match (self.is_faulty, self.is_spent) {
            (true, _) => "!",
            (false, true) => "✓",
            (false, false) => "",
        }
    }
}

pub(super) fn draw(board: &PlacedBoard, line: Line, buffer: &mut Buffer) {
    let PlacedBoard { view, look, geometry } = *board;
    let bar = if look.is_large() && !line.is_row() { "━" } else { "▌" };
    let bar_style = if look.is_mono() { look.faint() } else { look.fg(LINES[line.offset()]) };
    Fill::new(bar).style(bar_style).render(geometry.clue_bar(line), buffer);
    if view.is_paused {
        return;
    }

    let clue = view.clue_of(line);
    let area = geometry.clue_text(line);
    let is_centred = look.is_large() && !line.is_row();
    let alignment = if is_centred { Alignment::Center } else { Alignment::Left };
    let mut below = lack_text(board, line, area.width);
    let figure_rows = if paint_figures(board, line, buffer) {
        // Pixel figures leave no room for the sign beside them.
        below.push_span(" ");
        below.push_span(Span::styled(clue.sign(), figure_style(board, line)));
        3
    } else {
        figures(board, line, area.width).alignment(alignment).render(row(area, 0), buffer);
        1
    };
    below.alignment(alignment).render(row(area, figure_rows), buffer);
}

fn figure_hue(board: &PlacedBoard, line: Line) -> Hue {
    let clue = board.view.clue_of(line);
    if clue.is_faulty {
        BAD
    } else if board.view.is_lit(line) {
        ACCENT
    } else if clue.is_spent {
        DIM
    } else {
        INK
    }
}

fn is_reversed(board: &PlacedBoard, line: Line) -> bool {
    board.view.focus == Some(line) || board.view.clue_of(line).is_faulty
}

fn figure_style(board: &PlacedBoard, line: Line) -> Style {
    let hue = figure_hue(board, line);
    if board.view.focus == Some(line) {
        board.look.selected()
    } else if is_reversed(board, line) {
        board.look.fg(hue).bold().reversed()
    } else if hue == DIM {
        board.look.dim()
    } else {
        board.look.fg(hue).bold()
    }
}

fn figures(board: &PlacedBoard, line: Line, columns: u16) -> TextLine<'static> {
    let clue = board.view.clue_of(line);
    let style = figure_style(board, line);
    let ball_style = if is_reversed(board, line) { style } else { board.look.fg(clue.ball_hue()) };
    // The sign's column is always counted, so that the figures don't shift.
    let least = width(&clue.sum) + 1 + width(&clue.voltorbs) + 1;
    let gap = if least + 1 < columns { " " } else { "" };
    let sign_gap = if least + 2 < columns && !clue.sign().is_empty() { " " } else { "" };
    TextLine::from_iter([
        Span::styled(format!("{}{gap}", clue.sum), style),
        Span::styled("●", ball_style),
        Span::styled(format!("{}{sign_gap}{}", clue.voltorbs, clue.sign()), style),
    ])
}

fn lack_text(board: &PlacedBoard, line: Line, columns: u16) -> TextLine<'static> {
    let look = board.look;
    let clue = board.view.clue_of(line);
    let Some(lack) = clue.shown_lack() else { return TextLine::default() };
    let style = if clue.is_faulty {
        look.bad()
    } else if lack.is_trial {
        look.fg(TRIAL_TEXT).italic()
    } else if board.view.is_lit(line) || board.view.is_selected(line) {
        Style::new()
    } else {
        look.dim()
    };
    let mut text = look.say(lack.text());
    if width(&text) > columns {
        text = text.replace(' ', "");
    }
    Span::styled(text, style).into()
}

/// Draws the clue's sum and Voltorb count in the large pixel font, if the board is large enough.
fn paint_figures(board: &PlacedBoard, line: Line, buffer: &mut Buffer) -> bool {
    let PlacedBoard { view, look, geometry } = *board;
    if look.scale != Scale::Huge || !look.has_pixels() {
        return false;
    }
    let clue = view.clue_of(line);
    // The spaces leave room for the `●`.
    let Some(art) = lettering(&format!("{}    {}", clue.sum, clue.voltorbs)) else { return false };
    let Some(sum) = lettering(&clue.sum) else { return false };
    let ink = match figure_hue(board, line) {
        _ if view.focus == Some(line) => ACCENT,
        INK => CLUE_FIGURES,
        other => other,
    };
    let area = geometry.clue_text(line);
    let spare = area.width.saturating_sub(art[0].len() as u16);
    let left = if line.is_row() { area.x } else { area.x + spare / 2 };
    let mut pixels = Pixels::new(area);
    pixels.sprite(Position::new(left, area.y * 2), &art, |it| (it == '#').then(|| look.color(ink)));
    pixels.render(area, buffer);
    let ball = Rect::new(left + sum[0].len() as u16 + 2, area.y + 1, 1, 1);
    Span::styled("●", look.fg(clue.ball_hue())).render(ball, buffer);
    true
}
