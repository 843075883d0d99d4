//! The flags that both programs have.

// Each on/off command-line flag is a `bool` field, so these structs need many of them.
#![allow(clippy::struct_excessive_bools)]

use clap::Args;
use jiff::civil::Date;

use super::arguments::{number, one_of, translated};
use crate::i18n::say;
use crate::seed::{Seed, today};
use crate::settings::ThemeName;

/// A flag that changes the rules or the board needs `conflicts_with = "daily"`.
#[derive(Args)]
pub(crate) struct GameFlags {
    #[arg(long, value_name = "N", value_parser = number(0..=u64::MAX))]
    #[arg(help = translated(say!(cli_seed)))]
    seed: Option<u64>,

    #[arg(long, value_name = "DATE", num_args = 0..=1, default_missing_value = "today")]
    #[arg(value_parser = daily_seed, conflicts_with = "seed", help = translated(say!(cli_daily)))]
    daily: Option<Seed>,

    #[arg(long, help = translated(say!(cli_new)))]
    pub(super) new: bool,

    #[command(flatten)]
    pub(super) saving: SavingFlags,

    #[arg(long, help = translated(say!(cli_no_animation)))]
    pub(super) no_animation: bool,

    #[command(flatten)]
    pub(super) screen: ScreenFlags,
}

fn daily_seed(text: &str) -> Result<Seed, String> {
    let today = today();
    match if text == "today" { Ok(today) } else { Date::strptime("%F", text.trim()) } {
        Ok(date) if date == today => Ok(Seed::daily(date)),
        Ok(date) if date < today => Ok(Seed::past_daily(date)),
        _ => Err(translated(say!(cli_not_a_past_date, today))),
    }
}

impl GameFlags {
    pub(crate) fn seed(&self) -> Seed {
        self.seed.map(Seed::chosen).or(self.daily).unwrap_or_else(Seed::random)
    }

    pub(super) fn names_a_seed(&self) -> bool {
        self.daily.is_some() || self.seed.is_some()
    }
}

#[derive(Args)]
pub(crate) struct SavingFlags {
    #[arg(long, help = translated(say!(cli_no_save)))]
    pub(super) no_save: bool,
}

#[derive(Args, Default)]
pub(crate) struct ScreenFlags {
    #[arg(long, help = translated(say!(cli_no_mouse)))]
    pub(super) no_mouse: bool,

    #[arg(long, value_name = "NAME", value_parser = one_of::<ThemeName>())]
    #[arg(help = translated(say!(cli_theme)))]
    pub(super) theme: Option<ThemeName>,

    #[arg(long, help = translated(say!(cli_ascii)))]
    pub(super) ascii: bool,

    #[arg(long, help = translated(say!(cli_plain)))]
    pub(super) plain: bool,

    #[arg(long, help = translated(say!(cli_spoken)))]
    pub(super) spoken: bool,
}
