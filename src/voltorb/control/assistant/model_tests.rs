//! The ledger against a plain model of the table, which keeps a running total and whole copies for undo.

use proptest::prelude::*;

use super::{AssistantCommand, AssistantController, Entry};
use crate::storage::{Saved, Session, Store};
use crate::voltorb::analysis::GoalKind;
use crate::voltorb::domain::{
    Board, Card, Game, Level, Outcome, Position, Positions, Puzzle, Rules, Setup,
};
use crate::voltorb::session::{Fact, Visit};

const RULES: Rules = Rules::Original;

#[derive(Clone)]
struct Table {
    total: u64,
    level: Level,
    streak: u32,
    board: Option<Board>,
    flipped: Positions,
}

impl Table {
    fn end(&mut self, board: Board, outcome: Outcome) {
        let puzzle = Puzzle::showing(board, self.flipped);
        self.total = RULES.capped(self.total + RULES.round_coins(&puzzle, Some(outcome)));
        self.level = RULES.next_level(self.level, outcome, puzzle.flips(), self.streak);
        self.streak = RULES.next_streak(self.streak, outcome, puzzle.flips());
        self.board = None;
        self.flipped = Positions::NONE;
    }

    /// Makes one change, and returns the entry that tells of it.
    fn change(&mut self, kind: u8, number: u64) -> Option<Entry> {
        let Some(board) = self.board else {
            let game = Game::new(Setup::new(RULES, number).with_level(self.level).ok()?);
            let board = *self.board.insert(game.round().board());
            return Some(Entry::Position {
                puzzle: Puzzle::new(board.clues()),
                level: Some(self.level),
            });
        };
        let pick =
            |cards: Positions| cards.iter().nth(number as usize % usize::from(cards.len().max(1)));
        let flip = |table: &mut Self, at: Position| {
            let card = board.card(at);
            if card == Card::Voltorb {
                table.end(board, Outcome::Lost);
            } else {
                table.flipped = table.flipped | at.into();
                if (board.multipliers() - table.flipped).is_empty() {
                    table.end(board, Outcome::Won);
                }
            }
            Entry::flip(at, card)
        };
        Some(match kind {
            0 => {
                self.end(board, Outcome::CashedOut);
                Entry::CashOut
            }
            1 => {
                self.total = number % 50_001;
                Entry::Fact(Fact::Total(self.total))
            }
            2 => {
                self.streak = (number % 6) as u32;
                Entry::Fact(Fact::Streak(self.streak))
            }
            3 => {
                let at = pick(self.flipped)?;
                self.flipped = self.flipped - at.into();
                Entry::Clear(at)
            }
            4..8 => flip(self, pick(!self.flipped)?),
            _ => flip(self, pick(board.multipliers() - self.flipped)?),
        })
    }
}

fn restarted(controller: &AssistantController) -> AssistantController {
    let saved = serde_json::to_string(&controller.session().game().state()).unwrap();
    let visit = Visit::restore(serde_json::from_str(&saved).unwrap(), Vec::new()).unwrap();
    assert_eq!(&visit, controller.session().game());
    AssistantController::new(Session::open(Store::Off, visit))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 6, ..crate::seeded() })]
    #[test]
    fn the_ledger_agrees_through_corrections_undo_and_restarts(steps in prop::collection::vec((0..24_u8, any::<u64>()), 250)) {
        let mut controller = AssistantController::new(Session::open(Store::Off, Visit::new(RULES, GoalKind::Coins)));
        let mut table = Table { total: 0, level: Level::FIRST, streak: 0, board: None, flipped: Positions::NONE };
        let mut earlier = Vec::new();
        controller.handle(Fact::Levels(Level::FIRST.into()).into());
        for (kind, number) in steps {
            let before = (table.clone(), controller.session().game().clone());
            match kind {
                20 => controller = restarted(&controller),
                21.. => if let Some(last) = earlier.pop() {
                    table = last;
                    controller.handle(AssistantCommand::Undo);
                },
                _ => {
                    controller.enter(table.change(kind, number));
                    earlier.extend((*controller.session().game() != before.1).then_some(before.0));
                }
            }
            let now = controller.now();
            prop_assert_eq!(
                (now.coins, now.levels.known(), now.streak, now.round.flips(), now.may_be_short),
                (table.total, Some(table.level), table.streak, table.flipped.len(), false)
            );
        }
    }
}
