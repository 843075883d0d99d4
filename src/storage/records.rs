//! Finished games: one line of JSON each, only ever added to.

use std::fs::File;
use std::io::{self, BufReader};
use std::path::Path;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{FORMAT_VERSION, Problem, Saved, Store, files};
use crate::lines::Lines;
use crate::seed::today;

pub(super) const FILE_NAME: &str = "records.jsonl";

#[derive(Serialize, Deserialize)]
struct Envelope<R> {
    version: u64,
    id: String,
    date: Date,
    game: R,
}

/// Adds a record, unless one with this id is there: a crash may have come just after adding it.
pub(super) fn add_once<R: Serialize>(path: &Path, id: String, game: R) -> io::Result<()> {
    let mut file = files::open_or_create(path)?;
    file.lock()?;
    let is_this_game = |line: &str| {
        let parsed = || serde_json::from_str::<Envelope<serde::de::IgnoredAny>>(line);
        line.contains(&id) && parsed().is_ok_and(|record| record.id == id)
    };
    let mut lines = Lines::new(BufReader::new(&file));
    while let Some(line) = lines.read()? {
        if line.is_ok_and(|line| is_this_game(&line)) {
            return Ok(());
        }
    }
    let (end, start) = (lines.consumed(), lines.missing_ending());
    let line =
        serde_json::to_string(&Envelope { version: FORMAT_VERSION, id, date: today(), game })?;
    files::write_from(&mut file, end, format!("{start}{line}\n").as_bytes())?;
    files::sync_folder_of(path);
    Ok(())
}

/// Hands each record to `take`, oldest first. `take` says whether the record made sense.
pub(crate) fn read_records<G: Saved>(
    store: &Store,
    mut take: impl FnMut(Date, G::Record) -> bool,
) -> Option<Problem> {
    let path = store.folder(G::FOLDER)?.join(FILE_NAME);
    let mut count_skipped = || -> io::Result<usize> {
        let Some(file) = files::if_present(File::open(&path))? else { return Ok(0) };
        let (mut lines, mut skipped) = (Lines::new(BufReader::new(file)), 0);
        while let Some(line) = lines.read()? {
            if line.as_ref().is_ok_and(|line| line.trim().is_empty()) {
                continue;
            }
            let record =
                line.ok().and_then(|line| serde_json::from_str::<Envelope<G::Record>>(&line).ok());
            let taken =
                record.is_some_and(|it| it.version == FORMAT_VERSION && take(it.date, it.game));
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
