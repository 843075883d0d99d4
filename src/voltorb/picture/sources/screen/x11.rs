//! Captures and clicks the windows of an X server.
//!
//! Each top-level window is captured on its own, since Xwayland's root window has no pixels. That
//! also follows a window that moves, and tells which one a tap is meant for.

use std::hash::{DefaultHasher, Hasher};

use image::RgbImage;
use x11rb::connection::{Connection, RequestConnection};
use x11rb::image::{BitsPerPixel, ColorComponent, Image, ImageOrder, PixelLayout, ScanlinePad};
use x11rb::protocol::xproto::{
    BUTTON_PRESS_EVENT, BUTTON_RELEASE_EVENT, ConnectionExt, ImageFormat, KeyButMask,
    MOTION_NOTIFY_EVENT, MapState, QueryPointerReply, Window, WindowClass,
};
use x11rb::protocol::xtest::{self, ConnectionExt as _};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use super::{PointerTrail, Surface};
use crate::voltorb::picture::PictureError;
use crate::voltorb::picture::play::Touch;
use crate::voltorb::picture::reader::{Area, Unreadable};

/// Enough for a row through every card, with both screens in the area.
const FINGERPRINT_ROWS: u32 = 32;
/// A window that is smaller holds no board.
const LEAST_SIDE: u32 = 96;
const LEFT_BUTTON: u8 = 1;

pub(super) struct Display {
    connection: RustConnection,
    root: Window,
    trail: PointerTrail,
    keys_down: [u8; 32],
}

impl Display {
    pub(super) fn open() -> Result<Self, PictureError> {
        let (connection, number) = RustConnection::connect(None).map_err(|_| {
            if std::env::var_os("WAYLAND_DISPLAY").is_some() {
                PictureError::NotAnXClient
            } else {
                PictureError::NoDisplay
            }
        })?;
        let root = connection.setup().roots.get(number).ok_or(PictureError::NoDisplay)?.root;
        Ok(Self { connection, root, trail: PointerTrail::default(), keys_down: [0; 32] })
    }

    /// What it means that no window shows the game.
    pub(super) fn absence(&self) -> PictureError {
        let root = self.surface(self.root);
        let has_pixels = root.and_then(|root| self.capture(root, Area::new(0, 0, 1, 1))).is_some();
        if has_pixels { Unreadable::NoBoard.into() } else { PictureError::NotAnXClient }
    }

    /// Topmost first.
    pub(super) fn surfaces(&self) -> Result<Vec<Surface>, PictureError> {
        let tree =
            self.connection.query_tree(self.root).ok().and_then(|cookie| cookie.reply().ok());
        let windows = tree.ok_or(PictureError::LostDisplay)?.children.into_iter().rev();
        Ok(windows.filter_map(|window| self.surface(window)).collect())
    }

    pub(super) fn surface(&self, id: Window) -> Option<Surface> {
        let attributes = self.connection.get_window_attributes(id).ok()?;
        let window = self.connection.get_geometry(id).ok()?;
        let screen = self.connection.get_geometry(self.root).ok()?.reply().ok()?;
        let attributes = attributes.reply().ok()?;
        let window = window.reply().ok()?;

        let corner =
            [window.x, window.y].map(|start| i32::from(start) + i32::from(window.border_width));
        let screen = Area::new(-corner[0], -corner[1], screen.width.into(), screen.height.into());
        let visible = Area::new(0, 0, window.width.into(), window.height.into()).within(screen)?;
        let is_drawn = attributes.map_state == MapState::VIEWABLE
            && attributes.class == WindowClass::INPUT_OUTPUT;
        let is_large = visible.width().min(visible.height()) >= LEAST_SIDE;
        (is_drawn && is_large).then_some(Surface { id, corner, density: 1.0, visible })
    }

    /// Hashes a few rows of pixels, which costs far less than capturing them all.
    pub(super) fn fingerprint(&self, surface: Surface, area: Area) -> Option<u64> {
        let request_row = |index: u32| {
            let y = area
                .top
                .checked_add_unsigned((2 * index + 1) * area.height() / (2 * FINGERPRINT_ROWS))?;
            let width = area.width() as u16;
            self.connection
                .get_image(
                    ImageFormat::Z_PIXMAP,
                    surface.id,
                    area.left as i16,
                    y as i16,
                    width,
                    1,
                    !0,
                )
                .ok()
        };
        // Asking for all before waiting for any takes one round trip.
        let requests: Vec<_> = (0..FINGERPRINT_ROWS).map(request_row).collect::<Option<_>>()?;
        let mut hasher = DefaultHasher::new();
        for request in requests {
            hasher.write(&request.reply().ok()?.data);
        }
        Some(hasher.finish())
    }

    pub(super) fn capture(&self, surface: Surface, area: Area) -> Option<RgbImage> {
        let [width, height] = [area.width(), area.height()].map(|side| side as u16);
        let (captured, visual) = Image::get(
            &self.connection,
            surface.id,
            area.left as i16,
            area.top as i16,
            width,
            height,
        )
        .ok()?;
        let depths = self.connection.setup().roots.iter().flat_map(|screen| &screen.allowed_depths);
        let visual = depths.flat_map(|depth| &depth.visuals).find(|it| it.visual_id == visual)?;

        // Nearly every server already sends blue, green, red and a spare byte, and then nothing is copied.
        let byte_at = |shift| ColorComponent::new(8, shift).ok();
        let wanted = PixelLayout::new(byte_at(16)?, byte_at(8)?, byte_at(0)?);
        let recoded = captured
            .reencode(PixelLayout::from_visual_type(*visual).ok()?, wanted, self.connection.setup())
            .ok()?;
        let packed = recoded.convert(ScanlinePad::Pad32, BitsPerPixel::B32, ImageOrder::LsbFirst);
        let pixels: Vec<[u8; 3]> = packed
            .data()
            .as_chunks()
            .0
            .iter()
            .map(|&[blue, green, red, _]| [red, green, blue])
            .collect();
        RgbImage::from_raw(area.width(), area.height(), pixels.into_flattened())
    }

    fn pointer(&self) -> Option<QueryPointerReply> {
        self.connection.query_pointer(self.root).ok()?.reply().ok()
    }

    fn keys(&self) -> Option<[u8; 32]> {
        Some(self.connection.query_keymap().ok()?.reply().ok()?.keys)
    }

    pub(super) fn take_pointer(&mut self) -> Result<(), PictureError> {
        let extension = self.connection.extension_information(xtest::X11_EXTENSION_NAME);
        extension.map_err(|_| PictureError::LostDisplay)?.ok_or(PictureError::CantClick)?;
        let pointer = self.pointer().ok_or(PictureError::LostDisplay)?;
        self.trail = PointerTrail::resting_at([pointer.root_x.into(), pointer.root_y.into()]);
        self.keys_down = self.keys().ok_or(PictureError::LostDisplay)?;
        Ok(())
    }

    /// Whether the player has used the mouse, or pressed a key in any window.
    pub(super) fn is_disturbed(&mut self) -> bool {
        let Some((pointer, keys)) = self.pointer().zip(self.keys()) else { return false };
        let earlier = std::mem::replace(&mut self.keys_down, keys);
        let has_new_key = keys.iter().zip(earlier).any(|(now, before)| now & !before != 0);
        let has_button = pointer.mask.intersects(KeyButMask::BUTTON2 | KeyButMask::BUTTON3);
        has_new_key
            || has_button
            || self.trail.has_strayed([pointer.root_x.into(), pointer.root_y.into()])
    }

    fn fake(&self, event: u8, detail: u8, [x, y]: [i32; 2]) -> Option<()> {
        self.connection
            .xtest_fake_input(event, detail, x11rb::CURRENT_TIME, self.root, x as i16, y as i16, 0)
            .ok()
            .map(drop)
    }

    /// Other programs wait meanwhile, so no window can move between the checks and the press.
    pub(super) fn press(
        &mut self,
        surface: Surface,
        pixel: [i32; 2],
        is_as_seen: impl Fn(&Self) -> bool,
    ) -> Touch {
        _ = self.connection.grab_server();
        let is_wanted = is_as_seen(self);
        let touch = is_wanted.then(|| self.press_if_on_top(surface, pixel)).flatten();
        _ = self.connection.ungrab_server();
        _ = self.connection.flush();
        touch.unwrap_or(Touch::Withheld)
    }

    fn press_if_on_top(&mut self, surface: Surface, pixel: [i32; 2]) -> Option<Touch> {
        // The player may have moved the mouse while the picture was being read.
        let before = self.pointer()?;
        if self.trail.has_strayed([before.root_x.into(), before.root_y.into()]) {
            return None;
        }
        self.trail.aim = surface.on_desktop(pixel);
        self.fake(MOTION_NOTIFY_EVENT, 0, self.trail.aim)?;
        let pointer = self.pointer()?;
        if !self.trail.has_arrived([pointer.root_x.into(), pointer.root_y.into()])
            || pointer.child != surface.id
        {
            return Some(Touch::Blocked);
        }
        self.fake(BUTTON_PRESS_EVENT, LEFT_BUTTON, [0, 0])?;
        Some(Touch::Made)
    }

    pub(super) fn release(&mut self) {
        self.fake(BUTTON_RELEASE_EVENT, LEFT_BUTTON, [0, 0]);
        _ = self.connection.sync();
    }
}
