//! The Korean and English texts that are used only by the assistant's full-screen interface.

use crate::i18n::{Count, Percent, Phrase, texts};
use crate::voltorb::domain::{Level, Line, Position};

texts! {
    /// The texts for the message bar.
    pub(crate) enum Prompt {
        EnterClues => "단서는 두 자리씩: 합 7, 찌리리공 1이면 71입니다.", "Two digits for each clue: 71 is a sum of 7 with one Voltorb.";
        EnterNextClues => "다음 단서를 입력해주세요.", "Type the next clues.";
        WaitingForBoard => "게임에 판이 나오면 알아서 읽습니다.", "Just play. Each board is read as it comes up.";
        EditClues => "방향키로 고칠 단서를 골라 다시 입력해주세요.", "Choose a clue with the arrows and type it again.";
        UndidClues => "단서 입력으로 돌아왔습니다. 고칠 것이 없으면 Enter를 눌러주세요.", "Back to the clues. Correct them, or press Enter to go on as before.";
        AskSum(line: Line) => "{line}의 합을 입력해주세요.", "Type the sum of {line}.";
        AskVoltorbs(line: Line) => "{line}의 찌리리공 수를 입력해주세요.", "Type the Voltorbs of {line}.";
        ImpliedClue(line: Line, sum: u8, voltorbs: u8) => "{line}의 단서는 {sum}/{voltorbs}입니다. 맞으면 Enter를 눌러주세요.",
            "The clue of {line} must be {sum}/{voltorbs}. If so, press Enter.";
        NoImpliedClue(line: Line) => "{line}에 어떤 단서를 넣어도 행과 열의 합이 맞지 않습니다. 앞의 단서를 확인해주세요.",
            "No clue for {line} makes the totals agree. Check the other nine.";
        OfferCluesAlone => "팬 게임이라면 a를 눌러 단서만으로 계산하세요. (--clues-only)", "For a fan game, press a for odds from the clues alone (--clues-only).";
        OfferCorrection => "게임과 같다면 앞서 입력한 카드를 고치거나 f로 단서를 고쳐주세요.", "If the game agrees, correct an earlier card, or press f to fix a clue.";
        NoCardChosen => "추천 카드가 없어 입력하지 않았습니다. b3처럼 카드를 먼저 골라주세요.", "Not entered: no card is advised. First name the card, as in b3.";
        NotAFace => "라운드가 아직 진행 중입니다. 카드의 값은 1, 2, 3, x 중 하나입니다.", "This round is still on. A card shows 1, 2, 3 or x.";
        WhichColumn(row: Line) => "{row}의 몇 번째 카드인가요? 1~5를 눌러주세요.", "Which card of {row}? Press 1 to 5.";
        ConfirmCashOut(coins: Count) => "코인 {coins}를 정산했다면 Enter를 눌러주세요. 1~5는 C행의 카드로 갑니다.", "Press Enter if you cashed out for {coins}. 1 to 5 go to a card of row C.";
        CashOutAgainstAdvice(coins: Count) => "정산은 추천하지 않습니다. 그래도 코인 {coins}를 받고 끝낼까요? (1~5를 누르면 C행의 카드로 갑니다)", "Cashing out isn't advised. Take {coins} all the same? (1 to 5 go to a card of row C.)";
        ConfirmCluesAlone => "Enter를 누르면 단서만으로 계산합니다. 1~5는 A행의 카드로 갑니다.", "Press Enter for odds from the clues alone. 1 to 5 go to a card of row A.";
        FlipCertain => "켜진 카드는 값이 확정이라 순서는 상관없습니다.", "The lit cards are certain, so any order will do.";
        BestGamble(at: Position) => "{at} 카드가 가장 나은 선택입니다.", "{at} is the best gamble.";
        SaferBut(safest: Position, best: Position, gain: Phrase) => "{safest} 카드가 더 안전하지만 {best} 카드가 {gain}.", "{safest} is safer, but {best} {gain}.";
        SafeOne(at: Position) => "{at} 카드는 안전한 1입니다. 레벨과 연속 기록을 지켜줍니다.", "{at} is a safe 1. It helps to keep your level and streak.";
        BestGambleFound(at: Position) => "끝까지 계산하지는 못했지만 {at} 카드가 지금까지 찾은 최선입니다.", "The search was cut short. {at} is the best gamble found.";
        CashOutGains(at: Position, gain: Phrase) => "정산하세요. {at} 카드로 계속하는 것보다 {gain}.", "Cash out: that {gain} over playing on with {at}.";
    }
}

texts! {
    /// The texts for the side panel and the dialogs.
    pub(crate) enum Label {
        Flip(at: Position) => "{at} 뒤집기", "Flip {at}";
        FlipLit(cards: usize) => "켜진 카드 {cards}장 뒤집기", "Flip the {cards} lit cards";
        CashOut => "정산하기", "Cash out";
        ThenEnter => "그다음 Enter", "then press Enter";
        Thinking => "계산 중", "Thinking";
        Safe => "안전", "safe";
        Risk(risk: Percent) => "위험 {risk}", "{risk} risk";
        ToWin(chance: String) => "승률 {chance}", "{chance} to win";
        Instead(at: Position, risk: Phrase) => "{at}: {risk}", "{at}: {risk}";
        Costs(cost: Phrase) => "{cost} 손해", "costs {cost}";
        JustAsGood => "손해 없음", "just as good";
        IsVoltorb => "찌리리공", "a Voltorb";
        Retype(at: Position) => "{at}: 다시 입력하면 고침", "{at}: type to correct";
        TypeClues => "단서 입력", "Type the clues";
        FixClues => "단서 고치기", "Fix a clue";
        SumOf(line: Line) => "{line}의 합", "sum of {line}";
        VoltorbsOf(line: Line) => "{line}의 찌리리공 수", "Voltorbs of {line}";
        RowTotals => "행 전체", "All rows";
        ColumnTotals => "열 전체", "All columns";
        Keypad => "입력", "type";
        Showed => "나온 값", "showed";
        Paid(coins: Count) => "코인 +{coins}", "+{coins}";
        ThisRound => "이번 라운드", "This round";
        NextLevel => "다음 레벨", "Next level";
        LevelIsSafe(level: Level) => "{level}, 보장됨", "{level}, safe";
        LevelSafeIn(level: Level, flips: Count) => "{level}, 보장까지 {flips}", "{level}, {flips} to keep";
        StreakOf(streak: u32, needed: u32) => "{streak}/{needed}", "{streak} of {needed}";
        RoundsLeft => "남은 라운드", "Rounds left";
        About(rounds: u32) => "약 {rounds}회", "about {rounds}";
        ShortRoundsLeft(rounds: Count) => "약 {rounds}", "~{rounds}";
        ChoiceOfPrizes(prizes: usize) => "경품 {prizes}가지", "Any of {prizes} prizes";
        CluesAlone => "단서만", "clues alone";
        Watching(source: Phrase) => "{source} 지켜보는 중", "watching {source}";
        LookingIn(source: Phrase) => "{source}에서 게임 찾는 중", "watching {source}: no game yet";
        WaitingForBoard => "판을 기다리는 중", "Waiting for a board";
        OrPicture => "스크린샷을 끌어다 놓아도 됩니다", "or drop a screenshot";
        WatchScreen => "화면 지켜보기", "Watch the screen";
        StopWatching => "그만 지켜보기", "Stop watching";

        Visit => "목표와 현재 상황", "Prize, coins and goal";
        Target => "목표", "Target";
        Goal => "전략", "Play for";
        OddsFrom => "확률 계산", "Odds from";
        NoTarget => "없음", "none";
        OtherTarget => "직접 입력", "Another number";
        ChooseTarget => "목표 경품", "Which prize?";
        Goldenrod => "금빛", "Goldenrod";
        Celadon => "무지개", "Celadon";
        BothCities => "두 곳", "both";
        LeftTable => "자리 뜨기(레벨 초기화)", "I left the table";
        StartOver => "처음부터 다시", "Start over";
    }
}

texts! {
    /// The texts for the help page, and the words beside the keys in the footer.
    pub(crate) enum Keys {
        HowToType => "A~E행, 1~5열 순서로 합과 찌리리공 수를 입력합니다. 단서마다 두 자리이고, 합이 10 이상이면 세 자리입니다. 레벨은 판을 보고 알아냅니다.",
            "Type the sum and the Voltorbs of rows A to E, and then of columns 1 to 5. A clue takes two digits, or three with a sum of 10 or more. The level is worked out from the board.";
        HowToPlay => "불이 켜진 카드를 게임에서 뒤집고, 나온 값을 입력합니다. 카드의 %는 찌리리공일 확률입니다. 잘못 입력했다면 그 카드로 가서 다시 입력하면 됩니다.",
            "Flip the lit card in the game, and type what it showed. The % on a card is its Voltorb risk. To correct a card, go to it and type the right face.";
        HowToWatch => "에뮬레이터라면 입력할 필요가 없습니다. 메뉴에서 '화면 지켜보기'를 고르거나, 스크린샷 파일을 이 창에 끌어다 놓으세요.",
            "With an emulator you needn't type at all. Choose Watch the screen in the menu, or drop a screenshot on this window.";
        HowToAim => "경품과 지금 가진 코인을 정해두면 가장 빨리 모으는 수를 권합니다. 입력한 내용은 모두 저장됩니다.",
            "Set a prize and the coins that you have, and the advice is the quickest way there. Every entry is saved.";

        Type => "단서나 카드에서 나온 값 입력하기(찌리리공은 x나 0)", "Type a clue, or what the card showed (x or 0: Voltorb)";
        Confirm => "확정 카드 받기, 추천대로 정산하기, 단서 입력 마치기", "Take the certain cards, cash out as advised, or finish the clues";
        Move => "다른 카드나 단서로 옮기기", "Go to another card or clue";
        NameCard => "b3처럼 이름을 입력해 그 카드로 가기", "Go to a card by its name, as in b3";
        CashOut => "정산하기(c3처럼 숫자를 이어 누르면 그 카드로 갑니다)", "Cash out (with a digit, as in c3, it names a card)";
        EndSum => "한 자리 합의 입력 마치기", "End a one-digit sum";
        Erase => "단서나 카드 입력 지우기", "Erase a number, or take back a card";
        Discard => "고치던 단서 버리기", "Drop the corrections to the clues";
        Undo => "되돌리기", "Undo";
        Redo => "다시 실행하기", "Redo";
        Visit => "경품, 코인, 레벨, 연속 기록, 전략 정하기", "Set the prize, the coins, the level, the streak or the goal";
        Hint => "추천 카드로 돌아가기", "Go back to the advised card";
        FixClue => "단서 고치기", "Fix a clue";
        CluesAlone => "단서만으로 계산하기", "Odds from the clues alone";
        Answer => "지난 라운드가 어떻게 끝났는지 답하기", "Say how the round before ended";
        Clipboard => "클립보드의 스크린샷 읽기", "Read the screenshot on the clipboard";
        Command => "명령 입력하기", "Type a command";
        Leave => "나가기", "Leave";

        WordType => "입력", "type";
        WordNextClues => "다음 단서", "next clues";
        WordShowed => "나온 값", "it showed";
        WordFlipped => "뒤집었음", "flipped";
        WordDone => "완료", "done";
        WordColumn => "열", "column";
        WordErase => "지우기", "erase";
        WordCancel => "취소", "cancel";
        WordCashOut => "정산", "cash out";
        WordUndo => "되돌리기", "undo";
        WordPrize => "경품", "prize";
        WordAdvice => "추천", "advice";
        WordFixClue => "단서 고치기", "fix a clue";
        WordPicture => "그림", "picture";
        WordLeave => "나가기", "leave";
    }
}
