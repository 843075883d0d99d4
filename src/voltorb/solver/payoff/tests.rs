use std::collections::HashMap;

use crate::voltorb::domain::{
    Board, Card, Level, Outcome, Position, Positions, Puzzle, Rules, Setup,
};
use crate::voltorb::solver::candidates::Candidate;
use crate::voltorb::solver::goal::Ending;
use crate::voltorb::solver::{Candidates, Goal, Prior, Scope, Solver, Watcher};

fn paid(goal: Goal, outcome: Outcome, set: &[Candidate], flipped: Positions) -> f64 {
    let paid =
        |it: &Candidate| goal.paid(&Puzzle::showing(it.board, flipped), outcome) * it.weight as f64;
    set.iter().map(paid).sum()
}

fn plain_flip(
    goal: Goal,
    set: &[Candidate],
    flipped: Positions,
    at: Position,
    known: &mut HashMap<(u32, String), f64>,
) -> f64 {
    let showing =
        |card| set.iter().copied().filter(|it| it.board.card(at) == card).collect::<Vec<_>>();
    let going_on = [Card::One, Card::Two, Card::Three]
        .map(|card| plain_search(goal, &showing(card), flipped | at.into(), known));
    paid(goal, Outcome::Lost, &showing(Card::Voltorb), flipped) + going_on.iter().sum::<f64>()
}

/// Tries every move in every position, and returns the sum of weight times payoff.
fn plain_search(
    goal: Goal,
    set: &[Candidate],
    flipped: Positions,
    known: &mut HashMap<(u32, String), f64>,
) -> f64 {
    let Some(board) = set.first().map(|it| it.board) else { return 0.0 };
    let key = (flipped.bits(), flipped.iter().map(|at| board.card(at).to_string()).collect());
    if let Some(&value) = known.get(&key) {
        return value;
    }
    let paid = |outcome, set| paid(goal, outcome, set, flipped);
    if (board.multipliers() - flipped).is_empty() {
        return paid(Outcome::Won, set);
    }
    let mut best = paid(Outcome::CashedOut, set);
    for at in (!flipped).iter() {
        best = best.max(plain_flip(goal, set, flipped, at, known));
    }
    known.insert(key, best);
    best
}

fn candidates(level: Level, round: u32, flips: usize) -> Candidates {
    let board = Setup::new(Rules::Original, 5).with_level(level).unwrap().deal(round);
    let flipped = Position::all().filter(|&at| board.card(at) != Card::Voltorb).take(flips);
    Candidates::new(
        &Puzzle::showing(board, flipped.collect()),
        Prior::Level(Rules::Original, level),
    )
    .unwrap()
}

#[test]
fn playing_for_coins_or_for_a_target_agrees_with_a_plain_search() {
    let mut checked = 0;
    for round in 1..=60 {
        let level = Level::new(round as u8 % 4 + 5).unwrap();
        let (candidates, streak) = (candidates(level, round, round as usize % 3 + 4), round % 5);
        let need = [5, 40, 300, 2100, 9999, 700, 90][round as usize % 7];
        let goals = [Goal::Coins { level, streak }, Goal::Target { level, streak, need }];
        for goal in goals.into_iter().filter(|_| (2..=40).contains(&candidates.count())) {
            let total = plain_search(
                goal,
                &candidates.list,
                !candidates.puzzle.hidden(),
                &mut HashMap::new(),
            );
            let found = Solver::new().solve_for(&candidates, goal, Scope::BestCard, &()).value();
            let expected = total / candidates.outlook.weight as f64;
            assert!(
                (found - expected).abs() < 1e-8,
                "round {round}, {goal:?}: {found} for {expected}"
            );
            checked += 1;
        }
    }
    assert!(checked >= 40, "{checked}");
}

#[test]
fn no_ending_pays_less_for_more_flips_or_a_better_outcome() {
    let standings = Rules::Original.levels().flat_map(|it| (0..6).map(move |n| (it, n)));
    let needs = [0, 1, 7, 30, 200, 1500, 4000, 50_000];
    for ((level, streak), need) in standings.flat_map(|it| needs.map(|need| (it, need))) {
        let goal = if need == 0 {
            Goal::Coins { level, streak }
        } else {
            Goal::Target { level, streak, need }
        };
        let payoff = |outcome, flips, product| goal.payoff(Ending { outcome, flips, product });
        let least_win = Rules::Original
            .recipes(level)
            .iter()
            .map(|it| 2u64.pow(it.twos.into()) * 3u64.pow(it.threes.into()))
            .min()
            .unwrap();
        for flips in 1..10 {
            let ladder = |flips| {
                [(Outcome::Lost, 1), (Outcome::CashedOut, least_win / 2), (Outcome::Won, least_win)]
                    .map(|(outcome, product)| payoff(outcome, flips, product))
            };
            assert!(ladder(flips).is_sorted(), "{goal:?}, {flips} flips");
            assert!(
                ladder(flips).iter().zip(ladder(flips + 1)).all(|(&before, after)| before <= after)
            );
        }
    }
}

#[test]
fn a_stopped_search_names_a_card_and_its_bounds_hold() {
    struct AtOnce;
    impl Watcher for AtOnce {
        fn should_stop(&self) -> bool {
            true
        }
    }
    let level = Level::new(5).unwrap();
    let large = (1..200)
        .map(|round| candidates(level, round, 0))
        .find(|it| (600..1500).contains(&it.count()))
        .unwrap();
    let goal = Goal::Coins { level, streak: 2 };
    let stopped = Solver::new().solve_for(&large, goal, Scope::BestCard, &AtOnce);
    let exact = Solver::new().with_threads(2.try_into().unwrap()).solve_for(
        &large,
        goal,
        Scope::BestCard,
        &(),
    );
    assert!(!stopped.is_exact() && stopped.best().is_some() && exact.is_exact());
    assert!((stopped.value()..=stopped.value_at_most()).contains(&exact.value()));
}

#[test]
fn every_card_has_its_own_value_even_the_last_3_with_safe_ones_still_hidden() {
    let board: Board = "31010-11203-10110-11211-11101".parse().unwrap();
    let flipped: Positions =
        ["A1", "D3", "B3", "A2", "C3", "E3"].iter().map(|it| it.parse().unwrap()).collect();
    let (level, prior) = (Level::FIRST, Prior::Level(Rules::Original, Level::FIRST));
    let candidates = Candidates::new(&Puzzle::showing(board, flipped), prior).unwrap();
    for goal in [
        Goal::Streak,
        Goal::Coins { level, streak: 0 },
        Goal::Target { level, streak: 1, need: 9000 },
    ] {
        let (valuation, known) = (
            Solver::new().solve_for(&candidates, goal, Scope::EveryCard, &()),
            &mut HashMap::new(),
        );
        for at in (!flipped).iter() {
            let expected = plain_flip(goal, &candidates.list, flipped, at, known)
                / candidates.outlook.weight as f64;
            assert!(
                (valuation.value_by_card(at).unwrap() - expected).abs() < 1e-8,
                "{goal:?} {at}"
            );
        }
        assert!(!valuation.is_best("B5".parse().unwrap()));
    }
}
