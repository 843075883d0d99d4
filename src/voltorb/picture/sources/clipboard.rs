//! The picture on the clipboard.

use arboard::Clipboard;
use image::RgbaImage;
use image::buffer::ConvertBuffer;

use super::{PictureError, check_size, read_file};
use crate::voltorb::picture::reader::{Scene, look_at};

/// Reads the board in the picture on the clipboard, or in a file that was copied to it.
pub(crate) fn read_clipboard() -> Result<Scene, PictureError> {
    let mut clipboard = Clipboard::new().map_err(|_| PictureError::NoClipboard)?;
    let Ok(copied) = clipboard.get_image() else {
        let files = clipboard.get().file_list().unwrap_or_default();
        return read_file(files.first().ok_or(PictureError::EmptyClipboard)?);
    };
    check_size(copied.width as u64, copied.height as u64)?;
    let picture =
        RgbaImage::from_raw(copied.width as u32, copied.height as u32, copied.bytes.into_owned())
            .ok_or(PictureError::Damaged)?;
    Ok(look_at(&picture.convert())?.scene)
}
