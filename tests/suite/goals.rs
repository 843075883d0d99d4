//! Tests of `solve --goal`, which sets what the advice aims for, such as the most coins.

use serde_json::Value;
use voltorb_bridge::voltorb::domain::Position;

use crate::solver::solve;
use crate::support::{VOLTORB, data, pipe};

/// A position in which cashing out is best. The round has 96 coins, and every card that could add
/// more is too likely to be a Voltorb.
const CASH_OUT: &str = "00201-20023-02002-20021-20002 7 A5 B5 C5 D5 E5 B1 D1 B4";

#[track_caller]
fn assert_close(found: &Value, expected: &Value, position: &Value) {
    let is_close = match (found.as_f64(), expected.as_f64()) {
        (Some(found), Some(expected)) => (found - expected).abs() < 1e-8,
        _ => found == expected,
    };
    assert!(is_close, "{found} for {expected} in {position}");
}

#[test]
fn the_solved_goals_match_and_the_named_card_is_a_best_one() {
    let text = std::fs::read_to_string(data("solved-goals.jsonl")).unwrap();
    let solved: Vec<Value> = text.lines().map(|line| line.parse().unwrap()).collect();
    for goal in ["level", "streak", "round-coins"] {
        let expected: Vec<&Value> = solved.iter().filter(|it| it["goal"] == goal).collect();
        let lines: Vec<&str> = expected.iter().map(|it| it["line"].as_str().unwrap()).collect();
        let [every, best] = ["--cards --threads 1", "--threads 2"]
            .map(|flags| solve(&format!("--goal {goal} {flags}"), &lines.join("\n")));
        assert!(!lines.is_empty() && every.len() == lines.len() && best.len() == lines.len());
        for ((expected, every), best) in expected.iter().zip(&every).zip(&best) {
            let line = &expected["line"];
            let by_card = expected["value_by_card"].as_array().unwrap();
            for field in ["value", "cash_out_value"] {
                assert_close(&every[field], &expected[field], line);
                assert_close(&best[field], &expected[field], line);
            }
            for (index, value) in by_card.iter().enumerate() {
                assert_close(&every["value_by_card"][index], value, line);
            }
            if let Some(&[row, column]) = best["best"].as_str().map(str::as_bytes) {
                let most = by_card.iter().filter_map(Value::as_f64).fold(0.0, f64::max);
                assert_close(
                    &by_card[usize::from((row - b'A') * 5 + column - b'1')],
                    &most.into(),
                    line,
                );
            }
        }
    }
}

#[test]
fn cashing_out_is_advised_when_it_beats_every_card() {
    let answer = &solve("--goal coins --explain", CASH_OUT)[0];
    assert_eq!((&answer["cash_out"], &answer["why"]["kind"]), (&true.into(), &"cash-out".into()));
    assert_eq!(answer["value"], answer["cash_out_value"]);
    assert!(answer["best"].is_string() && answer["win"].is_null());
    let said = pipe(VOLTORB, "solve --goal round-coins --lang en", CASH_OUT).stdout;
    assert!(
        said.contains("[INFO] Cash out: 96 coins this round. Playing on with A1: 85.3"),
        "{said}"
    );
}

#[test]
fn a_search_with_no_time_does_not_cash_out_on_its_lower_bound() {
    let position = "10301-33110-01010-11031-11103 4 A1 D1";
    let answer = &solve("--goal round-coins --time-limit 0", position)[0];
    assert_eq!((&answer["exact"], &answer["cash_out"]), (&false.into(), &false.into()));
    // In this position, playing on wins 75.2 coins on average, and cashing out wins 1 coin.
    assert!((60.0..75.3).contains(&answer["value"].as_f64().unwrap()), "{answer}");
    assert!(answer["value_at_most"].as_f64().unwrap() > 75.1, "{answer}");
}

#[test]
fn with_a_target_certain_ones_come_before_a_win_that_would_lose_the_streak() {
    let position = "1/4 5/1 3/2 10/1 7/0 4/3 3/2 6/0 6/1 7/2 3 B3=2 E5=3 D1=3 D4=3";
    let answer = &solve("--goal coins --need 1980", position)[0];
    let best: Position = answer["best"].as_str().unwrap().parse().unwrap();
    let chance_of_a_one = &answer["odds"][best.row() * 5 + best.column()][1];
    assert_eq!(chance_of_a_one, 1.0, "{best}");
}

#[test]
fn a_longer_streak_is_worth_more() {
    let value = |streak| {
        solve(&format!("--goal coins --streak {streak}"), CASH_OUT)[0]["value"].as_f64().unwrap()
    };
    assert!(value(4) > value(0));
    assert!((value(9) - value(4)).abs() < 1e-9);
}

#[test]
fn a_goal_that_cannot_apply_is_refused_with_the_reason() {
    let unknown_level = &solve("--goal coins --lang en", "31010-11203-10110-11211-11101 ?")[0];
    assert!(unknown_level["error"].as_str().unwrap().contains("needs the level"));
    for (flags, cause) in [
        ("--goal level --rules classic", "only goal is win"),
        ("--streak 2", "--streak applies only to --goal coins"),
        ("--goal level --need 5", "--need applies only"),
    ] {
        let ran = pipe(VOLTORB, &format!("solve --lang en {flags}"), "");
        assert!(ran.code == 2 && ran.stderr.contains(cause), "{}", ran.stderr);
    }
}

#[test]
fn a_cash_out_that_reaches_the_target_is_advised_even_with_a_safe_card_left() {
    let position = "31010-11203-10110-11211-11101 1 A1";
    let [reached, short] =
        [3, 4].map(|need| solve(&format!("--goal coins --need {need}"), position).remove(0));
    assert_eq!(
        (&reached["cash_out"], reached["value"].to_string()),
        (&true.into(), "0.0".to_owned())
    );
    assert_eq!((&short["cash_out"], &short["best"]), (&false.into(), &"D3".into()));
    assert!(short["cash_out_value"].as_f64() < Some(-1.0));
}

#[test]
fn json_and_text_both_cash_out_when_only_a_pointless_one_ties_with_that() {
    let position = CASH_OUT.replace(" A5", "");
    let answer = &solve("--goal round-coins --cards --explain", &position)[0];
    assert_eq!((&answer["cash_out"], &answer["best"]), (&true.into(), &"A5".into()));
    assert_eq!(
        (&answer["value_by_card"][4], &answer["why"]["kind"]),
        (&answer["cash_out_value"], &"cash-out".into())
    );
    assert!(
        pipe(VOLTORB, "solve --goal round-coins --lang en", position)
            .stdout
            .contains("[INFO] Cash out: 96")
    );
}

#[test]
fn hints_and_the_review_play_for_coins_unless_another_goal_is_asked_for() {
    let (board, cards) = CASH_OUT.split_once(" 7 ").unwrap();
    let run = |goal: &str, last: &str| {
        let arguments = format!("--lang en --rules original --level 7 --board {board} {goal}");
        pipe(VOLTORB, &arguments, format!("{}\nhint\n{last}\nreview\n", cards.replace(' ', "\n")))
            .stdout
    };
    let for_the_win = run("--goal win", "cashout");
    assert!(for_the_win.contains("to win.") && !for_the_win.contains("Cash"), "{for_the_win}");
    let stopped = run("", "cashout");
    for said in [
        "play for coins",
        "[INFO] Cash out: worth",
        "Move 9: Cashing out was the best move",
        "Perfect play",
    ] {
        assert!(stopped.contains(said), "{said} in {stopped}");
    }
    assert!(
        run("--goal coins", "A1").contains("Move 9: It was time to cash out: flipping A1 cost")
    );
    for flags in ["--goal coins", "--goal level --rules original --no-guess"] {
        assert_eq!(pipe(VOLTORB, flags, "").code, 2);
    }
}

#[test]
fn the_review_blames_an_early_cash_out_and_a_win_that_came_too_soon() {
    let review = |moves: &str| {
        let arguments =
            "--lang en --rules original --goal coins --board 31010-11203-10110-11211-11101";
        pipe(VOLTORB, arguments, moves.replace(' ', "\n") + "\nreview").stdout
    };
    assert!(review("A1 cashout").contains("Move 2: Cashing out cost"));
    assert!(review("A1 D3 B3 B5").contains("B5 was safe, but worth saving until 8 flips"));
}

#[test]
fn a_close_gamble_says_what_cashing_out_would_keep() {
    let position = "10120-13102-13230-00020-10301 7 A1 B1 C1 E1 A3 B2 B3 C2 C3 C4 A4 E3";
    let said = pipe(VOLTORB, "solve --goal coins --lang en", position).stdout;
    assert!(
        said.contains("50.0% risk, worth 1602 coins. Cashing out: worth 1280 coins."),
        "{said}"
    );
}
