//! The arguments of `solve`, and their help.

use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, ValueHint};

use super::super::arguments::checked_goal;
use crate::cli::{Failure, number, one_of, translated};
use crate::i18n::say;
use crate::voltorb::analysis::GoalKind;
use crate::voltorb::domain::{Level, Rules, SetupError};
use crate::voltorb::session::MOST_COINS;
use crate::voltorb::syntax::PositionParser;

#[derive(Args)]
#[command(about = translated(say!(solve_about)), after_help = translated(say!(solve_flag_forms)))]
#[allow(clippy::struct_excessive_bools)]
pub(crate) struct Arguments {
    #[arg(value_name = "FILE | PICTURE | POSITION", num_args = 0.., value_hint = ValueHint::FilePath)]
    #[arg(help = translated(say!(solve_flag_input)))]
    pub(super) input: Vec<PathBuf>,

    #[arg(long, value_parser = one_of::<Rules>(), default_value = "original")]
    #[arg(help = translated(say!(usage_rules_of_real_game)))]
    pub(super) rules: Rules,

    #[arg(long, conflicts_with = "rules", help = translated(say!(solve_flag_clues_only)))]
    pub(super) clues_only: bool,

    // Kept as text and parsed later, because the highest valid level depends on `--rules`.
    #[arg(long, value_name = "N", help = translated(say!(solve_flag_level)))]
    level: Option<String>,

    #[arg(long, value_parser = one_of::<GoalKind>(), default_value = "win")]
    #[arg(help = translated(say!(solve_flag_goal)))]
    pub(super) goal: GoalKind,

    #[arg(long, value_name = "N", value_parser = number(0..=u32::MAX))]
    #[arg(help = translated(say!(solve_flag_streak)))]
    pub(super) streak: Option<u32>,

    #[arg(long, value_name = "COINS", value_parser = number(1..=MOST_COINS))]
    #[arg(help = translated(say!(solve_flag_need)))]
    pub(super) need: Option<u64>,

    #[arg(long, help = translated(say!(solve_flag_explain)))]
    pub(super) explain: bool,

    #[arg(long, help = translated(say!(solve_flag_cards)))]
    pub(super) cards: bool,

    #[arg(long, help = translated(say!(solve_flag_json)))]
    pub(super) json: bool,

    #[arg(long, value_name = "N", value_parser = number(1..=1024_u16))]
    #[arg(help = translated(say!(solve_flag_threads)))]
    pub(super) threads: Option<u16>,

    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    #[arg(help = translated(say!(solve_flag_time_limit)))]
    pub(super) time_limit: Option<Duration>,

    #[arg(long, help = translated(say!(solve_flag_plain)))]
    pub(super) plain: bool,
}

impl Arguments {
    pub(super) fn parser(&self) -> PositionParser {
        PositionParser { rules: self.rules, clues_only: self.clues_only }
    }

    /// Parses the value of `--level`.
    pub(super) fn level(&self) -> Result<Option<Level>, Failure> {
        let Some(text) = &self.level else { return Ok(None) };
        let too_high = SetupError::LevelAbove(self.rules.top_level());
        self.parser().level(text.trim()).map_err(|_| Failure::bad_value("--level", text, too_high))
    }

    pub(super) fn check(&self) -> Result<(), Failure> {
        checked_goal(Some(self.goal), self.rules)?;
        let ignored_flag = match self.goal {
            GoalKind::Coins => return Ok(()),
            _ if self.streak.is_some() => "streak",
            _ if self.need.is_some() => "need",
            _ => return Ok(()),
        };
        Err(Failure::BadArguments(say!(solve_flag_only_for_coins, flag = ignored_flag)))
    }
}

fn parse_seconds(text: &str) -> Result<Duration, String> {
    let limit = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    limit.ok_or_else(|| translated(say!(solve_flag_not_seconds)))
}
