//! Finds the upper screen by its two white panels, and reads the coins and the level on it.

use std::ops::Range;

use super::align::{Profile, Reach, best_ruler};
use super::colour::{brightness, is_grey, is_table_green};
use super::digits::{COINS, Standard, TITLE};
use super::layout::{Dot, Ruler, Screen};
use super::scene::Figures;
use super::view::View;
use crate::voltorb::domain::{Level, Rules};

/// The white insides of the panels.
const PANEL_COLUMNS: Range<f32> = 6.0..250.0;
const TOTAL_ROWS: Range<f32> = 112.0..144.0;
const ROUND_ROWS: Range<f32> = 152.0..184.0;

/// Nothing checks these digits as the clues check each other, so they must be clearer.
const COINS_STANDARD: Standard = Standard { worst: 0.32, lead: 0.05, ratio: 1.4 };
/// The title's strokes are one dot wide, so shrinking can turn its 5 into a fair 6.
const LEVEL_STANDARD: Standard = Standard { worst: 0.15, lead: 0.07, ratio: 2.6 };

pub(super) fn find(view: View<'_>) -> Option<Screen<'_>> {
    const MOST_TRIES: usize = 12;
    // The blank part of the panels, left of their words, is at least this wide.
    const COLUMN_STEP: usize = 7;
    let columns = (0..view.size()[0]).step_by(COLUMN_STEP);
    let guesses = columns.flat_map(|x| panels_in_column(view, x as f32));
    guesses.take(MOST_TRIES).map(aligned).find(|&screen| lies_on_green(screen))
}

fn is_white(view: View, x: f32, y: f32) -> bool {
    view.pixel(x, y).is_some_and(|colour| brightness(colour) >= 205.0 && is_grey(colour))
}

/// Looks for two white runs that are as long and as far apart as the panels.
fn panels_in_column(view: View<'_>, x: f32) -> Vec<Screen<'_>> {
    const STEP: f32 = 2.0;
    let mut runs: Vec<Range<f32>> = Vec::new();
    let rows = (0..view.size()[1]).step_by(STEP as usize).map(|y| y as f32);
    for y in rows.filter(|&y| is_white(view, x, y)) {
        match runs.last_mut() {
            Some(run) if run.end >= y => run.end = y + STEP,
            _ => runs.push(y..y + STEP),
        }
    }

    let screen_with = |pair: &[Range<f32>]| {
        let scale = (pair[1].end - pair[0].start) / (ROUND_ROWS.end - TOTAL_ROWS.start);
        let down = Ruler { origin: pair[0].start - STEP / 4.0 - TOTAL_ROWS.start * scale, scale };
        let is_near = |pixel: f32, dot: f32| (down.dot(pixel) - dot).abs() <= 3.5;
        let fits = scale >= 0.9
            && is_near(pair[0].end, TOTAL_ROWS.end)
            && is_near(pair[1].start, ROUND_ROWS.start);
        let across = fits.then(|| across_panel(view, x, down))??;
        Some(Screen { view, across, down })
    };
    runs.windows(2).filter_map(screen_with).collect()
}

/// Measures the total's panel along its last rows, which hold no words.
fn across_panel(view: View, x: f32, down: Ruler) -> Option<Ruler> {
    let is_inside = |x: f32| [141.5, 142.5].iter().any(|&row| is_white(view, x, down.pixel(row)));
    let edge =
        |step: f32| (1..u16::MAX).map(|count| x + step * f32::from(count)).find(|&x| !is_inside(x));
    let left = edge(-1.0)? + 1.0;
    let scale = (edge(1.0)? - left) / (PANEL_COLUMNS.end - PANEL_COLUMNS.start);
    let ruler = Ruler { origin: left - PANEL_COLUMNS.start * scale, scale };
    (0.6..1.6).contains(&(scale / down.scale)).then_some(ruler)
}

/// The panels have a dark outline, and the title lies between two white lines.
fn aligned(rough: Screen) -> Screen {
    let profile = Profile::down(rough, PANEL_COLUMNS);
    let down = best_ruler(rough.down, 148.0, Reach { shifts: 2, stretches: 6 }, |ruler| {
        let panels = [TOTAL_ROWS, ROUND_ROWS].map(|rows| panel_contrast(&profile, ruler, rows));
        panels[0] + panels[1] + profile.ridge(ruler, 6.0, 2.0) + profile.ridge(ruler, 40.0, 2.0)
    });
    let screen = Screen { down, ..rough };
    let profile = Profile::across(screen, 116.0..140.0);
    let across = best_ruler(rough.across, 128.0, Reach { shifts: 1, stretches: 1 }, |ruler| {
        panel_contrast(&profile, ruler, PANEL_COLUMNS)
    });
    Screen { across, ..screen }
}

/// A panel has two pale dots round its white, and then one dark.
fn panel_contrast(profile: &Profile, ruler: Ruler, white: Range<f32>) -> f32 {
    let mean = |start, width| profile.mean(ruler, start, width);
    let pale = mean(white.start - 2.0, 2.0) + mean(white.end, 2.0);
    let inside = mean(white.start, 2.0) + mean(white.end - 2.0, 2.0);
    let dark = mean(white.start - 3.0, 1.0) + mean(white.end + 2.0, 1.0);
    f32::midpoint(inside, pale) - dark
}

fn lies_on_green(screen: Screen) -> bool {
    let above_panels =
        screen.swatch(Dot::new(0.0, 0.0), &[20.0, 40.0, 220.0, 240.0], &[82.0, 98.0]);
    above_panels.share(is_table_green) >= 0.5
}

pub(super) fn read_figures(screen: Screen) -> Figures {
    Figures {
        total: coins(screen, TOTAL_ROWS.start),
        in_hand: coins(screen, ROUND_ROWS.start),
        level: level(screen),
    }
}

fn coins(screen: Screen, top: f32) -> Option<u64> {
    let doubled = |ruler: Ruler| Ruler { scale: 2.0 * ruler.scale, ..ruler };
    let coarse = Screen { across: doubled(screen.across), down: doubled(screen.down), ..screen };
    let coins = (0..5_u8).try_fold(0, |coins, place| {
        let corner = Dot::new(85.0 + 8.0 * f32::from(place), top / 2.0 + 3.0);
        Some(10 * coins + u64::from(COINS.read(coarse, corner, 0..=9, COINS_STANDARD)?))
    })?;
    (Rules::Original.capped(coins) == coins).then_some(coins)
}

/// The English title ends here. Another language may have part of a word here, so the digit must
/// stand alone.
fn level(screen: Screen) -> Option<Level> {
    const CORNER: Dot = Dot::new(170.0, 11.0);
    let beside =
        screen.swatch(CORNER, &[-3.5, -2.5, 7.5, 8.5, 9.5, 11.5, 13.5], &[0.5, 2.5, 4.5, 6.5, 8.5]);
    let stands_alone = beside.0.iter().copied().all(is_table_green);
    Level::new(TITLE.read(screen, CORNER, 1..=8, LEVEL_STANDARD).filter(|_| stands_alone)?)
}
