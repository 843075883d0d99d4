//! A thread that polls the screen, a file or a folder, and reports when the game shown there has
//! changed.

use std::ffi::OsStr;
use std::path::PathBuf;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::PictureError;
use super::screen::{self, WatchedScreen};
use super::watched_path::WatchedPath;
use crate::voltorb::picture::reader::{Sighting, Unreadable};

/// How often a file's metadata is checked.
const FILE_INTERVAL: Duration = Duration::from_millis(50);
/// If two pictures of the game are taken at most this long apart, we assume that we missed nothing
/// between them. We can't have missed a loss, because the game shows the flipped Voltorb for longer
/// than this.
const LONGEST_BLINK: Duration = Duration::from_secs(1);

/// Where the pictures of the real game come from.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Source {
    Screen,
    /// A file, or a folder of pictures.
    Path(PathBuf),
}

impl Source {
    /// Parses the value of `--watch`: "screen" means the screen, and anything else is a path. To
    /// watch a file called "screen", write `./screen`.
    pub(crate) fn named(name: &OsStr) -> Self {
        if name == "screen" { Self::Screen } else { Self::Path(name.into()) }
    }
}

/// How long the pictures of the game have shown the same thing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Age {
    New,
    /// Unchanged for longer than one step of the game's animations.
    Steady,
    /// Unchanged for long enough to be sure that the game is waiting for the player.
    Settled,
}

impl Age {
    fn after(time: Duration) -> Self {
        match time.as_millis() {
            ..300 => Self::New,
            300..1000 => Self::Steady,
            _ => Self::Settled,
        }
    }
}

/// Whether a picture of the game directly follows the previous picture, or comes after a gap in
/// which the player may have made moves that no picture showed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Continuity {
    Unbroken,
    AfterGap,
}

/// What was read from the latest picture of the game. The watcher sends a `Frame` whenever what it
/// reads changes. If nothing changes, it sends the same frame again after 0.3 seconds and after 1
/// second, each time with a greater `age`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Frame {
    pub(crate) sighting: Sighting,
    pub(crate) age: Age,
    pub(crate) continuity: Continuity,
}

impl Frame {
    /// Returns the reason why the picture can't be read, if the player should be told. Returns
    /// `None` until the picture has been unchanged for a second. Also returns `None` for problems
    /// that go away by themselves, such as a text box over the board or a card that is turning
    /// over.
    pub(crate) fn lasting_problem(&self) -> Option<Unreadable> {
        use Unreadable::{NoGrid, SeveralBoards, TooSmall, UnclearClues};
        let reason = self.sighting.reading.err().filter(|_| self.age == Age::Settled)?;
        matches!(reason, NoGrid | SeveralBoards | TooSmall | UnclearClues).then_some(reason)
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum WatchEvent {
    Frame(Frame),
    /// Capturing the screen or reading the file failed. Watching goes on, and the same failure
    /// isn't reported twice in a row.
    Failed(PictureError),
}

/// A handle to the thread that watches the screen, a file or a folder. Dropping the handle stops
/// the thread.
#[derive(Debug)]
pub(crate) struct Watcher {
    /// Nothing is ever sent on this channel. Dropping the sender closes the channel, which wakes
    /// the thread and ends it.
    _stop: Sender<()>,
}

impl Watcher {
    /// Starts a thread that watches `source`, and calls `post` with each event.
    pub(crate) fn start(
        source: &Source,
        post: impl Fn(WatchEvent) + Send + 'static,
    ) -> Result<Self, PictureError> {
        Ok(match source {
            Source::Screen => {
                let mut screen = WatchedScreen::open()?;
                Self::spawn(screen::INTERVAL, move |now| screen.look(now), post)
            }
            Source::Path(path) => {
                let mut path = WatchedPath::new(path.clone())?;
                Self::spawn(FILE_INTERVAL, move |now| path.look(now), post)
            }
        })
    }

    fn spawn(
        interval: Duration,
        mut look: impl FnMut(Instant) -> Look + Send + 'static,
        post: impl Fn(WatchEvent) + Send + 'static,
    ) -> Self {
        let (stop, stopped) = mpsc::channel();
        thread::spawn(move || {
            let mut changes = Changes::default();
            loop {
                let now = Instant::now();
                if let Some(event) = changes.note(look(now), now) {
                    post(event);
                }
                if stopped.recv_timeout(interval) != Err(RecvTimeoutError::Timeout) {
                    return;
                }
            }
        });
        Self { _stop: stop }
    }
}

/// The result of checking the watched screen, file or folder once.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Look {
    /// No new picture has arrived, so we have learned nothing about the game.
    Nothing,
    /// A new picture has arrived, but it is identical to the previous one.
    Unchanged,
    Saw(Sighting),
    Failed(PictureError),
}

/// Decides which results of polling the screen or a file are worth reporting. It reports a changed
/// picture, a picture that has stayed the same for a while, and a new failure.
#[derive(Debug, Default)]
pub(super) struct Changes {
    current: Option<Current>,
    last_picture: Option<Instant>,
    /// Whether pictures arrive continuously, like video, so that no move can be missed between
    /// them. It becomes true once the same picture arrives twice in quick succession, which is
    /// unlikely with screenshots taken by hand.
    is_filmed: bool,
    last_failure: Option<PictureError>,
}

/// What the watched game shows at present (`frame`), and when it began to show that (`since`).
#[derive(Debug, Clone, Copy)]
struct Current {
    frame: Frame,
    since: Instant,
}

impl Changes {
    pub(super) fn note(&mut self, look: Look, now: Instant) -> Option<WatchEvent> {
        let last_sighting = self.current.map(|current| current.frame.sighting);
        let sighting = match look {
            Look::Nothing => return self.grow_older(now),
            Look::Failed(error) => {
                let is_news = self.last_failure.replace(error.clone()).as_ref() != Some(&error);
                return is_news.then_some(WatchEvent::Failed(error));
            }
            Look::Unchanged => last_sighting?,
            Look::Saw(sighting) => sighting,
        };
        let is_prompt =
            self.last_picture.replace(now).is_some_and(|last| now - last <= LONGEST_BLINK);
        let has_recovered = self.last_failure.take().is_some();
        if last_sighting == Some(sighting) && !has_recovered {
            self.is_filmed |= is_prompt;
            return self.grow_older(now);
        }
        let continuity =
            if is_prompt && self.is_filmed { Continuity::Unbroken } else { Continuity::AfterGap };
        let frame = Frame { sighting, age: Age::New, continuity };
        self.current = Some(Current { frame, since: now });
        Some(WatchEvent::Frame(frame))
    }

    /// Updates the current picture's [`Age`], which says how long the picture has stayed unchanged:
    /// `New`, then `Steady`, then `Settled`. If the age has changed, returns an event that reports
    /// the picture again.
    fn grow_older(&mut self, now: Instant) -> Option<WatchEvent> {
        let current = self.current.as_mut()?;
        let age = Age::after(now - current.since);
        let is_news = std::mem::replace(&mut current.frame.age, age) != age;
        is_news.then_some(WatchEvent::Frame(current.frame))
    }
}
