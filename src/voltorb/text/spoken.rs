//! The board in sentences, for a screen reader.

use super::marks::face;
use super::report;
use crate::i18n::{Count, Language, Percent, Phrase, Say, capitalised, texts};
use crate::voltorb::analysis::{Analysis, Notes, Prospect};
use crate::voltorb::domain::{
    Axis, Card, Clues, Level, Line, Marks, Position, Positions, Puzzle, STREAK_FLIPS, STREAK_ROUNDS,
};
use crate::voltorb::session::Play;

texts! {
    enum Words {
        Shows(at: Position, face: Phrase) => "{at} 카드는 {face}", "{at} is {face}";
        Hidden(at: Position) => "{at} 안 뒤집음", "{at} hidden";
        Marked(at: Position, marks: Phrase) => "{at} 마킹 {marks}", "{at} marked {marks}";
        Flipped(cards: Phrase) => "뒤집은 카드: {cards}.", "Flipped: {cards}.";
        Marks(cards: Phrase) => "{cards}.", "{cards}.";
        TrialMarks(cards: Phrase) => "임시 마킹: {cards}.", "On trial: {cards}.";
        FlippedOne(at: Position, face: Phrase) => "{at} 카드는 {face}입니다.", "{at} is a {face}.";
        CoinsNow(coins: u64) => "현재 코인 {coins}개.", "Current coins: {coins}.";
        Clue(line: Line, sum: u8, voltorbs: Count) => "{line} 합 {sum}, 찌리리공 {voltorbs}.", "{line}: sum {sum}, {voltorbs}.";
        Left(sum: u8, cards: Count) => "남은 카드 {cards}의 합은 {sum}입니다.", "Still hidden: a sum of {sum} in {cards}.";
        Status(round: u32, level: Level, total: u64, current: u64) => "{round}라운드, 레벨 {level}, 누적 코인 {total}개, 현재 코인 {current}개.", "Round {round}, level {level}, total coins {total}, current coins {current}.";
        Streak(streak: u32, rounds: u32, flips: u8, needed: u8) => "현재 {streak}라운드 연속입니다({rounds}라운드 필요). 이번 라운드에서는 {flips}장을 뒤집었습니다({needed}장 필요).", "Streak: {streak} of {rounds} rounds. Flips this round: {flips} of the {needed} needed.";
        NoStreak => "연속 기록은 원작 규칙에만 있습니다.", "Only the original rules have a streak.";
        Safe(cards: Phrase) => "안전한 카드: {cards}.", "Safe: {cards}.";
        Risky(cards: Phrase) => "위험이 낮은 순서: {cards}.", "Risks, lowest first: {cards}.";
        Unknown(cards: Phrase) => "아직 모르는 카드: {cards}.", "Not yet known: {cards}.";
        Ones(cards: Phrase) => "1로 확정: {cards}.", "Certainly 1: {cards}.";
        Worthless(cards: Phrase) => "1 아니면 찌리리공: {cards}.", "Only 1 or Voltorb: {cards}.";
        Voltorbs(cards: Phrase) => "찌리리공으로 확정: {cards}.", "Certainly Voltorb: {cards}.";
    }
}

fn list(items: impl IntoIterator<Item = impl Say>) -> Phrase {
    Phrase::joined(items, [", "; 2])
}

fn card(puzzle: &Puzzle, at: Position, marks: Marks) -> Words {
    match puzzle.card(at) {
        Some(card) => Words::Shows(at, face(card)),
        None if marks.is_empty() => Words::Hidden(at),
        None => Words::Marked(at, Phrase::joined(marks.cards().map(face), [" 또는 ", " or "])),
    }
}

fn clue(clues: &Clues, line: Line) -> Phrase {
    let clue = clues.get(line);
    let words = Words::Clue(
        line,
        clue.sum,
        Count { number: clue.voltorbs.into(), unit: ["개", "Voltorb"] },
    );
    Phrase::from_fn(|language: Language| capitalised(&words.say(language)))
}

/// Announces a flipped card, followed by the round's coins if `coins` is given.
pub(crate) fn flip(at: Position, card: Card, coins: Option<u64>) -> Phrase {
    Phrase::of(Words::FlippedOne(at, face(card))).then_some(" ", coins.map(Words::CoinsNow))
}

/// Announces the faces of the flipped `cards`. `None` if `cards` is empty.
pub(crate) fn flips(puzzle: &Puzzle, cards: Positions) -> Option<Phrase> {
    (!cards.is_empty()).then(|| {
        Phrase::of(Words::Flipped(list(cards.iter().map(|at| card(puzzle, at, Marks::default())))))
    })
}

/// Describes a row or column for a screen reader: its clue, then its cards. If some but not all of
/// the cards are flipped, it also gives the sum of the hidden ones.
pub(crate) fn line(puzzle: &Puzzle, marks: impl Fn(Position) -> Marks, line: Line) -> Phrase {
    let left = puzzle.left_in(line);
    let cards = list(line.positions().iter().map(|at| card(puzzle, at, marks(at))));
    let hidden = Words::Left(left.sum, Count { number: left.cards.into(), unit: ["장", "card"] });
    clue(puzzle.clues(), line)
        .then(" ", Words::Marks(cards))
        .then_some(" ", (1..5).contains(&left.cards).then_some(hidden))
}

/// Returns sentences that give the row clues, the column clues, and the flipped or marked cards.
pub(crate) fn board(puzzle: &Puzzle, marks: impl Fn(Position) -> Marks) -> Vec<Phrase> {
    let clues = |axis| {
        let lines = Line::all().filter(|line| line.axis() == axis);
        Phrase::joined(lines.map(|line| clue(puzzle.clues(), line)), [" "; 2])
    };
    let marked: Vec<_> = puzzle
        .hidden()
        .iter()
        .filter(|&at| !marks(at).is_empty())
        .map(|at| card(puzzle, at, marks(at)))
        .collect();
    let marked = (!marked.is_empty()).then(|| Phrase::of(Words::Marks(list(marked))));
    [Axis::Rows, Axis::Columns]
        .map(clues)
        .into_iter()
        .chain(flips(puzzle, !puzzle.hidden()))
        .chain(marked)
        .collect()
}

pub(crate) fn trial_marks(notes: &Notes) -> Phrase {
    let marked = Position::all().filter(|&at| !notes.trial_marks(at).is_empty());
    let faces = |at| Phrase::joined(notes.trial_marks(at).cards().map(face), [" 또는 ", " or "]);
    Phrase::of(Words::TrialMarks(list(marked.map(|at| Words::Shows(at, faces(at))))))
}

/// Returns a sentence that gives the round number, the level and the coins. For a puzzle, returns
/// the puzzle's status line instead.
pub(crate) fn status(play: &Play) -> Phrase {
    let game = &play.game;
    match play.score() {
        Some(_) => report::status_line(play),
        None => Phrase::of(Words::Status(
            game.round_number(),
            game.level(),
            game.total_coins(),
            game.current_coins(),
        )),
    }
}

pub(crate) fn streak(play: &Play) -> Phrase {
    let game = &play.game;
    Phrase::of(if game.rules().rewards_flips() {
        Words::Streak(
            game.streak().min(STREAK_ROUNDS),
            STREAK_ROUNDS,
            game.round().flips(),
            STREAK_FLIPS,
        )
    } else {
        Words::NoStreak
    })
}

/// Returns sentences that group the hidden cards by their odds, such as the safe cards and those
/// that may be Voltorbs.
pub(crate) fn odds(analysis: &Analysis) -> Vec<Phrase> {
    let mut hidden: Vec<Position> = analysis.query.puzzle.hidden().iter().collect();
    if analysis.has_chances() {
        hidden.sort_by(|&a, &b| analysis.risk(a).total_cmp(&analysis.risk(b)));
    }
    let name = |at: Position| {
        let has_risk = analysis.has_chances() && analysis.prospect(at) == Prospect::Risky;
        Phrase::of(at).then_some(" ", has_risk.then(|| Percent::Whole(analysis.risk(at))))
    };
    let group = |prospect, words: fn(Phrase) -> Words| {
        let cards: Vec<_> = hidden
            .iter()
            .copied()
            .filter(|&at| analysis.prospect(at) == prospect)
            .map(name)
            .collect();
        (!cards.is_empty()).then(|| Phrase::of(words(list(cards))))
    };
    [
        group(Prospect::Safe, Words::Safe),
        group(Prospect::Risky, if analysis.has_chances() { Words::Risky } else { Words::Unknown }),
        group(Prospect::One, Words::Ones),
        group(Prospect::Worthless, Words::Worthless),
        group(Prospect::Voltorb, Words::Voltorbs),
    ]
    .into_iter()
    .flatten()
    .collect()
}
