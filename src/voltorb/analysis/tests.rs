use super::query::{Depth, Query};
use super::{Analyst, NoAnswer, Reason, Watch, prior};
use crate::voltorb::domain::{
    Board, Card, Level, Position, Positions, Puzzle, Rules, Setup, deduction,
};
use crate::voltorb::solver::{Prior, Solver};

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
    let (mut kinds, rules) = (std::collections::HashSet::new(), Rules::Original);
    for round in 1..400 {
        let level = Level::new(round as u8 % 4 + 1).unwrap();
        let board = Setup::new(rules, 1).with_level(level).unwrap().deal(round);
        let query = Query { depth: Depth::Certainties, ..opening(&board.to_string(), level.get()) };
        let analysis = query.answer(&mut Solver::new(), &Watch::patient()).unwrap();
        let on_every_grid = deduction::safe_cards(&query.puzzle, Positions::ALL);
        for (at, reason) in Position::all().filter_map(|at| Some((at, analysis.reason(at)?))) {
            assert_ne!(board.card(at), Card::Voltorb);
            assert_eq!(
                matches!(reason, Reason::Proof(_) | Reason::Grids),
                on_every_grid.contains(at)
            );
            if let Reason::Threes(counts) = &reason {
                assert!(counts.contains(&board.places_of(Card::Three).len()));
            }
            kinds.insert(std::mem::discriminant(&reason));
        }
    }
    assert!(kinds.len() >= 3);
}

fn opening(board: &str, level: u8) -> Query {
    let (rules, puzzle) = (Rules::Original, Puzzle::new(board.parse::<Board>().unwrap().clues()));
    Query { puzzle, rules, prior: prior(rules, Level::new(level)), depth: Depth::BestCard }
}

#[test]
fn the_worker_gives_the_odds_first_and_drops_a_question_that_is_withdrawn() {
    let (sender, replies) = std::sync::mpsc::channel();
    let mut analyst = Analyst::new(move |reply| drop(sender.send(reply)));
    let (slow, quick) =
        (opening("01031-20231-11302-22210-31230", 1), opening("11102-12111-11100-11210-32010", 1));
    let slow = Query { prior: Prior::CluesAlone, ..slow };
    analyst.ask([slow]);
    let first = analyst.receive(replies.recv().unwrap()).unwrap().clone().unwrap();
    assert!(!first.is_final && first.candidates > 10_000 && analyst.is_busy());

    analyst.ask([quick, opening("31010-11203-10110-11211-11101", 5)]);
    while analyst.is_busy() {
        analyst.receive(replies.recv().unwrap());
    }
    let answer = analyst.answer(&quick).unwrap().clone().unwrap();
    assert_eq!(answer.solution.map(|it| it.win()), Some(0.75));
    assert!(analyst.answer(&slow).is_none());
    let refused = analyst.answer(&opening("31010-11203-10110-11211-11101", 5));
    assert!(matches!(refused, Some(Err(NoAnswer::NoCandidates(_)))));
}
