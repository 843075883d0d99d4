//! A slot is the place where one game is saved. Each combination of game options has its own slot,
//! which one process locks at a time.
//!
//! The save file holds the state that changes with each move. Finished rounds are appended to a
//! journal file beside it, so saving a move takes no longer as the game grows. The save file says
//! how many of the journal's lines are valid, and is written last, so a crash between the two
//! writes leaves the previous save intact.

use std::fs::{self, File};
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::slot_name::{SHELVED, SPARE, is_shelved, without_spare_number};
use super::{FORMAT_VERSION, Problem, Saved, files};
use crate::lines::Lines;

/// Far more than any save needs. Format 1 let the assistant's grow to many megabytes.
const LARGEST_SAVE: u64 = 256 << 20;

#[derive(Serialize, Deserialize)]
struct Envelope<S> {
    version: u64,
    journal: usize,
    game: S,
}

#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

pub(super) struct Slot {
    name: String,
    save: PathBuf,
    journal: PathBuf,
    /// The open lock file, which keeps other processes from using this save.
    lock: Result<File, Problem>,
    journal_end: JournalEnd,
    /// The save as last read or written. It is empty if there was none.
    on_disk: Vec<u8>,
    /// The next save must write even an unchanged game.
    is_stale: bool,
    /// It is a spare only because another copy wrote over its first save.
    pub(super) has_given_way: bool,
}

/// Bytes past this point were left by a crash, and will be overwritten.
#[derive(Default)]
struct JournalEnd {
    lines: usize,
    bytes: u64,
    missing_ending: &'static str,
}

pub(super) struct Moved;

impl Slot {
    /// Locks the save file whose name is `setup`.
    pub(super) fn claim_any(folder: &Path, setup: &str) -> Self {
        let mut name = setup.to_owned();
        let mut window = 1_u32;
        loop {
            if let Some(slot) = Self::claim(folder, &name) {
                return slot;
            }
            window += 1;
            name = format!("{setup}{SPARE}{window}");
        }
    }

    pub(super) fn is_spare(&self) -> bool {
        self.name.contains(SPARE)
    }

    pub(super) fn is_shelved(&self) -> bool {
        is_shelved(&self.name)
    }

    pub(super) fn has_save(&self) -> bool {
        self.save.exists()
    }

    pub(super) fn suits(&self, game: &impl Saved) -> bool {
        game.slot().as_deref() == Some(without_spare_number(&self.name))
    }

    pub(super) fn claim(folder: &Path, name: &str) -> Option<Self> {
        let lock = match files::open_or_create(&folder.join("locks").join(name)) {
            Ok(file) if files::try_lock_if_possible(&file) => Ok(file),
            Ok(_) => return None,
            Err(error) => Err(Problem::unwritable(folder, &error)),
        };
        let saves = folder.join("saves");
        Some(Self {
            name: name.to_owned(),
            save: saves.join(format!("{name}.json")),
            journal: saves.join(format!("{name}.journal")),
            lock,
            journal_end: JournalEnd::default(),
            on_disk: Vec::new(),
            is_stale: false,
            has_given_way: false,
        })
    }

    /// Loads the saved game, if any. A damaged file is renamed, and reported as `SetAside`. After
    /// any other error the file is still in place, and the caller mustn't overwrite it.
    pub(super) fn load<G: Saved>(&mut self) -> Result<Option<G>, Problem> {
        let bytes = match files::read_at_most(&self.save, LARGEST_SAVE) {
            Ok(Some(bytes)) => bytes,
            Ok(None) => return Ok(None),
            Err(error) => return Err(Problem::unreadable(&self.save, &error)),
        };
        let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
        if serde_json::from_slice(json).is_ok_and(|it: Versioned| it.version > FORMAT_VERSION) {
            return Err(Problem::Newer(self.save.display().to_string()));
        }
        match self.restore(json) {
            Ok(Some(game)) => {
                self.on_disk = bytes;
                Ok(Some(game))
            }
            Ok(None) => Err(self.set_aside()),
            Err(error) => Err(Problem::unreadable(&self.journal, &error)),
        }
    }

    fn restore<G: Saved>(&mut self, json: &[u8]) -> io::Result<Option<G>> {
        let Ok(Envelope { version: 1..=FORMAT_VERSION, journal: count, game }) =
            serde_json::from_slice(json)
        else {
            return Ok(None);
        };
        let mut entries = Vec::new();
        if let Some(file) = files::if_present(File::open(&self.journal))? {
            let mut lines = Lines::new(BufReader::new(file));
            while entries.len() < count
                && let Some(Ok(line)) = lines.read()?
                && let Ok(entry) = serde_json::from_str(&line)
            {
                entries.push(entry);
            }
            self.journal_end = JournalEnd {
                lines: entries.len(),
                bytes: lines.consumed(),
                missing_ending: lines.missing_ending(),
            };
        }
        Ok((entries.len() == count).then(|| G::restore(game, entries)).flatten())
    }

    pub(super) fn set_aside(&mut self) -> Problem {
        let moved =
            self.move_to(|path, number| files::suffixed(path, &format!(".damaged-{number}")));
        moved.map_or_else(|problem| problem, |path| Problem::SetAside(path.display().to_string()))
    }

    /// Renames the save of a finished game whose result couldn't be written to the records file.
    pub(super) fn shelve(&mut self) -> Result<(), Problem> {
        let name = format!("{}{SHELVED}", self.name);
        let shelved = |path: &Path, number| {
            path.with_file_name(format!(
                "{name}{number}.{}",
                path.extension().unwrap_or_default().display()
            ))
        };
        self.move_to(shelved).map(drop)
    }

    /// Renames the save file and its journal (the append-only file beside it).
    fn move_to(&mut self, renamed: impl Fn(&Path, u32) -> PathBuf) -> Result<PathBuf, Problem> {
        self.forget_files();
        let number =
            (1..u32::MAX).find(|&number| !renamed(&self.save, number).exists()).unwrap_or(0);
        self.write(|slot| {
            // In this order, the save has its journal beside it after any crash.
            if let Some(bytes) = files::if_present(fs::read(&slot.journal))? {
                files::replace(&renamed(&slot.journal, number), &bytes)?;
            }
            files::rename(&slot.save, &renamed(&slot.save, number))?;
            // A new game would overwrite it anyway.
            let _ = files::remove(&slot.journal);
            Ok(())
        })?;
        Ok(renamed(&self.save, number))
    }

    fn extend_journal<G: Saved>(&mut self, game: &G) -> io::Result<()> {
        let entries = game.journal_from(self.journal_end.lines);
        if entries.is_empty() {
            return Ok(());
        }
        let mut text = self.journal_end.missing_ending.to_owned();
        for entry in &entries {
            text += &serde_json::to_string(entry)?;
            text.push('\n');
        }
        let mut journal = files::open_or_create(&self.journal)?;
        files::write_from(&mut journal, self.journal_end.bytes, text.as_bytes())?;
        self.journal_end = JournalEnd {
            lines: self.journal_end.lines + entries.len(),
            bytes: self.journal_end.bytes + text.len() as u64,
            missing_ending: "",
        };
        Ok(())
    }

    pub(super) fn save<G: Saved>(&mut self, game: &G) -> Result<(), Problem> {
        self.write(|slot| {
            slot.extend_journal(game)?;
            let envelope = Envelope {
                version: FORMAT_VERSION,
                journal: slot.journal_end.lines,
                game: game.state(),
            };
            let bytes = (serde_json::to_string(&envelope)? + "\n").into_bytes();
            if bytes != slot.on_disk || slot.is_stale {
                files::replace(&slot.save, &bytes)?;
                slot.on_disk = bytes;
                slot.is_stale = false;
            }
            Ok(())
        })
    }

    /// Moves to a free slot if another copy of the program has written this one, as it can on a disk
    /// without locks.
    pub(super) fn give_way(&mut self) -> Option<Moved> {
        match files::read_at_most(&self.save, LARGEST_SAVE).ok()? {
            Some(bytes) if bytes == self.on_disk => None,
            Some(_) => {
                let folder = self.save.parent()?.parent()?;
                let setup = without_spare_number(&self.name);
                let spares = (2..u32::MAX)
                    .filter_map(|it| Self::claim(folder, &format!("{setup}{SPARE}{it}")));
                *self = spares.into_iter().find(|slot| !slot.has_save())?;
                self.has_given_way = true;
                Some(Moved)
            }
            // If the other copy finished the game, its journal is gone too.
            None => {
                self.forget_files();
                None
            }
        }
    }

    /// If that fails, the next save rewrites the file.
    pub(super) fn touch(&mut self) {
        let file = File::options().write(true).open(&self.save);
        if file.and_then(|file| file.set_modified(std::time::SystemTime::now())).is_err() {
            self.is_stale = true;
        }
    }

    pub(super) fn clear(&mut self) -> Result<(), Problem> {
        self.forget_files();
        self.write(|slot| {
            files::remove(&slot.save)?;
            files::remove(&slot.journal)
        })
    }

    fn forget_files(&mut self) {
        self.journal_end = JournalEnd::default();
        self.on_disk.clear();
    }

    fn write(&mut self, change: impl FnOnce(&mut Self) -> io::Result<()>) -> Result<(), Problem> {
        self.lock.as_ref().map_err(Clone::clone)?;
        change(self).map_err(|error| Problem::unwritable(&self.save, &error))
    }
}

impl Drop for Slot {
    /// A child process that is just starting inherits every open file, and would keep the lock.
    fn drop(&mut self) {
        if let Ok(file) = &self.lock {
            let _ = file.unlock();
        }
    }
}
