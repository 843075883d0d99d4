//! Runs the assistant in an 80×24 terminal, in English, and reads its advice off the screen as a
//! player would. No keys are pressed.

use std::time::{Duration, Instant};

use voltorb_bridge::voltorb::domain::{Command, Line, Position};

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
        // Without colour, the advised card is marked by arrows, which can be read as text.
        let words = [
            &display,
            "NO_COLOR=1",
            VOLTORB,
            "assist",
            "--watch",
            "--lang",
            "en",
            "--target",
            &target,
        ];
        let mut pty = home.start_sized("env", &words, 80, 24);
        pty.wait_for("Assistant");
        Self { pty, _home: home }
    }

    pub(crate) fn id(&self) -> u32 {
        self.pty.id()
    }

    /// Reads the program's output for the duration `time`.
    pub(crate) fn watch_for(&mut self, time: Duration) {
        let end = Instant::now() + time;
        while let Some(left) = end.checked_duration_since(Instant::now()) {
            _ = self.pty.read(left);
        }
    }

    /// Waits until the assistant shows the card at `at` face up, and returns the time when it did.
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

    /// Panics unless the assistant shows a total of `coins` and isn't asking a question.
    pub(crate) fn check_total(&self, coins: u64) {
        let screen = self.pty.text();
        let shown = screen.split("Coins  ").nth(1).and_then(|rest| rest.split_whitespace().next());
        assert_eq!(shown, Some(&*coins.to_string()), "the total is wrong on\n{screen}");
        assert!(!screen.contains("How did"), "there is a question on\n{screen}");
    }
}

/// Returns the text in the seven cells across the middle of the card at `at`. The card is located
/// by the board's row and column labels, so the text is empty if no board is drawn.
fn card_text(pty: &Pty, at: Position) -> String {
    let lines: Vec<String> = pty.screen().rows(0, 80).collect();
    let [letter, number] = at.lines().map(Line::label);
    let is_header = |line: &&String| line.split_whitespace().take(5).eq(["1", "2", "3", "4", "5"]);
    let middle = lines.iter().find(is_header).and_then(|header| header.find(number));
    let row = lines.iter().find(|line| line.starts_with(&format!(" {letter} ")));
    let text = |(row, middle): (&String, usize)| row.chars().skip(middle - 3).take(7).collect();
    row.zip(middle).map(text).unwrap_or_default()
}

/// Whether the card at `at` is drawn face up. Only a face-up card shows a bare 1, 2 or 3. A hidden
/// card shows other text, such as its chance of being a Voltorb.
fn is_face_up(pty: &Pty, at: Position) -> bool {
    let text = card_text(pty, at);
    let is_ornament = |symbol: char| !symbol.is_ascii_graphic();
    matches!(text.trim_matches(is_ornament), "1" | "2" | "3")
}

/// Returns the move that the assistant advises, read from the first line of its side panel.
fn advice(pty: &Pty) -> Option<Command> {
    let headline = pty.screen().contents_between(2, 54, 2, 80).replace('│', "");
    let card = match headline.split_whitespace().collect::<Vec<_>>()[..] {
        ["Cash", "out"] => return Some(Command::CashOut),
        ["Flip", "the", ..] => Position::all().find(|&at| card_text(pty, at).contains('▶'))?,
        ["Flip", name] => name.parse().ok()?,
        _ => return None,
    };
    // Ignore advice to flip a card that is already face up. Such advice is left over from the
    // previous frame, because a new frame can arrive in parts.
    (!is_face_up(pty, card)).then_some(Command::Flip(card))
}
