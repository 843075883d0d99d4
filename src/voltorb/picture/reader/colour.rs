//! Recognises the game's colours in a picture. Colours are compared by hue, because hue changes
//! least between emulators, and when the screen is dimmed.

use image::Rgb;
use strum::VariantArray;

/// Returns a colour's brightness, from 0 to 255. Shapes are read from brightness alone, because
/// JPEG keeps brightness at full resolution but blurs colour.
pub(super) fn brightness(Rgb([red, green, blue]): Rgb<u8>) -> f32 {
    0.299 * f32::from(red) + 0.587 * f32::from(green) + 0.114 * f32::from(blue)
}

/// The colours that the game gives to the clues of the five rows, from the top. The clues of the
/// five columns have the same colours, from the left.
#[derive(Debug, Clone, Copy, PartialEq, Eq, VariantArray)]
pub(super) enum LineColour {
    Red,
    Green,
    Orange,
    Blue,
    Purple,
}

impl LineColour {
    pub(super) fn bit(self) -> u8 {
        1 << self as u8
    }

    pub(super) fn of(colour: Rgb<u8>) -> Option<Self> {
        match hue(colour, 0.33)? {
            0..24 | 350.. => Some(Self::Red),
            24..56 => Some(Self::Orange),
            90..146 => Some(Self::Green),
            190..235 => Some(Self::Blue),
            255..320 => Some(Self::Purple),
            _ => None,
        }
    }
}

/// Whether `colour` is the green of the game's background, or one of the two greens on the back of
/// a card.
pub(super) fn is_table_green(colour: Rgb<u8>) -> bool {
    matches!(hue(colour, 0.35), Some(125..185))
}

/// Whether `colour` is the dusty pink of a face-up card.
pub(super) fn is_card_face(colour: Rgb<u8>) -> bool {
    matches!(hue(colour, 0.1), Some(0..40 | 330..)) && saturation(colour) < 0.55
}

/// Whether `colour` is the red of a Voltorb's upper half, which is more saturated than the pink of
/// the card round it.
pub(super) fn is_voltorb_red(colour: Rgb<u8>) -> bool {
    matches!(hue(colour, 0.36), Some(0..32 | 345..))
}

/// Whether `colour` is the pale green of the menu's buttons.
pub(super) fn is_menu_green(colour: Rgb<u8>) -> bool {
    matches!(hue(colour, 0.2), Some(145..190)) && saturation(colour) < 0.55
}

pub(super) fn is_grey(colour: Rgb<u8>) -> bool {
    saturation(colour) < 0.2
}

fn saturation(Rgb([red, green, blue]): Rgb<u8>) -> f32 {
    let highest = red.max(green).max(blue);
    let lowest = red.min(green).min(blue);
    f32::from(highest - lowest) / f32::from(highest.max(1))
}

/// The angle on the colour wheel, in degrees: red is 0, green 120 and blue 240. It is `None` for a
/// colour that is nearly black, or greyer than `least_saturation`.
fn hue(colour: Rgb<u8>, least_saturation: f32) -> Option<i32> {
    const NEARLY_BLACK: i32 = 40;
    let [red, green, blue] = colour.0.map(i32::from);
    let highest = red.max(green).max(blue);
    let spread = highest - red.min(green).min(blue);
    if highest < NEARLY_BLACK || saturation(colour) < least_saturation {
        return None;
    }
    let degrees = if highest == red {
        60 * (green - blue) / spread
    } else if highest == green {
        120 + 60 * (blue - red) / spread
    } else {
        240 + 60 * (red - green) / spread
    };
    Some(degrees.rem_euclid(360))
}
