//! The `assist` command.

use std::io;
use std::num::NonZeroUsize;

use clap::Args;

use super::arguments::{checked_goal, default_goal, goal_parser, rules_parser};
use crate::cli::{Failure, Launch, SavingFlags, ScreenFlags, number, translated};
use crate::i18n::{Message, texts};
use crate::storage::Session;
use crate::voltorb::analysis::GoalKind;
use crate::voltorb::domain::Rules;
use crate::voltorb::plain::LineAssistant;
use crate::voltorb::session::{Adjustment, MOST_COINS, Moment, Visit};
use crate::voltorb::solver::Solver;
use crate::voltorb::syntax::{PositionParser, PositionReader, Source, parse_target};
use crate::voltorb::text::{Assist, Usage};
use crate::voltorb::tui;

texts! {
    enum Help {
        About => "원작 게임을 하는 동안 도와줍니다", "Help someone who is playing the real game";
        Level => "지금 레벨(모르면 0)", "The level that you are on, or 0 if unknown";
        Streak => "현재 연속 기록(라운드 수)", "The rounds of your streak so far";
        Coins => "지금 가진 코인 수", "The coins that you have";
        Target => "모을 코인 수, 또는 미뇽 같은 경품 이름", "The coins that you want, or a prize such as dratini";
        New => "저장된 내용 대신 처음부터 시작합니다(되돌릴 수 있습니다)", "Start over in place of the saved visit (undo brings it back)";
    }
}

#[derive(Args)]
#[command(about = translated(Help::About))]
pub(crate) struct Arguments {
    #[arg(long, value_parser = rules_parser(), default_value = "original")]
    #[arg(help = translated(Usage::RulesOfRealGame))]
    rules: Rules,

    #[arg(long, value_parser = goal_parser(), help = translated(Usage::HintGoal))]
    goal: Option<GoalKind>,

    #[arg(long, value_name = "N", help = translated(Help::Level))]
    level: Option<String>,

    #[arg(long, value_name = "N", value_parser = number(0..=u32::MAX))]
    #[arg(help = translated(Help::Streak))]
    streak: Option<u32>,

    #[arg(long, value_name = "N", value_parser = number(0..=MOST_COINS))]
    #[arg(help = translated(Help::Coins))]
    coins: Option<u64>,

    #[arg(long, value_name = "COINS", value_parser = target_adjustment)]
    #[arg(help = translated(Help::Target))]
    target: Option<Adjustment>,

    #[arg(long, help = translated(Help::New))]
    new: bool,

    #[command(flatten)]
    saving: SavingFlags,

    #[command(flatten)]
    screen: ScreenFlags,
}

fn target_adjustment(text: &str) -> Result<Adjustment, String> {
    parse_target(text).map(Adjustment::Target).map_err(translated)
}

pub(super) fn run(launch: Launch, arguments: &Arguments) -> Result<(), Failure> {
    let mut launch =
        launch.with_saving_flags(&arguments.saving).with_screen_flags(&arguments.screen);
    let parser = PositionParser { rules: arguments.rules, clues_only: false };
    let adjustments = asked_adjustments(arguments, parser)?;
    let first = Moment::first(arguments.rules, default_goal(&launch));
    let mut session = Session::open(launch.store(), Visit::new(first));
    session.change(|visit| {
        if arguments.new {
            visit.start_over(adjustments.into_iter().fold(first, Moment::adjusted));
        } else {
            visit.adjust(adjustments);
        }
    });
    if launch.is_full_screen() {
        let mut left = None;
        let mut console =
            launch.on_full_screen(|terminal| left = Some(tui::assist(terminal, session)))?;
        if let Some(mut session) = left {
            console.save_and_say_goodbye(&mut session, None);
        }
        return Ok(());
    }
    launch.errors.push(Message::info(Assist::InLines));
    launch.warn();
    let (console, is_scripted) = (launch.console(), launch.is_piped());
    let solver = Solver::new()
        .with_threads(std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN));
    let mut assistant = LineAssistant { console, session: &mut session, solver, is_scripted };
    assistant.greet()?;
    let took_all =
        assistant.run(&mut PositionReader::new(io::stdin().lock(), parser, Source::Lines)?)?;
    launch.console().save_and_say_goodbye(&mut session, None);
    // At a terminal a slip was seen and mended, so it is no failure.
    if took_all || !is_scripted { Ok(()) } else { Err(Failure::AlreadyReported) }
}

fn asked_adjustments(
    arguments: &Arguments,
    parser: PositionParser,
) -> Result<Vec<Adjustment>, Failure> {
    let level = |text: &str| {
        parser.level(text.trim()).map_err(|error| Failure::bad_value("--level", &text, error))
    };
    let asked = [
        arguments.level.as_deref().map(level).transpose()?.map(Adjustment::Level),
        arguments.streak.map(Adjustment::Streak),
        arguments.coins.map(Adjustment::Coins),
        arguments.target,
        checked_goal(arguments.goal, parser.rules)?.map(Adjustment::Goal),
    ];
    Ok(asked.into_iter().flatten().collect())
}
