//! Captures and clicks the monitors on Windows and macOS.

use std::hash::{DefaultHasher, Hasher};

use enigo::{Button, Coordinate, Direction, Enigo, Mouse, NewConError, Settings};
use image::buffer::ConvertBuffer;
use image::{RgbImage, RgbaImage};
use xcap::Monitor;

use super::{PointerTrail, Surface};
use crate::voltorb::picture::PictureError;
use crate::voltorb::picture::play::Touch;
use crate::voltorb::picture::reader::{Area, Unreadable};

/// The monitors are listed afresh each time, since one can be unplugged.
pub(super) struct Display {
    mouse: Option<Enigo>,
    trail: PointerTrail,
}

fn monitor(id: u32) -> Option<Monitor> {
    Monitor::all().ok()?.into_iter().find(|monitor| monitor.id().ok() == Some(id))
}

fn surface_of(monitor: &Monitor) -> Option<Surface> {
    // macOS measures the desktop in points.
    let density = if cfg!(windows) { 1.0 } else { monitor.scale_factor().ok()? };
    let [width, height] =
        [monitor.width().ok()?, monitor.height().ok()?].map(|side| (side as f32 * density) as u32);
    let corner = [monitor.x().ok()?, monitor.y().ok()?];
    Some(Surface {
        id: monitor.id().ok()?,
        corner,
        density,
        visible: Area::new(0, 0, width, height),
    })
}

fn capture_with_alpha(surface: Surface, area: Area) -> Option<RgbaImage> {
    let [left, top, width, height] =
        [area.left as u32, area.top as u32, area.width(), area.height()]
            .map(|pixels| (pixels as f32 / surface.density) as u32);
    monitor(surface.id)?.capture_region(left, top, width, height).ok()
}

// The methods match those for X11, which need their connection.
#[allow(clippy::unused_self)]
impl Display {
    pub(super) fn open() -> Result<Self, PictureError> {
        // Otherwise the pointer and the pictures have different scales. It fails if already set.
        #[cfg(windows)]
        let _ = enigo::set_dpi_awareness();
        // Without the permission, a capture shows only the wallpaper, and gives no error.
        #[cfg(target_os = "macos")]
        if !objc2_core_graphics::CGRequestScreenCaptureAccess() {
            return Err(PictureError::MayNotCapture);
        }
        Monitor::all()
            .ok()
            .filter(|monitors| !monitors.is_empty())
            .ok_or(PictureError::NoDisplay)?;
        Ok(Self { mouse: None, trail: PointerTrail::default() })
    }

    pub(super) fn absence(&self) -> PictureError {
        Unreadable::NoBoard.into()
    }

    pub(super) fn surfaces(&self) -> Result<Vec<Surface>, PictureError> {
        Ok(Monitor::all()
            .map_err(|_| PictureError::LostDisplay)?
            .iter()
            .filter_map(surface_of)
            .collect())
    }

    pub(super) fn surface(&self, id: u32) -> Option<Surface> {
        surface_of(&monitor(id)?)
    }

    pub(super) fn fingerprint(&self, surface: Surface, area: Area) -> Option<u64> {
        let mut hasher = DefaultHasher::new();
        hasher.write(&capture_with_alpha(surface, area)?);
        Some(hasher.finish())
    }

    pub(super) fn capture(&self, surface: Surface, area: Area) -> Option<RgbImage> {
        Some(capture_with_alpha(surface, area)?.convert())
    }

    fn pointer(&self) -> Option<[i32; 2]> {
        self.mouse.as_ref()?.location().ok().map(Into::into)
    }

    pub(super) fn take_pointer(&mut self) -> Result<(), PictureError> {
        self.mouse = Some(Enigo::new(&Settings::default()).map_err(|error| match error {
            NewConError::NoPermission => PictureError::MayNotClick,
            _ => PictureError::CantClick,
        })?);
        self.trail = PointerTrail::resting_at(self.pointer().ok_or(PictureError::CantClick)?);
        Ok(())
    }

    pub(super) fn is_disturbed(&mut self) -> bool {
        self.pointer().is_some_and(|pointer| self.trail.has_strayed(pointer))
    }

    /// A monitor's picture shows what is on top, so a place that was recognised isn't covered.
    pub(super) fn press(
        &mut self,
        surface: Surface,
        pixel: [i32; 2],
        is_as_seen: impl Fn(&Self) -> bool,
    ) -> Touch {
        if self.is_disturbed() {
            return Touch::Withheld;
        }
        let [x, y] = surface.on_desktop(pixel);
        self.trail.aim = [x, y];
        _ = self.mouse.as_mut().map(|mouse| mouse.move_mouse(x, y, Coordinate::Abs));
        if !is_as_seen(self) {
            return Touch::Withheld;
        }
        let has_arrived = self.pointer().is_some_and(|pointer| self.trail.has_arrived(pointer));
        let pressed = self
            .mouse
            .as_mut()
            .filter(|_| has_arrived)
            .map(|mouse| mouse.button(Button::Left, Direction::Press));
        if matches!(pressed, Some(Ok(()))) { Touch::Made } else { Touch::Blocked }
    }

    pub(super) fn release(&mut self) {
        _ = self.mouse.as_mut().map(|mouse| mouse.button(Button::Left, Direction::Release));
    }
}
