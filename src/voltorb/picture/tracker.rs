//! Turns successive pictures of the game into the entries that a player would otherwise type into
//! the assistant.
//!
//! The hard part is the end of a round. However it ends, the game turns every card up, column by
//! column, and then turns them all back. This is called the "reveal", and none of its cards are the
//! player's flips. Before the reveal, a loss shows its Voltorb and a win its last card, while a
//! cash-out shows nothing. So a reveal with no such flip before it means a cash-out, but only if no
//! flip can have been missed. Otherwise the tracker enters no ending, and the controller works the
//! ending out from the next board, or asks the player.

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
    /// The cards that the player had flipped, according to the last picture that was trusted.
    taken: Faces,
    since_taken: Evidence,
    stage: Stage,
}

#[derive(Debug, Clone)]
enum Stage {
    InPlay,
    /// New cards are face up, but we don't yet know whether the player flipped them or the game is
    /// turning every card up at the end of the round. If the picture stays unchanged, the player
    /// flipped them. `Age` is how long the picture has been unchanged.
    Waiting(Change, Age),
    /// The round is over, and the game has begun to turn every card up. Holds the whole board, if a
    /// picture showed all of it.
    Revealed(Option<Board>),
}

/// What the pictures have shown since the player's flips were last recorded. This is used to judge
/// whether the player has made another flip that isn't recorded yet.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Evidence {
    /// The game has been in view all along, and nothing has changed.
    Quiet,
    /// A card was seen in the middle of turning over.
    Turning,
    /// The game is showing a text box that hides some clues. No card was seen turning over before
    /// the box appeared.
    Covered,
    /// The player seems to have flipped this card, but the flip isn't recorded yet. There are two
    /// possible reasons. A text box may have hidden the clues in the picture that showed the card.
    /// Or that picture may show the end of the round, when the game turns cards up by itself.
    Glimpsed(Position, Card),
    /// Flips may have been missed, for example because the game was out of view.
    Unknown,
}

impl Tracker {
    /// Compares `frame`, the latest picture of the game, with `visit`, the assistant's record of
    /// play. Returns the inputs, such as flips or new clues, that bring the record up to date. The
    /// player may also edit the record by hand between calls.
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

    /// Whether the board with these `clues` has been played already. Seeing such a board must not
    /// start a new round. It can be seen again because the game keeps showing it after the round,
    /// or because a watched file is replaced by an old picture.
    fn is_finished(&self, clues: Clues, visit: &Visit) -> bool {
        let was_revealed = self
            .board
            .as_ref()
            .is_some_and(|board| board.clues == clues && matches!(board.stage, Stage::Revealed(_)));
        let now = visit.now();
        // A board normally counts as played if it appears in the undo history. But a player who has
        // just reset the assistant wants to play the board on the screen, so the history is then
        // ignored.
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
            // This board is new, but its round is already over: it was played entirely between two
            // pictures. Give the assistant the new clues first. Then give it any flips or ending
            // that can be worked out from the picture.
            entries = Self::leave(previous, Puzzle::new(reading.clues), now);
            let untouched = ObservedRound::new(now.round.levels, 0);
            entries.extend(board.see(
                reading,
                frame,
                &Snapshot { round: untouched, ..now.clone() },
            ));
        } else {
            // The round was over before we began to watch, so don't record it.
            board.stage = Stage::Revealed(None);
        }
        self.board = Some(board);
        entries
    }

    /// Returns the inputs that move the assistant on to the board `next`. If the round on the
    /// `previous` board is still in play, the inputs end that round first.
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

    /// Handles a fully readable picture of the current board, and returns the flips or the ending
    /// to enter into the assistant, if any.
    fn see(&mut self, reading: &Reading, frame: &Frame, now: &Snapshot) -> Vec<Entry> {
        self.note_any_gap(frame);
        let change = Change::between(&now.round, reading);
        // A round that we saw end can resume, for example if the player reloads an emulator's saved
        // state. `is_played_on` detects this: the earlier flips are still face up, and some new
        // cards have stayed face up for a while.
        let is_played_on = frame.age == Age::Settled
            && change.len() > 0
            && !change.is_reveal()
            && !self.has_lost_cards(reading, &now.round);
        match &mut self.stage {
            Stage::Revealed(whole) if !is_played_on => {
                *whole = whole.or(whole_board(reading));
                return Vec::new();
            }
            // An unchanged picture is reported again as it gets older. Ignore such repeats, or they
            // would re-enter flips that the player has since undone.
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
            // A flipped card is face down again. Either this is an old picture, or we missed the
            // end of the round and the game is turning the cards back over.
            self.since_taken = Evidence::Unknown;
            self.stage = Stage::InPlay;
            return Vec::new();
        }
        // When a round ends, the game turns cards up by itself, which can look like the player's
        // flips. So when in doubt, wait for the picture to stop changing before recording any
        // flips. The wait is shorter for a single flip that doesn't end the round, because the
        // player is waiting for the next hint.
        let is_plain_flip = change.len() == 1 && !change.ends_round();
        let age_needed = if is_plain_flip { Age::Steady } else { Age::Settled };
        if change.may_be_reveal() && frame.age < age_needed {
            self.stage = Stage::Waiting(change, frame.age);
            return Vec::new();
        }
        self.take(reading);
        change.entries()
    }

    /// Handles a picture whose clues or cards couldn't all be read. `reason` says why, and may
    /// still hint at what the player did. For example, an unclear card may be turning over.
    fn see_unreadable(
        &mut self,
        reason: Unreadable,
        frame: &Frame,
        round: &ObservedRound,
    ) -> Vec<Entry> {
        self.note_any_gap(frame);
        let is_covered = matches!(reason, Unreadable::CoveredClue(_));
        // In the `Waiting` stage, some cards are newly face up. Either the player flipped them, or
        // the round is over and the game is turning every card up. A covered clue means that the
        // game is showing a text box, which it never does while turning cards up. So if a clue is
        // covered, record the cards as the player's flips.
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
            // A card is unreadable only briefly while it turns over. If it stays unreadable for a
            // second (`Age::Settled`), something is covering it, and may be hiding a flip.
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

    /// Accepts every face-up card in `reading` as flipped by the player.
    fn take(&mut self, reading: &Reading) {
        self.taken = reading.faces;
        self.since_taken = Evidence::Quiet;
        self.stage = Stage::InPlay;
    }

    /// Whether a card that was face up in an earlier picture is face down in `reading`. Cards are
    /// ignored if the player has since undone their flips in `round`.
    fn has_lost_cards(&self, reading: &Reading, round: &ObservedRound) -> bool {
        Position::all().any(|at| {
            let was_up = self.taken[at.index()].is_some() && round.card(at).is_some();
            was_up && reading.faces[at.index()].is_none()
        })
    }

    /// Works out how the round ended, now that the game has begun to turn every card up, and
    /// returns that ending as input for the assistant. The list is empty if the pictures don't
    /// tell.
    fn ending(&self, now: &Snapshot) -> Vec<Entry> {
        // Decide whether the player may have made a flip that isn't recorded, in which case we
        // can't assume that they cashed out. `Waiting` means that new cards were face up, and that
        // either the player or the game turned them. The game never pauses while it turns cards up.
        // So if the picture then stayed still (`age` is past `New`), it may have been the player.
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

    /// Returns a flip that was seen in an earlier picture but isn't recorded yet, for example
    /// because a text box hid the clues. Returns `None` if there is no such flip, or if the card
    /// contradicts the clues.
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
