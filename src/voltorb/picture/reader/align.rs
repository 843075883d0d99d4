//! Refines a rough estimate of the board's position and scale, by lining it up with the pale
//! borders ("frames") round the cards and clues.

use image::RgbImage;

use super::colour::brightness;
use super::layout::{BOARD, FRAME, PITCH, Placement, Ruler, TILE, pixel_at};
use super::search::STRIDE;

/// The smallest difference in brightness between the cards' pale borders and the pixels beside
/// them. With less, the borders count as not found. Brightness runs from 0 to 255, and in the real
/// game the difference is about 110.
const LEAST_CONTRAST: f32 = 15.0;

/// Refines `rough`, an estimate of the board's position and scale, by lining it up with the cards'
/// pale borders. Returns `None` if there are no such borders nearby.
pub(super) fn aligned(picture: &RgbImage, rough: Placement) -> Option<Placement> {
    let across = Profile::new(rough.across, rough.down, |x, y| pixel_at(picture, x, y));
    let across = across.best_ruler(rough.across)?;
    let down = Profile::new(rough.down, across, |y, x| pixel_at(picture, x, y));
    Some(Placement { across, down: down.best_ruler(rough.down)? })
}

/// The mean brightness of each column of pixels on the board, or of each row. The cards' pale
/// borders show as peaks.
struct Profile {
    /// The picture coordinate of the first column or row that was measured.
    start: f32,
    /// The cumulative brightness up to each pixel, so that the sum over any range of pixels takes
    /// one subtraction.
    running_sums: Vec<f32>,
}

impl Profile {
    /// Computes the mean brightness of each column of pixels on the board. `along` says where the
    /// board lies on the x axis and how large it is, and `other` says the same for the y axis.
    /// `pixel(x, y)` returns the picture's colour at a point. To measure rows instead of columns,
    /// the caller swaps x and y.
    fn new(along: Ruler, other: Ruler, pixel: impl Fn(f32, f32) -> Option<image::Rgb<u8>>) -> Self {
        const SAMPLES: u8 = 23;
        let spacing = (BOARD - PITCH) / f32::from(SAMPLES);
        let start = along.pixel(-1.5 * PITCH).floor();
        let length = (along.pixel(BOARD + 1.5 * PITCH) - start) as usize;
        let mut means = vec![0.0; length];
        for sample in 0..SAMPLES {
            let crosswise = other.pixel(f32::from(sample) * spacing);
            for (offset, mean) in means.iter_mut().enumerate() {
                let colour = pixel(start + offset as f32, crosswise);
                *mean += colour.map_or(0.0, brightness) / f32::from(SAMPLES);
            }
        }
        let mut running_sums = vec![0.0];
        for (offset, mean) in means.into_iter().enumerate() {
            running_sums.push(running_sums[offset] + mean);
        }
        Self { start, running_sums }
    }

    /// Adds up the brightness of the measured pixel columns (or rows), from the first one up to the
    /// coordinate `pixel`. If `pixel` isn't a whole number, the last column counts only in part.
    fn sum_to(&self, pixel: f32) -> f32 {
        let last = self.running_sums.len() - 1;
        let offset = (pixel - self.start).clamp(0.0, last as f32);
        let whole = (offset as usize).min(last - 1);
        let before = self.running_sums[whole];
        before + (self.running_sums[whole + 1] - before) * (offset - whole as f32)
    }

    /// Scores how well `ruler`, an estimate of the board's offset and scale, matches the picture.
    /// The cards have pale borders, so the score is the brightness where the borders should be,
    /// minus the brightness just beside them.
    fn contrast(&self, ruler: Ruler) -> f32 {
        let frame_contrast = |start: f32| {
            let [before, first, last, after] = [-1.0, 0.0, 1.0, 2.0]
                .map(|widths| self.sum_to(ruler.pixel(start + widths * FRAME)));
            let frame = last - first;
            let sides = (first - before) + (after - last);
            (frame - sides / 2.0) / (FRAME * ruler.scale)
        };
        // A row or column has five cards and then a clue, so it has five gaps. Average the contrast
        // of the ten borders on either side of those gaps. The borders at the two ends aren't used,
        // because a tightly cropped picture may cut them off.
        let both_frames_after = |card: u8| {
            let start = f32::from(card) * PITCH;
            frame_contrast(start + TILE) + frame_contrast(start + PITCH - FRAME)
        };
        (0..5).map(both_frames_after).sum::<f32>() / 10.0
    }

    /// Refines `rough`, an estimate of the board's offset and scale along one axis, by lining it up
    /// with the cards' pale borders. It tries large adjustments first, and then ever smaller ones.
    /// Returns `None` if the borders don't stand out enough even at the best fit.
    fn best_ruler(&self, rough: Ruler) -> Option<Ruler> {
        let step_error = STRIDE as f32 / rough.scale + 1.5;
        let mut best =
            self.best_near(rough, Reach { shifts: 14, stretches: (2.5 * step_error) as i8 }, 1.0);
        for dots in [0.4, 0.15, 0.05] {
            best = self.best_near(best, Reach { shifts: 3, stretches: 3 }, dots);
        }
        (self.contrast(best) >= LEAST_CONTRAST).then_some(best)
    }

    /// Refines `ruler`, an estimate of the board's offset and scale along one axis. Tries shifting
    /// and stretching it in small steps, and returns the estimate that best lines up with the
    /// cards' pale borders.
    ///
    /// `reach` says how many steps to try in each direction. `dots` is the size of one step, in
    /// pixels of the game's unscaled screen.
    fn best_near(&self, ruler: Ruler, reach: Reach, dots: f32) -> Ruler {
        const MIDDLE: f32 = BOARD / 2.0;
        let mut best = ruler;
        let mut best_contrast = self.contrast(ruler);
        for stretch in -reach.stretches..=reach.stretches {
            let scale = ruler.scale * (1.0 + f32::from(stretch) * dots / MIDDLE);
            for shift in -reach.shifts..=reach.shifts {
                let middle = ruler.pixel(MIDDLE + f32::from(shift) * dots);
                let tried = Ruler { origin: middle - MIDDLE * scale, scale };
                let contrast = self.contrast(tried);
                if contrast > best_contrast {
                    best = tried;
                    best_contrast = contrast;
                }
            }
        }
        best
    }
}

/// How far to search around an estimate of the board's position and scale. The fields count the
/// steps to try in each direction, for shifting the estimate and for stretching it.
#[derive(Clone, Copy)]
struct Reach {
    shifts: i8,
    stretches: i8,
}
