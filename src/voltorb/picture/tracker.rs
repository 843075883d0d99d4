//! Follows a visit through the frames of a watcher, and turns them into the entries that typing gives.
//!
//! The hard part is the end of a round. However it ends, the game turns every card up, column by
//! column, and then turns them all back. None of those are the player's flips. Before this reveal, a
//! loss shows its Voltorb and a win its last card, while a cash-out shows nothing. So a reveal out of
//! the blue is a cash-out, but only if nothing can have been missed. Otherwise the tracker leaves the
//! ending open, and the controller works it out from the next board, or asks.

use super::change::{Change, new_cards, new_round};
use super::reader::{Faces, Reading, Unreadable};
use super::sources::{Age, Continuity, Frame};
use crate::voltorb::analysis::ObservedRound;
use crate::voltorb::control::assistant::Entry;
use crate::voltorb::domain::{Board, Card, Clues, Position, Puzzle};
use crate::voltorb::session::{Snapshot, Visit};

#[derive(Debug, Default)]
pub(crate) struct Tracker {
    /// The board that the pictures last showed.
    board: Option<Followed>,
}

/// What the pictures have shown of one board.
#[derive(Debug)]
struct Followed {
    clues: Clues,
    /// The faces in the last picture whose cards were taken as the player's flips.
    taken: Faces,
    since_taken: Evidence,
    stage: Stage,
}

#[derive(Debug, Clone)]
enum Stage {
    InPlay,
    /// These cards may be the start of the reveal. They count as flips once they have stayed so.
    Waiting(Change, Age),
    /// The reveal has begun. This holds the whole board, if a picture showed it.
    Revealed(Option<Board>),
}

/// What the frames since the last clear picture say about a flip that we haven't taken.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Evidence {
    /// The game has been in view all along, and nothing has changed.
    Quiet,
    /// A card is turning.
    Turning,
    /// A text box has come up, and no card turned before it.
    Covered,
    /// This one new face was seen beside a text box, or ahead of the reveal.
    Glimpsed(Position, Card),
    /// Anything may have happened.
    Unknown,
}

impl Tracker {
    /// The entries that `frame` calls for. It compares with `visit` each time, so the player may type
    /// and undo between frames.
    pub(crate) fn entries(&mut self, frame: &Frame, visit: &Visit) -> Vec<Entry> {
        let now = visit.now();
        let reading = match (frame.sighting.reading, &mut self.board) {
            (Ok(reading), _) => reading,
            (Err(reason), Some(board)) if now.round.clues == Some(board.clues) => {
                return board.see_unreadable(reason, frame, &now.round);
            }
            (Err(_), _) => return Vec::new(),
        };
        if now.round.clues == Some(reading.clues) {
            self.board.take_if(|board| board.clues != reading.clues);
            let board = self.board.get_or_insert_with(|| Followed::new(reading.clues));
            board.see(&reading, frame, now)
        } else if frame.age == Age::New && !self.is_finished(reading.clues, visit) {
            self.start_round(&reading, frame, now)
        } else {
            Vec::new()
        }
    }

    /// Whether this board, which isn't the one in play, has been played already. The game goes on showing
    /// a board after its round is over, and a file can bring an old picture back.
    fn is_finished(&self, clues: Clues, visit: &Visit) -> bool {
        let was_revealed = self
            .board
            .as_ref()
            .is_some_and(|board| board.clues == clues && matches!(board.stage, Stage::Revealed(_)));
        let now = visit.now();
        // After starting over, the player wants the board on the screen, even if it is in the history.
        let is_fresh_start = now.is_blank() && now.ended.is_none();
        let has_board = |snapshot: &Snapshot| {
            snapshot.round.clues == Some(clues)
                || snapshot.ended.is_some_and(|ended| ended.round.clues == Some(clues))
        };
        was_revealed || (!is_fresh_start && visit.earlier().chain([now]).any(has_board))
    }

    fn start_round(&mut self, reading: &Reading, frame: &Frame, now: &Snapshot) -> Vec<Entry> {
        let mut board = Followed::new(reading.clues);
        let previous = self.board.take();
        let mut entries = Vec::new();
        if let Ok(puzzle) = reading.puzzle() {
            entries = Self::leave(previous, puzzle, now);
            board.take(reading);
        } else if previous.is_some() {
            // A whole round was played between two pictures, and this is its end.
            entries = Self::leave(previous, Puzzle::new(reading.clues), now);
            let untouched = ObservedRound::new(now.round.levels, 0);
            entries.extend(board.see(
                reading,
                frame,
                &Snapshot { round: untouched, ..now.clone() },
            ));
        } else {
            // The round was over before we began to watch, so it is no part of this visit.
            board.stage = Stage::Revealed(None);
        }
        self.board = Some(board);
        entries
    }

    /// The entries that end the round on the `previous` board, if it is still in play, and start `next`.
    fn leave(previous: Option<Followed>, next: Puzzle, now: &Snapshot) -> Vec<Entry> {
        let previous = previous.filter(|board| now.round.clues == Some(board.clues));
        let glimpsed = previous.as_ref().and_then(|board| board.glimpsed_flip(&now.round));
        let revealed = previous.and_then(|board| match board.stage {
            Stage::Revealed(whole) => whole,
            Stage::InPlay | Stage::Waiting(..) => None,
        });
        match glimpsed {
            Some(flip) if flip.ends_round() => {
                [flip.entries(), vec![Entry::Position { puzzle: next, level: None }]].concat()
            }
            _ => vec![new_round(next, now, revealed)],
        }
    }
}

impl Followed {
    fn new(clues: Clues) -> Self {
        Self { clues, taken: [None; 25], since_taken: Evidence::Unknown, stage: Stage::InPlay }
    }

    /// Takes in a clear picture of the board in play.
    fn see(&mut self, reading: &Reading, frame: &Frame, now: &Snapshot) -> Vec<Entry> {
        self.note_any_gap(frame);
        let change = Change::between(&now.round, reading);
        // After a reveal, lasting new flips on top of the old ones mean that the round is being played
        // again, as when the player has loaded a saved state and undone the ending.
        let is_played_on = frame.age == Age::Settled
            && change.len() > 0
            && !change.is_reveal()
            && !self.has_lost_cards(reading, &now.round);
        match &mut self.stage {
            Stage::Revealed(whole) if !is_played_on => {
                *whole = whole.or(whole_board(reading));
                return Vec::new();
            }
            // The picture has been dealt with. Taking it again would redo what the player has undone.
            Stage::InPlay if frame.age != Age::New => return Vec::new(),
            Stage::InPlay | Stage::Waiting(..) | Stage::Revealed(_) => {}
        }
        if change.is_reveal() || change.may_be_reveal() {
            self.since_taken = match change.ahead_of_reveal()[..] {
                [] => self.since_taken,
                [(at, card)] if change.may_be_reveal() => Evidence::Glimpsed(at, card),
                _ => Evidence::Unknown,
            };
        }
        if change.is_reveal() {
            let entries = self.ending(now);
            self.stage = Stage::Revealed(whole_board(reading));
            return entries;
        }
        if self.has_lost_cards(reading, &now.round) {
            // Either this is an old picture, or we missed the reveal and the cards are turning back.
            self.since_taken = Evidence::Unknown;
            self.stage = Stage::InPlay;
            return Vec::new();
        }
        // The player is waiting for advice after one plain flip, so that is held back only briefly.
        let is_plain_flip = change.len() == 1 && !change.ends_round();
        let age_needed = if is_plain_flip { Age::Steady } else { Age::Settled };
        if change.may_be_reveal() && frame.age < age_needed {
            self.stage = Stage::Waiting(change, frame.age);
            return Vec::new();
        }
        self.take(reading);
        change.entries()
    }

    /// Takes in a picture that gave no reading.
    fn see_unreadable(
        &mut self,
        reason: Unreadable,
        frame: &Frame,
        round: &ObservedRound,
    ) -> Vec<Entry> {
        self.note_any_gap(frame);
        let is_covered = matches!(reason, Unreadable::CoveredClue(_));
        // No text box comes up in the middle of the reveal, so the waiting cards were the player's.
        if is_covered && let Stage::Waiting(change, _) = &self.stage {
            let reading = change.reading();
            self.take(&reading);
            self.since_taken = Evidence::Covered;
            return Change::between(round, &reading).entries();
        }
        self.since_taken = match (self.since_taken, reason) {
            (Evidence::Quiet | Evidence::Turning, Unreadable::CoveredClue(_)) => {
                match (self.since_taken, &new_cards(round, &frame.sighting.clear_faces)[..]) {
                    (_, &[(at, card)]) => Evidence::Glimpsed(at, card),
                    (Evidence::Quiet, []) => Evidence::Covered,
                    _ => Evidence::Unknown,
                }
            }
            // Turning takes a moment. A card that stays unclear is hidden by something else.
            (_, Unreadable::UnclearCard(_)) if frame.age == Age::Settled => Evidence::Unknown,
            (Evidence::Quiet, Unreadable::UnclearCard(_)) => Evidence::Turning,
            (earlier, Unreadable::UnclearCard(_) | Unreadable::CoveredClue(_))
            | (earlier @ Evidence::Glimpsed(..), _) => earlier,
            _ => Evidence::Unknown,
        };
        Vec::new()
    }

    fn note_any_gap(&mut self, frame: &Frame) {
        if frame.age == Age::New && frame.continuity == Continuity::AfterGap {
            self.since_taken = Evidence::Unknown;
        }
    }

    /// Notes that the cards in `reading` are the player's flips.
    fn take(&mut self, reading: &Reading) {
        self.taken = reading.faces;
        self.since_taken = Evidence::Quiet;
        self.stage = Stage::InPlay;
    }

    /// Whether a card that an earlier picture showed, and that the round still has, is face down.
    fn has_lost_cards(&self, reading: &Reading, round: &ObservedRound) -> bool {
        Position::all().any(|at| {
            let was_up = self.taken[at.index()].is_some() && round.card(at).is_some();
            was_up && reading.faces[at.index()].is_none()
        })
    }

    /// The entries for how the round ended, now that its reveal has begun. None leaves the ending open.
    fn ending(&self, now: &Snapshot) -> Vec<Entry> {
        // Cards that outlasted a step of the reveal may have been flips after all.
        let may_have_flipped = matches!(self.stage, Stage::Waiting(_, age) if age != Age::New);
        match self.since_taken {
            Evidence::Glimpsed(..) => {
                let last_flip = self.glimpsed_flip(&now.round).filter(Change::ends_round);
                last_flip.map(|flip| flip.entries()).unwrap_or_default()
            }
            Evidence::Quiet | Evidence::Turning | Evidence::Covered
                if !may_have_flipped && now.rules.allows_cash_out() =>
            {
                vec![Entry::CashOut]
            }
            _ => Vec::new(),
        }
    }

    /// The flip that was only glimpsed, if it fits the clues.
    fn glimpsed_flip(&self, round: &ObservedRound) -> Option<Change> {
        let Evidence::Glimpsed(at, card) = self.since_taken else { return None };
        let mut reading = Reading { clues: self.clues, faces: self.taken };
        reading.faces[at.index()] = Some(card);
        reading.with_known_voltorbs().map(|_| Change::between(round, &reading))
    }
}

/// The board, if every card is face up.
fn whole_board(reading: &Reading) -> Option<Board> {
    let cards: Vec<Card> = reading.faces.iter().flatten().copied().collect();
    cards.try_into().ok().map(Board::new)
}
