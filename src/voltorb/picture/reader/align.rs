//! Makes a rough placement exact, by lining it up with the pale frames round the tiles.

use image::RgbImage;

use super::colour::brightness;
use super::layout::{BOARD, FRAME, PITCH, Placement, Ruler, TILE, pixel_at};
use super::search::STRIDE;

/// How much brighter than their surroundings the frames must be. The game's are by about 110 of 255.
const LEAST_CONTRAST: f32 = 15.0;

/// The exact placement near `rough`, or `None` if there are no frames there.
pub(super) fn aligned(picture: &RgbImage, rough: Placement) -> Option<Placement> {
    let across = Profile::new(rough.across, rough.down, |x, y| pixel_at(picture, x, y));
    let across = across.best_ruler(rough.across)?;
    let down = Profile::new(rough.down, across, |y, x| pixel_at(picture, x, y));
    Some(Placement { across, down: down.best_ruler(rough.down)? })
}

/// The mean brightness of each column of pixels on the board, or of each row. Frames show as peaks.
struct Profile {
    /// The pixel at which the profile starts.
    start: f32,
    /// The brightness summed up to each pixel, so that a stretch's mean takes one subtraction.
    running_sums: Vec<f32>,
}

impl Profile {
    /// `pixel` takes a coordinate along the profile, and then one on the `other` ruler.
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

    /// The brightness summed up to `pixel`, which may be a fraction.
    fn sum_to(&self, pixel: f32) -> f32 {
        let last = self.running_sums.len() - 1;
        let offset = (pixel - self.start).clamp(0.0, last as f32);
        let whole = (offset as usize).min(last - 1);
        let before = self.running_sums[whole];
        before + (self.running_sums[whole + 1] - before) * (offset - whole as f32)
    }

    /// How much brighter the frames are than what lies on both sides of them, if `ruler` is right.
    fn contrast(&self, ruler: Ruler) -> f32 {
        let frame_contrast = |start: f32| {
            let [before, first, last, after] = [-1.0, 0.0, 1.0, 2.0]
                .map(|widths| self.sum_to(ruler.pixel(start + widths * FRAME)));
            let frame = last - first;
            let sides = (first - before) + (after - last);
            (frame - sides / 2.0) / (FRAME * ruler.scale)
        };
        // Only the ten frames between tiles count, since a tight crop cuts off the two outer ones.
        let both_frames_after = |card: u8| {
            let start = f32::from(card) * PITCH;
            frame_contrast(start + TILE) + frame_contrast(start + PITCH - FRAME)
        };
        (0..5).map(both_frames_after).sum::<f32>() / 10.0
    }

    /// Tries rulers all round `rough`, and then ever closer round the best so far.
    fn best_ruler(&self, rough: Ruler) -> Option<Ruler> {
        let step_error = STRIDE as f32 / rough.scale + 1.5;
        let mut best =
            self.best_near(rough, Reach { shifts: 14, stretches: (2.5 * step_error) as i8 }, 1.0);
        for dots in [0.4, 0.15, 0.05] {
            best = self.best_near(best, Reach { shifts: 3, stretches: 3 }, dots);
        }
        (self.contrast(best) >= LEAST_CONTRAST).then_some(best)
    }

    /// Each shift moves the whole board by `dots`, and each stretch moves its two edges by that much.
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

/// How many rulers are tried on each side of a given one.
#[derive(Clone, Copy)]
struct Reach {
    shifts: i8,
    stretches: i8,
}
