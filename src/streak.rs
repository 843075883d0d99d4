//! Days in a row on which a daily game was done.

use std::collections::BTreeSet;

use jiff::civil::Date;

#[derive(Debug, Default)]
pub(crate) struct Days(BTreeSet<Date>);

impl Days {
    /// Counts the game of `day` if it was `finished` by the next, since it may be started just before
    /// midnight.
    pub(crate) fn add(&mut self, day: Date, finished: Date) {
        if finished <= day.tomorrow().unwrap_or(day) {
            self.0.insert(day);
        }
    }

    /// The streak that ends today, or yesterday while there is still time for today's game.
    pub(crate) fn streak(&self, today: Date) -> usize {
        self.streak_ending_on(today).max(self.at_stake(today).unwrap_or(0))
    }

    /// The streak that ends unless today's game is done.
    pub(crate) fn at_stake(&self, today: Date) -> Option<usize> {
        let days = self.streak_ending_on(today.yesterday().ok()?);
        (days > 0 && !self.0.contains(&today)).then_some(days)
    }

    pub(crate) fn longest_streak(&self) -> usize {
        let is_last = |day: &&Date| !day.tomorrow().is_ok_and(|next| self.0.contains(&next));
        self.0.iter().filter(is_last).map(|&day| self.streak_ending_on(day)).max().unwrap_or(0)
    }

    fn streak_ending_on(&self, last: Date) -> usize {
        let back = std::iter::successors(Some(last), |day| day.yesterday().ok());
        back.take_while(|day| self.0.contains(day)).count()
    }
}
