//! The records: best games, win rates by level and streaks, for each kind of game.

mod chart;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::Serialize;

use super::domain::{Level, Rules};
use super::play::Play;
use super::save::Record;
use crate::storage::{Problem, Store, read_records};

const BEST_GAMES: usize = 5;

/// The rules, whether the game is no-guess, and whether it was assisted.
type Kind = (Rules, bool, bool);

#[derive(Debug, Serialize)]
pub(super) struct Stats {
    games: u64,
    groups: Vec<Group>,
}

#[derive(Debug, Default, Serialize)]
struct Group {
    #[serde(serialize_with = "rules_name")]
    rules: Rules,
    no_guess: bool,
    assisted: bool,
    games: u64,
    longest_win_streak: u32,
    best_games: Vec<BestGame>,
    levels: Vec<ByLevel>,
}

#[derive(Debug, Serialize)]
struct BestGame {
    coins: u64,
    rounds: u64,
    date: Date,
    seed: u64,
}

#[derive(Debug, Serialize)]
struct ByLevel {
    level: u8,
    rounds: u64,
    won: u64,
}

#[allow(clippy::trivially_copy_pass_by_ref)]
fn rules_name<S: serde::Serializer>(rules: &Rules, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(rules.name())
}

fn group(groups: &mut BTreeMap<Kind, Group>, kind: Kind) -> &mut Group {
    let (rules, no_guess, assisted) = kind;
    groups.entry(kind).or_insert_with(|| Group { rules, no_guess, assisted, ..Group::default() })
}

/// A game counts as assisted if any of its rounds was, but each round counts as what it was.
fn add(groups: &mut BTreeMap<Kind, Group>, date: Date, record: &Record) -> Option<()> {
    let rules = Rules::from_name(&record.rules)?;
    let is_level = |level| Level::new(level).is_some_and(|level| level <= rules.top_level());
    record.levels.iter().all(|it| is_level(it.level) && it.won <= it.rounds).then_some(())?;

    let games = group(groups, (rules, record.no_guess, record.assisted));
    games.games += 1;
    games.longest_win_streak = games.longest_win_streak.max(record.win_streak);
    let rounds = record.levels.iter().map(|it| u64::from(it.rounds)).sum();
    games.best_games.push(BestGame { coins: record.coins, rounds, date, seed: record.seed });
    games.best_games.sort_by_key(|game| (Reverse(game.coins), game.rounds));
    games.best_games.truncate(BEST_GAMES);

    for played in &record.levels {
        let levels = &mut group(groups, (rules, record.no_guess, played.assisted)).levels;
        let index =
            levels.binary_search_by_key(&played.level, |it| it.level).unwrap_or_else(|index| {
                levels.insert(index, ByLevel { level: played.level, rounds: 0, won: 0 });
                index
            });
        levels[index].rounds += u64::from(played.rounds);
        levels[index].won += u64::from(played.won);
    }
    Some(())
}

impl Stats {
    pub(super) fn read(store: &Store) -> (Self, Option<Problem>) {
        let mut groups = BTreeMap::new();
        let problem =
            read_records::<Play>(store, |date, record| add(&mut groups, date, &record).is_some());
        let groups: Vec<Group> = groups.into_values().collect();
        (Self { games: groups.iter().map(|group| group.games).sum(), groups }, problem)
    }
}
