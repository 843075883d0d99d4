//! The saved game of one set-up, which one running copy owns at a time.
//!
//! The save holds the state that changes with each move. What only grows goes to a journal beside
//! it, so a move costs the same however long the game is. The save says how many of the journal's
//! lines count, and is written last, so a crash between the two loses nothing.

use std::fs::{self, File, TryLockError};
use std::io::{self, BufReader, ErrorKind, Read};
use std::path::{Path, PathBuf};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{FORMAT_VERSION, Problem, Saved, files};
use crate::lines::Lines;

/// Between a set-up's name and a number: the slot of a second copy that plays the same set-up.
const SPARE: char = '~';
/// The same, for a finished game that couldn't be recorded yet.
const SHELVED: &str = ".finished-";
/// How much of an oversized save is searched for its version.
const VERSION_SEARCH: u64 = 64 << 20;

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
    /// Without it, as on a read-only disk, the save can be read but not written.
    lock: Result<File, Problem>,
    journal_lines: usize,
    journal_bytes: u64,
    /// What must come before the journal's next line.
    journal_joint: &'static str,
    /// The save's text, as last read or written.
    on_disk: Vec<u8>,
}

/// The names of the saves in a game's folder, the most recently played first.
pub(super) fn names_by_recency<G: Saved>(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder.join("saves")).into_iter().flatten().flatten();
    let dated = |entry: fs::DirEntry| {
        let name = entry
            .file_name()
            .to_str()?
            .strip_suffix(".json")
            .filter(|name| is_ours::<G>(name))?
            .to_owned();
        Some((entry.metadata().ok()?.modified().ok()?, name))
    };
    let mut saves: Vec<_> = entries.filter_map(dated).collect();
    saves.sort_unstable();
    saves.into_iter().rev().map(|(_, name)| name).collect()
}

/// Whether the program can have named a save so. Anything else in the folder is the user's.
fn is_ours<G: Saved>(name: &str) -> bool {
    fn without_number<'a>(name: &'a str, joint: &str) -> &'a str {
        name.rsplit_once(joint)
            .filter(|(_, number)| number.parse::<u64>().is_ok())
            .map_or(name, |(start, _)| start)
    }
    let name = without_number(without_number(name, SHELVED), &SPARE.to_string());
    let daily = name
        .rsplit_once("daily-")
        .filter(|(_, date)| date.len() == 10 && date.parse::<Date>().is_ok());
    match daily {
        Some((kind, _)) => kind.is_empty() || kind.strip_suffix('-').is_some_and(G::is_setup),
        None => G::is_setup(without_number(name, "-seed-")),
    }
}

pub(super) fn is_shelved(name: &str) -> bool {
    name.contains(SHELVED)
}

impl Slot {
    /// Takes the set-up's slot, or while other copies have that, the first free spare.
    pub(super) fn claim_any(folder: &Path, setup: &str) -> Self {
        let (mut name, mut copy) = (setup.to_owned(), 1u32);
        loop {
            if let Some(slot) = Self::claim(folder, &name) {
                return slot;
            }
            copy += 1;
            name = format!("{setup}{SPARE}{copy}");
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

    /// Whether it is for `game`'s set-up.
    pub(super) fn suits(&self, game: &impl Saved) -> bool {
        game.slot().as_deref() == self.name.split(SPARE).next()
    }

    /// Takes the slot, unless another copy has it.
    pub(super) fn claim(folder: &Path, name: &str) -> Option<Self> {
        let lock_path = folder.join("locks").join(name);
        let lock = match files::open_or_create(&lock_path).map(|file| (file.try_lock(), file)) {
            Ok((Ok(()), file)) => Ok(file),
            Ok((Err(TryLockError::WouldBlock), _)) => return None,
            Ok((Err(TryLockError::Error(error)), _)) | Err(error) => {
                Err(Problem::unwritable(folder, &error))
            }
        };
        let [save, journal] =
            ["json", "journal"].map(|kind| folder.join("saves").join(format!("{name}.{kind}")));
        Some(Self {
            name: name.to_owned(),
            save,
            journal,
            lock,
            journal_lines: 0,
            journal_bytes: 0,
            journal_joint: "",
            on_disk: Vec::new(),
        })
    }

    /// The saved game, if any. After an error other than `SetAside`, the slot mustn't be written.
    pub(super) fn load<G: Saved>(&mut self) -> Result<Option<G>, Problem> {
        let newer = || Problem::Newer(self.save.display().to_string());
        let is_newer = |parsed: serde_json::Result<Versioned>| {
            parsed.is_ok_and(|it| it.version > FORMAT_VERSION)
        };
        let bytes = match files::read_small(&self.save) {
            Ok(Some(bytes)) => bytes,
            Ok(None) => return Ok(None),
            Err(error) if error.kind() == ErrorKind::FileTooLarge => {
                let parse =
                    |file: File| serde_json::from_reader(BufReader::new(file.take(VERSION_SEARCH)));
                return Err(if File::open(&self.save).map(parse).is_ok_and(is_newer) {
                    newer()
                } else {
                    self.set_aside()
                });
            }
            Err(error) => return Err(Problem::unreadable(&self.save, &error)),
        };
        let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
        if is_newer(serde_json::from_slice(json)) {
            return Err(newer());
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

    /// `None` when the files are damaged.
    fn restore<G: Saved>(&mut self, json: &[u8]) -> io::Result<Option<G>> {
        let Ok(Envelope { version: FORMAT_VERSION, journal: count, game }) =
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
            (self.journal_lines, self.journal_bytes) = (entries.len(), lines.consumed());
            self.journal_joint = lines.missing_ending();
        }
        Ok((entries.len() == count).then(|| G::restore(game, entries)).flatten())
    }

    pub(super) fn set_aside(&mut self) -> Problem {
        let moved =
            self.move_to(|path, number| files::suffixed(path, &format!(".damaged-{number}")));
        moved.map_or_else(|problem| problem, |path| Problem::SetAside(path.display().to_string()))
    }

    /// Moves a finished game out of the way of the next, and says whether that worked.
    pub(super) fn shelve(&mut self) -> bool {
        let name = format!("{}{SHELVED}", self.name);
        let shelved = |path: &Path, number| {
            path.with_file_name(format!(
                "{name}{number}.{}",
                path.extension().unwrap_or_default().display()
            ))
        };
        is_shelved(&self.name) || self.move_to(shelved).is_ok()
    }

    /// Renames the files with the first number that is free, and returns the save's new path.
    fn move_to(&mut self, renamed: impl Fn(&Path, u32) -> PathBuf) -> Result<PathBuf, Problem> {
        self.forget_files();
        let number =
            (1..u32::MAX).find(|&number| !renamed(&self.save, number).exists()).unwrap_or(0);
        self.write(|slot| {
            // The journal is copied, so that wherever this stops, the save has one beside it.
            if let Some(bytes) = files::if_present(fs::read(&slot.journal))? {
                files::replace(&renamed(&slot.journal, number), &bytes)?;
            }
            files::rename(&slot.save, &renamed(&slot.save, number))?;
            // One that stays does no harm: the next save says that none of its lines count.
            let _ = files::remove(&slot.journal);
            Ok(())
        })?;
        Ok(renamed(&self.save, number))
    }

    pub(super) fn save<G: Saved>(&mut self, game: &G) -> Result<(), Problem> {
        self.write(|slot| {
            let entries = game.journal_from(slot.journal_lines);
            if !entries.is_empty() {
                let lines = entries.iter().map(|entry| Ok(serde_json::to_string(entry)? + "\n"));
                let text =
                    slot.journal_joint.to_owned() + &lines.collect::<io::Result<String>>()?;
                files::write_from(
                    &mut files::open_or_create(&slot.journal)?,
                    slot.journal_bytes,
                    text.as_bytes(),
                )?;
                slot.journal_lines += entries.len();
                slot.journal_bytes += text.len() as u64;
                slot.journal_joint = "";
            }
            let envelope = Envelope {
                version: FORMAT_VERSION,
                journal: slot.journal_lines,
                game: game.state(),
            };
            let bytes = (serde_json::to_string(&envelope)? + "\n").into_bytes();
            if bytes != slot.on_disk {
                files::replace(&slot.save, &bytes)?;
                slot.on_disk = bytes;
            }
            Ok(())
        })
    }

    /// Makes this the most recently played save. If the file is gone, the next save writes it again.
    pub(super) fn touch(&mut self) {
        let file = File::options().write(true).open(&self.save);
        if file.and_then(|file| file.set_modified(std::time::SystemTime::now())).is_err() {
            self.on_disk.clear();
        }
    }

    pub(super) fn clear(&mut self) -> Result<(), Problem> {
        self.forget_files();
        self.write(|slot| {
            files::remove(&slot.save)?;
            files::remove(&slot.journal)
        })
    }

    /// Makes the next save write everything afresh.
    fn forget_files(&mut self) {
        (self.journal_lines, self.journal_bytes, self.journal_joint) = (0, 0, "");
        self.on_disk.clear();
    }

    fn write(&mut self, change: impl FnOnce(&mut Self) -> io::Result<()>) -> Result<(), Problem> {
        self.lock.as_ref().map_err(Clone::clone)?;
        change(self).map_err(|error| Problem::unwritable(&self.save, &error))
    }
}

impl Drop for Slot {
    /// Closing the file isn't enough while a child process that is starting holds a copy of it.
    fn drop(&mut self) {
        if let Ok(file) = &self.lock {
            let _ = file.unlock();
        }
    }
}
