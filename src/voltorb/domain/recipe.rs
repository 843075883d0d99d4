//! The original game's rules for dealing a board.

use std::sync::LazyLock;

use super::{Board, Card, Clues, Level, Line, Positions};

/// One of the original game's recipes for dealing a board. It says how many Voltorbs, 2s and 3s the
/// board has. It also limits how many of the 2s and 3s are *free*, which means that they lie in a
/// row or a column with no Voltorb.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Recipe {
    pub(crate) voltorbs: u8,
    pub(crate) twos: u8,
    pub(crate) threes: u8,
    free_per_line_below: u8,
    free_total_below: u8,
    /// How many different boards the recipe can deal.
    pub(crate) boards: u64,
}

/// Every recipe (a mix of cards for a board): ten for each level, in the order of the levels.
static TABLE: LazyLock<Vec<Recipe>> = LazyLock::new(|| {
    include_str!("../../../assets/recipes.csv").lines().skip(1).filter_map(Recipe::parse).collect()
});

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct MostFree {
    pub(crate) in_all: u8,
    pub(crate) in_a_line: u8,
}

impl Recipe {
    fn parse(row: &str) -> Option<Self> {
        let mut fields = row.split(',').skip(1).map(str::trim);
        let mut count = || fields.next()?.parse().ok();
        Some(Self {
            voltorbs: count()?,
            twos: count()?,
            threes: count()?,
            free_per_line_below: count()?,
            free_total_below: count()?,
            boards: fields.next()?.parse().ok()?,
        })
    }

    pub(super) fn of_level(level: Level) -> impl Iterator<Item = Self> {
        TABLE.iter().copied().skip(10 * usize::from(level.get() - 1)).take(10)
    }

    /// Returns a copy of this recipe that accepts every shuffle of its cards.
    pub(super) fn unrestricted(self) -> Self {
        // Count the ways to place the Voltorbs, then the 2s, and then the 3s.
        let mut boards = 1;
        let mut places = 25;
        for count in [self.voltorbs, self.twos, self.threes] {
            for placed in 1..=u64::from(count) {
                boards = boards * places / placed;
                places -= 1;
            }
        }
        Self { free_per_line_below: u8::MAX, free_total_below: u8::MAX, boards, ..self }
    }

    /// The recipe's 25 cards, before they are shuffled.
    pub(super) fn cards(self) -> [Card; 25] {
        let counts =
            [(Card::Voltorb, self.voltorbs), (Card::Two, self.twos), (Card::Three, self.threes)];
        let mut special =
            counts.into_iter().flat_map(|(card, n)| std::iter::repeat_n(card, n.into()));
        std::array::from_fn(|_| special.next().unwrap_or(Card::One))
    }

    /// Whether this recipe's numbers of 2s, 3s and Voltorbs agree with `clues`.
    pub(crate) fn fits(self, clues: &Clues) -> bool {
        let total = clues.total();
        total.voltorbs == self.voltorbs
            && total.sum == 25 - self.voltorbs + self.twos + 2 * self.threes
    }

    pub(crate) fn most_free(self) -> MostFree {
        MostFree { in_all: self.free_total_below - 1, in_a_line: self.free_per_line_below - 1 }
    }

    /// Checks that a board doesn't have too many "free" cards for this recipe, either in total or
    /// in any one line.
    pub(crate) fn accepts(self, free: Positions) -> bool {
        let crowds = |line: Line| (free & line.positions()).len() >= self.free_per_line_below;
        let total = free.len();
        total < self.free_total_below
            && (total < self.free_per_line_below || !Line::all().any(crowds))
    }

    pub(crate) fn deals(self, board: Board) -> bool {
        let clues = board.clues();
        self.fits(&clues)
            && board.places_of(Card::Three).len() == self.threes
            && self.accepts(board.multipliers() & free_places(&clues))
    }
}

/// The places whose row or column has no Voltorb.
pub(crate) fn free_places(clues: &Clues) -> Positions {
    let clear = Line::all().filter(|&line| clues.get(line).voltorbs == 0);
    clear.fold(Positions::NONE, |places, line| places | line.positions())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::seed::Stream;

    #[test]
    fn the_table_has_ten_recipes_for_each_level() {
        assert_eq!(TABLE.len(), 80);
        let rows = include_str!("../../../assets/recipes.csv").lines().skip(1);
        for (index, row) in rows.enumerate() {
            assert!(row.starts_with(&format!("{},", index / 10 + 1)), "{row}");
        }
    }

    #[test]
    fn sampled_acceptance_rates_agree_with_the_exact_counts() {
        const SAMPLES: usize = 10_000;
        let mut stream = Stream::new(1, &[]);
        for recipe in TABLE.iter() {
            let mut cards = recipe.cards();
            let accepted = (0..SAMPLES).filter(|_| {
                stream.shuffle(&mut cards);
                recipe.deals(Board::new(cards))
            });
            let sampled = accepted.count() as f64 / SAMPLES as f64;
            let exact = recipe.boards as f64 / recipe.unrestricted().boards as f64;
            let deviation = (exact * (1.0 - exact) / SAMPLES as f64).sqrt();
            assert!(
                (sampled - exact).abs() <= 4.0 * deviation,
                "{recipe:?}: {sampled} for {exact}"
            );
        }
    }
}
