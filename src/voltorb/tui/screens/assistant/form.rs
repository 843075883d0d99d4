//! Typing the ten clues in one run of digits.

use crate::i18n::{Message, Phrase};
use crate::voltorb::domain::{Clue, ClueError, Clues, Line, Position, Rules};
use crate::voltorb::session::Draft;
use crate::voltorb::text::{Label, Prompt};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Direction {
    Left,
    Down,
    Up,
    Right,
}

/// One of the twenty numbers of the clues.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Field {
    Sum(Line),
    Voltorbs(Line),
}

impl Field {
    /// In the order of typing.
    fn all() -> impl Iterator<Item = Self> {
        Line::all().flat_map(|line| [Self::Sum(line), Self::Voltorbs(line)])
    }

    fn index(self) -> usize {
        match self {
            Self::Sum(line) => 2 * line.index(),
            Self::Voltorbs(line) => 2 * line.index() + 1,
        }
    }

    /// The last field has no next one, and stays.
    fn next(self) -> Self {
        Self::all().nth(self.index() + 1).unwrap_or(self)
    }

    /// The first field has no previous one, and stays.
    fn previous(self) -> Self {
        Self::all().take(self.index()).last().unwrap_or(self)
    }

    pub(super) fn line(self) -> Line {
        match self {
            Self::Sum(line) | Self::Voltorbs(line) => line,
        }
    }

    pub(super) fn name(self) -> Label {
        match self {
            Self::Sum(line) => Label::SumOf(line),
            Self::Voltorbs(line) => Label::VoltorbsOf(line),
        }
    }

    fn prompt(self) -> Prompt {
        match self {
            Self::Sum(line) => Prompt::AskSum(line),
            Self::Voltorbs(line) => Prompt::AskVoltorbs(line),
        }
    }
}

/// The clue that lies next to that of `line` on the screen. The rows' clues run down the right
/// edge and the columns' along the bottom, so they meet between row E and column 5.
fn neighbour(line: Line, direction: Direction) -> Option<Line> {
    let before = line.offset().checked_sub(1);
    let after = line.offset() + 1;
    match (line.is_row(), direction) {
        (true, Direction::Up) => Line::rows().nth(before?),
        (true, Direction::Down) => Line::rows().nth(after).or(Line::columns().last()),
        (true, Direction::Left) => Line::columns().last(),
        (false, Direction::Left) => Line::columns().nth(before?),
        (false, Direction::Right) => Line::columns().nth(after).or(Line::rows().last()),
        (false, Direction::Up) => Line::rows().last(),
        (true, Direction::Right) | (false, Direction::Down) => None,
    }
}

#[derive(Debug, Clone)]
pub(super) struct Form {
    numbers: Draft,
    pub(super) field: Field,
    /// The sum so far is a 0 or a 1, which a second digit may follow.
    pub(super) awaits_digit: bool,
}

impl Form {
    pub(super) fn blank() -> Self {
        Self::resumed(Draft::default())
    }

    pub(super) fn filled(clues: &Clues) -> Self {
        let mut numbers = Draft::default();
        for line in Line::all() {
            numbers[Field::Sum(line).index()] = Some(clues.get(line).sum);
            numbers[Field::Voltorbs(line).index()] = Some(clues.get(line).voltorbs);
        }
        Self::resumed(numbers)
    }

    /// With what was typed before, on the first field that is still empty.
    pub(super) fn resumed(numbers: Draft) -> Self {
        let [row_a, _] = Position::default().lines();
        let empty = Field::all().find(|field| numbers[field.index()].is_none());
        Self { numbers, field: empty.unwrap_or(Field::Sum(row_a)), awaits_digit: false }
    }

    /// What is worth saving. `None` while nothing is typed.
    pub(super) fn draft(&self) -> Option<Draft> {
        self.numbers.iter().any(Option::is_some).then_some(self.numbers)
    }

    pub(super) fn get(&self, field: Field) -> Option<u8> {
        self.numbers[field.index()]
    }

    fn go_to(&mut self, field: Field) {
        self.field = field;
        self.awaits_digit = false;
    }

    pub(super) fn go_to_clue(&mut self, line: Line) {
        self.go_to(Field::Sum(line));
    }

    pub(super) fn move_by(&mut self, direction: Direction) {
        let line = self.field.line();
        self.go_to_clue(neighbour(line, direction).unwrap_or(line));
    }

    /// Takes a digit, and moves on once the field is full. Returns whether that ended a clue.
    ///
    /// Even an impossible number is taken, so that the rest of a quick run of digits still lands
    /// in the right fields.
    pub(super) fn type_digit(&mut self, digit: u8, rules: Rules) -> bool {
        if self.awaits_digit
            && self.get(self.field) == Some(1)
            && digit == 4
            && !rules.deals_a_line_of_14()
        {
            // No line can add up to 14, so this is a sum of 1 with four Voltorbs.
            self.end_sum();
        }
        let tens = self.get(self.field).filter(|_| self.awaits_digit);
        self.numbers[self.field.index()] = Some(tens.unwrap_or(0) * 10 + digit);
        let is_sum = matches!(self.field, Field::Sum(_));
        self.awaits_digit = is_sum && tens.is_none() && digit < 2;
        if !self.awaits_digit {
            self.field = self.field.next();
        }
        !is_sum
    }

    /// Ends a sum of 0 or 1 that was waiting for a second digit. Other numbers end by themselves.
    pub(super) fn end_sum(&mut self) {
        if self.awaits_digit {
            self.go_to(self.field.next());
        }
    }

    /// Empties the field, or the one before if this one is empty already.
    pub(super) fn erase(&mut self) {
        let is_empty = self.get(self.field).is_none();
        self.go_to(if is_empty { self.field.previous() } else { self.field });
        self.numbers[self.field.index()] = None;
    }

    fn clue(&self, line: Line) -> Option<Clue> {
        Some(Clue { sum: self.get(Field::Sum(line))?, voltorbs: self.get(Field::Voltorbs(line))? })
    }

    /// What is wrong with a line's clue. A clue that is being typed again is not judged yet.
    pub(super) fn fault(&self, line: Line) -> Option<ClueError> {
        let is_half_typed = self.field.line() == line && self.awaits_digit;
        let clue = self.clue(line).filter(|_| !is_half_typed)?;
        (!clue.is_possible()).then_some(ClueError::Impossible(line, clue))
    }

    /// The sums and the Voltorbs typed so far for `lines`, added up.
    pub(super) fn total(&self, lines: impl Iterator<Item = Line>) -> Clue {
        let mut total = Clue::default();
        for line in lines {
            total.sum += self.get(Field::Sum(line)).unwrap_or(0);
            total.voltorbs += self.get(Field::Voltorbs(line)).unwrap_or(0);
        }
        total
    }

    /// The last line, if its clue is all that is missing.
    fn only_missing_line(&self) -> Option<Line> {
        let last = Line::all().last()?;
        let is_as_needed = |field: Field| self.get(field).is_none() == (field.line() == last);
        Field::all().all(is_as_needed).then_some(last)
    }

    /// The clue that the columns lack to add up to the same totals as the rows, if it can exist.
    fn balancing_clue(&self) -> Option<Clue> {
        let rows = self.total(Line::rows());
        let columns = self.total(Line::columns());
        let sum = rows.sum.checked_sub(columns.sum)?;
        let voltorbs = rows.voltorbs.checked_sub(columns.voltorbs)?;
        Some(Clue { sum, voltorbs }).filter(|clue| clue.is_possible())
    }

    /// Points out an impossible clue, or tells what the last clue must be.
    pub(super) fn remark(&self) -> Option<Message> {
        if let Some(fault) = Line::all().find_map(|line| self.fault(line)) {
            return Some(Message::error(fault));
        }
        let line = self.only_missing_line()?;
        Some(match self.balancing_clue() {
            Some(clue) => Message::info(Prompt::ImpliedClue(line, clue.sum, clue.voltorbs)),
            None => Message::error(Prompt::NoImpliedClue(line)),
        })
    }

    pub(super) fn is_full(&self) -> bool {
        self.numbers.iter().all(Option::is_some)
    }

    /// The ten clues, or else what is wrong. The cursor goes to the wrong field, if there is one.
    pub(super) fn finish(&mut self) -> Result<Clues, Phrase> {
        if let Some((line, clue)) = self.only_missing_line().zip(self.balancing_clue()) {
            self.numbers[Field::Sum(line).index()] = Some(clue.sum);
            self.numbers[Field::Voltorbs(line).index()] = Some(clue.voltorbs);
        }
        let mut clues = [Clue::default(); 10];
        for line in Line::all() {
            clues[line.index()] = self.clue(line).unwrap_or_default();
        }
        if let Some(empty) = Field::all().find(|&field| self.get(field).is_none()) {
            self.go_to(empty);
            return Err(Phrase::of(empty.prompt()));
        }
        Clues::new(clues).map_err(|error| {
            if let ClueError::Impossible(line, _) = error {
                self.go_to_clue(line);
            }
            Phrase::of(error)
        })
    }
}
