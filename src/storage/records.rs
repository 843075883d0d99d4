//! The records file: an append-only list of finished games, with one line of JSON for each.

use std::fs::File;
use std::io::{self, BufReader};
use std::path::Path;

use jiff::civil::Date;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{FORMAT_VERSION, Problem, Saved, Store, files};
use crate::lines::Lines;
use crate::seed::today;

const FILE_NAME: &str = "records.jsonl";

#[derive(Serialize, Deserialize)]
struct Envelope<R> {
    version: u64,
    id: String,
    date: Date,
    game: R,
}

pub(crate) fn add_record<G: Saved>(
    store: &Store,
    id: String,
    record: G::Record,
) -> Result<(), Problem> {
    let Some(path) = store.folder(G::FOLDER).map(|folder| folder.join(FILE_NAME)) else {
        return Ok(());
    };
    add_once(&path, id, record).map_err(|error| Problem::unwritable(&path, &error))
}

/// A crash between recording a game and deleting its save submits the game twice.
fn add_once<R: Serialize>(path: &Path, id: String, game: R) -> io::Result<()> {
    let mut file = files::open_or_create(path)?;
    files::lock_if_possible(&file);

    let mut lines = Lines::new(BufReader::new(&file));
    while let Some(line) = lines.read()? {
        if line.is_ok_and(|line| with_id::<serde::de::IgnoredAny>(&line, &id).is_some()) {
            return Ok(());
        }
    }
    let end = lines.consumed();
    let missing_ending = lines.missing_ending();
    let line =
        serde_json::to_string(&Envelope { version: FORMAT_VERSION, id, date: today(), game })?;
    files::write_from(&mut file, end, format!("{missing_ending}{line}\n").as_bytes())?;
    files::sync_folder_of(path);
    Ok(())
}

fn with_id<R: DeserializeOwned>(line: &str, id: &str) -> Option<R> {
    let record: Envelope<R> = serde_json::from_str(line.contains(id).then_some(line)?).ok()?;
    (record.id == id).then_some(record.game)
}

/// Opens the records with a shared lock, so that no line is read half written.
fn open_locked(path: &Path) -> io::Result<Option<Lines<BufReader<File>>>> {
    let file = files::if_present(File::open(path))?;
    // Ignore a failure to lock: some network disks have no locks, and the file can still be read.
    Ok(file.inspect(|file| drop(file.lock_shared())).map(|file| Lines::new(BufReader::new(file))))
}

pub(super) fn find<G: Saved>(store: &Store, id: &str) -> Option<G::Record> {
    let mut lines = open_locked(&store.folder(G::FOLDER)?.join(FILE_NAME)).ok()??;
    std::iter::from_fn(|| lines.read().ok()?).find_map(|line| with_id(&line.ok()?, id))
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Records {
    All,
    /// All that a start needs, which stays instant however many other records there are.
    Dailies,
}

/// Calls `take` with the record of each finished game, oldest first.
pub(crate) fn read_records<G: Saved>(
    store: &Store,
    which: Records,
    mut take: impl FnMut(Date, G::Record) -> bool,
) -> Option<Problem> {
    let path = store.folder(G::FOLDER)?.join(FILE_NAME);
    let mut count_skipped = || -> io::Result<usize> {
        let Some(mut lines) = open_locked(&path)? else { return Ok(0) };
        let mut skipped = 0;
        while let Some(line) = lines.read()? {
            let is_unwanted = |line: &String| which == Records::Dailies && !line.contains("daily-");
            if line.as_ref().is_ok_and(|line| line.trim().is_empty() || is_unwanted(line)) {
                continue;
            }
            let record =
                line.ok().and_then(|line| serde_json::from_str::<Envelope<G::Record>>(&line).ok());
            let taken = record.is_some_and(|it| {
                (1..=FORMAT_VERSION).contains(&it.version) && take(it.date, it.game)
            });
            skipped += usize::from(!taken);
        }
        Ok(skipped)
    };
    match count_skipped() {
        Ok(0) => None,
        Ok(skipped) => Some(Problem::SkippedRecords(skipped, path.display().to_string())),
        Err(error) => Some(Problem::unreadable(&path, &error)),
    }
}

pub(super) fn exist<G: Saved>(store: &Store) -> bool {
    store.folder(G::FOLDER).is_some_and(|folder| folder.join(FILE_NAME).exists())
}
