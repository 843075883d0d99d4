//! Plays generated rounds through the assistant's screen as a player would, and counts the key
//! presses needed.

use super::assistant::visiting;
use crate::storage::Store;
use crate::ui::harness::Harness;
use crate::voltorb::analysis::GoalKind;
use crate::voltorb::control::assistant::NextMove;
use crate::voltorb::domain::{Clues, Command, Game, Line, Position, Rules, Setup};
use crate::voltorb::tui::screens::assistant::Assistant;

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
fn play_round(ui: &mut Harness<Assistant>, game: &mut Game) -> usize {
    let flip = |game: &mut Game, at: Position| {
        game.apply(Command::Flip(at)).unwrap();
        game.round().board().card(at).number().to_string()
    };
    let clues = clue_keys(game.round().board().clues());
    let mut count = clues.chars().count();
    ui.keys(&clues);
    while game.round().outcome().is_none() {
        let key = match ui.screen().advice().unwrap().clone() {
            NextMove::FlipCertain { cards, .. } => {
                for (at, face) in cards {
                    assert_eq!(flip(game, at), face.to_string());
                }
                "⏎".to_owned()
            }
            NextMove::Flip(at) => flip(game, at),
            NextMove::CashOut => {
                game.apply(Command::CashOut).unwrap();
                ui.keys("⏎");
                return count + 1;
            }
        };
        ui.keys(&key);
        count += 1;
    }
    count
}

/// Plays `rounds` rounds from level 1, and returns the mean number of keys per round. Checks the
/// assistant's coins, level and streak after each round.
fn mean_keys(rounds: usize) -> f64 {
    let mut game = Game::new(Setup::new(Rules::Original, 1));
    let mut keys = 0;
    visiting(Store::Off, GoalKind::Coins, |ui| {
        for _ in 0..rounds {
            keys += play_round(ui, &mut game);
            game.apply(Command::NextRound).unwrap();
            let now = ui.screen().now();
            assert_eq!(now.coins, game.total_coins());
            assert_eq!(now.levels.known(), Some(game.level()));
            assert_eq!(now.streak, game.streak());
        }
    });
    keys as f64 / rounds as f64
}

#[test]
fn the_assistant_keeps_in_step_with_a_dealt_game_in_under_30_keys_a_round() {
    let keys = mean_keys(3);
    assert!(keys < 30.0, "{keys}");
}

#[test]
#[ignore = "a measurement, which solves 400 rounds"]
fn keys_a_round() {
    println!("{:.2}", mean_keys(200));
}
