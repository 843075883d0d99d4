//! Makes the tables of what a level and a streak are worth, and measures ways to play.
//!
//! Worth and best play define each other. So each pass fixes the worth, adds up where best play
//! leads from each standing, and solves that chain for the next worth.

mod chain;
mod comparison;
mod rounds;
mod sample;

pub use comparison::coins_a_round;

use std::fmt::Display;

use self::chain::{STANDINGS, STREAKS, long_run, standings};
use self::rounds::RoundsNeeded;
use self::sample::{Sample, Spread};
use super::goal::Ending;
use super::worth::Standing;

const SEED: u64 = 1001;
/// The search tries only the safest few moves, since thousands of openings are played in each pass.
const WIDTH: usize = 3;
/// Best play changes as a target comes near, so it is also found for these missing coins.
const NEAR_TARGETS: [usize; 7] = [6, 20, 50, 120, 300, 700, 1500];

/// The texts of `worth.csv` and `rounds.csv`. `report` is told the coins a round after each pass.
///
/// `None` if an opening needs more memory than the search may take.
pub fn make_tables(openings: u32, passes: usize, report: impl Fn(f64)) -> Option<[String; 2]> {
    let sample = Sample { seed: SEED, openings };
    let (mut worth, mut plays) = ([0.0; STANDINGS], Vec::new());
    for _ in 0..passes {
        plays = sample.play_for(
            STREAKS,
            |_| WIDTH,
            |level, streak, ending: Ending| {
                ending.coins() as f64
                    + worth[Standing::new(level, streak as u32).after(ending).index()]
            },
        )?;
        let (solved, coins_a_round) = long_run(&plays.concat());
        worth = never_falling(solved);
        report(coins_a_round);
    }
    let far = RoundsNeeded::with(&plays);
    let near: Vec<Vec<Spread>> = sample.play_for(
        NEAR_TARGETS.len(),
        |_| WIDTH,
        |level, index, ending| {
            let need = NEAR_TARGETS[index].saturating_sub(ending.coins() as usize);
            -far.never_rising(need)[Standing::new(level, 0).after(ending).index()]
        },
    )?;
    plays.iter_mut().zip(near).for_each(|(known, near)| known.extend(near));
    Some([worth_table(&worth), rounds_table(&RoundsNeeded::with(&plays))])
}

/// The search needs more flips never to pay less, which the noise of a sample could break. More flips
/// lead to a longer streak, or to a higher level with none.
fn never_falling(mut worth: [f64; STANDINGS]) -> [f64; STANDINGS] {
    for index in 1..STANDINGS {
        let below = if index % STREAKS == 0 { index - STREAKS } else { index - 1 };
        worth[index] = worth[index].max(worth[below]);
    }
    worth
}

fn line(start: impl Display, figures: impl Iterator<Item = String>) -> String {
    figures.fold(start.to_string(), |line, figure| line + "," + &figure) + "\n"
}

fn worth_table(worth: &[f64; STANDINGS]) -> String {
    let row = |(row, level): (&[f64], u8)| line(level, row.iter().map(|it| format!("{it:.0}")));
    line("level", (0..STREAKS).map(|it| it.to_string()))
        + &worth.chunks(STREAKS).zip(1..).map(row).collect::<String>()
}

fn rounds_table(rounds: &RoundsNeeded) -> String {
    let columns: Vec<usize> = std::iter::successors(Some(1), |it| Some(it + it / 4 + 1))
        .take_while(|&it| it <= rounds::MOST_COINS)
        .collect();
    let row = |it: Standing| {
        let figures =
            columns.iter().map(|&coins| format!("{:.2}", rounds.never_rising(coins)[it.index()]));
        line(format!("{},{}", it.level, it.streak), figures)
    };
    line("level,streak", columns.iter().map(usize::to_string))
        + &standings().map(row).collect::<String>()
}
