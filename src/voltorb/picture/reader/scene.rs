//! What a picture shows of the game. Each part is read, or unknown, on its own.

use thiserror::Error;

use crate::i18n::{Phrase, Say, say};
use crate::voltorb::domain::{Card, Clue, Clues, Level, Line, Position, Positions, Puzzle, grids};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Scene {
    pub(crate) front: Front,
    /// All ten, checked against each other.
    pub(crate) clues: Result<Clues, Unreadable>,
    /// Each clue that is beyond doubt on its own.
    pub(crate) lines: [Option<Clue>; 10],
    /// Whether row A's clue is in view, even if its digits are in doubt.
    pub(crate) has_first_clue: bool,
    pub(crate) sides: [Side; 25],
    pub(crate) figures: Figures,
}

/// What the game has beside or in front of the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Front {
    /// Only Memo and Quit, so the board takes taps.
    Buttons,
    MemoPad,
    /// It covers the columns' clues.
    SmallBox,
    /// It covers row E too.
    LargeBox,
    /// The large box asks whether to cash out.
    YesOrNo,
    Menu,
    /// A fan game, or a screen that is cropped or covered.
    Unknown,
}

impl Front {
    pub(crate) fn has_large_box(self) -> bool {
        matches!(self, Self::LargeBox | Self::YesOrNo | Self::Menu)
    }

    pub(super) fn covers(self, line: Line) -> bool {
        let rows_in_view = match self {
            Self::Buttons | Self::MemoPad | Self::Unknown => return false,
            Self::SmallBox => 5,
            Self::LargeBox | Self::YesOrNo => 4,
            Self::Menu => 2,
        };
        line.index() >= rows_in_view
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Side {
    Back,
    Face(Card),
    /// Face up, under the large box.
    HiddenFace,
    /// Covered, or turning over.
    Unclear,
}

impl Side {
    pub(crate) fn face(self) -> Option<Card> {
        match self {
            Self::Face(card) => Some(card),
            Self::Back | Self::HiddenFace | Self::Unclear => None,
        }
    }
}

/// What the upper screen shows.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Figures {
    pub(crate) total: Option<u64>,
    /// The round's coins, which haven't reached the total yet.
    pub(crate) in_hand: Option<u64>,
    pub(crate) level: Option<Level>,
}

impl Scene {
    pub(crate) fn side(&self, at: Position) -> Side {
        self.sides[at.index()]
    }

    pub(crate) fn is_between_rounds(&self) -> bool {
        self.clues == Err(Unreadable::BetweenRounds)
    }

    /// Whether the game has turned up cards by itself, as it does after a round.
    pub(crate) fn is_revealed(&self) -> bool {
        self.sides.iter().filter(|&&side| side == Side::Face(Card::Voltorb)).count() > 1
    }

    /// Whether the clues in view are enough to tell that this is the board with `clues`.
    pub(crate) fn shows(&self, clues: &Clues) -> bool {
        const ENOUGH: usize = 3;
        let mut in_view = Line::all().filter_map(|line| Some((line, self.lines[line.index()]?)));
        match self.clues {
            Ok(read) => read == *clues,
            Err(_) => {
                self.lines.iter().flatten().count() >= ENOUGH
                    && in_view.all(|(line, clue)| clues.get(line) == clue)
            }
        }
    }

    pub(crate) fn is_beyond_doubt(&self) -> bool {
        self.lines.iter().all(Option::is_some)
    }

    /// The position, if all of it is in view and its round is still on.
    pub(crate) fn puzzle(&self) -> Result<Puzzle, Unreadable> {
        let mut puzzle = Puzzle::new(self.clues?);
        if self.sides.contains(&Side::Face(Card::Voltorb)) {
            return Err(Unreadable::RoundOver);
        }
        for at in Position::all().filter(|&at| self.side(at) != Side::Back) {
            let card = self.side(at).face().ok_or(Unreadable::UnclearCard(at))?;
            puzzle = puzzle.reveal(at, card).map_err(|_| Unreadable::NoGrid)?;
        }
        grids::find(&puzzle, Positions::NONE).map(|_| puzzle).ok_or(Unreadable::NoGrid)
    }
}

/// Why a picture gives no position.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
#[error("{}", self.phrase())]
pub(crate) enum Unreadable {
    NoBoard,
    SeveralBoards,
    TooSmall,
    OtherLook,
    CoveredClue(Line),
    UnclearClues,
    UnclearCard(Position),
    NoGrid,
    RoundOver,
    BetweenRounds,
}

impl Say for Unreadable {
    fn phrase(&self) -> Phrase {
        match self {
            Self::NoBoard => say!(picture_no_board),
            Self::SeveralBoards => say!(picture_several_boards),
            Self::TooSmall => say!(picture_too_small),
            Self::OtherLook => say!(picture_other_look),
            Self::CoveredClue(line) => say!(picture_covered_clue, line),
            Self::UnclearClues => say!(picture_unclear_clues),
            Self::UnclearCard(at) => say!(picture_unclear_card, at),
            Self::NoGrid => say!(picture_no_grid),
            Self::RoundOver => say!(picture_round_over),
            Self::BetweenRounds => say!(picture_between_rounds),
        }
    }
}
