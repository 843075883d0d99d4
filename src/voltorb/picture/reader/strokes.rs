//! The game's digits, as strokes on a grid 6 dots wide and 8 high, much like a seven-segment
//! display. A dot is one pixel of the game's own screen.

use std::ops::Range;

pub(super) const WIDTH: usize = 6;
pub(super) const HEIGHT: usize = 8;

/// One stroke of a digit: a filled rectangle of pixels in the game's font.
struct Stroke {
    columns: Range<i8>,
    rows: Range<i8>,
}

/// Returns a horizontal stroke of a digit, two pixels thick in the game's font. `top` is its upper
/// row.
const fn bar(columns: Range<i8>, top: i8) -> Stroke {
    Stroke { columns, rows: top..top + 2 }
}

/// Returns a vertical stroke of a digit. It is two pixels wide, and starts at column `left`.
const fn stem(left: i8, rows: Range<i8>) -> Stroke {
    Stroke { columns: left..left + 2, rows }
}

const fn left(rows: Range<i8>) -> Stroke {
    stem(0, rows)
}

const fn right(rows: Range<i8>) -> Stroke {
    stem(4, rows)
}

// A digit is six pixels wide, but its horizontal strokes cover only the middle four. This gives it
// rounded corners.
const TOP: Stroke = bar(1..5, 0);
const MIDDLE: Stroke = bar(1..5, 3);
const BOTTOM: Stroke = bar(1..5, 6);

const DIGITS: [&[Stroke]; 10] = [
    &[TOP, BOTTOM, left(1..7), right(1..7)],
    &[stem(2, 0..8), bar(1..3, 1), BOTTOM],
    &[TOP, left(1..3), right(1..4), bar(3..5, 3), bar(2..4, 4), bar(1..3, 5), bar(0..6, 6)],
    &[TOP, bar(2..5, 3), BOTTOM, left(1..3), left(5..7), right(1..7)],
    &[left(0..6), bar(0..6, 4), stem(3, 1..8)],
    &[
        bar(0..6, 0),
        left(0..4),
        Stroke { columns: 0..5, rows: 3..4 },
        right(4..7),
        left(5..7),
        BOTTOM,
    ],
    &[TOP, MIDDLE, BOTTOM, left(1..7), right(1..2), right(4..7)],
    &[bar(0..6, 0), left(0..3), right(0..4), stem(3, 3..6), stem(2, 5..8)],
    &[TOP, MIDDLE, BOTTOM, left(1..7), right(1..7)],
    &[TOP, MIDDLE, BOTTOM, left(1..4), left(6..7), right(1..7)],
];

/// Whether a stroke of `digit`, from 0 to 9, covers the font pixel at `column` and `row`.
pub(super) fn is_inked(digit: u8, column: i8, row: i8) -> bool {
    DIGITS[usize::from(digit)]
        .iter()
        .any(|stroke| stroke.columns.contains(&column) && stroke.rows.contains(&row))
}
