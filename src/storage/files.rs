//! File operations that stay safe if the program crashes, or if two instances of it run at once.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

#[cfg(unix)]
use rustix::io::Errno;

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

pub(super) fn read_at_most(path: &Path, limit: u64) -> io::Result<Option<Vec<u8>>> {
    let Some(file) = if_present(File::open(path))? else { return Ok(None) };
    let mut bytes = Vec::new();
    if file.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
        return Err(ErrorKind::FileTooLarge.into());
    }
    Ok(Some(bytes))
}

/// Lets a test make the disk fail.
#[cfg_attr(not(test), allow(clippy::unnecessary_wraps))]
fn before_write() -> io::Result<()> {
    #[cfg(test)]
    super::tests::fail_if_due()?;
    Ok(())
}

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

/// On Windows, a virus scanner often holds a file just after it was written.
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

fn link_target(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    // Give up after 40 links, since they may form a loop.
    std::iter::successors(Some(path.to_owned()), follow).take(40).last().unwrap_or_default()
}

/// Replaces a file's contents atomically, by writing a temporary file and renaming it.
pub(super) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = link_target(path);
    // One fixed name, so that crashes leave at most one behind. The caller holds a lock.
    let mut draft = tempfile::Builder::new()
        .prefix(path.file_name().unwrap_or_default())
        .rand_bytes(0)
        .suffix(".new")
        .make_in(path.parent().unwrap_or(&path), open_or_create)?;
    if let Some(old) = if_present(fs::metadata(&path))? {
        // This fails on file systems that have no permissions, which is no reason not to save.
        let _ = draft.as_file().set_permissions(old.permissions());
    }
    write_from(draft.as_file_mut(), 0, bytes)?;
    // If the rename fails, dropping the path deletes the draft.
    let mut draft_path = draft.into_temp_path();
    rename(&draft_path, &path)?;
    draft_path.disable_cleanup(true);
    sync_folder_of(&path);
    Ok(())
}

/// Syncs the folder that holds `path`, so that a new or renamed file survives a power cut.
pub(super) fn sync_folder_of(path: &Path) {
    let _ = path.parent().map(|folder| File::open(folder)?.sync_all());
}

fn sync_if_possible(file: &File) -> io::Result<()> {
    match as_this_disk_answers(file.sync_data()) {
        Err(error) if is_unsupported(&error) => Ok(()),
        other => other,
    }
}

fn is_unsupported(error: &io::Error) -> bool {
    // Network disks on macOS report an unsupported operation as `ENOTSUP` or `ENOTTY`, for which
    // the standard library has no `ErrorKind`.
    #[cfg(unix)]
    if let Some(Errno::NOTSUP | Errno::NOTTY) = Errno::from_io_error(error) {
        return true;
    }
    matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput)
}

/// Waits for the lock on `file`. Android builds and some network disks have no locks, and saving
/// without one is better than not saving, so an error is ignored.
pub(super) fn lock_if_possible(file: &File) {
    let _ = as_this_disk_answers(file.lock());
}

/// False only if another process holds the lock.
pub(super) fn try_lock_if_possible(file: &File) -> bool {
    let locked = as_this_disk_answers(file.try_lock().map_err(io::Error::from));
    !locked.is_err_and(|error| error.kind() == ErrorKind::WouldBlock)
}

/// Lets a test stand in for a disk that has no locks or syncs.
fn as_this_disk_answers(result: io::Result<()>) -> io::Result<()> {
    #[cfg(test)]
    super::tests::fail_if_locks_and_syncs_do()?;
    result
}

/// Truncates `file` to `offset`, and writes `bytes` there.
pub(super) fn write_from(file: &mut File, offset: u64, bytes: &[u8]) -> io::Result<()> {
    file.set_len(offset)?;
    file.seek(SeekFrom::Start(offset))?;
    let written =
        before_write().and_then(|()| file.write_all(bytes)).and_then(|()| sync_if_possible(file));
    if written.is_err() {
        let _ = file.set_len(offset);
    }
    written
}
