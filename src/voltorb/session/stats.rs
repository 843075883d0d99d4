//! The records: best games, win rates by level and streaks, for each kind of game.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, VecDeque};

use jiff::civil::Date;
use serde::Serialize;

use super::PuzzleScore;
use super::play::Play;
use super::save::{GameRecord, Record};
use crate::seed::today;
use crate::storage::{Problem, Store, read_records};
use crate::voltorb::analysis::Difficulty;
use crate::voltorb::domain::{Level, Rules};

const RECENT_REVIEWS: usize = 20;
const BEST_GAMES: usize = 5;

/// The rules, whether the game is no-guess, and whether it was assisted.
type Kind = (Rules, bool, bool);

#[derive(Debug, Default, Serialize)]
pub(crate) struct Stats {
    pub(crate) games: u64,
    pub(crate) groups: Vec<Group>,
    pub(crate) puzzles: Vec<PuzzleStats>,
    /// Of the rounds that were last reviewed, the oldest first.
    pub(crate) accuracy: VecDeque<f64>,
    /// The names of the lessons that are done.
    pub(crate) lessons: Vec<String>,
}

#[derive(Debug, Serialize)]
pub(crate) struct PuzzleStats {
    pub(crate) difficulty: Difficulty,
    pub(crate) played: u64,
    pub(crate) solved: u64,
    pub(crate) clean: u64,
    /// Of the clean solves.
    pub(crate) best_seconds: Vec<u64>,
    /// The days in a row with the daily puzzle solved, up to today or yesterday.
    pub(crate) daily_streak: usize,
    #[serde(skip)]
    days: BTreeSet<Date>,
}

impl PuzzleStats {
    fn add(&mut self, score: PuzzleScore, is_solved: bool, daily: Option<Date>) {
        self.played += 1;
        self.solved += u64::from(is_solved);
        self.days.extend(daily.filter(|_| is_solved));
        if is_solved && score.is_clean() {
            self.clean += 1;
            self.best_seconds.push(score.millis / 1000);
            self.best_seconds.sort_unstable();
            self.best_seconds.truncate(BEST_GAMES);
        }
    }

    fn streak_until(&self, today: Date) -> usize {
        let back = std::iter::successors(Some(today), |day| day.yesterday().ok());
        back.skip(usize::from(!self.days.contains(&today)))
            .take_while(|day| self.days.contains(day))
            .count()
    }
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
fn add(groups: &mut BTreeMap<Kind, Group>, date: Date, record: &GameRecord) -> Option<()> {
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
        Self::read_on(store, today())
    }

    pub(crate) fn read_on(store: &Store, today: Date) -> (Self, Option<Problem>) {
        let (mut groups, mut stats) = (BTreeMap::new(), Self::default());
        let blank = |difficulty| PuzzleStats {
            difficulty,
            played: 0,
            solved: 0,
            clean: 0,
            best_seconds: Vec::new(),
            daily_streak: 0,
            days: BTreeSet::new(),
        };
        let mut puzzles = Difficulty::ALL.map(blank);
        let problem = read_records::<Play>(store, |date, record| {
            match record {
                Record::Game(game) => return add(&mut groups, date, &game).is_some(),
                Record::Puzzle { puzzle, solved, daily } => {
                    puzzles[puzzle.difficulty as usize].add(puzzle, solved, daily);
                }
                Record::Review { accuracy } if !(0.0..=1.0).contains(&accuracy) => return false,
                Record::Review { accuracy } => {
                    stats.accuracy.push_back(accuracy);
                    stats.accuracy.drain(..stats.accuracy.len().saturating_sub(RECENT_REVIEWS));
                }
                Record::Lesson { lesson } => stats.lessons.push(lesson),
            }
            true
        });
        stats.groups = groups.into_values().collect();
        stats.games = stats.groups.iter().map(|group| group.games).sum();
        stats.puzzles = puzzles
            .into_iter()
            .filter(|it| it.played > 0)
            .map(|it| PuzzleStats { daily_streak: it.streak_until(today), ..it })
            .collect();
        (stats, problem)
    }

    pub(crate) fn daily_streak(&self, difficulty: Difficulty) -> usize {
        self.puzzles.iter().find(|it| it.difficulty == difficulty).map_or(0, |it| it.daily_streak)
    }
}
