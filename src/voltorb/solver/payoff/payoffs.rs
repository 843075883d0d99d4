//! A goal's payoff (score) for every way that one round can end, tabulated before the search.

use crate::voltorb::domain::{Board, Card, Outcome, Puzzle, STREAK_FLIPS};
use crate::voltorb::solver::Candidates;
use crate::voltorb::solver::goal::RoundResult;
use crate::voltorb::solver::search::{Survey, columns};

const FLIP_COUNTS: usize = STREAK_FLIPS as usize + 1;

type ByFlips = [f64; FLIP_COUNTS];

/// How many 2s and 3s are flipped.
#[derive(Debug, Clone, Copy)]
pub(super) struct Multipliers {
    pub(super) twos: u32,
    pub(super) threes: u32,
}

impl Multipliers {
    /// Counts the 2s and 3s on `board`.
    pub(super) fn on(board: Board) -> Self {
        let count = |card| board.places_of(card).len().into();
        Self { twos: count(Card::Two), threes: count(Card::Three) }
    }

    #[inline(always)]
    pub(super) fn among(survey: Survey, cards: u32) -> Self {
        Self {
            twos: (survey.certain(2) & cards).count_ones(),
            threes: (survey.certain(3) & cards).count_ones(),
        }
    }

    /// Returns the number of 2s plus twice the number of 3s.
    #[inline(always)]
    pub(super) fn surplus(self) -> u32 {
        self.twos + 2 * self.threes
    }

    pub(super) fn product(self) -> u64 {
        2u64.saturating_pow(self.twos).saturating_mul(3u64.saturating_pow(self.threes))
    }
}

/// How many cards the player must flip to get a goal's full payoff.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct FlipNeeds {
    /// Once this many cards are flipped, the number of flips no longer affects the payoff (score).
    pub(super) horizon: u32,
    /// The 1s to flip before a win is sure to pay in full.
    pub(super) ones: u32,
}

impl FlipNeeds {
    pub(super) fn max(self, other: Self) -> Self {
        Self { horizon: self.horizon.max(other.horizon), ones: self.ones.max(other.ones) }
    }

    /// Whether the player could win the round too soon.
    #[inline(always)]
    pub(super) fn may_win_early(self, survey: Survey) -> bool {
        survey.certain(1).count_ones() < self.ones
    }
}

/// A goal's payoff (score) for each way that one round can end. `least` is the worst payoff. All
/// the other payoffs are stored as the amount by which they exceed `least`, so none is negative.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Payoffs {
    /// The worst payoff, which is for a Voltorb on the first flip.
    pub(super) least: f64,
    pub(super) most: f64,
    pub(super) most_without_winning: f64,
    pub(super) flip_needs: FlipNeeds,
    /// The number of 2s on the whole board, plus twice the number of 3s.
    pub(super) surplus: u32,
    /// Whether the player gets the best payoff just by surviving enough flips and cashing out,
    /// whatever numbers the cards show.
    pub(super) is_survival: bool,
    lost: ByFlips,
    /// The payoffs for cashing out or winning, indexed by the count of flipped 3s and then by the
    /// count of flipped 2s.
    stopped: Vec<Vec<ByFlips>>,
}

impl Payoffs {
    pub(crate) fn new(candidates: &Candidates, payoff: impl Fn(RoundResult) -> f64) -> Self {
        let surplus = u32::from(Puzzle::new(*candidates.puzzle.clues()).surplus());
        let least = payoff(RoundResult { outcome: Outcome::Lost, flips: 0, product: 1 });
        let by_flips = |outcome, product| -> ByFlips {
            std::array::from_fn(|flips| {
                payoff(RoundResult { outcome, flips: flips as u8, product }) - least
            })
        };
        let stopping_with = |flipped: Multipliers| {
            let is_won = flipped.surplus() == surplus;
            by_flips(if is_won { Outcome::Won } else { Outcome::CashedOut }, flipped.product())
        };
        let with_threes = |threes| -> Vec<ByFlips> {
            let counts_of_twos = 0..=surplus - 2 * threes;
            counts_of_twos.map(|twos| stopping_with(Multipliers { twos, threes })).collect()
        };
        let lost = by_flips(Outcome::Lost, 1);
        let stopped: Vec<Vec<ByFlips>> = (0..=surplus / 2).map(with_threes).collect();

        let in_full =
            |twos: u32, threes: u32| stopped[threes as usize][twos as usize][FLIP_COUNTS - 1];
        let mut most = 0.0f64;
        let mut most_without_winning = 0.0f64;
        let mut ones = 0;
        for Multipliers { twos, threes } in whole_boards(candidates, surplus) {
            most = most.max(in_full(twos, threes));
            if twos > 0 {
                most_without_winning = most_without_winning.max(in_full(twos - 1, threes));
            }
            if threes > 0 {
                most_without_winning = most_without_winning.max(in_full(twos, threes - 1));
            }
            let flips = flips_to_pay_in_full(&stopped[threes as usize][twos as usize]);
            ones = ones.max(flips.saturating_sub(twos + threes));
        }
        let horizon = stopped.iter().flatten().chain([&lost]).map(flips_to_pay_in_full).max();
        Self {
            least,
            most,
            most_without_winning,
            flip_needs: FlipNeeds { horizon: horizon.unwrap_or(0), ones },
            surplus,
            is_survival: in_full(0, 0) >= most,
            lost,
            stopped,
        }
    }

    #[inline(always)]
    pub(super) fn horizon(&self) -> u32 {
        self.flip_needs.horizon
    }

    #[inline(always)]
    pub(super) fn lost(&self, flips: u32) -> f64 {
        self.lost[flips.min(self.horizon()) as usize]
    }

    /// Returns the payoff for ending the round after `flips` flips, without hitting a Voltorb.
    #[inline(always)]
    pub(super) fn stopped(&self, flipped: Multipliers, flips: u32) -> f64 {
        self.stopped[flipped.threes as usize][flipped.twos as usize]
            [flips.min(self.horizon()) as usize]
    }

    /// An upper bound for a gamble, which pays the most if it is survived.
    #[inline(always)]
    pub(super) fn gamble_at_most(&self, weight: f64, risk: f64, flips: u32) -> f64 {
        risk * self.lost(flips) + (weight - risk) * self.most
    }
}

fn whole_boards(candidates: &Candidates, surplus: u32) -> impl Iterator<Item = Multipliers> {
    let mut counts_of_threes = 0u32;
    for candidate in &candidates.list {
        counts_of_threes |= 1 << candidate.board.places_of(Card::Three).len();
    }
    columns(counts_of_threes)
        .map(move |threes| Multipliers { twos: surplus - 2 * threes as u32, threes: threes as u32 })
}

/// Returns the fewest flips that earn the highest payoff.
fn flips_to_pay_in_full(payoffs: &ByFlips) -> u32 {
    payoffs.iter().take_while(|&&payoff| payoff < payoffs[FLIP_COUNTS - 1]).count() as u32
}
