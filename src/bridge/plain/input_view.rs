//! Reads the lines that the player types. No other part of the bridge game reads lines of input.

use std::io::{self, BufRead};
use std::str::FromStr;

use crate::bridge::domain::InputError;
use crate::i18n::Message;
use crate::lines::{BadLine, Lines};

pub(crate) struct InputView<R> {
    lines: Lines<R>,
}

impl<R: BufRead> InputView<R> {
    pub(crate) fn new(lines: Lines<R>) -> Self {
        Self { lines }
    }

    pub(crate) fn read_line(&mut self) -> io::Result<Option<Result<String, BadLine>>> {
        self.lines.read()
    }

    pub(super) fn read<T: FromStr<Err = InputError>>(
        &mut self,
    ) -> io::Result<Option<Result<T, Message>>> {
        Ok(self.read_line()?.map(parse))
    }
}

fn parse<T: FromStr<Err = InputError>>(line: Result<String, BadLine>) -> Result<T, Message> {
    line.map_err(Message::error)?.parse().map_err(Message::error)
}
