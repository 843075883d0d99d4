//! Typing the level and the ten clues in one run of keys.

use crate::i18n::Phrase;
use crate::voltorb::domain::{Clue, ClueError, Clues, Level, Line, Rules};
use crate::voltorb::text::Assist;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Field {
    Level,
    Sum(Line),
    Voltorbs(Line),
}

impl Field {
    fn all() -> impl Iterator<Item = Self> {
        std::iter::once(Self::Level)
            .chain(Line::all().flat_map(|line| [Self::Sum(line), Self::Voltorbs(line)]))
    }

    fn index(self) -> usize {
        Self::all().take_while(|&field| field != self).count()
    }

    /// The field this many further on, wrapping at the ends.
    pub(super) fn step(self, by: isize) -> Self {
        Self::all().nth((self.index() + 21).saturating_add_signed(by) % 21).unwrap_or(self)
    }

    /// The first field of the next line, or of the one before.
    pub(super) fn step_line(self, by: isize) -> Self {
        let mut fields = std::iter::successors(Some(self), |field| Some(field.step(by)));
        fields
            .find(|field| field.line() != self.line() && !matches!(field, Self::Voltorbs(_)))
            .unwrap_or(self)
    }

    pub(super) fn line(self) -> Option<Line> {
        match self {
            Self::Level => None,
            Self::Sum(line) | Self::Voltorbs(line) => Some(line),
        }
    }

    pub(super) fn prompt(self, rules: Rules) -> Assist {
        match self {
            Self::Level => Assist::AskLevel(rules.top_level()),
            Self::Sum(line) => Assist::AskSum(line),
            Self::Voltorbs(line) => Assist::AskVoltorbs(line),
        }
    }
}

#[derive(Debug, Clone)]
pub(super) struct Form {
    /// By field. A level of 0 is an unknown one.
    pub(super) values: [Option<u8>; 21],
    pub(super) field: Field,
    /// The sum so far is a 0 or a 1, which a second digit may follow.
    pub(super) awaits_digit: bool,
    /// The last key was a digit.
    is_in_number: bool,
}

impl Form {
    pub(super) fn blank() -> Self {
        Self { values: [None; 21], field: Field::Level, awaits_digit: false, is_in_number: false }
    }

    /// Filled in with `level`, and with `clues` if there are any.
    pub(super) fn new(level: Option<Level>, clues: Option<&Clues>) -> Self {
        let value = |field| match field {
            Field::Level => Some(level.map_or(0, Level::get)),
            Field::Sum(line) => clues.map(|clues| clues.get(line).sum),
            Field::Voltorbs(line) => clues.map(|clues| clues.get(line).voltorbs),
        };
        let mut form = Self { field: Field::Level.step(1), ..Self::blank() };
        for field in Field::all() {
            form.values[field.index()] = value(field);
        }
        form
    }

    /// With what was typed before, on the first field that is still empty.
    pub(super) fn resumed(values: [Option<u8>; 21]) -> Self {
        let field = Field::all().find(|it| values[it.index()].is_none()).unwrap_or(Field::Level);
        Self { values, field, ..Self::blank() }
    }

    /// For a round with no clues yet. It asks for the level unless that is known.
    pub(super) fn fresh(level: Option<Level>) -> Self {
        level.map_or_else(Self::blank, |_| Self::new(level, None))
    }

    pub(super) fn get(&self, field: Field) -> Option<u8> {
        self.values[field.index()]
    }

    pub(super) fn level(&self) -> Option<Level> {
        self.get(Field::Level).and_then(Level::new)
    }

    pub(super) fn go_to(&mut self, field: Field) {
        (self.field, self.awaits_digit, self.is_in_number) = (field, false, false);
    }

    /// Takes a digit, and moves on once the field is full. Even an impossible value is taken, so
    /// that the rest of a quick run still lands in the right fields. Returns whether it ended a clue or the level.
    pub(super) fn type_digit(&mut self, digit: u8, rules: Rules) -> bool {
        self.is_in_number = true;
        let tens = self.get(self.field).filter(|_| self.awaits_digit);
        if (tens, digit) == (Some(1), 4) && !rules.deals_a_line_of_14() {
            self.end_sum();
            return self.type_digit(digit, rules);
        }
        self.values[self.field.index()] = Some(tens.unwrap_or(0) * 10 + digit);
        self.awaits_digit = matches!(self.field, Field::Sum(_)) && tens.is_none() && digit < 2;
        let is_sum = matches!(self.field, Field::Sum(_));
        if !self.awaits_digit && self.field.step(1) != Field::Level {
            self.field = self.field.step(1);
        }
        !is_sum
    }

    /// A separator ends a one-digit sum. Every other number has ended by itself.
    pub(super) fn end_sum(&mut self) {
        self.go_to(self.field.step(self.awaits_digit.into()));
    }

    pub(super) fn tab(&mut self) {
        if self.is_in_number { self.end_sum() } else { self.go_to(self.field.step_line(1)) }
    }

    pub(super) fn erase(&mut self) {
        if self.get(self.field).is_none() && self.field != Field::Level {
            self.field = self.field.step(-1);
        }
        (self.values[self.field.index()], self.awaits_digit) = (None, false);
    }

    fn clue(&self, line: Line) -> Option<Clue> {
        Some(Clue { sum: self.get(Field::Sum(line))?, voltorbs: self.get(Field::Voltorbs(line))? })
    }

    pub(super) fn fault(&self, line: Line) -> Option<ClueError> {
        let clue =
            self.clue(line).filter(|_| self.field.line() != Some(line) || !self.awaits_digit)?;
        (!clue.is_possible()).then_some(ClueError::Impossible(line, clue))
    }

    /// The sums and the Voltorbs typed so far for `lines`.
    pub(super) fn totals(&self, lines: impl Iterator<Item = Line>) -> [u8; 2] {
        let typed = |field| self.get(field).unwrap_or(0);
        lines.fold([0; 2], |[sum, voltorbs], line| {
            [sum + typed(Field::Sum(line)), voltorbs + typed(Field::Voltorbs(line))]
        })
    }

    /// When only the last clue is missing: its line, and the clue that makes the totals agree, if one does.
    pub(super) fn implied_clue(&self) -> Option<(Line, Option<Clue>)> {
        let line = Line::all().last()?;
        let is_as_needed = |field: Field| self.get(field).is_none() == (field.line() == Some(line));
        Field::all().all(is_as_needed).then_some(())?;
        let ([sum, voltorbs], typed) = (self.totals(Line::rows()), self.totals(Line::columns()));
        let rest = sum.checked_sub(typed[0]).zip(voltorbs.checked_sub(typed[1]));
        Some((
            line,
            rest.map(|(sum, voltorbs)| Clue { sum, voltorbs }).filter(|it| it.is_possible()),
        ))
    }

    pub(super) fn is_full(&self) -> bool {
        self.values.iter().all(Option::is_some)
    }

    /// The clues, or else what is wrong, with the cursor moved there if it has a place.
    pub(super) fn finish(&mut self, rules: Rules) -> Result<Clues, Phrase> {
        if let Some((line, Some(clue))) = self.implied_clue() {
            self.values[Field::Sum(line).index()] = Some(clue.sum);
            self.values[Field::Voltorbs(line).index()] = Some(clue.voltorbs);
        }
        if let Some(empty) = Field::all().find(|&field| self.get(field).is_none()) {
            self.go_to(empty);
            return Err(Phrase::of(empty.prompt(rules)));
        }
        let mut clues = Line::all().filter_map(|line| self.clue(line));
        Clues::new(std::array::from_fn(|_| clues.next().unwrap_or_default())).map_err(|error| {
            if let ClueError::Impossible(line, _) = error {
                self.go_to(Field::Sum(line));
            }
            Phrase::of(error)
        })
    }
}
