use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant, SystemTime};

use tempfile::tempdir;

use super::watched_path::WatchedPath;
use super::watcher::{Changes, Look};
use super::*;
use crate::voltorb::picture::reader::Sighting;
use crate::voltorb::picture::tests::drawing::Scene;
use crate::voltorb::picture::tests::{GRID, reading_of};

fn sighting(face_up: &str) -> Sighting {
    Ok(reading_of(&Scene::new(GRID, face_up))).into()
}

fn save(path: &Path, face_up: &str) {
    Scene::new(GRID, face_up).draw().save(path).unwrap();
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
    for name in ["shot.png", "shot.jpg", "shot.bmp"] {
        save(&folder.path().join(name), "A1");
        fs::rename(folder.path().join(name), &renamed).unwrap();
        assert!(is_picture(&renamed), "{name}");
        assert_eq!(read_file(&renamed).ok(), sighting("A1").reading.ok(), "{name}");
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
fn a_watched_file_may_be_missing_half_written_or_written_again() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("shot.png");
    let mut watched = WatchedPath::new(path.clone()).unwrap();
    let now = Instant::now();
    assert_eq!(watched.look(now), Look::Nothing);

    save(&path, "A1");
    let whole = fs::read(&path).unwrap();
    fs::write(&path, &whole[..100]).unwrap();
    assert_eq!(watched.look(now), Look::Nothing);
    fs::write(&path, &whole).unwrap();
    assert_eq!(watched.look(now), Look::Saw(sighting("A1")));
    assert_eq!(watched.look(now), Look::Nothing);
    set_modified(&path, 1);
    assert_eq!(watched.look(now), Look::Unchanged);

    fs::write(&path, &whole[..100]).unwrap();
    assert_eq!(watched.look(now), Look::Nothing);
    assert_eq!(watched.look(now + Duration::from_secs(5)), Look::Failed(PictureError::Damaged));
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
    assert_eq!(watched.look(now), Look::Saw(sighting("A1")));
    add("c.bmp", "A1 B1", 4);
    assert_eq!(watched.look(now + Duration::from_secs(1)), Look::Saw(sighting("A1 B1")));
}

#[test]
fn a_file_in_a_missing_folder_cannot_be_watched() {
    let path = tempdir().unwrap().path().join("shot.png");
    let error = Watcher::start(&Source::Path(path.clone()), drop).unwrap_err();
    assert_eq!(error, PictureError::Missing(path.display().to_string()));
}

/// Simulates watching the game, and returns the events that would be reported. Each item of `looks`
/// is one check for a new picture: its time in milliseconds, and what it found.
fn events(looks: impl IntoIterator<Item = (u64, Look)>) -> Vec<WatchEvent> {
    let start = Instant::now();
    let mut changes = Changes::default();
    let note = |(time, look)| changes.note(look, start + Duration::from_millis(time));
    looks.into_iter().filter_map(note).collect()
}

#[test]
fn an_unchanged_sighting_is_reported_once_at_each_age() {
    let looks = (0..100).map(|index| (50 * index, Look::Saw(sighting(""))));
    let frame = |age| Frame { sighting: sighting(""), age, continuity: Continuity::AfterGap };
    assert_eq!(
        events(looks),
        [Age::New, Age::Steady, Age::Settled].map(frame).map(WatchEvent::Frame)
    );
}

#[test]
fn only_a_filmed_source_with_no_pause_is_unbroken() {
    let continuity_of_flip = |between: Look, time| {
        let looks =
            [(0, Look::Saw(sighting(""))), (100, between), (time, Look::Saw(sighting("A1")))];
        match events(looks).pop() {
            Some(WatchEvent::Frame(frame)) => frame.continuity,
            other => panic!("{other:?}"),
        }
    };
    assert_eq!(continuity_of_flip(Look::Unchanged, 200), Continuity::Unbroken);
    assert_eq!(continuity_of_flip(Look::Unchanged, 2000), Continuity::AfterGap);
    assert_eq!(continuity_of_flip(Look::Nothing, 200), Continuity::AfterGap);
}

#[test]
fn a_lasting_failure_is_reported_once() {
    let looks = (0..5).map(|time| (time, Look::Failed(PictureError::NoCapture)));
    assert_eq!(events(looks), [WatchEvent::Failed(PictureError::NoCapture)]);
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
    assert!(
        posted.any(|event| matches!(event, WatchEvent::Frame(it) if it.sighting == sighting("A1")))
    );
    drop(watcher);
    // The channel closes when the thread ends, because the thread owns the only sender.
    let mut results = std::iter::repeat_with(|| events.recv_timeout(PATIENCE));
    assert_eq!(results.find_map(Result::err), Some(RecvTimeoutError::Disconnected));
}
