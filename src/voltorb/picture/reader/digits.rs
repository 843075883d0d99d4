//! Tells a digit by comparing a patch of the picture with each digit's shape.
//!
//! A small picture has about one pixel to a dot, often blurred. Resampling it would blur it more, so
//! its pixels are taken as they are, and the shapes are blurred to match.

use std::array::from_fn;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use super::colour::brightness;
use super::layout::{Dot, Ruler, Screen};
use super::strokes::{self, Font, WIDTH, is_inked};

/// Every combination of these is tried. Distances are in dots.
struct Attempt {
    /// The attempt is needless after a better match than this, and hopeless after a worse.
    after: RangeInclusive<f32>,
    nudges: &'static [f32],
    stretches: &'static [f32],
    /// How far a dot's colour spreads. A sharp picture's is about 0.5.
    blurs: &'static [f32],
}

/// A digit that trails the best by this much isn't tried again.
const OUT_OF_REACH: f32 = 0.35;
const ALL_BLURS: &[f32] = &[0.55, 1.0, 1.5, 2.1, 2.8];
const FAR_NUDGES: &[f32] = &[-0.9, -0.55, -0.15, 0.15, 0.55, 0.9];

/// The last two are for enlarging without smoothing, which doubles some rows and columns of pixels.
const ATTEMPTS: [Attempt; 4] = [
    Attempt { after: 0.0..=1.0, nudges: &[0.0], stretches: &[1.0], blurs: ALL_BLURS },
    Attempt {
        after: 0.05..=0.85,
        nudges: &[-0.35, 0.0, 0.35],
        stretches: &[1.0],
        blurs: ALL_BLURS,
    },
    Attempt { after: 0.08..=0.7, nudges: FAR_NUDGES, stretches: &[1.0], blurs: &[0.55] },
    Attempt { after: 0.2..=0.65, nudges: FAR_NUDGES, stretches: &[1.0, 1.12], blurs: &[0.55] },
];

impl Attempt {
    fn taps<const N: usize>(&self, ruler: Ruler, first_dot: f32) -> Vec<Taps<N>> {
        let at = |nudge: f32| {
            self.stretches.iter().map(move |&stretch| Taps::new(ruler, first_dot + nudge, stretch))
        };
        self.nudges.iter().copied().flat_map(at).collect()
    }
}

/// The dots round a shape that blurring mixes into it.
const BORDER: usize = 2;
const TALLEST: usize = 10;

/// The brightness of a digit's dots and its border. Ink is 0, and paper 1.
type Shape = [[f32; WIDTH + 2 * BORDER]; TALLEST + 2 * BORDER];
type Patch<const HEIGHT: usize> = [[f32; WIDTH]; HEIGHT];

/// The digits of one font on one background.
pub(super) struct Digits<const HEIGHT: usize>(LazyLock<[Shape; 10]>);

/// A clue's sum has a pale edge just above and below it.
pub(super) static SUM: Digits<8> = Digits(LazyLock::new(|| {
    shapes(&strokes::BOARD, |_, _, row| if (0..8).contains(&row) { 1.0 } else { 2.0 })
}));
pub(super) static VOLTORB_COUNT: Digits<8> =
    Digits(LazyLock::new(|| shapes(&strokes::BOARD, |_, _, _| 1.0)));
/// A card's number has a white outline.
pub(super) static CARD: Digits<8> = Digits(LazyLock::new(|| outlined(&strokes::BOARD, 2.0)));
/// The coins have a grey outline, half as wide as their grid.
pub(super) static COINS: Digits<10> = Digits(LazyLock::new(|| outlined(&strokes::COINS, 0.65)));
/// The title is white, so its paper is darker than its ink.
pub(super) static TITLE: Digits<9> =
    Digits(LazyLock::new(|| shapes(&strokes::TITLE, |_, _, _| -1.0)));

fn outlined(font: &Font, outline: f32) -> [Shape; 10] {
    shapes(font, |digit, column, row| {
        let sides = [(-1, 0), (1, 0), (0, -1), (0, 1)];
        let touches_ink =
            sides.iter().any(|(right, down)| is_inked(font[digit], column + right, row + down));
        if touches_ink { outline } else { 1.0 }
    })
}

fn shapes(font: &Font, paper: impl Fn(usize, i8, i8) -> f32) -> [Shape; 10] {
    let dot = |digit: usize, column, row| {
        if is_inked(font[digit], column, row) { 0.0 } else { paper(digit, column, row) }
    };
    let inside = |index: usize| index as i8 - BORDER as i8;
    from_fn(|digit| from_fn(|row| from_fn(|column| dot(digit, inside(column), inside(row)))))
}

#[derive(Debug, Clone, Copy)]
struct Guess {
    digit: u8,
    /// One minus the squared correlation, so that tint and dimming don't count. A perfect match is 0.
    misfit: f32,
}

/// How well a digit must match, as a misfit.
#[derive(Clone, Copy)]
pub(super) struct Standard {
    /// If the best is worse than this, something else is there.
    pub(super) worst: f32,
    /// Another digit is ruled out if it is this much worse than the best, and also `ratio` times.
    pub(super) lead: f32,
    pub(super) ratio: f32,
}

impl<const HEIGHT: usize> Digits<HEIGHT> {
    /// Those of `digits` that may be at `corner`, best first.
    pub(super) fn candidates(
        &self,
        screen: Screen,
        corner: Dot,
        digits: RangeInclusive<u8>,
        standard: Standard,
    ) -> Vec<u8> {
        let guesses = self.guesses(screen, corner, digits);
        let best = guesses.first().map_or(1.0, |guess| guess.misfit);
        let doubt = (best + standard.lead).max(best * standard.ratio);
        let likely = guesses.iter().filter(|guess| best <= standard.worst && guess.misfit <= doubt);
        likely.map(|guess| guess.digit).collect()
    }

    /// The digit at `corner`, if it is beyond doubt.
    pub(super) fn read(
        &self,
        screen: Screen,
        corner: Dot,
        digits: RangeInclusive<u8>,
        standard: Standard,
    ) -> Option<u8> {
        let [digit] = self.candidates(screen, corner, digits, standard).try_into().ok()?;
        Some(digit)
    }

    fn guesses(&self, screen: Screen, corner: Dot, digits: RangeInclusive<u8>) -> Vec<Guess> {
        let mut guesses: Vec<Guess> = digits.map(|digit| Guess { digit, misfit: 1.0 }).collect();
        for attempt in &ATTEMPTS {
            let best = guesses.first().map_or(0.0, |guess| guess.misfit);
            if !attempt.after.contains(&best) {
                break;
            }
            let rivals = guesses.partition_point(|guess| guess.misfit <= best + OUT_OF_REACH);
            let all_rows = attempt.taps(screen.down, corner.y);
            for columns in &attempt.taps(screen.across, corner.x) {
                for rows in &all_rows {
                    let Some(seen) = sampled(screen, columns, rows).map(centred) else { continue };
                    for &blur in attempt.blurs {
                        self.compare(
                            &mut guesses[..rivals],
                            &seen,
                            &columns.weights(blur),
                            &rows.weights(blur),
                        );
                    }
                }
            }
            guesses.sort_by(|one, other| one.misfit.total_cmp(&other.misfit));
        }
        guesses
    }

    fn compare(
        &self,
        guesses: &mut [Guess],
        seen: &Patch<HEIGHT>,
        columns: &[Weights; WIDTH],
        rows: &[Weights; HEIGHT],
    ) {
        for guess in guesses {
            let predicted = centred(blurred(&self.0[usize::from(guess.digit)], columns, rows));
            guess.misfit = guess.misfit.min(misfit(seen, &predicted));
        }
    }
}

fn sampled<const HEIGHT: usize>(
    screen: Screen,
    columns: &Taps<WIDTH>,
    rows: &Taps<HEIGHT>,
) -> Option<Patch<HEIGHT>> {
    let mut patch = [[0.0; WIDTH]; HEIGHT];
    for (row, y) in patch.iter_mut().zip(rows.pixels) {
        for (dot, x) in row.iter_mut().zip(columns.pixels) {
            *dot = brightness(screen.view.pixel(x, y)?);
        }
    }
    Some(patch)
}

/// The pixel at the middle of each of a digit's dots, along one axis.
struct Taps<const N: usize> {
    pixels: [f32; N],
    /// How far each pixel's centre is from its dot's.
    offsets: [f32; N],
}

/// How much of a pixel comes from its own dot, and from those on either side.
type Weights = [f32; 2 * BORDER + 1];

impl<const N: usize> Taps<N> {
    fn new(ruler: Ruler, first_dot: f32, stretch: f32) -> Self {
        let half = N as f32 / 2.0;
        let middle = |index: usize| first_dot + half + (index as f32 + 0.5 - half) * stretch;
        let pixels: [f32; N] = from_fn(|index| ruler.pixel(middle(index)).floor());
        Self { pixels, offsets: from_fn(|index| ruler.dot(pixels[index] + 0.5) - middle(index)) }
    }

    fn weights(&self, blur: f32) -> [Weights; N] {
        self.offsets.map(|offset| {
            let weights: Weights =
                from_fn(|dot| (blur - (offset + BORDER as f32 - dot as f32).abs()).max(0.0));
            let total: f32 = weights.iter().sum();
            weights.map(|weight| weight / total)
        })
    }
}

fn mix(weights: &Weights, dot: impl Fn(usize) -> f32) -> f32 {
    (0..weights.len()).map(|index| weights[index] * dot(index)).sum()
}

fn blurred<const HEIGHT: usize>(
    shape: &Shape,
    columns: &[Weights; WIDTH],
    rows: &[Weights; HEIGHT],
) -> Patch<HEIGHT> {
    from_fn(|y| {
        let row: [f32; WIDTH + 2 * BORDER] = from_fn(|x| mix(&rows[y], |down| shape[y + down][x]));
        from_fn(|x| mix(&columns[x], |right| row[x + right]))
    })
}

fn centred<const HEIGHT: usize>(patch: Patch<HEIGHT>) -> Patch<HEIGHT> {
    let mean = sum_of_products(&patch, &[[1.0; WIDTH]; HEIGHT]) / (WIDTH * HEIGHT) as f32;
    patch.map(|row| row.map(|dot| dot - mean))
}

fn misfit<const HEIGHT: usize>(seen: &Patch<HEIGHT>, predicted: &Patch<HEIGHT>) -> f32 {
    let shared = sum_of_products(seen, predicted);
    if shared <= f32::EPSILON {
        return 1.0;
    }
    1.0 - shared * shared / (sum_of_products(seen, seen) * sum_of_products(predicted, predicted))
}

fn sum_of_products<const HEIGHT: usize>(one: &Patch<HEIGHT>, other: &Patch<HEIGHT>) -> f32 {
    // A sum for each column lets the compiler vectorise the work on a row.
    let mut columns = [0.0; WIDTH];
    for (one_row, other_row) in one.iter().zip(other) {
        columns = from_fn(|x| columns[x] + one_row[x] * other_row[x]);
    }
    columns.iter().sum()
}
