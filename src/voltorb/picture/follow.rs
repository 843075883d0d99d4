//! Writes what each scene shows into the ledger.
//!
//! The round in play is what the board shows, except after it: the game then turns every card up at
//! once, and down again column by column. So a round's ending is told by the last scene before that.

use super::reader::{Front, Scene, Side, Unreadable};
use crate::voltorb::control::assistant::{AssistantController, AssistantReport, Edit};
use crate::voltorb::domain::{Board, Card, Clues, Level, Levels, Line, Position, Positions, grids};
use crate::voltorb::session::{Ending, Fact, OddsFrom, Origin, SeenRound};

/// Enters a single picture. The reports are empty if it shows nothing new.
pub(crate) fn enter_picture(
    scene: &Scene,
    controller: &mut AssistantController,
) -> Result<Vec<AssistantReport>, Unreadable> {
    let mut outcome = Ok(());
    let reports = controller.edit(|edit| {
        let mut longer = edit.clone();
        outcome = Table::default().follow(scene, Motion::Still, &mut longer);
        if outcome.is_ok() {
            *edit = longer;
        }
    });
    outcome?;
    if reports.is_empty() && scene.is_between_rounds() {
        Err(Unreadable::BetweenRounds)
    } else {
        Ok(reports)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Motion {
    Still,
    /// The scene may be one frame of an animation.
    Unknown,
}

/// What earlier scenes showed that the ledger doesn't hold.
#[derive(Default)]
pub(super) struct Table {
    /// The last scene of play, with its covered cards as they were last seen.
    last_play: Option<Scene>,
    /// The large box came up, and no card has been flipped since.
    is_quitting: bool,
    /// The board that was last turned up.
    revealed: Option<Clues>,
    /// The round as it was before a still scene that may only have been its cards turning back.
    before_doubt: Option<SeenRound>,
    /// A round that is first seen at its end counts only if it began while we watched.
    has_joined: bool,
}

impl Table {
    /// The error says why no advice can stand for `scene`. What could be read is written all the same.
    pub(super) fn follow(
        &mut self,
        scene: &Scene,
        motion: Motion,
        edit: &mut Edit,
    ) -> Result<(), Unreadable> {
        let outcome = if scene.is_between_rounds() {
            self.has_joined = true;
            self.close_round(None, edit);
            edit.end_unseen(None);
            Ok(())
        } else if scene.is_revealed() {
            self.see_reveal(scene, edit)
        } else {
            self.see_play(scene, motion, edit)
        };
        read_figures(scene, edit);
        outcome
    }

    /// Anything may be flipped while the game is out of view.
    pub(super) fn lose_sight(&mut self) {
        self.is_quitting = false;
    }

    fn see_play(
        &mut self,
        scene: &Scene,
        motion: Motion,
        edit: &mut Edit,
    ) -> Result<(), Unreadable> {
        // A board always has Voltorbs left, so with none face down, the reveal has begun.
        if !scene.sides.contains(&Side::Back) {
            return scene.puzzle().and(Err(Unreadable::NoGrid));
        }
        let known = known_round(scene, edit);
        if known.is_none() && !self.has_joined && scene.sides.contains(&Side::Face(Card::Voltorb)) {
            return Err(Unreadable::RoundOver);
        }
        if may_be_turning_back(scene) && !self.is_next_step(scene, known.as_ref()) {
            if motion == Motion::Unknown {
                return Ok(());
            }
            self.before_doubt = self.before_doubt.take().or(known.clone());
        } else if known.is_some() && !may_be_turning_back(scene) {
            self.before_doubt = None;
        }

        let round = match known {
            Some(round) => Ok(round),
            None => self.new_round(scene, edit),
        };
        self.has_joined = true;
        self.remember(scene);
        let round = with_cards(round?, scene)?;
        let covered =
            Position::all().find(|&at| scene.side(at) == Side::Unclear && round.card(at).is_none());
        edit.record(round);
        covered.map_or(Ok(()), |at| Err(Unreadable::UnclearCard(at)))
    }

    /// Whether `scene` is at most one flip on from a round that is still in play.
    fn is_next_step(&self, scene: &Scene, known: Option<&SeenRound>) -> bool {
        let cards = known.map_or([None; 25], |round| round.cards);
        let changes = Position::all().filter_map(|at| match (cards[at.index()], scene.side(at)) {
            (Some(_), Side::Back) => Some(2),
            (None, Side::Face(_)) => Some(1),
            _ => None,
        });
        let is_in_play = known
            .map_or(!self.revealed.is_some_and(|clues| scene.shows(&clues)), SeenRound::is_in_play);
        is_in_play && changes.sum::<u8>() <= 1
    }

    fn new_round(&mut self, scene: &Scene, edit: &mut Edit) -> Result<SeenRound, Unreadable> {
        let clues = scene.clues?;
        let rules = edit.now().rules;
        let puzzle =
            with_cards(SeenRound { clues: Some(clues), ..SeenRound::default() }, scene)?.puzzle();
        let is_dealt = puzzle
            .and_then(Result::ok)
            .is_some_and(|it| !Levels::any(rules).dealing(&it, rules).is_empty());
        if !is_dealt && !scene.is_beyond_doubt() && edit.now().odds == OddsFrom::Level {
            return Err(Unreadable::UnclearClues);
        }
        self.close_round(None, edit);
        Ok(SeenRound { clues: Some(clues), ..edit.round_for(clues, scene.figures.level) })
    }

    fn remember(&mut self, scene: &Scene) {
        let earlier =
            self.last_play.filter(|last| last.clues.is_ok_and(|clues| scene.shows(&clues)));
        let mut merged = *scene;
        if let Some(earlier) = earlier {
            merged.clues = earlier.clues;
            for (side, before) in merged.sides.iter_mut().zip(earlier.sides) {
                if let (Side::Unclear, _) | (Side::HiddenFace, Side::Face(_)) = (*side, before) {
                    *side = before;
                }
            }
        }
        self.is_quitting = if scene.front.has_large_box() {
            !scene.sides.contains(&Side::Unclear)
        } else {
            self.is_quitting && earlier.is_some_and(|earlier| earlier.sides == merged.sides)
        };
        self.last_play = Some(merged);
    }

    fn see_reveal(&mut self, scene: &Scene, edit: &mut Edit) -> Result<(), Unreadable> {
        if known_round(scene, edit).is_none() {
            self.revealed = Some(scene.clues?);
            if !self.has_joined {
                return Err(Unreadable::RoundOver);
            }
            let round = self.new_round(scene, edit)?;
            edit.record(SeenRound { origin: Origin::Pictured, ..round });
        }
        let is_this_round = edit.now().round.clues.is_some_and(|clues| scene.shows(&clues));
        let revealed = Some(scene).filter(|_| is_this_round);
        self.close_round(revealed, edit);
        edit.end_unseen(revealed.and_then(whole_board));
        Ok(())
    }

    /// Ends the round in play if the last scene of it tells how.
    fn close_round(&mut self, revealed: Option<&Scene>, edit: &mut Edit) {
        if let Some(round) = self.before_doubt.take() {
            return edit.record(round);
        }
        let round = edit.now().round.clone();
        let Some(mut last) =
            self.last_play.filter(|last| round.clues.is_some_and(|clues| last.shows(&clues)))
        else {
            return;
        };
        for at in Position::all() {
            if let (Side::HiddenFace, Some(card)) =
                (last.side(at), revealed.and_then(|scene| scene.side(at).face()))
            {
                last.sides[at.index()] = Side::Face(card);
            }
        }
        let Ok(mut round) = with_cards(round, &last) else { return };
        let saw_every_flip = self.is_quitting && !last.sides.contains(&Side::HiddenFace);
        if round.is_in_play() && saw_every_flip && edit.now().rules.allows_cash_out() {
            round.ending = Ending::CashedOut;
        }
        edit.record(round);
    }
}

/// The round of the ledger that `scene` shows. An earlier one means that a state was loaded.
fn known_round(scene: &Scene, edit: &Edit) -> Option<SeenRound> {
    edit.ledger().latest_round_with(|clues| scene.shows(clues)).cloned()
}

/// Whether the left columns are face down and the rest face up.
fn may_be_turning_back(scene: &Scene) -> bool {
    let has = |column: Line, is_wanted: fn(Side) -> bool| {
        column.positions().iter().any(|at| is_wanted(scene.side(at)))
    };
    let mut from_first_face =
        Line::columns().skip_while(|&column| !has(column, |side| side.face().is_some()));
    let has_box = scene.front == Front::SmallBox || scene.front.has_large_box();
    !has_box && !from_first_face.any(|column| has(column, |side| side == Side::Back))
}

fn with_cards(mut round: SeenRound, scene: &Scene) -> Result<SeenRound, Unreadable> {
    for at in Position::all() {
        match (scene.side(at), round.card(at)) {
            (Side::Back, Some(_)) => round.clear(at),
            (Side::Face(card), known) if known != Some(card) => round.flip(at, card),
            _ => {}
        }
    }
    round.origin = Origin::Pictured;
    round.ending = Ending::ByTheCards;
    round.levels = scene.figures.level.map(Levels::from).or(round.levels);

    // A Voltorb that the player worked out wrongly gives way to the picture.
    let has_grid = |round: &SeenRound| {
        round
            .puzzle()
            .and_then(Result::ok)
            .and_then(|it| grids::find(&it, Positions::NONE))
            .is_some()
    };
    let unmarked = SeenRound { known_voltorbs: Positions::NONE, ..round.clone() };
    [round, unmarked].into_iter().find(has_grid).ok_or(Unreadable::NoGrid)
}

fn whole_board(scene: &Scene) -> Option<Board> {
    let cards: Vec<Card> = scene.sides.iter().filter_map(|side| side.face()).collect();
    cards.try_into().ok().map(Board::new)
}

fn read_figures(scene: &Scene, edit: &mut Edit) {
    let now = edit.now().clone();
    // The coins move to the total under the large box, some time after the round has ended.
    let is_total_at_rest = match now.round.clues {
        _ if scene.is_between_rounds() => true,
        _ if scene.front.has_large_box() => false,
        Some(clues) => scene.shows(&clues),
        None => scene.figures.in_hand == Some(0),
    };
    let total = scene
        .figures
        .total
        .filter(|&total| is_total_at_rest && (total != now.coins || now.may_be_short));

    // The title may change only after the text about a new level.
    let is_news = |&level: &Level| {
        scene.front == Front::Menu && now.levels != level.into() && level <= now.rules.top_level()
    };
    let level = scene.figures.level.filter(is_news).map(|level| {
        let has_left = level == Level::FIRST && !now.levels.contains(level);
        if has_left { Fact::LeftTable } else { Fact::Levels(level.into()) }
    });
    total.map(Fact::Total).into_iter().chain(level).for_each(|fact| edit.state(fact));
}
