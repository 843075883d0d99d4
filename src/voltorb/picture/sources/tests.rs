use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant, SystemTime};

use image::ImageEncoder;
use image::codecs::jpeg::JpegEncoder;
use tempfile::tempdir;

use super::watched_path::WatchedPath;
use super::*;
use crate::voltorb::picture::reader::{Scene, look_at};
use crate::voltorb::picture::tests::GRID;
use crate::voltorb::picture::tests::drawing::Drawing;

fn scene(face_up: &str) -> Result<Scene, PictureError> {
    Ok(look_at(&Drawing::new(GRID, face_up).draw())?.scene)
}

fn save(path: &Path, face_up: &str) {
    Drawing::new(GRID, face_up).draw().save(path).unwrap();
}

/// Sets a file's modification time to `seconds` after a fixed date. Two writes in quick succession
/// could otherwise get the same time.
fn set_modified(path: &Path, seconds: u64) {
    let time = SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000_000 + seconds);
    File::options().write(true).open(path).unwrap().set_modified(time).unwrap();
}

#[test]
fn each_format_is_read_whatever_the_file_is_called() {
    let folder = tempdir().unwrap();
    let renamed = folder.path().join("shot");
    for name in ["shot.png", "shot.jpg", "shot.bmp", "shot.webp", "shot.gif"] {
        save(&folder.path().join(name), "A1");
        fs::rename(folder.path().join(name), &renamed).unwrap();
        assert!(is_picture(&renamed), "{name}");
        assert_eq!(read_file(&renamed), scene("A1"), "{name}");
    }
    fs::write(&renamed, "BM's boards\n").unwrap();
    assert!(!is_picture(&renamed));
}

#[test]
fn a_bad_file_gets_an_error_that_names_the_cause() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("shot.png");
    assert_eq!(read_file(&path), Err(PictureError::Missing(path.display().to_string())));
    assert_eq!(read_file(folder.path()), Err(PictureError::NotAPicture));
    let video = folder.path().join("round.MP4");
    fs::write(&video, "\0\0\0 ftypisom").unwrap();
    assert_eq!((is_picture(&video), read_file(&video)), (true, Err(PictureError::Video)));
    save(&path, "");
    let whole = fs::read(&path).unwrap();
    fs::write(&path, &whole[..whole.len() / 2]).unwrap();
    assert_eq!(read_file(&path), Err(PictureError::Damaged));
    fs::write(&path, "6/1 7/1").unwrap();
    assert_eq!(read_file(&path), Err(PictureError::NotAPicture));
}

#[test]
fn a_huge_picture_is_refused_from_its_header_alone() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("shot.bmp");
    save(&path, "");
    let mut header = fs::read(&path).unwrap()[..200].to_vec();
    for (side, error) in [(8001_u32, PictureError::TooLarge), (2000, PictureError::Damaged)] {
        // A BMP file gives its width at byte 18, and its height at byte 22.
        header[18..22].copy_from_slice(&side.to_le_bytes());
        header[22..26].copy_from_slice(&side.to_le_bytes());
        fs::write(&path, &header).unwrap();
        assert_eq!(read_file(&path), Err(error));
    }
}

#[cfg(unix)]
#[test]
fn a_dropped_path_may_be_plain_quoted_escaped_or_a_url() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("Jo's 판 (1).png");
    fs::write(&path, "").unwrap();
    let folder = folder.path().display();
    let spellings = [
        format!("{folder}/Jo's 판 (1).png"),
        format!("\"{folder}/Jo's 판 (1).png\" "),
        format!("'{folder}/Jo'\\''s 판 (1).png'"),
        format!("{folder}/Jo\\'s\\ 판\\ \\(1\\).png "),
        format!("file://{folder}/Jo's%20%ED%8C%90%20(1).png\r\n"),
        format!("file://localhost{folder}/Jo%27s%20%ED%8C%90%20%281%29.png"),
        format!("'file:{folder}/Jo%27s%20판%20(1).png'"),
    ];
    for text in spellings {
        assert_eq!(path_in(&text).as_ref(), Some(&path), "{text}");
    }
}

#[test]
fn a_missing_picture_is_still_a_path_but_other_text_is_not() {
    assert_eq!(path_in("\"no such.PNG\""), Some(PathBuf::from("no such.PNG")));
    let other_text =
        ["", "status", "Cargo.toml", "B3=2", "6/1 7/1", "# shot.png", "A1=2 # from shot.png", "'"];
    let other_comments = ["A1=2 # from \"shot.png\"", "A1=2\t#shot.png"];
    for text in other_text.into_iter().chain(other_comments) {
        assert_eq!(path_in(text), None, "{text}");
    }
}

#[test]
fn a_watched_file_may_be_missing_or_slow_to_be_written() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("shot.png");
    let mut watched = WatchedPath::new(path.clone()).unwrap();
    let start = Instant::now();
    let mut look = |seconds| watched.look(start + Duration::from_secs(seconds));
    assert_eq!(look(0), Some(Err(PictureError::Missing(path.display().to_string()))));

    save(&path, "A1");
    let whole = fs::read(&path).unwrap();
    assert_eq!(look(0), Some(scene("A1")));
    for (length, seconds) in [(0, 1), (0, 6), (100, 7), (200, 8), (300, 9)] {
        fs::write(&path, &whole[..length]).unwrap();
        set_modified(&path, length as u64);
        assert_eq!(look(seconds), Some(scene("A1")), "{length} bytes");
    }
    assert_eq!(look(30), Some(Err(PictureError::Damaged)));
}

#[test]
fn a_watched_file_that_is_written_empty_again_and_again_is_an_error() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("shot.png");
    let mut watched = WatchedPath::new(path.clone()).unwrap();
    let now = Instant::now();
    let looks = [1, 2, 3].map(|seconds| {
        fs::write(&path, "").unwrap();
        set_modified(&path, seconds);
        watched.look(now)
    });
    assert_eq!(looks, [None, None, Some(Err(PictureError::EmptyFile))]);
}

#[test]
fn a_jpeg_is_turned_as_its_exif_tag_says() {
    // A TIFF header, and one entry: the orientation, of which 3 is upside down.
    const EXIF: &[u8] = b"MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x03\0\0\0\0\0\0";
    let folder = tempdir().unwrap();
    let path = folder.path().join("shot.jpg");
    let mut encoder = JpegEncoder::new_with_quality(File::create(&path).unwrap(), 90);
    encoder.set_exif_metadata(EXIF.to_vec()).unwrap();
    encoder.encode_image(&image::imageops::rotate180(&Drawing::new(GRID, "A1").draw())).unwrap();
    assert_eq!(read_file(&path), scene("A1"));
}

#[test]
fn a_watched_folder_gives_its_newest_picture() {
    let folder = tempdir().unwrap();
    let add = |name: &str, face_up, seconds| {
        save(&folder.path().join(name), face_up);
        set_modified(&folder.path().join(name), seconds);
    };
    add("b.png", "", 1);
    add("a.png", "A1", 2);
    add(".unfinished.png", "D4", 3);
    fs::write(folder.path().join("notes.txt"), "newer than them all").unwrap();
    let mut watched = WatchedPath::new(folder.path().into()).unwrap();
    let now = Instant::now();
    assert_eq!(watched.look(now), Some(scene("A1")));
    add("c.bmp", "A1 B1", 4);
    assert_eq!(watched.look(now + Duration::from_secs(1)), Some(scene("A1 B1")));
}

#[test]
fn a_file_in_a_missing_folder_cannot_be_watched() {
    let path = tempdir().unwrap().path().join("shot.png");
    let error = Watcher::start(&Source::Path(path.clone()), drop).err();
    assert_eq!(error, Some(PictureError::Missing(path.display().to_string())));
}

#[test]
fn a_watcher_posts_what_it_sees_and_stops_when_dropped() {
    const PATIENCE: Duration = Duration::from_secs(60);
    let folder = tempdir().unwrap();
    let (sender, events) = mpsc::channel();
    let post = move |event| _ = sender.send(event);
    let watcher = Watcher::start(&Source::Path(folder.path().into()), post).unwrap();
    save(&folder.path().join("shot.png"), "A1");
    let mut posted = std::iter::from_fn(|| events.recv_timeout(PATIENCE).ok());
    assert!(posted.any(|event| matches!(event, WatchEvent::Frame(it) if it.scene == scene("A1"))));
    drop(watcher);
    // The channel closes when the thread ends, because the thread owns the only sender.
    let mut results = std::iter::repeat_with(|| events.recv_timeout(PATIENCE));
    assert_eq!(results.find_map(Result::err), Some(RecvTimeoutError::Disconnected));
}
