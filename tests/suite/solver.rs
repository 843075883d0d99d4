use std::collections::HashMap;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};

use proptest::prelude::*;
use serde_json::Value;
use voltorb_bridge::voltorb::domain::*;
use voltorb_bridge::voltorb::solver::*;

use crate::support::{Home, VOLTORB, data, openings, pipe};
use crate::voltorb_rules::{accepts, any_rules, level, recipes};

pub(crate) fn solve(arguments: &str, lines: &str) -> Vec<Value> {
    let ran = pipe(VOLTORB, &format!("solve --json {arguments}"), lines);
    ran.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[track_caller]
fn assert_close(found: &Value, expected: &Value) {
    match (found, expected) {
        (Value::Array(found), Value::Array(expected)) if found.len() == expected.len() => {
            found.iter().zip(expected).for_each(|(found, expected)| assert_close(found, expected));
        }
        (Value::Number(a), Value::Number(b)) => {
            assert!((a.as_f64().unwrap() - b.as_f64().unwrap()).abs() < 1e-9, "{a} for {b}");
        }
        _ => assert_eq!(found, expected),
    }
}

#[test]
fn the_solved_positions_match() {
    for rules in ["classic", "original"] {
        let text = std::fs::read_to_string(data(&format!("solved-{rules}.jsonl"))).unwrap();
        let expected: Vec<Value> =
            text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        let lines: Vec<&str> = expected.iter().map(|it| it["line"].as_str().unwrap()).collect();
        let found = solve(&format!("--cards --rules {rules}"), &lines.join("\n"));
        assert_eq!(found.len(), expected.len());
        for (found, expected) in found.iter().zip(&expected) {
            for field in ["candidates", "odds", "win", "win_by_card"] {
                assert_close(&found[field], &expected[field]);
            }
            let best: Position = found["best"].as_str().unwrap().parse().unwrap();
            assert_close(
                &expected["win_by_card"][best.row() * 5 + best.column()],
                &expected["win"],
            );
        }
    }
}

#[test]
fn the_quick_openings_match_in_any_order_and_on_any_threads() {
    let quick: Vec<_> = openings().into_iter().filter(|opening| opening.candidates < 400).collect();
    let mut lines: Vec<&str> = quick.iter().map(|opening| opening.line.as_str()).collect();
    let mut found = solve("--threads 1", &lines.join("\n"));
    for (found, opening) in found.iter().zip(&quick) {
        assert_close(&found["win"], &opening.win.into());
        assert_eq!(found["candidates"], opening.candidates);
    }
    lines.reverse();
    found.reverse();
    assert_eq!((found.len(), solve("--threads 3", &lines.join("\n"))), (quick.len(), found));
}

/// Tests positions with thousands of possible boards. Only searches this large make the solver
/// overwrite cache entries, compact its lists of boards and share work between threads.
#[test]
fn openings_of_thousands_of_candidates_match_on_one_thread_and_on_two() {
    let large: Vec<_> =
        openings().into_iter().filter(|it| (1000..2500).contains(&it.candidates)).take(4).collect();
    let lines: Vec<&str> = large.iter().map(|opening| opening.line.as_str()).collect();
    for threads in [1, 2] {
        let found = solve(&format!("--threads {threads}"), &lines.join("\n"));
        assert_eq!(found.len(), 4);
        found
            .iter()
            .zip(&large)
            .for_each(|(found, opening)| assert_close(&found["win"], &opening.win.into()));
    }
}

#[test]
fn it_says_won_only_when_the_round_is_won() {
    let lines = "7/1 6/0 3/3 7/2 3/2  5/2 2/3 7/1 6/2 6/0  4  A3=3 A5=1 B1=1 B2=1 B3=1 B4=1 B5=2 C5=1 D5=1 E5=1\n\
                 31010-11203-10110-11211-11101 ? A1 B3 B5 D3";
    let [open, won] = &solve("", lines)[..] else { panic!() };
    assert_eq!((&open["candidates"], &open["win"]), (&2.into(), &1.0.into()));
    assert!(["A4", "C3", "D1", "D4"].contains(&open["best"].as_str().unwrap()));
    assert_eq!(
        (&won["best"], &won["win"], &won["exact"]),
        (&Value::Null, &1.0.into(), &true.into())
    );
}

#[test]
fn bad_positions_name_their_cause_and_later_lines_are_still_answered() {
    let cases = [
        ("16/0 6/0 3/3 7/2 3/2 5/2 2/3 7/1 6/2 6/0 4", "no line can have the clue 16/0 of row A"),
        ("8/1 6/0 3/3 7/2 3/2 5/2 2/3 7/1 6/2 6/0 4", "add up to 27, but the column sums to 26"),
        ("7/2 6/0 3/3 7/2 3/2 5/2 2/3 7/1 6/2 6/0 4", "add up to 9, but the columns' to 8"),
        (
            "7/1 6/0 3/3 7/2 3/2 5/2 2/3 7/1 6/2 6/0 4 B1=3",
            "B1=3 contradicts the clue 6/0 of row B",
        ),
        ("0/5 5/0 5/0 5/0 5/0 0/5 5/0 5/0 5/0 5/0 1", "no grid fits"),
        ("31010-11203-10110-11211-11101 5", "the levels that do: 1."),
        ("31111-11111-11111-11111-11111 1", "no level deals any of them. --clues-only"),
        ("31010-11203-10110-11211-11101 1 A3", "A3 is a Voltorb"),
        ("31010-11203-10110-11211-11101 9", "give 1 to 8"),
        ("31010-1123-10110-11211-11101 1", "row B needs 5 cards"),
    ];
    let lines =
        cases.map(|(line, _)| line).join("\n") + "\n\n# fine\n31010-11203-10110-11211-11101 1";
    let found = solve("", &lines);
    for (index, (_, cause)) in cases.into_iter().enumerate() {
        let error = found[index]["error"].as_str().unwrap().to_lowercase();
        assert!(
            error.starts_with(&format!("line {}: ", index + 1))
                && error.contains(&cause.to_lowercase()),
            "{error}"
        );
        assert_eq!(found[index].as_object().unwrap().len(), 1);
    }
    assert_eq!(
        (&found[cases.len()]["exact"], pipe(VOLTORB, "solve", lines).code),
        (&true.into(), 1)
    );
}

/// Cancels a search partway. The number is how many more calls to `should_stop` return `false`.
struct StopAfter(AtomicUsize);

impl Watcher for StopAfter {
    fn should_stop(&self) -> bool {
        self.0
            .fetch_update(Ordering::Relaxed, Ordering::Relaxed, |polls| polls.checked_sub(1))
            .is_err()
    }
}

#[test]
fn a_stopped_search_gives_a_move_and_true_bounds() {
    let hardest = openings().into_iter().max_by_key(|opening| opening.candidates).unwrap();
    let board: Board = hardest.line[..29].parse().unwrap();
    let candidates = Candidates::new(
        &Puzzle::new(board.clues()),
        Prior::Level(Rules::Original, level(hardest.level)),
    )
    .unwrap();
    for polls in [0, 3, 40, 300] {
        let solution = Solver::new().solve(&candidates, Scope::BestCard, &StopAfter(polls.into()));
        assert!(!solution.is_exact() && solution.best().is_some());
        assert!((solution.win()..=solution.value_at_most()).contains(&hardest.win), "{solution:?}");
    }
    let found = &solve("--time-limit 0", &hardest.line)[0];
    assert!(found["exact"] == false && found["win_at_most"].as_f64().unwrap() >= hardest.win);
}

#[test]
fn over_a_million_grids_end_at_the_memory_limit() {
    let board: Board = "02222-20222-22022-22202-22220".parse().unwrap();
    let candidates = Candidates::new(&Puzzle::new(board.clues()), Prior::CluesAlone).unwrap();
    let solution = Solver::new().solve(&candidates, Scope::BestCard, &());
    assert!(candidates.count() > 1_000_000 && !solution.is_exact() && solution.best().is_some());
    assert!(0.0 < solution.win() && solution.win() < solution.value_at_most());
}

/// Whether a line that starts with the `placed` cards can still be completed to meet `clue`.
fn can_complete<'a>(clue: Clue, placed: impl Iterator<Item = &'a Card>) -> bool {
    let mut sum = i32::from(clue.sum);
    let mut voltorbs = i32::from(clue.voltorbs);
    let mut unplaced = 5;
    for &card in placed {
        sum -= i32::from(card.number());
        voltorbs -= i32::from(card == Card::Voltorb);
        unplaced -= 1;
    }
    let numbers = unplaced - voltorbs;
    voltorbs >= 0 && (numbers..=3 * numbers).contains(&sum)
}

/// Calls `visit` with each grid that fits the clues and the `fixed` cards, until `visit` returns
/// `Break`. This is an independent check on the solver: it places one card at a time, and shares no
/// code with the solver.
fn plain_grids(
    puzzle: &Puzzle,
    fixed: &[Option<Card>; 25],
    cards: &mut Vec<Card>,
    visit: &mut dyn FnMut(Board) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let index = cards.len();
    let Some(at) = Position::new(index / 5, index % 5) else {
        return visit(Board::new(cards[..].try_into().unwrap()));
    };
    let [row_clue, column_clue] = at.lines().map(|line| puzzle.clues().get(line));
    for card in Card::ALL.into_iter().filter(|&card| fixed[index].is_none_or(|it| it == card)) {
        cards.push(card);
        if can_complete(row_clue, cards[5 * at.row()..].iter())
            && can_complete(column_clue, cards[at.column()..].iter().step_by(5))
        {
            plain_grids(puzzle, fixed, cards, visit)?;
        }
        cards.pop();
    }
    ControlFlow::Continue(())
}

fn all_grids(puzzle: &Puzzle) -> Vec<Board> {
    let mut positions = Position::all();
    let flipped = std::array::from_fn(|_| puzzle.card(positions.next().unwrap()));
    let mut grids = Vec::new();
    let _ = plain_grids(puzzle, &flipped, &mut Vec::new(), &mut |grid| {
        grids.push(grid);
        ControlFlow::Continue(())
    });
    grids
}

/// Computes the chance of winning with perfect play, by trying every useful order of flips. Each
/// entry of `boards` is a board and its weight (its relative probability), and the result is the
/// total weight of the boards that are won. Bit `i` of `set` is 1 if `boards[i]` is still possible.
/// `known` caches the result for each `set`.
fn plain_value(boards: &[(Board, f64)], set: u32, known: &mut HashMap<u32, f64>) -> f64 {
    let members = || {
        boards
            .iter()
            .enumerate()
            .filter(|(index, _)| set >> index & 1 == 1)
            .map(|(_, member)| member)
    };
    let multipliers = |board: Board| Position::all().map(move |at| board.card(at).max(Card::One));
    if members().zip(members().skip(1)).all(|(a, b)| multipliers(a.0).eq(multipliers(b.0))) {
        return members().map(|(_, weight)| weight).sum();
    }
    if let Some(&value) = known.get(&set) {
        return value;
    }
    let varies = |&at: &Position| {
        members().zip(members().skip(1)).any(|(a, b)| a.0.card(at) != b.0.card(at))
    };
    let value = Position::all()
        .filter(varies)
        .map(|at| plain_flip(boards, set, at, known))
        .fold(0.0, f64::max);
    known.insert(set, value);
    value
}

fn plain_flip(
    boards: &[(Board, f64)],
    set: u32,
    at: Position,
    known: &mut HashMap<u32, f64>,
) -> f64 {
    let showing = |card| {
        (0..)
            .zip(boards)
            .map(|(index, (board, _))| u32::from(board.card(at) == card) << index)
            .sum::<u32>()
    };
    Card::ALL[1..].iter().map(|&card| plain_value(boards, set & showing(card), known)).sum()
}

fn plain_weight(rules: Rules, levels: &[Level], board: Board) -> f64 {
    let factorial = |n: u64| (1..=n).map(|it| it as f64).product::<f64>();
    let dealt = |recipe: [u64; 7]| match rules {
        Rules::Classic => {
            factorial(25)
                / recipe[1..4].iter().map(|&n| factorial(n)).product::<f64>()
                / factorial(25 - recipe[1..4].iter().sum::<u64>())
        }
        _ => recipe[6] as f64,
    };
    let recipes = levels.iter().flat_map(|&level| recipes(rules, level));
    recipes.filter(|&recipe| accepts(rules, recipe, board)).map(|recipe| 1.0 / dealt(recipe)).sum()
}

proptest! {
    #![proptest_config(crate::seeded(120))]

    #[test]
    fn small_positions_match_a_plain_brute_force((rules, dealt) in any_rules(), seed: u64, knowledge in 0..3usize, order in Just((0..25).collect::<Vec<usize>>()).prop_shuffle()) {
        let board = Setup::new(rules, seed).with_level(dealt).unwrap().deal(1);
        let mut numbers = order.into_iter().filter_map(|index| Position::all().nth(index)).filter(|&at| board.card(at) != Card::Voltorb);
        let mut puzzle = Puzzle::new(board.clues());
        while Candidates::new(&puzzle, Prior::CluesAlone).unwrap().count() > 30 {
            let Some(at) = numbers.next() else { break };
            puzzle = puzzle.reveal(at, board.card(at)).unwrap();
        }
        let every_level: Vec<Level> = (1..=rules.top_level().get()).map(level).collect();
        let prior = [Prior::Level(rules, dealt), Prior::AnyLevel(rules), Prior::CluesAlone][knowledge];
        let levels = match prior {
            Prior::Level(..) => Some(vec![dealt]),
            Prior::AnyLevel(_) => Some(every_level),
            _ => None,
        };
        let weighed = all_grids(&puzzle).into_iter().map(|grid| (grid, levels.as_ref().map_or(1.0, |it| plain_weight(rules, it, grid))));
        let boards: Vec<(Board, f64)> = weighed.filter(|&(_, weight)| weight > 0.0).collect();
        let total: f64 = boards.iter().map(|(_, weight)| weight).sum();
        let all = (1 << boards.len()) - 1;
        let known = &mut HashMap::new();

        let candidates = Candidates::new(&puzzle, prior).unwrap();
        let solution = Solver::new().solve(&candidates, Scope::EveryCard, &());
        prop_assert_eq!(candidates.count(), boards.len());
        prop_assert!((solution.win() - plain_value(&boards, all, known) / total).abs() < 1e-9);
        for at in Position::all().filter(|&at| puzzle.card(at).is_none()) {
            prop_assert!((solution.value_by_card(at).unwrap() - plain_flip(&boards, all, at, known) / total).abs() < 1e-9);
        }
    }
}

/// Whether `board` can be won by flipping only safe cards. A card is safe if no grid from
/// [`plain_grids`] has a Voltorb there.
fn clears_without_guessing(board: Board) -> bool {
    let puzzle = Puzzle::new(board.clues());
    let mut known = [None; 25];
    loop {
        let mut is_doubtful = known.map(|card| card.is_some());
        for index in 0..25 {
            if !is_doubtful[index] {
                let mut supposed = known;
                supposed[index] = Some(Card::Voltorb);
                let _ = plain_grids(&puzzle, &supposed, &mut Vec::new(), &mut |grid| {
                    Position::all()
                        .zip(&mut is_doubtful)
                        .for_each(|(at, doubt)| *doubt |= grid.card(at) == Card::Voltorb);
                    ControlFlow::Break(())
                });
            }
        }
        let before = known;
        for (index, at) in Position::all().enumerate().filter(|&(index, _)| !is_doubtful[index]) {
            known[index] = Some(board.card(at));
        }
        let is_won = Position::all()
            .zip(known)
            .all(|(at, card)| card.is_some() || board.card(at) < Card::Two);
        if is_won || known == before {
            return is_won && !known.contains(&Some(Card::Voltorb));
        }
    }
}

#[test]
fn an_independent_player_clears_100_no_guess_boards_a_level() {
    for rules in [Rules::Classic, Rules::Original] {
        for start in (1..=rules.top_level().get()).map(level) {
            let setup = Setup::no_guess(rules, 7).with_level(start).unwrap();
            for board in (1..=100).map(|round| setup.deal(round)) {
                assert!(rules.deals(start, board) && clears_without_guessing(board), "{board}");
            }
        }
    }
    assert!(!clears_without_guessing("11102-12111-11100-11210-32010".parse().unwrap()));
}

#[test]
fn solve_names_the_card_that_the_games_hint_does() {
    for opening in openings().into_iter().filter(|it| it.candidates < 100).step_by(4) {
        let board: Board = opening.line[..29].parse().unwrap();
        let mut flipped = Vec::new();
        while let Some(best) =
            solve("", &format!("{} {}", opening.line, flipped.join(" ")))[0]["best"].as_str()
        {
            let flags =
                format!("--rules original --goal win --level {} --board {board}", opening.level);
            let game = pipe(VOLTORB, &flags, flipped.join("\n") + "\nhint\n").stdout;
            let hint = game.lines().rfind(|line| line.starts_with("[INFO]")).unwrap();
            assert_eq!(
                hint.split([' ', ':']).find(|word| word.parse::<Position>().is_ok()),
                Some(best)
            );
            if board.card(best.parse().unwrap()) == Card::Voltorb || flipped.len() == 8 {
                break;
            }
            flipped.push(best.to_owned());
        }
    }
}

#[test]
fn every_typed_sample_gives_the_clean_answer_or_names_its_cause() {
    let answer = |name: &str| solve(&data("typed").join(name).display().to_string(), "");
    for entry in std::fs::read_dir(data("typed")).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        let found = answer(&name);
        let cause = || found[0]["error"].as_str().unwrap();
        match name.as_str() {
            "refuse-nineteen-numbers.txt" => assert!(cause().contains("there are 19")),
            "refuse-spreadsheet-made-dates.csv" => {
                assert!(cause().contains("Format the cells as text"));
            }
            _ if name.contains("any-level") => {
                assert_eq!(found, answer("clean-any-level.txt"), "{name}");
            }
            _ => assert_eq!(found, answer("clean.txt"), "{name}"),
        }
    }
    assert_eq!(answer("clean.txt")[0]["exact"], true);
}

#[test]
fn a_position_may_be_arguments_and_a_known_voltorb_narrows_it() {
    let count = |arguments: &str| solve(arguments, "")[0]["candidates"].as_u64().unwrap();
    let board = "11102-12111-11100-11210-32010";
    assert_eq!([count(&format!("{board} 1")), count(&format!("{board} 1 A4=X"))], [24, 6]);
    assert_eq!(
        count(&format!("--clues-only {board}")),
        all_grids(&Puzzle::new(board.parse::<Board>().unwrap().clues())).len() as u64
    );

    let home = Home::new();
    home.write(board, "31010-11203-10110-11211-11101 1 A1 B3 B5 D3");
    let output = home
        .command(VOLTORB, &format!("solve {board}"))
        .current_dir(home.path(""))
        .output()
        .unwrap();
    assert!(String::from_utf8(output.stdout).unwrap().contains("the round is won"));
}

#[cfg(target_os = "linux")]
#[test]
fn little_memory_gives_a_smaller_table_and_the_same_answer() {
    let opening = openings().into_iter().find(|it| (1000..2000).contains(&it.candidates)).unwrap();
    let script =
        format!("ulimit -v 131072; exec '{VOLTORB}' solve --json --threads 4 {}", opening.line);
    assert_close(
        &pipe("sh", "", script).stdout.parse::<Value>().unwrap()["win"],
        &opening.win.into(),
    );
}
