use std::time::Duration;

use super::GRID;
use super::model::{Awaits, Model, Onlooker, Screens, between_rounds, frame_of, scene_of};
use crate::i18n::{Language, Say};
use crate::seed::Stream;
use crate::voltorb::analysis::GoalKind;
use crate::voltorb::control::assistant::{AssistantCommand, Entry};
use crate::voltorb::domain::{Card, Level, Outcome, Position};
use crate::voltorb::picture::enter_picture;
use crate::voltorb::picture::play::Tap;
use crate::voltorb::picture::reader::{Figures, Front, Scene, Side, Unreadable};
use crate::voltorb::read_position;
use crate::voltorb::session::Fact;

/// Only level 1 deals this board, and only level 2 the next.
const OTHER: &str = "11121-11120-01011-11201-10013";
const LEVEL_2: &str = "01121-11201-22010-00120-11121";

fn board(face_up: &str) -> Scene {
    scene_of(GRID, face_up, Front::Buttons)
}

fn typed(text: &str) -> Entry {
    let (puzzle, level) = read_position(text, crate::voltorb::domain::Rules::Original).unwrap();
    Entry::Position { puzzle, level }
}

/// Mostly a safe card, so that rounds end in every way.
fn any_move(model: &Model, random: &mut Stream) -> Tap {
    let round = model.game.round();
    let worst = match random.below(40) {
        0..2 => return Tap::Quit,
        2..4 => 0,
        4..20 => 1,
        _ => 2,
    };
    let cards: Vec<_> = Position::all()
        .filter(|&at| round.card(at).is_none() && round.board().card(at).number() >= worst)
        .collect();
    Tap::Card(cards[random.below(cards.len())])
}

/// Plays rounds, of whose frames one in `one_in` is seen, and calls `check` at each new board.
fn watch(
    seed: u64,
    screens: Screens,
    frames_of_waiting: usize,
    one_in: usize,
    mut check: impl FnMut(&Onlooker, &Model),
) {
    let mut random = Stream::new(seed, &[]);
    let mut model = Model::new(seed, screens);
    let mut onlooker = Onlooker::new();
    let mut rounds = 0;
    while rounds < 12 {
        let (scene, awaits) = model.frame();
        for _ in 0..if awaits == Awaits::Nothing { 1 } else { frames_of_waiting } {
            if random.below(one_in) == 0 {
                onlooker.see(scene);
            }
        }
        // A player waits for the advice on a new board.
        if model.is_at_the_board() && awaits == Awaits::Choice && scene.sides == [Side::Back; 25] {
            onlooker.see(scene);
            check(&onlooker, &model);
            rounds += 1;
        }
        match (awaits, scene.front) {
            (Awaits::Nothing, _) => {}
            (Awaits::AnyTap, _) => model.tap(Tap::GoOn),
            (_, Front::Menu) => model.tap(Tap::Play),
            (_, Front::YesOrNo) => model.tap(if random.below(4) == 0 { Tap::No } else { Tap::Yes }),
            _ => model.tap(any_move(&model, &mut random)),
        }
    }
}

#[test]
fn the_total_the_level_and_the_streak_are_right_after_every_round_whichever_frames_are_dropped() {
    for (seed, one_in) in (0..8).zip([1, 2].into_iter().cycle()) {
        for screens in [Screens::Both, Screens::Lower] {
            watch(seed, screens, 16, one_in, |onlooker, Model { game, .. }| {
                let now = onlooker.controller.now();
                let expected = (game.total_coins(), Some(game.level()), game.streak());
                assert_eq!(
                    (now.coins, now.levels.known(), now.streak),
                    expected,
                    "{seed} {screens:?}"
                );
                assert!(!now.may_be_short && now.question().is_none(), "{seed} {screens:?}");
            });
        }
    }
}

#[test]
fn when_whole_scenes_are_missed_the_total_is_still_right_or_says_that_it_may_be_short() {
    let mut doubts = 0;
    for seed in 0..8 {
        watch(seed, Screens::Both, 2, 4, |onlooker, model| {
            let now = onlooker.controller.now();
            assert_eq!((now.coins, now.question()), (model.game.total_coins(), None), "{seed}");
        });
        watch(seed, Screens::Lower, 4, 4, |onlooker, model| {
            let now = onlooker.controller.now();
            let total = model.game.total_coins();
            assert!(
                now.coins == total || now.may_be_short && now.coins < total,
                "{seed}: {} of {total}",
                now.coins
            );
            doubts += usize::from(now.may_be_short);
        });
    }
    assert!(doubts > 0);
}

#[test]
fn a_voltorb_that_was_missed_is_no_cash_out() {
    let mut onlooker = Onlooker::new();
    for scene in [
        board("A1"),
        scene_of(GRID, "A1", Front::SmallBox),
        board("all"),
        scene_of(OTHER, "", Front::Buttons),
    ] {
        onlooker.see(scene);
    }
    let now = onlooker.controller.now();
    assert_eq!((now.coins, now.question().map(<[_]>::len)), (0, Some(2)));
}

#[test]
fn cards_beside_a_text_box_count_at_once_but_only_for_a_board_that_is_known() {
    let mut onlooker = Onlooker::new();
    let beside_box = scene_of(GRID, "A1 B1 E5", Front::SmallBox);
    assert!(matches!(
        enter_picture(&beside_box, &mut onlooker.controller),
        Err(Unreadable::CoveredClue(_))
    ));
    for scene in [board(""), beside_box] {
        enter_picture(&scene, &mut onlooker.controller).unwrap();
    }
    assert_eq!(onlooker.controller.now().round.flips(), 3);
}

#[test]
fn a_state_that_is_loaded_after_a_voltorb_is_played_on_and_won() {
    let after_loss =
        [board("all"), between_rounds(Front::Menu), scene_of(OTHER, "", Front::Buttons)];
    for (scenes_before_load, loaded) in [(0, "A1"), (1, ""), (3, "A1")] {
        let mut onlooker = Onlooker::new();
        onlooker.see(board("A1"));
        onlooker.see(scene_of(GRID, "A1 A3", Front::SmallBox));
        after_loss[..scenes_before_load].iter().for_each(|&scene| _ = onlooker.see(scene));
        onlooker.see_for_a_second(board(loaded));
        assert!(onlooker.controller.query().is_some(), "{scenes_before_load}");
        onlooker.see(board("A1 B3 B5 D3"));
        let now = onlooker.controller.now();
        assert_eq!((now.coins, now.may_be_short), (36, false), "{scenes_before_load}");
    }
}

#[test]
fn a_game_that_is_paused_while_its_cards_turn_back_keeps_its_win() {
    let mut onlooker = Onlooker::new();
    for face_up in ["A1", "A1 B3 B5 D3", "all"] {
        onlooker.see(board(face_up));
    }
    onlooker.see_for_a_second(board(""));
    onlooker.see(between_rounds(Front::Menu));
    assert_eq!(
        (onlooker.controller.now().coins, onlooker.controller.now().may_be_short),
        (36, false)
    );
}

#[test]
fn the_upper_screen_tells_of_coins_brought_and_spent_and_of_leaving_the_table() {
    let showing = |scene, total, level| Scene {
        figures: Figures { total: Some(total), in_hand: Some(0), level: Level::new(level) },
        ..scene
    };
    let mut onlooker = Onlooker::new();
    onlooker.controller.handle(Fact::Streak(2).into());
    let mut standing_after = |scene| {
        onlooker.see(scene);
        let now = onlooker.controller.now();
        (now.coins, now.levels.known().unwrap().get(), now.streak)
    };
    assert_eq!(standing_after(showing(board("A1"), 684, 1)), (684, 1, 2));
    assert_eq!(standing_after(board("A1 B1 C1 D1 E1 B3 B5 D3")), (720, 2, 3));
    assert_eq!(standing_after(showing(between_rounds(Front::Menu), 20, 1)), (20, 1, 0));
    assert_eq!(standing_after(showing(scene_of(LEVEL_2, "", Front::Buttons), 20, 7)), (20, 2, 0));
}

#[test]
fn a_covered_card_withdraws_the_advice_after_a_second_and_is_named() {
    let mut covered = board("A1");
    covered.sides[12] = Side::Unclear;
    let mut onlooker = Onlooker::new();
    onlooker.see(covered);
    assert!(onlooker.controller.query().is_some());
    onlooker.see_for_a_second(covered);
    assert!(onlooker.controller.query().is_none());
    assert_eq!(onlooker.follower.state().say(Language::English), "C3 is covered");
    onlooker.see(board("A1"));
    assert!(onlooker.controller.query().is_some());
}

#[test]
fn the_screen_outlasts_a_stray_entry_and_a_new_start() {
    let stray_voltorb = Entry::flip("A2".parse().unwrap(), Card::Voltorb).into();
    for stray in [
        stray_voltorb,
        AssistantCommand::Undo,
        Entry::CashOut.into(),
        Fact::StartOver(GoalKind::Coins).into(),
    ] {
        let mut onlooker = Onlooker::new();
        onlooker.see(board("A1"));
        let before = onlooker.controller.query();
        onlooker.controller.handle(stray);
        assert_ne!(onlooker.controller.query(), before);
        onlooker.see(board("A1"));
        assert_eq!((onlooker.controller.query(), onlooker.controller.now().coins), (before, 0));
    }
}

#[test]
fn a_board_that_fits_no_level_is_a_fan_games_only_if_every_digit_is_beyond_doubt() {
    let mut onlooker = Onlooker::new();
    let clear = scene_of("21111-11111-11111-11111-11110", "", Front::Unknown);
    let mut doubtful = clear;
    doubtful.lines[3] = None;
    assert_eq!(enter_picture(&doubtful, &mut onlooker.controller), Err(Unreadable::UnclearClues));
    enter_picture(&clear, &mut onlooker.controller).unwrap();
    assert!(onlooker.controller.now().uses_clues_alone());
    enter_picture(&board(""), &mut onlooker.controller).unwrap();
    assert!(!onlooker.controller.now().uses_clues_alone());
}

#[test]
fn typed_clues_after_a_picture_keep_its_cards_or_ask_how_it_ended() {
    let mut onlooker = Onlooker::new();
    let controller = &mut onlooker.controller;
    enter_picture(&board("A1 B3"), controller).unwrap();
    controller.enter([typed(GRID)]);
    assert_eq!(controller.now().round.flips(), 2);
    controller.enter([typed(OTHER)]);
    assert_eq!(controller.now().question().map(|choices| choices[0].coins), Some(6));
}

#[test]
fn a_picture_that_corrects_mistyped_clues_is_the_same_round() {
    let mut onlooker = Onlooker::new();
    let controller = &mut onlooker.controller;
    controller.enter([
        typed("31010-11203-10110-11211-11110"),
        Entry::flip("A1".parse().unwrap(), Card::Three),
    ]);
    enter_picture(&board("A1"), controller).unwrap();
    assert_eq!(
        (controller.now().round.clues, controller.now().may_be_short),
        (board("").clues.ok(), false)
    );
}

#[test]
fn flips_may_have_gone_unseen_between_two_pictures_of_fresh_boards() {
    let mut onlooker = Onlooker::new();
    let controller = &mut onlooker.controller;
    for grid in [GRID, OTHER] {
        enter_picture(&scene_of(grid, "", Front::Buttons), controller).unwrap();
    }
    assert!(controller.now().question().is_some());
    controller.enter([Entry::Ended(Some(Outcome::CashedOut))]);
    assert!(controller.now().question().is_none() && controller.now().may_be_short);
}

#[test]
fn a_loaded_state_takes_back_the_rounds_that_came_after_it() {
    let mut onlooker = Onlooker::new();
    for scene in [board("A1"), board("A1 B3 B5 D3"), between_rounds(Front::Menu)] {
        onlooker.see(scene);
    }
    onlooker.see(scene_of(LEVEL_2, "A4", Front::Buttons));
    onlooker.see_for_a_second(board("A1"));
    let now = onlooker.controller.now();
    assert_eq!((now.coins, now.round.clues), (0, board("").clues.ok()));
}

#[test]
fn a_cash_out_is_not_assumed_once_the_game_has_been_out_of_view() {
    for (frames_out_of_view, expected) in [(0, (3, false)), (2, (0, true))] {
        let mut onlooker = Onlooker::new();
        onlooker.see(board("A1"));
        onlooker.see(scene_of(GRID, "A1", Front::YesOrNo));
        for _ in 0..frames_out_of_view {
            onlooker.now += Duration::from_secs(1);
            onlooker.follower.see(frame_of(None, "", onlooker.now), &mut onlooker.controller);
        }
        onlooker.see(between_rounds(Front::Menu));
        let now = onlooker.controller.now();
        assert_eq!((now.coins, now.may_be_short), expected);
    }
}

#[test]
fn a_picture_with_no_round_to_play_says_why() {
    let cases = [
        (between_rounds(Front::Menu), Unreadable::BetweenRounds),
        (board("all"), Unreadable::RoundOver),
    ];
    for (scene, reason) in cases {
        assert_eq!(enter_picture(&scene, &mut Onlooker::new().controller), Err(reason));
    }
}

#[test]
fn a_total_beside_the_large_box_may_still_be_counting_and_is_not_taken() {
    let figures = Figures { total: Some(2), in_hand: Some(1), level: None };
    let mut onlooker = Onlooker::new();
    onlooker.see(board("A1"));
    onlooker.see(Scene { figures, ..scene_of(GRID, "A1", Front::LargeBox) });
    onlooker.see(between_rounds(Front::Menu));
    assert_eq!(onlooker.controller.now().coins, 3);
}
