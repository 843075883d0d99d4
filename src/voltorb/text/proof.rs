//! Turns a proof into sentences, which quote the numbers of the rows and columns involved.

use super::face_name;
use crate::i18n::{Count, Language, Phrase, Say, capitalised, texts};
use crate::voltorb::analysis::{Argument, Breach, Conflict, Stage, Supposition, Technique};
use crate::voltorb::domain::{Card, Line, Marks, Position, Puzzle};

impl Say for Technique {
    fn say(&self, language: Language) -> String {
        let (korean, english) = match self {
            Self::NoVoltorb => ("찌리리공 없음", "No Voltorb"),
            Self::OnlyOnes => ("남은 숫자는 1뿐", "Only 1s left"),
            Self::AllVoltorbsFound => ("찌리리공 모두 찾음", "All Voltorbs found"),
            Self::SumNeedsCards => ("합에 꼭 필요한 카드", "The sum needs this card"),
            Self::TooFewForThree => ("3이 들어가기엔 작은 합", "No room for a 3"),
            Self::Suppose => ("가정하기", "Suppose"),
        };
        language.pick(korean, english).to_owned()
    }
}

/// What follows a statement in a sentence: a full stop, "and" or "so". In Korean, this decides the
/// ending of the statement's verb.
#[derive(Clone, Copy)]
enum Sequel {
    Stop,
    And,
    So,
}

/// Appends a Korean particle (a grammatical suffix) to `word`. The particle's form depends on
/// the last sound of `word`: `closed` follows a consonant, and `open` follows a vowel. In
/// Korean, 1, 3 and 찌리리공 (Voltorb) all end in a consonant.
fn with_particle(word: &str, [closed, open]: [&str; 2]) -> String {
    format!("{word}{}", if word.ends_with(['1', '3', '공']) { closed } else { open })
}

/// Joins `items` with commas. In English, `last_joint` comes before the last item instead of a
/// comma, as in "A1, A2 and A3".
pub(super) fn listed(
    items: impl IntoIterator<Item = impl ToString>,
    last_joint: &str,
    language: Language,
) -> String {
    let names: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match (&names[..], language) {
        ([first @ .., last], Language::English) if !first.is_empty() => {
            format!("{} {last_joint} {last}", first.join(", "))
        }
        _ => names.join(", "),
    }
}

/// Says that each of `cards` has one of `faces`, as in "B2 and B4 are each a 1 or a Voltorb".
/// `sequel` is what comes next in the sentence (a full stop, "and" or "so"), which decides the
/// Korean verb ending.
fn fact(cards: &[Position], faces: Marks, sequel: Sequel, language: Language) -> String {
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
            format!("{} {stem}{}", with_particle(&subject, ["은", "는"]), endings[sequel as usize])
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

/// Joins `facts` into one clause, such as "A1 and A2 are 1s, and B3 is a Voltorb". Cards with the
/// same possible faces are named together. `sequel` says what follows the clause in its sentence.
fn clause(facts: &[(Position, Marks)], sequel: Sequel, language: Language) -> String {
    let mut groups: Vec<(Vec<Position>, Marks)> = Vec::new();
    for &(at, faces) in facts {
        match groups.iter_mut().find(|(_, other)| *other == faces) {
            Some((cards, _)) => cards.push(at),
            None => groups.push((vec![at], faces)),
        }
    }
    let sequel_of = |index| if index + 1 == groups.len() { sequel } else { Sequel::And };
    let parts: Vec<String> = groups
        .iter()
        .enumerate()
        .map(|(index, (cards, faces))| fact(cards, *faces, sequel_of(index), language))
        .collect();
    match (&parts[..], language) {
        (_, Language::Korean) => parts.join(" "),
        ([first, second], _) if facts.len() == 2 => format!("{first} and {second}"),
        ([earlier @ .., last], _) if !earlier.is_empty() => {
            format!("{}, and {last}", earlier.join(", "))
        }
        _ => parts.concat(),
    }
}

texts! {
    enum Sentence {
        Sum(line: Line, sum: u8, cards: Phrase) => "{line}은 숫자 카드 {cards}의 합이 {sum}", "{line} has a sum of {sum} in {cards}";
        SumLeft(line: Line, sum: u8, cards: Phrase) => "{line}에 남은 숫자 카드 {cards}의 합이 {sum}", "{line} still needs a sum of {sum} in {cards}";
        LastNumber(line: Line, number: u8) => "{line}에 남은 숫자 카드는 {number} 한 장뿐", "{line} hides just one number card, a {number}";
        NoVoltorb(line: Line, so: String) => "{line}에는 찌리리공이 없으므로 {so}.", "{line} has no Voltorb, so {so}.";
        NoNumbers(line: Line, so: String) => "{line}에는 남은 숫자 카드가 없으므로 {so}.", "{line} has no number cards left, so {so}.";
        Found(line: Line, count: Count, cards: String, so: String) => "{line}의 찌리리공 {count}는 {cards}에서 다 찾았으므로 {so}.", "{line} has {count}, found at {cards}, so {so}.";
        NowhereElse(line: Line, count: Count, cards: String, so: String) => "{line}의 찌리리공 {count}가 있을 곳은 {cards}뿐이므로 {so}.", "{line} has {count}, with room only at {cards}, so {so}.";
        TooFew(sum: String, cards: String) => "{sum}이므로 {cards}에는 3이 들어갈 수 없습니다.", "{sum}, so there is no room for a 3 at {cards}.";
        Plain(sum: String, so: String) => "{sum}이므로 {so}.", "{sum}, so {so}.";
        Given(sum: String, given: String, so: String) => "{sum}인데, {given} {so}.", "{sum}. {given}. So {so}.";
        Pinned(sum: String, given: String, cards: String, so: String) => "{sum}인데, {given} 합을 맞추려면 찌리리공이 {cards}에 있어야 합니다. 그래서 {so}.", "{sum}. {given}. Only a Voltorb fits at {cards}, so {so}.";
        Short(sum: String, given: String, cards: String, most: u8, so: String) => "{sum}인데, {given} {cards} 찌리리공이면 합이 {most}까지밖에 안 됩니다. 그래서 {so}.", "{sum}. {given}. If {cards} were a Voltorb, the rest would make at most {most}. So {so}.";
        OnlyThese(cards: String) => "1보다 클 수 있는 카드는 {cards}뿐이어서", "only {cards} can be more than 1";
        Suppose(at: String, face: String) => "{at} {face} 가정해봅시다.", "Suppose that {at} is a {face}.";
        Then(sentence: String) => "그러면 {sentence}", "then {sentence}";
        TooMany(line: Line, count: Count, given: String) => "{given} {line}의 찌리리공이 {count}보다 많아집니다.", "{line} has just {count}, and yet {given}.";
        NoRoom(line: Line, count: Count, given: String) => "{given} {line}의 찌리리공 {count}가 들어갈 곳이 모자랍니다.", "{given}, which leaves {line} no room for its {count}.";
        Hidden(line: Line, sum: u8) => "{line}에서 안 뒤집은 카드의 합은 {sum}", "the hidden cards of {line} add up to {sum}";
        AtMost(sum: String, given: String, most: u8) => "{sum}인데, {given} 합이 {most}까지밖에 안 됩니다.", "{sum}. Since {given}, they make at most {most}.";
        AtLeast(sum: String, given: String, least: u8) => "{sum}인데, {given} 합이 {least} 이상이 됩니다.", "{sum}. Since {given}, they make at least {least}.";
        NoExactSum(sum: String, given: String) => "{sum}인데, {given} 그 합을 맞출 수 없습니다.", "{sum}. Since {given}, they can't make that.";
        Refuted(conflict: String, so: String) => "그런데 {conflict} 가정이 틀렸으니 {so}.", "but {conflict} So the supposition is wrong: {so}.";
    }
}

/// Returns the sentence that explains one step of a proof.
pub(crate) fn sentence(stage: &Stage, puzzle: &Puzzle) -> Phrase {
    Phrase::from_fn(|language| {
        let line = LineWords { line: stage.line, premises: &stage.premises, puzzle, language };
        let words = StepWords { stage, line };
        let sentence = match stage.argument {
            Argument::Count => words.by_count(),
            Argument::Sum(most) => words.by_sum(most),
            Argument::Pinned(cards) => Sentence::Pinned(
                line.sum(),
                line.given(),
                listed(cards.iter(), "and", language),
                words.conclusion(),
            ),
            Argument::Suppose(at, face) => {
                return supposing(Supposition { at, face }).say(language);
            }
            Argument::Refute(at, face, conflict) => {
                let so = fact(&[at], Marks::ALL.without(Marks::only(face)), Sequel::Stop, language);
                Sentence::Refuted(line.conflict(conflict).say(language), so)
            }
        };
        let is_consequence = stage.is_supposed && stage.technique != Technique::Suppose;
        let sentence =
            if is_consequence { Sentence::Then(sentence.say(language)) } else { sentence };
        capitalised(&sentence.say(language))
    })
}

pub(super) fn supposing(Supposition { at, face }: Supposition) -> Phrase {
    Phrase::from_fn(|language| {
        let word = |word: String, particles| language.pick(with_particle(&word, particles), word);
        let subject = word(at.to_string(), ["이", "가"]);
        let face = word(face_name(face, language), ["이라고", "라고"]);
        Sentence::Suppose(subject, face).say(language)
    })
}

/// Explains why a line's clue can't be met. The English starts in lower case, so that it can
/// continue a sentence.
pub(super) fn conflict(breach: &Breach, puzzle: &Puzzle) -> Phrase {
    Phrase::from_fn(|language| {
        let line = LineWords { line: breach.line, premises: &breach.premises, puzzle, language };
        line.conflict(breach.conflict).say(language)
    })
}

/// Builds phrases about one row or column, for use in a proof's sentences. `premises` holds what
/// earlier steps proved about that line's cards, such as "A1 is a 1 or a Voltorb".
#[derive(Clone, Copy)]
struct LineWords<'a> {
    line: Line,
    premises: &'a [(Position, Marks)],
    puzzle: &'a Puzzle,
    language: Language,
}

impl LineWords<'_> {
    /// Returns text such as "row A still needs a sum of 5 in 3 number cards". It counts only the
    /// line's face-down cards. A number card is any card but a Voltorb.
    fn sum(self) -> String {
        let left = self.puzzle.left_in(self.line);
        let cards = Phrase::from_fn(|language| {
            let korean = ["0", "한 ", "두 ", "세 ", "네 ", "다섯 "][usize::from(left.numbers())];
            let english = Count { number: left.numbers().into(), unit: ["", "number card"] };
            language.pick(format!("{korean}장"), english.say(language))
        });
        let words = match (left.numbers(), left.cards) {
            (1, _) => Sentence::LastNumber(self.line, left.sum),
            (_, 5) => Sentence::Sum(self.line, left.sum, cards),
            _ => Sentence::SumLeft(self.line, left.sum, cards),
        };
        words.say(self.language)
    }

    fn voltorbs(self) -> Count {
        Count { number: self.puzzle.left_in(self.line).voltorbs.into(), unit: ["개", "Voltorb"] }
    }

    fn given(self) -> String {
        clause(self.premises, Sequel::So, self.language)
    }

    /// Returns the line's hidden cards whose possible faces pass `test`. A card that `premises`
    /// doesn't mention may have any face.
    fn cards_that(self, test: impl Fn(Marks) -> bool) -> Vec<Position> {
        let faces = |at| {
            let premise = self.premises.iter().find(|&&(card, _)| card == at);
            premise.map_or(Marks::ALL, |&(_, faces)| faces)
        };
        (self.puzzle.hidden() & self.line.positions())
            .iter()
            .filter(|&at| test(faces(at)))
            .collect()
    }

    fn conflict(self, conflict: Conflict) -> Sentence {
        let sum =
            Sentence::Hidden(self.line, self.puzzle.left_in(self.line).sum).say(self.language);
        match conflict {
            Conflict::TooManyVoltorbs => {
                Sentence::TooMany(self.line, self.voltorbs(), self.given())
            }
            Conflict::TooFewVoltorbs => Sentence::NoRoom(self.line, self.voltorbs(), self.given()),
            Conflict::AtMost(most) => Sentence::AtMost(sum, self.given(), most),
            Conflict::AtLeast(least) => Sentence::AtLeast(sum, self.given(), least),
            Conflict::NoExactSum => Sentence::NoExactSum(sum, self.given()),
        }
    }
}

/// The data needed to write the sentence for one step of a proof. `stage` is the step, and `line`
/// supplies the phrases about the row or column whose clue the step uses.
struct StepWords<'a> {
    stage: &'a Stage,
    line: LineWords<'a>,
}

impl StepWords<'_> {
    fn conclusion(&self) -> String {
        clause(&self.stage.conclusions, Sequel::Stop, self.line.language)
    }

    /// Lists the cards that this proof step draws a conclusion about, as in "B2 or B4".
    fn any_concluded_card(&self) -> String {
        let cards: Vec<Position> = self.stage.conclusions.iter().map(|&(at, _)| at).collect();
        listed(&cards, "or", self.line.language)
    }

    fn has_no_numbers(&self) -> bool {
        self.line.puzzle.left_in(self.stage.line).sum == 0
    }

    fn by_count(&self) -> Sentence {
        let Self { stage, line } = *self;
        let so = self.conclusion();
        let voltorb = Marks::only(Card::Voltorb);
        if stage.technique == Technique::NoVoltorb {
            Sentence::NoVoltorb(stage.line, so)
        } else if self.has_no_numbers() {
            Sentence::NoNumbers(stage.line, so)
        } else if stage.conclusions.iter().all(|&(_, faces)| faces == voltorb) {
            let places = line.cards_that(|faces| faces.contains(Card::Voltorb));
            Sentence::NowhereElse(
                stage.line,
                line.voltorbs(),
                listed(&places, "and", line.language),
                so,
            )
        } else {
            let found = line.cards_that(|faces| faces == voltorb);
            Sentence::Found(stage.line, line.voltorbs(), listed(&found, "and", line.language), so)
        }
    }

    /// Returns the sentence that explains a proof step based on a line's sum. `most` is given only
    /// for a step that argues "if this card were a Voltorb, the line could sum to at most `most`,
    /// which is too little".
    fn by_sum(&self, most: Option<u8>) -> Sentence {
        let Self { stage, line } = *self;
        let so = self.conclusion();
        match (stage.technique, stage.premises.is_empty(), most) {
            _ if self.has_no_numbers() => Sentence::NoNumbers(stage.line, so),
            (Technique::TooFewForThree, true, _) => {
                Sentence::TooFew(line.sum(), self.any_concluded_card())
            }
            (_, true, _) => Sentence::Plain(line.sum(), so),
            (_, false, Some(most)) => {
                let cards = match (self.any_concluded_card(), line.language) {
                    (cards, Language::English) => cards,
                    (card, Language::Korean) if stage.conclusions.len() == 1 => {
                        with_particle(&card, ["이", "가"])
                    }
                    (cards, Language::Korean) => cards + " 중 하나라도",
                };
                Sentence::Short(line.sum(), self.shortest_given(), cards, most, so)
            }
            (_, false, None) => Sentence::Given(line.sum(), self.shortest_given(), so),
        }
    }

    /// Returns text that states the facts on which this proof step relies, using a shorter wording
    /// where there is one. For example, "B1, B2, B3 and B4 are each a 1 or a Voltorb" becomes "only
    /// B5 can be more than 1". The second wording is used only if it names no more cards than the
    /// first.
    fn shortest_given(&self) -> String {
        let Self { stage, line } = *self;
        let large = line.cards_that(Marks::has_multiplier);
        let only_caps = stage
            .premises
            .iter()
            .all(|&(_, faces)| faces == Marks::from_iter([Card::One, Card::Voltorb]));
        if only_caps && (1..=stage.premises.len()).contains(&large.len()) {
            let words = Sentence::OnlyThese(listed(&large, "and", line.language));
            return capitalised(&words.say(line.language));
        }
        line.given()
    }
}
