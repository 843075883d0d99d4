//! The texts of the command-line interface, such as its help and error messages.

use crate::i18n::{Percent, Phrase, texts};

texts! {
    pub(crate) enum Usage {
        About => "찌리리공 뒤집기: 5x5 추리 게임과 정확한 풀이 도구", "Voltorb Flip: the 5x5 deduction game, with an exact solver";
        Examples =>
            "  voltorb-tui                                     이어서 하거나 새로 시작\n  voltorb-tui --rules original --no-guess         원작 규칙, 추리만으로\n  voltorb-tui --daily                             오늘의 게임\n  voltorb-tui assist                              원작을 하면서 도움받기\n  voltorb-tui deal --level 5 | voltorb-tui solve  판을 만들어 풀기",
            "  voltorb-tui                                     Resume, or start a game\n  voltorb-tui --rules original --no-guess         Original rules, by logic alone\n  voltorb-tui --daily --lang ko                   Today's game, in Korean\n  voltorb-tui assist                              Get help with the real game\n  voltorb-tui deal --level 5 | voltorb-tui solve  Deal a board and solve it";
        NoGuess => "추리만으로 이길 수 있는 판만 만듭니다", "Deal only boards that logic alone can win";
        HintGoal => "원작 규칙에서 힌트의 전략: coins(터미널 기본값), win, level, streak, round-coins", "What hints play for under the original rules: coins (the default at a terminal), win, level, streak or round-coins";
        GoalNeedsGambles => "'찍기 없음'에서는 언제나 이길 수 있어서 전략은 win만 쓸 수 있습니다.", "Logic wins every no-guess board, so the only goal there is win.";
        RoundsByCard => "그 카드를 먼저 뒤집을 때 더 필요한 라운드 수", "Rounds still needed after flipping each card next";
        RoundsByCardAtMost => "그 카드를 먼저 뒤집을 때 더 필요한 라운드 수 (최대)", "Rounds still needed after flipping each card next (at most)";
        GoalNeedsLevel(goal: String) => "{goal} 전략에는 레벨이 필요합니다. 레벨을 적거나 --goal round-coins를 써주세요.", "The goal {goal} needs the level. Give it, or use --goal round-coins.";
        ValueByCard => "그 카드를 먼저 뒤집을 때의 기대 가치", "Mean payoff after flipping each card next";
        ValueByCardAtLeast => "그 카드를 먼저 뒤집을 때의 기대 가치 (최소)", "Mean payoff after flipping each card next (at least)";
        TryCluesOnly => "--clues-only를 붙이면 단서만으로 풉니다.", "--clues-only solves it from the clues alone.";
        RulesOfRealGame => "규칙: original(기본), classic", "Rules: original (the default) or classic";
        NoPuzzle => "퍼즐을 만들지 못했습니다.", "No puzzle could be dealt.";

        OnLine(line: u64, cause: Phrase) => "{line}번째 줄: {cause}", "Line {line}: {cause}";
        SkippedHeader(line: u64) => "{line}번째 줄은 머리글로 보고 건너뛰었습니다. 단서는 A~E행, 1~5열 순서로 읽었습니다.",
            "Line {line} was skipped as a header. Clues are read in this order: rows A to E, then columns 1 to 5.";
        Heading(line: u64, level: String, count: usize) => "{line}번째 줄 | 레벨: {level} | 가능한 판: {count}개",
            "Line {line} | Level: {level} | Candidate boards: {count}";
        AllChances => "찌리리공/1/2/3일 확률(%)", "Chances of Voltorb/1/2/3, in percent";
        WinByCard => "그 카드를 다음에 뒤집을 때의 승률", "Win chance after flipping that card next";
        WinByCardAtLeast => "그 카드를 다음에 뒤집을 때의 최소 승률", "Win chance after flipping that card next, at least";
        Reading(line: u64) => "{line}번째 줄을 풀고 있습니다", "Solving line {line}";
        Searching(line: u64, done: Percent, win: String) => "{line}번째 줄: {done} 탐색, 승률 {win}", "Line {line}: {done} searched, win chance {win}";
    }
}
