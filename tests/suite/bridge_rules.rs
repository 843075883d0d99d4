use proptest::prelude::*;
use voltorb_bridge::bridge::domain::Direction::{Down, Up};
use voltorb_bridge::bridge::domain::*;

use crate::support::{BRIDGE, pipe};

fn game() -> BridgeGame {
    BridgeGame::new("UDD".parse().unwrap())
}

#[test]
fn a_length_is_a_number_from_3_to_20() {
    let length = |text: &str| text.parse::<Length>().map(Length::get);
    assert_eq!(["3", " 20\r", "\u{feff}07"].map(length), [Ok(3), Ok(20), Ok(7)]);
    assert_eq!(length("  "), Err(InputError::EmptyLength));
    for text in ["abc", "3.5", "1 2", "-"] {
        assert_eq!(length(text), Err(InputError::LengthNotANumber), "{text}");
    }
    for text in ["2", "21", "0", "-4", &"9".repeat(60)] {
        assert_eq!(length(text), Err(InputError::LengthOutOfRange), "{text}");
    }
}

#[test]
fn moves_and_answers_are_capital_letters() {
    let expected = [
        Ok(Up),
        Ok(Down),
        Err(InputError::EmptyMove),
        Err(InputError::InvalidMove),
        Err(InputError::InvalidMove),
    ];
    assert_eq!(["U", " D ", "", "u", "UD"].map(str::parse), expected);
    let expected = [
        Ok(RetryChoice::Retry),
        Ok(RetryChoice::Quit),
        Err(InputError::EmptyRetry),
        Err(InputError::InvalidRetry),
    ];
    assert_eq!(["R", "Q\r\n", " ", "r"].map(str::parse), expected);
}

#[test]
fn commands_out_of_turn_are_errors_that_change_nothing() {
    let mut game = game();
    assert_eq!([game.retry(), game.quit()], [Err(GameError::NotFallen); 2]);
    assert_eq!(game.move_to(Down).map(|step| (step.direction, step.held)), Ok((Down, false)));
    assert_eq!(game.move_to(Up), Err(GameError::Fallen));
    game.quit().unwrap();
    assert_eq!(
        [game.move_to(Up).map(drop), game.retry(), game.quit()],
        [Err(GameError::GameOver); 3]
    );
    assert_eq!(
        (game.outcome(), game.attempts(), game.trail().len()),
        (Some(Outcome::Failure), 1, 1)
    );
    game.reset();
    assert_eq!(game, self::game());
}

#[test]
fn seeds_give_the_same_bridges_for_ever() {
    let bridge = |seed| {
        BridgeMaker::new(BridgeRandomNumberGenerator::new(seed))
            .make_bridge(Length::MAX)
            .to_string()
    };
    assert_eq!(
        [0, 42, u64::MAX].map(bridge),
        ["UUDDDDDUUDDDUDDUDUDU", "UUDDUUDDUDDUDUUDDDDU", "DDUUUDDUUUUDUUUUUDUU"]
    );
}

proptest! {
    #![proptest_config(crate::seeded(256))]

    #[test]
    fn a_perfect_memory_never_slips_and_keeps_the_bridge(seed: u64, steps in 3usize..=20) {
        let bridge = BridgeMaker::new(BridgeRandomNumberGenerator::new(seed)).make_bridge(Length::new(steps).unwrap());
        let mut game = BridgeGame::new(bridge.clone());
        let mut plan = vec![Up; steps];
        while game.outcome().is_none() {
            let step = game.trail().len();
            if !game.move_to(plan[step]).unwrap().held {
                plan[step] = Down;
                game.retry().unwrap();
                prop_assert!(game.trail().is_empty());
            }
        }
        let lower_panes = bridge.to_string().matches('D').count() as u32;
        prop_assert_eq!((game.bridge(), game.attempts(), game.falls(), game.slips()), (&bridge, 1 + lower_panes, lower_panes, 0));
    }

    #[test]
    fn any_text_is_a_bridge_or_an_error(text in "[UDud]{0,22}|\\PC{0,5}") {
        let is_valid = (3..=20).contains(&text.len()) && text.chars().all(|symbol| "UDud".contains(symbol));
        prop_assert_eq!(text.parse::<Bridge>().ok().map(|it| it.to_string()), is_valid.then(|| text.to_uppercase()));
    }
}

/// Plays a `--run` game, in which the bridge grows by one step after each crossing. At each new
/// step it tries the upper pane, and a fall shows that the lower one is safe. Returns the safe
/// panes, such as `UDU`, and the program's whole output.
fn learn_a_run(flags: &str) -> (String, String) {
    let mut panes = String::new();
    let mut input = String::new();
    let run = |input: &str| {
        pipe(
            BRIDGE,
            &format!("--run --lang en {flags}"),
            input.chars().flat_map(|it| [it, '\n']).collect::<String>(),
        )
        .stdout
    };
    while panes.len() < 20 {
        input += "U";
        let has_fallen = run(&input).lines().rev().nth(1).unwrap().contains("try again");
        panes += if has_fallen { "D" } else { "U" };
        if has_fallen {
            input = format!("{input}R{panes}");
        }
        if (3..20).contains(&panes.len()) {
            input += &panes;
        }
    }
    (panes, run(&input))
}

#[test]
fn a_perfect_memory_finishes_a_run_with_every_life_and_a_seed_fixes_its_panes() {
    let (panes, said) = learn_a_run("--seed 7");
    assert_eq!(panes, "UDDDUUUDUDUUDUUDDUDU");
    assert!(
        said.contains("A bridge of 20 steps, from the start. Lives: 3.")
            && !said.contains("Lives left"),
        "{said}"
    );
    assert!(said.contains("Longest bridge crossed: 20"));
}

#[test]
fn a_run_ends_at_the_third_slip() {
    let wrong = "D";
    let ran = pipe(BRIDGE, "--run --lang en --seed 7", [wrong; 4].join("\nR\n"));
    assert!(
        ran.stdout.ends_with(
            "Lives left: 0.\nFinal result\nLongest bridge crossed: 0\nTotal attempts: 4\n"
        ),
        "{}",
        ran.stdout
    );
    assert_eq!((ran.code, pipe(BRIDGE, "--run --length 5", "").code), (0, 2));
}
