//! Fixes a screen's place and scale to a fraction of a dot, by the thin lines on it.

use std::ops::Range;

use super::colour::brightness;
use super::layout::{BOARD, FRAME, MARGIN, PITCH, Ruler, Screen, TILE};
use super::search::STRIDE;

/// The brightness, of 255, by which the cards' borders must stand out. The game's do by about 110.
const LEAST_CONTRAST: f32 = 15.0;

/// Lines up a rough guess at the lower screen with the pale borders of its cards.
pub(super) fn aligned(rough: Screen) -> Option<Screen> {
    // The outermost borders are left out, since a tight crop may cut them off.
    let contrast = |profile: &Profile, ruler| {
        let gaps = (0..5_u8).map(|card| MARGIN + f32::from(card) * PITCH + TILE);
        let borders = gaps.flat_map(|gap| [gap, gap + PITCH - TILE - FRAME]);
        borders.map(|start| profile.ridge(ruler, start, FRAME)).sum::<f32>() / 10.0
    };
    let fit = |profile: Profile, rough: Ruler| {
        let step_error = STRIDE as f32 / rough.scale + 1.5;
        let reach = Reach { shifts: 14, stretches: (2.5 * step_error) as i8 };
        let best = best_ruler(rough, BOARD / 2.0, reach, |ruler| contrast(&profile, ruler));
        (contrast(&profile, best) >= LEAST_CONTRAST).then_some(best)
    };
    let cards = MARGIN..BOARD - PITCH;
    let across = fit(Profile::across(rough, cards.clone()), rough.across)?;
    let screen = Screen { across, ..rough };
    Some(Screen { down: fit(Profile::down(screen, cards), rough.down)?, ..screen })
}

/// The mean brightness of each column of a screen's pixels, or of each row.
pub(super) struct Profile {
    start: f32,
    running_sums: Vec<f32>,
}

impl Profile {
    pub(super) fn across(screen: Screen, rows: Range<f32>) -> Self {
        Self::new(screen.across, rows, |x, row| {
            screen.view.pixel(x, screen.down.pixel(row)).map_or(0.0, brightness)
        })
    }

    pub(super) fn down(screen: Screen, columns: Range<f32>) -> Self {
        Self::new(screen.down, columns, |y, column| {
            screen.view.pixel(screen.across.pixel(column), y).map_or(0.0, brightness)
        })
    }

    fn new(along: Ruler, crosswise: Range<f32>, brightness_at: impl Fn(f32, f32) -> f32) -> Self {
        const SAMPLES: u8 = 23;
        let spacing = (crosswise.end - crosswise.start) / f32::from(SAMPLES);
        let start = along.pixel(-PITCH).floor();
        let mut running_sums = vec![0.0];
        for offset in 0..(along.pixel(256.0 + PITCH) - start) as usize {
            let dots = (0..SAMPLES).map(|sample| crosswise.start + f32::from(sample) * spacing);
            let sum: f32 = dots.map(|dot| brightness_at(start + offset as f32, dot)).sum();
            running_sums.push(running_sums[offset] + sum / f32::from(SAMPLES));
        }
        Self { start, running_sums }
    }

    fn sum_to(&self, pixel: f32) -> f32 {
        let last = self.running_sums.len() - 1;
        let offset = (pixel - self.start).clamp(0.0, last as f32);
        let whole = (offset as usize).min(last - 1);
        let before = self.running_sums[whole];
        before + (self.running_sums[whole + 1] - before) * (offset - whole as f32)
    }

    pub(super) fn mean(&self, ruler: Ruler, start: f32, width: f32) -> f32 {
        let sum = self.sum_to(ruler.pixel(start + width)) - self.sum_to(ruler.pixel(start));
        sum / (width * ruler.scale)
    }

    /// How much brighter a band of dots is than those on either side.
    pub(super) fn ridge(&self, ruler: Ruler, start: f32, width: f32) -> f32 {
        let [before, band, after] =
            [-width, 0.0, width].map(|shift| self.mean(ruler, start + shift, width));
        band - f32::midpoint(before, after)
    }
}

/// How many steps to try each way.
#[derive(Clone, Copy)]
pub(super) struct Reach {
    pub(super) shifts: i8,
    pub(super) stretches: i8,
}

/// Shifts `rough`, and stretches it about the dot `pivot`, in ever smaller steps.
pub(super) fn best_ruler(
    rough: Ruler,
    pivot: f32,
    reach: Reach,
    score: impl Fn(Ruler) -> f32,
) -> Ruler {
    const CLOSE: Reach = Reach { shifts: 3, stretches: 3 };
    let mut best = rough;
    let mut best_score = score(rough);
    for (dots, reach) in [(1.0, reach), (0.4, CLOSE), (0.15, CLOSE), (0.05, CLOSE)] {
        let centre = best;
        for stretch in -reach.stretches..=reach.stretches {
            let scale = centre.scale * (1.0 + f32::from(stretch) * dots / pivot);
            for shift in -reach.shifts..=reach.shifts {
                let origin = centre.pixel(pivot + f32::from(shift) * dots) - pivot * scale;
                let tried = Ruler { origin, scale };
                let tried_score = score(tried);
                if tried_score > best_score {
                    best = tried;
                    best_score = tried_score;
                }
            }
        }
    }
    best
}

/// How much the borders stand out, as a share of their brightness. Blur lowers it.
pub(super) fn sharpness(screen: Screen) -> f32 {
    // No box or menu covers the first three columns of rows A to D.
    let profile = Profile::across(screen, MARGIN..MARGIN + 4.0 * PITCH);
    let gaps = (0..3_u8).map(|card| MARGIN + f32::from(card) * PITCH + TILE);
    let borders = gaps.flat_map(|gap| [gap, gap + PITCH - TILE - FRAME]);
    let share = |start| {
        profile.ridge(screen.across, start, FRAME) / profile.mean(screen.across, start, FRAME)
    };
    borders.map(share).sum::<f32>() / 6.0
}
