//! Reads one card.

use image::{Rgb, RgbImage};

use super::colour::{brightness, is_card_face, is_table_green, is_voltorb_red};
use super::digits::{Backdrop, guesses};
use super::layout::{Dot, Placement};
use crate::voltorb::domain::{Card, Position};

/// A number that fits worse than this is partly covered, or squeezed because its card is turning.
const WORST_MISFIT: f32 = 0.3;
/// The best number must beat the second best by this much misfit.
const LEAST_LEAD: f32 = 0.12;

/// What a picture shows of a card.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Side {
    Back,
    Face(Card),
    /// It is covered, or in the middle of turning.
    Unclear,
}

pub(super) fn read_card(picture: &RgbImage, placement: Placement, position: Position) -> Side {
    let card = CardView { picture, placement, corner: Dot::of_card(position) };
    // A face's number or Voltorb leaves the strips down its two sides plain pink.
    let pink_sides = card.share(&[3.0, 21.0], &INSIDE, is_card_face);
    if pink_sides >= 0.75 {
        return card.face().map_or(Side::Unclear, Side::Face);
    }
    // Memos and the pencil hide up to half of a card's green.
    let is_green = card.share(&INSIDE, &INSIDE, is_table_green) >= 0.4;
    let has_pink = card.share(&INSIDE, &INSIDE, is_card_face) >= 0.06;
    if is_green && !has_pink && card.has_chequer() { Side::Back } else { Side::Unclear }
}

/// Evenly spaced dots inside a card, across it or down it.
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

    /// A Voltorb is a ball, red above and white below.
    fn shows_voltorb(&self) -> bool {
        const MIDDLE: [f32; 4] = [10.5, 11.5, 12.5, 13.5];
        let pink = self.mean_brightness(&[3.0, 21.0], &INSIDE);
        self.share(&MIDDLE, &[7.5, 8.5, 9.5], is_voltorb_red) >= 0.7
            && self.mean_brightness(&MIDDLE, &[15.5, 16.5]) > 1.25 * pink
    }

    /// Whether the green is uneven, as a card's chequer is and a plain green window over it isn't.
    fn has_chequer(&self) -> bool {
        let greens = self.colours(&INSIDE, &INSIDE).filter(|&colour| is_table_green(colour));
        let levels: Vec<f32> = greens.map(brightness).collect();
        levels.iter().any(|level| (level - levels[0]).abs() >= 4.0)
    }

    /// The colours where `columns` cross `rows`, in dots from the card's corner. Black stands in for
    /// what is outside the picture.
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
