//! Reads the ten clues. The rows' totals must equal the columns', which can settle a doubtful digit.

use strum::VariantArray;

use super::colour::LineColour;
use super::digits::{SUM, Standard, VOLTORB_COUNT};
use super::layout::{Dot, PITCH, Screen, TILE};
use super::scene::Unreadable;
use crate::voltorb::domain::{Clue, Clues, Line, Position};

const STANDARD: Standard = Standard { worst: 0.4, lead: 0.05, ratio: 1.8 };
const MOST_COMBINATIONS: usize = 2_000;

/// What each line's clue may be. A line with nothing is covered.
pub(super) struct Shortlists([Vec<Clue>; 10]);

impl Shortlists {
    /// Reads the lines that the game itself doesn't cover.
    pub(super) fn read(screen: Screen, is_in_view: impl Fn(Line) -> bool) -> Self {
        let mut shortlists: [Vec<Clue>; 10] = Default::default();
        for line in Line::all().filter(|&line| is_in_view(line)) {
            shortlists[line.index()] = shortlist(screen, line);
        }
        Self(shortlists)
    }

    /// The clues that are beyond doubt on their own.
    pub(super) fn certain(&self) -> [Option<Clue>; 10] {
        self.0
            .each_ref()
            .map(|shortlist| shortlist.first().copied().filter(|_| shortlist.len() == 1))
    }

    pub(super) fn has_first(&self) -> bool {
        !self.0[0].is_empty()
    }

    /// Whether the clues are the 00/0 that shows between rounds. The menu leaves only two in view.
    pub(super) fn are_blank(&self) -> bool {
        self.0[..2].iter().all(|shortlist| shortlist.first() == Some(&Clue::default()))
    }

    /// The one choice of clues that adds up.
    pub(super) fn settled(&self, screen: Screen) -> Result<Clues, Unreadable> {
        if let Some(line) = Line::all().find(|line| self.0[line.index()].is_empty()) {
            return Err(cause_of_missing(screen, line));
        }
        let combinations = self.0.iter().map(Vec::len).fold(1, usize::saturating_mul);
        let tried = if combinations > MOST_COMBINATIONS { 0 } else { combinations };
        let adding_up: Vec<Clues> =
            (0..tried).filter_map(|number| self.combination(number)).collect();
        let [clues] = adding_up.try_into().map_err(|_| Unreadable::UnclearClues)?;
        Ok(clues)
    }

    fn combination(&self, mut number: usize) -> Option<Clues> {
        let clues = self.0.each_ref().map(|shortlist| {
            let clue = shortlist[number % shortlist.len()];
            number /= shortlist.len();
            clue
        });
        Clues::new(clues).ok()
    }
}

fn shortlist(screen: Screen, line: Line) -> Vec<Clue> {
    let corner = Dot::corner_of_clue(line);
    let tens = SUM.candidates(screen, corner.moved(9.0, 0.0), 0..=1, STANDARD);
    let units = SUM.candidates(screen, corner.moved(17.0, 0.0), 0..=9, STANDARD);
    let counts = VOLTORB_COUNT.candidates(screen, corner.moved(17.0, 13.0), 0..=5, STANDARD);
    let sums = tens.iter().flat_map(|ten| units.iter().map(move |unit| 10 * ten + unit));
    let clues = sums.flat_map(|sum| counts.iter().map(move |&voltorbs| Clue { sum, voltorbs }));
    clues.filter(|clue| clue.is_possible() || *clue == Clue::default()).collect()
}

fn cause_of_missing(screen: Screen, line: Line) -> Unreadable {
    // The original links each card to the next with a bar of its row's colour.
    let is_linked = |at: Position| {
        let bar = Dot::corner_of_card(at).moved(f32::midpoint(TILE, PITCH), TILE / 2.0);
        screen.colour_at(bar).and_then(LineColour::of) == Some(LineColour::VARIANTS[at.row()])
    };
    if Position::all().filter(|&at| at.row() != 1 && is_linked(at)).count() < 3 {
        Unreadable::OtherLook
    } else {
        Unreadable::CoveredClue(line)
    }
}
