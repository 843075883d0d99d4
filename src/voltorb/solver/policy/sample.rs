//! Plays a sample of each level's openings, adding up exactly over each opening's candidates.

use std::collections::HashMap;

use crate::voltorb::domain::{Level, Puzzle, Rules, STREAK_FLIPS, Setup};
use crate::voltorb::solver::goal::Ending;
use crate::voltorb::solver::payoff::PayoffTable;
use crate::voltorb::solver::{Candidates, Prior, Solver};

/// The ways that a round ends, with their chances.
pub(super) type Spread = Vec<(Ending, f64)>;

#[derive(Clone, Copy)]
pub(super) struct Sample {
    pub(super) seed: u64,
    pub(super) openings: u32,
}

impl Sample {
    /// For each level, the spread of best play for each of `count` payoffs.
    pub(super) fn play_for(
        self,
        count: usize,
        width: impl Fn(&Candidates) -> usize + Sync,
        payoff: impl Fn(Level, usize, Ending) -> f64 + Sync,
    ) -> Option<Vec<Vec<Spread>>> {
        on_each_level(|level| {
            let (mut solver, mut spreads) = (Solver::new(), vec![Spread::new(); count]);
            for candidates in self.of_level(level) {
                let (mut last_payoffs, mut endings) = (None, Vec::new());
                for (index, spread) in spreads.iter_mut().enumerate() {
                    let payoffs =
                        PayoffTable::new(&candidates, |ending| payoff(level, index, ending));
                    if last_payoffs.as_ref() != Some(&payoffs) {
                        endings = solver.endings(&candidates, &payoffs, width(&candidates))?;
                        last_payoffs = Some(payoffs);
                    }
                    self.add(spread, &endings);
                }
            }
            Some(spreads)
        })
    }

    pub(super) fn of_level(self, level: Level) -> impl Iterator<Item = Candidates> {
        (1..=self.openings).filter_map(move |round| {
            let board = Setup::new(Rules::Original, self.seed).with_level(level).ok()?.deal(round);
            Candidates::new(&Puzzle::new(board.clues()), Prior::Level(Rules::Original, level)).ok()
        })
    }

    /// Adds one opening's share.
    pub(super) fn add(self, spread: &mut Spread, endings: &[(Ending, f64)]) {
        let mut places: HashMap<Ending, usize> =
            spread.iter().enumerate().map(|(place, it)| (it.0, place)).collect();
        for &(ending, chance) in endings {
            // What changes no payoff is left out, which keeps the spread short.
            let ending =
                Ending { flips: ending.flips.min(STREAK_FLIPS), product: ending.coins(), ..ending };
            let place = *places.entry(ending).or_insert_with(|| {
                spread.push((ending, 0.0));
                spread.len() - 1
            });
            spread[place].1 += chance / f64::from(self.openings);
        }
    }
}

/// Does `work` on a thread for each level.
pub(super) fn on_each_level<T: Send>(work: impl Fn(Level) -> Option<T> + Sync) -> Option<Vec<T>> {
    let work = &work;
    std::thread::scope(|scope| {
        let threads: Vec<_> =
            Rules::Original.levels().map(|level| scope.spawn(move || work(level))).collect();
        threads.into_iter().map(|thread| thread.join().ok()?).collect()
    })
}
