//! What lessons and puzzles say.

use crate::i18n::{Language, Percent, Phrase, Say, texts};
use crate::voltorb::analysis::Difficulty;
use crate::voltorb::domain::Position;
use crate::voltorb::session::{Lesson, LessonRun, Mistake, PuzzleScore};

texts! {
    pub(crate) enum Teaching {
        Lessons => "배우기", "Lessons";
        LessonNumber(number: usize, count: usize) => "{number}/{count}과", "Lesson {number} of {count}";
        FirstGame => "처음이라면 메뉴의 '배우기'나 voltorb-tui learn으로 시작해보세요.", "New here? Try Lessons in the menu, or voltorb-tui learn.";
        HowToType => "A1처럼 위치를 입력하면 뒤집고, mark A1 X로 마킹합니다. hint, why, status, exit도 쓸 수 있습니다.", "Type a position such as A1 to flip it, or mark A1 X. There are also hint, why, status and exit.";
        NotInLessons => "배우기에서는 flip, mark, unmark, hint, why, row, column, status, exit만 쓸 수 있습니다.", "A lesson takes only flip, mark, unmark, hint, why, row, column, status and exit.";
        MarkedUseless(at: Position) => "{at} 카드를 뒤집을 필요 없는 카드로 마킹했습니다.", "Marked {at} as not worth flipping.";
        Unproven(at: Position, risk: Percent) => "{at} 카드가 안전하다는 근거가 없습니다. 찌리리공일 확률이 {risk}여서 되돌렸습니다.", "Nothing proves {at} safe: its risk of being a Voltorb is {risk}. Taken back.";
        IsVoltorb(at: Position) => "단서대로라면 {at} 카드는 찌리리공이어서 되돌렸습니다.", "The clues make {at} a Voltorb. Taken back.";
        OffTask(at: Position) => "{at} 카드도 안전하지만 이번 과제의 카드가 아니어서 되돌렸습니다.", "{at} is safe too, but this task is about other cards. Taken back.";
        MayBeUseful(at: Position) => "{at} 카드는 아직 2나 3일 수 있어서 되돌렸습니다.", "{at} can still be a 2 or a 3. Taken back.";
        WorseGamble(at: Position, win: Percent, best: Percent) => "{at} 카드의 승률은 {win}인데, 승률이 {best}인 카드가 있어서 되돌렸습니다.", "{at} wins the round {win} of the time, and another card {best}. Taken back.";
        TooEarly(at: Position, flips: u8) => "{at} 카드를 뒤집으면 {flips}장 만에 라운드가 끝날 수 있어서 되돌렸습니다.", "{at} would end the round after only {flips} flips. Taken back.";
        ToMark(cards: Vec<Position>) => "마킹할 카드: {cards}", "Still to mark: {cards}.";
        Done => "잘했습니다!", "Well done!";
        AllDone => "마지막 과였습니다. 이제 voltorb-tui puzzle --difficulty hard에 도전해보세요.", "That was the last lesson. Now try voltorb-tui puzzle --difficulty hard.";
        NoSuchLesson(names: Vec<String>) => "번호나 다음 이름 중 하나여야 합니다: {names}", "It must be a lesson's number, or one of {names}.";
        LessonHelp => "실제 판에서 직접 두면서 배웁니다. 틀린 수는 이유를 알려주고 되돌리니 마음껏 시도해보세요. 막히면 t를 눌러주세요.", "You learn on real boards, by making the moves. A wrong one is explained and taken back, so try things out. Press t when you are stuck.";
        NextLesson => "다음 과", "next lesson";
        Finish => "마치기", "finish";
        ChooseLesson => "과 고르기", "Choose a lesson";
        LessonsDone(done: usize, count: usize) => "{count}과 중 {done}과를 마쳤습니다.", "Done: {done} of {count}.";
        Puzzles => "퍼즐", "Puzzles";
        PuzzleOf(difficulty: Difficulty) => "퍼즐 · {difficulty}", "Puzzle · {difficulty}";
        DailyPuzzleOf(difficulty: Difficulty) => "오늘의 퍼즐 · {difficulty}", "Daily puzzle · {difficulty}";
        AboutPuzzles => "추리만으로 풀 수 있는 판 하나를 시간을 재며 풉니다. 힌트와 찍기 없이 풀면 최고 기록에 오릅니다.", "One board that logic alone wins, against the clock. A solve with no hint and no guess can be a best time.";
        PuzzleWelcome => "2와 3을 모두 뒤집으세요. 안전하다고 증명할 수 있는 카드가 언제나 있습니다.", "Flip every 2 and 3. There is always a card that you can prove safe.";
        Time => "시간", "Time";
        Hints => "힌트", "Hints";
        Guesses => "찍기", "Guesses";
        Solved => "퍼즐을 풀었습니다!", "Solved!";
        SolvedCleanly => "힌트와 찍기 없이 풀었습니다!", "Solved, with no hint and no guess!";
        NotSolved => "퍼즐을 풀지 못했습니다.", "Not solved.";
        Score(time: String, hints: u32, guesses: u32) => "시간 {time} · 힌트 {hints}번 · 찍기 {guesses}번", "Time {time} · hints {hints} · guesses {guesses}";
        DayStreak(days: usize) => "오늘의 퍼즐 {days}일 연속", "Daily streak: {days}";
        PuzzleTotals(played: u64, solved: u64, clean: u64) => "{played}판 중 {solved}판 성공 · 힌트와 찍기 없이 {clean}판", "solved {solved} of {played} · {clean} with no hint or guess";
        BestTimes(times: Vec<String>) => "최고 기록: {times}", "Best times: {times}";
        AccuracyTrend => "복기한 라운드의 정확도", "Accuracy of reviewed rounds";
        AccuracyFigures(figures: Vec<Percent>, mean: Percent) => "오래된 것부터 {figures} (평균 {mean})", "Oldest first: {figures} (mean {mean})";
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

pub(crate) fn mistake(at: Position, mistake: Mistake) -> Teaching {
    match mistake {
        Mistake::Unproven(risk) if risk >= 1.0 => Teaching::IsVoltorb(at),
        Mistake::Unproven(risk) => Teaching::Unproven(at, Percent::Whole(risk)),
        Mistake::OffTask => Teaching::OffTask(at),
        Mistake::MayBeUseful => Teaching::MayBeUseful(at),
        Mistake::WorseGamble(win, best) => {
            Teaching::WorseGamble(at, Percent::Whole(win), Percent::Whole(best))
        }
        Mistake::TooEarly(flips) => Teaching::TooEarly(at, flips),
    }
}

/// What the lesson asks now, or what to take away from it once it is done.
pub(crate) fn instruction(run: &LessonRun) -> Phrase {
    let is_last = run.index + 1 == Lesson::all().len();
    let ending = || {
        Phrase::of(Teaching::Done)
            .then(" ", &run.lesson.moral)
            .then_some(" ", is_last.then_some(Teaching::AllDone))
    };
    run.task().map_or_else(ending, |task| task.say.clone())
}

pub(crate) fn still_to_mark(run: &LessonRun) -> Option<Teaching> {
    Some(Teaching::ToMark((run.task()?.cards() - run.marked).iter().collect()))
}

/// How a puzzle went, with its time, hints and guesses.
pub(crate) fn puzzle_result(score: PuzzleScore, is_solved: bool) -> [Teaching; 2] {
    let outcome = match (is_solved, score.is_clean()) {
        (true, true) => Teaching::SolvedCleanly,
        (true, false) => Teaching::Solved,
        (false, _) => Teaching::NotSolved,
    };
    [outcome, Teaching::Score(clock(score.millis / 1000), score.hints, score.guesses)]
}
