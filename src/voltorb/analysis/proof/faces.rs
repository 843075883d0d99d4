//! The faces that each card may still have, and how one line's clue narrows them down.

use std::sync::LazyLock;

use crate::voltorb::domain::{Card, Clue, Clues, Line, Marks, Position, Positions, Puzzle};

pub(super) const VOLTORB: Marks = Marks::from_bits(0b0001);
pub(super) const ONE: Marks = Marks::from_bits(0b0010);
pub(super) const TWO: Marks = Marks::from_bits(0b0100);
pub(super) const THREE: Marks = Marks::from_bits(0b1000);
pub(super) const ONE_OR_VOLTORB: Marks = Marks::from_bits(0b0011);
pub(super) const TWO_OR_THREE: Marks = Marks::from_bits(0b1100);
pub(super) const ANY_NUMBER: Marks = Marks::from_bits(0b1110);

/// The faces of a line's five cards, packed into one integer with four bits for each card.
type Packed = u32;

/// Every way to fill a line with five faces, indexed as `[count of Voltorbs][sum]`.
static FILLINGS: LazyLock<[[Vec<Packed>; 16]; 6]> = LazyLock::new(|| {
    let mut fillings: [[Vec<Packed>; 16]; 6] = Default::default();
    for digits in 0..1 << 10 {
        let numbers = [0, 2, 4, 6, 8].map(|shift| digits >> shift & 3);
        let voltorbs = numbers.iter().filter(|&&number| number == 0).count();
        let packed = numbers.iter().rev().fold(0, |packed, number| packed << 4 | 1 << number);
        fillings[voltorbs][numbers.iter().sum::<usize>()].push(packed);
    }
    fillings
});

/// For each of the 25 cards, the set of faces (Voltorb, 1, 2, 3) that haven't been ruled out.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Faces(u128);

impl Faces {
    pub(crate) fn of(puzzle: &Puzzle) -> Self {
        let known =
            |at| puzzle.card(at).or(puzzle.known_voltorbs().contains(at).then_some(Card::Voltorb));
        Position::all()
            .fold(Self(0), |faces, at| faces.with(at, known(at).map_or(Marks::ALL, Marks::only)))
    }

    pub(crate) fn get(self, position: Position) -> Marks {
        Marks::from_bits((self.0 >> (4 * position.index())) as u8)
    }

    pub(crate) fn with(self, position: Position, faces: Marks) -> Self {
        let shift = 4 * position.index();
        Self(self.0 & !(15 << shift) | u128::from(faces.bits()) << shift)
    }

    pub(crate) fn without(self, position: Position, faces: Marks) -> Self {
        Self(self.0 & !(u128::from(faces.bits()) << (4 * position.index())))
    }

    pub(crate) fn cards(self, test: impl Fn(Marks) -> bool) -> Positions {
        Position::all().filter(|&at| test(self.get(at))).collect()
    }

    pub(crate) fn safe(self) -> Positions {
        self.cards(|faces| !faces.contains(Card::Voltorb))
    }

    /// Reads a line. `None` if it has no filling.
    pub(crate) fn read(self, line: Line, clue: Clue) -> Option<Self> {
        // A row takes 20 bits.
        let (first, step) =
            if line.is_row() { (20 * line.offset(), 4) } else { (4 * line.offset(), 20) };
        let places = (0..5).map(|index| (4 * index, first + step * index));
        let allowed = places
            .clone()
            .fold(0, |all, (near, far)| all | ((self.0 >> far) as Packed & 15) << near);
        let fillings = FILLINGS.get(usize::from(clue.voltorbs))?.get(usize::from(clue.sum))?;
        let kept =
            fillings.iter().fold(0, |kept, &it| kept | if it & !allowed == 0 { it } else { 0 });
        let lost = places
            .fold(0, |lost, (near, far)| lost | u128::from((allowed & !kept) >> near & 15) << far);
        (kept != 0).then_some(Self(self.0 & !lost))
    }

    /// Narrows down the cards' possible faces by applying the clue of each line in `order`, over
    /// and over until nothing changes.
    pub(super) fn read_all(
        mut self,
        clues: &Clues,
        order: &[Line],
        mut on_read: impl FnMut(Line),
    ) -> Option<Self> {
        let mut unchanged = 0;
        for &line in order.iter().cycle() {
            let next = self.read(line, clues.get(line));
            unchanged = if next == Some(self) {
                unchanged + 1
            } else {
                on_read(line);
                1
            };
            self = next?;
            if unchanged >= order.len() {
                break;
            }
        }
        Some(self)
    }
}
