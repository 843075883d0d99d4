//! Captures the display of an X server. All its monitors form one root window.

use std::hash::{DefaultHasher, Hasher};
use std::time::Duration;

use image::RgbImage;
use x11rb::connection::{Connection, RequestConnection};
use x11rb::image::{BitsPerPixel, ColorComponent, Image, ImageOrder, PixelLayout, ScanlinePad};
use x11rb::protocol::xproto::{ConnectionExt, ImageFormat, Window};
use x11rb::rust_connection::RustConnection;

use super::Region;
use crate::voltorb::picture::reader::Area;

/// The time between two checks of the screen.
pub(crate) const INTERVAL: Duration = Duration::from_millis(50);
/// The number of evenly spaced rows of pixels that are hashed to detect a change in the board. It
/// is large enough that at least two of the rows pass through every card.
const FINGERPRINT_ROWS: u32 = 17;

pub(super) struct Display {
    connection: RustConnection,
    root: Window,
    layout: PixelLayout,
}

impl Display {
    /// Connects to the X server. Returns `None` if there is none, or if it doesn't let us capture
    /// other programs' windows.
    pub(super) fn open() -> Option<Self> {
        let (connection, number) = RustConnection::connect(None).ok()?;
        // Xwayland, which runs X programs under Wayland, has an empty root window, so there is
        // nothing to capture.
        if connection.extension_information("XWAYLAND").ok()?.is_some() {
            return None;
        }
        let screen = connection.setup().roots.get(number)?;
        let mut visuals = screen.allowed_depths.iter().flat_map(|depth| &depth.visuals);
        let visual = visuals.find(|visual| visual.visual_id == screen.root_visual)?;
        let layout = PixelLayout::from_visual_type(*visual).ok()?;
        let display = Self { root: screen.root, layout, connection };
        // Older versions of Xwayland don't announce the `XWAYLAND` extension, so the check above
        // misses them. They refuse every capture, so detect them by trying to capture one pixel.
        display.capture_area(Area { left: 0, top: 0, width: 1, height: 1 })?;
        Some(display)
    }

    pub(super) fn capture_monitors(&self) -> Option<Vec<RgbImage>> {
        let size = self.connection.get_geometry(self.root).ok()?.reply().ok()?;
        let whole = Area { left: 0, top: 0, width: size.width.into(), height: size.height.into() };
        Some(vec![self.capture_area(whole)?])
    }

    pub(super) fn capture(&self, region: Region) -> Option<RgbImage> {
        debug_assert_eq!(region.monitor, 0, "the root window counts as the only monitor");
        self.capture_area(region.area)
    }

    /// Returns a hash of a few rows of pixels in the region. The hash changes when a card does, and
    /// costs far less than capturing the whole region.
    pub(super) fn fingerprint(&self, Region { area, .. }: Region) -> Option<u64> {
        let request_row = |index: u32| {
            let y = area.top + (2 * index + 1) * area.height / (2 * FINGERPRINT_ROWS);
            let x = i16::try_from(area.left).ok()?;
            let y = i16::try_from(y).ok()?;
            let width = area.width as u16;
            self.connection.get_image(ImageFormat::Z_PIXMAP, self.root, x, y, width, 1, !0).ok()
        };
        // Request every row before waiting for any reply, so that they all take one round trip to
        // the server.
        let requests: Vec<_> = (0..FINGERPRINT_ROWS).map(request_row).collect::<Option<_>>()?;
        let mut hasher = DefaultHasher::new();
        for request in requests {
            hasher.write(&request.reply().ok()?.data);
        }
        Some(hasher.finish())
    }

    fn capture_area(&self, area: Area) -> Option<RgbImage> {
        let x = i16::try_from(area.left).ok()?;
        let y = i16::try_from(area.top).ok()?;
        let (captured, _) =
            Image::get(&self.connection, self.root, x, y, area.width as u16, area.height as u16)
                .ok()?;
        // Convert each pixel to blue, green, red and a spare byte. Nearly every server already
        // sends that format, and then `reencode` and `convert` copy nothing.
        let byte_at = |shift| ColorComponent::new(8, shift).ok();
        let wanted = PixelLayout::new(byte_at(16)?, byte_at(8)?, byte_at(0)?);
        let recoded = captured.reencode(self.layout, wanted, self.connection.setup()).ok()?;
        let packed = recoded.convert(ScanlinePad::Pad32, BitsPerPixel::B32, ImageOrder::LsbFirst);

        let mut picture = RgbImage::new(area.width, area.height);
        for (pixel, &[blue, green, red, _]) in picture.pixels_mut().zip(packed.data().as_chunks().0)
        {
            pixel.0 = [red, green, blue];
        }
        Some(picture)
    }
}
