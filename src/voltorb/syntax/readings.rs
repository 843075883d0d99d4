//! Lists every way to interpret typed numbers as a grid or as ten clues, with or without a level.

use super::PositionError;
use super::tokens::{Number, Tokens};
use crate::i18n::quoted;
use crate::voltorb::domain::{Board, Card, Clue};

/// The most digits that a typed grid or set of clues can have, even with leading zeros. Longer
/// input is rejected without trying to interpret it.
const MOST_DIGITS: usize = 70;

#[derive(Debug, Clone, Copy)]
pub(super) enum Shape {
    Grid(Board),
    Clues([Clue; 10]),
}

/// One interpretation of the numbers that the user typed to describe a board.
pub(super) struct Reading {
    pub(super) shape: Shape,
    pub(super) level: Option<String>,
}

struct Division {
    numbers: Vec<Number>,
    level: Option<String>,
}

pub(super) fn readings(tokens: &Tokens) -> Vec<Reading> {
    let mut found = Vec::new();
    let groups = tokens.as_grid();
    for Division { numbers, level } in divisions(&groups, tokens) {
        found.extend(grid(&numbers).map(|board| Reading { shape: Shape::Grid(board), level }));
    }
    // Groups of five are meant as a grid, even with a mistake in one.
    let is_row = |group: &&Number| {
        group.text.len() == 5 && group.text.chars().all(|it| Card::from_symbol(it).is_some())
    };
    if (!found.is_empty() && groups.len() >= 5) || groups.iter().filter(is_row).count() >= 4 {
        return found;
    }
    for numbers in tokens.as_clues() {
        for Division { numbers, level } in divisions(&numbers, tokens) {
            let mut add =
                |clues| found.push(Reading { shape: Shape::Clues(clues), level: level.clone() });
            paired(&numbers).into_iter().for_each(&mut add);
            cut_into_clues(&numbers, "", &mut Vec::new(), &mut add);
        }
    }
    found
}

/// Lists the ways to split `numbers` into a board and a level.
fn divisions(numbers: &[Number], tokens: &Tokens) -> Vec<Division> {
    if numbers.iter().map(|number| number.text.len()).sum::<usize>() > MOST_DIGITS {
        return Vec::new();
    }
    let mut divisions = vec![Division { numbers: numbers.to_vec(), level: None }];
    let mut add = |numbers: &[Number], level: &str| {
        divisions.push(Division { numbers: numbers.to_vec(), level: Some(level.to_owned()) });
    };
    match numbers {
        _ if tokens.level.is_some() => {}
        [run] if run.text.len() > 20 => {
            let number = |text: &str| Number { text: text.to_owned(), binds_next: false };
            let (rest, last_digit) = run.text.split_at(run.text.len() - 1);
            add(&[number(rest)], last_digit);
            let (first_digit, rest) = run.text.split_at(1);
            add(&[number(rest)], first_digit);
        }
        [first, .., last] => {
            let last_index = numbers.len() - 1;
            if !numbers[last_index - 1].binds_next {
                add(&numbers[..last_index], &last.text);
            }
            if !first.binds_next {
                add(&numbers[1..], &first.text);
            }
        }
        _ => {}
    }
    divisions
}

/// Reads a board from 25 cards, written as one string, as five groups of five, or one by one.
fn grid(numbers: &[Number]) -> Option<Board> {
    let is_even = numbers.iter().all(|number| number.text.len() * numbers.len() == 25);
    let cards = numbers.iter().flat_map(|number| number.text.chars()).map(Card::from_symbol);
    let cards: Vec<Card> = cards.collect::<Option<_>>().filter(|_| is_even)?;
    Some(Board::new(cards.try_into().ok()?))
}

fn clue(sum: &str, voltorbs: &str) -> Option<Clue> {
    Some(Clue { sum: sum.parse().ok()?, voltorbs: voltorbs.parse().ok()? })
}

fn paired(numbers: &[Number]) -> Option<[Clue; 10]> {
    let (pairs, []) = numbers.as_chunks() else { return None };
    let clues = pairs
        .iter()
        .map(|[sum, voltorbs]| clue(&sum.text, &voltorbs.text).filter(|_| !voltorbs.binds_next));
    clues.collect::<Option<Vec<_>>>()?.try_into().ok()
}

/// Calls `found` with every way to split `numbers` into ten clues.
fn cut_into_clues(
    numbers: &[Number],
    digits: &str,
    clues: &mut Vec<Clue>,
    found: &mut impl FnMut([Clue; 10]),
) {
    let mut go_on = |clue: Option<Clue>, numbers, digits| {
        if let Some(clue) = clue.filter(|_| clues.len() < 10) {
            clues.push(clue);
            cut_into_clues(numbers, digits, clues, found);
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
        [run, rest @ ..] => cut_into_clues(rest, &run.text, clues, found),
        [] => clues[..].try_into().into_iter().for_each(found),
    }
}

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
