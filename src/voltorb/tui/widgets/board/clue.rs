//! Draws one clue: its sum, its Voltorb count and the sum still to be found, beside a coloured bar.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::Text;
use ratatui::text::{Line as TextLine, Span};
use ratatui::widgets::{Fill, Widget};

use super::PlacedBoard;
use crate::i18n::{Phrase, say, width};
use crate::ui::theme::{ACCENT, BAD, DIM, INK};
use crate::ui::{Hue, Pixels, Scale, lettering, row};
use crate::voltorb::analysis::Lack;
use crate::voltorb::domain::Line;
use crate::voltorb::tui::widgets::palette::QUIET_SHELL_BOTTOM;
use crate::voltorb::tui::widgets::palette::{CLUE_FIGURES, LINES, QUIET_VOLTORB, TRIAL_TEXT};

pub(super) fn lack_text(lack: Lack) -> Phrase {
    say!(board_lack, sum = lack.sum, cards = lack.cards)
}

#[derive(Debug, Clone, Default)]
pub(crate) struct ClueView {
    pub(crate) sum: String,
    pub(crate) voltorbs: String,
    /// The line has no hidden 2 or 3.
    pub(crate) is_spent: bool,
    /// The clue is impossible as typed, or the line's cards or marks contradict it.
    pub(crate) is_faulty: bool,
    pub(crate) is_on_trial: bool,
    pub(crate) lack: Option<Lack>,
}

impl ClueView {
    /// Grey for no Voltorb, so that red always means danger.
    fn ball_hue(&self) -> Hue {
        match (self.voltorbs == "0", self.is_spent) {
            (true, _) => DIM,
            (false, false) => BAD,
            (false, true) => QUIET_VOLTORB,
        }
    }

    pub(super) fn sign(&self) -> &'static str {
        match (self.is_faulty, self.is_spent) {
            (true, _) => "!",
            (false, true) if self.voltorbs == "0" => "✓",
            (false, true) => "✗",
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
    let area = geometry.clue_text(line);
    if let Some(pixels) = painted_figures(board, line) {
        pixels.render(area, buffer);
        let after =
            |columns: u16| Rect { x: area.x + columns, width: area.width - columns, ..area };
        let sign = Span::styled(view.clue_of(line).sign(), figure_style(board, line));
        lack_line(board, line)
            .render(row(after(2 + 3 * width(&view.clue_of(line).sum)), 1), buffer);
        sign.render(row(after(10), 4), buffer);
    } else if look.is_large() {
        // As in the real game, the sum is above the Voltorbs.
        let sum = Span::styled(format!("{:>3}", view.clue_of(line).sum), figure_style(board, line));
        let rows = [sum.into(), voltorb_figures(board, line, " ", " "), lack_line(board, line)];
        let indent = if line.is_row() { 0 } else { 4 };
        Text::from_iter(rows)
            .render(Rect { x: area.x + indent, width: area.width - indent, ..area }, buffer);
    } else {
        Text::from_iter([figures(board, line, area.width), lack_line(board, line)])
            .render(area, buffer);
    }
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
    // The sign's column is always counted, so that the figures don't shift.
    let least = width(&clue.sum) + 1 + width(&clue.voltorbs) + 1;
    let gap = |spare| if least + spare < columns { " " } else { "" };
    let mut figures = voltorb_figures(board, line, "", gap(2));
    figures.spans.insert(0, Span::styled(clue.sum.clone() + gap(1), figure_style(board, line)));
    figures
}

/// The ball, the count and the sign, with these gaps between them.
fn voltorb_figures(
    board: &PlacedBoard,
    line: Line,
    gap: &str,
    sign_gap: &str,
) -> TextLine<'static> {
    let clue = board.view.clue_of(line);
    let style = figure_style(board, line);
    let ball_style = if is_reversed(board, line) { style } else { board.look.fg(clue.ball_hue()) };
    let count = format!("{gap}{}{sign_gap}{}", clue.voltorbs, clue.sign());
    Span::styled("●", ball_style) + Span::styled(count.trim_end().to_owned(), style)
}

fn lack_line(board: &PlacedBoard, line: Line) -> TextLine<'static> {
    let look = board.look;
    let clue = board.view.clue_of(line);
    let style = if clue.is_faulty {
        look.bad()
    } else if clue.is_on_trial {
        look.fg(TRIAL_TEXT).italic()
    } else if board.view.is_lit(line) || board.view.is_selected(line) {
        Style::new()
    } else {
        look.dim()
    };
    clue.lack.map(|lack| Span::styled(look.say(lack_text(lack)), style)).into_iter().collect()
}

/// The sum above the Voltorbs in the pixel font, if the board is large enough.
fn painted_figures(board: &PlacedBoard, line: Line) -> Option<Pixels> {
    let PlacedBoard { view, look, geometry } = *board;
    let clue =
        Some(view.clue_of(line)).filter(|_| look.scale == Scale::Huge && look.has_pixels())?;
    let ink = match figure_hue(board, line) {
        _ if view.focus == Some(line) => ACCENT,
        INK => CLUE_FIGURES,
        other => other,
    };
    let color = |symbol| match symbol {
        '#' => Some(look.color(ink)),
        'r' => Some(look.color(clue.ball_hue())),
        'w' => Some(look.color(QUIET_SHELL_BOTTOM)),
        _ => None,
    };
    let area = geometry.clue_text(line);
    let mut pixels = Pixels::new(area);
    pixels.sprite(Position::new(area.x, area.y * 2), &lettering(&clue.sum)?, color);
    pixels.sprite(
        Position::new(area.x, area.y * 2 + 6),
        &lettering(&format!("●{}", clue.voltorbs))?,
        color,
    );
    Some(pixels)
}
