use rustix::process::Signal;
use voltorb_bridge::voltorb::domain::{Card, Command, Game, Position, Rules, Setup};

use crate::support::pty::Pty;
use crate::support::{BRIDGE, Home, VOLTORB};

/// An Enter that the program always acts on. A second Enter straight after another is ignored as an
/// accidental double press, so a harmless Ctrl-L (redraw) is sent first to separate them.
const GO_ON: &str = "\x0c\r";

#[test]
fn a_bridge_is_crossed_after_a_fall() {
    let home = Home::new();
    let mut pty = home.start(BRIDGE, "--bridge UDD --lang ko");
    // With a Korean input method on, the U and R keys arrive as ㅕ and ㄱ, and still work. A
    // whole syllable such as 여 only shows a reminder to switch to English input.
    pty.wait_for("이동할 칸")
        .send("ㅕㅕ")
        .wait_for("[ O | X ]")
        .send("여")
        .wait_for("한/영")
        .send("ㄱ\x1b[Ad\x1b[B");
    assert_eq!(pty.wait_for("총 시도한 횟수: 2").send("q").finish(), 0);
    assert_eq!(
        pty.text(),
        "최종 게임 결과\n[ O |   |   ]\n[   | O | O ]\n\n게임 성공 여부: 성공\n총 시도한 횟수: 2"
    );
    assert!(pty.is_restored());
}

#[test]
fn a_ten_round_game_is_played_with_the_cursor() {
    let home = Home::new();
    let mut game = Game::new(Setup::new(Rules::Classic, 8));
    let mut pty = home.start(VOLTORB, "--seed 8 --no-animation");
    for round in 1..=10 {
        pty.wait_for(&format!("{round}/10")).send("\x0c");
        for at in Position::all() {
            if game.round().outcome().is_none()
                && (game.round().board().card(at) > Card::One || round == 3)
            {
                game.apply(Command::Flip(at)).unwrap();
                pty.send(" ");
            }
            pty.send(if at.column() == 4 { "lj" } else { "l" });
        }
        pty.wait_for(&format!("Round {round} {}", if round == 3 { "is lost" } else { "won" }))
            .send(GO_ON);
        let _ = game.apply(Command::NextRound);
    }
    assert_eq!(pty.wait_for("New game (n)").send("q").finish(), 0);
    assert_eq!(
        pty.text(),
        format!("The game is over.\nResult\nTotal coins: {}", game.total_coins())
    );
}

#[test]
fn every_way_out_restores_the_terminal_and_keeps_the_game() {
    for (program, arguments, leave) in [(VOLTORB, "", "qq"), (BRIDGE, "--length 5", "q")] {
        for way in [Ok(leave), Ok("\x03"), Err(Signal::TERM), Err(Signal::INT), Err(Signal::HUP)] {
            let home = Home::new();
            let mut pty = home.start(program, arguments);
            assert!(!pty.wait_for("? help").is_restored());
            match way {
                Ok(keys) => pty.send(keys),
                Err(signal) => pty.signal(signal),
            };
            assert!(pty.finish() == 0 && pty.is_restored(), "{program} {way:?}");
            home.start(program, "").wait_for("Resumed");
        }
    }
}

#[test]
fn the_program_ends_with_its_terminal_even_if_sighup_is_ignored() {
    for script in [
        format!("exec '{VOLTORB}'"),
        format!("trap '' HUP; '{VOLTORB}'; exit $?"),
        format!("trap '' HUP; exec '{BRIDGE}'"),
    ] {
        assert_eq!(Home::new().start_script(&script).wait_for("? help").hang_up(), 0, "{script}");
    }
}

#[test]
fn ctrl_z_suspends_and_fg_repaints() {
    let home = Home::new();
    let mut pty = home.start("sh", "-i");
    pty.send(&format!("'{VOLTORB}' --no-save\n"))
        .wait_for("? help")
        .send("\x1a")
        .wait_for("Stopped");
    assert!(pty.has_plain_screen());
    pty.send("fg\n").wait_for("? help").send("x").wait_for("Marked A1");
    assert!(pty.screen().bracketed_paste() && pty.screen().hide_cursor());
    pty.send("\x1a").wait_until("the shell", |pty| {
        pty.has_plain_screen() && pty.text().matches("Stopped").count() > 1
    });
    pty.send("kill %1; bg; wait %1; echo status $?\n").wait_for("status 0");
}

#[test]
fn a_game_sent_to_the_background_stops_and_can_come_back_or_be_killed() {
    let until_stopped = r#"until jobs >"$HOME/jobs"; grep -q Stopped "$HOME/jobs"; do :; done"#;
    for (then, outcome) in [("fg", "? help"), ("kill %1; bg; wait %1; echo status $?", "status 0")]
    {
        let home = Home::new();
        let mut pty = home.start("sh", "-i");
        pty.send(&format!("'{BRIDGE}' --no-save\n")).wait_for("? help");
        pty.send("\x1a").wait_for("Stopped");
        pty.send(&format!("bg; {until_stopped}; {then}\n")).wait_for(outcome);
    }
}

#[test]
fn help_bad_flags_and_line_mode_write_no_escape_code() {
    let dumb = format!("TERM=dumb '{BRIDGE}' --bridge UDD");
    for (script, keys) in [
        (format!("'{VOLTORB}' --help"), ""),
        (format!("'{BRIDGE}' --wrong"), ""),
        (format!("'{VOLTORB}' --plain"), "exit\n"),
        (dumb, "D\nQ\n"),
    ] {
        let home = Home::new();
        let mut pty = home.start_script(&script);
        pty.send(keys).finish();
        assert!(!pty.bytes.contains(&0x1b) && pty.is_restored(), "{script}");
    }
}

#[test]
fn pastes_ctrl_letters_and_mouse_movement_make_no_move_but_a_click_does() {
    let home = Home::new();
    let mut pty = home.start(BRIDGE, "--bridge UDD");
    pty.wait_for("? help")
        .send("\x1b[200~udd\x1b[201~\x15\x04\x1b[<35;40;6M\x1b[<0;40;6M")
        .wait_for("step 1 holds");
    pty.resize(30, 10).wait_for("Needs 40x16").resize(120, 40).wait_for("Attempt 1 · 1/3");
}

#[test]
fn no_color_uses_no_colour_and_a_basic_terminal_gets_basic_ones() {
    let codes = |variable| {
        let home = Home::new();
        let mut pty = home.start_script(&format!("unset COLORTERM; {variable} '{VOLTORB}'"));
        let cells: Vec<_> =
            (0..24).flat_map(|row| (0..80).map(move |column| (row, column))).collect();
        let screen = pty.wait_for("? help").screen();
        let colors = cells
            .into_iter()
            .filter_map(|(row, column)| screen.cell(row, column))
            .flat_map(|cell| [cell.fgcolor(), cell.bgcolor()]);
        colors
            .filter_map(
                |color| if let vt100::Color::Idx(index) = color { Some(index) } else { None },
            )
            .max()
    };
    assert_eq!(codes("NO_COLOR=1"), None);
    assert!(codes("TERM=xterm").unwrap() < 16 && codes("").unwrap() >= 16);
}

#[test]
fn the_menu_keeps_its_settings_and_flags_override_them() {
    let home = Home::new();
    let mut pty = home.start(BRIDGE, "--ascii");
    pty.wait_for("? help").send("\x1bOQ").wait_for("도움말").send("\x03").finish();
    assert_eq!(std::fs::read_to_string(home.path("config.toml")).unwrap(), "language = \"ko\"\n");
    home.start(VOLTORB, "").wait_for("도움말");
    home.start(VOLTORB, "--lang en").wait_for("? help");
}

#[test]
fn keys_are_read_after_a_flood_and_after_anything_unfinished() {
    for before in ["l".repeat(3000).as_str(), "\x1b[<", "\x1b[?", "\x1b[200~text"] {
        let home = Home::new();
        let mut pty = home.start(VOLTORB, "--no-save");
        assert!(
            pty.wait_for("? help").send(&format!("{before}\x03")).finish() == 0
                && pty.is_restored()
        );
    }
}

#[test]
fn a_game_started_in_the_background_can_be_killed() {
    let until_stopped = r#"until jobs >"$HOME/jobs"; grep -q Stopped "$HOME/jobs"; do :; done"#;
    let home = Home::new();
    let mut pty = home.start("sh", "-i");
    pty.send(&format!("'{VOLTORB}' &\n{until_stopped}; kill %1; bg; wait %1; echo status $?\n"))
        .wait_for("status 0");
}

#[test]
fn a_stop_from_outside_restores_the_screen() {
    let home = Home::new();
    let mut pty = home.start("sh", "-i");
    pty.send(&format!("sh -c 'echo $$ >\"$HOME/id\"; exec \"{VOLTORB}\"'\n")).wait_for("? help");
    let id = std::fs::read_to_string(home.path("../id")).unwrap();
    rustix::process::kill_process(
        rustix::process::Pid::from_raw(id.trim().parse().unwrap()).unwrap(),
        Signal::TSTP,
    )
    .unwrap();
    assert!(pty.wait_for("Stopped").has_plain_screen());
    pty.send("fg\n").wait_for("? help").send("x").wait_for("Marked A1");
}

#[test]
fn sigterm_ends_a_game_whose_terminal_has_stopped_reading() {
    let home = Home::new();
    assert_eq!(
        home.start(VOLTORB, "")
            .wait_for("? help")
            .stop_output()
            .send("x")
            .signal(Signal::TERM)
            .finish(),
        0
    );
}

#[test]
fn the_encoding_and_the_language_list_count_at_a_terminal_and_in_a_pipe() {
    let shown = |variables: &str, command: &str| {
        let home = Home::new();
        let mut pty = home.start_script(&format!("{variables} '{VOLTORB}' --seed 1 {command}"));
        if command.is_empty() {
            pty.wait_for("? help").send("\x03");
        }
        pty.finish();
        String::from_utf8(pty.bytes.clone()).unwrap()
    };
    for flags in ["", "--plain </dev/null"] {
        let text = shown("LC_ALL=ko_KR.eucKR", flags);
        assert!(text.is_ascii() && text.matches("eucKR").count() == 1, "{text}");
    }
    let is_korean = |variables, command| shown(variables, command).contains("코인");
    assert!(
        is_korean("LC_ALL=ko_KR.eucKR", "--lang ko </dev/null")
            && !is_korean("LC_ALL=ko_KR.eucKR", "</dev/null | cat")
    );
    let list = "LC_ALL=en_US.UTF-8 LANGUAGE=fr:ko";
    assert!(
        is_korean(list, "</dev/null")
            && is_korean(list, "</dev/null | cat")
            && !is_korean("LC_ALL=C LANGUAGE=ko", "</dev/null")
    );
}

/// The text and the background of every cell.
fn picture(pty: &Pty) -> Vec<(String, vt100::Color)> {
    let cells = (0..24).flat_map(|row| (0..80).filter_map(move |it| pty.screen().cell(row, it)));
    cells
        .filter(|cell| !cell.is_wide_continuation())
        .map(|cell| (cell.contents().trim().to_owned(), cell.bgcolor()))
        .collect()
}

#[test]
fn closing_a_korean_dialog_leaves_the_screen_as_ctrl_l_draws_it() {
    let home = Home::new();
    let mut pty = home.start(VOLTORB, "--seed 7 --lang ko --no-animation");
    pty.wait_for("? 도움말").send("?").wait_for("닫기").wait_for_end_of_frame();
    pty.send("\x1b").wait_until("the board", |pty| !pty.text().contains("닫기"));
    let after_closing = picture(pty.wait_for_end_of_frame());
    let clears = |pty: &Pty| pty.output().matches("\x1b[2J").count();
    let clears_before = clears(&pty);
    pty.send("\x0c").wait_until("a redraw", |pty| clears(pty) > clears_before);
    assert_eq!(after_closing, picture(pty.wait_for_end_of_frame()));
}

#[test]
fn a_terminal_that_reports_no_size_is_drawn_at_80_by_24() {
    let home = Home::new();
    let mut pty = home.start_script(&format!("stty rows 0 columns 0; exec '{VOLTORB}'"));
    assert!(pty.wait_for("? help").text().lines().nth(23).unwrap().contains("? help"));
}

#[test]
fn without_an_alternate_screen_the_goodbye_has_the_screen_to_itself() {
    let home = Home::new();
    let mut pty = home.start(VOLTORB, "");
    pty.wait_for("? help").send("\x03").finish();
    let output = pty.output().replace("\x1b[?1049h", "").replace("\x1b[?1049l", "");
    let mut terminal = vt100::Parser::default();
    terminal.process(output.as_bytes());
    assert_eq!(terminal.screen().contents(), "[INFO] Your game is saved for next time.");
}

#[test]
fn keys_typed_just_before_ctrl_c_still_count() {
    let home = Home::new();
    // Send many mouse movements, then `u` and Ctrl-C. The movements keep the input thread busy, so
    // the Ctrl-C signal is likely to arrive before `u` is read. The move must still be saved.
    let input = "\x1b[<35;40;6M".repeat(300) + "u\x03";
    home.start(BRIDGE, "--seed 1 --length 20").wait_for("? help").send(&input).finish();
    home.start(BRIDGE, "--seed 1 --length 20 --new").wait_for("Start a new game?");
}

#[test]
fn a_theme_that_is_asked_for_has_its_colours_despite_no_color() {
    let home = Home::new();
    let mut pty = home.start_script(&format!("NO_COLOR=1 '{VOLTORB}' --theme default"));
    let cells = picture(pty.wait_for("? help"));
    assert!(cells.iter().any(|(_, background)| *background != vt100::Color::Default));
}
