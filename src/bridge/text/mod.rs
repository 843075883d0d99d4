//! All the text that the bridge game shows, in Korean and in English.

pub(super) mod report;

use super::domain::{GameError, InputError, Length, ParseBridgeError};
use super::session::{Play, Record};
use crate::bridge::session::Stats;
use crate::i18n::{Phrase, Say, say, say_as_displayed};
use crate::seed::{Seed, today};
use crate::storage::{Records, Session};

say_as_displayed!(Length);

pub(super) fn attempts(count: u32) -> Phrase {
    say!(bridge_attempts, count)
}

impl Say for InputError {
    fn phrase(&self) -> Phrase {
        match self {
            Self::EmptyLength => say!(bridge_empty_length),
            Self::LengthNotANumber => say!(bridge_length_not_a_number),
            Self::LengthOutOfRange => say!(bridge_length_out_of_range),
            Self::EmptyMove => say!(bridge_empty_move),
            Self::InvalidMove => say!(bridge_invalid_move),
            Self::EmptyRetry => say!(bridge_empty_retry),
            Self::InvalidRetry => say!(bridge_invalid_retry),
        }
    }
}

impl Say for GameError {
    fn phrase(&self) -> Phrase {
        match self {
            Self::GameOver => say!(bridge_game_over),
            Self::Fallen => say!(bridge_fallen),
            Self::NotFallen => say!(bridge_not_fallen),
        }
    }
}

impl Say for ParseBridgeError {
    fn phrase(&self) -> Phrase {
        match self {
            Self::Symbol(symbol) => say!(bridge_not_a_pane, symbol = format!("{symbol:?}")),
            Self::Length(steps) => say!(bridge_wrong_step_count, steps),
        }
    }
}

/// Returns the game's description for the header, such as "9 steps · seed 0".
pub(super) fn label(play: &Play) -> Phrase {
    let steps = play.game().map(|game| {
        play.run().map_or(say!(bridge_steps, length = game.bridge().length()), |_| say!(bridge_run))
    });
    match (steps, play.seed.label()) {
        (Some(steps), Some(origin)) => steps.then(" · ", origin),
        (steps, origin) => steps.or(origin.map(Phrase::of)).unwrap_or_default(),
    }
}

/// The message that opens a new or a resumed game.
pub(super) fn greeting(session: &Session<Play>) -> Phrase {
    let play = session.game();
    session
        .greeting(label(play), play.seed)
        .unwrap_or_else(|| play.run().map_or(say!(bridge_welcome), |_| say!(bridge_run_welcome)))
}

pub(super) fn daily_result(session: &Session<Play>) -> Option<Phrase> {
    let (outcome, slips) = match *session.first_play()? {
        Record::Crossing(ref it) if it.crossed => {
            (say!(bridge_share_crossed, tries = attempts(it.attempts)), it.slips)
        }
        Record::Crossing(ref it) => {
            (say!(bridge_share_gave_up, tries = attempts(it.attempts)), it.slips)
        }
        Record::Run { run_score, slips, .. } => (say!(bridge_score, score = run_score), slips),
    };
    Some(say!(daily_result, result = outcome.then(" · ", say!(bridge_share_slips, count = slips))))
}

/// Says that a streak of daily runs is at stake, unless today's is being played.
pub(super) fn reminder(session: &Session<Play>) -> Option<Phrase> {
    let play = session.game();
    let is_in_play = play.run().is_some() && play.seed == Seed::daily(today());
    let days =
        Stats::read_some(session.store(), Records::Dailies).0.daily_runs.days.at_stake(today());
    days.filter(|_| !is_in_play).map(|days| say!(daily_at_stake, days))
}
