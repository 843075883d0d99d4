//! Line mode's loop.

use std::io::{self, Write};
use std::time::Duration;

use super::printer::Printer;
use crate::cli::{Console, LineEvent, LineInput};
use crate::i18n::half_width;
use crate::lines::BadLine;

/// The program's side of a conversation in lines.
pub(crate) trait Dialogue {
    /// What other threads send while the player types.
    type Event: Send + 'static;

    fn begin(&mut self, out: &mut Printer);

    fn respond(&mut self, line: Result<&str, BadLine>, number: u64, out: &mut Printer);

    fn receive(&mut self, _event: Self::Event, _out: &mut Printer) {}

    fn end_of_input(&mut self, _out: &mut Printer) {}

    /// Whether there is work left that needs no input.
    fn is_busy(&self) -> bool {
        false
    }
    fn pass_time(&mut self, _time: Duration) {}

    /// Saves what changes between commands, since the process may never wake again.
    fn suspend(&mut self) {}

    fn is_over(&self) -> bool;
}

/// Runs `dialogue` until it is over, or the input is.
pub(crate) fn converse<D: Dialogue>(
    dialogue: &mut D,
    input: &mut LineInput<D::Event>,
    console: &mut Console<impl Write>,
) -> io::Result<()> {
    let mut out = Printer::new(console, input.stop_check());
    dialogue.begin(&mut out);
    // The time before this dialogue is no part of a puzzle's.
    input.lap();
    while !dialogue.is_over() {
        out.end_answer()?;
        let event = input.next()?;
        dialogue.pass_time(input.lap());
        match event {
            LineEvent::Line(Ok(line)) if is_again(&line) => out.repeat(),
            LineEvent::Line(line) => dialogue.respond(
                line.as_deref().map_err(|error| *error),
                input.line_number(),
                &mut out,
            ),
            LineEvent::Event(event) => dialogue.receive(event, &mut out),
            LineEvent::Suspend => dialogue.suspend(),
            LineEvent::End => {
                dialogue.end_of_input(&mut out);
                if !dialogue.is_busy() {
                    break;
                }
                input.outlast_end();
            }
            LineEvent::Stop => break,
        }
    }
    out.end_answer()
}

fn is_again(line: &str) -> bool {
    line.chars().map(half_width).collect::<String>().trim().eq_ignore_ascii_case("again")
}
