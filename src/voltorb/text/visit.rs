//! What the assistant says.

use super::{Aim, Text, coins};
use crate::i18n::{Count, Phrase, texts};
use crate::voltorb::domain::{Card, Level, Line, Outcome, Position, STREAK_ROUNDS};
use crate::voltorb::session::{Moment, Prize, Travel};

texts! {
    pub(crate) enum Assist {
        Name => "원작 도우미", "Assistant";
        EnterClues => "레벨을 입력한 뒤, 단서마다 두 자리씩 이어서 입력해주세요. 합 7, 찌리리공 1이면 71입니다.",
            "Type the level, then two digits for each clue: 71 for a sum of 7 with one Voltorb. It moves on by itself. Or paste them.";
        ImpliedClue(line: Line, sum: u8, voltorbs: u8) => "{line}은 합 {sum}, 찌리리공 {voltorbs}개여야 합니다. 게임과 같으면 Enter를 눌러주세요.",
            "The clue of {line} must be {sum}/{voltorbs}. If the game agrees, press Enter.";
        NoImpliedClue(line: Line) => "{line}에 어떤 단서를 넣어도 합계가 맞지 않습니다. 앞의 단서를 확인해주세요.",
            "No clue for {line} makes the totals agree. Check the other nine.";
        CashOutNow => "정산하세요 (c)", "Cash out (c)";
        UndidClues => "단서 입력 단계로 돌아왔습니다. 고칠 것이 없으면 r을 눌러주세요.", "Back to the clues. Correct them, or press r to go on as before.";
        EnterNextClues(level: Level) => "다음 라운드는 레벨 {level}입니다. 단서를 입력해주세요.", "The next round is on level {level}. Type its clues.";
        EditClues => "방향키로 고칠 단서를 골라 다시 입력해주세요.", "Choose a clue with the arrows and type it again.";
        AskLevel(top: Level) => "레벨을 입력해주세요. (1~{top}, 모르면 0)", "Type the level: 1 to {top}, or 0 if unknown.";
        AskSum(line: Line) => "{line}의 합을 입력해주세요.", "Type the sum of {line}.";
        AskVoltorbs(line: Line) => "{line}의 찌리리공 수를 입력해주세요.", "Type the Voltorbs of {line}.";
        RowTotals => "행 합계", "Rows";
        ColumnTotals => "열 합계", "Columns";
        Showed => "나온 카드", "showed";
        OfferCluesAlone => "a를 누르면 단서만으로 계산하고, e를 누르면 단서와 레벨을 고칠 수 있습니다.",
            "Press a for odds from the clues alone, or e to correct the level or a clue.";
        OfferCorrection => "u로 되돌리거나 e로 단서를 고쳐주세요.", "Press u to undo, or e to correct a clue.";
        OfferUndo(at: Position, card: Card) => "방금 입력한 값({at}={card})이 틀렸다면 u로 되돌리고, 단서가 틀렸다면 e로 고쳐주세요.", "Press u to undo {at}={card}, or e to correct a clue.";
        ClearFirst(at: Position) => "{at} 카드는 이미 입력했습니다. 고치려면 Backspace로 먼저 지워주세요.",
            "{at} is already entered. Backspace clears it.";
        WonThenEnter => "라운드 성공! Enter를 누르면 다음 라운드를 시작합니다.", "The round is won! Enter starts the next one.";
        LostThenEnter => "찌리리공입니다. Enter를 누르면 다음 라운드로 넘어가고, u를 누르면 되돌립니다.", "A Voltorb. Press Enter for the next round, or u to undo.";
        NothingToUndo => "되돌릴 것이 없습니다.", "There is nothing to undo.";
        NothingToRedo => "다시 실행할 것이 없습니다.", "There is nothing to redo.";
        Visit => "목표와 현재 상황", "Your visit";
        Target => "목표", "Target";
        Goal => "전략", "Play for";
        NoTarget => "없음", "none";
        OtherTarget => "직접 입력", "Another number";
        ChooseTarget => "목표 경품", "Which prize?";
        LeftTable => "자리 뜨기(레벨 초기화)", "I left the table";
        LeftTableNote => "원작에서는 자리에서 일어나면 레벨과 연속 기록이 처음으로 돌아가고, 끝난 라운드의 코인은 남습니다.", "Leaving the table resets the level and the streak, and keeps the coins of finished rounds.";
        StartOver => "처음부터 다시", "Start over";
        RoundsLeft => "남은 라운드", "Rounds left";
        About(rounds: u32) => "약 {rounds}회", "about {rounds}";
        ShortRoundsLeft(rounds: u32) => "약 {rounds}라운드", "~{rounds} rounds";
        Reached => "목표 달성!", "Target reached!";
        TargetIs(target: Phrase) => "목표는 코인 {target}입니다.", "Target: {target}.";
        Unknown => "모름", "unknown";
        HowToType => "카드는 D1=2처럼 입력합니다. 명령 목록은 help로 볼 수 있습니다.", "Write a card as D1=2. help lists the commands.";
        WorkedOut(at: Position) => "{at} 카드를 찌리리공으로 적어두었습니다. 실제로 뒤집었다면 undo 뒤에 lost {at} 명령을 입력해주세요.", "Noted {at} as a Voltorb. If you flipped it, type undo and then lost {at}.";
        RoundsLeftAre(rounds: Count) => "약 {rounds} 남았습니다.", "About {rounds} left.";
        Standing(coins: u64, level: Phrase, streak: u32) => "누적 코인 {coins}개, 레벨 {level}, 연속 기록 {streak}회입니다.", "Total coins {coins}, level {level}, streak {streak}.";
        Strategy(goal: Aim) => "전략은 {goal}입니다.", "Playing {goal}.";
        LacksLevel => "레벨을 몰라서 이번 라운드의 코인만 따집니다.", "The level is unknown, so this plays for the round's coins.";
        Won(coins: Count) => "라운드 성공! 코인 {coins}를 얻었습니다.", "The round is won: {coins}.";
        Lost => "찌리리공입니다. 이번 라운드에서는 코인을 얻지 못했습니다.", "A Voltorb: the round is lost.";
        CashedOut(coins: Count) => "정산해서 코인 {coins}를 얻었습니다.", "Cashed out for {coins}.";
        Resumed => "하던 곳부터 이어서 합니다.", "Resumed where you left off.";
        Undone => "되돌렸습니다.", "Undone.";
        Redone => "다시 실행했습니다.", "Redone.";
        InLines => "한 줄에 단서 10개와 레벨을 입력해주세요. 예: 7/1 6/0 3/3 7/2 3/2 5/2 2/3 7/1 6/2 6/0 4. 그 뒤로는 A3=3처럼 나온 값을 입력합니다. 명령 목록은 help로 보고, Ctrl-D로 끝냅니다.", "Type ten clues and the level on one line, as in 7/1 6/0 3/3 7/2 3/2 5/2 2/3 7/1 6/2 6/0 4, and then each card, as in A3=3. help lists the commands, and Ctrl-D ends.";
        Commands => "[INFO] 단서 10개(A~E행, 1~5열)와 레벨을 한 줄에 입력하면 라운드를 시작합니다.\n  B3=2         뒤집어서 나온 값(B3=X는 추리로 알아낸 찌리리공)\n  lost B3      찌리리공을 뒤집음\n  cashout      정산하고 다음 라운드로\n  next         다음 라운드로\n  undo, redo   되돌리기, 다시 실행\n  status       현재 상황 보기\n  hint, why    추천과 그 풀이 보기\n  odds         카드별 확률 보기\n  row B        한 줄 읽기(column 3도 됩니다)\n  target 2100  목표 정하기(경품 이름이나 none도 됩니다)\n  coins 120    누적 코인 고치기(level 3, streak 2도 됩니다)\n  goal coins   전략 바꾸기: win, level, streak, round-coins, coins\n  left         자리 뜨기(레벨과 연속 기록 초기화)\n  exit         나가기", "[INFO] Ten clues (rows A-E, columns 1-5) and the level, on one line, start a round.\n  B3=2         What a card showed (B3=X is a Voltorb that you worked out)\n  lost B3      You flipped a Voltorb\n  cashout      You cashed out\n  next         Go on to the next round\n  undo, redo   Take back an entry, or make it again\n  status       Show where you stand\n  hint, why    Give the advice, or its whole reason\n  odds         Show each card's odds\n  row B        Read out one line (column 3 works too)\n  target 2100  Set the target: coins, a prize's name, or none\n  coins 120    Correct the total (level 3 and streak 2 work too)\n  goal coins   Play for win, level, streak, round-coins or coins\n  left         You left the table\n  exit         Leave";
    }
}

pub(crate) fn level_name(level: Option<Level>) -> String {
    level.map_or("?".to_owned(), |level| level.to_string())
}

/// Its coins, and its prize if it has one.
pub(crate) fn target_name(target: u64) -> Phrase {
    Phrase::of(target)
        .then_some(" ", Prize::at(target).map(|it| Phrase::of("(").then("", it).then("", ")")))
}

/// The coins, the level, the streak, and how far the target is.
pub(crate) fn standing(moment: Moment) -> Phrase {
    let Moment { round, coins, target, .. } = moment.settled();
    let rounds = |number: u32| {
        Assist::RoundsLeftAre(Count { number: number.into(), unit: ["라운드", "round"] })
    };
    Phrase::of(Assist::Standing(
        coins,
        round.level.map_or(Phrase::of(Assist::Unknown), Phrase::of),
        round.streak.min(STREAK_ROUNDS),
    ))
    .then_some(" ", target.map(|it| Assist::TargetIs(target_name(it))))
    .then_some(
        " ",
        moment.rounds_left().map(rounds).or(moment.has_reached_target().then_some(Assist::Reached)),
    )
}

/// The same, with the goal and the round's coins.
pub(crate) fn status(moment: Moment) -> Phrase {
    let in_play = moment.query().map(|_| {
        Phrase::of(Text::CurrentCoins).then(": ", moment.round.coins(moment.rules)).then("", ".")
    });
    standing(moment).then(" ", Assist::Strategy(Aim::For(moment.goal))).then_some(" ", in_play)
}

/// How the round ends, if the player goes on to the next one from here.
pub(crate) fn ending(moment: Moment) -> Option<Assist> {
    let paid = coins(moment.round.coins(moment.rules));
    match moment.round.outcome() {
        Some(Outcome::Won) => Some(Assist::Won(paid)),
        Some(_) => Some(Assist::Lost),
        None => moment.rules.allows_cash_out().then_some(Assist::CashedOut(paid)),
    }
}

pub(crate) fn travelled(way: Travel, has_moved: bool) -> Assist {
    match (way, has_moved) {
        (Travel::Undo, true) => Assist::Undone,
        (Travel::Undo, false) => Assist::NothingToUndo,
        (Travel::Redo, true) => Assist::Redone,
        (Travel::Redo, false) => Assist::NothingToRedo,
    }
}
