//! The Korean and English texts for the odds, the hints, the review of a round, and the assistant.

use crate::i18n::{Percent, Phrase, texts};
use crate::voltorb::domain::{Card, Level, Line, Position};

texts! {
    pub(crate) enum Advice {
        Safe(at: Position, reason: Phrase) => "{at} 카드는 안전합니다. {reason}", "{at} is safe: {reason}";
        ClearLine(line: Line) => "{line}에는 찌리리공이 없습니다.", "{line} has no Voltorb.";
        ByLines(lines: Phrase) => "{lines} 순서로 읽으면 알 수 있습니다.", "it follows from {lines}.";
        BySupposing(at: Position, face: Card) => "{at}={face} 가정을 해보면 모순이 생깁니다.", "supposing {at}={face} leads to a conflict.";
        EveryGrid => "한 줄씩 읽어서는 알 수 없지만, 단서에 맞는 어떤 배치에서도 찌리리공이 아닙니다.", "no chain of lines shows it, but no grid that fits the clues has a Voltorb there.";
        Threes(dealer: Phrase, counts: Phrase) => "단서의 총합이 이럴 때 {dealer}에서는 3이 {counts}장만 나오는데, 이 카드가 찌리리공이면 3의 장수가 달라집니다.", "with these totals, the number of 3s that {dealer} deals is {counts}, and a Voltorb there would need another number.";
        FreeCards(dealer: Phrase, in_all: u8, in_a_line: u8) => "{dealer}에서는 찌리리공이 없는 줄에 2와 3이 모두 {in_all}장, 한 줄에 {in_a_line}장까지만 놓이는데, 이 카드가 찌리리공이면 그보다 많아집니다.", "{dealer} puts at most {in_all} of its 2s and 3s on lines with no Voltorb, and {in_a_line} in any one line, and a Voltorb there would need more.";
        ThisLevel(level: Level) => "레벨 {level}", "level {level}";
        AnyLevel => "모든 레벨", "any level";
        FlipsProtect => "많이 뒤집어둘수록 레벨과 연속 기록을 지킬 수 있습니다.", "Flips protect your level and your streak.";
        NothingSafe => "안전한 카드는 없습니다.", "No card is safe.";
        OnlyOnesSafe => "안전한 카드는 1뿐입니다.", "Only 1s are safe.";
        Gains(safest: Position, risk: Percent, gain: Phrase) => "{safest} 카드가 더 안전하지만(위험 {risk}) 승률은 {gain} 낮습니다.", "{safest} is safer, at {risk}, but its win chance is {gain} lower.";
        LookAt(line: Line) => "{line}부터 살펴보세요. t를 한 번 더 누르면 풀이를 보여줍니다.", "Look at {line} first. Press t again for the next step.";
        StepOf(step: usize, steps: usize) => "풀이 {step}/{steps}", "Step {step} of {steps}";
        SafeOne(at: Position, reason: Phrase) => "{at} 카드는 안전한 1입니다. {reason}", "{at} is a safe 1: {reason}";
        Gamble(at: Position, risk: Percent, win: String) => "{at} 카드가 최선입니다. (위험 {risk}, 승률 {win})", "{at} is the best bet: {risk} risk, {win} to win.";
        GambleSoFar(at: Position, risk: Percent, win: String) => "{at} 카드가 지금까지 찾은 최선입니다. (위험 {risk}, 승률 {win})", "{at} is the best bet found: {risk} risk, {win} to win.";
        Provisional(at: Position, risk: Percent) => "잠정 추천은 {at} 카드입니다. (위험 {risk}) 더 나은 수를 찾고 있습니다...", "Provisional: {at}, at {risk} risk. Still looking for a better bet...";
        WinChanceIs(win: String) => "최선의 수만 둘 때의 승률은 {win}입니다.", "Win chance with perfect play: {win}.";
        AlreadyWon => "2와 3을 모두 뒤집었습니다. 이미 이긴 라운드입니다.", "Every 2 and 3 is flipped: the round is won.";
        NotExact => "시간 또는 메모리 한도에 걸려 정확한 값이 아닙니다. 실제 값은 이 범위 안에 있습니다.", "Not exact: a time or memory limit stopped the search. The true value lies within these bounds.";
        OddsOn => "카드마다 찌리리공일 확률을 표시합니다.", "Each card shows its risk of being a Voltorb.";
        CertaintiesOn => "확실한 것을 카드에 표시합니다.", "Cards show what is certain.";
        OddsOff => "확률 표시를 껐습니다.", "Odds are off.";
        SafeLabel => "안전", "safe";
        Legend => "%: 찌리리공일 확률, (%): 1 또는 찌리리공, =: 확정, [ ]: 뒤집은 카드",
            "%: Voltorb risk, (%): only 1 or Voltorb, =: certain, [ ]: flipped";
        CertainLegend => "1/X: 1 또는 찌리리공, =: 확정, ?: 아직 모름, [ ]: 뒤집은 카드",
            "1/X: only 1 or Voltorb, =: certain, ?: not yet known, [ ]: flipped";
        CardIs(at: Position) => "{at} 카드", "Card {at}";
        CanBe(at: Position, faces: Vec<Card>) => "{at} 카드의 후보: {faces}", "{at} is one of: {faces}";
        ShortSafe(at: Position) => "{at} 카드는 안전합니다", "{at} is safe";
        WinChance => "승률", "Win chance";
        ShortWin => "승률", "win";
        CluesAlone => "단서만으로 계산", "from the clues alone";

        Review => "복기", "Review";
        Move => "수순", "Move";
        Played => "둔 수", "Played";
        BestCard => "추천", "Best move";
        Risk => "위험", "Risk";
        Cost => "잃은 승률", "Chance lost";

        Verdict => "총평", "Verdict";
        ChartTitle => "수마다의 승률", "Win chance, by move";
        Accuracy => "정확도", "Accuracy";
        AccuracyIs(share: Percent) => "정확도: {share}", "Accuracy: {share}.";
        NumberedMove(number: usize, comment: Phrase) => "{number}번째 수: {comment}", "Move {number}: {comment}";
        NoProofHere => "이 수에는 보여줄 풀이가 없습니다.", "There is no proof to show for this move.";
        Retrying => "그 수부터 다시 해봅니다. 연습이라 기록에 남지 않습니다.", "Trying again from that move. This is practice, and isn't recorded.";
        Analysing => "분석하고 있습니다...", "Analysing...";
        MoveProvisional(at: Position, risk: Percent, best: Position) => "{at} 카드의 위험은 {risk}였습니다. 잠정 추천은 {best} 카드이며, 계속 분석하고 있습니다...", "{at} had a risk of {risk}. Provisionally {best} was best. Still analysing...";
        MoveSafe(at: Position, reason: Phrase) => "{at} 카드는 확실히 안전했습니다. {reason}", "{at} was proven safe: {reason}";
        MoveBest(at: Position, risk: Percent) => "{at} 카드는 위험이 {risk}였지만 최선의 수였습니다.", "{at} was the best gamble, at a risk of {risk}.";
        MoveCost(at: Position, cost: Phrase, best: Position) => "{at} 카드를 골라 {cost} 손해를 봤습니다. {best} 카드가 더 좋았습니다.", "{at} was a worse gamble than {best}: it cost {cost}.";
        OfWinChance(points: Phrase) => "승률에서 {points}", "{points} of win chance";
        MoveTooSoon(at: Position, cost: Phrase, best: Position) => "{at} 카드는 안전했지만 8장을 채울 때까지 남겨두고 {best} 카드를 먼저 뒤집어야 했습니다({cost} 손해).", "{at} was safe, but worth saving until 8 flips: it cost {cost}. {best} came first.";
        GoodCashOut => "정산이 최선의 수였습니다.", "Cashing out was the best move.";
        EarlyCashOut(cost: Phrase, best: Position) => "일찍 정산해서 {cost} 손해를 봤습니다. {best} 카드로 계속하는 편이 나았습니다.", "Cashing out cost {cost}: playing on with {best} was better.";
        MissedCashOut(at: Position, cost: Phrase) => "정산할 때였는데 {at} 카드를 뒤집어 {cost} 손해를 봤습니다.", "It was time to cash out: flipping {at} cost {cost}.";
        MoveGuess(at: Position, best: Position, reason: Phrase) => "{at} 카드는 찍은 수였지만 {best} 카드는 확실히 안전했습니다. {reason}", "{at} was a gamble, while {best} was safe: {reason}";
        MoveUnknown => "이 수는 너무 복잡해 정확히 평가하지 못했습니다.", "This position was too hard to judge exactly.";
        VerdictPerfect => "모든 수가 최선이었습니다.", "Perfect play: every move was a best one.";
        VerdictBadLuck(risk: Percent) => "운이 나빴습니다. 모든 수가 최선이었고, 마지막 수의 위험은 {risk}였습니다.",
            "Bad luck: every move was a best one, and the last had a risk of {risk}.";
        VerdictCostliest(number: usize, comment: Phrase) => "{number}번째 수가 가장 아쉬웠습니다. {comment}", "Move {number} cost the most. {comment}";
        VerdictNeedlessGamble(number: usize, comment: Phrase) => "승률에 손해는 없었지만 {number}번째 수는 찍을 필요가 없었습니다. {comment}", "It cost nothing this time, but move {number} needed no gamble. {comment}";
        MoveSweep(count: usize) => "찌리리공이 없는 줄의 카드 {count}장을 한꺼번에 뒤집었습니다. 모두 안전했습니다.", "A sweep flipped {count} cards in lines with no Voltorb. All were safe.";
        Sweep(count: usize) => "안전한 줄 {count}장", "sweep of {count}";
        VerdictUnknown => "평가할 수 있었던 수에는 실수가 없었습니다.", "No mistake among the moves that could be judged exactly.";
        CashOutOpen => "어느 쪽이 나은지는 확실하지 않습니다.", "It isn't known which is better.";
        NothingToReview => "복기할 라운드가 없습니다. 카드를 뒤집은 라운드가 끝나면 볼 수 있습니다.",
            "There is nothing to review until a round with a flip has ended.";
    }
}
