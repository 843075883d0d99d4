//! `voltorb-tui`'s arguments and commands.

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Arg, Command, ValueHint};

use super::domain::{self, Board, Level, Rules, Setup, SetupError};
use super::line::LineGame;
use super::play::{DAILY_RULES, Play, setup};
use super::solve::Solve;
use super::solver::{Scope, Solver};
use super::stats::Stats;
use super::text::Usage;
use super::tui;
use super::typed::Typed;
use crate::cli::{
    Failure, Launch, Program, choice, flag, number, option, play_arguments, program,
    screen_arguments, subcommand,
};
use crate::language::{Language, Phrase, Say};
use crate::lines::Lines;
use crate::message::Message;
use crate::seed::{Seed, fresh_seed};
use crate::storage::{DefaultRules, Problem, Saved, Setting, Store};
use crate::terminal::Document;

pub(super) struct VoltorbProgram;

impl From<DefaultRules> for Rules {
    fn from(setting: DefaultRules) -> Self {
        match setting {
            DefaultRules::Classic => Self::Classic,
            DefaultRules::Original => Self::Original,
        }
    }
}

impl Program for VoltorbProgram {
    type Stats = Stats;

    fn command(language: Language) -> Command {
        let say = |text: Usage| text.say(language);
        let rules = |help| choice(option("rules", "RULES", say(help)), Setting::Rules.choices());
        let level = |help| option("level", "N", say(help));
        let no_guess = flag("no-guess", say(Usage::NoGuess));
        let board =
            move |text: &str| text.trim().parse::<Board>().map_err(|error| error.say(language));
        let seconds = move |text: &str| {
            let limit =
                text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
            limit.ok_or_else(|| Usage::NotSeconds.say(language))
        };
        let own = vec![
            rules(Usage::Rules),
            no_guess.clone(),
            level(Usage::Level),
            option("board", "GRID", say(Usage::Board)).value_parser(board),
        ];
        let solve = subcommand("solve", say(Usage::Solve), language)
            .after_help(say(Usage::SolveForms))
            .args([
                Arg::new("file")
                    .value_name("FILE")
                    .help(say(Usage::File))
                    .value_parser(clap::value_parser!(PathBuf))
                    .value_hint(ValueHint::FilePath),
                rules(Usage::SolveRules),
                flag("cards", say(Usage::Cards)),
                flag("json", say(Usage::Json)),
                option("threads", "N", say(Usage::Threads))
                    .value_parser(number(1..=1024, language)),
                option("time-limit", "SECONDS", say(Usage::TimeLimit)).value_parser(seconds),
            ]);
        let deal = subcommand("deal", say(Usage::Deal), language).args([
            level(Usage::DealLevel).required(true),
            option("count", "N", say(Usage::Count))
                .value_parser(number(0..=u32::MAX.into(), language)),
            rules(Usage::SolveRules),
            no_guess,
            option("seed", "N", say(Usage::DealSeed)).value_parser(number(0..=u64::MAX, language)),
        ]);
        let assist = subcommand("assist", say(Usage::Assist), language)
            .arg(rules(Usage::SolveRules))
            .args(screen_arguments(language));
        let commands = [solve, deal, assist]
            .into_iter()
            .enumerate()
            .map(|(order, it)| it.display_order(order));
        program(
            "voltorb-tui",
            [Usage::About, Usage::Examples].map(say),
            play_arguments(own, language),
            language,
        )
        .subcommands(commands)
    }

    fn stats(store: &Store) -> (Stats, Option<Problem>) {
        Stats::read(store)
    }

    fn chart(stats: &Stats, page: &mut Document) {
        stats.chart(page);
    }

    fn run(command: Option<&str>, mut launch: Launch) -> Result<(), Failure> {
        let asked = launch.value::<String>("rules").and_then(|name| Rules::from_name(&name));
        // The commands' users have the real game in front of them.
        let rules = asked.unwrap_or(Rules::Original);
        match command {
            None => play(launch, asked),
            Some("deal") => deal(launch, rules),
            Some("assist") if launch.is_full_screen() => {
                Ok(launch.on_full_screen(|terminal| tui::assist(terminal, rules)).map(drop)?)
            }
            Some("assist") => {
                launch.errors.push(Message::info(Usage::AssistInLines));
                solve(launch, rules)
            }
            Some(_) => solve(launch, rules),
        }
    }
}

/// The set-up that the flags describe, and whether they make it practice.
fn asked_setup(launch: &Launch, rules: Rules, seed: u64) -> Result<(Setup, bool), Failure> {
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

fn play(launch: Launch, asked: Option<Rules>) -> Result<(), Failure> {
    let seed: Seed = launch.seed();
    let rules = seed.date().map(|_| DAILY_RULES).or(asked).unwrap_or(launch.settings.rules.into());
    let (setup, is_practice) = asked_setup(&launch, rules, seed.number)?;
    let fresh = Play::start(if is_practice { seed.for_practice() } else { seed }, setup);
    let mut session = launch.open(fresh, asked.is_some() || setup.is_no_guess());
    if launch.is_full_screen() {
        let mut result = None;
        let mut console =
            launch.on_full_screen(|terminal| result = tui::play(terminal, &mut session))?;
        console.part(&mut session, result);
        return Ok(());
    }
    let (mut console, mut lines) = (launch.console(), Lines::new(io::stdin().lock()));
    console.lines(&launch.errors)?;
    console.settle_question(&mut session, || lines.read())?;
    LineGame::new(console, &mut session).run(&mut lines)?;
    if Launch::is_piped() && !session.game().is_over() {
        LineGame::new(launch.console(), &mut session).obey(Typed::Game(domain::Command::Exit))?;
    }
    launch.console().part(&mut session, None);
    Ok(())
}

fn deal(mut launch: Launch, rules: Rules) -> Result<(), Failure> {
    let (setup, _) = asked_setup(&launch, rules, launch.value("seed").unwrap_or_else(fresh_seed))?;
    launch.warn();
    let rounds = 1..=launch.value::<u64>("count").unwrap_or(1) as u32;
    Ok(launch
        .console()
        .lines(rounds.map(|round| format!("{} {}", setup.deal(round), setup.level())))?)
}

fn solve(mut launch: Launch, rules: Rules) -> Result<(), Failure> {
    launch.warn();
    let input: Box<dyn BufRead> =
        match launch.value::<PathBuf>("file").filter(|path| path.as_os_str() != "-") {
            None => Box::new(io::stdin().lock()),
            Some(path) => {
                let opened = File::open(&path)
                    .map(BufReader::new)
                    .and_then(|mut file| file.fill_buf().map(drop).map(|()| file));
                Box::new(opened.map_err(|error| {
                    Failure::Other(Phrase::of(Problem::unreadable(&path, &error)))
                })?)
            }
        };
    let asked_threads =
        launch.value::<u64>("threads").and_then(|threads| NonZeroUsize::new(threads as usize));
    let threads =
        asked_threads.or(std::thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN);
    let mut solve = Solve {
        rules,
        scope: if launch.flag("cards") { Scope::EveryCard } else { Scope::BestCard },
        is_json: launch.flag("json"),
        time_limit: launch.value("time-limit"),
        solver: Solver::new().with_threads(threads),
    };
    if solve.run(input, &mut launch.console())? { Ok(()) } else { Err(Failure::Told) }
}
