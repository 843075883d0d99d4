//! The game in plain text: the status block, the result block, and a line for each event.

use std::fmt::Write;

use super::{Advice, Text, coins, explain, face_name, teaching};
use crate::i18n::{Language, Phrase, Say, width};
use crate::voltorb::analysis::Analysis;
use crate::voltorb::domain::{Card, Clues, Event, Game, Line, Marks, Outcome, Position, Puzzle};
use crate::voltorb::session::{LessonRun, Play};

/// A board with its clues. Each cell is right-aligned in `columns`, plus a space if there is room.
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

/// A puzzle with its flipped cards in brackets, and something about each hidden one.
pub(crate) fn puzzle_grid(
    puzzle: &Puzzle,
    columns: usize,
    hidden: impl Fn(Position) -> String,
) -> String {
    let cell = |at| puzzle.card(at).map_or_else(|| hidden(at), |card| format!("[{card}]"));
    grid(puzzle.clues(), columns, cell)
}

/// Marks as they are written on a card, which no flipped number looks like.
pub(crate) fn mark_label(marks: Marks) -> String {
    match marks.to_string() {
        symbols if matches!(symbols.as_str(), "" | "X" | "123X") => symbols,
        symbols => format!("~{symbols}"),
    }
}

pub(crate) fn status_line(play: &Play) -> Phrase {
    match play.score() {
        Some(score) => Phrase::of(&teaching::puzzle_result(score, false)[1]),
        None => Phrase::of(Text::Status(
            play.game.total_coins(),
            play.game.current_coins(),
            play.game.level(),
        )),
    }
}

/// Once the round has ended, it shows the whole board.
pub(crate) fn status_block(play: &Play) -> Phrase {
    let game = &play.game;
    let (round, is_over) = (game.round(), game.round().outcome().is_some());
    let cell = |at| match (round.card(at), round.marks(at)) {
        _ if is_over => round.board().card(at).to_string(),
        (Some(card), _) => card.to_string(),
        (None, marks) if marks.is_empty() => "?".to_owned(),
        (None, marks) => mark_label(marks),
    };
    status_line(play).then("\n\n", grid(&round.board().clues(), 3, cell))
}

pub(crate) fn result_block(play: &Play) -> Phrase {
    let is_solved = play.game.round().outcome() == Some(Outcome::Won);
    play.score().map_or_else(
        || Phrase::of(Text::ResultBlock(play.game.total_coins())),
        |score| Phrase::joined(teaching::puzzle_result(score, is_solved), ["\n"; 2]),
    )
}

/// A lesson's board, with `X` for a marked card.
pub(crate) fn lesson_grid(run: &LessonRun) -> String {
    let hidden = |at| if run.marked.contains(at) { "X" } else { "?" }.to_owned();
    grid(run.puzzle().clues(), 3, |at| {
        run.puzzle().card(at).map_or_else(|| hidden(at), |card| card.to_string())
    })
}

/// The board with what each hidden card is good for, and a key to it.
pub(crate) fn odds_block(analysis: &Analysis, language: Language) -> String {
    let labels = puzzle_grid(&analysis.query.puzzle, 6, |at| {
        explain::card_label(analysis, at).say(language)
    });
    let legend = if analysis.has_chances() { Advice::Legend } else { Advice::CertainLegend };
    format!("{labels}\n{}", legend.say(language))
}

/// `None` for an event that the round's own lines tell.
pub(crate) fn describe(event: Event) -> Option<Text> {
    Some(match event {
        Event::Flipped(at, _) => Text::Flipped(at),
        Event::Marked(at, marks) => Text::Marked(at, as_marks(marks)),
        Event::Unmarked(at) => Text::Unmarked(at),
        Event::NotMarked(_) => Text::NotMarked,
        Event::AlreadyFlipped(_) => Text::AlreadyFlipped,
        Event::CashedOut | Event::RoundStarted | Event::Exited => return None,
    })
}

/// Lists marks. In Korean, the particle depends on the sound of the last one.
fn as_marks(marks: Marks) -> Phrase {
    Phrase::from_fn(|language| {
        let names: Vec<String> = marks.cards().map(|card| face_name(card, language)).collect();
        let korean = names
            .join(", ")
            .rsplit_once(", ")
            .map_or(names.concat(), |(first, last)| format!("{first} 또는 {last}"));
        let lead = if marks == Marks::only(Card::Voltorb) { "" } else { "숫자 " };
        let particle = if matches!(marks.cards().last(), Some(Card::One | Card::Two)) {
            "로"
        } else {
            "으로"
        };
        language.pick(format!("{lead}{korean}{particle}"), names.join(", "))
    })
}

pub(crate) fn round_start(game: &Game) -> Text {
    Text::RoundStart(game.round_number(), game.level())
}

/// The outcome, the coins and the next level.
pub(crate) fn round_end(play: &Play) -> Option<Phrase> {
    let game = &play.game;
    let (summary, round) = (game.summary()?, game.round_number());
    if let Some(score) = play.score() {
        return Some(Phrase::of(
            &teaching::puzzle_result(score, summary.outcome == Outcome::Won)[0],
        ));
    }
    let outcome = Phrase::of(match summary.outcome {
        Outcome::Won => Text::RoundWon(round, coins(summary.coins)),
        Outcome::Lost => Text::RoundLost(round),
        Outcome::CashedOut => Text::RoundCashedOut(round, coins(summary.coins)),
    });
    let next = if game.is_over() {
        Text::LastRound
    } else {
        Text::NextLevel(game.level_after(summary.outcome))
    };
    Some(outcome.then(" ", next))
}

pub(crate) fn clear_lines(flipped: usize) -> Text {
    if flipped == 0 { Text::NoClearCards } else { Text::FlippedClearCards(flipped) }
}
