//! Turns successive pictures of the game into the entries that a player would otherwise type into
//! the assistant.
//!
//! The hard part is the end of a round. However a round ends, the game turns every card face up,
//! column by column, and then turns them all back. This is called the "reveal", and it must not be
//! mistaken for the player's flips.
//!
//! Just before the reveal, a lost round shows a flipped Voltorb, and a won round shows its last 2
//! or 3. If the pictures showed neither, the player cashed out, unless a flip was missed between
//! two pictures. When a flip may have been missed, the tracker reports no ending. The assistant's
//! controller then works the ending out from the next board, or asks the player.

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

/// What the pictures of the real game have shown so far about one board.
#[derive(Debug)]
struct Followed {
    clues: Clues,
    /// The cards that the player is known to have flipped. The game also turns cards up by itself
    /// when a round ends. So this is updated from a picture only once we have decided that the
    /// player flipped all of its face-up cards.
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
    /// A picture showed this card face up, but it hasn't been recorded as a flip yet. There are two
    /// possible reasons. A text box may have hidden the clues in that picture. Or the round seemed
    /// to be ending, so the game may have turned the card up by itself.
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

    /// Whether the board with these `clues` has been played already, and so must not start a new
    /// round. An old board can turn up in a picture because the game keeps showing it after the
    /// round, or because a watched file is replaced by an old picture.
    fn is_finished(&self, clues: Clues, visit: &Visit) -> bool {
        let was_revealed = self
            .board
            .as_ref()
            .is_some_and(|board| board.clues == clues && matches!(board.stage, Stage::Revealed(_)));
        let now = visit.now();
        // The board has been played if it is in the assistant's current state or its undo history.
        // But skip that check just after the player has reset the assistant. They then want to play
        // the board on the screen, even if it is in the history.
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
            // The picture shows a new board that already has a Voltorb face up. So a whole round
            // was played since the previous picture. Give the assistant the new clues first, and
            // then whatever the picture proves about that round's flips and ending.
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

    /// Returns the entries (inputs to the assistant) that start a new round on the board `next`. If
    /// the assistant thinks that the round on the `previous` board is still going on, the entries
    /// end that round first.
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

    /// A round that we saw end can resume, for example if the player loads an earlier save in their
    /// emulator. `is_played_on` detects this. The earlier flips must still be face up, and some new
    /// cards must have been face up for a second. The new cards must also be ones that the player
    /// could have flipped, since the game turns cards up by itself when a round ends.
    fn see(&mut self, reading: &Reading, frame: &Frame, now: &Snapshot) -> Vec<Entry> {
        self.note_any_gap(frame);
        let change = Change::between(&now.round, reading);
        // A round can carry on after we saw it end, for example if the player loads an earlier save
        // in their emulator. The picture then shows the earlier flips, plus new face-up cards that
        // the player could have flipped. Believe this only once the picture has been unchanged for
        // a second.
        let is_played_on = frame.age == Age::Settled
            && change.len() > 0
            && !change.is_reveal()
            && !self.has_lost_cards(reading, &now.round);
        match &mut self.stage {
            Stage::Revealed(whole) if !is_played_on => {
                *whole = whole.or(whole_board(reading));
                return Vec::new();
            }
            // The thread that watches the game resends an unchanged picture as its `age` grows.
            // Ignore such repeats. Otherwise, if the player undid a flip in the assistant, the
            // repeat would enter that flip again.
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
            // A card that the player flipped is face down in this picture. Either the picture is
            // old, or we missed the end of the round and the game is turning the cards back over.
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
        // `Stage::Waiting` means that an earlier picture showed new face-up cards, and we don't yet
        // know why. Either the player flipped them, or the round is over and the game is revealing
        // the board. Now a clue is covered, so the game is showing a text box. It never does that
        // while it reveals the board, so the player must have flipped the cards.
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

    /// Records that the player flipped all the cards that are face up in `reading`, the board as
    /// read from a picture.
    fn take(&mut self, reading: &Reading) {
        self.taken = reading.faces;
        self.since_taken = Evidence::Quiet;
        self.stage = Stage::InPlay;
    }

    /// Whether a card that was face up in an earlier picture is now face down in `reading`. A card
    /// counts only if `round` still records it as flipped. The player may have undone the other
    /// flips in the assistant.
    fn has_lost_cards(&self, reading: &Reading, round: &ObservedRound) -> bool {
        Position::all().any(|at| {
            let was_up = self.taken[at.index()].is_some() && round.card(at).is_some();
            was_up && reading.faces[at.index()].is_none()
        })
    }

    /// Works out how the round ended, and returns the inputs that tell the assistant so. Returns an
    /// empty list if the pictures don't show how.
    ///
    /// Call this when the real game begins to turn every card up, as it does at the end of a round.
    fn ending(&self, now: &Snapshot) -> Vec<Entry> {
        // If we saw no winning or losing flip, we conclude that the player cashed out. That is
        // right only if we missed no flip.
        //
        // In `Stage::Waiting`, a picture showed new face-up cards that we haven't recorded. The
        // game never pauses while it turns cards up itself. So if that picture stayed still (`age`
        // isn't `New`), the player may have flipped those cards, and we can't assume a cash-out.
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

    /// Returns a flip that an earlier picture showed, but that hasn't been recorded yet. That can
    /// happen if a text box hid the clues in that picture. Returns `None` if there is no such flip,
    /// or if the flipped card contradicts the clues.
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
