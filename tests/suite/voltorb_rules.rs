use proptest::prelude::*;
use voltorb_bridge::voltorb::domain::*;

use crate::BOARD;

pub(crate) fn level(number: u8) -> Level {
    Level::new(number).unwrap()
}

fn game(rules: Rules, start: u8, board: &str) -> Game {
    Game::new(
        Setup::new(rules, 1)
            .with_level(level(start))
            .unwrap()
            .with_first_board(board.parse().unwrap())
            .unwrap(),
    )
}

fn flip(game: &mut Game, positions: &str) {
    for position in positions.split(' ') {
        game.apply(Command::Flip(position.parse().unwrap())).unwrap();
    }
}

/// Flips the 1s, and then the 2s and 3s.
fn win(game: &mut Game) {
    let board = game.round().board();
    let mut numbers: Vec<Position> =
        Position::all().filter(|&at| board.card(at) != Card::Voltorb).collect();
    numbers.sort_by_key(|&at| board.card(at));
    for at in numbers {
        game.apply(Command::Flip(at)).unwrap();
    }
}

#[test]
fn coins_start_at_1_or_0_and_multiply() {
    for (rules, start) in [(Rules::Classic, 1), (Rules::Original, 0)] {
        let mut game = game(rules, 1, BOARD);
        let mut coins = vec![game.current_coins()];
        for position in ["A2", "A1", "B3", "A3"] {
            flip(&mut game, position);
            coins.push(game.current_coins());
        }
        assert_eq!((coins, game.total_coins()), (vec![start, 1, 3, 6, 0], 0));
    }
}

#[test]
fn marks_are_set_exactly_never_stop_a_flip_and_go_with_it() {
    let mut game = game(Rules::Classic, 1, BOARD);
    let at = "A1".parse().unwrap();
    let marks = |text: &str| text.parse::<Marks>().unwrap();
    let mut apply = |command| game.apply(command).unwrap();
    assert_eq!(apply(Command::Unmark(at)), Event::NotMarked(at));
    apply(Command::Mark(at, marks("12")));
    assert_eq!(apply(Command::Unmark(at)), Event::Unmarked(at));
    assert_eq!(apply(Command::Mark(at, marks("X"))), Event::Marked(at, marks("0")));
    assert_eq!(apply(Command::Flip(at)), Event::Flipped(at, Card::Three));
    assert_eq!(
        [Command::Flip(at), Command::Mark(at, marks("1")), Command::Unmark(at)].map(apply),
        [Event::AlreadyFlipped(at); 3]
    );
    assert!(game.round().marks(at).is_empty());
}

#[test]
fn exit_adds_nothing_and_only_the_original_rules_cash_out() {
    let mut classic = game(Rules::Classic, 3, BOARD);
    let mut original = game(Rules::Original, 3, BOARD);
    flip(&mut classic, "A1 B3");
    flip(&mut original, "A1 B3");
    assert_eq!(
        [Command::CashOut, Command::NextRound].map(|it| classic.apply(it)),
        [Err(GameError::NoCashOut), Err(GameError::RoundInPlay)]
    );
    classic.apply(Command::Exit).unwrap();
    assert_eq!(
        (classic.is_over(), classic.total_coins(), classic.apply(Command::Exit)),
        (true, 0, Err(GameError::GameOver))
    );
    original.apply(Command::CashOut).unwrap();
    assert_eq!(original.apply(Command::CashOut), Err(GameError::RoundOver));
    original.apply(Command::NextRound).unwrap();
    assert_eq!((original.total_coins(), original.level()), (6, level(2)));
}

#[test]
fn classic_coins_are_64_bit_and_original_ones_are_capped() {
    let threes = ["33333"; 5].join("-");
    for (rules, total, is_over) in
        [(Rules::Classic, 3u64.pow(25), false), (Rules::Original, 50_000, true)]
    {
        let mut game = game(rules, 1, &threes);
        win(&mut game);
        assert_eq!(
            (game.current_coins(), game.total_coins(), game.is_over()),
            (total, total, is_over)
        );
    }
}

#[test]
fn winning_every_round_climbs_as_each_rule_set_says() {
    let levels = |rules| {
        let mut game = Game::new(Setup::new(rules, 9));
        let mut levels = Vec::new();
        while !game.is_over() {
            levels.push(game.level().get());
            win(&mut game);
            let _ = game.apply(Command::NextRound);
        }
        (levels, game.total_coins())
    };
    assert_eq!(levels(Rules::Classic).0, [1, 2, 3, 4, 5, 6, 6, 6, 6, 6]);
    let (original, total) = levels(Rules::Original);
    assert_eq!((&original[..8], total), (&[1, 2, 3, 4, 5, 8, 8, 8][..], 50_000));
}

#[test]
fn the_next_level_for_every_level_outcome_flip_count_and_streak() {
    // The expected next levels, with one entry for each starting level from 1 to 8. Each string in
    // `after_loss` has a digit for each number of flips, from 0 to 7 or more. For example, the
    // third string starts `112`: losing on level 3 leads to level 1 after zero flips or one, and to
    // level 2 after two.
    let after_win = [2, 3, 4, 5, 6, 7, 7, 8];
    let after_loss = [
        "11111111", "11222222", "11233333", "11234444", "11234555", "11234566", "11234567",
        "11234567",
    ];
    for (start, flips, streak) in
        (1..=8).flat_map(|l| (0..=25).flat_map(move |f| (0..7).map(move |s| (l, f, s))))
    {
        let row = usize::from(start - 1);
        let dropped = after_loss[row].as_bytes()[usize::from(flips).min(7)] - b'0';
        let jumps = start >= 5 && flips >= 8 && streak >= 4;
        let expected = if jumps { [8, 8, dropped] } else { [after_win[row], dropped, dropped] };
        let next = |outcome| Rules::Original.next_level(level(start), outcome, flips, streak).get();
        assert_eq!(
            [Outcome::Won, Outcome::CashedOut, Outcome::Lost].map(next),
            expected,
            "{start} {flips} {streak}"
        );
    }
    let classic = |outcome| {
        [1, 2, 3, 4, 5, 6].map(|start| Rules::Classic.next_level(level(start), outcome, 9, 9).get())
    };
    assert_eq!(
        [classic(Outcome::Won), classic(Outcome::Lost)],
        [[2, 3, 4, 5, 6, 6], [1, 1, 2, 3, 4, 5]]
    );
}

#[test]
fn level_4_with_two_flips_and_a_voltorb_gives_level_2() {
    let mut game = game(Rules::Original, 4, BOARD);
    flip(&mut game, "A1 A2 A3");
    game.apply(Command::NextRound).unwrap();
    assert_eq!(game.level(), level(2));
}

#[test]
fn seeds_give_the_same_boards_for_ever() {
    let deal = |setup: Setup, start, round| {
        setup.with_level(level(start)).unwrap().deal(round).to_string()
    };
    assert_eq!(deal(Setup::new(Rules::Classic, 0), 1, 1), "10111-11123-10211-01101-11200");
    assert_eq!(
        deal(Setup::new(Rules::Classic, 20_261_225), 6, 10),
        "01033-30102-01101-00130-20311"
    );
    assert_eq!(deal(Setup::new(Rules::Original, u64::MAX), 8, 3), "22113-23020-22022-00001-10001");
    assert_eq!(deal(Setup::no_guess(Rules::Classic, 42), 3, 2), "11300-21010-31100-10110-22112");
    assert_eq!(deal(Setup::no_guess(Rules::Original, 42), 8, 1), "31033-03010-01110-31033-11000");
}

/// Returns the rows of `recipes.csv` for `level`. Each row is one mix of Voltorbs, 2s and 3s that
/// the level can deal. The tests parse the file themselves, so that they don't rely on the code
/// that they check.
pub(crate) fn recipes(rules: Rules, level: Level) -> Vec<[u64; 7]> {
    let rows = include_str!("../../assets/recipes.csv").lines().skip(1);
    let rows = rows.map(|row| {
        <[u64; 7]>::try_from(row.split(',').map(|it| it.parse().unwrap()).collect::<Vec<_>>())
            .unwrap()
    });
    rows.filter(|row| row[0] == u64::from(level.get()))
        .take(if rules == Rules::Classic { 5 } else { 10 })
        .collect()
}

pub(crate) fn accepts(
    rules: Rules,
    [_, voltorbs, twos, threes, per_line, in_all, _]: [u64; 7],
    board: Board,
) -> bool {
    let count =
        |wanted: &dyn Fn(Position) -> bool| Position::all().filter(|&at| wanted(at)).count() as u64;
    let clues = board.clues();
    let is_free = |at: Position| {
        board.card(at) > Card::One && at.lines().iter().any(|&line| clues.get(line).voltorbs == 0)
    };
    let is_spread = || {
        count(&is_free) < in_all
            && Line::all()
                .all(|line| count(&|at| is_free(at) && at.lines().contains(&line)) < per_line)
    };
    [Card::Voltorb, Card::Two, Card::Three].map(|card| count(&|at| board.card(at) == card))
        == [voltorbs, twos, threes]
        && (rules == Rules::Classic || is_spread())
}

pub(crate) fn any_rules() -> impl Strategy<Value = (Rules, Level)> {
    prop_oneof![
        (1u8..=6).prop_map(|n| (Rules::Classic, level(n))),
        (1u8..=8).prop_map(|n| (Rules::Original, level(n)))
    ]
}

proptest! {
    #![proptest_config(crate::seeded(256))]

    #[test]
    fn any_grid_reads_back_and_its_clues_match_it(text in "[0-3]{5}(-[0-3]{5}){4}") {
        let board: Board = text.parse().unwrap();
        prop_assert_eq!(board.to_string(), text);
        for line in Line::all() {
            let numbers: Vec<u8> = Position::all().filter(|at| at.lines().contains(&line)).map(|at| board.card(at).number()).collect();
            let voltorbs = numbers.iter().map(|&number| u8::from(number == 0)).sum();
            prop_assert_eq!(board.clues().get(line), Clue { sum: numbers.iter().sum(), voltorbs });
        }
    }

    #[test]
    fn a_deal_matches_a_recipe_of_its_level((rules, level) in any_rules(), seed: u64, round: u32) {
        let board = Setup::new(rules, seed).with_level(level).unwrap().deal(round);
        prop_assert!(recipes(rules, level).into_iter().any(|recipe| accepts(rules, recipe, board)));
    }

    #[test]
    fn coins_and_levels_stay_within_the_rules((rules, level) in any_rules(), seed: u64, moves in prop::collection::vec((0usize..25, 0u8..40), 0..400)) {
        let setup = Setup::new(rules, seed).with_level(level).unwrap();
        let mut game = Game::new(setup);
        let mut paid = 0;
        for (index, kind) in moves {
            let at = Position::all().nth(index).unwrap();
            let before = game.clone();
            let command = match kind {
                0 => Command::CashOut,
                1..=5 => Command::NextRound,
                7.. if game.round().board().card(at) == Card::Voltorb => Command::Mark(at, "x".parse().unwrap()),
                _ => Command::Flip(at),
            };
            if game.apply(command).is_err() {
                prop_assert_eq!(&game, &before);
            } else if let Some(summary) = game.summary() {
                paid += summary.coins;
                prop_assert!(summary.outcome != Outcome::Lost || summary.coins == 0);
            }
            prop_assert_eq!(game.total_coins(), paid.min(rules.coin_cap().unwrap_or(u64::MAX)));
            prop_assert!(game.level() <= rules.top_level() && game.round_number() <= rules.round_limit().unwrap_or(u32::MAX));
            prop_assert_eq!(game.round().board(), setup.with_level(game.level()).unwrap().deal(game.round_number()));
        }
    }
}
