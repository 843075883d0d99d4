//! Writes frames to the terminal.
//!
//! This stands in for ratatui's `Terminal`, which panics when dropped on a dead terminal, and whose
//! backend writes even the 16 basic colours in the longer form that 16-colour terminals lack.

use std::fmt::Write as _;

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

use super::width;

const MODIFIERS: [(Modifier, u8); 4] =
    [(Modifier::BOLD, 1), (Modifier::DIM, 2), (Modifier::UNDERLINED, 4), (Modifier::REVERSED, 7)];

#[derive(Default)]
pub(super) struct Output {
    /// What the terminal shows, if that is known.
    shown: Option<Buffer>,
}

impl Output {
    /// Makes the next frame start from a cleared screen.
    pub(super) fn forget(&mut self) {
        self.shown = None;
    }

    /// The bytes that turn what is shown into `frame`: none if nothing differs.
    pub(super) fn update(&mut self, frame: Buffer) -> String {
        let mut bytes = String::new();
        let shown =
            self.shown.take().filter(|shown| shown.area == frame.area).unwrap_or_else(|| {
                bytes.push_str("\x1b[0m\x1b[2J");
                Buffer::empty(frame.area)
            });
        let (mut pen, mut cursor) = (Cell::EMPTY, None);
        for (x, y, cell) in shown.diff(&frame) {
            let _ = match cursor {
                Some(at) if at == (x, y) => Ok(()),
                Some((column, row)) if row == y && column < x => write!(bytes, "\x1b[{}G", x + 1),
                _ => write!(bytes, "\x1b[{};{}H", y + 1, x + 1),
            };
            restyle(&mut bytes, &mut pen, cell);
            bytes.push_str(cell.symbol());
            cursor = Some((x + width(cell.symbol()), y));
        }
        if pen != Cell::EMPTY {
            bytes.push_str("\x1b[0m");
        }
        self.shown = Some(frame);
        bytes
    }
}

fn restyle(bytes: &mut String, pen: &mut Cell, cell: &Cell) {
    // Terminals brighten the first eight colours when bold, which ruins their contrast.
    let brightens = matches!(cell.fg, Color::Indexed(0..8));
    let modifier = if brightens { cell.modifier - Modifier::BOLD } else { cell.modifier };
    let mut codes = Vec::new();
    if !modifier.contains(pen.modifier) {
        codes.push("0".to_owned());
        pen.reset();
    }
    let added = MODIFIERS.iter().filter(|(it, _)| (modifier - pen.modifier).contains(*it));
    codes.extend(added.map(|(_, code)| code.to_string()));
    // The colour of a plain space doesn't show.
    if cell.fg != pen.fg && (cell.symbol() != " " || !modifier.is_empty()) {
        codes.push(color_code(cell.fg, 30));
        pen.fg = cell.fg;
    }
    if cell.bg != pen.bg {
        codes.push(color_code(cell.bg, 40));
    }
    (pen.bg, pen.modifier) = (cell.bg, modifier);
    if !codes.is_empty() {
        let _ = write!(bytes, "\x1b[{}m", codes.join(";"));
    }
}

/// `base` is 30 for text and 40 for the background. The palettes hold only indexed colours.
fn color_code(color: Color, base: u8) -> String {
    match color {
        Color::Indexed(index @ 0..8) => (base + index).to_string(),
        Color::Indexed(index @ 8..16) => (base + 52 + index).to_string(),
        Color::Indexed(index) => format!("{};5;{index}", base + 8),
        _ => (base + 9).to_string(),
    }
}
