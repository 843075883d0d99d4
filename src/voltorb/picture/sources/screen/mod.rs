//! Finds the game on the display, and follows it.
//!
//! Capturing a whole display is slow. So once the board is found, only its area is watched, and the
//! display is searched again only while the board can't be read there.

#[cfg_attr(any(windows, target_os = "macos"), path = "desktop.rs")]
#[cfg_attr(not(any(windows, target_os = "macos")), path = "x11.rs")]
mod platform;

use std::time::{Duration, Instant};

use self::platform::Display;
pub(super) use self::platform::INTERVAL;
use super::PictureError;
use super::watcher::Look;
use crate::voltorb::picture::reader::{Area, Sighting, Unreadable, find_board, look_at};

/// The wait between two searches, for each 1920×1080 of display. A larger display costs more to search.
const SEARCH_INTERVAL: Duration = Duration::from_millis(500);
/// A fingerprint can miss a small change, so the board is read in full this often in any case.
const REREAD_INTERVAL: Duration = Duration::from_secs(2);
/// The board's last area is watched for this long after the board has gone, since it may come back.
const MEMORY: Duration = Duration::from_secs(10);

/// A part of one monitor.
#[derive(Debug, Clone, Copy)]
struct Region {
    monitor: usize,
    area: Area,
}

/// The region where the board was last found.
struct Followed {
    region: Region,
    /// The region's fingerprint when it was last read.
    fingerprint: Option<u64>,
    next_reading: Instant,
    forget_at: Instant,
}

pub(super) struct WatchedScreen {
    display: Display,
    followed: Option<Followed>,
    sighting: Sighting,
    next_search: Instant,
}

impl WatchedScreen {
    pub(super) fn open() -> Result<Self, PictureError> {
        Ok(Self {
            display: Display::open().ok_or(PictureError::NoCapture)?,
            followed: None,
            sighting: Err(Unreadable::NoBoard).into(),
            next_search: Instant::now(),
        })
    }

    pub(super) fn look(&mut self, now: Instant) -> Look {
        if self.read_followed_region(now).is_none() {
            self.followed = None;
        }
        let is_lost = self.followed.is_none() || self.sighting.reading.is_err();
        if is_lost && now >= self.next_search {
            self.next_search = now + SEARCH_INTERVAL;
            if self.search(now).is_none() {
                return Look::Failed(PictureError::NoCapture);
            }
        } else if self.followed.is_none() {
            return Look::Nothing;
        }
        Look::Saw(self.sighting)
    }

    /// Reads the followed region again if it has changed. `None` means that there is none to follow.
    fn read_followed_region(&mut self, now: Instant) -> Option<()> {
        let followed = self.followed.as_mut().filter(|followed| now < followed.forget_at)?;
        let fingerprint = Some(self.display.fingerprint(followed.region)?);
        if fingerprint != followed.fingerprint || now >= followed.next_reading {
            followed.fingerprint = fingerprint;
            followed.next_reading = now + REREAD_INTERVAL;
            self.sighting = look_at(&self.display.capture(followed.region)?);
        }
        if self.sighting.reading.is_ok() {
            followed.forget_at = now + MEMORY;
        }
        Some(())
    }

    /// Looks for the board on every monitor. `None` means that nothing could be captured.
    fn search(&mut self, now: Instant) -> Option<()> {
        let pictures = self.display.capture_monitors()?;
        let pixels: u32 = pictures.iter().map(|picture| picture.width() * picture.height()).sum();
        self.next_search = now + SEARCH_INTERVAL * pixels.div_ceil(1920 * 1080);

        let boards = pictures.iter().enumerate();
        let boards = boards.filter_map(|(monitor, picture)| Some((monitor, find_board(picture)?)));
        let Some((monitor, found)) =
            boards.min_by_key(|(_, found)| found.sighting.reading.is_err())
        else {
            self.sighting = Err(Unreadable::NoBoard).into();
            return Some(());
        };
        self.sighting = found.sighting;
        // Following one of several boards would be a guess at which the player means.
        self.followed =
            (found.sighting.reading != Err(Unreadable::SeveralBoards)).then(|| Followed {
                region: Region { monitor, area: found.area },
                fingerprint: None,
                next_reading: now,
                forget_at: now + MEMORY,
            });
        Some(())
    }
}
