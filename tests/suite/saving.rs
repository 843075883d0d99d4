use std::time::Duration;

use rustix::process::Signal;
use serde_json::{Value, json};
use voltorb_bridge::voltorb::domain::{Card, Command, Game, Position, Rules, Setup};

use crate::support::pty::Pty;
use crate::support::{BRIDGE, Home, VOLTORB, data};

/// Returns the text that the plain-text game should print for `game`: each row of cards, and the
/// coins.
fn status(game: &Game) -> Vec<String> {
    let round = game.round();
    let cell = |at| {
        round
            .card(at)
            .map_or(if round.marks(at).is_empty() { "?" } else { "X" }.to_owned(), |card| {
                card.to_string()
            })
    };
    let row = |first: Position| {
        let cells: Vec<String> =
            Position::all().filter(|at| at.row() == first.row()).map(cell).collect();
        let [line, _] = first.lines();
        format!(
            "{} |  {} |{:>3}",
            line.label(),
            cells.join(" |  "),
            round.board().clues().get(line).sum
        )
    };
    let coins = format!(
        "Total coins: {} | Current coins: {} | Level: {}",
        game.total_coins(),
        game.current_coins(),
        game.level()
    );
    Position::all().step_by(5).map(row).chain([coins]).collect()
}

#[test]
fn a_kill_at_any_moment_leaves_the_state_from_just_before_or_just_after_the_move() {
    let home = Home::new();
    let mut random = 1_u64;
    let mut below = |bound: u64| {
        random = random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (random >> 33) % bound
    };
    let mut possible = vec![Game::new(Setup::new(Rules::Original, 4))];
    for _ in 0..200 {
        let mut pty =
            home.start_sized(VOLTORB, &["--plain", "--rules", "original", "--seed", "4"], 120, 60);
        // Send an unknown command and wait for its error. By then the whole greeting has been
        // printed.
        let text = pty.send("sync\n").wait_for("Unknown command").text();
        assert_eq!(text.matches("[ERROR]").count(), 1, "{text}");
        let last_block = &text[text.rfind("Total coins").unwrap()..];
        let before = possible
            .into_iter()
            .find(|game| status(game).iter().all(|part| last_block.contains(part)));
        let before = before.unwrap_or_else(|| panic!("neither state is on\n{text}"));

        let hidden: Vec<Position> =
            Position::all().filter(|&at| before.round().card(at).is_none()).collect();
        let at = hidden[below(hidden.len() as u64) as usize];
        let (line, command) = match below(12) {
            0 => ("cashout".to_owned(), Command::CashOut),
            4.. if before.round().board().card(at) == Card::Voltorb => {
                (format!("mark {at} x"), Command::Mark(at, "x".parse().unwrap()))
            }
            _ => (format!("flip {at}"), Command::Flip(at)),
        };
        let mut after = before.clone();
        after.apply(command).unwrap();
        let _ = after.apply(Command::NextRound);

        let written = pty.bytes.len();
        pty.send(&format!("{line}\n"));
        std::thread::sleep(Duration::from_micros(below(4).pow(3) * below(100)));
        pty.signal(Signal::KILL).finish();
        // If the move's outcome was printed, the move must have been saved. If not, the save may be
        // from before or after the move.
        let was_shown = String::from_utf8_lossy(&pty.bytes[written..]).contains("[INFO]");
        possible = if was_shown { vec![after] } else { vec![before, after] };
    }
}

#[test]
fn a_bridge_comes_back_with_its_trail_and_attempts_and_new_asks_first() {
    let home = Home::new();
    // With seed 0, the upper pane is safe on the first two steps. So the keys `druu` step down and
    // fall, retry, and then cross two steps.
    home.start(BRIDGE, "--seed 0 --length 9")
        .wait_for("? help")
        .send("druu")
        .wait_for("Attempt 2 · 2/9")
        .signal(Signal::KILL)
        .finish();
    home.start(BRIDGE, "")
        .wait_for("Resumed your saved game (9 steps · seed 0)")
        .wait_for("Attempt 2 · 2/9");
    let mut pty = home.start(BRIDGE, "--seed 0 --length 9 --new --plain");
    assert_eq!(
        pty.wait_for("End it and start").send("n\n").wait_for("Resumed").send("\x04").finish(),
        0
    );
    home.start(BRIDGE, "--seed 0 --length 9 --new")
        .wait_for("Start a new game?")
        .send("y")
        .wait_for("Attempt 1 · 0/9");
}

#[test]
fn a_full_disk_gives_one_error_and_leaves_the_earlier_save_whole() {
    let home = Home::new();
    home.start(VOLTORB, "--plain").send("mark a1 1\n\x04").finish();
    let save = std::fs::read(home.path("voltorb/saves/classic.json")).unwrap();
    let mut pty = home.start_script(&format!("ulimit -f 0; exec '{VOLTORB}' --plain"));
    assert_eq!(pty.send("mark a2 2\nmark a3 3\n\x04").finish(), 0);
    let output = String::from_utf8_lossy(&pty.bytes);
    assert!(
        output.matches("[ERROR]").count() == 1
            && output.contains("Marked A3")
            && !output.contains("is saved"),
        "{output}"
    );
    assert_eq!(std::fs::read(home.path("voltorb/saves/classic.json")).unwrap(), save);
}

#[test]
fn practice_and_no_save_games_write_nothing() {
    let home = Home::new();
    for (program, arguments) in
        [(VOLTORB, "--level 2"), (VOLTORB, "--no-save"), (BRIDGE, "--bridge UDD")]
    {
        home.start(program, arguments).wait_for("? help").send("u \x03").finish();
    }
    assert!(!home.path("").exists());
}

#[test]
fn the_files_of_format_1_open_whole() {
    let home = Home::new();
    let names = [
        "voltorb/saves/original.json",
        "voltorb/saves/original.journal",
        "voltorb/records.jsonl",
        "bridge/saves/any-length.json",
        "bridge/records.jsonl",
        "config.toml",
    ];
    for name in names {
        home.write(name, std::fs::read(data("format-1").join(name)).unwrap());
    }
    let mut voltorb = home.start(VOLTORB, "--plain");
    voltorb
        .wait_for("누적 코인: 27개 | 현재 코인: 3개 | 레벨: 2")
        .wait_for("A |~1X |  ? |  ? |  ? |  ? |  3 2");
    home.start(BRIDGE, "").wait_for("2번째 시도 · 1/7칸");

    let stats = |program| {
        serde_json::from_str::<Value>(&home.pipe(program, "stats --json", "").stdout).unwrap()
    };
    let lengths = json!([{ "length": 5, "par": 3.5, "games": 3, "crossed": 2, "best_attempts": 2, "average_attempts": 3.5, "slips": 1 }]);
    assert_eq!(stats(BRIDGE), json!({ "games": 3, "crossed": 2, "lengths": lengths }));
    let groups = stats(VOLTORB)["groups"].as_array().unwrap().clone();
    let kind = |it: &Value| {
        json!([
            it["rules"],
            it["no_guess"],
            it["assisted"],
            it["games"],
            it["best_games"][0]["coins"],
            it["levels"][0]
        ])
    };
    let level_1 = |rounds, won| json!({ "level": 1, "rounds": rounds, "won": won });
    let expected = [
        json!(["classic", false, false, 2, 1296, level_1(8, 4)]),
        json!(["classic", false, true, 1, 24, level_1(1, 1)]),
        json!(["original", true, false, 1, 132, level_1(1, 1)]),
    ];
    assert_eq!(groups.iter().map(kind).collect::<Vec<_>>(), expected);
}

#[test]
fn a_game_that_ends_on_a_full_disk_resumes_from_its_last_save() {
    for (program, arguments, start, end) in
        [(VOLTORB, "--plain", "hint\n", "exit\n"), (BRIDGE, "--plain --length 20", "U\n", "Q\n")]
    {
        let home = Home::new();
        home.start(program, arguments).send(start).send("\x04").finish();
        let mut pty = home.start_script(&format!("ulimit -f 0; exec '{program}' {arguments}"));
        pty.send(&"U\n".repeat(20)).send(end).send("\x04").finish();
        home.start(program, arguments).wait_for("Resumed");
    }
}

/// How long a test lets the puzzle's clock run before it stops the program and checks that the time
/// was saved. It is well under a second, because the game also saves the time once a second, and
/// that would hide a failure to save on stopping.
const THINKING_TIME: Duration = Duration::from_millis(200);

fn saved_puzzle_time(home: &Home) -> Duration {
    let save = std::fs::read(home.path("voltorb/saves/puzzle-easy-seed-1.json")).unwrap();
    let save: Value = serde_json::from_slice(&save).unwrap();
    Duration::from_millis(save["game"]["puzzle"]["millis"].as_u64().unwrap())
}

/// Waits until the program is taking input, which means that its clock is running.
fn wait_for_clock(pty: &mut Pty, mode: &str) {
    match mode {
        "--plain" => pty.send("sync\n").wait_for("Unknown command"),
        _ => pty.wait_for("? help").send("x").wait_for("Marked"),
    };
}

#[test]
fn a_puzzles_time_is_kept_when_a_signal_ends_the_program() {
    for mode in ["--plain", "--no-animation"] {
        for signal in [Signal::INT, Signal::HUP, Signal::TERM] {
            let home = Home::new();
            let mut pty = home.start(VOLTORB, &format!("puzzle --difficulty easy --seed 1 {mode}"));
            wait_for_clock(&mut pty, mode);
            std::thread::sleep(THINKING_TIME);
            pty.signal(signal).finish();
            assert!(saved_puzzle_time(&home) >= THINKING_TIME, "{mode} {signal:?}");
        }
    }
}

#[test]
fn a_puzzles_time_is_kept_when_it_is_suspended_and_then_killed() {
    for mode in ["--plain", "--no-animation"] {
        let home = Home::new();
        let mut pty = home.start("sh", "-i");
        pty.send(&format!("'{VOLTORB}' puzzle --difficulty easy --seed 1 {mode}\n"));
        wait_for_clock(&mut pty, mode);
        std::thread::sleep(THINKING_TIME);
        pty.send("\x1a").wait_for("Stopped");
        pty.send("kill %1; bg; wait %1; echo gone $((1 + 1))\n").wait_for("gone 2");
        assert!(saved_puzzle_time(&home) >= THINKING_TIME, "{mode}");
    }
}

#[test]
fn line_mode_goes_on_after_a_suspension_and_ctrl_c_still_shows_in_its_exit_status() {
    let home = Home::new();
    let mut pty = home.start("sh", "-i");
    pty.send(&format!("'{VOLTORB}' --plain\n"));
    wait_for_clock(&mut pty, "--plain");
    pty.send("\x1a").wait_for("Stopped").send("fg\nmark a1 x\n").wait_for("Marked A1");
    // Wait for the shell's prompt. Otherwise the exiting program might read the next line, which is
    // meant for the shell.
    pty.send("\x03").wait_until("the prompt", |pty| {
        pty.text().split_once("next time.").is_some_and(|(_, after)| !after.trim().is_empty())
    });
    pty.send("echo status $?\n").wait_for("status 130");
}
