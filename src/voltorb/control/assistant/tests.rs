use super::*;
use crate::storage::Store;
use crate::voltorb::analysis::{GoalKind, Watch};
use crate::voltorb::domain::{Level, Outcome, Rules};
use crate::voltorb::read_position;
use crate::voltorb::session::{Prize, Target};
use crate::voltorb::solver::Solver;

/// A board that occurs only at level 1. Its 2s and 3s are A1=3, B3=2, B5=3 and D3=2.
const EASY: &str = "31010-11203-10110-11211-11101";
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
    Entry::Adjust(Adjustment::Level(Level::new(number)))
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
    controller.now().round.levels.iter().map(Level::get).collect()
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
    controller.enter([Entry::Adjust(Adjustment::Coins(36)), level(5), Entry::NextRound]);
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
    assert_eq!(after([won(), Entry::NextRound, won(), Entry::NextRound]).now().coins, 72);
}

#[test]
fn the_clues_typed_again_in_mid_round_keep_the_cards() {
    for first in [EASY, MISTYPED] {
        let controller = after([position(first), flip("A1", 3), flip("B3", 2), position(EASY)]);
        assert_eq!(controller.now().round.coins(Rules::Original), 6, "{first}");
    }
}

fn next_board(text: &str) -> Vec<Entry> {
    let (puzzle, _) = read_position(text, Rules::Original).unwrap();
    vec![Entry::NextBoard { puzzle, revealed: None }]
}

#[test]
fn a_picture_that_corrects_mistyped_clues_is_the_same_round() {
    let mut controller = after([Entry::Adjust(Adjustment::Streak(3)), position(MISTYPED)]);
    let reports = controller.enter_seen(next_board(EASY));
    assert!(matches!(reports[..], [AssistantReport::PositionTaken(_)]), "{reports:?}");
    assert_eq!(controller.now().round.streak, 3);
}

#[test]
fn a_picture_that_no_level_deals_uses_the_clues_alone_for_its_own_round() {
    let mut controller = open(Store::Off);
    controller.enter_seen(vec![position(FAN_GAME)]);
    assert!(controller.now().uses_clues_alone());
    controller.enter_seen(next_board(EASY));
    assert!(controller.query().is_some() && !controller.now().uses_clues_alone());
}

#[test]
fn correcting_the_clues_of_a_misread_picture_brings_back_the_odds_of_the_level() {
    let mut controller = open(Store::Off);
    controller.enter_seen(vec![position(FAN_GAME)]);
    let (puzzle, _) = read_position(LEVEL_2, Rules::Original).unwrap();
    assert_eq!(refusal(&controller.enter([Entry::CorrectClues(*puzzle.clues())])), None);
    assert!(!controller.now().uses_clues_alone());
}

#[test]
fn clearing_a_misread_card_brings_back_the_odds_of_the_level() {
    let mut controller = open(Store::Off);
    controller.enter_seen(vec![position("5/1 5/1 5/2 3/3 6/0 4/2 5/1 5/1 7/1 3/2 C4=3")]);
    assert!(controller.now().uses_clues_alone());
    assert_eq!(refusal(&controller.enter([Entry::Clear("C4".parse().unwrap())])), None);
    assert!(!controller.now().uses_clues_alone());
}

#[test]
fn a_total_typed_after_a_win_at_the_cap_survives_entering_that_win_again() {
    let total = |coins| Entry::Adjust(Adjustment::Coins(coins));
    let won = || position(&format!("{EASY} 1 A1 B3 B5 D3"));
    assert_eq!(after([total(49_990), won(), total(100), won()]).now().coins, 100);
}

#[test]
fn a_total_below_the_last_win_survives_entering_that_win_again() {
    let spent_some = Entry::Adjust(Adjustment::Coins(10));
    let won = || position(&format!("{EASY} 1 A1 B3 B5 D3"));
    assert_eq!(after([won(), spent_some, won(), won()]).now().coins, 10);
}

#[test]
fn typing_the_same_total_remembers_that_a_win_was_capped() {
    let total = |coins| Entry::Adjust(Adjustment::Coins(coins));
    let won = position(&format!("{EASY} 1 A1 B3 B5 D3"));
    let taken_back = position(&format!("{EASY} 1 A1"));
    assert_eq!(after([total(49_990), won, total(50_000), taken_back]).now().coins, 49_990);
}

#[test]
fn taking_back_a_win_that_filled_the_coin_case_restores_the_total() {
    let nearly_full = Entry::Adjust(Adjustment::Coins(49_990));
    let won = position(&format!("{EASY} 1 A1 B3 B5 D3"));
    let controller = after([nearly_full, won, position(&format!("{EASY} 1 A1"))]);
    assert_eq!(controller.now().coins, 49_990);
}

#[test]
fn a_level_and_a_streak_given_while_a_question_is_open_outlast_its_answer() {
    let mut controller = after([position(FIVE_OR_SIX), flip("A1", 3), position(ALSO_FIVE_OR_SIX)]);
    controller.enter([level(6), Entry::Adjust(Adjustment::Streak(3))]);
    assert_eq!(refusal(&controller.enter([Entry::Ended(Outcome::Lost)])), None);
    assert_eq!((levels(&controller), controller.now().round.streak), (vec![6], 3));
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
    assert!(matches!(reports[0], AssistantReport::CardCorrected { was: Card::One, .. }));
    assert_eq!(controller.now().round.coins(Rules::Original), 3);
}

#[test]
fn leaving_the_table_in_mid_round_pays_the_round() {
    let left = Entry::Adjust(Adjustment::LeftTable);
    let controller = after([position(EASY), flip("A1", 3), flip("D3", 2), left]);
    assert_eq!((controller.now().coins, levels(&controller)), (6, vec![1]));
}

#[test]
fn clues_only_takes_the_refused_board_and_lasts_for_the_visit() {
    let mut controller = open(Store::Off);
    assert!(refusal(&controller.enter([position(FAN_GAME)])).is_some());
    assert!(controller.offers_clues_alone());
    controller.handle(Adjustment::Odds(OddsFrom::CluesAlone).into());
    assert!(controller.query().is_some() && !controller.offers_clues_alone());
    assert_eq!(refusal(&controller.enter([Entry::CashOut, position(FAN_GAME)])), None);
}

#[test]
fn a_round_that_ended_unseen_is_asked_about_while_advice_goes_on() {
    let played = || [position(LEVEL_2), flip("B2", 2), position(EASY)];
    let mut controller = after(played());
    let choices = &controller.now().open_endings[0].choices;
    let outcomes: Vec<_> = choices.iter().map(|choice| choice.result.outcome).collect();
    // `Won` isn't among the choices. Winning the `LEVEL_2` round would have led to level 3, but the
    // next board, `EASY`, occurs only at level 1.
    assert_eq!(outcomes, [Outcome::CashedOut, Outcome::Lost]);
    assert_eq!(advise(&mut controller).card(), "A1".parse().ok());

    assert_eq!(refusal(&controller.enter([Entry::Ended(Outcome::Won)])), Some(&Refusal::NotAsked));
    controller.enter([Entry::Ended(Outcome::CashedOut)]);
    assert_eq!((controller.now().coins, controller.now().open_endings.len()), (2, 0));

    let mut corrected = after(played());
    corrected.enter([Entry::Adjust(Adjustment::Coins(2)), Entry::Ended(Outcome::CashedOut)]);
    assert_eq!(corrected.now().coins, 2);
}

#[test]
fn the_next_board_shows_that_a_round_was_won() {
    let Entry::Position { puzzle, .. } = position(LEVEL_2) else { unreachable!() };
    let next_board = Entry::NextBoard { puzzle, revealed: EASY.parse().ok() };
    let controller = after([position(EASY), flip("A1", 3), next_board]);
    assert_eq!((controller.now().coins, controller.now().open_endings.len()), (36, 0));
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
    assert_eq!((controller.now().coins, controller.now().round.streak), (36, 1));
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

#[test]
fn everything_that_a_visit_holds_is_saved_and_opens_again() {
    let folder = tempfile::tempdir().unwrap();
    let mut controller = open(Store::At(folder.path().into()));
    let target = Adjustment::Target(Prize::named("TM58").map(Target::from));
    let entries = [Entry::Adjust(target), position(FIVE_OR_SIX), flip("A1", 3), position(EASY)];
    for entry in entries.into_iter().chain([flip("A3", 0)]) {
        controller.enter([entry]);
    }
    controller.keep_draft(Some([Some(3); 20]));
    let visit = controller.into_session().game().clone();
    assert!(visit.now().ended.is_some() && !visit.now().open_endings.is_empty());
    assert_eq!(open(Store::At(folder.path().into())).session().game(), &visit);

    let (_folder, sample) = with_save(include_str!("../../../../tests/data/visits/1.2.0.json"));
    assert_eq!(sample.session().game(), &visit);
}
