//! The thread that reads the terminal. It is never joined, since a read can't be interrupted.

use std::io;
use std::sync::mpsc::Sender;
use std::time::Duration;

use super::event_loop::{Ending, Wake};
use crate::ui::{Input, Key};

pub(super) fn spawn<E: Send + 'static>(sender: Sender<Wake<E>>, ending: Ending) -> io::Result<()> {
    let run = move || {
        let send = |wake| {
            if matches!(wake, Wake::Input(Input::Key(Key::Ctrl('c')))) {
                ending.begin();
            }
            sender.send(wake).map_err(|_| io::ErrorKind::BrokenPipe.into())
        };
        // It returns only when the terminal is gone, and then the game couldn't even be left.
        let _ = read_until_error(send);
        let _ = sender.send(Wake::Terminated);
    };
    std::thread::Builder::new().spawn(run).map(drop)
}

#[cfg(unix)]
fn read_until_error<E>(send: impl Fn(Wake<E>) -> io::Result<()>) -> io::Result<()> {
    use rustix::event::{PollFd, PollFlags, poll};
    use rustix::io::Errno;

    let (stdin, mut decoder, mut bytes) =
        (io::stdin(), super::decoder::Decoder::default(), [0; 4096]);
    loop {
        let timeout = decoder.patience().and_then(|wait| wait.try_into().ok());
        let inputs = match poll(&mut [PollFd::new(&stdin, PollFlags::IN)], timeout.as_ref()) {
            Err(Errno::INTR) => continue,
            Err(error) => return Err(error.into()),
            Ok(0) => Vec::from_iter(decoder.give_up()),
            // That input is the shell's, and reading it would stop the job.
            Ok(_) if super::signals::is_in_background() => {
                std::thread::sleep(Duration::from_millis(50));
                continue;
            }
            Ok(_) => match rustix::io::read(&stdin, &mut bytes) {
                Ok(0) => return Err(io::ErrorKind::UnexpectedEof.into()),
                Err(Errno::INTR | Errno::AGAIN) => continue,
                count => decoder.feed(&bytes[..count?]),
            },
        };
        inputs.into_iter().try_for_each(|input| send(Wake::Input(input)))?;
    }
}

#[cfg(not(unix))]
fn read_until_error<E>(send: impl Fn(Wake<E>) -> io::Result<()>) -> io::Result<()> {
    use crossterm::event::{Event, poll, read};

    loop {
        let mut burst = vec![read()?];
        while poll(Duration::from_millis(3))? {
            burst.push(read()?);
        }
        if burst.iter().any(|event| matches!(event, Event::Resize(..))) {
            send(Wake::Resized)?;
        }
        super::input::translate_burst(burst)
            .into_iter()
            .try_for_each(|input| send(Wake::Input(input)))?;
    }
}
