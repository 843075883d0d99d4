//! Tests that the solver gives the same answers whatever the processor, the number of threads, or
//! the searches that it has run before.

use std::num::NonZeroUsize;

use super::{Candidates, Goal, Prior, Scope, Solution, Solver};
use crate::voltorb::domain::{Level, Position, Puzzle, Rules, Setup};

struct Opening {
    level: Level,
    candidates: Candidates,
}

/// Returns unplayed puzzles that each have fewer than `most` candidate boards. Asserts that several
/// have more than 64, because the search uses different code for sets of that size.
fn openings(most: usize) -> Vec<Opening> {
    let mut openings = Vec::new();
    for seed in 0..4 {
        for level in Rules::Original.levels() {
            let board = Setup::new(Rules::Original, seed).with_level(level).unwrap().deal(1);
            let prior = Prior::Level(Rules::Original, level);
            let candidates = Candidates::new(&Puzzle::new(board.clues()), prior).unwrap();
            openings.push(Opening { level, candidates });
        }
    }
    openings.retain(|opening| opening.candidates.count() < most);
    assert!(openings.iter().filter(|opening| opening.candidates.count() > 64).count() >= 4);
    openings
}

fn goals(level: Level) -> [Goal; 5] {
    [
        Goal::Level(level),
        Goal::Streak,
        Goal::RoundCoins,
        Goal::Coins { level, streak: 3 },
        Goal::Target { level, streak: 0, need: 90 },
    ]
}

#[track_caller]
fn assert_same(found: &Solution, expected: &Solution, goal: Goal) {
    assert!(found.is_exact() && expected.is_exact());
    assert_eq!(found.best(), expected.best(), "{goal:?}");
    assert_eq!(found.should_cash_out(), expected.should_cash_out(), "{goal:?}");
    assert!((found.value() - expected.value()).abs() < 1e-9, "{goal:?}");
    for at in Position::all() {
        let value = |solution: &Solution| solution.value_by_card(at).unwrap_or(0.0);
        assert!((value(found) - value(expected)).abs() < 1e-9, "{goal:?}, {at}");
    }
}

#[cfg(target_arch = "x86_64")]
#[test]
fn portable_and_avx2_instructions_give_the_same_answers() {
    use super::search::cpu::{Avx2, Portable};

    let Some(avx2) = Avx2::detect() else {
        // Written to the stream itself, which the test harness doesn't capture.
        let note = b"This processor lacks AVX2, so there was nothing to compare.\n";
        return std::io::Write::write_all(&mut std::io::stderr(), note).unwrap();
    };
    for Opening { level, candidates } in openings(300) {
        let fast = Solver::new().solve_on(avx2, &candidates, Scope::EveryCard, &());
        assert!(fast.is_exact());
        assert_eq!(Solver::new().solve_on(Portable, &candidates, Scope::EveryCard, &()), fast);
        for goal in goals(level) {
            let fast = Solver::new().solve_for_on(avx2, &candidates, goal, Scope::EveryCard, &());
            let portable =
                Solver::new().solve_for_on(Portable, &candidates, goal, Scope::EveryCard, &());
            assert_same(&portable, &fast, goal);
        }
    }
}

#[test]
fn threads_and_history_change_no_answer() {
    let mut reused = Solver::new().with_threads(NonZeroUsize::new(3).unwrap());
    for Opening { level, candidates } in openings(300) {
        for scope in [Scope::BestCard, Scope::EveryCard] {
            let alone = Solver::new().solve(&candidates, scope, &());
            assert_eq!(reused.solve(&candidates, scope, &()), alone);
        }
        for goal in goals(level) {
            let alone = Solver::new().solve_for(&candidates, goal, Scope::BestCard, &());
            assert_same(&reused.solve_for(&candidates, goal, Scope::BestCard, &()), &alone, goal);
        }
    }
}
