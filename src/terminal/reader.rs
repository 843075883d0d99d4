//! The thread that reads crossterm's events. It is never joined, since a read can't be interrupted.

use std::io;
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use crossterm::event::{self, Event};

use super::event_loop::Wake;
use super::input::translate_burst;

pub(super) fn spawn<E: Send + 'static>(sender: Sender<Wake<E>>) -> io::Result<()> {
    let run = move || {
        while let Ok(events) = read_burst() {
            let read_at = Instant::now();
            if events.iter().any(Event::is_resize) {
                let _ = sender.send(Wake::Resized);
            }
            for input in translate_burst(events) {
                let _ = sender.send(Wake::Input { input, read_at });
            }
        }
        // Reading from the terminal failed. The player can't even press a key to quit now, so tell
        // the main thread to end the program.
        let _ = sender.send(Wake::TerminalLost);
    };
    std::thread::Builder::new().spawn(run).map(drop)
}

/// Waits for an event. On Windows, where a paste arrives as separate keys, it also takes the events
/// that follow at once.
fn read_burst() -> io::Result<Vec<Event>> {
    let mut events = vec![event::read()?];
    while cfg!(windows) && event::poll(Duration::from_millis(3))? {
        events.push(event::read()?);
    }
    Ok(events)
}
