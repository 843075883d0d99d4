//! The game's three kinds of digit, as rectangles on a grid 6 wide.

use std::ops::Range;

pub(super) const WIDTH: usize = 6;

pub(super) struct Stroke {
    columns: Range<i8>,
    rows: Range<i8>,
}

const fn stroke(columns: Range<i8>, rows: Range<i8>) -> Stroke {
    Stroke { columns, rows }
}

const fn bar(columns: Range<i8>, top: i8) -> Stroke {
    stroke(columns, top..top + 2)
}

const fn stem(left: i8, rows: Range<i8>) -> Stroke {
    stroke(left..left + 2, rows)
}

const fn left(rows: Range<i8>) -> Stroke {
    stem(0, rows)
}

const fn right(rows: Range<i8>) -> Stroke {
    stem(4, rows)
}

const fn thin_bar(columns: Range<i8>, row: i8) -> Stroke {
    stroke(columns, row..row + 1)
}

const fn thin_stem(column: i8, rows: Range<i8>) -> Stroke {
    stroke(column..column + 1, rows)
}

/// The strokes of each digit, from 0.
pub(super) type Font = [&'static [Stroke]; 10];

/// The digits of the clues and the cards, 8 dots high.
#[rustfmt::skip]
pub(super) const BOARD: Font = {
    const TOP: Stroke = bar(1..5, 0);
    const MIDDLE: Stroke = bar(1..5, 3);
    const BOTTOM: Stroke = bar(1..5, 6);
    [
        &[TOP, BOTTOM, left(1..7), right(1..7)],
        &[stem(2, 0..8), bar(1..3, 1), BOTTOM],
        &[TOP, left(1..3), right(1..4), bar(3..5, 3), bar(2..4, 4), bar(1..3, 5), bar(0..6, 6)],
        &[TOP, bar(2..5, 3), BOTTOM, left(1..3), left(5..7), right(1..7)],
        &[left(0..6), bar(0..6, 4), stem(3, 1..8)],
        &[bar(0..6, 0), left(0..4), thin_bar(0..5, 3), right(4..7), left(5..7), BOTTOM],
        &[TOP, MIDDLE, BOTTOM, left(1..7), right(1..2), right(4..7)],
        &[bar(0..6, 0), left(0..3), right(0..4), stem(3, 3..6), stem(2, 5..8)],
        &[TOP, MIDDLE, BOTTOM, left(1..7), right(1..7)],
        &[TOP, MIDDLE, BOTTOM, left(1..4), left(6..7), right(1..7)],
    ]
};

/// The digits of the coins, 10 high, on a grid of two dots.
#[rustfmt::skip]
pub(super) const COINS: Font = {
    const TOP: Stroke = bar(0..6, 0);
    const MIDDLE: Stroke = bar(0..6, 4);
    const BOTTOM: Stroke = bar(0..6, 8);
    [
        &[TOP, BOTTOM, left(0..10), right(0..10)],
        &[stem(2, 0..10), bar(1..3, 1), bar(1..5, 8)],
        &[TOP, MIDDLE, BOTTOM, left(0..3), right(0..5), left(5..10)],
        &[TOP, bar(2..5, 4), BOTTOM, left(0..3), left(7..10), right(0..10)],
        &[left(0..6), MIDDLE, right(0..10)],
        &[TOP, MIDDLE, BOTTOM, left(0..5), right(5..10), left(7..10)],
        &[TOP, MIDDLE, BOTTOM, left(0..10), right(0..3), right(5..10)],
        &[TOP, left(0..3), right(0..4), stem(3, 3..7), stem(2, 6..10)],
                &[TOP, MIDDLE, BOTTOM, left(0..10), right(0..10)],
        &[TOP, MIDDLE, BOTTOM, left(0..5), left(7..10), right(0..10)],
    ]
};

/// The digits of the title, 9 dots high. No level is 0 or 9.
#[rustfmt::skip]
pub(super) const TITLE: Font = {
    const TOP: Stroke = thin_bar(1..4, 0);
    const MIDDLE: Stroke = thin_bar(1..4, 4);
    const BOTTOM: Stroke = thin_bar(1..4, 8);
    const UPPER_RIGHT: Stroke = thin_stem(4, 1..4);
    const LOWER_RIGHT: Stroke = thin_stem(4, 5..8);
    [
        &[],
        &[thin_stem(3, 0..9), thin_bar(1..3, 1)],
        &[TOP, thin_stem(0, 1..3), UPPER_RIGHT, thin_bar(3..4, 4), thin_bar(2..3, 5),
          thin_bar(1..2, 6), thin_stem(0, 7..9), thin_bar(0..5, 8)],
        &[TOP, thin_bar(2..4, 4), BOTTOM, thin_stem(0, 1..3), thin_stem(0, 6..8), UPPER_RIGHT,
          LOWER_RIGHT],
        &[thin_stem(3, 0..9), thin_bar(2..3, 0), thin_stem(1, 1..3), thin_stem(0, 3..7),
          thin_bar(0..5, 6)],
        &[thin_bar(0..5, 0), thin_stem(0, 0..5), MIDDLE, LOWER_RIGHT, thin_stem(0, 7..8), BOTTOM],
        &[TOP, MIDDLE, BOTTOM, thin_stem(0, 1..8), thin_stem(4, 1..2), LOWER_RIGHT],
        &[thin_bar(0..5, 0), thin_stem(4, 0..3), thin_stem(3, 3..5), thin_stem(2, 5..7),
          thin_stem(1, 7..9)],
        &[TOP, MIDDLE, BOTTOM, thin_stem(0, 1..4), thin_stem(0, 5..8), UPPER_RIGHT, LOWER_RIGHT],
        &[],
    ]
};

pub(super) fn is_inked(strokes: &[Stroke], column: i8, row: i8) -> bool {
    strokes.iter().any(|stroke| stroke.columns.contains(&column) && stroke.rows.contains(&row))
}
