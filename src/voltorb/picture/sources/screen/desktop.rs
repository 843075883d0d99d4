//! Captures the monitors on Windows and macOS.

use std::hash::{DefaultHasher, Hasher};
use std::time::Duration;

use image::buffer::ConvertBuffer;
use image::{RgbImage, RgbaImage};
use xcap::Monitor;

use super::Region;

/// The time between two checks of the screen. It is longer than on X11, because here each check
/// must capture the whole board, not just a few rows of pixels.
pub(crate) const INTERVAL: Duration = Duration::from_millis(100);

/// Takes screenshots of the monitors. It lists the monitors afresh for each screenshot, since a
/// monitor can be plugged in or unplugged at any time.
pub(super) struct Display {
    /// The scale of each monitor, in pixels per unit of screen coordinates. For example, macOS
    /// measures in points, and a Retina display has 2 pixels per point.
    densities: Vec<f64>,
}

impl Display {
    /// Prepares to capture the screen. Returns `None` if a trial capture fails, or finds no
    /// monitor.
    pub(super) fn open() -> Option<Self> {
        let mut display = Self { densities: Vec::new() };
        display.capture_monitors().filter(|pictures| !pictures.is_empty())?;
        Some(display)
    }

    pub(super) fn capture_monitors(&mut self) -> Option<Vec<RgbImage>> {
        let mut pictures = Vec::new();
        self.densities.clear();
        for monitor in Monitor::all().ok()? {
            let picture = monitor.capture_image().ok()?;
            self.densities.push(f64::from(picture.width()) / f64::from(monitor.width().ok()?));
            pictures.push(picture.convert());
        }
        Some(pictures)
    }

    pub(super) fn capture(&self, region: Region) -> Option<RgbImage> {
        Some(self.capture_with_alpha(region)?.convert())
    }

    /// Returns a hash of the pixels in `region`, to detect changes without reading the board.
    pub(super) fn fingerprint(&self, region: Region) -> Option<u64> {
        let mut hasher = DefaultHasher::new();
        hasher.write(&self.capture_with_alpha(region)?);
        Some(hasher.finish())
    }

    fn capture_with_alpha(&self, Region { monitor, area }: Region) -> Option<RgbaImage> {
        let density = self.densities.get(monitor)?;
        let [left, top, width, height] = [area.left, area.top, area.width, area.height]
            .map(|pixels| (f64::from(pixels) / density) as u32);
        Monitor::all().ok()?.get(monitor)?.capture_region(left, top, width, height).ok()
    }
}
