//! A thread that looks at the screen, a file or a folder, and reports what it sees.

use std::ffi::OsStr;
use std::path::PathBuf;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::PictureError;
use super::screen::WatchedScreen;
use super::watched_path::WatchedPath;
use crate::voltorb::picture::play::{Halt, Orders, Pilot};
use crate::voltorb::picture::reader::Scene;

const INTERVAL: Duration = Duration::from_millis(50);
/// Every look that comes late is time added to a round.
const INTERVAL_IN_PLAY: Duration = Duration::from_millis(20);

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Source {
    Screen,
    /// A file, or a folder of pictures.
    Path(PathBuf),
}

impl Source {
    pub(crate) fn named(name: &OsStr) -> Self {
        if name == "screen" { Self::Screen } else { Self::Path(name.into()) }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Frame {
    pub(crate) scene: Result<Scene, PictureError>,
    /// Where the lower screen is on the desktop.
    pub(crate) corner: Option<[i32; 2]>,
    pub(crate) taken: Instant,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum WatchEvent {
    /// One comes at each change, and at least once a second.
    Frame(Frame),
    Halted(Halt),
}

/// Dropping it stops the thread.
pub(crate) struct Watcher {
    /// Nothing is sent: closing the channel wakes the thread.
    _stop: Sender<()>,
    orders: Option<Orders>,
}

impl Watcher {
    pub(crate) fn start(
        source: &Source,
        post: impl Fn(WatchEvent) + Send + 'static,
    ) -> Result<Self, PictureError> {
        let mut pulse = Pulse::default();
        Ok(match source {
            Source::Screen => {
                let mut screen = WatchedScreen::open()?;
                let orders = Orders::default();
                let mut pilot = Pilot::new(orders.clone());
                Self::repeating(Some(orders), move || {
                    let frame = screen.look(Instant::now());
                    // Posted before any tap, so that the ledger gets each scene that waits for one.
                    pulse.due(&frame).map(&post);
                    pilot.fly(&frame, &mut screen).map(WatchEvent::Halted).map(&post);
                    if pilot.is_flying() { INTERVAL_IN_PLAY } else { INTERVAL }
                })
            }
            Source::Path(path) => {
                let mut path = WatchedPath::new(path.clone())?;
                Self::repeating(None, move || {
                    let taken = Instant::now();
                    let frame = path.look(taken).map(|scene| Frame { scene, corner: None, taken });
                    frame.and_then(|frame| pulse.due(&frame)).map(&post);
                    INTERVAL
                })
            }
        })
    }

    /// `look` returns how long to wait before the next.
    fn repeating(
        orders: Option<Orders>,
        mut look: impl FnMut() -> Duration + Send + 'static,
    ) -> Self {
        let (stop, stopped) = mpsc::channel();
        thread::spawn(
            move || while stopped.recv_timeout(look()) == Err(RecvTimeoutError::Timeout) {},
        );
        Self { _stop: stop, orders }
    }

    /// Stands for a watcher whose frames a test makes up.
    #[cfg(test)]
    pub(crate) fn idle(orders: Orders) -> Self {
        Self { _stop: mpsc::channel().0, orders: Some(orders) }
    }

    /// Only the screen can be played.
    pub(crate) fn orders(&self) -> Option<Orders> {
        self.orders.clone()
    }
}

/// Passes on each change, and repeats an unchanged frame: soon at first, since the follower acts
/// when a scene has lasted a second.
#[derive(Default)]
struct Pulse {
    last: Option<Frame>,
    repeats: u32,
}

impl Pulse {
    fn due(&mut self, frame: &Frame) -> Option<WatchEvent> {
        let wait = Duration::from_millis(if self.repeats < 5 { 250 } else { 900 });
        self.repeats = match &self.last {
            Some(last) if last.scene != frame.scene => 0,
            Some(last) if frame.taken - last.taken < wait => return None,
            _ => self.repeats.saturating_add(1),
        };
        self.last = Some(frame.clone());
        Some(WatchEvent::Frame(frame.clone()))
    }
}
