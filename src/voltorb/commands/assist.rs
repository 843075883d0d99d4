//! The `assist` command.

use std::path::PathBuf;

use clap::Args;

use super::arguments::checked_goal;
use crate::cli::{
    Failure, Launch, LineInput, SavingFlags, ScreenFlags, number, one_of, translated,
};
use crate::i18n::{Message, Phrase, say};
use crate::storage::Session;
use crate::voltorb::analysis::GoalKind;
use crate::voltorb::control::assistant::{AssistantController, AssistantReport, Entry};
use crate::voltorb::domain::{Levels, Rules};
use crate::voltorb::picture::{
    Follower, PictureError, PlayStage, Source, enter_picture, read_file,
};
use crate::voltorb::plain::LineAssistant;
use crate::voltorb::plain::converse;
use crate::voltorb::session::{Fact, MOST_COINS, OddsFrom, Visit};
use crate::voltorb::syntax::{PositionParser, parse_target};
use crate::voltorb::tui;

#[derive(Args)]
#[command(about = translated(say!(assist_about)))]
pub(crate) struct Arguments {
    #[arg(value_name = "PICTURE", help = translated(say!(assist_flag_picture)))]
    picture: Option<PathBuf>,

    #[arg(long, value_name = "screen|FILE|FOLDER", num_args = 0..=1, conflicts_with = "picture")]
    #[arg(default_missing_value = "screen", help = translated(say!(assist_flag_watch)))]
    watch: Option<PathBuf>,
    #[arg(long, conflicts_with_all = ["picture", "watch"], help = translated(say!(assist_flag_play)))]
    play: bool,

    #[arg(long, value_parser = one_of::<Rules>(), default_value = "original")]
    #[arg(help = translated(say!(usage_rules_of_real_game)))]
    rules: Rules,

    #[arg(long, help = translated(say!(assist_flag_clues_only)))]
    clues_only: bool,

    #[arg(long, value_parser = one_of::<GoalKind>(), help = translated(say!(usage_hint_goal)))]
    goal: Option<GoalKind>,

    #[arg(long, value_name = "N", help = translated(say!(assist_flag_level)))]
    level: Option<String>,

    #[arg(long, value_name = "N", value_parser = number(0..=u32::MAX))]
    #[arg(help = translated(say!(assist_flag_streak)))]
    streak: Option<u32>,

    #[arg(long, value_name = "N", value_parser = number(0..=MOST_COINS))]
    #[arg(help = translated(say!(assist_flag_coins)))]
    coins: Option<u64>,

    #[arg(long, value_name = "COINS", value_parser = target_fact)]
    #[arg(help = translated(say!(assist_flag_target)))]
    target: Option<Fact>,

    #[arg(long, help = translated(say!(assist_flag_new)))]
    new: bool,

    #[command(flatten)]
    saving: SavingFlags,

    #[command(flatten)]
    screen: ScreenFlags,
}

fn target_fact(text: &str) -> Result<Fact, String> {
    parse_target(text).map(Fact::Target).map_err(translated)
}

pub(super) fn run(launch: Launch, arguments: &Arguments) -> Result<(), Failure> {
    let launch = launch.with_saving_flags(&arguments.saving).with_screen_flags(&arguments.screen);
    let facts = asked_facts(arguments)?;
    // An unreadable picture must leave the save unchanged.
    let reading = arguments.picture.as_deref().map(read_file).transpose().map_err(failure)?;

    let goal = GoalKind::Coins;
    let session = Session::open_latest_of_setup(launch.store(), Visit::new(arguments.rules, goal));
    let mut controller = AssistantController::new(session);
    let start_over = arguments.new.then_some(Fact::StartOver(goal));
    let mut opening = controller.enter(start_over.into_iter().chain(facts).map(Entry::Fact));
    // The player knows what the flags asked for.
    opening.retain(|report| {
        !matches!(report, AssistantReport::Adjusted(_) | AssistantReport::RoundChanged)
    });
    if let Some(scene) = reading {
        opening
            .extend(enter_picture(&scene, &mut controller).map_err(|error| failure(error.into()))?);
    }
    opening.extend(arguments.play.then_some(AssistantReport::Play));
    let watched = arguments.watch.as_deref().map(|name| Source::named(name.as_os_str()));
    let watched = watched.or(arguments.play.then_some(Source::Screen));
    if launch.is_full_screen() {
        on_full_screen(launch, controller, &opening, watched)
    } else {
        in_line_mode(launch, controller, opening, watched)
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
    opening: Vec<AssistantReport>,
    watched: Option<Source>,
) -> Result<(), Failure> {
    let mut input = LineInput::of_stdin(&launch.environment)?;
    // A signal mustn't end the program in the middle of a click.
    if launch.is_piped() && watched == Some(Source::Screen) {
        input.catch_signals()?;
    }
    let follower = watched.map(|source| Follower::start(source, input.event_sender()));
    let follower = follower.transpose().map_err(failure)?;
    if follower.is_none() {
        launch.errors.push(Message::info(say!(assist_in_lines)));
    }
    launch.warn();

    let mut assistant = LineAssistant::new(controller, opening, follower, launch.environment.stdin);
    converse(&mut assistant, &mut input, &mut launch.console())?;
    // Someone at a terminal saw each error, and could correct it.
    let has_failed = launch.is_piped()
        && match assistant.stage() {
            Some(PlayStage::Finished) => false,
            Some(PlayStage::Halted(why)) if why.is_error => true,
            _ => assistant.has_refused,
        };
    launch.console().save_and_say_goodbye(&mut assistant.controller.into_session(), None);
    if has_failed { Err(Failure::AlreadyReported) } else { Ok(()) }
}

fn asked_facts(arguments: &Arguments) -> Result<Vec<Fact>, Failure> {
    let parser = PositionParser { rules: arguments.rules, clues_only: arguments.clues_only };
    let level = |text: &str| {
        parser.level(text.trim()).map_err(|error| Failure::bad_value("--level", &text, error))
    };
    let asked = [
        arguments
            .level
            .as_deref()
            .map(level)
            .transpose()?
            .map(|level| Fact::Levels(Levels::given(level, parser.rules))),
        arguments.streak.map(Fact::Streak),
        arguments.coins.map(Fact::Total),
        arguments.target,
        arguments.clues_only.then_some(Fact::Odds(OddsFrom::CluesAlone)),
        checked_goal(arguments.goal, parser.rules)?.map(Fact::Goal),
    ];
    Ok(asked.into_iter().flatten().collect())
}
