//! The game's messages and labels.

use crate::i18n::{Count, Phrase, texts};
use crate::voltorb::domain::{BoardKind, Level, Outcome, Position, Rules};

texts! {
    pub(crate) enum Text {
        Name => "찌리리공 뒤집기", "Voltorb Flip";
        Classic => "클래식", "Classic";
        Original => "원작 규칙", "Original rules";
        NoGuess => "찍기 없음", "no-guess";
        Assisted => "도움 사용", "assisted";

        Flipped(at: Position) => "{at} 카드를 뒤집었습니다.", "Flipped {at}.";
        Marked(at: Position, marks: Phrase) => "{at} 카드를 {marks} 마킹했습니다.", "Marked {at} as {marks}.";
        Unmarked(at: Position) => "{at} 카드의 마킹을 해제했습니다.", "Cleared the marks on {at}.";
        NotMarked => "입력한 위치에 있는 카드는 마킹되어있지 않은 상태입니다.", "That card has no marks.";
        AlreadyFlipped => "입력한 위치에 있는 카드는 이미 뒤집힌 상태입니다.", "That card is already flipped.";
        FlippedClearCards(count: usize) => "찌리리공이 없는 줄의 카드 {count}장을 뒤집었습니다.", "Flipped the cards of the lines with no Voltorb ({count}).";
        NoClearCards => "찌리리공이 없는 줄에 뒤집을 카드가 없습니다.", "No line without a Voltorb has a card left to flip.";
        WinEarlyTitle => "나머지도 뒤집을까요?", "Flip the rest too?";
        WinEarly(at: Position) => "{at} 카드를 뒤집으면 8장을 채우기 전에 라운드가 끝날 수 있습니다. 그러면 연속 기록이 끊깁니다.", "{at} could end the round before you have 8 flips, which would break your streak.";
        Status(total: u64, current: u64, level: Level) => "누적 코인: {total}개 | 현재 코인: {current}개 | 레벨: {level}",
            "Total coins: {total} | Current coins: {current} | Level: {level}";
        ResultBlock(total: u64) => "게임이 종료되었습니다.\n게임 결과\n누적 코인: {total}개",
            "The game is over.\nResult\nTotal coins: {total}";
        RoundStart(round: u32, level: Level) => "{round}라운드를 시작합니다. (레벨 {level})", "Round {round} begins, on level {level}.";
        RoundWon(round: u32, coins: Count) => "{round}라운드 성공! 코인 {coins}를 얻었습니다.", "Round {round} won! You get {coins}.";
        RoundLost(round: u32) => "찌리리공입니다! {round}라운드에서는 코인을 얻지 못했습니다.", "A Voltorb! Round {round} is lost, with no coins.";
        RoundCashedOut(round: u32, coins: Count) => "{round}라운드를 정산해 코인 {coins}를 얻었습니다.", "Round {round} cashed out for {coins}.";
        NextLevel(level: Level) => "다음 레벨은 {level}입니다.", "Next level: {level}.";
        LastRound => "마지막 라운드였습니다.", "That was the last round.";
        AskReplace => "진행 중인 게임이 저장되어 있습니다. 끝내고 새로 시작할까요? (예: Y, 아니요: N)",
            "A saved game is in progress. End it and start a new one? (yes: Y, no: N)";
        YesOrNo => "Y 또는 N을 입력해주세요.", "Enter Y or N.";
        TypeHelp => "A1처럼 위치를 입력하면 카드를 뒤집습니다. 명령 목록은 help로 볼 수 있습니다.",
            "Type a position such as A1 to flip it, or help for all the commands.";
        Welcome => "찌리리공을 피해 2와 3을 모두 뒤집으세요. 줄 끝의 단서는 그 줄의 숫자 합과 찌리리공(●) 수입니다.",
            "Flip every 2 and 3, and no Voltorb. The clue at the end of a line gives the sum of its numbers and its count of Voltorbs (●).";

        TotalCoins => "누적 코인", "Total coins";
        CurrentCoins => "현재 코인", "Current coins";
        Level => "레벨", "Level";
        Round => "라운드", "Round";
        FlipsToKeep(level: Level) => "레벨 {level} 보장까지", "Flips to keep Lv {level}";
        LevelIsSafe(level: Level) => "레벨 {level} 보장됨", "Level {level} is safe";
        FlipsLeft(flips: u8) => "{flips}장", "{flips}";
        Streak => "연속 기록", "Streak";
        ShortCoins(total: u64, current: u64) => "누적 코인 {total}  현재 코인 {current}", "Total coins {total}  Current {current}";
        ShortKeep(flips: u8) => "유지까지 {flips}장", "keep in {flips}";
        ShortLevel(level: String) => "레벨 {level}", "Lv {level}";
        ShortRound(round: String) => "{round}라운드", "Round {round}";
        ShorterRound(round: String) => "{round}R", "R{round}";
        ShortStreak(streak: String) => "연속 {streak}", "streak {streak}";
        Click => "클릭", "click";
        PenFlip => "뒤집기", "flip";
        Won => "성공", "Won";
        Lost => "찌리리공", "Voltorb";
        CashedOut => "정산", "Cashed out";
        WonBanner => "라운드 성공!", "Round won!";
        LostBanner => "펑! 찌리리공입니다", "Boom! A Voltorb";
        CashedOutBanner => "정산했습니다", "Cashed out";
        Coins => "코인", "Coins";
        Outcome => "결과", "Outcome";

        GameResult => "게임 결과", "Result";
        TotalIs(total: u64) => "누적 코인: {total}개", "Total coins: {total}";
        ReachedCap => "목표를 달성했습니다!", "You reached the goal!";
        AssistedNote => "* 확률이나 힌트를 본 라운드", "* played with odds or hints";
        ShareScore(coins: Count, won: usize, rounds: usize) => "코인 {coins} · {rounds}라운드 중 {won}번 성공", "{coins} · won {won} of {rounds}";
        FlipMarkedTitle(at: Position) => "{at} 카드를 뒤집을까요?", "Flip {at}?";
        FlipMarkedBody(at: Position) => "{at} 카드는 찌리리공으로 마킹되어 있습니다.", "You marked {at} as a Voltorb.";
        DontFlip => "아니요", "No";
        FlipAnyway => "뒤집기", "Flip it";
        EarlierRounds(count: usize) => "앞의 {count}라운드는 생략했습니다.", "The list starts after round {count}.";
        LeaveTitle => "나갈까요?", "Leave?";
        LeaveBody => "저장해두면 다음에 이어서 할 수 있습니다. 끝내면 진행 중인 라운드의 코인은 더하지 않습니다.",
            "Keep the game to go on with it later. If you end it, an unfinished round pays nothing.";
        LeaveUnsaved => "이 게임은 저장되지 않습니다. 끝내면 진행 중인 라운드의 코인은 더하지 않습니다.",
            "This game isn't saved. If you end it, an unfinished round pays nothing.";
        KeepForLater => "저장하고 나가기", "Keep it";
        EndGame => "끝내기", "End it";
        CashOutTitle => "정산할까요?", "Cash out?";
        CashOutBody(coins: Count) => "라운드를 끝내고 코인 {coins}를 받습니다.", "End the round and take {coins}.";
        CashOut => "정산하기", "Cash out";
        CashOutShort => "정산", "cash out";
        AboutKinds => "클래식은 10라운드 승부이고, 원작 규칙은 코인 50,000개를 모을 때까지 이어집니다. '찍기 없음'에서는 추리로 풀 수 있는 판만 나옵니다.",
            "Classic is ten rounds. The original rules go on to 50,000 coins. In no-guess games, logic alone wins every board.";
        Assistant => "원작 도우미", "Assistant for the real game";

        StatsTotals(games: u64, streak: u32) => "{games}게임 · 최다 {streak}연승", "Games: {games} · most rounds won in a row: {streak}";
        AssistedRecords => "확률이나 힌트를 한 번이라도 본 게임은 여기에 따로 남습니다. 승률에는 도움을 받은 라운드만 들어갑니다.", "One look at the odds or a hint puts a game here. Its other rounds still count as your own.";
        NowAssisted => "이 게임은 이제 '도움 사용'으로 기록됩니다.", "This game now counts as assisted.";
        StatsBest => "최고 기록(코인)", "Best games, in coins";
        StatsWinRate => "레벨별 승률", "Rounds won, by level";
    }
}

impl Text {
    /// Returns the name shown for a game's options: the name of its rules, followed by a "no guess"
    /// label if its boards never need a guess.
    pub(crate) fn kind(rules: Rules, board_kind: BoardKind) -> Phrase {
        let name = Phrase::of(match rules {
            Rules::Classic => Self::Classic,
            Rules::Original => Self::Original,
        });
        name.then_some(" · ", (board_kind == BoardKind::NoGuess).then_some(Self::NoGuess))
    }

    pub(crate) fn outcome(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Won => Self::Won,
            Outcome::Lost => Self::Lost,
            Outcome::CashedOut => Self::CashedOut,
        }
    }
}
