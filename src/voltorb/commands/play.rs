//! The commands that play a game or a puzzle, either full-screen or line by line.

use std::io;

use clap::Args;

use super::arguments::rung;
use super::arguments::{checked_goal, with_asked_level};
use crate::cli::{Failure, GameFlags, Launch, LineInput, Resume, one_of, translated};
use crate::i18n::say;
use crate::storage::Session;
use crate::terminal::FullScreen;
use crate::voltorb::analysis::Rung;
use crate::voltorb::analysis::{Difficulty, GoalKind};
use crate::voltorb::control::{Activity, GameController};
use crate::voltorb::domain::{Board, BoardKind, Rules, Setup};
use crate::voltorb::plain::converse;
use crate::voltorb::plain::{Finish, LinePlay};
use crate::voltorb::session::{DAILY_RULES, Play, Stats};
use crate::voltorb::tui::{self, LeftGame};

#[derive(Args)]
pub(crate) struct Arguments {
    #[arg(long, value_parser = one_of::<Rules>(), conflicts_with = "daily")]
    #[arg(help = translated(say!(play_flag_rules)))]
    rules: Option<Rules>,

    #[arg(long, conflicts_with = "daily", help = translated(say!(usage_no_guess)))]
    no_guess: bool,

    #[arg(long, value_name = "N", conflicts_with = "daily", help = translated(say!(play_flag_level)))]
    level: Option<String>,

    #[arg(long, value_name = "GRID", value_parser = parse_board, conflicts_with = "daily")]
    #[arg(help = translated(say!(play_flag_board)))]
    board: Option<Board>,

    #[command(flatten)]
    game: GameFlags,

    #[arg(long, value_parser = one_of::<GoalKind>(), help = translated(say!(usage_hint_goal)))]
    goal: Option<GoalKind>,
}

#[derive(Args)]
#[command(about = translated(say!(play_flag_puzzle)))]
pub(crate) struct PuzzleArguments {
    #[arg(long, value_parser = one_of::<Difficulty>(), default_value = "medium")]
    #[arg(help = translated(say!(play_flag_difficulty)))]
    difficulty: Difficulty,
    #[arg(long, conflicts_with_all = ["difficulty", "daily"], help = translated(say!(play_flag_ladder)))]
    ladder: bool,
    #[arg(long, value_name = "N", value_parser = rung(), conflicts_with_all = ["difficulty", "daily", "ladder"])]
    #[arg(help = translated(say!(play_flag_rung)))]
    rung: Option<Rung>,

    #[command(flatten)]
    game: GameFlags,
}

fn parse_board(text: &str) -> Result<Board, String> {
    let text = text.trim();
    match text.split_once(char::is_whitespace) {
        // `deal` prints a level after the grid.
        Some((grid, _)) if grid.parse::<Board>().is_ok() => Err(translated(say!(play_grid_alone))),
        _ => text.parse().map_err(translated),
    }
}

pub(super) fn run(launch: Launch, arguments: &Arguments) -> Result<(), Failure> {
    let launch = launch.with_game_flags(&arguments.game);
    let seed = arguments.game.seed();
    let rules = match seed.date() {
        Some(_) => DAILY_RULES,
        None => arguments.rules.unwrap_or(launch.settings.rules.into()),
    };
    let setup = Setup::of_kind(rules, BoardKind::from_no_guess(arguments.no_guess), seed.number);
    let mut setup = with_asked_level(setup, arguments.level.as_deref())?;
    if let Some(board) = arguments.board {
        setup = setup
            .with_first_board(board)
            .map_err(|error| Failure::bad_value("--board", &board, error))?;
    }
    let is_practice = arguments.level.is_some() || arguments.board.is_some();
    let fresh = Play::start(if is_practice { seed.for_practice() } else { seed }, setup);
    let names_a_setup = arguments.rules.is_some() || setup.is_no_guess();
    let resume = if names_a_setup { Resume::SameSetup } else { Resume::Latest };
    let session = launch.open(fresh, &arguments.game, resume);
    play(launch, session, arguments.goal)
}

pub(super) fn run_puzzle(launch: Launch, arguments: &PuzzleArguments) -> Result<(), Failure> {
    let launch = launch.with_game_flags(&arguments.game);
    let seed = arguments.game.seed();
    let fresh = match arguments.rung {
        Some(rung) => Play::on_ladder(seed.for_practice(), rung),
        None if arguments.ladder => {
            Play::on_ladder(seed, Stats::read(&launch.store()).0.ladder.rung)
        }
        None => Play::puzzle(seed, arguments.difficulty),
    };
    let fresh = fresh.ok_or_else(|| Failure::Other(say!(usage_no_puzzle)))?;
    let session = launch.open(fresh, &arguments.game, Resume::SameSetup);
    play(launch, session, None)
}

fn play(launch: Launch, session: Session<Play>, goal: Option<GoalKind>) -> Result<(), Failure> {
    let asked = checked_goal(goal, session.game().game.rules())?;
    if asked.is_some_and(|it| session.game().goal(it) != it) {
        return Err(Failure::BadArguments(say!(usage_goal_needs_gambles)));
    }
    let controller = GameController::new(session, asked.unwrap_or(GoalKind::Coins));
    if launch.is_full_screen() {
        return on_full_screen(launch, |terminal| tui::play(terminal, controller));
    }
    launch.console().lines(&launch.errors)?;
    play_in_lines(&launch, controller, &mut LineInput::of_stdin(&launch.environment)?)
}

/// Opens the full-screen interface and runs `play` in it.
pub(super) fn on_full_screen(
    launch: Launch,
    play: impl FnOnce(&mut FullScreen<tui::Event>) -> Option<LeftGame>,
) -> Result<(), Failure> {
    let mut left = None;
    let mut console = launch.on_full_screen(|terminal| left = play(terminal))?;
    if let Some(LeftGame { mut session, last_result }) = left {
        console.save_and_say_goodbye(&mut session, last_result);
    }
    Ok(())
}

pub(super) fn play_in_lines(
    launch: &Launch,
    mut controller: GameController,
    input: &mut LineInput<()>,
) -> Result<(), Failure> {
    let finish = run_in_lines(launch, &mut controller, input);
    // Save the game even if printing failed, which happens when the terminal is closed.
    launch.console().save_and_say_goodbye(&mut controller.into_session(), None);
    Ok(finish.map(drop)?)
}

pub(super) fn run_in_lines(
    launch: &Launch,
    activity: &mut impl Activity,
    input: &mut LineInput<()>,
) -> io::Result<Finish> {
    let write_records = |stats: &Stats| {
        let mut page = launch.page();
        tui::write_records(stats, &mut page);
        page.to_text()
    };
    let mut dialogue = LinePlay::new(activity, launch.environment.stdin, &write_records);
    converse(&mut dialogue, input, &mut launch.console())?;
    Ok(dialogue.finish.unwrap_or(Finish::Left))
}
