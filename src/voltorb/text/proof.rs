//! A proof in sentences, which use each line's own numbers.

use super::face;
use super::marks;
use crate::i18n::{Phrase, Say, say};
use crate::voltorb::analysis::Scope;
use crate::voltorb::analysis::{Argument, Breach, Conflict, Stage, Supposition, Technique};
use crate::voltorb::domain::{Card, Line, Marks, Position, Puzzle};

impl Say for Technique {
    fn phrase(&self) -> Phrase {
        match self {
            Self::NoVoltorb => say!(technique_no_voltorb),
            Self::OnlyOnes => say!(technique_only_ones),
            Self::AllVoltorbsFound => say!(technique_all_voltorbs_found),
            Self::SumNeedsCards => say!(technique_sum_needs_cards),
            Self::TooFewForThree => say!(technique_too_few_for_three),
            Self::Counting => say!(technique_counting),
            Self::Suppose => say!(technique_suppose),
        }
    }
}

/// What follows a fact in its sentence. In Korean it decides the verb's ending.
#[derive(Clone, Copy, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
enum Sequel {
    Stop,
    And,
    So,
}

/// "B2 and B4 are each a 1 or a Voltorb".
fn fact(cards: &[Position], faces: Marks, sequel: Sequel) -> Phrase {
    let count = cards.len();
    let cards = Phrase::all_of(cards);
    let sequel: &str = sequel.into();
    let left: Vec<Card> = faces.cards().collect();
    let missing: Vec<Card> = Marks::ALL.without(faces).cards().collect();
    match (&left[..], &missing[..]) {
        (_, [Card::Voltorb]) => say!(proof_are_safe, cards, count, sequel),
        (_, [face]) => say!(proof_are_not, cards, face, sequel),
        (&[only], _) => say!(proof_are, cards, count, face = face(only), sequel),
        _ => {
            let either = |first, second| say!(proof_either_face, first, second);
            let faces = Phrase::chained(faces.cards().map(face), either);
            say!(proof_are_one_of, cards, count, faces, sequel)
        }
    }
}

/// "A1 and A2 are 1s, and B3 is a Voltorb".
fn clause(facts: &[(Position, Marks)], sequel: Sequel) -> Phrase {
    let mut groups: Vec<(Vec<Position>, Marks)> = Vec::new();
    for &(at, faces) in facts {
        match groups.iter_mut().find(|(_, other)| *other == faces) {
            Some((cards, _)) => cards.push(at),
            None => groups.push((vec![at], faces)),
        }
    }
    let Some((cards, shared)) = groups.pop() else { return Phrase::default() };
    let last = fact(&cards, shared, sequel);
    let earlier = groups.iter().map(|(cards, faces)| fact(cards, *faces, Sequel::And));
    let first = Phrase::chained(earlier, |first, second| say!(proof_next_fact, first, second));
    match facts.len() {
        _ if groups.is_empty() => last,
        2 => say!(proof_two_facts, first, second = last),
        _ => say!(proof_last_fact, first, second = last),
    }
}

pub(crate) fn sentence(stage: &Stage, puzzle: &Puzzle) -> Phrase {
    let so = clause(&stage.conclusions, Sequel::Stop);
    let line = match stage.scope {
        Scope::Line(line) => line,
        Scope::Pair(pair) => {
            let tally = marks::tally(pair, puzzle, stage.faces);
            return say!(proof_counted, tally, so);
        }
    };
    let words = LineWords { line, premises: &stage.premises, puzzle };
    let sentence = match stage.argument {
        Argument::Count => words.by_count(stage, &so),
        Argument::Sum(most) => words.by_sum(stage, most, &so),
        Argument::Pinned(cards) => {
            let cards = Phrase::all_of(cards.iter());
            say!(proof_pinned, sum = words.sum(), given = words.given(), cards, so)
        }
        Argument::Suppose(at, face) => return supposing(Supposition { at, face }),
        Argument::Refute(at, face, conflict) => {
            let so = fact(&[at], Marks::ALL.without(Marks::only(face)), Sequel::Stop);
            say!(proof_refuted, conflict = words.conflict(conflict), so)
        }
    };
    let is_consequence = stage.is_supposed() && stage.technique != Technique::Suppose;
    if is_consequence { say!(proof_then, sentence) } else { sentence }.capitalised()
}

impl Say for Scope {
    fn phrase(&self) -> Phrase {
        Phrase::all_of(self.lines())
    }
}

pub(crate) fn supposing(supposition: Supposition) -> Phrase {
    say!(proof_suppose, at = supposition.at, face = face(supposition.face))
}

/// Why a line can't fit its clue. It starts in lower case, to go on a sentence.
pub(super) fn conflict(breach: &Breach, puzzle: &Puzzle) -> Phrase {
    LineWords { line: breach.line, premises: &breach.premises, puzzle }.conflict(breach.conflict)
}

#[derive(Clone, Copy)]
struct LineWords<'a> {
    line: Line,
    /// What earlier steps proved about the line's cards.
    premises: &'a [(Position, Marks)],
    puzzle: &'a Puzzle,
}

impl LineWords<'_> {
    /// "row A still needs a sum of 5 in 3 number cards".
    fn sum(self) -> Phrase {
        let line = self.line;
        let left = self.puzzle.left_in(line);
        let cards = say!(proof_number_cards, count = left.numbers());
        match (left.numbers(), left.cards) {
            (1, _) => say!(proof_last_number, line, number = left.sum),
            (_, 5) => say!(proof_sum, line, sum = left.sum, cards),
            _ => say!(proof_sum_left, line, sum = left.sum, cards),
        }
    }

    fn voltorbs(self) -> Phrase {
        say!(unit_voltorbs, count = self.puzzle.left_in(self.line).voltorbs)
    }

    fn has_no_numbers(self) -> bool {
        self.puzzle.left_in(self.line).sum == 0
    }

    fn given(self) -> Phrase {
        clause(self.premises, Sequel::So)
    }

    /// The hidden cards whose faces, as far as the premises know them, pass `test`.
    fn cards_that(self, test: impl Fn(Marks) -> bool) -> Vec<Position> {
        let faces = |at| {
            let premise = self.premises.iter().find(|&&(card, _)| card == at);
            premise.map_or(Marks::ALL, |&(_, faces)| faces)
        };
        (self.puzzle.hidden() & self.line.positions())
            .iter()
            .filter(|&at| test(faces(at)))
            .collect()
    }

    fn conflict(self, conflict: Conflict) -> Phrase {
        let line = self.line;
        let sum = say!(proof_hidden, line, sum = self.puzzle.left_in(line).sum);
        let count = self.voltorbs();
        let given = self.given();
        match conflict {
            Conflict::TooManyVoltorbs => say!(proof_too_many, line, count, given),
            Conflict::TooFewVoltorbs => say!(proof_no_room, line, count, given),
            Conflict::AtMost(most) => say!(proof_at_most, sum, given, most),
            Conflict::AtLeast(least) => say!(proof_at_least, sum, given, least),
            Conflict::NoExactSum => say!(proof_no_exact_sum, sum, given),
        }
    }

    fn by_count(self, stage: &Stage, so: &Phrase) -> Phrase {
        let line = self.line;
        let count = self.voltorbs();
        let voltorb = Marks::only(Card::Voltorb);
        if stage.technique == Technique::NoVoltorb {
            say!(proof_no_voltorb, line, so)
        } else if self.has_no_numbers() {
            say!(proof_no_numbers, line, so)
        } else if stage.conclusions.iter().all(|&(_, faces)| faces == voltorb) {
            let cards = Phrase::all_of(self.cards_that(|faces| faces.contains(Card::Voltorb)));
            say!(proof_nowhere_else, line, count, cards, so)
        } else {
            let cards = Phrase::all_of(self.cards_that(|faces| faces == voltorb));
            say!(proof_found, line, count, cards, so)
        }
    }

    /// `most` is what the line could make if a concluded card were a Voltorb.
    fn by_sum(self, stage: &Stage, most: Option<u8>, so: &Phrase) -> Phrase {
        let sum = self.sum();
        let given = self.shortest_given();
        let concluded = stage.conclusions.iter().map(|&(at, _)| at);
        let cards = Phrase::listed(concluded, |others, last| say!(proof_any_card, others, last));
        match (stage.technique, self.premises, most) {
            _ if self.has_no_numbers() => say!(proof_no_numbers, line = self.line, so),
            (Technique::TooFewForThree, [], _) => say!(proof_too_few, sum, cards),
            (_, [], _) => say!(proof_plain, sum, so),
            (_, _, Some(most)) => {
                say!(proof_short, sum, given, cards, count = stage.conclusions.len(), most, so)
            }
            (_, _, None) => say!(proof_given, sum, given, so),
        }
    }

    /// Says "only B5 can be more than 1" where that names no more cards than the premises do.
    fn shortest_given(self) -> Phrase {
        let large = self.cards_that(Marks::has_multiplier);
        let worthless = Marks::from_iter([Card::One, Card::Voltorb]);
        let only_caps = self.premises.iter().all(|&(_, faces)| faces == worthless);
        if only_caps && (1..=self.premises.len()).contains(&large.len()) {
            return say!(proof_only_these, cards = Phrase::all_of(large)).capitalised();
        }
        self.given()
    }
}
