//! Watches a path for new pictures of the game. The path is either a picture file that keeps being
//! overwritten, or a folder, in which case its newest picture is read.

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hasher};
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use super::PictureError;
use super::file::{cant_open, decode, has_picture_extension};

use crate::voltorb::picture::reader::{Scene, look_at};

/// How long a file may stay unreadable and unchanged. A capture can open it long before it writes.
const WRITING_TIME: Duration = Duration::from_secs(10);

/// How often in a row a file may be written afresh without once being readable.
const FALSE_STARTS: u8 = 2;
/// How often to list a watched folder's files while the folder's modification time stays the same.
/// This is needed because overwriting a file doesn't change the modification time of its folder.
const LISTING_INTERVAL: Duration = Duration::from_millis(300);

/// Identifies one version of a file by its metadata, without reading its contents.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Version {
    /// This field comes first, so that the derived ordering sorts versions from oldest to newest.
    modified: SystemTime,
    path: PathBuf,
    length: u64,
}

impl Version {
    fn of(path: &Path) -> Option<Self> {
        let metadata = path.metadata().ok().filter(fs::Metadata::is_file)?;
        Some(Self {
            modified: metadata.modified().ok()?,
            path: path.into(),
            length: metadata.len(),
        })
    }
}

/// A file that can't be decoded, perhaps only because it is still being written.
struct Failure {
    error: PictureError,
    since: Instant,
    false_starts: u8,
}

pub(super) struct WatchedPath {
    path: PathBuf,
    listing: Option<Listing>,
    last_version: Option<Version>,
    /// A hash of the contents of the last file that was decoded, so that an identical picture isn't
    /// decoded again.
    last_hash: Option<u64>,
    failure: Option<Failure>,
    last_scene: Option<Result<Scene, PictureError>>,
}

/// What a folder held when it was last listed.
struct Listing {
    newest: Option<PathBuf>,
    folder_modified: Option<SystemTime>,
    expires: Instant,
}

impl WatchedPath {
    /// Prepares to watch `path`, which is a folder or a file. A file needn't exist yet, but the
    /// folder that will hold it must.
    pub(super) fn new(path: PathBuf) -> Result<Self, PictureError> {
        let checked = if path.is_dir() { fs::read_dir(&path).map(drop) } else { check_file(&path) };
        checked.map_err(|error| cant_open(&path, &error))?;
        Ok(Self {
            path,
            listing: None,
            last_version: None,
            last_hash: None,
            failure: None,
            last_scene: None,
        })
    }

    /// What the latest picture shows. `None` while the first is still being written.
    pub(super) fn look(&mut self, now: Instant) -> Option<Result<Scene, PictureError>> {
        let file =
            if self.path.is_dir() { self.newest_picture(now) } else { Some(self.path.clone()) };
        let Some(file) = file else { return Some(Err(PictureError::EmptyFolder)) };
        let Some(version) = Version::of(&file) else {
            return Some(Err(PictureError::Missing(file.display().to_string())));
        };
        if self.last_version.as_ref() != Some(&version) {
            self.read(version, now);
        }
        match &self.failure {
            Some(it) if now - it.since >= WRITING_TIME || it.false_starts >= FALSE_STARTS => {
                Some(Err(it.error.clone()))
            }
            _ => self.last_scene.clone(),
        }
    }

    fn read(&mut self, version: Version, now: Instant) {
        let hash = hash_of(&version.path).ok();
        let has_grown = self.last_version.as_ref().is_some_and(|last| last.length < version.length);
        let false_starts = self
            .failure
            .take()
            .map_or(0, |last| last.false_starts.saturating_add((!has_grown).into()));
        if hash.is_none() || hash != self.last_hash {
            match decode(&version.path) {
                Ok(picture) => {
                    self.last_hash = hash;
                    self.last_scene = Some(
                        look_at(&picture).map(|found| found.scene).map_err(PictureError::from),
                    );
                }
                Err(error) => self.failure = Some(Failure { error, since: now, false_starts }),
            }
        }
        self.last_version = Some(version);
    }

    fn newest_picture(&mut self, now: Instant) -> Option<PathBuf> {
        let folder_modified = self.path.metadata().and_then(|folder| folder.modified()).ok();
        let is_current =
            |listing: &Listing| listing.folder_modified == folder_modified && now < listing.expires;
        if !self.listing.as_ref().is_some_and(is_current) {
            let paths: Vec<PathBuf> =
                fs::read_dir(&self.path).ok()?.flatten().map(|entry| entry.path()).collect();
            let pictures = paths.iter().filter(|path| is_finished_picture(path));
            let newest = pictures.filter_map(|path| Version::of(path)).max();
            // A folder of thousands of screenshots is slow to list, so it is listed less often.
            let expires = now + LISTING_INTERVAL * (1 + paths.len() as u32 / 500);
            self.listing =
                Some(Listing { newest: newest.map(|it| it.path), folder_modified, expires });
        }
        self.listing.as_ref()?.newest.clone()
    }
}

/// Returns an error if the folder that should hold the file at `path` doesn't exist.
fn check_file(path: &Path) -> io::Result<()> {
    let absolute = std::path::absolute(path)?;
    absolute.parent().unwrap_or(&absolute).metadata().map(drop)
}

/// Whether `path` is named like a picture and isn't hidden. Screenshot tools write to a hidden
/// file, and rename it when it is complete.
fn is_finished_picture(path: &Path) -> bool {
    let is_hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    has_picture_extension(path) && !is_hidden
}

fn hash_of(path: &Path) -> io::Result<u64> {
    let mut reader = BufReader::with_capacity(1 << 16, File::open(path)?);
    let mut hasher = DefaultHasher::new();
    loop {
        let chunk = reader.fill_buf()?;
        if chunk.is_empty() {
            return Ok(hasher.finish());
        }
        hasher.write(chunk);
        let length = chunk.len();
        reader.consume(length);
    }
}
