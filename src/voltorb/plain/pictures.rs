//! What line mode prints as a grid, or else in sentences.

use std::io::{self, Write};

use crate::cli::Console;
use crate::voltorb::analysis::Analysis;
use crate::voltorb::domain::Position;
use crate::voltorb::text::{Advice, explain, report, solution, spoken};

/// What each hidden card is good for. Then the round's outlook, or why the safe cards are safe.
pub(super) fn show_odds(console: &mut Console<impl Write>, analysis: &Analysis) -> io::Result<()> {
    if console.is_spoken {
        console.tell(spoken::odds(analysis))?;
    } else {
        console.line(report::odds_block(analysis, console.language))?;
    }
    if analysis.has_chances() {
        return console.tell(solution::outlook(analysis));
    }
    console.tell(Position::all().filter_map(|at| {
        Some(Advice::Safe(at, explain::in_brief(&analysis.reason(at)?, &analysis.query)))
    }))
}
