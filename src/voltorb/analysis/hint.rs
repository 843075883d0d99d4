//! Why a card is safe, and which safe card to flip first.

use crate::voltorb::domain::deduction::{evident_voltorbs, safe_cards};
use crate::voltorb::domain::{Card, Line, Position, Positions, Puzzle, Rules, STREAK_FLIPS};
use crate::voltorb::solver::Odds;

/// Why a card is safe, from the simplest reason to the hardest.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reason {
    /// The line has no Voltorb.
    ClearLine(Line),
    /// The line's Voltorbs are these cards, whose two clues together allow nothing else.
    VoltorbsFound(Line, Positions),
    /// It is safe on every grid that fits the clues.
    EveryGrid,
    /// It is safe on every board that the level deals.
    EveryDeal,
}

impl Reason {
    fn difficulty(self) -> u8 {
        match self {
            Self::ClearLine(_) => 0,
            Self::VoltorbsFound(..) => 1,
            Self::EveryGrid => 2,
            Self::EveryDeal => 3,
        }
    }
}

/// The simplest reason for each hidden card that is safe.
#[derive(Debug, Clone)]
pub(crate) struct Safety([Option<Reason>; 25]);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Hint {
    /// A safe card that may be a 2 or a 3.
    Safe(Position, Reason),
    /// A safe 1, worth flipping because flips protect the level and the streak.
    SafeOne(Position, Reason),
    /// No useful card is safe, and this one keeps the best win chance.
    Gamble(Position),
}

impl Hint {
    pub(crate) fn position(self) -> Position {
        match self {
            Self::Safe(position, _) | Self::SafeOne(position, _) | Self::Gamble(position) => {
                position
            }
        }
    }
}

impl Safety {
    pub(crate) fn new(puzzle: &Puzzle, odds: &Odds) -> Self {
        let safe: Positions =
            puzzle.hidden().iter().filter(|&at| odds.chance(at, Card::Voltorb) <= 0.0).collect();
        let mut reasons = [None; 25];
        for position in safe.iter() {
            let in_line = |line: Line| match puzzle.clues().get(line).voltorbs {
                0 => Some(Reason::ClearLine(line)),
                count => Some(evident_voltorbs(puzzle, line))
                    .filter(|found| found.len() == count)
                    .map(|found| Reason::VoltorbsFound(line, found)),
            };
            let simple =
                position.lines().into_iter().filter_map(in_line).min_by_key(|it| it.difficulty());
            reasons[position.index()] = simple.or(Some(Reason::EveryDeal));
        }
        let hard =
            safe.iter().filter(|at| reasons[at.index()] == Some(Reason::EveryDeal)).collect();
        safe_cards(puzzle, hard)
            .iter()
            .for_each(|at| reasons[at.index()] = Some(Reason::EveryGrid));
        Self(reasons)
    }

    pub(crate) fn reason(&self, position: Position) -> Option<Reason> {
        self.0[position.index()]
    }

    /// The safe card to flip next, if one is worth flipping.
    pub(crate) fn hint(&self, puzzle: &Puzzle, odds: &Odds, rules: Rules) -> Option<Hint> {
        let simplest = |wanted: &dyn Fn(Position) -> bool| {
            let safe = Position::all()
                .filter(|&at| wanted(at))
                .filter_map(|at| Some((at, self.reason(at)?)));
            safe.min_by_key(|(_, reason)| reason.difficulty())
        };
        let is_useful = |at| odds.faces(at).has_multiplier();
        let may_win = |at| odds.faces(at).cards().any(|card| card.number() == puzzle.surplus() + 1);
        let useful = simplest(&is_useful);
        // Past the streak's eight, more flips protect nothing.
        let wants_flips =
            rules.rewards_flips() && puzzle.flips() + u8::from(useful.is_some()) < STREAK_FLIPS;
        let safe = |(at, reason)| Hint::Safe(at, reason);
        if !wants_flips {
            return useful.map(safe);
        }
        let early = simplest(&|at| is_useful(at) && !may_win(at)).map(safe);
        let one = || simplest(&|at| !is_useful(at)).map(|(at, reason)| Hint::SafeOne(at, reason));
        early.or_else(one).or(useful.map(safe))
    }
}
