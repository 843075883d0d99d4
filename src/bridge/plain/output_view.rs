//! What line mode prints.

use std::io::{self, Write};

use crate::bridge::domain::{BridgeGame, Step};
use crate::bridge::text::{Text, report};
use crate::cli::Console;
use crate::i18n::Say;

pub(crate) struct OutputView<W> {
    console: Console<W>,
}

impl<W: Write> OutputView<W> {
    pub(crate) fn new(console: Console<W>) -> Self {
        Self { console }
    }

    pub(super) fn print(&mut self, text: impl Say) -> io::Result<()> {
        self.console.line(text)
    }

    pub(super) fn print_start(&mut self) -> io::Result<()> {
        self.print(Text::Start)?;
        self.print("")
    }

    pub(super) fn print_map(&mut self, trail: &[Step]) -> io::Result<()> {
        self.console.lines(report::rows(trail))?;
        self.print("")
    }

    pub(super) fn print_result(&mut self, game: &BridgeGame) -> io::Result<()> {
        self.print(report::result_block(game))
    }
}
