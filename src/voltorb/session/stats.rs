//! The player's statistics for each kind of game: their best games, their streaks, and their win
//! rate at each level.

use std::cmp::Reverse;
use std::collections::{BTreeMap, VecDeque};

use jiff::civil::Date;
use serde::Serialize;
use strum::VariantArray;

use super::Ladder;
use super::PuzzleScore;
use super::play::Play;
use super::save::{GameRecord, Record};
use crate::seed::today;
use crate::storage::{Problem, Records, Store, read_records};
use crate::streak::Days;
use crate::voltorb::analysis::Difficulty;
use crate::voltorb::domain::Outcome;
use crate::voltorb::domain::{Level, Rules};

const RECENT_REVIEWS: usize = 20;
const BEST_GAMES: usize = 5;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Kind {
    rules: Rules,
    no_guess: bool,
    assisted: bool,
}

#[derive(Debug, Default, Serialize)]
pub(crate) struct Stats {
    pub(crate) games: u64,
    pub(crate) groups: Vec<Group>,
    pub(crate) puzzles: Vec<PuzzleStats>,
    #[serde(skip_serializing_if = "Ladder::is_unplayed")]
    pub(crate) ladder: Ladder,
    /// The accuracy scores (0 to 1, where 1 is optimal play) of recently reviewed rounds, oldest
    /// first.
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
    /// The shortest times, in seconds, in which a puzzle was solved with no hint and no guess.
    pub(crate) best_seconds: Vec<u64>,
    /// The number of consecutive days whose daily puzzle was solved, ending today or yesterday.
    pub(crate) daily_streak: usize,
    pub(crate) longest_daily_streak: usize,

    #[serde(skip)]
    days: Days,
}

impl PuzzleStats {
    /// Counts a puzzle that the player solved.
    fn add_solved(&mut self, score: PuzzleScore, day: Option<Date>, finished: Date) {
        self.solved += 1;
        if let Some(day) = day {
            self.days.add(day, finished);
        }
        if score.is_clean() {
            self.clean += 1;
            self.best_seconds.push(score.seconds());
            self.best_seconds.sort_unstable();
            self.best_seconds.truncate(BEST_GAMES);
        }
    }

    fn with_streaks(self, today: Date) -> Self {
        Self {
            daily_streak: self.days.streak(today),
            longest_daily_streak: self.days.longest_streak(),
            ..self
        }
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
    let Kind { rules, no_guess, assisted } = kind;
    let rules_name = rules.into();
    groups.entry(kind).or_insert(Group {
        rules,
        rules_name,
        no_guess,
        assisted,
        ..Group::default()
    })
}

/// `None` for an invalid record. One assisted round makes a game assisted, but win rates go round
/// by round.
fn add(groups: &mut BTreeMap<Kind, Group>, date: Date, record: &GameRecord) -> Option<()> {
    let rules: Rules = record.rules.parse().ok()?;
    let is_level = |level| Level::new(level).is_some_and(|level| level <= rules.top_level());
    record.levels.iter().all(|it| is_level(it.level) && it.won <= it.rounds).then_some(())?;

    let kind = Kind { rules, no_guess: record.no_guess, assisted: record.assisted };
    let games = group(groups, kind);
    games.games += 1;
    games.longest_win_streak = games.longest_win_streak.max(record.win_streak);
    let rounds = record.levels.iter().map(|it| u64::from(it.rounds)).sum();
    games.best_games.push(BestGame { coins: record.coins, rounds, date, seed: record.seed });
    games.best_games.sort_by_key(|game| (Reverse(game.coins), game.rounds));
    games.best_games.truncate(BEST_GAMES);

    for played in &record.levels {
        let levels = &mut group(groups, Kind { assisted: played.assisted, ..kind }).levels;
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
        Self::read_some(store, Records::All)
    }

    pub(crate) fn read_some(store: &Store, which: Records) -> (Self, Option<Problem>) {
        Self::read_on(store, which, today())
    }

    pub(crate) fn read_on(store: &Store, which: Records, today: Date) -> (Self, Option<Problem>) {
        let mut groups = BTreeMap::new();
        let mut stats = Self::default();
        let blank = |difficulty| PuzzleStats {
            difficulty,
            played: 0,
            solved: 0,
            clean: 0,
            best_seconds: Vec::new(),
            daily_streak: 0,
            longest_daily_streak: 0,
            days: Days::default(),
        };
        let mut puzzles: Vec<_> = Difficulty::VARIANTS.iter().copied().map(blank).collect();
        let problem = read_records::<Play>(store, which, |date, record| {
            match record {
                Record::Game(game) => return add(&mut groups, date, &game).is_some(),
                Record::Puzzle { puzzle, solved, lost, .. } if puzzle.rung.is_some() => {
                    stats.ladder.add(
                        puzzle,
                        solved.then_some(Outcome::Won).or(lost.then_some(Outcome::Lost)),
                    );
                }
                Record::Offer { offered } => _ = stats.ladder.offered.insert(offered),
                Record::Puzzle { puzzle, solved, daily, .. } => {
                    let stats = &mut puzzles[puzzle.difficulty as usize];
                    stats.played += 1;
                    if solved {
                        stats.add_solved(puzzle, daily, date);
                    }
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
            .map(|it| it.with_streaks(today))
            .collect();
        (stats, problem)
    }

    /// The daily puzzle that the menu offers: the one with the longest streak.
    pub(crate) fn daily_difficulty(&self) -> Difficulty {
        let streaks = self.puzzles.iter().filter(|it| it.daily_streak > 0);
        streaks.max_by_key(|it| it.daily_streak).map_or(Difficulty::Medium, |it| it.difficulty)
    }

    pub(crate) fn streak_at_stake(&self, today: Date) -> Option<usize> {
        self.puzzles
            .iter()
            .find(|it| it.difficulty == self.daily_difficulty())?
            .days
            .at_stake(today)
    }

    /// The time to beat on a puzzle like this one.
    pub(crate) fn best_seconds(&self, score: PuzzleScore) -> Option<u64> {
        match score.rung {
            Some(rung) => self.ladder.best_seconds.get(&rung).copied(),
            None => self
                .puzzles
                .iter()
                .find(|it| it.difficulty == score.difficulty)?
                .best_seconds
                .first()
                .copied(),
        }
    }

    pub(crate) fn daily_streak(&self, difficulty: Difficulty) -> usize {
        self.puzzles.iter().find(|it| it.difficulty == difficulty).map_or(0, |it| it.daily_streak)
    }
}
