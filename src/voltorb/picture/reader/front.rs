//! Tells which of the game's boxes and buttons are in front of the board.
//!
//! A text box's frame is the player's choice, and its words are in any language, so only its white
//! inside counts. The game dims the board to half behind the large box.

use image::Rgb;

use super::colour::{
    LineColour, brightness, is_grey, is_menu_green, is_table_green, is_voltorb_red,
};
use super::layout::{Dot, FRAME, Screen, Swatch, TILE};
use super::scene::Front;
use super::view::Light;
use crate::voltorb::domain::Position;

/// The pale borders to the right of the cards that no box covers.
fn borders(screen: Screen) -> Swatch {
    let cards = Position::all().filter(|at| at.row() < 4 && at.column() < 3);
    let border = |at| screen.swatch(Dot::corner_of_card(at), &[TILE + FRAME / 2.0], &[4.0, 20.0]).0;
    Swatch(cards.flat_map(border).collect())
}

fn median(swatch: &Swatch, measure: impl Fn(Rgb<u8>) -> f32) -> f32 {
    let mut values: Vec<f32> = swatch.0.iter().copied().map(measure).collect();
    values.sort_by(f32::total_cmp);
    values[values.len() / 2]
}

/// The light that tints the picture, judged by the borders.
pub(super) fn light_on(mut screen: Screen) -> Light {
    const BLUE_TO_RED: f32 = 224.0 / 208.0;
    screen.view.light = Light::ALL[0];
    let ratio =
        median(&borders(screen), |Rgb([red, _, blue])| f32::from(blue) / f32::from(red.max(1)));
    Light::nearest(ratio / BLUE_TO_RED)
}

pub(super) fn read_front(screen: Screen) -> Front {
    const TEXT_COLUMNS: [f32; 8] = [22.0, 51.0, 80.0, 109.0, 138.0, 167.0, 196.0, 225.0];
    let border = median(&borders(screen), brightness);
    let swatch = |columns: &[f32], rows: &[f32]| screen.swatch(Dot::new(0.0, 0.0), columns, rows);
    let is_white = |columns: &[f32], rows: &[f32], times_border: f32| {
        swatch(columns, rows)
            .share(|colour| is_grey(colour) && brightness(colour) >= times_border * border)
            >= 0.55
    };
    let is_menu_button =
        |row| swatch(&[147.0, 152.0, 240.0, 245.0], &[row]).share(is_menu_green) >= 0.75;

    let upper_line = [153.0, 159.0, 166.0];
    let lower_line = [169.0, 175.0, 182.0];
    let has_box = is_white(&TEXT_COLUMNS, &lower_line, 0.9);
    if has_box && is_white(&TEXT_COLUMNS, &upper_line, 1.2) {
        let is_button =
            |row| is_white(&[207.0, 215.0, 224.0, 233.0, 241.0], &[row, row + 1.0], 1.3);
        return if [80.0, 104.0, 128.0].into_iter().all(is_menu_button) && !is_menu_button(56.0) {
            Front::Menu
        } else if is_button(85.5) && is_button(117.5) {
            Front::YesOrNo
        } else {
            Front::LargeBox
        };
    }
    if has_box && !is_white(&TEXT_COLUMNS, &[153.0, 156.0], 0.9) {
        return Front::SmallBox;
    }

    let is_blue = |colour| LineColour::of(colour) == Some(LineColour::Blue);
    let has_quit =
        swatch(&[200.0, 203.0, 245.0, 248.0], &[170.0, 176.0, 182.0]).share(is_blue) >= 0.5;
    let pad = swatch(&[204.0, 212.0, 220.0], &[132.0, 140.0, 148.0]);
    match has_quit {
        true if pad.share(is_table_green) >= 0.75 => Front::Buttons,
        true if pad.share(is_voltorb_red) >= 0.75 => Front::MemoPad,
        _ => Front::Unknown,
    }
}
