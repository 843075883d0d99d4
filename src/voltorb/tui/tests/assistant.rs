use std::time::{Duration, Instant};

use super::{BOARD, analyst};
use crate::cli::{Connection, Console, LineInput, LineStyle};
use crate::i18n::Language::English;
use crate::seed::Stream;
use crate::storage::{Session, Store};
use crate::ui::harness::Harness;
use crate::voltorb::analysis::{Analyst, GoalKind};
use crate::voltorb::control::assistant::AssistantController;
use crate::voltorb::domain::{Level, Position, Rules};
use crate::voltorb::picture::tests::{frame_of, idle_follower};
use crate::voltorb::plain::LineAssistant;
use crate::voltorb::plain::converse;
use crate::voltorb::session::Visit;
use crate::voltorb::tui::Event;
use crate::voltorb::tui::screens::assistant::Assistant;

/// The digits that a player types for the ten clues of `BOARD`. Each clue takes three digits, as in
/// the real game: `052` is a sum of 05 with 2 Voltorbs.
const RUN: &str = "052071032060041070041061032052";
/// A position in which cashing out for 96 coins is best.
const CASH_OUT: &str = "00201-20023-02002-20021-20002 7 A5 B5 C5 D5 E5 B1 D1 B4";
/// The clues of a board that can't occur at any level.
const FAN_GAME: &str = "3/2 7/1 5/1 4/1 6/1 3/2 4/1 4/2 4/1 10/0";
/// A position in which the best card for earning coins isn't the safest card.
const BOLD_GAMBLE: &str = "03010-12131-02102-10202-10001 4 B2 B3 B4 B1 B5 C5";
const LEVEL_2: &str = "61 70 32 71 23 50 61 61 23 62";

fn assisting(test: impl FnOnce(&mut Harness<Assistant>)) {
    visiting(Store::Off, GoalKind::Win, test);
}

/// Runs `test` on the assistant's screen, and returns the assistant's final state with its undo
/// history.
pub(super) fn visiting(
    store: Store,
    goal: GoalKind,
    test: impl FnOnce(&mut Harness<Assistant>),
) -> Visit {
    let (analyst, events) = analyst();
    let mut screen =
        Assistant::new(Session::open(store, Visit::new(Rules::Original, goal)), analyst);
    test(&mut Harness::with_events(&mut screen, English, events));
    screen.into_session().game().clone()
}

/// The face-up cards of the round in play, as in `A1=3 D3=2`.
fn entered(ui: &Harness<Assistant>) -> String {
    let round = &ui.screen().now().round;
    let cards = Position::all().filter_map(|at| Some(format!("{at}={}", round.card(at)?)));
    cards.collect::<Vec<_>>().join(" ")
}

#[test]
fn one_run_of_keys_leads_to_the_best_card_in_any_spelling() {
    for run in [
        RUN,
        "5⇥2⇥7⇥1⇥3⇥2⇥6⇥0⇥4⇥1⇥7⇥0⇥4⇥1⇥6⇥1⇥3⇥2⇥5⇥2",
        "52713260417041613252",
        "5/2 7/1 3/2 6/0 4/1  7/0 4/1 6/1 3/2 5/2",
    ] {
        assisting(|ui| _ = ui.keys(run).shows("Flip A1").shows("This is level 1"));
    }
    assisting(|ui| {
        ui.keys(&RUN[..13]).check("assistant_form");
        ui.keys(&RUN[13..]).check("assistant_round").check_colors("assistant_round");
    });
}

#[test]
fn a_wrong_clue_is_pointed_out_and_corrected_alone() {
    assisting(|ui| {
        ui.keys("052074").shows("7/4 of row B").keys(&RUN[6..]).shows("sum of row B");
        ui.keys("072").shows("add up to 7, but the columns' to 6");
        ui.keys("↑71").shows("A1 is safe");
        ui.keys("2f").shows("Choose a clue").keys("9⎋").lacks("[ERROR]");
        assert_eq!(entered(ui), "A1=2");
    });
}

#[test]
fn the_arrows_move_as_the_clues_lie() {
    assisting(|ui| {
        ui.keys("↓↓→").shows("sum of row C").keys("←").shows("sum of column 5");
        ui.keys("←←↓").shows("sum of column 3").keys("↑").shows("sum of row E");
    });
}

#[test]
fn flips_can_be_undone_and_redone_even_after_a_voltorb() {
    assisting(|ui| {
        ui.keys(RUN).keys("x").shows("contradicts the clue 7/0 of column 1");
        ui.keys("3").shows("D3 is safe").keys("7").shows("A card shows 1, 2, 3 or x");
        ui.keys("a2x").shows("Boom").keys("u").shows("D3 is safe");
        ui.keys("r").shows("Boom").keys("⏎").shows("sum of row A").keys("u").shows("D3 is safe");
    });
}

#[test]
fn a_typo_in_the_last_clue_or_an_undo_too_many_costs_no_other_clue() {
    assisting(|ui| {
        ui.keys(&RUN[..27]).keys("062").shows("add up to 25, but the column sums to 26");
        ui.keys("⌫⌫52").shows("A1 is safe").keys("u").shows("Back to the clues");
        ui.keys("⏎").shows("A1 is safe");
    });
}

#[test]
fn a_result_shows_the_next_rounds_standing_and_its_clues_need_no_enter() {
    assisting(|ui| {
        ui.paste("7/1 6/0").shows("there are 2");
        ui.paste(&format!("# note\r\n{BOARD} 1 A1 B3 B5 D3\n")).check("assistant_result");
        ui.keys(":coins 36⏎").keys(&LEVEL_2.replace(' ', "")).shows("Flip");
        assert_eq!(
            (ui.screen().now().coins, ui.screen().now().levels.known().unwrap().get()),
            (36, 2)
        );
    });
}

#[test]
fn a_cards_name_goes_to_that_card_and_changes_nothing_else() {
    visiting(Store::Off, GoalKind::Coins, |ui| {
        ui.paste(BOARD).keys("3");
        let before = ui.screen().now().clone();
        for name in ["C3", "c3", "A2", "e2", "b3"] {
            ui.keys(name).shows(&format!("{}: ", name.to_uppercase()));
            assert_eq!(ui.screen().now(), &before, "{name}");
        }
        ui.keys("2");
        assert_eq!(entered(ui), "A1=3 B3=2");
    });
}

#[test]
fn cashing_out_against_the_advice_asks_first() {
    visiting(Store::Off, GoalKind::Coins, |ui| {
        ui.paste(BOARD).keys("3c").shows("Cashing out isn't advised").keys("⎋");
        assert_eq!(entered(ui), "A1=3");
        ui.keys("c⏎").shows("Cashed out for 3 coins");
    });
}

#[test]
fn a_face_typed_before_the_advice_has_come_lands_on_no_card() {
    assisting(|ui| {
        ui.keys(RUN).rush("32").shows("Not entered").settle();
        assert_eq!(entered(ui), "A1=3");
    });
}

#[test]
fn the_right_face_can_be_typed_over_a_wrong_one() {
    assisting(|ui| {
        ui.keys(RUN)
            .keys("1a1")
            .shows("type to correct")
            .keys("3")
            .shows("Corrected A1 from 1 to 3");
        ui.keys("2⌫");
        assert_eq!(entered(ui), "A1=3");
    });
}

#[test]
fn the_clues_alone_are_offered_only_when_no_level_deals_the_board() {
    assisting(|ui| {
        ui.lacks("clues alone").paste(FAN_GAME).shows("--clues-only");
        ui.keys("a").shows("Flip").shows("clues alone");
    });
}

#[test]
fn random_input_breaks_nothing() {
    (0..2).for_each(|seed| assisting(|ui| ui.monkey(seed, 1000)));
}

#[test]
fn nine_clues_of_two_digits_give_the_tenth_and_enter_takes_it() {
    assisting(|ui| {
        ui.keys("527132604170416132").shows("column 5 must be 5/2").keys("⏎").shows("A1 is safe");
    });
    assisting(|ui| _ = ui.keys("527132604170419191").shows("No clue for column 5"));
    // The `14` typed for row E must be read as a sum of 1 with 4 Voltorbs, and not as a sum of 14.
    // These are the clues of the board 20000-11111-11111-11111-00001.
    assisting(|ui| _ = ui.keys("245050501451323232").shows("column 5 must be 4/1"));
}

#[test]
fn enter_takes_the_lit_cards_whose_faces_are_certain_and_no_other() {
    assisting(|ui| {
        ui.keys(RUN).keys("⏎");
        assert_eq!(entered(ui), "");
        ui.paste(&format!("{BOARD} 1 A1 B3 D3")).shows("Flip the 4 lit cards");
        ui.check("assistant_certain").keys("⏎").shows("Flip B5").keys("⏎").shows("Round won");
    });
}

#[test]
fn the_panel_says_what_another_card_would_cost() {
    visiting(Store::Off, GoalKind::Coins, |ui| {
        ui.paste(CASH_OUT).keys("a2").shows("A2: 78% risk").shows("costs ");
        ui.keys("t").lacks("costs ");
    });
}

#[test]
fn a_gamble_that_is_not_the_safest_says_what_it_gains() {
    visiting(Store::Off, GoalKind::Coins, |ui| {
        ui.paste(BOLD_GAMBLE).shows("D5 is safer, but C3 gains ");
    });
}

#[test]
fn the_panel_counts_down_the_flips_that_keep_the_level() {
    visiting(Store::Off, GoalKind::Coins, |ui| {
        ui.paste("03010-12131-02102-10202-10001 4 B2").shows("4, 3 flips to keep");
        ui.paste(BOLD_GAMBLE).shows("4, safe");
    });
}

#[test]
fn four_quick_taps_of_undo_take_back_four_entries() {
    assisting(|ui| {
        ui.paste(BOARD).keys("322b53").shows("Round won");
        for _ in 0..4 {
            ui.wait(120).rush("u");
        }
        assert_eq!(entered(ui), "");
    });
}

#[test]
fn a_round_can_be_entered_by_tapping_alone_in_the_smallest_window() {
    assisting(|ui| {
        ui.resize(40, 16);
        let tap = |ui: &mut Harness<Assistant>, row_mark: &str, symbol: char| {
            let text = ui.text();
            let (y, row) =
                text.lines().enumerate().find(|(_, row)| row.contains(row_mark)).unwrap();
            let x = row.chars().position(|shown| shown == symbol).unwrap();
            ui.click(x as u16, y as u16);
        };
        RUN.chars().for_each(|digit| tap(ui, "7  8  9", digit));
        tap(ui, "2  3  X", '3');
        ui.shows("cash out").shows("undo");
        assert_eq!(entered(ui), "A1=3");
    });
}

#[test]
fn no_original_recipe_can_deal_a_line_of_14() {
    let recipes = Rules::Original.levels().flat_map(|level| Rules::Original.recipes(level));
    // A 14 is four 3s and a 2, in a line with no Voltorb.
    for recipe in recipes {
        assert!(
            recipe.threes < 4 || recipe.twos < 1 || recipe.most_free().in_a_line < 5,
            "{recipe:?}"
        );
    }
}

#[test]
fn a_prize_gives_the_rounds_left_and_a_cash_out_goes_into_the_total() {
    visiting(Store::Off, GoalKind::Coins, |ui| {
        ui.paste(CASH_OUT).shows("Cash out: that gains").check("assistant_cash_out");
        ui.keys("s").check("assistant_visit").keys("⏎").check("assistant_prizes");
        ui.click_on("Dratini").keys("↓⏎2000⏎").shows("2000 / 2100").shows("Rounds left");
        ui.keys("c⏎").shows("Cashed out for 96 coins").shows("2096 / 2100").shows("1 of 5");
        ui.keys("u").shows("2000 / 2100");
        ui.keys(":coins 2004⏎").shows("that reaches your target");
        ui.keys("⏎").shows("Dratini is yours").shows("Goldenrod").check("assistant_prize_won");
        ui.keys("⎋").click_on("I left the table").shows("0 of 5").shows("2100 / 2100");
    });
}

#[test]
fn the_goal_is_changed_in_the_visits_dialog() {
    visiting(Store::Off, GoalKind::Coins, |ui| {
        ui.paste(CASH_OUT).keys("g").shows("for coins");
        ui.keys("s↓↓↓↓→⎋").shows("for the win").shows("to win");
    });
}

#[test]
fn one_key_says_how_the_round_before_ended() {
    assisting(|ui| {
        ui.paste(LEVEL_2).keys("b22").paste(BOARD).shows("Flip A1").check("assistant_question");
        ui.keys("o").shows("cashed out for 2 coins").lacks("How did");
    });
}

#[test]
fn half_typed_clues_outlast_a_change_of_target_and_the_program() {
    let folder = tempfile::tempdir().unwrap();
    let store = || Store::At(folder.path().into());
    visiting(store(), GoalKind::Coins, |ui| _ = ui.keys(&RUN[..12]).keys(":target eevee⏎"));
    visiting(store(), GoalKind::Win, |ui| {
        ui.shows("0 / 6666").shows("for coins").keys(&RUN[12..]).shows("This is level 1");
    });
}

#[test]
#[cfg_attr(windows, ignore = "Windows can't remove a folder that holds an open file")]
fn a_failure_to_save_stays_in_view_beside_the_advice() {
    let folder = tempfile::tempdir().unwrap();
    visiting(Store::At(folder.path().into()), GoalKind::Win, |ui| {
        ui.paste(BOARD).lacks("[ERROR]");
        // Make saving fail, by replacing the saves' folder with a file.
        std::fs::remove_dir_all(folder.path().join("assistant")).unwrap();
        std::fs::write(folder.path().join("assistant"), "").unwrap();
        ui.keys("3").shows("[ERROR]").keys("2").shows("Flip B3").shows("[ERROR]");
    });
}

#[test]
fn the_sample_of_a_visit_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir_all(folder.path().join("assistant/saves")).unwrap();
    std::fs::copy(
        "tests/data/format-1/assistant/saves/original.json",
        folder.path().join("assistant/saves/original.json"),
    )
    .unwrap();
    visiting(Store::At(folder.path().into()), GoalKind::Win, |ui| {
        ui.shows("Resumed").shows("120 / 2100").shows("Flip D3");
        ui.keys("r").shows("Flip B3").keys("uuu");
        assert_eq!((entered(ui).as_str(), ui.screen().now().round.clues.is_some()), ("", true));
    });
}

/// Returns a random line of input for the assistant.
fn random_line(random: &mut Stream) -> String {
    let card = Position::all().nth(random.below(25)).unwrap();
    let face = ["1", "1", "2", "3", "x"][random.below(5)];
    let words = [
        "undo",
        "undo",
        "redo",
        "next",
        "cashout",
        "left",
        "ok",
        "status",
        "hint",
        "why",
        "odds",
        "again",
        "ended won",
        "ended lost",
        "ended cashout",
        "ended unknown",
        "clues-only",
        "clues-only off",
        "level 5",
        "level ?",
        "streak 3",
        "coins 150",
        "target abra",
        "goal win",
        "nonsense",
    ];
    match random.below(12) {
        0 => [BOARD, LEVEL_2, FAN_GAME, CASH_OUT][random.below(4)].to_owned(),
        1 => format!("{BOARD} 1 A1 B3 B5"),
        2 => format!("lost {card}"),
        3 | 4 => format!("{card}={face}"),
        5..8 => face.to_owned(),
        _ => words[random.below(words.len())].to_owned(),
    }
}

fn in_line_mode(style: LineStyle, lines: &[String]) -> Visit {
    let session = Session::open(Store::Off, Visit::new(Rules::Original, GoalKind::Coins));
    let mut console = Console::new(Vec::new(), English).with_style(style);
    let mut assistant =
        LineAssistant::new(AssistantController::new(session), Vec::new(), None, Connection::Piped);
    converse(&mut assistant, &mut LineInput::of_text(lines.join("\n")), &mut console).unwrap();
    assistant.controller.into_session().game().clone()
}

#[test]
fn the_same_commands_leave_all_three_modes_in_the_same_state() {
    for seed in 0..4 {
        let mut random = Stream::new(seed, &[]);
        let mut lines: Vec<String> = (0..60).map(|_| random_line(&mut random)).collect();
        lines.extend([&format!("{BOARD} 1"), "lost A3", "level 5", "next"].map(String::from));
        let mut on_screen = visiting(Store::Off, GoalKind::Coins, |ui| {
            for line in &lines {
                ui.wait(1000).rush(&format!(":{line}⏎")).settle();
            }
        });
        // Only the full screen has half-typed clues.
        on_screen.draft = None;
        assert_eq!(on_screen.ledger().standing().levels.known().map(Level::get), Some(5));
        assert!(on_screen.ledger().rounds().count() > 1, "seed {seed} did too little");
        assert_eq!(in_line_mode(LineStyle::Blocks, &lines), on_screen, "seed {seed}");
        assert_eq!(in_line_mode(LineStyle::Spoken, &lines), on_screen, "seed {seed}");
    }
}

#[test]
fn undo_brings_back_the_cards_of_a_position_that_a_paste_replaced() {
    assisting(|ui| {
        ui.paste(&format!("{BOARD} 1 A1 B3")).paste(LEVEL_2).keys("u");
        assert_eq!(entered(ui), "A1=3 B3=2");
    });
}

fn watching(
    test: impl FnOnce(&mut Harness<Assistant>, &dyn Fn(&mut Harness<Assistant>, Option<&str>, u64)),
) {
    let (sender, events) = std::sync::mpsc::channel();
    let analyst = Analyst::new(move |reply| drop(sender.send(Event::Answer(Box::new(reply)))));
    let mut screen = Assistant::new(
        Session::open(Store::Off, Visit::new(Rules::Original, GoalKind::Coins)),
        analyst,
    );
    screen.follow(idle_follower());
    let start = Instant::now();
    let show = |ui: &mut Harness<Assistant>, face_up: Option<&str>, seconds| {
        let frame = frame_of(
            face_up.map(|_| BOARD),
            face_up.unwrap_or(""),
            start + Duration::from_secs(seconds),
        );
        ui.deliver(Event::Picture(frame.into()));
    };
    test(&mut Harness::with_events(&mut screen, English, events), &show);
}

#[test]
fn while_watching_no_key_enters_a_card_and_advice_stands_only_in_view() {
    watching(|ui, show| {
        show(ui, Some("A1"), 0);
        ui.shows("Flip D3").lacks("showed").keys("x2u").check("assistant_watching");
        assert_eq!(entered(ui), "A1=3");
        show(ui, None, 1);
        show(ui, None, 2);
        ui.shows("no game in view").lacks("D3");
    });
}

#[test]
fn playing_shows_its_progress_and_any_key_pauses_it() {
    watching(|ui, show| {
        ui.keys(":target dratini⏎:play⏎");
        show(ui, Some(""), 0);
        show(ui, Some("A1"), 65);
        ui.shows("playing for you").shows("1:05").check("assistant_playing");
        for key in ["z", " ", "⎋⎋"] {
            ui.wait(1000).keys(key);
            show(ui, Some("A1"), 65);
            ui.shows("Press Enter to go on").wait(1000).keys("⏎").shows("playing for you");
        }
    });
}
