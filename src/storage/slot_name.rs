//! The names of save files. A name describes the game's options, such as `classic`. A second copy
//! of the program running at the same time saves to `classic~2`. A finished game whose result
//! couldn't be recorded is kept as `classic.finished-1`.

use std::fs;

use jiff::civil::Date;

use super::{Saved, Store};

pub(super) const SPARE: &str = "~";
pub(super) const SHELVED: &str = ".finished-";

pub(super) fn is_shelved(name: &str) -> bool {
    name.contains(SHELVED)
}

pub(super) fn without_spare_number(name: &str) -> &str {
    without_number(name, SPARE)
}

pub(super) fn names_by_recency<G: Saved>(store: &Store) -> Vec<String> {
    let Some(folder) = store.folder(G::FOLDER) else { return Vec::new() };
    let entries = fs::read_dir(folder.join("saves")).into_iter().flatten().flatten();
    let with_time = |entry: fs::DirEntry| {
        let file_name = entry.file_name();
        let name = file_name.to_str()?.strip_suffix(".json").filter(|name| is_ours::<G>(name))?;
        Some((entry.metadata().ok()?.modified().ok()?, name.to_owned()))
    };
    let mut saves: Vec<_> = entries.filter_map(with_time).collect();
    saves.sort_unstable();
    saves.into_iter().rev().map(|(_, name)| name).collect()
}

/// Any other file is the user's, and is left alone.
fn is_ours<G: Saved>(name: &str) -> bool {
    let name = without_spare_number(without_number(name, SHELVED));
    let is_date = |text: &str| text.len() == 10 && text.parse::<Date>().is_ok();
    match name.rsplit_once("daily-").filter(|(_, date)| is_date(date)) {
        Some((prefix, _)) => prefix.is_empty() || prefix.strip_suffix('-').is_some_and(G::is_setup),
        None => G::is_setup(without_number(name, "-seed-")),
    }
}

fn without_number<'a>(name: &'a str, separator: &str) -> &'a str {
    match name.rsplit_once(separator) {
        Some((start, number)) if number.parse::<u64>().is_ok() => start,
        _ => name,
    }
}
