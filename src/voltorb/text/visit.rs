//! The messages of the assistant, which advises a player of the real game. The full-screen and
//! line-by-line interfaces share them.

use super::{Aim, Text, coins, goal};
use crate::i18n::{Count, Language, Percent, Phrase, Say, printable, sentence, texts};
use crate::voltorb::analysis::{Analysis, Objective, PossibleLevels};
use crate::voltorb::control::assistant::{Adjustment, AssistantReport, OddsFrom, Refusal};
use crate::voltorb::domain::{Card, Level, Outcome, Position, STREAK_ROUNDS};
use crate::voltorb::picture::Source;
use crate::voltorb::session::{City, OpenEnding, RoundResult, Snapshot, Target};
use crate::voltorb::solver::Goal;

/// When the player's level is uncertain, up to this many candidates are listed, as in "5 or 6".
/// With more candidates, the level is shown as unknown.
const MOST_LEVELS_LISTED: u32 = 3;

/// Two moves count as equally good if their expected results differ by less than this. Such a small
/// difference is only rounding error.
const NEGLIGIBLE_COST: f64 = 1e-9;

texts! {
    pub(crate) enum Assist {
        Name => "원작 도우미", "Assistant";
        Unknown => "모름", "unknown";
        Standing(coins: u64, level: Phrase, streak: u32) => "누적 코인 {coins}개, 레벨 {level}, 연속 기록 {streak}회입니다.", "Total coins {coins}, level {level}, streak {streak}.";
        TargetIs(target: Phrase) => "목표는 코인 {target}입니다.", "Target: {target}.";
        RoundsLeftAre(rounds: Count) => "약 {rounds} 남았습니다.", "About {rounds} left.";
        Strategy(goal: Aim) => "전략은 {goal}입니다.", "Playing {goal}.";
        LacksLevel => "레벨을 몰라서 이번 라운드의 코인만 따집니다.", "The level is unknown, so this plays for the round's coins.";
        Resumed => "하던 곳부터 이어서 합니다.", "Resumed where you left off.";

        LevelIs(level: Phrase) => "레벨 {level}의 판입니다.", "This is level {level}.";
        LevelIsNot(expected: Phrase, found: Phrase) => "레벨 {expected}에서는 나오지 않는 판이라 레벨 {found}의 판으로 봅니다.", "Level {expected} deals no such board, so this is level {found}.";
        Corrected(at: Position, was: Card, now: Card) => "{at} 카드를 고쳤습니다. ({was} → {now})", "Corrected {at} from {was} to {now}.";
        WorkedOut(at: Position) => "{at} 카드를 찌리리공으로 적어두었습니다. 실제로 뒤집었다면 undo 뒤에 lost {at} 명령을 입력해주세요.", "Noted {at} as a Voltorb. If you flipped it, type undo and then lost {at}.";
        CluesAloneOn => "이제부터 레벨은 따지지 않고 단서만으로 계산합니다.", "From now on the odds come from the clues alone.";
        UndealtBoard => "어느 레벨에서도 나오지 않는 판이라 이번 라운드는 단서만으로 계산합니다.", "No level deals this board, so its odds come from the clues alone.";
        FromCluesAlone => "단서만으로 계산하고 있습니다.", "The odds come from the clues alone.";
        CluesAloneOff => "다시 레벨을 반영해 계산합니다.", "The odds take account of the level again.";
        LeftTableNote => "원작에서는 자리에서 일어나면 레벨과 연속 기록이 처음으로 돌아가고, 끝난 라운드의 코인은 남습니다.", "Leaving the table resets the level and the streak, and keeps the coins of finished rounds.";
        Undone => "되돌렸습니다.", "Undone.";
        Redone => "다시 실행했습니다.", "Redone.";
        NothingToUndo => "되돌릴 것이 없습니다.", "There is nothing to undo.";
        NothingToRedo => "다시 실행할 것이 없습니다.", "There is nothing to redo.";

        Won(coins: Count) => "라운드 성공! 코인 {coins}를 얻었습니다.", "The round is won: {coins}.";
        Lost => "찌리리공입니다. 이번 라운드에서는 코인을 얻지 못했습니다.", "A Voltorb: the round is lost.";
        CashedOut(coins: Count) => "정산해서 코인 {coins}를 얻었습니다.", "Cashed out for {coins}.";
        EarlierWon(coins: Count) => "지난 라운드는 성공해서 코인 {coins}를 얻었습니다.", "The round before was won: {coins}.";
        EarlierWonAtLeast(coins: Count) => "지난 라운드는 성공해서 코인을 {coins} 이상 얻었습니다. 누적 코인이 게임과 다르면 고쳐주세요.", "The round before was won: at least {coins}. Correct the total if the game shows more.";
        EarlierLost => "지난 라운드는 찌리리공으로 끝났습니다.", "The round before ended on a Voltorb.";
        EarlierCashedOut(coins: Count) => "지난 라운드는 정산해서 코인 {coins}를 얻었습니다.", "The round before was cashed out for {coins}.";
        HowDidItEnd(choices: Phrase) => "지난 라운드는 어떻게 끝났나요? {choices}", "How did the round before end? {choices}";
        AnswerWon => "성공", "won";
        AnswerLost => "찌리리공", "Voltorb";
        AnswerCashedOut => "정산", "cashed out";

        Reached => "목표 달성!", "Target reached!";
        PrizeIsYours(prize: Phrase, city: City) => "축하합니다! {prize} 획득! {city} 게임코너에서 교환하세요.", "Congratulations! {prize} is yours. Collect it at the Game Corner in {city}.";
        PrizesAreYours(prizes: Phrase) => "축하합니다! 게임코너에서 원하는 경품으로 교환하세요: {prizes}", "Congratulations! Take your pick at the Game Corner: {prizes}.";
        CoinsAreYours(coins: Count) => "축하합니다! 코인 {coins}를 모았습니다.", "Congratulations! You have your {coins}.";

        TheScreen => "화면", "the screen";
        Watching(source: Phrase) => "지켜보는 중입니다: {source}. 게임을 하시면 됩니다.", "Watching {source}. Just play, and the advice will follow.";
        Saw(cards: Phrase) => "뒤집은 카드: {cards}.", "Flipped: {cards}.";
        NothingNew => "그림에 새로 뒤집은 카드가 없습니다.", "The picture shows nothing new.";

        SaferBut(safest: Position, risk: Percent, best: Position, gain: Phrase) => "{safest} 카드가 더 안전하지만(위험 {risk}) {best} 카드가 {gain}.", "{safest} is safer, at {risk}, but {best} {gain}.";
        Gains(amount: Phrase) => "{amount} 이득입니다", "gains {amount}";
        Saves(rounds: Phrase) => "{rounds} 빠릅니다", "saves {rounds}";
        Thinking => "가장 좋은 수를 찾고 있습니다...", "Looking for the best move...";
        CertainCards(cards: Phrase) => "값이 확정된 카드는 {cards}입니다. 순서에 상관없이 모두 뒤집고 ok를 입력해주세요.", "These are certain: {cards}. Flip them in any order, and type ok.";
        CertainCardsSeen(cards: Phrase) => "값이 확정된 카드는 {cards}입니다. 어떤 순서로 뒤집어도 됩니다.", "These are certain: {cards}. Flip them in any order.";
        HowToType => "카드는 D1=2처럼 입력합니다. 명령 목록은 help로 볼 수 있습니다.", "Write a card as D1=2. help lists the commands.";
        TypeCluesOnly => "팬 게임이라면 clues-only를 입력하거나 --clues-only로 시작해주세요.", "For a fan game, type clues-only, or start with --clues-only.";
        NothingToRepeat => "아직 되풀이할 답이 없습니다.", "There is no answer to repeat yet.";
        InLines => "한 줄에 단서 10개를 입력해주세요. 예: 7/1 6/0 3/3 7/2 3/2 5/2 2/3 7/1 6/2 6/0. 그 뒤로는 추천 카드에서 나온 값(1, 2, 3, x)만 입력하면 됩니다. 명령 목록은 help로 보고, Ctrl-D로 나갑니다.", "Type ten clues on one line, as in 7/1 6/0 3/3 7/2 3/2 5/2 2/3 7/1 6/2 6/0, and then what each advised card showed: 1, 2, 3 or x. help lists the commands, and Ctrl-D leaves.";
        Commands => "[INFO] 단서 10개(A~E행, 1~5열)와 레벨을 한 줄에 입력하면 라운드를 시작합니다.\n  shot.png     스크린샷에서 판 읽기\n  2            추천 카드에서 나온 값(x는 찌리리공)\n  ok           값이 확정된 카드를 모두 뒤집음\n  B3=2         뒤집어서 나온 값(B3=X는 추리로 알아낸 찌리리공)\n  clear B3     카드 입력 지우기\n  lost B3      찌리리공을 뒤집음\n  cashout      정산하고 다음 라운드로\n  next         다음 라운드로\n  undo, redo   되돌리기, 다시 실행\n  status       현재 상황 보기\n  hint, why    추천과 그 풀이 보기\n  odds         카드별 확률 보기\n  row B        한 줄 읽기(column 3도 됩니다)\n  again        마지막 답 다시 보기\n  target 2100  목표 정하기(경품 이름이나 none도 됩니다)\n  coins 120    누적 코인 고치기(level 3, streak 2도 됩니다)\n  goal coins   전략 바꾸기: win, level, streak, round-coins, coins\n  clues-only   단서만으로 계산하기(끄려면 clues-only off)\n  left         자리 뜨기(레벨과 연속 기록 초기화)\n  exit         나가기", "[INFO] Ten clues (rows A-E, columns 1-5) and the level, on one line, start a round.\n  shot.png     Read the board from a screenshot\n  2            What the advised card showed (x for a Voltorb)\n  ok           You flipped all the certain cards\n  B3=2         What a card showed (B3=X is a Voltorb that you worked out)\n  clear B3     Take a card back\n  lost B3      You flipped a Voltorb\n  cashout      You cashed out\n  next         Go on to the next round\n  undo, redo   Take back an entry, or make it again\n  status       Show where you stand\n  hint, why    Give the advice, or its whole reason\n  odds         Show each card's odds\n  row B        Read out one line (column 3 works too)\n  again        Repeat the last answer\n  target 2100  Set the target: coins, a prize's name, or none\n  coins 120    Correct the total (level 3 and streak 2 work too)\n  goal coins   Play for win, level, streak, round-coins or coins\n  clues-only   Odds from the clues alone (clues-only off ends it)\n  left         You left the table\n  exit         Leave";
    }
}

impl Say for City {
    fn say(&self, language: Language) -> String {
        let name = match self {
            Self::Goldenrod => language.pick("금빛시티", "Goldenrod City"),
            Self::Celadon => language.pick("무지개시티", "Celadon City"),
            Self::Both => language.pick("금빛시티나 무지개시티", "Goldenrod or Celadon"),
        };
        name.to_owned()
    }
}

impl Say for Refusal {
    fn say(&self, language: Language) -> String {
        let korean = match self {
            Self::Card(error) => return error.say(language),
            Self::NoBoard(error) => return error.say(language),
            Self::Rule(error) => return error.say(language),
            Self::NoClues => "먼저 이번 라운드의 단서를 입력해주세요.",
            Self::NoAdvisedCard => "추천 카드가 없으니 B3=2처럼 위치와 함께 입력해주세요.",
            Self::NothingCertain => "추천 카드의 값이 확정되지 않았습니다. 나온 값을 입력해주세요.",
            Self::NotAsked => "그렇게 답할 수 있는 질문이 없습니다.",
        };
        language.pick(korean.to_owned(), sentence(self))
    }
}

/// Returns the sentence that tells the player about `report`. Returns `None` for a report that the
/// full-screen and line-by-line interfaces each display in their own way.
pub(crate) fn news(report: &AssistantReport) -> Option<Assist> {
    Some(match *report {
        AssistantReport::CardCorrected { at, was, now } => Assist::Corrected(at, was, now),
        AssistantReport::VoltorbNoted(at) => Assist::WorkedOut(at),
        AssistantReport::LevelWorkedOut { expected, found } if (expected & found).is_empty() => {
            Assist::LevelIsNot(either_level(expected), either_level(found))
        }
        AssistantReport::LevelWorkedOut { found, .. } => Assist::LevelIs(either_level(found)),
        AssistantReport::RoundEnded(result) => round_result(result),
        AssistantReport::EarlierRoundEnded(result) => earlier_result(result),
        AssistantReport::TargetReached(target) => congratulation(target),
        AssistantReport::Adjusted(Adjustment::LeftTable) => Assist::LeftTableNote,
        AssistantReport::Adjusted(Adjustment::Odds(OddsFrom::CluesAlone)) => Assist::CluesAloneOn,
        AssistantReport::Adjusted(Adjustment::Odds(OddsFrom::Level)) => Assist::CluesAloneOff,
        AssistantReport::UndealtBoard => Assist::UndealtBoard,
        AssistantReport::Undone => Assist::Undone,
        AssistantReport::Redone => Assist::Redone,
        AssistantReport::NothingToUndo => Assist::NothingToUndo,
        AssistantReport::NothingToRedo => Assist::NothingToRedo,
        _ => return None,
    })
}

fn round_result(result: RoundResult) -> Assist {
    match result.outcome {
        Outcome::Won => Assist::Won(coins(result.coins)),
        Outcome::Lost => Assist::Lost,
        Outcome::CashedOut => Assist::CashedOut(coins(result.coins)),
    }
}

fn earlier_result(result: RoundResult) -> Assist {
    match result.outcome {
        Outcome::Won if result.may_be_more => Assist::EarlierWonAtLeast(coins(result.coins)),
        Outcome::Won => Assist::EarlierWon(coins(result.coins)),
        Outcome::Lost => Assist::EarlierLost,
        Outcome::CashedOut => Assist::EarlierCashedOut(coins(result.coins)),
    }
}

/// Congratulates the player on reaching their coin target. If the target was for a prize, names the
/// prize and says where to collect it.
fn congratulation(target: Target) -> Assist {
    let prizes = target.prizes();
    match prizes[..] {
        [] => Assist::CoinsAreYours(coins(target.coins)),
        [prize] => Assist::PrizeIsYours(Phrase::of(prize), prize.city),
        _ => {
            let with_city = prizes.iter().map(|prize| in_brackets(prize, prize.city));
            Assist::PrizesAreYours(Phrase::joined(with_city, [", "; 2]))
        }
    }
}

fn in_brackets(text: impl Say, aside: impl Say) -> Phrase {
    Phrase::of(text).then(" (", aside).then("", ")")
}

pub(crate) fn answer_name(outcome: Outcome) -> Assist {
    match outcome {
        Outcome::Won => Assist::AnswerWon,
        Outcome::Lost => Assist::AnswerLost,
        Outcome::CashedOut => Assist::AnswerCashedOut,
    }
}

/// Asks how a round ended. `how_to_answer` says what to type or press for each ending.
pub(crate) fn question(question: &OpenEnding, how_to_answer: impl Fn(Outcome) -> Phrase) -> Assist {
    let choices = question.choices.iter().map(|choice| {
        let answer = how_to_answer(choice.result.outcome);
        match choice.result.coins {
            0 => answer,
            coins => in_brackets(answer, format!("+{coins}")),
        }
    });
    Assist::HowDidItEnd(Phrase::joined(choices, [", "; 2]))
}

pub(crate) fn level_name(level: Option<Level>) -> String {
    level.map_or("?".to_owned(), |level| level.to_string())
}

fn either_level(levels: PossibleLevels) -> Phrase {
    Phrase::joined(levels.iter(), [" 또는 ", " or "])
}

/// Returns the text for the possible levels: the level itself, a short list such as "5 or 6", or
/// "unknown" if there are many.
pub(crate) fn levels(levels: PossibleLevels) -> Phrase {
    if levels.len() > MOST_LEVELS_LISTED {
        Phrase::of(Assist::Unknown)
    } else {
        either_level(levels)
    }
}

/// Formats the coin total that the player wants to reach. Any prizes that they are saving for
/// follow in parentheses.
fn target_name(target: Target) -> Phrase {
    let prizes = target.prizes();
    if prizes.is_empty() { Phrase::of(target.coins) } else { in_brackets(target.coins, prizes) }
}

/// Describes the player's total coins, level and streak, and how far away their coin target is.
pub(crate) fn standing(now: &Snapshot) -> Phrase {
    let streak = now.round.streak.min(STREAK_ROUNDS);
    let rounds_left = now.rounds_left().map(|rounds| {
        Assist::RoundsLeftAre(Count { number: rounds.into(), unit: ["라운드", "round"] })
    });
    Phrase::of(Assist::Standing(now.coins, levels(now.round.levels), streak))
        .then_some(" ", now.target.map(|target| Assist::TargetIs(target_name(target))))
        .then_some(" ", rounds_left)
        .then_some(" ", now.has_reached_target().then_some(Assist::Reached))
}

/// Describes the player's total coins, level, streak and coin target. Then says what the advice
/// aims for, and how many coins the current round has earned.
pub(crate) fn status(now: &Snapshot) -> Phrase {
    let in_play = now.round.clues.map(|_| {
        Phrase::of(Text::CurrentCoins).then(": ", now.round.coins(now.rules)).then("", ".")
    });
    standing(now)
        .then(" ", Assist::Strategy(Aim::For(now.goal)))
        .then_some(" ", now.uses_clues_alone().then_some(Assist::FromCluesAlone))
        .then_some(" ", in_play)
}

pub(crate) fn card_list(cards: &[(Position, Card)]) -> Phrase {
    Phrase::joined(cards.iter().map(|(at, card)| format!("{at}={card}")), [", "; 2])
}

/// Returns a short name for the source of the game's pictures. This is "the screen", or the last
/// component of a file's or folder's path.
pub(crate) fn source_name(source: &Source) -> Phrase {
    match source {
        Source::Screen => Phrase::of(Assist::TheScreen),
        Source::Path(path) => {
            let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy();
            Phrase::of(printable(&name))
        }
    }
}

/// Formats `amount`, which is how much better one move is than another. The unit depends on
/// `objective`: coins, rounds or percentage points. Returns `None` if the moves are equally good.
pub(crate) fn difference(objective: Objective, amount: f64) -> Option<Phrase> {
    if amount < NEGLIGIBLE_COST {
        return None;
    }
    Some(match objective {
        Objective::Payoff(Goal::Target { .. }) if amount < 0.01 => {
            Phrase::of(Aim::RoundsFigure("<0.01".to_owned()))
        }
        Objective::Payoff(Goal::Target { .. }) => {
            Phrase::of(Aim::RoundsFigure(format!("{amount:.2}")))
        }
        _ => goal::loss(objective, amount),
    })
}

/// Says how much better one move is than another, as the end of a sentence: "gains 14 coins".
/// `None` if the moves are equally good.
pub(crate) fn advantage(objective: Objective, amount: f64) -> Option<Phrase> {
    let difference = difference(objective, amount)?;
    Some(Phrase::of(match objective {
        Objective::Payoff(Goal::Target { .. }) => Assist::Saves(difference),
        _ => Assist::Gains(difference),
    }))
}

/// Explains why the hint doesn't advise `safest`, the card least likely to be a Voltorb. `amount`
/// is how much worse flipping `safest` is than the advised move.
pub(crate) fn gain(analysis: &Analysis, safest: Position, amount: f64) -> Option<Assist> {
    let risk = Percent::Tenths(analysis.risk(safest));
    let gain = advantage(analysis.query.objective, amount)?;
    Some(Assist::SaferBut(safest, risk, analysis.hinted_card()?, gain))
}
