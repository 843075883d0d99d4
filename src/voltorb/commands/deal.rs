//! The `deal` command.

use clap::Args;

use super::arguments::rung;
use super::arguments::with_asked_level;
use crate::cli::{Failure, Launch, number, one_of, translated};
use crate::i18n::say;
use crate::seed::fresh_seed;
use crate::voltorb::analysis::Difficulty;
use crate::voltorb::analysis::{Pool, Rung};
use crate::voltorb::domain::{BoardKind, Rules, Setup};

#[derive(Args)]
#[command(about = translated(say!(deal_about)))]
pub(crate) struct Arguments {
    #[arg(long, value_name = "N", required_unless_present_any = ["difficulty", "rung"])]
    #[arg(help = translated(say!(deal_flag_level)))]
    level: Option<String>,

    #[arg(long, value_parser = one_of::<Difficulty>(), help = translated(say!(deal_flag_difficulty)))]
    difficulty: Option<Difficulty>,
    #[arg(long, value_name = "N", value_parser = rung(), conflicts_with = "difficulty")]
    #[arg(help = translated(say!(deal_flag_rung)))]
    rung: Option<Rung>,

    #[arg(long, value_name = "N", value_parser = number(0..=u32::MAX), default_value = "1")]
    #[arg(help = translated(say!(deal_flag_count)))]
    count: u32,

    #[arg(long, value_parser = one_of::<Rules>(), default_value = "original")]
    #[arg(help = translated(say!(usage_rules_of_real_game)))]
    rules: Rules,

    #[arg(long, help = translated(say!(usage_no_guess)))]
    no_guess: bool,

    #[arg(long, value_name = "N", value_parser = number(0..=u64::MAX))]
    #[arg(help = translated(say!(deal_flag_seed)))]
    seed: Option<u64>,
}

pub(super) fn run(mut launch: Launch, arguments: &Arguments) -> Result<(), Failure> {
    let seed = arguments.seed.unwrap_or_else(fresh_seed);
    let setup = Setup::of_kind(arguments.rules, BoardKind::from_no_guess(arguments.no_guess), seed);
    let setup = with_asked_level(setup, arguments.level.as_deref())?;
    let asked_level = arguments.level.is_some().then(|| setup.level());
    launch.warn();
    let mut console = launch.console();
    for number in 1..=arguments.count {
        let dealt = match (arguments.difficulty, arguments.rung) {
            (Some(difficulty), _) => difficulty.deal(arguments.rules, asked_level, seed, number),
            (_, Some(rung)) => rung.deal(Pool::Ladder, arguments.rules, asked_level, seed, number),
            (None, None) => Some((setup.deal(number), setup.level())),
        };
        let (board, level) = dealt.ok_or_else(|| {
            Failure::BadArguments(say!(deal_no_such_board, level = setup.level()))
        })?;
        console.line(format!("{board} {level}"))?;
    }
    Ok(())
}
