//! Input for line-by-line play: typed lines, signals, and events from other threads.

use std::io::{self, BufRead, BufReader};
use std::sync::OnceLock;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use super::environment::{Connection, Environment};
use super::stopwatch::Stopwatch;
use crate::lines::{BadLine, Lines, as_utf8, decode};
use crate::terminal::job_control::{self, ForegroundStdin};
use crate::terminal::{QuitRequest, Signal};

/// The number of the first quit signal, such as SIGINT, that arrived during line-by-line play.
static STOP_SIGNAL: OnceLock<i32> = OnceLock::new();

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum LineEvent<E> {
    Line(Result<String, BadLine>),
    /// An event that another thread sent.
    Event(E),
    /// The input has ended.
    End,
    /// The program must end, because of Ctrl-C, another signal or the loss of the terminal. The
    /// caller should save the game and return.
    Stop,
    /// The player pressed Ctrl-Z. The caller should save now, because the next call to
    /// [`LineInput::next`] suspends the process.
    Suspend,
}

pub(crate) struct LineInput<E> {
    /// The reader of lines. It is `None` while a background thread has taken it to read a line.
    reader: Option<Reader>,
    connection: Connection,
    /// If so, lines are read on another thread, so that a signal or an event needn't wait for
    /// Enter.
    has_other_senders: bool,
    sender: Sender<Arrival<E>>,
    receiver: Receiver<Arrival<E>>,
    quit: QuitRequest,
    must_suspend: bool,
    /// After Ctrl-D, another read from a terminal would wait for more typing.
    has_ended: bool,
    line_number: u64,
    stopwatch: Stopwatch,
}

enum Arrival<E> {
    Read(io::Result<ReadLine>),
    Signal(Signal),
    Event(E),
}

impl<E: Send + 'static> LineInput<E> {
    /// Catches signals at a terminal, so that the game is saved first. A piped game is never saved.
    pub(crate) fn of_stdin(environment: &Environment) -> io::Result<Self> {
        if environment.stdin == Connection::Piped {
            return Ok(Self::new(BufReader::new(io::stdin()), Connection::Piped));
        }
        let mut input = Self::new(BufReader::new(ForegroundStdin), Connection::Terminal);
        input.catch_signals()?;
        Ok(input)
    }

    /// Turns signals into events, so that the caller can finish before the program ends.
    pub(crate) fn catch_signals(&mut self) -> io::Result<()> {
        self.has_other_senders = true;
        let sender = self.sender.clone();
        job_control::watch(self.quit.clone(), move |signal| {
            // A second Ctrl-C ends the process at once, since the main thread may be too busy to
            // quit.
            if let Signal::Quit(number) = signal
                && STOP_SIGNAL.set(number).is_err()
                && number == job_control::CTRL_C
            {
                job_control::die_of_signal(number);
            }
            let _ = sender.send(Arrival::Signal(signal));
        })
    }

    /// After the end of the input, goes on waiting for signals and events.
    pub(crate) fn outlast_end(&mut self) {
        self.has_ended = false;
    }

    #[cfg(test)]
    pub(crate) fn of_text(text: impl Into<Vec<u8>>) -> Self {
        Self::new(io::Cursor::new(text.into()), Connection::Piped)
    }

    fn new(input: impl BufRead + Send + 'static, connection: Connection) -> Self {
        let (sender, receiver) = mpsc::channel();
        Self {
            reader: Some(Reader::Unopened(Box::new(input))),
            connection,
            has_other_senders: false,
            sender,
            receiver,
            quit: QuitRequest::default(),
            must_suspend: false,
            has_ended: false,
            line_number: 0,
            stopwatch: Stopwatch::start(),
        }
    }

    pub(crate) fn event_sender(&mut self) -> impl Fn(E) + Send + Sync + use<E> {
        self.has_other_senders = true;
        let sender = self.sender.clone();
        move |event| drop(sender.send(Arrival::Event(event)))
    }

    /// Lets a long search stop at Ctrl-C.
    pub(crate) fn stop_check(&self) -> impl Fn() -> bool + Send + Sync + use<E> {
        let quit = self.quit.clone();
        move || quit.is_made()
    }

    pub(crate) fn line_number(&self) -> u64 {
        self.line_number
    }

    /// Returns the time since the previous call, not counting any time that the process was
    /// suspended.
    pub(crate) fn lap(&mut self) -> Duration {
        self.stopwatch.lap()
    }

    /// Waits for the next line, signal or event.
    pub(crate) fn next(&mut self) -> io::Result<LineEvent<E>> {
        if std::mem::take(&mut self.must_suspend) {
            self.stopwatch.paused_during(|| job_control::suspend(&self.quit));
        }
        loop {
            if self.quit.is_made() {
                return Ok(LineEvent::Stop);
            }
            if self.has_ended {
                return Ok(LineEvent::End);
            }
            match self.wait()? {
                Arrival::Read(Ok(ReadLine { reader, bytes: Some(bytes) })) => {
                    self.reader = Some(reader);
                    self.line_number += 1;
                    return Ok(LineEvent::Line(decode_despite_comment(&bytes)));
                }
                Arrival::Read(Ok(_)) => self.has_ended = true,
                // The terminal has been closed. Quitting still saves the game.
                Arrival::Read(Err(_)) if self.connection == Connection::Terminal => {
                    self.quit.make();
                }
                Arrival::Read(Err(error)) => {
                    self.has_ended = true;
                    return Err(error);
                }
                Arrival::Event(event) => return Ok(LineEvent::Event(event)),
                Arrival::Signal(Signal::Suspend) => {
                    self.must_suspend = true;
                    return Ok(LineEvent::Suspend);
                }
                Arrival::Signal(Signal::Quit(_) | Signal::Continued) => {}
            }
        }
    }

    /// Reads one line at a time, so that what is typed after `exit` is left for the shell.
    fn wait(&mut self) -> io::Result<Arrival<E>> {
        match self.reader.take() {
            Some(reader) if !self.has_other_senders => return Ok(Arrival::Read(reader.read())),
            Some(reader) => {
                let sender = self.sender.clone();
                let read = move || drop(sender.send(Arrival::Read(reader.read())));
                std::thread::Builder::new().spawn(read)?;
            }
            None => {}
        }
        self.receiver.recv().map_err(io::Error::other)
    }
}

/// Dies of the signal that stopped play, so that the shell knows. Call it after saving.
pub(super) fn pass_on_stop_signal() {
    if let Some(&number) = STOP_SIGNAL.get() {
        job_control::die_of_signal(number);
    }
}

/// Opening waits for input, to look for a byte-order mark, and would hold up the greeting.
enum Reader {
    Unopened(Box<dyn BufRead + Send>),
    Open(Lines<Box<dyn BufRead + Send>>),
}

struct ReadLine {
    reader: Reader,
    /// `None` at the end of the input.
    bytes: Option<Vec<u8>>,
}

impl Reader {
    fn read(self) -> io::Result<ReadLine> {
        let mut lines = match self {
            Self::Unopened(input) => Lines::new(Box::new(as_utf8(input)?) as Box<_>),
            Self::Open(lines) => lines,
        };
        let bytes = lines.read_bytes()?;
        Ok(ReadLine { reader: Self::Open(lines), bytes })
    }
}

/// Decodes `line`. If it is too long or isn't UTF-8, tries again without its `#` comment, so that a
/// bad comment doesn't invalidate the command before it.
fn decode_despite_comment(line: &[u8]) -> Result<String, BadLine> {
    decode(line).or_else(|error| match line.iter().position(|&byte| byte == b'#') {
        Some(comment_start) => decode(&line[..comment_start]),
        None => Err(error),
    })
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    fn line(text: &str) -> LineEvent<u8> {
        LineEvent::Line(Ok(text.to_owned()))
    }

    #[test]
    fn lines_are_numbered_and_the_end_lasts() {
        let mut input = LineInput::of_text(b"one\n\ntwo # \xbf\xc0\n\xff\n");
        let events: Vec<_> = (0..6).map(|_| input.next().unwrap()).collect();
        let bad_line = LineEvent::Line(Err(BadLine::NotUtf8));
        assert_eq!(
            events,
            [line("one"), line(""), line("two "), bad_line, LineEvent::End, LineEvent::End]
        );
        assert_eq!(input.line_number(), 4);
    }

    #[test]
    fn an_event_arrives_during_the_wait_for_a_line_and_no_line_is_lost() {
        let (pipe, mut keyboard) = io::pipe().unwrap();
        let mut input = LineInput::new(BufReader::new(pipe), Connection::Piped);
        input.event_sender()(7);
        assert_eq!(input.next().unwrap(), LineEvent::Event(7));
        // The input is checked for a byte-order mark, which takes three bytes. This line has only
        // two, but it must still be returned without waiting for a third.
        keyboard.write_all(b"?\n").unwrap();
        assert_eq!(input.next().unwrap(), line("?"));
        drop(keyboard);
        assert_eq!(input.next().unwrap(), LineEvent::End);
    }
}
