use super::*;
use crate::voltorb::analysis::GoalKind;
use crate::voltorb::session::{Moment, Visit};
use crate::voltorb::tui::screens::assistant::Assistant;

/// The level and the clues of `BOARD`, as the real game shows them.
const RUN: &str = "1052071032060041070041061032052";

fn assisting(test: impl FnOnce(&mut Harness<Assistant>)) {
    visiting(Store::Off, GoalKind::Win, test);
}

fn visiting(store: Store, goal: GoalKind, test: impl FnOnce(&mut Harness<Assistant>)) {
    let (analyst, replies) = analyst();
    let session = Session::open(store, Visit::new(Moment::first(Rules::Original, goal)));
    test(&mut Harness::with_events(&mut Assistant::new(session, analyst), English, replies));
}

#[test]
fn one_run_of_keys_leads_to_the_best_card_in_any_spelling() {
    for run in [
        RUN,
        "1⇥5⇥2⇥7⇥1⇥3⇥2⇥6⇥0⇥4⇥1⇥7⇥0⇥4⇥1⇥6⇥1⇥3⇥2⇥5⇥2",
        "152713260417041613252",
        "1 5/2 7/1 3/2 6/0 4/1  7/0 4/1 6/1 3/2 5/2",
    ] {
        assisting(|ui| _ = ui.keys(run).shows("A1 is safe").shows("Win chance"));
    }
    assisting(|ui| {
        _ = ui
            .keys(&RUN[..14])
            .check("assistant_form")
            .keys(&RUN[14..])
            .check("assistant_round")
            .check_colors("assistant_round");
    });
}

#[test]
fn a_mistake_is_pointed_out_and_corrected_alone() {
    assisting(|ui| {
        ui.keys("1052074")
            .shows("7/4 of row B")
            .shows("! 7")
            .keys(&RUN[7..])
            .shows("Type the sum of row B");
        ui.keys("072").shows("add up to 7, but the columns' to 6").keys("←1").shows("A1 is safe");
        ui.keys("2").keys("e").shows("Choose a clue").keys("9⎋").lacks("[ERROR]");
    });
}

#[test]
fn flips_can_be_undone_and_redone_even_after_a_voltorb() {
    assisting(|ui| {
        ui.keys(RUN)
            .keys("x")
            .shows("contradicts the clue 7/0 of column 1")
            .keys("3")
            .shows("D3 is safe");
        let before = ui.text();
        ui.click(13, 3, false).keys("x").shows("Boom").keys("u");
        assert_eq!(ui.text(), before);
        ui.keys("r")
            .shows("Boom")
            .keys("⏎")
            .shows("The next round is on level 1")
            .keys("u")
            .shows("Boom");
    });
}

#[test]
fn a_typo_in_the_last_clue_or_an_undo_too_many_costs_no_other_clue() {
    assisting(|ui| {
        ui.keys(&RUN[..28]).keys("062").shows("add up to 25, but the column sums to 26");
        ui.keys("⌫⌫52").shows("A1 is safe").keys("u").shows("Back to the clues");
        ui.keys("⏎").shows("A1 is safe");
    });
}

#[test]
fn a_pasted_line_is_a_position_and_the_next_round_follows_the_rules() {
    assisting(|ui| {
        ui.paste("7/1 6/0")
            .shows("there are 2")
            .paste(&format!("# note\r\n{BOARD} 1 A1 B3 B5 D3\n"));
        ui.shows("1 → 2").keys("n").shows("level 2").shows("sum of row A");
    });
}

#[test]
fn clues_of_another_level_name_the_levels_that_fit_and_offer_the_clues_alone() {
    assisting(|ui| {
        _ = ui
            .keys("5")
            .keys(&RUN[1..])
            .shows("the levels that do: 1.")
            .keys("a")
            .shows("from the clues alone")
            .keys("ae1")
            .shows("A1 is safe");
    });
}

#[test]
fn random_input_breaks_nothing() {
    (0..2).for_each(|seed| assisting(|ui| ui.monkey(seed, 1000)));
}

#[test]
fn a_card_that_does_not_fit_is_blamed_before_earlier_ones_and_can_be_undone() {
    assisting(|ui| {
        ui.keys("5033052053061051033051071014081");
        for (row, face) in [(3, "2"), (4, "2"), (2, "3"), (1, "2")] {
            ui.click(38, 3 + 3 * row, false).keys(face);
        }
        ui.shows("[ERROR] B5=2 contradicts")
            .shows("Press u to undo B5=2")
            .keys("u")
            .lacks("[ERROR]")
            .shows("12");
    });
}

#[test]
fn nine_clues_of_two_digits_give_the_tenth_and_enter_takes_it() {
    assisting(|ui| {
        ui.keys("1527132604170416132").shows("column 5 must be 5/2").keys("⏎").shows("A1 is safe");
    });
    assisting(|ui| _ = ui.keys("1527132604170419191").shows("No clue for column 5"));
    // The board is 20000-11111-11111-11111-00001, whose row E is 1/4.
    assisting(|ui| _ = ui.keys("0245050501451323232").shows("column 5 must be 4/1"));
}

#[test]
fn enter_takes_a_card_whose_face_is_certain_and_no_other() {
    assisting(|ui| {
        ui.keys(RUN).lacks("as expected").keys("⏎").shows("A1 is safe");
        ui.keys("jj").shows("as expected").keys("⏎").keys("u").shows("A1 is safe");
    });
}

#[test]
fn no_original_recipe_can_deal_a_line_of_14() {
    let recipes = Rules::Original.levels().flat_map(|level| Rules::Original.recipes(level));
    // Such a line is four 3s and a 2, with no Voltorb.
    for recipe in recipes {
        assert!(recipe.threes < 4 || recipe.twos < 1 || recipe.most_free().1 < 5, "{recipe:?}");
    }
}

const CASH_OUT: &str = "00201-20023-02002-20021-20002 7 A5 B5 C5 D5 E5 B1 D1 B4";

#[test]
fn a_prize_gives_the_rounds_left_and_a_cash_out_goes_into_the_total() {
    visiting(Store::Off, GoalKind::Coins, |ui| {
        ui.paste(CASH_OUT)
            .shows("Cash out: worth")
            .check("assistant_cash_out")
            .keys("s")
            .check("assistant_visit");
        ui.keys("⏎")
            .check("assistant_prizes")
            .click_on("Dratini")
            .keys("⏎⏎↓⏎2000⏎")
            .shows("2000/2100")
            .shows("Rounds left");
        ui.keys("c")
            .shows("Cashed out for 96 coins")
            .shows("2096/2100")
            .shows("1/5")
            .keys("u")
            .shows("2000/2100");
        ui.keys(":target 2096⏎")
            .shows("that reaches your target")
            .keys("c")
            .shows("Target reached");
        ui.keys("⎋").click_on("I left the table").shows("level 1").shows("0/5").shows("2096");
    });
}

#[test]
fn a_key_changes_the_goal_and_an_unknown_level_plays_for_the_round() {
    visiting(Store::Off, GoalKind::Coins, |ui| {
        ui.paste(&CASH_OUT.replace(" 7 ", " ? "))
            .shows("for round coins")
            .shows("96 coins this round");
        ui.keys("g").shows("Playing for the win").shows("to win.");
    });
}

#[test]
fn half_typed_clues_outlast_a_change_of_target_and_the_program() {
    let folder = tempfile::tempdir().unwrap();
    let store = || Store::At(folder.path().into());
    visiting(store(), GoalKind::Coins, |ui| _ = ui.keys(&RUN[..13]).keys(":target eevee⏎"));
    visiting(store(), GoalKind::Win, |ui| {
        _ = ui.shows("0/6666").shows("for coins").keys(&RUN[13..]).shows("A1 is safe");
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
        ui.shows("Resumed")
            .shows("120/2100")
            .shows("D3 is safe")
            .keys("r")
            .shows("B3 is safe")
            .keys("uuu")
            .shows("A1 is safe");
    });
}

#[test]
fn no_entry_loses_the_coins_of_a_round() {
    visiting(Store::Off, GoalKind::Coins, |ui| {
        ui.paste(&format!("{BOARD} 1 A1 B3 B5")).keys("3c").shows("[ERROR]").lacks("Cashed out");
        ui.keys("u:d3=2⏎:lost a3⏎").shows("[ERROR] The round is over");
        ui.paste("7/1 6/0 3/3 7/2 3/2 5/2 2/3 7/1 6/2 6/0")
            .keys(":status⏎")
            .shows("Total coins 36, level 2");
    });
}
