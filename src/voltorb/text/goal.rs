//! The texts that name the player's goal, such as winning or collecting coins, and say how good a
//! move is for that goal.

use super::{Advice, explain};
use crate::i18n::{Amount, Language, Percent, Phrase, Say, texts};
use crate::voltorb::analysis::{Analysis, CashOutVerdict, Evaluation, GoalKind, Objective};
use crate::voltorb::domain::Position;
use crate::voltorb::solver::Goal;

/// A hint that advises a risky flip also mentions cashing out, if cashing out pays nearly as much.
/// This is the fraction by which it may fall short. For example, if the flip is worth 90 coins on
/// average, cashing out must pay more than 60.
const CLOSE_SHARE: f64 = 1.0 / 3.0;
/// A hint that advises a risky flip also mentions cashing out, if cashing out is nearly as good.
/// This limit is used when the player is saving up for a number of coins. Cashing out is mentioned
/// if it would delay reaching that number by fewer than this many rounds, on average.
const CLOSE_ROUNDS: f64 = 1.0;

texts! {
    pub(crate) enum Aim {
        For(goal: GoalKind) => "{goal} 우선", "for {goal}";
        PlaysFor(goal: GoalKind) => "힌트와 복기는 '{goal} 우선' 전략을 따릅니다.", "Hints and the review play for {goal}.";
        LevelChance(chance: String) => "레벨 유지 {chance}", "{chance} to keep the level";
        StreakChance(chance: String) => "연속 기록 유지 {chance}", "{chance} to keep the streak";
        RoundCoins(coins: Amount) => "평균 {coins}", "{coins} this round";
        Worth(coins: Amount) => "기대 가치 {coins}", "worth {coins}";
        RoundsAfter(rounds: Amount) => "목표까지 {rounds} 더", "{rounds} still to go";
        CashOut(now: Phrase, at: Position, playing: Phrase) => "정산하세요({now}). {at} 카드로 계속하면 {playing}입니다.", "Cash out: {now}. Playing on with {at}: {playing}.";
        CashOutForTarget => "정산하세요. 지금 정산하면 목표를 채웁니다.", "Cash out: that reaches your target.";
        Gamble(at: Position, risk: Percent, playing: Phrase) => "{at} 카드가 최선입니다. (위험 {risk}, {playing})", "{at} is the best bet: {risk} risk, {playing}.";
        GambleSoFar(at: Position, risk: Percent, playing: Phrase) => "{at} 카드가 지금까지 찾은 최선입니다. (위험 {risk}, {playing})", "{at} is the best bet found: {risk} risk, {playing}.";
        IfCashedOut(now: Phrase) => "지금 정산하면 {now}입니다.", "Cashing out: {now}.";
        Values(playing: Phrase, now: Phrase) => "계속하면: {playing}. 지금 정산하면: {now}.", "Playing on: {playing}. Cashing out: {now}.";
        WhatWorthIs => "기대 가치는 받을 코인에 다음 레벨과 연속 기록의 값어치를 더한 것입니다.", "Worth is the coins, plus what the next level and streak will bring.";
        OfWorth(coins: Phrase) => "기대 가치에서 {coins}", "{coins} of worth";
        PlayOn => "계속하면", "Play on";
        CashOutNow => "정산하면", "Cash out";

        RoundsFigure(rounds: String) => "{rounds}라운드", "{rounds} rounds";
        Value => "기대 가치", "Worth";
        OfLevel => "레벨을 지킬 확률", "Chance to keep the level";
        OfStreak => "연속 기록을 이을 확률", "Chance to keep a streak";
        OfRoundCoins => "이번 라운드의 평균 코인", "Mean coins this round";
        OfCoins => "기대 가치(레벨 포함)", "Worth, with next level";
        OfTarget => "이 라운드 뒤에 더 필요", "Needed after this round";
        Lost => "손해", "Lost";
        ChartTitle => "수마다의 기대 가치", "Worth, by move";
    }
}

impl Say for GoalKind {
    fn say(&self, language: Language) -> String {
        let (korean, english) = match self {
            Self::Win => ("승리", "the win"),
            Self::Level => ("레벨", "the level"),
            Self::Streak => ("연속 기록", "the streak"),
            Self::RoundCoins => ("라운드 코인", "round coins"),
            Self::Coins => ("코인", "coins"),
        };
        language.pick(korean, english).to_owned()
    }
}

/// Formats the expected result of a move as a bare number. `goal` is what the player is aiming for,
/// and decides whether `value` is a probability, a number of coins or a number of rounds.
pub(crate) fn figure(goal: Goal, value: f64) -> String {
    match goal {
        Goal::Level(_) | Goal::Streak => Percent::Tenths(value).to_string(),
        Goal::RoundCoins | Goal::Coins { .. } if value >= 100.0 || value.fract() == 0.0 => {
            format!("{value:.0}")
        }
        Goal::RoundCoins | Goal::Coins { .. } | Goal::Target { .. } => {
            format!("{:.1}", value.abs())
        }
    }
}

/// Returns the heading for the number that rates each move under `goal`. For example, for
/// `Goal::Level` it is "Chance to keep the level".
pub(crate) fn measure(goal: Goal) -> Aim {
    match goal {
        Goal::Level(_) => Aim::OfLevel,
        Goal::Streak => Aim::OfStreak,
        Goal::RoundCoins => Aim::OfRoundCoins,
        Goal::Coins { .. } => Aim::OfCoins,
        Goal::Target { .. } => Aim::OfTarget,
    }
}

fn in_coins(figure: String) -> Amount {
    Amount { figure, unit: ["코인", "coin"] }
}

pub(crate) fn in_rounds(figure: String) -> Amount {
    Amount { figure, unit: ["라운드", "round"] }
}

/// Appends the unit of `goal`, "coins" or "rounds", to `figure`. Nothing is appended if `goal` is
/// measured as a percentage, or if `figure` has no digits (it may be the spinner that is shown
/// while the solver works).
pub(crate) fn with_unit(goal: Goal, figure: String) -> Phrase {
    match goal {
        _ if !figure.contains(|it: char| it.is_ascii_digit()) => Phrase::of(figure),
        Goal::Level(_) | Goal::Streak => Phrase::of(figure),
        Goal::RoundCoins | Goal::Coins { .. } => Phrase::of(in_coins(figure)),
        Goal::Target { .. } => Phrase::of(in_rounds(figure)),
    }
}

/// Formats the expected result of continuing the round instead of cashing out. If the search didn't
/// finish, the result is a range.
fn playing_figure(goal: Goal, evaluation: &Evaluation) -> Option<String> {
    let mut bounds = [evaluation.playing_on()?, evaluation.value_at_most()];
    if evaluation.is_exact() {
        return Some(figure(goal, bounds[0]));
    }
    bounds.sort_by(|a, b| a.abs().total_cmp(&b.abs()));
    Some(bounds.map(|it| figure(goal, it)).join("-"))
}

/// Formats two bare numbers for comparison: the expected result of playing on, and then that of
/// cashing out. Returns `None` if the player's goal is only to win the round, or if the solver has
/// no result yet.
pub(crate) fn figures(analysis: &Analysis) -> Option<[String; 2]> {
    let Objective::Payoff(goal) = analysis.query.objective else { return None };
    let evaluation = analysis.evaluation.as_ref()?;
    Some([playing_figure(goal, evaluation)?, figure(goal, evaluation.cash_out()?.value)])
}

/// Returns two phrases that give the expected result of playing on, and of cashing out.
fn worths(analysis: &Analysis) -> Option<[Phrase; 2]> {
    let Objective::Payoff(goal) = analysis.query.objective else { return None };
    let words = |figure| match goal {
        Goal::Level(_) => Aim::LevelChance(figure),
        Goal::Streak => Aim::StreakChance(figure),
        Goal::RoundCoins => Aim::RoundCoins(in_coins(figure)),
        Goal::Coins { .. } => Aim::Worth(in_coins(figure)),
        Goal::Target { .. } => Aim::RoundsAfter(in_rounds(figure)),
    };
    Some(figures(analysis)?.map(words).map(Phrase::of))
}

pub(crate) fn values(analysis: &Analysis) -> Option<Aim> {
    worths(analysis).map(|[playing, now]| Aim::Values(playing, now))
}

/// Formats `cost`, the amount by which a move was worse than the best move. The unit depends on
/// `objective`: percentage points, rounds or coins.
pub(crate) fn loss(objective: Objective, cost: f64) -> Phrase {
    let Objective::Payoff(goal) = objective else { return explain::points(cost) };
    match goal {
        Goal::Level(_) | Goal::Streak => explain::points(cost),
        Goal::Target { .. } => Phrase::of(in_rounds(format!("{cost:.1}"))),
        _ if cost < 0.1 => Phrase::of(in_coins("<0.1".to_owned())),
        _ => Phrase::of(in_coins(figure(goal, cost))),
    }
}

/// Formats `cost`, the amount by which a move was worse than the best one, for the narrow side
/// panel. A probability is written with "%" instead of "percentage points".
pub(crate) fn short_loss(objective: Objective, cost: f64) -> Phrase {
    match objective.kind() {
        GoalKind::Win | GoalKind::Level | GoalKind::Streak => Phrase::of(Percent::Tenths(cost)),
        GoalKind::RoundCoins | GoalKind::Coins => loss(objective, cost),
    }
}

/// Returns the advice for when the best move isn't a safe flip. The advice is either to cash out,
/// or to flip the card `at`, which may be a Voltorb.
pub(super) fn decision(analysis: &Analysis, at: Position) -> Option<Vec<Phrase>> {
    let [playing, now] = worths(analysis)?;
    let evaluation = analysis.evaluation.as_ref()?;
    let cash_out = evaluation.cash_out()?;
    let value = evaluation.value();
    let is_close =
        value - cash_out.value < if value < 0.0 { CLOSE_ROUNDS } else { value * CLOSE_SHARE };
    if cash_out.verdict == CashOutVerdict::ReachesTarget {
        return Some(vec![Phrase::of(Aim::CashOutForTarget)]);
    }
    let risk = Percent::Tenths(analysis.risk(at));
    let mut lines = vec![match (analysis.advises_cash_out(), analysis.is_final) {
        (true, _) => Phrase::of(Aim::CashOut(now.clone(), at, playing)),
        (false, false) => Phrase::of(Advice::Provisional(at, risk)),
        (false, true) if evaluation.is_exact() => Phrase::of(Aim::Gamble(at, risk, playing)),
        (false, true) => Phrase::of(Aim::GambleSoFar(at, risk, playing)),
    }];
    if cash_out.verdict == CashOutVerdict::Open {
        lines.push(Phrase::of(Aim::IfCashedOut(now)).then(" ", Advice::CashOutOpen));
    } else if is_close && analysis.is_final && !analysis.advises_cash_out() {
        lines.push(Phrase::of(Aim::IfCashedOut(now)));
    }
    lines.extend(analysis.was_cut_short().then(|| Phrase::of(Advice::NotExact)));
    Some(lines)
}
