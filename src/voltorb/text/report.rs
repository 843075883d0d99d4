//! The game in plain text: the board with its status, the final result, and the messages that start
//! and end a round.

use std::fmt::Write;

use super::{coins, explain, teaching};
use crate::i18n::{Language, Phrase, Say, say, width};
use crate::voltorb::analysis::{Analysis, Notes};
use crate::voltorb::domain::{Clues, Game, Line, Outcome, Position, Puzzle};
use crate::voltorb::session::Play;

/// Draws a board and its clues as text.
fn grid(clues: &Clues, columns: usize, cell: impl Fn(Position) -> String) -> String {
    let footer = |of: &dyn Fn(Line) -> String| {
        Line::columns()
            .fold(" ".to_owned(), |text, line| format!("{text}{:>1$}", of(line), columns + 2))
    };
    let border = format!("  +{}\n", format!("{}+", "-".repeat(columns + 1)).repeat(5));
    let mut text = footer(&|line| line.label().to_string()) + "\n" + &border;
    for row in Line::rows() {
        let _ = write!(text, "{} |", row.label());
        for content in row.positions().iter().map(&cell) {
            let _ = match columns.checked_sub(width(&content).into()) {
                Some(room) => write!(text, "{:room$}{content} |", ""),
                None => write!(text, "{content}|"),
            };
        }
        let _ = writeln!(text, "{:>3} {}", clues.get(row).sum, clues.get(row).voltorbs);
    }
    let sums = footer(&|line| clues.get(line).sum.to_string());
    format!("{text}{border}{sums}\n{}", footer(&|line| clues.get(line).voltorbs.to_string()))
}

/// Draws `puzzle` as a text grid.
pub(crate) fn puzzle_grid(
    puzzle: &Puzzle,
    columns: usize,
    hidden: impl Fn(Position) -> String,
) -> String {
    let cell = |at| puzzle.card(at).map_or_else(|| hidden(at), |card| format!("[{card}]"));
    grid(puzzle.clues(), columns, cell)
}

/// `~` tells marks from a flipped number, and `?` marks those on trial.
fn hidden_card_label(notes: &Notes, at: Position) -> String {
    let sign = if notes.trial_marks(at).is_empty() { '~' } else { '?' };
    match notes.marks(at).to_string() {
        symbols if symbols.is_empty() => "?".to_owned(),
        symbols if symbols == "123X" || symbols == "X" && sign == '~' => symbols,
        symbols => format!("{sign}{symbols}"),
    }
}

pub(crate) fn status_line(play: &Play) -> Phrase {
    match play.score() {
        Some(score) => teaching::puzzle_score(score),
        None => say!(
            game_status,
            total = play.game.total_coins(),
            current = play.game.current_coins(),
            level = play.game.level()
        ),
    }
}

pub(crate) fn board_block(play: &Play, notes: &Notes) -> String {
    let round = play.game.round();
    let cell = |at| match round.card(at) {
        _ if round.outcome().is_some() => round.board().card(at).to_string(),
        Some(card) => card.to_string(),
        None => hidden_card_label(notes, at),
    };
    grid(&round.board().clues(), 3, cell)
}

pub(crate) fn status_block(play: &Play, notes: &Notes) -> Phrase {
    status_line(play).then("\n\n", board_block(play, notes))
}

pub(crate) fn result_block(play: &Play) -> Phrase {
    play.score().map_or_else(
        || say!(game_result_block, total = play.game.total_coins()),
        |score| Phrase::joined(teaching::puzzle_result(score, play.game.round().outcome()), "\n"),
    )
}

pub(crate) fn odds_block(analysis: &Analysis, language: Language) -> String {
    let labels = puzzle_grid(&analysis.query.puzzle, 6, |at| {
        explain::card_label(analysis, at).say(language)
    });
    let legend =
        if analysis.has_chances() { say!(advice_legend) } else { say!(advice_certain_legend) };
    format!("{labels}\n{}", legend.say(language))
}

pub(crate) fn round_start(game: &Game) -> Phrase {
    say!(game_round_start, round = game.round_number(), level = game.level())
}

/// How the round ended, and what follows. Empty while it is in play.
pub(crate) fn round_end(play: &Play) -> Vec<Phrase> {
    let game = &play.game;
    let Some(summary) = game.summary() else { return Vec::new() };
    if let Some(score) = play.score() {
        let outcome = teaching::puzzle_outcome(score, Some(summary.outcome));
        return [outcome].into_iter().chain(teaching::missed_proof(play)).collect();
    }
    let round = game.round_number();
    let outcome = match summary.outcome {
        Outcome::Won => say!(game_round_won, round, coins = coins(summary.coins)),
        Outcome::Lost => say!(game_round_lost, round),
        Outcome::CashedOut => say!(game_round_cashed_out, round, coins = coins(summary.coins)),
    };
    let next = if game.is_over() {
        say!(game_last_round)
    } else {
        say!(game_next_level, level = game.level_after(summary.outcome))
    };
    vec![outcome.then(" ", next)]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::voltorb::analysis::Supposition;
    use crate::voltorb::domain::{Card, Marks};

    #[test]
    fn every_set_of_marks_fits_its_cell_and_differs_from_a_number_and_from_a_trial() {
        let at = Position::default();
        let elsewhere = Position::wrapping(1, 1);
        for marks in (1..15).map(Marks::from_bits) {
            let mut notes = Notes::default();
            notes.set(at, marks);
            let real = hidden_card_label(&notes, at);
            notes.suppose(Supposition { at: elsewhere, face: Card::One });
            notes.set(at, marks);
            let trial = hidden_card_label(&notes, at);
            assert_ne!(real, trial);
            for label in [real, trial] {
                assert!(label.len() <= 4 && label.parse::<u8>().is_err(), "{label}");
            }
        }
    }
}
