use super::*;
use crate::bridge::domain::{BridgeMaker, BridgeNumberGenerator, Length};
use crate::bridge::session::Play;
use crate::cli::Console;
use crate::i18n::Language;
use crate::lines::Lines;
use crate::seed::Seed;
use crate::storage::{Session, Store};
use strum::VariantArray;

struct Fixed(std::vec::IntoIter<u8>);

impl BridgeNumberGenerator for Fixed {
    fn generate(&mut self) -> u8 {
        self.0.next().unwrap()
    }
}

/// Returns a game with no length chosen yet. If the player enters 3, the bridge will be `UDD`.
fn up_down_down() -> Play {
    let three = Length::new(3).unwrap();
    let wanted = BridgeMaker::new(Fixed(vec![1, 0, 0].into_iter())).make_bridge(three);
    assert_eq!(wanted.to_string(), "UDD");
    let gives_it = |&seed: &Seed| Play::new(seed, Some(three)).game().unwrap().bridge() == &wanted;
    Play::new((0..100).map(Seed::chosen).find(gives_it).unwrap(), None)
}

fn transcript(input: &[u8], language: Language) -> String {
    let mut written = Vec::new();
    let session = &mut Session::open(Store::Off, up_down_down());
    let output = OutputView::new(Console::new(&mut written, language));
    assert!(
        Controller { input: InputView::new(Lines::new(input)), output, session }.run().unwrap()
    );
    String::from_utf8(written).unwrap()
}

#[test]
fn the_transcripts_match_byte_for_byte() {
    let success = transcript(include_bytes!("../../../tests/data/success.in"), Language::Korean);
    assert_eq!(success, include_str!("../../../tests/data/success.out"));
    let quit = transcript(include_bytes!("../../../tests/data/quit.in"), Language::Korean);
    assert_eq!(quit, include_str!("../../../tests/data/quit.out"));
}

#[test]
fn each_of_the_seven_errors_has_its_own_message_and_repeats_the_prompt() {
    for &language in Language::VARIANTS {
        let text = transcript("\nx\n21\n\u{feff} 3 \r\n\nu\nU\nU\n\nr\nQ\n".as_bytes(), language);
        let lines: Vec<&str> = text.lines().collect();
        let errors: Vec<_> = lines.windows(3).filter(|it| it[1].starts_with("[ERROR] ")).collect();
        assert!(errors.iter().all(|it| it[0] == it[2]), "{text}");
        assert_eq!(
            errors.iter().map(|it| it[1]).collect::<std::collections::HashSet<_>>().len(),
            7
        );
        assert!(errors[4][1].contains(["대문자", "capital"][language as usize]));
        assert_eq!(
            errors[2][1] == "[ERROR] 다리 길이는 3부터 20 사이의 숫자여야 합니다.",
            language == Language::Korean
        );
    }
}
