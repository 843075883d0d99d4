//! What line mode prints.

use std::io::{self, Write};

use crate::bridge::domain::BridgeGame;
use crate::bridge::session::Play;
use crate::bridge::text::report;
use crate::cli::{Console, LineStyle};
use crate::i18n::{Phrase, Say, say};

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
        self.print(say!(bridge_start))?;
        self.print("")
    }

    pub(super) fn print_map(&mut self, game: &BridgeGame) -> io::Result<()> {
        if self.console.style() == LineStyle::Spoken {
            return self.console.tell(report::last_step(game));
        }
        self.console.lines(report::rows(game.trail()))?;
        self.print("")
    }

    pub(super) fn print_result(&mut self, play: &Play) -> io::Result<()> {
        self.console.lines(play.game().map(|game| match (play.run(), self.console.style()) {
            (Some(run), _) => report::run_result_block(run),
            (None, LineStyle::Spoken) => report::verdict(game),
            (None, LineStyle::Blocks) => report::result_block(game),
        }))
    }

    pub(super) fn speak(&mut self, text: Option<Phrase>) -> io::Result<()> {
        self.console.tell(text.filter(|_| self.console.style() == LineStyle::Spoken))
    }

    pub(super) fn tell(&mut self, text: Option<impl Say>) -> io::Result<()> {
        self.console.tell(text)
    }
}
