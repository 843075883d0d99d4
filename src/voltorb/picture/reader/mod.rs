//! Reads the scene in a picture, or says why it can't. It does no I/O.

mod align;
mod cards;
mod clues;
mod colour;
mod digits;
mod front;
mod layout;
mod scene;
mod search;
mod strokes;
mod upper;
mod view;

use image::RgbImage;

pub(crate) use self::layout::{Area, Dot, Place};
use self::layout::{FRAME, Screen, TILE};
pub(crate) use self::scene::{Figures, Front, Scene, Side, Unreadable};
use self::view::Light;
use crate::voltorb::domain::Position;

/// Below the game's own size, the strokes of the digits run together.
const LEAST_SCALE: f32 = 0.95;
/// A sharp picture has 0.4. A blur of over one dot gives less than this, and can make a 3 look
/// just like an 8.
const LEAST_SHARPNESS: f32 = 0.17;
/// The fewest cards that make a board.
const LEAST_CARDS: usize = 8;
const MOST_TRIES: usize = 40;

/// The game, as found in a picture.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Found {
    pub(crate) scene: Scene,
    pub(crate) lower: Place,
    upper: Option<Place>,
}

impl Found {
    /// The rectangle that holds both screens.
    pub(crate) fn area(&self) -> Area {
        self.upper.map(Place::area).into_iter().fold(self.lower.area(), Area::union)
    }
}

pub(crate) fn look_at(picture: &RgbImage) -> Result<Found, Unreadable> {
    let mut in_each_light = Light::ALL.into_iter().map(|light| boards_in(picture, light));
    let boards = in_each_light.find(|boards| !boards.is_empty()).unwrap_or_default();
    let best = boards.iter().min_by_key(|board| board.unknown_parts());
    let &Board { screen, scene } = best.ok_or(Unreadable::NoBoard)?;
    if screen.smaller_scale() < LEAST_SCALE {
        return Err(Unreadable::TooSmall);
    }
    if align::sharpness(screen) < LEAST_SHARPNESS {
        // Another look has its edges in other places, and so seems blurred too.
        let other_look = scene.clues.err().filter(|&why| why == Unreadable::OtherLook);
        return Err(other_look.unwrap_or(Unreadable::UnclearClues));
    }
    if boards.iter().any(|other| other.scene.clues.is_ok_and(|clues| !scene.shows(&clues))) {
        return Err(Unreadable::SeveralBoards);
    }
    let upper = upper::find(screen.view);
    Ok(Found {
        scene: Scene { figures: upper.map(upper::read_figures).unwrap_or_default(), ..scene },
        lower: screen.place(),
        upper: upper.map(Screen::place),
    })
}

struct Board<'a> {
    screen: Screen<'a>,
    scene: Scene,
}

impl Board<'_> {
    fn unknown_parts(&self) -> usize {
        let cards = self.scene.sides.iter().filter(|&&side| side == Side::Unclear).count();
        let clues = self.scene.lines.iter().filter(|clue| clue.is_none()).count();
        cards + if self.scene.clues.is_ok() { 0 } else { 1 + clues }
    }

    /// Whether a better aim could show no more.
    fn is_well_read(&self) -> bool {
        let has_box = self.scene.front == Front::SmallBox || self.scene.front.has_large_box();
        self.scene.clues.is_ok() || has_box && self.scene.lines[..2].iter().all(Option::is_some)
    }
}

fn boards_in(picture: &RgbImage, light: Light) -> Vec<Board<'_>> {
    // Several guesses point at each board, and the first may be slightly off.
    const TRIES_FOR_A_BOARD: usize = 3;
    let mut boards: Vec<Board> = Vec::new();
    let mut tries = 0;
    for rough in search::rough_screens(picture, light) {
        let near = || boards.iter().filter(|board| board.screen.overlaps(rough));
        if near().any(Board::is_well_read) || near().count() >= TRIES_FOR_A_BOARD {
            continue;
        }
        tries += 1;
        if tries > MOST_TRIES {
            break;
        }
        boards.extend(align::aligned(rough).and_then(read_board));
    }
    boards
}

fn read_board(mut screen: Screen) -> Option<Board> {
    screen.view.light = front::light_on(screen);
    if !lies_on_green(screen) {
        return None;
    }
    let front = front::read_front(screen);
    let mut sides = [Side::Unclear; 25];
    for at in Position::all() {
        let is_under_box = front.has_large_box() && at.row() == 4;
        let read = if is_under_box { cards::read_top_edge } else { cards::read_card };
        sides[at.index()] = read(screen, at);
    }

    let shortlists = clues::Shortlists::read(screen, |line| !front.covers(line));
    let clues = if shortlists.are_blank() {
        Err(Unreadable::BetweenRounds)
    } else {
        shortlists.settled(screen)
    };
    let scene = Scene {
        front,
        clues,
        lines: shortlists.certain(),
        has_first_clue: shortlists.has_first(),
        sides,
        figures: Figures::default(),
    };
    let has_cards = sides.iter().filter(|&&side| side != Side::Unclear).count() >= LEAST_CARDS;
    (has_cards || clues.is_ok()).then_some(Board { screen, scene })
}

/// Our own board may be on the same display. It has the same colours, but no green between its cards.
fn lies_on_green(screen: Screen) -> bool {
    const GAP_MIDDLE: f32 = TILE + 2.0 * FRAME;
    let gaps = Position::all().map(|at| Dot::corner_of_card(at).moved(GAP_MIDDLE, GAP_MIDDLE));
    let colours = gaps.filter_map(|gap| screen.colour_at(gap));
    colours.filter(|&colour| colour::is_table_green(colour)).count() >= LEAST_CARDS
}
