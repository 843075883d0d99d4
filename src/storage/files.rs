//! File operations that a crash or a second copy can't leave half done.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

const LARGEST_FILE: u64 = 1_000_000;

/// `path` with `suffix` added to its name.
pub(super) fn suffixed(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Turns "there is no such file" into `None`.
pub(super) fn if_present<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        other => other.map(Some),
    }
}

/// Reads a whole file, or fails with `FileTooLarge` above 1 MB.
pub(super) fn read_small(path: &Path) -> io::Result<Option<Vec<u8>>> {
    let Some(file) = if_present(File::open(path))? else { return Ok(None) };
    let mut bytes = Vec::new();
    if file.take(LARGEST_FILE + 1).read_to_end(&mut bytes)? as u64 > LARGEST_FILE {
        return Err(ErrorKind::FileTooLarge.into());
    }
    Ok(Some(bytes))
}

/// Every change to the disk starts here, so that tests can make each one fail in turn.
#[cfg_attr(not(test), allow(clippy::unnecessary_wraps))]
fn before_write() -> io::Result<()> {
    #[cfg(test)]
    super::tests::fail_if_due()?;
    Ok(())
}

/// Opens a file for reading and writing, making it and its folders if need be.
pub(super) fn open_or_create(path: &Path) -> io::Result<File> {
    before_write()?;
    let mut folders = fs::DirBuilder::new();
    // The XDG specification asks that new folders be private.
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut folders, 0o700);
    path.parent().map_or(Ok(()), |parent| folders.recursive(true).create(parent))?;
    File::options().read(true).write(true).create(true).truncate(false).open(path)
}

pub(super) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    before_write()?;
    retry_while_busy(cfg!(windows), || fs::rename(from, to))
}

/// On Windows a virus scanner may hold a file for a moment after it was written.
pub(super) fn retry_while_busy(
    may_be_busy: bool,
    mut change: impl FnMut() -> io::Result<()>,
) -> io::Result<()> {
    const SHARING_VIOLATION: i32 = 32;
    for millis in [1, 4, 15, 60, 120, 300].into_iter().filter(|_| may_be_busy) {
        match change() {
            Err(error)
                if error.kind() == ErrorKind::PermissionDenied
                    || error.raw_os_error() == Some(SHARING_VIOLATION) =>
            {
                std::thread::sleep(Duration::from_millis(millis));
            }
            other => return other,
        }
    }
    change()
}

/// Removes a file, if it is there.
pub(super) fn remove(path: &Path) -> io::Result<()> {
    before_write()?;
    if_present(retry_while_busy(cfg!(windows), || fs::remove_file(path))).map(drop)
}

/// Where a link leads, even if nothing is there yet. Any other path is itself.
fn link_target(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    // Links may go round in a circle.
    std::iter::successors(Some(path.to_owned()), follow).take(40).last().unwrap_or_default()
}

/// Replaces a file all at once, keeping its permissions and any link to it. The caller holds its
/// lock, so the draft can have a fixed name, and a killed program leaves no pile of drafts behind.
pub(super) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = link_target(path);
    let draft = suffixed(&path, ".new");
    let write = || {
        let mut file = open_or_create(&draft)?;
        if let Some(old) = if_present(fs::metadata(&path))? {
            // Some file systems have no permissions to set.
            let _ = file.set_permissions(old.permissions());
        }
        write_from(&mut file, 0, bytes)?;
        drop(file);
        rename(&draft, &path)
    };
    write().inspect_err(|_| drop(fs::remove_file(&draft))).map(|()| sync_folder_of(&path))
}

/// Makes a new name outlast a power cut, on the systems that can.
pub(super) fn sync_folder_of(path: &Path) {
    let _ = path.parent().map(|folder| File::open(folder)?.sync_all());
}

/// Makes `bytes` the end of `file` from `offset` on. A failure leaves only what came before.
pub(super) fn write_from(file: &mut File, offset: u64, bytes: &[u8]) -> io::Result<()> {
    file.set_len(offset)?;
    file.seek(SeekFrom::Start(offset))?;
    let written =
        before_write().and_then(|()| file.write_all(bytes)).and_then(|()| file.sync_data());
    if written.is_err() {
        let _ = file.set_len(offset);
    }
    written
}
