//! Reads the ten clues from a picture. The row clues and the column clues describe the same 25
//! cards, so their totals must agree. This is used to choose between the candidates for an unclear
//! digit.

use image::RgbImage;

use super::Unreadable;
use super::digits::{Backdrop, Guess, guesses};
use super::layout::{Dot, Placement};
use crate::voltorb::domain::{Clue, Clues, Line};

/// The largest matching error, from 0 to 1, at which a digit of a clue is recognised. If no digit
/// matches this well, we assume that something is covering the clue.
const WORST_MISFIT: f32 = 0.45;
/// A blurred digit may match several digits almost equally well. Any digit whose matching error is
/// at most this much above the best one's is kept as a possible reading.
const DOUBT: f32 = 0.12;
/// A blurred picture may fit several sets of ten clues. The best-matching set is accepted only if
/// its matching error is lower than the runner-up's by at least this much.
const LEAST_LEAD: f32 = 0.1;
/// When a digit of a clue is unclear, each plausible value is tried. If that gives more than this
/// many combinations across the ten clues, the picture is rejected as too blurred.
const MOST_COMBINATIONS: usize = 20_000;

/// One way to read a clue in the picture. `misfit` is the total matching error of its three digits.
#[derive(Debug, Clone, Copy)]
struct Candidate {
    clue: Clue,
    misfit: f32,
}

pub(super) fn read_clues(picture: &RgbImage, placement: Placement) -> Result<Clues, Unreadable> {
    let shortlists = Line::all()
        .map(|line| shortlist(picture, placement, line))
        .collect::<Result<Vec<_>, _>>()?;
    let combinations = shortlists.iter().map(Vec::len).fold(1, usize::saturating_mul);
    if combinations > MOST_COMBINATIONS {
        return Err(Unreadable::UnclearClues);
    }
    let mut adding_up: Vec<(f32, Clues)> =
        (0..combinations).filter_map(|number| combination(&shortlists, number)).collect();
    adding_up.sort_by(|(one, _), (other, _)| one.total_cmp(other));
    // On a real board, the row clues and the column clues add up to the same totals. `adding_up`
    // holds every reading of the ten clues that passes this test, best match first.
    //
    // A wrong reading could pass by accident, so the reading must also match the picture well. The
    // lowest possible error (`misfit`) comes from taking the best match for every clue. Trust a
    // reading only if its error is within `DOUBT` of that.
    let least_misfit = |shortlist: &Vec<Candidate>| {
        shortlist.iter().map(|candidate| candidate.misfit).fold(f32::MAX, f32::min)
    };
    let worst_trusted = shortlists.iter().map(least_misfit).sum::<f32>() + DOUBT;
    match adding_up[..] {
        [(best, _), ..] if best > worst_trusted => Err(Unreadable::UnclearClues),
        [(_, clues)] => Ok(clues),
        [(best, clues), (second, _), ..] if second - best >= LEAST_LEAD => Ok(clues),
        _ => Err(Unreadable::UnclearClues),
    }
}

/// Returns every valid clue that the picture may be showing for `line`. Fails if some digit of the
/// clue matches nothing, which means that the clue is covered.
fn shortlist(
    picture: &RgbImage,
    placement: Placement,
    line: Line,
) -> Result<Vec<Candidate>, Unreadable> {
    let read = |right, down, backdrop, digits| {
        let corner = Dot::of_clue(line).moved(right, down);
        likely(guesses(picture, placement, corner, backdrop, digits))
    };
    let tens = read(9.0, 0.0, Backdrop::Sum, 0..=1);
    let units = read(17.0, 0.0, Backdrop::Sum, 0..=9);
    let counts = read(17.0, 13.0, Backdrop::VoltorbCount, 0..=5);
    let mut candidates = Vec::new();
    for ten in &tens {
        for unit in &units {
            candidates.extend(counts.iter().map(|count| Candidate {
                clue: Clue { sum: 10 * ten.digit + unit.digit, voltorbs: count.digit },
                misfit: ten.misfit + unit.misfit + count.misfit,
            }));
        }
    }
    if candidates.is_empty() {
        return Err(Unreadable::CoveredClue(line));
    }
    candidates.retain(|candidate| candidate.clue.is_possible());
    Ok(candidates)
}

/// Keeps the digits that match the picture best, or nearly as well. `guesses` must be sorted best
/// first. Returns an empty list if even the best is a poor match.
fn likely(mut guesses: Vec<Guess>) -> Vec<Guess> {
    let best = guesses.first().map_or(f32::MAX, |guess| guess.misfit);
    guesses.retain(|guess| best <= WORST_MISFIT && guess.misfit <= best + DOUBT);
    guesses
}

/// Builds a set of ten clues by picking one candidate from each line's list in `shortlists`.
/// `number` says which combination to pick, counting from 0. Returns the candidates' total `misfit`
/// (how badly they match the picture) and the clues. Returns `None` if the rows' totals differ from
/// the columns'.
fn combination(shortlists: &[Vec<Candidate>], mut number: usize) -> Option<(f32, Clues)> {
    let mut clues = [Clue::default(); 10];
    let mut misfit = 0.0;
    for (clue, shortlist) in clues.iter_mut().zip(shortlists) {
        let candidate = shortlist[number % shortlist.len()];
        number /= shortlist.len();
        *clue = candidate.clue;
        misfit += candidate.misfit;
    }
    Some((misfit, Clues::new(clues).ok()?))
}
