//! Playing for coins against playing to win, on openings that the tables weren't made from.

use super::chain::{STREAKS, long_run};
use super::sample::{Sample, Spread, on_each_level};
use crate::voltorb::domain::{Card, Level, Outcome, Position, Positions, Puzzle, STREAK_FLIPS};
use crate::voltorb::solver::candidates::Candidate;
use crate::voltorb::solver::goal::Ending;
use crate::voltorb::solver::rows::COLUMNS;
use crate::voltorb::solver::win::greedy::{Outlook, split};
use crate::voltorb::solver::{Candidates, Goal};

/// Larger openings get the narrow search, which can only lower the figure for coins.
const MOST_FOR_EXACT_PLAY: usize = 5000;

/// The coins a round in the long run, for the goal `coins` and for a rival who plays to win.
///
/// The rival takes safe cards as the hints of release 1.0.0 do. Each level gets a function of its own
/// that chooses the gambles. `None` if one fails to.
pub fn coins_a_round<R: FnMut(&Puzzle) -> Option<Position>>(
    seed: u64,
    openings: u32,
    rival: impl Fn(Level) -> Option<R> + Sync,
) -> Option<[f64; 2]> {
    let sample = Sample { seed, openings };
    let theirs = on_each_level(|level| {
        let (mut choose, mut spread) = (rival(level)?, Spread::new());
        for Candidates { puzzle, mut list, outlook } in sample.of_level(level) {
            let mut endings = Vec::new();
            follow(&mut choose, puzzle, &mut list, &mut endings)?;
            for (_, weight) in &mut endings {
                *weight /= outlook.weight as f64;
            }
            sample.add(&mut spread, &endings);
        }
        Some(vec![spread; STREAKS])
    })?;
    let width =
        |it: &Candidates| if it.count() > MOST_FOR_EXACT_PLAY { super::WIDTH } else { COLUMNS };
    let ours = sample.play_for(STREAKS, width, |level, streak, ending| {
        Goal::Coins { level, streak: streak as u32 }.payoff(ending)
    })?;
    Some([ours, theirs].map(|chain| long_run(&chain.concat()).1))
}

/// A safe card that may be a 2 or a 3. Short of 8 flips, one that could end the round comes after the
/// safe 1s, and so does any gamble.
fn safe_card(puzzle: &Puzzle, set: &[Candidate], outlook: &Outlook) -> Option<Position> {
    let safe: Positions = puzzle.hidden().iter().filter(|&at| outlook.risk(at) == 0).collect();
    let useful = safe & outlook.multipliers();
    if puzzle.flips() + u8::from(!useful.is_empty()) >= STREAK_FLIPS {
        return useful.first();
    }
    let cannot_win =
        |&at: &Position| set.iter().all(|it| it.board.card(at).number() <= puzzle.surplus());
    useful.iter().find(cannot_win).or((safe - useful).first()).or(useful.first())
}

/// Plays every board of `set` to its end, and adds each ending with its weight.
fn follow(
    choose: &mut impl FnMut(&Puzzle) -> Option<Position>,
    puzzle: Puzzle,
    set: &mut [Candidate],
    endings: &mut Spread,
) -> Option<()> {
    let outlook = Outlook::of(set);
    let ending = |outcome| Ending { outcome, flips: puzzle.flips(), product: puzzle.product() };
    if puzzle.is_won() {
        endings.push((ending(Outcome::Won), outlook.weight as f64));
        return Some(());
    }
    let at = safe_card(&puzzle, set, &outlook).or_else(|| choose(&puzzle))?;
    endings.push((ending(Outcome::Lost), outlook.risk(at) as f64));
    for (part, card) in split(set, at).into_iter().zip([Card::One, Card::Two, Card::Three]) {
        if !part.is_empty() {
            follow(choose, puzzle.reveal(at, card).ok()?, part, endings)?;
        }
    }
    Some(())
}
