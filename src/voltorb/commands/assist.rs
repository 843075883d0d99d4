//! The `assist` command.

use std::io;

use clap::Args;

use super::arguments::{checked_goal, default_goal, goal_parser, rules_parser};
use crate::cli::{Failure, Launch, SavingFlags, ScreenFlags, number, translated};
use crate::i18n::{Message, texts};
use crate::storage::Session;
use crate::voltorb::analysis::GoalKind;
use crate::voltorb::control::assistant::{Adjustment, AssistantController, Entry, OddsFrom};
use crate::voltorb::domain::Rules;
use crate::voltorb::plain::{LineAssistant, Typist};
use crate::voltorb::session::{MOST_COINS, Visit};
use crate::voltorb::syntax::{PositionParser, PositionReader, Source, parse_target};
use crate::voltorb::text::{Assist, Usage};
use crate::voltorb::tui;

texts! {
    enum Help {
        About => "원작 게임을 하는 동안 도와줍니다", "Help someone who is playing the real game";
        CluesOnly => "레벨을 따지지 않고 단서만으로 계산합니다(팬 게임용)", "Take the odds from the clues alone, as a fan game needs";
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

    #[arg(long, help = translated(Help::CluesOnly))]
    clues_only: bool,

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
    let parser = PositionParser { rules: arguments.rules, clues_only: arguments.clues_only };
    let adjustments = asked_adjustments(arguments, parser)?;
    let goal = default_goal(&launch);
    let session = Session::open(launch.store(), Visit::new(arguments.rules, goal));
    let mut controller = AssistantController::new(session);
    let start_over = arguments.new.then_some(Entry::StartOver(goal));
    controller.enter(start_over.into_iter().chain(adjustments.into_iter().map(Entry::Adjust)));
    if launch.is_full_screen() {
        let session = controller.into_session();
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
    let typist = if launch.is_piped() { Typist::Script } else { Typist::Player };
    let mut assistant = LineAssistant::new(launch.console(), controller, typist);
    assistant.greet()?;
    assistant.run(&mut PositionReader::new(io::stdin().lock(), parser, Source::Lines)?)?;
    // A player has seen each error and could mend it, so only a script is told of a failure.
    let has_failed = assistant.has_refused() && typist == Typist::Script;
    launch.console().save_and_say_goodbye(&mut assistant.into_controller().into_session(), None);
    if has_failed { Err(Failure::AlreadyReported) } else { Ok(()) }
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
        arguments.clues_only.then_some(Adjustment::Odds(OddsFrom::CluesAlone)),
        checked_goal(arguments.goal, parser.rules)?.map(Adjustment::Goal),
    ];
    Ok(asked.into_iter().flatten().collect())
}
