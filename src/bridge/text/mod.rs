//! All the text that the bridge game shows, in Korean and in English.

pub(super) mod report;

use super::domain::{GameError, InputError, Length, ParseBridgeError};
use super::session::{Play, Record};
use crate::i18n::{Common, Count, Phrase, in_korean, say_as_displayed, texts};
use crate::storage::Session;

say_as_displayed!(Length);

pub(super) fn attempts(number: u32) -> Count {
    Count { number: number.into(), unit: ["번", "attempt"] }
}

texts! {
    pub(super) enum Text {
        Name => "다리 건너기", "Bridge Crossing";
        Start => "다리 건너기 게임을 시작합니다.", "Starting the bridge-crossing game.";
        AskLength => "다리의 길이를 입력해주세요.", "Enter the length of the bridge.";
        AskMove => "이동할 칸을 선택해주세요. (위: U, 아래: D)", "Choose the pane to step on. (up: U, down: D)";
        AskRetry => "게임을 다시 시도할지 여부를 입력해주세요. (재시도: R, 종료: Q)",
            "Choose whether to try again. (retry: R, quit: Q)";
        FinalResult => "최종 게임 결과", "Final result";
        Succeeded => "게임 성공 여부: 성공", "Outcome: success";
        Failed => "게임 성공 여부: 실패", "Outcome: failure";
        TotalAttempts(count: u32) => "총 시도한 횟수: {count}", "Total attempts: {count}";
        InputEnded => "게임이 끝나기 전에 입력이 끝났습니다.", "The input ended before the game did.";

        Steps(length: Length) => "{length}칸", "{length} steps";
        LengthIs(length: Length) => "다리는 {length}칸입니다.", "The bridge has {length} steps.";
        Attempt(count: u32) => "{count}번째 시도", "Attempt {count}";
        Crossed(steps: usize, length: Length) => "{steps}/{length}칸", "{steps}/{length} steps";
        Par(par: String) => "실수가 없으면 평균 {par}번", "{par} attempts on average with no slips";
        LengthRange => "3~20칸", "3 to 20 steps";
        Begin => "시작", "Start";
        Welcome => "칸마다 위아래 유리 중 하나만 버팁니다. 고르고, 기억하고, 끝까지 건너보세요.",
            "At each step only one of the two panes holds. Guess, remember, and get across.";
        Held(step: usize) => "{step}번 칸의 유리가 버텼습니다.", "The pane at step {step} holds.";
        FellUnlucky(step: usize) => "{step}번 칸의 유리가 깨졌습니다. 반대쪽이 안전하니 기억해두세요.",
            "The pane at step {step} broke. Now you know that the other one holds.";
        FellSlipping(step: usize) => "{step}번 칸의 유리가 깨졌습니다. 이미 본 칸이었습니다.",
            "The pane at step {step} broke. You had seen this step before.";
        Retrying(count: u32) => "같은 다리에서 {count}번째 시도를 시작합니다.", "Attempt {count}, on the same bridge.";
        NotAMoveKey => "위쪽은 U나 ↑, 아래쪽은 D나 ↓ 키로 골라주세요.", "Press U or ↑ for the upper pane, or D or ↓ for the lower.";
        NotARetryKey => "떨어졌습니다. 재시도하려면 R이나 Enter, 종료하려면 Q 키를 눌러주세요.", "You have fallen. Press R or Enter to retry, or Q to quit.";
        MadeIt => "다리를 건넜습니다!", "You made it across!";

        NotAcross => "이번에는 건너지 못했습니다.", "Not across this time.";
        StarCrossed => "성공", "Across";
        StarNoSlips => "실수 없음", "No slips";
        StarPar => "평균 이내", "Average or better";
        AgainstPar(tries: Count, par: String) => "{tries} 시도했습니다. 실수가 없으면 평균 {par}번 만에 건넙니다.", "{tries}, where a player with no slips averages {par}.";
        Falls(unlucky: u32, slips: u32) => "운이 나빠 {unlucky}번, 실수로 {slips}번 떨어졌습니다.", "Falls by bad luck: {unlucky}. Slips: {slips}.";
        Run => "기억력 도전", "Run";
        NewRun => "기억력 도전", "Run: a game of memory";
        DailyRun => "오늘의 기억력 도전", "Daily run";
        RunWelcome => "건널 때마다 다리가 한 칸씩 길어집니다. 이미 본 칸에서 떨어지면 목숨을 하나 잃습니다.", "Each crossing adds a step. A fall on a step that you have seen costs a life.";
        RunBridge(length: Length, lives: u32) => "{length}칸 다리를 처음부터 건넙니다. 남은 목숨은 {lives}개입니다.", "A bridge of {length} steps, from the start. Lives: {lives}.";
        RunCrossed(length: Length) => "{length}칸 다리를 건넜습니다!", "You crossed {length} steps!";
        AskNext => "Enter를 누르면 한 칸 더 긴 다리가 나옵니다.", "Press Enter for a bridge one step longer.";
        LivesLeft(lives: u32) => "목숨이 {lives}개 남았습니다.", "Lives left: {lives}.";
        Lives(hearts: String) => "목숨 {hearts}", "Lives {hearts}";
        Score(score: usize) => "가장 길게 건넌 다리: {score}칸", "Longest bridge crossed: {score}";
        RunComplete => "끝까지 모두 기억했습니다!", "You remembered the whole bridge!";
        RunOver => "도전이 끝났습니다.", "The run is over.";
        RunsPlayed(count: u64) => "{count}번 도전 · 가장 길게 건넌 다리", "Played {count} · longest bridges crossed";
        HelpRun => "3칸에서 시작해 건널 때마다 한 칸씩, 20칸까지 길어집니다. 처음 보는 칸에서 떨어지는 것은 괜찮지만, 이미 본 칸에서 떨어지면 목숨 세 개 중 하나를 잃습니다. 가장 길게 건넌 다리의 길이가 기록으로 남습니다.", "The bridge starts with 3 steps, and each crossing adds one, up to 20. A fall on a new step is free, but a slip costs one of three lives. Your score is the longest bridge crossed.";
        FlagRun => "건널 때마다 다리가 길어지는 기억력 도전", "A game of memory: each crossing adds a step";
        UpperHeld(step: usize, length: Length) => "{step}번 칸(전체 {length}칸), 위쪽 유리가 버텼습니다.", "Step {step} of {length}: the upper pane holds.";
        LowerHeld(step: usize, length: Length) => "{step}번 칸(전체 {length}칸), 아래쪽 유리가 버텼습니다.", "Step {step} of {length}: the lower pane holds.";
        UpperBroke(step: usize, length: Length) => "{step}번 칸(전체 {length}칸), 위쪽 유리가 깨졌습니다.", "Step {step} of {length}: the upper pane broke.";
        LowerBroke(step: usize, length: Length) => "{step}번 칸(전체 {length}칸), 아래쪽 유리가 깨졌습니다.", "Step {step} of {length}: the lower pane broke.";
        ResultNote => "이미 본 칸에서 떨어지면 실수입니다. 실수가 없으면 평균 '1 + 길이/2'번 만에 건넙니다.", "A slip is a fall on a step that you had already seen. With no slips, a crossing takes 1 + length/2 attempts on average.";
        ShareCrossed(tries: Count) => "{tries} 만에 성공", "Crossed in {tries}";
        ShareGaveUp(tries: Count) => "{tries} 시도하고 종료", "Gave up after {tries}";
        ShareSlips(count: u32) => "실수 {count}번", "slips: {count}";

        HelpRules => "규칙", "How to play";
        HelpGoal => "다리를 왼쪽에서 오른쪽으로 건너세요. 칸마다 위와 아래에 유리가 있고, 둘 중 하나만 버팁니다.",
            "Cross the bridge from left to right. Each step has an upper and a lower pane, and only one holds.";
        HelpRetry => "떨어지면 같은 다리를 처음부터 다시 건널 수 있습니다. 지나온 길은 지워지니 잘 기억해두세요.",
            "After a fall you can start again on the same bridge. Your trail is wiped, so remember it.";
        HelpExample => "예시", "An example";
        HelpReading => "O는 버틴 유리, X는 깨진 유리입니다. 첫 칸은 위가 버텼고 둘째 칸은 위가 깨졌으니, 다음에는 U, D로 시작하면 됩니다.",
            "O held and X broke. The upper pane held at step 1 and broke at step 2, so the next attempt starts U, D.";

        KeyDigits => "길이", "length";
        KeyAdjust => "조절", "adjust";
        KeyBegin => "시작", "start";
        KeyUp => "위", "up";
        KeyDown => "아래", "down";
        KeyRetry => "재시도", "retry";
        KeyGiveUp => "종료", "quit";
        KeyNext => "다음 다리", "next bridge";
        HelpNext => "기억력 도전에서 다음 다리로 가기", "In a run, go on to the next bridge";
        KeyLeave => "나가기", "leave";
        HelpDigits => "다리 길이 입력하기", "Type the length";
        HelpErase => "입력한 숫자 지우기", "Erase a digit";
        HelpAdjust => "길이 늘리기, 줄이기", "Adjust the length";
        HelpBegin => "입력한 길이로 시작하기", "Start with that length";
        HelpUp => "위쪽 유리 밟기(클릭해도 됩니다)", "Step on the upper pane (or click it)";
        HelpDown => "아래쪽 유리 밟기(클릭해도 됩니다)", "Step on the lower pane (or click it)";
        HelpRetryKey => "떨어진 뒤 재시도하기", "After a fall, try again";
        HelpGiveUp => "떨어진 뒤 게임 종료하기", "After a fall, end the game";
        HelpLeave => "그 밖의 때에는 게임을 저장하고 나가기", "At any other time, leave with the game kept";

        StatsTotals(games: u64, crossed: u64) => "전체 {games}번 중 {crossed}번 성공", "Crossed {crossed} of {games}";
        StatsByLength => "길이별 평균 시도 횟수", "Average attempts by length";
        StatsLine(games: u64, crossed: u64, best: String, slips: u64) =>
            "{games}번 중 {crossed}번 성공 · 최소 시도 {best} · 실수 {slips}번", "crossed {crossed}/{games} · best {best} · slips {slips}";
        StatsYou => "내 평균", "you";
        StatsPar => "실수 없이", "no slips";

        About => "다리 건너기: 위아래를 고르고, 기억하고, 다시 도전하는 게임",
            "The bridge-crossing game: guess up or down, remember, try again";
        FlagLength => "다리 길이(3~20)", "The bridge's length, from 3 to 20";
        FlagBridge => "버티는 유리를 직접 정합니다(연습, 예: UDD)", "Fix the panes that hold, as in UDD (practice)";
        Examples =>
            "  bridge-tui                       이어서 하거나 새로 시작\n  bridge-tui --length 20 --new     20칸 다리로 새 게임\n  bridge-tui --run                 기억력 도전\n  bridge-tui --daily               오늘의 다리\n  bridge-tui --plain --bridge UDD  줄 단위로 연습",
            "  bridge-tui                       Resume, or start a game\n  bridge-tui --length 20 --new     A new game on 20 steps\n  bridge-tui --run                 A game of memory\n  bridge-tui --daily --lang ko     Today's bridge, in Korean\n  bridge-tui --plain --bridge UDD  Practise in line mode";
    }
}

in_korean! {
    InputError {
        Self::EmptyLength => "다리 길이를 입력하지 않았습니다. 3부터 20 사이의 숫자를 입력해주세요.",
        Self::LengthNotANumber => "다리 길이는 숫자로만 입력해야 합니다.",
        Self::LengthOutOfRange => "다리 길이는 3부터 20 사이의 숫자여야 합니다.",
        Self::EmptyMove => "이동할 칸을 입력하지 않았습니다. U 또는 D를 입력해주세요.",
        Self::InvalidMove => "이동할 칸은 대문자 U(위) 또는 D(아래)여야 합니다.",
        Self::EmptyRetry => "재시도 여부를 입력하지 않았습니다. R 또는 Q를 입력해주세요.",
        Self::InvalidRetry => "재시도 여부는 대문자 R(재시도) 또는 Q(종료)여야 합니다.",
    }
    GameError {
        Self::GameOver => "게임이 이미 끝났습니다.",
        Self::Fallen => "떨어진 뒤에는 재시도하거나 종료해야 합니다.",
        Self::NotFallen => "재시도와 종료는 떨어진 뒤에만 할 수 있습니다.",
    }
    ParseBridgeError {
        Self::Symbol(symbol) => format!("U와 D만 쓸 수 있습니다. 잘못된 문자: {symbol:?}"),
        Self::Length(steps) => format!("다리는 3칸부터 20칸까지인데 {steps}칸을 입력했습니다."),
    }
}

/// Returns the game's description for the header, such as "9 steps · seed 0". In run mode, where
/// the bridge keeps growing, "Run" replaces the length. A random seed isn't mentioned.
pub(super) fn label(play: &Play) -> Phrase {
    let steps = play.game().map(|game| {
        Phrase::of(play.run().map_or(Text::Steps(game.bridge().length()), |_| Text::Run))
    });
    match (steps, Common::of_seed(play.seed)) {
        (Some(steps), Some(origin)) => steps.then(" · ", origin),
        (steps, origin) => steps.or(origin.map(Phrase::of)).unwrap_or_default(),
    }
}

/// The message that opens a new or a resumed game.
pub(super) fn greeting(session: &Session<Play>) -> Phrase {
    if let Some(welcome) = session.welcome_back(label(session.game())) {
        return welcome;
    }
    match session.game().seed.date() {
        Some(_) if session.first_play().is_some() => Phrase::of(Common::DailyReplay),
        Some(_) => Phrase::of(Common::FirstPlayOnly),
        None => Phrase::of(session.game().run().map_or(Text::Welcome, |_| Text::RunWelcome)),
    }
}

/// If the player has finished this daily game before, returns a description of that first result.
/// Otherwise returns `None`.
pub(super) fn daily_result(session: &Session<Play>) -> Option<Phrase> {
    let (outcome, slips) = match *session.first_play()? {
        Record::Crossing(ref it) if it.crossed => {
            (Text::ShareCrossed(attempts(it.attempts)), it.slips)
        }
        Record::Crossing(ref it) => (Text::ShareGaveUp(attempts(it.attempts)), it.slips),
        Record::Run { run_score, slips, .. } => (Text::Score(run_score), slips),
    };
    Some(Phrase::of(Common::DailyResult(Phrase::of(outcome).then(" · ", Text::ShareSlips(slips)))))
}
