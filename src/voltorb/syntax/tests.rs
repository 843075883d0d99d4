use proptest::prelude::*;

use super::{TypedCommand, parse_command, parse_position};
use crate::i18n::{Language, Say};
use crate::voltorb::domain::{Card, Command, Line, Position, Rules, Setup};
use crate::voltorb::text::report;

#[test]
fn every_set_of_marks_keeps_the_cells_width_and_differs_from_a_number() {
    for bits in 1..16 {
        let label = report::mark_label(
            Card::ALL.into_iter().filter(|card| bits >> card.number() & 1 == 1).collect(),
        );
        assert!(label.len() <= 4 && !["1", "2", "3", "?"].contains(&label.as_str()), "{label}");
    }
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn a_typed_line_gives_a_command_or_a_printable_error(line in "(flip|mark|unmark|exit|)[ \t]?([a-fA-F][0-6]|\\PC{0,3}|.)( [0-3xX]{0,5}| .)?") {
        match parse_command(&line) {
            Ok(Some(TypedCommand::Game(Command::Flip(at)))) => prop_assert!(line.to_uppercase().contains(&at.to_string())),
            Ok(parsed) => prop_assert_eq!(parsed.is_none(), line.trim().is_empty()),
            Err(error) => prop_assert!(!crate::i18n::Message::error(error).say(Language::Korean).contains(char::is_control)),
        }
    }

    #[test]
    fn a_position_reads_the_same_in_both_forms_and_any_dress(seed: u64, gap in "[ \t,;]{1,3}", flips in 0usize..6, noise in any::<(usize, char)>()) {
        let board = Setup::new(Rules::Original, seed).deal(1);
        let flipped: Vec<Position> = (!board.places_of(Card::Voltorb)).iter().take(flips).collect();
        let board_form = format!("{board} 1 {}", flipped.iter().map(Position::to_string).collect::<Vec<_>>().join(" "));
        let clues = Line::all().map(|line| format!("0{}", board.clues().get(line)));
        let fields = clues.chain(["1".to_owned()]).chain(flipped.iter().map(|&at| format!("{at}={}", board.card(at)).to_lowercase()));
        let mut clue_form = fields.collect::<Vec<_>>().join(&gap) + " # note";
        let expected = parse_position(&board_form, Rules::Original).unwrap();
        prop_assert_eq!(parse_position(&clue_form, Rules::Original), Ok(expected));

        clue_form.insert(noise.0 % clue_form.len(), noise.1);
        if let Err(error) = parse_position(&clue_form, Rules::Original) {
            prop_assert!(Language::ALL.iter().all(|&language| !error.say(language).is_empty()));
        }
    }
}
