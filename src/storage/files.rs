//! File operations that a crash or a second copy can't leave half done.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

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

/// Opens a file for reading and writing, making it and its folders if need be.
pub(super) fn open_or_create(path: &Path) -> io::Result<File> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    File::options().read(true).write(true).create(true).truncate(false).open(path)
}

/// Replaces a file all at once. The caller holds its lock, so the draft can have a fixed name, and
/// a killed program leaves no pile of drafts behind.
pub(super) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let draft = suffixed(path, ".new");
    let written = open_or_create(&draft)
        .and_then(|mut file| write_from(&mut file, 0, bytes))
        .and_then(|()| fs::rename(&draft, path));
    if written.is_err() {
        let _ = fs::remove_file(&draft);
    }
    written.map(|()| sync_folder_of(path))
}

/// Makes a new name outlast a power cut, on the systems that can.
pub(super) fn sync_folder_of(path: &Path) {
    let _ = path.parent().map(|folder| File::open(folder)?.sync_all());
}

/// Makes `bytes` the end of `file` from `offset` on. A failure leaves only what came before.
pub(super) fn write_from(file: &mut File, offset: u64, bytes: &[u8]) -> io::Result<()> {
    file.set_len(offset)?;
    file.seek(SeekFrom::Start(offset))?;
    let written = file.write_all(bytes).and_then(|()| file.sync_data());
    if written.is_err() {
        let _ = file.set_len(offset);
    }
    written
}
