//! Finds every 5×5 grid of cards that fits a puzzle's clues and known cards.

use std::ops::ControlFlow;
use std::sync::LazyLock;

use super::{Board, Card, Clue, Line, Position, Positions, Puzzle};

/// The search fills a grid one row at a time. This is what the five column clues still need from
/// the remaining rows. It is packed into one integer, so that placing a row takes a single
/// subtraction.
///
/// Each column has three one-byte counters. The first is the number of Voltorbs still to place. The
/// second is how much more the other unfilled cards must add up to than if they were all 1s. The
/// third is how much less than if they were all 3s. A row fits if subtracting it leaves no counter
/// below zero.
type Needs = u128;

/// Each counter's top bit, which a borrow clears.
const GUARDS: Needs = 0x0080_8080_8080_8080_8080_8080_8080_8080;

/// Packs what some cards give to their column's clue. A Voltorb, a 1 and a 2 make 1, 1 and 3.
fn needs(column: usize, voltorbs: u8, numbers: u8, sum: u8) -> Needs {
    let counters = [voltorbs, sum - numbers, 3 * numbers - sum, 0];
    Needs::from(u32::from_le_bytes(counters)) << (24 * column)
}

#[derive(Clone, Copy)]
struct Row {
    cards: Board,
    takes: Needs,
}

/// Every way to fill a row with five cards.
static ROWS: LazyLock<[Vec<Vec<Row>>; 5]> = LazyLock::new(|| std::array::from_fn(every_row));

fn clue_index(clue: Clue) -> usize {
    usize::from(clue.voltorbs) * 16 + usize::from(clue.sum)
}

fn every_row(row: usize) -> Vec<Vec<Row>> {
    let mut by_clue = vec![Vec::new(); 6 * 16];
    for digits in 0..1 << 10 {
        let mut filled = Row { cards: Board::BLANK, takes: 0 };
        let mut clue = Clue::default();
        for column in 0..5 {
            let card = Card::ALL[digits >> (2 * column) & 3];
            let voltorbs = u8::from(card == Card::Voltorb);
            filled.cards = filled.cards.with(Position::wrapping(row, column), card);
            filled.takes += needs(column, voltorbs, 1 - voltorbs, card.number());
            clue = Clue { sum: clue.sum + card.number(), voltorbs: clue.voltorbs + voltorbs };
        }
        by_clue[clue_index(clue)].push(filled);
    }
    by_clue
}

/// Calls `visit` with each grid that fits `puzzle` and has Voltorbs at `voltorbs`.
pub(crate) fn visit<B>(
    puzzle: &Puzzle,
    voltorbs: Positions,
    mut visit: impl FnMut(Board) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let known = !puzzle.hidden() | puzzle.known_voltorbs() | voltorbs;
    let mut rows: Vec<Vec<Row>> = Line::rows()
        .map(|line| {
            let faces = puzzle.faces().only(line.positions());
            let fills = &ROWS[line.offset()][clue_index(puzzle.clues().get(line))];
            fills.iter().copied().filter(|fill| fill.cards.only(known) == faces).collect()
        })
        .collect();
    rows.sort_by_key(Vec::len);
    // Four rows decide the fifth, so the row with the most fillings is left to a binary search.
    let mut last = rows.pop().unwrap_or_default();
    last.sort_unstable_by_key(|row| row.takes);
    let start = Line::columns().fold(GUARDS, |all, line| {
        let clue = puzzle.clues().get(line);
        all + needs(line.offset(), clue.voltorbs, 5 - clue.voltorbs, clue.sum)
    });
    extend(&rows, &last, start, Board::BLANK, &mut visit)
}

fn extend<B>(
    rows: &[Vec<Row>],
    last: &[Row],
    left: Needs,
    grid: Board,
    visit: &mut impl FnMut(Board) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let Some((fills, later)) = rows.split_first() else {
        return match last.binary_search_by_key(&(left - GUARDS), |row| row.takes) {
            Ok(found) => visit(grid.joined(last[found].cards)),
            Err(_) => ControlFlow::Continue(()),
        };
    };
    for fill in fills {
        let left = left - fill.takes;
        if left & GUARDS == GUARDS {
            extend(later, last, left, grid.joined(fill.cards), visit)?;
        }
    }
    ControlFlow::Continue(())
}

pub(crate) fn find(puzzle: &Puzzle, voltorbs: Positions) -> Option<Board> {
    visit(puzzle, voltorbs, ControlFlow::Break).break_value()
}
