//! The board in sentences, for a screen reader.

use super::face;
use super::report;
use crate::i18n::{Percent, Phrase, Say, say};
use crate::voltorb::analysis::{Analysis, Notes, Prospect};
use crate::voltorb::domain::{
    Axis, Card, Clues, Line, Marks, Position, Positions, Puzzle, STREAK_FLIPS, STREAK_ROUNDS,
};
use crate::voltorb::session::Play;

fn list(items: impl IntoIterator<Item = impl Say>) -> Phrase {
    Phrase::joined(items, ", ")
}

fn card(puzzle: &Puzzle, at: Position, marks: Marks) -> Phrase {
    match puzzle.card(at) {
        Some(card) => say!(spoken_shows, at, face = face(card)),
        None if marks.is_empty() => say!(spoken_hidden, at),
        None => say!(spoken_marked, at, marks = Phrase::either(marks.cards().map(face))),
    }
}

fn clue(clues: &Clues, line: Line) -> Phrase {
    let clue = clues.get(line);
    let words = say!(
        spoken_clue,
        line,
        sum = clue.sum,
        voltorbs = say!(unit_voltorbs, count = clue.voltorbs)
    );
    words.capitalised()
}

pub(crate) fn flip(at: Position, card: Card, coins: Option<u64>) -> Phrase {
    say!(spoken_flipped_one, at, face = face(card))
        .then_some(" ", coins.map(|coins| say!(spoken_coins_now, coins)))
}

pub(crate) fn flips(puzzle: &Puzzle, cards: Positions) -> Option<Phrase> {
    (!cards.is_empty()).then(|| {
        say!(
            spoken_flipped,
            cards = list(cards.iter().map(|at| card(puzzle, at, Marks::default())))
        )
    })
}

pub(crate) fn line(puzzle: &Puzzle, marks: impl Fn(Position) -> Marks, line: Line) -> Phrase {
    let left = puzzle.left_in(line);
    let cards = list(line.positions().iter().map(|at| card(puzzle, at, marks(at))));
    let hidden = say!(spoken_left, sum = left.sum, cards = say!(unit_cards, count = left.cards));
    clue(puzzle.clues(), line)
        .then(" ", say!(spoken_marks, cards))
        .then_some(" ", (1..5).contains(&left.cards).then_some(hidden))
}

pub(crate) fn board(puzzle: &Puzzle, marks: impl Fn(Position) -> Marks) -> Vec<Phrase> {
    let clues = |axis| {
        let lines = Line::all().filter(|line| line.axis() == axis);
        Phrase::joined(lines.map(|line| clue(puzzle.clues(), line)), " ")
    };
    let marked: Vec<_> = puzzle
        .hidden()
        .iter()
        .filter(|&at| !marks(at).is_empty())
        .map(|at| card(puzzle, at, marks(at)))
        .collect();
    let marked = (!marked.is_empty()).then(|| say!(spoken_marks, cards = list(marked)));
    [Axis::Rows, Axis::Columns]
        .map(clues)
        .into_iter()
        .chain(flips(puzzle, !puzzle.hidden()))
        .chain(marked)
        .collect()
}

pub(crate) fn trial_marks(notes: &Notes) -> Phrase {
    let marked = Position::all().filter(|&at| !notes.trial_marks(at).is_empty());
    let faces = |at| Phrase::either(notes.trial_marks(at).cards().map(face));
    say!(
        spoken_trial_marks,
        cards = list(marked.map(|at| say!(spoken_shows, at, face = faces(at))))
    )
}

pub(crate) fn status(play: &Play) -> Phrase {
    let game = &play.game;
    match play.score() {
        Some(_) => report::status_line(play),
        None => say!(
            spoken_status,
            round = game.round_number(),
            level = game.level(),
            total = game.total_coins(),
            current = game.current_coins()
        ),
    }
}

pub(crate) fn streak(play: &Play) -> Phrase {
    let game = &play.game;
    if game.rules().rewards_flips() {
        say!(
            spoken_streak,
            streak = game.streak().min(STREAK_ROUNDS),
            rounds = STREAK_ROUNDS,
            flips = game.round().flips(),
            needed = STREAK_FLIPS
        )
    } else {
        say!(spoken_no_streak)
    }
}

pub(crate) fn odds(analysis: &Analysis) -> Vec<Phrase> {
    let mut hidden: Vec<Position> = analysis.query.puzzle.hidden().iter().collect();
    if analysis.has_chances() {
        hidden.sort_by(|&a, &b| analysis.risk(a).total_cmp(&analysis.risk(b)));
    }
    let name = |at: Position| {
        let has_risk = analysis.has_chances() && analysis.prospect(at) == Prospect::Risky;
        Phrase::of(at).then_some(" ", has_risk.then(|| Percent::Whole(analysis.risk(at))))
    };
    let group = |prospect, words: fn(Phrase) -> Phrase| {
        let cards: Vec<_> = hidden
            .iter()
            .copied()
            .filter(|&at| analysis.prospect(at) == prospect)
            .map(name)
            .collect();
        (!cards.is_empty()).then(|| words(list(cards)))
    };
    [
        group(Prospect::Safe, |cards| say!(spoken_safe, cards)),
        group(
            Prospect::Risky,
            if analysis.has_chances() {
                |cards| say!(spoken_risky, cards)
            } else {
                |cards| say!(spoken_unknown, cards)
            },
        ),
        group(Prospect::One, |cards| say!(spoken_ones, cards)),
        group(Prospect::Worthless, |cards| say!(spoken_worthless, cards)),
        group(Prospect::Voltorb, |cards| say!(spoken_voltorbs, cards)),
    ]
    .into_iter()
    .flatten()
    .collect()
}
