use std::ops::RangeInclusive;

use crate::seed::Stream;
use crate::storage::{Session, Store};
use crate::voltorb::analysis::GoalKind;
use crate::voltorb::control::assistant::{
    AssistantCommand, AssistantController, AssistantReport, Entry,
};
use crate::voltorb::domain::{
    Board, Card, Command, Game, Level, Line, Outcome, Position, Positions, Rules, Setup,
};
use crate::voltorb::picture::reader::Sighting;
use crate::voltorb::picture::sources::{Age, Continuity};
use crate::voltorb::picture::{Frame, Reading, Tracker, Unreadable, entries_for};
use crate::voltorb::session::Visit;

/// A board that only level 1 can deal. Winning it pays 36 coins, the product of its 3s (A1 and B5)
/// and its 2s (B3 and D3).
const FIRST: &str = super::GRID;
/// A second board that only level 1 can deal. Its first column is 1, Voltorb, 1, 2, 1.
const ALSO_LEVEL_1: &str = "11310-01101-12103-21011-11101";
/// A board that only level 2 can deal.
const LEVEL_2: &str = "10001-13201-03111-31110-11101";

fn cards(names: &str) -> Positions {
    names.split_whitespace().map(|name| name.parse::<Position>().unwrap()).collect()
}

/// Returns the positions of all the cards in the columns `numbers`. The leftmost column is 1.
fn columns(numbers: RangeInclusive<usize>) -> Positions {
    Position::all().filter(|at| numbers.contains(&(at.column() + 1))).collect()
}

fn reading(board: Board, face_up: Positions) -> Reading {
    let mut faces = [None; 25];
    for at in face_up.iter() {
        faces[at.index()] = Some(board.card(at));
    }
    Reading { clues: board.clues(), faces }
}

/// A test fixture with three parts: a simulated game, a tracker that reads pictures of that game,
/// and the assistant that the tracker updates.
struct Table {
    board: Board,
    flipped: Positions,
    continuity: Continuity,
    tracker: Tracker,
    assistant: AssistantController,
}

impl Table {
    fn watched(continuity: Continuity) -> Self {
        let visit = Visit::new(Rules::Original, GoalKind::Coins);
        Self {
            board: FIRST.parse().unwrap(),
            flipped: Positions::NONE,
            continuity,
            tracker: Tracker::default(),
            assistant: AssistantController::new(Session::open(Store::Off, visit)),
        }
    }

    /// Creates a simulated game on the board `grid`, and flips the cards in `flips`. The tracker
    /// watches the game continuously, as in a video, so it knows that it has missed no flips.
    fn filmed(grid: &str, flips: &str) -> Self {
        let mut table = Self::watched(Continuity::Unbroken);
        table.deal(grid).flip(flips);
        table
    }

    /// Deals `grid` and flips the cards in `flips`. The tracker is told that its pictures are
    /// occasional screenshots, so it must allow for flips that it didn't see.
    fn photographed(grid: &str, flips: &str) -> Self {
        let mut table = Self::watched(Continuity::AfterGap);
        table.deal(grid).flip(flips);
        table
    }

    /// Simulates a picture that stays unchanged on the screen. `sighting` is what the picture
    /// shows. Sends it to the tracker once for each `Age` (how long it has been unchanged), from
    /// `Age::New` up to `last`.
    fn show(&mut self, sighting: Sighting, last: Age) -> &mut Self {
        for age in [Age::New, Age::Steady, Age::Settled].into_iter().filter(|&age| age <= last) {
            let frame = Frame { sighting, age, continuity: self.continuity };
            let entries = self.tracker.entries(&frame, self.assistant.session().game());
            let reports = self.assistant.enter(entries);
            let is_refused = reports.iter().any(|it| matches!(it, AssistantReport::Refused(_)));
            assert!(!is_refused, "{reports:?}");
        }
        self
    }

    fn show_cards(&mut self, face_up: Positions, last: Age) -> &mut Self {
        self.show(Ok(reading(self.board, face_up)).into(), last)
    }

    fn deal(&mut self, grid: &str) -> &mut Self {
        self.board = grid.parse().unwrap();
        self.flipped = Positions::NONE;
        self.show_cards(Positions::NONE, Age::Settled)
    }

    fn flip(&mut self, names: &str) -> &mut Self {
        for name in names.split_whitespace() {
            self.turning(name).flip_unseen(name);
            self.show_cards(self.flipped, Age::Settled);
        }
        self
    }

    fn flip_unseen(&mut self, names: &str) -> &mut Self {
        self.flipped = self.flipped | cards(names);
        self
    }

    fn turning(&mut self, name: &str) -> &mut Self {
        self.show(Err(Unreadable::UnclearCard(name.parse().unwrap())).into(), Age::New)
    }

    /// Simulates a picture in which the game's text box hides row E and the column clues.
    fn text_box(&mut self) -> &mut Self {
        let row_e = Line::from_label('E').unwrap();
        let clear_faces = reading(self.board, self.flipped - row_e.positions()).faces;
        self.show(
            Sighting { reading: Err(Unreadable::CoveredClue(row_e)), clear_faces },
            Age::Settled,
        )
    }

    fn reveal(&mut self) -> &mut Self {
        for last in 1..5 {
            self.turning("A1");
            self.show_cards(self.flipped | columns(1..=last), Age::New);
        }
        self.show_cards(Positions::ALL, Age::Settled)
    }

    fn turn_back(&mut self) -> &mut Self {
        for first in 2..=5 {
            self.show_cards(columns(first..=5), Age::New);
        }
        self.show_cards(Positions::NONE, Age::Settled)
    }

    fn coins(&self) -> u64 {
        self.assistant.now().coins
    }

    fn flips(&self) -> u8 {
        self.assistant.now().round.flips()
    }

    fn level(&self) -> Option<u8> {
        self.assistant.now().round.level().map(Level::get)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.assistant.now().ended.map(|ended| ended.result.outcome)
    }

    /// Returns the outcomes that the assistant offers when it asks the player how a round ended.
    fn question(&self) -> Vec<Outcome> {
        let questions = self.assistant.now().open_endings.iter();
        questions.flat_map(|question| &question.choices).map(|it| it.result.outcome).collect()
    }
}

#[test]
fn a_win_is_paid_once_and_its_reveal_is_no_flip() {
    let mut table = Table::filmed(FIRST, "A1 B3 B5 D3");
    table.text_box().reveal().turn_back();
    assert_eq!((table.outcome(), table.coins()), (Some(Outcome::Won), 36));
    table.deal(LEVEL_2);
    assert_eq!((table.coins(), table.level(), table.flips()), (36, Some(2), 0));
}

#[test]
fn a_voltorb_pays_nothing() {
    let mut table = Table::filmed(FIRST, "A1 B3 A3");
    table.text_box().reveal().turn_back();
    assert_eq!((table.outcome(), table.coins()), (Some(Outcome::Lost), 0));
}

#[test]
fn a_reveal_with_nothing_before_it_is_a_cash_out_of_the_players_own_flips() {
    // When a round ends, the game turns all the cards face up, column by column. On this board the
    // 3 at A1 is turned before any Voltorb, so it looks like a flip by the player. It must not be
    // counted: the player's own flips earn 6 coins.
    for flips in ["B3 B5", "B3 B5 B1 C1 D1 E1"] {
        let mut table = Table::filmed(FIRST, flips);
        table.text_box().reveal().turn_back();
        assert_eq!((table.outcome(), table.coins()), (Some(Outcome::CashedOut), 6), "{flips}");
    }
    let mut table = Table::filmed(FIRST, "B3 B5");
    table.show_cards(Positions::ALL, Age::New);
    assert_eq!((table.outcome(), table.coins()), (Some(Outcome::CashedOut), 6));
}

#[test]
fn the_last_voltorb_of_the_first_column_is_a_loss_only_if_it_stays() {
    let before = || Table::filmed(ALSO_LEVEL_1, "A1 C1 D1 E1");
    let showing_it = |age| {
        let mut table = before();
        table.show_cards(columns(1..=1), age);
        table
    };
    assert_eq!(showing_it(Age::Settled).outcome(), Some(Outcome::Lost));
    assert_eq!(showing_it(Age::New).text_box().outcome(), Some(Outcome::Lost));
    assert_eq!(before().reveal().outcome(), Some(Outcome::CashedOut));
    let mut in_between = showing_it(Age::Steady);
    in_between.show_cards(Positions::ALL, Age::New).deal(FIRST);
    assert_eq!(in_between.question(), [Outcome::CashedOut, Outcome::Lost]);
}

#[test]
fn a_flip_counts_at_once_unless_it_completes_the_first_column() {
    let mut table = Table::filmed(FIRST, "A1 B1 C1");
    assert_eq!(table.show_cards(cards("A1 B1 C1 D1"), Age::New).flips(), 4);
    assert_eq!(table.show_cards(columns(1..=1), Age::New).flips(), 4);
    assert_eq!(table.show_cards(columns(1..=1), Age::Steady).flips(), 5);
}

#[test]
fn unreadable_frames_change_nothing() {
    let mut table = Table::filmed(FIRST, "A1");
    let before = table.assistant.now().clone();
    table.turning("B3").flip_unseen("B3").text_box();
    table.show(Err(Unreadable::NoBoard).into(), Age::Settled);
    assert_eq!(*table.assistant.now(), before);
}

#[test]
fn a_last_card_that_is_seen_only_beside_the_text_box_ends_the_round() {
    for (last, coins) in [("D3", 36), ("A3", 0)] {
        let covered = || {
            let mut table = Table::filmed(FIRST, "A1 B3 B5");
            table.turning(last).flip_unseen(last).text_box();
            table
        };
        let mut table = covered();
        assert_eq!(table.reveal().coins(), coins);
        assert_ne!(table.outcome(), None);
        let mut table = covered();
        assert_eq!(table.deal(ALSO_LEVEL_1).coins(), coins);
        assert_eq!(table.question(), []);
    }
}

#[test]
fn a_cash_out_is_never_assumed_if_a_flip_may_have_been_missed() {
    let ways_to_miss: [fn(&mut Table); 3] = [
        |table| _ = table.turning("E4").flip_unseen("E4").text_box(),
        |table| _ = table.show(Err(Unreadable::NoBoard).into(), Age::New),
        |table| table.continuity = Continuity::AfterGap,
    ];
    for miss in ways_to_miss {
        let mut table = Table::filmed(FIRST, "A1 B3");
        miss(&mut table);
        table.show_cards(Positions::ALL, Age::Settled).turn_back().deal(ALSO_LEVEL_1);
        assert_eq!(table.question(), [Outcome::CashedOut, Outcome::Lost]);
        assert_eq!(table.coins(), 0);
    }
}

#[test]
fn a_card_that_is_up_ahead_of_the_reveal_was_the_players() {
    let mut table = Table::filmed(FIRST, "B3");
    table.turning("E4").flip_unseen("E4").text_box().reveal();
    assert_eq!(table.outcome(), Some(Outcome::Lost));
    assert_eq!(table.assistant.now().ended.unwrap().round.flips(), 1);
}

#[test]
fn the_next_boards_level_shows_an_unseen_win() {
    let mut table = Table::photographed(FIRST, "A1");
    table.show_cards(Positions::ALL, Age::Settled).deal(LEVEL_2);
    assert_eq!((table.coins(), table.level()), (36, Some(2)));
    assert_eq!(table.question(), []);
}

#[test]
fn play_goes_on_while_a_question_waits() {
    let mut table = Table::photographed(FIRST, "A1 B3");
    table.deal(ALSO_LEVEL_1).flip("A3");
    assert_eq!(table.flips(), 1);
    assert!(table.assistant.query().is_some());
    table.assistant.enter([Entry::Ended(Outcome::CashedOut)]);
    assert_eq!((table.coins(), table.flips()), (6, 1));
}

#[test]
fn cards_that_turn_back_after_a_missed_reveal_are_no_flips() {
    let mut table = Table::photographed(FIRST, "A1 B3");
    table.show_cards(cards("B5 D5 E5"), Age::Settled).show_cards(Positions::NONE, Age::Settled);
    assert_eq!(table.flips(), 2);
}

#[test]
fn a_finished_board_that_comes_again_is_not_played_again() {
    let mut table = Table::photographed(FIRST, "A1 B3 B5 D3");
    table.deal(FIRST).flip("A1 B3 B5 D3").deal(LEVEL_2).flip("A1");
    table.deal(FIRST).flip("A1 B3 B5 D3");
    assert_eq!((table.coins(), table.level(), table.flips()), (36, Some(2), 1));
    assert_eq!(table.question(), []);
}

#[test]
fn a_round_that_was_over_before_the_watching_began_is_left_out() {
    let mut table = Table::watched(Continuity::Unbroken);
    table.show_cards(Positions::ALL, Age::Settled).turn_back();
    assert!(table.assistant.now().is_blank());
}

#[test]
fn a_round_that_is_seen_only_at_its_end_still_counts() {
    let mut table = Table::photographed(FIRST, "A1 B3 B5 D3");
    table.board = LEVEL_2.parse().unwrap();
    table.show_cards(cards("A1 A3"), Age::Settled);
    assert_eq!((table.outcome(), table.level()), (Some(Outcome::Lost), Some(1)));
}

#[test]
fn the_player_can_type_and_undo_between_frames() {
    let mut table = Table::filmed(FIRST, "A1");
    let at = |name: &str| name.parse().unwrap();
    table.assistant.enter([Entry::flip(at("D1"), Card::One), Entry::flip(at("D3"), Card::One)]);
    table.flip("D3");
    assert_eq!(table.assistant.now().round.card(at("D3")), Some(Card::Two));
    assert_eq!(table.flips(), 3);

    table.assistant.handle(AssistantCommand::Undo);
    let sighting = Ok(reading(table.board, table.flipped)).into();
    let repeat = Frame { sighting, age: Age::Settled, continuity: Continuity::Unbroken };
    assert_eq!(table.tracker.entries(&repeat, table.assistant.session().game()), []);

    table.assistant.handle(AssistantCommand::Redo);
    table.assistant.enter([Entry::CashOut]);
    table.text_box();
    table.show_cards(table.flipped, Age::Settled).reveal().turn_back();
    assert_eq!((table.outcome(), table.coins()), (Some(Outcome::CashedOut), 6));
}

#[test]
fn a_round_is_followed_again_once_its_ending_is_undone() {
    let mut table = Table::filmed(FIRST, "A1");
    table.reveal().show_cards(cards("A1"), Age::Settled);
    assert_eq!(table.outcome(), Some(Outcome::CashedOut));
    table.assistant.handle(AssistantCommand::Undo);
    assert_eq!(table.flip("B3").flips(), 2);
    assert_eq!(table.flip("B5 D3").coins(), 36);
}

#[test]
fn a_single_picture_starts_a_round_or_adds_its_new_cards() {
    let mut table = Table::watched(Continuity::AfterGap);
    let mut give = |face_up| {
        let entries = entries_for(&reading(table.board, face_up), table.assistant.now())?;
        table.assistant.enter(entries.clone());
        Ok(entries)
    };
    let b3 = "B3".parse().unwrap();
    assert_eq!(give(Positions::ALL), Err(Unreadable::RoundOver));
    assert!(matches!(give(cards("A1")).unwrap()[..], [Entry::Position { .. }]));
    assert_eq!(give(cards("A1 B3")), Ok(vec![Entry::flip(b3, Card::Two)]));
    assert_eq!(give(cards("A1")), Ok(vec![]));
    assert_eq!(give(Positions::ALL), Err(Unreadable::RoundOver));
    assert_eq!(give(cards("A1 B3 A3")), Ok(vec![Entry::Lost("A3".parse().unwrap())]));
    assert_eq!(give(cards("A1 B3")), Err(Unreadable::RoundOver));
}

/// Plays one round with a simulated player, who nearly always avoids the Voltorbs and sometimes
/// cashes out.
fn play_round(game: &mut Game, table: &mut Table, random: &mut Stream) {
    table.deal(&game.round().board().to_string());
    let mut order: Vec<Position> = Position::all().collect();
    random.shuffle(&mut order);
    // Flip the cards of column 1 first, since that is the hardest case for the tracker. The game's
    // reveal at the end of a round also starts with column 1, so these flips could be mistaken for
    // the reveal.
    order.sort_by_key(|at| at.column() > 0);
    for at in order {
        if game.round().outcome().is_some() {
            break;
        }
        if random.below(40) == 0 {
            game.apply(Command::CashOut).unwrap();
        } else if table.board.card(at) != Card::Voltorb || random.below(20) == 0 {
            game.apply(Command::Flip(at)).unwrap();
            table.flip(&at.to_string());
        }
    }
    if random.below(2) == 0 {
        table.text_box();
    }
    for last in (1..5).filter(|_| random.below(2) == 0) {
        table.show_cards(table.flipped | columns(1..=last), Age::New);
    }
    table.show_cards(Positions::ALL, Age::New).turn_back();
}

#[test]
fn coins_level_and_streak_stay_right_through_a_long_visit() {
    let mut random = Stream::new(1, &[]);
    let mut game = Game::new(Setup::new(Rules::Original, 1));
    let mut table = Table::watched(Continuity::Unbroken);
    let mut outcomes = Vec::new();
    for round in 0..40 {
        play_round(&mut game, &mut table, &mut random);
        assert_eq!(table.outcome(), game.round().outcome(), "round {round}");
        assert_eq!(table.coins(), game.total_coins(), "round {round}");
        outcomes.extend(table.outcome());
        game.apply(Command::NextRound).unwrap();
        assert_eq!(table.level(), Some(game.level().get()), "round {round}");
        assert_eq!(table.assistant.now().round.streak, game.streak(), "round {round}");
    }
    assert!(
        [Outcome::Won, Outcome::Lost, Outcome::CashedOut].iter().all(|it| outcomes.contains(it))
    );
}
