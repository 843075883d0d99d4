//! The Korean and English texts for lessons and puzzles.

use super::{explain, marks};
use crate::i18n::{Language, Message, Percent, Phrase, Say, texts};
use crate::voltorb::analysis::Difficulty;
use crate::voltorb::control::LessonController;
use crate::voltorb::domain::{Marks, Outcome, Position, Positions};
use crate::voltorb::session::{HowTo, Mistake, Play, PuzzleScore};

texts! {
    pub(crate) enum Teaching {
        Lessons => "배우기", "Lessons";
        LessonNumber(number: usize, count: usize) => "{number}과 ({number}/{count})", "Lesson {number} of {count}";
        TaskNumber(number: usize, count: usize) => "단계 {number}/{count}", "Part {number} of {count}";
        PressEnter => "Enter를 누르면 이어집니다.", "Press Enter to go on.";
        FirstGame => "처음이라면 메뉴의 '배우기'나 voltorb-tui learn으로 시작해보세요.", "New here? Try Lessons in the menu, or voltorb-tui learn.";
        HowToType => "A1처럼 위치를 입력하면 뒤집고, mark A1 X로 마킹합니다. hint, why, status, lines, exit도 쓸 수 있고, 명령 목록은 help로 봅니다.", "Type a position such as A1 to flip it, or mark A1 X. There are also hint, why, status, lines and exit, and help lists the rest.";
        Unproven(at: Position, risk: Percent) => "{at} 카드가 안전하다는 근거가 없습니다. 찌리리공일 확률이 {risk}여서 되돌렸습니다.", "Nothing proves {at} safe: its risk of being a Voltorb is {risk}. Taken back.";
        IsVoltorb(at: Position) => "단서대로라면 {at} 카드는 찌리리공이어서 되돌렸습니다.", "The clues make {at} a Voltorb. Taken back.";
        OffTask(at: Position) => "맞습니다, {at} 카드도 안전합니다. 그 카드는 나중에 뒤집고, 지금 과제부터 해보세요.", "Right, {at} is safe too. Keep it for later, and do this part first.";
        SweepOffTask => "맞습니다, 찌리리공이 없는 줄은 모두 안전합니다. 한꺼번에 뒤집는 것은 나중에 하고, 지금 과제부터 해보세요.", "Right, every line with no Voltorb is safe. Keep that shortcut for later, and do this part first.";
        WorseGamble(at: Position, win: Percent, best: Percent) => "{at} 카드의 승률은 {win}입니다. 승률이 {best}인 카드가 있으니 다시 골라보세요.", "{at} wins the round {win} of the time, and another card {best}. Try again.";
        TooEarly(at: Position, flips: u8) => "{at} 카드는 안전하지만 뒤집으면 {flips}장 만에 라운드가 끝납니다. 마지막에 뒤집으세요.", "{at} is safe, but would end the round on flip {flips}. Keep it for last.";
        ToMark(cards: Vec<Position>, marks: Phrase) => "마킹할 카드: {cards} (마킹: {marks})", "Still to mark as {marks}: {cards}.";
        NoHint => "이 단계에는 찾을 카드가 없습니다. 안내대로 따라 해보세요.", "This part has no card to find. Just follow its text.";
        Done => "잘했습니다!", "Well done!";
        AllDone => "마지막 과였습니다. 다음은 쉬운 퍼즐입니다.", "That was the last lesson. An easy puzzle comes next.";
        NoSuchLesson(names: Vec<String>) => "번호나 다음 이름 중 하나여야 합니다: {names}", "It must be a lesson's number, or one of {names}.";
        LessonHelp => "실제 판에서 직접 두면서 배웁니다. 틀린 수는 이유를 알려주고 되돌리니 마음껏 시도해보세요. 막히면 t를 눌러주세요.", "You learn on real boards, by making the moves. A wrong one is explained and taken back, so try things out. Press t when you are stuck.";
        NextLesson => "다음 과", "next lesson";
        ToPuzzle => "쉬운 퍼즐", "easy puzzle";
        ChooseLesson => "단원 선택", "Choose a lesson";
        LessonsDone(done: usize, count: usize) => "{count}과 중 {done}과를 마쳤습니다.", "Done: {done} of {count}.";
        Puzzles => "퍼즐", "Puzzles";
        PuzzleOf(difficulty: Difficulty) => "퍼즐 · {difficulty}", "Puzzle · {difficulty}";
        DailyPuzzleOf(difficulty: Difficulty) => "오늘의 퍼즐 · {difficulty}", "Daily puzzle · {difficulty}";
        AboutPuzzles => "추리만으로 풀 수 있는 판 하나를 시간을 재며 풉니다. 힌트와 찍기 없이 풀면 최고 기록에 오릅니다.", "One board that logic alone wins, against the clock. A solve with no hint and no guess can be a best time.";
        PuzzleWelcome => "2와 3을 모두 뒤집으세요. 안전하다고 증명할 수 있는 카드가 언제나 있습니다.", "Flip every 2 and 3. There is always a card that you can prove safe.";
        Practising => "연습이라 기록에 남지 않습니다.", "This is practice, and isn't recorded.";
        Paused => "일시 정지", "Paused";
        ClockStopped => "시계를 멈췄습니다. 무엇이든 입력하면 이어서 합니다.", "The clock is stopped. Any key or command goes on.";
        MissedProof(flipped: Position, safe: Position, reason: Phrase) => "{flipped} 대신 {safe} 카드가 안전하다는 것을 증명할 수 있었습니다. {reason}", "In place of {flipped}, you could have proven {safe} safe: {reason}";
        AskPractice => "정답을 보기 전에 여기서부터 연습으로 이어서 할까요? (예: Y, 아니요: N)", "Go on from there as practice, before the board is shown? (yes: Y, no: N)";
        OfferPractice => "정답을 보기 전에, 그 수를 무르고 연습으로 이어서 할 수 있습니다.", "Before you see the answer, you can take that flip back and practise on.";
        NextPuzzle => "다음 퍼즐", "Next puzzle";
        HarderPuzzle => "더 어려운 퍼즐", "A harder one";
        SamePuzzle => "같은 퍼즐 다시", "The same again";
        Time => "시간", "Time";
        Hints => "힌트", "Hints";
        Guesses => "찍기", "Guesses";
        Solved => "퍼즐을 풀었습니다!", "Solved!";
        SolvedCleanly => "힌트와 찍기 없이 풀었습니다!", "Solved, with no hint and no guess!";
        NotSolved => "퍼즐을 풀지 못했습니다.", "Not solved.";
        Score(time: String, hints: u32, guesses: u32) => "시간 {time} · 힌트 {hints}번 · 찍기 {guesses}번", "Time {time} · hints {hints} · guesses {guesses}";
        DayStreak(days: usize) => "오늘의 퍼즐 {days}일 연속", "Daily streak: {days}";
        LongestDayStreak(days: usize) => "최장 {days}일", "longest: {days}";
        PuzzleTotals(played: u64, solved: u64, clean: u64) => "{played}판 중 {solved}판 성공 · 힌트와 찍기 없이 {clean}판", "solved {solved} of {played} · {clean} with no hint or guess";
        BestTimes(times: Vec<String>) => "최고 기록: {times}", "Best times: {times}";
        AccuracyTrend => "복기한 라운드의 정확도", "Accuracy of reviewed rounds";
        AccuracyFigures(figures: Vec<Percent>, mean: Percent) => "오래된 순: {figures} (평균 {mean})", "Oldest first: {figures} (mean {mean})";
    }
}

impl Say for Difficulty {
    fn say(&self, language: Language) -> String {
        let korean = match self {
            Self::Easy => "쉬움",
            Self::Medium => "보통",
            Self::Hard => "어려움",
        };
        language.pick(korean, self.name()).to_owned()
    }
}

pub(crate) fn clock(seconds: u64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// Returns the message that explains why a lesson refused to flip the card `at`. It is an error
/// message if the card can't be proved safe, and plain information for any other mistake.
pub(crate) fn mistake(at: Position, mistake: Mistake) -> Message {
    match mistake {
        Mistake::Unproven { risk } if risk >= 1.0 => Message::error(Teaching::IsVoltorb(at)),
        Mistake::Unproven { risk } => Message::error(Teaching::Unproven(at, Percent::Whole(risk))),
        Mistake::OffTask => Message::info(Teaching::OffTask(at)),
        Mistake::SweepOffTask => Message::info(Teaching::SweepOffTask),
        Mistake::WorseGamble { win, best_win } => {
            Message::info(Teaching::WorseGamble(at, Percent::Whole(win), Percent::Whole(best_win)))
        }
        Mistake::TooEarly { flips } => Message::info(Teaching::TooEarly(at, flips)),
    }
}

/// Returns the instruction for the lesson's current task. Once every task is done, returns the
/// lesson's summary instead. `for_mode` picks the directions that suit the interface in use: either
/// keys to press or words to type.
pub(crate) fn instruction(
    lesson: &LessonController,
    for_mode: fn(&HowTo) -> Option<&Phrase>,
) -> Phrase {
    if let Some(task) = lesson.task() {
        return task.say.clone().then_some(" ", for_mode(&task.how_to));
    }
    Phrase::of(Teaching::Done)
        .then(" ", &lesson.current().moral)
        .then_some(" ", for_mode(&lesson.current().how_to))
}

pub(crate) fn still_to_mark(cards: Positions, wanted: Marks) -> Teaching {
    let faces = Phrase::joined(wanted.cards().map(marks::face), [" 또는 ", " or "]);
    Teaching::ToMark(cards.iter().collect(), faces)
}

/// Says whether a puzzle was solved, and whether that took hints or guesses. `outcome` is `None` if
/// the player gave up.
pub(crate) fn puzzle_outcome(score: PuzzleScore, outcome: Option<Outcome>) -> Teaching {
    match (outcome == Some(Outcome::Won), score.is_clean()) {
        (true, true) => Teaching::SolvedCleanly,
        (true, false) => Teaching::Solved,
        (false, _) => Teaching::NotSolved,
    }
}

pub(crate) fn puzzle_score(score: PuzzleScore) -> Teaching {
    Teaching::Score(clock(score.millis / 1000), score.hints, score.guesses)
}

/// Returns two messages about a finished puzzle. The first says how it ended, and the second gives
/// the time taken and the numbers of hints and guesses.
pub(crate) fn puzzle_result(score: PuzzleScore, outcome: Option<Outcome>) -> [Teaching; 2] {
    [puzzle_outcome(score, outcome), puzzle_score(score)]
}

/// For a failed puzzle, names a provably safe card that the player could have flipped instead of
/// the Voltorb, and says why it was safe.
pub(crate) fn missed_proof(play: &Play) -> Option<Teaching> {
    let proof = play.missed_proof()?;
    let round = play.game.round();
    let reason = explain::proof_in_brief(&proof, &round.puzzle());
    Some(Teaching::MissedProof(*round.moves().last()?, proof.card, reason))
}
