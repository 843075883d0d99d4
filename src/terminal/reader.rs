//! Reads terminal events from crossterm on a background thread. The thread is never joined, because
//! there is no way to interrupt it while it waits for an event.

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
        // Not even a key to quit can arrive now.
        let _ = sender.send(Wake::TerminalLost);
    };
    std::thread::Builder::new().spawn(run).map(drop)
}

/// Waits for a terminal event and returns it.
fn read_burst() -> io::Result<Vec<Event>> {
    let mut events = vec![event::read()?];
    while cfg!(windows) && event::poll(Duration::from_millis(3))? {
        events.push(event::read()?);
    }
    Ok(events)
}
