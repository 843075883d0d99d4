//! Pictures in files.

use std::fs::File;
use std::io::{self, BufReader};
use std::path::Path;

use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbImage};

use super::{PictureError, check_size};
use crate::voltorb::picture::reader::{Scene, look_at};

/// Reads the board in the picture at `path`.
pub(crate) fn read_file(path: &Path) -> Result<Scene, PictureError> {
    Ok(look_at(&decode(path)?)?.scene)
}

/// Whether `path` is an existing file that looks like a picture, judging by its first bytes or its
/// extension.
pub(crate) fn is_picture(path: &Path) -> bool {
    match open(path).ok().and_then(|reader| reader.format()) {
        Some(ImageFormat::Png | ImageFormat::Jpeg | ImageFormat::WebP | ImageFormat::Gif) => true,
        // A BMP file's signature is just the letters "BM". A text file can start with those too, so
        // check that the file decodes.
        Some(ImageFormat::Bmp) if decode(path).is_ok() => true,
        _ => path.is_file() && (has_picture_extension(path) || is_video(path)),
    }
}

/// Whether `path` is named like a picture, even one in a format that we can't decode.
pub(super) fn has_picture_extension(path: &Path) -> bool {
    ImageFormat::from_path(path).is_ok()
}

pub(super) fn is_video(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    ["mp4", "m4v", "mov", "mkv", "webm", "avi"]
        .iter()
        .any(|video| extension.eq_ignore_ascii_case(video))
}

/// A huge picture is refused from its header, before it is loaded.
pub(super) fn decode(path: &Path) -> Result<RgbImage, PictureError> {
    let reader = open(path)?;
    if is_video(path) {
        return Err(PictureError::Video);
    }
    let mut decoder = reader.into_decoder()?;
    let (width, height) = decoder.dimensions();
    check_size(width.into(), height.into())?;
    let orientation = decoder.orientation()?;
    let mut picture = DynamicImage::from_decoder(decoder)?;
    picture.apply_orientation(orientation);
    Ok(picture.into_rgb8())
}

/// Opens the picture at `path`, detecting its format from its first bytes, not its name.
fn open(path: &Path) -> Result<ImageReader<BufReader<File>>, PictureError> {
    let failed = |error| cant_open(path, &error);
    // Reading a pipe or a device could block for ever, or use up input that is meant for another
    // reader.
    let metadata = path.metadata().map_err(failed)?;
    if !metadata.is_file() {
        return Err(PictureError::NotAPicture);
    }
    if metadata.len() == 0 {
        return Err(PictureError::EmptyFile);
    }
    let file = BufReader::new(File::open(path).map_err(failed)?);
    ImageReader::new(file).with_guessed_format().map_err(failed)
}

pub(super) fn cant_open(path: &Path, error: &io::Error) -> PictureError {
    let name = path.display().to_string();
    match error.kind() {
        io::ErrorKind::NotFound => PictureError::Missing(name),
        kind => PictureError::CantOpen(name, kind),
    }
}

impl From<ImageError> for PictureError {
    fn from(error: ImageError) -> Self {
        match error {
            ImageError::Limits(_) => Self::TooLarge,
            ImageError::Unsupported(_) => Self::NotAPicture,
            _ => Self::Damaged,
        }
    }
}
