//! The widgets that every screen shares.

mod bars;
mod dialog;
mod digits;
mod filters;
mod page;
mod pixels;

use ratatui::style::{Color, Modifier, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType};

pub(super) use bars::{CommandLine, Footer, Header, MessageBar, TooSmall};
pub(super) use dialog::{DialogState, DialogView};
pub(crate) use digits::{BigNumber, lettering};
pub(super) use filters::{AsciiOnly, Backdrop, ClearWhole, Fade};
pub(crate) use page::{Bar, Page};
pub(crate) use pixels::Pixels;

/// Centred text to draw over other content. It keeps the background colour of the cells that it
/// covers, and resets the rest of their style.
pub(crate) fn caption(text: impl Into<String>, style: Style) -> Line<'static> {
    let fresh = Style::new().fg(Color::Reset).remove_modifier(Modifier::all());
    Line::from(Span::styled(text.into(), fresh.patch(style))).centered()
}

/// A box with round corners.
pub(crate) fn outline(style: Style) -> Block<'static> {
    Block::bordered().border_type(BorderType::Rounded).border_style(style)
}

/// `Paragraph::wrap` can overrun Korean text by a column.
fn wrap(text: &str, columns: u16) -> Vec<String> {
    let options = textwrap::Options::new(columns.max(2).into())
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}
