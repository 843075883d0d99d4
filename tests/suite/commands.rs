use std::collections::BTreeSet;

use crate::support::{BRIDGE, Home, Ran, VOLTORB, pipe};

#[test]
fn bad_arguments_exit_2_and_name_the_cause() {
    let cases = [
        (VOLTORB, "--level 7", "from 1 to 6"),
        (VOLTORB, "--rules original --level -1", "from 1 to 8"),
        (VOLTORB, "--board 11111-11111-11111-11111-11110", "no 2 or 3"),
        (VOLTORB, "--board 1234", "5 rows"),
        (VOLTORB, "--no-guess --board 11102-12111-11100-11210-32010", "without guessing"),
        (VOLTORB, "--daily --rules classic", "--daily can't be used with --rules"),
        (VOLTORB, "--seed 1 --seed 2", "only once"),
        (VOLTORB, "--seed", "needs a value"),
        (VOLTORB, "--theme pink", "default, colorblind, mono"),
        (VOLTORB, "--plian", "Did you mean --plain?"),
        (VOLTORB, "--seed 3 stats", "can't come before"),
        (VOLTORB, "deal", "--level is required"),
        (VOLTORB, "solve --time-limit nan", "seconds"),
        (VOLTORB, "solve --threads 0", "from 1 to"),
        (BRIDGE, "--length 21 --lang ko", "다리 길이는 3부터 20 사이의 숫자여야 합니다."),
        (BRIDGE, "--bridge UDX", "'X' is not a pane"),
        (BRIDGE, "--length 3 --bridge UDD", "can't be used with"),
        (BRIDGE, "--daily --length 5", "can't be used with"),
        (BRIDGE, "completions tcsh", "bash, zsh, fish, powershell"),
    ];
    for (program, arguments, cause) in cases {
        let ran = pipe(program, arguments, "");
        assert!(ran.code == 2 && ran.stdout.is_empty(), "{arguments}");
        assert!(
            ran.stderr.starts_with("[ERROR] ") && ran.stderr.contains(cause),
            "{arguments}: {}",
            ran.stderr
        );
    }
}

#[test]
fn a_dealt_line_as_a_board_is_told_where_its_level_goes() {
    let dealt = pipe(VOLTORB, "deal --level 3 --seed 1", "").stdout;
    let mut command = Home::new().command(VOLTORB, "--lang en --board");
    command.arg(dealt);
    let ran = Ran::of(command, b"");
    assert!(ran.code == 2 && ran.stderr.contains("A level goes in --level"), "{}", ran.stderr);
}

#[test]
fn help_version_and_completions_are_printed() {
    for program in [VOLTORB, BRIDGE] {
        assert!(pipe(program, "--help", "").stdout.contains("Examples:"));
        assert!(pipe(program, "--help --lang=ko", "").stdout.contains("예시:"));
        assert!(pipe(program, "--version", "").stdout.contains(env!("CARGO_PKG_VERSION")));
        for shell in ["bash", "zsh", "fish", "powershell"] {
            assert!(
                pipe(program, &format!("completions {shell}"), "").stdout.contains("no-animation")
            );
        }
    }
}

#[cfg(unix)]
#[test]
fn bash_completes_flags_and_choices_after_a_command_too() {
    let cases = [
        (VOLTORB, "voltorb-tui --ru", "--rules"),
        (VOLTORB, "voltorb-tui solve --t", "--threads --time-limit"),
        (VOLTORB, "voltorb-tui deal --rules o", "original"),
        (BRIDGE, "bridge-tui stats --j", "--json"),
    ];
    for (program, line, expected) in cases {
        let script = pipe(program, "completions bash", "").stdout;
        let press_tab = format!(
            r#"COMP_WORDS=({line}) && COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
            $(complete -p | sed 's/.*-F //') "${{COMP_WORDS[COMP_CWORD]}}" "${{COMP_WORDS[COMP_CWORD-1]}}"
            echo "${{COMPREPLY[@]}}""#
        );
        assert_eq!(pipe("bash", "", script + &press_tab).stdout.trim(), expected);
    }
}

#[test]
fn fish_is_told_each_commands_own_flags() {
    let script = pipe(VOLTORB, "completions fish", "").stdout;
    let flags = |text: &str, lead: &str| -> BTreeSet<String> {
        let name = |rest: &str| rest.split([' ', '\n']).next().map(String::from);
        text.lines().filter_map(|line| name(line.split_once(lead)?.1)).collect()
    };
    for command in ["solve", "deal", "assist", "stats"] {
        let help = pipe(VOLTORB, &format!("{command} --help"), "").stdout;
        let options = help.split_once("Options:\n").unwrap().1.split("\n\n").next().unwrap();
        let condition = format!("using_subcommand {command}\"");
        let own: String =
            script.split_inclusive('\n').filter(|it| it.contains(&condition)).collect();

        assert_eq!(flags(&own, " -l "), flags(options, " --"), "{command}");
    }
    // The fish completion script must use `return 0` when it can't parse the typed flags. With a
    // bare `return`, fish wouldn't offer a flag's possible values.
    assert!(script.contains("or return 0\n") && !script.contains("or return\n"));
}

#[test]
#[ignore = "needs fish, which .ci/run installs"]
fn fish_completes_flags_and_choices() {
    for (line, expected) in [
        ("--theme ", "colorblind default light mono"),
        ("solve --t", "--threads --time-limit"),
        ("deal --rules o", "original"),
    ] {
        let script = pipe(VOLTORB, "completions fish", "").stdout;
        let press_tab = format!("echo (complete -C 'voltorb-tui {line}' | cut -f1 | sort)");
        assert_eq!(pipe("fish", "", script + &press_tab).stdout.trim(), expected);
    }
}

#[test]
fn dealt_boards_repeat_with_their_seed_and_can_be_solved() {
    let dealt = pipe(VOLTORB, "deal --level 2 --count 3 --seed 5", "").stdout;
    assert_eq!(
        dealt,
        pipe(VOLTORB, "deal --level 2 --count 3 --seed 5 --rules original", "").stdout
    );
    let solved = pipe(VOLTORB, "solve --cards", dealt);
    assert_eq!(
        (solved.code, solved.stdout.matches("Win chance with perfect play").count()),
        (0, 3)
    );
}

#[test]
fn a_file_that_cannot_be_read_is_a_failure() {
    let ran = pipe(VOLTORB, "solve no-such-file", "");
    assert!(ran.code == 1 && ran.stderr.contains("no-such-file"));
}

#[test]
fn plain_is_taken_where_it_does_something_and_stats_then_has_no_bars() {
    let home = Home::new();
    home.write(
        "voltorb/records.jsonl",
        std::fs::read(crate::support::data("format-1/voltorb/records.jsonl")).unwrap(),
    );
    let [bars, plain] =
        ["stats", "stats --plain"].map(|command| home.pipe(VOLTORB, command, "").stdout);
    assert!(bars.contains('■') && !plain.contains('■') && plain.contains(": 1296"), "{plain}");
    for (program, command) in [(VOLTORB, "solve"), (VOLTORB, "assist"), (BRIDGE, "stats")] {
        assert_eq!(pipe(program, &format!("{command} --plain"), "").code, 0, "{command}");
    }
    assert_eq!(pipe(VOLTORB, "deal --level 1 --plain", "").code, 2);
}

#[test]
fn input_that_is_not_read_gets_one_error_with_its_cause() {
    let home = Home::new();
    let solve = |argument: &str, input: &str| {
        let mut command = home.command(VOLTORB, "solve");
        command.arg(argument);
        Ran::of(command, input.as_bytes())
    };
    let labelled = "rows=[(2, 3), (5, 1), (6, 1), (7, 1), (5, 1)], columns=[(2, 3), (7, 1), (7, 0), (6, 1), (3, 2)]";
    let in_json =
        r#"{"rows": [[2,3],[5,1],[6,1],[7,1],[5,1]], "columns": [[2,3],[7,1],[7,0],[6,1],[3,2]]}"#;
    let part_known = "2/3 5/1 6/1 7/1 5/1 2/3 7/1 7/0 6/1 3/2 311..-11111-.2.3.-.....-.....";
    for (ran, cause) in [
        (solve(BRIDGE, ""), "isn't UTF-8 text"),
        (solve(labelled, ""), "Labels such as 'rows='"),
        (solve(in_json, ""), "'rows' is neither"),
        (solve(part_known, ""), "A1=3 A2=1 A3=1 B1=1"),
        (solve("-", FIVE_ROWS), "name the file"),
    ] {
        assert_eq!((ran.code, ran.stdout.lines().count()), (1, 1), "{}", ran.stdout);
        assert!(ran.stdout.contains(cause), "{}", ran.stdout);
    }
}

const FIVE_ROWS: &str = "31010\n11203\n10110\n11211\n11101\n";

#[test]
fn json_keeps_one_answer_for_each_line_of_a_split_position() {
    assert_eq!(pipe(VOLTORB, "solve --json", FIVE_ROWS).stdout.matches("name the file").count(), 5);
}

#[test]
fn a_skipped_header_is_mentioned_once_on_standard_error() {
    let home = Home::new();
    let position = "31010-11203-10110-11211-11101 1\n";
    let solve_file = |text: String| {
        home.write("boards.txt", text);
        let mut command = home.command(VOLTORB, "solve --json");
        command.arg(home.path("boards.txt"));
        Ran::of(command, b"")
    };
    let with_header = solve_file(format!("\nMy boards\n{position}{position}"));
    let without = solve_file(position.repeat(2));
    assert_eq!(with_header.stdout, without.stdout);
    assert_eq!(
        [with_header.stderr.as_str(), without.stderr.as_str()],
        [
            "[INFO] Line 2 was skipped as a header. Clues are read in this order: rows A to E, then columns 1 to 5.\n",
            ""
        ]
    );
}

#[test]
fn a_settings_file_in_utf_16_is_read() {
    let home = Home::new();
    let text = "\u{feff}# 내 설정 파일입니다\r\nlanguage = 'ko'\r\n".to_owned()
        + &"# 설정\r\n".repeat(999);
    home.write("config.toml", text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    assert!(home.pipe(VOLTORB, "--help", "").stdout.contains("예시:"));
}
