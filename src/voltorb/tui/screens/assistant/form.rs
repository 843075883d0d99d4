//! The form in which the player types the ten clues, as one unbroken sequence of digits.

use crate::i18n::{Message, Phrase, say};
use crate::voltorb::domain::{Clue, ClueError, Clues, Line, Position, Rules};
use crate::voltorb::session::Draft;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Direction {
    Left,
    Down,
    Up,
    Right,
}

/// One of the twenty numbers that the player types: the sum or the Voltorb count of one line.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Field {
    Sum(Line),
    Voltorbs(Line),
}

impl Field {
    /// Returns all the fields, in the order in which they are typed.
    fn all() -> impl Iterator<Item = Self> {
        Line::all().flat_map(|line| [Self::Sum(line), Self::Voltorbs(line)])
    }

    fn index(self) -> usize {
        match self {
            Self::Sum(line) => 2 * line.index(),
            Self::Voltorbs(line) => 2 * line.index() + 1,
        }
    }

    /// Returns the next field, or this field if it is the last.
    fn next(self) -> Self {
        Self::all().nth(self.index() + 1).unwrap_or(self)
    }

    /// Returns the previous field, or this field if it is the first.
    fn previous(self) -> Self {
        Self::all().take(self.index()).last().unwrap_or(self)
    }

    pub(super) fn line(self) -> Line {
        match self {
            Self::Sum(line) | Self::Voltorbs(line) => line,
        }
    }

    pub(super) fn name(self) -> Phrase {
        match self {
            Self::Sum(line) => say!(panel_sum_of, line),
            Self::Voltorbs(line) => say!(panel_voltorbs_of, line),
        }
    }

    fn prompt(self) -> Phrase {
        match self {
            Self::Sum(line) => say!(prompt_ask_sum, line),
            Self::Voltorbs(line) => say!(prompt_ask_voltorbs, line),
        }
    }
}

/// Returns the row or column whose clue is reached by moving in `direction` from the clue of
/// `line`. The row clues run down the right edge and the column clues run along the bottom, so row
/// E and column 5 are neighbours.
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
    /// Whether the player has typed 0 or 1 as the first digit of a clue's sum. A second digit may
    /// then follow, as in `07` or `12`.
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

    /// Creates a form that holds the already typed `numbers`, with the cursor on the first empty
    /// field.
    pub(super) fn resumed(numbers: Draft) -> Self {
        let [row_a, _] = Position::default().lines();
        let empty = Field::all().find(|field| numbers[field.index()].is_none());
        Self { numbers, field: empty.unwrap_or(Field::Sum(row_a)), awaits_digit: false }
    }

    /// Returns the numbers typed so far, for saving. `None` if nothing has been typed.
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

    /// Types a digit into the current field, and moves to the next field once this one is full.
    /// Returns whether the digit completed a line's clue.
    ///
    /// An impossible number is accepted too. Rejecting it would put a fast typist's next digits in
    /// the wrong fields.
    pub(super) fn type_digit(&mut self, digit: u8, rules: Rules) -> bool {
        if self.awaits_digit
            && self.get(self.field) == Some(1)
            && digit == 4
            && !rules.deals_a_line_of_14()
        {
            // The player typed `1` and then `4`. These rules never deal a line that adds up to 14,
            // so take the 1 as the whole sum, and the 4 as the Voltorb count.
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

    /// Finishes a clue's sum after only one digit, and moves to the next field. After a 0 or a 1
    /// the form waits for a second digit, since the sum may be `07` or `12`. This method ends that
    /// wait. At any other time it does nothing.
    pub(super) fn end_sum(&mut self) {
        if self.awaits_digit {
            self.go_to(self.field.next());
        }
    }

    /// Empties the current field. If it is already empty, empties the previous field.
    pub(super) fn erase(&mut self) {
        let is_empty = self.get(self.field).is_none();
        self.go_to(if is_empty { self.field.previous() } else { self.field });
        self.numbers[self.field.index()] = None;
    }

    fn clue(&self, line: Line) -> Option<Clue> {
        Some(Clue { sum: self.get(Field::Sum(line))?, voltorbs: self.get(Field::Voltorbs(line))? })
    }

    /// Returns an error if the clue typed for `line` is impossible. A clue isn't checked until the
    /// player has finished typing both of its numbers.
    pub(super) fn fault(&self, line: Line) -> Option<ClueError> {
        let is_half_typed = self.field.line() == line && self.awaits_digit;
        let clue = self.clue(line).filter(|_| !is_half_typed)?;
        (!clue.is_possible()).then_some(ClueError::Impossible(line, clue))
    }

    /// Adds up the sums typed so far for `lines`, and likewise their Voltorb counts.
    pub(super) fn total(&self, lines: impl Iterator<Item = Line>) -> Clue {
        let mut total = Clue::default();
        for line in lines {
            total.sum += self.get(Field::Sum(line)).unwrap_or(0);
            total.voltorbs += self.get(Field::Voltorbs(line)).unwrap_or(0);
        }
        total
    }

    /// Returns the last line (column 5) if its clue is empty and the other nine clues are complete.
    fn only_missing_line(&self) -> Option<Line> {
        let last = Line::all().last()?;
        let is_as_needed = |field: Field| self.get(field).is_none() == (field.line() == last);
        Field::all().all(is_as_needed).then_some(last)
    }

    /// Works out the last column's clue from the other nine clues. The five row sums and the five
    /// column sums have the same total, and so do the Voltorb counts. Returns `None` if the result
    /// is an impossible clue.
    fn balancing_clue(&self) -> Option<Clue> {
        let rows = self.total(Line::rows());
        let columns = self.total(Line::columns());
        let sum = rows.sum.checked_sub(columns.sum)?;
        let voltorbs = rows.voltorbs.checked_sub(columns.voltorbs)?;
        Some(Clue { sum, voltorbs }).filter(|clue| clue.is_possible())
    }

    /// Returns a message that points out an impossible clue, or says what the last clue must be.
    pub(super) fn remark(&self) -> Option<Message> {
        if let Some(fault) = Line::all().find_map(|line| self.fault(line)) {
            return Some(Message::error(fault));
        }
        let line = self.only_missing_line()?;
        Some(match self.balancing_clue() {
            Some(clue) => Message::info(say!(
                prompt_implied_clue,
                line,
                sum = clue.sum,
                voltorbs = clue.voltorbs
            )),
            None => Message::error(say!(prompt_no_implied_clue, line)),
        })
    }

    pub(super) fn is_full(&self) -> bool {
        self.numbers.iter().all(Option::is_some)
    }

    /// Returns the ten clues. If only the last clue is empty, works it out from the other nine. If
    /// a clue is still empty or is impossible, moves the cursor to that clue and returns an error.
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
            return Err(empty.prompt());
        }
        Clues::new(clues).map_err(|error| {
            if let ClueError::Impossible(line, _) = error {
                self.go_to_clue(line);
            }
            Phrase::of(error)
        })
    }
}
