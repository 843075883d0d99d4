//! Reads the assistant's full screen, at 80×24 and in English, as a player would. It sends no key.

use std::time::{Duration, Instant};

use voltorb_bridge::voltorb::domain::{Command, Position};

use super::display::Server;
use crate::support::pty::Pty;
use crate::support::{Home, VOLTORB};

pub(crate) struct Assistant {
    pty: Pty,
    _home: Home,
}

impl Assistant {
    pub(crate) fn start(server: &Server, target: u64) -> Self {
        let home = Home::new();
        let display = format!("DISPLAY={}", server.name);
        let target = target.to_string();
        let words = [&display, VOLTORB, "assist", "--watch", "--lang", "en", "--target", &target];
        let mut pty = home.start_sized("env", &words, 80, 24);
        pty.wait_for("Assistant");
        Self { pty, _home: home }
    }

    pub(crate) fn id(&self) -> u32 {
        self.pty.id()
    }

    /// Keeps up with the program's output for this long.
    pub(crate) fn watch_for(&mut self, time: Duration) {
        let end = Instant::now() + time;
        while let Some(left) = end.checked_duration_since(Instant::now()) {
            _ = self.pty.read(left);
        }
    }

    /// Returns the time at which the card appeared face up.
    pub(crate) fn wait_for_face(&mut self, at: Position) -> Instant {
        self.pty.wait_until(&format!("{at} face up"), |pty| is_face_up(pty, at)).last_output
    }

    pub(crate) fn wait_for_new_board(&mut self) {
        let is_new = |pty: &Pty| !Position::all().any(|at| is_face_up(pty, at));
        self.pty.wait_until("a new board", |pty| is_new(pty) && advice(pty).is_some());
    }

    /// Returns the advice, and the time at which it appeared.
    pub(crate) fn wait_for_advice(&mut self) -> (Command, Instant) {
        self.pty.wait_until("advice", |pty| advice(pty).is_some());
        (advice(&self.pty).unwrap(), self.pty.last_output)
    }

    /// Panics unless the panel shows this total, and no question is open.
    pub(crate) fn check_total(&self, coins: u64) {
        let screen = self.pty.text();
        let shown = screen.split("│ Coins").nth(1).and_then(|rest| rest.split_whitespace().next());
        assert_eq!(shown, Some(&*coins.to_string()), "the total is wrong on\n{screen}");
        assert!(!screen.contains("How did"), "there is a question on\n{screen}");
    }
}

/// The row of a card that has its face or its risk, counted from the card's top.
const FACE_ROW: u16 = 1;
/// The row of a card that says "best" if it is advised.
const LABEL_ROW: u16 = 2;

/// One row of a card, with its border.
fn card_text(pty: &Pty, at: Position, row_of_card: u16) -> String {
    let row = 2 + 3 * at.row() as u16 + row_of_card;
    let column = 3 + 8 * at.column() as u16;
    pty.screen().contents_between(row, column, row, column + 7)
}

/// A flipped card shows its number alone. A hidden one shows a risk, a word, or `=` and its face.
fn is_face_up(pty: &Pty, at: Position) -> bool {
    let text = card_text(pty, at, FACE_ROW);
    let is_ornament = |symbol: char| !symbol.is_ascii_graphic();
    matches!(text.trim_matches(is_ornament), "1" | "2" | "3")
}

/// The move in the first line of the panel.
fn advice(pty: &Pty) -> Option<Command> {
    let headline = pty.screen().contents_between(2, 54, 2, 79);
    let card = match headline.split_whitespace().collect::<Vec<_>>()[..] {
        ["Cash", "out"] => return Some(Command::CashOut),
        ["Flip", "the", ..] => {
            Position::all().find(|&at| card_text(pty, at, LABEL_ROW).contains("best"))?
        }
        ["Flip", name] => name.parse().ok()?,
        _ => return None,
    };
    // A frame can arrive in parts, so the last advice may still show beside its flipped card.
    (!is_face_up(pty, card)).then_some(Command::Flip(card))
}
