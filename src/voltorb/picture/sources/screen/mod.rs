//! Finds the game on the display, follows it, and taps it.
//!
//! Capturing a whole display is slow, so once the game is found only its area is watched.

#[cfg_attr(any(windows, target_os = "macos"), path = "desktop.rs")]
#[cfg_attr(not(any(windows, target_os = "macos")), path = "x11.rs")]
mod platform;

use std::time::{Duration, Instant};

use self::platform::Display;
use super::{Frame, PictureError};
use crate::voltorb::picture::play::{Hand, Tap, Touch};
use crate::voltorb::picture::reader::{Area, Dot, Found, Unreadable, look_at};

/// After a search, the wait is this many times as long as the search took, and at least `LEAST_REST`.
const REST_FOR_WORK: u32 = 45;
const LEAST_REST: Duration = Duration::from_millis(400);
/// A fingerprint can miss a small change, so the game is read again this often in any case.
const REREAD_INTERVAL: Duration = Duration::from_secs(2);
/// How long an area is watched after the game was last in it.
const MEMORY: Duration = Duration::from_secs(1);
/// Emulators sample the mouse once a frame, and the game runs at 30 a second.
const HOLD: Duration = Duration::from_millis(90);

/// A window or a monitor.
#[derive(Debug, Clone, Copy, PartialEq)]
struct Surface {
    id: u32,
    /// Where it is on the desktop.
    corner: [i32; 2],
    /// Its pixels to one unit of the desktop.
    density: f32,
    /// The part that can be captured, in its own pixels.
    visible: Area,
}

impl Surface {
    fn on_desktop(self, pixel: [i32; 2]) -> [i32; 2] {
        [0, 1].map(|axis| self.corner[axis] + (pixel[axis] as f32 / self.density) as i32)
    }
}

/// A part of a surface, and what it showed.
#[derive(Clone, Copy)]
struct Shot {
    surface: Surface,
    area: Area,
    fingerprint: u64,
    found: Result<Found, Unreadable>,
    taken: Instant,
}

impl Shot {
    /// The pixel of the surface at a dot of the lower screen.
    fn pixel(&self, dot: Dot) -> Option<[i32; 2]> {
        let [x, y] = self.found.ok()?.lower.pixel(dot);
        Some([self.area.left + x, self.area.top + y])
    }
}

struct Followed {
    surface: u32,
    area: Area,
    shot: Option<Shot>,
    last_seen: Instant,
}

pub(super) struct WatchedScreen {
    display: Display,
    followed: Option<Followed>,
    /// Why the last search found nothing.
    absence: PictureError,
    searched: Vec<u64>,
    next_search: Instant,
}

impl WatchedScreen {
    pub(super) fn open() -> Result<Self, PictureError> {
        let display = Display::open()?;
        Ok(Self {
            absence: display.absence(),
            display,
            followed: None,
            searched: Vec::new(),
            next_search: Instant::now(),
        })
    }

    pub(super) fn look(&mut self, now: Instant) -> Frame {
        let mut shot = self.look_again(now);
        let has_both_screens = shot
            .is_some_and(|shot| shot.found.is_ok_and(|found| found.scene.figures.total.is_some()));
        if !has_both_screens && now >= self.next_search {
            let started = Instant::now();
            if let Err(absence) = self.search(now) {
                self.absence = absence;
            }
            self.next_search = Instant::now() + LEAST_REST.max(started.elapsed() * REST_FOR_WORK);
            shot = self.look_again(now);
        }
        Frame {
            scene: shot.map_or(Err(self.absence.clone()), |shot| Ok(shot.found?.scene)),
            corner: shot
                .and_then(|shot| Some(shot.surface.on_desktop(shot.pixel(Dot::new(0.0, 0.0))?))),
            taken: now,
        }
    }

    fn look_again(&mut self, now: Instant) -> Option<Shot> {
        let mut followed = self.followed.take()?;
        let surface = self.display.surface(followed.surface)?;
        let area = followed.area.within(surface.visible)?;
        let fingerprint = self.display.fingerprint(surface, area)?;
        let is_current = |shot: &Shot| {
            shot.surface == surface
                && shot.fingerprint == fingerprint
                && now - shot.taken < REREAD_INTERVAL
        };
        let shot = match followed.shot.filter(is_current) {
            Some(shot) => shot,
            None => Shot {
                surface,
                area,
                fingerprint,
                found: look_at(&self.display.capture(surface, area)?),
                taken: now,
            },
        };
        followed.shot = Some(shot);
        if shot.found.is_ok() {
            followed.last_seen = now;
        }
        self.followed = Some(followed).filter(|followed| now - followed.last_seen < MEMORY);
        Some(shot)
    }

    /// Searches every surface, topmost first, unless none has changed.
    fn search(&mut self, now: Instant) -> Result<(), PictureError> {
        let mut surfaces = self.display.surfaces()?;
        let is_in_view = |followed: &&Followed| followed.last_seen == now;
        if let Some(followed) = self.followed.as_ref().filter(is_in_view) {
            surfaces.retain(|surface| surface.id == followed.surface);
        }
        let fingerprints = surfaces
            .iter()
            .filter_map(|&surface| self.display.fingerprint(surface, surface.visible));
        let fingerprints: Vec<u64> = fingerprints.collect();
        if fingerprints == self.searched {
            return Ok(());
        }
        self.searched = fingerprints;

        let mut absence = self.display.absence();
        let mut games: Vec<(Surface, Found)> = Vec::new();
        for surface in surfaces {
            match self.display.capture(surface, surface.visible).map(|picture| look_at(&picture)) {
                Some(Ok(found)) => games.push((surface, found)),
                Some(Err(Unreadable::NoBoard)) | None => {}
                Some(Err(cause)) => absence = cause.into(),
            }
        }
        let &(surface, found) = games.first().ok_or(absence)?;
        if games.iter().any(|(_, other)| {
            found.scene.clues.is_ok_and(|one| other.scene.clues.is_ok_and(|two| one != two))
        }) {
            return Err(Unreadable::SeveralBoards.into());
        }
        let area = found.area().moved(surface.visible.left, surface.visible.top);
        self.followed = Some(Followed { surface: surface.id, area, shot: None, last_seen: now });
        self.absence = self.display.absence();
        self.searched.clear();
        Ok(())
    }
}

impl Hand for WatchedScreen {
    fn take_over(&mut self) -> Result<(), PictureError> {
        self.display.take_pointer()
    }

    fn is_disturbed(&mut self) -> bool {
        self.display.is_disturbed()
    }

    fn tap(&mut self, tap: Tap) -> Touch {
        let Some(shot) = self.followed.as_ref().and_then(|followed| followed.shot) else {
            return Touch::Withheld;
        };
        let is_inside = |&[x, y]: &[i32; 2]| Area::new(x, y, 1, 1).within(shot.area).is_some();
        let Some(pixel) = shot.pixel(tap.dot()).filter(is_inside) else { return Touch::Withheld };

        // A text changes as it is typed, and a tap beside it can do no harm.
        let is_as_seen = |display: &Display| {
            display.surface(shot.surface.id) == Some(shot.surface)
                && (tap == Tap::GoOn
                    || display.fingerprint(shot.surface, shot.area) == Some(shot.fingerprint))
        };
        let touch = self.display.press(shot.surface, pixel, is_as_seen);
        match touch {
            Touch::Made => {
                std::thread::sleep(HOLD);
                self.display.release();
            }
            // Without a compositor, a window behind the game shows the game too.
            Touch::Blocked if Instant::now() >= self.next_search => self.followed = None,
            Touch::Blocked | Touch::Withheld => {}
        }
        touch
    }
}

/// Tells the player's moves of the pointer from ours, which may take effect late.
#[derive(Default)]
struct PointerTrail {
    rest: [i32; 2],
    aim: [i32; 2],
}

impl PointerTrail {
    fn resting_at(rest: [i32; 2]) -> Self {
        Self { rest, aim: rest }
    }

    fn is_near(one: [i32; 2], other: [i32; 2]) -> bool {
        one[0].abs_diff(other[0]) + one[1].abs_diff(other[1]) <= 2
    }

    fn has_arrived(&mut self, pointer: [i32; 2]) -> bool {
        let has_arrived = Self::is_near(pointer, self.aim);
        if has_arrived {
            self.rest = self.aim;
        }
        has_arrived
    }

    fn has_strayed(&mut self, pointer: [i32; 2]) -> bool {
        !self.has_arrived(pointer) && !Self::is_near(pointer, self.rest)
    }
}
