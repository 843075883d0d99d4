//! The records: best games, win rates by level and streaks, for each kind of game.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::Serialize;

use super::play::Play;
use super::save::Record;
use crate::storage::{Problem, Store, read_records};
use crate::voltorb::domain::{Level, Rules};

const BEST_GAMES: usize = 5;

/// The rules, whether the game is no-guess, and whether it was assisted.
type Kind = (Rules, bool, bool);

#[derive(Debug, Default, Serialize)]
pub(crate) struct Stats {
    pub(crate) games: u64,
    pub(crate) groups: Vec<Group>,
}

#[derive(Debug, Default, Serialize)]
pub(crate) struct Group {
    #[serde(skip)]
    pub(crate) rules: Rules,
    #[serde(rename = "rules")]
    rules_name: &'static str,
    pub(crate) no_guess: bool,
    pub(crate) assisted: bool,
    pub(crate) games: u64,
    pub(crate) longest_win_streak: u32,
    pub(crate) best_games: Vec<BestGame>,
    pub(crate) levels: Vec<ByLevel>,
}

#[derive(Debug, Serialize)]
pub(crate) struct BestGame {
    pub(crate) coins: u64,
    pub(crate) rounds: u64,
    pub(crate) date: Date,
    pub(crate) seed: u64,
}

#[derive(Debug, Serialize)]
pub(crate) struct ByLevel {
    pub(crate) level: u8,
    pub(crate) rounds: u64,
    pub(crate) won: u64,
}

fn group(groups: &mut BTreeMap<Kind, Group>, kind: Kind) -> &mut Group {
    let (rules, no_guess, assisted) = kind;
    let rules_name = rules.name();
    groups.entry(kind).or_insert(Group {
        rules,
        rules_name,
        no_guess,
        assisted,
        ..Group::default()
    })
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
    pub(crate) fn read(store: &Store) -> (Self, Option<Problem>) {
        let mut groups = BTreeMap::new();
        let problem =
            read_records::<Play>(store, |date, record| add(&mut groups, date, &record).is_some());
        let groups: Vec<Group> = groups.into_values().collect();
        (Self { games: groups.iter().map(|group| group.games).sum(), groups }, problem)
    }
}
