//! Recognises one card in a picture of the game: whether it is face down, and if not, what it
//! shows.

use image::{Rgb, RgbImage};

use super::colour::{brightness, is_card_face, is_table_green, is_voltorb_red};
use super::digits::{Backdrop, guesses};
use super::layout::{Dot, Placement};
use crate::voltorb::domain::{Card, Position};

/// The largest matching error, on a scale of 0 to 1, at which a card's number is accepted. A worse
/// match means that the card is partly covered, or is turning over.
const WORST_MISFIT: f32 = 0.3;
/// When a card's number is read from a picture, the best-matching digit must beat the second best
/// by at least this much in matching error. Otherwise the number counts as unclear.
const LEAST_LEAD: f32 = 0.12;

/// What a picture shows of a card.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Side {
    Back,
    Face(Card),
    /// The card is covered, or in the middle of turning over.
    Unclear,
}

pub(super) fn read_card(picture: &RgbImage, placement: Placement, position: Position) -> Side {
    let card = CardView { picture, placement, corner: Dot::of_card(position) };
    // A face-up card is plain pink down its left and right edges, whatever is in its middle.
    let pink_sides = card.share(&[3.0, 21.0], &INSIDE, is_card_face);
    if pink_sides >= 0.75 {
        return card.face().map_or(Side::Unclear, Side::Face);
    }
    // The back of a card is green, but the player's marks and the game's pencil icon can hide up to
    // half of it.
    let is_green = card.share(&INSIDE, &INSIDE, is_table_green) >= 0.4;
    let has_pink = card.share(&INSIDE, &INSIDE, is_card_face) >= 0.06;
    if is_green && !has_pink && card.has_chequer() { Side::Back } else { Side::Unclear }
}

/// The offsets from a card's top left corner at which its colour is sampled. They are used for both
/// axes, and are in pixels of the game's own screen.
const INSIDE: [f32; 8] = [3.5, 6.0, 8.5, 11.0, 13.0, 15.5, 18.0, 20.5];

struct CardView<'a> {
    picture: &'a RgbImage,
    placement: Placement,
    corner: Dot,
}

impl CardView<'_> {
    fn face(&self) -> Option<Card> {
        if self.shows_voltorb() {
            return Some(Card::Voltorb);
        }
        let corner = self.corner.moved(9.0, 8.0);
        match guesses(self.picture, self.placement, corner, Backdrop::Card, 1..=3)[..] {
            [best, second, ..]
                if best.misfit <= WORST_MISFIT && second.misfit - best.misfit >= LEAST_LEAD =>
            {
                Some(Card::ALL[usize::from(best.digit)])
            }
            _ => None,
        }
    }

    /// Whether the card shows a Voltorb, which is a ball that is red above and white below.
    fn shows_voltorb(&self) -> bool {
        const MIDDLE: [f32; 4] = [10.5, 11.5, 12.5, 13.5];
        let pink = self.mean_brightness(&[3.0, 21.0], &INSIDE);
        self.share(&MIDDLE, &[7.5, 8.5, 9.5], is_voltorb_red) >= 0.7
            && self.mean_brightness(&MIDDLE, &[15.5, 16.5]) > 1.25 * pink
    }

    /// Whether the card's green varies in brightness. This tells the chequered back of a card from
    /// a plain green window that covers the card.
    fn has_chequer(&self) -> bool {
        let greens = self.colours(&INSIDE, &INSIDE).filter(|&colour| is_table_green(colour));
        let levels: Vec<f32> = greens.map(brightness).collect();
        levels.iter().any(|level| (level - levels[0]).abs() >= 4.0)
    }

    /// Returns the colour at every combination of `columns` and `rows`, which are offsets from the
    /// card's corner in pixels of the game's own screen. A point outside the picture gives black.
    fn colours(&self, columns: &[f32], rows: &[f32]) -> impl Iterator<Item = Rgb<u8>> {
        let dots =
            rows.iter().flat_map(move |&y| columns.iter().map(move |&x| self.corner.moved(x, y)));
        dots.map(|dot| self.placement.colour_at(self.picture, dot).unwrap_or(Rgb([0; 3])))
    }

    fn share(&self, columns: &[f32], rows: &[f32], is_wanted: fn(Rgb<u8>) -> bool) -> f32 {
        let wanted = self.colours(columns, rows).filter(|&colour| is_wanted(colour));
        wanted.count() as f32 / (columns.len() * rows.len()) as f32
    }

    fn mean_brightness(&self, columns: &[f32], rows: &[f32]) -> f32 {
        let total: f32 = self.colours(columns, rows).map(brightness).sum();
        total / (columns.len() * rows.len()) as f32
    }
}
