//! Makes the tables of worth by policy iteration: find best play for a worth, then the worth of
//! that play, and repeat.

mod chain;
mod rounds;
mod sample;

use std::fmt::Display;

use self::chain::{STANDINGS, STREAKS, long_run, standings};
use self::rounds::RoundsNeeded;
use self::sample::play_each_level;
use super::worth::Standing;

/// Sample numbers of coins that a player may still need to reach a target.
const NEAR_TARGETS: [usize; 7] = [6, 20, 50, 120, 300, 700, 1500];

/// The contents of the two files in `assets`.
pub struct Tables {
    /// The text of `worth.csv`.
    pub worth: String,
    /// The text of `rounds.csv`. For each level and streak, it gives the mean rounds needed to win
    /// various amounts of coins.
    pub rounds: String,
}

/// Builds the solver's two tables. For each level and streak, one gives the extra coins that they
/// bring in the long run. The other gives the mean rounds needed to win various amounts of coins.
///
/// The figures come from playing `openings` sample deals on each level. This is done `passes`
/// times, and each pass uses the previous pass's figures to play better. After each pass, `report`
/// is called with the mean coins per round.
///
/// Returns `None` if solving a deal needs too much memory.
pub fn make_tables(openings: u32, passes: usize, report: impl Fn(f64)) -> Option<Tables> {
    let mut worth = [0.0; STANDINGS];
    let mut plays = Vec::new();
    for _ in 0..passes {
        plays = play_each_level(openings, STREAKS, |level, streak, result| {
            let next = Standing::new(level, streak as u32).after(result);
            result.coins() as f64 + worth[next.index()]
        })?;
        let solved = long_run(&plays.concat());
        worth = never_falling(solved.worth);
        report(solved.coins_a_round);
    }
    let far = RoundsNeeded::with(&plays);
    let near_plays = play_each_level(openings, NEAR_TARGETS.len(), |level, index, result| {
        let need = NEAR_TARGETS[index].saturating_sub(result.coins() as usize);
        -far.never_rising(need)[Standing::new(level, 0).after(result).index()]
    })?;
    for (known, near) in plays.iter_mut().zip(near_plays) {
        known.extend(near);
    }
    Some(Tables { worth: worth_table(&worth), rounds: rounds_table(&RoundsNeeded::with(&plays)) })
}

/// Mends sampling noise, since the search relies on a longer streak, or a higher level with no
/// streak, never being worth less.
fn never_falling(mut worth: [f64; STANDINGS]) -> [f64; STANDINGS] {
    for index in 1..STANDINGS {
        let below = if index % STREAKS == 0 { index - STREAKS } else { index - 1 };
        worth[index] = worth[index].max(worth[below]);
    }
    worth
}

fn csv_line(start: impl Display, figures: impl Iterator<Item = String>) -> String {
    figures.fold(start.to_string(), |line, figure| line + "," + &figure) + "\n"
}

fn worth_table(worth: &[f64; STANDINGS]) -> String {
    let mut table = csv_line("level", (0..STREAKS).map(|streak| streak.to_string()));
    for (by_streak, level) in worth.chunks(STREAKS).zip(1..) {
        table += &csv_line(level, by_streak.iter().map(|coins| format!("{coins:.0}")));
    }
    table
}

fn rounds_table(rounds: &RoundsNeeded) -> String {
    // Each amount of coins is about a quarter more than the one before.
    let amounts: Vec<usize> = std::iter::successors(Some(1), |coins| Some(coins + coins / 4 + 1))
        .take_while(|&coins| coins <= rounds::MOST_COINS)
        .collect();
    let mut table = csv_line("level,streak", amounts.iter().map(usize::to_string));
    for standing in standings() {
        let figure =
            |&coins: &usize| format!("{:.2}", rounds.never_rising(coins)[standing.index()]);
        let start = format!("{},{}", standing.level, standing.streak);
        table += &csv_line(start, amounts.iter().map(figure));
    }
    table
}
