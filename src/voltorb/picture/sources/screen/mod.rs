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

/// The wait between two searches of the whole display for the board, on a 1920×1080 display. Larger
/// displays wait longer.
const SEARCH_INTERVAL: Duration = Duration::from_millis(500);
/// The longer wait between searches of the whole display. It is used when the last search found a
/// board that can't be read, for example because a text box covers it. Searching again is unlikely
/// to help until that board's pixels change. Once they do, the usual `SEARCH_INTERVAL` applies.
const IDLE_SEARCH_INTERVAL: Duration = Duration::from_secs(3);
/// How often the board is read again even if it seems unchanged. This catches small changes that
/// were missed: a change is detected by hashing the board's pixels, but on X11 only some of the
/// rows are hashed.
const REREAD_INTERVAL: Duration = Duration::from_secs(2);
/// How long to keep watching the board's last known place on the screen after the board stops being
/// readable. The board may reappear in the same place.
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
    /// The last hash of the region's pixels, used to detect changes. `None` until the region is
    /// first checked.
    fingerprint: Option<u64>,
    next_reading: Instant,
    forget_at: Instant,
}

pub(super) struct WatchedScreen {
    display: Display,
    followed: Option<Followed>,
    sighting: Sighting,
    last_search: Option<Search>,
}

/// A record of one search of the whole display for the board.
struct Search {
    time: Instant,
    /// The display's area in multiples of 1920×1080 pixels, rounded up. The wait before the next
    /// search is multiplied by this, since a larger display takes more work to search.
    size: u32,
    /// Whether the search found a board, and that part of the screen hasn't changed since.
    is_still_valid: bool,
}

impl Search {
    fn is_due_again(&self, now: Instant) -> bool {
        let interval = if self.is_still_valid { IDLE_SEARCH_INTERVAL } else { SEARCH_INTERVAL };
        now >= self.time + interval * self.size
    }
}

impl WatchedScreen {
    pub(super) fn open() -> Result<Self, PictureError> {
        Ok(Self {
            display: Display::open().ok_or(PictureError::NoCapture)?,
            followed: None,
            sighting: Err(Unreadable::NoBoard).into(),
            last_search: None,
        })
    }

    pub(super) fn look(&mut self, now: Instant) -> Look {
        if self.read_followed_region(now).is_none() {
            self.followed = None;
        }
        let is_lost = self.followed.is_none() || self.sighting.reading.is_err();
        if is_lost && self.last_search.as_ref().is_none_or(|search| search.is_due_again(now)) {
            return self.search(now);
        }
        if self.followed.is_some() { Look::Saw(self.sighting) } else { Look::Nothing }
    }

    /// Reads the board again at its last known place on the screen, if the pixels there have
    /// changed or a periodic reread is due. Returns `None` if no place is known, if the board has
    /// been unreadable for too long, or if the capture fails.
    fn read_followed_region(&mut self, now: Instant) -> Option<()> {
        let followed = self.followed.as_mut().filter(|followed| now < followed.forget_at)?;
        let fingerprint = self.display.fingerprint(followed.region)?;
        let earlier = followed.fingerprint.replace(fingerprint);
        if earlier != Some(fingerprint) || now >= followed.next_reading {
            followed.next_reading = now + REREAD_INTERVAL;
            self.sighting = look_at(&self.display.capture(followed.region)?);
        }
        if earlier.is_some_and(|earlier| earlier != fingerprint) {
            self.last_search.as_mut()?.is_still_valid = false;
        }
        if self.sighting.reading.is_ok() {
            followed.forget_at = now + MEMORY;
        }
        Some(())
    }

    /// Looks for the board on every monitor. If it is found, remembers where, so that later checks
    /// need capture only that region.
    fn search(&mut self, now: Instant) -> Look {
        let search = self.last_search.insert(Search { time: now, size: 1, is_still_valid: false });
        let Some(pictures) = self.display.capture_monitors() else {
            return Look::Failed(PictureError::NoCapture);
        };
        let pixels: usize = pictures.iter().map(|picture| picture.pixels().len()).sum();
        search.size = pixels.div_ceil(1920 * 1080).max(1) as u32;

        let boards = pictures.iter().enumerate();
        let boards = boards.filter_map(|(monitor, picture)| Some((monitor, find_board(picture)?)));
        match boards.min_by_key(|(_, found)| found.sighting.reading.is_err()) {
            // If the picture has several boards, we can't tell which one the player means, so watch
            // none.
            Some((_, found)) if found.sighting.reading == Err(Unreadable::SeveralBoards) => {
                self.sighting = found.sighting;
                self.followed = None;
            }
            Some((monitor, found)) => {
                search.is_still_valid = true;
                self.sighting = found.sighting;
                self.followed = Some(Followed {
                    region: Region { monitor, area: found.area },
                    fingerprint: None,
                    next_reading: now,
                    forget_at: now + MEMORY,
                });
            }
            None => self.sighting = Err(Unreadable::NoBoard).into(),
        }
        Look::Saw(self.sighting)
    }
}
