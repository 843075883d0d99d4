//! The `stats` command.

use std::io;

use clap::Args;

use super::arguments::translated;
use super::{Failure, Launch, Program, ScreenFlags};
use crate::i18n::{Message, say};
use crate::storage::Store;

#[derive(Args)]
#[command(about = translated(say!(cli_stats)))]
#[allow(clippy::struct_excessive_bools)]
pub(super) struct Arguments {
    #[arg(long, help = translated(say!(cli_json)))]
    json: bool,

    #[arg(long, help = translated(say!(cli_ascii)))]
    ascii: bool,

    #[arg(long, help = translated(say!(cli_plain_stats)))]
    plain: bool,

    #[arg(long, help = translated(say!(cli_plain_stats)))]
    spoken: bool,
}

pub(super) fn run<P: Program>(launch: Launch, arguments: &Arguments) -> Result<(), Failure> {
    let Arguments { json, ascii, plain, spoken } = *arguments;
    let flags = ScreenFlags { ascii, plain, spoken, ..ScreenFlags::default() };
    let mut launch = launch.with_screen_flags(&flags);
    let store = Store::of_user();
    let mut page = launch.page();
    let (stats, problem) = P::stats(&store, &mut page);
    let stats_as_json = serde_json::to_string(&stats).map_err(io::Error::from)?;
    drop(stats);
    launch.errors.extend(problem.map(Message::error));
    launch.warn();
    Ok(launch.console().line(if json { stats_as_json } else { page.to_text() })?)
}
