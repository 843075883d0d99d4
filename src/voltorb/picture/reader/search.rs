//! Finds roughly where a board may be.
//!
//! The game colours its five rows, and its five columns, red, green, orange, blue and purple. The
//! colours show at even intervals on the clues, and on the short bars that link the cards. This
//! module looks for that sequence along rows of pixels and down columns. A board may be where a
//! horizontal sequence crosses a vertical one.

use std::cmp::Reverse;

use image::{Rgb, RgbImage};

use super::colour::LineColour;
use super::layout::{PITCH, Placement, Ruler};

/// The search for a board looks at only every `STRIDE`th pixel, across and down. A clue is large
/// enough to contain several of those pixels, even if the game isn't scaled up at all.
pub(super) const STRIDE: usize = 3;
/// The smallest distance between neighbouring clues that the search accepts. It is counted in steps
/// of `STRIDE` pixels. It is small enough to find a game that is shown at about half its original
/// size.
const LEAST_STEP: usize = 5;
/// The board is found by searching the picture for its five clue colours in order, both across and
/// down. Only this many matches are kept for each direction. A striped picture could otherwise give
/// enough matches to slow the search.
const MOST_SEQUENCES: usize = 64;

/// Returns estimates of where a board may lie in `picture`, likeliest first. An estimate can be off
/// by half the width of a card.
pub(super) fn rough_placements(picture: &RgbImage) -> Vec<Placement> {
    let samples = Samples::of(picture);
    let width = samples.in_columns.len();
    let mut along_rows = Sequences::default();
    for index in lines_with_all_colours(&samples.in_rows) {
        along_rows.scan(&samples.colours[index * width..][..width], index);
    }
    let mut down_columns = Sequences::default();
    for index in lines_with_all_colours(&samples.in_columns) {
        let column: Vec<_> = samples.colours[index..].iter().step_by(width).copied().collect();
        down_columns.scan(&column, index);
    }
    let mut crossings: Vec<(Sequence, Sequence)> = Vec::new();
    let down_columns = down_columns.strongest();
    for across in along_rows.strongest() {
        let crossing = down_columns.iter().filter(|down| across.crosses(down));
        crossings.extend(crossing.map(|&down| (across, down)));
    }
    crossings.sort_by_key(|(across, down)| Reverse(across.sightings * down.sightings));
    crossings
        .iter()
        .map(|(across, down)| Placement { across: across.ruler(), down: down.ruler() })
        .collect()
}

/// A set of the five clue colours ([`LineColour`]), with one bit for each.
type ColourSet = u8;

/// Returns the indices of the rows, or columns, of pixels that contain all five clue colours. Only
/// those few are worth scanning for a board.
fn lines_with_all_colours(lines: &[ColourSet]) -> impl Iterator<Item = usize> {
    (0..lines.len()).filter(|&index| lines[index].count_ones() == 5)
}

/// A reduced copy of the picture, made from every [`STRIDE`]th pixel across and down. Each such
/// sample records only which of the five clue colours the pixel has, if any.
struct Samples {
    /// The colour of each sample, row by row.
    colours: Vec<Option<LineColour>>,
    in_rows: Vec<ColourSet>,
    in_columns: Vec<ColourSet>,
}

impl Samples {
    fn of(picture: &RgbImage) -> Self {
        let width = (picture.width() as usize).div_ceil(STRIDE);
        let height = (picture.height() as usize).div_ceil(STRIDE);
        let mut colours = vec![None; width * height];
        let mut in_rows = vec![0; height];
        let mut in_columns = vec![0; width];
        let all_pixels: &[[u8; 3]] = picture.as_chunks().0;
        // Neighbouring pixels are often equal, so the colour is classified again only when the
        // pixel changes.
        let mut last_pixel = [0; 3];
        let mut colour = None;
        let mut colour_bit = 0;
        for (y, in_row) in in_rows.iter_mut().enumerate() {
            let pixels = all_pixels[y * STRIDE * picture.width() as usize..].iter().step_by(STRIDE);
            let row = colours[y * width..].iter_mut().zip(&mut in_columns);
            for ((sample, in_column), &pixel) in row.zip(pixels) {
                if pixel != last_pixel {
                    last_pixel = pixel;
                    colour = LineColour::of(Rgb(pixel));
                    colour_bit = colour.map_or(0, |colour| 1 << colour as u8);
                }
                *sample = colour;
                *in_row |= colour_bit;
                *in_column |= colour_bit;
            }
        }
        Self { colours, in_rows, in_columns }
    }
}

/// A sign of a board in a picture: the five colours of the clues (red, green, orange, blue,
/// purple), in that order and evenly spaced. It is found by scanning a row or a column of samples,
/// which are pixels taken from the picture at regular intervals.
#[derive(Debug, Clone, Copy)]
struct Sequence {
    /// Where blue starts, as an index into the scanned row or column of samples.
    blue: usize,
    /// The distance from one colour to the next, in samples.
    step: usize,
    /// The index of the last row (or column) of samples in which this sequence was found. The same
    /// sequence is usually found in several nearby ones.
    line: usize,
    /// The number of rows or columns of samples in which this sequence was found.
    sightings: usize,
}

impl Sequence {
    fn ruler(self) -> Ruler {
        // The distance from the board's edge to where blue starts, in pixels of the game's own
        // screen. Blue is the colour of the fourth row and column, so its clue starts at `3.0 *
        // PITCH`. But the scan may have found a blue bar between two cards instead, and those start
        // 10 pixels later. We can't tell which it found, so add 6 as a compromise.
        const BLUE_START: f32 = 3.0 * PITCH + 6.0;
        let scale = (self.step * STRIDE) as f32 / PITCH;
        Ruler { origin: (self.blue * STRIDE) as f32 - BLUE_START * scale, scale }
    }

    /// Whether `self` and `other` can belong to the same board. Each is a place where the five clue
    /// colours appear in order, one running across the picture and the other down. Their colours
    /// must be about the same distance apart, and the two must cross or nearly cross.
    fn crosses(&self, other: &Self) -> bool {
        const MOST_STRETCH: f32 = 1.6;
        let lies_on =
            |one: &Self, board: &Self| board.ruler().covers((one.line * STRIDE) as f32, PITCH);
        let stretch = self.step.max(other.step) as f32 / self.step.min(other.step) as f32;
        stretch <= MOST_STRETCH && lies_on(self, other) && lies_on(other, self)
    }

    /// Whether `later` is the same five clue colours as `self`, found again on a nearby row (or
    /// column) of the picture. It counts as the same if its start and spacing nearly match.
    fn is_repeated_by(&self, later: &Self) -> bool {
        self.step.abs_diff(later.step) <= self.step / 24
            && self.blue.abs_diff(later.blue) <= self.step / 8
            && later.line - self.line <= 2 * self.step
    }
}

/// The game gives the five clues along each edge of the board five different colours. This lists
/// the places in a picture where those colours appear in order. One `Sequences` holds the results
/// for one direction, either across or down.
#[derive(Default)]
struct Sequences(Vec<Sequence>);

impl Sequences {
    fn scan(&mut self, line: &[Option<LineColour>], index: usize) {
        // The five clues are red, green, orange, blue and purple, in that order and evenly spaced.
        // Their spacing is the distance from the start of blue to the start of purple. But the blue
        // clue's digits and icon break the blue into several pieces, and we don't know which piece
        // starts the clue. So try each of the last `BLUE_PIECES` pieces before the purple.
        const BLUE_PIECES: usize = 4;
        let mut blue_starts = Vec::new();
        for at in (1..line.len()).filter(|&at| line[at] != line[at - 1]) {
            match line[at] {
                Some(LineColour::Blue) => blue_starts.push(at),
                Some(LineColour::Purple) => {
                    for &blue in blue_starts.iter().rev().take(BLUE_PIECES) {
                        let step = at - blue;
                        if step >= LEAST_STEP && has_first_three_colours(line, blue, step) {
                            self.add(Sequence { blue, step, line: index, sightings: 1 });
                        }
                    }
                    blue_starts.clear();
                }
                _ => {}
            }
        }
    }

    fn add(&mut self, found: Sequence) {
        let mut recent = self.0.iter_mut().rev().take(MOST_SEQUENCES);
        match recent.find(|known| known.is_repeated_by(&found)) {
            Some(known) => {
                known.line = found.line;
                known.sightings += 1;
            }
            None => self.0.push(found),
        }
    }

    fn strongest(mut self) -> Vec<Sequence> {
        self.0.sort_by_key(|sequence| Reverse(sequence.sightings));
        self.0.truncate(MOST_SEQUENCES);
        self.0
    }
}

/// Whether `line` has red, green and orange, evenly spaced, before the blue at index `blue`. The
/// game colours its clues in that order. Orange must be about `step` samples before the blue, green
/// twice as far, and red three times as far.
fn has_first_three_colours(line: &[Option<LineColour>], blue: usize, step: usize) -> bool {
    let colours = [LineColour::Orange, LineColour::Green, LineColour::Red];
    colours.into_iter().zip(1..).all(|(colour, steps_back)| {
        // `step`, the measured distance between two colours, may be off by one sample. Going back
        // three steps can then be off by three samples. So accept a colour that is within `slack`
        // samples of its expected place.
        let slack = steps_back + step / 16;
        let Some(last) = (blue + slack).checked_sub(steps_back * step) else { return false };
        line[last.saturating_sub(2 * slack)..=last].contains(&Some(colour))
    })
}
