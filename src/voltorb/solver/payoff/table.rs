//! A payoff, worked out beforehand for every way that one round can end.

use crate::voltorb::domain::Outcome;
use crate::voltorb::domain::{Card, Puzzle, STREAK_FLIPS};
use crate::voltorb::solver::Candidates;
use crate::voltorb::solver::goal::Ending;
use crate::voltorb::solver::rows::{Survey, columns};

/// How many 2s and 3s are flipped.
#[derive(Debug, Clone, Copy)]
pub(super) struct Multipliers {
    pub(super) twos: u32,
    pub(super) threes: u32,
}

impl Multipliers {
    /// Those of `cards` that are certain.
    #[inline(always)]
    pub(super) fn among(survey: Survey, cards: u32) -> Self {
        Self {
            twos: (survey.certain(2) & cards).count_ones(),
            threes: (survey.certain(3) & cards).count_ones(),
        }
    }

    #[inline(always)]
    pub(super) fn surplus(self) -> u32 {
        self.twos + 2 * self.threes
    }

    pub(super) fn product(self) -> u64 {
        2u64.saturating_pow(self.twos).saturating_mul(3u64.saturating_pow(self.threes))
    }
}

/// Each payoff is counted from the least, which is that of a Voltorb on the first flip.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct PayoffTable {
    pub(super) least: f64,
    pub(super) most: f64,
    /// The flips after which more flips change no payoff.
    pub(super) horizon: u32,
    /// With this many 1s flipped, no win comes too early to pay in full.
    pub(super) ones_needed: u32,
    /// How far the numbers of a board exceed 1, in total.
    pub(super) surplus: u32,
    /// Any stop at the horizon pays the most, so all that counts is to get there.
    pub(super) is_survival: bool,
    lost: [f64; FLIP_COUNTS],
    /// By 3s, then 2s, then flips: for cashing out, or for winning once no 2 or 3 is left.
    stopped: Vec<Vec<[f64; FLIP_COUNTS]>>,
}

const FLIP_COUNTS: usize = STREAK_FLIPS as usize + 1;

impl PayoffTable {
    pub(crate) fn new(candidates: &Candidates, payoff: impl Fn(Ending) -> f64) -> Self {
        let surplus = u32::from(Puzzle::new(*candidates.puzzle.clues()).surplus());
        let least = payoff(Ending { outcome: Outcome::Lost, flips: 0, product: 1 });
        let by_flips = |outcome, product| {
            std::array::from_fn(|flips| {
                payoff(Ending { outcome, flips: flips as u8, product }) - least
            })
        };
        let stopped = |it: Multipliers| {
            by_flips(
                if it.surplus() == surplus { Outcome::Won } else { Outcome::CashedOut },
                it.product(),
            )
        };
        let row = |threes| {
            (0..=surplus - 2 * threes)
                .map(|twos| stopped(Multipliers { twos, threes }))
                .collect::<Vec<_>>()
        };
        let (lost, stopped): ([f64; FLIP_COUNTS], Vec<_>) =
            (by_flips(Outcome::Lost, 1), (0..=surplus / 2).map(row).collect());

        let settles = |payoffs: &[f64; FLIP_COUNTS]| {
            payoffs.iter().take_while(|&&it| it < payoffs[FLIP_COUNTS - 1]).count() as u32
        };
        let counts_of_threes = candidates
            .list
            .iter()
            .fold(0u32, |set, it| set | 1 << it.board.places_of(Card::Three).len());
        let wins = || {
            columns(counts_of_threes)
                .filter_map(|threes| Some((threes as u32, stopped.get(threes)?.last()?)))
        };
        let most = wins().map(|(_, it)| it[FLIP_COUNTS - 1]).fold(0.0, f64::max);
        Self {
            least,
            most,
            is_survival: stopped[0][0][FLIP_COUNTS - 1] >= most,
            horizon: stopped.iter().flatten().map(settles).fold(settles(&lost), u32::max),
            ones_needed: wins()
                .map(|(threes, it)| settles(it).saturating_sub(surplus - threes))
                .max()
                .unwrap_or(0),
            surplus,
            lost,
            stopped,
        }
    }

    #[inline(always)]
    pub(super) fn lost(&self, flips: u32) -> f64 {
        self.lost[flips.min(self.horizon) as usize]
    }

    /// For cashing out with these flipped, or for winning if they are all that there are.
    #[inline(always)]
    pub(super) fn stopped(&self, flipped: Multipliers, flips: u32) -> f64 {
        self.stopped[flipped.threes as usize][flipped.twos as usize]
            [flips.min(self.horizon) as usize]
    }
}
