//! Puts the best move for a goal into words.

use super::{Advice, explain};
use crate::i18n::{Percent, Phrase, texts};
use crate::voltorb::analysis::{GoalKind, Hint, Plan};
use crate::voltorb::domain::Position;

texts! {
    enum Words {
        CashOut(now: String, at: Position, playing: String) => "정산하세요. 지금 정산하면 {now}, {at} 카드로 계속하면 {playing}입니다.", "Cash out: that gives {now}, and playing on with {at} gives {playing}.";
        Gamble(at: Position, risk: Percent) => "{at} 카드가 최선입니다. (위험 {risk})", "{at} is the best bet: {risk} risk.";
        Values(goal: String, value: String, now: String) => "목표 {goal}: 최선으로 두면 {value}, 지금 정산하면 {now}입니다.", "Goal {goal}: best play gives {value}, and cashing out now {now}.";
    }
}

/// A chance for the goals that are met or not, and otherwise coins.
pub(crate) fn payoff(kind: GoalKind, value: f64) -> String {
    match kind {
        GoalKind::Level | GoalKind::Streak => Percent::Tenths(value).to_string(),
        GoalKind::RoundCoins | GoalKind::Coins => format!("{value:.1}"),
    }
}

/// What to do, with the steps of a proof if `explains`, and then the values.
pub(crate) fn advice(
    Plan { analysis, valuation }: &Plan,
    kind: GoalKind,
    explains: bool,
) -> Vec<Phrase> {
    let (Some(hint), Some(playing_on)) = (&analysis.hint, valuation.playing_on()) else {
        return vec![Phrase::of(Advice::AlreadyWon)];
    };
    let now = payoff(kind, valuation.cash_out_value());
    let mut lines = match hint {
        _ if valuation.should_cash_out() => {
            vec![Phrase::of(Words::CashOut(now.clone(), hint.position(), payoff(kind, playing_on)))]
        }
        Hint::Gamble(at) => {
            vec![Phrase::of(Words::Gamble(*at, Percent::Tenths(analysis.risk(*at))))]
        }
        Hint::Safe(..) | Hint::SafeOne(..) if explains => explain::why(analysis),
        Hint::Safe(..) | Hint::SafeOne(..) => Vec::from_iter(explain::hint(analysis)),
    };
    let value = match [valuation.value(), valuation.value_at_most()].map(|it| payoff(kind, it)) {
        [value, _] if valuation.is_exact() => value,
        bounds => bounds.join("-"),
    };
    lines.push(Phrase::of(Words::Values(kind.name().to_owned(), value, now)));
    lines.extend((!valuation.is_exact()).then(|| Phrase::of(Advice::NotExact)));
    lines
}
