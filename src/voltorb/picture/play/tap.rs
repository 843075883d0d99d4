//! What to tap, given a scene and the advice.

use crate::voltorb::domain::{Card, Position, Puzzle};
use crate::voltorb::picture::reader::{Dot, Front, Scene, Side};

/// The advice, with the position that it is for.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Plan {
    /// Only go through the texts.
    #[default]
    Wait,
    Deal,
    Flip(Puzzle, Position),
    CashOut(Puzzle),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tap {
    Card(Position),
    Quit,
    Yes,
    No,
    Play,
    CloseMemoPad,
    GoOn,
}

impl Tap {
    pub(crate) fn dot(self) -> Dot {
        match self {
            Self::Card(at) => Dot::middle_of_card(at),
            Self::Quit => Dot::new(224.0, 176.0),
            Self::Yes => Dot::new(224.0, 96.0),
            Self::No => Dot::new(224.0, 128.0),
            // If the board has come up meanwhile, this is between the clues and the memo pad.
            Self::Play => Dot::new(196.0, 80.0),
            Self::CloseMemoPad => Dot::new(224.0, 40.0),
            // Row A's clue is no button in any scene.
            Self::GoOn => Dot::new(180.0, 20.0),
        }
    }
}

pub(crate) fn next_tap(scene: &Scene, plan: Plan) -> Option<Tap> {
    let are_cards_clear = !scene.sides.contains(&Side::Unclear);
    let is_position = |puzzle: Puzzle| {
        let agrees = |at| match scene.side(at) {
            Side::Back => puzzle.card(at).is_none(),
            Side::Face(card) => puzzle.card(at) == Some(card),
            Side::HiddenFace => puzzle.card(at).is_some(),
            Side::Unclear => false,
        };
        scene.shows(puzzle.clues()) && Position::all().all(agrees)
    };
    let tap = match (scene.front, plan) {
        (Front::MemoPad, _) => Tap::CloseMemoPad,
        (Front::Menu, Plan::Deal) => Tap::Play,
        (Front::YesOrNo, Plan::CashOut(puzzle)) if is_position(puzzle) => Tap::Yes,
        (Front::YesOrNo, _) => Tap::No,
        (Front::LargeBox, _) => Tap::GoOn,
        // The text about a Voltorb goes by itself. Any other waits until its card has been read.
        (Front::SmallBox, _)
            if are_cards_clear && !scene.sides.contains(&Side::Face(Card::Voltorb)) =>
        {
            Tap::GoOn
        }
        (Front::Buttons, _)
            if scene.is_revealed() && are_cards_clear && !scene.sides.contains(&Side::Back) =>
        {
            Tap::GoOn
        }
        (Front::Buttons, Plan::Flip(puzzle, at)) if scene.clues.is_ok() && is_position(puzzle) => {
            Tap::Card(at)
        }
        (Front::Buttons, Plan::CashOut(puzzle)) if scene.clues.is_ok() && is_position(puzzle) => {
            Tap::Quit
        }
        _ => return None,
    };
    let is_in_view = tap != Tap::GoOn || scene.has_first_clue;
    is_in_view.then_some(tap)
}
