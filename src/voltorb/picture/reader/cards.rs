//! Tells whether a card is face up, and what it shows.

use super::colour::{brightness, is_card_face, is_table_green, is_voltorb_red};
use super::digits::{CARD, Standard};
use super::layout::{Dot, Screen, Swatch};
use super::scene::Side;
use crate::voltorb::domain::{Card, Position};

const STANDARD: Standard = Standard { worst: 0.3, lead: 0.12, ratio: 1.6 };

/// The dots of a card that are sampled, across and down.
const INSIDE: [f32; 8] = [3.5, 6.0, 8.5, 11.0, 13.0, 15.5, 18.0, 20.5];
const EDGES: [f32; 2] = [3.0, 21.0];

pub(super) fn read_card(screen: Screen, at: Position) -> Side {
    let corner = Dot::corner_of_card(at);
    let edges = screen.swatch(corner, &EDGES, &INSIDE);
    if edges.share(is_card_face) >= 0.75 {
        return face(screen, corner, edges.brightness()).map_or(Side::Unclear, Side::Face);
    }

    // Memos and the pencil can hide up to half of a card's back.
    let inside = screen.swatch(corner, &INSIDE, &INSIDE);
    let is_back = inside.share(is_table_green) >= 0.4
        && inside.share(is_card_face) < 0.06
        && has_chequer(&inside);
    if is_back { Side::Back } else { Side::Unclear }
}

/// Reads the strip of a card in row E that shows above the large text box.
pub(super) fn read_top_edge(screen: Screen, at: Position) -> Side {
    let strip = screen.swatch(Dot::corner_of_card(at), &INSIDE, &[3.0, 4.5]);
    if strip.share(is_card_face) >= 0.7 {
        Side::HiddenFace
    } else if strip.share(is_table_green) >= 0.3 {
        Side::Back
    } else {
        Side::Unclear
    }
}

fn face(screen: Screen, corner: Dot, pink: f32) -> Option<Card> {
    // A Voltorb is red above and white below.
    const MIDDLE: [f32; 4] = [10.5, 11.5, 12.5, 13.5];
    if screen.swatch(corner, &MIDDLE, &[7.5, 8.5, 9.5]).share(is_voltorb_red) >= 0.7
        && screen.swatch(corner, &MIDDLE, &[15.5, 16.5]).brightness() > 1.25 * pink
    {
        return Some(Card::Voltorb);
    }
    let number = CARD.read(screen, corner.moved(9.0, 8.0), 1..=3, STANDARD)?;
    Some(Card::ALL[usize::from(number)])
}

/// Tells a card's back from a plain green window over it.
fn has_chequer(inside: &Swatch) -> bool {
    let greens = inside.0.iter().copied().filter(|&colour| is_table_green(colour));
    let levels: Vec<f32> = greens.map(brightness).collect();
    levels.iter().any(|level| (level - levels[0]).abs() >= 4.0)
}
