//! What the command line says.

use crate::i18n::{Percent, Phrase, texts};

texts! {
    pub(crate) enum Usage {
        About => "찌리리공 뒤집기: 5x5 추리 게임과 정확한 풀이 도구", "Voltorb Flip: the 5x5 deduction game, with an exact solver";
        Examples =>
            "  voltorb-tui                                     이어서 하거나 새로 시작\n  voltorb-tui --rules original --no-guess         원작 규칙, 추리만으로\n  voltorb-tui --daily                             오늘의 게임\n  voltorb-tui assist                              원작을 하면서 도움받기\n  voltorb-tui deal --level 5 | voltorb-tui solve  판을 만들어 풀기",
            "  voltorb-tui                                     Resume, or start a game\n  voltorb-tui --rules original --no-guess         Original rules, by logic alone\n  voltorb-tui --daily --lang ko                   Today's game, in Korean\n  voltorb-tui assist                              Get help with the real game\n  voltorb-tui deal --level 5 | voltorb-tui solve  Deal a board and solve it";
        Rules => "규칙: classic, original", "Rules: classic or original";
        NoGuess => "추리만으로 이길 수 있는 판만 만듭니다", "Deal only boards that logic alone can win";
        Level => "이 레벨에서 시작합니다(연습)", "Start on this level (practice)";
        Board => "첫 판을 직접 정합니다(연습). 예: 31010-11203-10110-11211-11101", "The first board, as in 31010-11203-10110-11211-11101 (practice)";
        Solve => "판의 확률, 승률, 최선의 수를 구합니다", "Find the odds, the win chance and a best card";
        SolveForms =>
            "한 줄에 하나씩, 판 또는 단서 10개(A~E행, 1~5열), 레벨(모르면 ?), 뒤집은 카드 순으로 적습니다:\n  31010-11203-10110-11211-11101 1 A1 B2\n  7/1 6/0 3/3 7/2 3/2  5/2 2/3 7/1 6/2 6/0  4  A3=3 A5=1",
            "One position a line: a grid or ten clues (rows A-E, columns 1-5), the level or ?, and\nthe flipped cards:\n  31010-11203-10110-11211-11101 1 A1 B2\n  7/1 6/0 3/3 7/2 3/2  5/2 2/3 7/1 6/2 6/0  4  A3=3 A5=1";
        File => "읽을 파일, 또는 판 하나(없으면 표준 입력)", "A file to read, or one position; else standard input";
        CluesOnly => "레벨을 무시하고, 단서에 맞는 모든 배치를 똑같이 칩니다", "Ignore the level: every grid that fits is equally likely";
        Goal => "전략: win(기본값), level, streak, round-coins, coins", "Play for win (the default), level, streak, round-coins or coins";
        HintGoal => "원작 규칙에서 힌트의 전략: coins(터미널 기본값), win, level, streak, round-coins", "What hints play for under the original rules: coins (the default at a terminal), win, level, streak or round-coins";
        GoalNeedsGambles => "'찍기 없음'에서는 언제나 이길 수 있어서 전략은 win만 쓸 수 있습니다.", "Logic wins every no-guess board, so the only goal there is win.";
        Need => "목표까지 모자란 코인 수 (--goal coins용)", "For --goal coins: the coins still missing from a target";
        AssistLevel => "지금 레벨(모르면 0)", "The level that you are on, or 0 if unknown";
        AssistStreak => "현재 연속 기록(라운드 수)", "The rounds of your streak so far";
        AssistCoins => "지금 가진 코인 수", "The coins that you have";
        Target => "모을 코인 수, 또는 미뇽 같은 경품 이름", "The coins that you want, or a prize such as dratini";
        AssistNew => "저장된 내용 대신 처음부터 시작합니다(되돌릴 수 있습니다)", "Start over in place of the saved visit (undo brings it back)";
        RoundsByCard => "그 카드를 먼저 뒤집을 때 더 필요한 라운드 수", "Rounds still needed after flipping each card next";
        RoundsByCardAtMost => "그 카드를 먼저 뒤집을 때 더 필요한 라운드 수 (최대)", "Rounds still needed after flipping each card next (at most)";
        Streak => "현재 연속 기록(라운드 수) (--goal coins용)", "For --goal coins: the rounds of the streak so far";
        OnlyForCoins(flag: String) => "--{flag} 옵션은 --goal coins와 함께 써야 합니다.", "--{flag} applies only to --goal coins.";
        GoalNeedsLevel(goal: String) => "{goal} 전략에는 레벨이 필요합니다. 레벨을 적거나 --goal round-coins를 써주세요.", "The goal {goal} needs the level. Give it, or use --goal round-coins.";
        ValueByCard => "그 카드를 먼저 뒤집을 때의 기대 가치", "Mean payoff after flipping each card next";
        ValueByCardAtLeast => "그 카드를 먼저 뒤집을 때의 기대 가치 (최소)", "Mean payoff after flipping each card next (at least)";
        TryCluesOnly => "--clues-only를 붙이면 단서만으로 풉니다.", "--clues-only solves it from the clues alone.";
        SolvePlain => "진행 상황을 표시하지 않습니다", "Show no progress line";
        SolveRules => "규칙: original(기본), classic", "Rules: original (the default) or classic";
        Cards => "카드마다 승률을 구합니다", "Also give the win chance for every card";
        Explain => "그 카드가 최선인 이유를 한 단계씩 보여줍니다", "Also say why that card is best, step by step";
        Json => "판마다 JSON 한 줄로 출력합니다", "Print a line of JSON for each position";
        Threads => "스레드 수(기본: 코어 수)", "Threads to use (default: one for each core)";
        TimeLimit => "판 하나에 쓸 최대 시간", "The longest time to spend on one position";
        NotSeconds => "0 이상의 초 단위 숫자여야 합니다.", "It must be a number of seconds, 0 or more.";
        Deal => "판을 만들어 출력합니다", "Print dealt boards";
        Puzzle => "추리만으로 풀리는 판 하나를 시간을 재며 풉니다", "Solve one no-guess board against the clock";
        Difficulty => "난이도: easy, medium(기본), hard", "Difficulty: easy, medium (the default) or hard";
        DealDifficulty => "이 난이도의 판만 만듭니다: easy, medium, hard", "Deal only boards of this difficulty: easy, medium or hard";
        Learn => "짧은 과제로 추리하는 법을 배웁니다", "Learn to prove cards safe, in short lessons";
        Lesson => "과의 번호나 이름(없으면 아직 마치지 않은 첫 과)", "A lesson's number or name; else the first that isn't done";
        NoPuzzle => "퍼즐을 만들지 못했습니다.", "No puzzle could be dealt.";
        DealLevel => "판의 레벨", "The level to deal";
        Count => "만들 판의 수(기본: 1)", "How many boards (default: 1)";
        DealSeed => "이 시드로 판을 만듭니다", "Deal this seed's boards";
        Assist => "원작 게임을 하는 동안 도와줍니다", "Help someone who is playing the real game";

        OnLine(line: u64, cause: Phrase) => "{line}번째 줄: {cause}", "Line {line}: {cause}";
        Heading(line: u64, level: String, count: usize) => "{line}번째 줄 | 레벨: {level} | 가능한 판: {count}개",
            "Line {line} | Level: {level} | Candidate boards: {count}";
        AllChances => "찌리리공/1/2/3일 확률(%)", "Chances of Voltorb/1/2/3, in percent";
        WinByCard => "그 카드를 다음에 뒤집을 때의 승률", "Win chance after flipping that card next";
        WinByCardAtLeast => "그 카드를 다음에 뒤집을 때의 최소 승률", "Win chance after flipping that card next, at least";
        Reading(line: u64) => "{line}번째 줄을 풀고 있습니다", "Solving line {line}";
        Searching(line: u64, done: Percent, win: String) => "{line}번째 줄: {done} 탐색, 승률 {win}", "Line {line}: {done} searched, win chance {win}";
    }
}
