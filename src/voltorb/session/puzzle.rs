//! A puzzle is a single timed board that can be won without guessing.

use serde::{Deserialize, Serialize};

use crate::voltorb::analysis::Needs;
use crate::voltorb::analysis::Rung;
use crate::voltorb::analysis::{Difficulty, Prover};
use crate::voltorb::domain::{Board, Position, Puzzle, Rules, Setup};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PuzzleScore {
    pub(crate) difficulty: Difficulty,
    /// Only on the ladder.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) rung: Option<Rung>,
    pub(crate) millis: u64,
    /// How many times the player was shown a hint or the odds. Several requests with no flip
    /// between them count as one.
    pub(crate) hints: u32,
    /// How many cards were flipped without being provably safe, whether or not they were Voltorbs.
    pub(crate) guesses: u32,
    flips_at_last_help: Option<u8>,
}

impl PuzzleScore {
    pub(super) fn new(difficulty: Difficulty, rung: Option<Rung>) -> Self {
        Self { difficulty, rung, millis: 0, hints: 0, guesses: 0, flips_at_last_help: None }
    }

    /// The name of its save, and the start of its id in the records.
    pub(super) fn setup_name(self) -> String {
        format!("puzzle-{}", self.rung.map_or(self.difficulty.into(), |_| "ladder"))
    }

    pub(crate) fn seconds(self) -> u64 {
        self.millis / 1000
    }

    pub(crate) fn is_clean(self) -> bool {
        self.hints == 0 && self.guesses == 0
    }

    pub(super) fn note_help(&mut self, puzzle: &Puzzle) {
        let is_new = self.flips_at_last_help.replace(puzzle.flips()) != Some(puzzle.flips());
        self.hints = self.hints.saturating_add(is_new.into());
    }

    pub(super) fn note_flip(&mut self, puzzle: &Puzzle, at: Position) {
        self.guesses = self.guesses.saturating_add((!Prover::new(puzzle).proves(at)).into());
    }
}

/// Returns the game settings for a puzzle on `board`.
pub(super) fn puzzle_setup(seed: u64, board: Board) -> Option<Setup> {
    Setup::no_guess(Rules::Classic, seed).with_first_board(board).ok()
}

/// What a finished puzzle's result says, beside its score.
#[derive(Debug)]
pub(crate) struct PuzzleVerdict {
    pub(crate) needs: Needs,
    pub(crate) rung: Rung,
    /// Only on the ladder.
    pub(crate) next_rung: Option<Rung>,
    /// The time that there was to beat.
    pub(crate) best_seconds: Option<u64>,
    pub(crate) is_new_best: bool,
    pub(crate) is_practice: bool,
}
