//! Plays generated rounds through the assistant's screen as a player would, and counts the key
//! presses needed.

use super::assistant::visiting;
use crate::storage::Store;
use crate::ui::harness::Harness;
use crate::voltorb::analysis::GoalKind;
use crate::voltorb::control::assistant::NextMove;
use crate::voltorb::domain::{Clues, Command, Game, Line, Position, Rules, Setup};
use crate::voltorb::tui::screens::assistant::Assistant;

/// How the test tells the assistant that it flipped cards whose values the assistant had already
/// deduced.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Typing {
    /// Presses Enter once to confirm all the deduced cards.
    Together,
    /// Types each card's value separately, as release 1.1.0 requires. That release also needs one
    /// key for the starting level, and an Enter after each round. The test counts those keys too,
    /// so that the comparison is fair.
    OneByOne,
}

/// Returns the keys that enter `clues`: the digits of the first nine, then Enter to accept the
/// tenth, which the assistant works out.
fn clue_keys(clues: Clues) -> String {
    let typed = Line::all().take(9).map(|line| clues.get(line)).map(|clue| match clue.sum {
        // Type the sum as `00`, because after a single 0 the screen waits for a second digit.
        0 => format!("00{}", clue.voltorbs),
        sum => format!("{sum}{}", clue.voltorbs),
    });
    typed.collect::<String>() + "⏎"
}

/// Follows the advice until the round ends, and returns how many keys that took.
fn play_round(ui: &mut Harness<Assistant>, game: &mut Game, typing: Typing) -> usize {
    let flip = |game: &mut Game, at: Position| {
        game.apply(Command::Flip(at)).unwrap();
        game.round().board().card(at).number().to_string()
    };
    let clues = clue_keys(game.round().board().clues());
    let mut count = clues.chars().count();
    ui.keys(&clues);
    while game.round().outcome().is_none() {
        let key = match ui.screen().advice().unwrap().clone() {
            NextMove::FlipCertain { cards, .. } if typing == Typing::Together => {
                for (at, face) in cards {
                    assert_eq!(flip(game, at), face.to_string());
                }
                "⏎".to_owned()
            }
            NextMove::Flip(at) | NextMove::FlipCertain { first: at, .. } => flip(game, at),
            NextMove::CashOut => {
                game.apply(Command::CashOut).unwrap();
                ui.keys("⏎");
                return count + 1;
            }
        };
        ui.keys(&key);
        count += 1;
    }
    count + usize::from(typing == Typing::OneByOne)
}

/// Plays `rounds` rounds from level 1, and returns the mean number of keys per round. Checks the
/// assistant's coins, level and streak after each round.
fn mean_keys(rounds: usize, typing: Typing) -> f64 {
    let mut game = Game::new(Setup::new(Rules::Original, 1));
    let mut keys = usize::from(typing == Typing::OneByOne);
    visiting(Store::Off, GoalKind::Coins, |ui| {
        for _ in 0..rounds {
            keys += play_round(ui, &mut game, typing);
            game.apply(Command::NextRound).unwrap();
            let now = ui.screen().now();
            assert_eq!(now.coins, game.total_coins());
            assert_eq!(now.round.level(), Some(game.level()));
            assert_eq!(now.round.streak, game.streak());
        }
    });
    keys as f64 / rounds as f64
}

#[test]
fn the_assistant_keeps_in_step_with_a_dealt_game_and_saves_keys() {
    assert!(mean_keys(2, Typing::Together) < mean_keys(2, Typing::OneByOne));
}

#[test]
#[ignore = "a measurement, which solves 400 rounds"]
fn keys_a_round() {
    println!("one by one: {:.2}", mean_keys(200, Typing::OneByOne));
    println!("together:   {:.2}", mean_keys(200, Typing::Together));
}
