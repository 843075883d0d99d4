//! Deals a rung's boards from `assets/puzzles.csv`.
//!
//! Hard boards are too rare to find while a player waits. A table also keeps each seed's board the
//! same when the prover changes.

use std::sync::LazyLock;

use super::Rung;
use crate::seed::Stream;
use crate::voltorb::domain::{Board, Level, Position, Rules};

/// Which of a rung's boards may be dealt.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pool {
    Ladder,
    /// Also those that are a little easy or hard for their rung, which add to the hard boards' variety.
    All,
}

struct Row {
    rung: Rung,
    level: Level,
    board: Board,
    on_ladder: bool,
}

static TABLE: LazyLock<Vec<Row>> = LazyLock::new(|| {
    let parse = |row: &str| {
        let mut fields = row.split(',');
        Some(Row {
            rung: fields.next()?.parse::<u8>().ok()?.try_into().ok()?,
            level: Level::new(fields.next()?.parse().ok()?)?,
            board: fields.next()?.parse().ok()?,
            on_ladder: fields.next()?.parse().ok()?,
        })
    };
    let rows = include_str!("../../../../assets/puzzles.csv").lines().skip(1);
    rows.map(|row| parse(row).expect("the tests read assets/puzzles.csv")).collect()
});

impl Rung {
    /// Deals board `number` of `seed`. `None` if `level` has no board of this rung.
    pub(crate) fn deal(
        self,
        pool: Pool,
        rules: Rules,
        level: Option<Level>,
        seed: u64,
        number: u32,
    ) -> Option<(Board, Level)> {
        // "ladder" in ASCII.
        const LABEL: u64 = 0x6c61_6464_6572;
        let mut stream = Stream::new(seed, &[LABEL, self.0.into(), number.into()]);
        let suits = |row: &&Row| {
            row.rung == self
                && (row.on_ladder || pool == Pool::All)
                && level.is_none_or(|it| it == row.level)
                && rules.deals(row.level, row.board)
        };
        let rows: Vec<&Row> = TABLE.iter().filter(suits).collect();
        let row = rows.get(stream.below(rows.len().max(1)))?;
        Some((disguised(row.board, &mut stream), row.level))
    }
}

/// Reorders the rows and the columns, and may swap them. That makes 28,800 boards of one, which the
/// same recipes deal and the same techniques solve.
pub(super) fn disguised(board: Board, stream: &mut Stream) -> Board {
    let mut rows = [0, 1, 2, 3, 4];
    let mut columns = rows;
    stream.shuffle(&mut rows);
    stream.shuffle(&mut columns);
    let is_transposed = stream.below(2) == 1;
    Position::all().fold(board, |new, at| {
        let row = rows[at.row()];
        let column = columns[at.column()];
        let from = if is_transposed {
            Position::wrapping(column, row)
        } else {
            Position::wrapping(row, column)
        };
        new.with(at, board.card(from))
    })
}
