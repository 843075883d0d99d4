//! A proof in sentences, each with the line's own numbers.

use super::face_name;
use crate::i18n::{Count, Language, Phrase, Say, capitalised, texts};
use crate::voltorb::analysis::{Argument, Conflict, Stage, Technique};
use crate::voltorb::domain::{Card, Line, Marks, Position, Puzzle};

impl Say for Technique {
    fn say(&self, language: Language) -> String {
        let (korean, english) = match self {
            Self::NoVoltorb => ("찌리리공 없음", "No Voltorb"),
            Self::OnlyOnes => ("남은 숫자는 1뿐", "Only 1s left"),
            Self::AllVoltorbsFound => ("찌리리공 모두 찾음", "All Voltorbs found"),
            Self::PointsNeedCards => ("합에 꼭 필요한 카드", "The points need these cards"),
            Self::TooFewForThree => ("3이 들어가기엔 작은 합", "Too few points for a 3"),
            Self::Suppose => ("가정하기", "Suppose"),
        };
        language.pick(korean, english).to_owned()
    }
}

/// What follows a statement in Korean, whose verb ending must show it.
#[derive(Clone, Copy)]
enum Ending {
    Stop,
    And,
    So,
}

/// `word` with the Korean particle that suits its last sound: the first after a consonant.
fn with_particle(word: &str, [closed, open]: [&str; 2]) -> String {
    format!("{word}{}", if word.ends_with(['1', '3', '공']) { closed } else { open })
}

fn listed(cards: &[Position], last_joint: &str, language: Language) -> String {
    let names: Vec<String> = cards.iter().map(Position::to_string).collect();
    match (&names[..], language) {
        ([first @ .., last], Language::English) if !first.is_empty() => {
            format!("{} {last_joint} {last}", first.join(", "))
        }
        _ => names.join(", "),
    }
}

/// That `cards` have one of `faces`.
fn fact(cards: &[Position], faces: Marks, ending: Ending, language: Language) -> String {
    let names: Vec<String> = faces.cards().map(|card| face_name(card, language)).collect();
    let missing = Marks::ALL.without(faces).cards().next().filter(|_| names.len() == 3);
    let subject = listed(cards, "and", language);
    match language {
        Language::Korean => {
            let (stem, endings) = match missing {
                Some(Card::Voltorb) => ("안전".to_owned(), ["합니다", "하고", "하므로"]),
                Some(card) => (format!("{card}일 수 "), ["없습니다", "없고", "없으므로"]),
                None => (names.join(" 아니면 "), ["입니다", "이고", "이므로"]),
            };
            format!("{} {stem}{}", with_particle(&subject, ["은", "는"]), endings[ending as usize])
        }
        Language::English => match (missing, &names[..], cards.len() == 1) {
            (Some(Card::Voltorb), _, true) => format!("{subject} is safe"),
            (Some(Card::Voltorb), _, false) => format!("{subject} are safe"),
            (Some(card), ..) => format!("{subject} can't be a {card}"),
            (None, [name], true) => format!("{subject} is a {name}"),
            (None, [name], false) => format!("{subject} are {name}s"),
            (None, _, true) => format!("{subject} is a {}", names.join(" or a ")),
            (None, _, false) => format!("{subject} are each a {}", names.join(" or a ")),
        },
    }
}

/// The facts in one clause, with cards of the same faces named together.
fn clause(facts: &[(Position, Marks)], ending: Ending, language: Language) -> String {
    let mut groups: Vec<(Vec<Position>, Marks)> = Vec::new();
    for &(at, faces) in facts {
        match groups.iter_mut().find(|(_, other)| *other == faces) {
            Some((cards, _)) => cards.push(at),
            None => groups.push((vec![at], faces)),
        }
    }
    let ending_of = |index| if index + 1 == groups.len() { ending } else { Ending::And };
    let parts: Vec<String> = groups
        .iter()
        .enumerate()
        .map(|(index, (cards, faces))| fact(cards, *faces, ending_of(index), language))
        .collect();
    parts.join(language.pick(" ", if facts.len() > groups.len() { ", and " } else { " and " }))
}

texts! {
    enum Sentence {
        Points(line: Line, sum: Phrase, numbers: Count) => "{line}은 숫자 {numbers}{sum}", "{line} needs {sum} from {numbers}";
        PointsLeft(line: Line, sum: Phrase, numbers: Count) => "{line}은 남은 숫자 {numbers}{sum}", "{line} still needs {sum} from {numbers}";
        NoVoltorb(line: Line, so: String) => "{line}에는 찌리리공이 없으므로 {so}.", "{line} has no Voltorb, so {so}.";
        NoNumbers(line: Line, so: String) => "{line}에는 남은 숫자가 없으므로 {so}.", "{line} has no numbers left, so {so}.";
        Found(line: Line, count: Count, cards: String, so: String) => "{line}의 찌리리공 {count}는 {cards}에서 다 찾았으므로 {so}.", "{line} has {count}, found at {cards}, so {so}.";
        NowhereElse(line: Line, count: Count, cards: String, so: String) => "{line}의 찌리리공 {count}가 있을 곳은 {cards}뿐이므로 {so}.", "{line} has {count}, with room only at {cards}, so {so}.";
        TooFew(points: String, cards: String) => "{points}밖에 안 되므로 {cards}에는 3이 들어갈 수 없습니다.", "{points}, too few for a 3 at {cards}.";
        Plain(points: String, so: String) => "{points}이므로 {so}.", "{points}, so {so}.";
        Given(points: String, given: String, so: String) => "{points}인데, {given} {so}.", "{points}; as {given}, {so}.";
        Pinned(points: String, given: String, cards: String, so: String) => "{points}인데, {given} 합을 맞추려면 찌리리공이 {cards}에 있어야 합니다. 그래서 {so}.", "{points}; as {given}, only a Voltorb fits at {cards}, so {so}.";
        Short(points: String, given: String, cards: String, most: u8, so: String) => "{points}인데, {given} {cards} 빠지면 {most}까지만 채울 수 있습니다. 그래서 {so}.", "{points}; as {given}, it reaches only {most} without {cards}, so {so}.";
        OnlyThese(cards: String) => "1보다 클 수 있는 카드는 {cards}뿐이어서", "only {cards} can be more than 1";
        Suppose(at: String, face: String) => "{at} {face} 가정해봅시다.", "Suppose that {at} is a {face}.";
        Then(sentence: String) => "그러면 {sentence}", "then {sentence}";
        TooMany(line: Line, count: Count, given: String) => "그런데 {given} {line}의 찌리리공이 {count}보다 많아집니다.", "but {line} has just {count}, and now {given}.";
        NoRoom(line: Line, count: Count, given: String) => "그런데 {given} {line}의 찌리리공 {count}가 들어갈 곳이 모자랍니다.", "but {given}, which leaves {line} no room for its {count}.";
        AtMost(points: String, given: String, most: u8) => "그런데 {points}이고, {given} {most}까지만 채울 수 있습니다.", "but {points}; as {given}, it reaches only {most}.";
        AtLeast(points: String, given: String, least: u8) => "그런데 {points}이고, {given} 합이 {least} 이상이 됩니다.", "but {points}; as {given}, it comes to at least {least}.";
        NoExactSum(points: String, given: String) => "그런데 {points}이고, {given} 그 합을 맞출 수 없습니다.", "but {points}; as {given}, nothing adds up to that.";
        Refuted(conflict: String, so: String) => "{conflict} 가정이 틀렸으니 {so}.", "{conflict} So the supposition fails: {so}.";
    }
}

pub(crate) fn sentence(stage: &Stage, puzzle: &Puzzle) -> Phrase {
    Phrase::from_fn(|language| {
        let words = Words { stage, puzzle, language };
        let sentence = match stage.argument {
            Argument::Count => words.by_count(),
            Argument::Sum(most) => words.by_sum(most),
            Argument::Pinned(cards) => Sentence::Pinned(
                words.points(),
                words.given(),
                listed(&cards.iter().collect::<Vec<_>>(), "and", language),
                words.conclusion(),
            ),
            Argument::Suppose(at, face) => {
                let [subject, face] = [
                    (at.to_string(), ["이", "가"]),
                    (face_name(face, language), ["이라고", "라고"]),
                ]
                .map(|(word, particles)| language.pick(with_particle(&word, particles), word));
                Sentence::Suppose(subject, face)
            }
            Argument::Refute(at, face, conflict) => {
                let so = fact(&[at], Marks::ALL.without(Marks::only(face)), Ending::Stop, language);
                Sentence::Refuted(words.conflict(conflict).say(language), so)
            }
        };
        let is_consequence = stage.is_supposed && stage.technique != Technique::Suppose;
        capitalised(
            &if is_consequence { Sentence::Then(sentence.say(language)) } else { sentence }
                .say(language),
        )
    })
}

/// The parts of one stage's sentence, in one language.
struct Words<'a> {
    stage: &'a Stage,
    puzzle: &'a Puzzle,
    language: Language,
}

impl Words<'_> {
    fn points(&self) -> String {
        let (line, left) = (self.stage.line, self.puzzle.left_in(self.stage.line));
        let text = if left.cards == 5 { Sentence::Points } else { Sentence::PointsLeft };
        let points = Count { number: left.sum.into(), unit: ["", "point"] };
        let lead = if left.numbers() == 1 { "이 " } else { "의 합이 " };
        let sum =
            Phrase::from_fn(|language| language.pick(lead, "").to_owned() + &points.say(language));
        text(line, sum, Count { number: left.numbers().into(), unit: ["장", "number"] })
            .say(self.language)
    }

    fn voltorbs(&self) -> Count {
        Count {
            number: self.puzzle.left_in(self.stage.line).voltorbs.into(),
            unit: ["개", "Voltorb"],
        }
    }

    fn given(&self) -> String {
        clause(&self.stage.premises, Ending::So, self.language)
    }

    fn conclusion(&self) -> String {
        clause(&self.stage.conclusions, Ending::Stop, self.language)
    }

    fn concluded_cards(&self, joint: &str) -> String {
        listed(
            &self.stage.conclusions.iter().map(|&(at, _)| at).collect::<Vec<_>>(),
            joint,
            self.language,
        )
    }

    /// The hidden cards of the line whose faces, going by the premises, pass `test`.
    fn cards_that(&self, test: impl Fn(Marks) -> bool) -> Vec<Position> {
        let faces =
            |at| self.stage.premises.iter().find(|it| it.0 == at).map_or(Marks::ALL, |it| it.1);
        (self.puzzle.hidden() & self.stage.line.positions())
            .iter()
            .filter(|&at| test(faces(at)))
            .collect()
    }

    fn by_count(&self) -> Sentence {
        let (line, so, voltorb) = (self.stage.line, self.conclusion(), Marks::only(Card::Voltorb));
        let list = |cards: Vec<Position>| listed(&cards, "and", self.language);
        match self.stage.technique {
            Technique::NoVoltorb => Sentence::NoVoltorb(line, so),
            _ if self.puzzle.left_in(line).sum == 0 => Sentence::NoNumbers(line, so),
            _ if self.stage.conclusions.iter().all(|it| it.1 == voltorb) => Sentence::NowhereElse(
                line,
                self.voltorbs(),
                list(self.cards_that(|it| it.contains(Card::Voltorb))),
                so,
            ),
            _ => Sentence::Found(
                line,
                self.voltorbs(),
                list(self.cards_that(|it| it == voltorb)),
                so,
            ),
        }
    }

    fn by_sum(&self, most: Option<u8>) -> Sentence {
        let Stage { premises, technique, line, .. } = self.stage;
        let (points, so, large) =
            (self.points(), self.conclusion(), self.cards_that(Marks::has_multiplier));
        let only_caps = premises.iter().all(|(_, faces)| faces.bits() == 0b0011);
        let given = if only_caps && (1..=premises.len()).contains(&large.len()) {
            Sentence::OnlyThese(listed(&large, "and", self.language)).say(self.language)
        } else {
            self.given()
        };
        match (technique, premises.is_empty(), most) {
            _ if self.puzzle.left_in(*line).sum == 0 => Sentence::NoNumbers(*line, so),
            (Technique::TooFewForThree, true, _) => {
                Sentence::TooFew(points, self.concluded_cards("or"))
            }
            (_, true, _) => Sentence::Plain(points, so),
            (_, false, Some(most)) => {
                let cards =
                    match (self.concluded_cards("or"), self.language, self.stage.conclusions.len())
                    {
                        (cards, Language::English, _) => cards,
                        (card, Language::Korean, 1) => with_particle(&card, ["이", "가"]),
                        (cards, Language::Korean, _) => cards + " 중 하나라도",
                    };
                Sentence::Short(points, given, cards, most, so)
            }
            (_, false, None) => Sentence::Given(points, given, so),
        }
    }

    fn conflict(&self, conflict: Conflict) -> Sentence {
        let (line, points, given) = (self.stage.line, self.points(), self.given());
        match conflict {
            Conflict::TooManyVoltorbs => Sentence::TooMany(line, self.voltorbs(), given),
            Conflict::TooFewVoltorbs => Sentence::NoRoom(line, self.voltorbs(), given),
            Conflict::AtMost(most) => Sentence::AtMost(points, given, most),
            Conflict::AtLeast(least) => Sentence::AtLeast(points, given, least),
            Conflict::NoExactSum => Sentence::NoExactSum(points, given),
        }
    }
}
