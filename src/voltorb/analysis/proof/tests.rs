use super::*;
use crate::voltorb::analysis::Difficulty;
use crate::voltorb::domain::{Board, Position, Puzzle};

#[test]
fn grades_agree_with_the_reference() {
    let rows = include_str!("../../../../tests/data/graded.tsv").lines().skip(1);
    let mut count = 0;
    for row in rows {
        let [board, _, grade] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let found = Difficulty::of(board.parse().unwrap()).map_or("trivial", <&str>::from);
        assert_eq!(found, grade, "{row}");
        count += 1;
    }
    assert!(count > 50);
}

#[test]
fn a_card_that_could_be_a_voltorb_has_no_proof() {
    let board: Board = "11102-12111-11100-11210-32010".parse().unwrap();
    let prover = Prover::new(&Puzzle::new(board.clues()));
    let at = |it: &str| it.parse::<Position>().unwrap();
    assert!(prover.proves(at("B2")));
    assert!(!prover.proves(at("A5")) && !prover.proves(at("A4")));
}
