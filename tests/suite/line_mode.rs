use std::io::Write;

use crate::BOARD;
use crate::support::{BRIDGE, Home, VOLTORB, data, pipe};

fn play(input: impl AsRef<[u8]>) -> String {
    let ran = pipe(VOLTORB, &format!("--lang ko --seed 1 --board {BOARD}"), input);
    assert_eq!((ran.code, ran.stderr.as_str()), (0, ""));
    assert!(!ran.stdout.contains(|symbol: char| symbol.is_control() && symbol != '\n'));
    ran.stdout
}

fn messages(output: &str) -> Vec<&str> {
    output.lines().filter(|line| line.starts_with('[')).skip(2).collect()
}

#[test]
fn the_bridge_program_gives_the_transcripts() {
    let gives_udd = |seed: &u64| pipe(BRIDGE, &format!("--seed {seed}"), "3\nU\nD\nD\n").code == 0;
    let seed = (0..).take(100).find(gives_udd).unwrap();
    for name in ["success", "quit"] {
        let [input, expected] = ["in", "out"]
            .map(|kind| std::fs::read_to_string(data(&format!("{name}.{kind}"))).unwrap());
        assert_eq!(pipe(BRIDGE, &format!("--lang ko --seed {seed}"), input).stdout, expected);
    }
}

#[test]
fn the_bridge_fails_when_its_input_ends_early_and_never_wraps_its_rows() {
    let ran = pipe(BRIDGE, &format!("--bridge {}", "U".repeat(20)), "U\n".repeat(19));
    assert!(
        ran.code == 1 && ran.stdout.ends_with("[ERROR] The input ended before the game did.\n")
    );
    let ran = pipe(BRIDGE, &format!("--bridge {}", "U".repeat(20)), "U\n".repeat(20));
    assert!(ran.code == 0 && ran.stdout.lines().any(|row| row.len() == 81));
}

#[test]
fn every_fixed_message_is_exact() {
    let output = play(
        "mark A1 1\nMARK  a1 2\n\nmark A1 3\nmark A1 x\nmark a1 1X\nunmark A1\nunmark A1\nflip A1\na1\nmark A1 1\nunmark A1\nflip F1\nmark A6 1\n",
    );
    let already = "[INFO] 입력한 위치에 있는 카드는 이미 뒤집힌 상태입니다.";
    let expected = [
        "[INFO] A1 카드를 숫자 1로 마킹했습니다.",
        "[INFO] A1 카드를 숫자 2로 마킹했습니다.",
        "[INFO] A1 카드를 숫자 3으로 마킹했습니다.",
        "[INFO] A1 카드를 찌리리공으로 마킹했습니다.",
        "[INFO] 모순: A1은 찌리리공이므로 1열에 찌리리공이 너무 많습니다(단서는 0개).",
        "[INFO] A1 카드를 숫자 1 또는 찌리리공으로 마킹했습니다.",
        "[INFO] A1 카드의 마킹을 해제했습니다.",
        "[INFO] 입력한 위치에 있는 카드는 마킹되어있지 않은 상태입니다.",
        "[INFO] A1 카드를 뒤집었습니다.",
        already,
        already,
        already,
        "[ERROR] 위치는 A1부터 E5 사이여야 합니다. (입력: 'F1')",
        "[ERROR] 위치는 A1부터 E5 사이여야 합니다. (입력: 'A6')",
    ];
    assert_eq!(messages(&output), expected);
}

#[test]
fn the_status_block_and_the_result_block_are_exact() {
    let expected = "\
누적 코인: 0개 | 현재 코인: 6개 | 레벨: 1

     1    2    3    4    5
  +----+----+----+----+----+
A |  3 | ~1 |  X |~12X|  ? |  5 2
B |  ? |  ? |  2 |  ? |  ? |  7 1
C |  ? |  ? |  ? |  ? |  ? |  3 2
D |  ? |  ? |  ? |  ? |  ? |  6 0
E |  ? |  ? |  ? |  ? |  ? |  4 1
  +----+----+----+----+----+
     7    4    6    3    5
     0    1    1    2    2

게임이 종료되었습니다.
게임 결과
누적 코인: 0개
";
    let commands = "a1\nb3\nmark a2 1\nmark a3 x\nmark a4 x21\nstatus\n";
    assert!(
        play(commands).ends_with(expected)
            && play(format!("{commands}exit\nb5\n")).ends_with(expected)
    );
}

#[test]
fn a_round_ends_on_the_whole_board_and_the_next_begins() {
    let output = play("a1\nb3\nb5\nd3\n");
    assert!(
        output.contains("A |  3 |  1 |  X |  1 |  X |  5 2")
            && output.ends_with("누적 코인: 36개\n")
    );
    assert_eq!(
        messages(&output)[4..],
        [
            "[INFO] 1라운드 성공! 코인 36개를 얻었습니다. 다음 레벨은 2입니다.",
            "[INFO] 2라운드를 시작합니다. (레벨 2)"
        ]
    );
}

#[test]
fn odds_and_hints_work_in_line_mode() {
    let output = play("odds\nhint\n");
    assert!(
        output.contains("안전 |") && output.contains("%)") && output.contains("승률은"),
        "{output}"
    );
    assert!(output.contains("[INFO] A1 카드는 안전합니다. 1열에는 찌리리공이 없습니다."));
    let no_guess = pipe(VOLTORB, "--no-guess --seed 1", "odds\nhint\n").stdout;
    assert!(no_guess.contains("is safe") && !no_guess.contains('%'));
}

#[test]
fn bad_lines_get_one_error_each_and_are_never_echoed_raw() {
    let output = play(
        [
            &b"x".repeat(100_000)[..],
            b"\n\xff\xfe\n\x1b[2J\x07\nmark a1 9\nflip\n\xef\xbb\xbfa1\r\n",
        ]
        .concat(),
    );
    let tags: Vec<_> = messages(&output).iter().map(|line| &line[..6]).collect();
    assert_eq!(tags, ["[ERROR", "[ERROR", "[ERROR", "[ERROR", "[ERROR", "[INFO]"]);
}

#[test]
fn a_closed_output_pipe_ends_the_program_quietly() {
    for (program, arguments) in
        [(VOLTORB, ""), (VOLTORB, "deal --level 1 --count 100000"), (BRIDGE, "")]
    {
        let mut child = Home::new().command(program, arguments).spawn().unwrap();
        drop(child.stdout.take());
        let _ = child.stdin.take().unwrap().write_all(&b"status\n".repeat(5000));
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
    }
}

#[test]
fn piped_games_touch_no_save_and_ignore_the_default_rules() {
    let home = Home::new();
    home.write("config.toml", "rules = \"original\"\nlanguage = \"ko\"\n");
    assert!(
        home.pipe(VOLTORB, "", "cashout\na1\nexit\n").stdout.contains("정산은 원작 규칙에서만")
    );
    assert!(home.pipe(BRIDGE, "--lang en", "3\nU\n").stdout.contains("Enter the length"));
    assert_eq!(std::fs::read_dir(home.path("")).unwrap().count(), 1);
}

#[test]
fn the_locale_chooses_the_language_last() {
    for (locale, word) in [("ko_KR.UTF-8", "사용법"), ("kok_IN", "Usage"), ("C", "Usage")] {
        let output = Home::new().command(BRIDGE, "--help").env("LC_ALL", locale).output().unwrap();
        assert!(String::from_utf8(output.stdout).unwrap().contains(word));
    }
}

#[test]
fn a_bad_setting_is_named_and_the_game_still_starts() {
    let home = Home::new();
    home.write("config.toml", "theme = \"pink\"");
    let ran = home.pipe(VOLTORB, "", "");
    let first = ran.stdout.lines().next().unwrap();
    assert!(
        ["[ERROR]", "config.toml", "theme", "colorblind"].iter().all(|part| first.contains(part)),
        "{first}"
    );
    assert!(ran.code == 0 && ran.stdout.contains("Round 1"));
}
