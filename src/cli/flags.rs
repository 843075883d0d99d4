//! The flags that both programs have.

// Each on/off command-line flag is a `bool` field, so these structs need many of them.
#![allow(clippy::struct_excessive_bools)]

use clap::Args;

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

    #[arg(long, conflicts_with = "seed", help = translated(say!(cli_daily)))]
    daily: bool,

    #[arg(long, help = translated(say!(cli_new)))]
    pub(super) new: bool,

    #[command(flatten)]
    pub(super) saving: SavingFlags,

    #[arg(long, help = translated(say!(cli_no_animation)))]
    pub(super) no_animation: bool,

    #[command(flatten)]
    pub(super) screen: ScreenFlags,
}

impl GameFlags {
    pub(crate) fn seed(&self) -> Seed {
        match self.seed {
            Some(number) => Seed::chosen(number),
            None if self.daily => Seed::daily(today()),
            None => Seed::random(),
        }
    }

    pub(super) fn names_a_seed(&self) -> bool {
        self.daily || self.seed.is_some()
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
