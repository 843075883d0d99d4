use std::fs;
use std::path::PathBuf;

use jiff::civil::date;
use proptest::prelude::*;
use strum::VariantArray;
use tempfile::TempDir;

use super::{Play, Stats};
use crate::i18n::{Language, Say};
use crate::seed::Seed;
use crate::storage::{Saved, Session, Store};
use crate::voltorb::domain::{BoardKind, Card, Command, Position, Rules, Setup};

struct Disk(TempDir);

impl Disk {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn store(&self) -> Store {
        Store::At(self.0.path().into())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join("voltorb").join(name)
    }

    fn open(&self, rules: Rules) -> Session<Play> {
        Session::open(self.store(), Play::new(Seed::recorded(3), rules, BoardKind::Ordinary))
    }

    fn recorded_games(&self) -> u64 {
        serde_json::to_value(Stats::read(&self.store()).0).unwrap()["games"].as_u64().unwrap()
    }
}

fn apply(session: &mut Session<Play>, command: Command) {
    session.change(|play| play.apply(command)).unwrap();
}

fn flip(session: &mut Session<Play>, card: Card) {
    let at = session.game().game.round().board().places_of(card).first().unwrap();
    apply(session, Command::Flip(at));
}

fn errors(session: &mut Session<Play>) -> Vec<String> {
    session.take_notices().map(|error| error.say(Language::English)).collect()
}

/// Saves a game to `disk`, and returns it.
fn saved_game(disk: &Disk) -> Play {
    let mut session = disk.open(Rules::Classic);
    flip(&mut session, Card::Voltorb);
    apply(&mut session, Command::NextRound);
    flip(&mut session, Card::One);
    apply(&mut session, Command::Mark("E5".parse().unwrap(), "2x".parse().unwrap()));
    session.game().clone()
}

#[test]
fn a_damaged_or_impossible_save_is_set_aside() {
    let edits: [fn(String) -> String; 6] = [
        |save| save[..save.len() / 2].to_owned(),
        |save| save.replace('"', "\u{7}"),
        |save| save.replace("\"journal\":1", "\"journal\":2"),
        |save| save.replace("\"cashed_out\":false", "\"cashed_out\":true"),
        |save| save.replace("\"flipped\":[", "\"flipped\":[\"A1\",\"A1\","),
        |save| save.replace("classic", "original"),
    ];
    for edit in edits {
        let disk = Disk::new();
        saved_game(&disk);
        let damaged = edit(fs::read_to_string(disk.path("saves/classic.json")).unwrap());
        fs::write(disk.path("saves/classic.json"), &damaged).unwrap();
        let mut session = disk.open(Rules::Classic);
        assert!(
            matches!(&errors(&mut session)[..], [error] if error.contains("classic.json.damaged-1"))
        );
        assert_eq!(fs::read_to_string(disk.path("saves/classic.json.damaged-1")).unwrap(), damaged);
        assert!(!session.is_resumed() && session.is_kept());
    }
}

#[test]
fn coins_that_no_round_can_pay_make_a_save_impossible() {
    let disk = Disk::new();
    saved_game(&disk);
    let journal = fs::read_to_string(disk.path("saves/classic.journal")).unwrap();
    fs::write(disk.path("saves/classic.journal"), journal.replace("\"coins\":0", "\"coins\":999"))
        .unwrap();
    assert!(errors(&mut disk.open(Rules::Classic))[0].contains("damaged"));
}

#[test]
fn a_past_round_must_be_one_that_its_level_can_give() {
    let is_possible = |rules, level: u8, outcome: &str, flips: u8, coins: u64| {
        let entry = serde_json::json!({ "level": level, "outcome": outcome, "flips": flips, "coins": coins, "assisted": false });
        let setup = Setup::new(rules, 1);
        Play::restore(
            Play::start(Seed::chosen(1), setup).state(),
            vec![serde_json::from_value(entry).unwrap()],
        )
        .is_some()
    };
    // Each case is (level, outcome, flips, coins, whether that is possible). Level 1 has six
    // Voltorbs, so at most 19 number cards can be flipped.
    let cases = [
        (1, "lost", 19, 0, true),
        (1, "lost", 20, 0, false),
        (2, "lost", 1, 0, false),
        (1, "cashed_out", 2, 6, true),
        (1, "cashed_out", 1, 6, false),
        (1, "cashed_out", 2, 5, false),
    ];
    for (level, outcome, flips, coins, expected) in cases {
        assert_eq!(
            is_possible(Rules::Original, level, outcome, flips, coins),
            expected,
            "{outcome} {flips} {coins}"
        );
    }
    assert!(!is_possible(Rules::Classic, 1, "cashed_out", 2, 6));
}

#[test]
fn only_ordinary_games_and_the_first_play_of_a_daily_one_are_recorded() {
    let disk = Disk::new();
    let daily = Seed::daily(date(2026, 1, 2));
    for (seed, total) in [
        (Seed::chosen(1), 0),
        (Seed::random().for_practice(), 0),
        (daily, 1),
        (daily, 1),
        (Seed::random(), 2),
    ] {
        let mut session =
            Session::open(disk.store(), Play::new(seed, Rules::Classic, BoardKind::Ordinary));
        flip(&mut session, Card::Voltorb);
        apply(&mut session, Command::Exit);
        assert_eq!(disk.recorded_games(), total);
    }
}

#[test]
fn a_daily_puzzle_counts_toward_a_streak_only_on_its_day_or_the_next() {
    let disk = Disk::new();
    let record = |(day, finished): (u8, u8)| {
        let puzzle =
            r#"{"difficulty":"easy","millis":1,"hints":0,"guesses":0,"flips_at_last_help":null}"#;
        let game = format!(r#"{{"puzzle":{puzzle},"solved":true,"daily":"2026-03-{day:02}"}}"#);
        format!(r#"{{"version":1,"id":"{day}","date":"2026-03-{finished:02}","game":{game}}}"#)
            + "\n"
    };
    // Each pair is the day of a daily puzzle and the day it was solved. The last puzzle was solved
    // four days late.
    let solves = [(1, 1), (2, 3), (3, 3), (5, 5), (6, 6), (4, 8)];
    fs::create_dir_all(disk.path("")).unwrap();
    fs::write(disk.path("records.jsonl"), solves.map(record).concat()).unwrap();
    let streaks_on = |today| {
        let easy = &Stats::read_on(&disk.store(), crate::storage::Records::All, today).0.puzzles[0];
        [easy.daily_streak, easy.longest_daily_streak]
    };
    assert_eq!(streaks_on(date(2026, 3, 6)), [2, 3]);
    assert_eq!(streaks_on(date(2026, 3, 7)), [2, 3]);
    assert_eq!(streaks_on(date(2026, 3, 8)), [0, 3]);
    assert_eq!(streaks_on(date(9999, 12, 31)), [0, 3]);
}

#[test]
fn the_cards_of_a_sweep_are_saved_for_the_review() {
    let disk = Disk::new();
    let mut session = disk.open(Rules::Original);
    let card = session.game().game.round().board().places_of(Card::One).first().unwrap();
    session.change(|play| play.sweep_card(card)).unwrap();
    drop(session);
    assert_eq!(disk.open(Rules::Original).game().swept, card.into());
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn any_game_comes_back_whole_from_its_save(seed: u64, is_original: bool, moves in prop::collection::vec((0usize..25, 0u8..12), 0..80)) {
        let mut play = Play::new(Seed::chosen(seed), Rules::VARIANTS[usize::from(is_original)], BoardKind::Ordinary);
        for (index, kind) in moves {
            let at = Position::wrapping(index / 5, index);
            let is_safe = play.game.round().board().card(at) != Card::Voltorb;
            let command = match kind {
                0 => Command::CashOut,
                1 | 2 => Command::NextRound,
                3 => Command::Flip(at),
                _ if is_safe && kind > 4 => Command::Flip(at),
                _ if play.game.round().card(at).is_some() => continue,
                _ => {
                    let mut notebook = play.notebook.clone();
                    notebook.undo_stack.push(notebook.notes);
                    notebook.notes.set(at, "1x".parse().unwrap());
                    let _ = play.keep(notebook);
                    continue;
                }
            };
            let _ = play.apply(command);
        }
        let state = serde_json::from_str(&serde_json::to_string(&play.state()).unwrap()).unwrap();
        prop_assert_eq!(Play::restore(state, play.journal_from(0)), Some(play));
    }

    #[test]
    fn a_save_with_any_byte_changed_opens_or_is_set_aside(place: usize, byte: u8) {
        let disk = Disk::new();
        let mut save = include_bytes!("../../../tests/data/format-1/voltorb/saves/original.json").to_vec();
        let place = place % save.len();
        save[place] = byte;
        fs::create_dir_all(disk.path("saves")).unwrap();
        fs::write(disk.path("saves/original.json"), &save).unwrap();
        fs::write(disk.path("saves/original.journal"), include_bytes!("../../../tests/data/format-1/voltorb/saves/original.journal")).unwrap();
        let mut session = disk.open(Rules::Original);
        prop_assert_eq!(errors(&mut session).len(), usize::from(!session.is_resumed()));
    }
}
