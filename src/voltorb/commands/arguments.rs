//! `voltorb-tui`'s flags and subcommands.

use std::path::PathBuf;
use std::time::Duration;

use clap::{Arg, Command, ValueHint};

use crate::cli::{
    Failure, Launch, choice, flag, no_save, number, option, play_arguments, program,
    screen_arguments, subcommand,
};
use crate::i18n::{Language, Phrase, Say};
use crate::settings::Setting;
use crate::voltorb::analysis::{Difficulty, GoalKind};
use crate::voltorb::domain::{Board, Level, Rules, Setup, SetupError};
use crate::voltorb::session::{Lesson, MOST_COINS, setup};
use crate::voltorb::syntax::{CommandError, parse_target};
use crate::voltorb::text::{Teaching, Usage};

pub(super) fn command(language: Language) -> Command {
    let say = |text: Usage| text.say(language);
    let rules = |help| choice(option("rules", "RULES", say(help)), Setting::Rules.choices());
    let level = |help| option("level", "N", say(help));
    let difficulty = |help| {
        choice(
            option("difficulty", "DIFFICULTY", say(help)),
            &Difficulty::ALL.map(Difficulty::name),
        )
    };
    let no_guess = flag("no-guess", say(Usage::NoGuess));
    let board = move |text: &str| text.trim().parse::<Board>().map_err(|error| error.say(language));
    let seconds = move |text: &str| {
        let limit = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        limit.ok_or_else(|| Usage::NotSeconds.say(language))
    };
    let own = vec![
        rules(Usage::Rules),
        no_guess.clone(),
        level(Usage::Level),
        option("board", "GRID", say(Usage::Board)).value_parser(board),
    ];
    let solve =
        subcommand("solve", say(Usage::Solve), language).after_help(say(Usage::SolveForms)).args([
            Arg::new("input")
                .value_name("FILE | POSITION")
                .num_args(0..)
                .help(say(Usage::File))
                .value_parser(clap::value_parser!(PathBuf))
                .value_hint(ValueHint::FilePath),
            rules(Usage::SolveRules),
            flag("clues-only", say(Usage::CluesOnly)).conflicts_with("rules"),
            goal(&Usage::Goal, language),
            option("streak", "N", say(Usage::Streak))
                .value_parser(number(0..=u32::MAX.into(), language)),
            option("need", "COINS", say(Usage::Need))
                .value_parser(number(1..=MOST_COINS, language)),
            flag("explain", say(Usage::Explain)),
            flag("cards", say(Usage::Cards)),
            flag("json", say(Usage::Json)),
            option("threads", "N", say(Usage::Threads)).value_parser(number(1..=1024, language)),
            option("time-limit", "SECONDS", say(Usage::TimeLimit)).value_parser(seconds),
            flag("plain", say(Usage::SolvePlain)),
        ]);
    let deal = subcommand("deal", say(Usage::Deal), language).args([
        level(Usage::DealLevel).required_unless_present("difficulty"),
        difficulty(Usage::DealDifficulty),
        option("count", "N", say(Usage::Count)).value_parser(number(0..=u32::MAX.into(), language)),
        rules(Usage::SolveRules),
        no_guess,
        option("seed", "N", say(Usage::DealSeed)).value_parser(number(0..=u64::MAX, language)),
        // Its output is plain already. The flag is taken so that an alias can always add it.
        flag("plain", String::new()).hide(true),
    ]);
    let assist = subcommand("assist", say(Usage::Assist), language)
        .arg(rules(Usage::SolveRules))
        .args(visit_arguments(language))
        .args(screen_arguments(language));
    let puzzle = subcommand("puzzle", say(Usage::Puzzle), language)
        .arg(difficulty(Usage::Difficulty))
        .args(play_arguments(Vec::new(), language));
    let lesson = move |word: &str| {
        Lesson::index_of(word).ok_or_else(|| {
            Teaching::NoSuchLesson(Lesson::all().iter().map(|it| it.name.clone()).collect())
                .say(language)
        })
    };
    let learn = subcommand("learn", say(Usage::Learn), language)
        .arg(
            Arg::new("lesson")
                .value_name("LESSON")
                .help(say(Usage::Lesson))
                .value_parser(lesson)
                .value_hint(ValueHint::Other),
        )
        .args(screen_arguments(language));
    let commands = [learn, puzzle, assist, solve, deal]
        .into_iter()
        .enumerate()
        .map(|(order, it)| it.display_order(order));
    program(
        "voltorb-tui",
        [Usage::About, Usage::Examples].map(say),
        play_arguments(own, language),
        language,
    )
    .arg(goal(&Usage::HintGoal, language))
    .subcommands(commands)
}

fn goal(help: &Usage, language: Language) -> Arg {
    choice(option("goal", "GOAL", help.say(language)), &GoalKind::ALL.map(GoalKind::name))
}

fn visit_arguments(language: Language) -> [Arg; 7] {
    let say = |text: Usage| text.say(language);
    let target = move |text: &str| parse_target(text).map_err(|error| error.say(language));
    [
        goal(&Usage::HintGoal, language),
        option("level", "N", say(Usage::AssistLevel)),
        option("streak", "N", say(Usage::AssistStreak))
            .value_parser(number(0..=u32::MAX.into(), language)),
        option("coins", "N", say(Usage::AssistCoins))
            .value_parser(number(0..=MOST_COINS, language)),
        option("target", "COINS", say(Usage::Target)).value_parser(target),
        flag("new", say(Usage::AssistNew)),
        no_save(language),
    ]
}

pub(super) fn asked_goal(launch: &Launch, rules: Rules) -> Result<Option<GoalKind>, Failure> {
    let goal = launch.value::<String>("goal").and_then(|name| GoalKind::from_name(&name));
    if goal.is_some_and(|it| !it.applies_under(rules)) {
        return Err(Failure::BadArguments(Phrase::of(CommandError::GoalNeedsOriginal)));
    }
    Ok(goal)
}

/// A script must mean the same in every release, so piped input plays to win.
pub(super) fn default_goal() -> GoalKind {
    if Launch::is_piped() { GoalKind::Win } else { GoalKind::Coins }
}

/// The set-up that the flags describe, and whether they make it practice.
pub(super) fn asked_setup(
    launch: &Launch,
    rules: Rules,
    seed: u64,
) -> Result<(Setup, bool), Failure> {
    let level = launch.value::<String>("level");
    let board = launch.value::<Board>("board");
    let mut setup = setup(rules, launch.flag("no-guess"), seed);
    if let Some(text) = &level {
        let level = text
            .trim()
            .parse()
            .ok()
            .and_then(Level::new)
            .ok_or(SetupError::LevelAbove(rules.top_level()));
        setup = level
            .and_then(|level| setup.with_level(level))
            .map_err(|error| Failure::bad_value("--level", text, error))?;
    }
    if let Some(board) = board {
        setup = setup
            .with_first_board(board)
            .map_err(|error| Failure::bad_value("--board", &board, error))?;
    }
    Ok((setup, level.is_some() || board.is_some()))
}

pub(super) fn asked_difficulty(launch: &Launch) -> Option<Difficulty> {
    Difficulty::from_name(&launch.value::<String>("difficulty")?)
}
