use proptest::prelude::*;

use super::position::EXAMPLE_CLUES;
use super::{PositionError, PositionParser, PositionReader, Source, TypedPuzzle, parse_command};
use crate::i18n::{Language, Say};
use crate::seed::Stream;
use crate::voltorb::control::PlayCommand;
use crate::voltorb::domain::{Board, Card, Clue, Level, Line, Position, Puzzle, Rules, Setup};

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn a_typed_line_gives_a_command_or_a_printable_error(line in "(flip|mark|unmark|exit|)[ \t]?([a-fA-F][0-6]|\\PC{0,3}|.)( [0-3xX]{0,5}| .)?") {
        match parse_command(&line) {
            Ok(Some(PlayCommand::Flip(at))) => prop_assert!(line.to_uppercase().contains(&at.to_string())),
            Ok(parsed) => prop_assert_eq!(parsed.is_none(), line.trim().is_empty()),
            Err(error) => prop_assert!(!crate::i18n::Message::error(error).say(Language::Korean).contains(char::is_control)),
        }
    }

    #[test]
    fn any_position_in_any_form_reads_back_as_itself(seed: u64, style: u64, flips in 0usize..6) {
        let mut random = Stream::new(style, &[]);
        let level = Level::new(random.below(9) as u8);
        let board = Setup::new(Rules::Original, seed).with_level(level.unwrap_or(Level::FIRST)).unwrap().deal(1);
        let cards: Vec<Position> = Position::all().step_by(4).take(flips).collect();
        let add = |puzzle: Puzzle, &at| if board.card(at) == Card::Voltorb { puzzle.with_voltorb(at) } else { puzzle.reveal(at, board.card(at)) };
        let expected = TypedPuzzle { puzzle: cards.iter().try_fold(Puzzle::new(board.clues()), add).unwrap(), level };
        let text = written(board, level, &cards, &mut random);
        let bytes = match random.below(4) {
            0 => "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect(),
            1 => [b"Title\r\n", text.as_bytes(), b" # \xbf\xc0"].concat(),
            _ => text.clone().into_bytes(),
        };
        match &read(&bytes, Source::Document)[..] {
            [Err(PositionError::Ambiguous(first, second))] => prop_assert!([first, second].contains(&&expected.to_string()) && !text.contains('/'), "{text}"),
            found => prop_assert_eq!(found, [Ok(expected)], "{}", text),
        }
    }

    #[test]
    fn any_text_gives_positions_or_errors_in_both_languages(text in "([0-9]{1,3}|[ /,=x?.#\n-]|[A-F][0-6]|lv|\\PC){0,60}") {
        for error in read(text.as_bytes(), Source::Document).into_iter().filter_map(Result::err) {
            prop_assert_ne!(error.say(Language::Korean), error.say(Language::English));
        }
    }
}

fn read(bytes: &[u8], source: Source) -> Vec<Result<TypedPuzzle, PositionError>> {
    let parser = PositionParser { rules: Rules::Original, clues_only: false };
    let mut reader = PositionReader::new(bytes, parser, source).unwrap();
    std::iter::from_fn(|| Some(reader.read().unwrap()?.1)).collect()
}

/// Writes `board`, its level and its known `cards` in a randomly chosen notation that the parser
/// accepts.
fn written(board: Board, level: Option<Level>, cards: &[Position], random: &mut Stream) -> String {
    let mut pick = |choices: &[&'static str]| choices[random.below(choices.len())];
    let gap = pick(&[" ", ",", "\t", "; ", "\n"]);
    let inner = pick(&["/", "", " ", "-", ":", ",", " / ", "x"]);
    let zero = pick(&["0", ""]);
    let clue = |line| {
        let Clue { sum, voltorbs } = board.clues().get(line);
        format!("{}{sum}{inner}{voltorbs}", if sum < 10 { zero } else { "" })
    };
    let grid = board.to_string().replace('0', pick(&["0", "X"]));
    let body = match pick(&["clues", "clues", "grid", "cards"]) {
        "clues" => Line::all().map(clue).collect::<Vec<_>>().join(gap),
        "grid" => grid.replace('-', pick(&["-", "", "/", " ", "\n", ","])),
        _ => grid
            .split('-')
            .map(|row| row.split("").collect::<Vec<_>>().join(" "))
            .collect::<Vec<_>>()
            .join(pick(&["\n", ""])),
    };
    let level = level.map_or(pick(&["?", "0", ""]).to_owned(), |level| {
        format!("{}{level}", pick(&["", "", "Lv.", "level "]))
    });
    let cards = cards.iter().map(|at| format!("{at}={}", board.card(*at)));
    let parts = if pick(&["first", "last"]) == "first" { [level, body] } else { [body, level] };
    let text = parts.into_iter().chain(cards).collect::<Vec<_>>().join(gap);
    let wide = |symbol: char| {
        if symbol.is_ascii_graphic() {
            char::from_u32(symbol as u32 + 0xfee0).unwrap()
        } else {
            symbol
        }
    };
    if pick(&["wide", "", "", ""]) == "wide" { text.chars().map(wide).collect() } else { text }
}

#[test]
fn a_lone_level_belongs_to_the_position_before_it_if_that_has_none() {
    let levels = |text: &str, source| -> Vec<_> {
        let text = text.replace('P', "6/3 5/0 5/2 6/2 4/3 6/2 6/1 10/1 2/3 2/3");
        read(text.as_bytes(), source)
            .into_iter()
            .map(|it| it.ok().map(|it| it.level.map_or(0, Level::get)))
            .collect()
    };
    assert_eq!(levels("P\n5\nP ?\n4\nP\n3\n\nP\nP", Source::Document), [5, 0, 4, 3, 0].map(Some));
    assert_eq!(
        levels("level 9\nP\nP 1 2\n6/3 5/0\nP 5", Source::Document),
        [None, None, None, Some(5)]
    );
    assert_eq!(levels("Title\nP\n5", Source::Lines), [None, Some(0), None]);
}

#[test]
fn what_cannot_be_read_gets_its_cause() {
    for (text, cause) in [
        ("7/1/2026 6/0 3/3 7/2 3/2 5/2 2/3 7/1 6/2 6/0 4", "spreadsheet"),
        ("07월 01일,6/0,3/3,7/2,3/2,5/2,2/3,7/1,6/2,6/0,4", "spreadsheet"),
        ("7/1 6/0 3/3 7/2 3/2 5/2 2/3 7/1 6/2 4", "but there are 9"),
        ("071 060 033 072 032 052 023 071 062 060 4 4", "'4' is left over"),
        ("7/1 6/0 3/3 7/2 3/2 5/2 2/3 7/1 6/2 6/0 -1", "'-1' is neither"),
        ("7/1 6/0 3/3 7/2 3/2 5/2 2/3 7/1 6/2 6/0 4 B1=X", "B1=X contradicts"),
        ("c1,c2,c3,c4,c5,A,B,C,D,E", "another order"),
        ("7/1,6/0,3/3,7/2,3/2,5/2,2/3,7/1,6/2,6/0,#N/A", "'#N/A' is neither"),
        ("31010-11203-10110-11211-11101 1 A1=X", "A1 is 3 on the grid"),
        ("310101120310110112111110 1", "A run of 24 digits"),
        ("1 3 1 0 1 0 1 1 2 0 3 1 0 1 1 0 1 1 2 1 1 1 1 1 0 1", "can be read as"),
        ("rows=[(2, 3), (5, 1), (6, 1), (7, 1), (5, 1)], columns=[(2, 3), (7, 1)]", "'rows='"),
        (
            "7/1 6/0 3/3 7/2 3/2 5/2 2/3 7/1 6/2 6/0 4 31...-.....-.2...-.....-.....",
            "A1=3 A2=1 C2=2",
        ),
        ("7/1 6/0 3/3 7/2 3/2 5/2 2/3 7/1 6/2 6/0 ??3?? ????? ????? ????? ?????", "'A3=3'"),
        ("7/1 6/0 3/3 7/2 3/2 5/2 2/3 7/1 6/2 6/0 ..3......................", "'A3=3'"),
        ("\u{7f}ELF\0\0\0\0\nmore\n\0\nand more", "isn't UTF-8 text, so none"),
    ] {
        let found = read(text.as_bytes(), Source::Document);
        assert!(
            matches!(&found[..], [Err(error)] if error.to_string().contains(cause)),
            "{text}: {found:?}"
        );
    }
}

#[test]
fn zero_bytes_among_positions_cost_only_their_line() {
    let found = read(format!("\0\0\0\0\0\n{EXAMPLE_CLUES}").as_bytes(), Source::StandardInput);
    assert!(matches!(found[..], [Err(PositionError::BadLine(_)), Ok(_)]), "{found:?}");
}

#[test]
fn a_position_over_several_lines_of_standard_input_gets_one_error() {
    let text =
        format!("31010\r\n11203\r\n10110\r\n11211\r\n11101\r\n1\r\n7/1\r\n{EXAMPLE_CLUES}\r\n");
    let found = read(text.as_bytes(), Source::StandardInput);
    assert!(
        matches!(
            found[..],
            [Err(PositionError::SeveralLines(6)), Err(PositionError::ClueCount(1)), Ok(_)]
        ),
        "{found:?}"
    );
}
