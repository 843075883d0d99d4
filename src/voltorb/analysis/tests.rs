use super::query::{Depth, Query};
use super::{
    Analysis, Analyst, GoalKind, Hint, NoAnswer, Objective, Prospect, Prover, Reason, Watch, prior,
};
use crate::voltorb::domain::{
    Board, Card, Level, Outcome, Position, Positions, Puzzle, Rules, Setup, deduction,
};
use crate::voltorb::solver::{Candidates, Prior, Solver};
use strum::VariantArray;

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
    let mut kinds = std::collections::HashSet::new();
    let rules = Rules::Original;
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
    let rules = Rules::Original;
    let puzzle = Puzzle::new(board.parse::<Board>().unwrap().clues());
    Query {
        puzzle,
        rules,
        prior: prior(rules, Level::new(level)),
        depth: Depth::BestCard,
        objective: Objective::Win,
    }
}

#[test]
fn the_worker_gives_the_odds_first_and_drops_a_question_that_is_withdrawn() {
    let (sender, replies) = std::sync::mpsc::channel();
    let mut analyst = Analyst::new(move |reply| drop(sender.send(reply)));
    let slow = opening("01031-20231-11302-22210-31230", 1);
    let quick = opening("11102-12111-11100-11210-32010", 1);
    let slow = Query { prior: Prior::CluesAlone, ..slow };
    analyst.ask([slow]);
    let first = analyst.receive(replies.recv().unwrap()).unwrap().clone().unwrap();
    assert!(!first.is_final && first.candidates > 10_000 && analyst.is_busy());

    analyst.ask([quick, opening("31010-11203-10110-11211-11101", 5)]);
    while analyst.is_busy() {
        analyst.receive(replies.recv().unwrap());
    }
    let answer = analyst.answer(&quick).unwrap().clone().unwrap();
    assert_eq!(answer.solution.map(|it| it.value()), Some(0.75));
    assert!(analyst.answer(&slow).is_none());
    let refused = analyst.answer(&opening("31010-11203-10110-11211-11101", 5));
    assert!(matches!(refused, Some(Err(NoAnswer::NoCandidates(_)))));
}

#[test]
fn hints_waste_no_flip_and_give_up_none_that_the_streak_needs() {
    let mut safe_ones = 0;
    for (round, rules) in
        (1..=16).flat_map(|round| Rules::VARIANTS.iter().copied().map(move |rules| (round, rules)))
    {
        let level = Level::new(round as u8 % 2 + 1).unwrap();
        let board = Setup::no_guess(rules, 1).with_level(level).unwrap().deal(round);
        let mut puzzle = Puzzle::new(board.clues());
        loop {
            let query = Query {
                puzzle,
                rules,
                prior: Prior::CluesAlone,
                depth: Depth::Certainties,
                objective: Objective::Win,
            };
            let analysis = query.answer(&mut Solver::new(), &Watch::patient()).unwrap();
            let Some(hint) = &analysis.hint else { break };
            let at = hint.position();
            let is_short = rules == Rules::Original && puzzle.flips() < 7;
            let next = puzzle.reveal(at, board.card(at)).unwrap();
            if matches!(hint, Hint::SafeOne(..)) {
                assert!(is_short && analysis.prospect(at) == Prospect::One, "{board} {at}");
                safe_ones += 1;
            } else {
                assert!(
                    Prover::new(&puzzle).after_readings().get(at).has_multiplier(),
                    "{board} {at}"
                );
            }
            let has_a_one = puzzle.hidden().iter().any(|it| analysis.prospect(it) == Prospect::One);
            assert!(!(is_short && next.is_won() && has_a_one), "{board} {at}");
            puzzle = next;
        }
        assert!(puzzle.is_won(), "{board}");
    }
    assert!(safe_ones > 0);
}

#[test]
fn a_card_that_only_the_level_makes_safe_names_the_fact() {
    let query = Query { depth: Depth::Certainties, ..opening("01010-11130-11111-01122-11102", 1) };
    let analysis = query.answer(&mut Solver::new(), &Watch::patient()).unwrap();
    assert_eq!(analysis.reason("B4".parse().unwrap()), Some(Reason::Threes(vec![0, 1])));
}

/// Returns the chance of winning by always following the hint. Recurses over every number that the
/// hinted card can show.
fn won_by_hints(query: Query, solver: &mut Solver) -> f64 {
    let analysis = query.for_hint().answer(solver, &Watch::patient()).unwrap();
    let Some(at) = analysis.hinted_card() else { return 1.0 };
    let numbers = analysis.odds.faces(at).cards().filter(|&card| card != Card::Voltorb);
    let after = |card| Query { puzzle: query.puzzle.reveal(at, card).unwrap(), ..query };
    numbers.map(|card| analysis.odds.chance(at, card) * won_by_hints(after(card), solver)).sum()
}

#[test]
fn following_the_hints_on_every_candidate_wins_just_the_predicted_weight() {
    let mut solver = Solver::new();
    let mut gambles = 0;
    for round in 1..=48 {
        let level = Level::new(round as u8 % 8 + 1).unwrap();
        let board = Setup::new(Rules::Original, 1).with_level(level).unwrap().deal(round);
        let query = opening(&board.to_string(), level.get());
        if Candidates::new(&query.puzzle, query.prior).unwrap().count() <= 200 {
            let win =
                query.answer(&mut solver, &Watch::patient()).unwrap().solution.unwrap().value();
            assert!((won_by_hints(query, &mut solver) - win).abs() < 1e-9, "{board}");
            gambles += usize::from(win < 1.0);
        }
    }
    assert!(gambles >= 15, "{gambles}");
}

/// Returns the expected payoff of always following the hint. Recurses over every face that the
/// hinted card can show.
fn paid_by_hints(query: Query, solver: &mut Solver) -> f64 {
    let Objective::Payoff(goal) = query.objective else { panic!("{query:?}") };
    let paid = |outcome| goal.paid(&query.puzzle, outcome);
    let analysis = query.for_hint().answer(solver, &Watch::patient()).unwrap();
    let Some(at) = analysis.hinted_card() else {
        return paid(if query.puzzle.is_won() { Outcome::Won } else { Outcome::CashedOut });
    };
    assert!(query.puzzle.flips() < 8 || !matches!(analysis.hint, Some(Hint::SafeOne(..))));
    let mut after = |card| match query.puzzle.reveal(at, card) {
        Ok(puzzle) => paid_by_hints(Query { puzzle, ..query }, solver),
        Err(_) => paid(Outcome::Lost),
    };
    analysis.odds.faces(at).cards().map(|card| analysis.odds.chance(at, card) * after(card)).sum()
}

#[test]
fn following_the_hints_for_a_goal_pays_just_the_predicted_value() {
    let mut solver = Solver::new();
    let mut checked = 0;
    for round in 1..=64 {
        let level = Level::new(round as u8 % 8 + 1).unwrap();
        let board = Setup::new(Rules::Original, 2).with_level(level).unwrap().deal(round);
        let goal = GoalKind::VARIANTS[[4, 1, 4, 2, 3][round as usize % 5]].objective(
            Some(level),
            round % 4,
            (round % 5 == 2).then_some(150),
        );
        let query = Query { objective: goal, ..opening(&board.to_string(), level.get()) };
        if Candidates::new(&query.puzzle, query.prior).unwrap().count() <= 80 {
            let value =
                query.answer(&mut solver, &Watch::patient()).unwrap().solution.unwrap().value();
            assert!((paid_by_hints(query, &mut solver) - value).abs() < 1e-7, "{board} {goal:?}");
            checked += 1;
        }
    }
    assert!(checked >= 15, "{checked}");
}

#[test]
fn an_unfinished_search_never_advises_cashing_out_on_a_lower_bound() {
    let mut query = opening("10301-33110-01010-11031-11103", 4);
    for at in ["A1", "D1"] {
        query.puzzle = query.puzzle.reveal(at.parse().unwrap(), Card::One).unwrap();
    }
    query.objective = GoalKind::RoundCoins.objective(None, 0, None);
    let provisional = std::sync::Mutex::new(Vec::new());
    let watch = Watch {
        deadline: None,
        is_cancelled: &|| true,
        on_progress: &|so_far| provisional.lock().unwrap().push(so_far()),
    };
    let stopped = query.answer(&mut Solver::new(), &watch).unwrap();
    let provisional = provisional.into_inner().unwrap();
    assert!(provisional.iter().any(|it| it.solution.is_some() && it.hinted_card().is_some()));
    assert!(!stopped.advises_cash_out() && !provisional.iter().any(Analysis::advises_cash_out));
    let solution = stopped.solution.unwrap();
    assert!((30.0..75.3).contains(&solution.value()) && solution.value_at_most() > 75.1);
}
