//! The `assist` command.

use std::path::PathBuf;

use clap::Args;

use super::arguments::{checked_goal, default_goal, goal_parser, rules_parser};
use crate::cli::{Failure, Launch, LineInput, SavingFlags, ScreenFlags, number, translated};
use crate::i18n::{Message, Phrase, texts};
use crate::storage::Session;
use crate::voltorb::analysis::GoalKind;
use crate::voltorb::control::assistant::{
    Adjustment, AssistantController, AssistantReport, Entry, OddsFrom,
};
use crate::voltorb::domain::Rules;
use crate::voltorb::picture::{Follower, PictureError, Source, enter_picture, read_file};
use crate::voltorb::plain::{LineAssistant, Typist};
use crate::voltorb::session::{MOST_COINS, Visit};
use crate::voltorb::syntax::{PositionParser, parse_target};
use crate::voltorb::text::{Assist, Usage};
use crate::voltorb::tui;

texts! {
    enum Help {
        About => "원작 게임을 하는 동안 도와줍니다", "Help someone who is playing the real game";
        CluesOnly => "레벨을 따지지 않고 단서만으로 계산합니다(팬 게임용)", "Take the odds from the clues alone, as a fan game needs";
        Picture => "게임의 스크린샷(PNG, JPEG, BMP)", "A screenshot of the game: PNG, JPEG or BMP";
        Watch => "화면(기본값)이나 파일, 폴더의 스크린샷을 지켜보며 게임을 따라갑니다", "Follow the game on the screen (the default), or in a file or folder of screenshots";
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
    #[arg(value_name = "PICTURE", help = translated(Help::Picture))]
    picture: Option<PathBuf>,

    #[arg(long, value_name = "screen|FILE|FOLDER", num_args = 0..=1, conflicts_with = "picture")]
    #[arg(default_missing_value = "screen", help = translated(Help::Watch))]
    watch: Option<PathBuf>,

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
    let launch = launch.with_saving_flags(&arguments.saving).with_screen_flags(&arguments.screen);
    let adjustments = asked_adjustments(arguments)?;
    // Read the picture before opening the save, so that an unreadable picture leaves the save
    // unchanged.
    let reading = arguments.picture.as_deref().map(read_file).transpose().map_err(failure)?;

    let goal = default_goal(&launch);
    let session = Session::open_latest_of_setup(launch.store(), Visit::new(arguments.rules, goal));
    let mut controller = AssistantController::new(session);
    let start_over = arguments.new.then_some(Entry::StartOver(goal));
    let mut opening =
        controller.enter(start_over.into_iter().chain(adjustments.into_iter().map(Entry::Adjust)));
    // Don't announce the changes that the flags asked for, such as a new level. Keep the other
    // reports, such as errors.
    opening.retain(|report| {
        !matches!(report, AssistantReport::Adjusted(_) | AssistantReport::StartedOver)
    });
    if let Some(reading) = reading {
        opening.extend(enter_picture(&reading, &mut controller).map_err(failure)?);
    }

    let watched = arguments.watch.as_deref().map(|name| Source::named(name.as_os_str()));
    if launch.is_full_screen() {
        on_full_screen(launch, controller, &opening, watched)
    } else {
        in_line_mode(launch, controller, &opening, watched)
    }
}

fn failure(error: PictureError) -> Failure {
    Failure::Other(Phrase::of(error))
}

fn on_full_screen(
    launch: Launch,
    controller: AssistantController,
    opening: &[AssistantReport],
    watched: Option<Source>,
) -> Result<(), Failure> {
    let mut outcome = None;
    let mut console = launch.on_full_screen(|terminal| {
        outcome = Some(tui::assist(terminal, controller.into_session(), opening, watched));
    })?;
    if let Some(mut session) = outcome.transpose().map_err(failure)? {
        console.save_and_say_goodbye(&mut session, None);
    }
    Ok(())
}

fn in_line_mode(
    mut launch: Launch,
    controller: AssistantController,
    opening: &[AssistantReport],
    watched: Option<Source>,
) -> Result<(), Failure> {
    let mut input = LineInput::of_stdin(&launch.environment)?;
    let follower = watched.map(|source| Follower::start(source, input.event_sender()));
    let follower = follower.transpose().map_err(failure)?;
    if follower.is_none() {
        launch.errors.push(Message::info(Assist::InLines));
    }
    launch.warn();

    let typist = if launch.is_piped() { Typist::Script } else { Typist::Player };
    let mut assistant = LineAssistant::new(launch.console(), controller, typist);
    assistant.greet(opening)?;
    if let Some(follower) = follower {
        assistant.follow(follower)?;
    }
    assistant.run(&mut input)?;
    // Someone at a terminal saw each error and could correct it, so the exit status reports errors
    // only when the input came from a script.
    let has_failed = assistant.has_refused() && typist == Typist::Script;
    launch.console().save_and_say_goodbye(&mut assistant.into_controller().into_session(), None);
    if has_failed { Err(Failure::AlreadyReported) } else { Ok(()) }
}

fn asked_adjustments(arguments: &Arguments) -> Result<Vec<Adjustment>, Failure> {
    let parser = PositionParser { rules: arguments.rules, clues_only: arguments.clues_only };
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
