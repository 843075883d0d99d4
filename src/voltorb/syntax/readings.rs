//! Every way in which some numbers can be a grid or ten clues, with or without a level.

use super::PositionError;
use super::tokens::{Number, Tokens};
use crate::i18n::quoted;
use crate::voltorb::domain::{Board, Card, Clue};

/// No position has more digits than this, even with leading zeros.
const MOST_DIGITS: usize = 70;

#[derive(Debug, Clone, Copy)]
pub(super) enum Shape {
    Grid(Board),
    Clues([Clue; 10]),
}

/// A shape that the numbers fit, and the number that is left for the level.
pub(super) type Reading = (Shape, Option<String>);

pub(super) fn readings(tokens: &Tokens) -> Vec<Reading> {
    let mut found = Vec::new();
    let has_level = tokens.level.is_some();
    for (numbers, level) in level_choices(tokens.as_grid(), has_level) {
        found.extend(grid(&numbers).map(|board| (Shape::Grid(board), level)));
    }
    // Rows of five cards are a grid, even with a slip in one, though their digits could be cut into clues.
    let groups = tokens.as_grid();
    let is_row = |it: &&Number| {
        it.text.len() == 5 && it.text.chars().all(|it| Card::from_symbol(it).is_some())
    };
    if !found.is_empty() && groups.len() >= 5 || groups.iter().filter(is_row).count() >= 4 {
        return found;
    }
    for (numbers, level) in
        tokens.as_clues().into_iter().flat_map(|it| level_choices(it, has_level))
    {
        let mut add = |clues| found.push((Shape::Clues(clues), level.clone()));
        paired(&numbers).into_iter().for_each(&mut add);
        joined(&numbers, "", &mut Vec::new(), &mut add);
    }
    found
}

/// The numbers as they are, and without their last or their first, which may be the level.
fn level_choices(numbers: Vec<Number>, has_level: bool) -> Vec<(Vec<Number>, Option<String>)> {
    let mut choices = Vec::new();
    if numbers.iter().map(|number| number.text.len()).sum::<usize>() > MOST_DIGITS {
        return choices;
    }
    match &numbers[..] {
        _ if has_level => {}
        [run] if run.text.len() > 20 => {
            let (text, end) = (&run.text, run.text.len() - 1);
            for (rest, level) in [(&text[..end], &text[end..]), (&text[1..], &text[..1])] {
                choices.push((
                    vec![Number { text: rest.to_owned(), binds_next: false }],
                    Some(level.to_owned()),
                ));
            }
        }
        [first, .., last] => {
            let end = numbers.len() - 1;
            choices.extend(
                (!numbers[end - 1].binds_next)
                    .then(|| (numbers[..end].to_vec(), Some(last.text.clone()))),
            );
            choices.extend(
                (!first.binds_next).then(|| (numbers[1..].to_vec(), Some(first.text.clone()))),
            );
        }
        _ => {}
    }
    choices.insert(0, (numbers, None));
    choices
}

/// 25 cards: in one run, in five, or one by one.
fn grid(numbers: &[Number]) -> Option<Board> {
    let is_even = numbers.iter().all(|number| number.text.len() * numbers.len() == 25);
    let cards = numbers.iter().flat_map(|number| number.text.chars()).map(Card::from_symbol);
    let cards: Vec<Card> = cards.collect::<Option<_>>().filter(|_| is_even)?;
    Some(Board::new(cards.try_into().ok()?))
}

fn clue(sum: &str, voltorbs: &str) -> Option<Clue> {
    Some(Clue { sum: sum.parse().ok()?, voltorbs: voltorbs.parse().ok()? })
}

/// Twenty numbers, two for each clue.
fn paired(numbers: &[Number]) -> Option<[Clue; 10]> {
    let (pairs, []) = numbers.as_chunks() else { return None };
    let clues = pairs
        .iter()
        .map(|[sum, voltorbs]| clue(&sum.text, &voltorbs.text).filter(|_| !voltorbs.binds_next));
    clues.collect::<Option<Vec<_>>>()?.try_into().ok()
}

/// Clues such as `071` and `71`, which may run together, and such as `7/1`. `digits` is what remains
/// of the number before `numbers`.
fn joined(
    numbers: &[Number],
    digits: &str,
    clues: &mut Vec<Clue>,
    found: &mut impl FnMut([Clue; 10]),
) {
    let mut go_on = |clue: Option<Clue>, numbers, digits| {
        if let Some(clue) = clue.filter(|_| clues.len() < 10) {
            clues.push(clue);
            joined(numbers, digits, clues, found);
            clues.pop();
        }
    };
    match numbers {
        _ if !digits.is_empty() => {
            for length in (2..=3).filter(|&length| length <= digits.len()) {
                go_on(
                    clue(&digits[..length - 1], &digits[length - 1..length]),
                    numbers,
                    &digits[length..],
                );
            }
        }
        [sum, voltorbs, rest @ ..] if sum.binds_next => {
            go_on(clue(&sum.text, &voltorbs.text), rest, "");
        }
        [run, rest @ ..] => joined(rest, &run.text, clues, found),
        [] => clues[..].try_into().into_iter().for_each(found),
    }
}

/// Why the numbers fit no shape, going by what they look most like.
pub(super) fn diagnose(tokens: &Tokens) -> PositionError {
    let rows: Vec<String> =
        tokens.as_grid().into_iter().map(|it| it.text).filter(|it| it.len() > 2).collect();
    let [numbers, _] = tokens.as_clues();
    let stray = || PositionError::Stray(quoted(numbers.last().map_or("", |last| &last.text)));
    if rows.iter().filter(|row| row.len() > 3).count() >= 2 {
        return rows.join("-").parse::<Board>().map_or_else(PositionError::Board, |_| stray());
    }
    if let Some(run) = rows.iter().find(|run| run.len() > 5) {
        return PositionError::Run(run.len());
    }
    let is_second_half =
        |index: usize| index.checked_sub(1).is_some_and(|it| numbers[it].binds_next);
    let is_clue = |&(index, it): &(usize, &Number)| {
        it.binds_next || it.text.len() > 1 && !is_second_half(index)
    };
    match numbers.iter().enumerate().filter(is_clue).count() {
        10 => stray(),
        clues if clues * 4 > numbers.len() => PositionError::ClueCount(clues),
        _ => PositionError::NumberCount(numbers.len()),
    }
}
