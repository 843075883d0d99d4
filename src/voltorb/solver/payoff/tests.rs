use std::collections::HashMap;
use std::sync::Mutex;
use std::sync::atomic::AtomicBool;

use super::plan::{GoalPlan, Request};
use crate::voltorb::domain::{
    Board, Card, Level, Outcome, Position, Positions, Puzzle, Rules, Setup,
};
use crate::voltorb::solver::Watcher;
use crate::voltorb::solver::candidates::Candidate;
use crate::voltorb::solver::goal::RoundResult;
use crate::voltorb::solver::search::Plan;
use crate::voltorb::solver::stop::StopCheck;
use crate::voltorb::solver::{Candidates, Goal, Prior, Scope, Solution, Solver};

/// A reference search that tries every move in every position, and shares no code with the real
/// search. Its values are sums over boards of weight (relative probability) times payoff.
struct PlainSearch {
    goal: Goal,
    /// The values found so far, keyed by the cards that are face up.
    known: HashMap<Board, f64>,
}

impl PlainSearch {
    fn new(goal: Goal) -> Self {
        Self { goal, known: HashMap::new() }
    }

    /// The mean payoff of flipping `at` next.
    fn mean_after(&mut self, candidates: &Candidates, at: Position) -> f64 {
        let sum = self.flip(&candidates.list, !candidates.puzzle.hidden(), at);
        sum / candidates.outlook.weight as f64
    }

    fn paid(&self, outcome: Outcome, set: &[Candidate], flipped: Positions) -> f64 {
        let payoff = |board| self.goal.paid(&Puzzle::showing(board, flipped), outcome);
        set.iter().map(|candidate| payoff(candidate.board) * candidate.weight as f64).sum()
    }

    fn flip(&mut self, set: &[Candidate], flipped: Positions, at: Position) -> f64 {
        let showing =
            |card| set.iter().copied().filter(|it| it.board.card(at) == card).collect::<Vec<_>>();
        let going_on = [Card::One, Card::Two, Card::Three]
            .map(|card| self.value(&showing(card), flipped | at.into()));
        self.paid(Outcome::Lost, &showing(Card::Voltorb), flipped) + going_on.iter().sum::<f64>()
    }

    fn value(&mut self, set: &[Candidate], flipped: Positions) -> f64 {
        let Some(board) = set.first().map(|it| it.board) else { return 0.0 };
        if let Some(&value) = self.known.get(&board.only(flipped)) {
            return value;
        }
        if (board.multipliers() - flipped).is_empty() {
            return self.paid(Outcome::Won, set, flipped);
        }
        let mut best = self.paid(Outcome::CashedOut, set, flipped);
        for at in (!flipped).iter() {
            best = best.max(self.flip(set, flipped, at));
        }
        self.known.insert(board.only(flipped), best);
        best
    }
}

fn level(number: u8) -> Level {
    Level::new(number).unwrap()
}

fn cards(names: &str) -> Positions {
    names.split_whitespace().map(|name| name.parse().unwrap()).collect()
}

fn showing(board: Board, level: Level, flipped: Positions) -> Candidates {
    Candidates::new(&Puzzle::showing(board, flipped), Prior::Level(Rules::Original, level)).unwrap()
}

/// Deals a board, turns its first `flips` number cards face up, and lists the boards that fit.
fn dealt(level: Level, round: u32, flips: usize) -> Candidates {
    let board = Setup::new(Rules::Original, 5).with_level(level).unwrap().deal(round);
    let flipped = Position::all().filter(|&at| board.card(at) != Card::Voltorb).take(flips);
    showing(board, level, flipped.collect())
}

fn solve(candidates: &Candidates, goal: Goal) -> Solution {
    Solver::new().solve_for(candidates, goal, Scope::BestCard, &())
}

/// Returns what a search reports if it is stopped after its quick first estimate, before the full
/// search starts.
fn quick_bounds(candidates: &Candidates, goal: Goal) -> Solution {
    let request = Request::new(candidates, goal);
    let mut plan = GoalPlan::new(&request);
    plan.add_quick_bounds(&mut candidates.list.clone(), &mut StopCheck::new(&|| false)).unwrap();
    plan.report()
}

#[test]
fn playing_for_coins_or_for_a_target_agrees_with_a_plain_search() {
    let mut checked = 0;
    for round in 1..=60 {
        let level = level(round as u8 % 4 + 5);
        let candidates = dealt(level, round, round as usize % 3 + 4);
        let streak = round % 5;
        let need = [5, 40, 300, 2100, 9999, 700, 90][round as usize % 7];
        let goals = [Goal::Coins { level, streak }, Goal::Target { level, streak, need }];
        for goal in goals.into_iter().filter(|_| (2..=40).contains(&candidates.count())) {
            let sum = PlainSearch::new(goal).value(&candidates.list, !candidates.puzzle.hidden());
            let expected = sum / candidates.outlook.weight as f64;
            let found = solve(&candidates, goal).value();
            assert!(
                (found - expected).abs() < 1e-8,
                "round {round}, {goal:?}: {found}, {expected}"
            );
            checked += 1;
        }
    }
    assert!(checked >= 40, "{checked}");
}

#[test]
fn no_result_pays_less_for_more_flips_or_a_better_outcome() {
    let check = |goal: Goal, level| {
        let recipes = Rules::Original.recipes(level);
        let products =
            recipes.iter().map(|it| 2u64.pow(it.twos.into()) * 3u64.pow(it.threes.into()));
        let least_win = products.min().unwrap();
        let worst_to_best = |flips| {
            let payoff = |outcome, product| goal.payoff(RoundResult { outcome, flips, product });
            [
                payoff(Outcome::Lost, 1),
                payoff(Outcome::CashedOut, least_win / 2),
                payoff(Outcome::Won, least_win),
            ]
        };
        for flips in 1..10 {
            assert!(worst_to_best(flips).is_sorted(), "{goal:?}, {flips} flips");
            for (before, after) in worst_to_best(flips).into_iter().zip(worst_to_best(flips + 1)) {
                assert!(before <= after, "{goal:?}, {flips} flips");
            }
        }
    };
    for level in Rules::Original.levels() {
        for streak in 0..6 {
            check(Goal::Coins { level, streak }, level);
            for need in [1, 7, 30, 200, 1500, 4000, 50_000] {
                check(Goal::Target { level, streak, need }, level);
            }
        }
    }
}

#[test]
fn every_card_has_its_own_value_even_the_last_3_with_safe_ones_still_hidden() {
    let level = Level::FIRST;
    let board = "31010-11203-10110-11211-11101".parse().unwrap();
    let candidates = showing(board, level, cards("A1 D3 B3 A2 C3 E3"));
    for goal in [
        Goal::Streak,
        Goal::Coins { level, streak: 0 },
        Goal::Target { level, streak: 1, need: 9000 },
    ] {
        let solution = Solver::new().solve_for(&candidates, goal, Scope::EveryCard, &());
        let mut plain = PlainSearch::new(goal);
        for at in candidates.puzzle.hidden().iter() {
            let expected = plain.mean_after(&candidates, at);
            assert!((solution.value_by_card(at).unwrap() - expected).abs() < 1e-8, "{goal:?} {at}");
        }
        assert!(!solution.is_best("B5".parse().unwrap()));
    }
}

#[test]
fn a_search_with_no_time_plays_on_where_that_is_worth_75_coins() {
    let board = "10301-33110-01010-11031-11103".parse().unwrap();
    let candidates = showing(board, level(4), cards("A1 D1"));
    let exact = solve(&candidates, Goal::RoundCoins).value();
    assert!((exact - 75.2).abs() < 0.05, "{exact}");

    let at_once = AtomicBool::new(true);
    let stopped = Solver::new().solve_for(&candidates, Goal::RoundCoins, Scope::BestCard, &at_once);
    assert!(!stopped.is_exact() && !stopped.should_cash_out() && !stopped.is_cash_out_open());
    assert!((0.8 * exact..=exact).contains(&stopped.value()), "{stopped:?}");
    assert!(stopped.value_at_most() >= exact);
}

#[test]
fn quick_bounds_hold_and_advise_cashing_out_only_when_that_is_best() {
    let mut proven = 0;
    let mut open = 0;
    for round in 1..=400 {
        let level = level(round as u8 % 4 + 5);
        let candidates = dealt(level, round, round as usize % 8 + 4);
        if candidates.count() > 200 || candidates.puzzle.is_won() {
            continue;
        }
        let coins = Goal::Coins { level, streak: round % 5 };
        for goal in [Goal::Level(level), Goal::Streak, Goal::RoundCoins, coins] {
            let quick = quick_bounds(&candidates, goal);
            let exact = solve(&candidates, goal);
            let context = format!("round {round}, {goal:?}");
            assert!(quick.value() <= exact.value() + 1e-9, "{context}");
            assert!(quick.value_at_most() >= exact.value() - 1e-9, "{context}");
            if quick.should_cash_out() {
                assert!((exact.value() - exact.cash_out_value()).abs() < 1e-9, "{context}");
                proven += 1;
            } else if quick.is_cash_out_open() {
                open += 1;
            } else {
                assert!(!exact.should_cash_out(), "{context}");
            }
        }
    }
    assert!(proven > 0 && open > 0, "{proven} proven, {open} open");
}

#[test]
fn progress_starts_with_a_card_and_its_bounds_only_tighten() {
    let level = level(5);
    let mut openings = (1..200).map(|round| dealt(level, round, 0));
    let candidates = openings.find(|it| (200..600).contains(&it.count())).unwrap();
    let log = Log::default();
    let exact = Solver::new().solve_for(
        &candidates,
        Goal::Coins { level, streak: 2 },
        Scope::BestCard,
        &log,
    );
    let reports = log.0.into_inner().unwrap();
    assert!(!reports[0].is_exact() && reports[0].best().is_some());
    assert!(reports.is_sorted_by(|before, after| {
        before.value() <= after.value() + 1e-9
            && before.value_at_most() >= after.value_at_most() - 1e-9
    }));
    assert_eq!(reports.last(), Some(&exact));
}

#[test]
fn under_a_target_every_best_card_is_the_best_of_the_ties_in_the_long_run() {
    let mut ties_with_a_loser = 0;
    for round in 1..=60 {
        let level = level(round as u8 % 8 + 1);
        let candidates = dealt(level, round, round as usize % 3 + 1);
        let streak = round % 5;
        let need = [4, 20, 90, 400, 1980][round as usize / 8 % 5];
        if candidates.count() > 150 {
            continue;
        }
        let goal = Goal::Target { level, streak, need };
        let advice = solve(&candidates, goal);
        if advice.should_cash_out() {
            continue;
        }
        let every_card = |goal| Solver::new().solve_for(&candidates, goal, Scope::EveryCard, &());
        let for_target = every_card(goal);
        let for_coins = every_card(Goal::Coins { level, streak });
        let long_run = |at| for_coins.value_by_card(at).unwrap();
        let hidden = || candidates.puzzle.hidden().iter();
        let tied: Positions = hidden()
            .filter(|&at| for_target.value_by_card(at).unwrap() > for_target.value() - 1e-9)
            .collect();
        let highest = tied.iter().map(long_run).fold(f64::MIN, f64::max);
        assert!(advice.is_best(advice.best().unwrap()));
        for at in hidden().filter(|&at| advice.is_best(at)) {
            assert!(tied.contains(at) && long_run(at) > highest - 1e-6, "round {round}, {at}");
        }
        ties_with_a_loser += usize::from(tied.iter().any(|at| long_run(at) < highest - 1e-6));
    }
    assert!(ties_with_a_loser >= 5, "{ties_with_a_loser}");
}

#[derive(Default)]
struct Log(Mutex<Vec<Solution>>);

impl Watcher for Log {
    fn progress(&self, so_far: &dyn Fn() -> Solution) {
        self.0.lock().unwrap().push(so_far());
    }
}
