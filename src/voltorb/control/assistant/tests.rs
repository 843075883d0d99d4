use super::*;
use crate::storage::{Saved, Store};
use crate::voltorb::analysis::{GoalKind, Watch};
use crate::voltorb::domain::{Level, Outcome, Rules};
use crate::voltorb::read_position;
use crate::voltorb::session::{Prize, Target};
use crate::voltorb::solver::Solver;

/// A board that occurs only at level 1. Its 2s and 3s are A1=3, B3=2, B5=3 and D3=2.
const EASY: &str = "31010-11203-10110-11211-11101";
const OTHER_EASY: &str = "11121-11120-01011-11201-10013";
/// The clues of a board that occurs only at level 2.
const LEVEL_2: &str = "61 70 32 71 23 50 61 61 23 62";
/// The clues of a board that can't occur at any level.
const FAN_GAME: &str = "3/2 7/1 5/1 4/1 6/1 3/2 4/1 4/2 4/1 10/0";
/// A board that can occur at both level 5 and level 6.
const FIVE_OR_SIX: &str = "32020-12030-10021-20111-21000";
const ALSO_FIVE_OR_SIX: &str = "00011-01101-00323-11303-01031";
/// A mistyped copy of `EASY`. Its last two cards are swapped, which changes the clues of columns 4
/// and 5.
const MISTYPED: &str = "31010-11203-10110-11211-11110";

fn open(store: Store) -> AssistantController {
    AssistantController::new(Session::open(store, Visit::new(Rules::Original, GoalKind::Coins)))
}

fn position(text: &str) -> Entry {
    let (puzzle, level) = read_position(text, Rules::Original).unwrap();
    Entry::Position { puzzle, level }
}

fn flip(name: &str, number: u8) -> Entry {
    Entry::flip(name.parse().unwrap(), Card::ALL[usize::from(number)])
}

fn level(number: u8) -> Entry {
    Entry::Fact(Fact::Levels(Level::new(number).unwrap().into()))
}

/// Returns a controller that has handled each of `entries` as a separate undo step. Panics if any
/// is refused.
fn after(entries: impl IntoIterator<Item = Entry>) -> AssistantController {
    let mut controller = open(Store::Off);
    for entry in entries {
        let reports = controller.handle(entry.into());
        assert_eq!(refusal(&reports), None);
    }
    controller
}

fn refusal(reports: &[AssistantReport]) -> Option<&Refusal> {
    reports.iter().find_map(|report| match report {
        AssistantReport::Refused(refusal) => Some(refusal),
        _ => None,
    })
}

fn levels(controller: &AssistantController) -> Vec<u8> {
    controller.now().levels.iter().map(Level::get).collect()
}

fn advise(controller: &mut AssistantController) -> NextMove {
    let query = controller.query().unwrap().for_hint();
    controller.receive(&query.answer(&mut Solver::new(), &Watch::patient()).unwrap());
    controller.advice().unwrap().clone()
}

#[test]
fn a_round_is_counted_once_as_it_ends_and_corrections_apply_to_the_next() {
    let mut controller = after([position(&format!("{EASY} 1 A1 B3 B5")), flip("D3", 2)]);
    assert_eq!((controller.now().coins, levels(&controller)), (36, vec![2]));
    controller.enter([Entry::Fact(Fact::Total(36)), level(5), Entry::Fact(Fact::NextRound)]);
    assert_eq!((controller.now().coins, levels(&controller)), (36, vec![5]));

    controller.handle(AssistantCommand::Undo);
    controller.handle(AssistantCommand::Undo);
    assert_eq!((controller.now().coins, controller.now().round.flips()), (0, 3));
}

#[test]
fn a_won_position_pays_once_until_the_player_goes_on() {
    let won = || position(&format!("{EASY} 1 A1 B3 B5 D3"));
    let nearly_won = position(&format!("{EASY} 1 A1 B3 B5"));
    assert_eq!(after([won(), won()]).now().coins, 36);
    assert_eq!(after([won(), nearly_won, won()]).now().coins, 36);
    assert_eq!(after([won(), Entry::CashOut]).now().coins, 36);
    assert_eq!(
        after([won(), Entry::Fact(Fact::NextRound), won(), Entry::Fact(Fact::NextRound)])
            .now()
            .coins,
        72
    );
}

#[test]
fn the_clues_typed_again_in_mid_round_keep_the_cards() {
    for first in [EASY, MISTYPED] {
        let controller = after([position(first), flip("A1", 3), flip("B3", 2), position(EASY)]);
        assert_eq!(controller.now().round.coins(Rules::Original), 6, "{first}");
    }
}

#[test]
fn a_total_typed_after_a_win_at_the_cap_survives_entering_that_win_again() {
    let total = |coins| Entry::Fact(Fact::Total(coins));
    let won = || position(&format!("{EASY} 1 A1 B3 B5 D3"));
    assert_eq!(after([total(49_990), won(), total(100), won()]).now().coins, 100);
}

#[test]
fn taking_back_a_win_that_filled_the_coin_case_restores_the_total() {
    let nearly_full = Entry::Fact(Fact::Total(49_990));
    let won = position(&format!("{EASY} 1 A1 B3 B5 D3"));
    let controller = after([nearly_full, won, position(&format!("{EASY} 1 A1"))]);
    assert_eq!(controller.now().coins, 49_990);
}

#[test]
fn a_level_and_a_streak_given_while_a_question_is_open_outlast_its_answer() {
    let mut controller = after([position(FIVE_OR_SIX), flip("A1", 3), position(ALSO_FIVE_OR_SIX)]);
    controller.enter([level(6), Entry::Fact(Fact::Streak(3))]);
    assert_eq!(refusal(&controller.enter([Entry::Ended(Some(Outcome::Lost))])), None);
    assert_eq!((levels(&controller), controller.now().streak), (vec![6], 3));
}

#[test]
fn the_same_clues_entered_twice_keep_the_level() {
    let controller = after([level(6), position(FIVE_OR_SIX), position(FIVE_OR_SIX)]);
    assert_eq!(levels(&controller), [6]);
}

#[test]
fn the_level_is_worked_out_unless_it_came_with_the_position() {
    assert_eq!(levels(&after([position(LEVEL_2)])), [2]);
    assert_eq!(levels(&after([level(5), position(LEVEL_2)])), [2]);

    let mut controller = open(Store::Off);
    let reports = controller.enter([position(&format!("{LEVEL_2} 5"))]);
    assert!(matches!(refusal(&reports), Some(Refusal::NoBoard(NoCandidates::OtherLevels { .. }))));
    assert!(controller.now().is_blank());
}

#[test]
fn an_unknown_level_narrows_with_each_round() {
    assert_eq!(levels(&after([position(FIVE_OR_SIX)])), [5, 6]);
    assert_eq!(levels(&after([position(FIVE_OR_SIX), flip("A3", 0)])), [1]);
    let two_flips = position(&format!("{FIVE_OR_SIX} ? A1 B1"));
    assert_eq!(levels(&after([two_flips, Entry::CashOut])), [2]);
}

#[test]
fn the_right_face_replaces_a_wrong_one() {
    let mut controller = after([position(EASY), flip("A1", 1)]);
    let reports = controller.enter([flip("A1", 3)]);
    assert!(
        matches!(&reports[0], AssistantReport::News(news) if news.to_string() == "Corrected A1 from 1 to 3.")
    );
    assert_eq!(controller.now().round.coins(Rules::Original), 3);
}

#[test]
fn leaving_the_table_in_mid_round_pays_the_round() {
    let left = Entry::Fact(Fact::LeftTable);
    let controller = after([position(EASY), flip("A1", 3), flip("D3", 2), left]);
    assert_eq!((controller.now().coins, levels(&controller)), (6, vec![1]));
}

#[test]
fn clues_only_takes_the_refused_board_and_lasts_for_the_visit() {
    let mut controller = open(Store::Off);
    assert!(refusal(&controller.enter([position(FAN_GAME)])).is_some());
    assert!(controller.offers_clues_alone());
    controller.handle(Fact::Odds(OddsFrom::CluesAlone).into());
    assert!(controller.query().is_some() && !controller.offers_clues_alone());
    assert_eq!(refusal(&controller.enter([Entry::CashOut, position(FAN_GAME)])), None);
}

#[test]
fn a_round_that_ended_unseen_is_asked_about_while_advice_goes_on() {
    let played = || [position(LEVEL_2), flip("B2", 2), position(EASY)];
    let mut controller = after(played());
    let choices = controller.now().question().unwrap();
    let outcomes: Vec<_> = choices.iter().map(|choice| choice.outcome).collect();
    // `Won` isn't among the choices. Winning the `LEVEL_2` round would have led to level 3, but the
    // next board, `EASY`, occurs only at level 1.
    assert_eq!(outcomes, [Outcome::CashedOut, Outcome::Lost]);
    assert_eq!(advise(&mut controller).card(), "A1".parse().ok());

    assert_eq!(
        refusal(&controller.enter([Entry::Ended(Some(Outcome::Won))])),
        Some(&Refusal::NotAsked)
    );
    controller.enter([Entry::Ended(Some(Outcome::CashedOut))]);
    assert_eq!((controller.now().coins, controller.now().question()), (2, None));

    let mut corrected = after(played());
    corrected.enter([Entry::Fact(Fact::Total(2)), Entry::Ended(Some(Outcome::CashedOut))]);
    assert_eq!(corrected.now().coins, 2);
}

#[test]
fn the_next_board_shows_that_a_round_was_won() {
    let controller = after([position(EASY), flip("A1", 3), position(LEVEL_2)]);
    assert_eq!((controller.now().coins, controller.now().question()), (36, None));
}

#[test]
fn a_provisional_hint_is_no_advice() {
    let mut controller = after([position("21003-21130-10202-03110-00013 7")]);
    let query = controller.query().unwrap();
    let stopped = Watch { is_cancelled: &|| true, ..Watch::patient() };
    let mut analysis = query.answer(&mut Solver::new(), &stopped).unwrap();
    analysis.is_final = false;
    assert!(analysis.hinted_card().is_some());
    controller.receive(&analysis);
    let reports = controller.handle(AssistantCommand::Showed(Card::One));
    assert_eq!(refusal(&reports), Some(&Refusal::NoAdvisedCard));
}

#[test]
fn certain_cards_are_taken_together_and_the_winning_ones_last() {
    let mut controller = after([position(&format!("{EASY} 1 A1 B3 D3"))]);
    // B5, a known 3, is the last card needed to win. But only three cards are face up, and a round
    // needs eight flips to count towards reaching level 8. So four known 1s are advised first,
    // which makes B5 the eighth flip.
    let ones = advise(&mut controller).cards();
    assert_eq!((ones.len(), ones.contains("B5".parse().unwrap())), (4, false));
    controller.handle(AssistantCommand::TakeCertain);
    assert_eq!(advise(&mut controller).card(), "B5".parse().ok());
    controller.handle(AssistantCommand::TakeCertain);
    assert_eq!((controller.now().coins, controller.now().streak), (36, 1));
}

#[test]
fn prizes_go_by_name_or_number_and_the_old_names_still_work() {
    let names = [
        ("TM90", 2_000),
        ("tm 13 ice-beam", 10_000),
        ("Giga Impact", 15_000),
        ("기술머신75", 4_000),
        ("mr mime", 3_333),
        ("모래두지", 700),
    ];
    for (name, coins) in names {
        assert_eq!(Prize::named(name).map(|target| target.coins), Some(coins), "{name}");
    }
    assert_eq!(Prize::named("tm"), None);
}

fn with_save(json: &str) -> (tempfile::TempDir, AssistantController) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir_all(folder.path().join("assistant/saves")).unwrap();
    std::fs::write(folder.path().join("assistant/saves/original.json"), json).unwrap();
    let controller = open(Store::At(folder.path().into()));
    (folder, controller)
}

#[test]
fn a_visit_that_release_1_1_saved_on_a_result_counts_that_round_once() {
    let save = include_str!("../../../../tests/data/visits/1.1.0-on-a-result.json");
    let (_folder, mut controller) = with_save(save);
    assert_eq!((controller.now().coins, levels(&controller)), (136, vec![2]));
    let mut totals = Vec::new();
    for command in [AssistantCommand::Redo, AssistantCommand::Undo, AssistantCommand::Undo] {
        controller.handle(command);
        totals.push(controller.now().coins);
    }
    assert_eq!(totals, [136, 136, 100]);
    assert_eq!(controller.now().round.flips(), 3);
}

/// Where the visit stands, and where each undo leads.
fn history(mut controller: AssistantController) -> Vec<String> {
    let mut history = Vec::new();
    loop {
        let now = controller.now();
        let last_result = now.ended.as_ref().map(|ended| ended.result);
        let standing = format!(
            "{} {:?} {:?} {last_result:?}",
            visit::status(now),
            now.round.cards,
            now.question()
        );
        if history.last() == Some(&standing) {
            return history;
        }
        history.push(standing);
        controller.handle(AssistantCommand::Undo);
    }
}

#[test]
fn the_samples_of_both_formats_hold_the_same_visit() {
    let target = Fact::Target(Prize::named("TM58").map(Target::from));
    let entries =
        [Entry::Fact(target), position(FIVE_OR_SIX), flip("A1", 3), position(EASY), flip("A3", 0)];
    let expected = history(after(entries));
    let samples = [
        include_str!("../../../../tests/data/visits/1.2.0.json"),
        include_str!("../../../../tests/data/format-2/assistant/saves/original.json"),
    ];
    for sample in samples {
        let (_folder, controller) = with_save(sample);
        assert_eq!(controller.draft(), Some([Some(3); 20]));
        assert_eq!(history(controller), expected);
    }
}

#[test]
fn a_visit_that_release_1_2_saved_too_large_opens() {
    let mut save: serde_json::Value =
        serde_json::from_str(include_str!("../../../../tests/data/visits/1.2.0.json")).unwrap();
    let now = &mut save["game"]["now"];
    now["coins"] = 6_976.into();
    now["open_endings"] = vec![now["open_endings"][0].clone(); 6_000].into();
    assert!(save.to_string().len() > 1_000_000);
    assert_eq!(with_save(&save.to_string()).1.now().coins, 6_976);
}

#[test]
fn a_save_stops_growing_however_many_rounds_end_unseen() {
    let mut controller = after([Entry::Fact(Fact::Total(6_976))]);
    let mut sizes = Vec::new();
    for board in [EASY, OTHER_EASY].into_iter().cycle().take(160) {
        controller.enter([position(board)]);
        controller.enter([flip("A2", 1)]);
        sizes.push(serde_json::to_string(&controller.session().game().state()).unwrap().len());
    }
    assert!(sizes[159] < sizes[79] + 1_000 && sizes[159] < 100_000, "{sizes:?}");
    assert!(
        visit::standing(controller.now()).to_string().starts_with("Total coins at least 6976,")
    );
}

#[test]
fn a_fact_holds_whatever_is_corrected_before_it() {
    let won = || position(&format!("{EASY} 1 A1 B3 B5 D3"));
    let nearly_won = position(&format!("{EASY} 1 A1 B3 B5"));
    assert_eq!(
        after([won(), Entry::Fact(Fact::Total(10)), nearly_won, flip("D3", 2)]).now().coins,
        10
    );

    let controller = after([won(), level(5), Entry::Fact(Fact::Streak(3)), won()]);
    assert_eq!((levels(&controller), controller.now().streak), (vec![5], 3));

    let typed_with_level = position(&format!("{ALSO_FIVE_OR_SIX} 6"));
    let controller = after([
        position(FIVE_OR_SIX),
        flip("A1", 3),
        typed_with_level,
        Entry::Ended(Some(Outcome::Lost)),
    ]);
    assert_eq!(levels(&controller), [6]);
}

#[test]
fn a_cash_out_that_is_entered_twice_is_paid_once() {
    let played = || position(&format!("{EASY} 1 A1 B3"));
    assert_eq!(after([played(), Entry::CashOut, played(), Entry::CashOut]).now().coins, 6);
}

#[test]
fn the_question_can_be_declined_and_the_total_stays_in_doubt_until_it_is_given() {
    let mut controller =
        after([position(LEVEL_2), flip("B2", 2), position(EASY), Entry::Ended(None)]);
    assert_eq!((controller.now().question(), controller.now().may_be_short), (None, true));
    controller.handle(Fact::Total(2).into());
    assert!(!controller.now().may_be_short);
}

#[test]
fn the_odds_weigh_only_the_levels_that_remain_and_the_goal_plays_for_the_likeliest() {
    let first = "5/2 7/1 4/3 4/2 7/2 9/1 5/1 5/2 4/3 4/3 ? A1=1 A2=1 B3=1 B5=1 C2=1 D2=1 D3=1";
    let controller = after([
        position(first),
        Entry::CashOut,
        position("6/1 4/3 5/2 7/1 4/3 8/1 1/4 2/4 6/1 9/0"),
    ]);
    let query = controller.query().unwrap();
    let analysis = query.for_hint().answer(&mut Solver::new(), &Watch::patient()).unwrap();
    assert_eq!(
        (levels(&controller), (100.0 * analysis.risk("D3".parse().unwrap())).round() as u8),
        (vec![6, 7], 43)
    );
    assert_eq!(query.objective.kind(), GoalKind::Coins);
}

#[test]
fn with_the_clues_alone_a_level_still_counts_toward_the_target() {
    let facts = [Fact::Odds(OddsFrom::CluesAlone), Fact::Target(Some(Target::of_coins(2_100)))];
    let controller =
        after(facts.map(Entry::Fact).into_iter().chain([position(&format!("{FAN_GAME} 3"))]));
    assert!(controller.now().rounds_left().is_some() && !controller.now().lacks_level());
}

#[test]
fn a_second_window_with_only_a_target_does_not_hide_the_visit_that_was_played() {
    let folder = tempfile::tempdir().unwrap();
    let latest = || {
        let fresh = Visit::new(Rules::Original, GoalKind::Coins);
        AssistantController::new(Session::open_latest_of_setup(
            Store::At(folder.path().into()),
            fresh,
        ))
    };
    let mut played = latest();
    played.handle(Fact::Total(1_500).into());
    let mut second = latest();
    second.handle(Fact::Target(Some(Target::of_coins(200))).into());
    drop(played);
    second.into_session().save_now();
    assert_eq!(latest().now().coins, 1_500);
}

#[test]
fn a_position_that_was_only_asked_about_is_replaced_and_pays_nothing() {
    let controller = after([position(&format!("{EASY} 1 A1")), position(FIVE_OR_SIX)]);
    let now = controller.now();
    assert_eq!((now.coins, now.may_be_short, now.question()), (0, false, None));
}

#[test]
fn going_on_in_mid_round_pays_the_round_but_the_classic_rules_have_no_cash_out() {
    let played = || [position(EASY), flip("A1", 3)];
    let mut original = after(played());
    original.handle(Fact::NextRound.into());
    assert_eq!((original.now().coins, original.now().round.clues), (3, None));

    let visit = Visit::new(Rules::Classic, GoalKind::Win);
    let mut classic = AssistantController::new(Session::open(Store::Off, visit));
    classic.enter(played());
    assert!(refusal(&classic.handle(Entry::CashOut.into())).is_some());
    assert_eq!(classic.now().round.flips(), 1);
}

#[test]
fn a_level_typed_in_mid_round_replaces_the_one_that_came_with_the_position() {
    assert_eq!(levels(&after([position(&format!("{FIVE_OR_SIX} 5")), level(6)])), [6]);
}

#[test]
fn a_target_is_played_for_whatever_the_goal_was() {
    let facts = [Fact::Goal(GoalKind::Win), Fact::Target(Some(Target::of_coins(200)))];
    assert_eq!(after(facts.map(Entry::Fact)).now().goal, GoalKind::Coins);
}

#[test]
fn a_board_of_level_1_after_a_high_level_ends_the_streak() {
    let controller = after([level(5), Entry::Fact(Fact::Streak(3)), position(EASY)]);
    assert_eq!((levels(&controller), controller.now().streak), (vec![1], 0));
}

#[test]
fn a_voltorb_that_was_worked_out_is_saved() {
    let controller =
        after([position(EASY), Entry::Cards(vec![("A3".parse().unwrap(), Card::Voltorb)])]);
    let restored = Visit::restore(controller.session().game().state(), Vec::new()).unwrap();
    let restored = AssistantController::new(Session::open(Store::Off, restored));
    assert_eq!(restored.now().round.known_voltorbs.len(), 1);
}
