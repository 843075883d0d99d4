//! The messages of the assistant, which advises a player of the real game. The full-screen and
//! line-by-line interfaces share them.

use super::{coins, goal};
use crate::i18n::{Percent, Phrase, Say, say};
use crate::voltorb::analysis::{Analysis, Objective};
use crate::voltorb::domain::{Card, Level, Levels, Outcome, Position, STREAK_ROUNDS};
use crate::voltorb::session::{Fact, OddsFrom, RoundResult, Standing, Target};
use crate::voltorb::solver::Goal;

/// When the player's level is uncertain, up to this many candidates are listed, as in "5 or 6".
/// With more candidates, the level is shown as unknown.
const MOST_LEVELS_LISTED: u32 = 3;

/// Two moves count as equally good if their expected results differ by less than this. Such a small
/// difference is only rounding error.
const NEGLIGIBLE_COST: f64 = 1e-9;

pub(crate) fn round_result(result: RoundResult) -> Phrase {
    match result.outcome {
        Outcome::Won => say!(assist_won, coins = coins(result.coins)),
        Outcome::Lost => say!(assist_lost),
        Outcome::CashedOut => say!(assist_cashed_out, coins = coins(result.coins)),
    }
}

pub(crate) fn earlier_result(result: RoundResult) -> Phrase {
    match result.outcome {
        Outcome::Won if result.may_be_more => {
            say!(assist_earlier_won_at_least, coins = coins(result.coins))
        }
        Outcome::Won => say!(assist_earlier_won, coins = coins(result.coins)),
        Outcome::Lost => say!(assist_earlier_lost),
        Outcome::CashedOut if result.may_be_more => {
            say!(assist_earlier_cashed_out_at_least, coins = coins(result.coins))
        }
        Outcome::CashedOut => say!(assist_earlier_cashed_out, coins = coins(result.coins)),
    }
}

/// Congratulates the player on reaching their coin target. If the target was for a prize, names the
/// prize and says where to collect it.
pub(crate) fn congratulation(target: Target) -> Phrase {
    let prizes = target.prizes();
    match prizes[..] {
        [] => say!(assist_coins_are_yours, coins = coins(target.coins)),
        [prize] => say!(assist_prize_is_yours, prize, city = prize.city),
        _ => {
            let with_city = prizes.iter().map(|prize| in_brackets(prize, prize.city));
            say!(assist_prizes_are_yours, prizes = Phrase::joined(with_city, ", "))
        }
    }
}

fn in_brackets(text: impl Say, aside: impl Say) -> Phrase {
    Phrase::of(text).then(" (", aside).then("", ")")
}

pub(crate) fn answer_name(outcome: Option<Outcome>) -> Phrase {
    match outcome {
        Some(Outcome::Won) => say!(assist_answer_won),
        Some(Outcome::Lost) => say!(assist_answer_lost),
        Some(Outcome::CashedOut) => say!(assist_answer_cashed_out),
        None => say!(assist_answer_unknown),
    }
}

/// Asks how a round ended. `how_to_answer` says what to type or press, also for declining.
pub(crate) fn question(
    choices: &[RoundResult],
    how_to_answer: impl Fn(Option<Outcome>) -> Phrase,
) -> Phrase {
    let choices = choices.iter().map(|choice| {
        let answer = how_to_answer(Some(choice.outcome));
        match choice.coins {
            0 => answer,
            coins => in_brackets(answer, format!("+{coins}")),
        }
    });
    say!(
        assist_how_did_it_end,
        choices = Phrase::joined(choices.chain([how_to_answer(None)]), ", ")
    )
}

/// What the board in play has told about its level.
pub(crate) fn level_news(now: &Standing) -> Option<Phrase> {
    let expected = now.expected_levels;
    if now.fits_no_level {
        Some(say!(assist_undealt_board))
    } else if (expected & now.levels).is_empty() {
        Some(say!(
            assist_level_is_not,
            expected = either_level(expected),
            found = either_level(now.levels)
        ))
    } else {
        now.levels
            .known()
            .filter(|_| expected != now.levels)
            .map(|level| say!(assist_level_is, level))
    }
}

pub(crate) fn note_on(fact: Fact) -> Option<Phrase> {
    match fact {
        Fact::LeftTable => Some(say!(assist_left_table_note)),
        Fact::Odds(OddsFrom::CluesAlone) => Some(say!(assist_clues_alone_on)),
        Fact::Odds(OddsFrom::Level) => Some(say!(assist_clues_alone_off)),
        _ => None,
    }
}

pub(crate) fn level_name(level: Option<Level>) -> String {
    level.map_or("?".to_owned(), |level| level.to_string())
}

pub(crate) fn either_level(levels: Levels) -> Phrase {
    Phrase::either(levels.iter())
}

/// Returns the text for the possible levels: the level itself, a short list such as "5 or 6", or
/// "unknown" if there are many.
pub(crate) fn levels(levels: Levels) -> Phrase {
    if levels.len() > MOST_LEVELS_LISTED { say!(assist_unknown) } else { either_level(levels) }
}

/// Formats the coin total that the player wants to reach. Any prizes that they are saving for
/// follow in parentheses.
fn target_name(target: Target) -> Phrase {
    let prizes = target.prizes();
    if prizes.is_empty() { Phrase::of(target.coins) } else { in_brackets(target.coins, prizes) }
}

/// Describes the player's total coins, level and streak, and how far away their coin target is.
pub(crate) fn standing(now: &Standing) -> Phrase {
    let streak = now.streak.min(STREAK_ROUNDS);
    let rounds_left = now
        .rounds_left()
        .map(|rounds| say!(assist_rounds_left_are, rounds = say!(unit_rounds, count = rounds)));
    let level = levels(now.levels);
    let standing = if now.may_be_short {
        say!(assist_standing_at_least, coins = now.coins, level, streak)
    } else {
        say!(assist_standing, coins = now.coins, level, streak)
    };
    standing
        .then_some(
            " ",
            now.target.map(|target| say!(assist_target_is, target = target_name(target))),
        )
        .then_some(" ", rounds_left)
        .then_some(" ", now.has_reached_target().then_some(say!(assist_reached)))
}

/// Describes the player's total coins, level, streak and coin target. Then says what the advice
/// aims for, and how many coins the current round has earned.
pub(crate) fn status(now: &Standing) -> Phrase {
    let in_play = now
        .round
        .clues
        .map(|_| say!(game_current_coins).then(": ", now.round.coins(now.rules)).then("", "."));
    standing(now)
        .then(" ", say!(assist_strategy, goal = say!(goal_for, goal = now.goal)))
        .then_some(" ", now.uses_clues_alone().then_some(say!(assist_from_clues_alone)))
        .then_some(" ", in_play)
}

pub(crate) fn card_list(cards: &[(Position, Card)]) -> Phrase {
    Phrase::joined(cards.iter().map(|(at, card)| format!("{at}={card}")), ", ")
}

/// Formats `amount`, which is how much better one move is than another. The unit depends on
/// `objective`: coins, rounds or percentage points. Returns `None` if the moves are equally good.
pub(crate) fn difference(objective: Objective, amount: f64) -> Option<Phrase> {
    if amount < NEGLIGIBLE_COST {
        return None;
    }
    Some(match objective {
        Objective::Payoff(Goal::Target { .. }) if amount < 0.01 => {
            say!(goal_rounds_figure, rounds = "<0.01")
        }
        Objective::Payoff(Goal::Target { .. }) => {
            say!(goal_rounds_figure, rounds = format!("{amount:.2}"))
        }
        _ => goal::loss(objective, amount),
    })
}

/// Says how much better one move is than another, as the end of a sentence: "gains 14 coins".
/// `None` if the moves are equally good.
pub(crate) fn advantage(objective: Objective, amount: f64) -> Option<Phrase> {
    let difference = difference(objective, amount)?;
    Some(match objective {
        Objective::Payoff(Goal::Target { .. }) => say!(assist_saves, rounds = difference),
        _ => say!(assist_gains, amount = difference),
    })
}

/// Explains why the hint doesn't advise `safest`, the card least likely to be a Voltorb. `amount`
/// is how much worse flipping `safest` is than the advised move.
pub(crate) fn gain(analysis: &Analysis, safest: Position, amount: f64) -> Option<Phrase> {
    let risk = Percent::Tenths(analysis.risk(safest));
    let gain = advantage(analysis.query.objective, amount)?;
    Some(say!(assist_safer_but, safest, risk, best = analysis.hinted_card()?, gain))
}
