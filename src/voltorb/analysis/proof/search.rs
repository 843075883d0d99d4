//! Searches for a short step-by-step proof that a card is safe, for a hint to show.

use std::collections::HashSet;

use super::Scope;
use super::steps::Move;
use super::{Faces, Proof};
use crate::voltorb::analysis::ParallelLines;
use crate::voltorb::domain::{Card, Clues, Line, Marks, Position, Positions, Puzzle};

/// Limits the breadth-first search for the shortest proof, so that a hint appears without delay.
/// After this many states, the prover uses a quicker method, whose proof may be longer.
const MOST_STATES: usize = 6000;

/// The steps that prove `card` safe.
struct Attempt {
    card: Position,
    moves: Vec<Move>,
}

pub(crate) struct Prover {
    clues: Clues,
    start: Faces,
    settled: Faces,
    order: Vec<Line>,
    /// The lines to count across.
    pairs: Vec<ParallelLines>,
}

impl Prover {
    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        let clues = *puzzle.clues();
        let start = Faces::of(puzzle);
        let order = Line::all().collect::<Vec<_>>();
        let settled = start.read_all(&clues, &order, drop).unwrap_or(start);
        Self { clues, start, settled, order, pairs: ParallelLines::pairs().collect() }
    }

    pub(super) fn without_counts(self) -> Self {
        Self { pairs: Vec::new(), ..self }
    }

    pub(crate) fn after_readings(&self) -> Faces {
        self.settled
    }

    pub(crate) fn after_suppositions(&self) -> Faces {
        self.suppose_until(Positions::NONE, &mut Vec::new())
    }

    /// Whether there is a proof that the card is safe.
    pub(crate) fn proves(&self, card: Position) -> bool {
        self.suppose_until(card.into(), &mut Vec::new()).safe().contains(card)
    }

    /// The easiest proof that one of `cards` is safe. Readings are easier than a count, and a count
    /// than a supposition.
    pub(crate) fn easiest(&self, cards: Positions) -> Option<Proof> {
        cards.first()?;
        let by_readings = cards & self.settled.safe();
        let Attempt { card, moves } = if by_readings.is_empty() {
            self.with_counts(cards)
                .or_else(|| self.with_one_supposition(cards))
                .or_else(|| self.with_suppositions(cards))?
        } else {
            self.shortest_chain(by_readings).or_else(|| self.trimmed_chain(by_readings))?
        };
        Some(Proof::new(&self.clues, self.start, card, &moves))
    }

    /// As [`Self::easiest`], but cards that readings allow to be a 2 or a 3 come first.
    pub(crate) fn most_useful(&self, cards: Positions) -> Option<Proof> {
        let promising = self.settled.cards(Marks::has_multiplier) & cards;
        self.easiest(promising).or_else(|| self.easiest(cards - self.settled.safe()))
    }

    /// Searches breadth first.
    fn shortest_chain(&self, cards: Positions) -> Option<Attempt> {
        let mut seen = HashSet::from([self.start]);
        let mut level = vec![(self.start, Vec::new())];
        while seen.len() < MOST_STATES && !level.is_empty() {
            let mut next = Vec::new();
            let mut found = Vec::new();
            for ((faces, chain), &line) in
                level.iter().flat_map(|it| self.order.iter().map(move |line| (it, line)))
            {
                let Some(read) =
                    faces.read(line, self.clues.get(line)).filter(|read| read != faces)
                else {
                    continue;
                };
                let longer = || chain.iter().copied().chain([line]).collect::<Vec<Line>>();
                match (cards & line.positions())
                    .iter()
                    .find(|&at| !read.get(at).contains(Card::Voltorb))
                {
                    Some(card) => found.push((self.clues.get(line).voltorbs > 0, card, longer())),
                    None if found.is_empty() && seen.insert(read) => next.push((read, longer())),
                    None => {}
                }
            }
            if let Some((_, card, chain)) =
                found.into_iter().min_by_key(|(has_voltorbs, card, _)| (*has_voltorbs, *card))
            {
                return Some(Attempt {
                    card,
                    moves: chain.into_iter().map(Scope::Line).map(Move::Read).collect(),
                });
            }
            level = next;
        }
        None
    }

    /// Returns four different orders in which to apply the ten lines' clues.
    fn orders(&self) -> impl Iterator<Item = Vec<Line>> {
        [(1, 0), (9, 9), (3, 5), (7, 2)].into_iter().map(|(step, first)| {
            (0..10).map(|index| self.order[(first + step * index) % 10]).collect()
        })
    }

    fn trimmed_chain(&self, cards: Positions) -> Option<Attempt> {
        let chain = |order: Vec<Line>| {
            let mut moves = Vec::new();
            self.settle(self.start, &order, &mut moves);
            moves
        };
        self.shortest_of(
            self.orders().map(chain).flat_map(|moves| {
                cards.iter().map(move |card| Attempt { card, moves: moves.clone() })
            }),
        )
    }

    fn with_counts(&self, cards: Positions) -> Option<Attempt> {
        let mut attempts = Vec::new();
        for &first in &self.pairs {
            let counted = first.count(&self.clues, self.settled);
            for order in self.orders().filter(|_| counted != self.settled) {
                let mut moves = Vec::new();
                self.settle(self.start, &order, &mut moves);
                moves.push(Move::Read(Scope::Pair(first)));
                let proven = cards & self.count_out(counted, &order, &mut moves).safe();
                attempts.extend(proven.iter().map(|card| Attempt { card, moves: moves.clone() }));
            }
        }
        self.shortest_of(attempts.into_iter())
    }

    /// Reads lines and counts across them until neither tells any more.
    fn count_out(&self, mut faces: Faces, order: &[Line], moves: &mut Vec<Move>) -> Faces {
        loop {
            faces = self.settle(faces, order, moves);
            let mut counts = self.pairs.iter().map(|&pair| (pair, pair.count(&self.clues, faces)));
            let Some((pair, counted)) = counts.find(|&(_, counted)| counted != faces) else {
                return faces;
            };
            moves.push(Move::Read(Scope::Pair(pair)));
            faces = counted;
        }
    }

    fn with_one_supposition(&self, cards: Positions) -> Option<Attempt> {
        let mut attempts = Vec::new();
        for (at, face) in open_faces(self.settled)
            .filter(|&(at, face)| self.refutation(self.settled, at, face, &self.order).is_some())
        {
            let after = self.settled.without(at, Marks::only(face)).read_all(
                &self.clues,
                &self.order,
                drop,
            )?;
            let proven = cards & after.safe();
            // The supposed card itself has the simplest proof.
            let proven = if proven.contains(at) { at.into() } else { proven };
            for order in self.orders().filter(|_| !proven.is_empty()) {
                let mut moves = Vec::new();
                self.settle(self.start, &order, &mut moves);
                moves.extend(self.refutation(self.settled, at, face, &order));
                self.settle(self.settled.without(at, Marks::only(face)), &order, &mut moves);
                attempts.extend(
                    proven.iter().take(2).map(|card| Attempt { card, moves: moves.clone() }),
                );
            }
        }
        self.shortest_of(attempts.into_iter())
    }

    fn with_suppositions(&self, cards: Positions) -> Option<Attempt> {
        let mut moves = Vec::new();
        self.settle(self.start, &self.order, &mut moves);
        let proven = cards & self.suppose_until(cards, &mut moves).safe();
        self.shortest_of(proven.iter().map(|card| Attempt { card, moves: moves.clone() }))
    }

    /// Supposes each face of each card in turn, until one of `cards` is safe or nothing is left to
    /// rule out.
    fn suppose_until(&self, cards: Positions, moves: &mut Vec<Move>) -> Faces {
        let mut faces = self.count_out(self.settled, &self.order, moves);
        loop {
            let before = faces;
            for (at, face) in open_faces(before) {
                if !(cards & faces.safe()).is_empty() {
                    return faces;
                }
                if faces.get(at).contains(face)
                    && let Some(supposition) = self.refutation(faces, at, face, &self.order)
                {
                    moves.push(supposition);
                    faces =
                        self.count_out(faces.without(at, Marks::only(face)), &self.order, moves);
                }
            }
            if faces == before {
                return faces;
            }
        }
    }

    fn settle(&self, faces: Faces, order: &[Line], moves: &mut Vec<Move>) -> Faces {
        faces
            .read_all(&self.clues, order, |line| moves.push(Move::Read(Scope::Line(line))))
            .unwrap_or(faces)
    }

    fn refutation(&self, faces: Faces, at: Position, face: Card, order: &[Line]) -> Option<Move> {
        let mut lines = Vec::new();
        let result =
            faces.with(at, Marks::only(face)).read_all(&self.clues, order, |line| lines.push(line));
        result.is_none().then_some(Move::Suppose(at, face, lines))
    }

    fn shortest_of(&self, attempts: impl Iterator<Item = Attempt>) -> Option<Attempt> {
        let trimmed =
            attempts.map(|Attempt { card, moves }| Attempt { card, moves: self.trim(card, moves) });
        trimmed.min_by_key(|it| (it.moves.iter().map(Move::length).sum::<usize>(), it.card))
    }

    fn trim(&self, card: Position, mut moves: Vec<Move>) -> Vec<Move> {
        let proves = |moves: &[Move], skipped: usize| {
            let kept = moves.iter().enumerate().filter(|&(index, _)| index != skipped);
            !kept
                .fold(self.start, |faces, (_, it)| it.apply(faces, &self.clues))
                .get(card)
                .contains(Card::Voltorb)
        };
        for index in (0..moves.len()).rev() {
            if proves(&moves, index) {
                moves.remove(index);
                continue;
            }
            let Move::Suppose(at, face, mut lines) = moves[index].clone() else { continue };
            for inner in (0..lines.len()).rev() {
                let line = lines.remove(inner);
                moves[index] = Move::Suppose(at, face, lines.clone());
                if !proves(&moves, usize::MAX) {
                    lines.insert(inner, line);
                }
            }
            moves[index] = Move::Suppose(at, face, lines);
        }
        moves
    }
}

/// Lists every (card, possible face) pair for the cards whose face isn't known yet.
fn open_faces(faces: Faces) -> impl Iterator<Item = (Position, Card)> {
    let open = faces.cards(|faces| faces.cards().count() > 1);
    let of_face = move |face| {
        open.iter().filter(move |&at| faces.get(at).contains(face)).map(move |at| (at, face))
    };
    Card::ALL.into_iter().flat_map(of_face)
}
