use crate::voltorb::advice::{Depth, Query};
use crate::voltorb::domain::{Board, Card, Level, Position, Puzzle, Rules, Setup, deduction};
use crate::voltorb::solver::{Prior, Reason, Solver};

#[test]
fn the_solved_positions_agree_on_which_boards_are_no_guess() {
    let files = [
        include_str!("../../../tests/data/solved-classic.jsonl"),
        include_str!("../../../tests/data/solved-original.jsonl"),
    ];
    for line in files.into_iter().flat_map(str::lines) {
        let position: serde_json::Value = serde_json::from_str(line).unwrap();
        let board: Board = position["line"].as_str().unwrap()[..29].parse().unwrap();
        assert_eq!(Some(deduction::is_no_guess(board)), position["no_guess"].as_bool(), "{board}");
    }
}

#[test]
fn every_kind_of_reason_is_given_and_only_for_safe_cards() {
    let (mut kinds, level) = (std::collections::HashSet::new(), Level::new(3).unwrap());
    for round in 1..200 {
        let board = Setup::new(Rules::Original, 1).with_level(level).unwrap().deal(round);
        let query = Query {
            puzzle: Puzzle::new(board.clues()),
            prior: Prior::Level(Rules::Original, level),
            depth: Depth::Certainties,
        };
        let analysis = query.answer(&mut Solver::new(), &|| false, &drop).unwrap();
        for (at, reason) in Position::all().filter_map(|at| Some((at, analysis.safety.reason(at)?)))
        {
            assert_ne!(board.card(at), Card::Voltorb);
            assert_eq!(
                reason == Reason::EveryDeal,
                !deduction::safe_cards(&query.puzzle).contains(at)
            );
            kinds.insert(std::mem::discriminant(&reason));
        }
    }
    assert_eq!(kinds.len(), 4);
}
