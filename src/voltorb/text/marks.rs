//! The messages about the player's marks and suppositions.

use super::spoken;
use super::{face, proof};
use crate::i18n::{Phrase, Say, say};
use crate::voltorb::analysis::{Breach, Notes, ParallelLines, Supposition};
use crate::voltorb::analysis::{Faces, Lack};
use crate::voltorb::domain::{Axis, Card, Line, Marks, Position, Positions, Puzzle};

pub(crate) fn count_of(cards: Positions) -> Phrase {
    say!(unit_cards, count = cards.len())
}

pub(crate) fn names_or_count(cards: Positions) -> Phrase {
    if cards.len() > 4 {
        return say!(marks_many_cards, count = cards.len());
    }
    cards.phrase()
}

/// The end of "Marked A1 as 1, 2".
pub(crate) fn as_marks(marks: Marks) -> Phrase {
    if marks == Marks::only(Card::Voltorb) {
        return say!(marks_as_voltorb);
    }
    let finish = |others, last| say!(marks_last_face, others, last);
    say!(marks_as_numbers, faces = Phrase::listed(marks.cards().map(face), finish))
}

pub(crate) fn broken(breach: &Breach, puzzle: &Puzzle) -> Phrase {
    say!(marks_broken, why = proof::conflict(breach, puzzle))
}

pub(crate) fn check(notes: &Notes, puzzle: &Puzzle) -> Vec<Phrase> {
    let describe = |breach: &Breach| {
        let marked = breach.line.positions().iter().filter(|&at| !notes.marks(at).is_empty());
        let marks = Phrase::joined(marked.map(|at| format!("{at}={}", notes.marks(at))), ", ");
        broken(breach, puzzle).then(" ", say!(marks_marked_there, cards = marks))
    };
    let breaches = notes.breaches(puzzle);
    if breaches.is_empty() {
        return vec![say!(marks_none_broken)];
    }
    breaches.iter().map(describe).collect()
}

pub(crate) fn lacks(notes: &Notes, puzzle: &Puzzle) -> Vec<Phrase> {
    let sentence = |line| {
        match notes.lack(puzzle, line) {
            None => say!(marks_overfull, line),
            Some(Lack { sum: 0, cards: 0 }) => say!(marks_lacks_nothing, line),
            Some(Lack { sum, cards }) => say!(marks_lacks, line, sum, cards),
        }
        .capitalised()
    };
    vec![
        Phrase::joined(Line::rows().map(sentence), " "),
        Phrase::joined(Line::columns().map(sentence), " "),
        say!(marks_how_to_read_lacks),
    ]
}

pub(crate) fn tally(parallel: ParallelLines, puzzle: &Puzzle, faces: Faces) -> Phrase {
    let tally = parallel.tally(puzzle.clues(), faces);
    let held = tally.held;
    let parts = Phrase::joined(&tally.most_from_each, " + ");
    let most: u8 = tally.most_from_each.iter().sum();
    let labels = parallel.lines().map(Line::label);
    match parallel.axis() {
        Axis::Rows => {
            let lines = Phrase::all_of(labels.map(|label| say!(marks_tally_row, label)));
            say!(marks_tally_of_rows, lines, held, parts, most)
        }
        Axis::Columns => {
            let lines = Phrase::all_of(labels.map(|label| say!(marks_tally_column, label)));
            say!(marks_tally_of_columns, lines, held, parts, most)
        }
    }
}

pub(crate) fn tried(suppositions: &[Supposition]) -> Option<Phrase> {
    let names: Vec<String> =
        suppositions.iter().map(|it| format!("{}={}", it.at, it.face)).collect();
    (!names.is_empty()).then_some(say!(marks_tried, suppositions = names))
}

fn state_of_line(notes: &Notes, puzzle: &Puzzle, line: Line) -> Option<Phrase> {
    if let Some(breach) = notes.breach(puzzle, line) {
        return Some(broken(&breach, puzzle));
    }
    let lack = notes.lack(puzzle, line).filter(|lack| lack.cards > 0)?;
    let cards = say!(unit_number_cards, count = lack.cards);
    let to_find = say!(marks_to_find_in_line, count = notes.voltorbs_to_find(puzzle, line));
    Some(say!(marks_lacks_in_full, sum = lack.sum, cards).then(" ", to_find))
}

pub(crate) fn contradiction(
    notes: &Notes,
    facts: impl IntoIterator<Item = (Position, Marks)>,
) -> Option<Phrase> {
    let wrong: Positions = facts
        .into_iter()
        .filter(|&(at, faces)| notes.contradicts(at, faces))
        .map(|(at, _)| at)
        .collect();
    (!wrong.is_empty()).then(|| say!(marks_contradicts, cards = wrong))
}

/// A line's clue, its cards, and what it still needs.
pub(crate) fn line(notes: &Notes, puzzle: &Puzzle, line: Line) -> Phrase {
    spoken::line(puzzle, |at| notes.marks(at), line)
        .then_some(" ", state_of_line(notes, puzzle, line))
}
