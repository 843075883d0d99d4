use super::BridgeScreen;
use crate::bridge::session::{Play, Stats};
use crate::i18n::Language::{self, English};
use crate::seed::Seed;
use crate::storage::{Session, Store};
use crate::ui::harness::Harness;
use strum::VariantArray;

const LONGEST: &str = "UDDUDUDDUDDUDUDDUUDD";

fn on_bridge(panes: &str) -> BridgeScreen {
    BridgeScreen::new(Session::open(Store::Off, Play::practice(panes.parse().unwrap())))
}

fn asking_for_length() -> BridgeScreen {
    BridgeScreen::new(Session::open(Store::Off, Play::new(Seed::chosen(1), None)))
}

#[test]
fn the_length_is_typed_adjusted_and_checked() {
    let mut screen = asking_for_length();
    let mut ui = Harness::new(&mut screen, English);
    ui.keys("⌫⏎").shows("[ERROR] No length").keys("a").shows("written in digits");
    ui.keys("21⏎")
        .shows("from 3 to 20")
        .keys("↓↓↓↓")
        .check("bridge_length")
        .check_colors("bridge_length");
    ui.keys("⌫19↑↑⏎").shows("0/20 steps");
}

#[test]
fn the_field_opens_with_a_length_that_typing_replaces() {
    Harness::new(&mut asking_for_length(), English).keys("⏎").shows("0/8 steps");
    Harness::new(&mut asking_for_length(), English).keys("12⏎").shows("0/12 steps");
    Harness::new(&mut asking_for_length(), English).keys("↑5⏎").shows("0/5 steps");
}

#[test]
fn a_twenty_step_bridge_wraps_by_whole_steps() {
    let mut screen = on_bridge(LONGEST);
    let mut ui = Harness::new(&mut screen, English);
    ui.keys(&LONGEST[..19])
        .check("bridge_crossing")
        .check_colors("bridge_crossing")
        .keys("u")
        .check("bridge_fallen")
        .check_colors("bridge_fallen");
    ui.shows("| O | O |   | X ]");
    ui.keys("r")
        .shows("Attempt 2")
        .lacks("[ O")
        .keys(LONGEST)
        .check("bridge_result")
        .check_colors("bridge_result");
    ui.shows("[ O |   |   | O |   | O |   |   | O |   ]")
        .shows("[   | O |   | O |   |   | O | O |   |   ]");
}

#[test]
fn a_narrow_window_points_to_the_steps_out_of_view() {
    let mut screen = on_bridge(LONGEST);
    let mut ui = Harness::new(&mut screen, English);
    ui.resize(40, 16).shows("10 >>").lacks("<<");
    ui.keys(&LONGEST[..9]).lacks("<<").shows(">>");
    ui.keys(&LONGEST[9..10]).shows("<< 11").lacks(">>");
}

#[test]
fn the_result_tells_slips_from_bad_luck() {
    let mut screen = on_bridge("UDD");
    let mut ui = Harness::new(&mut screen, English);
    ui.keys("uu")
        .shows("Now you know")
        .keys("⏎↑↑")
        .shows("seen this step")
        .keys("rd")
        .shows("seen this step")
        .keys("q");
    ui.shows("Outcome: failure")
        .shows("3 attempts, where a player with no slips averages 2.5")
        .shows("bad luck: 1. Slips: 2")
        .shows("You slipped at steps 1, 2.");
}

#[test]
fn a_wrong_letter_gets_the_matching_error() {
    let mut screen = on_bridge("UDD");
    Harness::new(&mut screen, English)
        .keys("r")
        .shows("[ERROR] Press U or ↑")
        .keys("d↑")
        .shows("[ERROR] You have fallen")
        .lacks("capital");
}

#[test]
fn no_key_is_dropped_during_an_animation_and_no_paste_moves() {
    let mut screen = on_bridge("UDDU");
    let mut ui = Harness::new(&mut screen, English);
    ui.settings().animation = true;
    ui.paste("UDDU").shows("0/4 steps").rush("uurudd").shows("Attempt 2 · 3/4 steps");
}

#[test]
fn the_mouse_alone_plays_a_game() {
    let mut screen = asking_for_length();
    let mut ui = Harness::new(&mut screen, English);
    ui.click_on("▶").click_on("Start");
    for pane in ui.screen().game().unwrap().bridge().to_string().chars() {
        ui.click(40, if pane == 'U' { 6 } else { 12 });
    }
    assert!(ui.shows("Outcome: success").click_on("Leave").has_closed);
}

#[test]
fn the_menu_the_help_and_the_records_fit_every_window() {
    let folder = tempfile::tempdir().unwrap();
    let mut screen = BridgeScreen::new(Session::open(
        Store::At(folder.path().into()),
        Play::new(Seed::recorded(1), None),
    ));
    let mut ui = Harness::new(&mut screen, English);
    ui.keys("?");
    // The snapshot lists Ctrl-Z, which Windows lacks.
    if cfg!(unix) {
        ui.check("bridge_help");
    }
    ui.keys("⎋⎋").check("bridge_menu").keys("⎋3⏎");
    let panes = ui.screen().game().unwrap().bridge().to_string();
    ui.keys(&panes).keys("⎋↓↓↓↓⏎").check("bridge_records");
}

#[test]
fn a_new_game_asks_before_it_ends_one_with_progress() {
    let mut screen = on_bridge("UDD");
    let mut ui = Harness::new(&mut screen, English);
    ui.keys("u⎋↓⏎").check("bridge_replace").keys("⏎").shows("1/3 steps");
    ui.keys("⎋↓⏎y").shows("Enter the length");
}

#[test]
fn random_input_breaks_nothing() {
    for (seed, &language) in (0..).zip(Language::VARIANTS) {
        Harness::new(&mut asking_for_length(), language).monkey(seed, 1200);
        Harness::new(&mut on_bridge(LONGEST), language).monkey(seed, 300);
    }
}

#[test]
fn quick_clicks_each_take_a_step_and_a_held_key_keeps_the_result() {
    let mut screen = on_bridge("UUD");
    let mut ui = Harness::new(&mut screen, English);
    ui.click(40, 6).wait(150).click_again(40, 6).shows("2/3 steps");
    assert!(
        !ui.keys("uq").wait(33).rush("q").wait(33).rush("q").shows("Outcome: failure").has_closed
    );
}

/// Finds each `O` in the rows that look like `[ O |   ]`, and reads the step number printed above
/// it.
fn numbers_above_the_held_steps(screen: &str) -> Vec<usize> {
    let mut numbers: Vec<usize> = Vec::new();
    let mut ruler = "";
    for row in screen.lines() {
        let is_ruler = row.chars().all(|symbol| " <>0123456789".contains(symbol));
        if is_ruler && !row.is_empty() {
            ruler = row;
        } else if row.trim_start().starts_with('[') && row.ends_with(']') {
            for (column, _) in row.match_indices('O') {
                let start = ruler[..=column].rfind(' ').unwrap() + 1;
                assert!(start <= column, "no number above column {column} on\n{screen}");
                numbers.push(ruler[start..].split(' ').next().unwrap().parse().unwrap());
            }
        }
    }
    numbers.sort_unstable();
    numbers
}

#[test]
fn the_bracket_rows_stand_under_their_steps() {
    for length in 3..=LONGEST.len() {
        let mut screen = on_bridge(&LONGEST[..length]);
        let mut ui = Harness::new(&mut screen, English);
        ui.keys(&LONGEST[..length - 1]);
        for (width, height) in [(40, 16), (56, 20), (80, 24), (110, 36), (200, 55)] {
            let text = ui.resize(width, height).text();
            assert_eq!(
                numbers_above_the_held_steps(&text),
                (1..length).collect::<Vec<_>>(),
                "{text}"
            );
        }
    }
}

#[test]
fn a_run_waits_after_each_crossing_and_ends_on_its_score() {
    let folder = tempfile::tempdir().unwrap();
    let open = || {
        BridgeScreen::new(Session::open(
            Store::At(folder.path().into()),
            Play::new_run(Seed::daily(jiff::civil::date(2026, 1, 2))),
        ))
    };
    let mut screen = open();
    let panes = screen.session.game().run().unwrap().whole().to_string();
    let wrong = if panes.starts_with('U') { "d" } else { "u" };
    Harness::new(&mut screen, English)
        .shows("♥♥♥")
        .keys(&panes[..3])
        .shows("You crossed 3 steps")
        .check("bridge_run")
        .keys("⏎")
        .keys(wrong);
    drop(screen);
    let mut screen = open();
    let mut ui = Harness::new(&mut screen, English);
    ui.shows("♥♥· · 0/4 steps")
        .keys(&format!("r{wrong}r{wrong}"))
        .shows("Longest bridge crossed: 3")
        .check("bridge_run_result");
    ui.keys("⎋").click_on("Records").shows("Daily run").shows("Played 1").lacks("Crossed ");
    drop(screen);
    Harness::new(&mut open(), English)
        .shows("Today's result: Longest bridge crossed: 3")
        .monkey(1, 600);
}

#[test]
fn the_sample_of_a_run_and_of_its_record_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir_all(folder.path().join("bridge/saves")).unwrap();
    for name in ["records.jsonl", "saves/run.json"] {
        std::fs::copy(
            format!("tests/data/format-1/run/{name}"),
            folder.path().join("bridge").join(name),
        )
        .unwrap();
    }
    let store = Store::At(folder.path().into());
    let (stats, problem) = Stats::read(&store);
    assert!(problem.is_none());
    assert_eq!(stats.games, 0);
    assert_eq!(stats.runs.best[0].score, 3);
    let mut screen =
        BridgeScreen::new(Session::open_latest(store, Play::new(Seed::recorded(1), None)));
    Harness::new(&mut screen, English).shows("♥♥· · 1/4 steps");
}

#[test]
fn the_start_screen_offers_the_run() {
    Harness::new(&mut asking_for_length(), English).click_on("a game of memory").shows("♥♥♥");
}

#[test]
fn a_new_game_keeps_the_length_that_was_asked_for() {
    let play = Play::new(Seed::recorded(1), "5".parse().ok());
    let mut screen = BridgeScreen::new(Session::open(Store::Off, play));
    Harness::new(&mut screen, English).keys("⎋↓⏎").shows("0/5 steps");
}

#[test]
fn the_sample_of_format_2_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    let name = "bridge/saves/length-5.json";
    std::fs::create_dir_all(folder.path().join("bridge/saves")).unwrap();
    std::fs::copy(format!("tests/data/format-2/{name}"), folder.path().join(name)).unwrap();
    let session =
        Session::open_latest(Store::At(folder.path().into()), Play::new(Seed::recorded(1), None));
    Harness::new(&mut BridgeScreen::new(session), English)
        .keys("q")
        .shows("You slipped at step 2.");
}
