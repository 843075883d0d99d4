//! The `deal` command.

use clap::Args;

use super::arguments::{difficulty_parser, rules_parser, with_asked_level};
use crate::cli::{Failure, Launch, number, translated};
use crate::i18n::texts;
use crate::seed::fresh_seed;
use crate::voltorb::analysis::Difficulty;
use crate::voltorb::domain::{BoardKind, Rules, Setup};
use crate::voltorb::text::Usage;

texts! {
    enum Help {
        About => "판을 만들어 출력합니다", "Print dealt boards";
        Level => "판의 레벨", "The level to deal";
        Difficulty => "이 난이도의 판만 만듭니다: easy, medium, hard", "Deal only boards of this difficulty: easy, medium or hard";
        Count => "만들 판의 수(기본: 1)", "How many boards (default: 1)";
        Seed => "이 시드로 판을 만듭니다", "Deal this seed's boards";
    }
}

#[derive(Args)]
#[command(about = translated(Help::About))]
pub(crate) struct Arguments {
    #[arg(long, value_name = "N", required_unless_present = "difficulty")]
    #[arg(help = translated(Help::Level))]
    level: Option<String>,

    #[arg(long, value_parser = difficulty_parser(), help = translated(Help::Difficulty))]
    difficulty: Option<Difficulty>,

    #[arg(long, value_name = "N", value_parser = number(0..=u32::MAX), default_value = "1")]
    #[arg(help = translated(Help::Count))]
    count: u32,

    #[arg(long, value_parser = rules_parser(), default_value = "original")]
    #[arg(help = translated(Usage::RulesOfRealGame))]
    rules: Rules,

    #[arg(long, help = translated(Usage::NoGuess))]
    no_guess: bool,

    #[arg(long, value_name = "N", value_parser = number(0..=u64::MAX))]
    #[arg(help = translated(Help::Seed))]
    seed: Option<u64>,

    // `--plain` has no effect here, because `deal` only ever prints plain text. It is accepted so
    // that a shell alias can add it to every command.
    #[arg(long, hide = true)]
    plain: bool,
}

pub(super) fn run(mut launch: Launch, arguments: &Arguments) -> Result<(), Failure> {
    let seed = arguments.seed.unwrap_or_else(fresh_seed);
    let setup = Setup::of_kind(arguments.rules, BoardKind::from_no_guess(arguments.no_guess), seed);
    let setup = with_asked_level(setup, arguments.level.as_deref())?;
    let asked_level = arguments.level.is_some().then(|| setup.level());
    launch.warn();
    let mut console = launch.console();
    for number in 1..=arguments.count {
        let (board, level) = match arguments.difficulty {
            Some(difficulty) => difficulty
                .deal(arguments.rules, asked_level, setup.seed(), number)
                .map_err(|error| Failure::bad_value("--difficulty", &difficulty.name(), error))?,
            None => (setup.deal(number), setup.level()),
        };
        console.line(format!("{board} {level}"))?;
    }
    Ok(())
}
