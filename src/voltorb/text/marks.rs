//! The messages about the player's marks and suppositions. A supposition is a guess, such as "B2 is
//! a Voltorb", that the player tries out to see what follows.

use super::{Text, face_name, proof};
use crate::i18n::{Count, Language, Phrase, Say, texts};
use crate::voltorb::analysis::{Breach, Notes, ParallelLines, Supposition};
use crate::voltorb::control::MarkReport;
use crate::voltorb::domain::{Axis, Card, Line, Marks, Position, Positions, Puzzle};

texts! {
    pub(crate) enum Note {
        TrialMarked(at: Position, marks: Phrase) => "{at} 카드를 {marks} 임시 마킹했습니다.", "Marked {at} as {marks}, on trial.";
        Cleared(cards: Count) => "카드 {cards}의 마킹을 모두 해제했습니다.", "Cleared the marks on {cards}.";
        NothingMarked => "마킹된 카드가 없습니다.", "No card has marks.";
        MarkedSpent(cards: Count) => "2와 3이 남지 않은 줄의 카드 {cards}을 마킹했습니다.", "Marked {cards} in the lines with no 2 or 3 left.";
        Replaced(cards: Vec<Position>) => "{cards}에 있던 마킹은 바뀌었습니다.", "That replaced your marks on {cards}.";
        NothingSpent => "자동으로 마킹할 카드가 더 없습니다.", "Nothing more to auto-mark.";
        Undone(cards: Phrase) => "{cards}의 마킹을 되돌렸습니다.", "Undid the change of marks on {cards}.";
        Redone(cards: Phrase) => "{cards}의 마킹을 다시 적용했습니다.", "Redid the change of marks on {cards}.";
        ManyCards(count: u8) => "카드 {count}장", "{count} cards";
        NothingToUndo => "되돌릴 마킹이 없습니다. 뒤집은 카드는 되돌릴 수 없습니다.", "There is no change of marks to undo. A flip can't be undone.";
        NothingToRedo => "다시 적용할 마킹이 없습니다.", "There is no change of marks to redo.";
        Supposed(supposition: Phrase) => "{supposition} 지금부터 하는 마킹은 임시 마킹입니다.", "{supposition} Marks are now temporary trials.";
        Dropped => "가정을 끝내고 임시 마킹을 지웠습니다.", "The supposition is over, and its trial marks are gone.";
        MayRuleOut(at: Position, face: Phrase) => "가정이 틀렸다면 rule out으로 {at}의 후보({face})를 지우세요.", "If it was wrong, type rule out to take {face} from the marks on {at}.";
        DroppedByFlip => "카드를 뒤집어서 가정을 끝내고 임시 마킹을 지웠습니다.", "The flip ended your supposition, and its trial marks are gone.";
        RuledOut(at: Position, face: Phrase, marks: Phrase) => "{at}의 후보({face})를 지우고 {marks} 마킹했습니다.", "Ruled out {face} at {at}, which is now marked as {marks}.";
        Broken(why: Phrase) => "모순: {why}", "Broken line: {why}";
        MarkedThere(cards: Phrase) => "이 줄의 마킹: {cards}", "Its marks: {cards}.";
        NoneBroken => "모든 줄의 마킹이 단서에 맞습니다.", "No line is broken: each one's marks fit its clue.";
        Lacks(line: Line, sum: String, cards: String) => "{line}: 남은 숫자 카드 {cards}장, 남은 합 {sum}.", "{line} needs {sum} in {cards}.";
        LacksNothing(line: Line) => "{line}: 남은 숫자 카드 없음.", "{line} needs nothing.";
        LacksInFull(sum: String, cards: Count) => "숫자 하나만 마킹한 카드를 빼면 숫자 카드 {cards}으로 합 {sum}만큼 더 채워야 합니다.", "Counting your single marks, it needs a sum of {sum} in {cards}.";
        HowToReadLacks => "숫자 하나만 마킹한 카드는 그 숫자로 칩니다.", "\"6 in 3\" is a sum of 6 in 3 number cards. A card with one mark counts as that face.";
        Contradicts(cards: Vec<Position>) => "{cards}에 해둔 마킹은 틀렸습니다.", "That contradicts your marks on {cards}.";

        Supposing(at: Position, face: Phrase) => "가정: {at} = {face}", "Suppose {at} is a {face}";
        NoLineBroken => "아직 모순 없음", "It breaks no line yet";
        LineBroken(line: Line) => "{line}에 모순", "Broken: {line}";
        SupposeTitle(at: Position) => "{at} 카드를 무엇으로 가정할까요?", "Suppose that {at} is...";
        SupposeBody => "그다음 마킹은 임시 마킹이 되고, 가정을 끝내면 사라집니다.", "Your marks will be temporary until you stop supposing.";
        RuleOutTitle(at: Position, face: Phrase) => "{at}의 후보({face})를 지울까요?", "Rule out {face} at {at}?";
        RuleOutBroken => "모순이 생겼습니다. 임시 마킹이 모두 그럴 수밖에 없는 것이었다면 가정이 틀린 것입니다.", "A line broke. If every trial mark was forced, the supposition is wrong.";
        RuleOutUnbroken => "모순이 생기지 않았으니 가정이 맞을 수도 있습니다.", "No line broke, so the supposition may still be true.";
        RuleOut => "후보에서 지우기", "Rule it out";
        JustDrop => "그냥 끝내기", "Just end it";
        GoBack => "돌아가기", "Back";
        Tried(suppositions: Vec<String>) => "해본 가정: {suppositions}", "Already tried: {suppositions}";
        VoltorbsToFind => "못 찾은 찌리리공", "Voltorbs to find";
        ToFindInLine(count: u8) => "못 찾은 찌리리공은 {count}개입니다.", "Voltorbs still to find: {count}.";
        TallyOfRows(lines: Phrase, held: u8, parts: String, most: u8) => "{lines}의 찌리리공은 모두 {held}개입니다. 1~5열이 여기에 놓을 수 있는 것은 많아야 {parts} = {most}개입니다.", "The Voltorbs of rows {lines} come to {held}. Columns 1 to 5 can put at most {parts} = {most} there.";
        TallyOfColumns(lines: Phrase, held: u8, parts: String, most: u8) => "{lines}의 찌리리공은 모두 {held}개입니다. A~E행이 여기에 놓을 수 있는 것은 많아야 {parts} = {most}개입니다.", "The Voltorbs of columns {lines} come to {held}. Rows A to E can put at most {parts} = {most} there.";
        OddsInPuzzleTitle => "확실한 것을 표시할까요?", "Show what is certain?";
        HintInPuzzleTitle => "안전한 카드를 알려 드릴까요?", "Show a safe card?";
        OddsInPuzzleBody => "힌트로 셉니다. 이 퍼즐은 최고 기록에 오를 수 없게 됩니다.", "That counts as a hint, so this solve can't be a best time.";
        AssistantInPuzzleTitle => "도우미를 열까요?", "Open the assistant?";
        Open => "열기", "Open it";
        Show => "표시하기", "Show it";
        FlipInSuppositionTitle => "가정 중에 뒤집을까요?", "Flip during a supposition?";
        FlipInSuppositionBody => "임시 마킹은 가정일 뿐 증명된 것이 아닙니다. 뒤집으면 가정이 끝납니다.", "Trial marks are only supposed, not proven. A flip is real, and ends the supposition.";
    }
}

pub(crate) fn face(card: Card) -> Phrase {
    Phrase::from_fn(|language| face_name(card, language))
}

fn count_of(cards: Positions) -> Count {
    Count { number: cards.len().into(), unit: ["장", "card"] }
}

/// Lists the positions of `cards`, such as A1 and B3, if there are at most four. Otherwise says
/// only how many there are.
fn names_or_count(cards: Positions) -> Phrase {
    if cards.len() > 4 {
        return Phrase::of(Note::ManyCards(cards.len()));
    }
    Phrase::of(cards.iter().collect::<Vec<_>>())
}

/// Lists `marks` in words, for a sentence such as "Marked A1 as 1, 2". The Korean text ends with
/// the suffix for "as", whose form depends on how the last mark is pronounced.
fn as_marks(marks: Marks) -> Phrase {
    Phrase::from_fn(|language: Language| {
        let names: Vec<String> = marks.cards().map(|card| face_name(card, language)).collect();
        let korean = names
            .join(", ")
            .rsplit_once(", ")
            .map_or(names.concat(), |(first, last)| format!("{first} 또는 {last}"));
        let lead = if marks == Marks::only(Card::Voltorb) { "" } else { "숫자 " };
        let ends_in_vowel_or_l = matches!(marks.cards().last(), Some(Card::One | Card::Two));
        let particle = if ends_in_vowel_or_l { "로" } else { "으로" };
        language.pick(format!("{lead}{korean}{particle}"), names.join(", "))
    })
}

pub(crate) fn describe(report: MarkReport) -> Phrase {
    Phrase::of(match report {
        MarkReport::Marked(at, marks) => return Phrase::of(Text::Marked(at, as_marks(marks))),
        MarkReport::Unmarked(at) => return Phrase::of(Text::Unmarked(at)),
        MarkReport::NotMarked(_) => return Phrase::of(Text::NotMarked),
        MarkReport::TrialMarked(at, marks) => Note::TrialMarked(at, as_marks(marks)),
        MarkReport::Cleared(cards) if cards.is_empty() => Note::NothingMarked,
        MarkReport::Cleared(cards) => Note::Cleared(count_of(cards)),
        MarkReport::SpentLinesMarked { marked, .. } if marked.is_empty() => Note::NothingSpent,
        MarkReport::SpentLinesMarked { marked, replaced } => {
            let warning = (!replaced.is_empty()).then(|| Note::Replaced(replaced.iter().collect()));
            return Phrase::of(Note::MarkedSpent(count_of(marked))).then_some(" ", warning);
        }
        MarkReport::Undone(cards) => Note::Undone(names_or_count(cards)),
        MarkReport::Redone(cards) => Note::Redone(names_or_count(cards)),
        MarkReport::NothingToUndo => Note::NothingToUndo,
        MarkReport::NothingToRedo => Note::NothingToRedo,
        MarkReport::Supposed(supposition) => Note::Supposed(proof::supposing(supposition)),
        MarkReport::Dropped(_) => Note::Dropped,
        MarkReport::DroppedByFlip => Note::DroppedByFlip,
        MarkReport::RuledOut(Supposition { at, face: card }, marks) => {
            Note::RuledOut(at, face(card), as_marks(marks))
        }
    })
}

pub(crate) fn broken(breach: &Breach, puzzle: &Puzzle) -> Phrase {
    Phrase::of(Note::Broken(proof::conflict(breach, puzzle)))
}

/// Describes each line in which the player's marks contradict the clue. The description gives the
/// reason, and lists the marks.
pub(crate) fn check(notes: &Notes, puzzle: &Puzzle) -> Vec<Phrase> {
    let describe = |breach: &Breach| {
        let marked = breach.line.positions().iter().filter(|&at| !notes.marks(at).is_empty());
        let marks = Phrase::joined(marked.map(|at| format!("{at}={}", notes.marks(at))), [", "; 2]);
        broken(breach, puzzle).then(" ", Note::MarkedThere(marks))
    };
    let breaches = notes.breaches(puzzle);
    if breaches.is_empty() {
        return vec![Phrase::of(Note::NoneBroken)];
    }
    breaches.iter().map(describe).collect()
}

/// Says, for each line, how much of its sum is left after subtracting the flipped and marked cards.
/// Returns three phrases: one for the rows, one for the columns, and one that explains the numbers.
pub(crate) fn lacks(notes: &Notes, puzzle: &Puzzle) -> Vec<Phrase> {
    let sentence = |line| {
        let lack = notes.lack(puzzle, line);
        super::with_capital(match (lack.sum, lack.cards) {
            (0, 0) => Note::LacksNothing(line),
            (sum, cards) => Note::Lacks(line, sum.to_string(), cards.to_string()),
        })
    };
    vec![
        Phrase::joined(Line::rows().map(sentence), [" "; 2]),
        Phrase::joined(Line::columns().map(sentence), [" "; 2]),
        Phrase::of(Note::HowToReadLacks),
    ]
}

pub(crate) fn tally(lines: ParallelLines, notes: &Notes, puzzle: &Puzzle) -> Note {
    let tally = lines.tally(puzzle, notes);
    let names = Phrase::from_fn(|language| {
        let name = |line: Line| language.pick(line.say(language), line.label().to_string());
        proof::listed(lines.lines().map(name), "and", language)
    });
    let parts: Vec<String> = tally.most_from_each.iter().map(u8::to_string).collect();
    let words = match lines.axis() {
        Axis::Rows => Note::TallyOfRows,
        Axis::Columns => Note::TallyOfColumns,
    };
    words(names, tally.held, parts.join(" + "), tally.most_from_each.iter().sum())
}

/// Returns a note that lists the suppositions the player has tried, such as "B2=X" for "suppose B2
/// is a Voltorb". `None` if there are none.
pub(crate) fn tried(suppositions: &[Supposition]) -> Option<Note> {
    let names: Vec<String> =
        suppositions.iter().map(|it| format!("{}={}", it.at, it.face)).collect();
    (!names.is_empty()).then_some(Note::Tried(names))
}

/// Says what is still to be found in `line`: the rest of its sum, and its remaining Voltorbs. If
/// the player's marks contradict the line's clue, describes the contradiction instead. Otherwise
/// returns `None` if all the line's number cards are already flipped or marked.
pub(crate) fn state_of_line(notes: &Notes, puzzle: &Puzzle, line: Line) -> Option<Phrase> {
    if let Some(breach) = notes.breach(puzzle, line) {
        return Some(broken(&breach, puzzle));
    }
    let lack = notes.lack(puzzle, line);
    let number = u64::try_from(lack.cards).ok().filter(|&cards| cards > 0)?;
    let cards = Count { number, unit: ["장", "number card"] };
    let to_find = Note::ToFindInLine(notes.voltorbs_to_find(puzzle, line));
    Some(Phrase::of(Note::LacksInFull(lack.sum.to_string(), cards)).then(" ", to_find))
}

/// Returns a warning that names each wrongly marked card, or `None` if there is none. `facts` lists
/// the cards to check, each with its possible faces. A card is wrongly marked if none of its marks
/// is a possible face.
pub(crate) fn contradiction(
    notes: &Notes,
    facts: impl IntoIterator<Item = (Position, Marks)>,
) -> Option<Note> {
    let wrong: Positions = facts
        .into_iter()
        .filter(|&(at, faces)| notes.contradicts(at, faces))
        .map(|(at, _)| at)
        .collect();
    (!wrong.is_empty()).then(|| Note::Contradicts(wrong.iter().collect()))
}
