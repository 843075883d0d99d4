//! Reads the clues and the face-up cards in a picture, or says why it can't. It does no I/O.

mod align;
mod cards;
mod clues;
mod colour;
mod digits;
mod layout;
mod search;
mod strokes;

use image::RgbImage;
use thiserror::Error;

use self::cards::{Side, read_card};
pub(crate) use self::layout::Area;
use self::layout::{Dot, FRAME, Placement, TILE};
use crate::i18n::{Phrase, Say, say};
use crate::voltorb::domain::{Card, Clues, Line, Position, Positions, Puzzle, grids};

/// The smallest scale at which a board is read, where 1 is its size on the game's 256×192 screen.
/// At a smaller scale, the strokes of the digits run together.
const LEAST_SCALE: f32 = 0.95;
/// The fewest cards that must be recognised for part of a picture to count as the game's board.
const LEAST_CARDS: usize = 8;
/// The limit on how many candidate locations of the board are examined in one picture.
const MOST_TRIES: usize = 40;

/// The value of each card, from A1 to E5, or `None` for a card that isn't seen face up.
pub(crate) type Faces = [Option<Card>; 25];

/// The clues and the face-up cards read from a picture. They are always consistent: at least one
/// full board has those clues and those cards.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Reading {
    pub(crate) clues: Clues,
    pub(crate) faces: Faces,
}

/// Why a picture couldn't be read as the clues and cards of an unfinished round.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
#[error("{}", self.phrase())]
pub(crate) enum Unreadable {
    NoBoard,
    SeveralBoards,
    TooSmall,
    CoveredClue(Line),
    UnclearClues,
    UnclearCard(Position),
    NoGrid,
    RoundOver,
}

impl Say for Unreadable {
    fn phrase(&self) -> Phrase {
        match self {
            Self::NoBoard => say!(picture_no_board),
            Self::SeveralBoards => say!(picture_several_boards),
            Self::TooSmall => say!(picture_too_small),
            Self::CoveredClue(line) => say!(picture_covered_clue, line),
            Self::UnclearClues => say!(picture_unclear_clues),
            Self::UnclearCard(at) => say!(picture_unclear_card, at),
            Self::NoGrid => say!(picture_no_grid),
            Self::RoundOver => say!(picture_round_over),
        }
    }
}

impl Reading {
    /// Returns the clues and face-up cards as a puzzle to solve. Fails if a Voltorb is face up,
    /// which means that the round is over, or if a card contradicts a clue.
    pub(crate) fn puzzle(&self) -> Result<Puzzle, Unreadable> {
        if self.faces.contains(&Some(Card::Voltorb)) {
            return Err(Unreadable::RoundOver);
        }
        self.with_known_voltorbs().ok_or(Unreadable::NoGrid)
    }

    /// Returns the clues and face-up cards as a puzzle. A face-up Voltorb doesn't count as a loss
    /// here: the puzzle just records where it is. Returns `None` if a card contradicts a clue.
    pub(crate) fn with_known_voltorbs(&self) -> Option<Puzzle> {
        Position::all().zip(self.faces).try_fold(Puzzle::new(self.clues), |puzzle, (at, face)| {
            match face {
                Some(Card::Voltorb) => puzzle.with_voltorb(at).ok(),
                Some(number) => puzzle.reveal(at, number).ok(),
                None => Some(puzzle),
            }
        })
    }
}

/// The result of reading one picture. It holds either the clues and cards, or the reason why
/// reading failed. Even after a failure, it lists the cards that were recognised.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Sighting {
    pub(crate) reading: Result<Reading, Unreadable>,
    /// The face-up cards that were recognised, even if `reading` is an error. A text box that hides
    /// the clues still leaves most cards in view.
    pub(crate) clear_faces: Faces,
}

impl From<Result<Reading, Unreadable>> for Sighting {
    fn from(reading: Result<Reading, Unreadable>) -> Self {
        Self { reading, clear_faces: reading.map_or([None; 25], |reading| reading.faces) }
    }
}

/// A board that was found in a picture.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Found {
    pub(crate) sighting: Sighting,
    pub(crate) area: Area,
}

/// Reads the board in `picture`, wherever it is.
pub(crate) fn look_at(picture: &RgbImage) -> Sighting {
    find_board(picture).map_or(Err(Unreadable::NoBoard).into(), |found| found.sighting)
}

/// Finds and reads the board in `picture`, and also returns the rectangle that it occupies. `None`
/// if there is no board.
pub(crate) fn find_board(picture: &RgbImage) -> Option<Found> {
    let mut readable: Vec<(Placement, Sighting)> = Vec::new();
    let mut unreadable: Vec<(Placement, Sighting)> = Vec::new();
    let mut tries = 0;
    for rough in search::rough_placements(picture) {
        let count_near = |boards: &[(Placement, Sighting)]| {
            boards.iter().filter(|(placement, _)| placement.overlaps(rough)).count()
        };
        // `rough` is one guess at where a board lies, and several guesses can point at the same
        // board. Skip this guess if that board has already been read, or if reading it has failed
        // three times. Retrying helps because an earlier guess may have been slightly off.
        if count_near(&readable) > 0 || count_near(&unreadable) > 2 {
            continue;
        }
        tries += 1;
        if tries > MOST_TRIES {
            break;
        }
        let Some(placement) = align::aligned(picture, rough) else { continue };
        match read_board(picture, placement) {
            Some(sighting) if sighting.reading.is_ok() => readable.push((placement, sighting)),
            Some(sighting) => unreadable.push((placement, sighting)),
            None => {}
        }
    }
    let &(placement, mut sighting) = readable.first().or(unreadable.first())?;
    if readable.iter().any(|(_, other)| *other != sighting) {
        sighting = Err(Unreadable::SeveralBoards).into();
    }
    Some(Found { sighting, area: placement.area(picture) })
}

/// Reads the cards and clues of a board that is assumed to lie at `placement`. Returns `None` if
/// that part of the picture doesn't look like the game's board.
fn read_board(picture: &RgbImage, placement: Placement) -> Option<Sighting> {
    let sides: Vec<Side> = Position::all().map(|at| read_card(picture, placement, at)).collect();
    if sides.iter().filter(|&&side| side != Side::Unclear).count() < LEAST_CARDS
        || !lies_on_green(picture, placement)
    {
        return None;
    }
    if placement.smaller_scale() < LEAST_SCALE {
        return Some(Err(Unreadable::TooSmall).into());
    }
    let faces = std::array::from_fn(|index| match sides[index] {
        Side::Face(card) => Some(card),
        Side::Back | Side::Unclear => None,
    });
    let reading = clues::read_clues(picture, placement).and_then(|clues| {
        if let Some(at) = Position::all().find(|at| sides[at.index()] == Side::Unclear) {
            return Err(Unreadable::UnclearCard(at));
        }
        let reading = Reading { clues, faces };
        let puzzle = reading.with_known_voltorbs();
        let grid = puzzle.and_then(|puzzle| grids::find(&puzzle, Positions::NONE));
        grid.map(|_| reading).ok_or(Unreadable::NoGrid)
    });
    Some(Sighting { reading, clear_faces: faces })
}

/// Whether the real game's green background shows between the cards. This check stops us from
/// mistaking this program's own board, which may be on the same screen, for the real game. Our
/// board has the same colours, but no green background.
fn lies_on_green(picture: &RgbImage, placement: Placement) -> bool {
    const GAP_MIDDLE: f32 = TILE + 2.0 * FRAME;
    let gaps = Position::all().map(|at| Dot::of_card(at).moved(GAP_MIDDLE, GAP_MIDDLE));
    let colours = gaps.filter_map(|gap| placement.colour_at(picture, gap));
    colours.filter(|&colour| colour::is_table_green(colour)).count() >= LEAST_CARDS
}
