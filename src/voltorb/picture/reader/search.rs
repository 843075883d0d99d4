//! Finds roughly where a board may be.
//!
//! The game colours its rows, and its columns, red, green, orange, blue and purple. The colours show
//! at even steps on the clues, and on the links between the cards. A board may be where such a
//! sequence along a row of pixels crosses one down a column.

use std::cmp::Reverse;

use image::imageops::{rotate90, rotate270};
use image::{GrayImage, RgbImage};
use strum::VariantArray;

use super::colour::LineColour;
use super::layout::{MARGIN, PITCH, Ruler, Screen};
use super::view::{Light, Turn, View};

/// The pixels from one sample to the next. A link is 4 dots wide, so it holds at least one.
pub(super) const STRIDE: usize = 3;
/// The fewest samples from one colour to the next: a game at about half its own size.
const LEAST_STEP: usize = 5;
/// A striped picture could otherwise give enough sequences to slow the search.
const MOST_SEQUENCES: usize = 64;

/// Guesses at the lower screen, likeliest first. Each may be off by half a card.
pub(super) fn rough_screens(picture: &RgbImage, light: Light) -> impl Iterator<Item = Screen<'_>> {
    let samples = samples(picture, light);
    Turn::VARIANTS.iter().flat_map(move |&turn| {
        let crossings = match turn {
            Turn::Upright => crossings(&samples),
            Turn::Anticlockwise => crossings(&rotate90(&samples)),
            Turn::Clockwise => crossings(&rotate270(&samples)),
        };
        let view = View { picture, turn, light };
        crossings.into_iter().map(move |[across, down]| Screen {
            view,
            across: across.ruler(),
            down: down.ruler(),
        })
    })
}

/// Each sample is a [`LineColour`]'s bit, or 0.
fn samples(picture: &RgbImage, light: Light) -> GrayImage {
    let [width, height] =
        [picture.width(), picture.height()].map(|side| side.div_ceil(STRIDE as u32));
    let pixels: &[[u8; 3]] = picture.as_chunks().0;
    let rows = pixels.chunks(picture.width().max(1) as usize).step_by(STRIDE);
    let mut samples = GrayImage::new(width, height);

    // Neighbouring pixels are often equal.
    let mut last_pixel = [0; 3];
    let mut bit = 0;
    for (sample, &pixel) in samples.iter_mut().zip(rows.flat_map(|row| row.iter().step_by(STRIDE)))
    {
        if pixel != last_pixel {
            last_pixel = pixel;
            bit = LineColour::of(light.corrected(pixel)).map_or(0, LineColour::bit);
        }
        *sample = bit;
    }
    samples
}

fn crossings(samples: &GrayImage) -> Vec<[Sequence; 2]> {
    let width = samples.width().max(1) as usize;
    let mut along_rows = Sequences::default();
    for (index, row) in samples.chunks(width).enumerate() {
        along_rows.scan(row, index, LineColour::Purple);
    }
    let along_rows = along_rows.strongest();

    let mut down_columns = Sequences::default();
    let is_on_a_board = |&index: &usize| {
        along_rows.iter().any(|row| row.ruler().covers((index * STRIDE) as f32, PITCH))
    };
    for index in (0..width).filter(is_on_a_board) {
        let column: Vec<u8> = samples.iter().skip(index).step_by(width).copied().collect();
        down_columns.scan(&column, index, LineColour::Purple);
        // The large text box hides the purple row.
        down_columns.scan(&column, index, LineColour::Blue);
    }
    let down_columns = down_columns.strongest();

    let pairs =
        along_rows.iter().flat_map(|&across| down_columns.iter().map(move |&down| [across, down]));
    let mut crossings: Vec<_> = pairs.filter(|[across, down]| across.crosses(down)).collect();
    crossings.sort_by_key(|[across, down]| Reverse(across.sightings * down.sightings));
    crossings
}

/// The colours in their order and at even steps, all counted in samples.
#[derive(Debug, Clone, Copy)]
struct Sequence {
    /// Where blue starts.
    blue: usize,
    step: usize,
    /// The last row or column in which it was found.
    line: usize,
    /// The number of rows or columns in which it was found.
    sightings: usize,
}

impl Sequence {
    fn ruler(self) -> Ruler {
        // A blue link starts 10 dots after the blue clue, and either may have been found.
        const BLUE_START: f32 = MARGIN + 3.0 * PITCH + 6.0;
        let scale = (self.step * STRIDE) as f32 / PITCH;
        Ruler { origin: (self.blue * STRIDE) as f32 - BLUE_START * scale, scale }
    }

    fn crosses(&self, other: &Self) -> bool {
        const MOST_STRETCH: f32 = 1.6;
        let lies_on =
            |one: &Self, board: &Self| board.ruler().covers((one.line * STRIDE) as f32, PITCH);
        let stretch = self.step.max(other.step) as f32 / self.step.min(other.step) as f32;
        stretch <= MOST_STRETCH && lies_on(self, other) && lies_on(other, self)
    }

    fn is_repeated_by(&self, later: &Self) -> bool {
        self.step.abs_diff(later.step) <= self.step / 24
            && self.blue.abs_diff(later.blue) <= self.step / 8
            && later.line - self.line <= 2 * self.step
    }
}

#[derive(Default)]
struct Sequences(Vec<Sequence>);

impl Sequences {
    /// Adds the sequences in `line` that run from red to `last`.
    fn scan(&mut self, line: &[u8], index: usize, last: LineColour) {
        // A clue's digits break its colour into pieces, and any of them may be the first.
        const PIECES: usize = 4;
        let colours = &LineColour::VARIANTS[..=last as usize];
        let [earlier @ .., before_last, _] = colours else { return };
        let present = line.iter().fold(0, |bits, sample| bits | sample);
        if colours.iter().any(|colour| present & colour.bit() == 0) {
            return;
        }

        let mut starts = Vec::new();
        for at in (1..line.len()).filter(|&at| line[at] != line[at - 1]) {
            if line[at] == before_last.bit() {
                starts.push(at);
            } else if line[at] == last.bit() {
                for start in starts.drain(..).rev().take(PIECES) {
                    let step = at - start;
                    if step >= LEAST_STEP && leads_up_to(line, earlier, start, step) {
                        let blue = if last == LineColour::Blue { at } else { start };
                        self.add(Sequence { blue, step, line: index, sightings: 1 });
                    }
                }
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

/// Whether `colours` lie `step` apart in `line`, the last of them one step before `end`.
fn leads_up_to(line: &[u8], colours: &[LineColour], end: usize, step: usize) -> bool {
    colours.iter().rev().zip(1..).all(|(colour, steps_back)| {
        // The step may be off by one sample, and that adds up.
        let slack = steps_back + step / 16;
        let Some(last) = (end + slack).checked_sub(steps_back * step) else { return false };
        line[last.saturating_sub(2 * slack)..=last].contains(&colour.bit())
    })
}
