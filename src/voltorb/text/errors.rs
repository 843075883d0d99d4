//! The errors of the modules that know no translated text.

use crate::i18n::{Phrase, Say, say};
use crate::voltorb::analysis::NoAnswer;
use crate::voltorb::domain::{ClueError, GameError, ParseBoardError, RevealError, SetupError};
use crate::voltorb::solver::NoCandidates;

impl Say for GameError {
    fn phrase(&self) -> Phrase {
        match self {
            Self::GameOver => say!(error_game_over),
            Self::RoundOver => say!(error_round_over),
            Self::RoundInPlay => say!(error_round_in_play),
            Self::NoCashOut => say!(error_no_cash_out),
        }
    }
}

impl Say for SetupError {
    fn phrase(&self) -> Phrase {
        match self {
            Self::LevelAbove(top) => say!(error_level_above, top),
            Self::NothingToFind => say!(error_nothing_to_find),
            Self::NeedsGuess => say!(error_needs_guess),
        }
    }
}

impl Say for ParseBoardError {
    fn phrase(&self) -> Phrase {
        match self {
            Self::RowCount(rows) => say!(error_row_count, rows),
            Self::RowLength(row, cards) => say!(error_row_length, row, cards),
            Self::Symbol(symbol) => say!(error_symbol, symbol = format!("{symbol:?}")),
        }
    }
}

impl Say for ClueError {
    fn phrase(&self) -> Phrase {
        match self {
            Self::Impossible(line, clue) => say!(error_impossible_clue, line, clue),
            Self::SumsDiffer { rows, columns } => say!(error_sums_differ, rows, columns),
            Self::VoltorbsDiffer { rows, columns } => say!(error_voltorbs_differ, rows, columns),
        }
    }
}

impl Say for RevealError {
    fn phrase(&self) -> Phrase {
        match self {
            Self::Voltorb(at) => say!(error_flipped_voltorb, at),
            Self::Twice(at) => say!(error_given_twice, at),
            Self::Contradicts(at, card, line, clue) => {
                say!(error_contradicts, at, card, line, clue)
            }
        }
    }
}

impl Say for NoCandidates {
    fn phrase(&self) -> Phrase {
        match self {
            Self::NoGrid => say!(error_no_grid),
            Self::NoLevel => say!(error_no_level),
            Self::OtherLevels { level, fitting } => say!(error_other_levels, level, fitting),
        }
    }
}

impl Say for NoAnswer {
    fn phrase(&self) -> Phrase {
        match self {
            Self::NoCandidates(error) => error.phrase(),
            Self::SolverFailed => say!(error_solver_failed),
        }
    }
}
