use std::cell::Cell;
use std::fs::{self, File};
use std::io;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{Replacement, Saved, Session, Store, files, read_records, save_setting};
use crate::i18n::{Language, Say};
use crate::settings::Setting;

/// A plan for simulated disk errors: the next `successes` writes succeed, and the `failures` writes
/// after them fail.
#[derive(Clone, Copy, Default)]
struct Faults {
    successes: usize,
    failures: usize,
}

thread_local! {
    static FAULTS: Cell<Faults> = Cell::default();
    /// Lets a test simulate a faulty disk. If this is set, every attempt to lock or sync a file
    /// fails with this error.
    static LOCK_AND_SYNC_ERROR: Cell<Option<io::ErrorKind>> = const { Cell::new(None) };
}

pub(super) fn fail_if_due() -> io::Result<()> {
    let faults = FAULTS.get();
    if faults.successes > 0 {
        FAULTS.set(Faults { successes: faults.successes - 1, ..faults });
    } else if faults.failures > 0 {
        FAULTS.set(Faults { failures: faults.failures - 1, ..faults });
        return Err(io::ErrorKind::StorageFull.into());
    }
    Ok(())
}

pub(super) fn fail_if_locks_and_syncs_do() -> io::Result<()> {
    LOCK_AND_SYNC_ERROR.get().map_or(Ok(()), |kind| Err(kind.into()))
}

/// A game whose only move is a step, which adds a line to the journal.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct Walk {
    setup: String,
    id: u32,
    steps: usize,
    is_over: bool,
}

fn walk(setup: &str, id: u32) -> Walk {
    Walk { setup: setup.to_owned(), id, steps: 0, is_over: false }
}

const DAILY: &str = "daily-2026-01-02";

impl Saved for Walk {
    const FOLDER: &'static str = "walk";
    type State = Self;
    type Entry = usize;
    type Record = (u32, usize);

    fn slot(&self) -> Option<String> {
        Some(self.setup.clone())
    }
    fn is_setup(name: &str) -> bool {
        ["short", "long"].contains(&name)
    }
    fn daily_id(&self) -> Option<String> {
        self.slot().filter(|setup| setup == DAILY)
    }
    fn state(&self) -> Self {
        self.clone()
    }
    fn journal_from(&self, first: usize) -> Vec<usize> {
        (first..self.steps).collect()
    }
    fn restore(state: Self, journal: Vec<usize>) -> Option<Self> {
        (journal == state.journal_from(0)).then_some(state)
    }
    fn record(&self) -> Option<(String, (u32, usize))> {
        Some((self.daily_id().unwrap_or(self.id.to_string()), (self.id, self.steps)))
    }
    fn has_progress(&self) -> bool {
        self.steps > 0
    }
    fn is_over(&self) -> bool {
        self.is_over
    }
    fn end(&mut self) {
        self.is_over = true;
    }
}

struct Disk(tempfile::TempDir);

impl Disk {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// Creates a temporary folder with one saved test game, named `short`, which has id 1 and has
    /// taken two steps.
    fn with_save() -> Self {
        let disk = Self::new();
        step(step(&mut disk.open("short", 1)));
        disk
    }

    fn store(&self) -> Store {
        Store::At(self.0.path().into())
    }
    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join("walk").join(name)
    }
    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }
    fn write(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
    }
    fn open(&self, setup: &str, id: u32) -> Session<Walk> {
        Session::open(self.store(), walk(setup, id))
    }
    fn latest(&self) -> Session<Walk> {
        Session::open_latest(self.store(), walk("long", 99))
    }

    fn records(&self) -> Vec<(u32, usize)> {
        let mut records = Vec::new();
        read_records::<Walk>(&self.store(), super::Records::All, |_, record| {
            records.push(record);
            true
        });
        records
    }
}

fn step(session: &mut Session<Walk>) -> &mut Session<Walk> {
    session.change(|walk| walk.steps += 1);
    session
}

fn finish(session: &mut Session<Walk>) -> &mut Session<Walk> {
    session.change(Walk::end);
    session
}

fn notices(session: &mut Session<Walk>) -> Vec<String> {
    session.take_notices().map(|notice| notice.say(Language::English)).collect()
}

fn progress(session: &Session<Walk>) -> (u32, usize) {
    (session.game().id, session.game().steps)
}

#[test]
fn the_same_setup_resumes_and_no_setup_resumes_the_latest_with_progress() {
    let disk = Disk::with_save();
    assert!(disk.open("short", 2).is_resumed() && !disk.open("long", 2).is_resumed());
    disk.open("long", 2).save_now();
    assert_eq!(
        [disk.open("short", 3), disk.open("long", 3)].each_ref().map(progress),
        [(1, 2), (2, 0)]
    );
    assert_eq!(progress(&disk.latest()), (1, 2));
    step(&mut disk.open("long", 3));

    let age = |name| {
        File::options()
            .write(true)
            .open(disk.path(name))
            .unwrap()
            .set_modified(std::time::UNIX_EPOCH)
            .unwrap();
    };
    age("saves/short.json");
    assert_eq!(progress(&disk.latest()), (2, 1));
    // The latest game is the one whose save file was modified last. Leaving a game updates that
    // time, so opening and leaving the game `long` makes it the latest, even without a move.
    age("saves/long.json");
    disk.open("long", 3).save_now();
    assert_eq!(progress(&disk.latest()), (2, 1));
}

#[test]
fn whichever_writes_fail_a_game_can_be_resumed_or_is_recorded_exactly_once() {
    for (failures, plays_again) in
        [1, 2, 3, 5, 8, 1000].into_iter().flat_map(|it| [(it, false), (it, true)])
    {
        for before in 0.. {
            let disk = Disk::with_save();
            FAULTS.set(Faults { successes: before, failures });
            let mut session = disk.open("short", 9);
            finish(step(&mut session));
            if plays_again {
                session.offer(walk("short", 2));
                step(&mut session).save_now();
            }
            let has_failed = FAULTS.take().failures < failures;
            let told = notices(&mut session);
            drop(session);
            let case = format!("{failures} failures after {before} writes: {told:?}");
            assert!(has_failed || told.is_empty(), "{case}");

            // Resume each saved game, and play it to its end.
            while let Some(mut session) = Some(disk.latest()).filter(Session::is_resumed) {
                assert_eq!(notices(finish(&mut session)), [""; 0], "{case}");
            }
            let first: Vec<_> = disk.records().into_iter().filter(|&(id, _)| id == 1).collect();
            assert!(
                first == [(1, 3)] || has_failed && first == [(1, 2)] && !told.is_empty(),
                "{case}: {first:?}"
            );
            let left = fs::read_dir(disk.path("saves"))
                .unwrap()
                .map(|it| it.unwrap().file_name().display().to_string());
            assert_eq!(
                left.filter(|name| !name.ends_with("journal")).collect::<Vec<_>>(),
                [""; 0],
                "{case}"
            );
            if !has_failed {
                break;
            }
        }
    }
}

#[test]
fn a_game_is_recorded_once_wherever_a_crash_comes() {
    let disk = Disk::with_save();
    let finished = disk.read("saves/short.json").replace("false", "true");
    let journal = disk.read("saves/short.journal");
    // Write the finished game's save files and start the program, twice. The first pass simulates a
    // crash before the result was recorded. The second simulates a crash after it was recorded, but
    // before the save was deleted.
    for _ in 0..2 {
        disk.write("saves/short.json", &finished);
        disk.write("saves/short.journal", &journal);
        assert!(!disk.open("short", 2).is_resumed());
        assert_eq!((disk.records(), disk.path("saves/short.json").exists()), (vec![(1, 2)], false));
    }
}

#[test]
fn a_game_that_could_not_be_recorded_is_recorded_at_a_later_start() {
    let disk = Disk::with_save();
    fs::create_dir(disk.path("records.jsonl")).unwrap();
    finish(&mut disk.open("short", 9));
    step(&mut disk.open("short", 2));
    fs::remove_dir(disk.path("records.jsonl")).unwrap();
    assert_eq!((progress(&disk.open("short", 9)), disk.records()), ((2, 1), vec![(1, 2)]));
}

#[test]
fn a_game_that_release_1_shelved_unfinished_is_recorded() {
    let disk = Disk::with_save();
    for kind in ["json", "journal"] {
        fs::rename(
            disk.path(&format!("saves/short.{kind}")),
            disk.path(&format!("saves/short.finished-1.{kind}")),
        )
        .unwrap();
    }
    assert!(!disk.latest().is_resumed() && disk.records() == [(1, 2)]);
}

#[test]
fn a_damaged_save_is_set_aside_with_its_journal_and_a_newer_one_is_left_untouched() {
    let disk = Disk::with_save();
    disk.write("saves/short.json", "{");
    assert!(
        matches!(&notices(&mut disk.latest())[..], [error] if error.contains("short.json.damaged-1"))
    );
    assert_eq!(disk.read("saves/short.journal.damaged-1"), "0\n1\n");
    for newer in [
        r#"{"version":3}"#.to_owned(),
        format!(r#"{{"version":3,"a":"{}"}}"#, "a".repeat(1_000_000)),
    ] {
        disk.write("saves/short.json", &newer);
        let told = notices(finish(step(&mut disk.open("short", 2))));
        assert!(
            matches!(&told[..], [error] if error.contains("newer version"))
                && disk.read("saves/short.json") == newer
        );
    }
}

#[test]
fn the_users_own_files_among_the_saves_are_left_alone() {
    let disk = Disk::with_save();
    let names = [
        "notes",
        "short (copy)",
        "short-seed-x",
        "my-daily-2026-01-02",
        "short~",
        "long.finished-a",
        "daily-20260102",
        "daily-2026-13-45",
    ]
    .map(|name| format!("saves/{name}.json"));
    for name in &names {
        disk.write(name, "mine");
    }
    let mut session = disk.latest();
    assert_eq!((notices(&mut session).len(), progress(&session)), (0, (1, 2)));
    assert!(names.iter().all(|name| disk.read(name) == "mine"));
}

#[test]
fn a_save_under_another_setups_name_is_set_aside() {
    let disk = Disk::with_save();
    let save = disk.read("saves/short.json");
    disk.write("saves/long.json", &save);
    disk.write("saves/long.journal", &disk.read("saves/short.journal"));
    assert!(!disk.open("long", 2).is_resumed());
    assert_eq!(disk.read("saves/long.json.damaged-1"), save);
}

#[test]
fn a_change_that_changes_nothing_writes_nothing() {
    let disk = Disk::with_save();
    let mut session = disk.open("short", 9);
    FAULTS.set(Faults { successes: 0, failures: 1 });
    session.change(|_| ());
    session.save_now();
    assert_eq!(FAULTS.take().failures, 1);
}

#[test]
fn a_second_copy_keeps_a_game_of_its_own() {
    let disk = Disk::with_save();
    let first = disk.open("short", 9);
    assert!(
        matches!(&notices(step(&mut disk.open("short", 2)))[..], [notice] if notice.contains("another window"))
    );
    assert_eq!(progress(&disk.latest()), (2, 1));
    drop(first);
    assert_eq!(progress(&disk.open("short", 9)), (1, 2));
}

#[test]
fn the_days_record_belongs_to_the_first_window_and_is_found_again() {
    let disk = Disk::new();
    let mut first = disk.open(DAILY, 1);
    let mut second = disk.open(DAILY, 2);
    assert!(notices(finish(step(&mut second)))[0].contains("only that one is recorded"));
    assert!(!finish(step(step(&mut first))).is_daily_replay());
    first.offer(walk(DAILY, 3));
    assert_eq!((first.is_daily_replay(), first.first_play()), (true, Some(&(1, 2))));
    assert!(!finish(step(&mut first)).is_daily_replay() && disk.records() == [(1, 2)]);
}

#[test]
fn a_finished_daily_game_that_is_only_looked_at_is_not_resumed() {
    let disk = Disk::new();
    finish(step(&mut disk.open("daily-2026-01-02", 1)));
    disk.open("daily-2026-01-02", 1).save_now();
    assert!(!disk.latest().is_resumed());
}

#[test]
fn copies_that_finish_at_once_all_get_their_records() {
    let disk = &Disk::new();
    std::thread::scope(|scope| {
        (0..8)
            .for_each(|id| _ = scope.spawn(move || _ = finish(step(&mut disk.open("short", id)))));
    });
    assert_eq!(disk.records().len(), 8);
}

#[test]
fn records_are_not_read_while_one_is_half_written() {
    let disk = Disk::with_save();
    finish(&mut disk.open("short", 9));
    let whole = disk.read("records.jsonl");
    let mut file = files::open_or_create(&disk.path("records.jsonl")).unwrap();
    file.lock().unwrap();
    files::write_from(&mut file, 0, &whole.as_bytes()[..9]).unwrap();
    std::thread::scope(|scope| {
        let reader = scope.spawn(|| disk.records());
        (0..1000).for_each(|_| std::thread::yield_now());
        files::write_from(&mut file, 0, whole.as_bytes()).unwrap();
        drop(file);
        assert_eq!(reader.join().unwrap(), [(1, 2)]);
    });
}

#[test]
fn one_bad_record_does_not_cost_the_others() {
    let disk = Disk::new();
    for (id, tail) in (1..).zip(["\u{0}garbage\n\n", "{\"version\":1,\"id\":\"cut sho", ""]) {
        finish(step(&mut disk.open("short", id)));
        disk.write("records.jsonl", &(disk.read("records.jsonl") + tail));
    }
    assert_eq!(disk.records().len(), 3);
    assert!(
        read_records::<Walk>(&disk.store(), super::Records::All, |_, _| true)
            .unwrap()
            .say(Language::English)
            .contains("(2)")
    );
}

#[test]
fn with_no_home_or_an_unwritable_one_there_is_one_error_and_play_goes_on() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for store in [Store::NoHomeFolder, Store::At(file.path().into())] {
        let mut session = Session::open_latest(store, walk("short", 1));
        assert!(!step(step(&mut session)).is_kept() && session.uses_disk());
        assert_eq!(notices(finish(&mut session)).len(), 1);
        assert!(session.lasting_problem().is_some());
    }
}

#[test]
fn a_disk_that_recovers_and_fails_again_is_reported_again() {
    let disk = Disk::with_save();
    let mut session = disk.open("short", 9);
    let told = [1, 1, 0, 1].map(|failures| {
        FAULTS.set(Faults { successes: 0, failures });
        let notices = notices(step(&mut session));
        assert_eq!(session.lasting_problem().is_some(), failures > 0);
        (notices.len(), session.is_kept())
    });
    assert_eq!(told, [(1, false), (0, false), (0, true), (1, false)]);
}

#[test]
fn a_new_game_ends_a_saved_one_only_once_that_is_agreed() {
    let disk = Disk::with_save();
    let mut session = Session::open_anew(disk.store(), walk("short", 2));
    session.answer(Replacement::KeepPlaying);
    session.offer(walk("long", 3));
    assert_eq!((session.is_asking(), progress(&session)), (false, (3, 0)));
    session.offer(walk("short", 4));
    assert_eq!((session.is_asking(), progress(&session), disk.records().len()), (true, (1, 2), 0));
    session.answer(Replacement::EndAndStart);
    assert_eq!((session.is_asking(), progress(&session), disk.records().len()), (false, (4, 0), 1));
}

#[test]
fn a_journal_without_its_last_line_ending_can_be_added_to() {
    let disk = Disk::with_save();
    disk.write("saves/short.journal", "0\n1");
    step(step(&mut disk.open("short", 9)));
    assert_eq!(progress(&disk.open("short", 9)), (1, 4));
}

#[test]
fn a_file_that_is_busy_for_a_moment_is_tried_again() {
    let attempts = |may_be_busy, kind: io::ErrorKind| {
        let mut count = 0;
        let _ = files::retry_while_busy(may_be_busy, || {
            count += 1;
            if count < 3 { Err(kind.into()) } else { Ok(()) }
        });
        count
    };
    let denied = io::ErrorKind::PermissionDenied;
    let missing = io::ErrorKind::NotFound;
    assert_eq!(
        [attempts(true, denied), attempts(true, missing), attempts(false, denied)],
        [3, 1, 1]
    );
}

#[test]
fn a_disk_without_locks_or_syncs_keeps_saves_records_and_settings() {
    LOCK_AND_SYNC_ERROR.set(Some(io::ErrorKind::Unsupported));
    let disk = Disk::with_save();
    let mut session = disk.open("short", 9);
    assert_eq!(progress(&session), (1, 2));
    assert_eq!(notices(finish(&mut session)), [""; 0]);
    assert_eq!(disk.records(), [(1, 2)]);
    save_setting(Some(&disk.path("config.toml")), Setting::Clock, "false").unwrap();
    assert_eq!(disk.read("config.toml"), "clock = false\n");
}

#[test]
fn a_sync_that_finds_the_disk_full_is_a_failed_save() {
    let disk = Disk::with_save();
    LOCK_AND_SYNC_ERROR.set(Some(io::ErrorKind::StorageFull));
    assert!(!step(&mut disk.open("short", 9)).is_kept());
    assert_eq!(progress(&disk.open("short", 9)), (1, 2));
}

#[test]
fn the_latest_game_of_a_setup_is_resumed_even_from_a_second_window() {
    let disk = Disk::with_save();
    let first_window = disk.open("short", 9);
    step(&mut disk.open("short", 2));
    drop(first_window);
    step(&mut disk.open("long", 3));
    // Backdate both `short` saves, so that the `long` save is the newest of the three.
    for (name, seconds) in [("saves/short.json", 1), ("saves/short~2.json", 2)] {
        let time = std::time::UNIX_EPOCH + std::time::Duration::from_secs(seconds);
        File::options().write(true).open(disk.path(name)).unwrap().set_modified(time).unwrap();
    }
    let open = || Session::open_latest_of_setup(disk.store(), walk("short", 4));
    let windows = [open(), open(), open()];
    assert_eq!(windows.each_ref().map(progress), [(2, 1), (1, 2), (4, 0)]);
}

#[test]
fn two_copies_on_a_disk_without_locks_keep_both_games() {
    LOCK_AND_SYNC_ERROR.set(Some(io::ErrorKind::Unsupported));
    let disk = Disk::with_save();
    let mut first = disk.open("short", 8);
    let mut second = disk.open("short", 9);
    step(step(&mut first));
    assert!(notices(step(&mut second))[0].contains("another window"));
    step(&mut first);
    assert_eq!(progress(&disk.open("short", 7)), (1, 5));
    finish(&mut first);
    assert_eq!(progress(finish(&mut disk.latest())), (1, 3));
    assert_eq!(disk.records(), [(1, 5), (1, 3)]);
}

#[test]
fn a_daily_that_gave_way_on_a_disk_without_locks_is_still_recorded() {
    LOCK_AND_SYNC_ERROR.set(Some(io::ErrorKind::Unsupported));
    let disk = Disk::new();
    let mut played = disk.open(DAILY, 1);
    disk.open(DAILY, 2).save_now();
    finish(step(&mut played));
    assert_eq!(disk.records(), [(1, 1)]);
}

#[test]
fn a_game_is_saved_whole_again_after_another_copy_deleted_it() {
    LOCK_AND_SYNC_ERROR.set(Some(io::ErrorKind::Unsupported));
    let disk = Disk::with_save();
    let mut slower = disk.open("short", 8);
    finish(&mut disk.open("short", 9));
    step(&mut slower);
    assert_eq!(progress(&disk.latest()), (1, 3));
}
