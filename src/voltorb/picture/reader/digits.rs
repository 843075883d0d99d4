//! Recognises a digit by comparing a small patch of the picture with the expected image of each
//! digit.
//!
//! A "dot" is one pixel of the game's own screen. A small picture has only about one pixel per dot,
//! and scaling has often blurred neighbouring dots together. Resampling such a picture to line it
//! up with the dots would blur it even more. So we read its pixels as they are, and blur the
//! expected images to match.

use std::array::from_fn;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use image::RgbImage;

use super::colour::brightness;
use super::layout::{Dot, Placement, Ruler, pixel_at};
use super::strokes::{HEIGHT, WIDTH, is_inked};

/// The settings for one attempt to recognise a digit in the picture. The attempt tries every
/// combination of `nudges`, `stretches` and `blurs`. Distances are in dots, which are pixels of the
/// game's own screen.
struct Attempt {
    /// This attempt is skipped if an earlier one has already matched a digit with at most this
    /// error. Errors run from 0 (a perfect match) to 1.
    close_enough: f32,
    /// How far to shift the patch of the picture that is compared with each digit. Each distance is
    /// tried both across and down. The unit is one pixel of the game's own screen.
    nudges: &'static [f32],
    /// The factors by which to stretch the part of the picture that is read as the digit. Each
    /// factor is tried on that part's width and on its height.
    stretches: &'static [f32],
    /// The amounts of blur to try. Each says how far the colour of one pixel of the game's screen
    /// may have spread, measured in those pixels. About 0.5 means that the picture isn't blurred at
    /// all.
    blurs: &'static [f32],
}

const ALL_BLURS: &[f32] = &[0.55, 1.0, 1.5];
const FAR_NUDGES: &[f32] = &[-0.9, -0.55, -0.15, 0.15, 0.55, 0.9];

/// The settings for each attempt to recognise a digit. They are tried in order until a digit
/// matches well enough. The last two are for pictures that were enlarged without smoothing. Such
/// enlarging doubles some rows and columns of pixels, which can shift or stretch a digit by a
/// pixel.
const ATTEMPTS: [Attempt; 4] = [
    Attempt { close_enough: 0.0, nudges: &[0.0], stretches: &[1.0], blurs: ALL_BLURS },
    Attempt {
        close_enough: 0.08,
        nudges: &[-0.35, 0.0, 0.35],
        stretches: &[1.0],
        blurs: ALL_BLURS,
    },
    Attempt { close_enough: 0.08, nudges: FAR_NUDGES, stretches: &[1.0], blurs: &[0.55] },
    Attempt { close_enough: 0.2, nudges: FAR_NUDGES, stretches: &[1.0, 1.12], blurs: &[0.55] },
];

impl Attempt {
    /// Lists the ways to sample a digit along one axis of the picture. Each `Taps` says which
    /// pixels to read for one shift in `nudges` and one scale in `stretches`, and every combination
    /// is listed.
    ///
    /// The digit starts at `first_dot` and is `N` dots long. A dot is a pixel of the game's own
    /// screen.
    fn taps<const N: usize>(&self, ruler: Ruler, first_dot: f32) -> Vec<Taps<N>> {
        let at = |nudge: f32| {
            self.stretches.iter().map(move |&stretch| Taps::new(ruler, first_dot + nudge, stretch))
        };
        self.nudges.iter().copied().flat_map(at).collect()
    }
}

/// The background that a digit is drawn on. It matters because blurring mixes the background into
/// the digit's strokes.
#[derive(Debug, Clone, Copy)]
pub(super) enum Backdrop {
    /// The background of a clue's sum. It is the clue's colour, with a pale edge just above and
    /// below the digit.
    Sum,
    /// The background of a clue's Voltorb count. It is just the clue's colour.
    VoltorbCount,
    /// The background of a card's number. It is pink, with a white outline round the digit.
    Card,
}

/// A digit as the game draws it: the brightness of each of its pixels, with a border of one pixel
/// of background all round.
type Shape = [[f32; WIDTH + 2]; HEIGHT + 2];
/// A greyscale image of one digit, as rows of brightness values. It has one value for each pixel of
/// the game's unscaled screen.
type Patch = [[f32; WIDTH]; HEIGHT];

/// The expected image of every digit, indexed by [`Backdrop`] and then by digit.
static SHAPES: LazyLock<[[Shape; 10]; 3]> = LazyLock::new(|| {
    [Backdrop::Sum, Backdrop::VoltorbCount, Backdrop::Card]
        .map(|backdrop| from_fn(|digit| shape(digit as u8, backdrop)))
});

fn shape(digit: u8, backdrop: Backdrop) -> Shape {
    const INK: f32 = 0.0;
    const PAPER: f32 = 1.0;
    const PALE: f32 = 2.0;
    let dot = |column: i8, row: i8| {
        let touches_ink = [(-1, 0), (1, 0), (0, -1), (0, 1)]
            .iter()
            .any(|(right, down)| is_inked(digit, column + right, row + down));
        match backdrop {
            _ if is_inked(digit, column, row) => INK,
            Backdrop::Sum if !(0..HEIGHT as i8).contains(&row) => PALE,
            Backdrop::Card if touches_ink => PALE,
            _ => PAPER,
        }
    };
    from_fn(|row| from_fn(|column| dot(column as i8 - 1, row as i8 - 1)))
}

/// A digit that a patch of the picture may show, and how badly it matches.
#[derive(Debug, Clone, Copy)]
pub(super) struct Guess {
    pub(super) digit: u8,
    /// How badly the digit matches, from 0 (a perfect match) to 1 (no match at all). It is one
    /// minus the squared correlation between the expected and the actual brightness.
    pub(super) misfit: f32,
}

/// Compares each of `digits` with the digit-sized patch of `picture` whose top left corner is
/// `corner`. Returns them with their matching errors, best first.
pub(super) fn guesses(
    picture: &RgbImage,
    placement: Placement,
    corner: Dot,
    backdrop: Backdrop,
    digits: RangeInclusive<u8>,
) -> Vec<Guess> {
    let mut guesses: Vec<Guess> = digits.map(|digit| Guess { digit, misfit: 1.0 }).collect();
    for attempt in &ATTEMPTS {
        if guesses.iter().any(|guess| guess.misfit <= attempt.close_enough) {
            break;
        }
        let all_rows = attempt.taps(placement.down, corner.y);
        for columns in &attempt.taps(placement.across, corner.x) {
            for rows in &all_rows {
                let Some(seen) = sampled(picture, columns, rows).map(centred) else { continue };
                for &blur in attempt.blurs {
                    compare(
                        &mut guesses,
                        &seen,
                        backdrop,
                        &columns.weights(blur),
                        &rows.weights(blur),
                    );
                }
            }
        }
    }
    guesses.sort_by(|one, other| one.misfit.total_cmp(&other.misfit));
    guesses
}

/// Measures how well each digit in `guesses` matches `seen`, a digit-sized part of the picture.
/// Each guess keeps its lowest matching error so far in `misfit`.
///
/// A digit's expected image is blurred before it is compared. `columns` holds the weights for
/// blurring across, and `rows` those for blurring down.
fn compare(
    guesses: &mut [Guess],
    seen: &Patch,
    backdrop: Backdrop,
    columns: &[Weights; WIDTH],
    rows: &[Weights; HEIGHT],
) {
    for guess in guesses {
        let shape = &SHAPES[backdrop as usize][usize::from(guess.digit)];
        guess.misfit = guess.misfit.min(misfit(seen, &centred(blurred(shape, columns, rows))));
    }
}

/// Returns the brightness of the picture's pixels at the given `columns` and `rows`, or `None` if
/// any of them is outside the picture.
fn sampled(picture: &RgbImage, columns: &Taps<WIDTH>, rows: &Taps<HEIGHT>) -> Option<Patch> {
    let mut patch = Patch::default();
    for (row, y) in patch.iter_mut().zip(rows.pixels) {
        for (dot, x) in row.iter_mut().zip(columns.pixels) {
            *dot = brightness(pixel_at(picture, x, y)?);
        }
    }
    Some(patch)
}

/// Says which pixels of a screenshot to look at when reading a digit, either across or down.
///
/// A "dot" is a pixel of the game's own screen, and may cover several pixels of the screenshot. The
/// digit is `N` dots long in this direction. For each dot, `pixels` holds the coordinate of the
/// screenshot pixel at its middle.
struct Taps<const N: usize> {
    pixels: [f32; N],
    /// For each dot, the distance from its centre to the centre of the picture pixel sampled for
    /// it. The distance is in dots.
    offsets: [f32; N],
}

/// The weights for blurring one pixel along one axis. They apply to the previous pixel, the pixel
/// itself and the next pixel, and add up to 1.
type Weights = [f32; 3];

impl<const N: usize> Taps<N> {
    fn new(ruler: Ruler, first_dot: f32, stretch: f32) -> Self {
        let half = N as f32 / 2.0;
        let middle = |index: usize| first_dot + half + (index as f32 + 0.5 - half) * stretch;
        let pixels: [f32; N] = from_fn(|index| ruler.pixel(middle(index)).floor());
        Self { pixels, offsets: from_fn(|index| ruler.dot(pixels[index] + 0.5) - middle(index)) }
    }

    fn weights(&self, blur: f32) -> [Weights; N] {
        self.offsets.map(|offset| {
            let weights = [-1.0, 0.0, 1.0].map(|dot| (blur - (offset - dot).abs()).max(0.0));
            let total: f32 = weights.iter().sum();
            weights.map(|weight| weight / total)
        })
    }
}

fn mix(weights: Weights, dots: [f32; 3]) -> f32 {
    weights[0] * dots[0] + weights[1] * dots[1] + weights[2] * dots[2]
}

fn blurred(shape: &Shape, columns: &[Weights; WIDTH], rows: &[Weights; HEIGHT]) -> Patch {
    let down: [[f32; WIDTH + 2]; HEIGHT] =
        from_fn(|y| from_fn(|x| mix(rows[y], [shape[y][x], shape[y + 1][x], shape[y + 2][x]])));
    down.map(|row| from_fn(|x| mix(columns[x], [row[x], row[x + 1], row[x + 2]])))
}

/// Subtracts the patch's mean brightness from each of its values.
fn centred(patch: Patch) -> Patch {
    let mean = sum_of_products(&patch, &[[1.0; WIDTH]; HEIGHT]) / (WIDTH * HEIGHT) as f32;
    patch.map(|row| row.map(|dot| dot - mean))
}

/// Returns how badly two small images match, from 0 (a perfect match) to 1. The result is one minus
/// their squared correlation, so overall brightness and contrast don't affect it. The values in
/// each image must have a mean of zero.
fn misfit(seen: &Patch, predicted: &Patch) -> f32 {
    let shared = sum_of_products(seen, predicted);
    if shared <= f32::EPSILON {
        return 1.0;
    }
    1.0 - shared * shared / (sum_of_products(seen, seen) * sum_of_products(predicted, predicted))
}

fn sum_of_products(one: &Patch, other: &Patch) -> f32 {
    // Keeping a separate sum for each column lets the compiler vectorise the work on a row.
    let mut columns = [0.0; WIDTH];
    for (one_row, other_row) in one.iter().zip(other) {
        columns = from_fn(|x| columns[x] + one_row[x] * other_row[x]);
    }
    columns.iter().sum()
}
